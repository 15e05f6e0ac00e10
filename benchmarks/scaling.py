"""How a decision's time grows with ten times the permanents or turns: `python -m benchmarks.scaling [SCENE...]`."""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.report import judge
from game.abilities.printed import Printed
from game.abilities.terms import Happening, Step, Zone
from game.cards import find_card
from game.engine.decisions import Priority
from game.engine.game import Game
from game.engine.starting import empty_game
from game.engine.state import Event
from game.engine.turns import TURN
from game.engine.view import view_of
from game.oracle import read_card
from game.session.session import Session
from game.variants import VARIANTS

FEW, MANY = 50, 500
REPEATS = 3
LIFE = 100_000
LIBRARY = 60
# Nothing built in is like these.
INVENTED = {
    "Clue": Printed(name="Clue", type_line="Artifact — Clue", oracle_text="{2}, Sacrifice this artifact: Draw a card."),
    "Treasure": Printed(
        name="Treasure",
        type_line="Artifact — Treasure",
        oracle_text="{T}, Sacrifice this artifact: Add one mana of any color.",
    ),
    "Banner": Printed(name="Banner", type_line="Enchantment", oracle_text="Creatures you control get +1/+1."),
    "Lord": Printed(
        name="Lord",
        type_line="Creature",
        oracle_text="Other creatures you control get +1/+1.",
        power="1",
        toughness="1",
    ),
    "Shrine": Printed(
        name="Shrine", type_line="Enchantment", oracle_text="At the beginning of your upkeep, you gain 1 life."
    ),
}
CREATURES = ("Watchwolf", "Youthful Knight", "Those Who Serve")


class Scene(NamedTuple):
    """Two `normal` players. The cards of `ours` and `theirs` repeat until there are enough permanents."""

    # What must happen within its decisions, lest nothing be measured.
    shows: Happening
    ours: tuple[str, ...]
    theirs: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    step: Step = Step.MAIN2
    decisions: int = 6
    active: int = 0


SCENES = {
    "passing": Scene(Happening.BEGIN_STEP, ("Forest", *CREATURES), ("Forest", *CREATURES), step=Step.END),
    "casting": Scene(Happening.CAST, ("Mountain",), CREATURES, ("Lightning Bolt", "Flametongue Kavu")),
    "treasures": Scene(Happening.ADD_MANA, ("Treasure",), hand=("Scaled Behemoth",), decisions=3),
    "clues": Scene(Happening.ACTIVATE, ("Clue", "Forest"), step=Step.END, active=1),
    "triggers": Scene(Happening.GAIN_LIFE, ("Shrine",), step=Step.UNTAP, decisions=12),
    "swarm": Scene(Happening.TRIGGER, ("Scute Swarm", "Scute Swarm", "Forest"), hand=("Forest",), decisions=12),
    "anthems": Scene(Happening.MOVE, ("Banner", "Lord", *CREATURES * 3), hand=("Forest",)),
    "combat": Scene(Happening.BLOCK, ("Scaled Behemoth", *CREATURES), CREATURES, step=Step.COMBAT, decisions=10),
}


def _game(scene: Scene, permanents: int, library: int = LIBRARY) -> Game:
    game = empty_game(VARIANTS["archenemy"], ["Ours", "Theirs"], seed=0)
    cards = {name: read_card(printed).card for name, printed in INVENTED.items()}
    for seat, names in enumerate((scene.ours, scene.theirs)):
        for place in range(permanents // (1 + bool(scene.theirs)) if names else 0):
            name = names[place % len(names)]
            game.create(cards.get(name) or find_card(name), seat, Zone.BATTLEFIELD, held_by=seat)
        for _card in range(library):
            game.create(find_card("Forest"), seat, Zone.LIBRARY)
        game.state.players[seat] = replace(game.state.players[seat], life=LIFE)
    for name in scene.hand:
        game.create(find_card(name), 0, Zone.HAND)
    game.state.active_team = game.state.regular_team = game.state.priority_team = scene.active
    game.state.turn, game.state.step, game.state.steps_left = 9, scene.step, TURN[TURN.index(scene.step) + 1 :]
    return game


def _milliseconds(session: Session, decisions: int) -> tuple[float, float, float]:
    """The CPU time that a decision takes the engine, a view and the player."""
    engine = view = player = 0.0
    for _decision in range(decisions):
        start = time.process_time()
        view_of(session.match.game, 0, session.match.decision)
        viewed = time.process_time()
        answer = session.think()
        thought = time.process_time()
        if isinstance(decision := session.match.decision, Priority):  # With a swarm, `normal` would keep its land.
            answer = next((each for each in decision.actions if each.kind == "play"), answer)
        assert session.play_thought(answer), "the game is over"
        view, player, engine = view + viewed - start, player + thought - viewed, engine + time.process_time() - thought
    return 1000 * engine / decisions, 1000 * view / decisions, 1000 * player / decisions


def crowded(scene: Scene, permanents: int) -> tuple[float, ...]:
    session = Session(_game(scene, permanents), ["normal"] * 2)
    times = _milliseconds(session, scene.decisions)
    assert any(record.event.kind is scene.shows for record in session.match.game.log), scene
    return times


def after_turns(turns: int) -> tuple[float, ...]:
    session = Session(_game(Scene(Happening.DRAW, ("Forest",)), 1, library=MANY), ["normal"] * 2)
    game = session.match.game
    for card in game.zone(Zone.LIBRARY):  # Cards that can never be played keep the battlefield as it is.
        game.update(card, card=find_card("Scaled Behemoth"))
    while game.state.turn < turns:
        session.play_computer()
    return _milliseconds(session, 40)


def long_turn(events: int) -> tuple[float, ...]:
    scene = SCENES["casting"]
    game = _game(scene, FEW)
    game.state.history = (Event(Happening.GAIN_LIFE, 0, amount=1),) * (20 * events)
    return _milliseconds(Session(game, ["normal"] * 2), scene.decisions)


def main(names: list[str]) -> int:
    measures: dict[str, Callable[[int], tuple[float, ...]]] = {
        name: partial(crowded, scene) for name, scene in SCENES.items()
    }
    measures |= {"turns": after_turns, "long turn": long_turn}
    met = True
    for name in names or measures:
        runs = [(measures[name](FEW), measures[name](MANY)) for _repeat in range(REPEATS)]
        for place, part in enumerate(("engine", "view", "player")):
            few, many = (min(run[size][place] for run in runs) for size in (0, 1))
            met &= judge(f"{name}, {part}: {few:.2f} to {many:.2f} ms", many / few, MANY / FEW, "times")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
