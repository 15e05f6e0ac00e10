"""The sandbox's tools. They act through events, so abilities trigger, the log tells of them and undo works."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.queries import Memo, Recall, Top, You
from game.abilities.terms import Happening, Zone
from game.engine.decisions import Pick, Steps, Tool, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.state import NOBODY, Context, Event, Id, Ids

FOUND = Recall(Memo.CARDS)


def use_tool(game: Game, tool: Tool) -> Steps[None]:
    user, player = game.members(game.state.priority_team)[0], tool.player
    context = Context(NOBODY, player)
    yield from perform(game, [Event(Happening.SANDBOX, player=player, amount=tool.amount, detail=tool.kind)])
    match tool.kind:
        case "draw":
            yield from run(game, e.Draw(You(), tool.amount), context)
        case "mill":
            yield from run(game, e.Move(Top(tool.amount, You()), Zone.GRAVEYARD), context)
        case "set life":
            yield from run(game, e.SetLife(You(), tool.amount), context)
        case "search":
            library = _by_name(game, game.zone(Zone.LIBRARY, player))
            searcher = user if game.are_opponents(user, player) else player
            question = Pick(why=Why.SEARCH, player=searcher, options=library, fewest=0, most=len(library))
            context.memos[Memo.CARDS] = yield from ask_pick(question)
            yield from run(game, e.Sequence((e.Shuffle(You()), e.Move(FOUND, tool.zone))), context)
        case "add token" if tool.card:
            yield from run(game, e.Create(tool.card, tool.amount), context)
        case "add card" if tool.card:
            cards = tuple(game.create(tool.card, player, Zone.NOWHERE) for _copy in range(tool.amount))
            yield from run(game, e.Move(FOUND, tool.zone), context.where(Memo.CARDS, cards))
            for card in filter(game.exists, cards):  # such as an Aura with nothing to enchant
                game.remove(card)
        case "next scheme":
            yield from _pick_next_scheme(game, user, player)


def _pick_next_scheme(game: Game, user: Id, player: Id) -> Steps[None]:
    deck = game.variant.scheme_deck(game, player)
    question = Pick(why=Why.NEXT_SCHEME, player=user, options=_by_name(game, deck), fewest=1, most=1)
    for scheme in (yield from ask_pick(replace(question, shown=question.options))):
        found = game.object(scheme)
        game.state.zones_holding(found.zone, found.owner)[found.zone] = (scheme, *(s for s in deck if s != scheme))
        game.changed()


def _by_name(game: Game, cards: Ids) -> Ids:
    """So that a question does not give a deck's order away."""
    return tuple(sorted(cards, key=lambda card: (game.name(card), card)))
