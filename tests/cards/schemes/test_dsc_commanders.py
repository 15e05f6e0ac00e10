"""The schemes that speak of their owner's commander."""

import pytest

from tests.cards.props import seat, tapped, with_counters
from tests.cards.schemes.staging import casting, face_up, is_abandoned, motion, resolved

ALONE = "I Am Never Alone"
SUPREME = "My Champion Stands Supreme"
SUFFERING = "You Will Know True Suffering"
KAMAHL = "Kamahl, Fist of Krosa"


@pytest.mark.parametrize("scheme", [ALONE, SUFFERING])
@pytest.mark.parametrize("commander", [[], "Bear"])
def test_without_a_commander_of_their_owners_they_do_nothing(scheme, commander):
    table = resolved(scheme, Bolas=seat("Ox"), Nissa=seat("Bear", "Rat", commander=commander))
    table.expect("Bolas", battlefield=["Ox"]).expect("Nissa", battlefield=2, life=20)


def test_alone_makes_a_plain_copy_that_escapes_the_legend_rule():
    table = resolved(ALONE, Bolas=seat(with_counters(KAMAHL, 1) | tapped(KAMAHL), commander=KAMAHL))
    table.expect("Bolas", battlefield=[f"2 {KAMAHL}"], tapped=1, stats={KAMAHL: "4/3"})
    assert sum(table.game.object(thing).commander is not None for thing in table.game.battlefield) == 1


@pytest.mark.parametrize("zone", ["hand", "library", "graveyard", "exile"])
def test_alone_finds_the_commander_anywhere_and_its_copy_enters_afresh(zone):
    table = resolved(ALONE, Bolas={zone: ["Thragtusk"], "commander": "Thragtusk"})
    table.expect("Bolas", battlefield=["Thragtusk"], life=45, **{zone: ["Thragtusk"]})


def test_alone_finds_a_commander_cast_in_response():
    mage = "Ethersworn Shieldmage"
    table = motion(ALONE, Bolas=seat("2 Plains", "Island", hand=[mage], commander=mage))
    casting(table, "Bolas", mage).expect("Bolas", battlefield=5)


@pytest.mark.parametrize(("scheme", "made", "dead"), [(ALONE, 1, 0), (SUFFERING, 0, 1)])
def test_a_commander_in_the_command_zone_counts(scheme, made, dead):
    table = motion(scheme, Bolas=seat(commander="Thragtusk"), Nissa=seat("Giant"))
    table.resolve().expect("Bolas", battlefield=made).expect("Nissa", graveyard=dead)


def test_suffering_counts_no_x_once_the_commander_has_resolved():
    table = motion(SUFFERING, Bolas=seat("2 Swamp", commander="Sprite"), Nissa=seat("Bear"))
    casting(table, "Bolas", "Sprite", 2).expect("Nissa", graveyard=0)


def test_alone_finds_a_stolen_commander():
    table = motion(ALONE, Bolas=seat("Ox", commander="Ox"), Nissa=seat(hand=["Steal"]))
    casting(table, "Nissa", "Steal").expect("Bolas", battlefield=["Ox"])


def test_alone_copy_has_no_x():
    hydra = "Feral Hydra"
    resolved(ALONE, Bolas=seat(with_counters(hydra, 2), commander=hydra)).expect("Bolas", battlefield=1)


@pytest.mark.parametrize("variant", ["archenemy-commander", "rumble"])
@pytest.mark.parametrize("zone", ["battlefield", "hand", "library"])
def test_suffering_burns_opposing_creatures_but_no_commander(variant, zone):
    seats = {
        "Bolas": seat("Rat", commander="Robot") | {zone: ["Robot"]},
        "Nissa": seat("Bear", "Ox", "Hawk", commander="Hawk"),
        "Gideon": seat("Golem"),
    }
    table = resolved(SUFFERING, variant=variant, **seats).expect("Bolas", graveyard=0)
    table.expect("Nissa", graveyard=["Bear"]).expect("Gideon", graveyard=["Golem"])


@pytest.mark.parametrize(("pick", "dead"), [("Rat", 0), ("Thragtusk", 1)])
def test_suffering_goes_by_the_chosen_one_of_two_commanders(pick, dead):
    both = ["Rat", "Thragtusk"]
    table = resolved(SUFFERING, pick, Bolas=seat(*both, commander=both), Nissa=seat("Giant"))
    table.expect("Nissa", graveyard=dead)


@pytest.mark.parametrize(("commander", "size"), [("Ox", "5/5"), ([], "3/3")])
def test_supreme_grows_only_an_attacking_commander(commander, size):
    table = face_up(SUPREME, Bolas=seat("Ox", "Rat", commander=commander))
    table.attack(["Ox", "Nissa"], ["Rat", "Nissa"])
    table.until("upkeep").expect("Bolas", stats={"Ox": size, "Rat": "1/1"}, ongoing=1)


@pytest.mark.parametrize(("pays", "paid"), [(True, 2), (False, 0)])
def test_supreme_taxes_an_opponent_who_targets_the_commander(pays, paid):
    table = face_up(SUPREME, *[True] * pays, Bolas=seat("Ox", commander="Ox"), Nissa=seat("2 Forest", hand=["Slay"]))
    casting(table, "Nissa", "Slay", "Ox", pays).expect("Nissa", tapped=paid).expect("Bolas", battlefield=int(not pays))
    assert is_abandoned(table) == pays


@pytest.mark.parametrize(("aim", "abandoned"), [("Ox", True), ("Rat", False), ("Bear", False)])
def test_supreme_ends_when_its_owners_commander_leaves(aim, abandoned):
    table = face_up(
        SUPREME, Bolas=seat("Ox", "Rat", hand=["Bounce"], commander="Ox"), Nissa=seat("Bear", commander="Bear")
    )
    table.cast("Bolas", "Bounce", aim)
    if aim != "Rat":
        table.choose("Bolas" if aim == "Ox" else "Nissa", True)
    assert is_abandoned(table.resolve()) == abandoned


def test_supreme_without_a_commander_guards_nothing_and_stays():
    table = face_up(SUPREME, Bolas=seat("Ox"), Nissa=seat(hand=["Slay"]))
    casting(table, "Nissa", "Slay").expect("Bolas", graveyard=["Ox"], ongoing=1)
