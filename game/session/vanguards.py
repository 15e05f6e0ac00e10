"""Finding a vanguard by name, and whether a seat may use it."""

from rapidfuzz import utils

from game.abilities.definitions import Card, DeckRequirement
from game.cards import VANGUARDS
from game.decks import Deck
from game.decks.legality import outline
from game.decks.titles import closest
from game.errors import InputError
from game.i18n import _

AVATAR_SUFFIX = " Avatar"
LEAST_LIKENESS = 80  # out of 100

# Full names come last, so that they win over an avatar's short one.
_BY_FOLDED_NAME = {
    utils.default_process(card.name.removesuffix(suffix)): card for suffix in (AVATAR_SUFFIX, "") for card in VANGUARDS
}


def find_vanguard(name: str) -> Card:
    """Ignores case and the style of punctuation. An avatar may be named without "Avatar"."""
    if card := _BY_FOLDED_NAME.get(utils.default_process(name)):
        return card
    if near := closest(name, [card.name for card in VANGUARDS], LEAST_LIKENESS):
        message = _("There is no vanguard called “{name}”. Did you mean “{near}”?")
        raise InputError(message.format(name=name, near=near))
    raise InputError(_("There is no vanguard called “{name}”.").format(name=name))


def required_types(vanguard: Card) -> tuple[str, ...]:
    """The types of which each card in its player's deck must have one. Empty if any deck will do."""
    return next((ability.types for ability in vanguard.abilities if isinstance(ability, DeckRequirement)), ())


def vanguard_problem(vanguard: Card, deck: Deck, life: int) -> str | None:
    """Why a player with this deck, and this life before the modifier, may not use it."""
    if types := required_types(vanguard):
        for name in deck.cards:
            if outline(deck, name).type_words.isdisjoint(types):
                message = _("{vanguard} needs a deck of only these types: {types}. This deck has {card}.")
                return message.format(vanguard=vanguard.name, types=", ".join(types), card=name)
    modified = life + (vanguard.life_modifier or 0)
    if modified < 1:
        message = _("{vanguard} would make the starting life {life}, and it must be at least 1.")
        return message.format(vanguard=vanguard.name, life=modified)
    return None
