"""`card`: a card as the engine understands it."""

import json
from argparse import ArgumentParser, Namespace

from game.abilities.definitions import Card
from game.abilities.wording import card_text
from game.cards import find_card
from game.cli.status import Status
from game.i18n import _

SUMMARY = _("Show a card as the engine understands it.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=_("The card's name, in quotes if it has spaces."))
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


def run(arguments: Namespace) -> Status:
    card = find_card(arguments.name)
    print(json.dumps(_facts(card)) if arguments.json else _description(card))
    return Status.OK


def _facts(card: Card) -> dict[str, str | int | None]:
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
        "status": "built-in",
    }


def _headings(card: Card) -> tuple[str, str, str]:
    """The name, cost and type line, each with both parts of a two-part card, as Scryfall gives them."""
    parts = (card, card.adventure) if card.adventure else card.halves or (card,)
    name, cost, type_line = (
        " // ".join(words) for words in zip(*((part.name, part.cost, part.type_line) for part in parts), strict=True)
    )
    return name, cost, type_line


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
