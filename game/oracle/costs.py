"""The costs of abilities and spells."""

from msgspec.structs import replace

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle.actions import BURIED_SELF
from game.oracle.grammar import rules, single_word
from game.oracle.makers import unburied
from game.oracle.references import OTHER

_EXILED_FROM_HAND = exile(THIS & IN_YOUR_HAND)


def zone_of(costs: tuple[Effect, ...]) -> tuple[tuple[Effect, ...], Zone]:
    """113.6m: a cost that moves the card out of a zone can be paid only there."""
    if Discard(THIS) in costs or _EXILED_FROM_HAND in costs:
        return tuple(exile(THIS) if cost == _EXILED_FROM_HAND else cost for cost in costs), Zone.HAND
    return unburied(costs)


def without_tapping_twice(costs: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Beside {T}, what else is to be tapped cannot be the source."""

    def narrowed(cost: Effect) -> Effect:
        if not isinstance(cost, Tap) or not isinstance(cost.what, Choice) or OTHER in walk(cost):
            return cost
        return Tap(replace(cost.what, among=OTHER & cost.what.among))

    return tuple(map(narrowed, costs)) if TAP in costs else costs


def _among(fits: Selector, place: Selector) -> Selector:
    return place if fits == CARD else fits & place


def _of_yours(fits: Selector) -> Selector | None:
    return fits if isinstance(fits, AllOf) and YOURS in fits.parts else None


single_word("generic", lambda word: int(word[1:-1]) if word[1:-1].isdecimal() and word[0] == "{" else None)
rules("your_permanents", {"<some_permanents>": lambda some: _of_yours(some[1]) and Choice(some[1], some[0])})
rules(
    "cost",
    {
        "<mana>": PayMana,
        "{T}": TAP,
        "sacrifice ~": sacrifice(),
        "sacrifice <some_permanents>": lambda some: sacrifice_some(*some),
        "discard ~": Discard(THIS),
        "discard <some_cards>": lambda some: discard(some[0], where=None if some[1] == CARD else some[1]),
        "discard a card at random": Discard(one_at_random(IN_YOUR_HAND)),
        "discard <whole_number> cards at random": lambda count: Discard(Choice(IN_YOUR_HAND, count, at_random=True)),
        "pay <whole_number> life": lose_life,
        "mill <count> card|cards": mill,
        "exile ~": exile(THIS),
        "exile ~ from your graveyard": exile(BURIED_SELF),
        "exile ~ from your hand": _EXILED_FROM_HAND,
        "exile <some_cards> from your graveyard": lambda some: exile(Choice(some[1] & IN_YOUR_GRAVEYARD, some[0])),
        "exile <some_cards> from your hand": lambda some: exile(Choice(_among(some[1], IN_YOUR_HAND), some[0])),
        "exile <your_permanents>": exile,
        "exile <top_cards>": exile,
        "reveal <some_cards> from your hand": lambda some: Reveal(Choice(_among(some[1], IN_YOUR_HAND), some[0])),
        "remove <count> <counter> counter|counters from ~": lambda count, kind: RemoveCounters(kind, count, THIS),
        "put a|an <counter> counter on ~": lambda kind: AddCounters(kind, 1, THIS),
        "tap <your_permanents>": Tap,
        "return ~ to its owner 's hand": to_hand(THIS),
        "return <your_permanents> to its|their owner 's hand": to_hand,
    },
)
rules(
    "costs",
    {
        "<cost>": lambda cost: (cost,),
        "<cost> , <costs>": lambda cost, costs: (cost, *costs),
        "<cost> and sacrifice it": lambda cost: (cost, sacrifice()) if getattr(cost, "what", None) == THIS else None,
        "sacrifice ~ and <a_permanent>": lambda fits: (sacrifice_some(1, ANOTHER & fits), sacrifice()),
    },
)
