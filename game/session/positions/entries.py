"""Making the objects that a position's entries describe."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.changes import Until, YouControl
from game.abilities.definitions import FACE_DOWN_CARD, FACE_DOWN_CREATURE, Card
from game.abilities.effects import GetEmblem
from game.abilities.node import Node, walk
from game.abilities.terms import COMBAT_PHASE, LOYALTY, Happening, Step, Zone
from game.cards import CARDS
from game.cards.token_list import all_tokens, tokens_in
from game.engine.game import Game
from game.engine.state import NOBODY, Arrival, Context, Event, Id, Ids, Lasting
from game.errors import InputError
from game.i18n import _
from game.session.positions.format import MAX_CARDS_IN_ZONE, Entry, expand, too_many_cards
from game.session.positions.names import called, same_name

ZONES = {
    "library": Zone.LIBRARY,
    "hand": Zone.HAND,
    "graveyard": Zone.GRAVEYARD,
    "exile": Zone.EXILE,
    "battlefield": Zone.BATTLEFIELD,
    "schemes": Zone.SCHEME_DECK,
    "ongoing": Zone.COMMAND,
}
LEGENDARY = "Legendary"


def size_of(card: Card) -> str:
    return f"{card.power}/{card.toughness}"


def tokens_called(name: str, maker: Card | None = None) -> list[Card]:
    """Out of those of one card, or else of all the built-in ones."""
    tokens = dict.fromkeys(tokens_in(maker)) if maker else all_tokens()
    return [token for token in tokens if same_name(token.name, name)]


def emblems_of(card: Card) -> list[Card]:
    abilities = (each for face in (card, card.back) if face for each in face.abilities if isinstance(each, Node))
    return [node.emblem for ability in abilities for node in walk(ability) if isinstance(node, GetEmblem)]


def token_of(tokens: list[Card], size: str | None, variety: int) -> Card:
    """Out of those of one name. A size that none has, as when it is X/X, is given to one."""
    if size is not None:
        power, toughness = map(int, size.split("/"))
        resized = (replace(token, power=power, toughness=toughness) for token in tokens if size_of(token) != size)
        tokens = [*(token for token in tokens if size_of(token) == size), *resized]
    if variety > len(tokens):
        raise InputError(_("“{name}” has no variety {number}.").format(name=tokens[0].name, number=variety))
    return tokens[variety - 1]


def _face_called(card: Card, name: str) -> Card:
    return card.back if card.back and same_name(name, card.back.name) else card


class Placer:
    """Entries may refer to each other, so `finish` follows the last of them."""

    def __init__(self, game: Game, find: Callable[[str], Card]) -> None:
        self.game, self.find = game, find
        self._entries: dict[Id, Entry] = {}
        self._labelled: dict[str, Id] = {}

    def place_all(self, written: list[str | Entry], player: Id, zone: Zone) -> None:
        cards: list[tuple[Entry, str]] = []
        for item in written:
            entry = Entry(item) if isinstance(item, str) else item
            cards += [(entry, name) for name in expand(entry.card)]
            if len(cards) > MAX_CARDS_IN_ZONE:
                raise too_many_cards()
        for entry, name in cards:
            self.place(entry, name, player, zone)

    def place(self, entry: Entry, name: str, player: Id, zone: Zone) -> Id:
        card, is_token = self._card(entry, name)
        shown = _face_called(card, name) if zone is Zone.BATTLEFIELD else card
        fits = {
            Zone.SCHEME_DECK: "Scheme" in card.types,
            Zone.COMMON_DECK: "Scheme" in card.types,
            Zone.COMMAND: "Ongoing" in card.supertypes,
            Zone.BATTLEFIELD: shown.is_permanent or (entry.face_down and not is_token),
        }
        if not fits.get(zone, not is_token and card.type_words.isdisjoint(("Scheme", "Vanguard"))):
            keys = {**ZONES, "shared_schemes": Zone.COMMON_DECK, "commander": Zone.COMMANDERS}
            key = next(key for key, each in keys.items() if each is zone)
            raise InputError(_("“{name}” cannot be listed under “{key}”.").format(name=card.name, key=key))
        thing = self.game.create(card, player, zone, is_token=is_token)
        if zone is Zone.BATTLEFIELD and not entry.face_down:
            self.game.update(thing, counters={LOYALTY: shown.loyalty or 0})
        if entry.face_down and zone in (Zone.BATTLEFIELD, Zone.EXILE):
            face = FACE_DOWN_CREATURE if zone is Zone.BATTLEFIELD else FACE_DOWN_CARD
            self.game.update(thing, card=face, printed=card, face_down=True)
        else:
            if entry.copy_of is not None and zone is Zone.BATTLEFIELD:
                shown = _face_called(self._card(entry, entry.copy_of)[0], entry.copy_of)
            face = shown.face_in(zone)
            if face.unlocked is not None:
                face = face.with_unlocked(tuple(sorted({door - 1 for door in entry.unlocked})))
            self.game.update(thing, card=face, printed=None if face == card else card)
        self.describe(thing, entry)
        return thing

    def describe(self, thing: Id, entry: Entry) -> None:
        """Gives an object all that its entry says of it alone."""
        counters = self.game.object(thing).counters | entry.counters
        self.game.update(
            thing,
            tapped=entry.tapped,
            counters={kind: count for kind, count in counters.items() if count},
            damage=entry.damage,
            summoning_sick=entry.summoning_sick,
            held_since=thing if entry.new else 0,
            noted_type=entry.chosen_type,
            noted_color=entry.chosen_color,
            noted_number=entry.chosen_number,
            arrival=Arrival(x=entry.x, marks=tuple(entry.marks)),
        )
        self._entries[thing] = entry
        if entry.label is not None and self._labelled.setdefault(entry.label, thing) != thing:
            raise InputError(_("Two cards have the label “{name}”.").format(name=entry.label))

    def finish(self) -> None:
        game = self.game
        for thing, entry in self._entries.items():
            self._link(thing, entry)
        for thing, controller in [(thing, game.controller(thing)) for thing in game.battlefield]:
            game.update(thing, held_by=controller)
        for thing, entry in self._entries.items():
            if entry.attacking is not None or entry.blocking:
                self._enter_combat(thing, entry)
        for thing in [thing for thing in game.battlefield if self._entries[thing].phased_out]:
            host = game.object(thing).attached_to
            with_host = host in self._entries and self._entries[host].phased_out
            game.relocate(thing, Zone.PHASED_OUT, phased_with=host if with_host else NOBODY)

    def player(self, name: str) -> Id:
        return self._named(name, tuple(range(len(self.game.state.players))), labels=False)

    def _card(self, entry: Entry, name: str) -> tuple[Card, bool]:
        """With whether it is a token."""
        maker = self.find(entry.made_by) if entry.made_by and name == (entry.copy_of or name) else None
        tokens = tokens_called(name, maker) if entry.token or name not in CARDS else []
        if maker and not tokens:
            raise InputError(_("“{card}” makes no token called “{name}”.").format(card=maker.name, name=name))
        card = token_of(tokens, entry.size, entry.variety) if tokens else self.find(name)
        if entry.not_legendary:
            card = replace(card, supertypes=tuple(each for each in card.supertypes if each != LEGENDARY))
        return card, entry.token or bool(tokens)

    def _link(self, thing: Id, entry: Entry) -> None:
        game, state = self.game, self.game.state
        if entry.attached_to is not None:
            game.update(thing, attached_to=self._named(entry.attached_to, game.battlefield + game.players))
        if entry.chosen is not None:
            game.update(thing, noted=(self.player(entry.chosen),))
        for name in entry.remembers:
            anything = game.players + game.battlefield + game.zone(Zone.EXILE)
            game.update(thing, noted=(*game.object(thing).noted, self._named(name, anything)))
        if entry.holds:
            held = tuple(self._named(name, game.zone(Zone.EXILE)) for name in entry.holds)
            state.exiled_until_gone += ((thing, held),)
        state.uses += tuple((thing, word) for word in entry.uses)
        if entry.controller is not None:
            game.update(thing, controller=self.player(entry.controller))
        if entry.taken_by is not None:
            taker = Context(NOBODY, self.player(entry.taken_by))
            state.lasting += (Lasting(state.tick(), (thing,), (YouControl(),), Until.FOREVER, taker),)
            game.changed()
        if entry.used or entry.used_earlier:
            uses = [(number - 1, 0) for number in entry.used_earlier] + [(each - 1, state.turn) for each in entry.used]
            game.update(thing, activations=tuple(uses))
        if entry.loyalty_used:
            state.history += (Event(Happening.ACTIVATE, source=thing, detail=LOYALTY),)

    def _enter_combat(self, thing: Id, entry: Entry) -> None:
        game, combat = self.game, self.game.state.combat
        attacks = entry.attacking is not None
        is_active = game.is_in(thing, Zone.BATTLEFIELD) and game.controller(thing) in game.active_players
        steps = COMBAT_PHASE[COMBAT_PHASE.index(Step.ATTACKERS if attacks else Step.BLOCKERS) :]
        if game.state.step not in steps or thing not in game.battlefield or is_active != attacks or entry.phased_out:
            raise InputError(_("“{name}” cannot be in combat at this moment.").format(name=game.name(thing)))
        if entry.attacking is not None:
            defender = self._named(entry.attacking, game.players + game.battlefield)
            attackers, defending = {thing: defender}, {thing: game.controller(defender)}
            combat = replace(combat, attackers=combat.attackers | attackers, defending=combat.defending | defending)
            blocked: Ids = (thing,) if entry.blocked else ()
        else:
            attacking = tuple(each for each, other in self._entries.items() if other.attacking is not None)
            blocked = tuple(self._named(name, attacking) for name in entry.blocking)
            combat = replace(combat, blockers=combat.blockers | {thing: blocked})
        struck = combat.struck_first + (thing,) * entry.struck_first
        game.state.combat = replace(combat, blocked=tuple(dict.fromkeys(combat.blocked + blocked)), struck_first=struck)
        game.changed()

    def _named(self, name: str, among: Ids, labels: bool = True) -> Id:
        if labels and name in self._labelled:
            return self._labelled[name]
        if not (found := called(self.game, name, among)):
            raise InputError(_("Nothing called “{name}” is there to be chosen or attached to.").format(name=name))
        return found[0]
