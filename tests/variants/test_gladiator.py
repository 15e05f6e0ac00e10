"""How schemes move in Gladiator."""

import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Cause, Happening, Zone
from game.engine.state import HIDDEN
from game.engine.view import seen_by, view_of
from game.variants.trials import Trial
from tests.engine.kit import charm, seat
from tests.variants.arena import arena, awards, spells

BOW = "Bow to My Command"


def common(table):
    return [table.game.name(scheme) for scheme in table.game.zone(Zone.COMMON_DECK)]


def test_earned_schemes_go_under_your_deck_in_order_as_the_turn_ends():
    table = arena(turn=3, Ada={"schemes": ["Plan F"]}).until("end").expect("Ada", schemes=["Plan F"], life=40)
    table.until("upkeep").expect("Ada", schemes=["Plan F", "Plan A", "Plan B"])
    table.expect(shared_schemes=["Plan C", "Plan D"])


def test_a_second_cleanup_step_rewards_only_what_is_new():
    solace = charm("Solace", v.when(v.Pattern(Happening.MOVE, cause=Cause.DISCARD), v.gain_life(5)))
    table = arena(solace, turn=3, Ada=seat("Solace", hand=["8 Swamp"]))
    assert [trial for _player, trial in awards(table)] == [Trial.NO_LAND, Trial.NO_SPELL, Trial.LIFE]
    table.expect("Ada", schemes=3, life=45)


def test_an_extra_turn_is_counted_afresh_and_is_one_of_your_turns():
    table = spells(arena(Ada={"hand": ["Hasten", "4 Feast"]}), "Ada", "Hasten", "Feast", "Feast").until("upkeep")
    spells(table.expect(active="Ada"), "Ada", "Feast", "Feast").choose("Ada", False)
    assert [trial for _player, trial in awards(table)] == [Trial.LIFE, Trial.LIFE, Trial.NO_LAND]


def test_a_player_who_leaves_in_their_own_turn_earns_nothing():
    assert awards(arena(turn=3).concede("Ada")) == []


def test_with_no_scheme_left_anywhere_else_nothing_is_asked():
    table = arena(turn=3, shared_schemes=["Plan A"]).until("upkeep")
    table.expect("Ada", schemes=["Plan A"]).expect(shared_schemes=0)


@pytest.mark.parametrize(
    ("answers", "taken", "left"),
    [
        ([False, False], [], ["Plan A", "Plan B"]),
        ([False, True, "Ben"], ["Plan A"], ["Plan B"]),
        ([True, "Cy", True], ["Plan C", "Plan A"], ["Plan B"]),
    ],
)
def test_each_missing_scheme_may_come_from_the_top_of_any_rivals_deck(answers, taken, left):
    rivals = {"Ben": {"schemes": ["Plan A", "Plan B"]}, "Cy": {"schemes": ["Plan C"]}}
    table = arena(turn=3, shared_schemes=[], Ada={"choices": answers}, **rivals).until("upkeep")
    table.expect("Ada", schemes=taken).expect("Ben", schemes=left)


def test_a_taken_scheme_belongs_to_its_new_holder():
    table = arena(shared_schemes=[], Ada={"hand": ["2 Feast"], "choices": [True, True]}, Ben={"schemes": ["Lasting"]})
    spells(table, "Ada", "Feast", "Feast").until("main1", of="Ada").concede("Ben").expect("Ada", ongoing=["Lasting"])


@pytest.mark.parametrize(("wanted", "kept", "bottom"), [(True, 1, "Plan E"), (False, 2, "Plan D")])
def test_the_scheme_is_optional_and_ends_under_the_common_deck(wanted, kept, bottom):
    table = arena(step="draw", Ada={"schemes": ["Plan E", "Plan F"], "choices": [wanted]}).until("end")
    assert common(table.expect("Ada", schemes=kept))[-1] == bottom


def test_a_player_with_no_scheme_deck_is_not_asked():
    arena(step="draw").until("end").expect(shared_schemes=4)


def test_an_abandoned_scheme_goes_under_the_common_deck():
    brief = v.scheme("Brief", v.when(v.beginning_of(v.Step.END, v.OPPONENT), v.ABANDON), ongoing=True)
    table = arena(brief, Ben={"ongoing": ["Brief"]}).until("upkeep").expect("Ben", ongoing=0, schemes=0)
    assert common(table)[-1] == "Brief"


def leaving(seed=0):
    ada = {"ongoing": [{"card": BOW, "chosen": "Cy"}, {"card": BOW, "chosen": "Ben"}], "schemes": ["Barrage"]}
    return arena(seed=seed, Ada=ada, Cy={"schemes": ["Plan E", "Plan F"], "ongoing": ["Lasting"]}).concede("Cy")


def test_a_leaving_players_schemes_and_those_that_chose_them_go_under_at_random():
    decks = [common(leaving(seed).expect("Ada", ongoing=[BOW], schemes=1)) for seed in range(8)]
    assert all(deck[:4] == ["Plan A", "Plan B", "Plan C", "Plan D"] for deck in decks)
    assert all(sorted(deck[4:]) == [BOW, "Lasting", "Plan E", "Plan F"] for deck in decks)
    assert len({deck[-1] for deck in decks}) > 2


def test_a_scheme_still_resolving_goes_back_when_its_player_leaves():
    table = arena(step="draw", Ada={"schemes": ["Barrage"], "choices": [True, "Ben"]}).until("main1").concede("Ada")
    assert common(table.expect(stack=0).expect("Ben", life=40))[-1] == "Barrage"


@pytest.mark.parametrize("team", [0, 1, None])
def test_nobody_sees_a_face_down_scheme_not_even_its_holder(team):
    game = leaving().game
    earning = arena(turn=3, shared_schemes=["Plan A"], Ada={"choices": [True]}, Ben={"schemes": ["Plan B"]})
    for each in (game, earning.until("upkeep").expect("Ada", schemes=2).game):
        view = view_of(each, team)
        assert set(view.zone(Zone.COMMON_DECK) + view.zone(Zone.SCHEME_DECK, 0)) == {HIDDEN}
        cards = [card for record in each.log for card in seen_by(each, record, team).cards.values()]
        cards += [found.card for found in (*view.state.objects.values(), *view.state.last_known.values())]
        assert not [card.name for card in cards if card.name.startswith("Plan")]
