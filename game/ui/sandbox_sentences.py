"""What the log says of the sandbox's tools. Most of what they do has lines of its own."""

from game.abilities.terms import Zone
from game.engine.sandbox import USED
from game.engine.state import NOBODY, Event
from game.i18n import _, ngettext


def sandbox_sentence(event: Event) -> str | None:
    if event.detail == USED:
        if event.cause:
            return None
        return _("Sandbox: {player} uses a tool.") if event.source == NOBODY else _("{player} plays {source} by hand.")
    if event.detail == "add card":
        return _added(event.destination, event.amount)
    return {
        "look": ngettext(
            "{player} looks at {amount} card on top of {subject}’s library.",
            "{player} looks at {amount} cards on top of {subject}’s library.",
            event.amount,
        ),
        "search": _("{player} searches {subject}’s library, which is shuffled."),
        "look at hand": _("{player} looks at {subject}’s hand."),
        "shuffle": _("{subject} shuffles."),
        "surveil": _("{subject} surveils {amount}."),
        "add mana": _("{subject} adds {mark}."),
        "pay mana": _("{subject} pays {mark}."),
        "roll die": _("{player} rolls a d{amount}, and gets {mark}."),
        "extra combat": _("There will be another combat, and another main phase."),
        "next scheme": _("{subject}’s next scheme is picked."),
        "tap": _("{player} taps {subjects}."),
        "untap": _("{player} untaps {subjects}."),
        "change": _("{player} changes {subjects}: {mark}"),
        "regenerate": _("{player} gives a regeneration shield to {subjects}."),
        "become copy": _("{subject} becomes a copy of another card."),
        "allow play": _("{player} may play {subjects}."),
    }.get(event.detail, _("Sandbox: {player} uses a tool."))


def _added(zone: Zone | None, count: int) -> str:
    words = {
        Zone.HAND: _("{cards}: added to {player}’s hand."),
        Zone.BATTLEFIELD: _("{cards}: added to {player}’s battlefield."),
        Zone.LIBRARY: _("{cards}: added on top of {player}’s library."),
        Zone.GRAVEYARD: _("{cards}: added to {player}’s graveyard."),
        Zone.EXILE: _("{cards}: added to {player}’s exiled cards."),
        Zone.COMMAND: _("{cards}: added to {player}’s command zone."),
    }.get(zone or Zone.NOWHERE, _("{cards}: added on top of {player}’s scheme deck."))
    return words.replace("{cards}", "{subject}" if count == 1 else _("{subject} ×{amount}"))
