"""Chooses each animation by the settings, and plays its sound."""

from collections.abc import Sequence

import pygame

from game.abilities.definitions import Card
from game.i18n import _
from game.session.settings import SettingsFile
from game.ui.animation.abandon import Abandon
from game.ui.animation.award import Award
from game.ui.animation.fade_away import FadeAway
from game.ui.animation.overlay import Overlay
from game.ui.animation.scheme_reveal import SchemeReveal
from game.ui.animation.slide_under import SlideUnder
from game.ui.animation.vanguard_entrance import Arrival, VanguardEntrance
from game.ui.art.sprites import Sprites
from game.ui.faces import face_of
from game.ui.sound import Cue, Sounds
from game.ui.theme import Point, Size


class Director:
    def __init__(self, sprites: Sprites, settings: SettingsFile, sounds: Sounds) -> None:
        self._sprites, self._settings, self._sounds = sprites, settings, sounds

    def reveal(
        self,
        table: pygame.Surface,
        player: str,
        scheme: Card,
        deck: pygame.Rect,
        place: pygame.Rect,
        targets: Sequence[str] = (),
    ) -> Overlay:
        self._sounds.play(Cue.SCHEME)
        heading = _("{player} sets a scheme in motion").format(player=player)
        caption = _caption(scheme, targets)
        return SchemeReveal(self._sprites, table, face_of(scheme), deck, place, heading, caption, self._plain)

    def abandon(self, window: Size, scheme: Card, place: pygame.Rect, deck: pygame.Rect) -> Overlay:
        self._sounds.play(Cue.ABANDON)
        if self._plain:
            return FadeAway(self._sprites, face_of(scheme), place, _("Scheme abandoned"))
        return Abandon(self._sprites, window, face_of(scheme), place, deck)

    def put_under(self, scheme: Card, place: pygame.Rect, deck: pygame.Rect) -> Overlay:
        if self._plain:
            return FadeAway(self._sprites, face_of(scheme), place)
        return SlideUnder(self._sprites, face_of(scheme), place, deck)

    def award(
        self, player: str, rival: str | None, trial: str, decks: tuple[pygame.Rect, pygame.Rect], middle: Point
    ) -> Overlay:
        """With no `rival`, the scheme comes from the common deck."""
        self._sounds.play(Cue.CARD)
        heading = (
            _("{player} takes a scheme from {rival} for the trial")
            if rival
            else _("{player} earns a scheme for the trial")
        )
        return Award(self._sprites, decks, middle, heading.format(player=player, rival=rival), trial, self._plain)

    def bring_on(self, table: pygame.Surface, arrivals: Sequence[Arrival]) -> Overlay:
        self._sounds.play(Cue.SCHEME)
        return VanguardEntrance(self._sprites, table, arrivals, self._plain)

    @property
    def _plain(self) -> bool:
        return self._settings.current.reduced_motion


def _caption(scheme: Card, targets: Sequence[str]) -> str:
    if targets:
        return _("It targets {names}.").format(names=_(", ").join(targets))
    if "Ongoing" in scheme.supertypes:
        return _("It stays in motion until it is abandoned.")
    return _("It takes effect, then returns to the bottom of the deck.")
