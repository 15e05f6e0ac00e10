"""The decks that ship with the program, in assets/decks."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec
from rapidfuzz import process, utils

from game.decks.deck import Deck
from game.errors import InputError
from game.i18n import _

KEYS = (
    "bolas",
    "gideon",
    "chandra",
    "nissa",
    "doomsday-machine",
    "undead-apocalypse",
    "dragonfire",
    "trample-civilization",
    "death-toll",
    "endless-punishment",
    "jump-scare",
    "miracle-worker",
)
SUGGESTION_SCORE = 65  # out of 100; a worse match is no likely typing slip


@cache
def built_in_decks() -> tuple[Deck, ...]:
    return tuple(_read(key) for key in KEYS)


def load_deck(name: str) -> Deck:
    for deck in built_in_decks():
        if deck.key == name.lower():
            return deck
    sentences = [_("There is no deck called {name!r}.").format(name=name)]
    if match := process.extractOne(name, KEYS, processor=utils.default_process, score_cutoff=SUGGESTION_SCORE):
        sentences.append(_("Did you mean {name!r}?").format(name=match[0]))
    sentences.append(_("The decks are: {names}.").format(names=", ".join(KEYS)))
    raise InputError(" ".join(sentences))


def _read(key: str) -> Deck:
    text = (files("assets") / "decks" / f"{key}.toml").read_text(encoding="utf-8")
    return msgspec.convert({"key": key, **tomllib.loads(text)}, Deck)
