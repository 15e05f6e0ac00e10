from pathlib import Path

import pytest
from msgspec.structs import replace

from game.abilities.terms import Step
from game.decks import load_deck
from game.decks.scheme_decks import SchemeDeck, Shelf
from game.folders import data_folder
from game.session.settings import SavedSeat, SavedSetup, Settings, SettingsFile
from game.session.setup import RANDOM, HouseRule, Seat, Setup, default_setup

SAMPLE = Path(__file__).with_name("samples") / "settings-1.json"


def put(data):
    path = data_folder() / "settings.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def test_a_file_of_version_1_is_read():
    put(SAMPLE.read_bytes())
    file = SettingsFile()
    switches = {"reduced_motion": True, "full_screen": True, "open_hands": True}
    expected = Settings(speed="fast", volume=25, zoom=90, stops=frozenset({Step.UPKEEP, Step.END}), **switches)
    assert (replace(file.current, last_setup=None), file.notices) == (expected, [])
    seats = Seat("human", load_deck("nissa"), RANDOM, "Serra", 30), Seat("random", load_deck("dragonfire"))
    assert file.last_setup() == Setup(variant="rumble", seats=seats, house_rules=frozenset({HouseRule.COMMON_SCHEMES}))


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff{", b'{"version": 1, "content": {"volume": 900}}', b" " * 300_000],
    ids=["empty", "not JSON", "out of range", "huge"],
)
def test_each_damaged_file_is_set_aside_under_a_name_of_its_own(data):
    for number in (1, 2):
        aside = put(data).with_name(f"settings.damaged-{number}.json")
        file = SettingsFile()
        assert (file.current, aside.read_bytes()) == (Settings(), data)
        assert str(aside) in file.notices[0]
    file.change(volume=0)
    assert SettingsFile().current.volume == 0


def test_a_newer_file_is_left_untouched():
    data = b'{"version": 2, "content": {"volume": "loud"}}'
    path, file = put(data), SettingsFile()
    file.change(volume=0)
    (notice,) = file.notices
    assert "newer version" in notice
    assert (path.read_bytes(), list(path.parent.iterdir()), file.current.volume) == (data, [path], 0)


def test_an_unwritable_folder_warns_once_and_the_change_holds():
    data_folder().parent.mkdir()
    data_folder().write_text("a file where the folder should be")
    file = SettingsFile()
    file.change(volume=0)
    file.change(speed="slow")
    (notice,) = file.notices
    assert "Nothing can be saved" in notice
    assert file.current == Settings(volume=0, speed="slow")


def test_a_scheme_deck_is_remembered_until_it_is_deleted():
    mine, usual = SchemeDeck("Mine", load_deck("dragonfire").schemes), default_setup()
    Shelf().save("key", mine)
    setup = replace(usual, seats=(replace(usual.seats[0], schemes=mine), usual.seats[1]))
    SettingsFile().remember(setup)
    assert SettingsFile().last_setup() == setup
    Shelf().delete("key")
    assert SettingsFile().last_setup().seats == usual.seats[:2]


def test_a_deck_or_vanguard_that_is_gone_gives_way_quietly():
    file = SettingsFile()
    file.change(last_setup=SavedSetup("vanguard", (SavedSeat("human", "gone", vanguard="Gone", life=7),) * 2))
    seats = [(seat.deck.key, seat.vanguard, seat.life) for seat in file.last_setup().seats]
    assert (seats, file.notices) == ([("gideon", RANDOM, 7), ("chandra", RANDOM, 7)], [])


@pytest.mark.parametrize(
    ("variant", "who", "count"), [("chess", "human", 2), ("rumble", "nobody", 2), ("rumble", "human", 9)]
)
def test_a_set_up_that_cannot_be_played_gives_way_to_the_default(variant, who, count):
    file = SettingsFile()
    file.change(last_setup=SavedSetup(variant, (SavedSeat(who, "nissa"),) * count))
    assert file.last_setup() == default_setup()
