import pytest

from tests.cards.arc.kit import cast, duel, in_log, nonlands, resolved, size, used
from tests.cards.props import keywords, logged, not_offered, seat, with_counters

BLAST = "Bituminous Blast"
MANNEQUIN = "Makeshift Mannequin"


@pytest.mark.parametrize("card", ["Relic", "Bear"])
def test_beacon_takes_an_artifact_or_creature_and_shuffles_itself_in(card):
    table = resolved("Beacon of Unrest", library=[], foe=seat(graveyard=[card, "Charm"]))
    assert nonlands(table.expect("Bolas", library=["Beacon of Unrest"])) == [card]
    assert logged(table, "shuffle") == ["Bolas"]


def test_beacon_without_its_target_goes_to_the_graveyard():
    table = cast("Beacon of Unrest", foe=seat(graveyard=["Bear"], hand=["Raise"])).cast("Nissa", "Raise")
    table.resolve().expect("Bolas", graveyard=["Beacon of Unrest"])


def test_blight_withers_three_creatures_by_one_two_and_three():
    table = resolved("Incremental Blight", "Ox", "Giant", foe=seat("Ox", "Giant", "Whale")).until("upkeep")
    table.expect("Nissa", stats={"Ox": "2/2", "Giant": "3/3", "Whale": "3/3"})


def test_blight_needs_three_creatures():
    cast("Incremental Blight", foe=seat("Ox", "Giant"), refused=True)


def test_infest_shrinks_the_creatures_that_are_there_for_the_turn():
    table = resolved("Infest", beside=["Bear"], hand=["Summon"], foe=seat("Ox")).cast("Bolas", "Summon").resolve()
    assert nonlands(table) == ["Elf Token"]
    assert (size(table, "Ox"), size(table.until("upkeep"), "Ox")) == ("1/1", "3/3")


@pytest.mark.parametrize(("card", "life"), [("Whale", 34), ("Feral Hydra", 39)])
def test_reanimate_costs_the_cards_mana_value_in_life(card, life):
    table = resolved("Reanimate", foe=seat(graveyard=[card, "Relic"])).expect("Bolas", life=life)
    assert nonlands(table) == [card] * (card == "Whale")


def test_a_reanimated_creature_is_exiled_when_its_controller_leaves():
    table = duel(graveyard=["Ox"], foe=seat("Swamp", hand=["Reanimate"]), ally={}, active="Nissa")
    table.cast("Nissa", "Reanimate").resolve().concede("Nissa").expect("Bolas", exile=["Ox"])


def test_a_lethal_reanimate_ends_the_game_before_the_creature_can_help():
    table = resolved("Reanimate", life=7, graveyard=["Magister Sphinx"]).expect(winners=["Nissa"])
    assert not logged(table, "gain life")


def test_sign_trades_a_players_life_for_cards():
    resolved("Sign in Blood", "Nissa").expect("Nissa", life=18, hand=2).expect("Bolas", life=40, hand=0)


@pytest.mark.parametrize(
    ("mana", "sizes"),
    [("4B", {"Ox": "3/3", "Bear": "2/2"}), ("4R", {"Ox": "5/3"}), ("3BR", {"Ox": "5/3", "Bear": "4/2"})],
)
def test_torrent_depends_on_the_colours_spent(mana, sizes):
    table = resolved("Torrent of Souls", "Bear", "Bolas", mana=mana, beside=["Ox"], graveyard=["Bear"], foe=seat("Rat"))
    assert {name: size(table, name) for name in nonlands(table)} == sizes and size(table, "Rat") == "1/1"
    assert ("haste" in keywords(table, "Ox")) == ("R" in mana)


def test_torrent_needs_no_dead_creature():
    assert size(resolved("Torrent of Souls", "Nissa", mana="3BR", foe=seat("Rat")), "Rat") == "3/1"


@pytest.mark.parametrize("spell", ["Zombify", MANNEQUIN])
def test_some_spells_raise_only_their_own_players_creatures(spell):
    assert nonlands(resolved(spell, graveyard=["Bear", "Relic"], foe=seat(graveyard=["Ox"]))) == ["Bear"]


@pytest.mark.parametrize("wanted", [True, False])
def test_cascade_skips_lands_and_dear_cards_and_offers_the_first_cheaper_one(wanted):
    table = cast(BLAST, wanted, library=["Forest", "Shriekmaw", "Bear", "Rat"], foe=seat("Giant")).resolve("top")
    table.expect(stack=1 + wanted).resolve().expect("Bolas", exile=0, library=4 - wanted)
    assert nonlands(table) == ["Bear"] * wanted and table.names("Bolas", "library")[0] == "Rat"
    assert in_log(table, "Nissa", "Shriekmaw") and table.game.object(table.find("Giant")).damage == 4


def test_cascade_that_finds_nothing_puts_everything_back():
    resolved(BLAST, library=["3 Forest"], foe=seat("Ox")).expect("Bolas", library=3).expect("Nissa", graveyard=["Ox"])


def test_cascade_outlives_its_countered_spell():
    table = cast(BLAST, True, library=["Bear"], foe=seat("Ox", hand=["Cancel"])).cast("Nissa", "Cancel").resolve()
    assert nonlands(table) == ["Bear"] and nonlands(table, "Nissa") == ["Ox"]


def test_cascade_makes_x_zero():
    table = resolved(BLAST, True, mana="6BR", library=["Feral Hydra"], foe=seat("Ox"))
    table.expect("Bolas", graveyard=[BLAST, "Feral Hydra"])


def test_cascade_allows_a_kicker():
    table = resolved(BLAST, True, True, mana="5BR", library=["Breath of Darigaaz"], foe=seat("Ox"))
    table.expect("Nissa", life=16).expect("Bolas", tapped=7)


def test_a_cascaded_spell_is_still_taxed():
    table = resolved(BLAST, "Ox", True, mana="5BR", beside=["Lodestone Golem"], library=["Bear"], foe=seat("Ox"))
    assert "Bear" in nonlands(table.expect("Bolas", tapped=7))


def test_cascade_casts_a_morph_face_up():
    assert nonlands(resolved(BLAST, True, library=["Skirk Marauder"], foe=seat("Ox"))) == ["Skirk Marauder"]


@pytest.mark.parametrize(("half", "left"), [("Wax", ["Charm", "Ox"]), ("Wane", [])])
def test_cascade_casts_either_half_of_a_split_card(half, left):
    assert nonlands(resolved(BLAST, True, half, library=["Wax // Wane"], foe=seat("Ox", "Charm")), "Nissa") == left


@pytest.mark.parametrize(("attackers", "refused"), [(["Duelist", "Ox"], False), (["Duelist"], True)])
def test_trap_is_cheap_after_damage_from_two_different_creatures(attackers, refused):
    table = duel(mana="R", hand=["Inferno Trap"], foe=seat("Duelist", "Ox", hand=["Ping"]), active="Nissa")
    table.cast("Nissa", "Ping", "Bolas").attack(*([name, "Bolas"] for name in attackers)).until("main2")
    table.cast("Bolas", "Inferno Trap", "Ox", refused=refused).resolve()
    assert ("Ox" in nonlands(table, "Nissa")) == refused


def test_trap_counts_creatures_that_have_since_died():
    table = duel(mana="RR", hand=["2 Inferno Trap"], foe=seat("2 Rat", "Whale"), active="Nissa")
    table.attack(["Rat", "Bolas"], ["Rat", "Bolas"]).until("main2").cast("Bolas", "Inferno Trap", "Rat").resolve()
    table.cast("Bolas", "Inferno Trap", "Rat").resolve().expect("Nissa", battlefield=["Whale"])


def test_trap_forgets_last_turns_damage():
    table = duel(mana="R", hand=["Inferno Trap"], foe=seat("2 Rat"), active="Nissa")
    table.attack(["Rat", "Bolas"], ["Rat", "Bolas"]).until("upkeep").cast("Bolas", "Inferno Trap", refused=True)


def test_trap_counts_damage_outside_combat_from_its_own_players_creatures():
    dragons = [with_counters("Kilnmouth Dragon", 1)] * 2
    table = duel(*dragons, mana="R", hand=["Inferno Trap"], foe=seat("Ox"))
    table.activate("Bolas", "Kilnmouth Dragon", "Bolas").activate("Bolas", "Kilnmouth Dragon", "Bolas").resolve()
    table.cast("Bolas", "Inferno Trap", "Ox").resolve().expect("Nissa", graveyard=["Ox"])


@pytest.mark.parametrize(("cheaply", "paid"), [(True, 1), (False, 4)])
def test_a_sprung_trap_may_still_be_paid_in_full(cheaply, paid):
    table = duel(mana="3R", hand=["Inferno Trap"], foe=seat("2 Rat"), active="Nissa")
    table.attack(["Rat", "Bolas"], ["Rat", "Bolas"]).until("main2").cast("Bolas", "Inferno Trap", cheaply)
    table.expect("Bolas", tapped=paid)


def test_trap_deals_four_for_its_full_cost():
    table = resolved("Inferno Trap", foe=seat("Giant"))
    assert table.game.object(table.find("Giant")).damage == 4


def test_a_mannequin_is_sacrificed_when_anything_targets_it():
    table = resolved(MANNEQUIN, graveyard=["Bear"], hand=["Pump"]).expect("Bolas", counters={"Bear": {"mannequin": 1}})
    assert nonlands(table.until("upkeep")) == ["Bear"]
    assert nonlands(table.cast("Bolas", "Pump").resolve()) == []


def test_a_mannequin_is_sacrificed_when_an_ability_targets_it():
    table = resolved(MANNEQUIN, graveyard=["Bear"], beside=["Lightning Greaves"])
    assert nonlands(table.activate("Bolas", "Lightning Greaves").resolve()) == ["Lightning Greaves"]


def test_a_mannequin_without_its_counter_can_be_targeted():
    table = resolved(MANNEQUIN, graveyard=["Bear"], hand=["Mend", "Pump"]).cast("Bolas", "Mend").resolve()
    assert size(table.cast("Bolas", "Pump").resolve(), "Bear") == "4/4"


def test_terminate_kills_through_regeneration():
    table = cast("Terminate", foe=seat("Twisted Abomination", "Swamp")).activate("Nissa", "Twisted Abomination")
    table.resolve().expect("Nissa", battlefield=["Swamp"])


def test_terminate_cannot_aim_at_an_artifact():
    with not_offered("Relic"):
        cast("Terminate", "Relic", foe=seat("Relic", "Ox", "Bear"))


def test_infestation_turns_two_cards_into_a_zombie():
    table = used("Zombie Infestation", ["Rat", "Ox"], hand=["Rat", "Ox", "Bear"]).expect("Bolas", hand=["Bear"])
    table.activate("Bolas", "Zombie Infestation", refused=True)
    assert (size(table, "Zombie Token"), table.traits("Zombie Token").colors) == ("2/2", "B")
