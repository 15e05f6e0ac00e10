"""State-based actions (704)."""

from game.abilities.terms import LORE, LOYALTY, MINUS_ONE, PLUS_ONE, Cause, Deed, Happening, Zone
from game.engine import commanders
from game.engine.actions import destruction
from game.engine.attaching import can_attach
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.leaving import lose
from game.engine.outcomes import move
from game.engine.permissions import is_forbidden_to_team
from game.engine.state import NOBODY, Event, Id
from game.engine.triggers import pending_from

LETHAL_POISON = 10


def check_once(game: Game) -> Steps[bool]:
    """Performs every state-based action that applies, at once, and says whether there was any."""
    losers = {seat: cause for seat in game.players if (cause := _cause_of_loss(game, seat))}
    for spared in [seat for seat in losers if is_forbidden_to_team(game, seat, Deed.LOSE)]:
        del losers[spared]
        game.update(spared, drew_from_nothing=False)
    events = game.variant.state_based_events(game)
    if game.state.commanders:
        events += [move(game, card, Zone.COMMANDERS, Cause.RULE) for card in (yield from commanders.homecomings(game))]
    # 704.5d, 704.5e
    events += [
        move(game, thing, Zone.NOWHERE, Cause.RULE)
        for thing, found in game.state.objects.items()
        if (found.is_token and found.zone not in (Zone.BATTLEFIELD, Zone.PHASED_OUT))
        or (found.is_copy and found.zone is not Zone.STACK)
    ]
    legends: dict[tuple[Id, str], list[Id]] = {}
    objects, changed = game.state.objects, game.board.traits
    for thing in game.battlefield:
        found = objects[thing]
        traits = changed.get(thing) or found.card
        if traits.types != ("Land",) or found.counters or found.attached_to != NOBODY:
            events += _check_permanent(game, thing)
        if "Legendary" in traits.supertypes:
            legends.setdefault((game.controller(thing), traits.name), []).append(thing)
    for (player, _name), same in legends.items():
        if len(same) > 1:  # 704.5j
            kept = yield from ask_pick(Pick(why=Why.LEGEND, player=player, options=tuple(same), fewest=1, most=1))
            events += [move(game, thing, Zone.GRAVEYARD, Cause.RULE) for thing in same if thing not in kept]
    if not (events or losers):
        return False
    yield from perform(game, events)
    if losers:
        yield from lose(game, losers)
    return True


def _cause_of_loss(game: Game, seat: Id) -> Cause | None:
    player = game.state.players[seat]
    if player.life <= 0:
        return Cause.NO_LIFE
    if player.drew_from_nothing:
        return Cause.NO_CARDS
    if commanders.has_lethal_damage(game, seat):
        return Cause.COMMANDER_DAMAGE
    return Cause.POISON if player.poison >= LETHAL_POISON else None


def _check_permanent(game: Game, thing: Id) -> list[Event]:
    found, traits = game.object(thing), game.traits(thing)
    is_creature = "Creature" in traits.types
    toughness = traits.toughness or 0
    loose = (found.attached_to != NOBODY or "Aura" in traits.subtypes) and not can_attach(
        game, thing, found.attached_to, game.controller(thing)
    )
    if (
        (is_creature and toughness <= 0)
        or ("Planeswalker" in traits.types and LOYALTY not in found.counters)
        or (loose and "Aura" in traits.subtypes)
    ):
        return [move(game, thing, Zone.GRAVEYARD, Cause.RULE)]
    if 0 < traits.final_chapter <= found.counters.get(LORE, 0) and "Saga" in traits.subtypes:
        chapters = (each.events[0].kind is Happening.CHAPTER for each in pending_from(game, thing) if each.events)
        if not any(chapters):  # 714.4
            return [move(game, thing, Zone.GRAVEYARD, Cause.SACRIFICE)]
    events = []
    if is_creature and (found.damage >= toughness or found.touched_by_death):
        events += destruction(game, [thing])
        if found.touched_by_death:
            game.update(thing, touched_by_death=False)  # 704.5h looks back only to the last check
    if loose:
        events.append(Event(Happening.ATTACH, NOBODY, source=thing))
    if found.counters and (pairs := min(found.counters.get(PLUS_ONE, 0), found.counters.get(MINUS_ONE, 0))):
        events += [Event(Happening.REMOVE_COUNTERS, thing, amount=pairs, detail=kind) for kind in (PLUS_ONE, MINUS_ONE)]
    return events
