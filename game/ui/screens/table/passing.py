"""When a team wants priority, and when the window passes for it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.abilities.changes import MayCast, OfferCost
from game.abilities.definitions import Activated, Triggered, Unread
from game.abilities.node import walk
from game.abilities.queries import Top
from game.abilities.terms import Deed, Step, Zone
from game.engine.decisions import Decision, Priority, Why
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.permissions import allowances
from game.engine.state import HIDDEN, Id
from game.engine.ways import plainly_playable, specially_castable
from game.ui.screens.table.piles import targets_of

MAIN_PHASES = (Step.MAIN1, Step.MAIN2)


@dataclass
class Passing:
    """One team's wishes. `skipped_turn` is the number of a turn that it has asked to be done with."""

    stops: set[Step] = field(default_factory=set)
    # Abilities that may always resolve, each with its card's name.
    yields: set[tuple[str, Triggered | Activated | None]] = field(default_factory=set)
    full_control: bool = False
    skipped_turn: int | None = None

    def toggle_stop(self, step: Step) -> None:
        self.stops ^= {step}

    def toggle_yield(self, view: Game, ability: Id) -> None:
        self.yields ^= {(view.name(ability), view.object(ability).ability)}

    def yields_to(self, view: Game, thing: Id) -> bool:
        return (view.name(thing), view.object(thing).ability) in self.yields

    def is_skipping(self, view: Game) -> bool:
        return self.skipped_turn == view.state.turn

    def wants(self, view: Game, priority: Priority, bluffs: bool) -> bool:
        """A team that `bluffs` is asked as if it had a response."""
        state, team = view.state, view.team_of(priority.player)
        skipping = self.is_skipping(view)
        if self.full_control and not skipping:
            return True
        if not (view.stack or skipping) and any(has_floating_mana(view, action.player) for action in priority.actions):
            return True
        usable = {action.card for action in priority.actions if action.kind != "mana"}
        if not (usable or bluffs or (not view.stack and _has_unread_text(view, team))):
            return False
        if view.stack:
            top = view.stack[-1]
            # A vanguard is always at hand, so alone it is a reason to stop only for what is aimed at the team.
            aimed = any(
                view.team_of(view.controller(target)) == team for target in targets_of(view, top) if view.exists(target)
            )
            worth_it = bluffs or aimed or not all(view.is_a(card, "Vanguard") for card in usable)
            return worth_it and view.team_of(view.controller(top)) != team and not self.yields_to(view, top)
        if state.step in self.stops:
            return True
        attacked = any(view.team_of(defender) == team for defender in state.combat.defending.values())
        if attacked and state.step in (Step.ATTACKERS, Step.BLOCKERS):
            return True
        return not skipping and team == state.active_team and state.step in (*MAIN_PHASES, Step.BLOCKERS)


def has_priority(question: Decision | None) -> bool:
    """A line that is played by hand is a Priority too, but nothing may pass it for its player."""
    return question is not None and question.why is Why.PRIORITY


def _has_unread_text(view: Game, team: int) -> bool:
    """Such text may be an ability that can be used now, for all that the game knows."""
    things = (each for seat in view.members(team) for each in (*view.permanents(seat), *view.zone(Zone.HAND, seat)))
    return any(view.traits(thing).having(Unread) for thing in things)


def has_floating_mana(view: Game, player: Id) -> bool:
    return bool(view.state.players[player].pool or view.state.players[player].restricted)


def might_respond(view: Game, players: Iterable[Id]) -> bool:
    """Whether, for all that an onlooker knows, a hidden card could be used."""
    for player in players:
        leaves = [rule.change for rule in view.board.rules(MayCast) if rule.affects(view, player)]
        offers = any(rule.affects(view, player) for rule in view.board.rules(OfferCost))
        elsewhere = (*plainly_playable(view, player), *specially_castable(view, player))
        has_hand = bool(view.zone(Zone.HAND, player))
        has_cards = has_hand or any(card == HIDDEN or view.object(card).face_down for card in elsewhere)
        has_cards |= _plays_from_the_top(view, player, leaves)
        has_morph = any(view.object(thing).face_down for thing in view.permanents(player))
        # Some morph costs are paid with a card, and some spells with life or nothing.
        needs_no_mana = has_morph or offers or any(leave.instead is not None for leave in leaves)
        if (has_cards and needs_no_mana) or ((has_cards or has_morph) and _has_mana(view, player)):
            return True
    return False


def _plays_from_the_top(view: Game, player: Id, leaves: list[MayCast]) -> bool:
    """An onlooker cannot tell whether the card that lies there would do."""
    changes = (*leaves, *(rule.change for rule in allowances(view, player, Deed.PLAY)))
    return any(isinstance(node, Top) for change in changes for node in walk(change))


def _has_mana(view: Game, player: Id) -> bool:
    """Restricted mana counts, since it might suit the hidden card."""
    untapped = (view.traits(thing) for thing in view.permanents(player) if not view.object(thing).tapped)
    added = (ability.mana_added for card in untapped for ability in card.activated)
    return (
        has_floating_mana(view, player)
        or Wallet(view, player).most > 0
        or any(each and each.only_for for each in added)
    )
