import pytest

from game.abilities.terms import Zone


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


def schemes(session):
    game = session.match.game
    return sorted(map(game.name, game.zone(Zone.SCHEME_DECK, 0)))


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
