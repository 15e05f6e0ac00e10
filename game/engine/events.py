"""The one way in which things happen: an event is replaced, then happens, then is logged and seen by triggers."""

from collections.abc import Iterable

from game.abilities.changes import AsLongAs
from game.abilities.definitions import Unread
from game.abilities.effects import ByHand, Move
from game.abilities.queries import Memo, Recall
from game.abilities.terms import Cause, Happening, Zone
from game.engine import commanders, outcomes, triggers
from game.engine.contexts import subject_of
from game.engine.decisions import Steps
from game.engine.game import Game, Record
from game.engine.instructions import run
from game.engine.replacement import replaced
from game.engine.selection import holds
from game.engine.state import FIRST_OBJECT, NOBODY, Context, Event, Id, is_player

_SHOWING_A_FACE = (Happening.TURN_FACE_UP, Happening.TRANSFORM)


def perform(game: Game, events: Iterable[Event]) -> Steps[list[Event]]:
    """Makes events happen at once, and gives those that did, with their consequences."""
    happened: list[Event] = []
    looking_back: list[triggers.Watcher] = []
    pending = list(events)
    while pending:
        final: list[Event] = []
        for event in pending:
            final += yield from replaced(game, event)
        if any(event.origin in (Zone.BATTLEFIELD, Zone.GRAVEYARD) for event in final):
            looking_back = triggers.watchers(game)  # 603.10a
        done = _apply_together(game, final)
        happened += done
        pending = outcomes.consequences(game, done)
    if happened:
        triggers.notice(game, happened, looking_back, looking_back=True)
        watching = triggers.watchers_of(game, [event.kind for event in happened])
        triggers.notice(game, happened, watching + triggers.self_watchers(game, happened), looking_back=False)
        triggers.notice_states(game)
        triggers.notice_delayed(game, happened)
        triggers.notice_madness(game, happened)
        yield from settle(game)
        for event in happened:
            if (event.destination is Zone.BATTLEFIELD and event.became != NOBODY) or event.kind in _SHOWING_A_FACE:
                yield from show_unread(game, subject_of(event, looking_back=False))
    return happened


def show_unread(game: Game, thing: Id) -> Steps[None]:
    """An object's unread lines may matter from now on, so its controller gets the chance to carry them out."""
    if lines := game.traits(thing).having(Unread):
        yield from run(game, ByHand("\n".join(line.text for line in lines)), Context(thing, game.controller(thing)))


def _apply_together(game: Game, events: list[Event]) -> list[Event]:
    moving = [event.subject for event in events if event.kind is Happening.MOVE and game.exists(event.subject)]
    game.state.last_known.update({thing: outcomes.as_last_known(game, thing) for thing in moving})
    done = [result for event in events if (result := outcomes.apply(game, event))]
    for event in done:
        things = (event.subject, event.source, event.became, *event.targets)
        cards = {thing: game.object(thing).card for thing in things if thing >= FIRST_OBJECT}
        if event.kind is Happening.REVEAL:
            cards[event.subject] = game.real_card(event.subject)
        game.log.append(Record(event, cards))
        commanders.keep_count(game, event)
    if done:
        game.state.history += tuple(done)
        game.changed_only(event.kind for event in done)
    return done


def settle(game: Game) -> Steps[None]:
    """Does what follows at once from a change, without waiting for state-based actions."""
    _end_lapsed_effects(game)
    if not game.board.is_settled:
        game.board.is_settled = True
        _clear_combat(game)
        yield from _notice_new_control(game)
    if game.state.exiled_until_gone:
        yield from _end_exiles(game)


def _notice_new_control(game: Game) -> Steps[None]:
    events = []
    objects = game.state.objects
    for player, permanents in enumerate(game.board.permanents(game)):
        for thing in permanents:
            if objects[thing].held_by != player:
                game.update(thing, held_by=player, held_since=game.state.tick(), summoning_sick=True)
                outcomes.remove_from_combat(game, thing)
                if game.exists(player):
                    events.append(Event(Happening.GAIN_CONTROL, thing, player))
                else:
                    events.append(outcomes.move(game, thing, Zone.EXILE, Cause.LEAVE_GAME))  # 800.4c
    if events:
        yield from perform(game, events)


def _end_exiles(game: Game) -> Steps[None]:
    """610.3."""
    state = game.state
    freed = tuple(card for keeper, cards in state.exiled_until_gone if keeper not in state.objects for card in cards)
    state.exiled_until_gone = tuple(each for each in state.exiled_until_gone if each[0] in state.objects)
    if freed:
        context = Context(NOBODY, NOBODY, memos={Memo.CARDS: freed})
        yield from run(game, Move(Recall(Memo.CARDS), Zone.BATTLEFIELD), context)


def _end_lapsed_effects(game: Game) -> None:
    if not game.state.lasting:
        return
    kept = tuple(
        lasting
        for lasting in game.state.lasting
        if not isinstance(lasting.duration, AsLongAs) or holds(game, lasting.duration.condition, lasting.context)
    )
    if len(kept) < len(game.state.lasting):
        game.state.lasting = kept
        game.changed()
        _end_lapsed_effects(game)


def _clear_combat(game: Game) -> None:
    """506.4: what has left the battlefield, or is no longer of the right type, is out of combat."""
    combat = game.state.combat
    fighting = (*combat.attackers, *combat.blockers)
    if gone := {each for each in fighting if not (game.exists(each) and game.is_a(each, "Creature"))}:
        outcomes.stop_fighting(game, gone)
    for thing in set(combat.attackers.values()) - {NOBODY}:
        if not (game.exists(thing) and (is_player(thing) or game.is_a(thing, "Planeswalker"))):
            outcomes.stop_being_attacked(game, thing)
