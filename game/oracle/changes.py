"""What a continuous effect does: <changes> follow their subject, as in "gets +2/+2 and has flying"."""

from typing import Any

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.grammar import rules

# The engine looks for these on the printed card.
_NOT_GIVEN = (CHANGELING, DELVE, FLASH, PARTNER, Keyword.CONVOKE, Keyword.IMPROVISE, Keyword.SPLIT_SECOND)


def bonus_for_each(bonus: tuple[Amount, Amount], each: Amount) -> tuple[Change] | None:
    power, toughness = (times(part, each) for part in bonus)
    return None if power is None or toughness is None else (gets(power, toughness),)


def all_but(fits: Selector) -> Selector:
    """The creatures that do not fit."""
    parts = [part for part in (fits.parts if isinstance(fits, AllOf) else (fits,)) if part != CREATURE]
    if len(parts) != 1:
        return ~fits
    return CREATURE & (parts[0].part if isinstance(parts[0], Not) else ~parts[0])


def _adding(words: tuple[str, ...]) -> AddTypes:
    types = tuple(word for word in words if word in PERMANENT_TYPES)
    return AddTypes(types, tuple(word for word in words if word not in types))


def _new_form(colors: str | None, words: tuple[str, ...], *size: Change) -> tuple[Change, ...] | None:
    """205.1a, 205.1b: a creature type replaces the old ones, and so does a card type, but for "artifact creature"."""
    added = _adding(words)
    if added.types not in ((), ("Creature",)) or not CREATURE_TYPES.issuperset(added.subtypes):
        return None
    return (
        *(() if colors is None else (SetColors(colors),)),
        *((SetTypes(added.types),) if added.types else ()),
        *((SetCreatureTypes(added.subtypes),) if added.subtypes else ()),
        *size,
    )


def _joined(*parts: tuple[Any, ...]) -> tuple[Any, ...]:
    return sum(parts, ())


def _in_layers(*parts: tuple[Change, ...]) -> tuple[Change, ...]:
    """What it is given, it has even if it loses all abilities."""
    return tuple(sorted(_joined(*parts), key=lambda change: change != LoseAbilities()))


rules(
    "gift",
    {
        "<grantable>": lambda ability: None if ability in _NOT_GIVEN else (ability,),
        "<quoted>": lambda ability: (ability,),
        "protection from <quality> and from <quality>": lambda *qualities: tuple(map(Protection, qualities)),
    },
)
rules(
    "gifts",
    {
        "<gift>": _joined,
        "<gift> and <gift>": _joined,
        "<gift> , <last_gifts>": _joined,
    },
)
rules("last_gifts", {"<gift> , and <gift>": _joined, "<gift> , <last_gifts>": _joined})
rules("lost", {"<plain_keyword>": lambda only: (only,), "<plain_keyword> and <plain_keyword>": lambda *both: both})
rules("added_type", {"<type>": lambda kind: kind.word, "<types>": lambda kind: kind.word})
rules(
    "added_types", {"<added_type>": lambda word: (word,), "<added_type> <added_types>": lambda one, rest: (one, *rest)}
)
rules("sized", {"with base power and toughness <size>": lambda size: SetSize(*size)})
rules(
    "form",
    {
        "a|an <added_types> [<sized>]": lambda words, *size: _new_form(None, words, *size),
        "a|an <colors> <added_types> [<sized>]": _new_form,
    },
)
rules(
    "growth",
    {
        "get|gets [an additional] <bonus>": lambda bonus: (gets(*bonus),),
        "get|gets <bonus> <for_each>": bonus_for_each,
        "has|have|gain|gains <gifts>": lambda abilities: tuple(map(has, abilities)),
        "has|have base power and toughness <size>": lambda size: (SetSize(*size),),
        "lose|loses <lost>": lambda keywords: tuple(map(LoseKeyword, keywords)),
        "lose|loses all abilities": (LoseAbilities(),),
        "gain|gains all creature types": (AddEveryCreatureType(),),
    },
)
rules(
    "rule",
    {
        "can't block": (Cannot(Deed.BLOCK),),
        "can't attack": (Cannot(Deed.ATTACK),),
        "can't attack or block": (Cannot(Deed.ATTACK), Cannot(Deed.BLOCK)),
        "can't be blocked": (Cannot(Deed.BE_BLOCKED),),
        "must be blocked if able": (Must(Deed.BE_BLOCKED),),
        "can't block and can't be blocked": (Cannot(Deed.BLOCK), Cannot(Deed.BE_BLOCKED)),
        "can't attack <defended>": lambda whom: (Cannot(Deed.ATTACK, whom),),
        "can't block <permanents>": lambda fits: (Cannot(Deed.BLOCK, fits),),
        "can block only <permanents>": lambda fits: (Cannot(Deed.BLOCK, all_but(fits)),),
        "can't be blocked by <permanents>": lambda fits: (Cannot(Deed.BE_BLOCKED, fits),),
        "can't be blocked except by <permanents>": lambda fits: (Cannot(Deed.BE_BLOCKED, all_but(fits)),),
    },
)
rules(
    "standing_rule",
    {
        "<rule>": _joined,
        "is|are all colors": (SetColors("".join(COLOR_NAMES)),),
        "is|are goaded": (Goaded(),),
        "isn't a creature": (StopBeingCreature(),),
        "is|are every creature type": (AddEveryCreatureType(),),
        "is|are <colors>": lambda colors: (SetColors(colors),),
        "is <form>": lambda changes: changes,
        "is the chosen type in addition to its other types": (AddChosenType(),),
        "is|are [a|an] <added_types> in addition to its|their other [land|creature] types": lambda words: (
            _adding(words),
        ),
        "is|are every basic land type in addition to its|their other types": (AddTypes((), tuple(BASIC_LAND_MANA)),),
        "block|blocks each combat if able": (Must(Deed.BLOCK),),
        "attack|attacks each combat if able": (Must(Deed.ATTACK),),
        "can block an additional creature each combat": (Can(Deed.BLOCK_ANOTHER),),
        "doesn't untap during its controller 's untap step": (Cannot(Deed.UNTAP),),
        "don't untap during their controllers ' untap steps": (Cannot(Deed.UNTAP),),
    },
)
rules("change", {"<growth>": _joined, "<standing_rule>": _joined})
rules(
    "changes",
    {"<change>": _joined, "<change> [,] and <change>": _in_layers, "<change> , <change> , and <change>": _in_layers},
)
rules("growths", {"<growth>": _joined, "<growth> and <growth>": _in_layers})
rules(
    "duration",
    {
        "until end of turn": Until.END_OF_TURN,
        "until your next turn": Until.YOUR_NEXT_TURN,
        "until end of combat": Until.END_OF_COMBAT,
    },
)
