"""How each of Gladiator's trials is counted."""

import pytest

from game.abilities import vocabulary as v
from game.engine.view import view_of
from game.variants.trials import Trial, progress
from tests.engine.kit import body, seat, trick
from tests.variants.arena import arena, awards, spells

BEN_LEADS = {"Ben": seat("Chief", commander="Chief", choices=[True])}
# The spells that just complete a trial, and the board that they need. Without the last, the trial falls short.
DEEDS = {
    Trial.DAMAGE: ([("Blast", "Ben"), ("Ping", "Cy")], {}),
    Trial.LIFE: (["Feast", "Heal"], {}),
    Trial.CARDS: ([("Study", "Ada")] * 3, {}),
    Trial.PERMANENTS: (
        [("Slay", "Cub")] * 2 + [("Slay", "Bear")] * 2,
        {"Ben": seat("2 Cub", "Ox"), "Cy": seat("2 Bear")},
    ),
    Trial.MILL: ([("Grind", "Ben")] * 3, {}),
    Trial.CAST_COMMANDER: (["Chief"], {}),
    Trial.KILL_COMMANDER: (["Slay"], BEN_LEADS),
    Trial.KNOCK_OUT: ([("Ping", "Cy")] * 2, {"Cy": {"life": 2}}),
    Trial.GAIN_CONTROL: (["Steal"], {"Ben": seat("Bear")}),
}


def played(casts, *cards, **keys):
    """Ada has cast these."""
    names = [cast if isinstance(cast, str) else cast[0] for cast in casts]
    ada = seat("Swamp", hand=[name for name in names if name != "Chief"], commander="Chief") | keys.pop("Ada", {})
    return spells(arena(*cards, Ada=ada, **keys), "Ada", *casts)


def earned(table):
    return [Trial(trial) for player, trial in awards(table) if player == "Ada"]


@pytest.mark.parametrize("trial", DEEDS, ids=lambda trial: trial.name)
class TestEachDeed:
    def test_at_its_threshold(self, trial):
        casts, board = DEEDS[trial]
        table = played(casts, **board)
        assert progress(view_of(table.game, 0), 0)[trial] == trial.goal
        assert awards(table) == [("Ada", trial)]
        table.expect("Ada", schemes=["Plan A"])

    def test_just_below_it(self, trial):
        casts, board = DEEDS[trial]
        table = played(casts[:-1], **{name: keys | {"choices": []} for name, keys in board.items()})
        assert progress(table.game, 0)[trial] == trial.goal - 1
        assert awards(table) == []

    def test_on_the_turn_of_another(self, trial):
        casts, board = DEEDS[trial]
        table = played(casts, Dee={}, active="Dee", turn=1, **board)
        assert awards(table) == []
        assert earned(table) == []


@pytest.mark.parametrize(("second", "trials"), [("Cy", [Trial.TWO_OPPONENTS]), ("Ben", [])])
def test_combat_damage_must_reach_two_opponents(second, trials):
    assert earned(arena(Ada=seat("Cub", "Bear")).attack(("Cub", "Ben"), ("Bear", second))) == trials


def test_a_blocked_attacker_or_a_spell_hits_no_second_opponent():
    table = played([("Ping", "Cy")], Ada={"battlefield": ["Cub", "Bear"]}, Cy=seat("Ox"))
    assert earned(table.attack(("Cub", "Ben"), ("Bear", "Cy")).block(("Ox", "Bear"))) == []


def test_the_combat_damage_of_another_turn_is_not_yours():
    table = arena(active="Ben", Ben=seat("Cub", "Bear")).attack(("Cub", "Ada"), ("Bear", "Cy"))
    assert awards(table) == [("Ben", Trial.TWO_OPPONENTS)]
    assert progress(table.game, 0)[Trial.TWO_OPPONENTS] == 0


@pytest.mark.parametrize(("turn", "trials"), [(2, []), (3, [Trial.NO_LAND, Trial.NO_SPELL])])
def test_idling_counts_from_your_third_turn_and_only_in_your_own(turn, trials):
    assert awards(arena(turn=turn)) == [("Ada", trial) for trial in trials]


def test_one_land_or_one_spell_spoils_its_trial():
    assert earned(arena(turn=3, Ada={"hand": ["Swamp"]}).play("Ada", "Swamp")) == [Trial.NO_SPELL]
    assert earned(played(["Nothing"], turn=3)) == [Trial.NO_LAND]


def test_a_land_put_onto_the_battlefield_is_not_played():
    assert earned(played(["Sprout"], turn=3).expect("Ada", battlefield=["Swamp", "Plains"])) == [Trial.NO_LAND]


def test_spells_of_other_players_and_other_turns_leave_you_idle():
    table = played(["Nothing"], turn=3, active="Cy", Ben={"hand": ["Nothing"]}).until("main1", of="Ada")
    assert earned(spells(table, "Ben", "Nothing")) == [Trial.NO_LAND, Trial.NO_SPELL]


@pytest.mark.parametrize(
    ("casts", "board", "trials"),
    [
        pytest.param([("Blast", "Cub"), ("Ping", "Ada")], {"Ada": {"battlefield": ["Cub"]}}, [1], id="any damage"),
        pytest.param([("Sap", "Ben")], {}, [], id="loss of life"),
        pytest.param([("Shield", "Ben"), ("Blast", "Ben"), ("Ping", "Cy")], {}, [], id="prevented damage"),
        pytest.param([("Blast", "Ben")] * 3, {}, [1], id="twice over"),
        pytest.param(["Feast", ("Sap", "Ada"), "Heal"], {}, [2], id="life gained, not net"),
        pytest.param([("Study", "Ben")] * 3, {}, [], id="their draws"),
        pytest.param(["Quake"], {"Ben": seat("2 Cub"), "Cy": seat("2 Cub")}, [4], id="lethal damage"),
        pytest.param(["Wrath"], {"Ada": seat("Cub"), "Ben": seat("3 Cub", "Statue")}, [], id="own or indestructible"),
        pytest.param([("Edict", "Ben"), ("Edict", "Cy")] * 2, {"Ben": seat("2 Cub"), "Cy": seat("2 Cub")}, [4], id="4"),
        pytest.param([("Edict", "Ben")] * 2 + ["Wrath"], {"Ben": seat("5 Cub")}, [], id="two counts"),
        pytest.param(["Banish"] * 4, {"Ben": seat("4 Cub")}, [], id="exiled permanents"),
        pytest.param([("Grind", "Ben"), ("Grind", "Cy")] * 2, {}, [], id="mill spread out"),
        pytest.param([("Grind", "Ada")] * 3, {}, [], id="own mill"),
        pytest.param(["Banish"], BEN_LEADS, [8], id="commander exiled"),
        pytest.param([("Blast", "Chief"), ("Ping", "Chief")], BEN_LEADS, [1, 8], id="commander burnt"),
        pytest.param(["Bounce"], BEN_LEADS, [], id="commander bounced"),
        pytest.param([("Edict", "Ben")], BEN_LEADS, [], id="commander sacrificed"),
        pytest.param(["Steal", "Slay"], BEN_LEADS, [10], id="commander that you control"),
        pytest.param([("Sap", "Cy")], {"Cy": {"life": 7}}, [9], id="knocked out by loss of life"),
        pytest.param([("Study", "Cy")], {"Cy": {"library": []}}, [9], id="knocked out by a draw"),
        pytest.param([("Ping", "Cy")], {"Cy": seat("4 Cub", life=1)}, [9], id="what leaves is not destroyed"),
        pytest.param(["Borrow"], {"Ben": seat("Bear")}, [10], id="borrowed"),
        pytest.param(["Steal"], {"Ada": seat("Bear")}, [], id="already yours"),
        pytest.param(["Raise"], {"Ben": {"graveyard": ["Bear"]}}, [], id="a card is no permanent"),
    ],
)
def test_what_counts(casts, board, trials):
    assert earned(played(casts, **board)) == trials


def test_a_scheme_is_its_players_source():
    table = arena(step="draw", Ada={"schemes": ["Barrage"], "choices": [True, "Ben"]})
    assert earned(table) == [Trial.DAMAGE]


def test_the_draw_steps_card_counts():
    assert earned(played([("Study", "Ada")] * 2, step="upkeep")) == [Trial.CARDS]


def test_what_opponents_do_in_your_turn_is_not_your_deed():
    hand = ["3 Grind", "Quake", "2 Blast", "2 Feast"]
    table = arena(Ben={"hand": hand}, Cy=seat("4 Cub", life=12))
    spells(table, "Ben", *[("Grind", "Cy")] * 3, "Quake", *[("Blast", "Cy")] * 2, "Feast", "Feast")
    assert awards(table.expect("Cy", lost=True)) == []


def test_a_commander_cast_from_the_hand_earns_nothing_and_a_countered_one_does():
    assert earned(played(["Chief"], Ada={"hand": ["Chief"]})) == []
    table = arena(Ada=seat("Swamp", commander="Chief", choices=[True]), Ben={"hand": ["Cancel"]})
    assert earned(table.cast("Ada", "Chief").cast("Ben", "Cancel").resolve()) == [Trial.CAST_COMMANDER]


def test_a_commander_exiled_face_down_counts():
    hide = trick("Hide", v.Move(v.target(v.CREATURE), v.Zone.EXILE, face_down=True))
    assert earned(played(["Hide"], hide, **BEN_LEADS)) == [Trial.KILL_COMMANDER]


@pytest.mark.parametrize(("first", "last", "trials"), [("Ada", "Ben", []), ("Ben", "Ada", [Trial.KNOCK_OUT])])
def test_the_last_blow_takes_the_knockout(first, last, trials):
    table = arena(Ada={"hand": ["Ping"]}, Ben={"hand": ["Ping"]}, Cy={"life": 2})
    assert earned(spells(spells(table, first, ("Ping", "Cy")), last, ("Ping", "Cy"))) == trials


def test_commander_damage_knocks_out():
    table = arena(body("Titan", 21, 21), Ada=seat("Titan", commander="Titan")).attack(("Titan", "Cy"))
    assert earned(table) == [Trial.DAMAGE, Trial.KNOCK_OUT]


def test_conceding_is_nobodys_deed():
    assert earned(played([("Ping", "Cy")], Cy={"life": 2}).concede("Cy")) == []


def test_paying_the_last_life_is_nobodys_deed():
    altar = v.card("Altar", "{0}", "Artifact", v.activated(v.lose_life(1), v.draw()))
    table = played([("Ping", "Cy")], altar, Cy=seat("Altar", life=2)).activate("Cy", "Altar")
    assert earned(table.expect("Cy", lost=True)) == []


def test_an_empty_library_in_the_draw_step_is_nobodys_deed():
    table = arena(active="Cy", step="upkeep", Cy={"library": []}).until("upkeep", of="Ada").expect("Cy", lost=True)
    assert awards(table) == [("Ada", Trial.NO_LAND), ("Ada", Trial.NO_SPELL)]
