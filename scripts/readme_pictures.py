"""Makes the README's pictures, with drawn cards only: `python -m scripts.readme_pictures`."""

import time
from pathlib import Path

import pygame
from PIL import Image

from benchmarks.window import WINDOW, first_start, point_at, press, release
from game.engine.decisions import Attackers, Blockers
from game.session.positions import build_game, read_position
from game.session.session import Session
from game.ui.animation import SchemeReveal
from game.ui.app import App
from game.ui.screens.table import TableScreen
from game.ui.theme import Point

HERE = Path(__file__).parent
IMAGES = HERE.parent / "docs" / "images"
FILM_SIZE = (800, 450)
FRAME_SECONDS = 0.05
SECONDS_TO_SETTLE = 2
QUALITY = 88
FILM_QUALITY = 70
ATTACK = {"Blood Tyrant": "Gideon", "Flametongue Kavu": "Chandra", "Vampire Nighthawk": "Chandra"}
BLOCK = ("Youthful Knight", "Flametongue Kavu")


def main() -> None:
    with first_start(), App(WINDOW) as app:
        film_scheme(app)
        photograph_block(app)


def showcase() -> Session:
    position = read_position(HERE / "showcase.toml")
    return Session(build_game(position), [seat.who for seat in position.players.values()])


def film_scheme(app: App) -> None:
    screen = TableScreen(app, showcase())
    app.push(screen)
    while not isinstance(screen.show.overlay, SchemeReveal):
        picture(app)
        app.frame(FRAME_SECONDS)
    # The reveal keeps a still of the table, so it starts again once the table's cards are painted.
    picture(app)
    screen.show.overlay = None
    app.frame(0)
    frames: list[Image.Image] = []
    while isinstance(screen.show.overlay, SchemeReveal):
        frames.append(picture(app).resize(FILM_SIZE, Image.Resampling.LANCZOS))
        app.frame(FRAME_SECONDS)
    milliseconds = round(1000 * FRAME_SECONDS)
    frames[0].save(
        IMAGES / "scheme.webp", save_all=True, append_images=frames[1:], duration=milliseconds, quality=FILM_QUALITY
    )


def photograph_block(app: App) -> None:
    session = showcase()
    view = session.view(None)
    named = {view.name(thing): thing for thing in (*view.battlefield, *range(len(view.state.players)))}
    while not isinstance(session.question, Blockers):
        if isinstance(session.match.decision, Attackers):
            session.play_thought(tuple((named[creature], named[defender]) for creature, defender in ATTACK.items()))
        elif not session.play_computer() and session.question:
            session.answer(session.question.default)
    screen = TableScreen(app, session)
    app.replace(screen)
    while not screen.table.flow.question or screen.show.is_running:
        app.frame(FRAME_SECONDS)
    app.frame(SECONDS_TO_SETTLE)
    for name in BLOCK:
        click(app, screen.table.layout.places[named[name]].center)
    picture(app).save(IMAGES / "table.webp", quality=QUALITY)


def click(app: App, point: Point) -> None:
    point_at(point)
    press(point)
    release(point)
    app.frame(0)


def picture(app: App) -> Image.Image:
    """The window, once every card in it has been painted."""
    app.frame(0)
    while app.sprites.busy:
        time.sleep(0.02)
        app.frame(0)
    app.frame(0)
    return Image.frombytes("RGB", app.surface.size, pygame.image.tobytes(app.surface, "RGB"))


if __name__ == "__main__":
    main()
