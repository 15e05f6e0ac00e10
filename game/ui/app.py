"""The window and its loop."""

import os
import sys
import time
from typing import Self

import pygame

from cardcache import CardCache
from game.errors import InputError
from game.folders import cache_folder
from game.i18n import _, set_language
from game.session.settings import SettingsFile
from game.ui import card_words, drawing, scans, theme
from game.ui.animation import Director
from game.ui.art.sprites import Sprites
from game.ui.art.symbols import draw_star
from game.ui.screens import Screen
from game.ui.screens.help import KEYS, HelpScreen
from game.ui.screens.settings import NoticeScreen, SettingsScreen
from game.ui.sound import Cue, Sounds
from game.ui.theme import Scale, Size
from game.ui.widgets import Canvas, tooltip
from game.ui.widgets.canvas import Overdraw
from game.ui.widgets.controls import Control, Controls

FRAME_RATE = 60
NAP = 0.005  # seconds; the longest that a key or a press waits to be noticed
ALERT_NAP = 0.001  # while the button is down, since its release is the click
ICON_SIZE = 64
LONGEST_STEP = 0.1  # seconds; after a stall, an animation goes on from where it was
THREAD_TURN = 0.0005  # seconds that a frame may have to wait for a painting thread; Python allows ten times as long
DESKTOP_SHARE = 0.88  # leaves room for the title bar and the task bar
INVISIBLE_DRIVERS = ("offscreen", "dummy")
AIMED_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN)
WINDOW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class App:
    """`with App() as app: app.push(screen); app.run()`. Tests call `frame` instead, which hides no fault."""

    def __init__(self, size: Size | None = None) -> None:
        sys.setswitchinterval(THREAD_TURN)
        self.window = _open_window(size)
        self.settings = SettingsFile()
        set_language(self.settings.current.language)
        self.sounds = Sounds()
        self.sounds.volume = self.settings.current.volume / 100
        self.cache = CardCache.from_environment(cache_folder())
        card_words.take_printings_from(self.cache)
        self.sprites = Sprites(
            lambda face, size: self.cache.image(scans.key_of(face), size), lambda: self.cache.revision
        )
        self.director = Director(self.sprites, self.settings, self.sounds)
        self.controls = Controls()
        self.screens: list[Screen] = []
        self.screens_closed = 0
        self.running = True
        self.full_screen = False
        self._stale = True
        self._shown: object = None
        self._overdraw = Overdraw()
        self._hover_time = 0.0
        self._frame_began = time.perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        for screen in self.screens:
            screen.close()
        Scale.zoom = 1
        self.sounds.close()
        self.sprites.close()
        self.cache.close()
        card_words.take_printings_from(None)
        self.window.destroy()
        pygame.display.quit()  # not pygame.quit(), which would leave the cached fonts dangling

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def hovered(self) -> Control | None:
        return self.controls.at(self.controls.pointer)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._stale = True

    def replace(self, screen: Screen) -> None:
        self.screen.close()
        self.screens[-1] = screen
        self._stale = True

    def pop(self) -> None:
        """Closing the last screen ends the program."""
        if len(self.screens) == 1:
            self.quit()
        else:
            self.screens.pop().close()
            self.screens_closed += 1
            self._stale = True

    def show_settings(self) -> None:
        self.push(SettingsScreen(self.settings, self.pop))

    def show_help(self, page: str) -> None:
        self.push(HelpScreen(page, self.pop))

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        while self.running:
            self.guarded_frame(min(self.await_frame(), LONGEST_STEP))
            self.sounds.prepare()  # only once there is something to look at

    def await_frame(self) -> float:
        """Sleeps until the next frame is due, or a click or key wants one sooner. Gives the seconds since the last."""
        while (left := self._frame_began + 1 / FRAME_RATE - time.perf_counter()) > 0:
            time.sleep(min(left, ALERT_NAP if self.controls.pressed else NAP))
            if pygame.event.peek(AIMED_EVENTS):
                break
        before, self._frame_began = self._frame_began, time.perf_counter()
        return self._frame_began - before

    def guarded_frame(self, dt: float) -> None:
        """A frame whose exception goes to the screens, the top one first. It is raised if none can recover."""
        try:
            self.frame(dt)
        except Exception as error:
            self.surface.set_clip(None)
            self._stale, self._overdraw = True, Overdraw()
            if not any(screen.recover(error) for screen in self.screens[::-1]):
                raise

    def frame(self, dt: float) -> bool:
        """Take the waiting events and let `dt` seconds pass. Returns whether anything had to be drawn."""
        for event in pygame.event.get():
            if self._stale and event.type in AIMED_EVENTS:
                self._draw()  # the second of two quick clicks must not land on a control that the first removed
            self._handle(event)
        self._hover_time += dt
        self.controls.rested = self._hover_time >= tooltip.DELAY
        self._obey_settings()
        self._stale |= self.screen.update(dt)
        if not self._stale and self._outlook() == self._shown:
            return False
        self._shown, self._stale = self._outlook(), False
        with self.sprites.undisturbed():
            self._draw()
            self.window.flip()
        return True

    def _handle(self, event: pygame.Event) -> None:
        pointed_at = self._hovered_name(), self._explainable_name()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running, self._stale = not all(screen.may_quit() for screen in self.screens[:]), True
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_F11:
            self.settings.change(full_screen=not self.settings.current.full_screen)
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_F1:
            self._toggle_keys()
        elif event.type in WINDOW_EVENTS:
            self._stale, self._overdraw = True, Overdraw()
        elif self.controls.handle(event) or self.screen.handle(event):
            self._stale = True
        if event.type in AIMED_EVENTS or pointed_at != (self._hovered_name(), self._explainable_name()):
            self._hover_time = 0

    def _toggle_keys(self) -> None:
        if not isinstance(self.screen, HelpScreen):
            self.show_help(KEYS)
        elif self.screen.page == KEYS:
            self.pop()
        else:
            self.screen.turn_to(KEYS)
            self.redraw()

    def _obey_settings(self) -> None:
        settings = self.settings.current
        set_language(settings.language)
        if self.settings.notices:
            self.push(NoticeScreen(self.settings.notices.pop(), self.pop))
        if self.sounds.volume != settings.volume / 100:
            self.sounds.volume = settings.volume / 100
            self.sounds.play(Cue.YOUR_TURN)  # to judge it by
        if self.full_screen != settings.full_screen:
            self.full_screen = settings.full_screen
            if self.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _hovered_name(self) -> str | None:
        return self.hovered.name if self.hovered else None

    def _explainable_name(self) -> str | None:
        control = self.controls.explainable()
        return control.name if control else None

    def _outlook(self) -> object:
        """What changes the picture without any screen's knowing."""
        hovered, explainable = self.hovered, self._explainable_name()
        explaining = self.controls.rested and bool(explainable or (hovered and hovered.subject))
        cards = self.sprites.revision, self.cache.status, card_words.edition()
        return self.surface.size, cards, self._hovered_name(), explaining

    def _draw(self) -> None:
        lowest = max(index for index, screen in enumerate(self.screens) if screen.opaque)
        Scale.zoom = min(self.settings.current.zoom / 100, self.screens[lowest].most_zoom)
        canvas = Canvas(self.surface, self.sprites, self.controls, self._overdraw)
        for screen in self.screens[lowest:]:
            self.controls.clear()
            screen.draw(canvas)
            canvas.draw_popups()
        if self.controls.rested and (control := self.controls.explainable()):
            tooltip.draw_tooltip(canvas, control)


def opening_size(desktop: Size) -> Size:
    """The largest window in the design's shape that fits the desktop comfortably."""
    width, height = theme.DESIGN_SIZE
    fit = DESKTOP_SHARE * min(desktop[0] / width, desktop[1] / height)
    return max(round(width * fit), theme.SMALLEST_WINDOW[0]), max(round(height * fit), theme.SMALLEST_WINDOW[1])


def _open_window(size: Size | None) -> pygame.Window:
    no_display = InputError(_("There is no display to open a window on. The command `simulate` plays without one."))
    try:
        pygame.display.init()
    except pygame.error as error:
        raise no_display from error
    # With no display, SDL settles in silence for a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in INVISIBLE_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise no_display
    pygame.font.init()
    window = pygame.Window("Grand Scheme", size or opening_size(pygame.display.get_desktop_sizes()[0]), resizable=True)
    window.minimum_size = theme.SMALLEST_WINDOW
    window.get_surface()  # fixes the pixel format that images are converted to
    window.set_icon(drawing.to_surface(draw_star(ICON_SIZE)))
    return window
