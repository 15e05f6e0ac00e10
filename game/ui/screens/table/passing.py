"""When a team wants priority, and when the window passes for it."""

from dataclasses import dataclass, field

from game.abilities.terms import Step
from game.engine.decisions import Priority
from game.engine.game import Game
from game.ui.screens.table.piles import targets_of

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
        usable = {action.card for action in priority.actions if action.kind != "mana"}
        if not usable:
            return False
        if view.stack:
            top = view.stack[-1]
            # A vanguard is always at hand, so alone it is a reason to stop only for what is aimed at the team.
            aimed = any(
                view.team_of(view.controller(target)) == team for target in targets_of(view, top) if view.exists(target)
            )
            worth_it = aimed or not all(view.is_a(card, "Vanguard") for card in usable)
            return worth_it and view.team_of(view.controller(top)) != team
        if state.step in self.stops:
            return True
        attacked = any(view.team_of(defender) == team for defender in state.combat.defending.values())
        if attacked and state.step in (Step.ATTACKERS, Step.BLOCKERS):
            return True
        return not skipping and team == state.active_team and state.step in (*MAIN_PHASES, Step.BLOCKERS)
