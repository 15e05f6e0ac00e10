"""The settings and the help, from the lobby and the companion."""

import random

import pygame
import pytest

from game.decks.scheme_decks import find_scheme_deck
from game.folders import data_folder
from game.session import companion
from game.session.companion import Entrant
from game.session.settings import Settings
from game.ui.animation import FadeAway, VanguardEntrance
from game.ui.app import App
from game.ui.launch import show_lobby
from game.ui.screens.companion.screen import CompanionScreen
from game.ui.screens.help.pages import pages
from game.variants import VARIANTS
from tests.ui.conftest import User

WINDOW = (1280, 720)


def open_companion(app, variant="archenemy", vanguard=None):
    game = companion.start(variant, [Entrant("", find_scheme_deck("bolas"), vanguard)] * 3, random.Random(1))
    app.push(CompanionScreen(app, game))
    return app.screen.keeper


def test_every_setting_is_there_in_the_next_run():
    choices = "speed:slow", "reduced_motion:True", "volume:0", "zoom:110", "open_hands:True", "stop:end"
    with App(WINDOW) as app:
        show_lobby(app)
        User(app).click("settings", *(f"settings.{choice}" for choice in choices), "settings.full_screen:True")
    with App(WINDOW) as app:
        show_lobby(app)
        app.frame(0)
        switches = {"reduced_motion": True, "open_hands": True, "full_screen": True}
        assert app.settings.current == Settings(speed="slow", volume=0, zoom=110, stops={"end"}, **switches)
        assert (app.surface.size, app.sounds.volume) == (pygame.display.get_desktop_sizes()[0], 0)


def test_the_lobby_opens_with_the_last_set_up():
    with App(WINDOW) as app:
        show_lobby(app)
        lobby = app.screen
        User(app).click("quick:hotseat", "variant:rumble", "add_seat", "vanguards:chosen", "start")
    with App(WINDOW) as app:
        show_lobby(app)
        assert app.screen.choices.setup == lobby.choices.setup
        assert len(app.screen.choices.setup.seats) == 5


def test_the_player_is_told_of_a_damaged_file():
    data_folder().mkdir(parents=True)
    (data_folder() / "settings.json").write_text("{")
    with App(WINDOW) as app:
        show_lobby(app)
        app.frame(0)
        assert "settings.damaged-1.json" in app.screen.message
        User(app).click("notice.close")
        assert "start" in app.controls


def test_the_scale_shrinks_the_lobby_but_never_makes_it_overflow():
    with App((1920, 1080)) as app:
        show_lobby(app)
        user, widths = User(app), {}
        for zoom in (80, 100, 110):
            user.click("settings", f"settings.zoom:{zoom}", "settings.close")
            widths[zoom] = app.controls["start"].rect.width
    assert widths[80] < widths[100] == widths[110]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_lobby_explains_the_chosen_variant(app, user, variant):
    show_lobby(app)
    user.click(f"variant:{variant}", "help")
    assert app.screen.page == variant
    for page in pages():
        user.click(f"help:{page}")
        assert (app.screen.page, "help.text.bar" in app.controls) == (page, False)


def test_f1_shows_and_hides_the_keys_anywhere(app, user):
    open_companion(app)
    user.click("rules")
    assert app.screen.page == "companion"
    for expected in ("keys", None, "keys"):
        user.press(pygame.KSCAN_F1)
        assert getattr(app.screen, "page", None) == expected


def test_the_companion_obeys_the_speed_and_reduced_motion(app, user):
    keeper = open_companion(app)
    user.click("settings", "settings.speed:fastest", "settings.reduced_motion:True", "settings.close", "main")
    user.wait(1)
    assert keeper.overlays == []
    user.click("scheme1.abandon" if keeper.game.current.is_ongoing else "main")
    assert [type(overlay) for overlay in keeper.overlays] == [FadeAway]


@pytest.mark.parametrize("variant", ["archenemy", "vanguard"])
def test_the_companions_vanguards_make_an_entrance_that_can_be_skipped(app, user, variant):
    keeper = open_companion(app, variant, "Serra")
    user.wait()
    assert [type(overlay) for overlay in keeper.overlays] == [VanguardEntrance]
    user.click("skip", "skip", "life0+1")
    assert (keeper.overlays, keeper.can_undo) == ([], True)
