"""Priority, paying, team turns, combat, reading and motion, as a player meets them."""

import pygame
import pytest

from game.abilities.terms import Step, Zone
from game.abilities.vocabulary import NOTED, PLAYER, TREASURE, Choice, Choose, beginning_of, scheme, when
from game.engine.decisions import Why
from game.session.session import Session
from game.ui import theme
from game.ui.widgets import Canvas

BOLTS = 'hand = ["2 Lightning Bolt", "Swamp"]\nbattlefield = ["2 Mountain"]'
THREE = ("human", "random", "random")


def seats(ann, bob="", cat=None):
    return f"[players.Ann]\n{ann}\n[players.Bob]\n{bob}\n" + ("" if cat is None else f"[players.Cat]\n{cat}\n")


def tapped(sitter):
    return sorted(sitter.view.name(thing) for thing in sitter.view.battlefield if sitter.view.object(thing).tapped)


def point_at(sitter, thing):
    sitter.user.move_to(sitter.point_on(thing))


def place_of(sitter, name):
    return sitter.table.layout.places[sitter.named(name)[0]]


def is_outlined(sitter, name, color):
    sitter.user.wait(5)
    place = place_of(sitter, name)
    beside = range(place.left - 4, place.left + 4)
    colors = [pygame.Vector3(sitter.app.surface.get_at((x, place.centery + 12))[:3]) for x in beside]
    return any(each.distance_to(color) < 40 for each in colors)


@pytest.fixture
def arrows(monkeypatch):
    """The end and the colour of each arrow that has been drawn."""
    drawn, arrow = [], Canvas.arrow

    def watched(canvas, start, end, color, *width):
        drawn.append((end, color))
        arrow(canvas, start, end, color, *width)

    monkeypatch.setattr(Canvas, "arrow", watched)
    return drawn


def is_pointed_at(sitter, arrows, name, color):
    return any(place_of(sitter, name).inflate(4, 4).collidepoint(end) for end, each in arrows if each == color)


# The command zone and the board


def test_any_seat_is_enlarged_and_its_vanguard_with_it(sitter, previewed):
    sitter.sit_at(seats(BOLTS, 'vanguard = "Serra"\nbattlefield = ["Thragtusk"]', ""), THREE)
    assert place_of(sitter, "Serra").width < 2 * place_of(sitter, "Thragtusk").width
    sitter.click("enlarge:1")
    assert place_of(sitter, "Bob").top < place_of(sitter, "Ann").top
    assert place_of(sitter, "Serra").width == pytest.approx(2 * place_of(sitter, "Thragtusk").width, abs=2)
    point_at(sitter, "Serra")
    assert previewed() == "Serra"


def test_lands_pile_with_a_count_and_split_when_one_is_tapped(sitter):
    sitter.sit_at(seats('hand = ["Swamp"]\nbattlefield = ["3 Mountain"]'))
    assert [len(spot.things) for spot in sitter.table.layout.seats[0].spots] == [3]
    sitter.touch("Mountain")
    assert [(len(spot.things), spot.tapped) for spot in sitter.table.layout.seats[0].spots] == [(2, False), (1, True)]


def test_the_preview_tells_what_has_become_of_a_creature(sitter, written):
    mine = 'hand = ["Armadillo Cloak", "Lightning Bolt", "Swamp"]\nbattlefield = ["2 Forest", "Plains", "Mountain", '
    sitter.sit_at(seats(mine + '{ card = "Thragtusk", counters = { "+1/+1" = 1 } }]'))
    sitter.touch("Armadillo Cloak", "Thragtusk", "Lightning Bolt", "Thragtusk")
    assert place_of(sitter, "Armadillo Cloak").colliderect(place_of(sitter, "Thragtusk"))
    assert "−3" in written
    point_at(sitter, "Thragtusk")
    assert {"Now 8/6", "Gains trample"} <= {line.strip() for line in written}
    assert any("+1/+1" in line for line in written)


def test_a_new_creature_is_shown_to_be_summoning_sick(sitter, written):
    sitter.sit_at(seats('hand = ["Thragtusk", "Swamp"]\nbattlefield = ["5 Forest"]'))
    sitter.touch("Thragtusk")
    point_at(sitter, "Thragtusk")
    assert "Summoning sick" in written


# The prompt and priority


def test_the_prompt_names_the_decider_and_what_is_legal_is_outlined(sitter, written):
    sitter.sit_at(seats('hand = ["Excoriate", "Lightning Bolt"]\nbattlefield = ["Mountain", "Thragtusk"]'))
    assert "ANN TO DECIDE" in written
    assert [is_outlined(sitter, name, theme.PLAYABLE) for name in ("Excoriate", "Lightning Bolt")] == [False, True]
    sitter.touch("Lightning Bolt")
    assert [is_outlined(sitter, name, theme.DECISION) for name in ("Mountain", "Thragtusk")] == [False, True]


def test_mana_abilities_alone_do_not_stop_the_game_but_full_control_does(sitter):
    sitter.sit_at(seats('hand = ["Lightning Bolt", "Swamp"]\nbattlefield = ["3 Mountain"]'))
    sitter.click("full_control")
    sitter.touch("Lightning Bolt", "Bob")
    assert (sitter.title, sitter.life("Bob")) == ("Respond?", 20)
    sitter.click("full_control", "stop:end")
    turn = sitter.view.state.turn
    sitter.space()
    sitter.touch("Swamp")
    assert (sitter.life("Bob"), sitter.view.state.turn) == (17, turn + 2)


@pytest.mark.parametrize(
    ("bob", "step"),
    [
        ('hand = ["Thragtusk"]\nbattlefield = ["5 Forest"]', Step.MAIN1),
        ('battlefield = ["Juggernaut"]', Step.ATTACKERS),
    ],
)
def test_a_spell_or_an_attack_interrupts_passing_the_turn(sitter, bob, step):
    sitter.sit_at('active = "Bob"\n' + seats(BOLTS, bob), ("human", "normal"), "upkeep", wait=False)
    sitter.table.flow.passing.full_control = True
    sitter.wait()
    turn = sitter.view.state.turn
    sitter.click("prompt.skip")
    assert sitter.view.state.turn == turn
    assert sitter.view.stack or sitter.view.state.step is step is Step.ATTACKERS


# Paying


def test_paying_is_previewed_and_keeps_the_colors_that_the_hand_needs(sitter, written):
    ann = 'hand = ["Youthful Knight", "Lightning Bolt"]\nbattlefield = ["Mountain", "Plains", "Island"]'
    sitter.sit_at(seats(ann))
    point_at(sitter, "Youthful Knight")
    assert "Tap 1" in written
    assert [is_outlined(sitter, name, theme.MAIN_BUTTON) for name in ("Mountain", "Island")] == [False, True]
    sitter.touch("Youthful Knight")
    assert tapped(sitter) == ["Island", "Plains"]


def test_paying_spares_creatures_and_treasures(sitter):
    game = sitter.board(seats('hand = ["Youthful Knight", "Swamp"]\nbattlefield = ["Leaf Gilder", "2 Plains"]'))
    game.create(TREASURE, 0, Zone.BATTLEFIELD, is_token=True)
    sitter.sit(Session(game, ("human", "random")))
    sitter.touch("Youthful Knight")
    assert (tapped(sitter), len(sitter.view.battlefield)) == (["Plains", "Plains"], 5)


def test_tapping_by_hand_overrides_the_automatic_choice(sitter):
    ann = 'hand = ["Youthful Knight", "Lightning Bolt", "Swamp"]\nbattlefield = ["Mountain", "Plains", "Island"]'
    sitter.sit_at(seats(ann))
    sitter.touch("Mountain", "Youthful Knight")
    assert tapped(sitter) == ["Mountain", "Plains"]


# A team's turn


def test_teammates_act_in_any_order_and_one_button_passes_for_them(sitter):
    players = 'active = "Bob"\n' + seats('hand = ["Swamp"]', BOLTS, 'hand = ["Forest"]')
    sitter.sit_at(players, ("random", "human", "human"))
    turn = sitter.view.state.turn
    sitter.touch("Lightning Bolt", "Ann")
    sitter.click("tab:2")
    sitter.touch("Forest")
    sitter.click("tab:1")
    sitter.touch("Swamp")
    sitter.space()
    assert (sitter.life("Ann"), sitter.names_in(Zone.HAND, 2), sitter.view.state.turn) == (37, ["Plains"], turn + 2)


def test_a_computer_teammate_acts_before_the_team_is_asked_and_its_hand_is_open(sitter):
    cat = 'hand = ["Forest", "Inferno Titan"]'
    sitter.sit_at('active = "Bob"\n' + seats("", BOLTS, cat), ("random", "human", "normal"))
    assert (sitter.view.state.step, len(sitter.view.permanents(2))) == (Step.MAIN1, 1)
    sitter.click("tab:2")
    assert sitter.point_on("Inferno Titan")


def test_the_hand_of_a_player_who_has_left_is_empty(sitter):
    sitter.sit_at(seats(BOLTS))
    sitter.click("menu", "menu.concede", "dialog.concede:0", "outcome.look", "hand:0")
    assert (sitter.table.complaint, sitter.table.focus) == ("That hand is empty.", None)


# Combat


def test_attacks_have_arrows_and_the_damage_to_come_is_shown(sitter, arrows, written):
    sitter.sit_at(seats('battlefield = ["Thragtusk", "Youthful Knight"]', "life = 5", ""), THREE)
    sitter.touch("Thragtusk")
    assert "Chosen" in written
    sitter.touch("Bob", "Youthful Knight", "Cat")
    assert {"5 incoming: lethal", "2 incoming"} <= written
    assert all(is_pointed_at(sitter, arrows, name, theme.ATTACK) for name in ("Bob", "Cat"))


def test_a_creature_that_must_attack_says_so_and_cannot_stay_home(sitter, written):
    sitter.sit_at(seats('battlefield = ["Juggernaut"]'))
    assert {"Must", "attack"} <= written  # on two lines, in a small window
    sitter.touch("Juggernaut")
    sitter.space()
    assert (sitter.question.why, bool(sitter.table.complaint)) == (Why.ATTACK, True)
    sitter.touch("Juggernaut")
    sitter.space()
    assert sitter.life("Bob") == 15


def test_an_attacker_that_must_be_blocked_says_so_and_is_blocked_by_dragging(sitter, written, arrows):
    ann = 'vanguard = "Sisters of Stone Death Avatar"\nbattlefield = ["Youthful Knight"]'
    sitter.sit_at(seats(ann, 'battlefield = ["Thragtusk"]'), ("human", "human"))
    sitter.space()
    sitter.click("prompt.all", "prompt.main")
    assert {"Must be", "blocked"} <= written
    sitter.click("prompt.clear", "prompt.main")
    assert (sitter.question.why, bool(sitter.table.complaint)) == (Why.BLOCK, True)
    arrows.clear()
    sitter.drag("Thragtusk", "Youthful Knight")
    assert is_pointed_at(sitter, arrows, "Youthful Knight", theme.BLOCK)
    sitter.space()
    assert sitter.names_in(Zone.GRAVEYARD, 0) == ["Youthful Knight"]


# Rare decisions


def test_a_token_that_enters_attacking_is_given_a_defender(sitter):
    ann = 'ongoing = ["Dark Wings Bring Your Downfall"]\nbattlefield = ["Youthful Knight"]'
    sitter.sit_at(seats(ann, "", ""), THREE)
    sitter.touch("Youthful Knight", "Bob")
    sitter.space()
    assert (sitter.question.why, sitter.title) == (Why.DEFENDER, "Attack whom?")
    sitter.touch("Cat")
    sitter.space()
    assert (sitter.life("Bob"), sitter.life("Cat")) == (18, 15)


def test_a_half_is_chosen_for_a_split_card_that_is_cast_free(sitter):
    bob = 'library = ["Wax // Wane", "9 Plains"]\nbattlefield = ["Thragtusk", '
    bob += '{ card = "Armadillo Cloak", attached_to = "Thragtusk" }]'
    sitter.sit_at(seats('hand = ["Swamp"]\nschemes = ["When Will You Learn?"]', bob), step="draw")
    sitter.space()
    sitter.touch("Wax // Wane")
    sitter.space()
    assert (sitter.question.why, [label[:4] for label in sitter.choices]) == (Why.WAY_TO_CAST, ["Wax:", "Wane"])
    sitter.click("choice:Wane")
    if sitter.question.why is Why.TARGET:
        sitter.touch("Armadillo Cloak")
    assert "Armadillo Cloak" in sitter.names_in(Zone.GRAVEYARD, 1)


def test_another_player_is_named_to_choose_for_one_who_has_left(sitter):
    choosing = Choose(Choice(PLAYER, by=NOTED))
    invented = scheme("Ask the Absent", when(beginning_of(Step.END), choosing), ongoing=True)
    game = sitter.board(seats(BOLTS, "life = 1", "") + "[players.Dan]")
    game.create(invented, 0, Zone.COMMAND, noted=(1,))
    sitter.sit(Session(game, ("human", "random", "human", "human")))
    sitter.space()
    sitter.touch("Lightning Bolt", "Bob", "Swamp")
    sitter.space()
    assert (sitter.question.why, sitter.title) == (Why.CHOOSER, "Who chooses instead?")
    sitter.touch("Dan")
    sitter.space()
    assert (sitter.question.why, sitter.question.player) == (Why.CHOOSE, 3)


# Reading, motion and undo


def test_the_stack_shows_sources_and_targets_and_the_log_has_names_to_hover(sitter, written, arrows, previewed):
    sitter.sit_at(seats(BOLTS, 'battlefield = ["Youthful Knight"]'))
    sitter.click("full_control")
    sitter.touch("Lightning Bolt", "Youthful Knight")
    assert {"Lightning Bolt", "Targets Youthful Knight"} <= written
    assert is_pointed_at(sitter, arrows, "Youthful Knight", theme.GOLD)
    sitter.click("prompt.main", "full_control")
    point_at(sitter, "Swamp")
    link = next(name for name in sitter.app.controls.names if name.startswith("log") and "Youthful" in name)
    sitter.user.move_to(sitter.app.controls[link].rect.center)
    assert previewed() == "Youthful Knight"


def test_cards_travel_and_numbers_float(sitter, written):
    sitter.sit_at(seats(BOLTS))
    motion = sitter.table.motion
    sitter.user.click_at(sitter.point_on("Swamp"))
    swamp, place = sitter.named("Swamp")[0], place_of(sitter, "Swamp")
    assert motion.shown(swamp, place).top > place.bottom
    sitter.user.wait(5)
    assert motion.shown(swamp, place) == place
    sitter.touch("Lightning Bolt")
    sitter.user.click_at(sitter.point_on("Bob"))
    while sitter.life("Bob") == 20:
        sitter.user.wait(0.1)
    assert [floater.text for floater in motion.floaters] == ["−3"]


def test_a_computers_spell_stays_long_enough_to_be_read(sitter):
    bob = 'hand = ["Thragtusk"]\nbattlefield = ["5 Forest"]'
    sitter.sit_at('active = "Bob"\n' + seats('hand = ["Swamp"]', bob), ("human", "normal"), wait=False)
    tenths = 0
    while not sitter.view.creatures(1):
        sitter.user.wait(0.1)
        tenths += bool(sitter.view.stack)
    assert tenths >= 10


def test_undo_goes_back_across_turns_which_the_log_heads(sitter, written):
    sitter.sit_at(seats(BOLTS))
    turn = sitter.view.state.turn
    sitter.touch("Lightning Bolt", "Bob", "Swamp")
    sitter.space(3)
    assert sitter.view.state.turn == turn + 4
    assert any(line.startswith(f"Turn {turn + 3}") for line in written)
    for _press in range(5):
        sitter.user.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Z, key=0, mod=pygame.KMOD_LCTRL)
        sitter.user.wait()
    assert (sitter.view.state.turn, sitter.life("Bob"), sitter.table.flow.session.can_undo) == (turn, 20, False)
