"""The paper game's states so far, and the animations from one to the next."""

from collections.abc import Callable

import pygame

from game.abilities.definitions import Card
from game.i18n import _
from game.session import companion
from game.session.companion import Companion, Scheme
from game.ui.animation import Abandon, Overlay, SchemeReveal, SlideUnder
from game.ui.app import App
from game.ui.faces import face_of
from game.ui.screens.gallery.viewer import CardViewer


class Keeper:
    """Drawing notes where things lie, in `stage`, `decks` (by seat) and `places` (by a scheme's number)."""

    def __init__(self, app: App, game: Companion) -> None:
        self.game = game
        self.overlays: list[Overlay] = []
        self.stage = pygame.Rect()
        self.decks: dict[int, pygame.Rect] = {}
        self.places: dict[int, pygame.Rect] = {}
        self._app = app
        self._past: list[Companion] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        if self._past:
            self.game, self.overlays = self._past.pop(), []

    def setter(self, seat: int) -> Callable[[], None] | None:
        """What sets that seat's top scheme in motion, if it has one."""
        return (lambda: self._set_in_motion(seat)) if self.game.players[seat].deck else None

    def finish(self) -> None:
        self.overlays = [
            SlideUnder(self._app.sprites, face_of(scheme.card), self._place(scheme), self.decks[scheme.seat])
            for scheme in self.game.resolving
        ]
        self._advance(companion.finish(self.game))

    def abandon(self, scheme: Scheme) -> None:
        app, face = self._app, face_of(scheme.card)
        self.overlays = [Abandon(app.sprites, app.surface.size, face, self._place(scheme), self.decks[scheme.seat])]
        self._advance(companion.abandon(self.game, scheme))

    def add_counters(self, scheme: Scheme, amount: int) -> None:
        self._advance(companion.add_counters(self.game, scheme, amount))

    def add_life(self, seat: int, amount: int) -> None:
        self._advance(companion.add_life(self.game, seat, amount))

    def view(self, card: Card) -> None:
        self._app.push(CardViewer([card], card, self._app.pop))

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        moving = bool(self.overlays)
        for overlay in self.overlays:
            overlay.update(dt)
        self.overlays = [overlay for overlay in self.overlays if not overlay.done]
        return moving

    def skip(self) -> None:
        for overlay in self.overlays:
            overlay.skip()

    def _set_in_motion(self, seat: int) -> None:
        self._advance(companion.set_in_motion(self.game, seat))
        app, scheme = self._app, self.game.face_up[-1]
        heading = _("{player} sets a scheme in motion").format(player=self.game.players[seat].name)
        caption = _("Ongoing: it stays until it is abandoned") if scheme.is_ongoing else ""
        face = face_of(scheme.card)
        self.overlays = [SchemeReveal(app.sprites, app.surface, face, self.decks[seat], self.stage, heading, caption)]

    def _place(self, scheme: Scheme) -> pygame.Rect:
        return self.places.get(scheme.number, self.stage)

    def _advance(self, game: Companion) -> None:
        self._past.append(self.game)
        self.game = game
