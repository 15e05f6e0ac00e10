import pytest

from game.engine.decisions import Why
from tests.cards.arc.kit import cast, duel, in_view, nonlands, resolved, size, used
from tests.cards.props import logged, not_offered, seat, tapped, with_counters
from tests.engine.kit import pass_to

TITAN = "Sundering Titan"
TRANSMUTER = "Master Transmuter"


def test_architects_let_their_controller_alone_see_and_reorder_three_cards():
    table = cast("Architects of Will", "Nissa", foe=seat(library=["Rat", "Whale", "Ox", "Giant"])).resolve("top")
    decision = pass_to(table, Why.LIBRARY_ORDER)
    assert in_view(table, "Bolas", "Whale") and not in_view(table, "Nissa", "Whale")
    assert not in_view(table, "Bolas", "Giant")
    table.script.match.answer(decision.default[::-1])
    table.expect("Nissa", library=["Ox", "Whale", "Rat", "Giant"])


@pytest.mark.parametrize(("mana", "cycles"), [("U", True), ("B", True), ("W", False)])
def test_architects_cycle_for_blue_or_black(mana, cycles):
    table = duel(mana=mana, hand=["Architects of Will"]).activate("Bolas", "Architects of Will", refused=not cycles)
    table.expect("Bolas", hand=int(not cycles), graveyard=int(cycles)).resolve().expect("Bolas", library=20 - cycles)


def test_duplicant_takes_the_size_and_types_of_its_victim_and_keeps_its_own_bonuses():
    table = resolved("Duplicant", "Bird", True, hand=["Pump"], foe=seat(with_counters("Bird", 2)))
    table.expect("Nissa", exile=["Bird"]).cast("Bolas", "Pump").resolve()
    assert size(table, "Duplicant") == "3/5" and not table.traits("Duplicant").keywords
    assert set(table.traits("Duplicant").subtypes) == {"Bird", "Shapeshifter"}


def test_duplicant_is_itself_again_when_the_card_leaves_exile():
    table = resolved("Duplicant", "Ox", True, hand=["Recall"], foe=seat("Ox")).cast("Bolas", "Recall").resolve()
    assert size(table, "Duplicant") == "2/4" and table.traits("Duplicant").subtypes == ("Shapeshifter",)


def test_duplicant_may_decline():
    assert size(resolved("Duplicant", "Ox", False, foe=seat("Ox")).expect("Nissa", exile=0), "Duplicant") == "2/4"


def test_duplicant_cannot_aim_at_a_token():
    table = duel("Ox", mana="6", hand=["Summon", "Duplicant"]).cast("Bolas", "Summon").resolve()
    with not_offered("Elf Token"):
        table.cast("Bolas", "Duplicant", "Elf Token").resolve()


def test_duplicant_follows_a_size_that_its_victim_defines():
    molimo = "Molimo, Maro-Sorcerer"
    table = resolved("Duplicant", molimo, True, hand=["Slay"], foe=seat(molimo, "3 Forest"))
    assert size(table, "Duplicant") == "3/3"
    assert size(table.cast("Bolas", "Slay", "Forest").resolve(), "Duplicant") == "2/2"


def test_duplicant_is_unchanged_by_an_exiled_card_that_is_no_creature():
    table = resolved("Duplicant", "Thran Dynamo", True, foe=seat("March of the Machines", "Thran Dynamo"))
    assert size(table.expect("Nissa", exile=1), "Duplicant") == "2/4"


def test_duplicant_with_a_changeling_has_every_creature_type():
    table = resolved("Duplicant", "Taurean Mauler", True, beside=["Cemetery Reaper", "Taurean Mauler"])
    assert size(table, "Duplicant") == "3/3"


def test_shieldmage_protects_all_artifact_creatures_even_later_ones_for_a_turn():
    table = resolved("Ethersworn Shieldmage", beside=["Rat"], hand=["Robot"], foe=seat("Robot", hand=["5 Ping"]))
    table.cast("Bolas", "Robot").resolve()
    for victim in ("Bolas/Robot", "Nissa/Robot", "Rat"):
        table.cast("Nissa", "Ping", victim).resolve()
    assert logged(table, "damage") == ["Rat"]
    table.until("upkeep").cast("Nissa", "Ping", "Bolas/Robot").resolve()
    assert logged(table, "damage") == ["Rat", "Robot"]


def test_juggernaut_must_attack_and_walls_cannot_stop_it():
    table = duel("Juggernaut", foe=seat("Wall", "Bear", "Taurean Mauler")).attack(refused=True)
    table.attack(["Juggernaut", "Nissa"]).block(["Wall", "Juggernaut"], refused=True)
    table.block(["Taurean Mauler", "Juggernaut"], refused=True).block(["Bear", "Juggernaut"])


def test_a_new_juggernaut_stays_home():
    resolved("Juggernaut").until("end").expect("Nissa", life=20)


def test_abunas_hides_only_its_own_sides_artifacts_and_only_from_opponents():
    table = duel("Leonin Abunas", "Relic", hand=["2 Slay"], foe=seat("Robot", hand=["Slay"]))
    with not_offered("Relic"):
        duel("Leonin Abunas", "Relic", foe=seat("Robot", hand=["Slay"])).cast("Nissa", "Slay", "Relic")
    table.cast("Bolas", "Slay", "Relic").cast("Bolas", "Slay", "Robot").cast("Nissa", "Slay", "Leonin Abunas")
    assert nonlands(table.resolve()) == nonlands(table, "Nissa") == []


def test_lodestone_taxes_everybodys_spells_but_artifacts():
    table = duel("Lodestone Golem", hand=["Nothing", "Relic"], foe=seat("Plains", hand=["Nothing"]))
    table.cast("Bolas", "Nothing", refused=True).cast("Bolas", "Relic")
    table.cast("Nissa", "Nothing").expect("Nissa", tapped=1)


@pytest.mark.parametrize(("life", "change"), [(4, "gain life"), (17, "lose life")])
def test_sphinx_moves_a_life_total_to_ten(life, change):
    table = resolved("Magister Sphinx", "Nissa", foe=seat(life=life)).expect("Nissa", life=10).expect("Bolas", life=40)
    assert [record.event.amount for record in table.game.log if record.event.kind == change] == [abs(life - 10)]


def test_transmuter_swaps_one_artifact_for_another():
    table = used(TRANSMUTER, "Relic", True, TITAN, beside=["Relic"], mana="U", hand=[TITAN])
    table.expect("Bolas", hand=["Relic"], battlefield=[TRANSMUTER, TITAN], tapped=[TRANSMUTER])


def test_transmuter_can_return_itself_and_come_back_untapped():
    table = used(TRANSMUTER, True, mana="U", hand=["Bear"], foe=seat("Relic"))
    table.expect("Bolas", hand=["Bear"], tapped=["Island"])


def test_transmuter_need_put_nothing_in():
    used(TRANSMUTER, False, mana="U").expect("Bolas", hand=[TRANSMUTER])


def test_memnarch_makes_an_artifact_and_takes_it_for_good():
    table = used("Memnarch", "Forest", mana="4UUU", hand=["Slay"], foe=seat("Forest"))
    table.activate("Bolas", "Memnarch", "Forest", ability=2).resolve().cast("Bolas", "Slay", "Memnarch").until("upkeep")
    assert set(table.expect("Nissa", battlefield=0).traits("Forest").types) == {"Artifact", "Land"}


def test_memnarch_takes_only_artifacts():
    with not_offered("Bear"):
        used("Memnarch", "Bear", ability=2, mana="3U", foe=seat("Bear", "Relic"))


def test_metallurgeon_saves_an_artifact_once():
    table = used("Metallurgeon", "Relic", mana="W", foe=seat("Relic", hand=["2 Slay"])).expect("Nissa", tapped=0)
    table.cast("Nissa", "Slay", "Relic").resolve().expect("Nissa", tapped=["Relic"])
    table.cast("Nissa", "Slay", "Relic").resolve().expect("Nissa", battlefield=0)


def test_metallurgeon_saves_only_artifacts():
    with not_offered("Bear"):
        used("Metallurgeon", "Bear", beside=["Bear", "Relic"], mana="W")


@pytest.mark.parametrize("wanted", [True, False])
def test_gargoyle_may_recover_an_artifact_of_its_own_player(wanted):
    table = resolved("Sanctum Gargoyle", wanted, graveyard=["Relic", "Bear"], foe=seat(graveyard=["Robot"]))
    table.expect("Bolas", hand=["Relic"] * wanted)


def test_titan_arriving_destroys_one_land_of_each_type_even_its_own():
    table = resolved(TITAN, beside=["Swamp"], foe=seat("2 Forest", "Island", "Waste"))
    table.expect("Nissa", battlefield=["Forest", "Waste"]).expect("Bolas", graveyard=["Swamp"])


@pytest.mark.parametrize("answers", [["Grove", "Grove"], [["Grove", "Grove"]]], ids=["one by one", "as a list"])
def test_titan_leaving_may_choose_one_land_for_two_types(answers):
    table = duel(TITAN, hand=["Bounce"], foe=seat("Grove", "Forest", "Plains"))
    table.cast("Bolas", "Bounce", TITAN, *answers).resolve().expect("Nissa", graveyard=["Grove"])


def test_centurion_goes_with_its_players_last_other_artifact():
    table = resolved("Synod Centurion", beside=["2 Relic"], hand=["2 Slay"], foe=seat("Robot"))
    assert nonlands(table.cast("Bolas", "Slay", "Relic").resolve()) == ["Relic", "Synod Centurion"]
    assert nonlands(table.cast("Bolas", "Slay", "Relic").resolve()) == []


def test_centurion_triggers_once_and_is_not_saved_by_a_late_artifact():
    table = cast("Synod Centurion", hand=["Sprout"], library=["Relic"]).resolve("top").expect(stack=1)
    assert nonlands(table.cast("Bolas", "Sprout").resolve()) == ["Relic"]


def test_two_centurions_keep_each_other():
    duel("Synod Centurion", tapped("Synod Centurion")).until("end").expect("Bolas", battlefield=2)
