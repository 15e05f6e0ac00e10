"""Instructions that move cards and schemes."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.definitions import FACE_DOWN_CARD
from game.abilities.queries import Memo, Selector
from game.abilities.terms import Cause, Happening, Zone
from game.engine import actions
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
    for thing in things:
        event = replace(move(game, thing, effect.to, source=context.source), bottom=effect.bottom)
        if effect.to is Zone.BATTLEFIELD:
            counters = ((effect.with_counter, 1),) if effect.with_counter else ()
            event = replace(event, tapped=effect.tapped, counters=counters, mark=effect.mark)
            owner = (game.object(thing).owner,)
            controllers = owner if effect.controller is None else present(game, effect.controller, context)
            events += yield from entering(game, event, controllers, effect.attached_to, context)
        elif effect.face_down:
            events.append(replace(event, player=context.controller, face=FACE_DOWN_CARD, face_down=True))
        else:
            events.append(event)
    yield from perform_moves(game, events, context)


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
    traits = game.traits(thing)
    if not controllers or not traits.is_permanent or event.origin is Zone.BATTLEFIELD:
        return []
    player = controllers[0]
    if traits.enchants is None:
        return [replace(event, player=player)]
    fitting = present(game, host, context) if host else select(game, traits.enchants, Context(thing, player))
    hosts = tuple(each for each in fitting if actions.can_attach(game, thing, each, player))
    question = Pick(why=Why.ENCHANT, player=player, source=thing, options=hosts, fewest=1, most=1, shown=(thing,))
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
