import random

import pytest

from game.abilities.terms import Zone
from game.ai.normal_player import NormalPlayer
from game.ai.situation import Situation
from game.cards import find_card
from game.decks import load_deck
from game.engine.decisions import Attackers, Blockers, Priority
from game.engine.game import Game
from game.engine.match import Match
from game.engine.starting import Entrant, new_game
from game.engine.view import view_of
from game.session.session import Session
from game.session.setup import default_setup
from game.variants import VARIANTS

MOST_ANSWERS = 10_000


def finish(session):
    for _answer in range(MOST_ANSWERS):
        if not session.play_computer():
            return session.match.game
    pytest.fail("the game never ends")


def cards(counts):
    return [find_card(name) for name, count in counts.items() for _copy in range(count)]


def rumble(seed):
    schemes = cards(load_deck("bolas").schemes)
    entrants = [Entrant(key, cards(load_deck(key).cards), schemes) for key in ("gideon", "chandra", "nissa")]
    return new_game(VARIANTS["rumble"], entrants, seed)


@pytest.mark.parametrize("seed", range(3))
def test_beats_the_random_player_from_either_side(seed):
    assert finish(Session.start(default_setup("normal", "random", seed))).state.winners == (0,)
    assert 0 not in finish(Session.start(default_setup("random", "normal", seed))).state.winners


def test_a_seed_repeats():
    first, second = (finish(Session.start(default_setup("normal", "normal", 7))) for _game in range(2))
    assert first.log == second.log


@pytest.mark.parametrize("seed", range(3))
def test_needs_no_fallback_to_the_default_in_a_free_for_all(seed):
    match, player = Match(rumble(seed)), NormalPlayer()
    while (decision := match.decision) is not None:
        view = view_of(match.game, match.game.team_of(decision.player), decision)
        match.answer(player._answer(Situation(view, decision.player), decision))
    assert len(match.game.state.winners) == 1


def rearranged(game, player, chance):
    """The same game, but with the libraries shuffled and the opponents' hands dealt again."""
    other = Game(game.state.copy(), game.variant)
    for seat, zones in enumerate(other.state.owned):
        held = len(zones[Zone.HAND]) if game.are_opponents(seat, player) else 0
        unseen = zones[Zone.HAND][:held] + zones[Zone.LIBRARY]
        dealt = chance.sample([game.object(thing).card for thing in unseen], len(unseen))
        for thing, card in zip(unseen, dealt, strict=True):
            other.update(thing, card=card)
    return other


def test_rearranging_hidden_cards_never_changes_a_move():
    match, player, chance = Match(rumble(4)), NormalPlayer(), random.Random(1)
    compared = 0
    while (decision := match.decision) is not None:
        game, team = match.game, match.game.team_of(decision.player)
        answer = player.decide(view_of(game, team, decision), decision)
        if isinstance(decision, Priority | Attackers | Blockers):
            other = view_of(rearranged(game, decision.player, chance), team, decision)
            assert NormalPlayer().decide(other, decision) == answer
            compared += 1
        match.answer(answer)
    assert compared > 100
