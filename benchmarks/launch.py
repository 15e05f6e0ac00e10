"""From starting a process to the lobby's first frame: `python -m benchmarks.launch`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.report import judge
from benchmarks.window import first_start

TARGET_SECONDS = 1
LAUNCHES = 7
# main.py as it is, except that it speaks up and quits when a frame has been shown.
PROGRAM = """
import runpy
from game.ui.app import App

def frame(app, dt, real_frame=App.frame):
    if real_frame(app, dt):
        print(type(app.screen).__name__, flush=True)
        app.quit()

App.frame = frame
runpy.run_path("main.py", run_name="__main__")
"""


def launch_seconds() -> float:
    with first_start():
        start, root = time.perf_counter(), Path(__file__).parent.parent
        with subprocess.Popen([sys.executable, "-c", PROGRAM], cwd=root, stdout=subprocess.PIPE, text=True) as process:
            if "LobbyScreen\n" not in (process.stdout or ()):
                sys.exit("The lobby did not appear.")
            return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as bytecode:
        # As for a player, Python compiles the modules once and keeps the result, whatever this shell says.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=bytecode)
        launch_seconds()
        seconds = [launch_seconds() for _launch in range(LAUNCHES)]
    met = judge(f"To the lobby, the median of {LAUNCHES} launches", statistics.median(seconds), TARGET_SECONDS, "s")
    print(f"  fastest {min(seconds):.2f} s, slowest {max(seconds):.2f} s")
    sys.exit(not met)
