"""A deck list with its cards looked up."""

import re
from collections import Counter
from dataclasses import dataclass, field

from cardcache.keys import fold
from game.abilities.definitions import Card
from game.cards import CARDS
from game.decks import catalogue
from game.decks.reading import Entry, Listing, Problem, Section
from game.decks.reading.listing import not_understood
from game.i18n import _, ngettext

MOST_SUGGESTIONS = 100  # each takes a pass over every name

_BUILT_IN = {fold(name): card for card in CARDS.values() for name in card.names}
_SECTIONS_BY_TYPE = {"Scheme": Section.SCHEMES, "Vanguard": Section.VANGUARD}


@dataclass
class ImportedDeck:
    """Every name is spelt as its card is, or as it was written if it is `unknown`.

    A known card is in `built_in`, in `printed`, or in both.
    """

    title: str
    sections: dict[Section, Counter[str]] = field(default_factory=lambda: {part: Counter() for part in Section})
    built_in: dict[str, Card] = field(default_factory=dict)
    printed: dict[str, catalogue.Catalogued] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    suggestions: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    # The cards that stand where this list's format puts a commander that it cannot label.
    in_commanders_place: list[str] = field(default_factory=list)


def import_deck(listing: Listing) -> ImportedDeck:
    """What is neither built in nor in the card database is asked of Scryfall."""
    found = _look_up([entry for entry in listing.entries if entry.section is not Section.LEFT_OUT])
    deck = ImportedDeck(listing.title)
    strangers = []
    for entry in listing.entries:
        if entry.section is Section.LEFT_OUT:
            deck.sections[entry.section][entry.name] += entry.copies
        elif not _add_known(deck, entry, found.cards):
            strangers.append(entry)
            if not entry.is_bare:
                deck.sections[entry.section][entry.name] += entry.copies
    # A companion begins in the sideboard (702.139a), where Arena lists it a second time.
    deck.sections[Section.SIDEBOARD] |= deck.sections[Section.COMPANION]
    deck.unknown = list(dict.fromkeys(entry.name for entry in strangers if not entry.is_bare))
    names = list(dict.fromkeys(entry.name for entry in strangers))
    deck.suggestions = catalogue.suggestions(names[:MOST_SUGGESTIONS]) if names else {}
    problems = [_problem_with(entry, deck.suggestions.get(entry.name), found.trouble) for entry in strangers]
    deck.problems = [str(problem) for problem in sorted([*listing.problems, *filter(None, problems)])]
    if found.trouble and names:
        missing = ngettext(
            "The card database lacks {count} card: {names}.",
            "The card database lacks {count} cards: {names}.",
            len(names),
        ).format(count=len(names), names="; ".join(names))
        deck.problems.append(" ".join((missing, found.trouble, catalogue.how_to_get_cards())))
    place = list(deck.sections[listing.commander_hides_in])
    deck.in_commanders_place = place[:1] if listing.commander_hides_in is Section.MAIN else place
    return deck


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


def _add_known(deck: ImportedDeck, entry: Entry, found: dict[str, catalogue.Catalogued]) -> bool:
    for spelling, copies in _readings(entry):
        printed = found.get(spelling)
        card = _BUILT_IN.get(fold(printed.name if printed else spelling))
        if card is None and printed is None:
            continue
        if card:
            name, types = card.name, card.types
            deck.built_in[name] = card
        elif printed:
            name, types = printed.name, (printed.layout.title(),)
        if printed:
            deck.printed[name] = printed
        section = next((_SECTIONS_BY_TYPE[word] for word in types if word in _SECTIONS_BY_TYPE), entry.section)
        deck.sections[section][name] += copies
        return True
    return False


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
