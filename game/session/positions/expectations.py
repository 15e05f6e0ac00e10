"""Comparing the end of a script with what the position expects."""

from collections.abc import Iterator, Sequence

from game.abilities.terms import COMBAT_PHASE, Step, Zone
from game.engine.game import Game
from game.engine.state import Id
from game.i18n import _
from game.session.positions.entries import ZONES
from game.session.positions.format import Contents, GameExpectation, Position, SeatExpectation, expand
from game.session.positions.names import called, known_name, same_name

ORDERED = ("library", "schemes", "shared_schemes")
# What is checked, what was expected (None: nothing), and what is so.
Check = tuple[str, object, object]


def unmet_expectations(game: Game, position: Position) -> list[str]:
    checks = list(_game_checks(game, position.game_expectation()))
    for name, expected in position.seat_expectations().items():
        player = list(position.players).index(name)
        checks += [(f"{name}.{key}", wanted, actual) for key, wanted, actual in _seat_checks(game, player, expected)]
    return [
        _("{what}: expected {expected}, found {actual}").format(what=what, expected=expected, actual=actual)
        for what, expected, actual in checks
        if expected is not None and expected != actual
    ]


def contents(game: Game, player: Id, key: str) -> list[str]:
    """The names in one of a player's zones, or of their `tapped` permanents."""
    things: Sequence[Id]
    if key in ("battlefield", "tapped"):
        things = [thing for thing in game.permanents(player) if key == "battlefield" or game.object(thing).tapped]
    elif key == "ongoing":
        things = [thing for thing in game.zone(Zone.COMMAND, player) if game.is_a(thing, "Ongoing")]
    else:
        things = game.zone(ZONES[key], player)
    return [known_name(game, thing) for thing in things]


def _game_checks(game: Game, expected: GameExpectation) -> Iterator[Check]:
    if expected.winners is not None:
        yield "winners", sorted(expected.winners), sorted(map(game.name, game.state.winners or ()))
    active = [player.name for player in game.state.players if player.team == game.state.active_team]
    if expected.active not in active:
        yield "active", expected.active, ", ".join(active)
    if not (expected.step is Step.COMBAT and game.state.step in COMBAT_PHASE):
        yield "step", expected.step, game.state.step
    if expected.shared_schemes is not None:
        yield _contents_check("shared_schemes", expected.shared_schemes, [*map(game.name, game.zone(Zone.COMMON_DECK))])
    yield "stack", expected.stack, len(game.stack)


def _seat_checks(game: Game, player: Id, expected: SeatExpectation) -> Iterator[Check]:
    state = game.state.players[player]
    for key in ("life", "poison", "lost"):
        yield key, getattr(expected, key), getattr(state, key)
    for key in (*ZONES, "tapped"):
        if (written := getattr(expected, key)) is not None:
            yield _contents_check(key, written, contents(game, player, key))
    own = [*game.permanents(player), *game.zone(Zone.COMMAND, player)]
    for name, size in expected.stats.items():
        creatures = [thing for thing in called(game, name, own) if game.is_a(thing, "Creature")]
        sizes = [f"{game.power(each)}/{game.toughness(each)}" for each in creatures] or [_("no such creature")]
        yield f"stats.{name}", size, size if size in sizes else sizes[0]
    for name, counters in expected.counters.items():
        found = called(game, name, own)
        wanted = {kind: count for kind, count in counters.items() if count}
        yield f"counters.{name}", wanted, game.object(found[0]).counters if found else _("no such card")


def _contents_check(key: str, written: Contents, actual: list[str]) -> Check:
    if isinstance(written, int):
        return key, written, len(actual)
    names = [name for text in written for name in expand(text)]
    names = [next((real for real in actual if same_name(name, real)), name) for name in names]
    return (key, names, actual) if key in ORDERED else (key, sorted(names), sorted(actual))
