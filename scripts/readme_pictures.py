"""Makes the README's pictures, with drawn cards only: `python -m scripts.readme_pictures`."""

import os
import tempfile
import time
from pathlib import Path

import pygame
from PIL import Image

from game.engine.decisions import Blockers
from game.session.positions import build_game, read_position
from game.session.session import Session
from game.ui.animation import SchemeReveal
from game.ui.app import App
from game.ui.screens.table import TableScreen

HERE = Path(__file__).parent
IMAGES = HERE.parent / "docs" / "images"
WINDOW = (1920, 1080)
FILM_SIZE = (800, 450)
FRAME_SECONDS = 0.05
QUALITY = 88
FILM_QUALITY = 70


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        # An empty home has no settings, and no scans in its cache.
        os.environ.update(
            GRAND_SCHEME_HOME=home, GRAND_SCHEME_SCRYFALL="off", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"
        )
        position = read_position(HERE / "showcase.toml")
        with App(WINDOW) as app:
            screen = TableScreen(app, Session(build_game(position), [seat.who for seat in position.players.values()]))
            app.push(screen)
            film_scheme(app, screen)
            photograph_block(app, screen)


def film_scheme(app: App, screen: TableScreen) -> None:
    while not isinstance(screen.show.overlay, SchemeReveal):
        picture(app)
        app.frame(FRAME_SECONDS)
    frames = []
    while isinstance(screen.show.overlay, SchemeReveal):
        frames.append(picture(app).resize(FILM_SIZE, Image.Resampling.LANCZOS))
        app.frame(FRAME_SECONDS)
    milliseconds = round(1000 * FRAME_SECONDS)
    frames[0].save(
        IMAGES / "scheme.webp", save_all=True, append_images=frames[1:], duration=milliseconds, quality=FILM_QUALITY
    )


def photograph_block(app: App, screen: TableScreen) -> None:
    table = screen.table
    while not isinstance(question := table.flow.question, Blockers) or screen.show.is_running:
        if question and not screen.show.is_running:
            table.flow.answer(question.default)
        app.frame(FRAME_SECONDS)
    blocker, attackers = next(iter(question.options.items()))
    for thing in (blocker, attackers[0]):
        click(app, thing)
    app.frame(1)
    picture(app).save(IMAGES / "table.webp", quality=QUALITY)


def click(app: App, thing: int) -> None:
    app.frame(0)
    controls = (app.controls[name] for name in app.controls.names)
    point = next(each.rect.center for each in controls if isinstance(each.subject, tuple) and thing in each.subject)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0)))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=point, button=pygame.BUTTON_LEFT))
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
