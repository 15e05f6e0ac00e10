import random

import pygame
import pytest
from msgspec.structs import replace

from game.cards import SCHEMES
from game.decks.scheme_decks import SchemeDeck, find_scheme_deck
from game.session import companion
from game.session.companion import Entrant
from game.ui.animation import Abandon, SchemeReveal, SlideUnder
from game.ui.app import App
from game.ui.screens.companion import CompanionSetupScreen
from game.ui.screens.companion.screen import CompanionScreen

PLAIN, ONGOING = "Know Evil", "Bow to My Command"


def open_table(app, *deck):
    game = companion.start("archenemy", [Entrant("", find_scheme_deck("bolas"))] * 2, random.Random(1))
    app.push(CompanionScreen(app, replace(game, players=(replace(game.players[0], deck=deck), game.players[1]))))
    return app.screen.keeper


def watch(user, name):
    """Click, let the animations play, and return their kinds."""
    user.click(name)
    kinds = [type(overlay) for overlay in user.app.screen.keeper.overlays]
    while user.app.screen.keeper.overlays:
        user.wait(0.4)
    return kinds


def undo(user):
    user.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Z, key=pygame.K_UNKNOWN, mod=pygame.KMOD_LCTRL)
    user.wait()


def test_the_set_up_reaches_the_table(app, user):
    app.push(CompanionSetupScreen(app))
    user.click("variant:rumble", "deal", "no_vanguards", "seat1.remove")
    user.click("seat0.deck", "seat0.deck:3", "seat2.deck", "seat2.deck:random")
    user.click("seat2.name")
    user.post(pygame.TEXTINPUT, text="Zoë {x}")
    user.click("seat0.vanguard", "card:Ashnod", "start")
    players = app.screen.keeper.game.players
    assert [(player.name, player.life) for player in players] == [("Player 1", 32), ("Zoë {x}", 40), ("Player 3", 40)]
    assert set(players[0].deck) == set(find_scheme_deck("dragonfire").schemes)


def test_a_vanguard_game_deals_everyone_a_vanguard_and_no_schemes(app, user):
    app.push(CompanionSetupScreen(app))
    user.click("variant:vanguard", "add_player", "add_player", "add_player", "start")
    assert len({player.vanguard for player in app.screen.keeper.game.players} - {None}) == 6
    assert "main" not in app.controls


def test_schemes_in_a_row_stay_up_until_done(app, user):
    keeper = open_table(app, PLAIN, ONGOING, PLAIN)
    assert watch(user, "main") + watch(user, "another") + watch(user, "deck0") == [SchemeReveal] * 3
    assert keeper.game.current.number == 3
    assert {"stage", "scheme1", "scheme2"} <= set(app.controls.names)
    assert watch(user, "main") == [SlideUnder] * 2
    assert (keeper.game.players[0].deck, keeper.game.current) == ((PLAIN, PLAIN), None)


def test_counters_abandoning_and_life_are_undone_step_by_step(app, user):
    keeper = open_table(app, ONGOING, ONGOING)
    beginning = keeper.game
    watch(user, "main")
    watch(user, "main")
    user.click("scheme2.counters.more", "scheme2.counters.more", "scheme2.counters.less", "life1-5", "life1+1")
    assert watch(user, "scheme2.abandon") == [Abandon]
    assert ([scheme.number for scheme in keeper.game.face_up], keeper.game.players[1].life) == ([1], 16)
    undo(user)
    assert [scheme.counters for scheme in keeper.game.face_up] == [0, 1]
    for _step in range(10):
        undo(user)
    assert keeper.game == beginning


def test_space_skips_the_reveal_without_dismissing_the_scheme(app, user):
    keeper = open_table(app, PLAIN)
    user.wait()
    for _press in range(3):
        user.press(pygame.KSCAN_SPACE)
    assert (keeper.overlays, keeper.game.current.name) == ([], PLAIN)


def test_leaving_a_game_in_progress_asks_first(app, user):
    open_table(app, PLAIN)
    user.click("life0-1", "back", "question.no")
    assert app.running
    user.click("back", "question.yes")
    assert not app.running


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (3840, 2160)])
def test_twelve_ongoing_schemes_of_six_players_are_all_in_reach(size):
    deck = SchemeDeck("Lasting", {card.name: 2 for card in SCHEMES if "Ongoing" in card.supertypes})
    game = companion.start("rumble", [Entrant("", deck, "Serra")] * 6, random.Random(1))
    for turn in range(12):
        game = companion.set_in_motion(game, turn % 6)
    with App(size) as app:
        app.push(CompanionScreen(app, game))
        app.frame(0)
        assert "face_up.bar" not in app.controls
        for name in (*(f"scheme{number}.abandon" for number in range(1, 13)), *(f"deck{seat}" for seat in range(6))):
            assert app.controls.at(app.controls[name].rect.center).name == name


def test_full_screen_on_a_desktop_smaller_than_the_smallest_window(app, user):
    deck = SchemeDeck("Lasting", {card.name: 2 for card in SCHEMES if "Ongoing" in card.supertypes})
    game = companion.start("archenemy", [Entrant("", deck, None)] * 2, random.Random(1))
    app.push(CompanionScreen(app, companion.set_in_motion(game, 0)))
    user.press(pygame.KSCAN_F11)
    assert app.surface.width < 1280
    assert user.find("scheme1.abandon")
