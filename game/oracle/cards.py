"""A whole card, from what Scryfall says of it."""

import re
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.definitions import Ability, Card, CastOnlyIf, Spell
from game.abilities.mana import parse_cost
from game.abilities.terms import COLOR_NAMES
from game.abilities.vocabulary import CREATURE, LEGENDARY, PLANESWALKER, frames, you_control
from game.abilities.wording import WordingError, card_text
from game.oracle.lines import Frame, read_line
from game.oracle.nouns import OTHER_SUBTYPES
from game.oracle.words import lines_of, words_of

KNOWN_TYPES = frozenset(
    {"Artifact", "Creature", "Enchantment", "Instant", "Kindred", "Land", "Planeswalker", "Sorcery"}
)


class Printed(Struct, frozen=True):
    """A card or one of its faces, under Scryfall's names."""

    name: str
    layout: str = "normal"
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    colors: tuple[str, ...] | None = None
    card_faces: tuple["Printed", ...] = ()
    edhrec_rank: int | None = None


class Refusal(NamedTuple):
    """A line, or a fact such as the cost, that the engine would not play. `phrase` is where the reading broke off."""

    text: str
    phrase: str


class Reading(NamedTuple):
    """`card` has all that could be read."""

    card: Card
    refusals: tuple[Refusal, ...]

    @property
    def is_automated(self) -> bool:
        return not self.refusals


def read_card(printed: Printed) -> Reading:
    faces = [_read_face(face) for face in printed.card_faces or (printed,)]
    card, refusals = faces[0].card, tuple(refusal for face in faces for refusal in face.refusals)
    if printed.layout == "adventure" and not _is_adventurer(card, faces[1].card):
        refusals += (Refusal(printed.type_line, "(layout)"),)
    elif printed.layout == "adventure":
        card = frames.adventurer(card, faces[1].card)
    elif printed.layout == "split" and len(faces) == 2:
        card = frames.split(card, faces[1].card)
    elif printed.layout not in ("normal", "saga"):
        refusals += (Refusal(printed.layout, f"(layout: {printed.layout})"),)
    if not refusals:
        try:
            card_text(card)
        except WordingError:  # Players are told what a card does in the engine's own words, so it must have some.
            refusals = (Refusal(printed.oracle_text, "(cannot be put into words)"),)
    return Reading(card, refusals)


def _is_adventurer(card: Card, inset: Card) -> bool:
    """Omens have the same layout. The engine never casts a land's Adventure."""
    return card.is_permanent and "Land" not in card.types and "Adventure" in inset.subtypes


def _read_face(face: Printed) -> Reading:
    refusals = []
    try:
        cost = parse_cost(face.mana_cost)
        card = frames.card(face.name, face.mana_cost, face.type_line)
    except ValueError:
        cost, card = parse_cost(""), frames.card(face.name, "", face.type_line)
        refusals.append(Refusal(face.mana_cost, "(mana cost)"))
    frame = Frame(card.is_permanent, cost.x_count > 0)
    abilities: list[Ability] = []
    if "Legendary" in card.supertypes and not card.is_permanent:  # 205.4e
        abilities.append(CastOnlyIf(you_control(LEGENDARY & (CREATURE | PLANESWALKER))))
    spell_lines = []
    for line in lines_of(face.oracle_text):
        words = words_of(line, _names(card))
        read = read_line(words, frame)
        if read.abilities is None:
            refusals.append(Refusal(line, " ".join(read.unread[:3]) or "(unclear reference)"))
        elif any(isinstance(ability, Spell) for ability in read.abilities):
            spell_lines.append(words)
        else:
            abilities += read.abilities
    if spell_lines:
        # They are read again as one, since their targets are counted together.
        follows_modes = any("•" in words for words in spell_lines[:-1])  # it would join the last of them
        whole = None if follows_modes else read_line(sum(spell_lines, ()), frame).abilities
        abilities += whole or ()
        refusals += [] if whole else [Refusal(face.oracle_text, "(lines of a spell)")]
    card = replace(
        frames.card(card.name, card.cost, face.type_line, *abilities),
        colors=card.colors if face.colors is None else "".join(each for each in COLOR_NAMES if each in face.colors),
        power=_number(face.power),
        toughness=_number(face.toughness),
        loyalty=_number(face.loyalty),
    )
    return Reading(card, (*refusals, *_unplayable_facts(face, card)))


def _unplayable_facts(face: Printed, card: Card) -> list[Refusal]:
    refusals = []
    if not KNOWN_TYPES.issuperset(card.types):
        refusals.append(Refusal(face.type_line, "(card type)"))
    is_defined = card.defined_size is not None and face.power == face.toughness == "*"
    numbers = (face.loyalty,) if is_defined else (face.power, face.toughness, face.loyalty)
    if unknown := [text for text in numbers if text is not None and _number(text) is None]:
        refusals.append(Refusal(unknown[0], "(size)"))
    if face.colors is None and "Devoid" in face.oracle_text:
        refusals.append(Refusal("Devoid", "Devoid"))
    return refusals


def _number(text: str | None) -> int | None:
    return int(text) if text is not None and text.lstrip("-").isdecimal() else None


def _names(card: Card) -> tuple[str, ...]:
    """A legend's text may call it by the first part of its name."""
    short = re.split(", | the | of ", card.name)[0]
    is_nickname = "Legendary" in card.supertypes and short not in (card.name, *CREATURE_TYPES, *OTHER_SUBTYPES)
    return (card.name, short) if is_nickname else (card.name,)
