"""`sync`: fill the card database, or fetch a deck's scans ahead."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from cardcache.keys import CardKey
from cardcache.status import Fault
from game.cli.status import Status
from game.decks.catalogue import card_store
from game.decks.faults import fault_sentence
from game.decks.finding import find_deck
from game.decks.scan_keys import scan_keys
from game.decks.syncing import sync_cards
from game.errors import InputError
from game.i18n import _, ngettext


def summary() -> str:
    return _("Fill the card database from Scryfall's bulk file, or fetch a deck's scans ahead.")


def add_arguments(parser: ArgumentParser) -> None:
    from_help = _("Read a bulk file that is already on this computer.")
    parser.add_argument("--from", dest="source", type=Path, metavar="FILE", help=from_help)
    images_help = _("Fetch the scans of a deck, given as for a seat, for offline play.")
    parser.add_argument("--images", metavar="DECK", help=images_help)


def run(arguments: Namespace) -> Status:
    try:
        if arguments.source or arguments.images is None:
            _sync_cards(arguments.source)
        if arguments.images is not None:
            _fetch_scans(_scans_of(arguments.images))
    except Fault as fault:
        raise InputError(fault_sentence(fault)) from fault
    return Status.OK


def _sync_cards(source: Path | None) -> None:
    with _progress_bar() as stage:
        downloading = stage(_("Downloading")) if source is None else lambda _done, _total: None
        sentences = sync_cards(source, downloading, stage(_("Storing")))
    print(*sentences, sep="\n")


def _scans_of(name: str) -> list[CardKey]:
    found = find_deck(name)
    for problem in found.problems:
        print(problem, file=sys.stderr)
    cards = (found.deck.card(each) for each in found.deck.names if found.deck.knows(each))
    return list(dict.fromkeys(key for card in cards for key in scan_keys(card)))


def _fetch_scans(keys: list[CardKey]) -> None:
    with _progress_bar() as stage:
        missing = card_store().fetch_scans(keys, stage(_("Fetching scans")))
    count = len(keys) - len(missing)
    print(ngettext("{count} scan is ready.", "{count} scans are ready.", count).format(count=count))
    if missing:
        names = "; ".join(dict.fromkeys(key.name for key in missing))
        print(_("No scan was found for these, so they will be drawn: {names}.").format(names=names))


@contextmanager
def _progress_bar() -> Iterator[Callable[[str], Callable[[int, int], None]]]:
    """Gives a function that adds a bar, and returns the function that moves it."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:

        def stage(title: str) -> Callable[[int, int], None]:
            task = progress.add_task(title, total=None)
            return lambda done, total: progress.update(task, completed=done, total=total)

        yield stage
