import pytest

from game.abilities.printed import Printed
from game.engine.decisions import Priority
from game.engine.game import Game
from game.engine.legality import conceivable_actions, legal_actions, refusal
from game.engine.mana import Wallet
from game.engine.triggers import watchers
from game.oracle import read_card
from game.session.session import Session
from game.session.setup import default_setup
from tests.table import Table


def derived(game):
    traits = [(game.traits(thing), game.controller(thing)) for thing in game.battlefield]
    return traits, watchers(game), [legal_actions(game, player) for player in game.members(game.state.priority_team)]


@pytest.mark.parametrize("variant", ["archenemy", "archenemy-commander"])
def test_what_is_kept_between_changes_is_what_would_be_derived_afresh(variant):
    session = Session.start(default_setup("random", "random", 3, variant))
    game, compared = session.match.game, 0
    while session.play_computer():
        if isinstance(session.match.decision, Priority):
            assert derived(game) == derived(Game(game.state.copy(), game.variant, game.pool))
            for player in game.players:
                wallet = Wallet(game, player)
                unhurried = [each for each in conceivable_actions(game, player) if not refusal(game, each, wallet)]
                assert legal_actions(game, player) == unhurried
            compared += 1
    assert compared > 200


def test_a_change_of_life_reaches_an_ability_that_asks_about_it():
    text = "As long as you have 21 or more life, this creature gets +5/+5."
    monk = read_card(Printed(name="Monk", type_line="Creature", oracle_text=text, power="1", toughness="1")).card
    table = Table([monk], Bolas={"battlefield": ["Monk"], "life": 20}, Nissa={})
    assert table.traits("Monk").power == 1
    table.game.set_life(0, 21)
    assert table.traits("Monk").power == 6
