"""What a list says, before any card is looked up."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.decks.deck import Section
from game.decks.titles import printable
from game.errors import InputError
from game.i18n import _

MOST_CARDS = 10_000
MOST_PROBLEMS = 10_000
LONGEST_NAME = 200
LONGEST_QUOTE = 60


_TITLES = {
    Section.MAIN: "main, deck, maindeck, main deck, mainboard, main board",
    Section.SIDEBOARD: "sideboard, side, side board, sb",
    Section.COMMANDER: "commander, commanders, command zone, cmdr",
    Section.SCHEMES: "scheme, schemes, scheme deck",
    Section.VANGUARD: "vanguard, vanguards, avatar",
    Section.COMPANION: "companion",
    Section.LEFT_OUT: "maybeboard, maybe, considering, acquire, acquireboard, scratchpad, tokens, planes, planar deck, "
    "conspiracy, dungeon, attractions, contraptions, stickers",
}
SECTIONS_BY_TITLE = {title: section for section, titles in _TITLES.items() for title in titles.split(", ")}


class Entry(NamedTuple):
    """`uncounted` is the line read as a name alone, since a name may begin with a number."""

    line: int
    section: Section
    copies: int
    name: str
    uncounted: str = ""

    @property
    def is_bare(self) -> bool:
        """With no count before it, the name may be any stray words."""
        return self.name == self.uncounted


class Problem(NamedTuple):
    line: int
    message: str

    def __str__(self) -> str:
        return _("Line {number}: {problem}").format(number=self.line, problem=self.message)


@dataclass
class Listing:
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # Where a format that cannot label a commander puts it.
    commander_hides_in: Section = Section.MAIN
    _cards: int = 0

    def add(self, line: int, section: Section, count: str, name: str, uncounted: str = "") -> None:
        """`count` is as it was written."""
        name, digits = " ".join(name.split()), count.strip().lstrip("0")
        if not name:
            self.report(line, _("The card's name is missing."))
        elif not any(map(str.isalnum, name.replace("_", "x"))) or len(name) > LONGEST_NAME or not name.isprintable():
            self.report(line, _("“{text}” is not a card's name.").format(text=quoted(name)))
        elif not (digits.isascii() and digits.isdecimal()):
            message = _("“{count}” is not a number of copies, so “{name}” is left out.")
            self.report(line, message.format(count=quoted(count), name=name))
        elif len(digits) > len(str(MOST_CARDS)) or self._cards + int(digits) > MOST_CARDS:
            message = _("A deck list may hold {most:,} cards at most, and line {number} passes that.")
            raise InputError(message.format(most=MOST_CARDS, number=line))
        else:
            self._cards += int(digits)
            self.entries.append(Entry(line, section, int(digits), name, " ".join(uncounted.split())))

    def report(self, line: int, message: str) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            raise InputError(_("This is no deck list: over {most:,} lines make no sense.").format(most=MOST_PROBLEMS))
        self.problems.append(Problem(line, message))

    def section_titled(self, line: int, title: str) -> Section:
        """The cards of an unknown section are left out, and that is reported."""
        if section := SECTIONS_BY_TITLE.get(title.strip().lower()):
            return section
        self.report(line, _("“{text}” is no part of a deck, so its cards are left out.").format(text=quoted(title)))
        return Section.LEFT_OUT


def not_understood(text: str) -> str:
    return _("“{text}” was not understood.").format(text=quoted(text))


def quoted(text: str) -> str:
    """Short, and with nothing that a terminal would obey."""
    shown = printable(text[:LONGEST_QUOTE])
    return shown + "…" if len(text) > LONGEST_QUOTE else shown
