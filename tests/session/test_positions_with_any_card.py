import pytest

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.decks.imported import import_deck
from game.decks.kept import KeptDecks
from game.decks.reading import read_list
from game.errors import InputError
from game.session.positions import build_game, check_position, read_position
from game.session.positions.capture import capture
from game.session.positions.losses import losses
from tests.invented import fill_database, lose_database
from tests.session.test_saved_positions import picture, round_trip


@pytest.fixture
def position(tmp_path):
    fill_database()

    def read(ada, steps="", expect=""):
        path = tmp_path / "board.toml"
        path.write_text(f"steps = [{steps}]\n[players.Ada]\n{ada}\n[players.Bo]\n[expect.Ada]\n{expect}")
        return read_position(path)

    return read


def test_a_card_from_the_database_is_cast(position):
    steps = '{ player = "Ada", cast = "Plain Elf" }, { resolve = "all" }'
    board = position('hand = ["plain elf"]\nbattlefield = ["Forest"]', steps, 'stats = { "Plain Elf" = "1/1" }')
    assert check_position(board) == []


def test_a_modal_card_is_played_as_the_face_that_is_named(position):
    steps = '{ player = "Ada", play = "Sprout", refused = true }, { player = "Ada", play = "Glade" }, '
    steps += '{ player = "Ada", cast = "Sprout" }, { resolve = "all" }'
    assert check_position(position('hand = ["2 Sprout"]', steps, 'battlefield = ["Glade", "Sprout"]')) == []


def test_backs_and_compiled_cards_tokens_are_saved(position):
    token = '{ card = "Salamander Token", made_by = "Newt Keeper" }'
    game = build_game(position(f'battlefield = ["Dawn", "Gloom", "Glade", {token}]\ngraveyard = ["Newt Keeper"]'))
    assert [game.traits(each).power for each in game.battlefield] == [1, 4, None, 3]
    assert game.real_card(game.battlefield[1]).name == "Dawn"
    opened, lost = round_trip(game)
    assert (picture(opened), lost) == (picture(game), [])


def test_a_token_that_no_card_makes_is_named_as_left_out(position):
    game = build_game(position('battlefield = ["Plain Elf"]'))
    game.create(Card("Teapot Token", types=("Artifact",)), 0, Zone.BATTLEFIELD, is_token=True)
    opened, lost = round_trip(game)
    assert [opened.name(each) for each in opened.battlefield] == ["Plain Elf"]
    assert "left out: Teapot Token." in lost[-1]


def test_with_no_database_a_board_is_saved_and_opens_through_a_kept_deck(position):
    deck = import_deck(read_list("1 Dawn")).deck
    game = build_game(position('battlefield = ["Gloom"]'))
    lose_database()
    saved = capture(game, ["human"] * 2)
    assert losses(game, saved) == []
    with pytest.raises(InputError, match=r"“Gloom”.*sync"):
        build_game(saved)
    KeptDecks().keep(deck)
    assert picture(build_game(saved)) == picture(game)


def test_a_token_needs_a_maker_that_makes_it(position):
    with pytest.raises(InputError, match="“Plain Elf” makes no token called “Salamander Token”"):
        build_game(position('battlefield = [{ card = "Salamander Token", made_by = "Plain Elf" }]'))
