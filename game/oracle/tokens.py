"""The tokens that a card creates."""

from typing import Any

from msgspec.structs import replace

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle.grammar import rules, single_word


def _artifact(subtype: str, ability: Ability) -> Card:
    return card(f"{subtype} Token", "", f"Artifact — {subtype}", ability)


# 111.10
CLUE = _artifact("Clue", activated(("{2}", sacrifice()), draw()))
PREDEFINED = (
    CLUE,
    _artifact("Treasure", activated((TAP, sacrifice()), add(*"WUBRG"))),
    _artifact("Food", activated(("{2}", TAP, sacrifice()), gain_life(3))),
    _artifact("Blood", activated(("{1}", TAP, discard(), sacrifice()), draw())),
    _artifact("Gold", activated(sacrifice(), add(*"WUBRG"))),
)


def _creature(size: tuple[Amount, Amount], colors: str, subtypes: str, also: str, abilities: Any = ()) -> Create | None:
    power, toughness = size
    if isinstance(power, int) and isinstance(toughness, int):
        return Create(token(subtypes, colors, power, toughness, *abilities, also=also))
    return Create(token(subtypes, colors, 0, 0, *abilities, also=also), size=X) if power == toughness else None


def _in_order(*colors: str) -> str:
    return "".join(color for color in COLOR_NAMES if color in colors)


single_word("creature_type", lambda word: word if word in CREATURE_TYPES else None)
rules("creature_types", {"<creature_type>": str, "<creature_type> <creature_types>": lambda *words: " ".join(words)})
rules("colors", {"colorless": "", "<color>": _in_order, "<color> and <color>": _in_order})
rules("token_types", {"creature": "", "artifact creature": "Artifact", "enchantment creature": "Enchantment"})
rules(
    "token",
    {
        "<size> <colors> <creature_types> <token_types> token|tokens": _creature,
        "<size> <colors> <creature_types> <token_types> token|tokens with <gifts>": _creature,
        **{f"{each.subtypes[0]} token|tokens": Create(each) for each in PREDEFINED},
    },
)
rules(
    "tokens",
    {
        "<count> <token>": lambda count, creating: replace(creating, count=count),
        "<count> tapped <token>": lambda count, creating: replace(creating, count=count, tapped=True),
        "a|an <token> <for_each>": lambda creating, count: replace(creating, count=count),
        "a number of <token> equal to <amount>": lambda creating, count: replace(creating, count=count),
        "a token that 's a copy of <single>": Create,
    },
)
