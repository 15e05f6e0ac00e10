import pygame
import pytest
from msgspec.structs import replace

from game.abilities.definitions import Unread
from game.abilities.effects import ByHand
from game.abilities.terms import Keyword, Step, Zone
from game.abilities.vocabulary import creature, enchantment, enters, instant, land, sorcery, taps_for, when
from game.cards import find_card
from game.engine.decisions import Why
from game.engine.sandbox import was_used_freely
from game.session.positions import build_game, read_position
from game.session.session import Session
from game.ui.log_lines import log_lines
from game.ui.screens.table.flow import Gate

CARDS = {
    card.name: card
    for card in (
        sorcery("Riddle", "{0}", ByHand("Destroy a brave creature, then draw two cards.")),
        instant("Muster", "{0}", ByHand("Create three 2/1 red Goblin Scout creature tokens with haste, in a way.")),
        sorcery("Gale", "{X}", ByHand("It deals X damage to the wary.")),
        enchantment("Banner", "{0}", Unread("Brave creatures get +2/+0.")),
        creature("Herald", "{0}", "Human", 1, 1, Keyword.FLYING, when(enters(), ByHand("When it enters, cheer."))),
        replace(sorcery("Dawn", "{5}"), back=land("Dusk Meadow", taps_for("W")), is_modal=True),
        replace(creature("Pup", "{G}", "Wolf", 1, 1), back=creature("Beast", "", "Wolf", 4, 4)),
    )
}
BOARD = """
[players.Ada]
hand = ["Riddle", "Muster", "Banner", "Herald", "Dawn"]
battlefield = ["Scute Mob", "Pup"]
library = ["5 Island"]
[players.Bo]
battlefield = ["Flametongue Kavu"]
library = ["5 Island"]
"""


@pytest.fixture
def sit(sitter, tmp_path):
    def sit(board=BOARD, who=("human", "random")):
        path = tmp_path / "assisted.toml"
        path.write_text(f'variant = "vanguard"\nstep = "main1"\n{board}')
        sitter.sit(Session(build_game(read_position(path), lambda name: CARDS.get(name) or find_card(name)), who))
        return sitter

    return sit


def game_of(sitter):
    return sitter.table.flow.session.match.game


def test_a_line_is_played_with_several_tools_and_space_does_not_skip_it(sit, written):
    ada = sit()
    ada.touch("Riddle")
    ada.space(3)
    assert (ada.question.why, ada.title, "hint" in ada.app.controls) == (Why.BY_HAND, "Play it by hand", False)
    ada.touch("Flametongue Kavu")
    ada.click("sandbox.tool:destroy", "sandbox.tool:draw", "sandbox.apply")
    assert ada.question.why is Why.BY_HAND
    ada.space()
    assert (ada.names_in(Zone.GRAVEYARD, 1), ada.names_in(Zone.HAND, 0).count("Island")) == (["Flametongue Kavu"], 2)
    assert (ada.question.why, ada.table.layout.tools, was_used_freely(game_of(ada))) == (Why.PRIORITY, None, False)
    ada.click("undo")
    assert (ada.question.why, "sandbox.tool:draw" in ada.app.controls) == (Why.BY_HAND, True)


def test_a_token_is_made_up_from_the_line_and_typing_presses_no_keys(sit):
    ada = sit()
    ada.touch("Muster")
    ada.click("sandbox.tool:new token", "sandbox.power.more", "sandbox.name")
    ada.user.press(pygame.KSCAN_SPACE)
    ada.click("sandbox.apply", "prompt.main")
    tokens = list(map(ada.view.traits, ada.named("Goblin Scout Token")))
    assert [(each.power, each.toughness, each.colors, each.keywords) for each in tokens] == [(3, 1, "R", {"haste"})] * 3


def test_standing_text_takes_one_click_and_its_badge_opens_the_tools_later(sit):
    ada = sit()
    ada.touch("Banner")
    assert (ada.question.why, ada.table.layout.tools) == (Why.BY_HAND, None)
    ada.click("prompt.main")
    (banner,), (mob,) = ada.named("Banner"), ada.named("Scute Mob")
    ada.click(f"assisted:{banner}", "assisted.tools", "sandbox.select", "sandbox.select:my creatures")
    ada.click("sandbox.tool:size", "sandbox.apply")
    assert (ada.view.power(mob), was_used_freely(game_of(ada))) == (3, False)
    ada.touch("Banner")
    ada.click("sandbox.tool:hand", "prompt.main")
    assert (ada.view.power(mob), ada.title) == (1, "Main phase")


def test_the_sandbox_is_there_too_but_counts_as_free_use(sit):
    ada = sit()
    ada.click("practice.sandbox", "sandbox.tool:flip coin")
    assert was_used_freely(game_of(ada))


def test_ending_the_turn_does_not_pass_a_line(sit):
    ada = sit()
    ada.click("full_control")
    ada.touch("Herald")
    ada.click("prompt.skip", "prompt.main")
    assert (ada.question.why, ada.view.state.step) == (Why.BY_HAND, Step.MAIN1)


def test_in_hotseat_a_line_comes_behind_the_curtain_and_is_never_offered_as_a_response(sit):
    ada = sit(BOARD + 'hand = ["Muster"]', ("human", "human"))
    ada.click("curtain.show")
    ada.touch("Riddle")
    ada.click("prompt.respond", "curtain.show")
    ada.touch("Muster")
    ada.click("prompt.main")
    assert (ada.question.why, ada.question.player, ada.table.flow.gate) == (Why.BY_HAND, 1, Gate.RESUME)
    ada.click("prompt.main", "prompt.skip")
    while ada.question.why is Why.PRIORITY:
        ada.click("prompt.main")
    assert (ada.question.player, ada.table.flow.gate, ada.table.layout.tools) == (0, Gate.CURTAIN, None)


def test_the_log_owns_up_to_a_line_that_a_computer_leaves_out(sit, written):
    ada = sit(BOARD.replace('["Flametongue Kavu"]', '["Forest"]'))
    ada.click("practice.sandbox")
    ada.touch("Herald")
    ada.click("sandbox.tool:battlefield", "sandbox.seat:1", "sandbox.apply", "sandbox.close", "prompt.main")
    told = [line.text for line in log_lines(ada.table.flow.session.log(0), ["Ada", "Bo"], computers=[1])]
    assert "Bo is a computer, and does not play this text of Herald: “When it enters, cheer.”" in told
    assert any("is a computer" in line for line in written)


def test_only_assisted_cards_have_badges_and_the_preview_marks_their_lines(sit, written):
    ada = sit()
    badged = [int(name.partition(":")[2]) for name in ada.app.controls.names if name.startswith("assisted:")]
    assert sorted(map(ada.view.name, badged)) == ["Banner", "Herald", "Muster", "Riddle"]
    ada.user.move_to(ada.point_on("Herald"))
    assert {"Flying", "When it enters, cheer."} <= written


def test_two_sided_cards_show_and_play_their_backs(sit, drawn):
    ada = sit()
    ada.user.move_to(ada.point_on("Dawn"))
    assert "Dusk Meadow" in drawn
    ada.touch("Dawn")
    assert ada.choices == ["Play Dusk Meadow as a land"]
    ada.click("choice:0", "practice.sandbox")
    ada.touch("Pup")
    ada.click("sandbox.tool:turn over")
    assert ada.names_in(Zone.BATTLEFIELD, 0) == ["Scute Mob", "Beast", "Dusk Meadow"]
    assert log_lines(ada.table.flow.session.log(0), ["Ada", "Bo"])[0].text == "Ada plays Dusk Meadow, the back of Dawn."


def test_a_tool_that_changes_nothing_says_so(sit):
    ada = sit()
    ada.touch("Riddle", "Scute Mob")
    ada.click("sandbox.tool:abilities", "sandbox.gain:indestructible", "sandbox.apply")
    ada.touch("Scute Mob")
    ada.user.click("sandbox.tool:destroy")
    assert (ada.table.complaint[:21], ada.names_in(Zone.GRAVEYARD, 0)) == ("That changed nothing.", [])


@pytest.mark.parametrize(
    ("things", "clicks", "why"),
    [
        (["Herald"], ["tool:cast"], Why.MAY),
        (["Herald", "Banner"], ["tool:library", "apply"], Why.LIBRARY_ORDER),
        ([], ["tool:scry", "apply"], Why.SCRY),
        ([], ["tool:surveil", "apply"], Why.SURVEIL),
    ],
)
def test_a_question_that_a_tool_asks_leads_back_to_the_line(sit, things, clicks, why):
    ada = sit()
    ada.touch("Riddle", *things)
    ada.click(*(f"sandbox.{name}" for name in clicks))
    assert ada.question.why is why
    ada.space()
    assert (ada.question.why, ada.table.toolbox.is_open) == (Why.BY_HAND, True)


def test_a_form_starts_from_x_and_what_was_moved_can_be_selected_again(sit):
    ada = sit(BOARD.replace('"Dawn"', '"Gale"').replace('"Pup"', '"2 Forest"'))
    ada.touch("Gale")
    ada.table.act(lambda: ada.table.flow.answer(2))
    ada.wait()
    ada.touch(1)
    ada.click("sandbox.tool:damage", "sandbox.apply")
    ada.touch("Flametongue Kavu")
    ada.click(
        "sandbox.tool:exile", "sandbox.select", "sandbox.select:moved", "sandbox.tool:battlefield", "sandbox.apply"
    )
    assert (ada.life("Bo"), ada.view.controller(ada.view.battlefield[-1])) == (18, 0)
