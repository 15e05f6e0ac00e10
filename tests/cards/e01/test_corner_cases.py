"""Rulings about odd moments, and cards of different decks meeting."""

import pytest

from game.abilities import vocabulary as v
from tests.cards.props import PROPS, attached, board, hero_turn, keywords, seat, with_counters
from tests.table import Table

CHANDRA = "Chandra, Pyromaster"
GIDEON = "Gideon Jura"
MAGE = "Dualcaster Mage"
ZENDIKON = "Vastwood Zendikon"


def inventing(card, **keys):
    return Table(cards=(*PROPS, card), **keys)


def test_picker_counts_a_creature_that_dies_as_its_controller_loses():
    table = board(
        Bolas=seat("4 Mountain", "Swamp", hand=["Chandra's Outrage", "Bone Picker"]),
        Nissa=seat("Bear", life=2),
        Gideon={},
    )
    table.cast("Bolas", "Chandra's Outrage").resolve().expect("Nissa", lost=True).cast("Bolas", "Bone Picker")


def test_tyrant_grows_for_a_player_whom_its_own_drain_kills():
    table = hero_turn(Bolas=seat("Blood Tyrant"), Nissa=seat(life=1), Gideon={}).until("draw")
    table.expect("Bolas", stats={"Blood Tyrant": "13/13"})


def test_icefall_gone_before_its_trigger_taps_but_does_not_hold():
    table = board(Bolas=seat("5 Island", hand=["Icefall Regent", "Slay"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Icefall Regent").resolve("top").cast("Bolas", "Slay", "Icefall Regent").resolve()
    table.expect("Nissa", tapped=1).until("upkeep").expect("Nissa", tapped=0)


def test_angel_gone_before_its_trigger_guards_nothing():
    table = hero_turn(Gideon=seat("6 Plains", "Bear", hand=["Aegis Angel", "Slay"]))
    table.cast("Gideon", "Aegis Angel", "Bear").resolve("top").cast("Gideon", "Slay", "Aegis Angel").resolve()
    assert keywords(table, "Bear") == set()


def test_slave_can_take_its_casters_own_creature():
    table = board(Bolas=seat("4 Swamp", "Island", "Rat", hand=["Slave of Bolas"]), Nissa={})
    table.cast("Bolas", "Slave of Bolas").until("upkeep").expect("Bolas", graveyard=["Slave of Bolas", "Rat"])


def test_a_checking_land_misses_a_land_that_arrives_with_it():
    bloom = v.instant("Bloom", "{0}", v.to_battlefield(v.top(2)))
    table = inventing(bloom, Bolas=seat(hand=["Bloom"], library=["Swamp", "Drowned Catacomb"]), Nissa={})
    table.cast("Bolas", "Bloom").resolve().expect("Bolas", battlefield=2, tapped=["Drowned Catacomb"])


def test_chandra_still_pings_the_creature_if_the_planeswalker_is_gone():
    table = hero_turn(Bolas=seat(GIDEON, "Rat", hand=["Bounce"]), Chandra=seat(CHANDRA))
    table.activate("Chandra", CHANDRA, GIDEON, "Rat").cast("Bolas", "Bounce", GIDEON).resolve()
    table.expect("Bolas", battlefield=[], life=40)


@pytest.mark.parametrize(
    ("spell", "answers", "life"),
    [
        ("Lightning Bolt", [False], 40),
        ("Volcanic Geyser", [True, ["Volcanic Geyser"], "Bolas"], 40),
        ("Lightning Bolt", [True, ["Lightning Bolt"], "Bolas"], 37),
    ],
)
def test_chandras_copies_are_optional_red_spells_with_no_x(spell, answers, life):
    chandra = seat(with_counters(CHANDRA, 8, "loyalty"), "5 Mountain", library=[spell], graveyard=["Chandra's Phoenix"])
    table = hero_turn(Chandra=chandra).activate("Chandra", CHANDRA, *answers, ability=3).resolve()
    table.expect("Bolas", life=life).expect("Chandra", exile=[spell], hand=int(life < 40))


@pytest.mark.parametrize(("answers", "life"), [([True, "Bolas"], 35), ([False], 40)])
def test_dualcaster_copy_must_be_aimed_at_its_own_controllers_opponent(answers, life):
    bolas = seat("2 Island", "3 Swamp", "2 Mountain", hand=["Cruel Ultimatum"])
    table = board(Bolas=bolas, Chandra=seat("3 Mountain", hand=[MAGE])).cast("Bolas", "Cruel Ultimatum")
    table.cast("Chandra", MAGE, *answers).resolve("top").resolve("top").resolve("top").expect(stack=1)
    table.expect("Bolas", life=life).expect("Chandra", life=60 - life)


def test_dualcaster_copy_keeps_the_mode():
    fork = v.instant("Fork in the Road", "{0}", v.choose_one(v.draw(), v.gain_life(3)))
    table = inventing(fork, Bolas=seat(hand=[fork.name]), Chandra=seat("3 Mountain", hand=[MAGE]))
    table.cast("Bolas", fork.name, 2).cast("Chandra", MAGE).resolve().expect("Chandra", life=23, hand=0)


def test_dualcaster_copy_may_change_one_of_two_targets():
    table = board(
        Bolas=seat("3 Swamp", "Giant", hand=["Reckless Spite"]), Chandra=seat("3 Mountain", "Bear", "Ox", hand=[MAGE])
    )
    table.cast("Bolas", "Reckless Spite", ["Bear", "Ox"]).cast("Chandra", MAGE, True, ["Bear", "Giant"]).resolve()
    table.expect("Bolas", life=35, battlefield=["3 Swamp"]).expect("Chandra", life=15, graveyard=["Bear", "Ox"])


def test_torchling_turns_every_target_of_a_spell_to_one_new_creature():
    pump = v.this_turn_only(v.target(v.CREATURE), v.gets(1, 1))
    twice = v.instant("Twice", "{0}", pump, v.grow(v.target(v.CREATURE)))
    table = inventing(twice, Bolas=seat("Bear", "Ox", hand=["Twice"]), Chandra=seat("Torchling", "Mountain"))
    table.cast("Bolas", "Twice", "Torchling", "Torchling").activate("Chandra", "Torchling", "Bear", ability=3).resolve()
    table.expect("Bolas", stats={"Bear": "4/4"}).expect("Chandra", stats={"Torchling": "3/3"})


def test_gideon_stolen_can_block_a_creature_that_attacks_him():
    table = hero_turn(Bolas=seat(hand=["Steal"]), Gideon=seat(GIDEON, "Bear", "Ox")).activate(
        "Gideon", GIDEON, ability=3
    )
    table.resolve().cast("Bolas", "Steal", GIDEON).attack(["Bear", GIDEON], ["Ox", GIDEON]).block([GIDEON, "Bear"])
    table.until("main2").expect("Gideon", battlefield=["Ox"]).expect("Bolas", counters={GIDEON: {"loyalty": 6}})


@pytest.mark.parametrize(("card", "ability"), [(GIDEON, 3), ("Nissa, Worldwaker", 1)])
def test_becoming_a_creature_is_no_arrival(card, ability):
    greeter = v.creature("Greeter", "{0}", "Elf", 1, 1, v.when(v.enters(v.CREATURE), v.draw()))
    table = inventing(greeter, Bolas=seat("Greeter", "Forest", card), Nissa={})
    table.activate("Bolas", card, ability=ability).resolve().expect("Bolas", hand=0)


def test_grasp_attacking_a_planeswalker_taps_its_controllers_creature():
    bolas = seat("Bear", attached("Grasp of the Hieromancer", "Bear"))
    table = board(Bolas=bolas, Nissa=seat("Ox"), Gideon=seat(GIDEON, "Giant")).attack(["Bear", GIDEON]).resolve()
    table.expect("Gideon", tapped=["Giant"])


def test_vizier_ends_an_attacking_token():
    table = hero_turn(Bolas=seat(hand=["Summon"]), Gideon=seat("3 Plains", hand=["Vizier of Deferment"]))
    table.cast("Bolas", "Summon").until("main1").attack(["Elf Token", "Gideon"])
    table.cast("Gideon", "Vizier of Deferment", "Elf Token", True).until("upkeep").expect("Bolas", battlefield=[])


def test_zendikon_returns_no_land_that_has_left_the_graveyard():
    erase = v.instant("Erase", "{0}", v.exile(v.LAND & v.IN_A_GRAVEYARD))
    table = inventing(erase, Bolas=seat(hand=["Slay", "Erase"]), Nissa=seat("Island", attached(ZENDIKON, "Island")))
    table.cast("Bolas", "Slay", "Island").resolve("top").cast("Bolas", "Erase").resolve()
    table.expect("Nissa", hand=[], exile=["Island"])


def test_explore_in_another_teams_turn_draws_but_allows_no_land():
    table = board(Bolas=seat("2 Forest", hand=["Explore"]), Chandra=seat("3 Mountain", hand=[MAGE]))
    table.cast("Bolas", "Explore").cast("Chandra", MAGE).resolve().expect("Chandra", hand=["Plains"])
    table.play("Chandra", "Plains", refused=True)
