"""Each kind of decision, answered with the mouse."""

import pygame
import pytest
from msgspec.structs import replace

from game.abilities.terms import Step, Zone
from game.cards.tokens import HORROR
from game.engine.decisions import Why
from game.session.session import Session
from game.session.setup import default_setup

# An instant that can always be cast keeps the window from passing on to the next turn.
BOLT = '"Lightning Bolt"'


def board(mine, theirs="", hand=""):
    return f"""
[players.Ann]
hand = [{hand}]
battlefield = [{mine}]
[players.Bob]
battlefield = [{theirs}]
"""


def test_a_mulligan_and_the_card_put_back(sitter):
    sitter.sit(Session.start(default_setup("human", "random", seed=1)))
    while sitter.question.why is Why.MULLIGAN:
        sitter.click("prompt.mulligan")
    assert sitter.question.why is Why.MULLIGAN_BOTTOM
    card = sitter.question.options[2]
    sitter.touch(card)
    sitter.space()
    assert len(sitter.view.zone(Zone.HAND, 0)) == 6
    assert card not in sitter.view.zone(Zone.HAND, 0)


def test_x_and_a_player_as_the_target(sitter):
    sitter.sit_at(board('"7 Mountain"', hand=f'"Volcanic Geyser", {BOLT}'))
    sitter.touch("Volcanic Geyser")
    sitter.click("prompt.less", "prompt.less", "prompt.less", "prompt.more", "prompt.main")
    sitter.touch("Bob")
    assert sitter.life("Bob") == 17


def test_escape_takes_a_cast_back(sitter):
    sitter.sit_at(board('"Mountain"', hand=BOLT))
    sitter.touch("Lightning Bolt")
    assert sitter.view.stack
    sitter.touch("Mountain")
    assert sitter.table.complaint == "Mountain is not a legal target."
    sitter.user.press(pygame.KSCAN_ESCAPE)
    assert sitter.names_in(Zone.HAND, 0) == ["Lightning Bolt"]


def test_dividing_damage(sitter):
    sitter.sit_at(board('"8 Mountain"', '"Thragtusk"', f'"Inferno Titan", {BOLT}'))
    sitter.touch("Inferno Titan", "Bob", "Thragtusk")
    sitter.space()
    sitter.click("more:1", "prompt.main")
    assert sitter.life("Bob") == 18
    assert sitter.view.object(sitter.named("Thragtusk")[0]).damage == 1


def test_a_color_from_a_list(sitter):
    sitter.sit_at(board('"5 Mountain"', '"Thragtusk"', f'"Sudden Demise", {BOLT}'))
    sitter.touch("Sudden Demise")
    sitter.click("prompt.less", "prompt.main", "choice:green")
    assert sitter.names_in(Zone.GRAVEYARD, 1) == ["Thragtusk"]


def test_ordering_triggers_then_a_mode_and_a_yes(sitter):
    sitter.sit_at(board('"Retreat to Kazandu", "Khalni Heart Expedition", "Thragtusk"', hand='"Forest"'))
    sitter.touch("Forest")
    assert sitter.question.why is Why.TRIGGER_ORDER
    last = sitter.question.options[-1]
    first_to_resolve = sitter.view.name(last)
    sitter.touch(last)
    sitter.click("prompt.main", "choice:2")
    assert first_to_resolve == "Khalni Heart Expedition"
    assert (sitter.question.why, sitter.life("Ann")) == (Why.MAY, 40)
    sitter.space()
    assert sitter.life("Ann") == 42
    assert sitter.view.object(sitter.named("Khalni Heart Expedition")[0]).counters == {"quest": 1}


def test_an_ability_from_a_menu_and_a_search(sitter):
    mine = '"2 Forest", { card = "Fertilid", counters = { "+1/+1" = 2 } }'
    sitter.sit_at(board(mine).replace("[players.Bob]", 'library = ["Thragtusk", "Island", "Swamp"]\n[players.Bob]'))
    sitter.touch("Fertilid")
    sitter.click("choice:0")
    sitter.touch("Ann", "Thragtusk")
    assert sitter.table.complaint == "Thragtusk cannot be chosen."
    sitter.touch("Swamp")
    sitter.space()
    assert "Swamp" in sitter.names_in(Zone.BATTLEFIELD, 0)


def test_cards_from_the_graveyard_as_a_cost(sitter):
    players = board('"Mountain", "Grim Lavamancer"')
    sitter.sit_at(players.replace("[players.Bob]", 'graveyard = ["Island", "Swamp", "Forest"]\n[players.Bob]'))
    sitter.touch("Grim Lavamancer")
    sitter.click("choice:0")
    sitter.touch("Bob", "Island", "Forest")
    sitter.space()
    assert (sitter.life("Bob"), sitter.names_in(Zone.GRAVEYARD, 0)) == (18, ["Swamp"])


def test_a_spell_on_the_stack_as_a_target(sitter):
    players = board('"2 Mountain", "Dualcaster Mage", "3 Mountain"', hand='"2 Lightning Bolt", "Dualcaster Mage"')
    sitter.sit_at(players)
    sitter.click("full_control")
    sitter.touch("Lightning Bolt", "Bob", sitter.view.zone(Zone.HAND, 0)[0], "Ann")
    at_bob = sitter.view.stack[0]
    sitter.click("full_control")
    sitter.touch(sitter.view.zone(Zone.HAND, 0)[0], at_bob)
    assert sitter.question.why is Why.NEW_TARGETS
    sitter.click("prompt.no")
    assert sitter.life("Bob") == 14


def test_piles_in_hotseat(sitter):
    players = """
[players.Ann]
schemes = ["Choose Your Demise"]
library = ["Island", "Swamp", "Forest", "Mountain", "5 Plains"]
[players.Bob]
"""
    sitter.sit_at(players, ("human", "human"), step="draw")
    sitter.space()
    sitter.touch("Swamp")
    sitter.space(2)
    assert sorted(map(sitter.view.name, sitter.table.reply.tray)) == ["Forest", "Island", "Mountain"]
    assert not sitter.named("Swamp")
    sitter.click("choice:face-down")
    sitter.space()
    assert sitter.names_in(Zone.HAND, 0) == ["Swamp"]


def test_an_unknown_reason_is_asked_by_its_kind(sitter):
    sitter.sit_at(board('"Mountain"', hand=BOLT))
    sitter.touch("Lightning Bolt")
    flow = sitter.table.flow
    flow.question = replace(flow.question, why="something new")
    flow.revision += 1
    sitter.touch("Bob")
    assert sitter.title == "Make a choice"
    sitter.space()
    assert sitter.life("Bob") == 17


@pytest.fixture
def three_seats(sitter):
    players = board('"3 Horror Token", "Flametongue Kavu"') + "[players.Cat]\n"
    game = sitter.board(players)
    for thing in game.battlefield[:3]:
        game.update(thing, card=HORROR, is_token=True)
    sitter.sit(Session(game, ("human", "random", "random")))
    assert sitter.question.why is Why.ATTACK
    return sitter


def test_a_pile_attacks_in_bulk_and_a_creature_by_dragging(three_seats):
    sitter = three_seats
    sitter.touch("Horror Token", "Cat")
    sitter.drag("Flametongue Kavu", "Bob")
    sitter.space()
    assert (sitter.life("Bob"), sitter.life("Cat")) == (16, 11)


def test_one_of_a_pile_attacks_by_the_right_button(three_seats):
    sitter = three_seats
    sitter.touch("Horror Token", button=pygame.BUTTON_RIGHT)
    sitter.touch("Bob")
    sitter.space()
    assert sitter.life("Bob") == 17


def test_all_attack(three_seats):
    three_seats.click("prompt.all")
    three_seats.touch("Cat")
    three_seats.space()
    assert three_seats.life("Cat") == 7


def test_blocks_for_a_teammate_and_assigning_combat_damage(sitter):
    players = board('"Flametongue Kavu"') + '[players.Cat]\nbattlefield = ["Thragtusk", "Grim Lavamancer"]\n'
    sitter.sit_at(players, ("human", "human", "human"))
    sitter.space()
    sitter.touch("Flametongue Kavu", "Bob")
    sitter.space()
    assert sitter.view.state.step is Step.BLOCKERS
    sitter.touch("Thragtusk", "Grim Lavamancer")
    sitter.space(2)
    assert sitter.question.why is Why.COMBAT_DAMAGE
    tusk = sitter.named("Thragtusk")[0]
    sitter.click(f"more:{tusk}", "prompt.main")
    assert (sitter.life("Bob"), sitter.names_in(Zone.GRAVEYARD, 2)) == (20, ["Thragtusk"])


def test_only_one_of_each_group_can_be_picked(sitter):
    sitter.sit_at(board('"Mountain"', '"Thragtusk", "Youthful Knight"', BOLT))
    sitter.touch("Lightning Bolt")
    flow, creatures = sitter.table.flow, tuple(sitter.view.creatures(1))
    flow.question = replace(flow.question, why=Why.CHOOSE, most=2, groups=(creatures, (0, 1)))
    flow.revision += 1
    sitter.touch(*creatures)
    assert sitter.table.complaint == "Only one of each kind can be chosen."
    sitter.touch("Bob")
    assert sitter.table.reply.prompt().tally == "2 of 2, one of each kind"
