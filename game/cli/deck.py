"""`deck`: read a deck list and check it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.status import Status
from game.decks.reading import Section, read_list_file
from game.errors import InputError
from game.i18n import _
from game.variants import VARIANTS, find_variant

if TYPE_CHECKING:
    from game.decks.imported import ImportedDeck

SUMMARY = _("Read a deck list and check it.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("A list as text, CSV or XML."))
    variant_help = _("Check that the deck is legal in one of: {names}.").format(names=", ".join(VARIANTS))
    parser.add_argument("--variant", metavar="V", help=variant_help)
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


def run(arguments: Namespace) -> Status:
    # These load the Oracle compiler, which must not slow the launch.
    from game.decks.legality import legality_problems, likely_commanders
    from game.oracle import read_card

    variant = None if arguments.variant is None else find_variant(arguments.variant).name
    deck = import_file(arguments.file)
    broken_rules = legality_problems(deck, variant) if variant else []
    problems = deck.problems + [_("Not legal: {problem}.").format(problem=rule) for rule in broken_rules]
    assisted = [
        name for name, card in deck.printed.items() if name not in deck.built_in and not read_card(card).is_automated
    ]
    commanders = likely_commanders(deck)
    is_legal = False if broken_rules else True if variant and not deck.unknown else None
    if arguments.json:
        facts = {
            "title": deck.title,
            **{section.value: cards for section, cards in deck.sections.items()},
            "unknown": deck.unknown,
            "suggestions": deck.suggestions,
            "assisted": assisted,
            "likely_commanders": commanders,
            "legal": is_legal,
            "problems": problems,
        }
        print(json.dumps(facts))
        return Status.OK
    notes = list(problems)
    if commanders:
        hint = _("The commander may be {names}. If so, list it under a “Commander” header.")
        notes.append(hint.format(names=" + ".join(commanders)))
    if is_legal:
        notes.append(_("The deck is legal in {variant}.").format(variant=variant))
    elif variant and deck.unknown:
        notes.append(_("The unknown cards could not be checked for legality."))
    print("\n\n".join(filter(None, (deck.title, *_section_texts(deck, assisted), "\n".join(notes)))))
    return Status.OK


def import_file(path: Path) -> "ImportedDeck":
    from game.decks.imported import import_deck

    deck = import_deck(read_list_file(path))
    if not any(deck.sections.values()):
        raise InputError(" ".join((_("{path} lists no cards.").format(path=path), *_first_and_last(deck.problems))))
    return deck


def _first_and_last(problems: list[str]) -> list[str]:
    """The last says what to do, if cards could not be looked up."""
    return problems if len(problems) <= 1 else [problems[0], problems[-1]]


def _section_texts(deck: "ImportedDeck", assisted: list[str]) -> list[str]:
    titles = {
        Section.COMMANDER: _("Commander ({count})"),
        Section.VANGUARD: _("Vanguard ({count})"),
        Section.MAIN: _("Main deck ({count})"),
        Section.COMPANION: _("Companion ({count})"),
        Section.SIDEBOARD: _("Sideboard ({count})"),
        Section.SCHEMES: _("Schemes ({count})"),
        Section.LEFT_OUT: _("Not in the deck ({count})"),
    }
    marks = dict.fromkeys(assisted, _("[assisted]")) | dict.fromkeys(deck.unknown, _("[unknown]"))
    texts = []
    for section, title in titles.items():
        if cards := deck.sections[section]:
            lines = (f"{count:>4} {name}  {marks.get(name, '')}".rstrip() for name, count in cards.items())
            texts.append("\n".join((title.format(count=cards.total()), *lines)))
    return texts
