"""Offers that are no plain "may": casting a card on other terms, and a choice that each player can decline."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.effects import Effect
from game.abilities.node import walk
from game.abilities.queries import Choice, Memo, Recall
from game.abilities.terms import Zone
from game.ai.appraisal import Appraiser
from game.ai.gains import LEAST_KEEPING, spell_gain, spell_mana
from game.ai.impact import impact, subject_of
from game.ai.picks import asking
from game.ai.situation import Situation
from game.engine.decisions import Confirm
from game.engine.selection import matches, present
from game.engine.state import Context, Id
from game.engine.ways import free_ways


def is_worth_its_price(appraiser: Appraiser, card: Id, paying: tuple[Effect, ...]) -> bool:
    """Whether we can and should cast a card now for this in place of its mana cost."""
    situation = appraiser.situation
    for way in free_ways(situation.game, card, paying):
        for x in range(situation.wallet.most + 1 if way.face.mana_cost.x_count else 1):
            context = Context(card, situation.player, x=x)
            if not situation.wallet.can_pay(spell_mana(situation, way, (), context)):
                break
            if spell_gain(appraiser, way, context) > (0 if way.face.is_permanent else LEAST_KEEPING):
                return True
    return False


def takes_part(situation: Situation, decision: Confirm, instruction: Effect, choice: Choice) -> bool:
    """Whether our best pick for an optional choice is better than what befalls those who decline."""
    game, us = situation.game, (situation.player,)
    whole, context = asking(situation, replace(decision, effect=None))
    # A view does not show what the ability has done so far, but the turn's events do.
    departed = [event.subject for event in game.state.history if event.origin is Zone.BATTLEFIELD][-1:]
    own = context.where(Memo.CHOOSER, us).where(Memo.DEPARTED, tuple(departed))
    options = [each for each in present(game, choice.among, own) if matches(game, choice.where, each, own)]
    penalties = (node for node in walk(whole) if isinstance(node, Effect) and _is_for_decliners(node))
    declining = sum(Appraiser(situation).worth(each, context.where(Memo.DECLINERS, us)) for each in penalties)
    return any(impact(situation, instruction, each, own) > declining for each in options)


def _is_for_decliners(instruction: Effect) -> bool:
    return not isinstance(instruction, e.May) and subject_of(instruction) == Recall(Memo.DECLINERS)
