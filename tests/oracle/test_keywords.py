"""Keywords and levels on invented cards, read and then played."""

import pytest

from game.oracle import Printed, read_card
from tests.oracle.lines_kit import OX, lay
from tests.oracle.test_reading import reading
from tests.table import Table

HIT = ["Thing", "Bob"]


def test_horsemanship_is_blocked_only_by_its_like():
    lay("Horsemanship", bob={"battlefield": ["Ox"]}).attack(HIT).block(["Ox", "Thing"], refused=True)


@pytest.mark.parametrize(
    ("text", "own", "blocker", "life"),
    [("Flanking", "2/2", "1/1", 20), ("Rampage 3", "5/5", "2/2", 20), ("Afflict 3", "2/2", "2/2", 17)],
)
def test_being_blocked(text, own, blocker, life):
    board = lay(text, bob={"battlefield": ["Ox", "Yak"]}).attack(HIT)
    board.block(["Ox", "Thing"], ["Yak", "Thing"]).resolve()
    board.expect("Ann", stats={"Thing": own}).expect("Bob", stats={"Ox": blocker}, life=life)


def test_renown_works_once():
    lay("Double strike, renown 1").attack(HIT).until("main2").expect("Ann", stats={"Thing": "3/3"}).expect(
        "Bob", life=15
    )


def test_evolve_needs_a_bigger_creature():
    board = lay("Evolve", ann={"hand": ["Ox", "Calf"]}).cast("Ann", "Ox").resolve()
    board.expect("Ann", stats={"Thing": "2/2"}).cast("Ann", "Calf").resolve().expect("Ann", stats={"Thing": "3/3"})


@pytest.mark.parametrize(("answer", "size", "has_haste"), [("counter", "3/3", False), ("haste", "2/2", True)])
def test_riot(answer, size, has_haste):
    board = lay("Riot", where="hand").cast("Ann", "Thing", answer).resolve().expect("Ann", stats={"Thing": size})
    assert ("haste" in board.traits("Thing").keywords) == has_haste


def test_modular_hands_on_its_counters():
    board = lay("Modular 2", "Artifact " + OX, "hand", {"hand": ["Thing", "Zap"]}, power="0", toughness="0")
    board.cast("Ann", "Thing").resolve().cast("Ann", "Thing").resolve().cast("Ann", "Zap", "Thing", True).resolve()
    board.expect("Ann", stats={"Thing": "4/4"})


def test_backup_lends_only_what_follows_it():
    board = lay("Flash\nBackup 1\nFlying", where="hand", ann={"battlefield": ["Ox"]})
    board.cast("Ann", "Thing", "Ox").resolve().expect("Ann", stats={"Ox": "3/3"})
    assert board.traits("Ox").keywords == {"flying"}


def test_backup_is_refused_with_what_it_would_lend():
    assert [each.text for each in reading("Backup 1\nMoo loudly.", OX).refusals] == ["Moo loudly.", "Backup 1"]


def test_exploiting_itself_counts():
    text = "Exploit\nWhen this creature exploits a creature, you gain 7 life."
    lay(text, where="hand").cast("Ann", "Thing", True).resolve().expect("Ann", life=27, graveyard=["Thing"])


def test_vanishing_runs_out():
    board = lay("Vanishing 1", where="hand").cast("Ann", "Thing").resolve().until("upkeep", "Bob")
    board.until("draw", "Ann").expect("Ann", graveyard=["Thing"])


def test_dash_returns_it():
    board = lay("Dash {0}", where="hand", cost="{5}").cast("Ann", "Thing").resolve().attack(HIT)
    board.until("end").resolve().expect("Ann", hand=["Thing"]).expect("Bob", life=18)


def test_what_was_warped_can_be_cast_from_the_next_turn_on():
    board = lay("Flash\nWarp {0}", where="hand", ann={"battlefield": ["Plains"]}, cost="{W}")
    board.cast("Ann", "Thing", True).resolve().until("end").resolve().expect("Ann", exile=["Thing"])
    board.cast("Ann", "Thing", refused=True).until("upkeep", "Bob").cast("Ann", "Thing").resolve()
    board.expect("Ann", tapped=["Plains"], exile=[])


def test_an_eternalized_copy_differs():
    board = lay("Eternalize {0}", where="graveyard", cost="{W}").activate("Ann", "Thing").resolve()
    copy = board.traits("Thing")
    assert (copy.power, copy.colors, copy.cost, copy.subtypes) == (4, "B", "", ("Ox", "Zombie"))


def test_each_encore_token_has_an_opponent_of_its_own():
    board = lay("Encore {0}", where="graveyard", cy={}).activate("Ann", "Thing").resolve()
    board.attack(HIT, HIT, refused=True).attack(HIT, ["Thing", "Cy"]).until("end").resolve()
    board.expect("Bob", life=18).expect("Cy", life=18).expect("Ann", battlefield=[])


def test_myriad_attacks_the_other_opponents():
    board = lay("Myriad", cy={}).choose("Ann", ["Cy"]).attack(HIT).until("main2")
    board.expect("Bob", life=18).expect("Cy", life=18).expect("Ann", battlefield=["Thing"])


def test_escape_exiles_other_cards():
    text = "Escape—{0}, Exile two other cards from your graveyard.\nThing escapes with a +1/+1 counter on it."
    lay(text, where="graveyard", ann={"graveyard": ["Ox"]}).cast("Ann", "Thing", refused=True)
    board = lay(text, where="graveyard", ann={"graveyard": ["Ox", "Yak"]}).cast("Ann", "Thing").resolve()
    board.expect("Ann", stats={"Thing": "3/3"}, exile=["Ox", "Yak"])


@pytest.mark.parametrize(("answer", "hand"), [(True, "Thing"), (False, "Plains")])
def test_dredge(answer, hand):
    lay("Dredge 2", where="graveyard", ann={"hand": ["Study"]}).cast("Ann", "Study", answer).resolve().expect(
        "Ann", hand=[hand]
    )


def test_entwine_takes_every_mode():
    text = "Choose one —\n• You gain 1 life.\n• You gain 4 life.\nEntwine—Pay 2 life."
    lay(text, "Instant", "hand").cast("Ann", "Thing", True).resolve().expect("Ann", life=23)


def test_aftermath_is_cast_from_the_graveyard_alone():
    halves = (
        {"name": "Now", "mana_cost": "{0}", "type_line": "Sorcery", "oracle_text": "You gain 1 life."},
        {"name": "Then", "mana_cost": "{0}", "type_line": "Sorcery", "oracle_text": "Aftermath\nYou gain 5 life."},
    )
    card = read_card(Printed("Now // Then", "split", card_faces=tuple(Printed(**half) for half in halves))).card
    board = Table([card], variant="vanguard", Ann={"hand": [card.name]}, Bob={})
    board.cast("Ann", "Then", refused=True).cast("Ann", "Now").resolve().cast("Ann", "Now", refused=True)
    board.cast("Ann", "Then").resolve().expect("Ann", life=26, exile=1)


def test_a_leveler_has_only_its_present_level():
    board = lay("Level up {0}\nLEVEL 1-1\n3/7\nFlying\nLEVEL 2+\n8/1\nHaste").activate("Ann", "Thing").resolve()
    assert (board.traits("Thing").toughness, board.traits("Thing").keywords) == (7, {"flying"})
    board.activate("Ann", "Thing").resolve()
    assert (board.traits("Thing").toughness, board.traits("Thing").keywords) == (1, {"haste"})


def test_a_class_gains_its_levels_in_order():
    text = "{0}: Level 2\nWhen this Class becomes level 2, you gain 7 life.\n{0}: Level 3\nOxes get +5/+0."
    board = lay(text, "Enchantment — Class", ann={"battlefield": ["Ox"]})
    board.activate("Ann", "Thing", ability=2, refused=True).activate("Ann", "Thing").resolve()
    board.expect("Ann", life=27, stats={"Ox": "2/2"}).activate("Ann", "Thing", refused=True)
    board.activate("Ann", "Thing", ability=2).resolve().expect("Ann", life=27, stats={"Ox": "7/2"})


def test_a_station_becomes_a_creature():
    board = lay("Station\nSTATION 2+\nFlying", "Artifact", ann={"battlefield": ["Ox"]}, power="7", toughness="1")
    assert not board.traits("Thing").keywords
    board.activate("Ann", "Thing").resolve().expect("Ann", stats={"Thing": "7/1"}, tapped=["Ox"])
    assert board.traits("Thing").types == ("Artifact", "Creature")


def test_a_mount_is_saddled_for_the_turn():
    text = "Saddle 2\nWhenever this creature attacks while saddled, you gain 7 life."
    lay(text).attack(HIT).resolve().expect("Ann", life=20)
    board = lay(text, ann={"battlefield": ["Ox"]}).activate("Ann", "Thing").resolve()
    board.attack(HIT).resolve().expect("Ann", life=27)


def test_cumulative_upkeep_grows():
    board = lay("Cumulative upkeep {1}", ann={"battlefield": ["Plains"]}).choose("Ann", True).until("upkeep", "Bob")
    board.until("draw", "Ann").expect("Ann", tapped=["Plains"]).until("upkeep", "Bob").until("draw", "Ann")
    board.expect("Ann", graveyard=["Thing"])
