"""A whole card, from what Scryfall says of it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.changes import SetSize
from game.abilities.definitions import Card, CastOnlyIf, Unread
from game.abilities.mana import parse_cost
from game.abilities.printed import Printed
from game.abilities.terms import COLOR_NAMES, Keyword
from game.abilities.vocabulary import CREATURE, LEGENDARY, PLANESWALKER, frames, you_control
from game.oracle.text import Refusal, read_text
from game.oracle.words import lines_of

KNOWN_TYPES = frozenset(
    {"Artifact", "Creature", "Enchantment", "Instant", "Kindred", "Land", "Planeswalker", "Sorcery"}
)
FAULT = "(fault in the compiler)"


class Reading(NamedTuple):
    """`card` has all that could be read."""

    card: Card
    refusals: tuple[Refusal, ...]

    @property
    def is_automated(self) -> bool:
        return not self.refusals


def read_card(printed: Printed) -> Reading:
    """Whatever is refused is on the card all the same, to be carried out by hand."""
    faces = [_read_face(face) for face in printed.card_faces or (printed,)]
    card, refusals = faces[0].card, tuple(refusal for face in faces for refusal in face.refusals)
    if printed.layout == "adventure" and _is_adventurer(card, faces[1].card):
        card = frames.adventurer(card, faces[1].card)
    elif printed.layout == "split" and len(faces) == 2:
        card = frames.split(card, faces[1].card)
    elif printed.layout in ("transform", "modal_dfc", "flip") and len(faces) == 2:
        card = replace(card, back=faces[1].card, is_modal=printed.layout == "modal_dfc")
    elif len(faces) > 1:
        others = [_whole_text(face) for face in printed.card_faces[1:]]
        card = replace(card, abilities=(*card.abilities, *map(Unread, others)))
        refusals += tuple(Refusal(text, f"(layout: {printed.layout})") for text in others)
    return Reading(card, refusals)


def _whole_text(face: Printed) -> str:
    return " ".join(filter(None, (face.name, face.mana_cost, f"({face.type_line})", *lines_of(face.oracle_text))))


def _is_adventurer(card: Card, inset: Card) -> bool:
    """Omens have the same layout. The engine never casts a land's Adventure."""
    return card.is_permanent and "Land" not in card.types and "Adventure" in inset.subtypes


def _read_face(face: Printed) -> Reading:
    bare, refusals = _bare(face)
    try:
        abilities, unread = read_text(face.oracle_text, bare)
    except Exception:  # A new card may trip the compiler up, and must be playable all the same.
        unread = [Refusal(line, FAULT) for line in lines_of(face.oracle_text)]
        abilities = [Unread(each.text) for each in unread]
    card = replace(bare, abilities=(*bare.abilities, *abilities), every_creature_type=Keyword.CHANGELING in abilities)
    refusals += _unplayable_facts(face, card)
    card = replace(card, abilities=(*card.abilities, *(Unread(each.text) for each in refusals)))
    return Reading(card, (*unread, *refusals))


def _bare(face: Printed) -> tuple[Card, list[Refusal]]:
    """All but the text."""
    refusals, cost = [], face.mana_cost
    try:
        parse_cost(cost)
    except ValueError:
        cost, refusals = "{0}", [Refusal(f"Mana cost: {cost}", "(mana cost)")]
    card = frames.card(face.name, cost, face.type_line)
    is_legendary_spell = "Legendary" in card.supertypes and not card.is_permanent  # 205.4e
    card = replace(
        card,
        colors=card.colors if face.colors is None else "".join(each for each in COLOR_NAMES if each in face.colors),
        power=_number(face.power),
        toughness=_number(face.toughness),
        loyalty=_number(face.loyalty),
        abilities=(CastOnlyIf(you_control(LEGENDARY & (CREATURE | PLANESWALKER))),) * is_legendary_spell,
    )
    return card, refusals


def _unplayable_facts(face: Printed, card: Card) -> list[Refusal]:
    refusals = []
    if not KNOWN_TYPES.issuperset(card.types):
        refusals.append(Refusal(face.type_line, "(card type)"))
    numbers = (face.loyalty,) if _is_defined(face, card.defined_size) else (face.power, face.toughness, face.loyalty)
    if any(text is not None and _number(text) is None for text in numbers):
        size = f"Loyalty: {face.loyalty}" if face.loyalty else f"Size: {face.power}/{face.toughness}"
        refusals.append(Refusal(size, "(size)"))
    if face.colors is None and "Devoid" in face.oracle_text:
        refusals.append(Refusal("Devoid", "Devoid"))
    return refusals


def _is_defined(face: Printed, size: SetSize | None) -> bool:
    """Whether an ability says what each printed * stands for."""
    if size is None:
        return False
    halves = ((face.power, size.power), (face.toughness, size.toughness))
    return all(isinstance(value, int) != ("*" in (printed or "")) for printed, value in halves)


def _number(text: str | None) -> int | None:
    return int(text) if text is not None and text.lstrip("-").isdecimal() else None
