"""Between the window and the card cache: which scan a card wants, and why it may not have come."""

from cardcache import CardKey, State, Status
from game.i18n import _, ngettext
from game.ui.art.face import CardFace


def key_of(face: CardFace) -> CardKey:
    if face.kind == "token":
        return CardKey(face.name, face.kind, face.power, face.toughness, face.colors)
    return CardKey(face.name, face.kind)


def status_line(status: Status) -> str:
    fetching = ngettext(
        "Fetching {count} card from Scryfall…", "Fetching {count} cards from Scryfall…", status.pending
    ).format(count=status.pending)
    return {
        State.OFF: _("Scryfall is off: cards without a saved scan are drawn"),
        State.IDLE: _("Card images come from Scryfall"),
        State.FETCHING: fetching,
        State.NO_NETWORK: _("Scryfall is out of reach: cards without a saved scan are drawn"),
        State.SLOW: _("Scryfall is slow: drawn cards stand in for now"),
        State.CUT_SHORT: _("A download broke off: drawn cards stand in for now"),
        State.RATE_LIMITED: _("Scryfall asked for a pause: drawn cards stand in for now"),
        State.SERVER_ERROR: _("Scryfall has a fault: drawn cards stand in for now"),
        State.CACHE_DAMAGED: _("The card cache was damaged: drawn cards stand in for now"),
        State.CACHE_UNWRITABLE: _("The card cache cannot be written: images will not be kept"),
    }[status.state]
