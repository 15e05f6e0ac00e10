"""Things and players: <noun> describes, <thing> and <player> are what an instruction acts on."""

from functools import reduce
from itertools import count
from operator import and_, or_
from typing import Any, NamedTuple

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle.binding import OTHER, Pronoun
from game.oracle.grammar import rules, single_word

CARD_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery")
OTHER_SUBTYPES = (
    "Aura", "Blood", "Cave", "Clue", "Desert", "Equipment", "Food", "Gate", "Locus", "Room", "Saga", "Shrine",
    "Treasure",
    "Vehicle", "Arcane", "Lesson", "Town", *BASIC_LAND_MANA,
)  # fmt: skip
_IRREGULAR = {"f": "ves", "ch": "ches", "x": "xes", "us": "uses", "ry": "ries", "ly": "lies", "ouse": "ice"}
_UNCHANGED = ("Merfolk", "Eldrazi", "Equipment", "Plains", "Kithkin", "Moonfolk", "Treefolk", "Myr", "Samurai", "Kor")
_slots = count()
# Several things said to be one player's must all be the same player's, which a selector cannot ask.
_ONE_OPPONENTS = ControlledBy(OPPONENT)


class Noun(NamedTuple):
    """`where` is None for permanents, and Zone.NOWHERE for cards until their zone is said."""

    fits: Selector
    plural: bool = False
    where: Zone | None = None
    # "Artifact or creature with flying" may be read in two ways.
    is_either: bool = False


def _plural(word: str) -> str:
    ending = next((each for each in _IRREGULAR if word.endswith(each)), "")
    return word if word in _UNCHANGED else word.removesuffix(ending) + _IRREGULAR.get(ending, "s")


_TYPES = {word.lower(): word for word in CARD_TYPES} | {
    word: word for word in (*CARD_TYPES, *OTHER_SUBTYPES, *CREATURE_TYPES)
}
_PLURALS = {_plural(written): word for written, word in _TYPES.items()}
_COLORS = {name: letter for letter, name in COLOR_NAMES.items()}


def both(*parts: Selector) -> Selector:
    return reduce(and_, parts)


def new_target(what: Selector, fewest: int = 1, most: int | None = 1) -> Target:
    return Target(what, fewest, most, slot=next(_slots))


def _negation(word: str) -> Selector | None:
    rest = word.lower().removeprefix("non") if not word.startswith("non-") else word[4:]
    if not word.lower().startswith("non"):
        return None
    others = {"token": TOKEN, "basic": BASIC, "legendary": LEGENDARY, "snow": HasType("Snow")}
    meant = (
        HasColor(_COLORS[rest]) if rest in _COLORS else HasType(_TYPES[rest]) if rest in _TYPES else others.get(rest)
    )
    return None if meant is None else ~meant


def _either(*kinds: Selector) -> Selector:
    return reduce(or_, kinds)


def _described(adjective: Selector, noun: Noun) -> Noun | None:
    if adjective == BASIC and noun.is_either:  # "basic land or Gate"
        return None
    return noun._replace(fits=adjective & noun.fits)


def _qualified(noun: Noun, qualifiers: tuple[tuple[Selector, bool], ...]) -> Noun | None:
    if noun.is_either and any(is_for_creatures for _fits, is_for_creatures in qualifiers):
        return None
    if noun.plural and any(fits is _ONE_OPPONENTS for fits, _for_creatures in qualifiers):
        return None
    return noun._replace(fits=both(noun.fits, *(fits for fits, _for_creatures in qualifiers)))


def _lying(noun: Noun, place: Selector) -> Noun | None:
    return noun._replace(fits=noun.fits & place, where=Zone.GRAVEYARD) if noun.where is Zone.NOWHERE else None


def _placed(noun: Noun, plural: bool) -> Selector | None:
    return noun.fits if noun.plural == plural and noun.where is not Zone.NOWHERE else None


def _has_card_types(kinds: Any) -> bool:
    return isinstance(kinds, AnyOf) and any(getattr(part, "word", "") in CARD_TYPES for part in kinds.parts)


single_word("type", lambda word: HasType(_TYPES[word]) if word in _TYPES else None)
single_word("types", lambda word: HasType(_PLURALS[word]) if word in _PLURALS else None)
single_word("color", lambda word: _COLORS.get(word.lower()))
single_word("negation", _negation)

rules(
    "kind",
    {
        "<type>": lambda kind: kind,
        "<type> or|and <type>": _either,
        "<type> , <type> , or|and <type>": _either,
        "<type> , <type> , <type> , or <type>": _either,
    },
)
rules(
    "one_kind",
    {
        "<type>": lambda kind: kind,
        "<type> or <type>": _either,
        "<type> , <type> , or <type>": _either,
        "<type> , <type> , <type> , or <type>": _either,
    },
)
rules(
    "kinds",
    {
        "<types>": lambda kind: kind,
        "<types> and|or <types>": _either,
        "<types> , <types> , and|or <types>": _either,
    },
)
rules(
    "adjective",
    {
        "<color>": HasColor,
        "<color> or <color>": lambda first, second: HasColor(first) | HasColor(second),
        "<negation> [,]": lambda negation: negation,
        "colorless": ~COLORED,
        "multicolored": HasStat(Stat.COLORS, ">=", 2),
        "monocolored": HasStat(Stat.COLORS, "==", 1),
        "tapped": TAPPED,
        "untapped": ~TAPPED,
        "attacking": ATTACKING,
        "blocking": HasStatus(Status.BLOCKING),
        "attacking or blocking": ATTACKING | HasStatus(Status.BLOCKING),
        "basic": BASIC,
        "legendary": LEGENDARY,
        "snow": HasType("Snow"),
        "face-down": FACE_DOWN,
        "historic": ARTIFACT | LEGENDARY | HasType("Saga"),
        "other": OTHER,
    },
)
rules(
    "head",
    {
        "<one_kind>": lambda kind: Noun(kind, is_either=_has_card_types(kind)),
        "<kinds>": lambda kind: Noun(kind, True, is_either=_has_card_types(kind)),
        "<type> <type>": lambda first, second: Noun(first & second),
        "<type> <types>": lambda first, second: Noun(first & second, True),
        "<category>": lambda noun: noun,
        "<kind> <category>": lambda kind, noun: noun._replace(
            fits=kind if noun.fits == CARD else kind & noun.fits, is_either=_has_card_types(kind)
        ),
        "<type> <type> <category>": lambda first, second, noun: noun._replace(fits=first & second & noun.fits),
    },
)
rules(
    "category",
    {
        "permanent": Noun(PERMANENT),
        "permanents": Noun(PERMANENT, True),
        "token": Noun(TOKEN),
        "tokens": Noun(TOKEN, True),
        "spell": Noun(SPELL, where=Zone.STACK),
        "spells": Noun(SPELL, True, Zone.STACK),
        "card": Noun(CARD, where=Zone.NOWHERE),
        "cards": Noun(CARD, True, Zone.NOWHERE),
        "permanent card": Noun(PERMANENT_CARD, where=Zone.NOWHERE),
        "permanent cards": Noun(PERMANENT_CARD, True, Zone.NOWHERE),
    },
)
rules("described", {"<head>": lambda noun: noun, "<adjective> <described>": _described})
rules(
    "limit",
    {
        "<number> or less": lambda number: ("<=", number),
        "<number> or greater": lambda number: (">=", number),
        "<number>": lambda number: ("==", number),
    },
)
# With whether it could be meant for creatures alone.
rules(
    "qualifier",
    {
        "you control": (YOURS, False),
        "you don't control": (~YOURS, False),
        "you own": (OwnedBy(YOU), False),
        "an opponent controls": (_ONE_OPPONENTS, False),
        "your opponents control": (THEIRS, False),
        "<one_player> controls": lambda player: (ControlledBy(player), False),
        "with <plain_keyword>": lambda keyword: (HasKeyword(keyword), True),
        "without <plain_keyword>": lambda keyword: (~HasKeyword(keyword), True),
        "with power <limit>": lambda limit: (HasStat(Stat.POWER, *limit), True),
        "with toughness <limit>": lambda limit: (HasStat(Stat.TOUGHNESS, *limit), True),
        "with mana value <limit>": lambda limit: (mana_value(*limit), False),
        "with a <counter> counter on it": lambda kind: (HasCounter(kind), True),
        "with <counter> counters on them": lambda kind: (HasCounter(kind), True),
    },
)
rules("qualifiers", {"<qualifier>": lambda only: (only,), "<qualifier> <qualifier>": lambda *pair: pair})
rules("place", {"your graveyard": IN_YOUR_GRAVEYARD, "all graveyards": IN_A_GRAVEYARD})
rules("unplaced", {"<described>": lambda noun: noun, "<described> <qualifiers>": _qualified})
rules("some_place", {"a graveyard": IN_A_GRAVEYARD, "an opponent 's graveyard": graveyard_of(OPPONENT)})
rules(
    "noun",
    {
        "<unplaced>": lambda noun: noun,
        "<unplaced> from|in <place>": _lying,
        "<unplaced> from|in <some_place>": lambda noun, place: None if noun.plural else _lying(noun, place),
    },
)
rules("one", {"<noun>": lambda noun: _placed(noun, False)})
rules("many", {"<noun>": lambda noun: _placed(noun, True)})
rules("permanent", {"<noun>": lambda noun: noun.fits if noun.where is None and not noun.plural else None})
rules("permanents", {"<noun>": lambda noun: noun.fits if noun.where is None and noun.plural else None})
rules("card", {"<noun>": lambda noun: noun.fits if noun.where is Zone.NOWHERE and not noun.plural else None})
rules("cards", {"<noun>": lambda noun: noun.fits if noun.where is Zone.NOWHERE and noun.plural else None})
rules("a_permanent", {"a|an <permanent>": lambda fits: fits, "another <permanent>": lambda fits: OTHER & fits})
# How many, and of what.
rules("some_permanents", {"<a_permanent>": lambda fits: (1, fits), "<number> <permanents>": lambda *pair: pair})
rules("some_cards", {"a|an <card>": lambda fits: (1, fits), "<number> <cards>": lambda *pair: pair})

rules(
    "named",
    {
        "~": THIS,
        "enchanted|equipped creature|permanent|land|artifact": HOST,
        "that creature|permanent|land|artifact|enchantment|card|spell|token": Pronoun("that"),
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
    "thing",
    {
        "<single>": lambda thing: thing,
        "them|they": Pronoun("them"),
        "those creatures|tokens|permanents": Pronoun("them"),
        "<whole_number> target <many>": lambda number, fits: new_target(fits, number, number),
        "up to <whole_number> target <many>": lambda most, fits: new_target(fits, 0, most),
        "one or two target <many>": lambda fits: new_target(fits, 1, 2),
        "any number of target <many>": lambda fits: new_target(fits, 0, None),
        "each <one>": lambda fits: fits,
        "[all] <many>": lambda fits: fits,
    },
)
rules(
    "one_player",
    {
        "target player": lambda: new_target(PLAYER),
        "target opponent": lambda: new_target(OPPONENT),
        "that player": Pronoun("that player"),
        "defending player": DEFENDING_PLAYER,
        "its controller": ControllerOf(Pronoun("its")),
        "<named> 's controller": ControllerOf,
    },
)
rules(
    "player",
    {
        "<one_player>": lambda player: player,
        "you": YOU,
        "each player": PLAYER,
        "each opponent": OPPONENT,
    },
)
rules(
    "victim",
    {
        "<player>": lambda player: player,
        "<thing>": lambda thing: thing,
        "any target": lambda: new_target(ANYTHING),
        "target player or planeswalker": lambda: new_target(PLAYER | PLANESWALKER),
        "target opponent or planeswalker": lambda: new_target(OPPONENT | PLANESWALKER),
        "each <permanent> and each player": lambda fits: fits | PLAYER,
    },
)
