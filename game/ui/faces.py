"""What is printed on a card, from its definition, in the player's language."""

from dataclasses import replace
from functools import cache, lru_cache

from msgspec import structs

from game.abilities.definitions import Card
from game.abilities.terms import COLOR_NAMES, Keyword
from game.abilities.wording import card_text
from game.i18n import ENGLISH, _, language
from game.ui import card_words
from game.ui.art.face import CardFace, Kind, Section
from game.ui.card_words import FACE_DOWN_PREFIX, TOKEN_SUFFIX, card_name, translation_of
from game.ui.quoting import quoted


def face_of(card: Card, printed: Card | None = None) -> CardFace:
    """If effects have changed the card, `printed` is what it was before, which is all that a translation knows."""
    if language() == ENGLISH:
        return english_face_of(card)
    return _translated(card, printed if printed and printed.name == card.name else card, card_words.edition())


@lru_cache(maxsize=1024)
def _translated(card: Card, printed: Card, _edition: object) -> CardFace:
    face = english_face_of(card)
    translation = translation_of(card.name) if face.may_have_scan else None
    text = text_of(card, printed) if face.may_have_scan else _keywords_translated(face.text)
    printed_type = translation.type_line if translation and card.type_line == printed.type_line else ""
    return replace(
        face,
        name=card_words.token_name(card.name) if face.kind == "token" else card_name(card.name),
        type_line=printed_type or card_words.type_line(card),
        text=f"{text}\n{_pointer_to_back(card)}".strip(),
        halves=tuple(
            section._replace(heading=card_name(half.name), text=text_of(half))
            for section, half in zip(face.halves, card.halves, strict=True)
        ),
        sections=_translated_sections(card),
        original=face.english,
        printed_in=language() if translation and translation.is_official else "",
        is_unofficial=bool(translation and not translation.is_official),
    )


def text_of(card: Card, printed: Card | None = None) -> str:
    """Abilities that it has gained follow its translation. If it has lost any, the translation would mislead."""
    if card.halves and language() != ENGLISH:
        return "\n".join(f"{card_name(half.name)}: {text_of(half)}" for half in card.halves)
    english, translation = card_text(structs.replace(card, back=None)), translation_of(card.name)
    if language() != ENGLISH and not card_words.without_reminders(english):
        return ""  # a basic land, which is drawn with its symbol
    own = (printed or card).abilities
    keeps_its_own = all(ability in card.abilities for ability in own)
    if not (keeps_its_own and translation and translation.text):
        return _keywords_translated(english)
    gained = tuple(ability for ability in card.abilities if ability not in own)
    more = card_text(structs.replace(card, abilities=gained, adventure=None, back=None)) if gained else ""
    adventure = f"{card_name(card.adventure.name)}: {text_of(card.adventure)}" if card.adventure else ""
    return "\n".join(filter(None, (translation.text, _keywords_translated(more), adventure)))


def _pointer_to_back(card: Card) -> str:
    if card.back is None:
        return ""
    words = _("Or play its back: {card}.") if card.is_modal else _("Its back: {card}.")
    return words.format(card=card_name(card.back.name))


def _keywords_translated(text: str) -> str:
    """Only the paragraphs that are nothing but keywords."""
    known = {keyword.value for keyword in Keyword}
    return "\n".join(
        ", ".join(map(card_words.keyword_name, words)) if known.issuperset(map(str.lower, words)) else ", ".join(words)
        for words in (paragraph.split(", ") for paragraph in text.split("\n"))
    )


def _translated_sections(card: Card) -> tuple[Section, ...]:
    if adventure := card.adventure:
        words = f"({card_words.type_line(adventure)}) {text_of(adventure)}"
        own = Section("", text_of(structs.replace(card, adventure=None)))
        return own, Section(card_name(adventure.name), words, adventure.cost)
    sections = _sections(card)
    return tuple(each._replace(text=quoted(each.text, card).split(" — ", 1)[-1]) for each in sections)


@cache
def english_face_of(card: Card) -> CardFace:
    return CardFace(
        name=card.name.removesuffix(TOKEN_SUFFIX),
        kind=_kind(card),
        mana_cost=card.printed_cost,
        type_line=" // ".join(dict.fromkeys(card.type_line.split(" // "))),
        text=_own_text(card),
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


def _own_text(card: Card) -> str:
    """The other face is only named, since the table shows it whole beside this one."""
    if card.back is None:
        return card_text(card)
    other = f"Or play its back: {card.back.name}." if card.is_modal else f"Its back: {card.back.name}."
    return f"{card_text(structs.replace(card, back=None))}\n{other}".lstrip()


def at_chapter(face: CardFace, chapter: int) -> CardFace:
    """A Saga with so many lore counters."""
    chapters = (
        each._replace(standing="present" if number == chapter else "idle" if number < chapter else "")
        for number, each in enumerate(face.sections, 1)
    )
    return replace(face, sections=tuple(chapters))


def cast_as(face: CardFace, name: str) -> CardFace:
    """A card of two halves, on the stack as one of them."""
    name = card_name(name)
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
