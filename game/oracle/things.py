"""What an instruction acts on: a <thing> or <player> that it names, or things that are <picked> on resolution."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.oracle.grammar import rules, single_word
from game.oracle.nouns import Noun
from game.oracle.references import AMONG, OTHER, Pronoun, ThisWay, nodes

_slots = count()
_AGAIN = "creature|permanent|land|artifact|enchantment|card|spell|token|Equipment|Aura|Vehicle|planeswalker"


def new_target(what: Selector, fewest: int = 1, most: int | None = 1) -> Target:
    return Target(what, fewest, most, slot=next(_slots))


def _targets(number: tuple[int, int | None] | ValueOfX, fits: Selector) -> Target:
    return replace(new_target(fits, 0), x_many=True) if isinstance(number, ValueOfX) else new_target(fits, *number)


def _the_fated(fate: str, noun: Noun) -> Selector | None:
    if fate == "revealed" or noun.where not in (None, Zone.NOWHERE):
        return None
    return ThisWay(fate, as_permanents=noun.where is None, or_paid=True)


def _together(*things: Selector) -> Selector | None:
    """Oracle says "other" of the things before it, which a selector would not."""
    if THIS in things and IN_A_GRAVEYARD in nodes(things, InZone):
        return None  # "From your graveyard" may be said of this card too.
    return None if OTHER in nodes(things[1:], Pronoun) and things[0] != THIS else AnyOf(things)


def _yours_too(first: Selector, second: Selector) -> Selector | None:
    """In "artifacts and creatures you control", the last words are about both."""
    return _together(first, second) if nodes(first, ControlledBy) and nodes(second, ControlledBy) else None


def _pick(quantity: dict[str, Any], fits: Selector) -> Choice | None:
    return Choice(fits, **quantity) if not nodes(fits, Target) else None


def _from_among(quantity: dict[str, Any], fits: Selector) -> Choice:
    return Choice(AMONG, where=None if fits == CARD else fits, **quantity)


single_word("again", lambda word: word if word in _AGAIN.split("|") else None)
rules(
    "named",
    {
        "~": THIS,
        "enchanted|equipped creature|permanent|land|artifact": HOST,
        "that <again>": lambda noun: Pronoun("that", noun),
        "the creature": Pronoun("that", "creature"),
        "the card": Pronoun("that", "card"),
        "the token": Pronoun("that", "token"),
        "the <fate> <head>": _the_fated,
    },
)
rules(
    "single",
    {
        "<named>": lambda named: named,
        "it": Pronoun("it"),
        "target <one>": new_target,
        "another target <one>": lambda fits: new_target(OTHER & fits),
        "up to one target <one>": lambda fits: new_target(fits, 0),
        "up to one other target <one>": lambda fits: new_target(OTHER & fits, 0),
    },
)
rules(
    "target_count",
    {
        "<whole_number>": lambda number: (number, number),
        "up to <whole_number>": lambda most: (0, most),
        "one or two": (1, 2),
        "one , two , or three": (1, 3),
        "one or more": (1, None),
        "any number of": (0, None),
        "X": X,
    },
)
rules(
    "determined",
    {
        "<single>": lambda thing: thing,
        "<target_count> target <many>": _targets,
        "<target_count> other target <many>": lambda number, fits: _targets(number, OTHER & fits),
        "each <one>": lambda fits: fits,
        "each <type> and <type> <qualifier>": lambda first, second, only: (
            None if only[1] else (first | second) & only[0]
        ),
        "all <many>": lambda fits: fits,
    },
)
rules(
    "thing",
    {
        "<determined>": lambda thing: thing,
        "<many>": lambda fits: fits,
        "them|they": Pronoun("them"),
        "[each of] those creatures|tokens|permanents|cards|lands|artifacts": Pronoun("them"),
        "<determined> and <determined>": _together,
        "<determined> , <determined> , and <determined>": _together,
        "<determined> , <determined> , <determined> , and <determined>": _together,
        "~ and <permanents>": lambda fits: THIS | fits,
        "<permanents> and <permanents>": _yours_too,
    },
)
# As keyword arguments of a Choice.
rules("just_one", {"a|an": {}, "up to one": {"up_to": True}})
rules(
    "several",
    {
        "<number>": lambda number: {"count": number},
        "that many": {"count": THAT_MUCH},
        "up to <number>": lambda most: {"count": most, "up_to": True},
        "up to that many": {"count": THAT_MUCH, "up_to": True},
        "any number of": {"count": None},
    },
)
rules("among", {"them": AMONG, "those cards": AMONG, "the milled|revealed|exiled cards": AMONG})
rules("among", {"[the] cards revealed|milled|exiled this way": AMONG})
rules(
    "picked",
    {
        "<just_one> <one>": _pick,
        "another <one>": lambda fits: _pick({}, OTHER & fits),
        "<several> <many>": _pick,
        "<just_one> <card> from among <among>": lambda quantity, fits, _them: _from_among(quantity, fits),
        "<several> <cards> from among <among>": lambda quantity, fits, _them: _from_among(quantity, fits),
        "<several> of <among>": lambda quantity, _them: _from_among(quantity, CARD),
        "any number of <among>": lambda _them: Choice(AMONG, None),
        "one": Choice(AMONG),
        "a|an <card> at random from your graveyard": lambda fits: one_at_random(fits & IN_YOUR_GRAVEYARD),
    },
)
rules(
    "one_player",
    {
        "target player": lambda: new_target(PLAYER),
        "target opponent": lambda: new_target(OPPONENT),
        "that|the player": Pronoun("that player"),
        "that opponent": Pronoun("that player"),
        "defending player": DEFENDING_PLAYER,
        "its controller": ControllerOf(Pronoun("its")),
        "its owner": OwnerOf(Pronoun("its")),
        "<named> 's controller": ControllerOf,
        "<named> 's owner": OwnerOf,
    },
)
rules(
    "player",
    {
        "<one_player>": lambda player: player,
        "you": YOU,
        "each player": PLAYER,
        "each opponent": OPPONENT,
        "each other player": Pronoun("other player"),
        "each player who <fact>": lambda fact: PLAYER & Where(fact(CANDIDATE)),
        "each opponent who <fact>": lambda fact: OPPONENT & Where(fact(CANDIDATE)),
    },
)
rules(
    "several_players",
    {
        "you and <one_player>": lambda other: YOU | other,
        "<target_count> target players": lambda number: _targets(number, PLAYER),
        "<target_count> target opponents": lambda number: _targets(number, OPPONENT),
    },
)
rules(
    "victim",
    {
        "<player>": lambda player: player,
        "<thing>": lambda thing: thing,
        "each of <target_count> target <many>": _targets,
        "each of <target_count> targets": lambda number: _targets(number, ANYTHING),
        "any target": lambda: new_target(ANYTHING),
        "target player or planeswalker": lambda: new_target(PLAYER | PLANESWALKER),
        "target opponent or planeswalker": lambda: new_target(OPPONENT | PLANESWALKER),
        "each <permanent> and each player": lambda fits: fits | PLAYER,
        "each <permanent> and each opponent": lambda fits: fits | OPPONENT,
        "each player and each <permanent>": lambda fits: None if nodes(fits, Pronoun) else fits | PLAYER,
        "each opponent and each <kind> they control": lambda kind: OPPONENT | kind & THEIRS,
        "you and <permanents>": lambda fits: YOU | fits,
    },
)
rules(
    "divided_among",
    {
        "<target_count> targets": lambda number: None if number == X else _targets(number, ANYTHING),
        "<target_count> target <many>": lambda number, fits: None if number == X else _targets(number, fits),
    },
)
