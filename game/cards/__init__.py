"""The built-in cards."""

from rapidfuzz import process, utils

from game.abilities.definitions import Card
from game.cards import lands
from game.cards.e01 import bolas, chandra, gideon, nissa
from game.cards.schemes import e01
from game.errors import InputError
from game.i18n import _

CARDS: dict[str, Card] = {
    card.name: card for module in (lands, bolas, chandra, gideon, nissa, e01) for card in module.CARDS
}
_BY_FOLDED_NAME = {utils.default_process(name): card for name, card in CARDS.items()}


def find_card(name: str) -> Card:
    """Ignores case and the style of punctuation."""
    if card := _BY_FOLDED_NAME.get(utils.default_process(name)):
        return card
    if near := process.extractOne(name, list(CARDS), processor=utils.default_process, score_cutoff=80):
        raise InputError(_("There is no card called “{name}”. Did you mean “{near}”?").format(name=name, near=near[0]))
    raise InputError(_("There is no card called “{name}”.").format(name=name))
