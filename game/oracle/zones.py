"""Instructions that find, show and move cards."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.oracle.deeds import deeds, picked_by
from game.oracle.grammar import rules
from game.oracle.references import AMONG, THEY, Pronoun, Taker, ThisWay, again, nodes
from game.oracle.things import new_target

BURIED_SELF = THIS & IN_YOUR_GRAVEYARD
# Where things go, as a Move of nothing yet.
Route = Move


def _route(zone: Zone, **manner: Any) -> Route:
    return Move(THIS, zone, **manner)


def _move(what: Any, route: Route, who: Selector) -> Effect:
    if isinstance(route.controller, Taker):
        is_own = OwnedBy(YOU if who == YOU else THEY) in nodes(what, OwnedBy)
        route = replace(route, controller=None if is_own else Taker(who))
    return replace(route, what=picked_by(what, who))


def _two_moves(first: Any, route: Route, second: Any, other: Route, who: Selector) -> Effect:
    return do(_move(first, route, who), _move(second, other, who))


def _entering(*manners: dict[str, Any]) -> Route:
    stated = {name: value for manner in manners for name, value in manner.items()}
    return _route(Zone.BATTLEFIELD, **{"controller": Taker(YOU), **stated})


def _with_counters(count: Amount, kind: str) -> dict[str, Any] | None:
    return {"with_counter": kind, "counter_count": count} if isinstance(count, int) else None


def _search(quantity: dict[str, Any], fits: Selector, who: Selector, *, alike: bool = False) -> Effect | None:
    """701.23d: a search for so many cards of any kind must find them all, and any other may find fewer."""
    count = quantity.get("count", 1)
    if fits == CARD and not quantity.get("up_to") and count is not None:
        return Search(who, None, count)
    return Search(who, fits, count, alike=alike)


def _shuffle_in(what: Selector, who: Selector) -> Effect:
    """It is the owners who shuffle."""
    return ShuffleIn(OwnerOf(again(what)), what)


def _own_zones(*zones: Zone) -> Callable[[Selector], Effect]:
    def shuffle_in(who: Selector) -> Effect:
        places = tuple(InZone(zone) & OwnedBy(again(who)) for zone in zones)
        return ShuffleIn(who, places[0] if len(places) == 1 else AnyOf(places))

    return shuffle_in


def _until(sought: tuple[dict[str, Any], Selector], who: Selector, *, exiling: bool = False) -> Effect | None:
    quantity, fits = sought
    count = quantity.get("count", 1)
    return None if count is None or quantity.get("up_to") else RevealUntil(who, fits, exiling, count)


def _own_top(cards: Top, who: Selector) -> Effect | None:
    return Reveal(cards) if cards.whose in (YOU, THEY) else None


def _cast_free(among: Selector, count: int | None = 1, limit: tuple[str, Amount] | None = None) -> Effect | None:
    if limit is None:
        return CastFree(among, count)
    comparison, most = limit
    below = most + 1 if isinstance(most, int) else Arithmetic(most, "plus", 1)
    return CastFree(among, count, below=below if comparison == "<=" else most) if "<" in comparison else None


def _permission(change: Can | MayCast, duration: Duration) -> Effect:
    """ "For as long as it remains exiled" reaches only what was in fact exiled."""
    return lasting(duration, YOU, replace(change, what=ThisWay("exiled")) if duration is Until.FOREVER else change)


rules("library", {"your library": YOU, "their library": THEY, "<one_player> 's library": lambda whose: whose})
rules("library", {"each player 's library": PLAYER, "each opponent 's library": OPPONENT})
rules(
    "top_cards",
    {
        "the top card of <library>": lambda whose: top(1, whose),
        "the top <number> cards of <library>": top,
        "that many cards from the top of <library>": lambda whose: top(THAT_MUCH, whose),
        "cards equal to <amount> from the top of <library>": top,
    },
)
rules(
    "movable",
    {
        "<acted_on>": lambda thing: thing,
        "<top_cards>": lambda cards: cards,
        "~ from your graveyard": BURIED_SELF,
        "the rest|other": Pronoun("rest"),
        "all other cards revealed this way": Pronoun("rest"),
        "all <cards> from among <among>": lambda fits, _them: fits & AMONG,
        "<one_player> 's graveyard": graveyard_of,
        "your graveyard": IN_YOUR_GRAVEYARD,
        "their graveyard": graveyard_of(THEY),
        "each opponent 's graveyard": graveyard_of(OPPONENT),
        "all opponents ' graveyards": graveyard_of(OPPONENT),
        "all graveyards": IN_A_GRAVEYARD,
    },
)
rules("owners", {"your|their": True, "its|their owner|owners 's|'": True})
rules(
    "manner",
    {
        "tapped": {"tapped": True},
        "transformed": {"transformed": True},
        "under your control": {"controller": YOU},
        "under its|their|his|her owner|owners 's|' control": {"controller": None},
        "with <count> [additional] <counter> counter|counters on it": _with_counters,
    },
)
rules("order", {"in any order": {"in_random_order": False}, "in a random order": {"in_random_order": True}})
rules(
    "route",
    {
        "to|into <owners> hand|hands": lambda _whose: _route(Zone.HAND),
        "into <owners> graveyard|graveyards": lambda _whose: _route(Zone.GRAVEYARD),
        "to|onto the battlefield": _entering,
        "to|onto the battlefield <manner>": _entering,
        "to|onto the battlefield <manner> <manner>": _entering,
        "to|onto the battlefield <manner> <manner> <manner>": _entering,
        "to|onto the battlefield tapped and transformed <manner>": lambda manner: _entering(
            {"tapped": True, "transformed": True}, manner
        ),
        "[back] on top [in any order]": _route(Zone.LIBRARY),
        "[back] on top of <owners> library|libraries [in any order]": lambda _whose: _route(Zone.LIBRARY),
        "on the bottom": _route(Zone.LIBRARY, bottom=True),
        "on the bottom <order>": lambda order: _route(Zone.LIBRARY, bottom=True, **order),
        "on the bottom of <owners> library|libraries": lambda _whose: _route(Zone.LIBRARY, bottom=True),
        "on the bottom of <owners> library|libraries <order>": lambda _whose, order: _route(
            Zone.LIBRARY, bottom=True, **order
        ),
    },
)
rules(
    "sought",
    {
        "<just_one> <card>": lambda *pair: pair,
        "<several> <cards>": lambda *pair: pair,
        "a|an <card> or a|an <card>": lambda first, second: ({}, first | second),
    },
)
deeds(
    {
        "put|return <movable> <route>": _move,
        "return <route> <movable>": lambda route, what, who: _move(what, route, who),
        "put <movable> <route> and <movable> <route>": _two_moves,
        "exile <movable>": lambda what, who: exile(picked_by(what, who)),
        "search your library for <sought>": lambda sought, who: _search(sought[0], sought[1], who),
        "search your library for <several> <cards> that share a land type": lambda quantity, fits, who: (
            _search(quantity, fits, who, alike=True) if fits == BASIC & LAND else None
        ),
        "search your library for a|an <card> and a|an <card>": lambda first, second, who: Search(
            who, AnyOf((first, second)), 2, one_of_each=True
        ),
        "shuffle [your library]": Shuffle,
        "shuffle <determined> into your library": lambda what, who: ShuffleIn(who, what),
        "shuffle <determined> into its|their owner|owners 's|' library|libraries": _shuffle_in,
        "shuffle your graveyard into your library": _own_zones(Zone.GRAVEYARD),
        "shuffle your hand into your library": _own_zones(Zone.HAND),
        "shuffle your hand and graveyard into your library": _own_zones(Zone.HAND, Zone.GRAVEYARD),
        "reveal your hand": lambda who: Reveal(hand_of(who)),
        "reveal <top_cards>": _own_top,
        "reveal <picked>": lambda choice, who: Reveal(picked_by(choice, who)),
        "reveal it": lambda who: Reveal(Pronoun("it")),
        "reveal that|the card": lambda who: Reveal(Pronoun("that", "card")),
        "reveal them": lambda who: Reveal(Pronoun("them")),
        "reveal those cards": lambda who: Reveal(Pronoun("them")),
        "reveal cards from the top of your library until you|they reveal <sought>": _until,
        "exile cards from the top of your library until you|they exile <sought>": partial(_until, exiling=True),
        "manifest the top card of your library": lambda who: manifest(top(1, who)),
    }
)
rules(
    "playable",
    {
        "it": Pronoun("it"),
        "that|the card": Pronoun("that", "card"),
        "them": Pronoun("them"),
        "those cards": Pronoun("them"),
        "the <fate> card|cards": lambda fate: ThisWay(fate),
        "cards exiled this way": ThisWay("exiled"),
    },
)
rules(
    "leave",
    {
        "you may play <playable>": lambda cards: Can(Deed.PLAY, cards),
        "you may cast <playable>": MayCast,
        "you may cast spells from among <playable>": MayCast,
        "you may cast <playable> without paying its mana cost": lambda card: MayCast(card, instead=()),
        "you may cast target <one>": lambda fits: (
            MayCast(new_target(fits)) if IN_A_GRAVEYARD in nodes(fits, InZone) else None
        ),
    },
)
rules(
    "play_time",
    {
        "this turn": Until.END_OF_TURN,
        "until end of turn": Until.END_OF_TURN,
        "until your next turn": Until.YOUR_NEXT_TURN,
        "until the end of your next turn": Until.END_OF_YOUR_NEXT_TURN,
        # A card that leaves exile is a new object, which the leave does not reach.
        "for as long as it|they remains|remain exiled": Until.FOREVER,
    },
)
rules("free", {"without paying its|their mana cost|costs": True})
rules("castable", {"from your hand": IN_YOUR_HAND, "from among <among>": lambda them: them})
rules(
    "action",
    {
        "look at <top_cards>": LookAt,
        "look at <one_player> 's hand": lambda who: LookAt(hand_of(who)),
        "look at <top_cards> , then put them back in any order": lambda cards: Rearrange(cards.whose, cards.count),
        "<one_player> reveals their hand . you choose a|an <card> from it . that player discards that card": (
            lambda who, fits: do(Reveal(hand_of(who)), Discard(one(THOSE_CARDS, None if fits == CARD else fits)))
        ),
        "<one_player> reveals their hand . you choose a|an <card> from it and|. exile that card": (
            lambda who, fits: do(Reveal(hand_of(who)), exile(one(THOSE_CARDS, None if fits == CARD else fits)))
        ),
        "the owner of <single> shuffles it into their library": lambda what: _shuffle_in(what, YOU),
        "exile <thing> until ~ leaves the battlefield": ExileUntilGone,
        "put your commander into your hand from the command zone": to_hand(
            one(InZone(Zone.COMMANDERS) & YOUR_COMMANDER)
        ),
        "<leave> <play_time>": _permission,
        "<play_time> , <leave>": lambda duration, change: _permission(change, duration),
        "you may cast <playable> <free>": lambda cards, _free: _cast_free(
            cards, None if cards == Pronoun("them") else 1
        ),
        "you may cast a spell <castable> <free>": lambda among, _free: _cast_free(among),
        "you may cast a spell with mana value <limit> <castable> <free>": lambda limit, among, _free: _cast_free(
            among, 1, limit
        ),
        "you may cast any number of spells <castable> <free>": lambda among, _free: _cast_free(among, None),
    },
)
