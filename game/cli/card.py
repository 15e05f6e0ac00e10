"""`card`: a card as the engine understands it."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import Any

from game.abilities.definitions import Card
from game.abilities.wording import card_text
from game.cards import find_card
from game.cli.status import Status
from game.errors import InputError
from game.i18n import _


def summary() -> str:
    return _("Show a card as the engine understands it.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=_("The card's name, in quotes if it has spaces."))
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


def run(arguments: Namespace) -> Status:
    if arguments.json:
        print(json.dumps(facts(arguments.name)))
    else:
        card, _status, unread = _understand(arguments.name)
        print("\n".join([_description(card), *(_("Not automated: {line}").format(line=line) for line in unread)]))
    return Status.OK


def _understand(name: str) -> tuple[Card, str, list[str]]:
    """With its status, and what could not be read."""
    with suppress(InputError):
        return find_card(name), "built-in", []
    # These load the Oracle compiler, which must not slow the launch.
    from game.decks.catalogue import find_printed
    from game.oracle import read_card

    reading = read_card(find_printed(name))
    unread = [refusal.text for refusal in reading.refusals]
    return reading.card, "compiled" if reading.is_automated else "assisted", unread


def facts(name: str) -> dict[str, Any]:
    card, status, unread = _understand(name)
    name, cost, type_line = _headings(card)
    return {
        "name": name,
        "mana_cost": cost,
        "type_line": type_line,
        "power": _size(card, card.power),
        "toughness": _size(card, card.toughness),
        "hand_modifier": card.hand_modifier,
        "life_modifier": card.life_modifier,
        "text": card_text(card),
        "status": status,
        "unread": unread,
    }


def _headings(card: Card) -> tuple[str, str, str]:
    """The name, cost and type line, each with both parts of a two-part card, as Scryfall gives them."""
    parts = card.halves or (card, *filter(None, (card.adventure, card.back)))
    name, cost, type_line = (
        " // ".join(words) for words in zip(*((part.name, part.cost, part.type_line) for part in parts), strict=True)
    )
    return name, cost.strip("/ "), type_line


def _size(card: Card, printed: int | None) -> str | None:
    if printed is not None:
        return str(printed)
    return "*" if card.defined_size else None


def _description(card: Card) -> str:
    name, cost, type_line = _headings(card)
    lines = [f"{name} {cost}".strip(), type_line, card_text(card)]
    if power := _size(card, card.power):
        lines.append(f"{power}/{_size(card, card.toughness)}")
    if card.life_modifier is not None:
        lines.append(_("Hand {hand:+}, life {life:+}").format(hand=card.hand_modifier, life=card.life_modifier))
    if card.loyalty is not None:
        lines.append(_("Loyalty: {count}").format(count=card.loyalty))
    return "\n".join(filter(None, lines))
