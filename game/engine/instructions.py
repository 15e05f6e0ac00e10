"""Carrying out an instruction. The modules of `effects` register how each kind is done."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.abilities.effects import Effect
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.state import Context

E = TypeVar("E", bound=Effect)
Handler = Callable[[Game, E, Context], Steps[None]]
_HANDLERS: dict[type, Handler[Any]] = {}


def carries_out(kind: type[E]) -> Callable[[Handler[E]], Handler[E]]:
    def register(handler: Handler[E]) -> Handler[E]:
        _HANDLERS[kind] = handler
        return handler

    return register


def run(game: Game, effect: Effect | None, context: Context) -> Steps[None]:
    if effect is not None and not game.is_over:
        yield from _HANDLERS[type(effect)](game, effect, context)
