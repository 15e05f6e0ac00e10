"""A card's text, printed from its definition. So far only keywords and labels have words of their own."""

from game.abilities.definitions import Ability, Card
from game.abilities.effects import Effect
from game.abilities.terms import Keyword


def card_text(card: Card) -> str:
    return "\n".join(ability_text(ability, card) for ability in card.abilities)


def ability_text(ability: Ability, card: Card) -> str:
    if isinstance(ability, Keyword):
        return ability.capitalize()
    return getattr(ability, "label", "") or f"{type(ability).__name__} ability."


def effect_text(effect: Effect, card: Card) -> str:
    return f"{type(effect).__name__}."
