"""The window in Russian, and the room that each language has for its labels."""

import pygame
import pytest

from game.ui import text
from game.ui.app import App
from tests.cardcache.conftest import Server, until
from tests.ui.table.tour import DUEL, tour


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def app(request, monkeypatch):
    if "server" in request.fixturenames:
        monkeypatch.setenv("GRAND_SCHEME_SCRYFALL", request.getfixturevalue("server").url)
    with App((1280, 720)) as app:
        yield app


def test_the_language_changes_at_once_in_the_middle_of_a_game(sitter, written):
    sitter.sit_at(DUEL)
    sitter.touch("Lightning Bolt", "Bob")
    for code, labels in (("ru", {"ЖУРНАЛ", "Поддержка"}), ("en", {"LOG", "Upkeep"})):
        sitter.app.show_settings()
        sitter.user.click(f"settings.language:{code}")
        written.clear()
        sitter.user.click("settings.close")
        sitter.user.wait()
        assert sitter.app.settings.current.language == code
        assert labels <= written
        assert any("повреждения" in line for line in written) == (code == "ru")


def test_printings_reach_the_cards_and_the_log_with_no_input(sitter, server, russian_printings, drawn, written):
    for name in ("Lightning Bolt", "Thragtusk"):
        server.add_printing(name, **russian_printings[name])
    server.faults["/cards/search"] = lambda handler: server.finished.wait(20) and handler.answer()
    sitter.app.settings.change(language="ru")
    sitter.sit_at(DUEL)
    sitter.touch("Lightning Bolt", "Bob")
    assert "Thragtusk" in drawn
    server.finished.set()
    tusk, bolt = (russian_printings[name]["printed_name"] for name in ("Thragtusk", "Lightning Bolt"))
    until(lambda: [sitter.user.wait(), tusk in drawn and bolt in written][1])


def test_the_gallery_is_searched_in_either_language(sitter):
    sitter.app.settings.change(language="ru")
    sitter.user.click("gallery")
    for typed in ("ВСЕМУ СВОЁ", "all in good"):
        sitter.user.click("search")
        sitter.user.post(pygame.TEXTINPUT, text=typed)
        sitter.user.press(pygame.KSCAN_RETURN)
        assert [name for name in sitter.app.controls.names if name.startswith("card:")] == ["card:All in Good Time"]


@pytest.mark.parametrize(("language", "size"), [("en", (1280, 720)), ("ru", (1280, 720)), ("ru", (1920, 1080))])
def test_no_label_is_cut_short(sitter, monkeypatch, language, size):
    cut, fitted = set(), text.fitted

    def watched(line, style, width):
        if (shown := fitted(line, style, width))[0] != line:
            cut.add(line)
        return shown

    monkeypatch.setattr(text, "fitted", watched)
    sitter.app.window.size = size
    sitter.app.settings.change(language=language)
    found = {}
    for screen in tour(sitter):
        assert sitter.app.surface.size == size
        found |= dict.fromkeys(cut - found.keys(), screen)
    assert found == {}
