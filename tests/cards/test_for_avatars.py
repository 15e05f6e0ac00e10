import pytest

from tests.cards.props import attached, board, hero_turn, keywords, not_offered, seat

WURM = "Gorger Wurm"


def test_arrest_is_cast_on_a_creature_and_stops_it_blocking():
    table = board(Bolas=seat("3 Plains", "Bear", hand=["Arrest"]), Nissa=seat("Ox", "Rat")).cast(
        "Bolas", "Arrest", "Ox"
    )
    table.attack(["Bear", "Nissa"]).block(["Ox", "Bear"], refused=True).block(["Rat", "Bear"])


def test_arrest_stops_attacks_and_abilities_until_it_is_gone():
    table = hero_turn(Bolas=seat(attached("Arrest", "Leaf Gilder")), Nissa=seat("Leaf Gilder", hand=["Bear", "Slay"]))
    table.activate("Nissa", "Leaf Gilder", refused=True).cast("Nissa", "Bear", refused=True)
    table.attack(["Leaf Gilder", "Bolas"], refused=True).attack()
    assert table.cast("Nissa", "Slay", "Arrest").resolve().activate("Nissa", "Leaf Gilder").pool("Nissa") == "G"


def test_arrest_leaves_static_and_triggered_abilities_working():
    arrests = seat(attached("Arrest", "Muscle Sliver"), attached("Arrest", "Thragtusk"), hand=["Slay"])
    table = board(Bolas=arrests, Nissa=seat("Muscle Sliver", "Thragtusk")).cast("Bolas", "Slay", "Thragtusk").resolve()
    table.expect("Nissa", stats={"Muscle Sliver": "2/2", "Beast Token": "3/3"})


def hungry_wurm(*answers):
    table = hero_turn(Nissa=seat("4 Forest", "Mountain", "Rat", "Bear", hand=[WURM]), Gideon=seat("Ox"))
    return table.cast("Nissa", WURM, *answers).resolve()


@pytest.mark.parametrize(("meal", "size"), [([], "5/5"), (["Rat"], "6/6"), (["Rat", "Bear"], "7/7")])
def test_the_wurm_grows_by_each_creature_devoured(meal, size):
    hungry_wurm(True, meal).expect("Nissa", stats={WURM: size}, graveyard=meal)


def test_the_wurm_need_not_devour():
    hungry_wurm(False).expect("Nissa", stats={WURM: "5/5"}, graveyard=0)


@pytest.mark.parametrize("meal", ["Ox", "Forest", WURM])
def test_the_wurm_devours_no_teammates_creature_no_land_and_not_itself(meal):
    with not_offered(meal):
        hungry_wurm(True, [meal])


def test_the_metallic_sliver_is_a_colorless_artifact():
    table = board(Bolas=seat("Swamp", hand=["Metallic Sliver"]), Nissa={}).cast("Bolas", "Metallic Sliver").resolve()
    sliver = table.expect("Bolas", stats={"Metallic Sliver": "1/1"}).traits("Metallic Sliver")
    assert (sliver.type_words, sliver.colors) == ({"Artifact", "Creature", "Sliver"}, "")


@pytest.mark.parametrize(
    ("lord", "own_size", "rivals_size"),
    [
        ("Muscle Sliver", "2/2", "2/2"),
        ("Blade Sliver", "3/2", "2/1"),
        ("Bonesplitter Sliver", "4/2", "3/1"),
        ("Might Sliver", "4/4", "3/3"),
    ],
)
def test_a_sliver_lord_strengthens_everybodys_slivers_and_nothing_else(lord, own_size, rivals_size):
    table = board(Bolas=seat(lord, "Bear"), Nissa=seat("Metallic Sliver"))
    table.expect("Bolas", stats={lord: own_size, "Bear": "2/2"}).expect("Nissa", stats={"Metallic Sliver": rivals_size})


def test_the_fury_sliver_lets_everybodys_slivers_strike_twice():
    table = board(Bolas=seat("Fury Sliver", "Rat"), Nissa=seat("Metallic Sliver"))
    table.attack(["Fury Sliver", "Nissa"], ["Rat", "Nissa"]).until("main2").expect("Nissa", life=13)
    assert keywords(table, "Metallic Sliver") == {"double strike"}


def test_the_groundshaker_gives_trample_to_its_own_sides_slivers_only():
    table = hero_turn(Bolas=seat("Rat"), Nissa=seat("Groundshaker Sliver", "Bear"), Gideon=seat("Metallic Sliver"))
    table.attack(["Groundshaker Sliver", "Bolas"]).block(["Rat", "Groundshaker Sliver"]).until("main2")
    assert keywords(table.expect("Bolas", life=36), "Metallic Sliver") == keywords(table, "Bear") == set()
