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

# Those that are looked at, and the fewer for `hard`. Gladiators have earned schemes by then.
TURNS = {"archenemy": (range(11), range(7)), "gladiator": (range(14, 18), range(15, 16))}


def rearranged(game, player, chance):
    """The same game, but with another seed, the decks shuffled and the opponents' hands dealt again."""
    other = Game(replace(game.state.copy(), seed=chance.randrange(1000)), game.variant, game.pool)
    piles = [game.zone(Zone.SCHEME_DECK) + game.zone(Zone.COMMON_DECK)]
    for seat, zones in enumerate(other.state.owned):
        piles.append((zones[Zone.HAND] if game.are_opponents(seat, player) else ()) + zones[Zone.LIBRARY])
    for unseen in piles:
        dealt = chance.sample([game.object(thing).card for thing in unseen], len(unseen))
        for thing, card in zip(unseen, dealt, strict=True):
            other.update(thing, card=card)
    return other


def moments(variant, turns):
    """The decisions of a game that show no hidden card and leave a choice."""
    session = Session.start(default_setup("normal", "normal", seed=5, variant=variant))
    game = session.match.game
    while game.state.turn < turns.start:
        session.play_computer()
    while game.state.turn in turns and (decision := session.match.decision):
        if isinstance(decision, Priority):
            own = tuple(each for each in decision.actions if each.player == decision.player and each.kind != "mana")
            if own:
                yield session, replace(decision, actions=own)
        elif isinstance(decision, Attackers | Blockers) or (isinstance(decision, Pick) and decision.why is Why.TARGET):
            yield session, decision
        session.play_computer()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("variant", TURNS)
def test_rearranging_hidden_cards_never_changes_a_move(level, variant, monkeypatch):
    chance, compared, foreseen = random.Random(1), 0, []
    judge = Lookahead._chance_of_winning

    def recording(*arguments):
        foreseen[-1].append(judge(*arguments))
        return foreseen[-1][-1]

    def move(session, game, decision):
        foreseen.append([])
        view = view_of(game, game.team_of(decision.player), decision)
        return LEVELS[level]("seed", (*session.deck_lists, session.common_deck_list)).decide(view, decision)

    if variant == "gladiator":  # Its rollouts are long.
        monkeypatch.setattr("game.ai.lookahead.BUDGET", 100)
    monkeypatch.setattr(Lookahead, "_chance_of_winning", recording)
    for session, decision in moments(variant, TURNS[variant][level == "hard"]):
        game = session.match.game
        assert move(session, game, decision) == move(session, rearranged(game, decision.player, chance), decision)
        assert foreseen[-1] == foreseen[-2]
        compared += 1
    assert compared > (20 if variant == "archenemy" else 2)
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


def test_a_guess_deals_the_unseen_schemes_of_a_common_deck():
    session = Session.start(default_setup("normal", "normal", seed=5, variant="gladiator"))
    game = session.match.game
    while not game.zone(Zone.SCHEME_DECK):
        session.play_computer()
    guess = guess_game(session.view(0), (*session.deck_lists, session.common_deck_list), random.Random(1))

    def schemes(game):
        return Counter(game.object(each).card for each in game.zone(Zone.SCHEME_DECK) + game.zone(Zone.COMMON_DECK))

    assert schemes(guess) == schemes(game)
