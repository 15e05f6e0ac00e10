"""A face's text, line by line. A line that is refused becomes something for its player to do by hand."""

import re
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.definitions import Ability, Activated, Card, Spell, Static, Triggered, Unread
from game.abilities.effects import ByHand, Effect, Sequence
from game.abilities.vocabulary import do
from game.abilities.wording import WordingError, card_text
from game.abilities.wording.abilities import is_heading
from game.oracle import openings  # noqa: F401  (it registers)
from game.oracle.binding import UnboundError
from game.oracle.grammar import Parser
from game.oracle.levels import Part, gated, part_opened_by, size_box
from game.oracle.lines import Line, read_line
from game.oracle.links import AMENDMENTS, completed, is_unlinked
from game.oracle.makers import Frame, each_of
from game.oracle.nouns import OTHER_SUBTYPES
from game.oracle.words import lines_of, without_heading, words_of

Words = tuple[str, ...]


class Refusal(NamedTuple):
    """A line, or a fact such as the cost, that the engine would not play. `phrase` is where the reading broke off."""

    text: str
    phrase: str


def read_text(text: str, bare: Card) -> tuple[list[Ability], list[Refusal]]:
    frame = Frame(bare.is_permanent, bare.mana_cost.x_count > 0)
    abilities: list[Ability] = []
    refusals: list[Refusal] = []
    instructions: dict[str, Words] = {}
    lines, part = lines_of(text), None
    for place, line in enumerate(lines):
        heading, rest = without_heading(line)
        words = words_of(rest, _names(bare))
        opened = part_opened_by(line, lines[place + 1 :], bare)
        part = opened or part
        found, unread = read_line(words, frame) if part is None else _in_part(line, words, part, opened is not None)
        if found is not None:
            found = tuple(_headed(completed(ability, bare), heading) for ability in found)
        if found is not None and any(is_unlinked(ability, (*abilities, *found)) for ability in found):
            found, unread = None, (_LINKED,)
        if found is not None and any(isinstance(ability, Spell) for ability in found):
            instructions[line] = words
        elif found is not None and _has_words(bare, *abilities, *found):
            abilities += found
        else:
            refusals.append(Refusal(line, _NO_WORDS if found else " ".join(unread[:3]) or "(unclear reference)"))
            assisted = (Unread(line),) if part else _assisted(line, words, frame, bare)
            if bare.is_permanent or not line.endswith((".", '"')) or assisted != (Unread(line),):
                abilities += assisted
            else:
                instructions[line] = words
    if instructions:
        spell, refusals = _spell(instructions, frame, replace(bare, abilities=tuple(abilities)), refusals)
        abilities.append(spell)
    for place in range(len(abilities)):
        keyword = getattr(abilities[place], "label", "").partition(" ")[0]
        if keyword not in AMENDMENTS:
            continue
        amended = AMENDMENTS[keyword](abilities, place)
        if amended is not None and _has_words(bare, *amended):
            abilities = amended
        else:
            line = next(line for line in lines if keyword.lower() in line.lower())
            abilities[place] = Unread(line)
            refusals.append(Refusal(line, _LINKED))
    return abilities, refusals


def _in_part(line: str, words: Words, part: Part, is_its_heading: bool) -> Line:
    if part.gate is None:
        return Line(None, ("(level)",))
    if is_its_heading:
        return Line(part.abilities)
    found, unread = Line(size) if (size := size_box(line)) else read_line(words, Frame())
    return Line(found and tuple(gated(ability, part.gate) for ability in found), unread)


_LINKED = "(linked to another line)"
_NO_WORDS = "(cannot be put into words)"


def _has_words(bare: Card, *abilities: Ability) -> bool:
    """Players are told what a card does in the engine's own words, so it must have some."""
    try:
        card_text(replace(bare, abilities=abilities))
    except WordingError:
        return False
    return True


def _spell(lines: dict[str, Words], frame: Frame, card: Card, refusals: list[Refusal]) -> tuple[Spell, list[Refusal]]:
    """A spell's lines are read as one, since their targets are counted together and a later one may amend another."""
    refused = {each.text for each in refusals}
    if whole := _as_one(list(lines.values()), frame, card):
        return whole, [each for each in refusals if each.text not in lines]
    order = [line in refused for line in lines]
    start = order.index(False) if False in order else 0
    end = start + order.count(False)
    is_amended = any(re.search(r"\binstead\b", line) for line in refused & lines.keys())
    read = None if is_amended or any(order[start:end]) else _as_one(list(lines.values())[start:end], frame, card)
    steps: list[Effect] = [ByHand(line) for line in lines]
    if read is None:
        return Spell(do(*steps)), refusals + [
            Refusal(line, "(lines of a spell)") for line in lines if line not in refused
        ]
    steps[start:end] = read.effect.effects if isinstance(read.effect, Sequence) else [read.effect]
    return Spell(do(*steps)), refusals


def _as_one(lines: list[Words], frame: Frame, card: Card) -> Spell | None:
    # What follows would join the last mode, or the reflexive ability.
    if not lines or any("•" in words or "When" in words for words in lines[:-1]):
        return None
    match read_line(sum(lines, ()), frame).abilities:
        case (Spell() as spell,) if _has_words(card, *card.abilities, spell):
            return spell
    return None


def _assisted(line: str, words: Words, frame: Frame, bare: Card) -> tuple[Ability, ...]:
    """With its trigger or its cost, where that much can be read."""
    with suppress(UnboundError):
        for make in Parser(words).beginning("opening"):
            with suppress(UnboundError):
                return tuple(completed(ability, bare) for ability in each_of(make(ByHand(line), words)(frame)))
    return (Unread(line),)


def _headed(ability: Ability, heading: str) -> Ability:
    is_kept = is_heading(heading) and isinstance(ability, Static | Triggered | Activated) and not ability.label
    return replace(ability, label=heading) if is_kept else ability  # type: ignore[type-var]


def _names(card: Card) -> tuple[str, ...]:
    """A legend's text may call it by the first part of its name."""
    short = re.split(", | the | of ", card.name)[0]
    is_nickname = "Legendary" in card.supertypes and short not in (card.name, *CREATURE_TYPES, *OTHER_SUBTYPES)
    return (card.name, short) if is_nickname else (card.name,)
