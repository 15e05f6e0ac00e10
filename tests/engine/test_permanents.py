"""Auras, Equipment, planeswalkers, counters, tokens and state-based actions."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from tests.engine.kit import *

WINGS = aura("Wings", "{0}", CREATURE, static(HOST, gets(1, 1)))
CLUB = card("Club", "{0}", "Artifact — Equipment", static(HOST, gets(2, 0)), equip("{0}"))
WALKER = planeswalker("Walker", "{0}", "Jace", 3, loyalty(+1, gain_life(1)), loyalty(-3, draw()), loyalty(-4, draw()))
ROCK = body("Rock", 2, 2, INDESTRUCTIBLE)


def test_an_aura_whose_target_is_gone_never_enters():
    table = lay(Bolas=seat("Bear", "Mountain", hand=["Hammerhand"]), Nissa=seat("Ox", hand=["Bounce"]))
    table.cast("Bolas", "Hammerhand", "Bear").cast("Nissa", "Bounce", "Bear").resolve()
    table.expect("Bolas", graveyard=["Hammerhand"])


@pytest.mark.parametrize(("hosts", "left"), [(["Sphinx of Jwar Isle"], []), ([], ["Wings"])])
def test_an_aura_that_is_not_cast_ignores_shroud_but_needs_a_host(hosts, left):
    recall = trick("Recall", to_battlefield(ENCHANTMENT & IN_YOUR_GRAVEYARD))
    table = lay(WINGS, recall, Bolas={"hand": ["Recall"], "graveyard": ["Wings"]}, Nissa=seat(*hosts))
    table.cast("Bolas", "Recall").resolve().expect("Bolas", graveyard=[*left, "Recall"])


def test_an_aura_follows_its_host_to_the_graveyard_and_equipment_stays():
    table = lay(WINGS, CLUB, Bolas=seat("Bear", on("Wings", "Bear"), on("Club", "Bear"), hand=["Slay"]), Nissa={})
    table.cast("Bolas", "Slay").resolve().expect("Bolas", battlefield=["Club"], graveyard=["Slay", "Bear", "Wings"])


def test_attachments_fall_off_what_stops_being_a_creature():
    table = lay(WINGS, CLUB, Bolas=seat("Gideon Jura", "Club", hand=["Wings"]), Nissa={})
    table.activate("Bolas", "Gideon Jura", ability=3).resolve().cast("Bolas", "Wings").resolve()
    table.activate("Bolas", "Club").resolve().expect("Bolas", stats={"Gideon Jura": "9/7"})
    table.until("upkeep").expect("Bolas", graveyard=["Wings"])
    assert not table.game.exists(table.game.object(table.find("Club")).attached_to)


def test_equipping_moves_the_bonus_at_sorcery_speed():
    table = lay(CLUB, Bolas=seat("Bear", "Ox", on("Club", "Bear")), Nissa={}).activate("Bolas", "Club", "Ox")
    table.activate("Bolas", "Club", refused=True).resolve().expect("Bolas", stats={"Bear": "2/2", "Ox": "4/4"})


def test_a_teammates_creature_cannot_be_equipped():
    table = lay(CLUB, active="Nissa", Bolas={}, Gideon=seat("Bear"), Nissa=seat("Club"))
    table.activate("Nissa", "Club", refused=True)


def test_a_stolen_creature_keeps_attachments_that_stay_their_controllers():
    table = lay(CLUB, WINGS, Bolas={"hand": ["Steal"]}, Nissa=seat("Bear", on("Club", "Bear"), on("Wings", "Bear")))
    table.cast("Bolas", "Steal").resolve().expect("Bolas", stats={"Bear": "5/3"}, battlefield=["Bear"])


def test_equipment_that_becomes_a_dying_creature_just_dies():
    wake = trick("Wake", this_turn_only(ARTIFACT, *becomes_creature(1, 1, "Golem")), damage(1, ARTIFACT))
    table = lay(CLUB, wake, Bolas=seat("Bear", on("Club", "Bear"), hand=["Wake"]), Nissa={})
    table.cast("Bolas", "Wake").resolve().expect("Bolas", battlefield=["Bear"])


def test_a_planeswalker_acts_at_once_but_once_a_turn_and_only_in_its_own():
    table = lay(WALKER, Bolas={"hand": ["Walker"]}, Nissa={}).cast("Bolas", "Walker").resolve()
    table.activate("Bolas", "Walker").expect("Bolas", counters={"Walker": {"loyalty": 4}}).resolve()
    table.activate("Bolas", "Walker", refused=True).until("main1").activate("Bolas", "Walker", refused=True)
    table.until("main1").activate("Bolas", "Walker")


def test_a_planeswalker_may_spend_all_its_loyalty_and_no_more():
    table = lay(WALKER, Bolas=seat("Walker"), Nissa={}).activate("Bolas", "Walker", ability=3, refused=True)
    table.activate("Bolas", "Walker", ability=2).expect("Bolas", graveyard=["Walker"]).resolve().expect("Bolas", hand=1)


def test_damage_takes_loyalty_for_good_and_spares_the_player():
    table = lay(WALKER, Bolas={"hand": ["Zap"]}, Nissa=seat("Walker")).cast("Bolas", "Zap", "Walker")
    table.until("upkeep").expect("Nissa", life=20, counters={"Walker": {"loyalty": 1}})


def test_opposite_counters_cancel():
    table = lay(Bolas=seat({"card": "Bear", "counters": {PLUS_ONE: 3, MINUS_ONE: 1}}), Nissa={})
    table.until("combat").expect("Bolas", counters={"Bear": {PLUS_ONE: 2}}, stats={"Bear": "4/4"})


def test_a_card_that_comes_back_has_no_counters():
    table = lay(Bolas=seat(with_counters("Bear", PLUS_ONE, 3), hand=["Bounce"]), Nissa={})
    table.cast("Bolas", "Bounce").resolve().cast("Bolas", "Bear").resolve().expect("Bolas", stats={"Bear": "2/2"})


@pytest.mark.parametrize("leave", [to_hand(RESULT), Destroy(RESULT), do(exile(RESULT), to_battlefield(RESULT))])
def test_a_token_that_leaves_is_gone_for_good(leave):
    table = lay(trick("Puff", create(token("Imp", "B", 1, 1)), leave), Bolas={"hand": ["Puff"]}, Nissa={})
    table.cast("Bolas", "Puff").resolve().expect("Bolas", hand=0, battlefield=0, exile=0, graveyard=["Puff"])


def test_no_life_loses_only_if_it_lasts_to_the_end_of_the_resolution():
    dip = trick("Dip", lose_life(40), gain_life(1))
    table = lay(dip, Bolas={"hand": ["2 Dip"]}, Nissa={}).cast("Bolas", "Dip").resolve().expect("Bolas", lost=False)
    table.cast("Bolas", "Dip").resolve().expect(winners=["Nissa"])


def test_an_empty_library_loses_only_at_a_draw():
    table = lay(Bolas={}, Gideon={"library": []}, Nissa={}).until("upkeep").expect("Gideon", lost=False)
    table.until("draw").expect("Gideon", lost=True).expect("Nissa", lost=False, hand=1)


def test_ten_poison_loses_and_nine_does_not():
    table = lay(Bolas={}, Gideon={"poison": 10}, Nissa={"poison": 9}).until("combat")
    table.expect("Gideon", lost=True).expect("Nissa", lost=False)


def test_damage_adds_up_over_a_turn():
    table = lay(Bolas={"hand": ["2 Zap"]}, Nissa=seat("Ox")).cast("Bolas", "Zap", "Ox").until("end")
    table.expect("Nissa", battlefield=["Ox"]).cast("Bolas", "Zap", "Ox").resolve().expect("Nissa", graveyard=["Ox"])


def test_indestructible_survives_damage_and_destruction_but_not_no_toughness():
    wither = trick("Wither", AddCounters(MINUS_ONE, 2, CREATURE))
    table = lay(ROCK, wither, Bolas={"hand": ["Zap", "Slay", "Wither"]}, Nissa=seat("Rock"))
    table.cast("Bolas", "Zap", "Rock").cast("Bolas", "Slay").resolve().expect("Nissa", battlefield=["Rock"])
    table.cast("Bolas", "Wither").resolve().expect("Nissa", graveyard=["Rock"])


def test_the_checks_repeat_until_nothing_more_dies():
    lord = body("Lord", 1, 1, static(CREATURE & ANOTHER, gets(1, 1)))
    table = lay(lord, trick("Hail", damage(2, CREATURE)), Bolas={"hand": ["Hail"]}, Nissa=seat("Lord", "Bear"))
    table.cast("Bolas", "Hail").resolve().expect("Nissa", battlefield=[])


def test_the_legend_rule_counts_each_player_alone_and_is_not_destruction():
    hard = creature("King", "{0}", "Human", 1, 1, INDESTRUCTIBLE, also="Legendary")
    table = lay(hard, active="Nissa", Bolas={}, Gideon=seat("King"), Nissa=seat("King", hand=["King"]))
    table.cast("Nissa", "King").resolve().expect("Nissa", battlefield=1, graveyard=1).expect("Gideon", battlefield=1)
