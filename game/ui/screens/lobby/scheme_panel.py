"""The scheme deck of each seat that has one, and the way to the gallery."""

import pygame
from msgspec.structs import replace

from game.cards import SCHEMES, VANGUARDS
from game.decks import built_in_decks
from game.decks.scheme_decks import SchemeDeck, scheme_deck_problems
from game.i18n import _, player_name
from game.session.setup import RANDOM, SchemeChoice
from game.ui import theme
from game.ui.deck_titles import short_title
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.lobby.panels import PADDING, SHEEN
from game.ui.widgets import Action, Canvas, Control, Dropdown, segmented

PILE_SIZE = (108, 150)
FIELD_HEIGHT = 40
TABS_HEIGHT = 32
# Sets a deck's name apart from the other keys of the list.
DECK_KEY = "deck:"
OWN = "own"
ONGOING = frozenset(card.name for card in SCHEMES if "Ongoing" in card.supertypes)


class SchemePanel:
    """Where several seats have a scheme deck, it shows one at a time."""

    def __init__(self, choices: Choices, open_gallery: Action) -> None:
        self._choices, self._open_gallery = choices, open_gallery
        self._tab = 0
        self._decks = Dropdown("schemes", self._choose)

    @property
    def _index(self) -> int:
        return self._tab if self._tab in self._choices.setup.scheme_seats else 0

    @property
    def label(self) -> str:
        setup = self._choices.setup
        if setup.has_common_schemes:
            return _("COMMON SCHEME DECK")
        if len(setup.scheme_seats) > 1:
            words = _("SCHEME DECK OF SEAT {number}: {player}")
            return words.format(number=self._index + 1, player=player_name(setup.names[self._index]).upper())
        if setup.scheme_seats or setup.is_solo:
            return _("SCHEME DECK")
        return _("COMMANDER DECKS") if setup.needs_commanders else _("VANGUARDS")

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, setup = canvas.px, self._choices.setup
        has_schemes = bool(setup.scheme_seats) or setup.is_solo
        canvas.panel(rect, top=SHEEN)
        size = px.size(*PILE_SIZE)
        back = canvas.sprites.back("scheme" if has_schemes else "card" if setup.needs_commanders else "vanguard", size)
        for depth in (6, 3, 0):
            pile = canvas.blit(back, midleft=(rect.left + px(PADDING + depth), rect.centery + px(3 - depth)))
        form = rect.inflate(0, -2 * px(PADDING))
        form.left = pile.right + px(22)
        form.width = rect.right - px(PADDING) - form.left
        if setup.scheme_seats:
            self._draw_form(canvas, form)
        elif setup.is_solo:
            words = _("A goldfish has no schemes. It only takes what you deal it.")
            canvas.wrapped(words, theme.NOTE, form.topleft, form.width)
        elif setup.needs_commanders:
            words = _("100 different cards, basic lands aside, in the colors of their commander. No schemes.")
            canvas.wrapped(words, theme.NOTE, form.topleft, form.width)
        else:
            words = _("There are {count} vanguards to choose from. Click a seat's vanguard to change it.")
            canvas.wrapped(words.format(count=len(VANGUARDS)), theme.NOTE, form.topleft, form.width)
        self._draw_link(canvas, form, _("Browse and build  ›") if has_schemes else _("Browse the gallery  ›"))

    def _draw_form(self, canvas: Canvas, form: pygame.Rect) -> None:
        px, setup = canvas.px, self._choices.setup
        field = pygame.Rect(form.topleft, (form.width, px(FIELD_HEIGHT)))
        has_tabs = len(setup.scheme_seats) > 1
        if has_tabs:
            tabs = pygame.Rect(form.left, form.top - px(4), form.width, px(TABS_HEIGHT))
            numbers = {str(index): str(index + 1) for index in setup.scheme_seats}
            segmented(canvas, "schemes.seat", tabs, numbers, str(self._index), self._show_seat)
            field.top = tabs.bottom + px(8)
        deck = setup.scheme_deck(self._index)
        titles = {each.title: short_title(each) for each in built_in_decks()}
        options = {DECK_KEY + name: titles.get(name, name) for name in self._choices.scheme_decks}
        chosen = DECK_KEY + deck.name if isinstance(deck, SchemeDeck) else RANDOM
        options = {RANDOM: _("Random"), **options}
        if own := self._own_label():
            options = {OWN: own, **options}
            chosen = chosen if setup.seats[self._index].schemes else OWN
        self._decks.draw(canvas, field, options, chosen)
        canvas.text(_contents(deck), theme.NOTE, form.width, midleft=(form.left, field.bottom + px(24)))
        if not has_tabs:
            illegal = isinstance(deck, SchemeDeck) and scheme_deck_problems(deck.schemes, setup.variant)
            verdict, color = (_("Not legal"), theme.ATTACK) if illegal else (_("Legal deck"), theme.PLAYABLE)
            canvas.pill(verdict, color, midleft=(form.left, field.bottom + px(56)))

    def _own_label(self) -> str:
        """For the deck that the seat has unless another is chosen, if that is not on the list."""
        setup = self._choices.setup
        if setup.is_solo:
            return _("By difficulty")
        own = replace(setup, seats=tuple(replace(seat, schemes=None) for seat in setup.seats)).scheme_deck(self._index)
        return own.name if isinstance(own, SchemeDeck) and own.name not in self._choices.scheme_decks else ""

    def _draw_link(self, canvas: Canvas, form: pygame.Rect, words: str) -> None:
        place = pygame.Rect(form.left, form.bottom - canvas.px(26), form.width, canvas.px(32))
        color = theme.TEXT if canvas.add(Control("browse", place, self._open_gallery)) else theme.GOLD
        canvas.text(words, theme.STRONG.colored(color), place.width, midleft=place.midleft)

    def _show_seat(self, key: str) -> None:
        self._tab = int(key)

    def _choose(self, key: str) -> None:
        deck = self._choices.scheme_decks[key.removeprefix(DECK_KEY)] if key.startswith(DECK_KEY) else None
        self._choices.set_schemes(self._index, RANDOM if key == RANDOM else deck)


def _contents(deck: SchemeChoice) -> str:
    if not isinstance(deck, SchemeDeck):
        return _("Dealt from all {count} schemes").format(count=len(SCHEMES))
    ongoing = sum(count for name, count in deck.schemes.items() if name in ONGOING)
    return _("{count} schemes, {ongoing} ongoing").format(count=sum(deck.schemes.values()), ongoing=ongoing)
