"""Gladiator's trials, and the questions that the end of a turn or a player's leaving can raise."""

from functools import partial

import pygame

from game.i18n import _, ngettext
from game.session import companion_gladiator as gladiator
from game.ui import drawing, theme
from game.ui.card_words import card_name
from game.ui.screens.companion.keeper import Keeper
from game.ui.trial_words import trial_name, trial_rule
from game.ui.widgets import Action, Canvas, Control, button
from game.ui.widgets.dialog import draw_dialog
from game.ui.widgets.page import CONTROL_HEIGHT, GAP, SHEEN, cut, shrunk_to_fit
from game.variants.trials import Trial

END_HEIGHT = 52
BOX_SIZE = 24
DIALOG_WIDTH = 780
DIALOG_FRAME = 200  # its title, padding and question
ROW_GAP = 8


def draw_trials(canvas: Canvas, rect: pygame.Rect, keeper: Keeper) -> None:
    px, game = canvas.px, keeper.game
    player = game.players[game.next_seat]
    canvas.panel(rect, top=SHEEN, alpha=215)
    rest = rect.inflate(-2 * px(GAP), -px(28))
    canvas.text(_("TRIALS"), theme.LABEL, topleft=cut(rest, "top", px(24)).topleft)
    title = _("{player}, turn {number}").format(player=player.name, number=player.turns_ended + 1)
    style = shrunk_to_fit(canvas, title, theme.HEADING.sized(24), rest.width)
    canvas.text(title, style, rest.width, midleft=cut(rest, "top", px(34), px(4)).midleft)
    again = cut(rest, "bottom", px(38), px(ROW_GAP))
    button(canvas, "extra_turn", again, _("End, and take an extra turn"), partial(keeper.end_turn, again=True))
    count = len(game.ticked)
    label = ngettext("End the turn: earn {count} scheme", "End the turn: earn {count} schemes", count)
    label = label.format(count=count) if count else _("End the turn")
    end = cut(rest, "bottom", px(END_HEIGHT), px(ROW_GAP))
    button(canvas, "end_turn", end, label, keeper.end_turn, key=pygame.KSCAN_RETURN, tooltip=_("Or press Enter"))
    height = rest.height // len(Trial)
    for trial in Trial:
        row = Control(
            f"trial{trial.value}", cut(rest, "top", height), partial(keeper.tick, trial), tooltip=trial_rule(trial)
        )
        _draw_tick(canvas, row, trial_name(trial), trial in game.ticked)


def draw_rival_question(canvas: Canvas, keeper: Keeper) -> None:
    px, game = canvas.px, keeper.game
    rivals = gladiator.rivals_with_schemes(game)
    question = ngettext(
        "{player} has earned {count} more scheme, and may take it from the top of a rival's deck.",
        "{player} has earned {count} more schemes, and may take each from the top of a rival's deck.",
        game.owed,
    ).format(player=game.players[game.next_seat].name, count=game.owed)
    rest = _dialog(canvas, "rival", _("The common deck is empty"), question, len(rivals) + 1, keeper.take_no_more)
    for seat in rivals:
        rival = game.players[seat]
        label = _("Take from {player} ({count} left)").format(player=rival.name, count=len(rival.deck))
        row = cut(rest, "top", px(CONTROL_HEIGHT), px(ROW_GAP))
        button(canvas, f"rival{seat}", row, label, partial(keeper.take_from, seat))
    button(canvas, "rival.none", cut(rest, "top", px(CONTROL_HEIGHT)), _("Take no more"), keeper.take_no_more)


def draw_leaving_question(canvas: Canvas, keeper: Keeper, seat: int) -> None:
    px, game = canvas.px, keeper.game
    schemes = gladiator.may_refer_to(game, seat)
    title = _("{player} leaves").format(player=game.players[seat].name)
    question = _("Their schemes go under the common deck. Tick any of these that refers to them, and it goes too.")
    rest = _dialog(canvas, "leaving", title, question, len(schemes) + 1, keeper.stay)
    for scheme in schemes:
        place = cut(rest, "top", px(CONTROL_HEIGHT), px(ROW_GAP))
        label = _("{scheme} ({player})").format(scheme=card_name(scheme.name), player=game.players[scheme.seat].name)
        row = Control(f"leaving.scheme{scheme.number}", place, partial(keeper.mark_referring, scheme))
        _draw_tick(canvas, row, label, scheme in keeper.referring)
    place = cut(rest, "top", px(CONTROL_HEIGHT))
    button(canvas, "leaving.done", place, _("Leave the game"), partial(keeper.leave, seat), main=True)


def _dialog(canvas: Canvas, name: str, title: str, question: str, rows: int, close: Action) -> pygame.Rect:
    rest = draw_dialog(canvas, name, (DIALOG_WIDTH, DIALOG_FRAME + rows * (CONTROL_HEIGHT + ROW_GAP)), title, close)
    canvas.wrapped(question, theme.BODY.sized(18), cut(rest, "top", canvas.px(64)).topleft, rest.width)
    return rest


def _draw_tick(canvas: Canvas, row: Control, label: str, ticked: bool) -> None:
    px, hovered, rest = canvas.px, canvas.add(row), row.rect.copy()
    box = pygame.Rect((0, 0), px.size(BOX_SIZE, BOX_SIZE)).move_to(
        center=cut(rest, "left", px(BOX_SIZE), px(12)).center
    )
    canvas.panel(box, theme.GOLD if ticked else theme.GROUND, theme.BRASS if hovered else theme.MUTED, radius=6)
    if ticked:
        canvas.icon(drawing.CHECK, 15, theme.INK, center=box.center)
    style = theme.BODY.sized(18).colored(theme.GOLD if ticked or hovered else theme.TEXT)
    canvas.text(label, shrunk_to_fit(canvas, label, style, rest.width), rest.width, midleft=rest.midleft)
