"""What covers the whole table: the curtain, the menu, questions and the game's outcome."""

from collections.abc import Sequence

import pygame

from game.abilities.terms import Cause, Happening
from game.engine.sandbox import was_used_freely
from game.i18n import _, ngettext, player_name
from game.session.solo import score
from game.ui import drawing, theme
from game.ui.screens.table.replies.reply import Button
from game.ui.screens.table.replies.waiting import outcome
from game.ui.screens.table.replies.words import decider_name, turn_name
from game.ui.screens.table.table import Dialog, Table
from game.ui.text import Run
from game.ui.widgets import Action, Canvas, button
from game.ui.widgets.dialog import draw_box

BUTTON_SIZE = (360, 56)
BUTTON_STEP = 68
DIALOG_WIDTH = 520


def draw_curtain(canvas: Canvas, table: Table) -> None:
    px, view, question = canvas.px, table.view, table.flow.question
    assert question is not None
    color, (x, y) = table.colors[question.player], canvas.rect.center
    light = theme.ARCHENEMY_LIGHT if question.player == 0 else theme.HERO_LIGHT
    canvas.surface.blit(drawing.ambient(canvas.rect.size, ((light, 0.5, 0.42, 1.1, 1.5),)))
    canvas.blit(canvas.sprites.star(px(150)), center=(x, y - px(210)))
    canvas.text(_("PASS THE SCREEN TO"), theme.LABEL.sized(18), center=(x, y - px(84)))
    canvas.text(decider_name(view, question), theme.TITLE.sized(72).colored(color), center=(x, y - px(20)))
    if view.state.turn:
        turn = _("Turn {number} · {whose}").format(number=view.state.turn, whose=turn_name(view))
        canvas.text(turn, theme.STRONG.sized(22), center=(x, y + px(50)))
    canvas.text(_("Opponents should look away."), theme.NOTE.sized(20), center=(x, y + px(88)))
    show = Button("show", _("Show the cards"), table.doing(table.flow.show_cards))
    _draw_buttons(canvas, "curtain", [show], y + px(140))


def draw_menu(canvas: Canvas, entries: Sequence[Button], close: Action) -> None:
    box = _open_box(canvas, "menu", (440, 116 + BUTTON_STEP * len(entries)), close)
    canvas.text(_("Menu"), theme.TITLE, center=(box.centerx, box.top + canvas.px(50)))
    _draw_buttons(canvas, "menu", entries, box.top + canvas.px(96))


def draw_dialog(canvas: Canvas, dialog: Dialog, close: Action) -> None:
    px, entries = canvas.px, (*dialog.buttons, Button("close", _("Back to the game"), close))
    paragraph = canvas.wrap([Run(dialog.text, theme.BODY)], px(DIALOG_WIDTH - 64), centered=True)
    height = 136 + round(paragraph.height / px.factor) + BUTTON_STEP * len(entries)
    box = _open_box(canvas, "dialog", (DIALOG_WIDTH, height), close)
    canvas.text(dialog.title, theme.TITLE, center=(box.centerx, box.top + px(50)))
    canvas.paragraph(paragraph, (box.left + px(32), box.top + px(92)))
    _draw_buttons(canvas, "dialog", entries, box.top + px(116) + paragraph.height, on_space=False)
    if dialog.key is not None and entries[0].action:
        canvas.shortcut(dialog.key, entries[0].action)


def draw_outcome(canvas: Canvas, table: Table, entries: Sequence[Button]) -> None:
    """The last entry closes it."""
    px, view = canvas.px, table.view
    box = _open_box(canvas, "outcome", (860, 440 + BUTTON_STEP * len(entries)), entries[-1].action)
    winners, turns = view.state.winners or (), view.variant.turn_number(view)
    verdict = _("GAME OVER")
    if table.flow.humans and winners and not table.flow.is_hotseat:
        verdict = _("VICTORY") if table.flow.humans[0] in winners else _("DEFEAT")
    canvas.blit(canvas.sprites.star(px(76)), center=(box.centerx, box.top + px(62)))
    canvas.text(verdict, theme.LABEL.sized(18), center=(box.centerx, box.top + px(124)))
    canvas.text(outcome(view), theme.TITLE.sized(54), box.width - px(40), center=(box.centerx, box.top + px(172)))
    length = ngettext("After {count} turn", "After {count} turns", turns).format(count=turns)
    style = theme.NOTE.sized(18)
    if (turn := score(view.state)) is not None:
        helped = was_used_freely(table.flow.session.match.game)
        length = _("Score: turn {number}, with sandbox tools") if helped else _("Score: turn {number}")
        length, style = length.format(number=turn), theme.HEADING.colored(theme.GOLD)
    canvas.text(length, style, center=(box.centerx, box.top + px(224)))
    players, fates = view.state.players, _fates(table)
    for seat, player in enumerate(players):
        x = box.centerx + px(136) * (2 * seat + 1 - len(players)) // 2
        color = table.colors[seat] if seat in winners else theme.MUTED
        caption = _("team") if len(view.sharing_life(seat)) > 1 else _("life")
        canvas.life_orb((x, box.top + px(292)), player.life, color if seat in winners else theme.LINE, caption)
        canvas.text(player_name(player.name), theme.STRONG.colored(color), px(132), center=(x, box.top + px(348)))
        canvas.text(fates.get(seat, ""), theme.NOTE.sized(14), center=(x, box.top + px(372)))
    _draw_buttons(canvas, "outcome", entries, box.top + px(410), on_space=False)


def _fates(table: Table) -> dict[int, str]:
    """Why each player lost, where their life total does not tell."""
    words: dict[Cause | None, str] = {
        Cause.COMMANDER_DAMAGE: _("By commander"),
        Cause.TEAMMATE_LOST: _("With team"),
        Cause.POISON: _("Poison"),
        Cause.NO_CARDS: _("No cards"),
        Cause.CONCEDE: _("Conceded"),
    }
    events = (record.event for record in table.flow.session.match.game.log)
    return {event.subject: words.get(event.cause, "") for event in events if event.kind is Happening.LOSE_GAME}


def _open_box(canvas: Canvas, name: str, size: theme.Size, close: Action | None) -> pygame.Rect:
    box = pygame.Rect((0, 0), canvas.px.size(*size))
    box.center = canvas.rect.center
    draw_box(canvas, name, box, close, shadow=True, warmth=0.35)
    return box


def _draw_buttons(canvas: Canvas, dialog: str, entries: Sequence[Button], top: int, on_space: bool = True) -> None:
    for place, (name, label, action) in enumerate(entries):
        rect = pygame.Rect((0, 0), canvas.px.size(*BUTTON_SIZE))
        rect.midtop = canvas.rect.centerx, top + place * canvas.px(BUTTON_STEP)
        key = pygame.KSCAN_SPACE if on_space and place == 0 else None
        button(canvas, f"{dialog}.{name}", rect, label, action, main=place == 0, key=key)
