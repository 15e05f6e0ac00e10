"""Text boxes in parts: a leveler's (711), a Class's (716) and a station's (721)."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.oracle.grammar import Parser
from game.oracle.words import words_of


class Part(NamedTuple):
    """The lines that follow its heading work only while `gate` holds. With None, that cannot be told."""

    gate: Condition | None
    # What the heading itself stands for.
    abilities: tuple[Ability, ...] = ()


def part_opened_by(line: str, later: list[str], bare: Card) -> Part | None:
    if found := re.fullmatch(r"LEVEL (\d+)(?:\+|-(\d+))", line):
        enough = Compare(CountersOn("level", THIS), ">=", int(found[1]))
        return Part(Both(enough, Compare(enough.left, "<=", int(found[2]))) if found[2] else enough)
    if found := re.fullmatch(r"STATION (\d+)\+", line):
        gate = Compare(CountersOn("charge", THIS), ">=", int(found[1]))
        is_last = not any(each.startswith("STATION ") for each in later)
        return Part(
            gate, (static(THIS, AddTypes(("Creature",)), condition=gate),) * (is_last and bare.power is not None)
        )
    if found := re.fullmatch(r"(.*): Level (\d)", line):
        return _class_level(found[1], int(found[2]))
    return Part(None) if re.match(r"LEVEL \d|STATION \d|\d+\+ \| |Solved — ", line) else None


def _class_level(cost: str, level: int) -> Part:
    if not Parser(words_of(cost)).whole("price"):
        return Part(None)
    mark = f"level {level}"
    is_next: Condition = Is(THIS, ~Marked(mark))
    if level > 2:
        is_next = Both(Is(THIS, Marked(f"level {level - 1}")), is_next)
    return Part(Is(THIS, Marked(mark)), (activated(cost, Mark(mark), only_if=is_next, as_sorcery=True),))


def size_box(line: str) -> tuple[Ability] | None:
    found = re.fullmatch(r"(\d+)/(\d+)", line)
    return (static(THIS, SetSize(int(found[1]), int(found[2]))),) if found else None


def gated(ability: Ability, gate: Condition) -> Ability:
    if isinstance(ability, Static) and not ability.label:
        return replace(ability, condition=gate if ability.condition is None else Both(gate, ability.condition))
    return static(THIS, has(ability), condition=gate)
