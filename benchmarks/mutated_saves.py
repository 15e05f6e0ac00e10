"""Damages saves at random. Each must be refused with a message, or else open and be played on."""

import argparse
import json
import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.saved_games import KINDS, setup_for, write
from benchmarks.window import first_start
from game.decks.scheme_decks import scheme_decks
from game.errors import InputError
from game.folders import data_folder
from game.session import companion
from game.session.companion import Companion
from game.session.records import results_of
from game.session.saves.format import FORMAT
from game.session.saves.packing import pack_paper
from game.session.saves.shelf import Slot
from game.session.saves.unpacking import Opened, open_save
from game.session.session import Session
from game.ui.app import App
from game.ui.launch import show_lobby
from game.ui.screens.saves.opening import show_game

DECISIONS_AFTER = 40
ODD_VALUES: tuple[Any, ...] = (None, True, -1, 0, 1, 5, 9, 77, 10**6, -(10**20), 1.5, "", "?", "\0", [], {}, [[]], [7])
Place = tuple[Any, Any]


def game_saves(path: Path, chance: random.Random, kinds: tuple[str, ...] = KINDS) -> Iterator[bytes]:
    """Of each kind of game: in the middle of a combat, and with something on the stack."""
    for kind in kinds:
        session = Session.start(setup_for(kind, ("normal",), chance.randrange(1000)))
        for part in ("combat", "stack"):
            while session.play_computer():
                game = session.match.game
                if game.state.turn > 4 and (game.stack if part == "stack" else game.state.combat.attackers):
                    break
            yield write(session, path).read_bytes()


def paper_saves(path: Path, chance: random.Random) -> Iterator[bytes]:
    variants: tuple[companion.Variant, ...] = ("archenemy", "gladiator")
    for variant in variants:
        vanguards = companion.deal_vanguards(3, chance)
        entrants = [companion.Entrant("", scheme_decks(variant)[0], vanguard) for vanguard in vanguards]
        game = companion.add_life(companion.start(variant, entrants, chance), 1, -3)
        FORMAT.overwrite(path, pack_paper(companion.set_in_motion(game, 0) if game.players[0].deck else game))
        yield path.read_bytes()


def mutated(data: bytes, chance: random.Random) -> bytes:
    if chance.random() < 0.1:
        cut = chance.randrange(len(data))
        return data[:cut] + chance.choice((b"", chance.randbytes(1) + data[cut + 1 :], data[cut + 9 :]))
    whole = json.loads(data)
    holder, key = _somewhere(whole, chance)
    value = holder[key]
    match chance.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = chance.choice(ODD_VALUES)
        case _ if type(value) is int:
            holder[key] = chance.choice((value - 1, value + 1, -1, 0, 5, value + 1000))
        case _ if isinstance(value, list) and value:
            holder[key] = chance.choice(([], value[1:], value[::-1], [*value, value[0]]))
        case _:  # with one that may well fit
            others = (each[name] for each, name in (_somewhere(whole, chance) for _try in range(60)))
            alike = [other for other in others if type(other) is type(value) and other != value]
            holder[key] = json.loads(json.dumps(alike[0])) if alike else not value
    return json.dumps(whole).encode()


def _somewhere(whole: Any, chance: random.Random) -> Place:
    """Most often in the state, where the most can go wrong."""
    content = whole["content"]
    holder = content.get("paper") or chance.choice((whole, content, content["game"], *[content["game"]["state"]] * 5))
    while True:
        keys = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        key = chance.choices(keys, [min(8, len(holder[each])) + 1 if _is_full(holder[each]) else 1 for each in keys])[0]
        if not _is_full(holder[key]) or chance.random() < 0.15:
            return holder, key
        holder = holder[key]


def _is_full(value: object) -> bool:
    return isinstance(value, dict | list) and bool(value)


def outcome(path: Path, show: Callable[[Path, Opened], None] | None = None) -> str:
    """Anything else is raised."""
    data = path.read_bytes()
    try:
        opened = open_save(path)
        if show:
            show(path, opened)
    except InputError as error:
        assert str(path) in str(error) and path.read_bytes() == data
        return "refused"
    if not isinstance(session := opened.game, Companion):
        for _decision in range(DECISIONS_AFTER):
            session.play_computer()
        results_of(session)
    return "opened"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--window", action="store_true", help="Draw each game that opens, too.")
    arguments = parser.parse_args()
    chance, tally = random.Random(arguments.seed), Counter[str]()
    with first_start(), ExitStack() as stack:
        path, show = data_folder() / "save.json", _shower(stack) if arguments.window else None
        saves = [*game_saves(path, chance), *paper_saves(path, chance)]
        for number in range(arguments.saves):
            path.write_bytes(mutated(chance.choice(saves), chance))
            try:
                tally[outcome(path, show)] += 1
            except Exception:
                tally["failed"] += 1
                print(f"Save {number}:", traceback.format_exc())
    print(dict(tally))
    return bool(tally["failed"])


def _shower(stack: ExitStack) -> Callable[[Path, Opened], None]:
    app = stack.enter_context(App((1280, 720)))
    app.sprites.close()  # no picture is painted
    show_lobby(app)

    def show(path: Path, opened: Opened) -> None:
        try:
            show_game(app, path, opened, Slot(path.with_stem("slot")))
            app.frame(0)
        finally:
            while len(app.screens) > 1:
                app.pop()

    return show


if __name__ == "__main__":
    sys.exit(main())
