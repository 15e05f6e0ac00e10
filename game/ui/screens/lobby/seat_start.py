"""The foot of a seat's card: its vanguard, its starting life and its opening hand."""

from collections.abc import Callable
from functools import partial

import pygame

from game.abilities.definitions import Card
from game.engine.permissions import HAND_SIZE
from game.i18n import _
from game.session.setup import RANDOM
from game.session.vanguards import AVATAR_SUFFIX, find_vanguard
from game.ui import drawing, theme
from game.ui.card_words import card_name
from game.ui.faces import face_of
from game.ui.screens.lobby.choices import Choices, VanguardMode
from game.ui.widgets import Canvas, Control, icon_button

HEIGHT_WITH_VANGUARD = 168
ROW_HEIGHT = 42
CARD_SIZE = (120, 168)
NARROWEST_WITH_CARD = 270
PREVIEW_SIZE = (330, 462)
STEP_BUTTON = 26
BIG_LIFE_STEP = 10
NUMBER = theme.HEADING.sized(24)
MINUS: tuple[drawing.Stroke, ...] = (((0.12, 0.5), (0.88, 0.5)),)


class SeatStart:
    def __init__(self, index: int, choices: Choices, pick_vanguard: Callable[[int], None]) -> None:
        self._index, self._choices, self._pick = index, choices, partial(pick_vanguard, index)
        self._name = f"seat{index}"

    @property
    def height(self) -> int:
        """At 1080p."""
        return HEIGHT_WITH_VANGUARD if self._shows_vanguard else 2 * ROW_HEIGHT

    @property
    def _shows_vanguard(self) -> bool:
        return self._choices.vanguard_mode is not VanguardMode.NONE

    @property
    def _life_labels(self) -> tuple[str, str]:
        if len(self._choices.setup.sharing_life(self._index)) > 1:
            return _("Shared life"), _("Team")
        return _("Starting life"), _("Life")

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, setup = canvas.px, self._choices.setup
        name = setup.seats[self._index].vanguard
        vanguard = find_vanguard(name) if name and name != RANDOM else None
        column = rect.copy()
        if self._shows_vanguard:
            if rect.width >= px(NARROWEST_WITH_CARD):
                card = pygame.Rect(rect.topleft, px.size(*CARD_SIZE))
                self._draw_card(canvas, card, name, vanguard)
                column.width -= card.width + px(12)
                column.right = rect.right
            self._draw_field(canvas, column, name, vanguard)

        # A random vanguard will modify the numbers, by nobody knows what.
        shown = "{}?" if name == RANDOM else "{}"
        is_open = any(setup.seats[each].vanguard == RANDOM for each in setup.sharing_life(self._index))
        life = ("{}?" if is_open else "{}").format(setup.starting_life(self._index))
        hand = HAND_SIZE + (vanguard.hand_modifier or 0 if vanguard else 0)
        row = pygame.Rect(column.left, column.bottom - 2 * px(ROW_HEIGHT), column.width, px(ROW_HEIGHT))
        self.draw_life(canvas, row, life)
        draw_number(canvas, row.move(0, row.height), (_("Opening hand"), _("Hand")), shown.format(hand))

    def draw_life(self, canvas: Canvas, row: pygame.Rect, life: str) -> None:
        if self._choices.has_custom_life:
            self._draw_life_stepper(canvas, row, life)
        else:
            draw_number(canvas, row, self._life_labels, life)
        canvas.rule(row.left, row.right, row.bottom)

    def _draw_card(self, canvas: Canvas, rect: pygame.Rect, name: str | None, vanguard: Card | None) -> None:
        hovered = self._add_picker(canvas, f"{self._name}.vanguard.card", rect, vanguard)
        if hovered:
            canvas.glow(rect, theme.GOLD, spread=12, strength=0.6)
        if vanguard:
            canvas.surface.blit(canvas.sprites.card(face_of(vanguard), rect.size), rect)
        elif name:
            canvas.surface.blit(canvas.sprites.back("vanguard", rect.size), rect)
        else:
            canvas.panel(rect, theme.GROUND, radius=8)
            canvas.icon(drawing.PLUS, 30, theme.GOLD if hovered else theme.MUTED, center=rect.center)

    def _draw_field(self, canvas: Canvas, column: pygame.Rect, name: str | None, vanguard: Card | None) -> None:
        px = canvas.px
        label = canvas.text(_("VANGUARD"), theme.LABEL.colored(theme.MUTED), midleft=(column.left, column.top + px(10)))
        if vanguard:
            corner = pygame.Rect(column.right - px(24), label.centery - px(12), px(24), px(24))
            clear = partial(self._choices.set_vanguard, self._index, None)
            icon_button(canvas, f"{self._name}.vanguard.clear", corner, drawing.CROSS, clear, _("Put it back"))
        field = pygame.Rect(column.left, column.top + px(28), column.width, px(40))
        hovered = self._add_picker(canvas, f"{self._name}.vanguard", field, vanguard)
        canvas.panel(field, theme.RAISED, theme.BRASS if hovered else theme.LINE, radius=9)
        color = theme.GOLD if hovered else theme.MUTED
        canvas.icon(drawing.CHEVRON_DOWN, 15, color, midright=(field.right - px(10), field.centery))
        words = {None: _("None"), RANDOM: _("Random")}.get(name, card_name(name or ""))
        words = words.removesuffix(AVATAR_SUFFIX).partition(" (")[0]
        canvas.text(words, theme.STRONG, field.width - px(40), midleft=(field.left + px(12), field.centery + 1))

    def _add_picker(self, canvas: Canvas, name: str, rect: pygame.Rect, vanguard: Card | None) -> bool:
        hovered = canvas.add(Control(name, rect, self._pick))
        if hovered and vanguard:
            canvas.popup(partial(draw_preview, canvas, rect, vanguard))
        return hovered

    def _draw_life_stepper(self, canvas: Canvas, row: pygame.Rect, life: str) -> None:
        px = canvas.px
        add_life = partial(self._choices.add_life, self._index)
        canvas.add(Control(f"{self._name}.life", row, on_scroll=lambda notches: add_life(round(notches))))
        more = pygame.Rect(0, 0, px(STEP_BUTTON), px(STEP_BUTTON))
        more.midright = row.midright
        # A fixed place, so that the button stays under the pointer as the number changes.
        less = more.move(-px(STEP_BUTTON + 56), 0)
        style = NUMBER if len(life) <= 3 else NUMBER.sized(18)
        canvas.text(life, style, center=less.union(more).center)
        _draw_label(canvas, row, self._life_labels, less.left)
        hint = _("Hold Shift for {count} at a time.").format(count=BIG_LIFE_STEP)
        icon_button(canvas, f"{self._name}.life.less", less, MINUS, lambda: add_life(-_life_step()), hint)
        icon_button(canvas, f"{self._name}.life.more", more, drawing.PLUS, lambda: add_life(_life_step()), hint)


def _life_step() -> int:
    return BIG_LIFE_STEP if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1


def draw_number(canvas: Canvas, row: pygame.Rect, labels: tuple[str, str], number: str) -> None:
    _draw_label(canvas, row, labels, canvas.text(number, NUMBER, midright=row.midright).left)


def _draw_label(canvas: Canvas, row: pygame.Rect, labels: tuple[str, str], right: int) -> None:
    """The full label where there is room for it, or else the short one."""
    full, short = labels
    fits = row.left + canvas.text_width(full, theme.NOTE) + canvas.px(4) <= right
    canvas.text(full if fits else short, theme.NOTE, midleft=row.midleft)


def draw_preview(canvas: Canvas, beside: pygame.Rect, card: Card) -> None:
    place = pygame.Rect((0, 0), canvas.px.size(*PREVIEW_SIZE))
    place.midright = beside.left - canvas.px(24), beside.centery
    place.clamp_ip(canvas.rect)
    canvas.shadow(place, 32)
    canvas.surface.blit(canvas.sprites.card(face_of(card), place.size), place)
