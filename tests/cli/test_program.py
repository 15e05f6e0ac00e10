"""What holds for every command."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "dance"),
        ("--colour", "--colour"),
        ("card", "NAME"),
        ("card 'Lightning Blot' --json", "Did you mean “Lightning Bolt”"),
        ("card '[/bold]'", "[/bold]"),
        ("position", "FILE"),
        ("position absent.toml", "absent.toml"),
        ("position .", "ERROR ."),
        ("play --position absent.toml", "absent.toml"),
        ("play --position absent.toml --seed 0", "no other option"),
        ("play --seat human:bolas --seat normal:gidion", "Did you mean 'gideon'"),
        ("simulate --gam 1", "--gam"),
        ("simulate --games 0", "'0'"),
        ("simulate --games many --json", "'many'"),
        ("simulate --jobs -1", "'-1'"),
        ("simulate --seed 1.5", "'1.5'"),
        ("simulate --variant chess", "chess"),
        ("simulate --seat bolas", "WHO:DECK"),
        ("simulate --seat wizard:bolas --seat normal:nissa", "wizard"),
        ("simulate --seat normal:bolas", "Seats given: 1"),
        ("simulate" + " --seat normal:bolas" * 7, "Seats given: 7"),
        ("simulate --seat normal:bolas --seat human:nissa", "no human seats"),
        ("simulate --schemes nissa", "no scheme deck called “nissa”"),
        ("simulate --schemes bolas --schemes random", "only once"),
        ("simulate --variant rumble --schemes bolas --schemes random", "or 4 times"),
        ("simulate --variant rumble --house-rule common-schemes" + " --schemes bolas" * 4, "only once"),
        ("simulate --variant vanguard --schemes random", "has no schemes"),
        ("simulate --variant vanguard --vanguard none", "every seat needs a vanguard"),
        ("simulate --vanguard Momir", "Did you mean “Momir Vig, Simic Visionary Avatar”"),
        ("simulate --vanguard Swamp", "no vanguard called “Swamp”"),
        ("simulate --vanguard ''", "no vanguard called “”"),
        ("simulate --vanguard Urza --vanguard Karn", "not 2 times"),
        ('simulate --vanguard "Ral\'s Vanguard"', "needs a deck of only"),
        ("simulate --vanguard Ashnod --life 8", "at least 1"),
        ("simulate --life -3", "not -3"),
        ("simulate --life lots", "'lots'"),
        ("simulate --life 30 --house-rule extra-life", "not both"),
        ("simulate --house-rule free-beer", "free-beer"),
        ("simulate --house-rule common-schemes", "for the variant rumble"),
        ("simulate --house-rule pass-vanguards", "no seat has one"),
        ("simulate --variant rumble --house-rule extra-life", "for the variant archenemy"),
        ("simulate --variant vanguard --house-rule no-blocks-for-teammates", "for the variant archenemy"),
        ("play --position absent.toml --vanguard Urza", "no other option"),
    ],
)
def test_bad_input_gets_one_message(command, line, cause):
    result = command(*shlex.split(line))
    assert (result.returncode, result.stdout) == (2, "")
    [message] = result.stderr.splitlines()
    assert cause in message


def test_the_exit_status_reaches_the_shell(program):
    assert program("card", "No Such Card").returncode == 2


def test_help_lists_the_commands(program):
    result = program("--help")
    assert result.returncode == 0
    assert all(name in result.stdout for name in ("play", "simulate", "position", "card"))


def test_a_command_with_no_window_never_loads_pygame(program):
    imports = program("card", "Swamp", python_flags=["-X", "importtime"]).stderr
    assert "game.cli.play" in imports
    assert "pygame" not in imports


def test_missing_dependencies_point_to_the_start_script(program):
    result = program(python_flags=["-S", "-E"])
    assert result.returncode == 1
    [message] = result.stderr.splitlines()
    assert "run.py" in message


def test_a_terminal_that_lacks_a_character(program, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = program("card", "Swamp")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_with_no_display_it_points_to_simulate(program, monkeypatch, tmp_path, arguments):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    result = program(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "simulate" in result.stderr


@posix_only
def test_a_closed_pipe_ends_quietly(main_py):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([sys.executable, main_py, "card", "Swamp"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@posix_only
def test_ctrl_c_ends_quietly(main_py, write_position):
    with subprocess.Popen(
        [sys.executable, main_py, "position", *["a.toml"] * 10_000],
        cwd=write_position("a.toml").parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _output, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")


def test_launching_does_not_load_the_compiler(main_py):
    code = "import sys, game.cli, game.ui.launch; sys.exit('game.oracle' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=main_py.parent, capture_output=True).returncode == 0
