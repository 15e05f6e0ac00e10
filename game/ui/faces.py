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
        mana_cost=card.cost,
        type_line=card.type_line,
        text=card_text(card),
        colors=card.colors,
        power=_printed(card.power),
        toughness=_printed(card.toughness),
        loyalty=_printed(card.loyalty),
        keywords=tuple(dict.fromkeys(ability.value for ability in card.abilities if isinstance(ability, Keyword))),
        produces=_mana_made(card),
    )


def _kind(card: Card) -> Kind:
    if card.name.endswith(TOKEN_SUFFIX):
        return "token"
    return "scheme" if "Scheme" in card.types else "card"


def _printed(number: int | None) -> str | None:
    return None if number is None else str(number)


def _mana_made(card: Card) -> str:
    letters = "".join("".join(ability.mana_added.options) for ability in card.activated if ability.mana_added)
    return "".join(letter for letter in (*COLOR_NAMES, "C") if letter in letters)
