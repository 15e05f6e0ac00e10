"""Mana symbols, and the mana that an instruction adds."""

import re

from msgspec.structs import replace

from game.abilities.mana import parse_cost
from game.abilities.vocabulary import *
from game.oracle.amounts import scaled
from game.oracle.grammar import rules, single_word

ANY_COLOR = tuple("WUBRG")


def _mana(word: str) -> str | None:
    try:
        parse_cost(word)
    except ValueError:
        return None
    return word


def _mixed(count: Amount, *options: str) -> Effect:
    return AddMana(options or ANY_COLOR, count, mixed=True)


def _only_for(adding: AddMana, spells: Selector) -> Effect:
    return replace(adding, only_for=spells)


single_word("mana", _mana)
single_word("letters", lambda word: "".join(word[1::3]) if re.fullmatch(r"(\{[WUBRGC]\})+", word) else None)
rules(
    "mana_made",
    {
        "<letters>": add,
        "<letters> or <letters>": add,
        "<letters> , <letters> , or <letters>": add,
        "<letters> <for_each>": lambda letters, each: AddMana((letters,), each),
        "<count> <letters>": lambda count, letters: AddMana((letters,), count),
        "that much <letters>": lambda letters: AddMana((letters,), THAT_MUCH),
        "an amount of <letters> equal to <amount>": lambda letters, amount: AddMana((letters,), amount),
        "one mana of any color": AddMana(ANY_COLOR),
        "<number> mana of any one color": lambda count: AddMana(ANY_COLOR, count),
        "<number> mana of any one color <for_each>": lambda count, each: scaled(
            count, each, lambda total: AddMana(ANY_COLOR, total)
        ),
        "<number> mana in any combination of colors": _mixed,
        "<number> mana in any combination of <letters> and / or <letters>": _mixed,
        "<number> mana in any combination of <letters> , <letters> , and / or <letters>": _mixed,
        "one mana of any color in your commander 's color identity": AddMana((), colors="commander's identity"),
        "one mana of any color that a land an opponent controls could produce": AddMana((), colors="opponents' lands"),
    },
)
rules(
    "action",
    {
        "[you] add <mana_made>": lambda adding: adding,
        "add <mana_made> . spend this mana only to cast <spells>": _only_for,
        "add <mana_made> . spend this mana only to cast <a_spell>": _only_for,
        "choose a color . add one mana of that color <for_each>": lambda each: AddMana(ANY_COLOR, each),
    },
)
