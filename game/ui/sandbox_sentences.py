"""What the log says of a sandbox tool. What the tool then does has lines of its own."""

from game.abilities.terms import Zone
from game.engine.state import Event
from game.i18n import _, ngettext


def sandbox_sentence(event: Event) -> str:
    count = event.amount
    if event.detail == "add card":
        return _added(event.destination, count)
    return {
        "draw": ngettext("Sandbox: {player} is to draw a card.", "Sandbox: {player} is to draw {amount} cards.", count),
        "mill": ngettext("Sandbox: {player} is to mill a card.", "Sandbox: {player} is to mill {amount} cards.", count),
        "search": _("Sandbox: {player}’s library is searched."),
        "add token": ngettext(
            "Sandbox: {player} is given a token.", "Sandbox: {player} is given {amount} tokens.", count
        ),
        "set life": _("Sandbox: {player}’s life is set to {amount}."),
        "next scheme": _("Sandbox: {player}’s next scheme is picked."),
    }.get(event.detail, _("Sandbox: a tool is used on {player}."))


def _added(zone: Zone | None, count: int) -> str:
    words = {
        Zone.HAND: _("Sandbox: {cards} added to {player}’s hand."),
        Zone.BATTLEFIELD: _("Sandbox: {cards} added to {player}’s battlefield."),
        Zone.LIBRARY: _("Sandbox: {cards} added on top of {player}’s library."),
        Zone.GRAVEYARD: _("Sandbox: {cards} added to {player}’s graveyard."),
        Zone.EXILE: _("Sandbox: {cards} added to {player}’s exiled cards."),
        Zone.COMMAND: _("Sandbox: {cards} added to {player}’s command zone."),
    }.get(zone or Zone.NOWHERE, _("Sandbox: {cards} added on top of {player}’s scheme deck."))
    return words.replace("{cards}", "{subject}" if count == 1 else _("{subject} ×{amount}"))
