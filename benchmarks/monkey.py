"""Random input across every screen. Run it with `python -m benchmarks.monkey [--inputs N] [--seed N]`.

It fails on any exception, and on a dead end, which is one of:

- a frame with nothing to click and no key to press;
- a game that waits on nobody: not over, paused or asking anything, and yet not moving;
- a question that many tries do not answer, without the help of undoing, cancelling, conceding or leaving;
- any other screen that many tries do not leave.
"""

import argparse
import os
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from pathlib import Path
from unittest import mock

import pygame
from pygame.typing import RectLike

from benchmarks.monkey_files import prepare_files
from game.engine.decisions import Priority
from game.session.saves.shelf import unfinished_games
from game.ui.app import App
from game.ui.launch import show_lobby
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.table import TableScreen, thinking
from game.ui.screens.table.flow import Flow
from game.ui.theme import DESIGN_SIZE, SMALLEST_WINDOW, Point, Size
from game.ui.widgets import Control

DEFAULT_INPUTS = 50_000
STRETCH = 2_500  # inputs for each seed. Stretches run side by side, and one that fails is soon repeated.
# Inputs spent on one screen or question before trying in earnest to get on, and before giving up.
DAWDLING = 30
PATIENCE = 600
LONGEST_GAME = 700
LONGEST_EXCURSION = 120  # inputs between two games
PURPOSE = 0.7  # the share of a game's inputs that try to answer its question
LONG_WAIT = 10  # seconds, longer than any pause or animation
MOST_WAITS = 12  # between two inputs
IDLE_WAITS = 10
SHRINKING = 0.03  # the chance, at each input, that a large window is made small, where frames are quicker

WINDOWS = (SMALLEST_WINDOW, (1366, 768), (1280, 1024), (1920, 1080), (2560, 1080), (3840, 2160))
KEY_NAMES = "SPACE RETURN ESCAPE TAB BACKSPACE DELETE LEFT RIGHT UP DOWN HOME END PAGEUP PAGEDOWN F1 F11 A C N S V Z 1"
KEYS = [getattr(pygame, f"KSCAN_{name}") for name in KEY_NAMES.split()]
TEXTS = ("a", "e", " ", "Serra", "{name}", "{", "%s", "../..", "<b>", "Жук", "竜", "🐒", "\n", "\x00", "W" * 60)
# Controls that cut a game short, and so are mostly passed over.
GIVING_UP = ("menu.lobby", "menu.concede", "dialog.concede", "dialog.rewind")
SETTING_UP = ("variant:", "quick:", "add_seat", "decks", "saves", "continue")
ANSWERING = ("prompt.", "choice:", "curtain.", "more:", "tab:", "tray.close", "outcome.")
NOT_ANSWERING = ("prompt.cancel", "prompt.text")


class DeadEndError(Exception):
    pass


class UnlitSurface(pygame.Surface):
    """Takes every drawing call but changes only one pixel, which more than halves the time of a frame."""

    _clip: pygame.Rect | None = None

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        super().set_clip((0, 0, 1, 1))

    def get_clip(self) -> pygame.Rect:
        return self.get_rect() if self._clip is None else self._clip

    def set_clip(self, rect: RectLike | None, /) -> None:
        self._clip = None if rect is None else self.get_rect().clip(rect)


class UnlitApp(App):
    @property
    def surface(self) -> pygame.Surface:
        return _unlit_surface(self.window.size)

    def _handle(self, event: pygame.Event) -> None:
        """A button's pressed look gets no frame of its own."""
        was_stale = self._stale
        super()._handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and self.controls.pressed:
            self._stale = was_stale


_unlit_surface = lru_cache(maxsize=1)(UnlitSurface)


class Monkey:
    """It reads the screen to choose, but acts only through events. `covered` counts what it met, by topic."""

    def __init__(self, app: App, chance: random.Random, files: list[Path]) -> None:
        self.covered: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._app, self._chance, self._files = app, chance, files
        self._place: object = None
        self._inputs_here = 0
        self._game: Flow | None = None
        self._inputs_in_game = self._inputs_since_game = 0
        self._whims: dict[Callable[[], None], float] = {
            self._click_a_control: 60,
            self._click_anywhere: 8,
            self._right_click: 6,
            self._drag: 7,
            self._scroll: 5,
            self._hover: 4,
            self._press_a_key: 10,
            self._type: 4,
            self._drop_a_file: 1,
            self._resize: 0.5,
        }

    def make_an_input(self) -> None:
        app = self._app
        self._take_stock()
        act = self._choose_input()
        self.covered["Inputs"][act.__name__.strip("_").replace("_", " ")] += 1
        act()
        app.frame(self._chance.choice((0.02, 0.3, 1.0)))
        if not app.running:
            raise DeadEndError("The program ended, though Quit was not pressed.")
        # Some inputs land in the middle of an animation or a computer's turn.
        if self._chance.random() < PURPOSE:
            self._wait_for_the_game()

    @property
    def _flow(self) -> Flow | None:
        screen = self._app.screen
        return screen.table.flow if isinstance(screen, TableScreen) else None

    def _take_stock(self) -> None:
        app, flow = self._app, self._flow
        name = type(app.screen).__name__
        self.covered["Inputs by screen"][name] += 1
        if not (app.controls.shortcuts or self._live_controls()):
            raise DeadEndError(f"{name} has nothing to click and no key to press.")
        place = app.screen, flow and flow.revision
        self._inputs_here = self._inputs_here + 1 if place == self._place else 0
        self._place = place
        if self._inputs_here > PATIENCE:
            raise DeadEndError(f"No way on from {name}, at {flow and flow.question}, with {app.controls.names}.")
        self._inputs_since_game = 0 if flow else self._inputs_since_game + 1
        if flow:
            self._note_game(flow)

    def _note_game(self, flow: Flow) -> None:
        if flow is not self._game:
            self._game, self._inputs_in_game = flow, 0
            people = "hotseat" if flow.is_hotseat else "against computers" if flow.humans else "computers alone"
            variant = flow.session.setup.variant if flow.session.setup else "a position"
            self.covered["Games"][f"{variant}, {people}"] += 1
            self.covered["Games by seats"][str(len(flow.session.who))] += 1
        self._inputs_in_game += 1
        if self._inputs_here == 0:
            if flow.question:
                self.covered["Questions"][flow.question.why] += 1
            elif flow.session.is_over:
                self.covered["Endings by turn"][f"{flow.view.state.turn // 10 * 10}+"] += 1

    def _wait_for_the_game(self) -> None:
        screen, idle = self._app.screen, 0
        if not isinstance(screen, TableScreen):
            return
        flow = screen.table.flow
        for _wait in range(MOST_WAITS):
            if screen.is_paused or ((flow.question or flow.is_finished) and not screen.show.is_running):
                break
            before = flow.revision, screen.show.overlay
            if screen.show.is_running:
                self._app.frame(LONG_WAIT)
            elif screen.update(LONG_WAIT):  # frames are dropped, as on a slow machine
                self._app.redraw()
            idle = idle + 1 if before == (flow.revision, screen.show.overlay) else 0
            if idle >= IDLE_WAITS:
                raise DeadEndError(f"The game waits on nobody, at {flow.session.match.decision}.")
        self._app.frame(0)

    # Choosing

    def _choose_input(self) -> Callable[[], None]:
        chance, flow, dawdled = self._chance, self._flow, self._inputs_here > DAWDLING
        if self._app.window.size[1] >= DESIGN_SIZE[1] and chance.random() < SHRINKING:
            return self._shrink
        if flow and (self._inputs_in_game > LONGEST_GAME or (dawdled and flow.is_finished)):
            return self._leave_the_game
        if not dawdled and self._tool_buttons() and chance.random() < 1 / 2:
            return self._use_a_tool
        if flow and (dawdled or chance.random() < PURPOSE):
            return self._answer
        is_aside = any(isinstance(each, TableScreen) for each in self._app.screens)
        if (
            not flow
            and (dawdled or is_aside or self._inputs_since_game > LONGEST_EXCURSION)
            and chance.random() < 1 / 3
        ):
            return self._leave_the_screen
        if isinstance(self._app.screen, LobbyScreen) and chance.random() < 1 / 4:
            return self._set_up if chance.random() < 2 / 3 else self._drop_a_file
        return chance.choices(list(self._whims), list(self._whims.values()))[0]

    def _live_controls(self) -> list[Control]:
        return [control for control in self._app.controls if control.on_click or control.on_scroll or control.subject]

    def _point_on(self, control: Control) -> Point:
        """Where it is uppermost, if a few tries find such a place."""
        for _try in range(8):
            point = self._point_in(control.rect)
            if self._app.controls.at(point) is control:
                break
        return point

    def _point_in(self, rect: pygame.Rect) -> Point:
        return self._chance.randrange(rect.left, rect.right), self._chance.randrange(rect.top, rect.bottom)

    def _some_point(self) -> Point:
        """Each kind of control is as likely as any other, however many there are of it."""
        kinds = defaultdict(list)
        for control in self._live_controls():
            kinds[control.name.partition(":")[0]].append(control)
        if not kinds:
            return self._point_in(self._app.surface.get_rect())
        return self._point_on(self._chance.choice(self._chance.choice(list(kinds.values()))))

    # Inputs with a purpose

    def _answer(self) -> None:
        screen = self._app.screen
        assert isinstance(screen, TableScreen)
        table, live = screen.table, [control for control in self._live_controls() if control.on_click]
        buttons = [each for each in live if each.name.startswith(ANSWERING) and not each.name.startswith(NOT_ANSWERING)]
        marked = [each for each in live if isinstance(each.subject, tuple) and table.reply.mark(each.subject[0])]
        if "tray.box" in self._app.controls:
            marked = [each for each in marked if each.name.startswith("tray:")]
        if table.peeking:
            buttons = [each for each in live if each.name == "tray.peek"] or buttons
        eagerness = 0.85 if isinstance(table.flow.question, Priority) else 0.55
        if marked and self._chance.random() < eagerness:
            self._click(self._point_on(self._chance.choice(marked)))
        elif pygame.KSCAN_SPACE in self._app.controls.shortcuts and self._chance.random() < 1 / 2:
            self._press(pygame.KSCAN_SPACE)
        elif buttons or marked:
            self._click(self._point_on(self._chance.choice(buttons or marked)))
        elif "menu" not in self._app.controls:
            self._press(pygame.KSCAN_ESCAPE)  # something covers the table
        else:
            self._hover()

    def _tool_buttons(self) -> list[Control]:
        return [control for control in self._live_controls() if control.name.startswith("sandbox.")]

    def _use_a_tool(self) -> None:
        buttons = self._tool_buttons()
        applying = [each for each in buttons if each.name == "sandbox.apply"]
        control = self._chance.choice(applying if applying and self._chance.random() < 1 / 3 else buttons)
        if control.name.startswith("sandbox.tool:"):
            self.covered["Tools"][control.name.partition(":")[2]] += 1
        self._click(self._point_on(control))

    def _set_up(self) -> None:
        controls = [control for control in self._live_controls() if control.name.startswith(SETTING_UP)]
        self._click(self._point_on(self._chance.choice(controls)) if controls else self._some_point())

    def _leave_the_game(self) -> None:
        controls = self._app.controls
        if name := next((name for name in ("menu.lobby", "curtain.show", "menu") if name in controls), None):
            self._click(self._point_on(controls[name]))
        else:
            self._press(pygame.KSCAN_ESCAPE)

    def _leave_the_screen(self) -> None:
        at_lobby = isinstance(self._app.screen, LobbyScreen)
        if "question.yes" in self._app.controls:
            self._click(self._point_on(self._app.controls["question.yes"]))
        else:
            self._press(pygame.KSCAN_RETURN if at_lobby or self._chance.random() < 1 / 4 else pygame.KSCAN_ESCAPE)

    # Inputs without one

    def _click_a_control(self) -> None:
        self._click(self._some_point())

    def _click_anywhere(self) -> None:
        self._click(self._point_in(self._app.surface.get_rect()))

    def _right_click(self) -> None:
        self._click(self._some_point(), pygame.BUTTON_RIGHT)

    def _drag(self) -> None:
        """Now and then a key is pressed, or the game moves on, while the button is down."""
        draggable = [control for control in self._app.controls if control.on_drag or control.on_drop]
        start = self._point_on(self._chance.choice(draggable)) if draggable else self._some_point()
        if self._is_spared(start):
            return
        _post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self._hover()
        if self._chance.random() < 1 / 4:
            self._press_a_key()
        self._app.frame(self._chance.choice((0.02, LONG_WAIT)))
        end = self._some_point()
        _move_to(end)
        _post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def _scroll(self) -> None:
        self._hover()
        _post(pygame.MOUSEWHEEL, x=0, y=self._chance.choice((-30, -3, -1, 1, 3, 30)))

    def _hover(self) -> None:
        _move_to(self._some_point())

    def _press_a_key(self) -> None:
        self._press(self._chance.choice(KEYS), self._chance.choice((0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT)))

    def _type(self) -> None:
        _post(pygame.TEXTINPUT, text=self._chance.choice(TEXTS))

    def _drop_a_file(self) -> None:
        _post(pygame.DROPFILE, file=str(self._chance.choice([*self._files, *unfinished_games()[:1]])))

    def _resize(self) -> None:
        width, height = self._chance.choice(WINDOWS)
        self._app.window.size = width + self._chance.randrange(40), height + self._chance.randrange(40)

    def _shrink(self) -> None:
        self._app.window.size = SMALLEST_WINDOW

    # Events

    def _is_spared(self, point: Point) -> bool:
        control = self._app.controls.at(point)
        name = control.name if control else ""
        return name == "quit" or (name.startswith(GIVING_UP) and self._chance.random() < PURPOSE)

    def _click(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        if not self._is_spared(point):
            _post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
            _post(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def _press(self, scancode: int, mod: int = 0) -> None:
        _post(pygame.KEYDOWN, scancode=scancode, key=pygame.K_UNKNOWN, mod=mod)


def _post(kind: int, **attributes: object) -> None:
    pygame.event.post(pygame.Event(kind, attributes))


def _move_to(point: Point) -> None:
    _post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))


@contextmanager
def _seeded_throughout(seed: int) -> Iterator[None]:
    """What the program would leave to chance or to the clock follows from the seed, so that a run repeats."""
    seeds, reseed = random.Random(seed), random.Random.seed

    def seed_if_unseeded(generator: random.Random, given: int | str | None = None) -> None:
        reseed(generator, seeds.getrandbits(32) if given is None else given)

    random.seed(seed)
    with mock.patch.object(random.Random, "seed", seed_if_unseeded), mock.patch.object(thinking, "PATIENCE", 60):
        yield


def run(inputs: int, seed: int) -> dict[str, Counter[str]]:
    """In a folder of its own, offline and unseen. Returns what was covered."""
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "GRAND_SCHEME_SCRYFALL": "off"}
    unseen["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a worker that is told to end would only go on to its next stretch
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,  # the cache may still be writing
        mock.patch.dict(os.environ, unseen, GRAND_SCHEME_HOME=home),
        _seeded_throughout(seed),
        UnlitApp(SMALLEST_WINDOW) as app,
    ):
        app.sprites.close()  # plain cards stand in, since painting pictures would take most of the time
        show_lobby(app)
        app.frame(0)
        monkey = Monkey(app, random.Random(seed), prepare_files(Path(home)))
        for number in range(1, inputs + 1):
            try:
                monkey.make_an_input()
            except Exception as error:
                error.add_note(f"At input {number} with seed {seed}.")
                raise
    return monkey.covered


def main() -> None:
    parser = argparse.ArgumentParser(description="Random input across every screen.")
    parser.add_argument("--inputs", type=int, default=DEFAULT_INPUTS)
    parser.add_argument("--seed", type=int, default=0)
    arguments, start = parser.parse_args(), time.perf_counter()
    stretches = [min(STRETCH, arguments.inputs - done) for done in range(0, arguments.inputs, STRETCH)]
    covered: defaultdict[str, Counter[str]] = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for seed, stretch in enumerate(pool.map(run, stretches, count(arguments.seed)), arguments.seed):
            print(f"Seed {seed} passed.", flush=True)
            for topic, counts in stretch.items():
                covered[topic] += counts
    print(f"{arguments.inputs} inputs in {time.perf_counter() - start:.0f} s, with no exception and no dead end.")
    for topic, counts in covered.items():
        print(f"{topic}: " + "; ".join(f"{name} {times}" for name, times in counts.most_common()))


if __name__ == "__main__":
    main()
