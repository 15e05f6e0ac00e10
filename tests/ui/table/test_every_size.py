"""The most crowded tables, as they are really drawn."""

from itertools import cycle, islice

import pygame
import pytest

from game.abilities.terms import Step, Zone
from game.cards import SCHEMES, find_card
from game.cards.tokens import HORROR, SOLDIER
from game.decks import load_deck
from game.engine.starting import empty_game
from game.engine.turns import TURN
from game.session.session import Session
from game.ui import text
from game.variants import VARIANTS

NAMES = ("Necromancer", "Nicol Bolas", *(f"Necromancer {number}" for number in range(2, 6)))  # the longest there are
VANGUARDS = ("Maraxus", "Serra", "Tahngarth", "Titania", "Selenia", "Orim")
ONGOING = [card for card in SCHEMES if "Ongoing" in card.supertypes and not card.statics]
FINGERTIP = 8  # pixels: the side of the least patch that a mouse can be put on
WINDOWS = [(1280, 720), (1280, 1024), (1920, 1080), (3840, 2160)]
BACKGROUNDS = ("stack", "log", "prompt.text", "preview.notes")


def crowded(variant, who):
    """Everyone has 100 tokens in 20 conditions and a hand of 20, each schemer 8 ongoing schemes; 30 spells wait."""
    seats = len(who)
    game = empty_game(VARIANTS[variant], NAMES[:seats], 0)
    cards = [find_card(name) for name in load_deck("chandra").cards]
    for seat in range(seats):
        game.create(find_card(VANGUARDS[seat]), seat, Zone.COMMAND)
        for place in range(100):
            state = {"tapped": place % 2 == 0, "counters": {"+1/+1": place // 4 % 5}, "held_by": seat}
            game.create((SOLDIER, HORROR)[place // 2 % 2], seat, Zone.BATTLEFIELD, is_token=True, **state)
        for name in ("Forest", "Island", "Swamp", "Mountain") * 3:
            game.create(find_card(name), seat, Zone.BATTLEFIELD, held_by=seat)
        for zone, count in ((Zone.HAND, 20), (Zone.LIBRARY, 40), (Zone.GRAVEYARD, 30), (Zone.EXILE, 10)):
            for card in islice(cycle(cards), count):
                game.create(card, seat, zone)
        if variant == "rumble" or (variant == "archenemy" and seat == 0):
            for place, card in enumerate(ONGOING[:10]):
                game.create(card, seat, Zone.COMMAND if place < 8 else Zone.SCHEME_DECK)
    game.state.turn, game.state.step, game.state.steps_left = 9, Step.MAIN1, TURN[TURN.index(Step.MAIN1) + 1 :]
    for place in range(30):
        game.create(find_card("Thragtusk"), place % seats, Zone.STACK)
    return Session(game, who)


def sit_in_a_crowd(sitter, variant, seats, window):
    sitter.app.window.size = window
    sitter.sit(crowded(variant, ["human"] + ["random"] * (seats - 1)), wait=False)
    sitter.table.flow.passing.full_control = True
    sitter.wait()
    sitter.user.wait()
    assert len(sitter.view.stack) == 30


def open_patches(controls):
    """By each control's name, a fingertip's room on it that nothing covers, or None."""
    drawn, patches = list(controls), {}
    for place, control in enumerate(drawn):
        rect = control.rect
        above = [each.rect for each in drawn[place + 1 :] if each.rect.colliderect(rect)]
        lefts, tops = {rect.left, *(each.right for each in above)}, {rect.top, *(each.bottom for each in above)}
        tries = (pygame.Rect(left, top, FINGERTIP, FINGERTIP) for left in lefts for top in tops)
        free = (each for each in tries if rect.contains(each) and each.collidelist(above) < 0)
        patches[control.name] = next(free, None)
    return patches


@pytest.fixture
def cut_off(monkeypatch):
    """The lines that have lost their ends."""
    lines, elide = set(), text.elide

    def watched(line, style, width):
        if (kept := elide(line, style, width)) != line:
            lines.add(line)
        return kept

    monkeypatch.setattr(text, "elide", watched)
    return lines


def within_reach(controls):
    patches = open_patches(controls)
    pointed = [each.subject for each in controls if isinstance(each.subject, tuple) and patches[each.name]]
    return {thing for pile in pointed for thing in pile}


@pytest.mark.parametrize("variant", ["archenemy", "rumble", "vanguard"])
@pytest.mark.parametrize("seats", range(2, 7))
def test_nothing_is_covered_or_cut_off(sitter, cut_off, variant, seats):
    sit_in_a_crowd(sitter, variant, seats, WINDOWS[0])
    view, controls = sitter.view, sitter.app.controls
    in_sight = {*view.players, *view.battlefield, *view.zone(Zone.COMMAND), *view.zone(Zone.HAND, 0)}
    for window in (WINDOWS[0], WINDOWS[1 + seats % 3]):
        sitter.app.window.size = window
        sitter.user.wait(5)
        assert sitter.app.surface.size == window
        covered = [name for name, patch in open_patches(controls).items() if not patch and name not in BACKGROUNDS]
        assert (window, covered, cut_off) == (window, [], set())
        assert in_sight <= within_reach(controls)
        for zone in (seat.command for seat in sitter.table.layout.seats if seat.command):
            rects = [spot.rect for spot in zone.spots] + [zone.deck] * bool(zone.deck)
            assert all(rect.collidelistall(rects) == [place] for place, rect in enumerate(rects))


def test_five_heroes_reach_their_hands_of_twenty(sitter, cut_off):
    sitter.sit(crowded("archenemy", ["random"] + ["human"] * 5), wait=False)
    sitter.table.flow.passing.full_control = True
    sitter.wait()
    for seat in range(1, 6):
        sitter.click(f"tab:{seat}")
        assert len(within_reach(sitter.app.controls) & set(sitter.view.zone(Zone.HAND, seat))) == 20
    assert not cut_off


def test_every_card_of_the_smallest_most_crowded_table_is_previewed(sitter, previewed):
    sit_in_a_crowd(sitter, "rumble", 6, WINDOWS[0])
    view, user = sitter.view, sitter.user
    patches = open_patches(sitter.app.controls)
    piles = [spot.things[0] for spot in sitter.table.layout.seats[5].spots]
    for thing in (*view.zone(Zone.HAND, 0), *view.zone(Zone.COMMAND, 0), *view.zone(Zone.COMMAND, 5), *piles):
        user.move_to(patches[f"thing:{thing}"].center)
        assert (sitter.app.hovered.subject[0], previewed()) == (thing, view.name(thing).removesuffix(" Token"))


def test_the_stack_and_the_public_zones_scroll_to_every_card(sitter):
    sit_in_a_crowd(sitter, "rumble", 6, WINDOWS[0])
    view, user, controls = sitter.view, sitter.user, sitter.app.controls

    def seen_by_scrolling(name):
        user.move_to(controls[name].rect.center)
        seen = within_reach(controls)
        for _turn in range(15):
            user.scroll(-3)
            seen |= within_reach(controls)
        return seen

    assert set(view.stack) <= seen_by_scrolling("stack")
    for zone in (Zone.GRAVEYARD, Zone.EXILE):
        sitter.click(f"{zone}:5")
        assert set(view.zone(zone, 5)) <= seen_by_scrolling("tray")
        sitter.click("tray.close")
