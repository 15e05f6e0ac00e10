"""The paper game's states so far, and the animations from one to the next."""

from collections.abc import Callable

import pygame

from game.abilities.definitions import Card
from game.cards import CARDS
from game.session import companion
from game.session.companion import Companion, Scheme
from game.ui.animation import Arrival, Overlay
from game.ui.app import App
from game.ui.faces import face_of
from game.ui.screens.gallery.viewer import CardViewer
from game.ui.sound import Cue


class Keeper:
    """Drawing notes where things lie, in `stage`, `decks` and `vanguards` (by seat) and `places` (by number)."""

    def __init__(self, app: App, game: Companion) -> None:
        self.game = game
        self.overlays: list[Overlay] = []
        self.stage = pygame.Rect()
        self.decks: dict[int, pygame.Rect] = {}
        self.vanguards: dict[int, pygame.Rect] = {}
        # Until their entrance has its picture of the table, the vanguards are not drawn.
        self.awaits_vanguards = not game.face_up and any(player.vanguard for player in game.players)
        self.places: dict[int, pygame.Rect] = {}
        self._app = app
        self._past: list[Companion] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        if self._past:
            self.game, self.overlays = self._past.pop(), []

    def bring_on_vanguards(self) -> None:
        """Call it when the table has been drawn."""
        arrivals = [
            Arrival(player.name, face_of(CARDS[player.vanguard]), self.vanguards[seat])
            for seat, player in enumerate(self.game.players)
            if player.vanguard
        ]
        self.overlays, self.awaits_vanguards = [self._app.director.bring_on(self._app.surface, arrivals)], False

    def setter(self, seat: int) -> Callable[[], None] | None:
        """What sets that seat's top scheme in motion, if it has one."""
        return (lambda: self._set_in_motion(seat)) if self.game.players[seat].deck else None

    def finish(self) -> None:
        self.overlays = [
            self._app.director.put_under(scheme.card, self._place(scheme), self.decks[scheme.seat])
            for scheme in self.game.resolving
        ]
        self._advance(companion.finish(self.game))

    def abandon(self, scheme: Scheme) -> None:
        app = self._app
        self.overlays = [
            app.director.abandon(app.surface.size, scheme.card, self._place(scheme), self.decks[scheme.seat])
        ]
        self._advance(companion.abandon(self.game, scheme))

    def add_counters(self, scheme: Scheme, amount: int) -> None:
        self._advance(companion.add_counters(self.game, scheme, amount))

    def add_life(self, seat: int, amount: int) -> None:
        if amount < 0:
            self._app.sounds.play(Cue.DAMAGE)
        self._advance(companion.add_life(self.game, seat, amount))

    def view(self, card: Card) -> None:
        self._app.push(CardViewer([card], card, self._app.pop))

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        moving = bool(self.overlays)
        for overlay in self.overlays:
            overlay.update(dt * self._app.settings.current.pace)
        self.overlays = [overlay for overlay in self.overlays if not overlay.done]
        return moving

    def skip(self) -> None:
        for overlay in self.overlays:
            overlay.skip()

    def _set_in_motion(self, seat: int) -> None:
        self._advance(companion.set_in_motion(self.game, seat))
        app, player, scheme = self._app, self.game.players[seat].name, self.game.face_up[-1].card
        self.overlays = [app.director.reveal(app.surface, player, scheme, self.decks[seat], self.stage)]

    def _place(self, scheme: Scheme) -> pygame.Rect:
        return self.places.get(scheme.number, self.stage)

    def _advance(self, game: Companion) -> None:
        self._past.append(self.game)
        self.game = game
