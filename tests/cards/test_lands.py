import pytest

from game.session.positions.script import ScriptError
from tests.cards.arc.kit import duel, in_log, in_view, nonlands, resolved, size, used
from tests.cards.props import board, keywords, logged, not_offered, seat, with_counters

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASICS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
SLOW = {
    "Crumbling Necropolis": "UBR",
    "Highland Lake": "UR",
    "Submerged Boneyard": "UB",
    "Cinder Barrens": "BR",
    "Woodland Stream": "GU",
}
REFUGES = {"Graypelt Refuge": "GW", "Kazandu Refuge": "RG"}
SEVERAL_COLORS = SLOW | REFUGES | {"Drowned Catacomb": "UB", "Dragonskull Summit": "BR"}
CYCLING = {"Barren Moor": "B", "Secluded Steppe": "W", "Tranquil Thicket": "G"}
BRIDGE = "Mosswort Bridge"
MONASTERY = "Nantuko Monastery"
CITY_TREE = "Vitu-Ghazi, the City-Tree"
FIXED_MANA = CYCLING | {
    "Khalni Garden": "G",
    "Krosan Verge": "C",
    "Llanowar Reborn": "G",
    "Rakdos Carnarium": "BR",
    BRIDGE: "G",
    MONASTERY: "C",
    CITY_TREE: "C",
}


@pytest.mark.parametrize("land", BASICS)
def test_a_basic_land_gives_its_colour_at_once(land):
    table = board(Bolas=seat(hand=[land]), Nissa={}).play("Bolas", land).activate("Bolas", land)
    assert table.expect("Bolas", tapped=[land]).pool("Bolas") == BASICS[land]


@pytest.mark.parametrize("land", SLOW)
def test_a_slow_land_arrives_tapped(land):
    board(Bolas=seat(*BASICS, hand=[land]), Nissa={}).play("Bolas", land).expect("Bolas", tapped=[land])


@pytest.mark.parametrize("letter", COLORS)
@pytest.mark.parametrize("land", SEVERAL_COLORS)
def test_a_land_gives_its_own_colours_and_no_other(land, letter):
    table = board(Bolas=seat(land), Nissa={})
    if letter in SEVERAL_COLORS[land]:
        assert table.activate("Bolas", land, COLORS[letter]).expect("Bolas", tapped=[land]).pool("Bolas") == letter
    else:
        with pytest.raises(ScriptError, match="not one of the options"):
            table.activate("Bolas", land, COLORS[letter])


@pytest.mark.parametrize(
    ("land", "other", "is_tapped"),
    [
        ("Drowned Catacomb", "Island", False),
        ("Drowned Catacomb", "Swamp", False),
        ("Drowned Catacomb", "Bog", False),
        ("Drowned Catacomb", "Mountain", True),
        ("Drowned Catacomb", "Submerged Boneyard", True),
        ("Dragonskull Summit", "Mountain", False),
        ("Dragonskull Summit", "Swamp", False),
        ("Dragonskull Summit", "Bog", False),
        ("Dragonskull Summit", "Island", True),
    ],
)
def test_a_checking_land_looks_at_the_types_of_its_own_players_lands(land, other, is_tapped):
    table = board(Bolas=seat(other, hand=[land]), Nissa=seat("Swamp"))
    table.play("Bolas", land).expect("Bolas", tapped=int(is_tapped))


def test_panorama_gives_colourless_mana():
    assert board(Bolas=seat("Grixis Panorama"), Nissa={}).activate("Bolas", "Grixis Panorama").pool("Bolas") == "C"


@pytest.mark.parametrize("land", ["Island", "Swamp", "Mountain"])
def test_panorama_trades_itself_for_a_tapped_land(land):
    table = board(Bolas=seat("Grixis Panorama", "Plains", library=["Forest", land]), Nissa={})
    table.activate("Bolas", "Grixis Panorama", land, ability=2).resolve()
    table.expect("Bolas", tapped=["Plains", land], graveyard=["Grixis Panorama"], library=["Forest"])
    assert logged(table, "shuffle") == ["Bolas"]


@pytest.mark.parametrize("land", ["Forest", "Plains", "Bog"])
def test_panorama_finds_no_other_land(land):
    table = board(Bolas=seat("Grixis Panorama", "Plains", library=["Swamp", land]), Nissa={})
    with not_offered(land):
        table.activate("Bolas", "Grixis Panorama", land, ability=2).resolve()


def test_panorama_cannot_pay_for_itself():
    board(Bolas=seat("Grixis Panorama"), Nissa={}).activate("Bolas", "Grixis Panorama", ability=2, refused=True)


def test_spires_arrives_tapped_and_stops_one_blocker_for_the_turn():
    table = board(Bolas=seat("Giant", hand=["Smoldering Spires"]), Nissa=seat("Bear", "Ox"))
    table.choose("Bolas", "Bear").play("Bolas", "Smoldering Spires").resolve()
    table.expect("Bolas", tapped=["Smoldering Spires"])
    table.attack(["Giant", "Nissa"]).block(["Bear", "Giant"], refused=True).block(["Ox", "Giant"])
    table.until("upkeep", of="Bolas").attack(["Giant", "Nissa"]).block(["Bear", "Giant"])


def test_spires_gives_red_mana():
    assert board(Bolas=seat("Smoldering Spires"), Nissa={}).activate("Bolas", "Smoldering Spires").pool("Bolas") == "R"


def played(land, *answers, beside=(), hand=(), **keys):
    return duel(*beside, hand=[land, *hand], choices=list(answers), **keys).play("Bolas", land)


@pytest.mark.parametrize(("land", "mana"), BASICS.items())
def test_a_snow_covered_land_gives_snow_mana_of_its_colour(land, mana):
    assert used(f"Snow-Covered {land}").pool("Bolas") == mana.lower()


@pytest.mark.parametrize("land", FIXED_MANA)
def test_a_land_gives_its_fixed_mana(land):
    assert used(land).expect("Bolas", tapped=[land]).pool("Bolas") == FIXED_MANA[land]


@pytest.mark.parametrize("land", [*FIXED_MANA, *REFUGES, "Terramorphic Expanse"])
def test_only_some_lands_arrive_untapped(land):
    played(land).expect("Bolas", tapped=int(land not in (MONASTERY, CITY_TREE, "Terramorphic Expanse")))


@pytest.mark.parametrize("land", CYCLING)
def test_a_land_cycles_from_the_hand_for_its_own_colour(land):
    duel(mana="1", hand=[land]).activate("Bolas", land, ability=2, refused=True)
    used(land, mana=CYCLING[land], ability=2, refused=True)
    table = duel(mana=CYCLING[land], hand=[land], active="Nissa").activate("Bolas", land, ability=2)
    table.resolve().expect("Bolas", hand=["Plains"], graveyard=[land])


@pytest.mark.parametrize("land", REFUGES)
def test_a_refuge_gives_one_life(land):
    played(land).resolve().expect("Bolas", life=41)


def test_garden_grows_a_plant():
    table = played("Khalni Garden").resolve()
    assert (size(table, "Plant Token"), table.traits("Plant Token").colors) == ("0/1", "G")


def test_carnarium_returns_a_land_of_its_own_player_and_itself_if_alone():
    played("Rakdos Carnarium", "Swamp", mana="B").resolve().expect("Bolas", hand=["Swamp"])
    played("Rakdos Carnarium", foe=seat("Forest")).resolve().expect("Bolas", hand=["Rakdos Carnarium"])


def test_expanse_trades_itself_for_a_tapped_basic_land():
    table = used("Terramorphic Expanse", "Island", library=["Bog", "Island"])
    assert logged(table.expect("Bolas", battlefield=["Island"], tapped=1), "shuffle") == ["Bolas"]
    with not_offered("Bog"):
        used("Terramorphic Expanse", "Bog", library=["Bog", "Island"])


@pytest.mark.parametrize("found", [["Forest", "Plains"], ["Grove", "Forest"], ["Plains"]])
def test_verge_finds_a_forest_and_a_plains(found):
    table = used("Krosan Verge", found, ability=2, mana="2", library=["2 Forest", "Plains", "Grove"])
    table.expect("Bolas", tapped=["2 Waste", *found], graveyard=["Krosan Verge"])


def test_verge_does_not_find_two_plain_forests():
    with pytest.raises(ScriptError):
        used("Krosan Verge", ["2 Forest"], ability=2, mana="2", library=["2 Forest", "Plains"])


@pytest.mark.parametrize("wanted", [True, False])
def test_llanowar_may_graft_its_counter_onto_anybodys_new_creature(wanted):
    table = played("Llanowar Reborn", wanted, foe=seat(hand=["Summon"])).cast("Nissa", "Summon").resolve()
    table.expect("Bolas", counters={"Llanowar Reborn": {"+1/+1": int(not wanted)}})
    assert size(table, "Elf Token") == ("2/2" if wanted else "1/1")


def test_llanowar_without_a_counter_does_not_trigger():
    assert not logged(resolved("Summon", mana="", beside=["Llanowar Reborn"]), "trigger")


def test_llanowar_keeps_its_counter_if_the_creature_is_gone():
    table = duel(with_counters("Llanowar Reborn", 1), hand=["Summon", "Slay"]).cast("Bolas", "Summon").resolve("top")
    table.cast("Bolas", "Slay", "Elf Token").resolve().expect("Bolas", counters={"Llanowar Reborn": {"+1/+1": 1}})


def hidden_away(card, *creatures, **keys):
    library = ["Rat", card, "2 Rat", "9 Plains"]
    return played(BRIDGE, card, beside=creatures, mana="G", library=library, **keys).resolve()


def test_bridge_hides_one_of_four_cards_from_opponents_and_buries_the_rest():
    table = hidden_away("Whale").expect("Bolas", exile=["Whale"], library=["9 Plains", "3 Rat"])
    assert in_view(table, "Bolas", "Whale")
    assert not any(seen(table, "Nissa", name) for seen in (in_view, in_log) for name in ("Whale", "Rat"))


def test_whoever_takes_the_bridge_may_look_at_its_card():
    table = hidden_away("Whale", foe=seat(hand=["Steal"])).cast("Nissa", "Steal", BRIDGE).resolve()
    assert in_view(table, "Nissa", "Whale") and in_view(table, "Bolas", "Whale")


@pytest.mark.parametrize(("second", "answers"), [("Giant", [True]), ("Giant", [False]), ("Ox", [])])
def test_bridge_may_play_its_card_with_ten_power_at_any_time(second, answers):
    table = hidden_away("Whale", "Giant", second, foe=seat("Juggernaut")).until("upkeep", of="Bolas")
    table.activate("Bolas", BRIDGE, *answers, ability=2).resolve().expect("Bolas", exile=int(not any(answers)))
    assert ("Whale" in nonlands(table)) == in_log(table, "Nissa", "Whale") == any(answers)


def test_bridge_counts_power_as_it_resolves():
    table = hidden_away("Whale", "Giant", "Ox", hand=["Pump"]).until("upkeep", of="Bolas")
    table.activate("Bolas", BRIDGE, ability=2).cast("Bolas", "Pump", "Ox", True).resolve().expect("Bolas", exile=0)


def test_a_hidden_land_uses_the_turns_land_play():
    table = hidden_away("Bog", "2 Giant").until("main1", of="Bolas").activate("Bolas", BRIDGE, True, ability=2)
    table.resolve().expect("Bolas", exile=0).play("Bolas", "Plains", refused=True)


def test_a_hidden_land_stays_once_a_land_has_been_played():
    table = hidden_away("Bog", "2 Giant").until("main1", of="Bolas").play("Bolas", "Plains")
    table.activate("Bolas", BRIDGE, ability=2).resolve().expect("Bolas", exile=["Bog"])


def test_monastery_needs_seven_cards_in_its_own_graveyard():
    used(MONASTERY, ability=2, mana="GW", graveyard=["6 Ox"], foe=seat(graveyard=["7 Ox"]), refused=True)


def test_monastery_is_a_monk_for_the_turn_whatever_becomes_of_the_graveyard():
    table = duel(MONASTERY, mana="GWB", graveyard=["6 Ox", "Dregscape Zombie"]).activate("Bolas", MONASTERY, ability=2)
    monk = (
        table.resolve().activate("Bolas", "Dregscape Zombie").resolve().activate("Bolas", MONASTERY).traits(MONASTERY)
    )
    assert (size(table, MONASTERY), keywords(table, MONASTERY)) == ("4/4", {"first strike"})
    assert (set(monk.colors), monk.type_words) == ({"G", "W"}, {"Land", "Creature", "Insect", "Monk"})
    assert table.until("upkeep").traits(MONASTERY).types == ("Land",)


def test_city_tree_grows_a_saproling_but_cannot_help_to_pay():
    assert nonlands(used(CITY_TREE, ability=2, mana="2GW").expect("Bolas", tapped=5)) == ["Saproling Token"]
    used(CITY_TREE, ability=2, mana="1GW", refused=True)
