"""`deck`: read a deck list and check it."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any, NamedTuple

from game.cli.setup_options import add_format_argument, commander_hint
from game.cli.status import Status
from game.decks import Deck
from game.decks.catalogue import lacking_sentence
from game.decks.finding import find_deck
from game.decks.formats import FORMATS, format_problems, unchecked_sentence
from game.decks.imported import Imported, look_up_again
from game.decks.legality import legality_problems
from game.decks.words import section_titles
from game.i18n import _
from game.variants import VARIANTS, find_variant


def summary() -> str:
    return _("Read a deck list and check it.")


def add_arguments(parser: ArgumentParser) -> None:
    file_help = _("A list as text, CSV or XML, or the name of a kept or built-in deck.")
    parser.add_argument("file", metavar="FILE", help=file_help)
    variant_help = _("Check that the deck is legal in one of: {names}.").format(names=", ".join(VARIANTS))
    parser.add_argument("--variant", metavar="V", help=variant_help)
    add_format_argument(parser.add_argument)
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


class Verdict(NamedTuple):
    """`facts` holds the keys of `deck --json`."""

    found: Imported
    deck: Deck
    facts: dict[str, Any]


def check(file: str, variant: str | None, limit: str | None) -> Verdict:
    variant = None if variant is None else find_variant(variant).name
    found = find_deck(file)
    deck = look_up_again(found.deck, built_in_too=True).deck if limit else found.deck
    if variant:
        broken_rules = legality_problems(deck, variant, limit)
    else:
        broken_rules = list(format_problems(deck, limit, with_sideboard=True)) if limit else []
    unchecked = unchecked_sentence(deck, limit)
    problems = found.problems or [lacking_sentence(deck.unknown)] * bool(deck.unknown)
    problems += [_("Not legal: {problem}.").format(problem=rule) for rule in broken_rules]
    problems += filter(None, [unchecked])
    is_checked = (variant or limit) and not deck.unknown and not unchecked
    facts = {
        "title": deck.title,
        **{section.value: dict(cards) for section, cards in deck.sections.items()},
        "unknown": list(deck.unknown),
        "suggestions": found.suggestions,
        "assisted": [name for name in deck.printed if deck.card(name).assisted_lines],
        "likely_commanders": found.likely_commanders,
        "legal": False if broken_rules else True if is_checked else None,
        "problems": problems,
    }
    return Verdict(found, deck, facts)


def run(arguments: Namespace) -> Status:
    variant, limit = arguments.variant, arguments.format
    found, deck, facts = check(arguments.file, variant, limit)
    if arguments.json:
        print(json.dumps(facts))
        return Status.OK
    notes = [*facts["problems"], commander_hint(found)]
    if facts["legal"]:
        notes += [
            _("The deck is legal in {variant}.").format(variant=each) for each in (variant, FORMATS.get(limit)) if each
        ]
    elif (variant or limit) and deck.unknown:
        notes.append(_("The unknown cards could not be checked for legality."))
    sections = _section_texts(deck, facts["assisted"])
    print("\n\n".join(filter(None, (deck.title, *sections, "\n".join(filter(None, notes))))))
    return Status.OK


def _section_texts(deck: Deck, assisted: list[str]) -> list[str]:
    titles = section_titles()
    marks = dict.fromkeys(assisted, _("[assisted]")) | dict.fromkeys(deck.unknown, _("[unknown]"))
    texts = []
    for section, title in titles.items():
        if cards := deck.sections[section]:
            lines = (f"{count:>4} {name}  {marks.get(name, '')}".rstrip() for name, count in cards.items())
            texts.append("\n".join((title.format(count=cards.total()), *lines)))
    return texts
