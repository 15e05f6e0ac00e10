"""The sandbox's tools. They act through events, so abilities trigger, the log tells of them and undo works."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.definitions import Card
from game.abilities.queries import Memo, Recall, Top, You
from game.abilities.terms import Cause, Happening, Zone
from game.engine.decisions import Pick, Steps, Tool, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.outcomes import move
from game.engine.state import NOBODY, Context, Event, Id
from game.i18n import _

FOUND = Recall(Memo.CARDS)
# The most that each tool's amount may be. The least is 1.
LIMITS = {"draw": 100, "mill": 100, "add card": 20, "add token": 50, "set life": 1_000_000}


def destinations(game: Game, player: Id, card: Card | None) -> tuple[Zone, ...]:
    """Where a player may be given a card; with none, what a search finds."""
    if card and "Scheme" in card.types:
        return (game.variant.spent_schemes_zone(game),) if game.variant.has_schemes(player) else ()
    if card and "Vanguard" in card.types:
        return () if game.vanguards(player) else (Zone.COMMAND,)
    zones = [Zone.HAND, Zone.BATTLEFIELD, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE]
    if card and not card.is_permanent:
        zones.remove(Zone.BATTLEFIELD)
    return tuple(zone for zone in zones if game.variant.has_library(player) or zone not in (Zone.HAND, Zone.LIBRARY))


def tool_problem(game: Game, tool: Tool) -> str | None:
    """Why a tool should not be used, if there is a reason. A view is enough to tell."""
    name = game.name(tool.player)
    if tool.kind in LIMITS and not 1 <= tool.amount <= LIMITS[tool.kind]:
        return _("Give a number from 1 to {most:,}.").format(most=LIMITS[tool.kind])
    if tool.kind in ("draw", "mill", "search") and not game.zone(Zone.LIBRARY, tool.player):
        return _("{player} has no cards in a library.").format(player=name)
    if tool.kind == "next scheme" and not game.variant.scheme_deck(game, tool.player):
        return _("{player} has no scheme deck.").format(player=name)
    if tool.kind in ("add card", "add token") and tool.card is None:
        return _("Nothing has that name.")
    if tool.kind == "add card" and tool.card:
        if tool.zone not in destinations(game, tool.player, tool.card):
            return _("{player} cannot be given {card}.").format(player=name, card=tool.card.name)
        if tool.zone is Zone.COMMAND and tool.amount > 1:
            return _("A player can have only one vanguard.")
    return None


def use_tool(game: Game, tool: Tool) -> Steps[None]:
    player = tool.player
    user, context = player if tool.user is None else tool.user, Context(NOBODY, player)
    count = tool.amount if tool.kind == "add card" else 0
    cards = tuple(game.create(tool.card, player, Zone.NOWHERE) for _copy in range(count) if tool.card)
    event = Event(Happening.SANDBOX, player=player, amount=tool.amount, detail=tool.kind)
    yield from perform(game, [replace(event, subject=cards[0], destination=tool.zone) if cards else event])
    match tool.kind:
        case "draw":
            yield from run(game, e.Draw(You(), tool.amount), context)
        case "mill":
            yield from run(game, e.Move(Top(tool.amount, You()), Zone.GRAVEYARD), context)
        case "set life":
            yield from run(game, e.SetLife(You(), tool.amount), context)
        case "search":
            library = game.by_name(game.zone(Zone.LIBRARY, player))
            question = Pick(why=Why.SEARCH, player=user, options=library, fewest=0, most=len(library))
            context.memos[Memo.CARDS] = yield from ask_pick(question)
            yield from run(game, e.Sequence((e.Shuffle(You()), e.Move(FOUND, tool.zone))), context)
        case "add token" if tool.card:
            yield from run(game, e.Create(tool.card, tool.amount), context)
        case "add card":
            if tool.zone is Zone.BATTLEFIELD:
                yield from run(game, e.Move(FOUND, tool.zone), context.where(Memo.CARDS, cards))
            else:
                yield from perform(game, [move(game, card, tool.zone, Cause.RULE) for card in cards])
            for card in filter(game.exists, cards):  # such as an Aura with nothing to enchant
                game.remove(card)
        case "next scheme":
            yield from _pick_next_scheme(game, user, player)


def _pick_next_scheme(game: Game, user: Id, player: Id) -> Steps[None]:
    deck = game.variant.scheme_deck(game, player)
    question = Pick(why=Why.NEXT_SCHEME, player=user, options=game.by_name(deck), fewest=1, most=1)
    for scheme in (yield from ask_pick(replace(question, shown=question.options))):
        found = game.object(scheme)
        game.state.zones_holding(found.zone, found.owner)[found.zone] = (scheme, *(s for s in deck if s != scheme))
        game.changed()
