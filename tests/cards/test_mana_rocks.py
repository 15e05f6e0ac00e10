import pytest

from game.session.positions.script import ScriptError
from tests.cards.arc.kit import cast, duel, nonlands, resolved, used

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
SIGNETS = {"Azorius Signet": "UW", "Dimir Signet": "BU", "Gruul Signet": "GR", "Rakdos Signet": "BR"}
BORDERPOSTS = {"Fieldmist Borderpost": "WU", "Mistvein Borderpost": "UB"}
ONE_OF_SEVERAL = BORDERPOSTS | {"Obelisk of Esper": "WUB"}
CHALICE = "Everflowing Chalice"
FIELDMIST = "Fieldmist Borderpost"


@pytest.mark.parametrize("signet", SIGNETS)
def test_a_signet_turns_one_mana_into_its_two(signet):
    assert used(signet, mana="1").expect("Bolas", tapped=2).pool("Bolas") == SIGNETS[signet]


def test_signets_alone_give_nothing():
    cast("Terminate", mana="", beside=["Rakdos Signet", "Dimir Signet", "Ox"], refused=True)
    used("Rakdos Signet", beside=["Dimir Signet"], refused=True)


def test_one_signet_feeds_the_next():
    table = cast("Ethersworn Shieldmage", mana="G", beside=["Rakdos Signet", "Azorius Signet"])
    assert table.expect("Bolas", tapped=3).pool("Bolas") == ""


@pytest.mark.parametrize("letter", COLORS)
@pytest.mark.parametrize("rock", ONE_OF_SEVERAL)
def test_a_rock_gives_its_own_colours_and_no_other(rock, letter):
    if letter in ONE_OF_SEVERAL[rock]:
        assert used(rock, COLORS[letter]).expect("Bolas", tapped=[rock]).pool("Bolas") == letter
    else:
        with pytest.raises(ScriptError, match="not one of the options"):
            used(rock, COLORS[letter])


@pytest.mark.parametrize("post", BORDERPOSTS)
def test_a_borderpost_can_cost_one_basic_land_that_pays_and_then_returns(post):
    resolved(post, mana="G").expect("Bolas", hand=["Forest"], battlefield=[post], tapped=[post])


@pytest.mark.parametrize(("answers", "hand", "tapped"), [([False], [], 4), ([True, "Island"], ["Island"], 2)])
def test_a_borderposts_other_cost_is_a_choice(answers, hand, tapped):
    resolved(FIELDMIST, *answers).expect("Bolas", hand=hand, tapped=tapped)


def test_a_borderpost_needs_a_basic_land_and_a_main_phase():
    cast(FIELDMIST, mana="1", beside=["Bog"], refused=True)
    cast(FIELDMIST, mana="G", active="Nissa", refused=True)


@pytest.mark.parametrize("rock", ["Dreamstone Hedron", "Thran Dynamo"])
def test_a_big_rock_gives_three_at_once(rock):
    assert resolved(rock).activate("Bolas", rock).pool("Bolas") == "CCC"


def test_hedron_draws_three_but_cannot_pay_for_that_itself():
    assert nonlands(used("Dreamstone Hedron", ability=2, mana="3").expect("Bolas", hand=3)) == []
    used("Dreamstone Hedron", ability=2, mana="2", refused=True)


@pytest.mark.parametrize(("answers", "kicks"), [([False], 0), ([True, 1], 1), ([True, 2], 2)])
def test_chalice_gives_one_mana_for_each_kick(answers, kicks):
    table = resolved(CHALICE, *answers, mana="5").expect(
        "Bolas", tapped=2 * kicks, counters={CHALICE: {"charge": kicks}}
    )
    assert table.activate("Bolas", CHALICE).pool("Bolas") == "C" * kicks


def test_chalice_pays_automatically():
    table = resolved(CHALICE, True, 2, mana="4", hand=["Duplicant", "Sun Droplet"])
    table.cast("Bolas", "Duplicant", refused=True).cast("Bolas", "Sun Droplet").expect("Bolas", tapped=5)


def test_a_chalice_that_was_not_cast_is_empty():
    table = duel(mana="4", hand=["Sprout"], library=[CHALICE]).cast("Bolas", "Sprout").resolve()
    table.expect("Bolas", counters={CHALICE: {"charge": 0}})
