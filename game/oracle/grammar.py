"""Rules that say what runs of words mean, and a parser that tries them all.

In a rule's pattern, `<symbol>` is whatever that symbol's rules read, `a|b` is either word, and `[...]` may be left
out. The rule's meaning is built from its symbols' meanings. A meaning of None rejects the reading.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any

Build = Callable[..., Any]
# A symbol's name, or the words that may stand there.
Part = str | frozenset[str]
# A meaning, and the place of the word after it.
Parse = tuple[Any, int]
Rule = tuple[tuple[Part, ...], Build]

# By symbol, then by first word. Those that begin with a symbol are under "".
_RULES: dict[str, dict[str, list[Rule]]] = defaultdict(lambda: defaultdict(list))
_SINGLE_WORDS: dict[str, Callable[[str], Any]] = {}


def rules(symbol: str, meanings: dict[str, Any]) -> None:
    """Each pattern has a function of its symbols' meanings, or one meaning. No pattern begins with its own symbol."""
    for pattern, meaning in meanings.items():
        build = meaning if callable(meaning) else lambda fixed=meaning: fixed
        pieces = re.findall(r"\[[^]]*]|[^[\]]+", pattern)
        for spelling in product(*((piece[1:-1], "") if piece[0] == "[" else (piece,) for piece in pieces)):
            words = " ".join(spelling).split()
            parts = tuple(word[1:-1] if word[0] == "<" else frozenset(word.lower().split("|")) for word in words)
            for first in ("",) if isinstance(parts[0], str) else parts[0]:
                _RULES[symbol][first].append((parts, build))


def single_word(symbol: str, read: Callable[[str], Any]) -> None:
    _SINGLE_WORDS[symbol] = read


@lru_cache(maxsize=100_000)
def _rules_from(symbol: str, word: str) -> tuple[Rule, ...]:
    """Those that could begin with the word."""
    assert symbol in _RULES, symbol
    by_symbol = (rule for rule in _RULES[symbol].get("", ()) if _can_begin(str(rule[0][0]), word))
    return (*_RULES[symbol].get(word.lower(), ()), *by_symbol)


@lru_cache(maxsize=100_000)
def _can_begin(symbol: str, word: str) -> bool:
    return _SINGLE_WORDS[symbol](word) is not None if symbol in _SINGLE_WORDS else bool(_rules_from(symbol, word))


class Parser:
    def __init__(self, words: tuple[str, ...]) -> None:
        self._words = words
        self._folded = (*map(str.lower, words), "\n")
        self._known: dict[tuple[str, int], list[Parse]] = {}
        # The first word that no rule got past.
        self.stuck_at = 0

    def whole(self, symbol: str) -> list[Any]:
        """The meanings of all the words together."""
        return [meaning for meaning, end in self._read(symbol, 0) if end == len(self._words)]

    def beginning(self, symbol: str) -> list[Any]:
        """The meanings of the first words, those that take the most words first."""
        return [meaning for meaning, _end in sorted(self._read(symbol, 0), key=lambda parse: -parse[1])]

    def _read(self, symbol: str, start: int) -> list[Parse]:
        if start == len(self._words) or not _can_begin(symbol, self._words[start]):
            return []
        if (symbol, start) not in self._known:
            found: list[Parse] = []
            for each in self._try(symbol, start):
                if each[0] is not None and each not in found:
                    found.append(each)
            self._known[symbol, start] = found
        return self._known[symbol, start]

    def _try(self, symbol: str, start: int) -> Iterator[Parse]:
        if symbol in _SINGLE_WORDS:
            yield _SINGLE_WORDS[symbol](self._words[start]), start + 1
            return
        for parts, build in _rules_from(symbol, self._words[start]):
            for meanings, end in self._follow(parts, start):
                yield build(*meanings), end

    def _follow(self, parts: tuple[Part, ...], start: int) -> list[tuple[tuple[Any, ...], int]]:
        paths: list[tuple[tuple[Any, ...], int]] = [((), start)]
        for part in parts:
            if isinstance(part, str):
                paths = [((*before, meaning), end) for before, at in paths for meaning, end in self._read(part, at)]
            else:
                paths = [(before, at + 1) for before, at in paths if self._folded[at] in part]
            if not paths:
                break
            for _meanings, at in paths:
                if at > self.stuck_at:
                    self.stuck_at = at
        return paths
