"""A game's state: plain data that is cheap to copy and can be stored as JSON."""

from __future__ import annotations

from typing import Literal

import msgspec
from msgspec import Struct, field

from game.abilities.changes import Change, Duration, Until
from game.abilities.definitions import Activated, Card, Triggered
from game.abilities.effects import Effect
from game.abilities.queries import Memo, Selector, Status
from game.abilities.terms import POISON, Cause, Happening, Step, Zone

# Players and objects are numbered together, since most things that can happen to one can happen to the other.
# A player's number is their seat. An object gets a new number whenever it changes zones (400.7).
Id = int
Ids = tuple[Id, ...]
NOBODY = -1
MAX_PLAYERS = 6
# In a view, this stands for every card that the viewer may not see.
HIDDEN = 9
FIRST_OBJECT = 10
# Triggers, or state-based actions, that go on causing each other for longer than this are a loop.
LONGEST_CHAIN = 500

OWNED_ZONES = (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD, Zone.SCHEME_DECK)
SHARED_ZONES = tuple(zone for zone in Zone if zone not in OWNED_ZONES)
HIDDEN_ZONES = frozenset({Zone.LIBRARY, Zone.HAND, Zone.SCHEME_DECK, Zone.COMMON_DECK})


def is_player(thing: Id) -> bool:
    return 0 <= thing < MAX_PLAYERS


class Context(Struct, omit_defaults=True):
    """What the words of one spell or ability refer to. One that is stored in the state is never changed: fork it."""

    source: Id
    controller: Id
    targets: dict[int, Ids] = {}
    # For a slot whose amount is divided: each target's share.
    shares: dict[int, dict[Id, int]] = {}
    # For a target that was chosen "for each" player: that player.
    chosen_for: dict[Id, Id] = {}
    modes: tuple[int, ...] = ()
    # An ability's place among its card's activated ones, or among its triggered ones.
    ability: int = 0
    x: int = 0
    memos: dict[Memo, Ids] = {}
    # What each object that this ability has seen change zones became (400.7e, 400.7j).
    moved: dict[Id, Id] = {}
    event_amount: int = 0
    result_amount: int = 0
    excess_damage: int = 0
    # How often the ability has resolved this turn, if it asks.
    resolutions: int = 0
    color: str = ""
    type_word: str = ""
    # The option that automatic payment wants from a mana ability.
    mana: str = ""
    by_tapping: bool = False
    # How many triggered abilities, each causing the next, have led to this one.
    depth: int = 0

    def fork(self) -> Context:
        return msgspec.structs.replace(
            self, targets=dict(self.targets), shares=dict(self.shares), memos=dict(self.memos), moved=dict(self.moved)
        )

    def where(self, memo: Memo, things: Ids) -> Context:
        return msgspec.structs.replace(self, memos={**self.memos, memo: things})


class Arrival(Struct, frozen=True, omit_defaults=True):
    """How a spell was cast, which the permanent that it becomes remembers too. For `marks`, see Marked."""

    cast_from: Zone | None = None
    cast_by: Id = NOBODY
    x: int = 0
    marks: tuple[str, ...] = ()
    mana_spent: int = 0
    in_main_phase: bool = False


class GameObject(Struct, frozen=True, omit_defaults=True):
    """A card, token, copy or ability. For an ability, `card` is its source's."""

    id: Id
    card: Card
    owner: Id
    zone: Zone
    # Before control-changing effects. `held_by` is who controlled it when the game last looked.
    controller: Id
    held_by: Id = NOBODY
    held_since: int = 0
    timestamp: int = 0
    # The real card, while `card` is something else: a face-down one, one half of a split card, or a copy.
    printed: Card | None = None
    # In last known information, where `card` has been through the layers: what a copy of it would be.
    copiable: Card | None = None
    # In last known information: whether it was attacking or blocking.
    fought_as: Status | None = None
    face_down: bool = False
    # Its place in `State.commanders`, which stays with the card wherever it goes (903.3).
    commander: int | None = None
    is_token: bool = False
    is_copy: bool = False
    tapped: bool = False
    summoning_sick: bool = False
    damage: int = 0
    touched_by_death: bool = False
    counters: dict[str, int] = {}
    # For kinds whose order in the layers matters, if they came after the object itself.
    counter_timestamps: dict[str, int] = {}
    attached_to: Id = NOBODY
    noted: Ids = ()
    noted_number: int = 0
    noted_type: str = ""
    noted_color: str = ""
    arrival: Arrival = Arrival()
    # The place of an ability and the turn, for each activation that a card may ask about.
    activations: tuple[tuple[int, int], ...] = ()
    phased_with: Id = NOBODY
    ability: Triggered | Activated | None = None
    context: Context | None = None


class RestrictedMana(Struct, frozen=True):
    letters: str
    only_for: Selector | Literal["turning face up"]


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    team: int
    life: int
    starting_life: int
    counters: dict[str, int] = {}
    # A letter for each mana. Mana from a snow source is in lower case.
    pool: str = ""
    restricted: tuple[RestrictedMana, ...] = ()
    # How many turns they have begun.
    turns: int = 0
    turns_to_skip: int = 0
    # The clock at the start of their last two upkeeps.
    upkeeps: tuple[int, int] = (0, 0)
    drew_from_nothing: bool = False
    lost: bool = False

    @property
    def poison(self) -> int:
        return self.counters.get(POISON, 0)


class Commander(Struct, frozen=True, omit_defaults=True):
    card: Card
    owner: Id
    # From the command zone.
    times_cast: int = 0
    # The combat damage that it has dealt to each player.
    damage: dict[Id, int] = {}
    # The card in a graveyard or in exile that its owner has chosen to leave there.
    left_alone: Id = NOBODY


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that is about to happen or has happened. `Happening` says what the fields hold for each kind."""

    kind: Happening
    subject: Id = NOBODY
    player: Id = NOBODY
    source: Id = NOBODY
    amount: int = 0
    cause: Cause | None = None
    detail: str = ""
    targets: Ids = ()
    # The rest describe a move.
    origin: Zone | None = None
    destination: Zone | None = None
    became: Id = NOBODY
    # Whose spell or ability moves it.
    by: Id = NOBODY
    bottom: bool = False
    tapped: bool = False
    counters: tuple[tuple[str, int], ...] = ()
    attached_to: Id = NOBODY
    # What it arrives as, if not as itself.
    face: Card | None = None
    face_down: bool = False
    mark: str = ""
    attacking: Id = NOBODY
    blocking: Id = NOBODY
    # What mana that is added may be spent on.
    only_for: Selector | Literal["turning face up"] | None = None


class Lasting(Struct, frozen=True, omit_defaults=True):
    """A continuous effect of a spell or ability that has resolved."""

    timestamp: int
    # Fixed things, or for a change to the rules a description that later arrivals may fit (611.2c).
    affected: Ids | Selector
    changes: tuple[Change, ...]
    duration: Duration
    context: Context
    # The team whose next turn it is waiting for.
    dormant_until: int | None = None


class Delayed(Struct, frozen=True):
    trigger: Triggered
    context: Context
    # None if it triggers only once.
    until: Until | None = None


class ExtraTurn(Struct, frozen=True):
    context: Context
    then: Effect | None


class PastTurn(Struct, frozen=True):
    team: int
    events: tuple[Event, ...]


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """Those that matter once the game has been set up."""

    no_blocks_for_teammates: bool = False
    common_schemes: bool = False
    pass_vanguards: bool = False
    # In Solo: the automaton's turns before its first scheme.
    grace: int = 0


class Combat(Struct, frozen=True, omit_defaults=True):
    # Each attacker's player or planeswalker; NOBODY once that has left combat.
    attackers: dict[Id, Id] = {}
    # Each declared attacker's defending player, kept even if the attacker leaves combat (805.10e).
    defending: dict[Id, Id] = {}
    # The attackers that each blocker blocks.
    blockers: dict[Id, Ids] = {}
    blocked: Ids = ()
    struck_first: Ids = ()

    def blockers_by_attacker(self) -> dict[Id, Ids]:
        found: dict[Id, Ids] = dict.fromkeys(self.attackers, ())
        for blocker, attackers in self.blockers.items():
            for attacker in attackers:
                if attacker in found:
                    found[attacker] += (blocker,)
        return found


class State(Struct):
    variant: str
    players: list[Player]
    owned: list[dict[Zone, Ids]]
    seed: int
    house_rules: HouseRules = HouseRules()
    rolls: int = 0
    clock: int = FIRST_OBJECT
    objects: dict[Id, GameObject] = {}
    # Libraries and scheme decks are top first; the stack is bottom first.
    shared: dict[Zone, Ids] = field(default_factory=lambda: dict.fromkeys(SHARED_ZONES, ()))
    # Objects that have left their zone, with the characteristics and controller that they last had.
    last_known: dict[Id, GameObject] = {}
    turn: int = 0
    active_team: int = 0
    first_team: int = 0
    # The team that had the last turn that was not an extra one.
    regular_team: int = 0
    is_extra_turn: bool = False
    # The next to be taken is last.
    extra_turns: tuple[ExtraTurn, ...] = ()
    step: Step = Step.PREGAME
    steps_left: tuple[Step, ...] = ()
    priority_team: int = 0
    passed: tuple[int, ...] = ()
    # The `depth` of what is resolving or has just resolved.
    chain: int = 0
    combat: Combat = Combat()
    commanders: tuple[Commander, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    # Each permanent that has exiled cards until it leaves the battlefield, with those cards.
    exiled_until_gone: tuple[tuple[Id, Ids], ...] = ()
    # What has been used this turn that a card counts or limits: its source, and a word for the use.
    uses: tuple[tuple[Id, str], ...] = ()
    history: tuple[Event, ...] = ()
    past_turns: tuple[PastTurn, ...] = ()
    # None while the game goes on; empty after a draw.
    winners: Ids | None = None

    def copy(self) -> State:
        return msgspec.structs.replace(
            self,
            players=list(self.players),
            owned=[dict(zones) for zones in self.owned],
            objects=dict(self.objects),
            shared=dict(self.shared),
            last_known=dict(self.last_known),
        )

    def zones_holding(self, zone: Zone, owner: Id) -> dict[Zone, Ids]:
        return self.shared if zone in self.shared else self.owned[owner]

    def tick(self) -> int:
        """A fresh number, for an object or a timestamp."""
        self.clock += 1
        return self.clock
