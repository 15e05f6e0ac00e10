"""Archenemy and its free-for-all option."""
# ruff: noqa: F403, F405

from game.abilities.vocabulary import *
from game.engine.starting import Entrant, new_game
from game.variants import find_variant
from tests.engine.kit import *

PLOT = scheme("Plot", in_motion(gain_life(1)))
RUSE = scheme("Ruse", in_motion(draw()))
REIGN = scheme("Reign", static(CREATURE & YOURS, gets(1, 1)), when(dies(CREATURE & YOURS), ABANDON), ongoing=True)


def in_main_phase(*cards, **bolas):
    return lay(PLOT, RUSE, REIGN, *cards, step="draw", Bolas=bolas, Gideon={}, Nissa={}).until("main1")


def first_teams(variant):
    entrants = [Entrant(name, []) for name in ("Ann", "Bob", "Cy")]
    return {new_game(find_variant(variant), entrants, seed).state.active_team for seed in range(30)}


def test_the_archenemy_has_twice_a_heros_life_and_always_starts():
    lay(Bolas={}, Nissa={}).expect("Bolas", life=40).expect("Nissa", life=20)
    assert first_teams("archenemy") == {0}


def test_the_archenemy_draws_on_the_first_turn_even_against_one_hero():
    lay(step="pregame", Bolas={}, Nissa={}).until("main1").expect("Bolas", hand=8)


def test_a_scheme_stays_face_up_until_its_trigger_has_resolved():
    table = in_main_phase(schemes=["Plot", "Ruse"]).expect(stack=1).expect("Bolas", schemes=["Ruse"])
    table.resolve().expect("Bolas", life=41, schemes=["Ruse", "Plot"])


def test_one_scheme_starts_in_each_of_the_archenemys_turns():
    table = in_main_phase(schemes=["Plot"]).until("draw", of="Bolas").expect("Bolas", life=41)
    table.until("end").expect("Bolas", life=42)


def test_an_empty_scheme_deck_does_no_harm():
    in_main_phase().expect(stack=0).expect("Bolas", lost=False)


def test_a_scheme_whose_trigger_has_no_target_goes_straight_under():
    table = in_main_phase(schemes=["Make Yourself Useful", "Plot"]).expect(stack=0)
    table.expect("Bolas", schemes=["Plot", "Make Yourself Useful"])


def test_another_schemes_trigger_keeps_a_plain_scheme_face_up():
    watch = scheme("Watch", when(you_set_in_motion(ANOTHER), gain_life(1)), ongoing=True)
    table = in_main_phase(watch, scheme("Blank"), ongoing=["Watch"], schemes=["Blank"])
    table.expect("Bolas", schemes=[]).resolve().expect("Bolas", schemes=["Blank"])


def test_a_permanents_trigger_does_not_keep_a_scheme_face_up():
    watch = charm("Watch", when(you_set_in_motion(ANOTHER), gain_life(1)))
    table = in_main_phase(watch, scheme("Blank"), battlefield=["Watch"], schemes=["Blank"])
    table.expect(stack=1).expect("Bolas", schemes=["Blank"])


def test_an_ongoing_scheme_works_until_it_is_abandoned_to_the_bottom():
    table = in_main_phase(schemes=["Reign", "Plot"], battlefield=["Bear", "Ox"], hand=["Slay"]).until("main2")
    table.expect("Bolas", ongoing=["Reign"], stats={"Bear": "3/3"}).cast("Bolas", "Slay", "Ox").resolve()
    table.expect("Bolas", ongoing=[], schemes=["Plot", "Reign"], stats={"Bear": "2/2"})


def test_two_triggers_abandon_a_scheme_once():
    table = in_main_phase(ongoing=["Reign"], battlefield=["Bear", "Ox"], hand=["Wrath"]).cast("Bolas", "Wrath")
    table.resolve("top").expect(stack=2).resolve().expect("Bolas", schemes=["Reign"])


def test_a_plain_scheme_cannot_be_abandoned():
    quitter = scheme("Quitter", in_motion(ABANDON), in_motion(ABANDON))
    in_main_phase(quitter, schemes=["Quitter"]).resolve("top").expect("Bolas", schemes=[])


def test_a_face_up_schemes_ability_can_be_activated_by_its_owner_only():
    well = scheme("Well", activated("{0}", gain_life(1)), ongoing=True)
    table = in_main_phase(well, ongoing=["Well"]).activate("Nissa", "Well", refused=True)
    table.activate("Bolas", "Well").resolve().expect("Bolas", life=41)


def test_a_scheme_is_no_permanent_and_cannot_be_moved():
    banish = trick("Banish", exile(InZone(Zone.COMMAND)))
    table = in_main_phase(banish, ongoing=["Reign"], hand=["Shatter", "Banish"]).cast("Bolas", "Shatter", refused=True)
    table.cast("Bolas", "Banish").resolve().expect("Bolas", ongoing=["Reign"])


def test_a_scheme_is_not_cast():
    in_main_phase(charm("Ear", when(casts(PLAYER), draw())), battlefield=["Ear"], schemes=["Plot"]).expect(stack=1)


def test_setting_the_face_up_scheme_in_motion_again_takes_no_new_card():
    table = in_main_phase(ongoing=["2 My Laughter Echoes"], schemes=["Plot", "Ruse"], choices=[True, True]).resolve()
    table.expect("Bolas", life=43, hand=0, schemes=["Ruse", "2 My Laughter Echoes", "Plot"])


def test_a_scheme_that_comes_round_again_has_forgotten_its_chosen_player():
    bow = "Bow to My Command"
    table = lay(
        step="draw", Bolas={"schemes": [bow], "choices": ["Gideon", "Nissa"]}, Gideon=seat("2 Giant"), Nissa={}
    ).choose("Gideon", True)
    table.until("main1", of="Gideon").attack(("Giant", "Bolas"), refused=True)
    table.until("main1", of="Gideon").attack(("Giant", "Bolas")).expect("Bolas", ongoing=[bow])


def test_in_a_rumble_everybody_has_an_archenemys_life_and_may_start():
    lay(variant="rumble", Ann={}, Bob={}, Cy={}).expect("Ann", life=40).expect("Cy", life=40)
    assert first_teams("rumble") == {0, 1, 2}


def test_in_a_rumble_each_player_schemes_in_their_own_turn():
    table = lay(PLOT, variant="rumble", Ann={}, Bob={"schemes": ["Plot"]}, Cy={"schemes": ["Plot"]})
    table.until("end", of="Bob").expect("Bob", life=41).expect("Cy", life=40).until("end").expect("Cy", life=41)


def test_in_a_rumble_only_the_active_opponent_can_buy_off_a_scheme():
    forces = {"ongoing": ["My Forces Are Innumerable"]}
    table = lay(variant="rumble", active="Bob", Ann=forces, Bob=seat("Bear"), Cy=seat("2 Ox", choices=[True]))
    table.until("upkeep").until("upkeep").expect("Cy", graveyard=["2 Ox"]).expect("Bob", battlefield=["Bear"])


def test_in_a_rumble_a_players_schemes_leave_with_them():
    table = lay(REIGN, PLOT, variant="rumble", Ann={}, Bob={"ongoing": ["Reign"], "schemes": ["Plot"]}, Cy={})
    table.concede("Bob").expect("Bob", ongoing=[], schemes=[])
