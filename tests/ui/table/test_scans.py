"""The table against a small Scryfall on the loopback."""

import pytest
from msgspec.structs import replace

from cardcache import State
from game.abilities.definitions import Unread
from game.session.session import Session
from game.ui.app import App
from game.ui.art.painter import Painter
from tests.cardcache.conftest import Server, until

DUEL = '[players.Ann]\nhand = ["2 Lightning Bolt"]\nbattlefield = ["2 Mountain", "Thragtusk"]\n[players.Bob]'
MAGENTA = (255, 0, 255)


@pytest.fixture
def server():
    server = Server()
    server.add("Thragtusk", "magenta")
    yield server
    server.stop()


@pytest.fixture
def app(server, monkeypatch):
    monkeypatch.setenv("GRAND_SCHEME_SCRYFALL", server.url)
    with App((1280, 720)) as app:
        yield app


@pytest.fixture(autouse=True)
def plain_cards(monkeypatch):
    """Of all pictures, only scans are made ready."""
    ask = Painter.ask
    monkeypatch.setattr(Painter, "ask", lambda painter, key, job: "'scan'" in repr(key) and ask(painter, key, job))


def is_scanned(sitter, name):
    sitter.user.wait()
    return sitter.app.surface.get_at(sitter.table.layout.places[sitter.named(name)[0]].center)[:3] == MAGENTA


def test_a_scan_replaces_the_drawn_card_with_no_input(sitter, server):
    server.faults["/images"] = lambda handler: server.finished.wait(20) and handler.answer()
    sitter.sit_at(DUEL)
    assert not is_scanned(sitter, "Thragtusk")
    server.finished.set()
    until(lambda: is_scanned(sitter, "Thragtusk"))
    assert not is_scanned(sitter, "Mountain")


def test_the_current_text_goes_with_a_scan(sitter, server, written):
    server.add("Serra", "magenta", "vanguard")
    sitter.sit_at(DUEL.replace("hand =", 'vanguard = "Serra"\nhand ='))
    sitter.user.move_to(sitter.point_on("Mountain"))
    assert "Current text" not in written
    until(lambda: is_scanned(sitter, "Thragtusk") and is_scanned(sitter, "Serra"))
    sitter.user.move_to(sitter.point_on("Thragtusk"))
    assert "Current text" in written
    assert any("Beast" in line for line in written)
    sitter.user.move_to(sitter.point_on("Serra"))
    assert "Hand +1, life +1" in written


def test_a_fault_shows_in_the_status_line_and_the_game_goes_on(sitter, server, written):
    server.faults["/"] = lambda handler: handler.send(500)
    sitter.sit_at(DUEL)
    until(lambda: sitter.app.cache.status.state is State.SERVER_ERROR)
    sitter.user.wait()
    assert any(line.startswith("Scryfall has a fault") for line in written)
    sitter.touch("Lightning Bolt", "Bob")
    assert (sitter.life("Bob"), is_scanned(sitter, "Thragtusk")) == (17, False)


def test_an_assisted_cards_badge_and_marked_line_lie_over_its_scan(sitter, written):
    game = sitter.board(DUEL)
    beast = next(thing for thing in game.battlefield if game.name(thing) == "Thragtusk")
    game.update(beast, card=replace(game.traits(beast), abilities=(Unread("It is odd."),)))
    sitter.sit(Session(game, ("human", "random")))
    sitter.user.move_to(sitter.point_on(beast))
    preview = sitter.table.layout.side.preview
    until(lambda: is_scanned(sitter, "Thragtusk") and sitter.app.surface.get_at(preview.center)[:3] == MAGENTA)
    covered = (sitter.app.controls[f"assisted:{beast}"].rect.center, preview.move(0, preview.height // 4).center)
    assert MAGENTA not in [sitter.app.surface.get_at(point)[:3] for point in covered]
    assert "It is odd." in written
