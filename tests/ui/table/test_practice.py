import threading

import pygame
import pytest

from game.abilities.terms import Step, Zone
from game.session.positions import read_position
from game.session.positions.saved import PositionSession, positions_folder, saved_positions
from game.session.session import Session
from game.session.setup import default_setup
from game.session.solo import Difficulty
from game.ui.screens.table import thinking

BOARD = """
variant = "solo"
active = "Ada"
grace = 3
[players.Automaton]
life = 9
schemes = ["Roots of All Evil", "Look Skyward and Despair"]
[players.Ada]
hand = ["Lightning Bolt"]
battlefield = ["Mountain", "Flametongue Kavu"]
library = ["10 Island", "Thragtusk"]
"""


@pytest.fixture
def board_file(tmp_path):
    path = tmp_path / "board.toml"
    path.write_text(BOARD)
    return path


@pytest.fixture
def player(sitter, board_file):
    sitter.sit(PositionSession(read_position(board_file)))
    return sitter


def press(sitter, *keys):
    for key in keys:
        sitter.user.press(key)
    sitter.wait()


def type_in(sitter, words):
    sitter.user.post(pygame.TEXTINPUT, text=words)
    sitter.user.wait()


def use(sitter, tool, *clicks, on=None):
    sitter.click("practice.sandbox")
    if on is not None:
        sitter.touch(on)
    sitter.click(f"sandbox.tool:{tool}", *clicks)


def test_solo_is_set_up_in_the_lobby_and_remembered(sitter):
    sitter.user.click("quick:solo", "difficulty:hard", "add_seat", "add_seat")
    assert "add_seat" not in sitter.app.controls
    sitter.click("start")
    assert [player.life for player in sitter.view.state.players] == [150, 20, 20, 20]
    remembered = sitter.app.settings.last_setup()
    assert (remembered, remembered.difficulty) == (sitter.table.flow.session.setup, Difficulty.HARD)


def test_next_turn_passes_everything_and_the_grace_runs_out(player, written):
    press(player, pygame.KSCAN_N)
    assert (player.view.state.players[1].turns, player.view.state.step, player.life("Automaton")) == (4, Step.MAIN1, 9)
    assert not player.named("Saproling Token")
    player.click("practice.next_turn")
    player.user.wait()
    assert len(player.named("Saproling Token")) == 5
    assert {"Turn 5", "No grace left"} <= written


def test_the_automaton_shows_its_grace_in_place_of_a_hand_and_a_library(written, player):
    player.user.wait()
    assert "Grace: 1 turn" in written
    assert [name in player.app.controls for name in ("hand:0", "library:0", "graveyard:0")] == [False, False, True]


def test_a_restart_asks_first_and_keeps_the_shuffle_only_if_wanted(sitter):
    sitter.sit(Session.start(default_setup(seed=5, variant="solo")))
    hand = sitter.names_in(Zone.HAND, 1)
    sitter.space()
    press(sitter, pygame.KSCAN_A)
    assert sitter.view.state.turn == 1
    press(sitter, pygame.KSCAN_A)
    assert (sitter.view.state.turn, sitter.names_in(Zone.HAND, 1)) == (0, hand)
    sitter.click("practice.restart")
    assert sitter.table.flow.session.match.game.state.seed != 5


def test_a_card_is_added_by_part_of_its_name_and_undone(player, drawn):
    use(player, "add card", "sandbox.amount.more", on=0)
    type_in(player, "ute mo")
    player.user.click("sandbox.zone:battlefield")
    player.user.hover("sandbox.card:0")
    assert "Scute Mob" in drawn
    press(player, pygame.KSCAN_RETURN)
    assert player.names_in(Zone.BATTLEFIELD, 0) == ["Scute Mob"] * 2
    player.click("undo")
    assert player.names_in(Zone.BATTLEFIELD, 0) == []


def test_an_amount_past_the_limit_is_refused_with_the_limit(player, written):
    use(player, "draw", "sandbox.amount")
    type_in(player, "101")
    player.user.click("sandbox.apply")
    assert "Give a number from 1 to 100." in written
    player.user.click("sandbox.amount")
    type_in(player, "3")
    player.click("sandbox.apply")
    assert len(player.names_in(Zone.HAND, 1)) == 4


def test_the_next_scheme_is_picked_and_a_library_searched(player):
    use(player, "next scheme", on=0)
    player.touch("Look Skyward and Despair")
    player.space()
    use(player, "search")
    player.touch("Thragtusk")
    player.click("sandbox.tool:hand")
    player.space(2)
    assert "Thragtusk" in player.names_in(Zone.HAND, 1)
    player.click("practice.next_turn", "practice.next_turn")
    assert player.named("Dragon Token")


def test_the_score_is_shown_and_owns_up_to_the_sandbox(player, written):
    use(player, "life", "sandbox.way:set life", *["sandbox.total.less"] * 6, on=0)
    player.click("sandbox.apply", "sandbox.close")
    player.touch("Lightning Bolt", 0)
    player.user.wait()
    assert "Score: turn 3, with sandbox tools" in written
    player.click("outcome.same")
    assert player.life("Automaton") == 9


def test_an_ordinary_game_has_a_hint_but_no_sandbox(sitter):
    sitter.sit(Session.start(default_setup(seed=1)))
    sitter.user.wait()
    assert ("hint" in sitter.app.controls, "practice.sandbox" in sitter.app.controls) == (True, False)


def test_a_board_is_saved_opened_from_the_lobby_and_deleted(player):
    player.touch("Lightning Bolt", 0)
    player.user.click("menu", "menu.save")
    type_in(player, "One Bolt in")
    player.user.click("save.save", "notice.close", "menu", "menu.lobby", "positions")
    assert [each.position.title for each in saved_positions()] == ["One Bolt in"]
    player.click("positions.open:0")
    assert (player.life("Automaton"), player.names_in(Zone.GRAVEYARD, 1)) == (6, ["Lightning Bolt"])
    player.user.click("menu", "menu.open", "positions.delete:0", "question.yes")
    assert list(positions_folder().iterdir()) == []


def test_a_dropped_file_opens_or_says_why_not(sitter, board_file):
    sitter.user.post(pygame.DROPFILE, file=str(board_file.with_name("missing.toml")))
    sitter.user.wait()
    assert "missing.toml" in sitter.app.screen.message
    sitter.user.click("notice.close")
    sitter.user.post(pygame.DROPFILE, file=str(board_file))
    sitter.user.wait()
    sitter.wait()
    sitter.touch("Lightning Bolt", 0)
    sitter.user.post(pygame.DROPFILE, file=str(board_file))
    assert sitter.life("Automaton") == 6
    sitter.click("dialog.open")
    assert sitter.life("Automaton") == 9


def test_hints_lead_to_the_win(sitter):
    sitter.sit_at('[players.A]\nhand = ["Lightning Bolt"]\nbattlefield = ["Mountain"]\n[players.B]\nlife = 3')
    press(sitter, pygame.KSCAN_H)
    assert sitter.table.hints.advice == ("Cast Lightning Bolt for {R}.", tuple(sitter.named("Lightning Bolt")), ())
    sitter.touch("Lightning Bolt")
    assert not sitter.table.hints.advice.words
    sitter.click("hint")
    assert sitter.table.hints.advice.words == "Choose B."


def test_a_player_named_like_a_symbol_stays_text_in_the_hint_and_the_log(sitter, written, monkeypatch):
    symbols, mana = set(), sitter.app.sprites.mana
    monkeypatch.setattr(sitter.app.sprites, "mana", lambda symbol, size: symbols.add(symbol) or mana(symbol, size))
    sitter.sit_at('[players.A]\nhand = ["Lightning Bolt"]\nbattlefield = ["Mountain"]\n[players."{Q}"]\nlife = 3')
    sitter.touch("Lightning Bolt")
    sitter.click("hint")
    sitter.user.wait()
    assert "Hint: Choose {Q}." in written
    sitter.touch(1)
    sitter.user.wait()
    assert sitter.life("{Q}") == 0
    assert "Q" not in symbols


def test_a_hint_for_an_attack_has_arrows(player):
    player.space()
    player.click("hint")
    advice = player.table.hints.advice
    assert advice.words == "Attack Automaton with Flametongue Kavu."
    assert advice.pairs == ((*player.named("Flametongue Kavu"), 0),)


def test_the_game_goes_on_while_a_hint_is_thought_out(player, monkeypatch):
    go_on, hint = threading.Event(), Session.hint
    monkeypatch.setattr(Session, "hint", lambda session: go_on.wait(60) and hint(session))
    monkeypatch.setattr(thinking, "is_done", lambda thought: thought.done())
    press(player, pygame.KSCAN_H)
    assert player.table.hints.advice.words == "Thinking…"
    player.touch("Lightning Bolt", 0)
    go_on.set()
    assert (player.life("Automaton"), player.table.hints.advice.words) == (6, "")


def test_every_question_of_a_game_has_a_hint_that_can_be_followed(sitter, monkeypatch):
    monkeypatch.setattr("game.session.session.HINT_LEVEL", "normal")
    sitter.sit(Session.start(default_setup(seed=1, variant="solo")))
    for _question in range(20):
        if sitter.question:
            press(sitter, pygame.KSCAN_H)
            assert sitter.table.hints.advice.words.endswith(".")
            sitter.table.act(lambda: sitter.table.flow.answer(sitter.table.flow.session.hint()))
            sitter.wait()
