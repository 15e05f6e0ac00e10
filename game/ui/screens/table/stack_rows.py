"""What a row of the stack says. It is as tall as that needs."""

from typing import NamedTuple

from game.engine.game import Game
from game.engine.state import Id
from game.i18n import _
from game.ui import text, theme
from game.ui.card_words import name_of, names_of
from game.ui.faces import face_of
from game.ui.screens.table.piles import targets_of
from game.ui.screens.table.replies.words import instruction
from game.ui.text import Paragraph, Run
from game.ui.theme import Scale

LEAST_HEIGHT = 76
GAP = 5
PADDING = 5
INDENT = 59  # for the thumbnail
RIGHT_MARGIN = 18  # for the scroll bar
SWITCH_WIDTH = 88
NAME = theme.STRONG.sized(16)
DETAIL = theme.NOTE.sized(15)


class RowText(NamedTuple):
    """`height` includes the gap below the row."""

    name: Paragraph
    body: Paragraph
    whose: Paragraph
    height: int


def row_text(view: Game, thing: Id, width: int, px: Scale, color: theme.Color = theme.MUTED) -> RowText:
    """The controller's name is in `color`, and under an ability leaves room for the switch that yields to it."""
    room, detail = width - px(INDENT + RIGHT_MARGIN), DETAIL.scaled(px)
    is_ability = view.object(thing).ability is not None
    runs = text.with_mana(what_it_does(view, thing), detail)
    if targets := ", ".join(names_of(view, targets_of(view, thing))):
        aim = Run(_("Targets {names}").format(names=targets), detail.colored(theme.GOLD))
        runs = (aim, Run("\n", detail), *runs) if is_ability else (aim,)  # a spell's type says little
    switch = px(SWITCH_WIDTH) * is_ability
    name = text.wrap((Run(face_of(view.traits(thing)).name, NAME.scaled(px)),), room)
    body = text.wrap(runs, room)
    whose = text.wrap((Run(name_of(view, view.controller(thing)), detail.colored(color)),), room - switch)
    height = name.height + body.height + whose.height + px(2 * PADDING + GAP)
    return RowText(name, body, whose, max(px(LEAST_HEIGHT), height))


def what_it_does(view: Game, thing: Id) -> str:
    found = view.object(thing)
    if found.ability is None:
        return face_of(view.traits(thing)).type_line
    return instruction(found.ability.effect, found.card)
