"""Moments to which a game can go back, and whether going back leaves a player knowing too much."""

from typing import NamedTuple

from game.abilities.terms import Happening, Zone
from game.engine.decisions import Decision, Pick, Priority
from game.engine.game import Game
from game.engine.match import Checkpoint
from game.engine.state import HIDDEN_ZONES
from game.engine.view import seen_by


class UndoPoint(NamedTuple):
    """The moment just before a human's answer."""

    checkpoint: Checkpoint
    priority: Priority | None
    log_length: int
    team: int
    # Whether the question that they answered showed them hidden cards.
    showed_cards: bool


def shows_cards(game: Game, question: Decision | None) -> bool:
    options = question.options if isinstance(question, Pick) else ()
    return bool(question and question.shown) or any(game.is_in(each, Zone.LIBRARY) for each in options)


def revealed_since(game: Game, point: UndoPoint) -> bool:
    for record in game.log[point.log_length :]:
        event, cards = seen_by(game, record, point.team)
        from_own_hand = event.origin is Zone.HAND and game.team_of(event.player) == point.team
        came_out = event.origin in HIDDEN_ZONES and event.subject in cards and not from_own_hand
        was_shown = event.kind is Happening.LOOK and event.subject in cards
        if came_out or was_shown or event.kind in (Happening.REVEAL, Happening.SET_IN_MOTION):
            return True
    return False
