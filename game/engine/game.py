"""A state together with its variant, its log, and what the layers derive from it."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.abilities.changes import Replace
from game.abilities.definitions import Card
from game.abilities.terms import Happening, Keyword, Zone
from game.engine import layers
from game.engine.board import ABILITY_OBJECTS, Board, Rule
from game.engine.state import NOBODY, Event, GameObject, Id, Ids, State, is_player

if TYPE_CHECKING:
    from game.engine.decisions import Action
    from game.engine.variant import Variant

T = TypeVar("T")
BLANK = Card("")
# What a player, a hidden card or something long forgotten looks like as an object.
NOTHING = GameObject(NOBODY, BLANK, NOBODY, Zone.NOWHERE, NOBODY)


class Record(NamedTuple):
    """An event in the log, with the cards that it is about as they were then."""

    event: Event
    cards: dict[Id, Card]


class _Imagining:
    """A class, since a generator would cost several times as much."""

    def __init__(self, game: Game, thing: Id, fields: dict[str, Any]) -> None:
        self._game, self._thing, self._fields = game, thing, fields

    def __enter__(self) -> None:
        objects, thing = self._game.state.objects, self._thing
        self._derived, self._real = self._game.board.traits, objects[thing]
        objects[thing] = replace(self._real, **self._fields)
        self._traits = None if objects[thing].card is self._real.card else self._derived.pop(thing, None)

    def __exit__(self, *_error: object) -> None:
        self._game.state.objects[self._thing] = self._real
        if self._traits is not None:
            self._derived[self._thing] = self._traits


class Game:
    state: State

    def __init__(self, state: State, variant: Variant, pool: Sequence[Card] = ()) -> None:
        self.state = state
        self.variant = variant
        # What "a card chosen at random" is chosen from.
        self.pool = pool
        self.log: list[Record] = []
        self.derived: Board | None = None
        # For a player who would never take most legal actions: a quicker way to list those that they might.
        self.shortlists: dict[Id, Callable[[Game, Id], list[Action]]] = {}
        # Replacement effects whose "instead" is being carried out.
        self.replacing: list[Rule[Replace]] = []

    # Changing the state.

    def changed(self) -> None:
        self.derived = None

    def restore(self, state: State, log_length: int) -> None:
        self.state = state.copy()
        del self.log[log_length:]
        self.changed()

    def update(self, thing: Id, **fields: Any) -> None:
        if is_player(thing):
            self.state.players[thing] = replace(self.state.players[thing], **fields)
        else:
            self.state.objects[thing] = replace(self.state.objects[thing], **fields)
        self.changed_only(fields)

    def changed_only(self, aspects: Iterable[str]) -> None:
        """Fields have changed, or kinds of event have happened. What is derived is kept if it ignores them all."""
        if self.derived is None:
            return
        if not self.derived.ignores >= (aspects := set(aspects)):
            self.derived = None
        elif aspects != {Happening.BEGIN_STEP}:
            self.derived.legal_actions.clear()

    def create(self, card: Card, owner: Id, zone: Zone, *, on_top: bool = False, **fields: Any) -> Id:
        """Adds an object at the end of a zone, or `on_top` at its start. This is no event."""
        new = self.state.tick()
        if (face := card.face_in(zone)) is not card and "ability" not in fields:
            card, fields["printed"] = face, fields.get("printed") or card
        self.state.objects[new] = GameObject(
            new, card, owner, zone, **{"controller": owner, "timestamp": new, **fields}
        )
        zones = self.state.zones_holding(zone, owner)
        zones[zone] = (new, *zones[zone]) if on_top else (*zones[zone], new)
        self._came_or_went(self.state.objects[new])
        return new

    def remove(self, thing: Id) -> GameObject:
        """Takes an object out of the state. This is no event."""
        gone = self.state.objects.pop(thing)
        zones = self.state.zones_holding(gone.zone, gone.owner)
        place = zones[gone.zone].index(thing)
        zones[gone.zone] = zones[gone.zone][:place] + zones[gone.zone][place + 1 :]
        self._came_or_went(gone)
        return gone

    def _came_or_went(self, found: GameObject) -> None:
        if found.ability is None:
            self.changed()
        else:
            self.changed_only((ABILITY_OBJECTS,))

    def relocate(self, thing: Id, zone: Zone, **fields: Any) -> None:
        """Lists an object in another of the shared zones without making a new object of it. This is no event."""
        self.state.objects[thing] = replace(self.remove(thing), zone=zone, **fields)
        self.state.shared[zone] += (thing,)

    def chance(self) -> random.Random:
        self.state.rolls += 1
        return random.Random(f"{self.state.seed}/{self.state.rolls}")

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        return tuple(self.chance().sample(things, len(things)))

    def imagining(self, thing: Id, **fields: Any) -> _Imagining:
        """Within it, a question can be asked of an object as it would be, such as a card as a spell."""
        return _Imagining(self, thing, fields)

    # Objects. These answer with last known information for one that is gone.

    @property
    def board(self) -> Board:
        return self.derived or layers.derive(self)

    def object(self, thing: Id) -> GameObject:
        return self.state.objects.get(thing) or self.state.last_known.get(thing, NOTHING)

    def traits(self, thing: Id) -> Card:
        """An object's characteristics, after the layers."""
        # This and `controller` are asked more than anything else, so they spell out `board` and `object`.
        changed = (self.derived or layers.derive(self)).traits.get(thing)
        return changed or (self.state.objects.get(thing) or self.object(thing)).card

    def controller(self, thing: Id) -> Id:
        if found := self.state.objects.get(thing):
            return (self.derived or layers.derive(self)).controllers.get(thing, found.controller)
        return thing if is_player(thing) else self.object(thing).controller

    def is_a(self, thing: Id, type_word: str) -> bool:
        return type_word in self.traits(thing).type_words

    def has(self, thing: Id, keyword: Keyword) -> bool:
        return keyword in self.traits(thing).keywords

    def power(self, thing: Id) -> int:
        return self.traits(thing).power or 0

    def toughness(self, thing: Id) -> int:
        return self.traits(thing).toughness or 0

    def counters(self, thing: Id) -> dict[str, int]:
        return self.state.players[thing].counters if is_player(thing) else self.object(thing).counters

    def real_card(self, thing: Id) -> Card:
        """The card itself, whatever face it shows. In a view, a face-down card is known only to those who may look."""
        found = self.object(thing)
        return found.printed or found.card

    def is_summoning_sick(self, thing: Id) -> bool:
        return self.object(thing).summoning_sick and self.is_a(thing, "Creature") and not self.has(thing, Keyword.HASTE)

    def exists(self, thing: Id) -> bool:
        if is_player(thing):
            return not self.state.players[thing].lost
        return thing in self.state.objects and self.state.objects[thing].zone is not Zone.PHASED_OUT

    def is_in(self, thing: Id, zone: Zone) -> bool:
        return self.state.objects.get(thing, NOTHING).zone is zone

    def name(self, thing: Id) -> str:
        return self.state.players[thing].name if is_player(thing) else self.traits(thing).name

    def by_name(self, cards: Ids) -> Ids:
        """Sorted, so that a question does not give a deck's order away."""
        return tuple(sorted(cards, key=lambda card: (self.name(card), card)))

    def one_of_each_first(self, cards: Ids) -> Ids:
        """Or a score of one basic land would push the other cards out of sight."""
        names = list(map(self.name, cards))
        copies_before = {card: names[:place].count(names[place]) for place, card in enumerate(cards)}
        return tuple(sorted(cards, key=copies_before.__getitem__))

    # Zones.

    def zone(self, zone: Zone, owner: Id | None = None) -> Ids:
        """A zone's contents: everybody's, or those of one owner."""
        state = self.state
        if zone in state.shared:
            things = state.shared[zone]
            if owner is None or not things:
                return things
            return tuple([thing for thing in things if state.objects[thing].owner == owner])
        if owner is None:
            return sum([zones[zone] for zones in state.owned], ())
        return state.owned[owner][zone]

    @property
    def battlefield(self) -> Ids:
        return self.state.shared[Zone.BATTLEFIELD]

    @property
    def stack(self) -> Ids:
        return self.state.shared[Zone.STACK]

    def vanguards(self, player: Id) -> list[Id]:
        return [thing for thing in self.zone(Zone.COMMAND, player) if self.is_a(thing, "Vanguard")]

    def permanents(self, player: Id) -> list[Id]:
        return self.board.permanents(self)[player]

    def creatures(self, player: Id) -> list[Id]:
        return [thing for thing in self.permanents(player) if "Creature" in self.traits(thing).types]

    # Players and teams. A lone player is a team of one.

    def team_of(self, player: Id) -> int:
        return self.state.players[player].team

    def members(self, team: int) -> Ids:
        return tuple([seat for seat, each in enumerate(self.state.players) if each.team == team and not each.lost])

    def turns_begun(self, team: int) -> int:
        return max(player.turns for player in self.state.players if player.team == team)

    def sharing_life(self, player: Id) -> Ids:
        return self.variant.sharing_life(self, player)

    def set_life(self, player: Id, life: int, *, at_start: bool = False) -> None:
        """This is no event."""
        for each in self.sharing_life(player):
            self.update(each, life=life, starting_life=life if at_start else self.state.players[each].starting_life)

    def are_opponents(self, player: Id, other: Id) -> bool:
        return self.team_of(player) != self.team_of(other)

    def opponents(self, player: Id) -> Ids:
        return tuple(other for other in self.players if self.are_opponents(player, other))

    @property
    def players(self) -> Ids:
        """Those still in the game, in the order in which they make choices (805.6)."""
        return self.board.players(self)

    @property
    def teams(self) -> tuple[int, ...]:
        """Those still in the game, in turn order from the active one."""
        return tuple(dict.fromkeys(map(self.team_of, self.players)))

    @property
    def active_players(self) -> Ids:
        return self.members(self.state.active_team)

    @property
    def is_over(self) -> bool:
        return self.state.winners is not None
