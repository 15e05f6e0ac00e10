"""Cards' names, types and text in the player's language. The engine knows them in English only."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardcache import CardCache, CardKey
from game.abilities.definitions import Card
from game.abilities.terms import Keyword
from game.engine.game import Game
from game.engine.state import Id, is_player
from game.i18n import ENGLISH, _, language, listed, player_name, table, term

TOKEN_SUFFIX = " Token"
FACE_DOWN_PREFIX = "Face-down "
_REMINDER = re.compile(r" ?\([^()]*\)")
# Some printings run two paragraphs together: a small Cyrillic letter or a full stop, then a capital.
_LOST_BREAK = re.compile("(?<=[\u0430-\u044f.])(?=[\u0410-\u042f])")

_cache: CardCache | None = None


class Translation(NamedTuple):
    """Scryfall's printing, or if not `is_official`, the project's own words."""

    name: str
    type_line: str
    text: str
    is_official: bool


def take_printings_from(cache: CardCache | None) -> None:
    global _cache
    _cache = cache


def edition() -> object:
    """Changes whenever any words may have: with the language, and as printings arrive."""
    return language(), _cache, _cache and _cache.printings_revision


def translation_of(name: str) -> Translation | None:
    """A printing that has not come yet is sent for."""
    code = language()
    if own := table("oversized", code).get(name):
        return Translation(own["name"], "", own["text"], is_official=False)
    if code == ENGLISH or not (_cache and name) or name.endswith(TOKEN_SUFFIX) or name.startswith(FACE_DOWN_PREFIX):
        return None
    if printing := _cache.printing(CardKey(name, language=code)):
        return Translation(printing.name, printing.type_line, _tidied(printing.text), is_official=True)
    return None


@lru_cache(maxsize=1024)
def _tidied(text: str) -> str:
    return without_reminders(_LOST_BREAK.sub("\n", text))


def without_reminders(text: str) -> str:
    """Drawn cards have none: the glossary explains their keywords."""
    return "\n".join(filter(None, map(str.strip, _REMINDER.sub("", text).splitlines())))


def card_name(name: str) -> str:
    if language() == ENGLISH:
        return name
    if name.endswith(TOKEN_SUFFIX):
        return _("{name} Token").format(name=token_name(name))
    if " // " in name:
        return " // ".join(map(card_name, name.split(" // ")))
    translation = translation_of(name)
    return (translation and translation.name) or term("cards", name)


def own_name(name: str) -> str:
    """Without sending for a printing, so that it may be asked of every card there is."""
    is_ours = name.endswith(TOKEN_SUFFIX) or name in table("oversized", language())
    return card_name(name) if is_ours else term("cards", name)


def token_name(name: str) -> str:
    """Without the word "Token". Most are named after their types."""
    name = name.removesuffix(TOKEN_SUFFIX)
    return term("cards", name) if term("cards", name) != name else " ".join(map(type_name, name.split()))


def name_of(view: Game, thing: Id) -> str:
    return (player_name if is_player(thing) else card_name)(view.name(thing))


def names_of(view: Game, things: Iterable[Id]) -> list[str]:
    return [name_of(view, thing) for thing in things]


def type_name(word: str) -> str:
    return term("types", word)


def type_line(card: Card) -> str:
    """Put together from its words, since effects change types and tokens have no printing."""
    if card.halves:
        return " // ".join(dict.fromkeys(map(type_line, card.halves)))
    left = term("type_lines", " ".join((*card.supertypes, *card.types)))
    left = " ".join(map(type_name, left.split()))
    return f"{left} — {' '.join(map(type_name, card.subtypes))}" if card.subtypes else left


def keyword_name(keyword: str) -> str:
    """In lower case, unless `keyword` is not."""
    name = term("keywords", keyword.lower())
    return keyword if name == keyword.lower() else name if keyword.islower() else name.capitalize()


def keyword_list(keywords: Iterable[Keyword]) -> str:
    return listed(sorted(map(keyword_name, keywords)))


def counter_name(kind: str) -> str:
    """As it stands after the word "counter"."""
    return term("counters", kind) if term("counters", kind) != kind else keyword_name(kind)
