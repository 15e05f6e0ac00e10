"""An answer in the making, with one class for each kind of decision. Nothing here draws."""

from typing import assert_never

from game.engine.decisions import Attackers, Blockers, Confirm, Divide, Number, Option, Pick, Priority, Why
from game.ui.screens.table.flow import Flow, Gate
from game.ui.screens.table.replies.amounts import DivideReply, NumberReply
from game.ui.screens.table.replies.combat import AttackReply, BlockReply
from game.ui.screens.table.replies.options import ConfirmReply, OptionReply
from game.ui.screens.table.replies.picking import PickReply
from game.ui.screens.table.replies.priority import PriorityReply
from game.ui.screens.table.replies.reply import Reply
from game.ui.screens.table.replies.tools import ToolsReply
from game.ui.screens.table.replies.waiting import RespondReply, ResumeReply, Waiting
from game.ui.screens.table.sandbox.toolbox import Toolbox


def reply_for(flow: Flow, toolbox: Toolbox) -> Reply:
    question = flow.question
    if question is None:
        return Waiting(flow)
    if flow.gate:
        return RespondReply(flow) if flow.gate is Gate.RESPOND else ResumeReply(flow)
    match question:
        case Priority() if toolbox.is_open or question.why is not Why.PRIORITY:
            return ToolsReply(flow, question, toolbox)
        case Priority():
            return PriorityReply(flow, question)
        case Pick():
            return PickReply(flow, question)
        case Confirm():
            return ConfirmReply(flow, question)
        case Option():
            return OptionReply(flow, question)
        case Number():
            return NumberReply(flow, question)
        case Divide():
            return DivideReply(flow, question)
        case Attackers():
            return AttackReply(flow, question)
        case Blockers():
            return BlockReply(flow, question)
    assert_never(question)
