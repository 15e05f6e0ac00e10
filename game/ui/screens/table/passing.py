"""When a team wants priority, and when the window passes for it."""

from dataclasses import dataclass, field

from game.abilities.terms import Step
from game.engine.decisions import Priority
from game.engine.game import Game

MAIN_PHASES = (Step.MAIN1, Step.MAIN2)


@dataclass
class Passing:
    """One team's wishes. `skipped_turn` is the number of a turn that it has asked to be done with."""

    stops: set[Step] = field(default_factory=set)
    full_control: bool = False
    skipped_turn: int | None = None

    def toggle_stop(self, step: Step) -> None:
        self.stops ^= {step}

    def is_skipping(self, view: Game) -> bool:
        return self.skipped_turn == view.state.turn

    def wants(self, view: Game, priority: Priority) -> bool:
        state, team = view.state, view.team_of(priority.player)
        skipping = self.is_skipping(view)
        if self.full_control and not skipping:
            return True
        if not (view.stack or skipping) and any(state.players[action.player].pool for action in priority.actions):
            return True
        if all(action.kind == "mana" for action in priority.actions):
            return False
        if view.stack:
            return view.team_of(view.controller(view.stack[-1])) != team
        if state.step in self.stops:
            return True
        attacked = any(view.team_of(defender) == team for defender in state.combat.defending.values())
        if attacked and state.step in (Step.ATTACKERS, Step.BLOCKERS):
            return True
        return not skipping and team == state.active_team and state.step in (*MAIN_PHASES, Step.BLOCKERS)
