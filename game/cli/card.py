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
    return {
        "name": card.name,
        "mana_cost": card.printed_cost,
        "type_line": card.type_line,
        "power": _size(card, card.power),
        "toughness": _size(card, card.toughness),
        "hand_modifier": card.hand_modifier,
        "life_modifier": card.life_modifier,
        "text": card_text(card),
        "status": "built-in",
    }


def _size(card: Card, printed: int | None) -> str | None:
    if printed is not None:
        return str(printed)
    return "*" if card.defined_size else None


def _description(card: Card) -> str:
    lines = [f"{card.name} {card.printed_cost}".strip(), card.type_line, card_text(card)]
    if power := _size(card, card.power):
        lines.append(f"{power}/{_size(card, card.toughness)}")
    if card.life_modifier is not None:
        lines.append(_("Hand {hand:+}, life {life:+}").format(hand=card.hand_modifier, life=card.life_modifier))
    if card.loyalty is not None:
        lines.append(_("Loyalty: {count}").format(count=card.loyalty))
    return "\n".join(filter(None, lines))
