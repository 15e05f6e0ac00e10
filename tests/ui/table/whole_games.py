"""A simple player, who works the table through the mouse and keys."""

from game.abilities.terms import Happening
from game.engine.decisions import Attackers, Option, Pick, Priority


def is_unused_vanguard(view, action):
    used = any(turn == view.state.turn for _place, turn in view.object(action.card).activations)
    return view.is_a(action.card, "Vanguard") and not used


def take_a_decision(sitter):
    """Plays whatever can be played, attacks with everything, and otherwise takes the first choice."""
    table, question = sitter.table, sitter.question
    if table.flow.gate:
        sitter.space()
    elif isinstance(question, Priority):
        plays = [each for each in question.actions if each.kind in ("play", "cast", "turn up")]
        plays += [each for each in question.actions if is_unused_vanguard(sitter.view, each)]
        plays.sort(key=lambda action: action.kind != "play")
        if not plays or sitter.view.stack:
            sitter.space()
            return
        if plays[0].player != table.focus:
            sitter.click(f"tab:{plays[0].player}")
        sitter.touch(plays[0].card)
    elif isinstance(question, Pick):
        sitter.touch(*(question.default or question.options[:1]))
        if sitter.question is question:
            sitter.space()
    elif isinstance(question, Attackers) and "prompt.all" in sitter.app.controls and not table.reply.held:
        sitter.click("prompt.all")
    elif isinstance(question, Option) and table.reply.menu:
        sitter.click(f"choice:{question.default}")
    else:
        sitter.space()
    if sitter.table.reply.menu and sitter.table.reply.menu.thing:
        sitter.click("choice:0")


def play_to_the_end(sitter, check=lambda: None):
    for _decision in range(1500):
        if sitter.table.flow.is_finished:
            sitter.user.wait()
            return
        check()
        take_a_decision(sitter)
    raise AssertionError(f"stuck at {sitter.question}")


def spells_cast_by(session, seat):
    return sum(event.kind is Happening.CAST and event.player == seat for event, _cards in session.log(None))
