"""The built-in cards."""

import unicodedata

from rapidfuzz import process, utils

from game.abilities.definitions import Card
from game.cards import for_avatars, lands, mana_rocks
from game.cards.arc import doomsday_machine, dragonfire, trample_civilization, undead_apocalypse
from game.cards.dsc import death_toll, endless_punishment, jump_scare, miracle_worker
from game.cards.dsc import lands as dsc_lands
from game.cards.e01 import bolas, chandra, gideon, nissa
from game.cards.schemes import arc, dsc, e01
from game.cards.vanguards import avatars, paper
from game.errors import InputError
from game.i18n import _

_DECKS = (
    bolas,
    chandra,
    gideon,
    nissa,
    doomsday_machine,
    dragonfire,
    trample_civilization,
    undead_apocalypse,
    death_toll,
    endless_punishment,
    jump_scare,
    miracle_worker,
    dsc_lands,
)

# The ordinary cards, from which "a card chosen at random" comes.
POOL = tuple(card for module in (lands, mana_rocks, for_avatars, *_DECKS) for card in module.CARDS)
SCHEMES = (*arc.CARDS, *e01.CARDS, *dsc.CARDS)
VANGUARDS = (*paper.CARDS, *avatars.CARDS)
CARDS: dict[str, Card] = {card.name: card for card in (*POOL, *SCHEMES, *VANGUARDS)}


def _folded(name: str) -> str:
    unaccented = (letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return utils.default_process("".join(unaccented))


_BY_FOLDED_NAME = {_folded(name): card for card in CARDS.values() for name in card.names}


def find_card(name: str) -> Card:
    """Ignores case, accents and the style of punctuation."""
    if card := _BY_FOLDED_NAME.get(_folded(name)):
        return card
    if near := process.extractOne(name, list(CARDS), processor=_folded, score_cutoff=87):
        raise InputError(_("There is no card called “{name}”. Did you mean “{near}”?").format(name=name, near=near[0]))
    raise InputError(_("There is no card called “{name}”.").format(name=name))
