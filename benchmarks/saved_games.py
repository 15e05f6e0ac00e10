"""Games for the checks of saving, and the check that saving and opening at every decision changes nothing."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.decks import Deck, load_deck
from game.decks.deck import Catalogued
from game.session.saves.format import FORMAT
from game.session.saves.packing import Packer, snapshot
from game.session.saves.unpacking import open_save
from game.session.session import Session
from game.session.setup import RANDOM, Seat, Setup, default_setup
from game.variants import VARIANTS

IMPORTED = "imported"
KINDS = (*VARIANTS, IMPORTED)
MOST_DECISIONS = 5000

_PUP = Catalogued("Moon Pup", mana_cost="{R}", type_line="Creature — Dog", power="1", toughness="1",
                  oracle_text="{1}: Transform Moon Pup.")  # fmt: skip
_HOUND = Catalogued("Moon Hound", type_line="Creature — Dog", power="3", toughness="3", colors=("R",))
INVENTED = (
    Catalogued("Kiln Imp", mana_cost="{1}{R}", type_line="Creature — Imp", power="2", toughness="1",
               oracle_text="When Kiln Imp enters, create a 1/1 red Imp creature token."),
    Catalogued("Kiln Spark", mana_cost="{R}", type_line="Instant",
               oracle_text="Kiln Spark deals 2 damage to any target."),
    Catalogued("Kiln Fury", mana_cost="{R}", type_line="Sorcery",
               oracle_text="Creatures you control get +2/+0 until end of turn.\nSing the song of the kiln."),
    Catalogued("Moon Pup // Moon Hound", layout="transform", card_faces=(_PUP, _HOUND)),
)  # fmt: skip


def imported_deck(copies: int = 6) -> Deck:
    """Its cards are invented. One is assisted, and one has two sides."""
    cards = {"Mountain": 3 * copies, **{card.name: copies for card in INVENTED}}
    return Deck("kiln", "The Kiln", "Kiln", "R", cards, printed={card.name: card for card in INVENTED})


def setup_for(kind: str, levels: tuple[str, ...], seed: int, life: int | None = None) -> Setup:
    """The levels go round the seats."""
    if kind == IMPORTED:
        seats = Seat("normal", load_deck("bolas"), vanguard=RANDOM), Seat("normal", imported_deck(), vanguard=RANDOM)
        setup = Setup(seats=(*seats, seats[1]), seed=seed)
    else:
        setup = default_setup("normal", "normal", seed, kind)
    seats_now = (
        replace(seat, who=levels[place % len(levels)] if place in setup.player_seats else seat.who, life=life)
        for place, seat in enumerate(setup.seats)
    )
    return replace(setup, seats=tuple(seats_now))


def write(session: Session, path: Path, packer: Packer | None = None) -> Path:
    FORMAT.overwrite(path, (packer or Packer(session.setup)).pack(snapshot(session)))
    return path


def reopened(session: Session, path: Path, packer: Packer | None = None) -> Session:
    game, notices, _fault = open_save(write(session, path, packer))
    assert isinstance(game, Session) and not notices, notices
    return game


def moment(session: Session) -> object:
    """Two games of which this is equal are the same."""
    return session.match.checkpoint, session.match.game.state, session.match.game.log, session.match.decision


def side_by_side(setup: Setup, path: Path, every: int = 1, skip: int = 0) -> Iterator[Session]:
    """Plays a game straight through, and again with a save opened at `every` decision after the first `skip`.

    Gives the second after each decision, having checked that it is just where the first is.
    """
    straight, resumed = Session.start(setup), Session.start(setup)
    for count in range(1, MOST_DECISIONS):
        if not straight.play_computer():
            return
        resumed.play_computer()
        if (count > skip and count % every == 0) or resumed.is_over:
            resumed = reopened(resumed, path)
            assert moment(resumed) == moment(straight), f"{setup.variant}, seed {setup.seed}, decision {count}"
        yield resumed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--levels", nargs="+", default=["normal", "easy", "random", "normal"])
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--life", type=int, help="Everybody's at the start, for shorter games.")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        for kind in arguments.kinds:
            setup = setup_for(kind, tuple(arguments.levels), arguments.seed, arguments.life)
            count, is_over = 0, False
            for session in side_by_side(setup, Path(folder) / "save.json"):
                count, is_over = count + 1, session.is_over
            print(f"{kind}: the same after each of {count} decisions{'' if is_over else ', unfinished'}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
