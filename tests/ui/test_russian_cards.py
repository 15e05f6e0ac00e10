"""Cards' words in Russian. The printings here are invented."""

from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from cardcache import CardKey, Printing
from game.abilities.terms import Keyword
from game.abilities.wording import card_text, effect_text
from game.cards import CARDS, SCHEMES, VANGUARDS
from game.cards.tokens import HORROR
from game.i18n import english_term
from game.ui import card_words, glossary, scans
from game.ui.faces import face_of
from game.ui.quoting import counterpart, quoted

pytestmark = pytest.mark.usefixtures("russian")
TUSK = CARDS["Thragtusk"]


@pytest.fixture
def printed():
    known = {CardKey(TUSK.name, language="ru"): Printing("Клык", "Существо — Клык", "Раз. (Подсказка.)\nДва.")}
    card_words.take_printings_from(Mock(printing=known.get, printings_revision=0))
    yield
    card_words.take_printings_from(None)


def test_every_scheme_and_vanguard_has_a_marked_translation_and_its_english_scan():
    for card in (*SCHEMES, *VANGUARDS):
        face = face_of(card)
        assert face.is_unofficial and face.text != card_text(card) and face.type_line != card.type_line
        assert scans.key_of(face) == CardKey(card.name, face.kind)


def test_what_a_scheme_does_is_quoted_in_russian():
    for card in SCHEMES:
        for trigger in card.triggers:
            assert quoted(effect_text(trigger.effect, card), card) in face_of(card).text.replace("• ", ""), card.name


def test_a_back_is_named_and_not_quoted_as_the_front(printed):
    card = replace(TUSK, back=CARDS["Forest"])
    assert face_of(card).text == "Раз.\nДва.\nОборот: Лес."
    assert quoted("Its back: Forest.", card) == "Its back: Forest."


def test_a_type_that_is_typed_in_russian_is_known_to_the_engine():
    assert [english_term("types", word) for word in ("эльф", "Elf", "Кикимора")] == ["Elf", "Elf", "Кикимора"]


def test_a_printing_gives_the_words_and_the_scan(printed):
    face = face_of(TUSK)
    assert (face.name, face.type_line, face.text) == ("Клык", "Существо — Клык", "Раз.\nДва.")
    assert scans.key_of(face).language == "ru"


def test_a_changed_card_does_not_hide_behind_its_printing(printed):
    flying = replace(TUSK, abilities=(*TUSK.abilities, Keyword.FLYING), types=("Artifact", "Creature"))
    assert face_of(flying, TUSK).text == "Раз.\nДва.\nПолет"
    assert face_of(flying, TUSK).type_line == "Артефакт Существо — Зверь"
    assert face_of(replace(TUSK, abilities=(Keyword.FLYING,)), TUSK).text == "Полет"


def test_with_no_printing_the_text_is_english():
    face = face_of(TUSK)
    assert (face.name, face.type_line, face.text) == (TUSK.name, "Существо — Зверь", card_text(TUSK))


def test_tokens_lands_and_the_glossary_need_no_printing():
    assert (face_of(HORROR).name, scans.key_of(face_of(HORROR)).name) == ("Ужас", "Horror")
    assert face_of(CARDS["Forest"]).is_land and (face_of(CARDS["Forest"]).name, face_of(CARDS["Forest"]).text) == (
        "Лес",
        "",
    )
    assert glossary.entries_for(replace(TUSK, abilities=(Keyword.REACH,)))[0].term == "Захват"


def test_every_side_is_fetched_in_the_language():
    keys = list(scans.keys_to_fetch([replace(TUSK, back=CARDS["Forest"])]))
    assert keys == [CardKey(name, language="ru") for name in (TUSK.name, "Forest")]


@pytest.mark.parametrize(
    ("words", "translated", "expected"),
    [
        ("{T}: Wave a flag.", "{2}: Два.\nПолет\n{T}: Один.\nУтро. Вечер.", "{T}: Один."),
        ("sing a song", "Полет\n{T}: Один.\n{2}: Два.\nУтро. Вечер.", "Вечер."),
        ("sing a song", "Утро и вечер.", "Утро и вечер."),
        ("sing a song", "Утро.\nВечер.", None),
        ("juggle quickly", "Утро. Вечер.", None),
    ],
)
def test_a_quotation_is_translated_only_where_its_place_is_certain(words, translated, expected):
    english = "Flying\n{T}: Wave a flag.\n{2}: Ring a bell.\nAt dawn, get up. Then sing a song."
    assert counterpart(words, english, translated) == expected
