import random
from collections import Counter

import msgspec
import pytest

from game.decks.scheme_decks import SchemeDeck, find_scheme_deck
from game.errors import InputError
from game.session import companion
from game.session.companion import Companion, Entrant

BOLAS = find_scheme_deck("bolas")


def start(variant, vanguards=(None, None, None), deck=BOLAS):
    return companion.start(variant, [Entrant("", deck, name) for name in vanguards], random.Random(1))


@pytest.mark.parametrize(
    ("variant", "lives", "decks"),
    [("archenemy", [42, 15], [20, 0]), ("rumble", [42, 35], [20, 20]), ("vanguard", [22, 15], [0, 0])],
)
def test_the_variant_and_the_vanguards_set_life_and_decks(variant, lives, decks):
    game = start(variant, ("Maraxus", "Titania"))
    assert [player.life for player in game.players] == lives
    assert [len(player.deck) for player in game.players] == decks


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("vanguard", ("Serra", None)), "Player 2 needs a vanguard"),
        (("rumble", (None,)), "2 to 6 players"),
        (("archenemy", (None, None), SchemeDeck("Thin", {"Know Evil": 2})), "at least 20"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        start(*arguments)


def test_plain_schemes_go_under_in_order_and_ongoing_ones_stay():
    game = start("archenemy")
    order = game.players[0].deck
    for _scheme in order:
        game = companion.set_in_motion(game, 0)
    assert tuple(scheme.name for scheme in game.face_up) == order
    with pytest.raises(InputError, match="no scheme left"):
        companion.set_in_motion(game, 0)
    game = companion.finish(game)
    ongoing = [scheme.name for scheme in game.face_up]
    assert len(ongoing) == 4
    game = companion.abandon(game, game.face_up[0])
    assert game.players[0].deck == (*(name for name in order if name not in ongoing), ongoing[0])
    assert Counter((*game.players[0].deck, *ongoing[1:])) == BOLAS.schemes
    assert msgspec.json.decode(msgspec.json.encode(game), type=Companion) == game


def test_the_next_schemer_in_a_rumble_is_the_next_one_alive():
    game = start("rumble")
    assert [companion.set_in_motion(game, seat).next_seat for seat in range(3)] == [1, 2, 0]
    assert companion.set_in_motion(companion.add_life(game, 1, -40), 0).next_seat == 2


def test_another_players_scheme_ends_the_last_turn():
    game = start("rumble")
    while not game.resolving:
        game = companion.set_in_motion(game, 0)
    after = companion.set_in_motion(game, 1)
    assert after.players[0].deck[-1] == game.resolving[0].name
    assert game.resolving[0] not in after.face_up


def test_a_run_of_life_changes_is_one_line_of_history():
    game = companion.add_life(companion.add_life(start("archenemy"), 1, -5), 1, -1)
    assert [(entry.before, entry.after) for entry in game.history[1:]] == [(20, 14)]
    assert companion.add_life(game, 1, 6) == start("archenemy")


def test_dealt_vanguards_differ_and_suit_any_paper_deck():
    dealt = set(companion.deal_vanguards(32, random.Random(1)))
    assert len(dealt) == 32
    assert not any("Avatar" in name or name == "Ral's Vanguard" for name in dealt)
