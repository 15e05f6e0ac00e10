import threading
import time

import pygame
import pytest
from PIL import Image

from game.ui.art import sprites as sprites_module
from game.ui.art.cards import draw_card
from game.ui.art.face import CardFace
from game.ui.art.painter import Painter
from game.ui.art.sprites import Sprites

OX = CardFace("Wandering Ox", type_line="Creature — Ox", colors="G")
SIZE = (100, 140)
MAGENTA = (255, 0, 255, 255)


@pytest.fixture
def scans():
    return {}


@pytest.fixture
def sprites(scans):
    pygame.display.init()
    pygame.display.set_mode((10, 10))
    sprites = Sprites(lambda face, _size: scans.get(face), memory_budget=500_000)
    yield sprites
    sprites.close()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def finished_card(sprites, *arguments):
    sprites.card(*arguments)
    wait_until(lambda: not sprites.busy)
    return sprites.card(*arguments)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_a_stand_in_comes_first_and_then_the_card(sprites, monkeypatch):
    allowed = threading.Event()
    monkeypatch.setattr(sprites_module, "draw_card", lambda *asked: allowed.wait(30) and draw_card(*asked))
    stand_in = sprites.card(OX, SIZE)
    assert (stand_in.get_size(), sprites.busy, sprites.revision) == (SIZE, True, 0)
    allowed.set()
    card = finished_card(sprites, OX, SIZE)
    assert sprites.revision == 1
    assert pixels(card) == draw_card(OX, SIZE).tobytes() != pixels(stand_in)
    assert sprites.card(OX, SIZE) is card


def test_another_size_stands_in_when_there_is_one(sprites):
    card = finished_card(sprites, OX, SIZE)
    assert pixels(sprites.card(OX, (50, 70))) == pixels(pygame.transform.smoothscale(card, (50, 70)))


def test_a_tapped_card_is_turned_clockwise(sprites):
    tapped = finished_card(sprites, OX, SIZE, True)
    assert pixels(tapped) == draw_card(OX, SIZE).rotate(-90, expand=True).tobytes()


def test_a_late_scan_is_announced_and_replaces_the_whole_card(sprites, scans):
    finished_card(sprites, OX, SIZE)
    revision = sprites.revision
    scans[OX] = Image.new("RGB", (200, 200), MAGENTA[:3])
    wait_until(lambda: sprites.revision > revision)
    expected = Image.new("RGBA", SIZE)
    expected.paste(MAGENTA, (0, 20, 100, 120))
    shown = Image.frombytes("RGBA", SIZE, pixels(finished_card(sprites, OX, SIZE)))
    between_corners = (SIZE[0] // 10, 0, SIZE[0] * 9 // 10, SIZE[1])
    assert shown.crop(between_corners).tobytes() == expected.crop(between_corners).tobytes()


def test_memory_is_bounded_by_dropping_the_least_recently_used(sprites):
    first = finished_card(sprites, OX, SIZE)
    for width in range(101, 113):
        finished_card(sprites, OX, (width, 140))
    assert sprites.memory_used <= 500_000
    assert sprites.card(OX, SIZE) is not first


def test_the_painter_takes_the_latest_request_first_and_outlives_a_failure(caplog):
    painter, started, allowed = Painter(), threading.Event(), threading.Event()
    dot = Image.new("RGBA", (1, 1))
    painter.ask("slow", lambda: (started.set(), allowed.wait(30)) and dot)
    started.wait(30)
    painter.ask("early", dot.copy)
    painter.ask("late", dot.copy)
    painter.ask("broken", lambda: Image.new("no such mode", (1, 1)))
    allowed.set()
    wait_until(lambda: not painter.busy)
    painter.close()
    assert list(painter.collect()) == ["slow", "late", "early"]
    assert "broken" in caplog.text


def test_only_the_corners_of_a_scan_are_cut_away(sprites, scans):
    scans[OX] = Image.new("RGB", SIZE, MAGENTA[:3])
    card = finished_card(sprites, OX, SIZE)
    assert card.get_at((0, 0)).a == card.get_at((SIZE[0] - 1, SIZE[1] - 1)).a == 0
    assert card.get_at((SIZE[0] // 10, 0)) == card.get_at((0, SIZE[1] // 10)) == MAGENTA


def test_what_is_asked_for_during_a_frame_is_painted_after_it(sprites):
    finished_card(sprites, OX, SIZE)
    with sprites.undisturbed():
        sprites.card(OX, (50, 70))
    wait_until(lambda: sprites.revision == 2)
    assert pixels(sprites.card(OX, (50, 70))) == draw_card(OX, (50, 70)).tobytes()
