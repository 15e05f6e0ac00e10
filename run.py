"""`python run.py [ARGS]` plays and `python run.py test [ARGS]` tests, after installing what they need in .venv."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(*lists: str) -> None:
    """A copy of each installed list stays in .venv, so a start with unchanged lists needs no network."""
    if not (PYTHON.exists() and (VENV / "requirements.txt").exists()):  # absent, broken or left half made
        set_up(sys.executable, "-m", "venv", "--clear", VENV)
    for name in lists:
        wanted, installed = ROOT / name, VENV / name
        if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
            print(f"Installing {name} in {VENV} ...", file=sys.stderr)
            set_up(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", wanted)
            shutil.copyfile(wanted, installed)


def set_up(*command: "str | Path") -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit("Set-up failed; the cause is above. It needs Python's venv module, and the network once.")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Grand Scheme needs Python 3.11 or newer.")
    # Ctrl+C reaches the child too, which decides how to end.
    signal.signal(signal.SIGINT, lambda *ignored: None)
    if arguments[:1] == ["test"]:
        install("requirements.txt", "requirements-dev.txt")
        return subprocess.call([PYTHON, "-m", "pytest", *(arguments[1:] or ["--numprocesses=auto"])], cwd=ROOT)
    install("requirements.txt")
    return subprocess.call([PYTHON, ROOT / "main.py", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
