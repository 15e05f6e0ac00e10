"""Whether a deck is legal in a variant or a format. It goes by printed text, so a card need not be automated."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.printed import Printed
from game.abilities.terms import Keyword
from game.abilities.vocabulary import card as blank_card
from game.cards import CARDS
from game.decks.commander_rules import DECK_SIZE, MOST_COMMANDERS, commander_deck_problems, commander_problems
from game.decks.deck import Deck
from game.decks.formats import format_problems
from game.decks.scheme_decks import scheme_deck_problems
from game.decks.words import too_many_copies
from game.i18n import _, ngettext
from game.variants import find_variant

FEWEST_CARDS = 60  # 100.2a
MOST_COPIES = 4
LARGEST_SIDEBOARD = 15  # 100.4a
_OWN_LIMIT = re.compile(r"deck can have (?:any number of|up to (\w+)|only (\w+)) cards? named")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_REMINDER = re.compile(r" \(.*")


def legality_problems(deck: Deck, variant: str, format_limit: str | None = None) -> list[str]:
    """The rules that a deck breaks, as clauses with no full stop. An unknown card counts only toward its size."""
    problems = list(card_problems(deck, variant, format_limit))
    if deck.schemes:
        uses_schemes = find_variant(variant).has_schemes(0)
        problems += scheme_deck_problems(deck.schemes, variant) if uses_schemes else [_("this variant has no schemes")]
    return problems


@lru_cache(maxsize=64)
def card_problems(deck: Deck, variant: str, format_limit: str | None) -> tuple[str, ...]:
    """All but those of its schemes, which a seat may not be using."""
    has_commanders = find_variant(variant).has_commanders
    problems = list(_commander_problems(deck) if has_commanders else _constructed_problems(deck))
    if len(deck.vanguards) > 1:
        problems.append(_("{count} vanguards; only one is allowed").format(count=len(deck.vanguards)))
    for name in deck.vanguards:
        if not is_vanguard(name):
            problems.append(_("“{name}” is not a vanguard that can be played").format(name=name))
    if format_limit:
        problems += format_problems(deck, format_limit, with_sideboard=not has_commanders)
    return tuple(dict.fromkeys(problems))


def is_vanguard(name: str) -> bool:
    return name in CARDS and "Vanguard" in CARDS[name].types


def are_likely_commanders(deck: Deck, names: list[str]) -> bool:
    """Whether they could lead a list of a Commander deck's size that labels none."""
    has_the_size = (Counter(deck.cards) | Counter(names)).total() == DECK_SIZE
    return has_the_size and not deck.commanders and all(map(deck.knows, names)) and can_lead(deck, names)


def can_lead(deck: Deck, names: list[str]) -> bool:
    """Whether these of its known cards may be its commanders together."""
    return not any(commander_problems(_commanders(deck, names)))


def _constructed_problems(deck: Deck) -> Iterator[str]:
    cards, sideboard = Counter(deck.cards) + Counter(deck.commanders), Counter(deck.sideboard)
    if (size := cards.total()) < FEWEST_CARDS:
        few = ngettext("{count} card; at least {least} are needed", "{count} cards; at least {least} are needed", size)
        yield few.format(count=size, least=FEWEST_CARDS)
    if sideboard.total() > LARGEST_SIDEBOARD:
        many = _("{count} cards in the sideboard; at most {most} are allowed")
        yield many.format(count=sideboard.total(), most=LARGEST_SIDEBOARD)
    yield from _copy_problems(deck, cards + sideboard, MOST_COPIES)


def _commander_problems(deck: Deck) -> Iterator[str]:
    commanders, main = Counter(deck.commanders), Counter(deck.cards)
    cards = commanders + main
    outlines = {name: outline(deck, name) for name in main}
    library = [outlines[name] for name in main.elements()]
    exempt = {name for name in cards if _most_copies(deck, name, 1) != 1}
    yield from commander_deck_problems(_commanders(deck, list(commanders.elements())), library, exempt)
    yield from _copy_problems(deck, Counter({name: cards[name] for name in cards if name in exempt}), 1)
    yield from format_problems(deck, "commander", with_sideboard=False)


def _copy_problems(deck: Deck, cards: Counter[str], usual: int) -> Iterator[str]:
    for name, count in cards.items():
        if (most := _most_copies(deck, name, usual)) and count > most:
            yield too_many_copies(name, count, most)


def _most_copies(deck: Deck, name: str, usual: int) -> int | None:
    if not deck.knows(name) or {"Basic", "Land"} <= outline(deck, name).type_words:
        return None
    if own := _OWN_LIMIT.search("\n".join(_lines(deck, name))):  # 113.6n
        word = own[1] or own[2]
        return _NUMBERS.index(word) if word in _NUMBERS else None
    return usual


def _commanders(deck: Deck, names: list[str]) -> list[Card]:
    """Outlines in which every way of being a commander, or one of two, is put as the plainest way."""
    are_paired = len(names) == MOST_COMMANDERS and (_takes(deck, *names) or _takes(deck, *reversed(names)))
    cards = []
    for name in names:
        card, lines = outline(deck, name), _lines(deck, name)
        if name in deck.unknown:
            card = replace(card, colors="WUBRG", supertypes=("Legendary",), types=("Creature",))
        if any(" can be your commander." in line for line in lines) or (are_paired and "Background" in card.subtypes):
            card = replace(card, supertypes=("Legendary",), types=("Creature",))  # 903.3a, 702.124k
        if are_paired or "Partner" in lines or not set(names).isdisjoint(deck.unknown):
            card = replace(card, abilities=(*card.abilities, Keyword.PARTNER))
        cards.append(card)
    return cards


def _takes(deck: Deck, first: str, second: str) -> bool:
    """702.124i to 702.124m: whether an ability of the first makes the second its fellow commander."""
    own, others, subtypes = _lines(deck, first), _lines(deck, second), set(outline(deck, second).subtypes)
    return (
        any(line.startswith(("Partner—", "Friends forever")) for line in own & others)
        or (f"Partner with {second}" in own and f"Partner with {first}" in others)
        or ("Choose a Background" in own and "Background" in subtypes)
        or ("Doctor's companion" in own and subtypes == {"Time", "Lord", "Doctor"})
    )


def outline(deck: Deck, name: str) -> Card:
    """No more of a card than the deck rules ask about. Its colours stand for its whole colour identity."""
    if name in CARDS:
        return CARDS[name]
    if name not in deck.printed:
        return Card(name)
    printed = deck.printed[name]
    front = _front(printed)
    card = blank_card(name, "", front.type_line)
    return replace(card, colors="".join(printed.color_identity), power=None if front.power is None else 0)


def _lines(deck: Deck, name: str) -> set[str]:
    text = _front(deck.printed[name]).oracle_text if name in deck.printed else ""
    return {_REMINDER.sub("", line) for line in text.split("\n")}


def _front(printed: Printed) -> Printed:
    return printed.card_faces[0] if printed.card_faces else printed
