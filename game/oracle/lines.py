"""Whole lines. An <any_line> may be on any card, a <spells_line> or a <permanents_line> only on such a one."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from game.abilities.vocabulary import *
from game.oracle import (  # noqa: F401  (for their rules)
    activations,
    casting,
    changes,
    costs,
    entering,
    keywords,
    permissions,
    replacements,
    sentences,
    statics,
    triggers,
)
from game.oracle.binding import Referents, UnboundError, bound
from game.oracle.grammar import Parser, rules, single_word
from game.oracle.limits import is_playable
from game.oracle.makers import Frame, Maker, each_of
from game.oracle.words import words_of


class Line(NamedTuple):
    """`abilities` is None if it was refused, and `unread` is then the words from the first that made no sense."""

    abilities: tuple[Ability, ...] | None
    unread: tuple[str, ...] = ()


@cache
def read_line(words: tuple[str, ...], frame: Frame) -> Line:
    parser = Parser(words)
    with suppress(UnboundError):
        if keyworded := parser.whole("keywords"):
            return Line(keyworded[0])
        for make in parser.whole("permanents_line" if frame.is_permanent else "spells_line"):
            with suppress(UnboundError):
                abilities = each_of(make(frame))
                return Line(abilities) if all(map(is_playable, abilities)) else Line(None, ("(beyond the engine)",))
    return Line(None, words[parser.stuck_at :])


def _quoted(word: str) -> Ability | None:
    if not word.startswith("“"):
        return None
    abilities = read_line(words_of(word[1:-1].rstrip(".,") + "."), Frame()).abilities
    return abilities[0] if abilities and len(abilities) == 1 else None


def _spell(effect: Effect) -> Maker:
    return lambda frame: Spell(bound(effect, Referents(has_x=frame.has_x)))


single_word("quoted", _quoted)
rules("spells_line", {"<effect>": _spell, "<any_line>": lambda make: make})
rules("permanents_line", {"<any_line>": lambda make: make})
