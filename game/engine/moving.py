"""An object's change of zones, which makes a new object of it (400.7)."""

from collections import Counter

from msgspec.structs import replace

from game.abilities.terms import LORE, LOYALTY, Zone
from game.engine.game import Game
from game.engine.state import HIDDEN_ZONES, NOBODY, Arrival, Event, GameObject, Id, Ids


def carry_out_move(game: Game, event: Event) -> Event:
    old = game.remove(event.subject)
    zone = event.destination
    assert zone is not None
    if zone is Zone.NOWHERE:
        return event
    resolves = old.zone is Zone.STACK and zone is Zone.BATTLEFIELD
    real = old.printed or old.card
    face = event.face or (old.card if resolves and (old.face_down or old.card == real.back) else real)
    new = game.create(
        face,
        {Zone.COMMON_DECK: NOBODY, Zone.SCHEME_DECK: event.player}.get(zone, old.owner),
        zone,
        on_top=zone in HIDDEN_ZONES and zone is not Zone.HAND and not event.bottom,
        printed=None if face == real else real,
        face_down=event.face_down or (resolves and old.face_down),
        is_token=old.is_token,
        is_copy=old.is_copy,
        commander=old.commander,
    )
    if zone is Zone.STACK:
        game.update(new, controller=event.player, arrival=Arrival(old.zone, event.player))
    elif zone is Zone.BATTLEFIELD:
        _enter(game, new, old, event)
        if resolves:
            _keep_effects(game, old.id, new)
    elif event.face_down:
        game.update(new, controller=event.player)  # who may look at it
    elif event.counters and zone is Zone.EXILE:
        game.update(new, counters=dict(event.counters))
    return replace(event, became=new)


def _enter(game: Game, new: Id, old: GameObject, event: Event) -> None:
    card = game.object(new).card
    counters = Counter({LOYALTY: card.loyalty or 0, LORE: int("Saga" in card.subtypes)})  # 306.5b, 714.3a
    for kind, count in event.counters:
        counters[kind] += count
    game.update(
        new,
        controller=event.player,
        held_by=event.player,
        held_since=new,
        tapped=event.tapped,
        summoning_sick=True,
        counters=dict(+counters),
        attached_to=event.attached_to,
        noted=old.noted,
        noted_color=old.noted_color,
        noted_type=old.noted_type,
        arrival=replace(old.arrival, marks=(*old.arrival.marks, event.mark)) if event.mark else old.arrival,
        is_token=old.is_token or old.is_copy,  # 608.3f
        is_copy=False,
    )
    combat = game.state.combat
    if event.attacking != NOBODY:  # 508.4
        attackers = {**combat.attackers, new: event.attacking}
        defending = {**combat.defending, new: game.controller(event.attacking)}
        game.state.combat = replace(combat, attackers=attackers, defending=defending)
    elif event.blocking in combat.attackers:  # 509.4
        blockers = {**combat.blockers, new: (event.blocking,)}
        game.state.combat = replace(combat, blockers=blockers, blocked=(*combat.blocked, event.blocking))
    game.changed()


def _keep_effects(game: Game, spell: Id, permanent: Id) -> None:
    """Effects on a permanent spell, or on its damage, go on applying to the permanent (400.7a, 400.7c).

    Its delayed triggered abilities can find the permanent too.
    """

    def followed(things: Ids) -> Ids:
        return tuple(permanent if thing == spell else thing for thing in things)

    game.state.lasting = tuple(
        replace(
            lasting,
            affected=followed(lasting.affected) if isinstance(lasting.affected, tuple) else lasting.affected,
            context=replace(lasting.context, memos={memo: followed(of) for memo, of in lasting.context.memos.items()}),
        )
        for lasting in game.state.lasting
    )
    game.state.delayed = tuple(
        replace(each, context=replace(each.context, moved=each.context.moved | {spell: permanent}))
        if each.context.source == spell
        else each
        for each in game.state.delayed
    )
    game.changed()
