import pytest

from tests.cards.props import attached, keywords, logged, not_offered, seat, tapped, with_counters
from tests.cards.vanguards.leading import SEEDS, Led, before_her_turn, in_his_turn

AKROMA = "Akroma, Angel of Wrath Avatar"
ARCANIS = "Arcanis, the Omnipotent Avatar"
BOSH = "Bosh, Iron Golem Avatar"
BRAIDS = "Braids, Conjurer Adept Avatar"
DAKKON = "Dakkon Blackblade Avatar"
EFREET = "Frenetic Efreet Avatar"
ESCORT = "Dauntless Escort Avatar"
EXTINGUISHER = "Ashling, the Extinguisher Avatar"
FOX = "Eight-and-a-Half-Tails Avatar"
SPHINX = "Enigma Sphinx Avatar"


def test_akroma_gives_two_different_lasting_gifts_out_of_seven():
    seen = set()
    for seed in SEEDS:
        table = Led(AKROMA, hand=["Golem"], seed=seed).spell("Nissa", "Golem").until("upkeep")
        gifts = keywords(table, "Golem") | table.protections("Golem")
        assert len(gifts) == 2
        seen |= gifts
    assert seen == {"flying", "first strike", "trample", "haste", "vigilance", "B", "R"}


def test_akroma_gives_a_teammates_creature_nothing():
    Led(AKROMA, Gideon=seat(hand=["Golem"])).cast("Gideon", "Golem").resolve("top").expect(stack=0)


def test_arcanis_returns_a_creature_to_draw_up_to_its_mana_value():
    drawn = set()
    for seed in SEEDS:
        table = Led(ARCANIS, "3 Island", "Watchwolf", "Bear", seed=seed).use(2)
        table.expect("Nissa", battlefield=["3 Island", "Bear"], tapped=2)
        drawn.add(table.names("Nissa", "hand").count("Plains"))
    assert drawn == {0, 1, 2}


def test_arcanis_cannot_return_a_free_creature_or_a_teammates():
    Led(ARCANIS, "3 Island", "Golem", Gideon=seat("Bear")).cannot_use()


def test_arcanis_does_not_ask_for_the_only_possible_x():
    Led(ARCANIS, "3 Island", "Watchwolf").use().expect("Nissa", battlefield=["3 Island"], tapped=2)


@pytest.mark.parametrize(("answer", "counters"), [(True, {"+1/+1": 1, "charge": 1}), (False, {})])
def test_the_overseer_offers_two_counters_in_her_upkeep(answer, counters):
    table = Led("Arcbound Overseer Avatar", "Bear", Gideon=seat("Ox")).through("upkeep", answer, answer)
    table.expect("Nissa", counters={"Bear": counters})


def test_the_overseer_only_charges_a_land():
    table = Led("Arcbound Overseer Avatar", "Forest").through("upkeep", True)
    table.expect("Nissa", counters={"Forest": {"charge": 1}})


def test_the_pilgrim_burns_every_creature_and_player_but_no_planeswalker():
    table = Led("Ashling the Pilgrim Avatar", "3 Mountain", "Rat", Bolas=seat("Bird", "Bear", "Gideon Jura"))
    table.use().cannot_use().expect("Nissa", life=19, graveyard=["Rat"]).expect("Gideon", life=19)
    table.expect("Bolas", life=39, graveyard=["Bird"], counters={"Gideon Jura": {"loyalty": 6}})


def test_the_extinguisher_spares_lands_and_works_once_a_game():
    table = Led(EXTINGUISHER, "10 Swamp", "Bear", step="end", Bolas=seat("Relic", "Statue", "Island")).use()
    table.expect("Nissa", graveyard=["Bear"], tapped=5).expect("Bolas", battlefield=["Statue", "Island"])
    table.cannot_use().until("main1", "Nissa").cannot_use()


def test_the_extinguisher_waits_for_her_turn():
    in_his_turn(EXTINGUISHER, "5 Swamp").cannot_use()


def test_the_birds_let_her_lands_make_any_color():
    table = Led("Birds of Paradise Avatar", "Bog", "Relic", hand=["2 Bear"], Gideon=seat("Bog", hand=["Bear"]))
    table.spell("Nissa", "Bear").cast("Nissa", "Bear", refused=True).cast("Gideon", "Bear", refused=True)


def test_bosh_throws_an_artifact_for_its_mana_value():
    table = Led(BOSH, "4 Mountain", "Relic", "Juggernaut").use(2, "Bolas")
    table.expect("Bolas", life=38).expect("Nissa", graveyard=["Relic"], tapped=2).cannot_use()


def test_bosh_throws_nothing_but_her_own_artifacts():
    Led(BOSH, "4 Mountain", "Bear", Gideon=seat("Relic")).cannot_use()


def test_braids_lets_everybody_put_in_a_tapped_land():
    others = {"Bolas": seat(hand=["Swamp"], choices=[True]), "Gideon": seat(hand=["Plains"], choices=[False])}
    table = Led(BRAIDS, "2 Island", hand=["Forest", "Bear"], step="end", **others).use(True)
    table.expect("Nissa", tapped=["2 Island", "Forest"]).expect("Bolas", tapped=["Swamp"]).expect("Gideon", hand=1)


def test_braids_lets_everybody_put_in_an_artifact_that_is_no_creature():
    others = {"Bolas": seat(hand=["Trinket"], choices=[True]), "Gideon": seat(hand=["Relic"], choices=[False])}
    table = Led(BRAIDS, "3 Island", hand=["Relic", "Juggernaut"], step="end", **others).use(True, ability=2)
    table.expect("Nissa", hand=["Juggernaut"], tapped=3).expect("Bolas", battlefield=["Trinket"], tapped=0)


def test_braids_lets_everybody_put_in_a_creature_at_sorcery_speed():
    table = Led(BRAIDS, "8 Island", hand=["Ox", "Relic"], Bolas=seat(hand=["Rat"], choices=[True])).use(True, ability=3)
    table.expect("Nissa", hand=["Relic"], tapped=4).expect("Bolas", battlefield=["Rat"]).until("end").cannot_use(3)


def test_chronatog_keeps_a_hand_of_any_size():
    table = Led("Chronatog Avatar", hand=["10 Forest"], Gideon=seat(hand=["10 Forest"]))
    table.until("upkeep").expect("Nissa", hand=10).expect("Gideon", hand=7)


def test_chronatog_draws_three_once_a_turn_and_skips_a_turn_for_each_use():
    table = Led("Chronatog Avatar").use().cannot_use().expect("Nissa", hand=3).until("upkeep").use()
    table.until("upkeep", "Nissa").expect("Nissa", hand=6).expect("Bolas", hand=3)


def test_dakkon_plays_a_card_as_a_basic_land_of_one_of_its_colors():
    tables = [Led(DAKKON, hand=["Watchwolf"], seed=seed).play("Nissa", "Watchwolf") for seed in SEEDS]
    lands = [table.game.traits(table.game.battlefield[0]) for table in tables]
    assert all(land.types == ("Land",) and "Basic" in land.supertypes for land in lands)
    assert {land.subtypes for land in lands} == {("Forest",), ("Plains",)}


def test_dakkons_land_uses_the_land_play_and_is_itself_again_when_it_leaves():
    table = Led(DAKKON, hand=["Ox", "Forest", "Bounce"]).play("Nissa", "Ox").play("Nissa", "Forest", refused=True)
    table.spell("Nissa", "Bounce").expect("Nissa", hand=["Ox", "Forest"])


def test_dakkon_makes_no_land_of_a_colorless_card_a_dead_one_or_a_teammates():
    table = Led(DAKKON, hand=["Relic"], graveyard=["Bear"], Gideon=seat(hand=["Ox"]))
    table.play("Nissa", "Relic", refused=True).play("Nissa", "Bear", refused=True).play("Gideon", "Ox", refused=True)


def test_the_escort_exalts_a_lone_attacker_once_for_each_of_her_creatures():
    table = Led(ESCORT, "Bear", "Rat", "Forest", Gideon=seat("Ox")).fight("Bear").expect("Bolas", life=36)
    table.until("upkeep").expect("Nissa", stats={"Bear": "2/2"})


@pytest.mark.parametrize(("attackers", "life"), [(["Bear", "Rat"], 37), (["Ox"], 37), (["Bear", "Ox"], 35)])
def test_the_escort_exalts_no_crowd_and_no_teammate(attackers, life):
    Led(ESCORT, "Bear", "Rat", Gideon=seat("Ox")).fight(*attackers).expect("Bolas", life=life)


def test_the_diamond_faerie_pumps_her_creature_for_snow_mana_only():
    table = Led("Diamond Faerie Avatar", "Snow-Covered Island", "Forest", "Bear", Gideon=seat("Ox")).use().cannot_use()
    table.expect("Nissa", stats={"Bear": "3/3"}).until("upkeep").expect("Nissa", stats={"Bear": "2/2"})


def test_the_fox_picks_a_new_color_each_time_until_none_is_left():
    table = Led(FOX, "6 Plains", "Bear")
    assert [len(table.use("Bear").protections("Bear")) for _use in range(6)] == [1, 2, 3, 4, 5, 5]
    assert table.until("upkeep").protections("Bear") == set()


def test_the_fox_guards_her_own_permanent_against_any_color():
    tables = [Led(FOX, "Plains", Gideon=seat("Ox"), seed=seed).use() for seed in SEEDS]
    assert {color for table in tables for color in table.protections("Plains")} == set("WUBRG")


def test_the_foxs_protection_stops_targeting_and_blocking():
    table = Led(FOX, "5 Plains", "Bear", Bolas=seat("Ox", "Mountain", hand=["Lightning Bolt"]))
    for _color in "WUBRG":
        table.use("Bear")
    table.charge("Bear").block(["Ox", "Bear"], refused=True).block()
    with not_offered("Bear"):
        table.cast("Bolas", "Lightning Bolt", "Bear")


def test_the_lord_of_leaves_gives_each_active_player_mana_in_the_first_main_phase():
    table = before_her_turn("Eladamri, Lord of Leaves Avatar").through("main1")
    assert [table.pool(player) for player in ("Bolas", "Nissa", "Gideon")] == ["", "GG", "GG"]
    assert table.through("main2").pool("Nissa") == ""
    assert table.through("main1", of="Bolas").pool("Bolas") == "GG"


def test_the_elvish_champion_starts_with_one_mana_elf():
    table = Led("Elvish Champion Avatar", step="pregame").expect("Gideon", battlefield=0)
    table.expect("Nissa", battlefield=["Elf Token"], stats={"Elf Token": "1/1"}).activate("Nissa", "Elf Token")
    assert (table.pool("Nissa"), table.traits("Elf Token").colors) == ("G", "G")


def sphinx(*library, **keys):
    hand = ["2 Sanctum Gargoyle", "Relic", "Ox"]
    return Led(SPHINX, "11 Plains", hand=hand, library=list(library), **keys)


def test_the_sphinx_finds_a_cheaper_colored_artifact_at_random():
    found = set()
    for seed in SEEDS:
        table = sphinx("Relic", "Bear", "Architects of Will", "Metallurgeon", "Baleful Strix", seed=seed)
        table.cast("Nissa", "Sanctum Gargoyle", True).resolve("top").expect("Nissa", tapped=4, library=4)
        found.add(table.game.name(table.game.stack[-1]))
    assert found == {"Metallurgeon", "Baleful Strix"}


def test_the_sphinx_tucks_a_declined_card_and_works_once_a_turn():
    table = sphinx("Metallurgeon", "Bear").spell("Nissa", "Relic").spell("Nissa", "Ox")
    table.spell("Nissa", "Sanctum Gargoyle", False).expect("Nissa", library=["Bear", "Metallurgeon"])
    table.cast("Nissa", "Sanctum Gargoyle").expect(stack=1)


def test_the_sphinx_finds_nothing_as_dear_as_the_spell():
    sphinx("Architects of Will", "Bear").spell("Nissa", "Sanctum Gargoyle").expect("Nissa", library=2, battlefield=12)


def test_the_sphinx_works_again_next_turn():
    table = sphinx("Bear", "Metallurgeon", "Ox").spell("Nissa", "Sanctum Gargoyle", False).until("main1", "Nissa")
    table.spell("Nissa", "Sanctum Gargoyle", True).expect("Nissa", library=["Ox"], stats={"Metallurgeon": "1/2"})


def test_the_sphinx_ignores_a_teammates_spell():
    table = sphinx("Metallurgeon", Gideon=seat("4 Plains", hand=["Sanctum Gargoyle"]))
    table.cast("Gideon", "Sanctum Gargoyle").expect(stack=1)


def test_erhnam_makes_a_saproling_for_her_creature_spells_only():
    table = Led("Erhnam Djinn Avatar", hand=["Golem", "Summon"], Gideon=seat(hand=["Golem"]))
    table.spell("Gideon", "Golem").spell("Nissa", "Summon").cast("Nissa", "Golem").resolve("top")
    table.expect("Nissa", battlefield=["Elf Token", "Saproling Token"], stats={"Saproling Token": "1/1"})


def test_the_etched_oracle_casts_her_spells_for_one_mana_of_each_color():
    rainbow = ("Plains", "Island", "Swamp", "Mountain", "Forest")
    table = Led("Etched Oracle Avatar", *rainbow, hand=["Fury Sliver"], Gideon=seat(*rainbow, hand=["Fury Sliver"]))
    table.cast("Gideon", "Fury Sliver", refused=True).spell("Nissa", "Fury Sliver").expect("Nissa", tapped=5, hand=0)


@pytest.mark.parametrize(("answer", "paid"), [(True, 5), (False, 1)])
def test_the_etched_oracles_cost_is_optional(answer, paid):
    table = Led("Etched Oracle Avatar", "Plains", "Island", "Swamp", "Mountain", "Forest", hand=["Ox"])
    table.spell("Nissa", "Ox", answer).expect("Nissa", tapped=paid)


def test_the_fallen_angel_drains_for_each_of_her_dead():
    table = Led("Fallen Angel Avatar", "2 Bear", "Relic", hand=["Wipe"], Gideon=seat("Ox"), Bolas=seat("Rat"))
    table.spell("Nissa", "Wipe").expect("Nissa", life=22).expect("Bolas", life=38).expect("Gideon", life=20)


def test_the_figure_of_destiny_charges_more_for_each_counter():
    table = Led("Figure of Destiny Avatar", "5 Plains", Gideon=seat("Ox")).use(1).use(2).cannot_use()
    table.expect("Gideon", stats={"Ox": "5/5"}).expect("Nissa", tapped=3)


def test_the_figure_of_destiny_checks_the_counters_again_on_resolution():
    table = Led("Figure of Destiny Avatar", "5 Plains", "Ox").activate("Nissa", "Figure of Destiny Avatar", 1)
    table.use(1).expect("Nissa", stats={"Ox": "4/4"})


def test_the_kavu_has_her_new_creature_deal_up_to_four_damage():
    dealt = set()
    for seed in SEEDS:
        table = Led("Flametongue Kavu Avatar", "3 Swamp", hand=["Vampire Nighthawk"], Bolas=seat("Statue"), seed=seed)
        table.spell("Nissa", "Vampire Nighthawk", "Statue")
        damage = table.game.object(table.find("Statue")).damage
        table.expect("Nissa", life=20 + damage)
        dealt.add(damage)
    assert dealt == {0, 1, 2, 3, 4}


def test_the_kavu_ignores_tokens_and_teammates():
    table = Led("Flametongue Kavu Avatar", hand=["Summon"], Gideon=seat(hand=["Golem"])).spell("Nissa", "Summon")
    assert logged(table.spell("Gideon", "Golem"), "trigger") == []


def test_the_efreets_permanents_are_there_every_other_turn_with_their_counters():
    table = before_her_turn(EFREET, "Forest", with_counters("Thragtusk", 1), Gideon=seat("Ox")).until("upkeep")
    table.expect("Nissa", battlefield=0).expect("Gideon", battlefield=["Ox"]).expect(stack=0).until("upkeep", "Nissa")
    table.expect("Nissa", battlefield=["Forest", "Thragtusk"], stats={"Thragtusk": "6/4"}, life=20).expect(stack=0)


def test_the_efreet_takes_an_opponents_aura_along_and_brings_it_back():
    table = before_her_turn(EFREET, tapped("Bear"), Bolas=seat(attached("Arrest", "Bear"))).until("upkeep")
    table.expect("Bolas", battlefield=0, graveyard=0).until("upkeep", "Nissa").expect("Nissa", tapped=0)
    table.attack(["Bear", "Bolas"], refused=True).expect("Bolas", battlefield=["Arrest"])


def test_the_efreets_token_outlasts_phasing_and_a_sweeper():
    table = Led(EFREET, hand=["Summon", "Wipe"]).spell("Nissa", "Summon").until("upkeep", "Nissa")
    table.spell("Nissa", "Wipe").until("upkeep", "Nissa").fight("Elf Token").expect("Bolas", life=39)


def test_the_efreet_takes_an_extra_turn_just_when_she_wins_her_flip():
    outcomes = set()
    for seed in SEEDS:
        table = Led(EFREET, seed=seed).until("upkeep")
        (won,) = [record.event.amount for record in table.game.log if record.event.kind == "flip coin"]
        table.expect(active="Nissa" if won else "Bolas")
        outcomes.add(won)
    assert outcomes == {0, 1}
    in_his_turn(EFREET).until("end").expect(stack=0)
