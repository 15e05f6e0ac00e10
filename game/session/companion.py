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
from game.decks.scheme_decks import SchemeDeck, scheme_deck_problems
from game.engine.permissions import HAND_SIZE
from game.errors import InputError
from game.i18n import _
from game.session.vanguards import required_types
from game.variants.archenemy import ARCHENEMY_LIFE, HERO_LIFE

Variant = Literal["archenemy", "rumble", "vanguard"]
Deed = Literal["goes first", "sets in motion", "finishes", "abandons", "counters", "life"]

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6


class Entrant(msgspec.Struct, frozen=True):
    """`schemes` is used only in a seat that the variant gives a scheme deck."""

    name: str
    schemes: SchemeDeck
    vanguard: str | None = None


class Player(msgspec.Struct, frozen=True):
    """`deck` holds the face-down schemes, the top one first."""

    name: str
    life: int
    vanguard: str | None
    deck: tuple[str, ...]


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
    """A line of the history. `before` and `after` are life totals."""

    deed: Deed
    seat: int
    scheme: Scheme | None = None
    before: int = 0
    after: int = 0


class Companion(msgspec.Struct, frozen=True):
    """`next_seat` is who will probably set the next scheme in motion; anyone with a deck may."""

    variant: Variant
    players: tuple[Player, ...]
    next_seat: int
    history: tuple[Entry, ...]
    face_up: tuple[Scheme, ...] = ()
    schemes_so_far: int = 0

    @property
    def scheming_seats(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if has_schemes(self.variant, seat)]

    @property
    def resolving(self) -> tuple[Scheme, ...]:
        return tuple(scheme for scheme in self.face_up if not scheme.is_ongoing)

    @property
    def current(self) -> Scheme | None:
        """The latest scheme while it is face up, or else the latest that is still resolving."""
        if self.face_up and self.face_up[-1].number == self.schemes_so_far:
            return self.face_up[-1]
        return next(reversed(self.resolving), None)


def has_schemes(variant: Variant, seat: int) -> bool:
    return variant == "rumble" or (variant == "archenemy" and seat == 0)


def starting_life(variant: Variant, seat: int, vanguard: str | None) -> int:
    modifier = CARDS[vanguard].life_modifier if vanguard else None
    return (ARCHENEMY_LIFE if has_schemes(variant, seat) else HERO_LIFE) + (modifier or 0)


def hand_size(vanguard: str) -> int:
    return HAND_SIZE + (CARDS[vanguard].hand_modifier or 0)


def deal_vanguards(count: int, chance: random.Random) -> list[str]:
    """Different ones that suit any deck. Avatars are left out, since many need a computer to play them."""
    return chance.sample([card.name for card in paper.CARDS if not required_types(card)], count)


def start(variant: Variant, entrants: Sequence[Entrant], chance: random.Random) -> Companion:
    if not FEWEST_PLAYERS <= len(entrants) <= MOST_PLAYERS:
        raise InputError(_("A game needs {least} to {most} players.").format(least=FEWEST_PLAYERS, most=MOST_PLAYERS))
    players = tuple(_seat(variant, seat, entrant, chance) for seat, entrant in enumerate(entrants))
    first = 0 if variant == "archenemy" else chance.randrange(len(players))
    return Companion(variant, players, first, (Entry("goes first", first),))


def set_in_motion(game: Companion, seat: int) -> Companion:
    """Another player's plain schemes belong to an earlier turn, and go under first."""
    if any(scheme.seat != seat for scheme in game.resolving):
        game = finish(game)
    player = game.players[seat]
    if not player.deck:
        raise InputError(_("{player} has no scheme left to set in motion.").format(player=player.name))
    scheme = Scheme(game.schemes_so_far + 1, player.deck[0], seat)
    in_turn = sorted(game.scheming_seats, key=lambda other: other <= seat)
    return replace(
        _with_player(game, seat, replace(player, deck=player.deck[1:])),
        next_seat=next((other for other in in_turn if game.players[other].life > 0), seat),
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
    if (last.deed, last.seat) == ("life", seat):
        earlier, before = game.history[:-1], last.before
    life = player.life + amount
    history = earlier if life == before else (*earlier, Entry("life", seat, before=before, after=life))
    return replace(_with_player(game, seat, replace(player, life=life)), history=history)


def _seat(variant: Variant, seat: int, entrant: Entrant, chance: random.Random) -> Player:
    name, deck = entrant.name.strip() or _("Player {number}").format(number=seat + 1), []
    if variant == "vanguard" and not entrant.vanguard:
        raise InputError(_("{player} needs a vanguard.").format(player=name))
    if has_schemes(variant, seat):
        if problems := scheme_deck_problems(entrant.schemes.schemes):
            message = _("The scheme deck “{name}” is not legal: {problem}.")
            raise InputError(message.format(name=entrant.schemes.name, problem=problems[0]))
        deck = list(Counter(entrant.schemes.schemes).elements())
        chance.shuffle(deck)
    return Player(name, starting_life(variant, seat, entrant.vanguard), entrant.vanguard, tuple(deck))


def _put_under(game: Companion, scheme: Scheme, deed: Deed) -> Companion:
    player = game.players[scheme.seat]
    return replace(
        _with_player(game, scheme.seat, replace(player, deck=(*player.deck, scheme.name))),
        face_up=tuple(each for each in game.face_up if each != scheme),
        history=(*game.history, Entry(deed, scheme.seat, scheme)),
    )


def _with_player(game: Companion, seat: int, player: Player) -> Companion:
    return replace(game, players=(*game.players[:seat], player, *game.players[seat + 1 :]))
