"""The costs of abilities and spells."""

from game.abilities.vocabulary import *
from game.oracle.actions import BURIED_SELF
from game.oracle.grammar import rules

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
        "pay <whole_number> life": lose_life,
        "exile ~": exile(THIS),
        "exile ~ from your graveyard": exile(BURIED_SELF),
        "exile <some_cards> from your graveyard": lambda some: exile(Choice(some[1] & IN_YOUR_GRAVEYARD, some[0])),
        "remove <count> <counter> counter|counters from ~": lambda count, kind: RemoveCounters(kind, count, THIS),
        "tap <some_permanents>": lambda some: Tap(Choice(some[1], some[0])),
        "return <some_permanents> to its|their owner 's hand": lambda some: to_hand(Choice(some[1], some[0])),
    },
)
rules("costs", {"<cost>": lambda cost: (cost,), "<cost> , <costs>": lambda cost, costs: (cost, *costs)})
