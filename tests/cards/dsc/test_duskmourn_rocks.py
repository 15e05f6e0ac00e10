import pytest

from tests.cards.dsc.haunt import cast, game, resolved, used
from tests.cards.props import seat, tapped, with_counters

WINTER = "Winter, Cynical Opportunist"
BOARD = "Séance Board"


@pytest.mark.parametrize(
    ("rock", "mana", "made"),
    [
        ("Golgari Signet", "1", "BG"),
        ("Orzhov Signet", "1", "BW"),
        ("Simic Signet", "1", "GU"),
        ("Sol Ring", "", "CC"),
        ("Mind Stone", "", "C"),
        ("Thought Vessel", "", "C"),
        ("Talisman of Resilience", "", "C"),
    ],
)
def test_plain_mana(rock, mana, made):
    assert used(rock, mana=mana).expect("Bolas", tapped=[rock], life=40).pool("Bolas") == made


@pytest.mark.parametrize("rock", ["Arcane Signet", "Commander's Sphere"])
@pytest.mark.parametrize(("commander", "colors"), [(WINTER, "BG"), (["Ox", "Giant"], "WR"), ("Whale", ""), ([], "")])
def test_mana_of_the_commanders_colours(rock, commander, colors):
    for color, spell in {"W": "Wall", "U": "Bird", "B": "Rat", "R": "Giant", "G": "Bear"}.items():
        cast(spell, mana="", beside=[rock], commander=commander, refused=color not in colors)
    if not colors:
        assert used(rock, commander=commander, foe=seat(commander="Rat")).pool("Bolas") == ""


def test_the_sphere_and_the_stone_become_cards():
    table = game(tapped("Commander's Sphere")).activate("Bolas", "Commander's Sphere", ability=2).resolve()
    table.expect("Bolas", hand=1, battlefield=0)
    used("Mind Stone", ability=2, mana="1").expect("Bolas", hand=1, battlefield=0)
    used("Mind Stone", ability=2, refused=True)


@pytest.mark.parametrize(
    ("land", "made"), [(tapped("Island"), "U"), ("Command Tower", "R"), ("Waste", ""), ("Obelisk of Esper", "")]
)
def test_fellwar_stone_copies_the_colours_of_opposing_lands(land, made):
    table = used("Fellwar Stone", beside=["Forest"], commander="Rat", rival=seat(land, commander="Giant"))
    assert table.pool("Bolas") == made


def test_fellwar_stone_ignores_a_teammate():
    table = game("Swamp", foe=seat("Fellwar Stone"), ally=seat("Forest")).activate("Nissa", "Fellwar Stone")
    assert table.pool("Nissa") == "B"


@pytest.mark.parametrize(("color", "made"), [("black", "B"), ("green", "G")])
def test_the_talisman_hurts_for_colours(color, made):
    assert used("Talisman of Resilience", color, ability=2).expect("Bolas", life=39).pool("Bolas") == made


def test_paying_with_the_talisman_hurts_only_when_it_must():
    resolved("Sol Ring", mana="", beside=["Talisman of Resilience"]).expect("Bolas", life=40)
    resolved("Rat", mana="", beside=["Talisman of Resilience"]).expect("Bolas", life=39)


def test_the_vessel_lifts_only_your_hand_limit():
    table = game("Thought Vessel", hand=["9 Bog"], foe=seat(hand=["8 Plains"])).until("upkeep", of="Bolas")
    table.expect("Bolas", hand=9).expect("Nissa", hand=7)


def test_the_board_gains_one_soul_in_any_turn_with_deaths():
    table = game(BOARD, hand=["Wrath"], foe=seat("2 Rat"), ally={}, active="Nissa").cast("Bolas", "Wrath")
    table.until("upkeep").until("upkeep").expect("Bolas", counters={BOARD: {"soul": 1}})


@pytest.mark.parametrize(
    ("spell", "allowed"),
    [("Night's Whisper", True), ("Blood Pact", True), ("Imp", True), ("Rat", False), ("Grisly Salvage", False)],
)
def test_the_boards_mana_is_of_one_colour_and_for_some_spells(spell, allowed):
    answers = ["Bolas"] * (spell == "Blood Pact")
    cast(spell, *answers, mana="", beside=[with_counters(BOARD, 3, "soul")], refused=not allowed)


def test_a_board_without_souls_gives_nothing():
    cast("Imp", mana="", beside=[BOARD], refused=True)
