"""Gladiator and Archenemy Commander in the paper companion."""

import random

import pytest
from msgspec.structs import replace

from game.decks.scheme_decks import find_scheme_deck
from game.errors import InputError
from game.session import companion
from game.session.companion import Entrant
from game.ui.screens.companion import CompanionSetupScreen
from game.ui.screens.companion.passing import Passing
from game.ui.screens.companion.screen import CompanionScreen
from tests.ui.screens.test_companion import ONGOING, PLAIN, undo, watch

A, B, C = "Delight in the Hunt", "Make Yourself Useful", "Power Without Equal"
ENTRANT = Entrant("", find_scheme_deck("bolas"))


def open_arena(app, common, *decks):
    game = companion.start("gladiator", [ENTRANT] * len(decks), random.Random(1))
    players = tuple(replace(player, deck=deck) for player, deck in zip(game.players, decks, strict=True))
    app.push(CompanionScreen(app, replace(game, players=players, common=common, next_seat=0)))
    return app.screen.keeper


def decks(keeper):
    return [keeper.game.common, *(player.deck for player in keeper.game.players)]


def test_gladiator_starts_with_three_players_and_one_deck(app, user):
    app.push(CompanionSetupScreen(app))
    user.click("seat3.remove", "seat2.remove", "variant:gladiator", "seat0.deck", "seat0.deck:random", "start")
    assert [len(deck) for deck in decks(app.screen.keeper)] == [20, 0, 0, 0]
    assert {player.life for player in app.screen.keeper.game.players} == {40}
    with pytest.raises(InputError, match="3 to 6"):
        companion.start("gladiator", [ENTRANT] * 2, random.Random(1))


def test_ticked_trials_earn_schemes_as_the_turn_ends(app, user):
    keeper = open_arena(app, (A, B, C), (PLAIN,), (), ())
    user.click("trial1", "trial5", "trial12", "trial5")
    assert decks(keeper) == [(A, B, C), (PLAIN,), (), ()]
    assert watch(user, "end_turn") == [Passing]
    assert (decks(keeper), keeper.game.next_seat) == ([(C,), (PLAIN, A, B), (), ()], 1)
    assert watch(user, "end_turn") == []
    user.click("extra_turn")
    assert (keeper.game.next_seat, keeper.game.players[2].turns_ended) == (2, 1)


def test_finished_and_abandoned_schemes_go_under_the_common_deck(app, user):
    keeper = open_arena(app, (A,), (ONGOING, PLAIN), (), ())
    for name in ("main", "main", "main", "scheme1.abandon"):
        watch(user, name)
    assert (decks(keeper), keeper.game.next_seat) == ([(A, PLAIN, ONGOING), (), (), ()], 0)


def test_an_ongoing_scheme_leaves_the_stage_as_the_turn_ends(app, user):
    keeper = open_arena(app, (A,), (ONGOING,), (), ())
    watch(user, "main")
    assert keeper.game.current.name == ONGOING
    user.click("end_turn")
    assert (keeper.game.current, len(keeper.game.face_up)) == (None, 1)


def test_what_the_common_deck_lacks_may_be_taken_from_rivals(app, user):
    keeper = open_arena(app, (A,), (), (B, C), (PLAIN,))
    user.click("trial1", "trial2", "trial3", "trial4")
    for name in ("end_turn", "rival2", "rival1", "rival.none"):
        assert keeper.game.next_seat == 0
        watch(user, name)
    assert (decks(keeper), keeper.game.next_seat) == ([(), (A, PLAIN, B), (C,), ()], 1)
    undo(user)
    watch(user, "rival1")
    assert decks(keeper) == [(), (A, PLAIN, B, C), (), ()]


def test_nothing_is_asked_when_no_rival_has_a_scheme(app, user):
    keeper = open_arena(app, (), (A,), (), ())
    user.click("trial1", "end_turn")
    assert (keeper.game.next_seat, keeper.game.owed) == (1, 0)


def test_a_leaving_player_gives_back_their_schemes_and_those_that_chose_them(app, user):
    keeper = open_arena(app, (A,), (ONGOING, ONGOING), ("My Laughter Echoes", B), ())
    for name in ("deck0", "deck0", "deck1"):
        watch(user, name)
    user.click("leave1", "leaving.close", "leave1", "leaving.scheme2", "leaving.done")
    assert [scheme.number for scheme in keeper.game.face_up] == [1]
    assert (keeper.game.common[0], sorted(keeper.game.common[1:])) == (A, [ONGOING, B, "My Laughter Echoes"])
    user.click("end_turn")
    assert keeper.game.next_seat == 2
    user.click("trial1", "leave2", "leaving.done")
    assert (keeper.game.next_seat, keeper.game.ticked, len(keeper.game.common)) == (0, set(), 4)


def test_heroes_with_commanders_share_one_total(app, user):
    app.push(CompanionSetupScreen(app))
    user.click("variant:archenemy-commander", "seat0.deck", "seat0.deck:random", "seat2.vanguard", "card:Ashnod")
    user.click("start")
    watch(user, "skip")
    user.click("life1-5", "life3+1", "life0-1")
    game = app.screen.keeper.game
    assert ([player.life for player in game.players], len(game.players[0].deck)) == ([59, 48, 48, 48], 10)
    assert [(entry.deed, entry.before, entry.after) for entry in game.history[1:]] == [
        ("team life", 52, 48),
        ("life", 60, 59),
    ]
