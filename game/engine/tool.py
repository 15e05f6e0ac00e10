"""A use of the sandbox, as plain data. `sandbox` carries it out, and `tool_checks` says when it makes no sense."""

from typing import Literal, NamedTuple

from game.abilities.changes import Change, Duration, Until
from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.engine.state import NOBODY, Id, Ids

PlayerToolKind = Literal[
    "draw", "mill", "scry", "surveil", "look", "search", "look at hand", "shuffle", "discard at random",
    "gain life", "lose life", "set life", "add mana", "pay mana", "add token", "add card",
    "flip coin", "roll die", "extra turn", "extra combat", "proliferate", "monarch", "win", "lose", "next scheme",
]  # fmt: skip
ThingToolKind = Literal[
    "move", "destroy", "sacrifice", "discard", "counter", "exile until gone", "reveal", "cast", "allow play",
    "tap", "untap", "add counters", "remove counters", "damage", "fight", "change", "control", "attach",
    "turn over", "regenerate", "phase out", "copy", "become copy",
]  # fmt: skip
ToolKind = Literal[PlayerToolKind, ThingToolKind]

# The `detail` of a move.
TAPPED, BOTTOM, RANDOM_BOTTOM, SHUFFLED = "tapped", "bottom", "random bottom", "shuffled"
FACE_DOWN = "face down"
# The `detail` of damage that the first of the things deals to the rest.
FROM_FIRST = "from first"


class Tool(NamedTuple):
    """It stands outside the rules, and is an answer to any Priority, whoever has that.

    A player's tool works on `player`, or on each of `things` if there are any. Any other works on `things`, and
    `player` is the "you" who does it: who gains control, or whose next turn a `duration` waits for. Where two things
    have different parts, the first is attached to the second, or becomes a copy of it.
    """

    kind: ToolKind
    player: Id
    amount: int = 1
    card: Card | None = None
    zone: Zone = Zone.HAND
    # Who makes any choice that this takes. By default, `player` does.
    user: Id | None = None
    things: Ids = ()
    # The assisted card whose line this carries out.
    source: Id = NOBODY
    # A kind of counter, mana symbols, the log's words for a change, or a word from above.
    detail: str = ""
    changes: tuple[Change, ...] = ()
    duration: Duration = Until.FOREVER
