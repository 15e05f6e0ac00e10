import pytest

from tests.cards.arc.kit import cast, duel, nonlands, resolved, size, used
from tests.cards.props import attached, keywords, logged, not_offered, seat, tapped, with_counters

GREAVES = "Lightning Greaves"
MARCH = "March of the Machines"
STRONGBOX = "Sorcerer's Strongbox"


def test_warp_shrinks_two_creatures_for_the_turn():
    table = resolved("Agony Warp", "Giant", "Whale", foe=seat("Giant", "Whale"))
    table.expect("Nissa", stats={"Giant": "2/5", "Whale": "6/3"}).until("upkeep")
    table.expect("Nissa", stats={"Giant": "5/5", "Whale": "6/6"})


def test_warp_may_aim_twice_at_one_creature():
    assert size(resolved("Agony Warp", foe=seat("Giant")), "Giant") == "2/2"


@pytest.mark.parametrize(("mana", "mine", "theirs"), [("WW", 40, 20), ("BB", 35, 18), ("WB", 40, 18), ("WWB", 40, 18)])
def test_brume_depends_on_the_colours_spent(mana, mine, theirs):
    table = duel(mana=mana, hand=["Batwing Brume"], foe=seat("Bear", "Ox", "Rat"), active="Nissa")
    table.attack(["Bear", "Bolas"], ["Ox", "Bolas"]).cast("Bolas", "Batwing Brume").until("main2")
    table.expect("Bolas", life=mine).expect("Nissa", life=theirs)


def test_brume_paid_from_the_pool_spends_no_other_colour():
    table = duel("Bear", mana="WWB", hand=["Batwing Brume"]).attack(["Bear", "Nissa"])
    table.activate("Bolas", "Plains").activate("Bolas", "Plains").cast("Bolas", "Batwing Brume").resolve()
    table.expect("Bolas", life=40, tapped=["Bear", "2 Plains"])


def test_spin_puts_a_creature_on_top_and_may_then_bury_it():
    table = resolved("Spin into Myth", ["Bear"], foe=seat("Bear", library=["Rat", "Ox"]))
    table.expect("Nissa", battlefield=0, library=["Rat", "Ox", "Bear"])


def test_spin_may_look_into_another_opponents_library():
    table = resolved(
        "Spin into Myth", "Gideon", ["Rat"], foe=seat("Bear", library=[]), ally=seat(library=["Rat", "2 Ox"])
    )
    table.expect("Nissa", library=["Bear"]).expect("Gideon", library=["2 Ox", "Rat"])


@pytest.mark.parametrize("mana", ["WWW", "WBB"])
def test_unmake_exiles_a_creature(mana):
    resolved("Unmake", mana=mana, foe=seat("Statue", "Relic")).expect("Nissa", exile=["Statue"])


def test_spellbomb_bounces_a_creature():
    table = used("Aether Spellbomb", mana="U", foe=seat("Bear", "Relic")).expect("Nissa", hand=["Bear"])
    table.expect("Bolas", graveyard=1, hand=0)


def test_spellbomb_without_blue_can_only_draw():
    table = used("Aether Spellbomb", mana="1", foe=seat("Bear"), refused=True)
    table.activate("Bolas", "Aether Spellbomb", ability=2).resolve().expect("Bolas", graveyard=1, hand=1)


def test_greaves_give_haste_and_hide_the_wearer_from_its_own_player():
    table = resolved("Bear", mana="G", beside=[GREAVES], hand=["Pump"]).activate("Bolas", GREAVES).resolve()
    table.cast("Bolas", "Pump", refused=True).attack(["Bear", "Nissa"]).until("main2").expect("Nissa", life=18)


def test_greaves_take_their_haste_along_and_move_only_in_a_main_phase():
    table = resolved("Bear", mana="G", beside=[GREAVES, "Ox"]).activate("Bolas", GREAVES, "Bear").resolve()
    table.activate("Bolas", GREAVES).resolve().attack(["Bear", "Nissa"], refused=True).attack(["Ox", "Nissa"])
    table.activate("Bolas", GREAVES, refused=True)


@pytest.mark.parametrize(("cards", "life"), [(0, 18), (2, 18), (3, 20), (4, 20), (5, 18)])
def test_skullcage_spares_a_hand_of_three_or_four(cards, life):
    table = duel("Skullcage", foe=seat(hand=["Rat"] * cards), ally={}).until("draw").expect("Nissa", life=life)
    table.expect("Gideon", life=18).until("draw").expect("Bolas", life=40)


def test_skullcage_counts_the_hand_as_it_resolves():
    table = duel("Skullcage", foe=seat(hand=["3 Nothing"])).until("upkeep")
    table.cast("Nissa", "Nothing").resolve().expect("Nissa", life=18)


def test_strongbox_opens_only_on_a_won_flip():
    tables = [used(STRONGBOX, mana="2", seed=seed) for seed in range(10)]
    outcomes = {(len(table.names("Bolas", "hand")), *nonlands(table)) for table in tables}
    assert outcomes == {(3,), (0, STRONGBOX)}


def test_a_stolen_strongbox_is_not_sacrificed_but_still_pays_out():
    hands = set()
    for seed in range(10):
        table = duel(STRONGBOX, mana="2", seed=seed, foe=seat(hand=["Steal"])).activate("Bolas", STRONGBOX)
        table.cast("Nissa", "Steal", STRONGBOX).resolve().expect("Nissa", tapped=[STRONGBOX])
        hands.add(len(table.names("Bolas", "hand")))
    assert hands == {0, 3}


def test_droplet_charges_only_on_damage_to_its_player():
    table = duel("Sun Droplet", foe=seat("Ox", hand=["Drain", "Ping"]), active="Nissa")
    table.cast("Nissa", "Drain", "Bolas").cast("Nissa", "Ping", "Nissa").attack(["Ox", "Bolas"]).until("main2")
    table.expect("Bolas", counters={"Sun Droplet": {"charge": 3}})


def test_droplet_may_give_one_life_in_each_teams_upkeep():
    table = duel(with_counters("Sun Droplet", 3, "charge"), ally={}, choices=[True, True, False])
    table.until("draw").until("draw").until("draw").expect("Bolas", life=42, counters={"Sun Droplet": {"charge": 1}})


def test_an_empty_droplet_gives_nothing():
    duel("Sun Droplet").until("draw").expect("Bolas", life=40)


def test_sanctum_returns_what_it_exiled_to_its_own_player():
    table = duel("Synod Sanctum", mana="4", hand=["Steal"], exile=["Ox"], foe=seat("Bear"))
    table.cast("Bolas", "Steal", "Bear").resolve().activate("Bolas", "Synod Sanctum", "Bear").resolve()
    table.expect("Nissa", exile=["Bear"]).activate("Bolas", "Synod Sanctum", ability=2).resolve()
    assert nonlands(table) == ["Bear"]


def test_sanctum_cannot_take_anothers_permanent():
    with not_offered("Bear"):
        used("Synod Sanctum", "Bear", mana="2", foe=seat("Bear"))


@pytest.mark.parametrize(("staff", "life"), [("Thunderstaff", 35), (tapped("Thunderstaff"), 32)])
def test_an_untapped_staff_softens_each_blow_in_combat_only(staff, life):
    table = duel(staff, foe=seat("Ox", "Duelist", hand=["Ping"]), active="Nissa").cast("Nissa", "Ping", "Bolas")
    table.attack(["Ox", "Bolas"], ["Duelist", "Bolas"]).until("main2").expect("Bolas", life=life)


def test_staff_strengthens_attackers_alone():
    table = duel("Thunderstaff", "Bear", "Ox", mana="2").attack(["Bear", "Nissa"]).activate("Bolas", "Thunderstaff")
    table.resolve().expect("Bolas", stats={"Bear": "3/2", "Ox": "3/3"})


def test_tine_untaps_another_permanent():
    used("Unbender Tine", foe=seat(tapped("Forest"))).expect("Nissa", tapped=0).expect("Bolas", tapped=1)
    used("Unbender Tine", refused=True)


def test_march_animates_every_artifact_that_is_no_creature():
    table = resolved(MARCH, beside=["Skullcage", "Juggernaut"], foe=seat("Relic", "Dimir Signet", "Charm"))
    table.expect("Bolas", stats={"Skullcage": "4/4", "Juggernaut": "5/3"})
    table.expect("Nissa", graveyard=["Relic"], stats={"Dimir Signet": "2/2"})


def test_march_makes_equipment_fall_off_and_stay_off():
    table = resolved(MARCH, beside=["Bear", attached(GREAVES, "Bear")])
    assert not keywords(table, "Bear")
    assert not keywords(table.activate("Bolas", GREAVES, "Bear").resolve(), "Bear")


def test_march_makes_a_new_artifact_wait_to_tap():
    resolved("Thran Dynamo", beside=[MARCH]).activate("Bolas", "Thran Dynamo", refused=True)


def test_march_kills_a_land_that_becomes_an_artifact():
    used("Memnarch", "Forest", beside=[MARCH], mana="1UU", foe=seat("Forest")).expect("Nissa", graveyard=["Forest"])


def test_spin_does_nothing_without_its_target():
    table = cast("Spin into Myth", foe=seat("Bear", hand=["Wipe"])).cast("Nissa", "Wipe").resolve()
    assert logged(table, "fizzle") == ["Spin into Myth"] and not logged(table, "scry")
