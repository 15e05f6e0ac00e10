"""The paper game's states so far, and the animations from one to the next."""

import random
from collections.abc import Callable

import pygame

from game.abilities.definitions import Card
from game.cards import CARDS
from game.session import companion
from game.session import companion_gladiator as gladiator
from game.session.companion import Companion, Scheme
from game.session.saves.autosave import Autosave
from game.ui.animation import Arrival, Overlay
from game.ui.app import App
from game.ui.faces import face_of
from game.ui.screens.companion.passing import Passing
from game.ui.screens.gallery.viewer import CardViewer
from game.ui.sound import Cue
from game.variants.trials import Trial


class Keeper:
    """Drawing notes where things lie, in `stage`, `decks` and `vanguards` (by seat) and `places` (by number).

    `leaver` is a seat that is about to leave, while the players mark the schemes `referring` to it.
    """

    def __init__(self, app: App, game: Companion, autosave: Autosave) -> None:
        self.game = game
        self.overlays: list[Overlay] = []
        self.stage = pygame.Rect()
        self.common_deck = pygame.Rect()
        self.leaver: int | None = None
        self.referring: set[Scheme] = set()
        self.decks: dict[int, pygame.Rect] = {}
        self.vanguards: dict[int, pygame.Rect] = {}
        # Until their entrance has its picture of the table, the vanguards are not drawn.
        self.awaits_vanguards = game.is_fresh and any(player.vanguard for player in game.players)
        self.places: dict[int, pygame.Rect] = {}
        self._app = app
        self._past: list[Companion] = []
        self._autosave = autosave
        autosave.save(game)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        self.stay()
        if self._past:
            self.game, self.overlays = self._past.pop(), []
            self._autosave.save(self.game)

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
            self._app.director.put_under(scheme.card, self._place(scheme), self._home(scheme))
            for scheme in self.game.resolving
        ]
        self._advance(companion.finish(self.game))

    def abandon(self, scheme: Scheme) -> None:
        app = self._app
        self.overlays = [app.director.abandon(app.surface.size, scheme.card, self._place(scheme), self._home(scheme))]
        self._advance(companion.abandon(self.game, scheme))

    def add_counters(self, scheme: Scheme, amount: int) -> None:
        self._advance(companion.add_counters(self.game, scheme, amount))

    def add_life(self, seat: int, amount: int) -> None:
        if amount < 0:
            self._app.sounds.play(Cue.DAMAGE)
        self._advance(companion.add_life(self.game, seat, amount))

    def tick(self, trial: Trial) -> None:
        self._advance(gladiator.tick(self.game, trial))

    def end_turn(self, *, again: bool = False) -> None:
        seat = self.game.next_seat
        held = self.game.players[seat].deck
        self._advance(gladiator.end_turn(self.game, again=again))
        if self.game.players[seat].deck != held:
            self._show_passing(self.common_deck, self.decks[seat])

    def take_from(self, rival: int) -> None:
        self._show_passing(self.decks[rival], self.decks[self.game.next_seat])
        self._advance(gladiator.take_from(self.game, rival))

    def take_no_more(self) -> None:
        self._advance(gladiator.take_no_more(self.game))

    def begin_leaving(self, seat: int) -> None:
        if gladiator.may_refer_to(self.game, seat):
            self.leaver = seat
        else:
            self.leave(seat)

    def mark_referring(self, scheme: Scheme) -> None:
        self.referring ^= {scheme}

    def leave(self, seat: int) -> None:
        self._advance(gladiator.leave(self.game, seat, self.referring, random.Random()))
        self.stay()

    def stay(self) -> None:
        self.leaver, self.referring = None, set()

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

    def _show_passing(self, start: pygame.Rect, deck: pygame.Rect) -> None:
        if not self._app.settings.current.reduced_motion:
            self.overlays = [Passing(self._app.sprites, start, deck)]

    def _home(self, scheme: Scheme) -> pygame.Rect:
        return self.common_deck if self.game.is_gladiator else self.decks[scheme.seat]

    def _place(self, scheme: Scheme) -> pygame.Rect:
        return self.places.get(scheme.number, self.stage)

    def _advance(self, game: Companion) -> None:
        self._past.append(self.game)
        self.game = game
        self._autosave.save(game)
