"""Permanents that enter as a copy of another."""

from game.abilities import changes as c
from game.ai.card_worth import card_worth
from game.ai.situation import Situation
from game.engine.selection import present
from game.engine.state import Context, Id


def copy_gains(situation: Situation, card: Id) -> dict[Id, float] | None:
    """What each thing that a card could enter as would be worth to us. None if it copies nothing."""
    game = situation.game
    for ability in game.traits(card).statics:
        for change in ability.changes:
            if isinstance(change, c.Replace) and isinstance(change.outcome, c.EnterAsCopy):
                originals = present(game, change.outcome.among, Context(card, situation.player))
                return {
                    each: card_worth(game.traits(each)) * (not _is_our_legend(situation, each)) for each in originals
                }
    return None


def _is_our_legend(situation: Situation, thing: Id) -> bool:
    return situation.game.is_a(thing, "Legendary") and situation.game.controller(thing) == situation.player
