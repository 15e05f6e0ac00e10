import msgspec
import pytest

from game.abilities.definitions import Card, Morph, Protection
from game.abilities.node import Node
from game.abilities.terms import Keyword
from game.cards import CARDS, find_card
from game.ui.glossary import entries_for

NO_KEYWORDS = {"I", "II", "III", "Believe", "Doubt", "Divine Intervention"}  # chapters, anchor words and flavour


def terms(card):
    return [entry.term.lower() for entry in entries_for(card)]


def keywords_in(value):
    """Every keyword in a definition, those of its tokens and of the abilities that it grants included."""
    if isinstance(value, Keyword):
        yield value.value
    elif isinstance(value, Morph | Protection):
        yield type(value).__name__.lower()
    elif isinstance(value, tuple):
        for part in value:
            yield from keywords_in(part)
    elif isinstance(value, Node):
        if (label := getattr(value, "label", "")) and label not in NO_KEYWORDS:
            word = label.partition("{")[0].partition("—")[0].rstrip(" 0123456789").lower()
            yield next((f"land{end}" for end in ("cycling", "walk") if word.endswith(end) and word != end), word)
        yield from keywords_in(msgspec.structs.astuple(value))


@pytest.mark.parametrize("keyword", Keyword)
def test_every_keyword_is_explained(keyword):
    assert terms(Card("Sample", types=("Creature",), abilities=(keyword,))) == [keyword.value]


def test_every_keyword_of_every_built_in_card_is_explained():
    missing = {name: set(keywords_in(card)) - set(terms(card)) for name, card in CARDS.items()}
    assert {name: words for name, words in missing.items() if words} == {}


def test_entries_follow_the_text_and_a_card_without_keywords_has_none():
    assert terms(find_card("Aerial Responder")) == ["flying", "vigilance", "lifelink"]
    assert terms(find_card("Lightning Bolt")) == []
