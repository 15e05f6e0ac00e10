"""The tokens that a card creates."""

from typing import Any

from msgspec.structs import replace

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.grammar import rules, single_word
from game.oracle.keyword_actions import explore
from game.oracle.references import nodes


def _artifact(subtype: str, ability: Ability) -> Card:
    return card(f"{subtype} Token", "", f"Artifact — {subtype}", ability)


# 111.10
CLUE = _artifact("Clue", activated(("{2}", sacrifice()), draw()))
PREDEFINED = (
    CLUE,
    TREASURE,
    _artifact("Food", activated(("{2}", TAP, sacrifice()), gain_life(3))),
    _artifact("Blood", activated(("{1}", TAP, discard(), sacrifice()), draw())),
    _artifact("Gold", activated(sacrifice(), add(*"WUBRG"))),
    _artifact("Lander", activated(("{2}", TAP, sacrifice()), fetch_tapped(BASIC & LAND))),
    _artifact("Map", activated(("{1}", TAP, sacrifice()), explore(target(ARMY)), as_sorcery=True)),
    _artifact("Mutagen", activated(("{1}", TAP, sacrifice()), grow(target(CREATURE)), as_sorcery=True)),
    _artifact(
        "Junk",
        activated((TAP, sacrifice()), exile(top()), this_turn_only(YOU, Can(Deed.PLAY, RESULT)), as_sorcery=True),
    ),
)


def _creature(size: tuple[Amount, Amount], colors: str, subtypes: str, also: str, abilities: Any = ()) -> Create | None:
    power, toughness = size
    if isinstance(power, int) and isinstance(toughness, int):
        return Create(token(subtypes, colors, power, toughness, *abilities, also=also))
    return Create(token(subtypes, colors, 0, 0, *abilities, also=also), size=X) if power == toughness else None


def _copy(original: Selector, exceptions: tuple[Any, ...] = ()) -> Create | None:
    if isinstance(original, Target) and SPELL in nodes(original, HasStatus):
        return None
    changes = tuple(each for each in exceptions if each != LEGENDARY)
    return Create(original, not_legendary=LEGENDARY in exceptions, but=changes)


def _fixed_size(size: tuple[Amount, Amount]) -> tuple[Change] | None:
    return (SetSize(*size),) if all(isinstance(each, int) for each in size) else None


def _added(kinds: tuple[tuple[str, ...], str]) -> tuple[Change]:
    return (AddTypes(kinds[0], tuple(kinds[1].split())),)


def _counted(count: Amount | None, creating: Create) -> Create | None:
    return None if count is None else replace(creating, count=count)


def _at_once(first: Create, *others: Create) -> Effect:
    return do(first, *(replace(each, with_previous=True) for each in others))


def _either(first: Create, second: Create) -> Effect | None:
    if not isinstance(first.token, Card) or not isinstance(second.token, Card) or first.token.name == second.token.name:
        return None
    return OneOf(YOU, (" ".join(first.token.subtypes), " ".join(second.token.subtypes)), (first, second))


def _in_order(*colors: str) -> str:
    return "".join(color for color in COLOR_NAMES if color in colors)


single_word("creature_type", lambda word: word if word in CREATURE_TYPES else None)
rules("creature_types", {"<creature_type>": str, "<creature_type> <creature_types>": lambda *words: " ".join(words)})
rules(
    "colors",
    {
        "colorless": "",
        "<color>": _in_order,
        "<color> and <color>": _in_order,
        "<color> , <color> , and <color>": _in_order,
    },
)
rules("token_types", {"creature": "", "artifact creature": "Artifact", "enchantment creature": "Enchantment"})
rules(
    "added_kinds",
    {
        "artifact": (("Artifact",), ""),
        "enchantment": (("Enchantment",), ""),
        "<creature_types>": lambda subtypes: ((), subtypes),
    },
)
rules(
    "exception",
    {
        "isn't legendary": (LEGENDARY,),
        "is|'s|are not legendary": (LEGENDARY,),
        "aren't legendary": (LEGENDARY,),
        "has|have <gifts>": lambda gifts: tuple(map(has, gifts)),
        "is|'s|are [a] <size>": _fixed_size,
        "is|'s a|an <added_kinds> in addition to its other types": _added,
        "is|'s a|an <size> <added_kinds> in addition to its other types": lambda size, kinds: (
            (sized := _fixed_size(size)) and sized + _added(kinds)
        ),
    },
)
rules(
    "copy_is", {"it|they <exception>": lambda changes: changes, "the token|tokens <exception>": lambda changes: changes}
)
rules(
    "exceptions",
    {
        "<copy_is>": lambda changes: changes,
        "<copy_is> [,] and <copy_is>": lambda first, second: first + second,
        "<copy_is> and <exception>": lambda first, second: first + second,
    },
)
rules(
    "token",
    {
        "<size> <colors> <creature_types> <token_types> token|tokens": _creature,
        "<size> <colors> <creature_types> <token_types> token|tokens with <gifts>": _creature,
        **{f"{each.subtypes[0]} token|tokens": Create(each) for each in PREDEFINED},
        "token|tokens that 's|are [a] copy|copies of <single>": _copy,
        "token|tokens that 's|are [a] copy|copies of <single> , except <exceptions>": _copy,
    },
)
rules(
    "arriving_token",
    {
        "<token>": lambda creating: creating,
        "tapped <token>": lambda creating: replace(creating, tapped=True),
        "tapped and attacking <token>": lambda creating: replace(creating, tapped=True, attacking=True),
        "<token> that 's|are tapped and attacking": lambda creating: replace(creating, tapped=True, attacking=True),
    },
)
rules(
    "lot_of_tokens",
    {
        "<count> <arriving_token>": _counted,
        "<count> <arriving_token> <for_each>": lambda count, creating, each: _counted(times(count, each), creating),
        "a number of <arriving_token> equal to <amount>": lambda creating, count: _counted(count, creating),
    },
)
rules(
    "tokens",
    {
        "<lot_of_tokens>": lambda creating: creating,
        "<lot_of_tokens> and <lot_of_tokens>": _at_once,
        "<lot_of_tokens> , <lot_of_tokens> , and <lot_of_tokens>": _at_once,
        "<lot_of_tokens> or <lot_of_tokens>": _either,
    },
)
rules(
    "action",
    {
        "[you] investigate": create(CLUE),
        "investigate twice": Repeat(create(CLUE), 2),
    },
)
