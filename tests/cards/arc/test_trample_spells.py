import pytest

from tests.cards.arc.kit import cast, duel, nonlands, resolved, size
from tests.cards.props import attached, keywords, logged, not_offered, seat, tapped, with_counters

CLOAK = "Armadillo Cloak"
RING = "Oblivion Ring"
SABOTAGE = "Gleeful Sabotage"
UMBRA = "Spider Umbra"


def test_conspire_taps_two_green_creatures_for_a_copy_with_a_new_target():
    table = resolved(SABOTAGE, True, "Relic", True, "Charm", beside=["2 Bear", "Ox"], foe=seat("Relic", "Charm"))
    table.expect("Nissa", battlefield=0).expect("Bolas", tapped=["2 Bear", "Waste", "Forest"], graveyard=[SABOTAGE])
    assert logged(table, "cast") == [SABOTAGE]


def test_conspire_is_optional():
    table = resolved(SABOTAGE, False, "Charm", beside=["2 Bear"], foe=seat("Relic", "Charm"))
    table.expect("Nissa", battlefield=["Relic"]).expect("Bolas", tapped=2)


def test_conspire_needs_two_untapped_green_creatures_of_its_own_player():
    table = resolved(SABOTAGE, beside=["Bear", tapped("Bear"), "Ox"], foe=seat("Relic", "Bear"))
    assert not logged(table.expect("Nissa", graveyard=["Relic"]), "copy")


def test_a_creature_tapped_for_mana_cannot_also_conspire():
    table = resolved(SABOTAGE, mana="1", beside=["Leaf Gilder", "Bear"], foe=seat("Relic"))
    table.expect("Nissa", battlefield=0).expect("Bolas", tapped=["Waste", "Leaf Gilder"])


def test_conspire_spares_the_mana_creature_that_it_taps():
    table = resolved(SABOTAGE, True, False, beside=["Leaf Gilder", "Bear"], foe=seat("Relic"))
    table.expect("Bolas", tapped=4)


def test_a_conspired_copy_outlives_its_countered_original():
    table = cast(SABOTAGE, True, False, beside=["2 Bear"], foe=seat("Relic", hand=["Cancel"])).cast("Nissa", "Cancel")
    table.resolve().expect("Nissa", battlefield=0)


def test_harmonize_draws_three():
    resolved("Harmonize").expect("Bolas", hand=3)


def test_command_gains_life_and_finds_a_creature():
    table = resolved("Primal Command", [1, 4], "Nissa", "Ox", library=["Relic", "Ox"], graveyard=["Rat"])
    assert logged(table.expect("Nissa", life=27).expect("Bolas", hand=["Ox"], graveyard=2), "reveal") == ["Ox"]


def test_command_puts_a_noncreature_on_top():
    table = resolved("Primal Command", 1, 2, "Bolas", "Relic", foe=seat("Relic", library=["Ox"]))
    table.expect("Nissa", library=["Relic", "Ox"]).expect("Bolas", life=47)
    with not_offered("Robot"):
        cast("Primal Command", 1, 2, "Bolas", "Robot", foe=seat("Robot"))


def test_command_shuffles_away_the_permanent_but_not_itself():
    table = resolved("Primal Command", [2, 3], "Relic", "Bolas", beside=["Relic"], graveyard=["Ox"])
    table.expect("Bolas", library=22, graveyard=["Primal Command"])
    moves = [record.event for record in table.game.log if record.event.kind in ("move", "shuffle")]
    assert [event.kind for event in moves[-2:]] == ["shuffle", "move"]


def test_fog_stops_only_combat_damage_and_only_this_turn():
    table = resolved("Fog", beside=["Ox"], hand=["Ping"]).cast("Bolas", "Ping", "Nissa").attack(["Ox", "Nissa"])
    table.until("main1", of="Bolas").expect("Nissa", life=19).attack(["Ox", "Nissa"]).until("end").expect(
        "Nissa", life=16
    )


def test_reunion_gives_any_player_seven():
    resolved("Heroes' Reunion", "Nissa").expect("Nissa", life=27).expect("Bolas", life=40)


@pytest.mark.parametrize("answers", [[True, "Plains"], [False]])
def test_path_exiles_and_offers_the_controller_a_tapped_land(answers):
    table = resolved("Path to Exile", foe=seat("Statue", choices=answers))
    table.expect("Nissa", exile=["Statue"], tapped=answers[1:])
    assert logged(table, "shuffle") == ["Nissa"] * answers[0]


def test_path_pays_the_controller_and_not_the_owner():
    table = (
        duel("Ox", mana="W", hand=["Path to Exile"], foe=seat(hand=["Steal"])).cast("Nissa", "Steal", "Ox").resolve()
    )
    table.choose("Nissa", True, "Plains").cast("Bolas", "Path to Exile").resolve().expect("Nissa", tapped=["Plains"])


def test_path_without_its_target_offers_nothing():
    cast("Path to Exile", foe=seat("Ox", hand=["Wipe"])).cast("Nissa", "Wipe").resolve().expect("Nissa", library=20)


def test_plummet_kills_only_fliers():
    resolved("Plummet", foe=seat("Bird", "Ox")).expect("Nissa", graveyard=["Bird"])


def test_wax_pumps_and_is_only_its_own_half_on_the_stack():
    table = duel("Bear", "Charm", mana="GW", hand=["Wax // Wane"]).cast("Bolas", "Wax")
    spell = table.game.traits(table.game.stack[-1])
    assert (spell.name, spell.colors, spell.mana_cost.value) == ("Wax", "G", 1)
    table.resolve().expect("Bolas", stats={"Bear": "4/4"}, graveyard=["Wax // Wane"], tapped=["Forest"])


def test_wane_destroys_an_enchantment_for_white():
    table = duel(mana="W", hand=["Wax // Wane"], foe=seat("Bear", "Relic", "Charm")).cast("Bolas", "Wax", refused=True)
    table.cast("Bolas", "Wane").resolve().expect("Nissa", graveyard=["Charm"])


def test_cloak_tramples_and_pays_for_all_the_damage():
    table = resolved(CLOAK, "Bear", beside=["Bear"], foe=seat("Rat")).attack(["Bear", "Nissa"]).block(["Rat", "Bear"])
    table.until("damage").expect("Bolas", life=40).expect(stack=1).resolve().expect("Bolas", life=44)
    table.expect("Nissa", life=17)


def test_each_cloak_pays_its_own_controller_for_any_damage():
    dragon = "Vampiric Dragon"
    table = duel(attached(CLOAK, dragon), attached(CLOAK, dragon), foe=seat(dragon, "2 Mountain"))
    table.activate("Nissa", dragon).resolve().expect("Bolas", life=42).expect("Nissa", life=20)


def test_cloak_pays_though_its_wearer_dies_in_the_fight():
    table = duel("Bear", attached(CLOAK, "Bear"), foe=seat("Giant")).attack(["Bear", "Nissa"]).block(["Giant", "Bear"])
    table.until("main2").expect("Bolas", life=44, battlefield=0)


def test_cloak_is_too_late_for_a_lethal_blow():
    table = duel(attached(CLOAK, "Ox"), life=5, foe=seat("Ox"), active="Nissa").attack(["Ox", "Bolas"]).until("main2")
    table.expect(winners=["Nissa"])


def test_ring_holds_a_permanent_until_it_leaves_and_returns_it_bare():
    foe = seat(with_counters("Bear", 1), attached(UMBRA, "Bear"), hand=["Bounce"])
    table = resolved(RING, "Bear", foe=foe).expect("Nissa", exile=["Bear"], graveyard=[UMBRA])
    table.cast("Nissa", "Bounce", RING).resolve().expect("Nissa", stats={"Bear": "2/2"})


def test_ring_takes_neither_itself_nor_a_land():
    assert nonlands(resolved(RING, foe=seat("Forest")).expect("Nissa", exile=0)) == [RING]


def test_ring_destroyed_in_response_exiles_for_good():
    table = cast(RING, hand=["Slay"], foe=seat("Bear")).resolve("top").cast("Bolas", "Slay", RING)
    table.resolve().expect("Nissa", exile=["Bear"])


def test_three_rings_with_nothing_else_to_take_draw_the_game():
    table = resolved(RING, mana="4WW", beside=[RING], hand=[RING]).cast("Bolas", RING).resolve()
    assert table.game.is_over and not table.game.state.winners


def test_an_aura_back_from_the_ring_goes_where_its_owner_says_without_targeting():
    foe = seat("Bear", "Ox", attached("Rancor", "Bear"), attached("Lightning Greaves", "Ox"), choices=["Ox"])
    table = resolved(RING, "Rancor", hand=["Slay"], foe=foe).cast("Bolas", "Slay", RING).resolve()
    table.expect("Nissa", stats={"Ox": "5/3", "Bear": "2/2"})


def test_an_aura_with_nothing_to_enchant_stays_in_exile():
    table = resolved(RING, "Rancor", hand=["Wipe"], foe=seat("Bear", attached("Rancor", "Bear")))
    table.cast("Bolas", "Wipe").resolve().expect("Nissa", exile=["Rancor"])


@pytest.mark.parametrize("victim", ["Bear", "Rancor"])
def test_rancor_comes_back_from_the_battlefield(victim):
    table = resolved("Rancor", beside=["Bear"], hand=["Slay"])
    assert (size(table, "Bear"), keywords(table, "Bear")) == ("4/2", {"trample"})
    table.cast("Bolas", "Slay", victim).resolve().expect("Bolas", hand=["Rancor"])


def test_rancor_that_never_arrived_stays_buried():
    cast("Rancor", beside=["Bear"], hand=["Slay"]).cast("Bolas", "Slay", "Bear").resolve().expect("Bolas", hand=0)


def test_umbra_gives_reach_and_dies_in_its_wearers_place():
    table = resolved(UMBRA, beside=["Bear"], mana="BRG", hand=["Terminate"])
    assert (size(table, "Bear"), keywords(table, "Bear")) == ("3/3", {"reach"})
    assert nonlands(table.cast("Bolas", "Terminate").resolve().expect("Bolas", tapped=3)) == ["Bear"]


def test_umbra_removes_lethal_damage():
    table = duel("Giant", foe=seat("Bear", attached(UMBRA, "Bear"))).attack(["Giant", "Nissa"]).block(["Bear", "Giant"])
    table.until("main2").expect("Nissa", battlefield=["Bear"], tapped=0)


def test_umbra_saves_its_wearer_from_what_destroys_both():
    resolved("Wipe", mana="", beside=["Bear", attached(UMBRA, "Bear")]).expect("Bolas", battlefield=["Bear"])


@pytest.mark.parametrize(("wearer", "umbras"), [("Bear", 1), ("Statue", 2)])
def test_no_more_umbras_go_than_are_needed(wearer, umbras):
    table = resolved("Slay", wearer, mana="", beside=[wearer, attached(UMBRA, wearer), attached(UMBRA, wearer)])
    assert nonlands(table) == sorted([wearer] + [UMBRA] * umbras)


def test_umbra_does_not_save_from_lost_toughness():
    assert nonlands(resolved("Infest", beside=["Rat", attached(UMBRA, "Rat")])) == []
