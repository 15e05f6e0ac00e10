import pytest

from game.abilities.definitions import Card
from game.decks.scheme_decks import SchemeDeck
from game.session.dealing import deal
from game.session.setup import COMMANDER_DECKS, default_setup
from game.ui.screens.lobby import LobbyScreen

VARIANTS = ("commander", "archenemy-commander", "gladiator")


@pytest.fixture(autouse=True)
def started(app):
    app.sprites.close()  # painting the portraits would take most of the time
    setups = []
    app.push(LobbyScreen(app, setups.append, Card("A Scheme", types=("Scheme",))))
    return setups


def listed(app, dropdown):
    return [name.removeprefix(f"{dropdown}:") for name in app.controls.names if name.startswith(f"{dropdown}:")]


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_starts_with_the_commander_decks_is_remembered_and_has_its_page(user, app, started, written, variant):
    user.click(f"variant:{variant}", "start", "seat1.deck")
    assert started == [default_setup(variant=variant)] == [app.settings.last_setup()]
    assert set(listed(app, "seat1.deck")[1:5]) == set(COMMANDER_DECKS)
    assert "Ready, with a warning" not in written
    user.click("seat1.deck:death-toll", "help")
    assert app.screen.page == variant


def test_a_deck_with_no_commander_is_warned_of_and_can_be_played(user, app, started, written):
    user.click("variant:commander", "seat2.deck", "seat2.deck:gideon", "start")
    assert {"Ready, with a warning", "No commander"} <= written
    assert "no commander is named" in app.controls["seat2.warning"].tooltip
    assert [commander.owner for commander in deal(started[0]).state.commanders] == [0, 1, 3]


def test_the_heroes_life_is_changed_for_all_of_them(user, started):
    user.click("rule:life", "seat3.life.more", "variant:archenemy-commander")
    user.click("seat2.life.more", "seat1.life.more", "add_seat", "start")
    assert [player.life for player in deal(started[0]).state.players] == [40, 22, 22, 22, 22]


def test_only_scheme_decks_that_are_legal_in_the_variant_are_offered(user, app, started):
    user.click("variant:archenemy-commander", "schemes", "schemes:deck:Death Toll", "start")
    assert app.settings.last_setup() == started[0]
    assert started[0].scheme_deck(0).name == "Death Toll"
    user.click("variant:gladiator", "start", "schemes")
    assert "deck:Death Toll" not in listed(app, "schemes")
    assert started[1].scheme_seats == (0,)
    assert isinstance(common := started[1].scheme_deck(0), SchemeDeck)
    assert common.size == 40


def test_a_commander_deck_may_be_an_ordinary_archenemy(user, started):
    user.click("variant:commander", "seat1.deck", "seat1.deck:jump-scare", "variant:archenemy", "start")
    assert started[0].scheme_deck(0).size == 20


def test_gladiator_keeps_three_seats(user, app, started):
    user.click("seat3.remove", "seat2.remove", "variant:gladiator", "start")
    assert tuple(seat.deck.key for seat in started[0].seats) == COMMANDER_DECKS[:3]
    assert "seat2.remove" not in app.controls


def test_being_the_archenemy_keeps_the_commanders(user, started):
    user.click("variant:gladiator", "quick:archenemy", "start")
    assert started[0].variant == "archenemy-commander"
