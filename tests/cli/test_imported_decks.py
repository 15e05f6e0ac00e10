import json
import subprocess
import sys

import msgspec
import pytest

from game.abilities.terms import Zone
from game.decks.finding import find_deck
from game.decks.kept import KeptDecks
from game.session.dealing import deal
from game.session.setup import Setup
from game.variants import VARIANTS
from tests.invented import fill_database, lose_database

ELVES = "Commander\n1 Chief Elf, the Wise\nDeck\n20 Plain Elf\n3 Humming Elf\n2 Dawn\n24 Forest\n"
SCHEMES = ("All in Good Time", "Your Puny Minds Cannot Fathom")


@pytest.fixture
def write(tmp_path):
    fill_database()

    def write(text=ELVES, name="Elves.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def play(command, monkeypatch):
    """Gives what was printed, with the set-up that reached the table."""
    tables = []
    monkeypatch.setattr("game.ui.launch.open_table", tables.append)

    def play(*options):
        result = command("play", *options)
        assert result.returncode == 0, result.stderr
        return tables[-1].setup, result.stderr

    return play


def names_in(game, zone, player=None):
    return sorted(game.name(each) for each in game.zone(zone, player))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_list_is_dealt_in_every_variant(play, write, variant):
    setup, _warnings = play("--variant", variant, *["--seat", f"human:{write()}"] * 3)
    game = deal(setup)
    assert names_in(game, Zone.COMMANDERS, 1) == ["Chief Elf, the Wise"] * setup.has_commanders
    assert len(game.zone(Zone.LIBRARY, 1)) == 50 - setup.has_commanders
    assert setup.names[-3:] == ("Elves", "Elves 2", "Elves 3")


def test_simulate_counts_assisted_cards_and_plays_an_illegal_deck_in_jobs(program, write):
    seats = ("--variant", "commander", "--seat", f"normal:{write()}", "--seat", "easy:death-toll")
    result = program("simulate", *seats, "--games", "2", "--jobs", "2", "--seed", "1", "--json")
    facts = json.loads(result.stdout)
    assert (facts["games"], facts["errors"], facts["assisted"]) == (2, 0, [3, 0])
    assert "is not legal in this game" in result.stderr


def test_spawned_jobs_play_a_list_in_another_language_as_one_process_does(command, write, main_py, monkeypatch):
    """Windows and macOS start each job afresh, so that it inherits no compiled card."""
    options = ["simulate", "--variant", "solo", "--seat", f"normal:{write()}", "--games", "2", "--seed", "1", "--json"]
    alone = command(*options, "--jobs", "1")
    script = (
        "import multiprocessing, os, sys; from game.cli import main;"
        "multiprocessing.set_start_method('spawn'); os.cpu_count = lambda: 2; sys.exit(main())"
    )
    monkeypatch.setenv("LANGUAGE", "ru")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    line = [sys.executable, "-c", script, *options, "--jobs", "2"]
    spawned = subprocess.run(line, cwd=main_py.parent, capture_output=True, encoding="utf-8", timeout=120)
    assert (spawned.returncode, spawned.stdout) == (0, alone.stdout)
    assert "Warning" in alone.stderr and spawned.stderr and "Warning" not in spawned.stderr


def test_the_report_says_that_the_computer_skips_assisted_lines(command, write):
    result = command("simulate", "--variant", "solo", "--seat", f"normal:{write()}", "--games", "1", "--seed", "1")
    assert "Seat 1, Elves: 3 cards are assisted: the computer will not play their unread lines." in result.stdout


@pytest.mark.parametrize("variant", ["archenemy", "gladiator"])
def test_a_lists_own_schemes_are_played_even_if_too_few(play, write, variant):
    path = write(ELVES + "".join(f"1 {name}\n" for name in SCHEMES))
    setup, _warnings = play("--variant", variant, *["--seat", f"human:{path}"] * 3)
    assert setup.scheme_deck(0).schemes == dict.fromkeys(SCHEMES, 1)
    assert "2 schemes; at least 20 are needed" in setup.deck_problems(0)


def test_a_lists_own_vanguard_is_used_where_the_variant_has_them(play, write):
    seats = ("--seat", f"human:{write(ELVES + '1 Serra')}", "--seat", "easy:nissa")
    for options, vanguards in (
        (("--variant", "vanguard"), ["Serra", "random"]),
        (("--variant", "vanguard", "--vanguard", "Orim"), ["Orim", "Orim"]),
        ((), [None, None]),
    ):
        assert [seat.vanguard for seat in play(*seats, *options)[0].seats] == vanguards


def test_unknown_cards_stop_the_game_and_are_all_named(command, write):
    result = command("simulate", "--seat", f"easy:{write(ELVES + '1 Plain Elff')}", "--seat", "easy:nissa")
    assert (result.returncode, result.stdout) == (2, "")
    assert "Is “Plain Elff” meant to be “Plain Elf”?" in result.stderr
    lose_database()
    result = command("simulate", "--seat", f"easy:{write()}", "--seat", "easy:nissa")
    assert all(words in result.stderr for words in ("Chief Elf, the Wise; Plain Elf; Humming Elf; Dawn.", "sync"))


def test_stray_lines_and_a_likely_commander_are_told(play, write):
    path = write("1 Loner\n99 Forest\nsome notes")
    setup, warnings = play("--variant", "commander", "--seat", f"human:{path}", "--seat", "easy:death-toll")
    assert setup.seats[0].deck.commanders == ()
    assert "Line 3: “some notes” was not understood." in warnings
    assert "The commander may be Loner." in warnings


def test_a_kept_deck_is_seated_by_name_with_no_database_and_its_setup_can_be_stored(play, write):
    KeptDecks().keep(find_deck(str(write())).deck)
    lose_database()
    setup, _warnings = play("--seat", "human:ELVES", "--seat", "easy:nissa", "--seed", "1")
    stored = msgspec.json.decode(msgspec.json.encode(setup), type=Setup)
    assert stored == setup
    assert names_in(deal(stored), Zone.LIBRARY, 0).count("Dawn") == 2


def test_records_tell_lists_apart_by_their_cards(write):
    first, renamed = (find_deck(str(write(name=name))).deck.key for name in ("gideon.txt", "other.txt"))
    changed = find_deck(str(write(ELVES + "1 Forest", "gideon.txt"))).deck.key
    assert first == renamed
    assert len({first, changed, "gideon"}) == 3


def test_a_format_limit_warns_and_says_what_it_could_not_check(play, write):
    path = write("4 Plain Elf\n1 Outlaw Elf\n55 Forest")
    seats = ("--seat", f"human:{path}", "--seat", "easy:nissa")
    assert play(*seats)[1] == ""
    first, second = play(*seats, "--format", "Modern")[1].splitlines()
    assert "“Outlaw Elf” is banned in Modern. It can still be played." in first
    assert "cannot be checked against Modern" in second


@pytest.mark.parametrize(
    ("text", "limit", "legal"),
    [("4 Plain Elf", "modern", True), ("4 Plain Elf", "vintage", False), ("1 Plain Elf", "vintage", True),
     ("1 Forest\nSB: 1 Outlaw Elf", "modern", False), ("1 Swamp", "modern", None)],
)  # fmt: skip
def test_deck_checks_a_format(command, write, text, limit, legal):
    assert json.loads(command("deck", write(text), "--format", limit, "--json").stdout)["legal"] is legal
