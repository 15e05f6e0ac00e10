"""Instructions that add and skip turns and phases (500.7, 500.8)."""

from game.abilities import effects as e
from game.abilities.terms import COMBAT_PHASE, Happening, Step
from game.engine.decisions import Steps
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.state import Context, Event, ExtraTurn


@carries_out(e.ExtraTurn)
def add_turn(game: Game, effect: e.ExtraTurn, context: Context) -> Steps[None]:
    game.state.extra_turns += (ExtraTurn(Context(context.source, context.controller), effect.then),)
    yield from perform(game, [Event(Happening.EXTRA_TURN, player=context.controller, source=context.source)])


@carries_out(e.SkipTurn)
def skip_turn(game: Game, effect: e.SkipTurn, context: Context) -> Steps[None]:
    game.update(context.controller, turns_to_skip=game.state.players[context.controller].turns_to_skip + 1)
    yield from ()


@carries_out(e.ExtraPhases)
def add_phases(game: Game, effect: e.ExtraPhases, context: Context) -> Steps[None]:
    state = game.state
    if effect.after_main and state.step not in (Step.MAIN1, Step.MAIN2):
        return
    added = tuple(step for phase in effect.phases for step in (COMBAT_PHASE if phase is Step.COMBAT else (phase,)))
    rest_of_phase = state.steps_left.index(Step.END_OF_COMBAT) + 1 if state.step in COMBAT_PHASE[:-1] else 0
    state.steps_left = state.steps_left[:rest_of_phase] + added + state.steps_left[rest_of_phase:]
    yield from ()
