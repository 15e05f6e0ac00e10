"""Instructions that move, find and show cards."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.queries import Memo
from game.abilities.terms import Cause, Happening, Zone
from game.engine import actions
from game.engine.choices import gather
from game.engine.decisions import Option, Pick, Steps, Why, ask_option, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.outcomes import move
from game.engine.selection import amount, matches, players_in_order, present, select
from game.engine.state import NOBODY, Context, Event, Id, Ids


def perform_moves(game: Game, events: Iterable[Event], context: Context) -> Steps[None]:
    """Moves objects, and lets the rest of the ability find them (400.7j)."""
    moves = [event for event in (yield from perform(game, events)) if event.became != NOBODY]
    context.moved.update({event.subject: event.became for event in moves})
    context.memos[Memo.RESULT] = tuple(event.became for event in moves)


@carries_out(e.Draw)
def draw(game: Game, effect: e.Draw, context: Context) -> Steps[None]:
    count = amount(game, effect.amount, context)
    for player in players_in_order(game, effect.who, context):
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
        things = yield from _library_order(game, things, effect, context)
    events = []
    for thing in things:
        event: Event | None = replace(move(game, thing, effect.to, source=context.source), bottom=effect.bottom)
        if event and effect.to is Zone.BATTLEFIELD:
            owner = (game.object(thing).owner,)
            controllers = owner if effect.controller is None else present(game, effect.controller, context)
            event = yield from entering(game, replace(event, tapped=effect.tapped), controllers)
        if event:
            events.append(event)
    yield from perform_moves(game, events, context)


def _can_move(game: Game, thing: Id) -> bool:
    """A scheme never leaves the command zone (314.2), and a token that has left the battlefield stays put (111.8)."""
    found = game.object(thing)
    return not game.is_a(thing, "Scheme") and not (found.is_token and found.zone is not Zone.BATTLEFIELD)


def entering(game: Game, event: Event, controllers: Ids) -> Steps[Event | None]:
    """Completes a move to the battlefield, or gives None if the object cannot enter (400.4a, 303.4g, 800.4b)."""
    thing = event.subject
    traits = game.traits(thing)
    if not controllers or not traits.is_permanent or event.origin is Zone.BATTLEFIELD:
        return None
    player = controllers[0]
    if traits.enchants is None:
        return replace(event, player=player)
    fitting = select(game, traits.enchants, Context(thing, player))
    hosts = tuple(host for host in fitting if actions.can_attach(game, thing, host, player))
    question = Pick(why=Why.ENCHANT, player=player, source=thing, options=hosts, fewest=1, most=1, shown=(thing,))
    chosen = yield from ask_pick(question)
    return replace(event, player=player, attached_to=chosen[0]) if chosen else None


def _library_order(game: Game, cards: Ids, effect: e.Move, context: Context) -> Steps[Ids]:
    """Each owner arranges their cards (401.4). The result is the order in which to move them."""
    ordered: Ids = ()
    for player in game.players:
        own = tuple(card for card in cards if game.object(card).owner == player)
        ordered += yield from _arrange(game, player, own, effect, context)
    return ordered if effect.bottom else ordered[::-1]


def _arrange(game: Game, player: Id, cards: Ids, effect: e.Effect, context: Context) -> Steps[Ids]:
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


@carries_out(e.Search)
def search(game: Game, effect: e.Search, context: Context) -> Steps[None]:
    found: Ids = ()
    for player in players_in_order(game, effect.who, context):
        # Sorted, so that the question does not give the library's order away.
        library = tuple(sorted(game.zone(Zone.LIBRARY, player), key=lambda card: (game.name(card), card)))
        options = tuple(card for card in library if matches(game, effect.what, card, context))
        most = len(options) if effect.count is None else min(len(options), amount(game, effect.count, context))
        question = Pick(
            why=Why.SEARCH,
            player=player,
            source=context.source,
            effect=effect,
            shown=library,
            options=options,
            fewest=0,
            most=most,
        )
        found += yield from ask_pick(question)
    context.memos[Memo.CARDS] = context.memos[Memo.REST] = found


@carries_out(e.Shuffle)
def shuffle(game: Game, effect: e.Shuffle, context: Context) -> Steps[None]:
    players = players_in_order(game, effect.who, context)
    yield from perform(game, [Event(Happening.SHUFFLE, player=player, source=context.source) for player in players])


@carries_out(e.LookAt)
def look_at(game: Game, effect: e.LookAt, context: Context) -> Steps[None]:
    context.memos[Memo.CARDS] = context.memos[Memo.REST] = present(game, effect.what, context)
    yield from ()


@carries_out(e.Reveal)
def reveal(game: Game, effect: e.Reveal, context: Context) -> Steps[None]:
    cards = present(game, effect.what, context)
    context.memos[Memo.CARDS] = context.memos[Memo.REST] = cards
    yield from _reveal(game, cards, context)


def _reveal(game: Game, cards: Ids, context: Context) -> Steps[None]:
    yield from perform(game, [Event(Happening.REVEAL, card, game.object(card).owner, context.source) for card in cards])


@carries_out(e.Scry)
def scry(game: Game, effect: e.Scry, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    library = game.zone(Zone.LIBRARY, player)
    seen = library[: amount(game, effect.amount, context)]
    under = yield from ask_pick(
        Pick(why=Why.SCRY, player=player, source=source, effect=effect, options=seen, fewest=0, most=len(seen))
    )
    kept = yield from _arrange(game, player, tuple(card for card in seen if card not in under), effect, context)
    game.state.owned[player][Zone.LIBRARY] = kept + library[len(seen) :] + under
    yield from perform(game, [Event(Happening.SCRY, player=player, source=source, amount=len(under))])


@carries_out(e.SplitPiles)
def split_piles(game: Game, effect: e.SplitPiles, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    cards = present(game, effect.what, context)
    down = yield from ask_pick(
        Pick(
            why=Why.FACE_DOWN_PILE,
            player=player,
            source=source,
            effect=effect,
            options=cards,
            fewest=0,
            most=len(cards),
        )
    )
    up = tuple(card for card in cards if card not in down)
    yield from _reveal(game, up, context)
    opponents = game.opponents(player)
    (chooser,) = yield from ask_pick(
        Pick(why=Why.PILE_CHOOSER, player=player, source=source, effect=effect, options=opponents, fewest=1, most=1)
    )
    pile = yield from ask_option(
        Option(
            why=Why.PILE,
            player=chooser,
            source=source,
            effect=effect,
            shown=up,
            options=("face-down", "face-up"),
            sizes=(len(down), len(up)),
        )
    )
    yield from perform(game, [Event(Happening.CHOOSE, player=chooser, source=source, detail=pile)])
    context.memos[Memo.CHOSEN], context.memos[Memo.REST] = (up, down) if pile == "face-up" else (down, up)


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
    for scheme in present(game, effect.what, context):
        yield from actions.set_in_motion(game, context.controller, scheme)
