"""The decks that ship with the program, in assets/decks."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from game.decks.deck import Deck
from game.decks.titles import closest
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


@cache
def built_in_decks() -> tuple[Deck, ...]:
    return tuple(_read(key) for key in KEYS)


def load_deck(name: str) -> Deck:
    for deck in built_in_decks():
        if deck.key == name.lower():
            return deck
    sentences = [_("There is no deck called {name!r}.").format(name=name)]
    if near := closest(name, KEYS):
        sentences.append(_("Did you mean {name!r}?").format(name=near))
    sentences.append(_("The decks are: {names}.").format(names=", ".join(KEYS)))
    raise InputError(" ".join(sentences))


def _read(key: str) -> Deck:
    text = (files("assets") / "decks" / f"{key}.toml").read_text(encoding="utf-8")
    return msgspec.convert({"key": key, **tomllib.loads(text)}, Deck)
