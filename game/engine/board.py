"""What is derived from a state and kept, and which changes leave it true."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from game.abilities import changes as c
from game.abilities import queries as q
from game.abilities.definitions import Card, Static, Triggered
from game.abilities.node import Node, walk
from game.abilities.queries import Selector
from game.abilities.terms import Happening, Zone
from game.engine.selection import matches
from game.engine.state import Context, Id, Ids, Lasting

if TYPE_CHECKING:
    from game.engine.decisions import Action
    from game.engine.game import Game
    from game.engine.layers import Continuous


# The coming and going of abilities on the stack, and of those that wait to be put there.
ABILITY_OBJECTS = "ability objects"
# The commonest changes to a state, as fields and as kinds of event. Few static abilities ask about any of them.
INCIDENTAL = frozenset({
    "tapped", "pool", "restricted", "activations", "upkeeps", "summoning_sick", "damage", "touched_by_death",
    "life", "starting_life", "context", ABILITY_OBJECTS,
    Happening.TAP, Happening.UNTAP, Happening.ADD_MANA, Happening.BEGIN_STEP, Happening.TARGET, Happening.TRIGGER,
    Happening.DAMAGE, Happening.GAIN_LIFE, Happening.LOSE_LIFE, Happening.DRAW, Happening.ACTIVATE,
})  # fmt: skip
R = TypeVar("R", bound=c.RuleChange)


class Rule(NamedTuple, Generic[R]):
    """A change to the rules that is in force."""

    change: R
    affected: Ids | Selector
    context: Context
    origin: Static | Lasting

    def affects(self, game: Game, thing: Id) -> bool:
        if isinstance(self.affected, tuple):
            return thing in self.affected
        return matches(game, self.affected, thing, self.context)


class Board:
    """Everything derived from one state. It is thrown away at any change but those that it `ignores`."""

    def __init__(self) -> None:
        # These hold only the objects that something has changed.
        self.traits: dict[Id, Card] = {}
        self.controllers: dict[Id, Id] = {}
        self.on_spells: list[Continuous] = []
        self.ignores = INCIDENTAL
        # By player, whether they could cast a sorcery, and whether mana abilities are listed.
        self.legal_actions: dict[tuple[Id, bool, bool], list[Action]] = {}
        self.watched: set[Happening] = set()
        # Whether `events.settle` has brought control and combat into line with it.
        self.is_settled = False
        self._spells: Ids | None = None
        self.watchers: list[tuple[Triggered, Id, Rule[c.ExtraTrigger] | None]] | None = None
        self._rules: dict[type, list[Rule[c.RuleChange]]] = {}
        self._permanents: list[list[Id]] | None = None
        self._players: Ids | None = None

    def without(self, hidden: Callable[[Id], bool]) -> Board:
        """A copy that does not give away what hidden cards are."""
        board = Board()
        board.ignores = self.ignores
        board.traits = {thing: traits for thing, traits in self.traits.items() if not hidden(thing)}
        board.controllers, board.on_spells, board._rules = self.controllers, self.on_spells, self._rules
        return board

    def add_rule(self, rule: Rule[c.RuleChange]) -> None:
        self._rules.setdefault(type(rule.change), []).append(rule)

    def rules(self, kind: type[R]) -> list[Rule[R]]:
        return self._rules.get(kind, [])  # type: ignore[return-value]

    def has_rules(self, *kinds: type[c.RuleChange]) -> bool:
        return not self._rules.keys().isdisjoint(kinds)

    def permanents(self, game: Game) -> list[list[Id]]:
        if self._permanents is None:
            objects = game.state.objects
            by_player: list[list[Id]] = [[] for _player in game.state.players]
            for thing in game.battlefield:
                by_player[self.controllers.get(thing, objects[thing].controller)].append(thing)
            self._permanents = by_player
        return self._permanents

    def spells(self, game: Game) -> Ids:
        if self._spells is None:
            self._spells = tuple(thing for thing in game.stack if game.object(thing).ability is None)
        return self._spells

    def players(self, game: Game) -> Ids:
        if self._players is None:
            state = game.state
            seats = [seat for seat, player in enumerate(state.players) if not player.lost]
            self._players = tuple(sorted(seats, key=lambda seat: state.players[seat].team < state.active_team))
        return self._players


@lru_cache(maxsize=10_000)
def minded_by(parts: tuple[Node, ...]) -> frozenset[str]:
    """What is INCIDENTAL to most effects, but not to one with these parts."""
    minded: set[str] = set()
    for node in (node for part in parts for node in walk(part)):
        match node:
            case q.Pattern():
                minded.add(node.kind)
            case q.HasStatus(q.Status.TAPPED):
                minded.add("tapped")
            case q.HasStatus(q.Status.SPELL) | q.InZone(Zone.STACK) | q.AnySource() | q.Targeting():
                minded |= {"context", ABILITY_OBJECTS}
            case q.StatOf(q.Stat.LIFE | q.Stat.STARTING_LIFE) | q.HasStat(q.Stat.LIFE | q.Stat.STARTING_LIFE):
                minded |= {"life", "starting_life"}
    return INCIDENTAL & minded
