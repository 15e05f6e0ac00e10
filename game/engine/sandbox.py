"""The sandbox's tools. They act through events, so abilities trigger, the log tells of them and undo works."""

import re

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.queries import Choice, ControllerOf, Memo, Recall, Top, You
from game.abilities.terms import Cause, Deed, Happening, Step, Zone
from game.engine.decisions import Pick, Priority, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.outcomes import move
from game.engine.state import NOBODY, Context, Event, Id, Ids
from game.engine.tool import BOTTOM, FACE_DOWN, FROM_FIRST, RANDOM_BOTTOM, SHUFFLED, TAPPED, Tool
from game.engine.tool_checks import players_of

THINGS, FIRST, REST = Recall(Memo.CARDS), Recall(Memo.CHOSEN), Recall(Memo.REST)
SOURCE = Recall(Memo.SUBJECT)
# The `detail` of the event with which every use begins. Those that follow it tell of what has no event of its own.
USED = "used"
_UNTOLD_TO_PLAYERS = ("look", "search", "look at hand", "shuffle", "surveil", "add mana", "pay mana", "extra combat")
_UNTOLD_TO_THINGS = ("tap", "untap", "change", "regenerate", "become copy", "allow play")


def was_used_freely(game: Game) -> bool:
    """Whether a tool has been used for anything but an assisted card's line."""
    return any(event.kind is Happening.SANDBOX and event.source == NOBODY for event, _cards in game.log)


def wait_for_tools(game: Game, question: Priority) -> Steps[None]:
    """Until a pass. Nobody gets priority meanwhile, and no state-based action is taken, as in any resolution."""
    while not game.is_over and isinstance(answer := (yield question), Tool):
        yield from use_tool(game, answer, Cause.RESOLVE)
        question = replace(question, shown=tuple(filter(game.exists, question.shown)))
        if question.why is Why.LOOK and not question.shown:
            return


def use_tool(game: Game, tool: Tool, cause: Cause | None = None) -> Steps[None]:
    """With a `cause`, it is one step of something that the log has told of already."""
    user = tool.player if tool.user is None else tool.user
    yield from perform(game, [Event(Happening.SANDBOX, player=user, source=tool.source, cause=cause, detail=USED)])
    if players := players_of(tool):
        for player in players:
            yield from _use_on_player(game, tool, user, player)
    else:
        yield from _use_on_things(game, tool._replace(things=tuple(filter(game.exists, tool.things))))


def _told(tool: Tool, player: Id, subject: Id = NOBODY) -> Event:
    return Event(Happening.SANDBOX, subject, player, tool.source, tool.amount, detail=tool.kind, mark=tool.detail)


def _use_on_player(game: Game, tool: Tool, user: Id, player: Id) -> Steps[None]:
    context = Context(tool.source, player, memos={Memo.CARDS: game.zone(Zone.HAND, player)})
    looking = Priority(why=Why.LOOK, player=user, source=tool.source, subject=player, actions=(), in_game=game.players)
    if tool.kind in _UNTOLD_TO_PLAYERS:
        yield from perform(game, [_told(tool, user, player)])
    match tool.kind:
        case "look":
            yield from wait_for_tools(game, replace(looking, shown=game.zone(Zone.LIBRARY, player)[: tool.amount]))
        case "look at hand":
            yield from wait_for_tools(game, replace(looking, shown=game.zone(Zone.HAND, player)))
        case "search":
            # It is shuffled first, so that a card which is put on top stays there.
            yield from run(game, e.Shuffle(You()), context)
            library = game.one_of_each_first(game.by_name(game.zone(Zone.LIBRARY, player)))
            yield from wait_for_tools(game, replace(looking, shown=library))
        case "add mana":
            yield from perform(game, [Event(Happening.ADD_MANA, player=player, detail=re.sub("[{}]", "", tool.detail))])
        case "roll die":
            result = game.chance().randint(1, tool.amount)
            yield from perform(game, [replace(_told(tool, player), mark=str(result))])
        case "add card":
            yield from _add_cards(game, tool, context)
        case "next scheme":
            yield from _pick_next_scheme(game, user, player)
            yield from perform(game, [_told(tool, user, player)])
        case _:
            yield from run(game, _instruction_for_player(tool), context)


def _instruction_for_player(tool: Tool) -> e.Effect:
    amount = tool.amount
    instructions: dict[str, e.Effect] = {
        "draw": e.Draw(You(), amount),
        "mill": e.Move(Top(amount, You()), Zone.GRAVEYARD),
        "scry": e.Scry(amount),
        "surveil": e.Surveil(amount),
        "shuffle": e.Shuffle(You()),
        "discard at random": e.Discard(Choice(THINGS, amount, at_random=True)),
        "gain life": e.GainLife(You(), amount),
        "lose life": e.LoseLife(You(), amount),
        "set life": e.SetLife(You(), amount),
        "pay mana": e.PayMana(tool.detail),
        "add token": e.Create(tool.card, amount, tapped=tool.detail == TAPPED) if tool.card else e.Sequence(()),
        "flip coin": e.FlipCoin(e.Sequence(())),
        "proliferate": e.Proliferate(),
        "monarch": e.BecomeMonarch(You()),
        "win": e.WinGame(You()),
        "lose": e.LoseGame(You()),
        "extra turn": e.ExtraTurn(),
        "extra combat": e.ExtraPhases((Step.COMBAT, Step.MAIN2)),
    }
    return instructions[tool.kind]


def _add_cards(game: Game, tool: Tool, context: Context) -> Steps[None]:
    assert tool.card is not None
    cards = tuple(game.create(tool.card, context.controller, Zone.NOWHERE) for _copy in range(tool.amount))
    yield from perform(game, [replace(_told(tool, context.controller, cards[0]), destination=tool.zone)])
    if tool.zone is Zone.BATTLEFIELD:
        yield from run(game, e.Move(THINGS, tool.zone), Context(NOBODY, context.controller).where(Memo.CARDS, cards))
    else:
        yield from perform(game, [move(game, card, tool.zone, Cause.RULE) for card in cards])
    for card in filter(game.exists, cards):  # such as an Aura with nothing to enchant
        game.remove(card)


def _pick_next_scheme(game: Game, user: Id, player: Id) -> Steps[None]:
    deck = game.variant.scheme_deck(game, player)
    question = Pick(why=Why.NEXT_SCHEME, player=user, options=game.by_name(deck), fewest=1, most=1)
    for scheme in (yield from ask_pick(replace(question, shown=question.options))):
        found = game.object(scheme)
        game.state.zones_holding(found.zone, found.owner)[found.zone] = (scheme, *(s for s in deck if s != scheme))
        game.changed()


def _use_on_things(game: Game, tool: Tool) -> Steps[None]:
    things = tool.things
    memos = {Memo.CARDS: things, Memo.CHOSEN: things[:1], Memo.REST: things[1:], Memo.SUBJECT: (tool.source,)}
    context = Context(tool.source, tool.player, memos=memos)
    if tool.kind in _UNTOLD_TO_THINGS:
        told = (_told(tool, tool.player, thing) for thing in things[: 1 if tool.kind == "become copy" else None])
        yield from perform(game, told)
    if tool.kind in ("add counters", "remove counters"):  # the instruction is only for permanents
        kind = Happening.ADD_COUNTERS if tool.kind == "add counters" else Happening.REMOVE_COUNTERS
        events = [Event(kind, thing, tool.player, tool.source, tool.amount, detail=tool.detail) for thing in things]
        yield from perform(game, events)
    elif tool.kind == "move":
        yield from _move(game, tool, context)
    else:
        yield from run(game, _instruction_for_things(game, tool), context)


def _move(game: Game, tool: Tool, context: Context) -> Steps[None]:
    owners: Ids = tuple(game.object(thing).owner for thing in tool.things)
    moving = e.Move(
        THINGS,
        tool.zone,
        controller=You(),
        tapped=tool.detail == TAPPED,
        bottom=tool.detail in (BOTTOM, RANDOM_BOTTOM),
        in_random_order=tool.detail == RANDOM_BOTTOM,
    )
    others: dict[str, e.Effect] = {
        SHUFFLED: e.ShuffleIn(Recall(Memo.PLAYER), THINGS),
        FACE_DOWN: e.PutFaceDown(THINGS, manifested=True),
    }
    yield from run(game, others.get(tool.detail, moving), context.where(Memo.PLAYER, owners))


def _instruction_for_things(game: Game, tool: Tool) -> e.Effect:
    are_spells = all(game.is_in(thing, Zone.STACK) for thing in tool.things)
    are_face_down = all(game.object(thing).face_down for thing in tool.things)
    dealer, hit = (FIRST, REST) if tool.detail == FROM_FIRST else (SOURCE, THINGS)
    instructions: dict[str, e.Effect] = {
        "destroy": e.Destroy(THINGS),
        "sacrifice": e.Sacrifice(ControllerOf(THINGS), THINGS),
        "discard": e.Discard(THINGS),
        "counter": e.CounterSpell(THINGS),
        "exile until gone": e.ExileUntilGone(THINGS),
        "reveal": e.Reveal(THINGS),
        "cast": e.CastFree(THINGS, 1 if len(tool.things) == 1 else None, or_play=True),
        "allow play": e.Apply(You(), (c.Can(Deed.PLAY, THINGS),), tool.duration),
        "tap": e.Tap(THINGS),
        "untap": e.Untap(THINGS),
        "damage": e.Damage(dealer, tool.amount, hit),
        "fight": e.Fight(FIRST, REST),
        "change": e.Apply(THINGS, tool.changes, tool.duration),
        "control": e.Apply(THINGS, (c.YouControl(),), tool.duration),
        "attach": e.Attach(REST, FIRST),
        "turn over": e.TurnFaceUp(THINGS) if are_face_down else e.Transform(THINGS),
        "phase out": e.PhaseOut(THINGS),
        "regenerate": e.Regenerate(THINGS),
        "copy": e.Repeat(e.CopySpell(THINGS), tool.amount) if are_spells else e.Create(THINGS, tool.amount),
        "become copy": e.Apply(FIRST, (c.CopyOf(REST),), tool.duration),
    }
    return instructions[tool.kind]
