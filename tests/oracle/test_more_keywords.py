"""Keywords and keyword actions on invented cards, read and then played."""

import pytest

from tests.oracle.lines_kit import OX, lay
from tests.oracle.test_reading import reading
from tests.table import Table

HIT = ["Thing", "Bob"]


def grown(name, count=1):
    return {"card": name, "counters": {"+1/+1": count}}


def test_mentor_helps_a_weaker_attacker():
    board = lay("Mentor", ann={"battlefield": ["Ox", grown("Yak")]}, power="3")
    board.attack(HIT, ["Ox", "Bob"], ["Yak", "Bob"]).resolve().expect("Ann", stats={"Ox": "3/3", "Yak": "3/3"})


@pytest.mark.parametrize(("partner", "size"), [("Ox", "2/2"), ("Yak", "3/3")])
def test_training_needs_a_stronger_attacker(partner, size):
    board = lay("Training", ann={"battlefield": ["Ox", grown("Yak")]})
    board.attack(HIT, [partner, "Bob"]).resolve().expect("Ann", stats={"Thing": size})


@pytest.mark.parametrize(("life", "size"), [(19, "2/2"), (20, "3/3")])
def test_dethrone_needs_the_most_life(life, size):
    lay("Dethrone", bob={"life": life}).attack(HIT).resolve().expect("Ann", stats={"Thing": size})


def test_provoke_untaps_a_creature_and_makes_it_block():
    board = lay("Provoke", bob={"battlefield": [{"card": "Ox", "tapped": True}]}).choose("Ann", True)
    board.attack(HIT).resolve().expect("Bob", tapped=[]).block(refused=True).block(["Ox", "Thing"])


@pytest.mark.parametrize("text", ["Fabricate 2", "When this creature enters, it endures 2."])
@pytest.mark.parametrize("takes_counters", [True, False])
def test_counters_or_tokens(text, takes_counters):
    board = lay(text, where="hand").cast("Ann", "Thing", takes_counters).resolve()
    tokens = [] if takes_counters else ["2 Servo Token"] if "Fabricate" in text else ["Spirit Token"]
    board.expect("Ann", stats={"Thing": "4/4" if takes_counters else "2/2"}, battlefield=["Thing", *tokens])


def test_fading_ends_when_no_counter_can_be_removed():
    board = lay("Fading 1", where="hand").cast("Ann", "Thing").resolve()
    board.until("main1", "Bob").until("main1", "Ann").expect("Ann", battlefield=["Thing"])
    board.until("main1", "Bob").until("main1", "Ann").expect("Ann", graveyard=["Thing"])


def test_offspring_makes_a_small_copy():
    board = lay("Offspring {1}", where="hand", ann={"battlefield": ["Plains"]}).cast("Ann", "Thing", True).resolve()
    assert sorted(map(board.game.power, board.game.creatures(0))) == [1, 2]


def test_squad_makes_a_copy_for_each_payment():
    board = lay("Squad {1}", where="hand", ann={"battlefield": ["2 Plains"]}).cast("Ann", "Thing", True, 2).resolve()
    board.expect("Ann", battlefield=["3 Thing", "2 Plains"])


def test_replicate_copies_for_each_payment():
    board = lay("Replicate {1}\nYou gain 7 life.", "Instant", "hand", {"battlefield": ["2 Plains"]})
    board.cast("Ann", "Thing", True, 2).resolve().expect("Ann", life=41)


def test_casualty_takes_a_creature_that_is_big_enough():
    board = lay("Casualty 3\nYou gain 7 life.", "Instant", "hand", {"battlefield": ["Ox", grown("Yak")]})
    board.cast("Ann", "Thing", True).resolve().expect("Ann", life=34, battlefield=["Ox"])


def test_scavenge_gives_its_power_in_counters():
    board = lay("Scavenge {0}", where="graveyard", ann={"battlefield": ["Ox"]}, power="3")
    board.activate("Ann", "Thing").resolve().expect("Ann", stats={"Ox": "5/5"}, exile=["Thing"])


def test_transmute_finds_the_same_mana_value():
    board = lay("Transmute {0}", where="hand", ann={"library": ["Ox", "Searing Spear"]}, cost="{2}")
    board.activate("Ann", "Thing", "Searing Spear").resolve().expect("Ann", hand=["Searing Spear"], graveyard=["Thing"])


def test_mayhem_needs_a_discard_this_turn():
    text = "Mayhem {0}\nCycling {0}"
    lay(text, where="graveyard", cost="{9}").cast("Ann", "Thing", refused=True)
    board = lay(text, where="hand", cost="{9}").activate("Ann", "Thing").resolve()
    board.cast("Ann", "Thing").resolve().expect("Ann", battlefield=["Thing"])


def test_bolster_helps_the_least_tough():
    board = lay("Bolster 2.", "Instant", "hand", {"battlefield": ["Ox", grown("Yak")]})
    board.cast("Ann", "Thing").resolve().expect("Ann", stats={"Ox": "4/4", "Yak": "3/3"})


def test_adapt_works_only_without_counters():
    board = lay("{0}: Adapt 2.").activate("Ann", "Thing").resolve().activate("Ann", "Thing").resolve()
    board.expect("Ann", stats={"Thing": "4/4"})


def test_support_helps_others():
    board = lay("{0}: Support 2.", OX, ann={"battlefield": ["Ox", "Yak"]}).activate("Ann", "Thing", ["Ox", "Yak"])
    board.resolve().expect("Ann", stats={"Thing": "2/2", "Ox": "3/3", "Yak": "3/3"})


def test_populate_copies_only_a_token():
    board = lay("{0}: Create a 1/1 green Elf creature token, then populate.").activate("Ann", "Thing").resolve()
    board.expect("Ann", battlefield=["Thing", "2 Elf Token"])


def test_a_card_may_begin_the_game_on_the_battlefield():
    text = "If this card is in your opening hand, you may begin the game with it on the battlefield."
    ann = {"library": ["Thing", "9 Plains"], "choices": [True]}
    board = Table([reading(text, OX).card], variant="vanguard", step="pregame", Ann=ann, Bob={})
    board.expect("Ann", battlefield=["Thing"], hand=6)
