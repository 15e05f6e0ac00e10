"""What players do. Each deed is a function of its doer, and is read in three forms.

A <deed> is yours: "discard your hand". Another player <does> it, "discards their hand", or may do <their_deed>.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.abilities.node import rewrite
from game.abilities.vocabulary import *
from game.oracle.amounts import half, scaled, times
from game.oracle.grammar import rules
from game.oracle.references import DOER, THEY, in_turn, nodes

Doing = Callable[[Selector], Effect]


def deeds(meanings: dict[str, Callable[..., Effect | None]]) -> None:
    """Each function takes the doer last."""
    for pattern, make in meanings.items():
        build = partial(_doing, make)
        theirs = re.sub(r"\byour\b", "their", pattern)
        verbs, _, rest = theirs.partition(" ")
        third_person = "|".join(verb + ("es" if verb.endswith("ch") else "s") for verb in verbs.split("|"))
        rules("deed", {pattern: build})
        rules("their_deed", {theirs: build})
        # The verb's form says whose deed it is: in "a player mills a card, then draw a card", it is you who draws.
        rules("does", {f"{third_person} {rest}": build})


def _doing(make: Callable[..., Effect | None], *meanings: Any) -> Doing | None:
    effect = make(*meanings, DOER)
    if effect is None:
        return None
    return lambda who: effect if who == DOER else make(*meanings, who) or effect


def _all_of(*doings: Doing) -> Doing:
    return lambda who: in_turn(*(doing(who) for doing in doings))


def picked_by(what: Any, who: Selector) -> Any:
    return replace(what, by=who) if isinstance(what, Choice) else what


def _discard(quantity: dict[str, Any], fits: Selector, who: Selector, *, at_random: bool = False) -> Effect:
    where = None if fits == CARD else fits
    return Discard(Choice(hand_of(CHOOSER), where=where, by=who, at_random=at_random, **quantity))


def _sacrifice(what: Any, who: Selector) -> Effect | None:
    if nodes(what, InZone) not in ([], [PERMANENT]):
        return None
    if not isinstance(what, Choice):
        return Sacrifice(who, what)
    return Sacrifice(who, replace(what, among=what.among & ControlledBy(CHOOSER), by=who))


def _create(creating: Effect, who: Selector) -> Effect:
    made: Effect = rewrite(creating, lambda node: replace(node, who=who) if isinstance(node, Create | OneOf) else node)
    return made


rules(
    "so_many_cards",
    {
        "<count> card|cards": lambda count: count,
        "an additional card": 1,
        "<number> additional cards": lambda count: count,
        "<count> card|cards <for_each>": times,
        "[a number of] cards equal to <amount>": lambda amount: amount,
        "that many cards plus one": Arithmetic(THAT_MUCH, "plus", 1),
        "that many cards minus one": minus(THAT_MUCH, 1),
        "twice that many cards": times(2, THAT_MUCH),
        "half their library <rounding>": lambda rounding: half(Count(InZone(Zone.LIBRARY) & OwnedBy(THEY)), rounding),
    },
)
rules(
    "so_much_life",
    {
        "<number> life": lambda amount: amount,
        "that much life": THAT_MUCH,
        "twice X life": times(2, X),
        "twice that much life": times(2, THAT_MUCH),
        "<number> life <for_each>": times,
        "life equal to <amount>": lambda amount: amount,
        "half your life <rounding>": lambda rounding: half(StatOf(Stat.LIFE, YOU), rounding),
        "half their life <rounding>": lambda rounding: half(StatOf(Stat.LIFE, THEY), rounding),
    },
)
rules(
    "acted_on",
    {
        "<thing>": lambda thing: thing,
        "<picked> [of their choice]": lambda choice: choice,
        "<just_one> <described> of their choice <qualifier>": lambda quantity, noun, only: (
            None
            if noun.where or noun.plural or (noun.is_either and only[1])
            else Choice(noun.fits & only[0], **quantity)
        ),
    },
)
deeds(
    {
        "draw <so_many_cards>": draw,
        "mill <so_many_cards>": mill,
        "gain <so_much_life>": gain_life,
        "lose <so_much_life>": lose_life,
        "discard <just_one> <card>": _discard,
        "discard <several> <cards>": _discard,
        "discard <so_many_cards> at random": lambda count, who: _discard({"count": count}, CARD, who, at_random=True),
        "discard <count> card|cards <for_each>": lambda count, each, who: scaled(
            count, each, lambda total: discard(total, who)
        ),
        "discard cards equal to <amount>": discard,
        "discard [all the cards in] your hand": lambda who: Discard(hand_of(who)),
        "sacrifice <acted_on>": _sacrifice,
        "create <tokens>": _create,
        "untap <picked>": lambda choice, who: Untap(picked_by(choice, who)),
        "tap <picked>": lambda choice, who: Tap(picked_by(choice, who)),
        "get an emblem with <quoted>": lambda ability, who: GetEmblem(who, emblem(ability)),
    }
)
for symbol, each in (("deeds", "<does>"), ("their_deeds", "<their_deed>")):
    rules(
        symbol,
        {
            each: lambda doing: doing,
            f"{each} [,] and|then <{symbol}>": _all_of,
            f"{each} , {each} , and|then <{symbol}>": _all_of,
            f"{each} , {each} , {each} , and|then {each}": _all_of,
        },
    )
