import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import attached, board, hero_turn, keywords, logged, not_offered, seat, tapped, with_counters

WALKER = "Nissa, Worldwaker"
ANCIENT = "Forgotten Ancient"
BASILISK = "Turntimber Basilisk"
SWORD = "Sword of the Animist"
ZENDIKON = "Vastwood Zendikon"
IOR = "Ior Ruin Expedition"
KHALNI = "Khalni Heart Expedition"


def test_nissa_wakes_one_of_her_lands_for_good():
    table = hero_turn(Bolas=seat("Swamp"), Nissa=seat(WALKER, "Island")).activate("Nissa", WALKER).until("upkeep")
    table.expect("Nissa", stats={"Island": "4/4"}, counters={WALKER: {"loyalty": 4}})
    assert table.traits("Island").type_words == {"Basic", "Land", "Island", "Creature", "Elemental"}
    assert (keywords(table, "Island"), table.traits("Island").colors) == ({"trample"}, "")


def test_nissa_wakes_a_new_land_too_late_to_tap_or_attack():
    table = hero_turn(Nissa=seat(WALKER, hand=["Forest"])).play("Nissa", "Forest").activate("Nissa", WALKER).resolve()
    table.activate("Nissa", "Forest", refused=True).attack(["Forest", "Bolas"], refused=True)


def test_nissa_untaps_four_forests():
    table = hero_turn(Nissa=seat(WALKER, tapped("5 Forest"))).activate("Nissa", WALKER, ["4 Forest"], ability=2)
    table.resolve().expect("Nissa", tapped=1, counters={WALKER: {"loyalty": 4}})


@pytest.mark.parametrize(("lands", "problem"), [(["5 Forest"], "at most 4"), (["Island"], "does not answer")])
def test_nissa_untaps_no_more_and_nothing_else(lands, problem):
    with pytest.raises(ScriptError, match=problem):
        hero_turn(Nissa=seat(WALKER, "5 Forest", "Island")).activate("Nissa", WALKER, lands, ability=2)


def test_nissa_raises_an_army_of_basic_lands():
    nissa = seat(with_counters(WALKER, 7, "loyalty"), "Swamp", library=["3 Forest", "Island", "Bog"])
    table = hero_turn(Nissa=nissa).activate("Nissa", WALKER, ["2 Forest", "Island"], ability=3).until("upkeep")
    table.expect(
        "Nissa", battlefield=["Swamp", "2 Forest", "Island"], tapped=0, stats={"Forest": "4/4", "Island": "4/4"}
    )
    assert (keywords(table, "Island"), keywords(table, "Swamp"), logged(table, "shuffle")) == (
        {"trample"},
        set(),
        ["Nissa"],
    )


@pytest.mark.parametrize(
    "card", ["Windrider Eel", BASILISK, "Oran-Rief Hydra", "Rampaging Baloths", IOR, KHALNI, "Retreat to Kazandu"]
)
def test_landfall_ignores_a_teammates_land_and_other_permanents(card):
    table = hero_turn(Nissa=seat(card, hand=["Golem"]), Gideon=seat(hand=["Forest"])).play("Gideon", "Forest")
    table.expect(stack=0).cast("Nissa", "Golem").resolve("top").expect(stack=0)


def test_eel_grows_for_the_turn_with_each_land_played_or_put_into_play():
    table = hero_turn(Nissa=seat("Windrider Eel", hand=["Forest", "Sprout"])).play("Nissa", "Forest")
    table.cast("Nissa", "Sprout").resolve().expect("Nissa", stats={"Windrider Eel": "6/6"})
    table.until("upkeep").expect("Nissa", stats={"Windrider Eel": "2/2"})


def test_scholar_makes_any_player_draw_and_then_discard():
    table = board(Nissa=seat("Reckless Scholar"), Gideon=seat(hand=["Ox"], choices=["Plains"]))
    table.activate("Nissa", "Reckless Scholar", "Gideon").resolve().expect("Gideon", hand=["Ox"], graveyard=["Plains"])
    table.expect("Nissa", tapped=1)


@pytest.mark.parametrize(("wanted", "size"), [(True, "1/4"), (False, "0/3")])
@pytest.mark.parametrize("caster", ["Bolas", "Nissa"])
def test_ancient_may_grow_before_anybodys_spell_resolves(caster, wanted, size):
    table = board(Bolas=seat(hand=["Nothing"]), Nissa=seat(ANCIENT, hand=["Nothing"], choices=[wanted]))
    table.cast(caster, "Nothing").resolve("top").expect(stack=1).expect("Nissa", stats={ANCIENT: size})


def test_ancient_shares_some_counters_in_its_upkeep_without_targeting():
    nissa = seat(with_counters(ANCIENT, 4), "Bear", choices=[True, ["Bear", "Sphinx of Jwar Isle"], 2, 1])
    table = board(Nissa=nissa, Gideon=seat("Sphinx of Jwar Isle")).until("draw", of="Bolas")
    table.expect("Nissa", stats={ANCIENT: "1/4", "Bear": "4/4"}).expect("Gideon", stats={"Sphinx of Jwar Isle": "6/6"})


def test_ancient_may_keep_its_counters():
    table = board(Nissa=seat(with_counters(ANCIENT, 2), "Bear", choices=[False])).until("draw")
    table.expect("Nissa", stats={ANCIENT: "2/5"})


@pytest.mark.parametrize(("lands", "triggers", "size"), [(5, 1, "5/5"), (4, 0, "1/1")])
def test_mob_grows_in_its_own_upkeep_with_five_lands(lands, triggers, size):
    table = board(Bolas=seat("5 Swamp"), Nissa=seat("Scute Mob", f"{lands} Forest")).until("upkeep")
    table.expect(stack=triggers).until("draw", of="Bolas").expect("Nissa", stats={"Scute Mob": size})


def test_mob_counts_lands_again_on_resolving():
    table = board(Bolas=seat(hand=["Slay"]), Nissa=seat("Scute Mob", "5 Forest")).until("upkeep")
    table.cast("Bolas", "Slay", "Forest").resolve().expect("Nissa", stats={"Scute Mob": "1/1"})


@pytest.mark.parametrize("found", [["Plains"], []])
def test_fertilid_spends_a_counter_on_any_players_search(found):
    table = hero_turn(Nissa=seat("5 Forest", hand=["Fertilid"]), Gideon={}).cast("Nissa", "Fertilid").resolve()
    table.activate("Nissa", "Fertilid", "Gideon").expect("Nissa", stats={"Fertilid": "1/1"}, tapped=5)
    table.choose("Gideon", found).resolve().expect("Gideon", battlefield=found, tapped=found)
    assert logged(table, "shuffle") == ["Gideon"]


def test_fertilid_dies_of_spending_its_last_counter():
    table = board(Nissa=seat(with_counters("Fertilid", 1), "2 Forest")).activate("Nissa", "Fertilid", "Nissa", "Plains")
    table.resolve().expect("Nissa", battlefield=["2 Forest", "Plains"], graveyard=["Fertilid"])


@pytest.mark.parametrize("aim", ["Forest", "Initiate's Companion"])
def test_companion_untaps_a_creature_or_land_on_hitting_a_player(aim):
    table = hero_turn(Nissa=seat("Initiate's Companion", tapped("Forest"), choices=[aim]))
    table.attack(["Initiate's Companion", "Bolas"]).until("main2").expect("Nissa", tapped=1)
    assert aim not in table.names("Nissa", "tapped")


def test_woodborn_is_large_from_the_eighth_land():
    table = hero_turn(Bolas=seat("Swamp"), Nissa=seat("Woodborn Behemoth", "7 Forest", hand=["Forest"]))
    assert keywords(table.expect("Nissa", stats={"Woodborn Behemoth": "4/4"}), "Woodborn Behemoth") == set()
    table.play("Nissa", "Forest").expect("Nissa", stats={"Woodborn Behemoth": "8/8"})
    assert keywords(table, "Woodborn Behemoth") == {"trample"}


def provoking(rat, wanted):
    nissa = seat(BASILISK, "Bear", hand=["Forest", "Sprout"], choices=["Rat", wanted])
    return hero_turn(Bolas=seat(rat, "Ox"), Nissa=nissa).play("Nissa", "Forest").resolve()


def test_basilisk_forces_a_blocker_for_each_land():
    table = provoking("Rat", True).cast("Nissa", "Sprout", "Ox", True).attack([BASILISK, "Bolas"])
    table.block(["Rat", BASILISK], refused=True).block(["Ox", BASILISK], refused=True)
    table.block(["Rat", BASILISK], ["Ox", BASILISK])


@pytest.mark.parametrize(
    ("rat", "wanted", "attacker"), [("Rat", False, BASILISK), (tapped("Rat"), True, BASILISK), ("Rat", True, "Bear")]
)
def test_basilisk_forces_nothing_if_declined_impossible_or_at_home(rat, wanted, attacker):
    provoking(rat, wanted).attack([attacker, "Bolas"]).block().until("main2").expect("Bolas", life=38)


def test_sandwurm_is_blocked_only_by_three_power_or_more():
    table = hero_turn(Bolas=seat("Bear", "Ox"), Nissa=seat("Greater Sandwurm")).attack(["Greater Sandwurm", "Bolas"])
    table.block(["Bear", "Greater Sandwurm"], refused=True).block(["Ox", "Greater Sandwurm"])


def test_sandwurm_stays_blocked_by_a_creature_that_shrinks():
    table = hero_turn(Bolas=seat("Torchling", "Swamp"), Nissa=seat("Greater Sandwurm"))
    table.attack(["Greater Sandwurm", "Bolas"]).block(["Torchling", "Greater Sandwurm"])
    table.activate("Bolas", "Torchling", ability=5).until("main2").expect("Bolas", life=40)


@pytest.mark.parametrize(("land", "counters"), [("Island", 1), ("Forest", 2)])
def test_hydra_grows_twice_as_much_on_a_forest(land, counters):
    table = hero_turn(Nissa=seat("Oran-Rief Hydra", hand=[land])).play("Nissa", land).resolve()
    table.expect("Nissa", counters={"Oran-Rief Hydra": {"+1/+1": counters}})


def test_hydra_remembers_a_forest_that_is_gone():
    table = hero_turn(Nissa=seat("Oran-Rief Hydra", hand=["Forest", "Bounce"])).play("Nissa", "Forest")
    table.cast("Nissa", "Bounce", "Forest").resolve().expect("Nissa", stats={"Oran-Rief Hydra": "7/7"})


def test_baloths_makes_a_beast_for_a_land():
    table = hero_turn(Nissa=seat("Rampaging Baloths", hand=["Island"])).play("Nissa", "Island").resolve()
    assert table.expect("Nissa", battlefield=3, stats={"Beast Token": "4/4"}).traits("Beast Token").colors == "G"


@pytest.mark.parametrize("removal", ["Slay", "Bounce"])
def test_thragtusk_brings_life_and_leaves_a_beast_however_it_goes(removal):
    table = hero_turn(Nissa=seat("5 Forest", hand=["Thragtusk", removal])).cast("Nissa", "Thragtusk").resolve()
    table.cast("Nissa", removal, "Thragtusk").resolve().expect(
        "Nissa", life=25, battlefield=6, stats={"Beast Token": "3/3"}
    )
    assert table.traits("Beast Token").colors == "G"


@pytest.mark.parametrize(
    ("library", "answers", "discarded"),
    [
        (["Forest", "Bear", "Ox"], [True], ["Forest"]),
        (["Forest", "Bear", "Ox"], [False, ["Forest", "Ox"]], ["Forest", "Ox"]),
        (["3 Bear"], [], ["2 Bear"]),
    ],
)
def test_research_draws_three_and_takes_back_a_land_or_two_cards(library, answers, discarded):
    table = hero_turn(
        Nissa=seat("3 Island", hand=["Compulsive Research"]), Gideon=seat(library=library, choices=answers)
    )
    table.cast("Nissa", "Compulsive Research", "Gideon").resolve().expect("Gideon", library=0, graveyard=discarded)


def test_explores_draw_and_add_up_for_their_caster_and_turn():
    table = hero_turn(Nissa=seat("4 Forest", hand=["2 Explore", "4 Island"]), Gideon=seat(hand=["2 Plains"]))
    table.cast("Nissa", "Explore").resolve().cast("Nissa", "Explore").resolve().expect("Nissa", library=18)
    table.play("Nissa", "Island").play("Nissa", "Island").play("Nissa", "Island").play("Nissa", "Island", refused=True)
    table.play("Gideon", "Plains").play("Gideon", "Plains", refused=True)
    table.until("main1", of="Nissa").play("Nissa", "Island").play("Nissa", "Plains", refused=True)


@pytest.mark.parametrize(
    ("answers", "into_play", "hand"),
    [([["Island", "Swamp"], "Swamp"], ["Swamp"], ["Island"]), ([["Island"]], ["Island"], []), ([[]], [], [])],
)
def test_cultivate_puts_one_land_into_play_and_a_second_into_the_hand(answers, into_play, hand):
    table = hero_turn(Nissa=seat("3 Forest", hand=["Cultivate"], library=["Island", "Swamp", "Bog"]))
    table.cast("Nissa", "Cultivate", *answers).resolve().expect("Nissa", tapped=["3 Forest", *into_play], hand=hand)
    assert (logged(table, "reveal"), logged(table, "shuffle")) == (answers[0], ["Nissa"])


def test_prowess_draws_its_creatures_controller_the_damage_that_tramples_over():
    table = hero_turn(Bolas=seat("Rat"), Nissa=seat("5 Forest", hand=["Hunter's Prowess"]), Gideon=seat("Bear"))
    table.cast("Nissa", "Hunter's Prowess", "Bear").attack(["Bear", "Bolas"]).block(["Rat", "Bear"]).until("main2")
    table.expect("Bolas", life=36).expect("Gideon", hand=4, stats={"Bear": "5/5"}).expect("Nissa", hand=0)
    assert table.until("upkeep").traits("Bear").abilities == ()


def test_skeins_draws_two_for_everybody():
    table = board(Nissa=seat("2 Island", hand=["Vision Skeins"]), Gideon={}).cast("Nissa", "Vision Skeins").resolve()
    table.expect("Bolas", hand=2).expect("Nissa", hand=2).expect("Gideon", hand=2)


@pytest.mark.parametrize("bear", ["Bear", tapped("Bear")])
def test_vines_readies_a_creature_to_block_a_flyer(bear):
    table = board(Bolas=seat("Windrider Eel"), Nissa=seat(bear, "Forest", hand=["Vines of the Recluse"]))
    table.attack(["Windrider Eel", "Nissa"]).cast("Nissa", "Vines of the Recluse", "Bear").block(
        ["Bear", "Windrider Eel"]
    )
    table.expect("Nissa", stats={"Bear": "3/4"}).until("upkeep").expect("Nissa", stats={"Bear": "2/2"})


def test_bounty_gives_any_player_eight_life():
    table = board(Nissa=seat("6 Forest", hand=["Sylvan Bounty"]), Gideon={}).cast("Nissa", "Sylvan Bounty", "Gideon")
    table.resolve().expect("Gideon", life=28).expect("Nissa", life=20)


def test_advantage_pumps_two_for_the_turn():
    table = board(Nissa=seat("4 Forest", "Bear", "Ox", hand=["Press the Advantage"]))
    table.cast("Nissa", "Press the Advantage", ["Bear", "Ox"]).resolve().expect(
        "Nissa", stats={"Bear": "4/4", "Ox": "5/5"}
    )
    assert keywords(table, "Bear") == keywords(table, "Ox") == {"trample"}
    table.until("upkeep").expect("Nissa", stats={"Bear": "2/2"})


def test_advantage_still_pumps_the_target_that_is_left():
    table = board(Bolas=seat(hand=["Slay"]), Nissa=seat("4 Forest", "Bear", "Ox", hand=["Press the Advantage"]))
    table.cast("Nissa", "Press the Advantage", ["Bear", "Ox"]).cast("Bolas", "Slay", "Bear").resolve()
    table.expect("Nissa", stats={"Ox": "5/5"})


def test_sword_equips_its_controllers_creature_as_a_sorcery():
    table = hero_turn(Nissa=seat(SWORD, "Bear", "4 Forest"), Gideon=seat("Ox")).activate("Nissa", SWORD).resolve()
    table.expect("Nissa", stats={"Bear": "3/3"}, tapped=2).until("combat").activate("Nissa", SWORD, refused=True)


@pytest.mark.parametrize(
    ("attacker", "answers", "found"), [("Bear", [True, "Plains"], ["Plains"]), ("Bear", [False], []), ("Ox", [], [])]
)
def test_sword_may_fetch_a_land_when_its_bearer_attacks(attacker, answers, found):
    table = hero_turn(Nissa=seat("Bear", "Ox", attached(SWORD, "Bear"), choices=answers)).attack([attacker, "Bolas"])
    assert len(logged(table.resolve().expect("Nissa", tapped=[attacker, *found]), "shuffle")) == len(found)


@pytest.mark.parametrize("wanted", [True, False])
@pytest.mark.parametrize("expedition", [IOR, KHALNI])
def test_an_expedition_may_count_a_land_and_needs_three(expedition, wanted):
    table = hero_turn(Nissa=seat(with_counters(expedition, 2, "quest"), hand=["Forest"], choices=[wanted]))
    table.play("Nissa", "Forest").resolve().expect("Nissa", counters={expedition: {"quest": 2 + wanted}})
    table.activate("Nissa", expedition, refused=not wanted).expect("Nissa", graveyard=int(wanted))


def test_ior_draws_two():
    board(Nissa=seat(with_counters(IOR, 3, "quest"))).activate("Nissa", IOR).resolve().expect("Nissa", hand=2)


def test_khalni_fetches_two_tapped_lands():
    table = board(Nissa=seat(with_counters(KHALNI, 3, "quest"))).activate("Nissa", KHALNI, ["2 Plains"]).resolve()
    assert logged(table.expect("Nissa", tapped=["2 Plains"]), "shuffle") == ["Nissa"]


def test_zendikon_makes_a_land_a_green_creature():
    table = hero_turn(Nissa=seat("5 Forest", tapped("Island"), hand=[ZENDIKON])).cast("Nissa", ZENDIKON, "Island")
    island = table.resolve().expect("Nissa", stats={"Island": "6/4"}).traits("Island")
    assert (island.colors, island.type_words) == ("G", {"Basic", "Land", "Island", "Creature", "Elemental"})


@pytest.mark.parametrize(("removal", "answers"), [("Slay", ["Island"]), ("Wipe", [])])
def test_zendikon_returns_the_dead_land_to_its_owner(removal, answers):
    table = board(Bolas=seat(hand=[removal]), Nissa=seat(attached(ZENDIKON, "Island")), Gideon=seat("Island"))
    table.cast("Bolas", removal, *answers).resolve().expect("Gideon", hand=["Island"]).expect(
        "Nissa", graveyard=[ZENDIKON]
    )


def test_zendikon_overrides_an_earlier_size_but_keeps_counters():
    table = hero_turn(Nissa=seat(WALKER, "5 Forest", with_counters("Island", 1), hand=[ZENDIKON]))
    table.activate("Nissa", WALKER, "Island").resolve().cast("Nissa", ZENDIKON, "Island").resolve()
    table.expect("Nissa", stats={"Island": "7/5"})


def test_zendikon_destroyed_takes_its_blocker_out_of_combat():
    table = board(Bolas=seat("Giant", hand=["Slay"]), Nissa=seat("Island", attached(ZENDIKON, "Island")))
    table.attack(["Giant", "Nissa"]).block(["Island", "Giant"]).cast("Bolas", "Slay", ZENDIKON).until("main2")
    table.expect("Nissa", life=20, battlefield=["Island"]).expect("Bolas", battlefield=["Giant"])


@pytest.mark.parametrize("wanted", [True, False])
def test_sixth_sense_offers_its_bearers_controller_a_card_for_a_hit(wanted):
    table = hero_turn(Nissa=seat("Forest", hand=["Sixth Sense"]), Gideon=seat("Ox", choices=[wanted]))
    table.cast("Nissa", "Sixth Sense").attack(["Ox", "Bolas"]).until("main2").expect("Gideon", hand=int(wanted))


@pytest.mark.parametrize(("mode", "size", "life"), [(1, "3/3", 20), (2, "2/2", 22)])
def test_retreat_gives_a_counter_or_life(mode, size, life):
    table = hero_turn(Nissa=seat("Retreat to Kazandu", "Bear", hand=["Forest"], choices=[mode]))
    table.play("Nissa", "Forest").resolve().expect("Nissa", stats={"Bear": size}, life=life)


def test_retreat_gives_life_when_there_is_no_creature():
    table = hero_turn(Nissa=seat("Retreat to Kazandu", hand=["Forest"]))
    table.play("Nissa", "Forest").resolve().expect("Nissa", life=22)


@pytest.mark.parametrize(
    ("source", "ability", "answers"),
    [
        (with_counters(WALKER, 7, "loyalty"), 3, []),
        (with_counters("Fertilid", 2), 1, ["Nissa"]),
        (with_counters(KHALNI, 3, "quest"), 1, []),
    ],
)
def test_a_search_for_basic_lands_finds_no_other(source, ability, answers):
    table = hero_turn(Nissa=seat(source, "2 Forest", library=["Forest", "Bog"]))
    with not_offered("Bog"):
        table.activate("Nissa", source["card"], *answers, "Bog", ability=ability).resolve()
