import pytest

from game.ai.normal_player import NormalPlayer
from game.ai.situation import Situation
from game.cards import find_card
from game.decks import load_deck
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


@pytest.mark.parametrize(("level", "seed"), [("normal", 0), ("normal", 1), ("easy", 2)])
def test_beats_the_random_player_from_either_side(level, seed):
    assert finish(Session.start(default_setup(level, "random", seed))).state.winners == (0,)
    assert 0 not in finish(Session.start(default_setup("random", level, seed))).state.winners


def test_a_seed_repeats():
    first, second = (finish(Session.start(default_setup("easy", "normal", 7))) for _game in range(2))
    assert first.log == second.log


@pytest.mark.parametrize("seed", range(2))
def test_needs_no_fallback_to_the_default_in_a_free_for_all(seed):
    match, player = Match(rumble(seed)), NormalPlayer()
    while (decision := match.decision) is not None:
        view = view_of(match.game, match.game.team_of(decision.player), decision)
        match.answer(player._answer(Situation(view, decision.player), decision))
    assert len(match.game.state.winners) == 1
