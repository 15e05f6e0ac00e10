"""What is printed on a card, from its definition."""

from functools import cache

from game.abilities.definitions import Card
from game.abilities.terms import COLOR_NAMES, Keyword
from game.abilities.wording import card_text
from game.ui.art.face import CardFace, Kind

TOKEN_SUFFIX = " Token"


@cache
def face_of(card: Card) -> CardFace:
    return CardFace(
        name=card.name.removesuffix(TOKEN_SUFFIX),
        kind=_kind(card),
        mana_cost=card.printed_cost,
        type_line=card.type_line,
        text=card_text(card),
        colors=card.colors,
        power=_size(card.power, card),
        toughness=_size(card.toughness, card),
        loyalty=_printed(card.loyalty),
        keywords=tuple(dict.fromkeys(ability.value for ability in card.abilities if isinstance(ability, Keyword))),
        produces=_mana_made(card),
        hand_modifier=card.hand_modifier,
        life_modifier=card.life_modifier,
    )


def _kind(card: Card) -> Kind:
    if card.name.endswith(TOKEN_SUFFIX):
        return "token"
    if "Vanguard" in card.types:
        return "vanguard"
    return "scheme" if "Scheme" in card.types else "card"


def _size(number: int | None, card: Card) -> str | None:
    return "*" if number is None and card.defined_size else _printed(number)


def _printed(number: int | None) -> str | None:
    return None if number is None else str(number)


def _mana_made(card: Card) -> str:
    letters = "".join("".join(ability.mana_added.options) for ability in card.activated if ability.mana_added)
    return "".join(letter for letter in (*COLOR_NAMES, "C") if letter in letters)
