"""The special actions that have a cost (116.2): turning a permanent face up, unlocking a door, and suspending."""

from msgspec.structs import replace

from game.abilities.definitions import Morph, Suspend
from game.abilities.effects import PayMana
from game.abilities.terms import MANIFESTED, PLUS_ONE, TIME, Cause, Happening, Zone
from game.engine import costs
from game.engine.decisions import Action, Steps
from game.engine.events import perform
from game.engine.game import Game
from game.engine.mana import Purpose
from game.engine.outcomes import move, unlocking
from game.engine.state import Context, Event, Id

KINDS = ("turn up", "unlock", "suspend")


def conceivable(game: Game, player: Id) -> list[Action]:
    actions: list[Action] = []
    objects = game.state.objects
    for thing in game.permanents(player):
        found = objects[thing]
        if found.face_down:
            actions += [Action("turn up", player, thing, way) for way in range(len(turning_up_costs(game, thing)))]
        elif (unlocked := found.card.unlocked) is not None:
            doors = range(len(found.card.halves))
            actions += [Action("unlock", player, thing, door) for door in doors if door not in unlocked]
    hand = game.zone(Zone.HAND, player)
    return actions + [Action("suspend", player, card) for card in hand if objects[card].card.having(Suspend)]


def turning_up_costs(game: Game, thing: Id) -> list[Morph]:
    """Its morph, unless it would have none face up (702.37e); then a manifested creature's mana cost (701.40b)."""
    real = game.real_card(thing)
    ways = [real.morph] if real.morph and not game.traits(thing).lost_abilities else []
    if MANIFESTED in game.object(thing).arrival.marks and real.cost and "Creature" in real.types:
        ways.append(Morph(PayMana(real.cost)))
    return ways


def price(game: Game, action: Action) -> costs.Price:
    """Any X in it is 0 (107.3g)."""
    card = game.object(action.card).card
    if action.kind == "turn up":
        found = costs.price_of((turning_up_costs(game, action.card)[action.way].cost,))
    else:
        symbols = card.halves[action.way].cost if action.kind == "unlock" else card.having(Suspend)[0].cost
        found = costs.price_of((PayMana(symbols),))
    return found._replace(mana=found.mana.with_x(0))


def purpose(action: Action) -> Purpose:
    return "turning face up" if action.kind == "turn up" else None


def take(game: Game, action: Action) -> Steps[None]:
    player, thing = action.player, action.card
    if action.kind == "turn up":
        events = [Event(Happening.TURN_FACE_UP, thing, player)]
        if turning_up_costs(game, thing)[action.way].mega:  # 702.37b
            events.append(Event(Happening.ADD_COUNTERS, thing, player, thing, 1, detail=PLUS_ONE))
    elif action.kind == "unlock":
        events = [unlocking(game, thing, action.way, player)]
    else:
        counters = ((TIME, game.traits(thing).having(Suspend)[0].count),)
        events = [replace(move(game, thing, Zone.EXILE, Cause.SUSPEND), counters=counters)]
    yield from costs.pay(game, price(game, action), Context(thing, player), purpose(action))
    if game.exists(thing):
        yield from perform(game, events)
