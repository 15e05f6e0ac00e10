"""Between the window and the card cache: which scan a card wants, and why it may not have come."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardcache import CardKey, State, Status
from game.abilities.definitions import Card
from game.i18n import ENGLISH, _, language, ngettext
from game.ui import theme
from game.ui.art.face import CardFace
from game.ui.faces import english_face_of
from game.ui.text import Run, with_mana
from game.ui.theme import Style


def key_of(face: CardFace) -> CardKey:
    if face.kind == "token":
        return CardKey(face.english.name, face.kind, face.power, face.toughness, face.colors)
    return CardKey(face.english.name, face.kind, language=face.printed_in)


def keys_to_fetch(cards: Iterable[Card]) -> Iterator[CardKey]:
    """For every side of these cards, in the player's language."""
    for side in (side for card in cards for side in (card, card.back) if side):
        key = key_of(english_face_of(side))
        yield replace(key, language=language()) if key.kind == "card" and language() != ENGLISH else key


def words_beside(face: CardFace, style: Style) -> list[Run]:
    """What a scan may not show: the translation, and the current text, since what is printed is often out of date."""
    if face.is_unofficial:
        parts = [(_("Unofficial model translation"), face.text)]
    elif face.printed_in and face.text != face.english.text:
        parts = [(_("Printed text"), face.text), (_("Current text"), face.english.text)]
    else:
        parts = [(_("Current text"), face.text)]
    heading = theme.BADGE.colored(theme.MUTED)
    runs = [
        run
        for title, words in parts
        for run in (Run(title, heading), *with_mana(f"\n{words}", style), Run("\n", style))
    ]
    return runs[:-1]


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
