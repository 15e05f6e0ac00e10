"""What the settings do at the table, its sounds, and what it explains."""

import pygame
import pytest
from msgspec.structs import replace

from game.abilities.terms import Step
from game.session.session import Session
from game.session.setup import default_setup
from game.ui import glossary, text
from game.ui.animation import FadeAway, SchemeReveal, VanguardEntrance
from game.ui.screens.table.flow import Gate
from game.ui.sound import Cue

BOLT = '[players.Ann]\nhand = ["Lightning Bolt", "Swamp"]\nbattlefield = ["Mountain", "Thragtusk"]\n[players.Bob]\n'
SCHEME = '[players.Ann]\nschemes = ["Delight in the Hunt"]\nhand = ["Swamp"]\n[players.Bob]\n'


def choose(sitter, *choices):
    sitter.user.click("settings", *(f"settings.{choice}" for choice in choices), "settings.close")


def words_after_a_rest(sitter, point, monkeypatch):
    sitter.user.move_to(point)
    words, render = [], text.render
    with monkeypatch.context() as patch:
        patch.setattr(text, "render", lambda line, style: words.append(line) or render(line, style))
        sitter.user.wait(1)
    return " ".join(words)


def test_speed_paces_the_computer(sitter):
    def frames_for_a_turn(speed):
        choose(sitter, f"speed:{speed}")
        sitter.sit_at(BOLT, ("random", "human"), wait=False)
        frames = 0
        while not (sitter.view.state.step is Step.END or sitter.view.state.active_team or sitter.question):
            frames += 1
            sitter.user.wait(0.1)
        return frames

    assert frames_for_a_turn("slow") > frames_for_a_turn("fastest")


def test_reduced_motion_has_nothing_travel(sitter):
    choose(sitter, "reduced_motion:True")
    sitter.sit_at(SCHEME, step="draw", wait=False)
    assert sitter.overlays_until_a_question() == [SchemeReveal, FadeAway]
    sitter.user.click_at(sitter.point_on("Swamp"))
    places = sitter.table.layout.places
    assert {thing: sitter.table.motion.shown(thing, place) for thing, place in places.items()} == places


def test_stops_are_shared_by_the_bar_the_settings_and_the_next_game(sitter):
    sitter.sit_at(BOLT)
    sitter.click("stop:end")
    choose(sitter, "stop:upkeep")
    assert sitter.table.flow.passing.stops == {Step.END, Step.UPKEEP}
    sitter.sit_at(BOLT)
    assert sitter.table.flow.passing.stops == {Step.END, Step.UPKEEP}


def test_open_hands_lift_the_curtain_and_bring_it_back_at_once(sitter):
    choose(sitter, "open_hands:True")
    sitter.sit_at(BOLT, ("human", "human"))
    assert (sitter.table.flow.gate, sitter.table.focus) == (None, 0)
    table = sitter.table
    sitter.user.click("menu", "menu.settings", "settings.open_hands:False")
    assert (table.flow.gate, table.focus) == (Gate.RESUME, None)


def test_a_larger_scale_leaves_the_bar_in_reach(sitter):
    sitter.sit_at(BOLT)
    before = sitter.table.layout.prompt.width
    choose(sitter, "zoom:110")
    assert sitter.table.layout.prompt.width > before
    rects = [sitter.app.controls[name].rect for name in ("stop:end", "full_control", "undo", "rules", "menu")]
    assert all(rect.collidelistall(rects) == [index] for index, rect in enumerate(rects))


@pytest.mark.parametrize("variant", ["archenemy", "rumble", "vanguard"])
def test_rules_opens_the_page_of_the_variant(sitter, variant):
    sitter.sit_at(BOLT, variant=variant)
    sitter.user.click("rules")
    assert sitter.app.screen.page == variant


def test_all_vanguards_enter_together_before_the_first_question(sitter, drawn):
    setup = default_setup(seed=1, variant="vanguard")
    names = "Serra", "Orim", "Maraxus", "Titania"
    seats = tuple(replace(seat, vanguard=name) for seat, name in zip(setup.seats, names, strict=True))
    sitter.sit(Session.start(replace(setup, seats=seats)), wait=False)
    sitter.user.wait()
    drawn.clear()
    sitter.user.wait(2)
    assert (type(sitter.app.screen.show.overlay), drawn, sitter.question) == (VanguardEntrance, set(names), None)
    for _press in range(2):
        sitter.user.press(pygame.KSCAN_SPACE)
    assert not sitter.app.screen.show.is_running


def test_the_game_is_heard(sitter, monkeypatch):
    heard = []
    monkeypatch.setattr(sitter.app.sounds, "play", heard.append)
    sitter.sit_at(BOLT + "life = 8\n")
    sitter.touch("Swamp", "Lightning Bolt", "Bob")
    assert heard == [Cue.CARD, Cue.CARD, Cue.DAMAGE]
    sitter.touch("Thragtusk")
    sitter.space()
    assert heard[3:] == [Cue.ATTACK, Cue.DAMAGE, Cue.GAME_OVER]
    sitter.sit_at(SCHEME, step="draw")
    assert heard[6] is Cue.SCHEME
    sitter.sit_at(BOLT, ("random", "human"), step="end")
    assert heard[-1] is Cue.YOUR_TURN


def test_resting_on_a_card_explains_its_keywords(sitter, monkeypatch):
    sitter.sit_at(BOLT + 'battlefield = ["Aerial Responder"]')
    words = words_after_a_rest(sitter, sitter.point_on("Aerial Responder"), monkeypatch)
    assert all(term in words for term in ("Flying:", "Vigilance:", "Lifelink:", "stays untapped"))


@pytest.mark.parametrize("badge", ["size", "damage", "mana"])
def test_resting_on_a_badge_explains_it(sitter, monkeypatch, badge):
    sitter.sit_at(BOLT + 'battlefield = ["Prognostic Sphinx"]')
    sitter.touch(*(("Lightning Bolt", "Prognostic Sphinx") if badge == "damage" else ()))
    sitter.user.wait(5)
    tip = glossary.badges()[badge]
    assert tip in " ".join(words_after_a_rest(sitter, sitter.app.controls.hints[tip].center, monkeypatch).split())
