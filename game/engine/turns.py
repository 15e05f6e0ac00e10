"""The steps of a turn (500-514), which a team takes together (805.4)."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.changes import Until
from game.abilities.terms import Cause, Deed, Happening, Step, Zone
from game.engine import state_based
from game.engine.actions import draw
from game.engine.combat.attacking import declare_attackers
from game.engine.combat.blocking import declare_blockers
from game.engine.combat.damage import deal_combat_damage, first_strikers
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform, settle
from game.engine.game import Game
from game.engine.outcomes import move
from game.engine.permissions import is_forbidden, maximum_hand_size
from game.engine.state import NOBODY, Combat, Event, Lasting

TURN = tuple(step for step in Step if step is not Step.PREGAME)
NEED_ATTACKERS = (Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE)


def next_step(game: Game) -> Steps[None]:
    """Ends this step and goes on to the next in which players get priority."""
    while not game.is_over:
        yield from _end_step(game)
        if not game.state.steps_left:
            yield from _begin_turn(game)
        state = game.state
        step, state.steps_left = state.steps_left[0], state.steps_left[1:]
        if _is_skipped(game, step):
            continue
        state.step = step
        game.changed()
        if (yield from _begin_step(game, step)):
            return


def _is_skipped(game: Game, step: Step) -> bool:
    state = game.state
    if step is Step.DRAW:
        return state.turn == 1 and not game.variant.is_multiplayer(len(state.players))
    if step in NEED_ATTACKERS and not state.combat.defending:  # 508.8
        return True
    return step is Step.FIRST_STRIKE and not first_strikers(game)


def _end_step(game: Game) -> Steps[None]:
    for seat, player in enumerate(game.state.players):
        if player.pool:
            game.update(seat, pool="")
    if game.state.step is Step.END_OF_COMBAT:
        game.state.combat = Combat()
        yield from _end_effects(game, lambda lasting: lasting.duration is Until.END_OF_COMBAT)


def _end_effects(game: Game, ends: Callable[[Lasting], bool]) -> Steps[None]:
    game.state.lasting = tuple(lasting for lasting in game.state.lasting if not ends(lasting))
    game.changed()
    yield from settle(game)


def _begin_turn(game: Game) -> Steps[None]:
    state = game.state
    reached = [state.active_team] if state.turn == 0 else _teams_up_to_next(game)
    state.active_team = reached[-1]
    state.turn += 1
    state.steps_left = TURN
    state.history = ()
    _forget_the_past(game)
    state.lasting = tuple(
        replace(lasting, dormant_until=None) if lasting.dormant_until == state.active_team else lasting
        for lasting in state.lasting
    )
    # 800.4m: an effect of a player who has left ends when their turn would have begun.
    yield from _end_effects(
        game,
        lambda lasting: (
            lasting.duration is Until.YOUR_NEXT_TURN and game.team_of(lasting.context.controller) in reached
        ),
    )
    for player in game.active_players:
        for thing in [thing for thing in game.permanents(player) if game.object(thing).summoning_sick]:
            game.update(thing, summoning_sick=False)
    yield from perform(game, [Event(Happening.BEGIN_TURN, player=game.active_players[0], amount=state.turn)])


def _teams_up_to_next(game: Game) -> list[int]:
    """The teams after the active one, up to the first that is still in the game."""
    count = game.state.players[-1].team + 1
    reached = [(game.state.active_team + 1) % count]
    while not game.members(reached[-1]):
        reached.append((reached[-1] + 1) % count)
    return reached


def _forget_the_past(game: Game) -> None:
    """Drops effects on objects that are gone, and last known information that nothing can ask for any more."""
    state = game.state
    state.lasting = tuple(
        lasting
        for lasting in state.lasting
        if not isinstance(lasting.affected, tuple) or any(map(game.exists, lasting.affected))
    )
    contexts = [lasting.context for lasting in state.lasting] + [delayed.context for delayed in state.delayed]
    sources = {context.source for context in contexts}
    state.last_known = {thing: known for thing, known in state.last_known.items() if thing in sources}


def _begin_step(game: Game, step: Step) -> Steps[bool]:
    """Does the step's turn-based actions, and says whether players then get priority."""
    # 800.4j: the turn of a team that has left goes on without it.
    players = game.active_players or (NOBODY,)
    yield from perform(game, [Event(Happening.BEGIN_STEP, player=player, detail=step) for player in players])
    yield from game.variant.begin_step(game)
    match step:
        case Step.UNTAP:
            yield from _untap(game)
            return False
        case Step.DRAW:
            for player in game.active_players:
                yield from draw(game, player, 1)
        case Step.ATTACKERS:
            yield from declare_attackers(game)
        case Step.BLOCKERS:
            yield from declare_blockers(game)
        case Step.FIRST_STRIKE | Step.DAMAGE:
            yield from deal_combat_damage(game)
        case Step.CLEANUP:
            return (yield from _clean_up(game))
    return True


def _untap(game: Game) -> Steps[None]:
    tapped = [thing for player in game.active_players for thing in game.permanents(player) if game.object(thing).tapped]
    yield from perform(
        game, [Event(Happening.UNTAP, thing) for thing in tapped if not is_forbidden(game, thing, Deed.UNTAP)]
    )


def _clean_up(game: Game) -> Steps[bool]:
    discards = []
    for player in game.active_players:
        hand, limit = game.zone(Zone.HAND, player), maximum_hand_size(game, player)
        if limit is not None and (excess := len(hand) - limit) > 0:
            question = Pick(why=Why.HAND_SIZE, player=player, options=hand, fewest=excess, most=excess)
            discards += [move(game, card, Zone.GRAVEYARD, Cause.DISCARD) for card in (yield from ask_pick(question))]
    yield from perform(game, discards)
    for thing in game.battlefield:
        if game.object(thing).damage:
            game.update(thing, damage=0)
    yield from _end_effects(
        game, lambda lasting: lasting.duration is Until.END_OF_TURN and lasting.dormant_until is None
    )
    # 514.3a: if anything happens now, players get priority and another cleanup step follows.
    if (yield from state_based.check_once(game)) or game.zone(Zone.WAITING):
        game.state.steps_left = (Step.CLEANUP,)
        return True
    return False
