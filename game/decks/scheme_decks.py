"""Scheme decks: the built-in ones, the player's own, and the rules that they must meet."""

import random
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.abilities.definitions import Card
from game.abilities.node import Node, walk
from game.abilities.queries import HasStatus, Status
from game.cards import SCHEMES
from game.decks.built_in import built_in_decks
from game.decks.titles import closest, folded
from game.decks.words import too_many_copies
from game.errors import InputError
from game.folders import data_folder
from game.i18n import _, ngettext
from game.storage import FileFormat, latest_first
from game.variants import find_variant
from game.variants.archenemy import Archenemy
from game.variants.commander import ArchenemyCommander

FEWEST_SCHEMES = 20  # 904.3
MOST_COPIES = 2
FEWEST_COMMANDER_SCHEMES = 10  # 904.13d
LONGEST_NAME = 48

_ONE_LINE = r"^[^\x00-\x1f]*\Z"
_Line = Annotated[str, msgspec.Meta(max_length=2 * LONGEST_NAME, pattern=_ONE_LINE)]
_SCHEME_NAMES = frozenset(card.name for card in SCHEMES)


class SchemeRules(NamedTuple):
    fewest: int
    most_copies: int


class SchemeDeck(msgspec.Struct, frozen=True):
    """`schemes` maps a name to its count."""

    name: _Line
    schemes: dict[_Line, Annotated[int, msgspec.Meta(ge=1)]]

    @property
    def size(self) -> int:
        return sum(self.schemes.values())


_FORMAT = FileFormat(SchemeDeck, version=1)


class Shelf:
    """The player's decks by key, which is the name of the file and owes nothing to the name of the deck.

    A draft is unsaved work, legal or not, on the deck of the same key or on a new one; the latest comes last.
    `faults` says which files could not be read.
    """

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._saved_folder = data_folder() / "scheme-decks"
        self._drafts_folder = self._saved_folder / "drafts"
        self.saved = self._read(self._saved_folder)
        self.drafts = self._read(self._drafts_folder)

    def keep_draft(self, key: str, deck: SchemeDeck) -> None:
        """Should the file fail, the draft still lasts as long as this shelf."""
        self.drafts[key] = deck
        _FORMAT.write(self._drafts_folder / f"{key}.json", deck)

    def discard_draft(self, key: str) -> None:
        if key in self.drafts:
            _FORMAT.delete(self._drafts_folder / f"{key}.json")
            del self.drafts[key]

    def save(self, key: str, deck: SchemeDeck) -> None:
        """Refuses a deck that is illegal in every variant, or that has no name of its own."""
        problems = scheme_deck_problems(deck.schemes)
        if problems and (others := scheme_deck_problems(deck.schemes, ArchenemyCommander.name)):
            message = _("Not saved: {problem}. For Archenemy Commander: {other}.")
            raise InputError(message.format(problem=problems[0], other=others[0]))
        if not deck.name.strip():
            raise InputError(_("Give the deck a name first."))
        if self.is_taken(deck.name, key):
            raise InputError(_("Another scheme deck is called “{name}” already.").format(name=deck.name))
        _FORMAT.write(self._saved_folder / f"{key}.json", deck)
        self.saved[key] = deck
        self.discard_draft(key)

    def delete(self, key: str) -> None:
        if key in self.saved:
            _FORMAT.delete(self._saved_folder / f"{key}.json")
            del self.saved[key]
        self.discard_draft(key)

    def is_taken(self, name: str, key: str = "") -> bool:
        """Whether the name finds any deck but the one saved under `key`."""
        others = (deck.name for other, deck in self.saved.items() if other != key)
        return folded(name) in map(folded, (*_built_in_by_name(), *others))

    def _read(self, folder: Path) -> dict[str, SchemeDeck]:
        decks = {}
        for path in reversed(latest_first(folder, ".json")):
            try:
                if deck := _FORMAT.read(path):
                    decks[path.stem] = deck
            except InputError as error:
                self.faults.append(str(error))
        return decks


def built_in_scheme_decks() -> dict[str, SchemeDeck]:
    """By the key of the deck that they come with."""
    return {deck.key: SchemeDeck(deck.title, deck.schemes) for deck in built_in_decks() if deck.schemes}


def scheme_decks(variant: str = Archenemy.name) -> tuple[SchemeDeck, ...]:
    """Every deck that is legal in a variant: the built-in ones, then the saved ones by name."""
    decks = (*built_in_scheme_decks().values(), *sorted(Shelf().saved.values(), key=lambda deck: folded(deck.name)))
    return tuple(deck for deck in decks if not scheme_deck_problems(deck.schemes, variant))


def find_scheme_deck(name: str, variant: str = Archenemy.name) -> SchemeDeck:
    """By a built-in deck's key or title, or a saved deck's name, in any case. The deck is legal in the variant."""
    shelf = Shelf()
    saved = {deck.name: deck for deck in shelf.saved.values()}
    playable = _built_in_by_name() | saved
    for known, deck in (*playable.items(), *((draft.name, draft) for draft in shelf.drafts.values())):
        if folded(known) == folded(name):
            if sentence := illegal_sentence(deck, variant):
                raise InputError(sentence)
            if known not in playable:
                raise InputError(_("“{name}” is still a draft. Save it in the gallery first.").format(name=known))
            return deck
    sentences = [_("There is no scheme deck called “{name}”.").format(name=name)]
    if near := closest(name, list(playable)):
        sentences.append(_("Did you mean “{name}”?").format(name=near))
    sentences.append(_("The scheme decks are: {names}.").format(names=", ".join((*built_in_scheme_decks(), *saved))))
    raise InputError(" ".join((*sentences, *shelf.faults)))


def random_scheme_deck(chance: random.Random, variant: str = Archenemy.name) -> SchemeDeck:
    """The smallest legal deck. It may hold schemes that need a commander only if the variant has commanders."""
    rules, has_commanders = scheme_rules(variant), find_variant(variant).has_commanders
    names = [card.name for card in SCHEMES if has_commanders or not needs_commander(card)]
    dealt = chance.sample(names * rules.most_copies, rules.fewest)
    return SchemeDeck(_("Random schemes"), dict(Counter(sorted(dealt))))


def needs_commander(scheme: Card) -> bool:
    nodes = (node for ability in scheme.abilities if isinstance(ability, Node) for node in walk(ability))
    return HasStatus(Status.COMMANDER) in nodes


def scheme_rules(variant: str) -> SchemeRules:
    if variant == ArchenemyCommander.name:
        return SchemeRules(FEWEST_COMMANDER_SCHEMES, 1)
    return SchemeRules(FEWEST_SCHEMES, MOST_COPIES)


def scheme_deck_problems(schemes: Mapping[str, int], variant: str = Archenemy.name) -> list[str]:
    """The rules that a deck breaks, as clauses with no full stop."""
    rules, problems = scheme_rules(variant), []
    if (size := sum(schemes.values())) < rules.fewest:
        few = ngettext(
            "{count} scheme; at least {least} are needed", "{count} schemes; at least {least} are needed", size
        )
        problems.append(few.format(count=size, least=rules.fewest))
    for name, count in schemes.items():
        if name not in _SCHEME_NAMES:
            problems.append(_("“{name}” is not a scheme").format(name=name))
        elif count > rules.most_copies:
            problems.append(too_many_copies(name, count, rules.most_copies))
    return problems


def illegal_sentence(deck: SchemeDeck, variant: str) -> str | None:
    if problems := scheme_deck_problems(deck.schemes, variant):
        return _("The scheme deck “{name}” is not legal: {problem}.").format(name=deck.name, problem=problems[0])
    return None


def _built_in_by_name() -> dict[str, SchemeDeck]:
    return {name: deck for key, deck in built_in_scheme_decks().items() for name in (key, deck.name)}
