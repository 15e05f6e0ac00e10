"""One seat: who plays it, and with which deck."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.abilities.definitions import Card
from game.decks import Deck
from game.decks.commander_rules import MOST_COMMANDERS
from game.i18n import _, ngettext, player_name
from game.session.setup import assisted_sentence
from game.ui import drawing, theme
from game.ui.card_words import card_name
from game.ui.deck_titles import short_title
from game.ui.faces import face_of
from game.ui.portraits import look_of, portrait
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.lobby.deck_reader import DeckReader
from game.ui.screens.lobby.seat_start import SeatStart, draw_preview
from game.ui.screens.lobby.words import one_word_title
from game.ui.screens.table.paint import assisted
from game.ui.theme import Color
from game.ui.widgets import Canvas, Control, Dropdown, icon_button, segmented
from game.ui.widgets.canvas import RADIUS
from game.ui.widgets.page import cut

FORM_HEIGHT = 162
ROW_HEIGHT = 38
NARROW = 290  # a card narrower than this has less padding
VEIL_WIDTH = 280  # how far a low banner is darkened from the left, under the name
LEVEL_SIZE = (124, 28)
MORE_DECKS = "more"
COMMANDER_SIZE = (80, 112)
TALL_BANNER = 130  # from this height, the emblem stands above the name, rather than beside it


class SeatCard:
    def __init__(
        self,
        index: int,
        choices: Choices,
        reader: DeckReader,
        pick_vanguard: Callable[[int], None],
        show_decks: Callable[[int], None],
    ) -> None:
        self._index, self._choices, self._reader = index, choices, reader
        self._show_decks = partial(show_decks, index)
        self._name = f"seat{index}"
        self._decks = Dropdown(f"{self._name}.deck", self._choose_deck)
        self._levels = Dropdown(f"{self._name}.level", partial(choices.set_who, index))
        self._start = SeatStart(index, choices, pick_vanguard)

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, index, choices = canvas.px, self._index, self._choices
        seat, is_archenemy = choices.setup.seats[index], choices.is_archenemy(index)
        fill = theme.mix(theme.GROUND, theme.ARCHENEMY_LIGHT, 0.16) if is_archenemy else theme.PANEL
        padding = px(10 if rect.width < px(NARROW) else 16)
        start = pygame.Rect(rect.left + padding, 0, rect.width - 2 * padding, px(self._start.height))
        start.bottom = rect.bottom - px(12)
        row = pygame.Rect(start.left, start.top - px(FORM_HEIGHT), start.width, px(ROW_HEIGHT))

        canvas.panel(rect, fill, None)
        draw_portrait(canvas, rect.move_to(height=row.top - rect.top), seat.deck, fill)
        canvas.outline(rect, theme.BRASS if is_archenemy else theme.LINE, 1)
        self._draw_heading(canvas, row)
        if choices.setup.has_commanders and rect.width >= px(NARROW) and row.top - rect.top >= px(TALL_BANNER):
            self._draw_commanders(canvas, row, seat.deck)
        if choices.can_remove_seat(index):
            corner = pygame.Rect(rect.right - px(32), rect.top + px(6), px(26), px(26))
            remove = partial(choices.remove_seat, index)
            icon_button(canvas, f"{self._name}.remove", corner, drawing.CROSS, remove, _("Remove this seat"))

        players = {"human": _("Human"), "computer": _("Computer")}
        chosen = "human" if seat.is_human else "computer"
        segmented(
            canvas, f"{self._name}.who", row, players, chosen, lambda key: choices.set_human(index, key == "human")
        )
        self._draw_deck(canvas, row.move(0, px(72)), seat.deck)
        self._start.draw(canvas, start)

    def _choose_deck(self, key: str) -> None:
        if key == MORE_DECKS:
            self._show_decks()
        else:
            self._choices.set_deck(self._index, key)

    def _draw_heading(self, canvas: Canvas, below: pygame.Rect) -> None:
        px, setup = canvas.px, self._choices.setup
        seat = setup.seats[self._index]
        style = theme.HEADING.sized(25 if below.width >= px(200) else 22).colored(look_of(seat.deck).name_color)
        canvas.text(player_name(setup.names[self._index]), style, below.width, midleft=(below.left, below.top - px(56)))
        number = _("Seat {number}").format(number=setup.seat_number(self._index))
        label = canvas.text(number, theme.BODY.sized(15), midleft=(below.left, below.top - px(22)))
        if not seat.is_human:
            field = pygame.Rect((0, 0), px.size(*LEVEL_SIZE))
            field.midleft = label.right + px(8), label.centery
            levels = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), "random": _("Random")}
            self._levels.draw(canvas, field, levels, seat.who)

    def _draw_deck(self, canvas: Canvas, field: pygame.Rect, deck: Deck) -> None:
        px = canvas.px
        label = canvas.text(_("DECK"), theme.LABEL.colored(theme.MUTED), midleft=(field.left, field.top - px(14)))
        self._draw_automation(
            canvas,
            pygame.Rect(label.right + px(8), field.top - px(27), field.right - label.right - px(8), px(26)),
            deck,
        )
        titles = {MORE_DECKS: _("Import or edit a deck…")}
        titles |= {option.key: short_title(option) for option in (*self._choices.decks, deck)}
        if not self._decks.is_open and canvas.text_width(titles[deck.key], theme.STRONG) > field.width - px(44):
            titles[deck.key] = one_word_title(deck)
        self._decks.draw(canvas, field, titles, deck.key)
        row = pygame.Rect(field.left, field.bottom + px(10), field.width + px(8), px(28))
        step = px(25 if len(deck.colors) <= 3 else 15)
        for color in deck.colors:
            canvas.blit(canvas.sprites.mana(color, px(22)), midleft=cut(row, "left", step).midleft)
        cut(row, "left", px(30) - step if deck.colors else 0)
        self._draw_note(canvas, row, deck)

    def _draw_automation(self, canvas: Canvas, row: pygame.Rect, deck: Deck) -> None:
        """It leads to the deck screen."""
        tooltip = _("Click to see the cards.")
        if not self._reader.is_ready(deck):
            words, color = _("Reading…"), theme.MUTED
        elif sentence := assisted_sentence(deck, self._choices.setup.seats[self._index].is_human):
            count = sum(deck.assisted.values())
            words = ngettext("{count} assisted", "{count} assisted", count).format(count=count)
            color, tooltip = assisted.COLOR, f"{sentence} {tooltip}"
        elif deck.missing:
            words, color = _("Unknown cards"), theme.ATTACK
        else:
            words, color = _("All automated"), theme.PLAYABLE
        style = theme.BADGE.sized(14)
        place = row.move_to(width=min(row.width, canvas.text_width(words, style))).move_to(right=row.right)
        hovered = canvas.add(Control(f"{self._name}.cards", place, self._show_decks, tooltip=tooltip))
        canvas.text(words, style.colored(theme.GOLD if hovered else color), row.width, midright=row.midright)

    def _draw_note(self, canvas: Canvas, row: pygame.Rect, deck: Deck) -> None:
        """What is wrong with the deck, or else its commander, or else its size."""
        px, setup = canvas.px, self._choices.setup
        room, start = row.width - px(28), (row.left + px(24), row.centery)
        if self._reader.is_ready(deck) and (warning := setup.deck_warning(self._index)):
            canvas.add(Control(f"{self._name}.warning", row, self._show_decks, tooltip=warning))
            canvas.icon(drawing.WARNING, 19, theme.MAIN_BUTTON, midleft=row.midleft)
            words = _("Not legal") if setup.deck_problems(self._index) else _("Not checked")
            if setup.needs_commanders and not deck.commanders:
                words = _("No commander")
            canvas.text(words, theme.NOTE.colored(theme.MAIN_BUTTON), room, midleft=start)
        elif deck.commanders and setup.has_commanders:
            for card in self._commanders(deck)[:1]:
                _add_preview(canvas, f"{self._name}.commander", row, card)
            canvas.icon(drawing.CROWN, 19, theme.GOLD, midleft=row.midleft)
            names, style = " & ".join(map(card_name, deck.commanders)), theme.NOTE.sized(15).colored(theme.GOLD)
            if canvas.text_width(names, style) > room:
                names = " & ".join(card_name(name).partition(",")[0] for name in deck.commanders)
            canvas.text(names, style, room, midleft=start)
        else:
            size = deck.card_count + len(deck.commanders)
            count = ngettext("{count} card", "{count} cards", size).format(count=size)
            canvas.text(count, theme.NOTE, midleft=row.move(px(2), 0).midleft)

    def _commanders(self, deck: Deck) -> list[Card]:
        """Those that can be shown by now."""
        names = deck.commanders[:MOST_COMMANDERS] if self._reader.is_ready(deck) else ()
        return [deck.card(name) for name in names if deck.knows(name)]

    def _draw_commanders(self, canvas: Canvas, below: pygame.Rect, deck: Deck) -> None:
        px = canvas.px
        for place, card in enumerate(self._commanders(deck)):
            rect = pygame.Rect((0, 0), px.size(*COMMANDER_SIZE))
            rect.bottomright = below.right - place * px(14), below.top - px(10 + 20 * place)
            _add_preview(canvas, f"{self._name}.commander{place}", rect, card)
            canvas.shadow(rect, 12)
            canvas.blit(canvas.sprites.card(face_of(card), rect.size, compact=True), topleft=rect.topleft)


def _add_preview(canvas: Canvas, control: str, rect: pygame.Rect, card: Card) -> None:
    if canvas.add(Control(control, rect)):
        canvas.popup(partial(draw_preview, canvas, rect, card))


def draw_portrait(canvas: Canvas, rect: pygame.Rect, deck: Deck, fill: Color) -> None:
    px = canvas.px
    is_tall = rect.height >= px(TALL_BANNER)
    focus, scale = ((0.5, 0.34), 0.66) if is_tall else ((0.78, 0.46), 0.95)
    picture = portrait(canvas.sprites, deck, rect.size, focus, scale)
    canvas.surface.blit(_banner(picture, fill, px(RADIUS), px(VEIL_WIDTH / 2 if is_tall else VEIL_WIDTH)), rect)


def draw_free_seat(canvas: Canvas, rect: pygame.Rect, choices: Choices) -> None:
    hovered = canvas.add(Control("free_seat", rect, choices.add_seat))
    color = theme.GOLD if hovered else theme.MUTED
    canvas.panel(rect, theme.PANEL, theme.BRASS if hovered else theme.LINE, alpha=130)
    canvas.icon(drawing.PLUS, 40, color, midbottom=rect.center)
    words = _("Add a hero") if choices.has_archenemy else _("Add a player")
    canvas.text(words, theme.STRONG.colored(color), midtop=(rect.centerx, rect.centery + canvas.px(12)))


@lru_cache(maxsize=12)
def _banner(picture: pygame.Surface, fill: Color, radius: int, veil_width: int) -> pygame.Surface:
    """Darkened under the name, rounded at the top, and melting into the card at the foot."""
    veiled = picture.copy()
    veiled.blit(drawing.fade((veil_width, picture.height), fill, "right"))
    banner = drawing.rounded(veiled, radius)
    veil = drawing.fade((picture.width, picture.height // 2), fill, "top")
    banner.blit(veil, veil.get_rect(bottom=picture.height))
    return banner
