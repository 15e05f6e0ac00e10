"""A game's board, written down as a position."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from game.abilities.changes import Until, YouControl
from game.abilities.definitions import Card
from game.abilities.terms import LOYALTY, POISON, Cause, Happening, Step, Zone
from game.cards import CARDS
from game.cards.token_list import all_tokens
from game.engine.game import Game
from game.engine.state import NOBODY, GameObject, Id, Ids, Lasting, is_player
from game.engine.statuses import crowns
from game.session.positions.entries import LEGENDARY, ZONES, emblems_of, size_of, token_of, tokens_called
from game.session.positions.format import CommanderEntry, Entry, Position, Seat


def capture(game: Game, who: Sequence[str], title: str = "") -> Position:
    """The game must be at a moment of priority. `losses` says what the position leaves out."""
    state, writer = game.state, _Writer(game)
    active, first = (_first_of(game, team) for team in (state.active_team, state.first_team))
    rules, has_common_deck = state.house_rules, game.variant.has_common_deck or state.house_rules.common_schemes
    position = Position(
        title=title,
        variant=state.variant,
        active=game.name(active),
        first=game.name(first),
        step=Step.END if state.step is Step.CLEANUP else state.step,
        turn=max(1, state.players[active].turns),
        seed=state.seed,
        grace=rules.grace,
        shared_schemes=writer.entries(game.zone(Zone.COMMON_DECK) + _spent(game)) if has_common_deck else None,
        players={player.name: writer.seat(seat, who[seat]) for seat, player in enumerate(state.players)},
    )
    if rules.no_blocks_for_teammates:
        position.house_rules.append("no_blocks_for_teammates")
    if rules.pass_vanguards:
        position.house_rules.append("pass_vanguards")
    return position


def imported_cards(game: Game) -> dict[str, Card]:
    """Those that are not built in, by each of their names."""
    cards = (game.real_card(thing) for thing, found in game.state.objects.items() if not found.is_token)
    return {name: card for card in cards if card.types and card.name not in CARDS for name in card.names}


def _maker_of(token: Card, cards: Iterable[Card]) -> Card | None:
    """None for a token that a built-in card makes too."""
    makers = [card for card in cards if tokens_called(token.name, card)] if token not in all_tokens() else []
    exact = (card for card in makers if token in tokens_called(token.name, card))
    return next(exact, makers[0] if makers and not tokens_called(token.name) else None)


def unmade_tokens(game: Game) -> list[Id]:
    """Those that were made up by hand, which no name could bring back."""
    cards = imported_cards(game).values()
    things = (*game.battlefield, *game.zone(Zone.PHASED_OUT))
    tokens = {thing: game.object(thing).card for thing in things if game.object(thing).card.name.endswith(" Token")}
    return [thing for thing, token in tokens.items() if not tokens_called(token.name, _maker_of(token, cards))]


def _first_of(game: Game, team: int) -> Id:
    seats = (seat for seat, player in enumerate(game.state.players) if player.team == team)
    return next(iter(game.members(team) or seats))


def _spent(game: Game, owner: Id | None = None) -> Ids:
    """Schemes that are face up only until the stack is empty."""
    schemes = (thing for thing in game.zone(Zone.COMMAND, owner) if game.is_a(thing, "Scheme"))
    return tuple(thing for thing in schemes if not game.is_a(thing, "Ongoing"))


def is_theft(lasting: Lasting) -> bool:
    return lasting.changes == (YouControl(),) and lasting.duration is Until.FOREVER


def kept_fighters(game: Game) -> set[Id]:
    """Those in combat, but for any that is only borrowed or has nothing left to attack."""
    combat = game.state.combat
    kept = Game(replace(game.state, lasting=tuple(filter(is_theft, game.state.lasting))), game.variant)
    attackers = (each for each, defender in combat.attackers.items() if defender != NOBODY)
    return {each for each in (*attackers, *combat.blockers) if kept.controller(each) == game.controller(each)}


class _Writer:
    def __init__(self, game: Game) -> None:
        self._game, self._fighters = game, kept_fighters(game)
        self._cards, self._unmade = imported_cards(game), set(unmade_tokens(game))
        state = game.state
        referred = [thing for found in state.objects.values() for thing in (found.attached_to, *found.noted)]
        referred += [*state.combat.attackers.values(), *state.combat.blocked]
        referred += [card for _holder, cards in state.exiled_until_gone for card in cards]
        kept = [each for each in dict.fromkeys(referred) if game.object(each).zone is not Zone.STACK]
        kept = [each for each in kept if each not in self._unmade]
        self._labels = {
            thing: f"#{number}" for number, thing in enumerate(filter(state.objects.__contains__, kept), start=1)
        }

    def seat(self, seat: Id, who: str) -> Seat:
        game, player = self._game, self._game.state.players[seat]
        zones = {key: game.zone(zone, seat) for key, zone in ZONES.items()}
        zones["battlefield"] += game.zone(Zone.PHASED_OUT, seat)
        zones["ongoing"] = tuple(thing for thing in zones["ongoing"] if game.is_a(thing, "Ongoing"))
        if game.variant.spent_schemes_zone(game) is Zone.SCHEME_DECK:
            zones["schemes"] += _spent(game, seat)
        commanders = [each for each in game.state.commanders if each.owner == seat and not player.lost]
        written = Seat(
            who=who,
            life=player.life,
            starting_life=player.starting_life,
            poison=player.poison,
            counters={kind: count for kind, count in player.counters.items() if kind != POISON},
            mana=player.pool,
            turns=player.turns,
            turns_to_skip=player.turns_to_skip,
            lands_played=sum(event.cause is Cause.PLAY and event.player == seat for event in game.state.history),
            lost=player.lost,
            vanguard=next(iter(self.entries(tuple(game.vanguards(seat)))), None),
            emblems=[name for each in game.zone(Zone.COMMAND, seat) if (name := emblem_giver(game, each))],
            commander=[
                CommanderEntry(each.card.name, each.times_cast, {game.name(hit): n for hit, n in each.damage.items()})
                for each in commanders
            ],
        )
        return replace(written, **{key: self.entries(things) for key, things in zones.items()})

    def entries(self, things: Ids) -> list[str | Entry]:
        """Neighbours that are alike are counted, and a card with nothing to add is only its name."""
        written: list[str | Entry] = []
        kept = (thing for thing in things if thing not in self._unmade)
        for entry, alike in groupby(self._entry(self._game.object(thing)) for thing in kept):
            count = len(list(alike))
            name = entry.card if count == 1 else f"{count} {entry.card}"
            written.append(name if entry == Entry(entry.card) else replace(entry, card=name))
        return written

    def _entry(self, found: GameObject) -> Entry:
        game, thing = self._game, found.id
        real = game.real_card(thing)
        entry = Entry(real.name, label=self._labels.get(thing), face_down=found.face_down)
        if found.controller != found.owner and found.controller != NOBODY:
            entry.controller = game.name(found.controller)
        if (
            found.zone in (Zone.BATTLEFIELD, Zone.PHASED_OUT)
            or game.is_a(thing, "Ongoing")
            or game.is_a(thing, "Vanguard")
        ):
            self._add_memory(entry, found)
        if found.zone in (Zone.BATTLEFIELD, Zone.PHASED_OUT):
            self._add_identity(entry, found)
            self._add_status(entry, found)
        elif found.zone is Zone.EXILE:
            entry.counters = found.counters
        return entry

    def _add_identity(self, entry: Entry, found: GameObject) -> None:
        if found.printed and found.card == found.printed.back:
            entry.card = found.card.name
        elif found.printed and found.printed.name != found.card.name and not found.face_down:
            entry.copy_of = found.card.name
        card = found.card
        tokens = []
        if found.is_token or entry.copy_of:
            maker = _maker_of(card, self._cards.values())
            tokens, entry.made_by = tokens_called(card.name, maker), maker.name if maker else None
        entry.token = found.is_token
        entry.unlocked = [door + 1 for door in card.unlocked or ()]
        if tokens and card != tokens[0] and card.power is not None:
            entry.size = size_of(card)
            varieties = range(1, len(tokens) + 1)
            entry.variety = next((each for each in varieties if token_of(tokens, entry.size, each) == card), 1)
        original = CARDS.get(card.name) or self._cards.get(card.name, card)
        was_legend = LEGENDARY in original.supertypes and LEGENDARY not in card.supertypes
        entry.not_legendary = found.is_token and not tokens and was_legend

    def _add_memory(self, entry: Entry, found: GameObject) -> None:
        turn = self._game.state.turn
        is_planeswalker = self._game.real_card(found.id).loyalty or found.card.loyalty
        entry.counters = {LOYALTY: 0} | found.counters if is_planeswalker else found.counters
        entry.remembers = list(self._names(found.noted))
        entry.chosen_type, entry.chosen_number = found.noted_type, found.noted_number
        entry.chosen_color = found.noted_color
        entry.uses = [word for source, word in self._game.state.uses if source == found.id]
        entry.used = [place + 1 for place, when in found.activations if when == turn]
        entry.used_earlier = [place + 1 for place, when in found.activations if when != turn]

    def _add_status(self, entry: Entry, found: GameObject) -> None:
        game, thing = self._game, found.id
        state = game.state
        entry.tapped, entry.damage, entry.summoning_sick = found.tapped, found.damage, found.summoning_sick
        entry.phased_out = found.zone is Zone.PHASED_OUT
        upkeeps = state.players[found.held_by].upkeeps
        entry.new = found.held_since > upkeeps[1] and "Land" not in found.card.types
        entry.x, entry.marks = found.arrival.x, list(found.arrival.marks)
        held = (card for holder, cards in state.exiled_until_gone if holder == thing for card in cards)
        entry.holds = list(self._names(held))
        entry.attached_to = next(self._names((found.attached_to,)), None)
        for lasting in filter(is_theft, state.lasting):
            if isinstance(lasting.affected, tuple) and thing in lasting.affected:
                entry.taken_by = game.name(lasting.context.controller)
        entry.loyalty_used = any(
            (event.kind, event.source, event.detail) == (Happening.ACTIVATE, thing, LOYALTY) for event in state.history
        )
        if thing in self._fighters:
            self._add_combat(entry, thing)

    def _add_combat(self, entry: Entry, thing: Id) -> None:
        combat = self._game.state.combat
        entry.attacking = next(self._names((combat.attackers.get(thing, NOBODY),)), None)
        entry.blocked = entry.attacking is not None and thing in combat.blocked
        entry.blocking = list(self._names(filter(self._fighters.__contains__, combat.blockers.get(thing, ()))))
        entry.struck_first = thing in combat.struck_first

    def _names(self, things: Iterable[Id]) -> Iterator[str]:
        for thing in things:
            if is_player(thing):
                yield self._game.name(thing)
            elif thing in self._labels:
                yield self._labels[thing]


def emblem_giver(game: Game, thing: Id) -> str | None:
    """The name of a card that gives this emblem, if it is one."""
    if thing in crowns(game):
        return game.name(thing)
    cards = (*CARDS.values(), *imported_cards(game).values()) if game.is_a(thing, "Emblem") else ()
    return next((card.name for card in cards if game.traits(thing) in emblems_of(card)), None)
