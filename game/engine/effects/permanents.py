"""Instructions that act on permanents."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.changes import Must, Until
from game.abilities.definitions import Card
from game.abilities.queries import Memo, Recall
from game.abilities.terms import BEYOND_REGENERATION, Cause, Deed, Happening, Zone
from game.engine.actions import destruction, phasing_out, turning_face_up
from game.engine.attaching import can_attach
from game.engine.characteristics import as_copied
from game.engine.choices import gather
from game.engine.combat.attacking import attackable
from game.engine.decisions import Divide, Pick, Steps, Why, ask_divide, ask_pick
from game.engine.effects.cards import entering, perform_moves
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out, carries_out_together, run
from game.engine.layers import copiable_values
from game.engine.outcomes import move, remove_from_combat
from game.engine.replacement import replaced
from game.engine.selection import amount, amount_for, matches, players_in_order, present, select
from game.engine.state import NOBODY, Context, Event, Id, Ids, is_player

# No token is created beyond this, lest tokens that keep doubling stop the program.
MOST_PERMANENTS = 1000


@carries_out(e.Destroy)
def destroy(game: Game, effect: e.Destroy, context: Context) -> Steps[None]:
    things = yield from gather(game, effect.what, context, effect)
    detail = BEYOND_REGENERATION if effect.beyond_regeneration else ""
    events = [replace(event, detail=detail) for event in destruction(game, dict.fromkeys(things), context.source)]
    yield from perform_moves(game, events, context)


@carries_out(e.Sacrifice)
def sacrifice(game: Game, effect: e.Sacrifice, context: Context) -> Steps[None]:
    events = [
        replace(move(game, thing, Zone.GRAVEYARD, Cause.SACRIFICE, context.source), detail=effect.detail)
        for thing in (yield from gather(game, effect.what, context, effect))
        if game.is_in(thing, Zone.BATTLEFIELD) and matches(game, effect.who, game.controller(thing), context)
    ]
    yield from perform_moves(game, events, context)


@carries_out_together(e.Create)
def create(game: Game, effects: Sequence[e.Create], context: Context) -> Steps[None]:
    made: list[tuple[Id, Card, Id, e.Create]] = []
    for effect in effects:
        for foe in players_in_order(game, effect.against, context) if effect.against else (NOBODY,):
            made += [(*each, foe, effect) for each in (yield from _to_be_made(game, effect, len(made), context))]
    foes: dict[Id, Id] = {}
    events = []
    for player, card, foe, effect in made:
        token = game.create(card, player, Zone.NOWHERE, is_token=True)
        event = replace(move(game, token, Zone.BATTLEFIELD, source=context.source), tapped=effect.tapped)
        if effect.attacking:
            whom = None if isinstance(effect.attacking, bool) else effect.attacking
            defenders = tuple(each for each in attackable(game, player) if matches(game, whom, each, context))
            defenders = tuple(each for each in defenders if foe in (NOBODY, game.controller(each)))
            question = Pick(why=Why.DEFENDER, player=player, source=token, options=defenders, fewest=1, most=1)
            event = replace(event, attacking=next(iter((yield from ask_pick(question))), NOBODY))
        elif foe != NOBODY:
            foes[token] = foe
        if effect.blocking and (blocked := present(game, effect.blocking, context)):
            event = replace(event, blocking=blocked[0])
        events += yield from entering(game, event, (player,), effect.attached_to, context)
    yield from perform_moves(game, events, context)
    for token, foe in foes.items():
        attacking = e.Apply(Recall(Memo.SUBJECT), (Must(Deed.ATTACK, Recall(Memo.PLAYER)),), Until.END_OF_TURN)
        yield from run(game, attacking, context.fork().where(Memo.SUBJECT, (token,)).where(Memo.PLAYER, (foe,)))


def _to_be_made(game: Game, effect: e.Create, waiting: int, context: Context) -> Steps[list[tuple[Id, Card]]]:
    """Each token, with who creates it. So many others are `waiting` to enter with them."""
    made: list[tuple[Id, Card]] = []
    count = amount(game, effect.count, context)
    for player, card in product(players_in_order(game, effect.who, context), _tokens(game, effect, context)):
        creating = Event(Happening.CREATE, player, player, context.source, count)
        wanted = sum(event.amount for event in (yield from replaced(game, creating))) if count > 0 else 0
        room = max(0, MOST_PERMANENTS - len(game.battlefield) - waiting - len(made))
        made += [(player, card)] * min(wanted, room)
        if wanted > room:
            yield from perform(game, [Event(Happening.TOO_MANY, player=player, amount=wanted - room)])
    return made


def _tokens(game: Game, effect: e.Create, context: Context) -> list[Card]:
    if isinstance(effect.token, Card):
        cards = [effect.token]
    else:
        cards = [copiable_values(game, thing) for thing in select(game, effect.token, context)]
    if effect.size is not None:
        size = amount(game, effect.size, context)
        cards = [replace(card, power=size, toughness=size) for card in cards]
    return [as_copied(card, effect.but, effect.not_legendary) for card in cards]


@carries_out(e.GetEmblem)
def get_emblem(game: Game, effect: e.GetEmblem, context: Context) -> Steps[None]:
    for player in players_in_order(game, effect.who, context):
        emblem = game.create(effect.emblem, player, Zone.COMMAND)
        yield from perform(game, [Event(Happening.GET_EMBLEM, emblem, player, context.source)])


@carries_out(e.TurnFaceUp)
def turn_face_up(game: Game, effect: e.TurnFaceUp, context: Context) -> Steps[None]:
    things = yield from gather(game, effect.what, context, effect)
    hidden = [thing for thing in things if game.is_in(thing, Zone.BATTLEFIELD) and game.object(thing).face_down]
    yield from perform(game, [turning_face_up(game, thing, context.controller) for thing in hidden])


@carries_out(e.RemoveFromCombat)
def withdraw(game: Game, effect: e.RemoveFromCombat, context: Context) -> Steps[None]:
    for thing in present(game, effect.what, context):
        remove_from_combat(game, thing)
    yield from ()


@carries_out(e.Tap)
def tap(game: Game, effect: e.Tap, context: Context) -> Steps[None]:
    things = yield from gather(game, effect.what, context, effect)
    yield from perform(game, [Event(Happening.TAP, thing, context.controller, context.source) for thing in things])


@carries_out(e.Untap)
def untap(game: Game, effect: e.Untap, context: Context) -> Steps[None]:
    things = yield from gather(game, effect.what, context, effect)
    yield from perform(game, [Event(Happening.UNTAP, thing, context.controller, context.source) for thing in things])


def _counters(kind: Happening, thing: Id, name: str, count: int, context: Context) -> Event:
    return Event(kind, thing, context.controller, context.source, max(0, count), detail=name)


def _in_play(game: Game, things: Ids) -> list[Id]:
    return [
        thing for thing in things if is_player(thing) or game.object(thing).zone in (Zone.BATTLEFIELD, Zone.COMMAND)
    ]


@carries_out(e.AddCounters)
def add_counters(game: Game, effect: e.AddCounters, context: Context) -> Steps[None]:
    counts = {
        thing: amount_for(game, effect.amount, thing, context)
        for thing in _in_play(game, present(game, effect.what, context))
    }
    yield from perform(
        game, [_counters(Happening.ADD_COUNTERS, each, effect.kind, counts[each], context) for each in counts]
    )


@carries_out(e.RemoveCounters)
def remove_counters(game: Game, effect: e.RemoveCounters, context: Context) -> Steps[None]:
    count = amount(game, effect.amount, context)
    things = present(game, effect.what, context)
    yield from perform(
        game, [_counters(Happening.REMOVE_COUNTERS, each, effect.kind, count, context) for each in things]
    )


@carries_out(e.MoveCounters)
def move_counters(game: Game, effect: e.MoveCounters, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    held = game.object(source).counters.get(effect.kind, 0) if game.exists(source) else 0
    if effect.count is not None:
        held = min(held, effect.count)
    options = tuple(_in_play(game, present(game, effect.onto, context)))
    most = min(held, len(options))
    chosen = yield from ask_pick(
        Pick(why=Why.MOVE_COUNTERS, player=player, source=source, effect=effect, options=options, fewest=1, most=most)
    )
    if not chosen:
        return
    shares = yield from ask_divide(
        Divide(
            why=Why.MOVE_COUNTERS,
            player=player,
            source=source,
            effect=effect,
            recipients=chosen,
            total=held,
            least=1,
            up_to=effect.count is None,
        )
    )
    events = [_counters(Happening.REMOVE_COUNTERS, source, effect.kind, sum(shares), context)]
    for thing, share in zip(chosen, shares, strict=True):
        events.append(_counters(Happening.ADD_COUNTERS, thing, effect.kind, share, context))
    yield from perform(game, events)


@carries_out(e.Attach)
def attach(game: Game, effect: e.Attach, context: Context) -> Steps[None]:
    """Of several hosts, the attachment's controller chooses one (301.5c, 303.4d)."""
    events = []
    for attachment in _in_play(game, present(game, effect.what, context)):
        player = game.controller(attachment)
        hosts = tuple(each for each in present(game, effect.to, context) if can_attach(game, attachment, each, player))
        question = Pick(
            why=Why.CHOOSE, player=player, source=context.source, effect=effect, options=hosts, fewest=1, most=1
        )
        for host in (yield from ask_pick(question)):
            if host != game.object(attachment).attached_to:
                events.append(Event(Happening.ATTACH, host, context.controller, attachment))
    yield from perform(game, events)


@carries_out(e.Transform)
def transform(game: Game, effect: e.Transform, context: Context) -> Steps[None]:
    """701.27f: not if it has transformed since its own ability, which is resolving, was put on the stack."""
    since = game.stack[-1] if game.stack else game.state.clock
    turned = {each.subject for each in game.state.history if each.kind is Happening.TRANSFORM and each.amount >= since}
    things = [
        thing
        for thing in present(game, effect.what, context)
        if _can_transform(game, thing) and not (thing == context.source and thing in turned)
    ]
    clock = game.state.clock
    yield from perform(game, [Event(Happening.TRANSFORM, thing, context.controller, amount=clock) for thing in things])


def _can_transform(game: Game, thing: Id) -> bool:
    found, real = game.object(thing), game.real_card(thing)
    is_two_sided = real.back is not None and real.back.is_permanent and real.is_permanent
    return found.zone is Zone.BATTLEFIELD and is_two_sided and found.card in (real, real.back)


@carries_out(e.PhaseOut)
def phase_out(game: Game, effect: e.PhaseOut, context: Context) -> Steps[None]:
    things = [thing for thing in present(game, effect.what, context) if game.is_in(thing, Zone.BATTLEFIELD)]
    yield from perform(game, phasing_out(game, things))
