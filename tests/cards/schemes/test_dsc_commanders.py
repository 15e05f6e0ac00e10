"""The schemes that speak of their owner's commander."""

import pytest

from game.abilities.terms import Zone
from game.cards import find_card
from game.engine.commanders import designate
from tests.cards.props import seat, tapped, with_counters
from tests.cards.schemes.staging import BOTH_VARIANTS, casting, face_up, is_abandoned, motion, resolved

ALONE = "I Am Never Alone"
SUPREME = "My Champion Stands Supreme"
SUFFERING = "You Will Know True Suffering"
KAMAHL = "Kamahl, Fist of Krosa"


@pytest.mark.parametrize("scheme", [ALONE, SUFFERING])
@pytest.mark.parametrize("commander", [None, "Bear"])
def test_without_a_commander_of_their_owners_they_do_nothing(scheme, commander):
    table = resolved(scheme, commander=commander, Bolas=seat("Ox"), Nissa=seat("Bear", "Rat"))
    table.expect("Bolas", battlefield=["Ox"]).expect("Nissa", battlefield=2, life=20)


def test_alone_makes_a_plain_copy_that_escapes_the_legend_rule():
    table = resolved(ALONE, commander=KAMAHL, Bolas=seat(with_counters(KAMAHL, 1) | tapped(KAMAHL)))
    table.expect("Bolas", battlefield=[f"2 {KAMAHL}"], tapped=1, stats={KAMAHL: "4/3"})
    assert sum(table.game.object(thing).commander is not None for thing in table.game.battlefield) == 1


@pytest.mark.parametrize("zone", ["hand", "library", "graveyard", "exile"])
def test_alone_finds_the_commander_anywhere_and_its_copy_enters_afresh(zone):
    table = resolved(ALONE, commander="Thragtusk", Bolas={zone: ["Thragtusk"]})
    table.expect("Bolas", battlefield=["Thragtusk"], life=45, **{zone: ["Thragtusk"]})


def test_alone_finds_a_commander_cast_in_response():
    mage = "Ethersworn Shieldmage"
    table = motion(ALONE, commander=mage, Bolas=seat("2 Plains", "Island", hand=[mage]))
    casting(table, "Bolas", mage).expect("Bolas", battlefield=5)


@pytest.mark.parametrize(("scheme", "made", "dead"), [(ALONE, 1, 0), (SUFFERING, 0, 1)])
def test_a_commander_in_the_command_zone_counts(scheme, made, dead):
    table = motion(scheme, Nissa=seat("Giant"))
    designate(table.game, table.game.create(find_card("Thragtusk"), table.seat("Bolas"), Zone.COMMANDERS))
    table.resolve().expect("Bolas", battlefield=made).expect("Nissa", graveyard=dead)


def test_suffering_counts_no_x_once_the_commander_has_resolved():
    table = motion(SUFFERING, commander="Sprite", Bolas=seat("2 Swamp", hand=["Sprite"]), Nissa=seat("Bear"))
    casting(table, "Bolas", "Sprite", 2).expect("Nissa", graveyard=0)


def test_alone_finds_a_stolen_commander():
    table = motion(ALONE, commander="Ox", Bolas=seat("Ox"), Nissa=seat(hand=["Steal"]))
    casting(table, "Nissa", "Steal").expect("Bolas", battlefield=["Ox"])


def test_alone_copy_has_no_x():
    resolved(ALONE, commander="Feral Hydra", Bolas=seat(with_counters("Feral Hydra", 2))).expect("Bolas", battlefield=1)


@BOTH_VARIANTS
@pytest.mark.parametrize("zone", ["battlefield", "hand", "library"])
def test_suffering_burns_opposing_creatures_but_no_commander(variant, zone):
    seats = {"Bolas": seat("Rat") | {zone: ["Robot"]}, "Nissa": seat("Bear", "Ox", "Hawk"), "Gideon": seat("Golem")}
    table = resolved(SUFFERING, variant=variant, commander=["Robot", "Hawk"], **seats).expect("Bolas", graveyard=0)
    table.expect("Nissa", graveyard=["Bear"]).expect("Gideon", graveyard=["Golem"])


@pytest.mark.parametrize(("pick", "dead"), [("Rat", 0), ("Thragtusk", 1)])
def test_suffering_goes_by_the_chosen_one_of_two_commanders(pick, dead):
    both = ["Rat", "Thragtusk"]
    resolved(SUFFERING, pick, commander=both, Bolas=seat(*both), Nissa=seat("Giant")).expect("Nissa", graveyard=dead)


@pytest.mark.parametrize(("commander", "size"), [("Ox", "5/5"), (None, "3/3")])
def test_supreme_grows_only_an_attacking_commander(commander, size):
    table = face_up(SUPREME, commander=commander, Bolas=seat("Ox", "Rat")).attack(["Ox", "Nissa"], ["Rat", "Nissa"])
    table.until("upkeep").expect("Bolas", stats={"Ox": size, "Rat": "1/1"}, ongoing=1)


@pytest.mark.parametrize(("pays", "paid"), [(True, 2), (False, 0)])
def test_supreme_taxes_an_opponent_who_targets_the_commander(pays, paid):
    table = face_up(SUPREME, commander="Ox", Bolas=seat("Ox"), Nissa=seat("2 Forest", hand=["Slay"]))
    casting(table, "Nissa", "Slay", "Ox", pays).expect("Nissa", tapped=paid).expect("Bolas", graveyard=int(pays))
    assert is_abandoned(table) == pays


@pytest.mark.parametrize(("aim", "abandoned"), [("Ox", True), ("Rat", False), ("Bear", False)])
def test_supreme_ends_when_its_owners_commander_leaves(aim, abandoned):
    table = face_up(SUPREME, commander=["Ox", "Bear"], Bolas=seat("Ox", "Rat", hand=["Bounce"]), Nissa=seat("Bear"))
    assert is_abandoned(casting(table, "Bolas", "Bounce", aim)) == abandoned


def test_supreme_without_a_commander_guards_nothing_and_stays():
    table = face_up(SUPREME, Bolas=seat("Ox"), Nissa=seat(hand=["Slay"]))
    casting(table, "Nissa", "Slay").expect("Bolas", graveyard=["Ox"], ongoing=1)
