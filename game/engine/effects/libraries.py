"""Instructions that search, show and arrange cards."""

from game.abilities import effects as e
from game.abilities.queries import AnyOf, Choice, Memo
from game.abilities.terms import Happening, Zone
from game.engine.choices import gather
from game.engine.decisions import Option, Pick, Steps, Why, ask_option, ask_pick
from game.engine.effects.cards import arrange, perform_moves
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.outcomes import move
from game.engine.selection import amount, matches, players_in_order, present
from game.engine.state import Context, Event, Ids


@carries_out(e.Search)
def search(game: Game, effect: e.Search, context: Context) -> Steps[None]:
    found: Ids = ()
    for player in players_in_order(game, effect.who, context):
        library = game.by_name(game.zone(Zone.LIBRARY, player))
        options = tuple(card for card in library if matches(game, effect.what, card, context))
        kinds = effect.what.parts if effect.one_of_each and isinstance(effect.what, AnyOf) else ()
        groups = tuple(tuple(card for card in options if matches(game, kind, card, context)) for kind in kinds)
        most = len(options) if effect.count is None else min(len(options), amount(game, effect.count, context))
        question = Pick(
            why=Why.SEARCH,
            player=player,
            source=context.source,
            effect=effect,
            shown=library,
            options=options,
            groups=groups,
            kinds=tuple(game.traits(card).subtypes for card in options) if effect.alike else (),
            alike=effect.alike,
            fewest=most if effect.what is None else 0,  # 701.23d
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
    context.memos[Memo.CARDS] = context.memos[Memo.REST] = cards = present(game, effect.what, context)
    yield from perform(game, [Event(Happening.LOOK, card, context.controller, context.source) for card in cards])


@carries_out(e.Reveal)
def reveal(game: Game, effect: e.Reveal, context: Context) -> Steps[None]:
    cards = yield from gather(game, effect.what, context, effect)
    context.memos[Memo.CARDS] = cards
    if not isinstance(effect.what, Choice):
        context.memos[Memo.REST] = cards
    yield from _reveal(game, cards, context)


@carries_out(e.RevealUntil)
def reveal_until(game: Game, effect: e.RevealUntil, context: Context) -> Steps[None]:
    cards: Ids = ()
    hits: Ids = ()
    for player in players_in_order(game, effect.who, context):
        wanted = len(hits) + amount(game, effect.count, context)
        for card in game.zone(Zone.LIBRARY, player):
            if len(hits) >= wanted:
                break
            cards += (card,)
            if matches(game, effect.what, card, context):
                hits += (card,)
    if effect.exiling:
        yield from perform_moves(game, [move(game, card, Zone.EXILE, source=context.source) for card in cards], context)
    else:
        yield from _reveal(game, cards, context)
    context.memos[Memo.CARDS], context.memos[Memo.CHOSEN] = cards, hits
    context.memos[Memo.REST] = tuple(card for card in cards if card not in hits)


@carries_out(e.Rearrange)
def rearrange(game: Game, effect: e.Rearrange, context: Context) -> Steps[None]:
    for owner in players_in_order(game, effect.whose, context):
        library = game.zone(Zone.LIBRARY, owner)
        seen = library[: amount(game, effect.count, context)]
        ordered = yield from arrange(game, context.controller, seen, effect, context)
        game.state.owned[owner][Zone.LIBRARY] = ordered + library[len(seen) :]
        game.changed()


def _reveal(game: Game, cards: Ids, context: Context) -> Steps[None]:
    yield from perform(game, [Event(Happening.REVEAL, card, game.object(card).owner, context.source) for card in cards])


@carries_out(e.Scry)
def scry(game: Game, effect: e.Scry, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    for owner in (yield from gather(game, effect.whose, context, effect)):
        library = game.zone(Zone.LIBRARY, owner)
        seen = library[: amount(game, effect.amount, context)]
        under = yield from ask_pick(
            Pick(why=Why.SCRY, player=player, source=source, effect=effect, options=seen, fewest=0, most=len(seen))
        )
        kept = yield from arrange(game, player, tuple(card for card in seen if card not in under), effect, context)
        game.state.owned[owner][Zone.LIBRARY] = kept + library[len(seen) :] + under
        yield from perform(game, [Event(Happening.SCRY, owner, player, source, len(under))])


@carries_out(e.Surveil)
def surveil(game: Game, effect: e.Surveil, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    library = game.zone(Zone.LIBRARY, player)
    seen = library[: amount(game, effect.amount, context)]
    binned = yield from ask_pick(
        Pick(why=Why.SURVEIL, player=player, source=source, effect=effect, options=seen, fewest=0, most=len(seen))
    )
    kept = yield from arrange(game, player, tuple(card for card in seen if card not in binned), effect, context)
    game.state.owned[player][Zone.LIBRARY] = binned + kept + library[len(seen) :]
    game.changed()
    yield from perform_moves(game, [move(game, card, Zone.GRAVEYARD, source=source) for card in binned], context)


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
