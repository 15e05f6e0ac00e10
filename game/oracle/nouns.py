"""Descriptions of things: a <noun>, with its adjectives, qualifiers and zone."""

from functools import reduce
from operator import and_, or_
from typing import Any, NamedTuple

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle.grammar import rules, single_word
from game.oracle.references import OTHER, THEY, Pronoun, ThisWay, nodes

CARD_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery")
OTHER_SUBTYPES = (
    "Aura", "Blood", "Cave", "Clue", "Desert", "Equipment", "Food", "Gate", "Locus", "Room", "Saga", "Shrine",
    "Treasure",
    "Vehicle", "Arcane", "Adventure", "Curse", "Trap", "Spacecraft", "Sphere", "Cartouche", "Rune", "Powerstone", "Map",
    "Lesson", "Town", *BASIC_LAND_MANA,
)  # fmt: skip
FATES = ("destroyed", "discarded", "exiled", "milled", "revealed", "sacrificed")
_IRREGULAR = {"f": "ves", "ch": "ches", "x": "xes", "us": "uses", "ry": "ries", "ly": "lies", "ouse": "ice"}
_UNCHANGED = ("Merfolk", "Eldrazi", "Equipment", "Plains", "Kithkin", "Moonfolk", "Treefolk", "Myr", "Samurai", "Kor")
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


def _negation(word: str) -> Selector | None:
    rest = word.lower().removeprefix("non") if not word.startswith("non-") else word[4:]
    if not word.lower().startswith("non"):
        return None
    others = {"token": TOKEN, "basic": BASIC, "legendary": LEGENDARY, "snow": HasType("Snow")}
    others |= {"attacking": ATTACKING, "blocking": HasStatus(Status.BLOCKING)}
    meant = (
        HasColor(_COLORS[rest]) if rest in _COLORS else HasType(_TYPES[rest]) if rest in _TYPES else others.get(rest)
    )
    return None if meant is None else ~meant


def _either(*kinds: Selector) -> Selector:
    return reduce(or_, kinds)


def _described(adjective: Selector, noun: Noun) -> Noun | None:
    if adjective == BASIC and noun.is_either:  # "basic land or Gate"
        return None
    if noun.is_either and any(isinstance(part, AllOf) for kinds in nodes(noun.fits, AnyOf) for part in kinds.parts):
        return None  # The last alternative has an adjective of its own, so this one is the first's alone.
    return noun._replace(fits=adjective & noun.fits)


def _qualified(noun: Noun, qualifiers: tuple[tuple[Selector, bool], ...]) -> Noun | None:
    if noun.is_either and any(is_for_creatures for _fits, is_for_creatures in qualifiers):
        return None
    sizes = tuple(
        each for each in nodes(tuple(fits for fits, _ in qualifiers), HasStat) if each.stat is not Stat.MANA_VALUE
    )
    if Pronoun("its") in nodes(sizes, Pronoun):
        return None  # In "with power equal to its toughness", it is each thing that is tested.
    if noun.plural and any(fits is _ONE_OPPONENTS for fits, _for_creatures in qualifiers):
        return None
    return noun._replace(fits=both(noun.fits, *(fits for fits, _for_creatures in qualifiers)))


def _lying(noun: Noun, place: Selector) -> Noun | None:
    return noun._replace(fits=noun.fits & place, where=Zone.GRAVEYARD) if noun.where is Zone.NOWHERE else None


def _placed(noun: Noun, plural: bool) -> Selector | None:
    return noun.fits if noun.plural == plural and noun.where is not Zone.NOWHERE else None


def _has_card_types(kinds: Any) -> bool:
    return isinstance(kinds, AnyOf) and any(each.word in CARD_TYPES for each in nodes(kinds, HasType))


def _fated(noun: Noun, fate: str) -> Noun | None:
    """Permanents are asked about as they last were, and cards as they now are."""
    if noun.where not in (None, Zone.NOWHERE) or (noun.where is None and fate in ("discarded", "milled", "revealed")):
        return None
    return noun._replace(fits=noun.fits & ThisWay(fate, as_permanents=noun.where is None), where=Zone.GRAVEYARD)


def _qualified_after_place(noun: Noun, place: Selector, qualifier: tuple[Selector, bool]) -> Noun | None:
    qualified = _qualified(noun, (qualifier,))
    return qualified and _lying(qualified, place)


def _alternatives(*nouns: Noun) -> Noun | None:
    """Of "basic land cards and/or Gate cards"."""
    if any(each.where is not Zone.NOWHERE or each.plural != nouns[0].plural or each.is_either for each in nouns):
        return None
    return nouns[0]._replace(fits=_either(*(each.fits for each in nouns)), is_either=True)


def _this_turn(event: Pattern) -> tuple[Selector, bool]:
    return Where(this_turn(event)), True


def _extreme(combine: Any, which: Stat, among: Selector) -> tuple[Selector, bool]:
    return HasStat(which, "==", StatOf(which, among, combine)), which is not Stat.MANA_VALUE


def _lacking(fits: Selector) -> tuple[Selector, bool] | None:
    return None if isinstance(fits, AllOf) else (fits.part if isinstance(fits, Not) else ~fits, False)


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
        "<type> and / or <type>": _either,
        "<type> , <type> , and / or <type>": _either,
    },
)
rules(
    "one_kind",
    {
        "<type>": lambda kind: kind,
        "<type> or <type>": _either,
        "<type> and / or <type>": _either,
        "<type> or <adjective> <type>": lambda first, adjective, second: first | adjective & second,
        "<type> , <type> , or <adjective> <type>": lambda first, second, adjective, last: (
            first | second | adjective & last
        ),
        "<type> , <type> , <type> , <type> , or <type>": _either,
        "<type> , <type> , or <type>": _either,
        "<type> , <type> , <type> , or <type>": _either,
    },
)
rules(
    "kinds",
    {
        "<types>": lambda kind: kind,
        "<types> and|or <types>": _either,
        "<types> and / or <types>": _either,
        "<types> , <types> , and|or <types>": _either,
        "<types> , <types> , and / or <types>": _either,
        "<types> , <types> , <types> , and <types>": _either,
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
        "<type> <type> <types>": lambda first, second, third: Noun(first & second & third, True),
        "spell or permanent": Noun(SPELL | PERMANENT, where=Zone.STACK),
        "spell or <negation> permanent": lambda negation: Noun(SPELL | negation & PERMANENT, where=Zone.STACK),
        "<type> <type> <category>": lambda first, second, noun: noun._replace(fits=first & second & noun.fits),
    },
)
rules(
    "category",
    {
        "permanent": Noun(PERMANENT),
        "permanents": Noun(PERMANENT, True),
        "commander": Noun(PERMANENT & COMMANDER),
        "commanders": Noun(PERMANENT & COMMANDER, True),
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
        "less than or equal to <amount>": lambda amount: ("<=", amount),
        "greater than or equal to <amount>": lambda amount: (">=", amount),
        "less than <amount>": lambda amount: ("<", amount),
        "greater than <amount>": lambda amount: (">", amount),
        "equal to <amount>": lambda amount: ("==", amount),
    },
)
# With whether it could be meant for creatures alone.
rules(
    "qualifier",
    {
        "you control": (YOURS, False),
        "you don't control": (~YOURS, False),
        "you own": (OwnedBy(YOU), False),
        "you don't own": (~OwnedBy(YOU), False),
        "they control": (ControlledBy(THEY), False),
        "other than ~": (ANOTHER, False),
        "of the chosen type": (THAT_TYPE, False),
        "of that type": (THAT_TYPE, False),
        "that aren't|isn't of the chosen type": (~THAT_TYPE, False),
        "that aren't|isn't <adjective>": _lacking,
        "that 's not <adjective>": _lacking,
        "that aren't <types>": _lacking,
        "that isn't a|an <type>": _lacking,
        "that 's|are <color> or <color>": lambda first, second: (HasColor(first) | HasColor(second), False),
        "that 's|are one or more colors": (COLORED, False),
        "that 's a|an <type> or [a] <type>": lambda *kinds: (_either(*kinds), False),
        "[that 's] attacking you": (Attacking(YOU), True),
        "blocking <named>": lambda attacker: (Blocking(attacker), True),
        "that was|were dealt damage this turn": _this_turn(is_dealt_damage(CANDIDATE)),
        "that entered this turn": _this_turn(enters(CANDIDATE)),
        "that attacked this turn": _this_turn(attacks(CANDIDATE)),
        "that dealt damage this turn": _this_turn(deals_damage(CANDIDATE)),
        "that dealt damage to you this turn": _this_turn(deals_damage(CANDIDATE, YOU)),
        "that targets|target <a_permanent>": lambda fits: (Targeting(fits & PERMANENT), False),
        "that targets|target you": (Targeting(YOU), False),
        "that shares|share a creature type with <named>": lambda other: (SharesWith("creature type", other), True),
        "that shares|share a color with <named>": lambda other: (SharesWith("color", other), False),
        "that shares|share a card type with <named>": lambda other: (SharesWith("card type", other), False),
        "with a basic land type": (_either(*map(HasType, BASIC_LAND_MANA)), False),
        "with <plain_keyword> or <plain_keyword>": lambda *keywords: (_either(*map(HasKeyword, keywords)), True),
        "with power or toughness <limit>": lambda limit: (
            HasStat(Stat.POWER, *limit) | HasStat(Stat.TOUGHNESS, *limit),
            True,
        ),
        "with the greatest <stat> among <permanents>": lambda which, among: _extreme("greatest", which, among),
        "with the least|lowest <stat> among <permanents>": lambda which, among: _extreme("least", which, among),
        "with a counter on it|them": (HasCounter(None), True),
        "with counters on it|them": (HasCounter(None), True),
        "with no counters on it|them": (~HasCounter(None), True),
        "without a <counter> counter on it": lambda kind: (~HasCounter(kind), True),
        "with no <counter> counters on it|them": lambda kind: (~HasCounter(kind), True),
        "with one or more <counter> counters on it|them": lambda kind: (HasCounter(kind), True),
        "an opponent controls": (_ONE_OPPONENTS, False),
        "your opponents control": (THEIRS, False),
        "<one_player> controls": lambda player: (ControlledBy(player), False),
        "with <plain_keyword>": lambda keyword: (HasKeyword(keyword), True),
        "without <plain_keyword>": lambda keyword: (~HasKeyword(keyword), True),
        "with power <limit>": lambda limit: (HasStat(Stat.POWER, *limit), True),
        "with toughness <limit>": lambda limit: (HasStat(Stat.TOUGHNESS, *limit), True),
        "with mana value <limit>": lambda limit: (mana_value(*limit), False),
        "with a|an <counter> counter on it|them": lambda kind: (HasCounter(kind), True),
        "with <counter> counters on them": lambda kind: (HasCounter(kind), True),
    },
)
rules("qualifiers", {"<qualifier>": lambda only: (only,), "<qualifier> <qualifier>": lambda *pair: pair})
rules(
    "place",
    {
        "your graveyard": IN_YOUR_GRAVEYARD,
        "your hand": IN_YOUR_HAND,
        "their graveyard": graveyard_of(THEY),
        "their hand": hand_of(THEY),
        "<one_player> 's graveyard": graveyard_of,
        "<one_player> 's hand": hand_of,
        "[all] graveyards": IN_A_GRAVEYARD,
        "each graveyard": IN_A_GRAVEYARD,
    },
)
rules(
    "unplaced",
    {
        "<described>": lambda noun: noun,
        "<described> <qualifiers>": _qualified,
        "<described> and / or <described>": _alternatives,
    },
)
single_word("fate", lambda word: word if word in FATES else None)
rules("some_place", {"a graveyard": IN_A_GRAVEYARD, "an opponent 's graveyard": graveyard_of(OPPONENT)})
rules(
    "noun",
    {
        "<unplaced>": lambda noun: noun,
        "<unplaced> from|in <place>": _lying,
        "<described> from|in <place> <qualifier>": _qualified_after_place,
        "<unplaced> <fate> this way": _fated,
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
