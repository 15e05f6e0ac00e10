"""Archenemy Commander (904.13), and the schemes that speak of life totals or commanders there and in Gladiator."""

import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Deed
from game.variants.trials import Trial
from tests.engine.kit import body, charm, seat, trick
from tests.variants.arena import arena, awards, spells

REDISTRIBUTE = "You Live Only Because I Will It"
HIDE = "You Cannot Hide from Me"


def teams(*cards, **keys):
    """Ada against Ben and Cy."""
    return arena(*cards, variant="archenemy-commander", **keys)


def lives(table):
    return [player.life for player in table.expect().game.state.players]


def scheming(variant, scheme, *answers, **keys):
    choices = [True] * (variant == "gladiator") + list(answers)
    ada = {"schemes": [scheme], "choices": choices} | keys.pop("Ada", {})
    return arena(variant=variant, step="draw", Ada=ada, **keys).until("main1").resolve()


def test_the_heroes_lose_and_gain_from_one_total():
    table = teams(Ada={"hand": ["Blast"]}, Cy={"hand": ["Feast"]})
    assert lives(table) == [60, 60, 60]
    assert lives(spells(spells(table, "Ada", ("Blast", "Ben")), "Cy", "Feast")) == [60, 58, 58]


def test_what_hits_each_hero_costs_the_team_for_each():
    table = teams(trick("Siphon", v.lose_life(3, v.OPPONENT)), Ada={"hand": ["Siphon"]})
    assert lives(spells(table, "Ada", "Siphon")) == [60, 54, 54]


def test_a_hero_pays_life_from_the_total():
    altar = v.card("Altar", "{0}", "Artifact", v.activated(v.lose_life(4), v.draw()))
    table = teams(altar, Ben={"life": 7}, Cy=seat("Altar")).activate("Cy", "Altar")
    assert lives(table.activate("Cy", "Altar", refused=True)) == [60, 3, 3]


def test_no_hero_gains_life_if_one_cannot():
    table = teams(charm("Curse", v.static(v.YOU, v.Cannot(Deed.GAIN_LIFE))), Ben=seat("Curse"), Cy={"hand": ["Feast"]})
    assert lives(spells(table, "Cy", "Feast")) == [60, 60, 60]


def test_every_heros_vanguard_modifies_the_total():
    cards = v.vanguard("Stout", 0, 5), v.vanguard("Frail", 0, -2)
    table = teams(*cards, Ada={"vanguard": "Frail"}, Ben={"vanguard": "Stout"}, Cy={"vanguard": "Frail"})
    assert lives(table) == [player.starting_life for player in table.game.state.players] == [58, 63, 63]


@pytest.mark.parametrize(
    ("ben", "fall"),
    [
        ({"life": 1}, lambda table: spells(table, "Ada", ("Ping", "Cy"))),
        ({"library": []}, lambda table: spells(table, "Ada", ("Study", "Ben"))),
        ({"poison": 10}, lambda table: table),
        ({}, lambda table: table.concede("Ben")),
        ({}, lambda table: table.attack(("Titan", "Ben")).until("end")),
    ],
    ids=["life", "library", "poison", "concession", "commander damage"],
)
def test_the_heroes_lose_together(ben, fall):
    table = teams(body("Titan", 21, 1), Ada=seat("Titan", hand=["Ping", "Study"], commander="Titan"), Ben=ben)
    if "poison" in ben:
        table.cast("Ada", "Ping", "Ada")
    fall(table).expect(winners=["Ada"]).expect("Cy", lost=True)


def test_no_hero_loses_if_one_cannot():
    angel = charm("Angel", v.static(v.YOU, v.Cannot(Deed.LOSE)))
    table = teams(angel, Ada={"hand": ["Blast"]}, Ben={"life": 1}, Cy=seat("Angel"))
    spells(table, "Ada", ("Blast", "Ben")).expect(winners=[]).expect("Ben", lost=False, life=-5)


def test_poison_and_commander_damage_are_not_shared():
    table = teams(body("Titan", 20, 1), Ada=seat("Titan", commander="Titan"), Ben={"poison": 9}, Cy={"poison": 9})
    table.attack(("Titan", "Ben")).until("main1", of="Ada").attack(("Titan", "Cy")).until("end")
    table.expect(winners=[]).expect("Ben", life=20, poison=9)


def test_mortal_flesh_changes_nothing_on_a_shared_total_and_levels_gladiators():
    scheme = "Mortal Flesh Is Weak"
    table = scheming("archenemy-commander", scheme, Ada={"life": 5}, Ben={"life": 30})
    assert lives(table) == [5, 30, 30]
    assert lives(scheming("gladiator", scheme, Ada={"life": 5}, Ben={"life": 30})) == [5, 30, 30]


def test_the_mighty_are_tied_on_a_shared_total():
    scheme = "The Mighty Will Fall"
    assert lives(scheming("archenemy-commander", scheme, "Cy")) == [60, 53, 53]
    assert lives(scheming("gladiator", scheme, Ben={"life": 30})) == [40, 30, 33]


def test_redistribution_deals_one_total_to_each_team():
    assert lives(scheming("archenemy-commander", REDISTRIBUTE, True, 60, Ada={"life": 9})) == [60, 9, 9]
    table = scheming("gladiator", REDISTRIBUTE, True, 40, 9, Ada={"life": 9}, Cy={"life": 20})
    assert lives(table) == [40, 9, 20]
    assert awards(table) == [("Ada", Trial.LIFE)]


def test_doom_strikes_a_shared_total_once():
    doom = {"ongoing": ["Your Inescapable Doom"]}
    assert lives(teams(Ada=doom | {"choices": ["Ben"]}).until("upkeep")) == [60, 59, 59]
    assert lives(arena(Ada=doom, Ben={"life": 41}).until("upkeep")) == [40, 40, 40]


@pytest.mark.parametrize(("life", "ongoing"), [(30, 1), (29, 0)])
def test_hiding_ends_below_half_of_the_shared_total(life, ongoing):
    teams(active="Ben", Ada={"ongoing": [HIDE]}, Ben={"life": life}).until("upkeep").expect("Ada", ongoing=ongoing)


@pytest.mark.parametrize(("active", "ongoing"), [("Ben", 1), ("Cy", 0)])
def test_hiding_looks_at_the_gladiator_whose_turn_ends(active, ongoing):
    table = arena(active=active, Ada={"ongoing": [HIDE]}, Ben={"life": 20}, Cy={"life": 19})
    table.until("upkeep").expect("Ada", ongoing=ongoing).expect(shared_schemes=5 - ongoing)


@pytest.mark.parametrize("variant", ["archenemy-commander", "gladiator"])
def test_schemes_find_their_own_players_commander(variant):
    seats = {"Ada": {"commander": "Chief"}, "Ben": seat("Cub", "Statue", commander="Cub")}
    scheming(variant, "I Am Never Alone", **seats).expect("Ada", battlefield=["Chief"])
    scheming(variant, "You Will Know True Suffering", Cy=seat("Cub", "Bear"), **seats).expect(
        "Cy", graveyard=["Cub"]
    ).expect("Ben", graveyard=0)


def test_a_fallen_champions_scheme_goes_under_the_common_deck():
    ada = seat("Chief", hand=["Slay"], commander="Chief", ongoing=["My Champion Stands Supreme"])
    spells(arena(Ada=ada), "Ada", ("Slay", True)).expect("Ada", ongoing=0, schemes=0).expect(shared_schemes=5)
