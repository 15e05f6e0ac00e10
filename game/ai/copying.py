"""Copies of permanents."""

from game.abilities import changes as c
from game.abilities.definitions import Card
from game.ai.card_worth import card_worth
from game.ai.situation import Situation
from game.engine.game import Game
from game.engine.selection import present
from game.engine.state import Context, Id


def copy_gains(situation: Situation, card: Id) -> dict[Id, float] | None:
    """What each thing that a card could enter as would be worth to us. None if it copies nothing."""
    game = situation.game
    for ability in game.traits(card).statics:
        for change in ability.changes:
            if isinstance(change, c.Replace) and isinstance(change.outcome, c.EnterAsCopy):
                originals = present(game, change.outcome.among, Context(card, situation.player))
                cards = {each: game.traits(each) for each in originals}
                return {
                    each: card_worth(copy)
                    for each, copy in cards.items()
                    if not is_second_legend(game, copy, situation.player)
                }
    return None


def is_second_legend(game: Game, card: Card, player: Id) -> bool:
    return "Legendary" in card.supertypes and any(game.name(each) == card.name for each in game.permanents(player))
