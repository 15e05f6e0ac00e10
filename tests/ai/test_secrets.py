import random
from collections import Counter

import pytest
from msgspec.structs import replace

from game.abilities.terms import Zone
from game.ai import LEVELS
from game.ai.guessing import guess_game
from game.ai.lookahead import Lookahead
from game.engine.decisions import Attackers, Blockers, Pick, Priority, Why
from game.engine.game import Game
from game.engine.view import view_of
from game.session.session import Session
from game.session.setup import default_setup


def rearranged(game, player, chance):
    """The same game, but with another seed, the decks shuffled and the opponents' hands dealt again."""
    other = Game(replace(game.state.copy(), seed=chance.randrange(1000)), game.variant, game.pool)
    for seat, zones in enumerate(other.state.owned):
        held = zones[Zone.HAND] if game.are_opponents(seat, player) else ()
        for unseen in (held + zones[Zone.LIBRARY], zones[Zone.SCHEME_DECK]):
            dealt = chance.sample([game.object(thing).card for thing in unseen], len(unseen))
            for thing, card in zip(unseen, dealt, strict=True):
                other.update(thing, card=card)
    return other


def moments(last_turn):
    """The decisions of a game that show no hidden card and leave a choice."""
    session = Session.start(default_setup("normal", "normal", seed=5))
    game = session.match.game
    while game.state.turn <= last_turn and (decision := session.match.decision):
        if isinstance(decision, Priority):
            own = tuple(each for each in decision.actions if each.player == decision.player and each.kind != "mana")
            if own:
                yield session, replace(decision, actions=own)
        elif isinstance(decision, Attackers | Blockers) or (isinstance(decision, Pick) and decision.why is Why.TARGET):
            yield session, decision
        session.play_computer()


@pytest.mark.parametrize("level", LEVELS)
def test_rearranging_hidden_cards_never_changes_a_move(level, monkeypatch):
    chance, compared, foreseen = random.Random(1), 0, []
    judge = Lookahead._chance_of_winning

    def recording(*arguments):
        foreseen[-1].append(judge(*arguments))
        return foreseen[-1][-1]

    def move(session, game, decision):
        foreseen.append([])
        view = view_of(game, game.team_of(decision.player), decision)
        return LEVELS[level]("seed", session.deck_lists).decide(view, decision)

    monkeypatch.setattr(Lookahead, "_chance_of_winning", recording)
    for session, decision in moments(last_turn=6 if level == "hard" else 10):
        game = session.match.game
        assert move(session, game, decision) == move(session, rearranged(game, decision.player, chance), decision)
        assert foreseen[-1] == foreseen[-2]
        compared += 1
    assert compared > 20
    assert any(foreseen) == (level == "hard")


def test_a_guess_keeps_what_is_seen_and_deals_the_rest_of_each_deck():
    session = Session.start(default_setup("normal", "normal", seed=5))
    game = session.match.game
    while game.state.turn < 6:
        session.play_computer()
    first, second = (guess_game(session.view(0), session.deck_lists, random.Random(seed)) for seed in (1, 2))

    def cards(game, seat, *zones):
        return [game.object(thing).card for zone in zones for thing in game.zone(zone, seat)]

    assert cards(first, 0, Zone.HAND) == cards(game, 0, Zone.HAND)
    assert cards(first, 1, Zone.HAND) != cards(second, 1, Zone.HAND)
    for seat in range(4):
        unseen = Zone.HAND, Zone.LIBRARY, Zone.SCHEME_DECK
        assert Counter(cards(first, seat, *unseen)) == Counter(cards(game, seat, *unseen))
        assert len(first.zone(Zone.HAND, seat)) == len(game.zone(Zone.HAND, seat))
