"""Priority (117), which belongs to teams (805.5)."""

from game.abilities.terms import Cause, Step, Zone
from game.engine import casting, special_actions, state_based, triggers
from game.engine.decisions import Action, Priority, Steps, Tool, Why
from game.engine.game import Game
from game.engine.leaving import lose
from game.engine.legality import legal_actions, timely
from game.engine.sandbox import use_tool
from game.engine.stack import resolve_top, stack_triggers
from game.engine.starting import take_mulligans, use_opening_abilities
from game.engine.state import LONGEST_CHAIN
from game.engine.turns import next_step
from game.engine.ways import ways_to_cast


def advance(game: Game) -> Steps[None]:
    """Plays from one moment of priority to the next. Between two calls, the state says everything."""
    if game.state.step is Step.PREGAME:
        yield from take_mulligans(game)
        yield from use_opening_abilities(game)
        yield from then_priority(game, next_step(game))
    else:
        members = game.members(game.state.priority_team)
        actions = tuple([each for seat in members for each in game.shortlists.get(seat, legal_actions)(game, seat)])
        action = yield Priority(
            why=Why.PRIORITY, player=members[0], together=True, actions=actions, in_game=game.players
        )
        yield from act(game, action)


def act(game: Game, action: Action) -> Steps[None]:
    """Plays from the answer of the team that has priority to the next moment of priority."""
    if action.kind != "pass":
        game.state.chain = 0
        yield from _take(game, action)
        _give_priority(game, game.state.priority_team)
        yield from _prepare_for_priority(game)
    elif not _pass_to_next_team(game):
        if not game.stack:
            game.state.chain = 0
        yield from then_priority(game, resolve_top(game) if game.stack else next_step(game))


def then_priority(game: Game, steps: Steps[None]) -> Steps[None]:
    """Plays something after which the active team gets priority (117.3a, 117.3b)."""
    yield from steps
    _give_priority(game, game.state.active_team)
    yield from _prepare_for_priority(game)


def _take(game: Game, action: Action | Tool) -> Steps[object]:
    if isinstance(action, Tool):
        return use_tool(game, action)
    match action.kind:
        case "play":
            return casting.play_land(game, action)
        case "cast":
            way = ways_to_cast(game, action.player, action.card)[action.way]
            return casting.cast(game, action.player, action.card, timely(game, action.player, action.card, way) or way)
        case "turn up" | "unlock" | "suspend":
            return special_actions.take(game, action)
        case "concede":
            return lose(game, {action.player: Cause.CONCEDE})
    return casting.activate(game, action)


def _give_priority(game: Game, team: int) -> None:
    game.state.priority_team = team
    game.state.passed = ()


def _next_team(game: Game, team: int) -> int:
    return min(game.teams, key=lambda other: (other <= team, other))


def _pass_to_next_team(game: Game) -> bool:
    """False if all teams have now passed in succession."""
    state = game.state
    state.passed += (state.priority_team,)
    state.priority_team = _next_team(game, state.priority_team)
    return state.priority_team not in state.passed


def _prepare_for_priority(game: Game) -> Steps[None]:
    """117.5."""
    for _round in range(LONGEST_CHAIN):
        if game.is_over:
            return
        if (yield from state_based.check_once(game)):
            continue
        triggers.notice_states(game)
        if not game.zone(Zone.WAITING):
            if not game.members(game.state.priority_team):  # 800.4a, 800.4j
                _give_priority(game, _next_team(game, game.state.priority_team))
            return
        if game.state.chain >= LONGEST_CHAIN:
            break
        yield from stack_triggers(game)
    game.state.winners = ()  # 104.4b
