import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import board, logged, not_offered, seat

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASICS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
SLOW = {
    "Crumbling Necropolis": "UBR",
    "Highland Lake": "UR",
    "Submerged Boneyard": "UB",
    "Cinder Barrens": "BR",
    "Woodland Stream": "GU",
}
SEVERAL_COLORS = SLOW | {"Drowned Catacomb": "UB", "Dragonskull Summit": "BR"}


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
