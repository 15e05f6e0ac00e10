"""What is printed on a card, from its definition."""

from dataclasses import replace
from functools import cache

from msgspec import structs

from game.abilities.definitions import Card
from game.abilities.terms import COLOR_NAMES, Keyword
from game.abilities.wording import card_text
from game.ui.art.face import CardFace, Kind, Section

TOKEN_SUFFIX = " Token"
FACE_DOWN_PREFIX = "Face-down "


@cache
def face_of(card: Card) -> CardFace:
    return CardFace(
        name=card.name.removesuffix(TOKEN_SUFFIX),
        kind=_kind(card),
        mana_cost=card.printed_cost,
        type_line=" // ".join(dict.fromkeys(card.type_line.split(" // "))),
        text=card_text(card),
        colors=card.colors,
        power=_size(card.power, card),
        toughness=_size(card.toughness, card),
        loyalty=_printed(card.loyalty),
        keywords=tuple(dict.fromkeys(ability.value for ability in card.abilities if isinstance(ability, Keyword))),
        produces=_mana_made(card),
        hand_modifier=card.hand_modifier,
        life_modifier=card.life_modifier,
        halves=tuple(_half(card, place) for place in range(len(card.halves))),
        sections=_sections(card),
        face_down=card.name.startswith(FACE_DOWN_PREFIX),
    )


def at_chapter(face: CardFace, chapter: int) -> CardFace:
    """A Saga with so many lore counters."""
    chapters = (
        each._replace(standing="present" if number == chapter else "idle" if number < chapter else "")
        for number, each in enumerate(face.sections, 1)
    )
    return replace(face, sections=tuple(chapters))


def cast_as(face: CardFace, name: str) -> CardFace:
    """A card of two halves, on the stack as one of them."""
    return replace(
        face, halves=tuple(each._replace(standing="" if each.heading == name else "idle") for each in face.halves)
    )


def _half(card: Card, place: int) -> Section:
    half = card.halves[place]
    section = Section(half.name, card_text(half), half.cost)
    if card.unlocked is None:
        return section
    return section._replace(standing="unlocked" if place in card.unlocked else "locked")


def _sections(card: Card) -> tuple[Section, ...]:
    if adventure := card.adventure:
        own = Section("", card_text(structs.replace(card, adventure=None)))
        return own, Section(adventure.name, f"({adventure.type_line}) {card_text(adventure)}", adventure.cost)
    if not card.final_chapter:
        return ()
    paragraphs = [each.partition(" — ") for each in card_text(card).splitlines()]
    return tuple(Section(numeral, text) if text else Section("", numeral) for numeral, _dash, text in paragraphs)


def _kind(card: Card) -> Kind:
    if card.name.endswith(TOKEN_SUFFIX):
        return "token"
    if "Vanguard" in card.types:
        return "vanguard"
    return "scheme" if "Scheme" in card.types else "card"


def _size(number: int | None, card: Card) -> str | None:
    return "*" if number is None and card.defined_size else _printed(number)


def _printed(number: int | None) -> str | None:
    return None if number is None else str(number)


def _mana_made(card: Card) -> str:
    letters = "".join("".join(ability.mana_added.options) for ability in card.activated if ability.mana_added)
    return "".join(letter for letter in (*COLOR_NAMES, "C") if letter in letters)
