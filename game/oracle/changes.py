"""What a continuous effect does: <changes> follow their subject, as in "gets +2/+2 and has flying"."""

from typing import Any

from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.grammar import rules

# The engine looks for these on the printed card.
_NOT_GIVEN = (CHANGELING, DELVE, FLASH, PARTNER, Keyword.CONVOKE, Keyword.IMPROVISE, Keyword.SPLIT_SECOND)


def bonus_for_each(bonus: tuple[Amount, Amount], each: Amount) -> tuple[Change] | None:
    power, toughness = (times(part, each) for part in bonus)
    return None if power is None or toughness is None else (gets(power, toughness),)


def _joined(*parts: tuple[Any, ...]) -> tuple[Any, ...]:
    return sum(parts, ())


rules(
    "gift",
    {
        "<grantable>": lambda ability: None if ability in _NOT_GIVEN else (ability,),
        "<quoted>": lambda ability: (ability,),
    },
)
rules(
    "gifts",
    {
        "<gift>": _joined,
        "<gift> and <gift>": _joined,
        "<gift> , <gift> , and <gift>": _joined,
        "<gift> , <gift> , <gift> , and <gift>": _joined,
    },
)
rules(
    "growth",
    {
        "get|gets [an additional] <bonus>": lambda bonus: (gets(*bonus),),
        "get|gets <bonus> <for_each>": bonus_for_each,
        "has|have|gain|gains <gifts>": lambda abilities: tuple(map(has, abilities)),
        "has|have base power and toughness <size>": lambda size: (SetSize(*size),),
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
        "can't block <permanents>": lambda fits: (Cannot(Deed.BLOCK, fits),),
        "can block only <permanents>": lambda fits: (Cannot(Deed.BLOCK, ~fits),),
        "can't be blocked by <permanents>": lambda fits: (Cannot(Deed.BE_BLOCKED, fits),),
        "can't be blocked except by <permanents>": lambda fits: (Cannot(Deed.BE_BLOCKED, ~fits),),
    },
)
rules(
    "standing_rule",
    {
        "<rule>": _joined,
        "attack|attacks each combat if able": (Must(Deed.ATTACK),),
        "can block an additional creature each combat": (Can(Deed.BLOCK_ANOTHER),),
        "doesn't untap during its controller 's untap step": (Cannot(Deed.UNTAP),),
        "don't untap during their controllers ' untap steps": (Cannot(Deed.UNTAP),),
    },
)
rules("change", {"<growth>": _joined, "<standing_rule>": _joined})
rules("changes", {"<change>": _joined, "<change> and <change>": _joined, "<change> , <change> , and <change>": _joined})
rules("growths", {"<growth>": _joined, "<growth> and <growth>": _joined})
rules(
    "duration",
    {
        "until end of turn": Until.END_OF_TURN,
        "until your next turn": Until.YOUR_NEXT_TURN,
        "until end of combat": Until.END_OF_COMBAT,
    },
)
