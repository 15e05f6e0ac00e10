"""A deck list with its cards looked up."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from cardcache.keys import fold
from game.abilities.definitions import Card
from game.cards import CARDS
from game.decks import catalogue
from game.decks.deck import Catalogued, Deck, Section, Sections, compiled
from game.decks.legality import are_likely_commanders
from game.decks.making import clean_title, make_deck
from game.decks.reading import Entry, Listing, Problem, read_list_file
from game.decks.reading.listing import not_understood
from game.errors import InputError
from game.i18n import _

MOST_SUGGESTIONS = 100  # each takes a pass over every name

_BUILT_IN = {fold(name): card for card in CARDS.values() for name in card.names}
_PLAYED = (Section.COMMANDER, Section.MAIN, Section.SCHEMES)
_SECTIONS_BY_TYPE = {"Scheme": Section.SCHEMES, "Vanguard": Section.VANGUARD}


@dataclass(frozen=True)
class Imported:
    deck: Deck
    # Sentences, most with the number of a line.
    problems: list[str] = field(default_factory=list)
    # For names that are not known: a near one that is, and the first line that has it.
    suggestions: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    # The lines that put nothing in the deck, which `problems` tells of too.
    lost_lines: list[Problem] = field(default_factory=list)
    # For a list that labels none. The player is to confirm them.
    likely_commanders: list[str] = field(default_factory=list)
    # Why Scryfall could not be asked.
    trouble: str = ""

    def or_refuse(self, sentence: str) -> Self:
        """Raises InputError if there are no cards. The last problem says what to do, if none could be looked up."""
        if self.deck.is_empty:
            raise InputError(" ".join((sentence, *dict.fromkeys((*self.problems[:1], *self.problems[-1:])))))
        return self


class Known(NamedTuple):
    name: str
    section: Section
    copies: int
    printed: Catalogued | None

    def card(self) -> Card:
        return compiled(self.printed) if self.printed and self.name not in CARDS else CARDS[self.name]


def import_file(path: Path) -> Imported:
    return import_deck(read_list_file(path), path.stem).or_refuse(_("{path} lists no cards.").format(path=path))


def import_deck(listing: Listing, usual_title: str = "") -> Imported:
    """What is neither built in nor in the card database is asked of Scryfall. An unknown name stays as written."""
    found = _look_up([entry for entry in listing.entries if entry.section is not Section.LEFT_OUT])
    sections: dict[Section, Counter[str]] = {section: Counter() for section in Section}
    printed, strangers = {}, []
    for entry in listing.entries:
        if entry.section is Section.LEFT_OUT:
            sections[entry.section][entry.name] += entry.copies
        elif known := _recognize(entry, found.cards):
            sections[known.section][known.name] += known.copies
            if known.printed:
                printed[known.name] = known.printed
        else:
            strangers.append(entry)
            if not entry.is_bare:
                sections[entry.section][entry.name] += entry.copies
    names = list(dict.fromkeys(entry.name for entry in strangers))
    suggestions = catalogue.suggestions(names[:MOST_SUGGESTIONS]) if names else {}
    faults = {entry: _problem_with(entry, suggestions.get(entry.name), found.trouble) for entry in strangers}
    problems = [str(problem) for problem in sorted([*listing.problems, *filter(None, faults.values())])]
    if found.trouble and names:
        problems.append(" ".join((catalogue.lacking_sentence(names), found.trouble, catalogue.how_to_get_cards())))
    lost_lines = sorted([*listing.problems, *(fault for entry, fault in faults.items() if fault and entry.is_bare)])
    deck = make_deck(_key_of(sections), "", sections, printed)
    place = list(deck.sections[listing.commander_hides_in])
    guesses = (place[:2], place[:1]) if listing.commander_hides_in is Section.MAIN else (place,)
    commanders = next((guess for guess in guesses if are_likely_commanders(deck, guess)), [])
    titles = (listing.title, usual_title, *deck.commanders, *commanders, _("My deck"))
    deck = make_deck(deck.key, next(filter(None, map(clean_title, titles))), sections, printed)
    lines = {entry.name: entry.line for entry in reversed(strangers)}
    return Imported(deck, problems, suggestions, lines, lost_lines, commanders, found.trouble)


def known_cards(names: Collection[str]) -> dict[str, Known]:
    """Those that are built in or in the card database, by the name that was asked for."""
    found = catalogue.find_all((), optional=names).cards
    return {name: known for name in names if (known := _recognize(Entry(0, Section.MAIN, 1, name), found))}


def look_up_again(deck: Deck, *, built_in_too: bool = False) -> Imported:
    """With the card database's latest word on each card, and another try at the unknown ones.

    `built_in_too` asks Scryfall about built-in cards as well, since only it knows where they are legal.
    """
    sections, unknown = deck.sections, set(deck.unknown)
    entries = [Entry(0, part, copies, name) for part, cards in sections.items() for name, copies in cards.items()]
    entries = [entry for entry in entries if entry.name in unknown and entry.section is not Section.LEFT_OUT]
    found = _look_up(entries)
    wanted = [name for name in deck.names if name in CARDS and name not in deck.printed] if built_in_too else []
    latest = catalogue.find_all(wanted, optional=deck.names)
    printed = deck.printed | {name: card for name, card in latest.cards.items() if name not in unknown}
    for entry in entries:
        if known := _recognize(entry, found.cards):
            del sections[entry.section][entry.name]
            sections[known.section][known.name] += known.copies
            if known.printed:
                printed[known.name] = known.printed
    again = make_deck(deck.key, deck.title, sections, printed)
    if not entries:
        again = replace(deck, printed=again.printed)  # a built-in deck has a player and colours of its own
    suggestions = catalogue.suggestions(again.unknown[:MOST_SUGGESTIONS]) if again.unknown else {}
    return Imported(again, suggestions=suggestions, trouble=found.trouble or latest.trouble)


def _key_of(sections: Sections) -> str:
    """Records go by it, so the same cards are the same deck wherever their file lies."""
    cards = sorted((section, *each) for section in _PLAYED for each in sections[section].items())
    return f"list-{hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:16]}"


def _look_up(entries: list[Entry]) -> catalogue.Found:
    names = dict.fromkeys(name for entry in entries for name, _copies in _readings(entry))
    built_in = [name for name in names if fold(name) in _BUILT_IN]
    at_hand = catalogue.find_all((), optional=names)
    known = {*built_in, *at_hand.cards}
    lacking = [entry for entry in entries if known.isdisjoint(name for name, _copies in _readings(entry))]
    if not lacking:
        return at_hand
    # Every line with a count can be read as a name too, but to ask for that would double the requests.
    wanted = [name for entry in lacking for name in _spellings(entry.name)]
    wanted += [name.partition("/")[0].strip() for name in wanted]  # Scryfall knows a card by its front face
    found = catalogue.find_all(list(dict.fromkeys(wanted)), optional=names)
    return found._replace(trouble=at_hand.trouble or found.trouble)


def _readings(entry: Entry) -> list[tuple[str, int]]:
    """The names that a line may mean, from the likeliest, each with its number of copies."""
    readings = [(name, entry.copies) for name in _spellings(entry.name)]
    return [*readings, (entry.uncounted, 1)] if entry.uncounted else readings


def _spellings(name: str) -> list[str]:
    """As written; without Arena's mark for a rebalanced card or a note in brackets; and once, if both sides say it."""
    plain = re.sub(r"^A-| \([^()]*\)(?: \S+)?$", "", name)
    sides = dict.fromkeys(side.strip() for side in plain.split("/") if side)
    return list(dict.fromkeys((name, plain, *(sides if len(sides) == 1 else ()))))


def _recognize(entry: Entry, found: dict[str, Catalogued]) -> Known | None:
    for spelling, copies in _readings(entry):
        printed = found.get(spelling)
        if card := _BUILT_IN.get(fold(printed.name if printed else spelling)):
            name, types = card.name, card.types
        elif printed:
            name, types = printed.name, (printed.layout.title(),)
        else:
            continue
        section = next((_SECTIONS_BY_TYPE[word] for word in types if word in _SECTIONS_BY_TYPE), entry.section)
        return Known(name, section, copies, printed)
    return None


def _problem_with(entry: Entry, suggestion: str | None, trouble: str) -> Problem | None:
    """None for what is probably a real card, which could not be asked for."""
    if entry.is_bare:
        sentences = [not_understood(entry.name)]
    elif trouble and not suggestion:
        return None
    else:
        sentences = [_("No card called “{name}” is known.").format(name=entry.name)]
    if suggestion:
        sentences.append(_("Did you mean “{name}”?").format(name=suggestion))
    return Problem(entry.line, " ".join(sentences))
