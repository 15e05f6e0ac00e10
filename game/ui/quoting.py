"""Finds, for some words of a card's English text, the same place in its translation."""

import re
from collections.abc import Hashable
from functools import lru_cache

from msgspec.structs import replace
from rapidfuzz import fuzz

from game.abilities.definitions import Card
from game.abilities.wording import card_text
from game.i18n import ENGLISH, language
from game.ui.card_words import translation_of, without_reminders

LEAST_LIKENESS = 75  # of 100; an instruction that is said by itself names things that its ability calls "it"
LEAST_LIKENESS_ALONE = 55
_SENTENCE_END = re.compile(r"(?<=\.) ")
_QUOTATION = re.compile(r"[\"“«].*[\"”»]")
_COST = re.compile(r"^([^.]*?):")
_COST_MARKS = re.compile(r"\{[^}]+\}|^[+-]?[\dX]+$")


def quoted(words: str, card: Card) -> str:
    """The translated sentences that hold these words. They stay English unless the place is certain."""
    if language() == ENGLISH or not words:
        return words
    face, english = _face_that_says(words, card)
    translation = translation_of(face.name)
    return (translation and counterpart(words, english, translation.text)) or words


@lru_cache(maxsize=256)
def _face_that_says(words: str, card: Card) -> tuple[Card, str]:
    """With its text. Each half, and an Adventure, has a printing of its own."""
    faces = card.halves or filter(None, (replace(card, adventure=None, back=None), card.adventure))
    return max(((face, card_text(face)) for face in faces), key=lambda pair: fuzz.partial_ratio(words, pair[1]))


@lru_cache(maxsize=256)
def counterpart(words: str, english: str, translated: str) -> str | None:
    """Paragraphs of one shape are paired in order, and so are their sentences, if there are as many on both sides."""
    pieces = [piece for piece in words.splitlines() if piece]
    if len(pieces) > 1:
        found = [counterpart(piece, english, translated) for piece in pieces]
        return "\n".join(filter(None, found)) if all(found) else None
    paragraphs = english.splitlines()
    paragraph = _likeliest(words, paragraphs)
    if paragraph is None:
        return None
    ours, theirs = (
        [each for each in side if _shape(each) == _shape(paragraph)] for side in (paragraphs, translated.splitlines())
    )
    if "\n" not in english + translated:
        theirs = [translated]
    if len(ours) != len(theirs):
        return None
    return _narrowed(words, paragraph, theirs[ours.index(paragraph)]).removeprefix("• ")


def _likeliest(words: str, paragraphs: list[str]) -> str | None:
    def likeness(paragraph: str) -> tuple[float, float]:
        pair = words.lower(), paragraph.lower()
        is_fragment = len(paragraph) < len(words) / 2
        return 0 if is_fragment else fuzz.partial_ratio(*pair), fuzz.ratio(*pair)

    best = max(paragraphs, key=likeness, default="")
    return best if likeness(best)[0] >= (LEAST_LIKENESS if len(paragraphs) > 1 else LEAST_LIKENESS_ALONE) else None


def _shape(paragraph: str) -> Hashable:
    """What survives translation: a bullet, the symbols of a cost, and being a sentence and not a list of keywords."""
    plain = _QUOTATION.sub(".", without_reminders(paragraph)).replace("−", "-").replace("–", "-")
    cost = _COST.match(plain) if not plain.endswith(":") else None
    marks = cost and tuple(_COST_MARKS.findall(cost[1]))
    return plain.startswith("•"), marks, plain.endswith((".", "—", ":")) or (plain.count(" ") > 3 and "," not in plain)


def _narrowed(words: str, paragraph: str, translated: str) -> str:
    ours, theirs = _SENTENCE_END.split(paragraph), _SENTENCE_END.split(translated)
    holding = [place for place, sentence in enumerate(ours) if words.lower().rstrip(".") in sentence.lower()]
    return theirs[holding[0]] if len(holding) == 1 and len(ours) == len(theirs) else translated
