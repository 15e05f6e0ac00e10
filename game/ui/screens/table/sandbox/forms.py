"""What each tool asks for. A new tool needs a form here, a case in engine/sandbox and a sentence for the log."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.cards import CARDS
from game.cards.token_list import all_tokens
from game.engine.decisions import ToolKind
from game.i18n import _, pgettext


class Form(NamedTuple):
    """`amount` labels the number, if there is one. `cards` gives those to choose from."""

    kind: ToolKind
    title: str
    blurb: str
    verb: str
    amount: str = ""
    has_zone: bool = False
    cards: Callable[[], Sequence[Card]] | None = None


def forms() -> tuple[Form, ...]:
    many = _("HOW MANY")
    return (
        Form(
            "draw",
            _("Draw"),
            _("From the top of the library. Drawing too many loses the game."),
            pgettext("button", "Draw"),
            many,
        ),
        Form("mill", _("Mill"), _("From the top of the library into the graveyard."), pgettext("button", "Mill"), many),
        Form(
            "search",
            _("Search"),
            _("Take any cards from the library, which is then shuffled."),
            _("Search"),
            has_zone=True,
        ),
        Form("add card", _("Add a card"), _("Any card, from outside the game."), _("Add"), many, True, _all_cards),
        Form("add token", _("Add a token"), _("It enters the battlefield."), _("Create"), many, cards=all_tokens),
        Form("set life", _("Set life"), _("The difference counts as life gained or lost."), _("Set"), _("LIFE")),
        Form("next scheme", _("Next scheme"), _("Look through the scheme deck, and put one on top."), _("Pick")),
    )


def zone_names() -> dict[Zone, str]:
    return {
        Zone.HAND: _("Hand"),
        Zone.BATTLEFIELD: _("Battlefield"),
        Zone.LIBRARY: _("Library top"),
        Zone.GRAVEYARD: _("Graveyard"),
        Zone.EXILE: _("Exile"),
        Zone.COMMAND: _("Command zone"),
        Zone.SCHEME_DECK: _("Top of the scheme deck"),
        Zone.COMMON_DECK: _("Top of the common scheme deck"),
    }


def _all_cards() -> list[Card]:
    return sorted(CARDS.values(), key=lambda card: card.name)
