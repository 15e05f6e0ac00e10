"""One seat: who plays it, and with which deck."""

from functools import lru_cache, partial

import pygame

from game.decks import Deck, built_in_decks
from game.i18n import _, ngettext
from game.ui import drawing, theme
from game.ui.portraits import deck_color, portrait
from game.ui.screens.lobby.choices import Choices
from game.ui.theme import Color
from game.ui.widgets import Canvas, Control, Dropdown, icon_button, segmented
from game.ui.widgets.canvas import RADIUS

FORM_HEIGHT = 226
ROW_HEIGHT = 40
NARROW = 240  # a card narrower than this has less padding


class SeatCard:
    def __init__(self, index: int, choices: Choices) -> None:
        self._index, self._choices = index, choices
        self._name = f"seat{index}"
        self._decks = Dropdown(f"{self._name}.deck", partial(choices.set_deck, index))

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, index = canvas.px, self._index
        deck = self._choices.setup.seats[index].deck
        fill = theme.PANEL if index else theme.mix(theme.GROUND, theme.ARCHENEMY_LIGHT, 0.16)
        padding = px(10 if rect.width < px(NARROW) else 16)
        form = pygame.Rect(
            rect.left + padding, rect.bottom - px(FORM_HEIGHT), rect.width - 2 * padding, px(FORM_HEIGHT)
        )

        canvas.panel(rect, fill, None)
        picture = portrait(canvas.sprites, deck, (rect.width, form.top - rect.top))
        canvas.surface.blit(_banner(picture, fill, px(RADIUS)), rect)
        canvas.outline(rect, theme.LINE if index else theme.BRASS, 1)
        name_style = theme.HEADING.sized(28 if rect.width >= px(NARROW) else 25).colored(deck_color(deck))
        canvas.text(self._choices.setup.names[index], name_style, form.width, center=(rect.centerx, form.top - px(30)))
        if index and self._choices.can_remove_hero:
            corner = pygame.Rect(rect.right - px(40), rect.top + px(10), px(30), px(30))
            remove = partial(self._choices.remove_hero, index)
            icon_button(canvas, f"{self._name}.remove", corner, drawing.CROSS, remove, _("Remove this hero"))

        row = pygame.Rect(form.topleft, (form.width, px(ROW_HEIGHT)))
        self._draw_player(canvas, row, row.move(0, px(ROW_HEIGHT + 8)))
        self._draw_deck(canvas, row.move(0, px(130)), deck)

    def _draw_player(self, canvas: Canvas, row: pygame.Rect, level_row: pygame.Rect) -> None:
        choices, index = self._choices, self._index
        seat = choices.setup.seats[index]
        players = {"human": _("Human"), "computer": _("Computer")}
        chosen = "human" if seat.is_human else "computer"
        segmented(
            canvas, f"{self._name}.who", row, players, chosen, lambda key: choices.set_human(index, key == "human")
        )
        if seat.is_human:
            canvas.text(_("Plays at this screen"), theme.NOTE, level_row.width, center=level_row.center)
        else:
            levels = {"normal": _("Normal"), "random": _("Random")}
            segmented(canvas, f"{self._name}.level", level_row, levels, seat.who, partial(choices.set_who, index))

    def _draw_deck(self, canvas: Canvas, field: pygame.Rect, deck: Deck) -> None:
        px = canvas.px
        canvas.text(_("DECK"), theme.LABEL.colored(theme.MUTED), midleft=(field.left, field.top - px(16)))
        self._decks.draw(canvas, field, {option.key: option.title for option in built_in_decks()}, deck.key)
        y = field.bottom + px(27)
        for position, color in enumerate(deck.colors):
            canvas.blit(canvas.sprites.mana(color, px(24)), midleft=(field.left + position * px(27), y))
        count = ngettext("{count} card", "{count} cards", deck.card_count).format(count=deck.card_count)
        canvas.text(count, theme.NOTE, midright=(field.right, y))


def draw_free_seat(canvas: Canvas, rect: pygame.Rect, choices: Choices) -> None:
    hovered = canvas.add(Control("free_seat", rect, choices.add_hero))
    color = theme.GOLD if hovered else theme.MUTED
    canvas.panel(rect, theme.PANEL, theme.BRASS if hovered else theme.LINE, alpha=130)
    canvas.icon(drawing.PLUS, 40, color, midbottom=rect.center)
    canvas.text(_("Add a hero"), theme.STRONG.colored(color), midtop=(rect.centerx, rect.centery + canvas.px(12)))


@lru_cache(maxsize=12)
def _banner(picture: pygame.Surface, fill: Color, radius: int) -> pygame.Surface:
    """Rounded at the top, and melting into the card at the foot."""
    banner = drawing.rounded(picture, radius)
    veil = drawing.fade((picture.width, picture.height // 2), fill, "top")
    banner.blit(veil, veil.get_rect(bottom=picture.height))
    return banner
