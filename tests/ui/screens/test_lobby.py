import random
from itertools import combinations, product

import pygame
import pytest

from game.abilities.definitions import Card
from game.decks import load_deck
from game.decks.scheme_decks import SchemeDeck, Shelf
from game.session.dealing import deal
from game.session.setup import RANDOM, HouseRule, default_setup
from game.ui.screens.companion import CompanionSetupScreen
from game.ui.screens.gallery import GalleryScreen, VanguardPicker
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.lobby.layout import lay_out
from game.ui.screens.lobby.words import summary

ELSEWHERE = ("quit", "gallery", "browse", "companion", "help", "settings", "positions")


@pytest.fixture(autouse=True)
def started(app):
    setups = []
    app.push(LobbyScreen(app, setups.append, Card("A Scheme", types=("Scheme",))))
    return setups


def players(setup):
    return [seat.who for seat in setup.seats]


def test_enter_starts_bolas_against_the_three(user, started):
    user.press(pygame.KSCAN_RETURN)
    assert started == [default_setup()]


@pytest.mark.parametrize(
    ("clicks", "expected", "words"),
    [
        (["quick:hotseat"], "human human human human", "share this screen"),
        (["quick:hotseat", "seat0.who:computer"], "normal human human human", "You lead 3 heroes"),
        (["quick:solo", "quick:archenemy"], "human normal normal normal", "You are Nicol Bolas"),
        (["seat0.who:computer", "seat2.who:human"], "normal normal human normal", "1 of the 3"),
        (
            ["seat0.who:computer", "seat3.level", "seat3.level:random", "seat3.who:computer"],
            "normal normal normal random",
            "watch",
        ),
        (["variant:rumble"], "human normal normal normal", "with 3 computer rivals"),
        (["variant:vanguard", "quick:hotseat"], "human human human human", "free-for-all of 4"),
        (["variant:rumble", "quick:solo"], "normal human", "Gideon races the automaton"),
    ],
)
def test_choosing_who_plays(user, started, clicks, expected, words):
    user.click(*clicks, "start")
    assert players(started[0]) == expected.split()
    assert words in summary(started[0])


def test_any_deck_may_sit_anywhere(user, started):
    user.click("seat0.deck", "seat0.deck:nissa", "seat1.deck", "seat1.deck:bolas", "start")
    assert started[0].names == ("Nissa", "Nicol Bolas", "Chandra", "Nissa 2")
    assert started[0].seats[0].scheme_deck.schemes == load_deck("bolas").schemes


def test_an_open_list_swallows_the_click_or_key_that_closes_it(app, user, started):
    start = user.find("start")
    user.click("seat1.deck")
    user.click_at(start)
    user.click("seat1.deck")
    user.press(pygame.KSCAN_RETURN)
    user.press(pygame.KSCAN_ESCAPE)
    assert "seat1.deck:nissa" not in app.controls
    assert started == []


def test_there_are_at_most_five_heroes(app, user, started):
    user.click("add_seat", "add_seat", "start")
    assert started[0].names[4:] == ("Artificer", "Necromancer")
    assert "add_seat" not in app.controls


def test_there_is_at_least_one_hero_and_a_free_seat_brings_one_back(app, user, started):
    user.click("seat1.remove", "seat2.remove", "start")
    assert "seat1.remove" not in app.controls
    user.click("free_seat", "start")
    assert [setup.names[1:] for setup in started] == [("Chandra",), ("Chandra", "Gideon")]


def test_a_burst_of_clicks_within_one_frame_cannot_overfill_the_table(user, started):
    point = user.find("add_seat")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 4:
        user.post(kind, pos=point, button=pygame.BUTTON_LEFT)
    user.click("start")
    assert len(started[0].seats) == 6


def vanguards(setup):
    return [seat.vanguard for seat in setup.seats]


def lives(setup):
    return [player.life for player in deal(setup).state.players]


def test_each_variant_brings_its_default_seats(user, started):
    variants = ("rumble", "vanguard", "archenemy")
    for variant in variants:
        user.click(f"variant:{variant}", "start")
    assert started == [default_setup(variant=variant) for variant in variants]


def test_another_variant_keeps_the_choices_that_suit_it(user, started):
    user.click("seat1.deck", "seat1.deck:dragonfire", "rule:extra-life", "vanguards:passed", "variant:rumble", "start")
    assert started[0].names[:2] == ("Nicol Bolas", "Dragonlord")
    assert (started[0].house_rules, vanguards(started[0])) == ({HouseRule.PASS_VANGUARDS}, [RANDOM] * 4)


def test_vanguards_chosen_random_or_none(user, started):
    user.click("vanguards:chosen", "seat0.vanguard.clear", "start", "vanguards:random", "start")
    user.click("vanguards:none", "start")
    assert [*map(vanguards, started)] == [[None, "Serra", "Tahngarth", "Titania"], [RANDOM] * 4, [None] * 4]


def test_the_picker_gives_the_seat_a_vanguard(app, user, started):
    user.click("variant:vanguard", "seat2.vanguard")
    assert isinstance(app.screen, VanguardPicker)
    user.click(next(name for name in app.controls.names if name.endswith("Ashnod")), "start")
    assert vanguards(started[0]) == [RANDOM, RANDOM, "Ashnod", RANDOM]


def test_custom_life_and_extra_life_take_each_others_place(user, started):
    user.click("add_seat", "rule:extra-life", "start", "rule:life", "seat0.life.more", "seat1.life.less", "start")
    user.click("rule:extra-life", "start")
    assert [lives(setup)[:2] for setup in started] == [[50, 20], [51, 19], [50, 20]]


def test_a_life_below_one_holds_up_the_start(app, user, started):
    user.click("vanguards:chosen", "rule:life")
    user.hover("seat3.life.less")
    user.scroll(-15)
    user.click("start")
    user.press(pygame.KSCAN_RETURN)
    assert started == []
    assert "Titania would make the starting life 0" in app.screen.choices.problem
    user.click("seat3.life.more", "start")
    assert lives(started[0])[3] == 1


def test_in_a_rumble_each_seat_has_a_scheme_deck_unless_one_is_common(app, user, started):
    user.click("variant:rumble", "schemes.seat:2", "schemes", "schemes:random", "start", "rule:common-schemes", "start")
    assert [seat.schemes for seat in started[0].seats] == [None, None, RANDOM, None]
    assert deal(started[1]).state.house_rules.common_schemes
    assert "schemes.seat:2" not in app.controls


def test_scheme_decks_are_read_again_after_the_gallery(app, user, started):
    mine = SchemeDeck("random", load_deck("dragonfire").schemes)
    user.click("browse")
    assert isinstance(app.screen, GalleryScreen)
    Shelf().save("mine", mine)
    user.click("back", "schemes", "schemes:deck:random", "start", "gallery")
    Shelf().delete("mine")
    user.click("back", "start")
    assert [setup.seats[0].schemes for setup in started] == [mine, None]


def test_the_paper_companion_opens(app, user):
    user.click("companion")
    assert isinstance(app.screen, CompanionSetupScreen)


def test_whatever_is_clicked_a_started_game_can_be_dealt(app, user, started):
    chance, lobby = random.Random(1), app.screen
    for _click in range(250):
        user.wait()
        names = [name for name in app.controls.names if name not in ELSEWHERE]
        user.click_at(app.controls[chance.choice(names)].rect.center)
        user.press(pygame.KSCAN_RETURN if app.screen is lobby else pygame.KSCAN_ESCAPE)
    one_of_each = {setup.variant: setup for setup in started}.values()
    assert len({deal(setup).variant.name for setup in (*started[::5], *one_of_each)}) >= 4
    for setup in started:
        setup.check()


def test_about_opens_and_closes(app, user):
    user.click("about", "about.box")
    assert "start" not in app.controls
    user.click("about.close")
    assert "start" in app.controls


def test_the_pictures_arrive_with_no_input_and_then_the_lobby_rests(app, user):
    user.wait()
    unpainted = pygame.image.tobytes(app.surface, "RGB")
    user.settle()
    assert pygame.image.tobytes(app.surface, "RGB") != unpainted
    assert not user.wait(1)


def test_quit(app, user):
    user.click("quit")
    assert not app.running


def test_controls_follow_a_resized_window(app, user, started):
    app.window.size = (1920, 1080)
    assert user.find("start")[0] > 1280
    user.click("start")
    assert len(started) == 1


@pytest.mark.parametrize("window", [(1280, 720), (1280, 1024), (1920, 1080), (3440, 1440), (3840, 2160)])
def test_nothing_overlaps_or_leaves_the_window(window):
    for seats, has_archenemy in product(range(2, 7), (True, False)):
        layout = lay_out(window, 3, seats, has_archenemy)
        parts = [layout.poster, layout.header, *layout.quick_starts, *layout.seats, layout.variants]
        parts += filter(None, [layout.versus, layout.free_seat, layout.schemes, layout.rules, layout.start])
        assert all(pygame.Rect((0, 0), window).contains(part) for part in parts)
        assert not any(first.colliderect(second) for first, second in combinations(parts, 2))


def test_the_picker_says_why_a_vanguard_is_not_allowed(app, user, written):
    user.click("variant:vanguard", "seat0.vanguard")
    user.post(pygame.TEXTINPUT, text="Ral")
    user.click("card:Ral's Vanguard")
    assert isinstance(app.screen, VanguardPicker)
    assert any("needs a deck of only these types" in line for line in written)


def test_the_longest_name_of_a_scheme_deck_is_listed_in_full(app, user, written):
    name = "W" * 48
    app.screen.choices.scheme_decks[name] = SchemeDeck(name, load_deck("bolas").schemes)
    user.click("schemes")
    user.hover("schemes:random")
    user.scroll(-20)
    assert name in written
    user.click(f"schemes:deck:{name}")
    assert app.controls["schemes"].tooltip == name
