"""Carrying out an instruction. The modules of `effects` register how each kind is done."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from game.abilities.effects import Effect
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.state import Context

E = TypeVar("E", bound=Effect)
Handler = Callable[[Game, E, Context], Steps[None]]
_HANDLERS: dict[type, Handler[Any]] = {}
JointHandler = Callable[[Game, Sequence[E], Context], Steps[None]]
_JOINT_HANDLERS: dict[type, JointHandler[Any]] = {}


def carries_out(kind: type[E]) -> Callable[[Handler[E]], Handler[E]]:
    def register(handler: Handler[E]) -> Handler[E]:
        _HANDLERS[kind] = handler
        return handler

    return register


def carries_out_together(kind: type[E]) -> Callable[[JointHandler[E]], JointHandler[E]]:
    """For a kind of which several can be one event."""

    def register(handler: JointHandler[E]) -> JointHandler[E]:
        _JOINT_HANDLERS[kind] = handler
        _HANDLERS[kind] = lambda game, effect, context: handler(game, (effect,), context)
        return handler

    return register


def run_together(game: Game, effects: Sequence[Effect], context: Context) -> Steps[None]:
    if not game.is_over:
        yield from _JOINT_HANDLERS[type(effects[0])](game, effects, context)


def run(game: Game, effect: Effect | None, context: Context) -> Steps[None]:
    if effect is not None and not game.is_over:
        yield from _HANDLERS[type(effect)](game, effect, context)
