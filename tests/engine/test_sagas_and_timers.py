"""Sagas, suspend, blitz, spectacle, and triggers that count events in a turn."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from tests.engine.kit import body, charm, lay, seat, trick, with_counters

CARDS = (
    saga("Tale", "{0}", gain_life(1), gain_life(10), gain_life(100)),
    creature("Sloth", "{9}", "Beast", 4, 4, *suspend(2, "{G}")),
    card("Vision", "", "Sorcery", spell(gain_life(5)), *suspend(1, "{0}")),
    creature("Racer", "{9}", "Warrior", 3, 3, *blitz("{R}")),
    card("Show", "{9}", "Sorcery", spectacle("{0}"), spell(draw())),
    charm("Silence", static(PLAYER, Cannot(Deed.CAST, CREATURE))),
    charm("Altar", when(Pattern(Happening.MOVE, origin=Zone.BATTLEFIELD, cause=Cause.SACRIFICE), draw())),
    charm("Second", when(casts(PLAYER, nth=2), lose_life(1, THAT_PLAYER))),
    charm("First Blood", when(Pattern(Happening.MOVE, CREATURE & YOURS, destination=Zone.BATTLEFIELD, nth=1), draw())),
    body("Once", 1, 1, when(casts(PLAYER), gain_life(1), once_each_turn=True)),
    trick("Hurry", AddCounters(LORE, 2, HasType("Saga"))),
    trick("Rewind", RemoveCounters(LORE, 1, HasType("Saga"))),
    trick("Skip", RemoveCounters(TIME, 2, InZone(Zone.EXILE))),
    trick("Restore", to_battlefield(ENCHANTMENT & IN_YOUR_GRAVEYARD)),
    trick("Twin", Create(target(PERMANENT))),
    trick("Seize", gain_control(target(PERMANENT))),
    trick("Blank", for_good(PERMANENT, LoseAbilities())),
    trick("Blink", exile(target(CREATURE)), to_battlefield(RESULT)),
    trick("Stifle", CounterSpell(target(InZone(Zone.STACK)))),
    trick("Echo", CopySpell(target(SPELL))),
    trick("Drain", lose_life(1, target(PLAYER))),
    trick("Idle"),
)


def table(*battlefield, foe=None, **keys):
    return lay(*CARDS, variant="commander", Ann=seat(*battlefield, **keys), Bob=foe or {})


def heroes(bob, cat):
    return lay(*CARDS, variant="archenemy-commander", active="Bob", Ann={}, Bob=bob, Cat=cat)


def after(board, *spells, player="Ann"):
    for name in spells:
        board.cast(player, name).resolve()
    return board


def tale(lore):
    return with_counters("Tale", LORE, lore)


def test_a_saga_advances_after_its_controllers_draw_step():
    board = after(table(hand=["Tale"]), "Tale").until("draw", of="Ann").expect("Ann", life=41)
    board.until("main1").expect(stack=1).until("end").expect("Ann", life=51)


def test_teammates_sagas_both_advance():
    heroes(seat(tale(1)), seat(tale(2))).until("main1", of="Bob").resolve().expect("Bob", life=170)


def test_two_lore_counters_tell_two_chapters_and_then_it_is_sacrificed():
    board = table(tale(1), "Altar", hand=["Hurry"]).cast("Ann", "Hurry").resolve("top").expect(stack=2)
    board.resolve("top").expect("Ann", battlefield=2).resolve().expect("Ann", life=150, battlefield=["Altar"], hand=1)


def test_a_rewound_chapter_is_told_again_only_when_it_is_reached():
    board = after(table(tale(2), hand=["Rewind"]), "Rewind").expect("Ann", life=40)
    board.until("main1", of="Ann").resolve().expect("Ann", life=50)


def test_a_saga_rewound_during_its_last_chapter_stays():
    after(table(tale(2), hand=["Rewind"]).until("main1", of="Ann"), "Rewind").expect("Ann", life=140, battlefield=1)


def test_a_countered_last_chapter_still_ends_the_saga():
    after(table(tale(2), hand=["Stifle"]).until("main1", of="Ann"), "Stifle").expect("Ann", life=40, battlefield=0)


def test_a_saga_that_is_not_cast_starts_at_chapter_one():
    after(table(graveyard=["Tale"], hand=["Restore"]), "Restore").expect("Ann", life=41)
    after(table(tale(2), hand=["Twin"]), "Twin").expect("Ann", life=41, battlefield=2)


def test_a_stolen_saga_goes_on_for_the_thief():
    board = after(table(tale(1), foe=seat(hand=["Seize"])), "Seize", player="Bob").until("main1").resolve()
    board.expect("Bob", life=50)


def test_a_saga_without_chapters_neither_advances_nor_ends():
    board = after(table(tale(2), hand=["Blank"]), "Blank").until("main1", of="Ann")
    board.expect("Ann", counters={"Tale": {LORE: 2}})


def suspended(*battlefield, hand=(), **keys):
    return table(*battlefield, mana="G", hand=["Sloth", *hand], **keys).suspend("Ann", "Sloth")


def test_a_suspended_creature_arrives_in_time_with_haste():
    board = suspended().expect(stack=0).until("main1", of="Ann").expect("Ann", exile=["Sloth"])
    board.choose("Ann", True).until("main1", of="Ann").attack(("Sloth", "Bob")).until("end").expect("Bob", life=36)


def test_the_haste_of_suspend_ends_with_a_change_of_control():
    board = after(suspended(hand=["Skip", "Steal"], foe=seat(hand=["Steal"]), choices=[True]), "Skip")
    assert HASTE in board.traits("Sloth").keywords
    assert HASTE not in after(after(board, "Steal", player="Bob"), "Steal").traits("Sloth").keywords


def test_a_declined_card_stays_exiled_for_good():
    board = after(suspended(hand=["Skip"], choices=[False]), "Skip").until("upkeep", of="Ann")
    board.expect(stack=0).expect("Ann", exile=["Sloth"])


def test_suspending_needs_the_time_the_leave_the_mana_and_the_hand():
    table("Forest", hand=["Sloth"]).until("end").suspend("Ann", "Sloth", refused=True)
    table("Forest", "Silence", hand=["Sloth"]).suspend("Ann", "Sloth", refused=True)
    table("Swamp", hand=["Sloth"]).suspend("Ann", "Sloth", refused=True)
    table("Forest", commander="Sloth").suspend("Ann", "Sloth", refused=True)


def test_a_card_without_a_mana_cost_can_only_be_suspended():
    board = table(hand=["Vision"], choices=[True]).cast("Ann", "Vision", refused=True).suspend("Ann", "Vision")
    board.until("draw", of="Ann").expect("Ann", life=45, graveyard=["Vision"])


def test_a_team_upkeep_removes_one_time_counter():
    board = heroes(seat(hand=["Sloth"], mana="G"), {}).suspend("Bob", "Sloth").until("main1", of="Bob")
    board.expect("Bob", exile=["Sloth"])


def blitzed(*hand, **keys):
    return after(table(mana="R", hand=["Racer", *hand], **keys), "Racer")


def test_blitz_draws_for_any_death_once():
    after(blitzed("Slay"), "Slay").expect("Ann", hand=1).until("upkeep").expect("Ann", hand=1)


def test_a_blinked_or_copied_blitzer_is_ordinary():
    board = after(blitzed("Blink"), "Blink")
    assert HASTE not in board.traits("Racer").keywords
    board.until("upkeep").expect("Ann", battlefield=["Racer"], hand=0)
    board = after(blitzed("Twin", "Slay"), "Twin").until("upkeep").expect("Ann", battlefield=["Racer"])
    after(board, "Slay").expect("Ann", library=19)


def test_a_copy_of_a_blitzed_spell_is_blitzed():
    board = after(table(mana="R", hand=["Racer", "Echo"]).cast("Ann", "Racer"), "Echo")
    board.until("upkeep").expect("Ann", battlefield=[], hand=2)


def test_a_stolen_blitzer_is_not_sacrificed_and_draws_for_the_thief():
    board = after(blitzed(foe=seat(hand=["Steal", "Slay"])), "Steal", player="Bob").until("upkeep")
    after(board.expect("Bob", battlefield=["Racer"]), "Slay", player="Bob").expect("Bob", hand=1).expect("Ann", hand=0)


def test_a_blitzer_without_abilities_is_still_sacrificed():
    after(blitzed("Blank"), "Blank").until("upkeep").expect("Ann", battlefield=[], hand=0)


def test_a_blitzed_commander_is_taxed():
    commander = {"card": "Racer", "times_cast": 1}
    table(mana="RR", commander=commander).cast("Ann", "Racer", refused=True)
    after(table(mana="RRR", commander=commander, choices=[True]), "Racer").until("upkeep").expect("Ann", hand=1)


@pytest.mark.parametrize(("loser", "refused"), [("Ann", False), ("Bob", True), ("Cat", True)])
def test_spectacle_needs_an_opponents_loss(loser, refused):
    heroes(seat(hand=["Show", "Drain"]), {}).cast("Bob", "Drain", loser).resolve().cast("Bob", "Show", refused=refused)


def test_spectacle_remembers_the_departed_but_not_last_turn():
    board = lay(*CARDS, variant="commander", Ann=seat(hand=["2 Show", "Drain"]), Bob={"life": 1}, Cat={})
    after(board.cast("Ann", "Drain", "Bob").resolve(), "Show").until("main1", of="Ann").cast(
        "Ann", "Show", refused=True
    )


def test_the_nth_event_is_counted_for_each_player_and_turn():
    board = table("Second", hand=["5 Idle"], foe=seat(hand=["Idle"]))
    after(after(board, "Idle", player="Bob"), "Idle").expect("Ann", life=40)
    after(board, "Idle", "Idle").expect("Ann", life=39).until("upkeep")
    after(board, "Idle", "Idle").expect("Ann", life=38).expect("Bob", life=40)


def test_once_each_turn_is_for_each_object():
    board = after(table("2 Once", hand=["3 Idle", "Blink"]), "Idle", "Blink").expect("Ann", life=42)
    after(board, "Idle", "Idle").expect("Ann", life=43)
