"""Whether an imported deck is legal in a variant. It goes by printed text, so a card need not be automated."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.abilities.definitions import Card
from game.abilities.terms import Keyword
from game.abilities.vocabulary import card as blank_card
from game.decks.commander_rules import DECK_SIZE, MOST_COMMANDERS, can_be_commander, commander_deck_problems
from game.decks.imported import ImportedDeck
from game.decks.reading import Section
from game.decks.scheme_decks import scheme_deck_problems
from game.i18n import _, ngettext
from game.oracle import Printed
from game.variants import find_variant

FEWEST_CARDS = 60  # 100.2a
MOST_COPIES = 4
LARGEST_SIDEBOARD = 15  # 100.4a
_OWN_LIMIT = re.compile(r"deck can have (?:any number of|up to (\w+)|only (\w+)) cards? named")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_REMINDER = re.compile(r" \(.*")


def legality_problems(deck: ImportedDeck, variant: str) -> list[str]:
    """The rules that a deck breaks, as clauses with no full stop. An unknown card counts only toward its size."""
    rules = find_variant(variant)
    problems = list(_commander_problems(deck) if rules.has_commanders else _constructed_problems(deck))
    if schemes := deck.sections[Section.SCHEMES]:
        uses_schemes = rules.has_schemes(0)
        problems += scheme_deck_problems(schemes, variant) if uses_schemes else [_("this variant has no schemes")]
    vanguards = deck.sections[Section.VANGUARD]
    if vanguards.total() > 1:
        problems.append(_("{count} vanguards; only one is allowed").format(count=vanguards.total()))
    for name in vanguards:
        if name not in deck.built_in or "Vanguard" not in deck.built_in[name].types:
            problems.append(_("“{name}” is not a vanguard that can be played").format(name=name))
    return problems


def likely_commanders(deck: ImportedDeck) -> list[str]:
    """For a list of a Commander deck's size that labels none. The player is to confirm them."""
    names, main = deck.in_commanders_place, deck.sections[Section.MAIN]
    if deck.sections[Section.COMMANDER] or len(names) > MOST_COMMANDERS:
        return []
    if (main | Counter(names)).total() != DECK_SIZE or any(name in deck.unknown for name in names):
        return []
    return names if all(map(can_be_commander, _commanders(deck, names))) else []


def _constructed_problems(deck: ImportedDeck) -> Iterator[str]:
    cards, sideboard = deck.sections[Section.MAIN] + deck.sections[Section.COMMANDER], deck.sections[Section.SIDEBOARD]
    if (size := cards.total()) < FEWEST_CARDS:
        few = ngettext("{count} card; at least {least} are needed", "{count} cards; at least {least} are needed", size)
        yield few.format(count=size, least=FEWEST_CARDS)
    if sideboard.total() > LARGEST_SIDEBOARD:
        many = _("{count} cards in the sideboard; at most {most} are allowed")
        yield many.format(count=sideboard.total(), most=LARGEST_SIDEBOARD)
    yield from _copy_problems(deck, cards + sideboard, MOST_COPIES)


def _commander_problems(deck: ImportedDeck) -> Iterator[str]:
    commanders, main = deck.sections[Section.COMMANDER], deck.sections[Section.MAIN]
    cards = commanders + main
    outlines = {name: _outline(deck, name) for name in main}
    library = [outlines[name] for name in main.elements()]
    exempt = {name for name in cards if _most_copies(deck, name, 1) != 1}
    yield from commander_deck_problems(_commanders(deck, list(commanders.elements())), library, exempt)
    yield from _copy_problems(deck, Counter({name: cards[name] for name in cards if name in exempt}), 1)
    for name in filter(deck.printed.__contains__, cards):
        legality = deck.printed[name].legalities.get("commander")
        if legality == "banned":
            yield _("“{name}” is banned in Commander").format(name=name)
        elif legality == "not_legal":
            yield _("“{name}” is not legal in Commander").format(name=name)


def _copy_problems(deck: ImportedDeck, cards: Counter[str], usual: int) -> Iterator[str]:
    for name, count in cards.items():
        if (most := _most_copies(deck, name, usual)) and count > most:
            many = ngettext(
                "{count} copies of “{name}”; only {most} is allowed",
                "{count} copies of “{name}”; at most {most} are allowed",
                most,
            )
            yield many.format(count=count, name=name, most=most)


def _most_copies(deck: ImportedDeck, name: str, usual: int) -> int | None:
    if name in deck.unknown or {"Basic", "Land"} <= _outline(deck, name).type_words:
        return None
    if own := _OWN_LIMIT.search("\n".join(_lines(deck, name))):  # 113.6n
        word = own[1] or own[2]
        return _NUMBERS.index(word) if word in _NUMBERS else None
    return usual


def _commanders(deck: ImportedDeck, names: list[str]) -> list[Card]:
    """Outlines in which every way of being a commander, or one of two, is put as the plainest way."""
    are_paired = len(names) == MOST_COMMANDERS and (_takes(deck, *names) or _takes(deck, *reversed(names)))
    cards = []
    for name in names:
        card, lines = _outline(deck, name), _lines(deck, name)
        if name in deck.unknown:
            card = replace(card, colors="WUBRG", supertypes=("Legendary",), types=("Creature",))
        if any(" can be your commander." in line for line in lines) or (are_paired and "Background" in card.subtypes):
            card = replace(card, supertypes=("Legendary",), types=("Creature",))  # 903.3a, 702.124k
        if are_paired or "Partner" in lines or not set(names).isdisjoint(deck.unknown):
            card = replace(card, abilities=(*card.abilities, Keyword.PARTNER))
        cards.append(card)
    return cards


def _takes(deck: ImportedDeck, first: str, second: str) -> bool:
    """702.124i to 702.124m: whether an ability of the first makes the second its fellow commander."""
    own, others, subtypes = _lines(deck, first), _lines(deck, second), set(_outline(deck, second).subtypes)
    return (
        any(line.startswith(("Partner—", "Friends forever")) for line in own & others)
        or (f"Partner with {second}" in own and f"Partner with {first}" in others)
        or ("Choose a Background" in own and "Background" in subtypes)
        or ("Doctor's companion" in own and subtypes == {"Time", "Lord", "Doctor"})
    )


def _outline(deck: ImportedDeck, name: str) -> Card:
    """No more of a card than the deck rules ask about. Its colours stand for its whole colour identity."""
    if name in deck.built_in:
        return deck.built_in[name]
    if name not in deck.printed:
        return Card(name)
    printed = deck.printed[name]
    front = _front(printed)
    card = blank_card(name, "", front.type_line)
    return replace(card, colors="".join(printed.color_identity), power=None if front.power is None else 0)


def _lines(deck: ImportedDeck, name: str) -> set[str]:
    text = _front(deck.printed[name]).oracle_text if name in deck.printed else ""
    return {_REMINDER.sub("", line) for line in text.split("\n")}


def _front(printed: Printed) -> Printed:
    return printed.card_faces[0] if printed.card_faces else printed
