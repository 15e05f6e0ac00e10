"""The instruction that a player carries out."""

from game.abilities.effects import ByHand
from game.abilities.queries import Memo
from game.abilities.terms import Happening
from game.engine.decisions import Priority, Steps, Tool, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.sandbox import use_tool
from game.engine.state import NOBODY, Context, Event


@carries_out(ByHand)
def wait_for_tools(game: Game, effect: ByHand, context: Context) -> Steps[None]:
    """Nobody gets priority meanwhile, and no state-based action is taken, as in any resolution."""
    player, source = context.controller, context.source
    if not game.exists(player):
        return
    yield from perform(game, [Event(Happening.BY_HAND, player=player, source=source, detail=effect.text)])
    question = Priority(
        why=Why.BY_HAND,
        player=player,
        source=source,
        subject=context.memos.get(Memo.SUBJECT, (NOBODY,))[0],
        effect=effect,
        actions=(),
        in_game=game.players,
    )
    while isinstance(answer := (yield question), Tool):
        yield from use_tool(game, answer)
