"""Invented cards, read and then played."""

import pytest

from game.oracle import Printed, read_card
from tests.table import Table


def reading(text, type_line="Instant", name="Thing", cost="{0}", **facts):
    size = {"power": "2", "toughness": "2"} if "Creature" in type_line else {}
    return read_card(Printed(name, mana_cost=cost, type_line=type_line, oracle_text=text, **size | facts))


def table(text, type_line="Instant", own=(), theirs=(), **facts):
    read = reading(text, type_line, **facts)
    assert read.is_automated, read.refusals
    others = [reading("", "Creature — Ox", name).card for name in ("Ox", "Yak")]
    ann = {"hand": ["Thing"], "battlefield": list(own), "library": ["Forest", "Ox", "Yak", "5 Plains"]}
    return Table([read.card, *others], variant="vanguard", Ann=ann, Bob={"battlefield": list(theirs)})


def test_it_is_the_earlier_target():
    board = table("Tap target creature. It gets +5/-1 until end of turn.", theirs=["Ox", "Yak"])
    board.cast("Ann", "Thing", "Yak").resolve().expect("Bob", tapped=["Yak"], stats={"Yak": "7/1", "Ox": "2/2"})


def test_its_controller_is_known_after_it_has_gone():
    board = table("Exile target creature. Its controller loses 7 life.", theirs=["Ox"])
    board.cast("Ann", "Thing").resolve().expect("Bob", life=13, exile=["Ox"]).expect("Ann", life=20)


def test_one_player_does_both_deeds():
    board = table("Target player mills two cards and gains 6 life.").cast("Ann", "Thing", "Bob").resolve()
    board.expect("Bob", life=26, graveyard=2)


def test_the_lines_of_a_spell_have_targets_of_their_own():
    board = table("Tap target creature.\nExile target creature.", theirs=["Ox", "Yak"])
    board.cast("Ann", "Thing", "Ox", "Yak").resolve().expect("Bob", tapped=["Ox"], exile=["Yak"])


def test_another_target_differs_from_the_first():
    board = table("Tap target creature. Exile another target creature.", theirs=["Ox"])
    board.cast("Ann", "Thing", refused=True)


def test_that_player_and_that_much_come_from_the_trigger():
    text = "Haste\nWhenever this creature deals combat damage to a player, that player mills that many cards."
    board = table(text, "Creature — Ox").cast("Ann", "Thing").resolve().attack(["Thing", "Bob"]).until("main2")
    board.expect("Bob", graveyard=2).expect("Ann", graveyard=0)


def test_a_delayed_instruction_finds_the_token():
    text = "Create a 7/1 blue Ox creature token. Exile it at the beginning of the next end step."
    board = table(text).cast("Ann", "Thing").resolve().expect("Ann", stats={"Ox Token": "7/1"})
    board.until("end").resolve().expect("Ann", battlefield=[])


def test_x_can_be_defined():
    board = table("You gain X life, where X is twice the number of Oxes you control.", own=["Ox", "Yak"])
    board.cast("Ann", "Thing").resolve().expect("Ann", life=24)


def test_a_payment_spares_the_sacrifice():
    board = table("When this creature enters, sacrifice it unless you pay 9 life.", "Creature — Ox")
    board.cast("Ann", "Thing", True).resolve().expect("Ann", life=11, battlefield=["Thing"])


def test_an_ability_that_leaves_the_graveyard_works_there():
    text = "Discard this card: You gain 8 life.\nPay 3 life: Return this card from your graveyard to the battlefield."
    board = table(text, "Creature — Ox").activate("Ann", "Thing", ability=2, refused=True)
    board.activate("Ann", "Thing").resolve().activate("Ann", "Thing", ability=2).resolve()
    board.expect("Ann", life=25, battlefield=["Thing"])


def test_what_is_taken_is_not_among_the_rest():
    text = "Reveal the top three cards of your library. Put all Ox cards revealed this way into your hand and the rest"
    board = table(f"{text} into your graveyard.").cast("Ann", "Thing").resolve()
    board.expect("Ann", hand=["Ox", "Yak"], graveyard=["Forest", "Thing"])
    text = "Look at the top two cards of your library. You may reveal an Ox card from among them and put it into your"
    board = table(f"{text} hand. Put the rest into your graveyard.").cast("Ann", "Thing", True).resolve()
    board.expect("Ann", hand=["Ox"], graveyard=["Forest", "Thing"])


def test_a_granted_ability_belongs_to_its_holder():
    board = table('Oxes you control have "Sacrifice this creature: You gain 9 life."', "Enchantment", own=["Ox"])
    board.cast("Ann", "Thing").resolve().activate("Ann", "Ox").resolve().expect("Ann", life=29, battlefield=["Thing"])


def test_a_vehicle_needs_its_crew():
    board = table("Haste\nCrew 3", "Artifact — Vehicle", own=["Ox", "Yak"], power="6", toughness="1")
    board.cast("Ann", "Thing").resolve().activate("Ann", "Thing").resolve().attack(["Thing", "Bob"]).until("main2")
    board.expect("Bob", life=14).expect("Ann", tapped=["Ox", "Yak", "Thing"])


def test_chapters_may_share_a_line():
    board = table("I, II — You gain 7 life.", "Enchantment — Saga", layout="saga").cast("Ann", "Thing").resolve()
    board.until("main1", of="Ann").resolve().expect("Ann", life=34, graveyard=["Thing"])


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card and then some.",
        "Draw a card",
        "Exile it.",
        "That player loses 9 life.",
        "You gain that much life.",
        "You gain X life.",
        "Tap target creature. Tap target land. Tap each Ox. Exile it.",
        "Exile target artifact or creature with reach.",
        "Thing deals damage to each Ox equal to its toughness.",
        "Exile target Ox card.",
        "Target creature gains changeling until end of turn.",
        'Target creature gains "Sacrifice Thing: You gain 9 life." until end of turn.',
    ],
)
def test_what_is_unfinished_unbound_or_in_doubt_is_refused(text):
    assert [refusal.text for refusal in reading(text).refusals] == [text]


def test_the_other_lines_of_a_refused_card_are_kept():
    read = reading("Reach\nThis creature hums quietly.", "Creature — Ox")
    assert (read.card.keywords, read.card.power) == ({"reach"}, 2)
    assert [refusal.phrase for refusal in read.refusals] == ["hums quietly ."]


@pytest.mark.parametrize("facts", [{"cost": "{Z}"}, {"power": "1+*"}, {"toughness": "?"}])
def test_a_fact_that_the_engine_cannot_play_is_a_refusal(facts):
    assert not reading("", "Creature — Ox", **facts).is_automated


def test_a_fault_in_the_compiler_leaves_the_card_assisted(monkeypatch):
    monkeypatch.setattr("game.oracle.cards.read_text", lambda *_arguments: 1 / 0)
    assert reading("Flying\nHaste", "Creature — Ox").card.assisted_lines == ("Flying", "Haste")
