from msgspec.structs import replace

from game.abilities.terms import Step, Zone
from game.cards import find_card
from game.engine.decisions import Action, Pick
from game.engine.starting import empty_game
from game.session.session import Session
from game.session.setup import default_setup
from game.variants import VARIANTS


def test_deck_lists_tell_nothing_of_the_shuffle():
    first, second = (Session.start(default_setup(seed=seed)) for seed in (1, 2))
    assert first.deck_lists == second.deck_lists
    assert [len(cards) for cards in first.deck_lists] == [80, 60, 60, 60]


def test_a_cast_can_be_cancelled_until_it_is_complete():
    game = empty_game(VARIANTS["archenemy"], ["Ann", "Bob"], 0)
    game.state.turn, game.state.step = 1, Step.MAIN1
    game.create(find_card("Mountain"), 0, Zone.BATTLEFIELD, held_by=0)
    bolt = game.create(find_card("Lightning Bolt"), 0, Zone.HAND)
    session = Session(game, ["human", "human"])
    session.answer(Action("cast", 0, bolt))
    assert isinstance(session.question, Pick)
    assert session.can_cancel
    session.answer((1,))
    assert not session.can_cancel


def test_a_computer_teammate_never_thinks_on_the_view_that_the_window_draws():
    setup = default_setup("normal", "normal", seed=1)
    session = Session.start(replace(setup, seats=(*setup.seats[:3], replace(setup.seats[3], who="human"))))
    shared = []
    teammate = session._computers[1]
    decide = teammate.decide
    teammate.decide = lambda view, decision: shared.append(view is session.view(1)) or decide(view, decision)
    while not shared:
        session.play_computer()
    assert shared == [False]
