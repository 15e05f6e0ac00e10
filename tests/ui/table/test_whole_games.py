import pygame
import pytest
from msgspec.structs import replace

from game.abilities.terms import Happening, Zone
from game.decks import load_deck
from game.engine.decisions import Attackers, Option, Pick, Priority
from game.engine.state import HIDDEN
from game.session.session import Session
from game.session.setup import RANDOM, HouseRule, Seat, Setup, default_setup
from game.ui.screens.table.flow import Gate

DECKS_OF_2010 = ("doomsday-machine", "undead-apocalypse", "dragonfire", "trample-civilization")


def is_unused_vanguard(view, action):
    used = any(turn == view.state.turn for _place, turn in view.object(action.card).activations)
    return view.is_a(action.card, "Vanguard") and not used


def take_a_decision(sitter):
    """Plays whatever can be played, attacks with everything, and otherwise takes the first choice."""
    table, question = sitter.table, sitter.question
    if table.flow.gate:
        sitter.space()
    elif isinstance(question, Priority):
        plays = [each for each in question.actions if each.kind in ("play", "cast", "turn up")]
        plays += [each for each in question.actions if is_unused_vanguard(sitter.view, each)]
        plays.sort(key=lambda action: action.kind != "play")
        if not plays or sitter.view.stack:
            sitter.space()
            return
        if plays[0].player != table.focus:
            sitter.click(f"tab:{plays[0].player}")
        sitter.touch(plays[0].card)
    elif isinstance(question, Pick):
        sitter.touch(*(question.default or question.options[:1]))
        if sitter.question is question:
            sitter.space()
    elif isinstance(question, Attackers) and "prompt.all" in sitter.app.controls and not table.reply.held:
        sitter.click("prompt.all")
    elif isinstance(question, Option) and table.reply.menu:
        sitter.click(f"choice:{question.default}")
    else:
        sitter.space()
    if sitter.table.reply.menu and sitter.table.reply.menu.thing:
        sitter.click("choice:0")


def play_to_the_end(sitter, check=lambda: None):
    for _decision in range(1500):
        if sitter.table.flow.is_finished:
            sitter.user.wait()
            return
        check()
        take_a_decision(sitter)
    raise AssertionError(f"stuck at {sitter.question}")


def spells_cast_by(session, seat):
    return sum(event.kind is Happening.CAST and event.player == seat for event, _cards in session.log(None))


def test_a_game_as_the_archenemy_ends_and_can_be_played_again(sitter):
    session = Session.start(default_setup("human", "random", seed=3))
    sitter.sit(session)
    play_to_the_end(sitter)
    assert session.view(None).state.winners
    assert spells_cast_by(session, 0) >= 3
    sitter.click("outcome.look", "menu", "menu.again")
    assert sitter.table.flow.session is not session
    assert sitter.title == "Keep this hand?"


def test_a_hotseat_game_ends_with_each_hand_shown_only_to_its_side(sitter):
    setup = default_setup("human", "human", seed=5)
    session = Session.start(replace(setup, seats=setup.seats[:3]))
    gates = set()

    def check():
        flow, view = sitter.table.flow, sitter.view
        gates.add(flow.gate)
        for seat in view.players:
            if flow.gate or view.team_of(seat) != view.team_of(flow.question.player):
                assert set(view.zone(Zone.HAND, seat)) <= {HIDDEN}

    sitter.sit(session)
    play_to_the_end(sitter, check)
    assert {Gate.CURTAIN, Gate.RESPOND} <= gates
    assert all(spells_cast_by(session, seat) for seat in range(3))
    sitter.user.click("outcome.lobby")
    assert "quick:hotseat" in sitter.app.controls


def random_setup(variant, seats, seed, house_rules=()):
    """Low life totals keep the games short."""
    decks = [load_deck(DECKS_OF_2010[(seed + place) % 4]) for place in range(seats)]
    chairs = [
        Seat("random" if place % 2 else "human", deck, vanguard=RANDOM, life=16) for place, deck in enumerate(decks)
    ]
    setup = Setup(variant=variant, seats=tuple(chairs), house_rules=frozenset(house_rules), seed=seed)
    for place in setup.scheme_seats:
        chairs[place] = replace(chairs[place], schemes=RANDOM)
    return replace(setup, seats=tuple(chairs))


@pytest.mark.parametrize(
    ("variant", "seats", "seed", "house_rules"),
    [
        ("vanguard", 2, 1, [HouseRule.PASS_VANGUARDS]),
        ("rumble", 2, 2, [HouseRule.COMMON_SCHEMES]),
        ("archenemy", 3, 3, []),
        ("rumble", 6, 4, []),
    ],
)
def test_games_with_random_vanguards_and_schemes_end(sitter, variant, seats, seed, house_rules):
    session = Session.start(random_setup(variant, seats, seed, house_rules))
    sitter.sit(session)
    play_to_the_end(sitter)
    assert "outcome.again" in sitter.app.controls
    assert any(spells_cast_by(session, seat) for seat in sitter.table.flow.humans)


def test_the_lobby_starts_a_game_that_can_be_conceded(sitter):
    sitter.user.press(pygame.KSCAN_RETURN)
    sitter.wait()
    sitter.click("menu", "menu.concede", "dialog.concede:0")
    assert sitter.view.state.winners == (1, 2, 3)
    assert "outcome.again" in sitter.app.controls
