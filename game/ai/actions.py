"""What to do with priority."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from game.abilities.definitions import Card
from game.abilities.mana import ManaCost
from game.abilities.terms import Happening, Step, Zone
from game.ai import gains
from game.ai.abandonment import going_to_graveyard
from game.ai.appraisal import Appraiser
from game.ai.card_worth import CACHE_SIZE, mana_made, means_lands
from game.ai.lands import choose_land, is_spare, wanted_plays
from game.ai.situation import Situation
from game.ai.timing import can_wait, face_of, is_its_moment, is_last_chance
from game.engine import costs, special_actions
from game.engine.decisions import PASS, Action
from game.engine.game import Game
from game.engine.legality import legal_actions, values_of_x
from game.engine.state import Context, Event, Id
from game.engine.ways import ways_to_cast
from game.variants.trials import Trial

LEAST_GAIN = 0.2
# How often one object's abilities are activated in a turn, with a mana cost and without.
MOST_PAID_USES, MOST_FREE_USES = 12, 3
# How often a player does anything in a turn. This ends the loops in which a card comes back as a new object.
MOST_DEEDS = 60
DEEDS = (Happening.CAST, Happening.ACTIVATE, Happening.TURN_FACE_UP)
PLANNED_AT_ONCE = 6
OUR_MOMENTS = (Step.MAIN1, Step.COMBAT, Step.BLOCKERS, Step.MAIN2)
THEIR_MOMENTS = (Step.COMBAT, Step.ATTACKERS, Step.BLOCKERS, Step.END)
# So many creatures will win. Tokens that double with each land would only bring the game to a crawl.
SWARM = 100


class Candidate(NamedTuple):
    gain: float
    mana: ManaCost
    action: Action


def choose_action(situation: Situation, actions: Sequence[Action]) -> Action:
    game = situation.game
    if not is_a_moment_to_act(game, situation.player) or _has_done_enough(situation):
        return PASS
    if situation.is_our_turn and len(game.creatures(situation.player)) + len(game.stack) > SWARM:
        return PASS
    plays = wanted_plays(situation, [action for action in actions if action.kind == "play"])
    if plays and (prize := situation.trials.idling(Trial.NO_LAND)) and _can_skip_land(situation, plays, prize):
        plays = ()
    if plays and not any(_wants_lands(game.traits(action.card)) for action in actions if action.kind == "cast"):
        return choose_land(situation, plays)
    plan = [each.action for each in _unless_idle(situation, best_plan(situation, candidates(situation, actions)))]
    best = max(plan, key=lambda action: mana_made(face_of(situation, action)) > 0, default=PASS)
    if plays and not (best.kind == "cast" and _wants_lands(game.traits(best.card))):
        return choose_land(situation, plays)
    return best


def _has_done_enough(situation: Situation) -> bool:
    history, player = situation.game.state.history, situation.player
    return (
        len(history) > MOST_DEEDS
        and sum(each.player == player and each.kind in DEEDS for each in history) >= MOST_DEEDS
    )


def _can_skip_land(situation: Situation, plays: Sequence[Action], prize: float) -> bool:
    game = situation.game
    has_landfall = any(_wants_lands(game.traits(each)) for each in game.permanents(situation.player))
    return not (has_landfall or situation.has_too_many_cards) and is_spare(situation, plays, prize)


def _unless_idle(situation: Situation, plan: Sequence[Candidate]) -> Sequence[Candidate]:
    """A gladiator keeps weak spells for another turn, to earn a scheme by casting none."""
    spells = [each for each in plan if each.action.kind == "cast"]
    if spells and sum(each.gain for each in spells) < situation.trials.idling(Trial.NO_SPELL):
        return plan if situation.has_too_many_cards else [each for each in plan if each not in spells]
    return plan


def is_a_moment_to_act(game: Game, player: Id) -> bool:
    is_our_turn = game.team_of(player) == game.state.active_team
    return bool(game.stack) or game.state.step in (OUR_MOMENTS if is_our_turn else THEIR_MOMENTS)


def shortlist(game: Game, player: Id) -> list[Action]:
    """The legal actions that `choose_action` would look at."""
    return legal_actions(game, player, with_mana=False) if is_a_moment_to_act(game, player) else []


def candidates(situation: Situation, actions: Sequence[Action]) -> list[Candidate]:
    """The spells and abilities that suit the moment, the best first."""
    game = situation.game
    alike: Counter[object] = Counter()
    timely = []
    for action in actions:
        if action.kind in ("cast", "activate", *special_actions.KINDS):
            likeness = action.kind, game.traits(action.card), action.way
            most = 1 if action.kind == "cast" else PLANNED_AT_ONCE if action.kind == "activate" else inf
            if alike[likeness] < most and is_its_moment(situation, action):
                alike[likeness] += 1
                timely.append(action)
    appraiser = Appraiser(situation)
    return sorted((_appraise(appraiser, action) for action in timely), key=lambda each: -each.gain)


@lru_cache(CACHE_SIZE)
def _wants_lands(card: Card) -> bool:
    """Whether it is better on the battlefield before the turn's land."""
    return any(
        event.destination is Zone.BATTLEFIELD and event.subject is not None and means_lands(event.subject)
        for trigger in card.triggers
        for event in trigger.events
    )


def _appraise(appraiser: Appraiser, action: Action) -> Candidate:
    best, situation = _best_version(appraiser, action), appraiser.situation
    return best._replace(gain=best.gain - gains.tapping_pain(situation, best.mana) - situation.life_price(best.mana))


def _best_version(appraiser: Appraiser, action: Action) -> Candidate:
    """With the X and the optional costs that gain most."""
    situation = appraiser.situation
    if action.kind in special_actions.KINDS:
        return Candidate(
            gains.special_gain(appraiser, action), special_actions.price(situation.game, action).mana, action
        )
    versions = _casts(appraiser, action) if action.kind == "cast" else _activations(appraiser, action)
    best = max(versions, key=lambda each: each.gain, default=Candidate(-inf, ManaCost(), action))
    if can_wait(situation, action) and not is_last_chance(situation, action):
        return best._replace(gain=best.gain - gains.PATIENCE)
    return best


def _casts(appraiser: Appraiser, action: Action) -> Iterator[Candidate]:
    situation, spell = appraiser.situation, action.card
    way = ways_to_cast(situation.game, action.player, spell)[action.way]
    keeping = gains.keeping_worth(situation, spell, way.face)
    if situation.abandonments:
        spent = () if way.face.is_permanent else (going_to_graveyard(situation.game, spell),)
        keeping += situation.schemes_lost(Event(Happening.CAST, spell, action.player), *spent)
    if situation.game.is_in(spell, Zone.COMMANDERS):
        keeping -= situation.trials.gain(Trial.CAST_COMMANDER)
    options = way.face.optional_costs
    # A spell that can be kicked again and again does nothing unkicked.
    for option in options if any(each.repeats for each in options) else (None, *options):
        optional = (option.cost,) if option else ()
        price = costs.spell_price(way, optional)
        for x in range(situation.wallet.most + 1 if price.mana.x_count else 1):
            context = Context(spell, action.player, x=x)
            mana = gains.spell_mana(situation, way, optional, context)
            if (x or option) and not situation.wallet.can_pay(mana):
                break
            if option:
                gain = gains.kicked_gain(situation, way, option, context)
            else:
                gain = gains.spell_gain(appraiser, way, context)
            yield Candidate(gain + gains.cost_worth(appraiser, price.others, context) - keeping, mana, action)


def _activations(appraiser: Appraiser, action: Action) -> Iterator[Candidate]:
    situation, game, source = appraiser.situation, appraiser.game, action.card
    ability = game.traits(source).activated[action.way]
    mana = costs.price_of(ability.costs).mana
    if _uses(situation, source) >= (MOST_PAID_USES if mana.value else MOST_FREE_USES):
        return
    activations = (*game.object(source).activations, (action.way, game.state.turn))
    for x in values_of_x(game, ability, Context(source, action.player), situation.wallet) if mana.x_count else (0,):
        with game.imagining(source, activations=activations):
            gain = gains.activation_gain(appraiser, ability, Context(source, action.player, ability=action.way, x=x))
        yield Candidate(gain, mana.with_x(x), action)


def _uses(situation: Situation, source: Id) -> int:
    return sum(event.kind is Happening.ACTIVATE and event.source == source for event in situation.game.state.history)


def best_plan(situation: Situation, ranked: list[Candidate]) -> Sequence[Candidate]:
    """The set of actions that gains most with the mana at hand."""
    useful = [each for each in ranked if each.gain > LEAST_GAIN][:PLANNED_AT_ONCE]
    best: Sequence[Candidate] = useful[:1]
    most_gain = sum(each.gain for each in best)
    for size in range(2, len(useful) + 1):
        for plan in combinations(useful, size):
            gain = sum(each.gain for each in plan)
            if gain > most_gain and len({each.action.card for each in plan}) == size:
                mana = ManaCost(sum(each.mana.generic for each in plan), sum((each.mana.pips for each in plan), ()))
                if situation.wallet.can_pay(mana):
                    best, most_gain = plan, gain
    return best
