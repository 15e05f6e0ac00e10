"""One player's line in the set-up."""

import random
from functools import partial

import pygame

from game.abilities.definitions import Card
from game.cards import CARDS
from game.decks.scheme_decks import SchemeDeck, random_scheme_deck
from game.i18n import _, deck_title
from game.session.companion import Entrant, Variant, brings_schemes, has_heroes
from game.ui import drawing, theme
from game.ui.app import App
from game.ui.card_words import card_name
from game.ui.screens.gallery import VanguardPicker
from game.ui.screens.gallery.reading import card_in, draw_card, modifiers
from game.ui.screens.gallery.viewer import CardViewer
from game.ui.widgets import Action, Canvas, Control, Dropdown, button, icon_button
from game.ui.widgets.page import CONTROL_HEIGHT, GAP, SHEEN, cut
from game.ui.widgets.text_field import TextField

LONGEST_NAME = 12  # what fits under a small deck
RANDOM = "random"
COLUMN_WIDTHS = (430, 500, 720, 80)  # player, scheme deck, vanguard, life
ROLE_WIDTH = 120
REMOVE_SIZE = 32


def columns(canvas: Canvas, row: pygame.Rect) -> list[pygame.Rect]:
    rest = row.inflate(-2 * canvas.px(GAP), 0)
    return [cut(rest, "left", canvas.px(width), canvas.px(GAP)) for width in COLUMN_WIDTHS]


class SeatRow:
    """Its controls are named "seatNUMBER.…", by a number that stays when other rows are removed."""

    def __init__(self, app: App, number: int, decks: tuple[SchemeDeck, ...]) -> None:
        self.number = number
        self.name = ""
        self.vanguard: str | None = None
        self.name_field = TextField(f"seat{number}.name", self._rename, LONGEST_NAME)
        self._app = app
        self._decks: dict[str, SchemeDeck] = {}
        self._deck_key = ""
        self.offer(decks)
        self._dropdown = Dropdown(f"seat{number}.deck", self._choose_deck)

    def offer(self, decks: tuple[SchemeDeck, ...]) -> None:
        """The chosen deck stays chosen if it is among these."""
        chosen = self._decks.get(self._deck_key)
        self._decks = {str(index): deck for index, deck in enumerate(decks)}
        if self._deck_key != RANDOM:
            self._deck_key = str(decks.index(chosen) if chosen in decks else self.number % len(decks))

    def entrant(self, variant: Variant, chance: random.Random) -> Entrant:
        deck = random_scheme_deck(chance, variant) if self._deck_key == RANDOM else self._decks[self._deck_key]
        return Entrant(self.name, deck, self.vanguard)

    def draw(
        self, canvas: Canvas, rect: pygame.Rect, variant: Variant, seat: int, total: int, remove: Action | None
    ) -> None:
        """`total` is the starting life."""
        px, scheming = canvas.px, brings_schemes(variant, seat)
        sheen = theme.mix(theme.PANEL, theme.ARCHENEMY_LIGHT, 0.25) if scheming else SHEEN
        canvas.panel(rect, border=theme.BRASS if scheming else theme.LINE, top=sheen, alpha=235)
        line = rect.inflate(0, px(CONTROL_HEIGHT) - rect.height)
        player, deck, vanguard, life = columns(canvas, line)
        if has_heroes(variant):
            role = theme.HEADING.sized(20).colored(theme.GOLD if scheming else theme.TEXT)
            label = _("Archenemy") if scheming else _("Hero")
            canvas.text(label, role, midleft=cut(player, "left", px(ROLE_WIDTH), px(8)).midleft)
        self.name_field.draw(canvas, player, self.name, _("Player {number}").format(number=seat + 1))
        if scheming:
            options = {RANDOM: _("A random legal deck")} | {
                key: deck_title(each.name) for key, each in self._decks.items()
            }
            self._dropdown.draw(canvas, deck, options, self._deck_key)
        else:
            words = _("Earns schemes from the deck above, as all do") if variant == "gladiator" else _("No schemes")
            canvas.text(words, theme.NOTE, midleft=deck.midleft)
        self._draw_vanguard(canvas, vanguard, rect.height - px(12), optional=variant != "vanguard")
        canvas.text(str(total), theme.HEADING.sized(32), midleft=life.midleft)
        if remove:
            place = pygame.Rect((0, 0), px.size(REMOVE_SIZE, REMOVE_SIZE))
            place.midright = rect.right - px(GAP), rect.centery
            icon_button(canvas, f"seat{self.number}.remove", place, drawing.CROSS, remove, _("Remove this player"))

    def _draw_vanguard(self, canvas: Canvas, rest: pygame.Rect, height: int, optional: bool) -> None:
        px, name = canvas.px, f"seat{self.number}.vanguard"
        picker = partial(VanguardPicker, self._app, self._take)
        button(canvas, name, cut(rest, "left", px(120), px(8)), _("Choose…"), lambda: self._app.push(picker()))
        if not self.vanguard:
            canvas.text(_("No vanguard"), theme.NOTE, midleft=(rest.left + px(10), rest.centery))
            return
        if optional:
            button(canvas, f"{name}.clear", cut(rest, "left", px(80), px(8)), _("None"), partial(self._take, None))
        card = CARDS[self.vanguard]
        place = card_in(cut(rest, "left", px(96), px(8)).inflate(0, height - rest.height))
        view = Control(f"{name}.view", place, lambda: self._app.push(CardViewer([card], card, self._app.pop)))
        draw_card(canvas, place, card, lit=canvas.add(view))
        canvas.text(
            card_name(card.name), theme.HEADING.sized(20), rest.width, bottomleft=(rest.left, rest.centery + px(2))
        )
        canvas.text(modifiers(card), theme.STRONG.colored(theme.GOLD), topleft=(rest.left, rest.centery + px(4)))

    def _rename(self, name: str) -> None:
        self.name = name

    def _choose_deck(self, key: str) -> None:
        self._deck_key = key

    def _take(self, card: Card | None) -> None:
        self.vanguard = card.name if card else None
