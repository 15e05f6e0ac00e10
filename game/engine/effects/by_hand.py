"""The instruction that a player carries out."""

from game.abilities.effects import ByHand
from game.abilities.queries import Memo
from game.abilities.terms import Happening
from game.engine.decisions import Priority, Steps, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.sandbox import wait_for_tools
from game.engine.state import NOBODY, Context, Event


@carries_out(ByHand)
def leave_to_player(game: Game, effect: ByHand, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    if not game.exists(player):
        return
    yield from perform(game, [Event(Happening.BY_HAND, player=player, source=source, detail=effect.text)])
    question = Priority(
        why=Why.BY_HAND,
        player=player,
        source=source,
        subject=next(iter(context.memos.get(Memo.SUBJECT, ())), NOBODY),
        effect=effect,
        actions=(),
        in_game=game.players,
    )
    yield from wait_for_tools(game, question)
