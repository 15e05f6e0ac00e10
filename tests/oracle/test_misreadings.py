"""Invented cards whose words invite a wrong reading."""

import pytest

from game.abilities.wording import card_text
from game.oracle import Printed, read_card
from tests.oracle.test_reading import reading, table

OX = "Creature — Ox"


def test_a_list_of_deeds_is_all_one_players():
    board = table("Target player gains 7 life, mills three cards, and loses 2 life.").cast("Ann", "Thing", "Bob")
    board.resolve().expect("Bob", life=25, graveyard=3).expect("Ann", life=20)


def test_a_command_after_another_players_deed_is_yours():
    board = table("Target opponent mills six cards, then gain 7 life.").cast("Ann", "Thing").resolve()
    board.expect("Bob", life=20, graveyard=6).expect("Ann", life=27)


def test_it_is_the_host_that_a_condition_names():
    text = "Enchant land\nWhen this Aura enters, if enchanted land is untapped, tap it."
    table(text, "Enchantment — Aura", theirs=["Forest"]).cast("Ann", "Thing").resolve().expect("Bob", tapped=["Forest"])


def test_it_is_that_creature_once_that_is_acted_on():
    text = "Haste\nWhenever this creature becomes blocked by a creature, tap that creature. Exile it."
    board = table(text, OX, theirs=["Yak"]).cast("Ann", "Thing").resolve().attack(["Thing", "Bob"])
    board.block(["Yak", "Thing"]).resolve().expect("Bob", exile=["Yak"]).expect("Ann", battlefield=["Thing"])


def test_it_is_never_several_tokens():
    text = "When this creature enters, create two 1/1 red Ox creature tokens, then it deals 7 damage to each opponent."
    table(text, OX).cast("Ann", "Thing").resolve().expect("Bob", life=13)


@pytest.mark.parametrize(("power", "size"), [("-3", "-3/2"), ("3", "3/5")])
def test_a_negative_power_makes_x_nothing(power, size):
    text = "When this creature enters, it gets +0/+X until end of turn, where X is its power."
    table(text, OX, power=power).cast("Ann", "Thing").resolve().expect("Ann", stats={"Thing": size})
    assert card_text(reading(text, OX).card) == text


def test_a_time_that_opens_a_sentence_delays_all_of_it():
    board = table("At the beginning of the next end step, you gain 7 life and mill a card.").cast("Ann", "Thing")
    board.resolve().expect("Ann", life=20, graveyard=1).until("end").resolve().expect("Ann", life=27, graveyard=2)


def test_a_limited_trigger_keeps_its_intervening_if():
    text = (
        "When this creature enters, if you control a Cave, you gain 7 life. This ability triggers only once each turn."
    )
    table(text, OX).cast("Ann", "Thing").resolve("top").expect(stack=0)


def test_a_legendary_sorcery_needs_a_legend():
    table("You gain 7 life.", "Legendary Sorcery", own=["Ox"]).cast("Ann", "Thing", refused=True)
    board = table("You gain 7 life.", "Legendary Sorcery", own=["Kefnet the Mindful"])
    board.cast("Ann", "Thing").resolve().expect("Ann", life=27)


@pytest.mark.parametrize(
    ("first", "second", "is_automated"),
    [("Artifact", "Adventure", True), ("Artifact", "Omen", False), ("Land", "Adventure", False)],
)
def test_not_every_inset_spell_is_an_adventure_that_can_be_cast(first, second, is_automated):
    faces = (Printed("Thing", type_line=first), Printed("Trip", type_line=f"Sorcery — {second}"))
    assert read_card(Printed("Thing // Trip", "adventure", card_faces=faces)).is_automated == is_automated


@pytest.mark.parametrize(
    "text",
    [
        "{9}: Target Ox deals 9 damage to each other Ox.",
        "Oxes get +9/+9 for each other Ox.",
        "Whenever an opponent casts an Ox spell, this creature deals 9 damage to them.",
        "Whenever an opponent draws a card, each player loses 9 life for each Ox that player controls.",
        "{9}: Tap target Ox. If this creature is tapped, exile it.",
        "{9}: You may tap target Ox. Exile it.",
        "{9}: Manifest dread, then tap it.",
        "{9}: Create a Food token. This creature gets +9/+9 until end of turn. Tap that token.",
    ],
)
def test_a_reference_in_doubt_is_refused(text):
    assert [refusal.phrase for refusal in reading(text, OX).refusals] == ["(unclear reference)"]


def test_an_x_that_would_change_between_its_uses_is_refused():
    assert not reading("Draw X cards and mill X cards, where X is the number of cards in your hand.").is_automated
    assert reading("Draw X cards and mill X cards, where X is the number of Oxes you control.").is_automated


@pytest.mark.parametrize(
    ("type_line", "text"),
    [
        ("Instant", "Target player gains 9 life. Tap target Ox that player controls."),
        ("Instant", "You may have target player lose 9 life."),
        ("Instant", "You may discard your hand. If you do, you gain 9 life."),
        ("Instant", "You may tap target Ox. If you do, you gain 9 life."),
        ("Instant", "You gain 9 life for each Ox card in an opponent's graveyard."),
        (OX, "This creature can't attack unless defending player controls an Ox."),
        (OX, "Whenever this creature becomes blocked by a creature, defending player loses 9 life."),
        (OX, "Sacrifice this creature: Exile another Ox card from your graveyard."),
        (OX, "Sacrifice this creature: You gain 9 life for each other Ox card in your graveyard."),
        (OX, "{9}: Return target Ox card from your graveyard to the battlefield. Scry X, where X is its power."),
        (OX, "Oxes with power 9 or greater have reach."),
        (OX, "{X}, {T}: Add X mana of any one color."),
        (OX, "Exile this creature: Return it to your hand at the beginning of the next end step."),
        (OX, "{9}: Exile target Ox card from a graveyard until this creature leaves the battlefield."),
        (OX, "Whenever you gain life, mill that many cards at the beginning of the next end step."),
    ],
)
def test_what_the_engine_would_play_wrongly_is_refused(type_line, text):
    assert [refusal.phrase for refusal in reading(text, type_line, cost="{X}").refusals] == ["(beyond the engine)"]


def test_a_line_after_the_modes_does_not_join_the_last():
    assert not reading("Choose one —\n• You gain 7 life.\n• You gain 8 life.\nMill nine cards.").is_automated


@pytest.mark.parametrize("whose", ["Oxes an opponent controls", "Ox cards from a graveyard"])
def test_several_things_that_must_be_one_players_are_refused(whose):
    assert not reading(f"Exile nine target {whose}.").is_automated


@pytest.mark.parametrize("text", [f"Tap target {word} Ox." for word in ("historic", "multicolored", "monocolored")])
def test_an_adjective_is_printed_as_it_was_read(text):
    assert card_text(reading(text).card) == text


def test_unless_is_printed_as_it_was_read():
    text = "This creature enters tapped unless you control an Ox."
    assert card_text(reading(text, OX).card) == text
