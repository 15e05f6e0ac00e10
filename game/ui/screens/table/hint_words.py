"""A computer player's answer, put as advice."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.engine.decisions import (
    ORDERINGS,
    Action,
    Attackers,
    Blockers,
    Confirm,
    Decision,
    Divide,
    Number,
    Pairs,
    Pick,
    Priority,
    Why,
)
from game.engine.game import Game
from game.engine.state import Id, Ids
from game.i18n import _
from game.ui.card_words import card_name, name_of, names_of
from game.ui.screens.table.replies.options import OptionReply
from game.ui.screens.table.replies.reply import Reply
from game.ui.screens.table.replies.ways import action_text


class Advice(NamedTuple):
    """`things` are outlined, and `pairs` joined by arrows."""

    words: str = ""
    things: Ids = ()
    pairs: Pairs = ()


def advise(reply: Reply, question: Decision, answer: Any) -> Advice:
    view = reply.view
    match question:
        case Priority():
            return _action(view, answer)
        case Attackers():
            return _combat(view, answer, _("Attack {other} with {creatures}."), _("Do not attack."))
        case Blockers():
            return _combat(view, answer, _("Block {other} with {creatures}."), _("Do not block."))
        case Pick():
            return Advice(_picking(question, answer).format(names=_listed(view, answer)), answer)
        case Confirm():
            return Advice(_("Answer yes.") if answer else _("Answer no."))
        case Number():
            return Advice(_("Choose {number}.").format(number=answer))
        case Divide():
            shares = {thing: share for thing, share in zip(question.recipients, answer, strict=True) if share}
            each = (_("{count} to {name}").format(count=share, name=name_of(view, to)) for to, share in shares.items())
            words = _("Give {shares}.").format(shares=_(", ").join(each)) if shares else _("Give none.")
            return Advice(words, tuple(shares))
    assert isinstance(reply, OptionReply)
    return Advice(_("Choose “{option}”.").format(option=reply.label(answer).removesuffix(".")))


def _action(view: Game, action: Action) -> Advice:
    if action.kind == "pass":
        return Advice(_("Let it resolve.") if view.stack else _("Play nothing now, and go on."))
    name, text = (
        card_name(view.real_card(action.card).name),
        action_text(view, action).replace("\n", ". ", 1).replace("\n", " ").removesuffix("."),
    )
    if action.kind == "play" and not action.way:
        words = _("Play {card}.")
    else:
        words = "{action}." if name in text and action.kind != "activate" else _("Use {card}: {action}.")
    return Advice(words.format(card=name, action=text), (action.card,))


def _combat(view: Game, pairs: Pairs, sentence: str, nothing: str) -> Advice:
    against: dict[Id, list[Id]] = {}
    for creature, other in pairs:
        against.setdefault(other, []).append(creature)
    told = (sentence.format(other=name_of(view, other), creatures=_listed(view, own)) for other, own in against.items())
    return Advice(" ".join(told) or nothing, tuple(dict(pairs)), pairs)


def _picking(question: Pick, picked: Ids) -> str:
    if question.why is Why.SCRY:
        return _("Put on the bottom: {names}.") if picked else _("Keep everything on top.")
    if question.why is Why.SURVEIL:
        return _("Put in the graveyard: {names}.") if picked else _("Keep everything on top.")
    if question.why in ORDERINGS:
        return _("Use this order: {names}.")
    return _("Choose {names}.") if picked else _("Choose none.")


def _listed(view: Game, things: Iterable[Id]) -> str:
    counts = Counter(names_of(view, things))
    named = (
        name if count == 1 else _("{card} ×{count}").format(card=name, count=count) for name, count in counts.items()
    )
    return _(", ").join(named)
