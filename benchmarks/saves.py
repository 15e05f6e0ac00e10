"""The size and time of a save, and the time of an undo, as permanents and turns grow tenfold."""

import statistics
import sys
import time
from collections.abc import Callable
from itertools import cycle, islice

from benchmarks.crowd import crowded_session
from benchmarks.report import judge
from benchmarks.saved_games import reopened, write
from benchmarks.window import first_start
from game.abilities.terms import Step, Zone
from game.engine.game import Game
from game.folders import data_folder
from game.session.dealing import deal
from game.session.saves.packing import Packer, snapshot
from game.session.session import Session
from game.session.setup import HUMAN, default_setup

SAMPLES = 60
UNDO_TARGET = 50  # milliseconds
ENDLESS_LIFE = 1_000_000


def with_permanents(count: int) -> Session:
    game = crowded_session(Step.UPKEEP).match.game
    crowd = [game.remove(thing) for thing in game.battlefield]
    for found in islice(cycle(crowd[::3] + crowd[1::3] + crowd[2::3]), count):
        game.create(found.card, found.owner, Zone.BATTLEFIELD, held_by=found.owner)
    return _all_human(game)


def after_turns(count: int) -> Session:
    """The Bolas game, with life that lasts and libraries that are dealt again."""
    game = deal(default_setup("normal", "normal", seed=1))
    for seat in game.players:
        game.set_life(seat, ENDLESS_LIFE)
    session = Session(game, ["normal"] * len(game.players))
    while game.state.turn <= count and session.play_computer():
        if not session.match.checkpoint.answers and game.state.step is Step.END and not game.stack:
            _recycle(game)
            session.go_to(session.match.checkpoint._replace(state=game.state.copy()))
    assert not session.is_over
    game.restore(*session.match.checkpoint[:2])
    return _all_human(game)


def _recycle(game: Game) -> None:
    """So that nobody runs out of cards, and the number of permanents stays about the same."""
    for seat in game.players:
        for thing in (*game.zone(Zone.GRAVEYARD, seat), *game.permanents(seat)[12:]):
            if not (gone := game.remove(thing)).is_token:
                game.create(gone.printed or gone.card, gone.owner, Zone.LIBRARY)


def _all_human(game: Game) -> Session:
    return Session(game, [HUMAN] * len(game.state.players))


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def measure(title: str, session: Session) -> tuple[float, float]:
    """Gives the size and the slowest undo."""
    path, packer = data_folder() / "save.json", Packer(session.setup)
    size = write(session, path, packer).stat().st_size / 1000
    opening = _milliseconds(lambda: reopened(session, path, packer))
    snapshots, saves, undos = [], [], []
    for _sample in range(SAMPLES):
        assert session.question is not None
        session.answer(session.question.default)
        snapshots.append(_milliseconds(lambda: snapshot(session)))
        saves.append(_milliseconds(lambda: write(session, path, packer)))
    for _sample in range(SAMPLES):
        undos.append(_milliseconds(lambda: (session.undo(), session.view(0))))
    game = session.match.game
    print(
        f"{title} ({len(game.battlefield)} permanents, {len(game.log)} records): {size:.0f} kB;"
        f" in the window's thread {statistics.median(snapshots):.2f} ms; in all {statistics.median(saves):.1f} ms,"
        f" at worst {max(saves):.1f}; opening {opening:.0f} ms;"
        f" undo {statistics.median(undos):.1f} ms, at worst {max(undos):.1f}"
    )
    return size, max(undos)


def main() -> int:
    met = []
    with first_start():
        for what, make, few in (("permanents", with_permanents, 50), ("turns", after_turns, 15)):
            (small, _undo), (large, undo) = (measure(f"{count} {what}", make(count)) for count in (few, 10 * few))
            met.append(judge(f"Size for ten times the {what}", large / small, 10, "times"))
            met.append(judge("The slowest undo", undo, UNDO_TARGET, "ms"))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
