"""The schemes that act once."""

import pytest

from game.engine.view import view_of
from game.session.positions.script import ScriptError
from tests.cards.props import attached, board, logged, not_offered, seat, tapped, with_counters

BOTH_VARIANTS = pytest.mark.parametrize("variant", ["archenemy", "rumble"])
RECKONING = "A Reckoning Approaches"
GRANDEUR = "Behold My Grandeur"
DEMISE = "Choose Your Demise"
GIFT = "For Each of You, a Gift"
POWER = "Power Without Equal"
LEARN = "When Will You Learn?"
MINE = "What's Yours Is Now Mine"
HORROR = "Horror Token"


def motion(scheme, *answers, **keys):
    """Bolas has just set the scheme in motion, and its triggers are on the stack."""
    bolas = keys.pop("Bolas", {}) | {"schemes": [scheme], "choices": list(answers)}
    return board(step="draw", Bolas=bolas, **{"Nissa": {}, **keys}).until("main1")


def next_question(table):
    """Passes, and leaves open the first decision that is not priority."""
    match = table.script.match
    while match.decision.why == "priority":
        match.answer(match.decision.default)
    return match.decision


def test_reckoning_puts_one_of_six_into_play_and_the_rest_underneath():
    table = motion(RECKONING, True, "Giant", Bolas=seat(library=["Bear", "4 Swamp", "Giant", "Ox"])).resolve()
    table.expect("Bolas", battlefield=["Giant"], library=["Ox", "Bear", "4 Swamp"], schemes=[RECKONING])


def test_reckoning_can_be_declined():
    table = motion(RECKONING, False, Bolas=seat(library=["6 Bear", "Ox"])).resolve()
    table.expect("Bolas", battlefield=[], library=["Ox", "6 Bear"])


def test_reckoning_reaches_neither_a_land_nor_the_seventh_card():
    table = motion(RECKONING, Bolas=seat(library=["6 Swamp", "Ox"])).resolve()
    table.expect("Bolas", battlefield=[], library=["Ox", "6 Swamp"])


def test_grandeur_gives_mana_by_the_stack_that_lasts_the_phase():
    table = motion(GRANDEUR, Bolas=seat("5 Swamp"), Nissa=seat("6 Forest")).expect(stack=1)
    assert table.pool("Bolas") == ""
    assert table.resolve().pool("Bolas") == "BRU"
    assert table.until("combat").pool("Bolas") == ""


def test_grandeur_with_six_lands_finds_a_card_costing_six():
    table = motion(GRANDEUR, True, "Sun Titan", Bolas=seat("6 Swamp", library=["Thragtusk", "Sun Titan"])).resolve()
    table.expect("Bolas", hand=["Sun Titan"])
    assert (logged(table, "reveal"), logged(table, "shuffle")) == (["Sun Titan"], ["Bolas"])


def test_grandeur_finds_nothing_cheaper():
    with not_offered("Thragtusk"):
        motion(GRANDEUR, True, "Thragtusk", Bolas=seat("6 Swamp", library=["Thragtusk", "Sun Titan"])).resolve()


def test_grandeur_declined_shuffles_nothing():
    assert logged(motion(GRANDEUR, False, Bolas=seat("6 Swamp")).resolve().expect("Bolas", hand=0), "shuffle") == []


def test_grandeur_counts_lands_again_on_resolving():
    table = motion(GRANDEUR, Bolas=seat("6 Swamp", library=["Sun Titan"]), Nissa=seat(hand=["Slay"])).expect(stack=2)
    table.cast("Nissa", "Slay").resolve().expect("Bolas", hand=0)


@pytest.mark.parametrize(
    ("face_down", "pile", "hand", "library"),
    [
        (["Rat"], "face-down", ["Rat"], ["Swamp", "Bear", "Ox", "Giant"]),
        (["Rat"], "face-up", ["Bear", "Ox", "Giant"], ["Swamp", "Rat"]),
        ([], "face-down", [], ["Swamp", "Rat", "Bear", "Ox", "Giant"]),
        ([], "face-up", ["Rat", "Bear", "Ox", "Giant"], ["Swamp"]),
    ],
)
def test_demise_gives_the_pile_that_the_opponent_picks(face_down, pile, hand, library):
    bolas = seat(library=["Rat", "Bear", "Ox", "Giant", "Swamp"])
    table = motion(DEMISE, face_down, Bolas=bolas, Nissa=seat(choices=[pile])).resolve()
    table.expect("Bolas", hand=hand, library=library)


@BOTH_VARIANTS
def test_demise_lets_its_owner_say_who_picks(variant):
    table = motion(DEMISE, ["Plains"], "Gideon", variant=variant, Gideon=seat(choices=["face-up"]))
    table.resolve().expect("Bolas", hand=3)


def test_demise_shows_the_opponent_the_face_up_pile_alone():
    table = motion(DEMISE, Bolas=seat(library=["Rat", "Bear", "Ox", "Giant"]))
    table.script.match.answer(next_question(table).options[:2])
    view = view_of(table.game, 1, table.decision)
    assert {thing.card.name for thing in view.state.objects.values()} & {"Rat", "Bear", "Ox", "Giant"} == {
        "Ox",
        "Giant",
    }


def test_delight_makes_a_horror_and_shields_even_later_creatures_for_the_turn():
    table = motion("Delight in the Hunt", Bolas=seat("Rat", hand=["Summon"]), Nissa=seat(hand=["3 Ping"])).resolve()
    table.cast("Bolas", "Summon").resolve().cast("Nissa", "Ping", "Elf Token").cast("Nissa", "Ping", "Rat").resolve()
    table.expect("Bolas", battlefield=["Rat", HORROR, "Elf Token"], stats={HORROR: "3/3"})
    table.until("upkeep").cast("Nissa", "Ping", "Rat").resolve().expect("Bolas", graveyard=["Summon", "Rat"])


def test_delight_shields_neither_its_owner_nor_other_creatures():
    table = motion("Delight in the Hunt", Nissa=seat("Rat", hand=["2 Ping"])).resolve()
    table.cast("Nissa", "Ping", "Bolas").cast("Nissa", "Ping", "Rat").resolve()
    table.expect("Bolas", life=39).expect("Nissa", battlefield=[])


@BOTH_VARIANTS
def test_nightmare_draws_for_each_land_discarded(variant):
    table = motion(
        "Every Dream a Nightmare",
        variant=variant,
        Bolas=seat(hand=["Swamp"]),
        Nissa=seat(hand=["Forest", "Bear"], choices=["Forest"]),
        Gideon=seat(hand=["Plains", "Ox"], choices=["Ox"]),
        Chandra=seat(hand=["Mountain"]),
        Jace={},
    ).resolve()
    table.expect("Bolas", hand=["Swamp", "2 Plains"]).expect("Nissa", hand=["Bear"]).expect("Gideon", graveyard=["Ox"])


def test_nightmare_in_a_rumble_discards_nothing_until_all_have_chosen():
    hand = seat(hand=["Forest", "Bear"])
    table = motion("Every Dream a Nightmare", variant="rumble", Nissa=hand, Gideon=hand)
    assert next_question(table).player == table.seat("Nissa")
    table.script.match.answer(table.decision.default)
    assert (table.decision.player, table.names("Nissa", "graveyard")) == (table.seat("Gideon"), [])


@BOTH_VARIANTS
def test_gift_sends_one_horror_at_each_opponent_from_the_next_turn(variant):
    table = motion(GIFT, variant=variant, Nissa=seat(life=20), Gideon=seat(life=20)).resolve().until("main2")
    table.expect("Bolas", battlefield=[f"2 {HORROR}"], tapped=0).until("main2", of="Bolas")
    table.expect("Nissa", life=17).expect("Gideon", life=17)


def test_gift_horror_neither_rests_nor_attacks_a_planeswalker():
    table = motion(GIFT, Nissa=seat("Gideon Jura")).resolve()
    table.until("upkeep", of="Bolas").attack(refused=True).attack([HORROR, "Gideon Jura"], refused=True)
    table.attack([HORROR, "Nissa"])


@pytest.mark.parametrize("attacks", [[], [[HORROR, "Nissa"]]])
def test_gift_horror_is_free_once_its_player_has_left(attacks):
    table = motion(GIFT, Gideon={}).resolve().concede("Gideon").until("upkeep", of="Bolas")
    table.attack(refused=True).attack([HORROR, "Nissa"], *attacks).expect("Bolas", tapped=1 + len(attacks))


def test_gift_horror_is_free_on_its_players_own_side():
    table = motion(GIFT, Nissa=seat(hand=["Steal"])).resolve().cast("Nissa", "Steal").resolve()
    table.until("main2", of="Nissa").expect("Nissa", battlefield=[HORROR], tapped=0, life=20)


@pytest.mark.parametrize("defender", ["Nissa", "Gideon Jura"])
def test_gift_horror_lured_by_gideon_obeys_either_demand(defender):
    table = motion(GIFT, Nissa=seat("Gideon Jura")).resolve().until("main1", of="Nissa")
    table.activate("Nissa", "Gideon Jura").resolve().until("upkeep").attack(refused=True).attack([HORROR, defender])


def knowing_evil(*answers, **keys):
    hero = seat("Bear", hand=["Golem", "2 Nothing", "Forest"])
    return motion("Know Evil", *answers, Nissa=hero, **dict.fromkeys(keys.pop("others", ()), hero), **keys).resolve()


def test_know_evil_lays_one_ban_on_each_of_three():
    table = knowing_evil("Nissa", "Gideon", "Chandra", others=["Gideon", "Chandra"]).until("main1", of="Nissa")
    table.cast("Gideon", "Golem", refused=True).cast("Chandra", "Nothing", refused=True).play("Chandra", "Forest")
    for player, card in [("Nissa", "Golem"), ("Nissa", "Nothing"), ("Gideon", "Nothing"), ("Chandra", "Golem")]:
        table.cast(player, card).resolve()
    table.attack(["Nissa/Bear", "Bolas"], refused=True).attack(["Gideon/Bear", "Bolas"], ["Chandra/Bear", "Bolas"])


@pytest.mark.parametrize("answers", [["Nissa", "Nissa"], ["Nissa", [], "Nissa"], [[], "Nissa", "Nissa"], ["Bolas"]])
def test_know_evil_names_opponents_only_and_none_twice(answers):
    with not_offered(answers[-1]):
        knowing_evil(*answers, others=["Gideon"])


def test_know_evil_picks_one_ban_for_a_lone_opponent_until_its_owners_turn():
    table = knowing_evil([], [], "Nissa").until("end", of="Nissa").cast("Nissa", "Nothing", refused=True)
    table.until("upkeep").cast("Nissa", "Nothing").expect(stack=1)


def test_know_evil_lasts_until_a_departed_owners_turn_would_have_come():
    table = knowing_evil([], [], "Nissa", others=["Gideon"], variant="rumble").concede("Bolas")
    table.until("end", of="Gideon").cast("Nissa", "Nothing", refused=True)
    table.until("upkeep").cast("Nissa", "Nothing").expect(stack=1)


def test_useful_gains_the_toughness_that_the_victim_last_had():
    table = motion("Make Yourself Useful", Bolas=seat("Rat"), Nissa=seat(with_counters("Those Who Serve", 1))).resolve()
    table.expect("Bolas", life=45).expect("Nissa", graveyard=["Those Who Serve"])


def test_useful_gains_nothing_from_an_indestructible_creature():
    motion("Make Yourself Useful", Nissa=seat("Statue")).resolve().expect("Bolas", life=40)


def test_useful_gains_nothing_from_a_regenerated_creature():
    table = motion("Make Yourself Useful", Nissa=seat("Nightscape Familiar", "2 Swamp"))
    table.activate("Nissa", "Nightscape Familiar").resolve().expect("Bolas", life=40).expect("Nissa", graveyard=0)


def test_useful_gains_nothing_from_a_creature_that_is_gone():
    table = motion("Make Yourself Useful", Nissa=seat("Bear", hand=["Slay"]))
    table.cast("Nissa", "Slay").resolve().expect("Bolas", life=40)


@BOTH_VARIANTS
def test_cries_leaves_each_opponent_one_creature(variant):
    table = motion(
        "No One Will Hear Your Cries",
        variant=variant,
        Bolas=seat("2 Rat"),
        Nissa=seat("Bear", "Statue", "Giant", "Forest", choices=["Giant"]),
        Gideon=seat("Ox"),
        Chandra={},
    ).resolve()
    table.expect("Bolas", battlefield=2).expect("Nissa", battlefield=["Giant", "Forest"]).expect(
        "Gideon", battlefield=1
    )


@BOTH_VARIANTS
@pytest.mark.parametrize(
    ("scheme", "nissas", "gideons"),
    [("No One Will Hear Your Cries", "Bear", "Giant"), ("Pay Tribute to Me", "Harvester of Souls", "Ox")],
)
def test_opponents_sacrifice_at_the_same_moment(variant, scheme, nissas, gideons):
    nissa = seat("Harvester of Souls", "Bear", choices=[nissas, True])
    table = motion(scheme, variant=variant, Nissa=nissa, Gideon=seat("Ox", "Giant", choices=[gideons]))
    table.resolve().expect("Nissa", hand=1, graveyard=["Harvester of Souls"])


@pytest.mark.parametrize(("lands", "dead"), [(5, 1), (6, 2)])
def test_tribute_takes_a_second_creature_at_six_lands(lands, dead):
    table = motion("Pay Tribute to Me", Bolas=seat(f"{lands} Swamp", "Rat"), Nissa=seat("3 Bear"), Gideon=seat("3 Ox"))
    table.resolve().expect("Nissa", graveyard=dead).expect("Gideon", graveyard=dead).expect("Bolas", graveyard=0)


def test_tribute_counts_lands_on_resolving():
    table = motion("Pay Tribute to Me", Bolas=seat("6 Swamp"), Nissa=seat("3 Bear", hand=["Slay"]))
    table.cast("Nissa", "Slay", "Swamp").resolve().expect("Nissa", battlefield=2)


def test_tribute_first_victim_sees_no_later_death():
    nissa = seat("Harvester of Souls", "Bear", choices=["Harvester of Souls"])
    motion("Pay Tribute to Me", Bolas=seat("6 Swamp"), Nissa=nissa).resolve().expect("Nissa", hand=0, graveyard=2)


def test_tribute_is_over_before_a_death_makes_a_token():
    table = motion("Pay Tribute to Me", Bolas=seat("6 Swamp"), Nissa=seat("Doomed Traveler"))
    table.resolve().expect("Nissa", battlefield=["Spirit Token"])


def test_power_draws_three_and_lifts_the_hand_limit_for_one_round():
    bolas = seat("5 Swamp", hand=["7 Bear"], schemes=[POWER, "The Mighty Will Fall"])
    table = board(step="draw", Bolas=bolas, Nissa={}).until("upkeep").expect("Bolas", hand=10)
    table.until("end", of="Bolas").choose("Bolas", ["4 Bear"]).until("upkeep").expect("Bolas", hand=7)


def test_power_with_six_lands_casts_three_for_free_in_order():
    bolas = seat("6 Swamp", hand=["Sun Titan"], library=["Ox", "Giant", "Bear"])
    table = motion(POWER, True, ["Giant", "Ox", "Bear"], Bolas=bolas).resolve("top")
    assert [table.game.name(spell) for spell in table.game.stack] == ["Giant", "Ox", "Bear"]
    table.resolve().expect("Bolas", hand=["Sun Titan"], tapped=0, battlefield=9)


def test_power_casts_no_fourth_spell():
    with pytest.raises(ScriptError, match="at most 3"):
        motion(POWER, True, ["4 Bear"], Bolas=seat("6 Swamp", hand=["4 Bear"])).resolve()


def test_power_gives_nothing_free_later():
    table = motion(POWER, False, Bolas=seat("6 Swamp", hand=["Bear"])).resolve()
    table.cast("Bolas", "Bear", refused=True).expect("Bolas", hand=4)


def test_power_counts_lands_on_resolving():
    table = motion(POWER, Bolas=seat("6 Swamp", hand=["Bear"]), Nissa=seat(hand=["Slay"]))
    table.cast("Nissa", "Slay").resolve().expect("Bolas", hand=4)


@pytest.mark.parametrize(("scheme", "holder", "zone"), [(POWER, "Bolas", "hand"), (LEARN, "Nissa", "library")])
def test_a_free_spell_has_no_x(scheme, holder, zone):
    seats = {"Bolas": seat("6 Mountain")}
    seats[holder] = seats.get(holder, {}) | {zone: ["Volcanic Geyser"]}
    table = motion(scheme, True, ["Volcanic Geyser"], "Nissa", **seats).resolve()
    table.expect("Nissa", life=20).expect(holder, graveyard=["Volcanic Geyser"])


def test_power_still_charges_an_additional_cost():
    table = motion(POWER, True, ["Tormenting Voice"], Bolas=seat("6 Swamp", hand=["Tormenting Voice"])).resolve()
    table.expect("Bolas", hand=4, graveyard=["Plains", "Tormenting Voice"])


@BOTH_VARIANTS
def test_mighty_strikes_the_healthiest_opponent(variant):
    table = motion("The Mighty Will Fall", variant=variant, Nissa=seat(life=12), Gideon=seat(life=13)).resolve()
    table.expect("Bolas", life=40).expect("Nissa", life=12).expect("Gideon", life=6)


def test_mighty_lets_its_owner_break_a_tie():
    motion("The Mighty Will Fall", "Gideon", Gideon={}).resolve().expect("Nissa", life=20).expect("Gideon", life=13)


@pytest.mark.parametrize(("aim", "dead"), [("Ox", ["Ox"]), ("Those Who Serve", []), ([], [])])
def test_refuge_deals_three_if_aimed_and_makes_a_horror(aim, dead):
    table = motion("There Is No Refuge", aim, Nissa=seat("Ox", "Those Who Serve")).resolve()
    table.expect("Nissa", graveyard=dead).expect("Bolas", battlefield=[HORROR], stats={HORROR: "3/3"})


def test_refuge_makes_no_horror_if_its_target_is_gone():
    table = motion("There Is No Refuge", "Ox", Nissa=seat("Ox", hand=["Bounce"]))
    table.cast("Nissa", "Bounce").resolve().expect("Bolas", battlefield=[], schemes=1)


def test_world_draws_two_and_allows_a_second_land():
    table = motion("This World Belongs to Me", Bolas=seat(hand=["3 Swamp"])).play("Bolas", "Swamp", refused=True)
    table.resolve().play("Bolas", "Swamp").play("Bolas", "Swamp").play("Bolas", "Swamp", refused=True)
    table.expect("Bolas", hand=["Swamp", "2 Plains"])


def test_world_allows_no_second_land_the_next_turn():
    table = board(step="draw", Bolas=seat(schemes=["This World Belongs to Me", "The Mighty Will Fall"]), Nissa={})
    table.until("end").until("main2", of="Bolas").play("Bolas", "Plains").play("Bolas", "Plains", refused=True)


def test_world_adds_up_with_explore():
    table = motion("This World Belongs to Me", Bolas=seat("2 Forest", hand=["Explore", "Swamp"])).resolve()
    table.cast("Bolas", "Explore").resolve().play("Bolas", "Plains").play("Bolas", "Plains").play("Bolas", "Plains")
    table.play("Bolas", "Swamp", refused=True)


@pytest.mark.parametrize("bear", ["Bear", tapped("Bear")])
def test_mine_takes_a_creature_untapped_but_without_haste(bear):
    table = motion(MINE, Bolas=seat("Rat"), Nissa=seat(bear)).resolve().attack(["Bear", "Nissa"], refused=True)
    table.attack().expect("Bolas", tapped=0).until("upkeep", of="Bolas").expect("Bolas", battlefield=["Rat", "Bear"])


def test_mine_leaves_attachments_on_and_with_their_controller():
    nissa = seat("Bear", attached("Sword of the Animist", "Bear"), attached("Hammerhand", "Bear"))
    table = motion(MINE, Nissa=nissa).resolve().expect("Bolas", battlefield=["Bear"], stats={"Bear": "4/4"})
    table.expect("Nissa", battlefield=["Sword of the Animist", "Hammerhand"])


def test_mine_loses_the_creature_with_its_owner():
    motion(MINE, Nissa=seat("Bear"), Gideon={}).resolve().concede("Nissa").expect("Bolas", battlefield=[])


@BOTH_VARIANTS
def test_learn_casts_the_chosen_top_cards_and_strands_the_rest(variant):
    tops = {"Nissa": "Bear", "Gideon": "Ox", "Chandra": "Golem", "Jace": "Island"}
    seats = {name: seat(library=[card, "Plains"]) for name, card in tops.items()}
    table = motion(LEARN, True, ["Ox", "Bear"], variant=variant, **seats).resolve("top")
    assert [table.game.name(spell) for spell in table.game.stack] == ["Ox", "Bear"]
    table.resolve().cast("Bolas", "Golem", refused=True).play("Bolas", "Island", refused=True)
    table.expect("Bolas", battlefield=["Ox", "Bear"], library=20).expect("Chandra", exile=["Golem"], library=1)


def test_learn_cannot_cast_what_it_cannot_pay_the_additional_cost_of():
    motion(LEARN, Nissa=seat(library=["Tormenting Voice"])).resolve().expect("Nissa", exile=["Tormenting Voice"])


def test_learn_charges_an_additional_cost_to_its_owner():
    table = motion(
        LEARN, True, ["Tormenting Voice"], Bolas=seat(hand=["Rat"]), Nissa=seat(library=["Tormenting Voice"])
    )
    table.resolve().expect("Bolas", graveyard=["Rat"], hand=2).expect("Nissa", graveyard=["Tormenting Voice"])


def test_learn_loses_a_spell_with_its_owner():
    table = motion(LEARN, True, ["Bear"], Nissa=seat(library=["Bear"]), Gideon={}).resolve("top").expect(stack=1)
    table.concede("Nissa").expect(stack=0).expect("Bolas", battlefield=[])
