import pytest

from game.abilities.terms import Zone
from tests.cards.props import attached, seat
from tests.cards.vanguards.leading import Led, before_her_turn, in_his_turn

RAL = "Ral's Vanguard"


def test_ashnod_destroys_what_hits_her_but_not_what_hits_a_teammate():
    table = in_his_turn("Ashnod", Bolas=seat("Bear", "Ox")).attack(["Bear", "Nissa"], ["Ox", "Gideon"]).until("main2")
    table.expect("Bolas", graveyard=["Bear"]).expect("Nissa", life=18)


def test_ashnod_answers_any_damage_from_a_creature_but_not_from_other_permanents():
    table = Led("Ashnod", "Archer", Bolas=seat("Skullcage")).activate("Nissa", "Archer", "Nissa").through("upkeep")
    table.expect("Nissa", graveyard=["Archer"], life=17).expect("Bolas", battlefield=["Skullcage"])


def test_barrin_trades_any_permanent_for_a_bounce():
    table = Led("Barrin", "Forest", Bolas=seat("Ox", "Swamp"), Gideon=seat("Island")).use()
    table.expect("Bolas", hand=["Ox"]).expect("Nissa", graveyard=["Forest"])
    Led("Barrin", Bolas=seat("Ox"), Gideon=seat("Island")).cannot_use()


def test_crovax_gains_one_life_for_each_of_her_creatures_that_deals_damage():
    table = Led("Crovax", "Giant", "Ox", Bolas=seat("Bear"), Gideon=seat("Rat"))
    table.fight("Giant", "Ox", "Rat", blocks=[["Bear", "Ox"]]).expect("Nissa", life=22)


def test_crovax_gains_nothing_from_a_spell_or_from_hitting_a_planeswalker():
    table = Led("Crovax", "Ox", hand=["Ping"], Bolas=seat("Gideon Jura")).spell("Nissa", "Ping", "Bolas")
    table.fight("Ox", at="Gideon Jura").expect("Nissa", life=20)


def test_eladamri_takes_one_damage_in_her_creatures_place_for_each_use():
    table = Led("Eladamri", "Rat", Gideon=seat("Ox"), Bolas=seat(hand=["3 Ping"])).use().use()
    table.spell("Bolas", "Ping", "Rat").spell("Bolas", "Ping", "Rat").expect("Nissa", life=18, battlefield=["Rat"])
    table.spell("Bolas", "Ping", "Rat").expect("Nissa", life=18, graveyard=["Rat"])


def test_eladamri_takes_only_part_of_a_larger_blow_and_waits_for_a_later_turn():
    table = Led("Eladamri", "Ox", Bolas=seat("Mountain", hand=["Lightning Bolt", "Ping"])).use()
    table.spell("Bolas", "Lightning Bolt", "Ox").expect("Nissa", life=19, battlefield=["Ox"])
    table.use().until("upkeep").spell("Bolas", "Ping", "Ox").expect("Nissa", life=18)


def test_eladamris_two_uses_both_apply_to_one_blow():
    table = Led("Eladamri", "Bear", Bolas=seat("Mountain", hand=["Lightning Bolt"])).use().use()
    table.spell("Bolas", "Lightning Bolt", "Bear").expect("Nissa", life=18, graveyard=0)


def test_ertai_hides_her_creatures_from_opponents_only():
    table = Led("Ertai", "Bear", Bolas=seat(hand=["Pump"]), Gideon=seat(hand=["Pump"]))
    table.cast("Bolas", "Pump", refused=True).spell("Gideon", "Pump").expect("Nissa", stats={"Bear": "4/4"})


def test_gerrard_draws_a_second_card_in_her_draw_step_only():
    table = Led("Gerrard").through("draw")
    table.expect("Nissa", hand=2).expect("Gideon", hand=1).expect("Bolas", hand=1)


def test_gix_buys_back_only_her_own_creature_cards():
    table = Led("Gix", "6 Swamp", graveyard=["Bear", "Ping"], Gideon=seat(graveyard=["Ox"])).use()
    table.expect("Nissa", hand=["Bear"], tapped=3).cannot_use()


def test_greven_destroys_what_her_creatures_damage_despite_regeneration():
    table = Led("Greven il-Vec", "Archer", Bolas=seat("Twisted Abomination", "Swamp"))
    table.activate("Bolas", "Twisted Abomination").resolve().activate("Nissa", "Archer", "Twisted Abomination")
    table.resolve().expect("Bolas", graveyard=["Twisted Abomination"])


def test_greven_works_for_a_dying_creature_but_not_for_a_teammates():
    table = Led("Greven il-Vec", "Rat", Gideon=seat("Bear"), Bolas=seat("Ox", "Giant"))
    table.fight("Rat", "Bear", blocks=[["Giant", "Rat"], ["Ox", "Bear"]]).expect("Bolas", graveyard=["Giant"])


def test_hanna_takes_one_generic_mana_off_her_own_spells():
    table = Led("Hanna", "Island", hand=["Relic", "Bear"], Gideon=seat("Island", hand=["Relic"]))
    table.cast("Gideon", "Relic", refused=True).cast("Nissa", "Bear", refused=True).spell("Nissa", "Relic")
    table.expect("Nissa", battlefield=["Island", "Relic"], tapped=1)


def test_karn_wakes_her_artifacts_at_the_size_of_their_cost():
    table = Led("Karn", "Relic", "Trinket", "Juggernaut", Gideon=seat("Thran Dynamo"))
    table.until("end").expect("Nissa", stats={"Relic": "2/2", "Juggernaut": "5/3"}, graveyard=["Trinket"])
    assert table.traits("Thran Dynamo").types == ("Artifact",)


def test_karn_leaves_an_artifact_spell_a_noncreature_spell():
    table = Led("Karn", "2 Island", hand=["Relic"]).cast("Nissa", "Relic")
    assert not table.game.is_a(table.game.stack[-1], "Creature")


def test_karns_equipment_falls_off_and_her_new_artifacts_cannot_tap_yet():
    table = Led("Karn", "4 Island", "Bear", attached("Sword of the Animist", "Bear"), hand=["Thran Dynamo"])
    table.spell("Nissa", "Thran Dynamo").activate("Nissa", "Thran Dynamo", refused=True)
    table.expect("Nissa", stats={"Bear": "2/2", "Sword of the Animist": "2/2"})


def test_lynas_attackers_are_blocked_only_from_the_shadows():
    table = Led("Lyna", "Bear", Gideon=seat("Rat"), Bolas=seat("Ox", "Shade")).charge("Bear", "Rat")
    table.block(["Ox", "Bear"], refused=True).block(["Shade", "Bear"], ["Ox", "Rat"])


def test_lynas_blockers_stop_only_shadows():
    table = in_his_turn("Lyna", "Bear", Bolas=seat("Ox", "Shade")).charge("Ox", "Shade", at="Nissa")
    table.block(["Bear", "Ox"], refused=True).block(["Bear", "Shade"])


@pytest.mark.parametrize(("vanguard", "size"), [("Maraxus", "3/2"), ("Serra", "2/4")])
def test_an_anthem_helps_her_creatures_alone(vanguard, size):
    table = Led(vanguard, "Bear", Gideon=seat("Ox"), Bolas=seat("Rat"))
    assert [table.size(name) for name in ("Bear", "Ox", "Rat")] == [size, "3/3", "1/1"]


def test_mirri_gets_any_color_from_her_basic_lands_only():
    table = Led("Mirri", "Island", "Bog", hand=["2 Bear"], Gideon=seat("Island", hand=["Bear"])).spell("Nissa", "Bear")
    table.cast("Nissa", "Bear", refused=True).cast("Gideon", "Bear", refused=True).expect("Nissa", tapped=["Island"])


def test_mirri_asks_the_color_of_a_land_tapped_by_hand():
    assert Led("Mirri", "Island").activate("Nissa", "Island", "red").pool("Nissa") == "R"


def test_mishra_doubles_her_creatures_damage_and_no_other():
    table = Led("Mishra", "Ox", "Archer", hand=["Ping"], Gideon=seat("Rat")).spell("Nissa", "Ping", "Bolas")
    table.expect("Bolas", life=39).activate("Nissa", "Archer", "Bolas").resolve().expect("Bolas", life=37)
    table.fight("Ox", "Rat").expect("Bolas", life=30)


def test_mishra_doubles_the_damage_of_a_creature_that_has_just_died():
    table = Led("Mishra", "Archer", hand=["Slay"]).activate("Nissa", "Archer", "Bolas")
    table.spell("Nissa", "Slay").expect("Bolas", life=38)


def test_multanis_bonus_follows_her_hand():
    table = Led("Multani", "Bear", hand=["3 Nothing"], Gideon=seat("Ox", hand=["Ping"]))
    table.expect("Nissa", stats={"Bear": "5/2"}).spell("Nissa", "Nothing").expect("Nissa", stats={"Bear": "4/2"})
    table.expect("Gideon", stats={"Ox": "3/3"})


def test_oracle_calls_back_her_own_attacker():
    table = Led("Oracle", "Bear", Gideon=seat("Ox"), Bolas=seat("Giant")).cannot_use().charge("Bear", "Ox")
    table.block(["Giant", "Bear"]).use().cannot_use().until("main2").expect("Nissa", battlefield=["Bear"], tapped=0)


def test_orim_lets_her_creatures_block_fliers():
    table = in_his_turn("Orim", "Bear", Gideon=seat("Ox"), Bolas=seat("Bird")).charge("Bird", at="Nissa")
    table.block(["Ox", "Bird"], refused=True).block(["Bear", "Bird"]).until("main2").expect("Bolas", graveyard=["Bird"])


def test_ral_adds_one_card_to_a_spells_draw_however_large():
    table = Led(RAL, "4 Forest", hand=["Harmonize"]).spell("Nissa", "Harmonize").expect("Nissa", hand=4)
    table.through("draw").expect("Nissa", hand=5)


def test_ral_adds_no_card_for_another_players_spell_or_draw():
    table = Led(RAL, "2 Island", hand=["Vision Skeins"], Gideon=seat("2 Island", hand=["Vision Skeins"]))
    table.spell("Gideon", "Vision Skeins").expect("Nissa", hand=3)
    table.spell("Nissa", "Vision Skeins").expect("Nissa", hand=5).expect("Gideon", hand=4)


def test_ral_adds_one_damage_to_her_own_spells_only():
    table = Led(RAL, "Archer", hand=["Ping"], Gideon=seat(hand=["Ping"])).spell("Nissa", "Ping", "Bolas")
    table.expect("Bolas", life=38).spell("Gideon", "Ping", "Bolas").expect("Bolas", life=37)
    table.activate("Nissa", "Archer", "Bolas").resolve().expect("Bolas", life=36)


def test_ral_adds_to_a_targeted_draw_only_when_it_is_hers_and_never_to_life_lost():
    table = Led(RAL, "4 Swamp", hand=["2 Sign in Blood"]).spell("Nissa", "Sign in Blood", "Bolas")
    table.spell("Nissa", "Sign in Blood", "Nissa").expect("Nissa", hand=3, life=18).expect("Bolas", hand=2, life=38)


def test_ral_adds_nothing_to_a_copy():
    table = Led(RAL, "3 Mountain", hand=["Study", "Dualcaster Mage"]).cast("Nissa", "Study")
    table.spell("Nissa", "Dualcaster Mage").expect("Nissa", hand=3)


def test_rofellos_draws_for_each_of_her_creatures_that_dies():
    table = Led("Rofellos", "2 Bear", "Relic", hand=["Wipe"], Gideon=seat("Ox"), Bolas=seat("Rat"))
    table.spell("Nissa", "Wipe").expect("Nissa", hand=2)


def test_selenias_attackers_stay_untapped():
    table = Led("Selenia", "Bear", Gideon=seat("Ox")).charge("Bear", "Ox")
    table.expect("Nissa", tapped=0).expect("Gideon", tapped=1)


def test_sidar_kondo_pumps_anybodys_creature_for_the_turn():
    table = Led("Sidar Kondo", "5 Forest", Gideon=seat("Ox")).use().cannot_use().expect("Gideon", stats={"Ox": "6/6"})
    table.until("upkeep").expect("Gideon", stats={"Ox": "3/3"})


def test_sisay_doubles_the_mana_of_her_lands_only():
    table = Led("Sisay", "Island", "Leaf Gilder", Gideon=seat("Swamp")).activate("Nissa", "Island")
    table.activate("Nissa", "Leaf Gilder").activate("Gideon", "Swamp")
    assert (table.pool("Nissa"), table.pool("Gideon")) == ("GUU", "B")


def test_sisays_extra_mana_counts_when_paying():
    Led("Sisay", "Island", hand=["Relic"]).spell("Nissa", "Relic").expect("Nissa", battlefield=["Island", "Relic"])


def test_the_brood_mother_makes_a_colorless_sliver():
    table = Led("Sliver Queen, Brood Mother", "5 Forest").use().cannot_use()
    assert [(each.subtypes, each.colors, each.power, each.toughness) for each in table.tokens()] == [
        (("Sliver",), "", 1, 1)
    ]


def test_squee_shows_the_opponents_hand_but_neither_his_library_nor_the_heroes_hands():
    table = Led("Squee", hand=["Bear"], Gideon=seat(hand=["Ox"]), Bolas=seat(hand=["Rat"]))
    assert table.seen("Nissa", "Bolas", Zone.HAND) == table.seen("Gideon", "Bolas", Zone.HAND) == ["Rat"]
    assert table.seen("Bolas", "Nissa", Zone.HAND) == table.seen("Bolas", "Gideon", Zone.HAND) == []
    assert table.seen("Nissa", "Bolas", Zone.LIBRARY) == []


def test_squee_shows_opponents_hands_to_everybody_until_she_leaves():
    table = Led("Squee", variant="vanguard", Bolas=seat(hand=["Rat"]))
    assert table.seen("Gideon", "Bolas", Zone.HAND) == table.seen(None, "Bolas", Zone.HAND) == ["Rat"]
    assert table.concede("Nissa").seen("Gideon", "Bolas", Zone.HAND) == []


def test_starke_may_draw_again_and_then_tucks_any_card():
    table = before_her_turn("Starke", hand=["Rat"], library=["Bear", "Ox", "Giant"]).through("draw", True, "Rat")
    table.expect("Nissa", hand=["Bear", "Ox"], library=["Giant", "Rat"])


def test_starke_tucks_nothing_if_she_declines():
    Led("Starke", library=["Bear", "Ox"]).through("draw", False).expect("Nissa", hand=["Bear"], library=["Ox"])


def test_tahngarths_creatures_attack_at_once():
    table = Led("Tahngarth", hand=["Golem"], Gideon=seat(hand=["Statue"])).spell("Nissa", "Golem")
    table.spell("Gideon", "Statue").attack(["Statue", "Bolas"], refused=True).fight("Golem").expect("Bolas", life=38)


def test_takara_throws_a_creature_for_one_damage():
    table = Led("Takara", "Giant", "Forest", Gideon=seat("Ox")).use("Bolas").cannot_use()
    table.expect("Bolas", life=39).expect("Nissa", graveyard=["Giant"])


@pytest.mark.parametrize("card", ["Golem", "Trinket", "Shrine"])
def test_tawnos_gives_her_permanent_spells_flash(card):
    table = in_his_turn("Tawnos", hand=[card], Gideon=seat(hand=[card])).cast("Gideon", card, refused=True)
    table.spell("Nissa", card).expect("Nissa", battlefield=[card])


def test_tawnos_does_not_hurry_sorceries_planeswalkers_or_lands():
    table = in_his_turn("Tawnos", "5 Plains", hand=["Ponderous", "Gideon Jura", "Forest"])
    table.cast("Nissa", "Ponderous", refused=True).cast("Nissa", "Gideon Jura", refused=True)
    table.play("Nissa", "Forest", refused=True)


def test_titania_plays_two_lands_and_her_teammate_one():
    table = Led("Titania", hand=["3 Forest"], Gideon=seat(hand=["2 Plains"]))
    table.play("Nissa", "Forest").play("Nissa", "Forest").play("Nissa", "Forest", refused=True)
    table.play("Gideon", "Plains").play("Gideon", "Plains", refused=True)


def test_urza_pings_as_often_as_she_pays():
    table = in_his_turn("Urza", "8 Island", Bolas=seat("Rat")).use("Rat").use("Bolas").cannot_use()
    table.expect("Bolas", life=39, graveyard=["Rat"])


@pytest.mark.parametrize(("answer", "library"), [(True, ["Bear", "Forest"]), (False, ["Forest"])])
def test_volrath_may_put_her_dead_creature_on_top(answer, library):
    table = Led("Volrath", "Bear", "Relic", hand=["Wipe"], library=["Forest"], Gideon=seat("Ox"))
    table.spell("Nissa", "Wipe", answer).expect("Nissa", library=library)


def test_volrath_ignores_a_creature_that_she_only_owns_or_only_controls():
    table = Led("Volrath", "Bear", hand=["Steal", "Wipe"], Bolas=seat("Ox", hand=["Steal"]))
    table.spell("Nissa", "Steal", "Ox").spell("Bolas", "Steal", "Bear").spell("Nissa", "Wipe")
    table.expect("Nissa", library=20).expect("Bolas", library=20)


def test_xantcha_regenerates_anybodys_creature_once():
    table = Led("Xantcha", "Forest", Gideon=seat("Ox"), Bolas=seat(hand=["2 Slay"])).use().cannot_use()
    table.spell("Bolas", "Slay").expect("Gideon", tapped=["Ox"]).spell("Bolas", "Slay").expect("Gideon", graveyard=1)
