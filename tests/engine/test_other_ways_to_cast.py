import pytest

from game.abilities import vocabulary as v
from tests.cards.arc.kit import in_log, in_view
from tests.cards.dsc.manor import manor
from tests.cards.props import seat

CARDS = (
    v.card("Wonder", "{5}{W}", "Sorcery", v.spell(v.gain_life(5)), v.miracle("{W}")),
    v.card("Smite", "{5}{W}", "Sorcery", v.spell(v.Destroy(v.target(v.CREATURE))), v.miracle("{W}")),
    v.card("Echo", "{0}", "Sorcery", v.spell(v.Tap(v.target(v.CREATURE))), *v.flashback("{1}")),
    v.card("Cruise", "{3}", "Instant", v.DELVE, v.spell(v.gain_life(1)), *v.flashback("{2}")),
    v.adventurer(v.creature("Knight", "{0}", "Knight", 2, 2), v.instant("Joust", "{R}", v.Tap(v.target(v.CREATURE)))),
    v.card("Toll", "{0}", "Enchantment", v.static(v.SPELL, v.ChangeCost(1))),
    v.instant("Study", "{0}", v.draw(2)),
    v.instant("Take", "{0}", v.to_hand(v.top())),
    v.instant("Forget", "{0}", v.discard(1)),
    v.instant("Remand", "{0}", v.CounterSpell(v.target(v.SPELL), v.Zone.HAND)),
    v.instant("Share", "{0}", v.draw(1, v.PLAYER)),
)


def lay(*battlefield, **keys):
    return manor(*battlefield, cards=CARDS, **keys)


def test_a_miracle_in_the_draw_step_is_revealed_and_waits_on_the_stack():
    table = lay(mana="W", library=["Wonder"], step="upkeep", choices=[True]).until("draw").expect(stack=1)
    assert in_log(table, "Bolas", "Wonder")
    table.choose("Jace", True).resolve().mine(life=45, graveyard=["Wonder"])


def test_a_miracle_stays_revealed_while_its_trigger_waits():
    table = lay(mana="W", library=["Wonder"], step="upkeep", choices=[True]).until("draw")
    assert in_view(table, "Bolas", "Wonder")


@pytest.mark.parametrize("answers", [[False], [True, False]])
def test_a_miracle_passed_over_costs_its_full_price(answers):
    table = lay(mana="W", hand=["Peek"], library=["Wonder"]).does("Peek", *answers).cannot_cast("Wonder")
    assert table.hides("Wonder") == (answers == [False])


def test_only_the_first_card_drawn_is_a_miracle():
    lay(mana="WW", hand=["Study"], library=["2 Wonder"]).does("Study", True, True).mine(life=45, hand=1)
    lay(mana="W", hand=["Study"], library=["Ox", "Wonder"]).does("Study").mine(hand=2)
    lay(mana="W", hand=["Take", "Peek"], library=["2 Wonder"]).does("Take").does("Peek", True, True).mine(life=45)


def test_each_teammate_has_a_first_draw_of_their_own():
    ally = seat("Plains", library=["Wonder"], choices=[True, True])
    lay(mana="W", library=["Wonder"], ally=ally, step="upkeep").reaches("draw", True, True).mine(life=70)


def test_a_miracle_that_leaves_the_hand_is_lost():
    table = lay(mana="W", hand=["Peek", "Forget"], library=["Wonder"]).cast("Jace", "Peek", True).resolve("top")
    table.does("Forget").mine(life=40, tapped=0)


def test_a_miracle_put_back_by_the_same_spell_is_lost():
    table = lay(mana="UW", hand=["Brainstorm"], library=["Wonder", "2 Ox"]).does("Brainstorm", True, ["Wonder", "Ox"])
    table.mine(life=40, tapped=1)


def test_a_miracle_needs_a_target_and_pays_increases():
    lay(mana="W", hand=["Peek"], library=["Smite"]).does("Peek", True).mine(hand=["Smite"])
    lay("Toll", mana="1W", library=["Wonder"], step="upkeep").reaches("draw", True, True).mine(tapped=2, life=45)


def test_an_adventure_goes_to_exile_for_its_caster_alone():
    table = lay("Ox", mana="RR", hand=["Knight"], ally={}).does("Joust").mine(exile=["Knight"])
    table.cannot_cast("Joust").cast("Gideon", "Knight", refused=True).until("end").cannot_cast("Knight")
    table.until("main1", of="Jace").does("Knight").mine(exile=0, stats={"Knight": "2/2"})


@pytest.mark.parametrize("answer", [("Cancel",), ("Slay", "Ox")])
def test_an_adventure_that_does_not_resolve_goes_to_the_graveyard(answer):
    table = lay("Ox", mana="R", hand=["Knight"], foe=seat(hand=[answer[0]])).cast("Jace", "Joust")
    assert "Knight" in table.does(*answer, by="Bolas").mine(exile=0).names("Jace", "graveyard")


def test_an_adventurer_exiled_another_way_stays_there():
    lay("Knight", hand=["Banish"]).does("Banish").cannot_cast("Knight")


def test_an_adventure_is_no_creature_spell():
    lay("Shark Typhoon", mana="R", hand=["Knight"], foe=seat("Ox")).does("Joust").mine(stats={"Shark Token": "1/1"})


def test_a_commanders_adventure_is_taxed_and_may_stay_in_exile():
    table = lay("Ox", mana="2R", commander={"card": "Knight", "times_cast": 1}).does("Joust", False)
    table.mine(tapped=4, exile=["Knight"]).does("Knight").mine(exile=0)


@pytest.mark.parametrize("answer", [("Nothing",), ("Cancel",), ("Remand",), ("Slay", "Ox")])
def test_flashback_exiles_however_the_spell_ends(answer):
    table = lay("Ox", mana="1", graveyard=["Echo"], foe=seat(hand=[answer[0]])).cast("Jace", "Echo")
    table.does(*answer, by="Bolas").mine(exile=["Echo"], hand=0)


def test_flashback_keeps_timing_and_is_for_the_owner():
    lay("Ox", mana="1", graveyard=["Echo"], step="end").cannot_cast("Echo")
    lay("Ox", mana="1", ally=seat(graveyard=["Echo"])).cannot_cast("Echo")


def test_a_snatched_flashback_spell_can_be_cast_from_exile():
    foe = seat({"card": "Kheru Spellsnatcher", "face_down": True}, "6 Island")
    table = lay(mana="2", graveyard=["Cruise"], foe=foe).cast("Jace", "Cruise").turn_up("Bolas", "Kheru Spellsnatcher")
    table.resolve().does("Cruise", by="Bolas").theirs(life=41).mine(graveyard=["Cruise"])


def test_delve_pays_for_flashback_and_increases_but_not_with_itself():
    lay(graveyard=["Cruise", "Ox"]).cannot_cast("Cruise")
    lay("Toll", graveyard=["Cruise", "3 Ox"]).does("Cruise").mine(exile=4, life=41)


def test_delve_is_optional_and_capped():
    lay(mana="3", hand=["Cruise"], graveyard=["4 Ox"]).does("Cruise", []).mine(tapped=3, exile=0)
    lay(mana="3", hand=["Cruise"], graveyard=["4 Ox"]).cannot_cast("Cruise", ["4 Ox"])


def test_a_countered_free_spell_uses_up_the_turns_offer():
    table = lay("One with the Multiverse", hand=["2 Whale"], foe=seat(hand=["Cancel"])).cast("Jace", "Whale")
    table.does("Cancel", by="Bolas").cannot_cast("Whale")


def test_a_free_spell_still_pays_increases_and_additional_costs():
    lay("One with the Multiverse", "Toll", hand=["Whale"]).cannot_cast("Whale")
    lay("One with the Multiverse", hand=["Skaab Ruinator"]).cannot_cast("Skaab Ruinator")


def test_an_offer_belongs_to_its_controller_and_not_the_team():
    table = lay("One with the Multiverse", "Demon of Fate's Design", ally=seat(hand=["Shrine"]), library=["Golem"])
    table.cast("Gideon", "Shrine", refused=True).cast("Gideon", "Golem", refused=True)


def test_two_alternative_costs_do_not_combine():
    table = lay("Demon of Fate's Design", "The Master of Keys", graveyard=["Shrine", "3 Ox"])
    table.cannot_cast("Shrine")


def test_the_top_card_cannot_be_cycled():
    lay("One with the Multiverse", mana="W", library=["Cast Out"]).activate("Jace", "Cast Out", refused=True)


def test_the_next_card_is_unseen_while_the_top_one_is_being_cast():
    table = lay("Augur of Autumn", "Rat", "Ox", mana="5WUB", library=["The Master of Keys", "Giant"])
    table.script.match.answer(next(action for action in table.decision.actions if action.kind == "cast"))
    assert table.decision.why.value == "x" and not in_view(table, "Jace", "Giant")
