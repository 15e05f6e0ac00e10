"""Instructions that move cards and schemes."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.definitions import FACE_DOWN_CARD, FACE_DOWN_CREATURE, Card
from game.abilities.queries import Memo, Selector, Top
from game.abilities.terms import MANIFESTED, Cause, Happening, Zone
from game.engine import actions
from game.engine.attaching import host_question
from game.engine.choices import gather
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.outcomes import move
from game.engine.selection import amount_for, players_in_order, present, select
from game.engine.state import NOBODY, Context, Event, Id, Ids


def perform_moves(game: Game, events: Iterable[Event], context: Context) -> Steps[None]:
    """Moves objects, and lets the rest of the ability find them (400.7j)."""
    happened = yield from perform(game, [replace(event, by=context.controller) for event in events])
    moves = [event for event in happened if event.became != NOBODY]
    context.moved.update({event.subject: event.became for event in moves})
    context.memos[Memo.RESULT] = tuple(event.became for event in moves)
    if departed := tuple(event.subject for event in moves if event.origin is Zone.BATTLEFIELD):
        context.memos[Memo.DEPARTED] = departed


@carries_out(e.Draw)
def draw(game: Game, effect: e.Draw, context: Context) -> Steps[None]:
    players = players_in_order(game, effect.who, context)
    for player, count in [(player, amount_for(game, effect.amount, player, context)) for player in players]:
        yield from actions.draw(game, player, count, context.source)


@carries_out(e.Discard)
def discard(game: Game, effect: e.Discard, context: Context) -> Steps[None]:
    cards = [card for card in (yield from gather(game, effect.what, context, effect)) if game.is_in(card, Zone.HAND)]
    yield from perform_moves(
        game, [move(game, card, Zone.GRAVEYARD, Cause.DISCARD, context.source) for card in cards], context
    )


@carries_out(e.Move)
def put(game: Game, effect: e.Move, context: Context) -> Steps[None]:
    things = tuple(thing for thing in (yield from gather(game, effect.what, context, effect)) if _can_move(game, thing))
    if effect.to is Zone.LIBRARY:
        things = (
            game.shuffled(things)
            if effect.in_random_order
            else (yield from _library_order(game, things, effect, context))
        )
    events = []
    counters = ((effect.with_counter, effect.counter_count),) if effect.with_counter else ()
    for thing in things:
        event = replace(move(game, thing, effect.to, source=context.source), bottom=effect.bottom, counters=counters)
        if effect.to is Zone.BATTLEFIELD:
            back = game.real_card(thing).back if effect.transformed else None
            if effect.transformed and back is None:  # 712.14a
                continue
            event = replace(event, tapped=effect.tapped, mark=effect.mark, face=back)
            if effect.attacking_for:
                event = replace(event, attacking=_attacked_by(game, select(game, effect.attacking_for, context)))
            owner = (game.object(thing).owner,)
            controllers = owner if effect.controller is None else present(game, effect.controller, context)
            events += yield from entering(game, event, controllers, effect.attached_to, context)
        elif effect.face_down:
            events.append(replace(event, player=context.controller, face=FACE_DOWN_CARD, face_down=True))
        else:
            events.append(event)
    yield from perform_moves(game, events, context)
    if isinstance(effect.what, Top) and effect.to is Zone.EXILE:
        context.memos[Memo.CARDS] = context.memos[Memo.RESULT]


def _attacked_by(game: Game, attackers: Ids) -> Id:
    """702.49c. The creature has left combat, so the turn's events must tell."""
    attacks = [
        each.subject for each in game.state.history if each.kind is Happening.ATTACK and each.source in attackers
    ]
    attacks += [each.attacking for each in game.state.history if each.became in attackers and each.attacking != NOBODY]
    return attacks[-1] if attacks and game.exists(attacks[-1]) else NOBODY


@carries_out(e.PutFaceDown)
def put_face_down(game: Game, effect: e.PutFaceDown, context: Context) -> Steps[None]:
    face = FACE_DOWN_CREATURE
    if effect.land:
        face = Card(f"Face-down {effect.land}", types=("Land",), subtypes=(effect.land,))
    mark = MANIFESTED if effect.manifested else ""
    arrived: Ids = ()
    for card in (yield from gather(game, effect.what, context, effect)):  # 701.40e: one at a time
        if _can_move(game, card) and not game.is_in(card, Zone.BATTLEFIELD):
            event = move(game, card, Zone.BATTLEFIELD, source=context.source)
            event = replace(event, player=game.object(card).owner, face=face, face_down=True, mark=mark)
            yield from perform_moves(game, [event], context)
            arrived += context.memos[Memo.RESULT]
    context.memos[Memo.RESULT] = arrived


@carries_out(e.ExileUntilGone)
def exile_until_gone(game: Game, effect: e.ExileUntilGone, context: Context) -> Steps[None]:
    if game.is_in(context.source, Zone.BATTLEFIELD):  # 610.3b
        yield from put(game, e.Move(effect.what, Zone.EXILE), context)
        game.state.exiled_until_gone += ((context.source, context.memos[Memo.RESULT]),)


@carries_out(e.ShuffleIn)
def shuffle_in(game: Game, effect: e.ShuffleIn, context: Context) -> Steps[None]:
    players = players_in_order(game, effect.who, context)
    things = [thing for thing in present(game, effect.what, context) if _can_move(game, thing)]
    yield from perform_moves(
        game, [move(game, thing, Zone.LIBRARY, source=context.source) for thing in things], context
    )
    yield from perform(game, [Event(Happening.SHUFFLE, player=player, source=context.source) for player in players])


def _can_move(game: Game, thing: Id) -> bool:
    """Schemes and vanguards stay in the command zone (313.2, 314.2), and a token stays where it went (111.8)."""
    found = game.object(thing)
    is_oversized = game.is_a(thing, "Scheme") or game.is_a(thing, "Vanguard")
    return not is_oversized and not (found.is_token and found.zone is not Zone.BATTLEFIELD)


def entering(game: Game, event: Event, controllers: Ids, host: Selector | None, context: Context) -> Steps[list[Event]]:
    """Completes a move to the battlefield, or gives none if the object cannot enter (400.4a, 303.4g, 800.4b)."""
    thing = event.subject
    traits = event.face or game.traits(thing)
    if not controllers or not traits.is_permanent or event.origin is Zone.BATTLEFIELD:
        return []
    player = controllers[0]
    if traits.enchants is None:
        return [replace(event, player=player)]
    question = host_question(game, thing, player, present(game, host, context) if host else None)
    return [replace(event, player=player, attached_to=chosen) for chosen in (yield from ask_pick(question))]


def _library_order(game: Game, cards: Ids, effect: e.Move, context: Context) -> Steps[Ids]:
    """Each owner arranges their cards (401.4). The result is the order in which to move them."""
    ordered: Ids = ()
    for player in game.players:
        own = tuple(card for card in cards if game.object(card).owner == player)
        ordered += yield from arrange(game, player, own, effect, context)
    return ordered if effect.bottom else ordered[::-1]


def arrange(game: Game, player: Id, cards: Ids, effect: e.Effect, context: Context) -> Steps[Ids]:
    count = len(cards)
    question = Pick(
        why=Why.LIBRARY_ORDER,
        player=player,
        source=context.source,
        effect=effect,
        options=cards,
        fewest=count,
        most=count,
    )
    return (yield from ask_pick(question))


@carries_out(e.Abandon)
def abandon(game: Game, effect: e.Abandon, context: Context) -> Steps[None]:
    """701.33."""
    schemes = [
        scheme
        for scheme in present(game, effect.what, context)
        if game.is_in(scheme, Zone.COMMAND) and game.is_a(scheme, "Ongoing")
    ]
    yield from perform(game, [actions.under_scheme_deck(game, scheme, Cause.ABANDON) for scheme in schemes])


@carries_out(e.SetInMotion)
def set_in_motion(game: Game, effect: e.SetInMotion, context: Context) -> Steps[None]:
    for scheme in (None,) * effect.what if isinstance(effect.what, int) else present(game, effect.what, context):
        yield from actions.set_in_motion(game, context.controller, scheme)
