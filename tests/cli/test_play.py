from collections import Counter

import pytest

from game.abilities.terms import Zone
from game.decks import load_deck
from game.decks.scheme_decks import SchemeDeck, Shelf


@pytest.fixture
def play(command, monkeypatch):
    """Gives the session that the table would open on."""

    def run(*arguments):
        opened = []
        monkeypatch.setattr("game.ui.launch.open_table", opened.append)
        assert command("play", *arguments).returncode == 0
        [session] = opened
        return session

    return run


def names(session):
    return [player.name for player in session.match.game.state.players]


def schemes(session, seat=0):
    game = session.match.game
    return sorted(map(game.name, game.zone(Zone.SCHEME_DECK, seat)))


def vanguards(session):
    game = session.match.game
    return [next(map(game.name, game.vanguards(player)), None) for player in game.players]


def lives(session):
    return [player.life for player in session.match.game.state.players]


def test_no_command_opens_the_lobby(command, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.launch.open_lobby", lambda: opened.append("lobby"))
    assert (command().returncode, opened) == (0, ["lobby"])


def test_by_default_a_human_plays_bolas(play):
    session = play()
    assert session.who == ("human", "normal", "normal", "normal")
    assert names(session) == ["Nicol Bolas", "Gideon", "Chandra", "Nissa"]


def test_an_archenemy_with_no_schemes_borrows_those_of_bolas(play):
    session = play("--variant", "archenemy", "--seat", "random:nissa", "--seat", "human:gideon", "--seed", 0)
    assert (session.who, names(session)) == (("random", "human"), ["Nissa", "Gideon"])
    assert session.match.game.state.seed == 0
    assert schemes(session) == schemes(play())


def test_random_schemes_are_a_legal_deck_dealt_by_the_seed(play):
    first, again, other = (schemes(play("--schemes", "random", "--seed", seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == 20
    assert max(map(first.count, first)) <= 2


def test_a_position_opens_before_its_script(play, write_position):
    session = play("--position", write_position("a.toml"))
    game = session.match.game
    assert (session.who, names(session)) == (("human", "random"), ["Tyrant", "Ada"])
    assert [game.name(card) for card in game.zone(Zone.HAND, 0)] == ["Lightning Bolt"]


def test_in_a_rumble_each_deck_brings_its_own_schemes(play):
    session = play("--variant", "rumble")
    assert lives(session) == [40] * 4
    assert [Counter(schemes(session, seat)) for seat in range(4)] == [seat.deck.schemes for seat in session.setup.seats]


def test_each_seat_of_a_rumble_may_name_a_built_in_or_saved_scheme_deck(play):
    mine = SchemeDeck("Мои замыслы", load_deck("dragonfire").schemes | {"Know Evil": 2})
    Shelf().save("mine", mine)
    seats = ("--seat", "human:nissa") * 2
    session = play("--variant", "rumble", *seats, "--schemes", "undead-apocalypse", "--schemes", mine.name)
    assert [Counter(schemes(session, seat)) for seat in (0, 1)] == [
        load_deck("undead-apocalypse").schemes,
        mine.schemes,
    ]


def test_vanguard_deals_different_ones_by_default(play):
    session = play("--variant", "vanguard")
    assert len(set(vanguards(session)) - {None}) == 4
    assert schemes(session) == []


def test_a_vanguard_and_a_life_for_all_seats(play):
    session = play("--vanguard", "maro", "--life", 30)
    assert (vanguards(session), lives(session)) == (["Maro Avatar"] * 4, [23] * 4)


def test_a_vanguard_and_a_life_for_each_seat(play):
    first = ("--seat", "human:bolas", "--vanguard", "none", "--life", 55)
    session = play(*first, "--seat", "normal:nissa", "--vanguard", "Urza", "--life", "default")
    assert (vanguards(session), lives(session)) == ([None, "Urza"], [55, 30])


def test_house_rules_combine(play):
    rules = ("--house-rule", "extra-life", "--house-rule", "no-blocks-for-teammates")
    session = play(*("--seat", "human:nissa") * 5, *rules)
    assert lives(session)[0] == 50
    assert session.match.game.state.house_rules.no_blocks_for_teammates


def test_in_solo_the_seats_are_the_heroes(play):
    heroes = "--variant", "solo", "--seat", "human:nissa", "--seat", "normal:chandra"
    session = play(*heroes, "--difficulty", "easy", "--life", "25", "--schemes", "bolas")
    assert (names(session), lives(session)) == (["Automaton", "Nissa", "Chandra"], [30, 25, 25])
    assert Counter(schemes(session)) == load_deck("bolas").schemes
    session = play(*heroes, "--difficulty", "goldfish", "--life", "99", "--life", "default", "--life", "5")
    assert (lives(session), schemes(session)) == ([99, 20, 5], [])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--difficulty hard", "Only the variant solo"),
        ("--variant solo --difficulty goldfish --schemes bolas", "goldfish"),
    ],
)
def test_a_difficulty_that_does_not_fit_is_refused(command, arguments, words):
    result = command("play", *arguments.split())
    assert (result.returncode, words in result.stderr) == (2, True)
