import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main


@pytest.fixture
def main_py():
    return Path(__file__).parents[2] / "main.py"


@pytest.fixture
def program(main_py, tmp_path):
    """Runs main.py in a process of its own, from another folder."""

    def run(*arguments, python_flags=()):
        command = [sys.executable, *python_flags, main_py, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace", timeout=120)

    return run


@pytest.fixture
def command(capsys):
    """Runs the command line in this process, which is quicker."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return run


@pytest.fixture
def write_position(tmp_path):
    def write(name, life=17):
        path = tmp_path / name
        path.write_text(f"""
steps = [{{ player = "Tyrant", cast = "Lightning Bolt" }}, {{ resolve = "all" }}]
[players.Tyrant]
hand = ["Lightning Bolt"]
battlefield = ["Mountain"]
choices = ["Ada"]
[players.Ada]
who = "random"
[expect.Ada]
life = {life}
""")
        return path

    return write
