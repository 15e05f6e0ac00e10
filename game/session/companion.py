"""A game played on paper, of which only the oversized cards and the life totals are kept here.

Each function returns a new state, so undoing is going back to an earlier one.
"""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.abilities.definitions import Card
from game.cards import CARDS
from game.cards.vanguards import paper
from game.decks.scheme_decks import SchemeDeck, illegal_sentence
from game.engine.permissions import HAND_SIZE
from game.errors import InputError
from game.i18n import _
from game.session.setup import FEWEST_GLADIATORS, WITH_HEROES
from game.session.vanguards import required_types
from game.variants import VARIANTS
from game.variants.trials import Trial

Variant = Literal["archenemy", "archenemy-commander", "rumble", "gladiator", "vanguard"]
Deed = Literal[
    "goes first", "sets in motion", "finishes", "abandons", "counters", "life", "team life", "earns", "takes", "leaves"
]

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6


class Entrant(msgspec.Struct, frozen=True):
    """`schemes` is used only in a seat that brings a scheme deck."""

    name: str
    schemes: SchemeDeck
    vanguard: str | None = None


class Player(msgspec.Struct, frozen=True):
    """`deck` holds the face-down schemes, the top one first."""

    name: str
    life: int
    vanguard: str | None
    deck: tuple[str, ...]
    # Only Gladiator keeps track of these.
    turns_ended: int = 0
    has_left: bool = False


class Scheme(msgspec.Struct, frozen=True):
    """A face-up scheme. `number` counts the schemes set in motion so far, and so tells two copies apart."""

    number: int
    name: str
    seat: int
    counters: int = 0

    @property
    def card(self) -> Card:
        return CARDS[self.name]

    @property
    def is_ongoing(self) -> bool:
        return "Ongoing" in self.card.supertypes


class Entry(msgspec.Struct, frozen=True):
    """A line of the history. `before` and `after` are life totals, and `count` is of schemes earned."""

    deed: Deed
    seat: int
    scheme: Scheme | None = None
    before: int = 0
    after: int = 0
    count: int = 0
    rival: int = 0


class Companion(msgspec.Struct, frozen=True):
    """`next_seat` is who will probably set the next scheme in motion; anyone with a deck may.

    In Gladiator it is whose turn it is, and `owed` counts the schemes that the `common` deck could not give them.
    """

    variant: Variant
    players: tuple[Player, ...]
    next_seat: int
    history: tuple[Entry, ...]
    face_up: tuple[Scheme, ...] = ()
    schemes_so_far: int = 0
    common: tuple[str, ...] = ()
    ticked: frozenset[Trial] = frozenset()
    owed: int = 0
    goes_again: bool = False

    @property
    def is_gladiator(self) -> bool:
        return self.variant == "gladiator"

    @property
    def is_fresh(self) -> bool:
        """Whether nothing has happened yet."""
        return len(self.history) == 1 and not self.ticked and not any(player.turns_ended for player in self.players)

    @property
    def seats_left(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.has_left]

    @property
    def scheming_seats(self) -> list[int]:
        return [seat for seat in self.seats_left if has_schemes(self.variant, seat)]

    @property
    def resolving(self) -> tuple[Scheme, ...]:
        return tuple(scheme for scheme in self.face_up if not scheme.is_ongoing)

    @property
    def current(self) -> Scheme | None:
        """The latest scheme while it is face up, or else the latest that is still resolving."""
        latest = self.face_up[-1] if self.face_up and self.face_up[-1].number == self.schemes_so_far else None
        if latest and (latest.seat == self.next_seat or not self.is_gladiator):  # a gladiator's turn may have ended
            return latest
        return next(reversed(self.resolving), None)


def has_schemes(variant: Variant, seat: int) -> bool:
    return VARIANTS[variant].has_schemes(seat)


def brings_schemes(variant: Variant, seat: int) -> bool:
    """In Gladiator the first seat brings the common deck."""
    return seat == 0 if variant == "gladiator" else has_schemes(variant, seat)


def has_heroes(variant: Variant) -> bool:
    return variant in WITH_HEROES


def shares_life(variant: Variant, seat: int) -> bool:
    return variant == "archenemy-commander" and seat > 0


def fewest_players(variant: Variant) -> int:
    return FEWEST_GLADIATORS if variant == "gladiator" else FEWEST_PLAYERS


def starting_life(variant: Variant, seat: int, vanguards: Sequence[str | None]) -> int:
    """`vanguards` has every seat's, since each hero's modifies a shared total."""
    names = vanguards[1:] if shares_life(variant, seat) else [vanguards[seat]]
    return VARIANTS[variant].starting_life(seat) + sum(CARDS[name].life_modifier or 0 for name in names if name)


def hand_size(vanguard: str) -> int:
    return HAND_SIZE + (CARDS[vanguard].hand_modifier or 0)


def deal_vanguards(count: int, chance: random.Random) -> list[str]:
    """Different ones that suit any deck. Avatars are left out, since many need a computer to play them."""
    return chance.sample([card.name for card in paper.CARDS if not required_types(card)], count)


def start(variant: Variant, entrants: Sequence[Entrant], chance: random.Random) -> Companion:
    fewest = fewest_players(variant)
    if not fewest <= len(entrants) <= MOST_PLAYERS:
        raise InputError(_("A game needs {least} to {most} players.").format(least=fewest, most=MOST_PLAYERS))
    players = tuple(_seat(variant, seat, entrants, chance) for seat in range(len(entrants)))
    first = 0 if has_heroes(variant) else chance.randrange(len(players))
    common = _shuffled(variant, entrants[0].schemes, chance) if variant == "gladiator" else ()
    return Companion(variant, players, first, (Entry("goes first", first),), common=common)


def set_in_motion(game: Companion, seat: int) -> Companion:
    """Another player's plain schemes belong to an earlier turn, and go under first."""
    if any(scheme.seat != seat for scheme in game.resolving):
        game = finish(game)
    player = game.players[seat]
    if not player.deck:
        raise InputError(_("{player} has no scheme left to set in motion.").format(player=player.name))
    scheme = Scheme(game.schemes_so_far + 1, player.deck[0], seat)
    in_turn = sorted(game.scheming_seats, key=lambda other: other <= seat)
    following = next((other for other in in_turn if game.players[other].life > 0), seat)
    return replace(
        with_player(game, seat, replace(player, deck=player.deck[1:])),
        next_seat=game.next_seat if game.is_gladiator else following,
        history=(*game.history, Entry("sets in motion", seat, scheme)),
        face_up=(*game.face_up, scheme),
        schemes_so_far=scheme.number,
    )


def finish(game: Companion) -> Companion:
    """904.10: the plain schemes go under their decks together, once all have resolved."""
    for scheme in game.resolving:
        game = _put_under(game, scheme, "finishes")
    return game


def abandon(game: Companion, scheme: Scheme) -> Companion:
    return _put_under(game, scheme, "abandons")


def add_counters(game: Companion, scheme: Scheme, amount: int) -> Companion:
    changed = replace(scheme, counters=max(0, scheme.counters + amount))
    last = game.history[-1]
    earlier = game.history[:-1] if last.deed == "counters" and last.scheme == scheme else game.history
    return replace(
        game,
        face_up=tuple(changed if each == scheme else each for each in game.face_up),
        history=(*earlier, Entry("counters", scheme.seat, changed)),
    )


def add_life(game: Companion, seat: int, amount: int) -> Companion:
    """A run of changes to one total makes one line of history."""
    player, last = game.players[seat], game.history[-1]
    earlier, before = game.history, player.life
    shared = shares_life(game.variant, seat)
    seats = range(1, len(game.players)) if shared else [seat]
    deed: Deed = "team life" if shared else "life"
    if last.deed == deed and last.seat in seats:
        earlier, before = game.history[:-1], last.before
    life = player.life + amount
    history = earlier if life == before else (*earlier, Entry(deed, seat, before=before, after=life))
    for each in seats:
        game = with_player(game, each, replace(game.players[each], life=life))
    return replace(game, history=history)


def with_player(game: Companion, seat: int, player: Player) -> Companion:
    return replace(game, players=(*game.players[:seat], player, *game.players[seat + 1 :]))


def _seat(variant: Variant, seat: int, entrants: Sequence[Entrant], chance: random.Random) -> Player:
    entrant = entrants[seat]
    name = entrant.name.strip() or _("Player {number}").format(number=seat + 1)
    if variant == "vanguard" and not entrant.vanguard:
        raise InputError(_("{player} needs a vanguard.").format(player=name))
    has_deck = has_schemes(variant, seat) and variant != "gladiator"
    life = starting_life(variant, seat, [each.vanguard for each in entrants])
    return Player(name, life, entrant.vanguard, _shuffled(variant, entrant.schemes, chance) if has_deck else ())


def _shuffled(variant: Variant, deck: SchemeDeck, chance: random.Random) -> tuple[str, ...]:
    if sentence := illegal_sentence(deck, variant):
        raise InputError(sentence)
    names = list(Counter(deck.schemes).elements())
    chance.shuffle(names)
    return tuple(names)


def _put_under(game: Companion, scheme: Scheme, deed: Deed) -> Companion:
    player = game.players[scheme.seat]
    if game.is_gladiator:
        game = replace(game, common=(*game.common, scheme.name))
    else:
        game = with_player(game, scheme.seat, replace(player, deck=(*player.deck, scheme.name)))
    return replace(
        game,
        face_up=tuple(each for each in game.face_up if each != scheme),
        history=(*game.history, Entry(deed, scheme.seat, scheme)),
    )
