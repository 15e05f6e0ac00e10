"""How long the table takes to draw a frame at 1920×1080. Run it with `python -m benchmarks.frames`."""

import os
import statistics
import time
from collections.abc import Callable
from itertools import cycle, islice

from game.abilities.terms import Step, Zone
from game.cards import find_card
from game.decks import load_deck
from game.engine.decisions import PASS, Attackers
from game.engine.starting import empty_game
from game.engine.turns import TURN
from game.session.session import Session
from game.session.setup import HUMAN
from game.ui.app import FRAME_RATE, App
from game.ui.screens.table import TableScreen
from game.variants import VARIANTS

WINDOW = (1920, 1080)
DECKS = ("bolas", "gideon", "chandra", "nissa")
CREATURES_EACH = 25
LANDS_EACH = 25
FRAMES = 300


def crowded_session(step: Step) -> Session:
    """Four seats with 200 permanents, in the archenemy's turn."""
    decks = [load_deck(key) for key in DECKS]
    game = empty_game(VARIANTS["archenemy"], [deck.player_name for deck in decks], seed=0)
    for seat, deck in enumerate(decks):
        cards = [find_card(name) for name in deck.cards]
        creatures = [card for card in cards if "Creature" in card.types and card.toughness and not card.triggers]
        lands = [card for card in cards if "Land" in card.types]
        for card in (*islice(cycle(creatures), CREATURES_EACH), *islice(cycle(lands), LANDS_EACH)):
            game.create(card, seat, Zone.BATTLEFIELD, held_by=seat)
        for place, card in enumerate(cards):
            game.create(card, seat, Zone.HAND if seat == 0 and place < 7 else Zone.LIBRARY)
        for name in deck.schemes:
            game.create(find_card(name), seat, Zone.SCHEME_DECK)
    game.state.turn, game.state.step, game.state.steps_left = 9, step, TURN[TURN.index(step) + 1 :]
    return Session(game, [HUMAN, *["normal"] * 3])


def let_pictures_finish(app: App) -> None:
    app.frame(0)
    while app.sprites.busy:
        time.sleep(0.05)
        app.frame(0)


def time_frames(app: App, goes_on: Callable[[int], bool]) -> list[float]:
    """Milliseconds for each frame, all drawn in full."""
    times: list[float] = []
    while goes_on(len(times)):
        app.redraw()
        start = time.perf_counter()
        app.frame(1 / FRAME_RATE)
        times.append(1000 * (time.perf_counter() - start))
    return times


def busy_board(app: App) -> list[float]:
    session = crowded_session(Step.COMBAT)
    while not isinstance(session.question, Attackers):
        if not session.play_computer():
            session.answer(PASS)
    screen = TableScreen(app, session)
    app.push(screen)
    app.frame(0)
    for place, creature in enumerate(list(session.question.options)[:12]):
        screen.table.drop((creature,), (1 + place % 3,))
    let_pictures_finish(app)
    return time_frames(app, lambda count: count < FRAMES)


def scheme_animation(app: App) -> list[float]:
    screen = TableScreen(app, crowded_session(Step.DRAW))
    screen.table.flow.passing.full_control = True
    app.push(screen)
    let_pictures_finish(app)
    screen.table.flow.answer(PASS)
    app.frame(0)
    return time_frames(app, lambda _count: screen.show.is_running)


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["GRAND_SCHEME_SCRYFALL"] = "off"
    print(f"A frame may take {1000 / FRAME_RATE:.1f} ms at {FRAME_RATE} a second.")
    with App(WINDOW) as app:
        for title, measure in (("200 permanents, 12 arrows", busy_board), ("A scheme in motion", scheme_animation)):
            times = measure(app)
            cuts = statistics.quantiles(times, n=100, method="inclusive")
            figures = ", ".join(f"{share}% {cuts[share - 1]:.1f} ms" for share in (50, 95, 99))
            print(f"{title}: {len(times)} frames, {figures}, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()
