"""The steps of a turn (500-514), which a team takes together (805.4)."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.changes import Duration, MayCast, Until
from game.abilities.queries import Recall
from game.abilities.terms import LORE, Cause, Deed, Happening, Keyword, Step, Zone
from game.engine import state_based
from game.engine.actions import draw, phasing_out
from game.engine.combat.attacking import declare_attackers
from game.engine.combat.blocking import declare_blockers
from game.engine.combat.damage import deal_combat_damage, first_strikers
from game.engine.decisions import Pick, Steps, Why, ask_pick
from game.engine.events import perform, settle
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.outcomes import move
from game.engine.permissions import is_allowed, is_forbidden, maximum_hand_size, skips
from game.engine.selection import present
from game.engine.state import NOBODY, Combat, Context, Event, ExtraTurn, Id, Lasting, PastTurn, is_player

TURN = tuple(step for step in Step if step is not Step.PREGAME)
LONG_REMEMBERED = (Happening.CAST, Happening.DRAW)
NEED_ATTACKERS = (Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE)


def next_step(game: Game) -> Steps[None]:
    """Ends this step and goes on to the next in which players get priority."""
    while not game.is_over:
        yield from _end_step(game)
        if not game.state.steps_left:
            yield from _begin_turn(game)
        state = game.state
        step, state.steps_left = state.steps_left[0], state.steps_left[1:]
        if _is_skipped(game, step):
            continue
        state.step = step
        if (yield from _begin_step(game, step)):
            return


def _is_skipped(game: Game, step: Step) -> bool:
    state = game.state
    if skips(game, step):
        return True
    if step is Step.DRAW:
        return state.turn == 1 and not game.variant.is_multiplayer(len(state.players))
    if step in NEED_ATTACKERS and not state.combat.defending:  # 508.8
        return True
    return step is Step.FIRST_STRIKE and not first_strikers(game)


def _end_step(game: Game) -> Steps[None]:
    for seat, player in enumerate(game.state.players):
        if player.pool or player.restricted:
            game.update(seat, pool="", restricted=())
    if game.state.step is Step.END_OF_COMBAT:
        if game.state.combat.defending:
            game.changed()
        game.state.combat = Combat()
        yield from _end_effects(game, lambda duration, _context: duration is Until.END_OF_COMBAT)


def _end_effects(game: Game, ends: Callable[[Duration | None, Context], bool]) -> Steps[None]:
    state = game.state
    kept = tuple(
        each for each in state.lasting if each.dormant_until is not None or not ends(each.duration, each.context)
    )
    if len(kept) < len(state.lasting):
        state.lasting = kept
        game.changed()
    state.delayed = tuple(each for each in state.delayed if not ends(each.until, each.context))
    yield from settle(game)


def _begin_turn(game: Game) -> Steps[None]:
    _forget_the_past(game)
    extra = yield from _pass_the_turn(game)
    state = game.state
    state.turn += 1
    state.is_extra_turn = extra is not None
    state.steps_left = TURN
    state.lasting = tuple(_as_turn_begins(game, lasting) for lasting in state.lasting)
    game.changed()
    yield from _end_effects_until_turn_of(game, state.active_team)
    for player in game.active_players:
        game.update(player, turns=state.players[player].turns + 1)
        for thing in [*game.permanents(player), *_phased_out(game, player)]:
            if game.object(thing).summoning_sick:
                game.update(thing, summoning_sick=False)
    number = game.variant.turn_number(game)
    yield from perform(game, [Event(Happening.BEGIN_TURN, player=game.active_players[0], amount=number)])
    if extra:
        yield from run(game, extra.then, extra.context.fork())


def _as_turn_begins(game: Game, lasting: Lasting) -> Lasting:
    team = game.state.active_team
    if lasting.duration is Until.END_OF_YOUR_NEXT_TURN and game.team_of(lasting.context.controller) == team:
        return replace(lasting, duration=Until.END_OF_TURN)
    return replace(lasting, dormant_until=None) if lasting.dormant_until == team else lasting


def _end_effects_until_turn_of(game: Game, team: int) -> Steps[None]:
    yield from _end_effects(
        game, lambda duration, context: duration is Until.YOUR_NEXT_TURN and game.team_of(context.controller) == team
    )


def _pass_the_turn(game: Game) -> Steps[ExtraTurn | None]:
    """Makes the next team active, and gives the extra turn that it takes, if it is one (500.7, 805.8)."""
    state = game.state
    if state.turn == 0:
        state.first_team = state.regular_team = state.active_team
        return None
    while True:
        extra = state.extra_turns[-1] if state.extra_turns else None
        if extra:
            state.extra_turns = state.extra_turns[:-1]
            team = game.team_of(extra.context.controller)
        else:
            team = state.regular_team = (state.regular_team + 1) % (state.players[-1].team + 1)
            if team == state.first_team:
                yield from game.variant.begin_round(game)
        skipping = [player for player in game.members(team) if state.players[player].turns_to_skip]
        if skipping:
            game.update(skipping[0], turns_to_skip=state.players[skipping[0]].turns_to_skip - 1)
            yield from perform(game, [Event(Happening.SKIP_TURN, player=skipping[0])])
        elif game.members(team):
            state.active_team = team
            return extra
        else:  # 800.4m: an effect of a player who has left ends when their turn would have begun.
            yield from _end_effects_until_turn_of(game, team)


def _forget_the_past(game: Game) -> None:
    """Drops effects on objects that are gone, and last known information that nothing can ask for any more."""
    state = game.state
    state.lasting = tuple(lasting for lasting in state.lasting if not _is_spent(game, lasting))
    contexts = [lasting.context for lasting in state.lasting] + [delayed.context for delayed in state.delayed]
    sources = {context.source for context in contexts + [extra.context for extra in state.extra_turns]}
    for delayed in state.delayed:
        sources.update(*delayed.context.targets.values(), *delayed.context.memos.values())
    state.last_known = {thing: known for thing, known in state.last_known.items() if thing in sources}
    deeds = tuple(Event(event.kind, player=event.player) for event in state.history if event.kind in LONG_REMEMBERED)
    past = (*state.past_turns, PastTurn(state.active_team, deeds))
    # Enough to look back to each team's last turn.
    oldest = min(max((n for n, turn in enumerate(past) if turn.team == team), default=0) for team in game.teams)
    state.past_turns, state.history = past[oldest:], ()
    state.uses = ()
    game.changed()


def _is_spent(game: Game, lasting: Lasting) -> bool:
    match lasting.changes:
        case (MayCast(Recall() as cards),):
            return not present(game, cards, lasting.context)
    return isinstance(lasting.affected, tuple) and not any(
        is_player(thing) or thing in game.state.objects for thing in lasting.affected
    )


def _begin_step(game: Game, step: Step) -> Steps[bool]:
    """Does the step's turn-based actions, and says whether players then get priority."""
    # 800.4j: the turn of a team that has left goes on without it.
    players = game.active_players or (NOBODY,)
    for player in game.active_players if step is Step.UPKEEP else ():
        game.update(player, upkeeps=(game.state.players[player].upkeeps[1], game.state.tick()))
    yield from perform(game, [Event(Happening.BEGIN_STEP, player=player, detail=step) for player in players])
    yield from game.variant.begin_step(game)
    match step:
        case Step.UNTAP:
            yield from _phase(game)
            yield from _untap(game)
            return False
        case Step.DRAW:
            for player in game.active_players:
                yield from draw(game, player, 1)
        case Step.MAIN1:  # 714.3c
            own = [thing for player in game.active_players for thing in game.permanents(player)]
            sagas = [thing for thing in own if game.is_a(thing, "Saga") and game.traits(thing).final_chapter]
            yield from perform(game, [Event(Happening.ADD_COUNTERS, saga, amount=1, detail=LORE) for saga in sagas])
        case Step.ATTACKERS:
            yield from declare_attackers(game)
        case Step.BLOCKERS:
            yield from declare_blockers(game)
        case Step.FIRST_STRIKE | Step.DAMAGE:
            yield from deal_combat_damage(game)
        case Step.CLEANUP:
            return (yield from _clean_up(game))
    return True


def _phased_out(game: Game, player: Id) -> list[Id]:
    return [thing for thing in game.zone(Zone.PHASED_OUT) if game.object(thing).held_by == player]


def _phase(game: Game) -> Steps[None]:
    """702.26a."""
    own = [thing for player in game.active_players for thing in game.permanents(player)]
    events = phasing_out(game, (thing for thing in own if game.has(thing, Keyword.PHASING)))
    away = [thing for player in game.active_players for thing in _phased_out(game, player)]
    coming = [thing for thing in away if game.object(thing).phased_with not in game.state.objects]
    coming += [thing for thing in game.zone(Zone.PHASED_OUT) if game.object(thing).phased_with in coming]
    yield from perform(game, events + [Event(Happening.PHASE_IN, thing) for thing in coming])


def _untap(game: Game) -> Steps[None]:
    def untaps(thing: Id) -> bool:
        if game.controller(thing) in game.active_players:
            return not is_forbidden(game, thing, Deed.UNTAP)
        return is_allowed(game, thing, Deed.UNTAP_WITH_OPPONENTS)

    tapped = [thing for thing in game.battlefield if game.object(thing).tapped]
    yield from perform(game, [Event(Happening.UNTAP, thing) for thing in tapped if untaps(thing)])
    if any(each.duration is Until.NEXT_UNTAP_STEP for each in game.state.lasting):
        game.state.lasting = tuple(filter(None, (_after_untap_step(game, each) for each in game.state.lasting)))
        game.changed()


def _after_untap_step(game: Game, lasting: Lasting) -> Lasting | None:
    if lasting.duration is not Until.NEXT_UNTAP_STEP or not isinstance(lasting.affected, tuple):
        return lasting
    left = tuple(
        each for each in lasting.affected if game.exists(each) and game.controller(each) not in game.active_players
    )
    return replace(lasting, affected=left) if left else None


def _clean_up(game: Game) -> Steps[bool]:
    discards = []
    for player in game.active_players:
        hand, limit = game.zone(Zone.HAND, player), maximum_hand_size(game, player)
        if limit is not None and (excess := len(hand) - limit) > 0:
            question = Pick(why=Why.HAND_SIZE, player=player, options=hand, fewest=excess, most=excess)
            discards += [move(game, card, Zone.GRAVEYARD, Cause.DISCARD) for card in (yield from ask_pick(question))]
    yield from perform(game, discards)
    yield from game.variant.clean_up(game)
    for thing in game.battlefield:
        if game.object(thing).damage:
            game.update(thing, damage=0)
    yield from _end_effects(game, lambda duration, _context: duration is Until.END_OF_TURN)
    # 514.3a: if anything happens now, players get priority and another cleanup step follows.
    if (yield from state_based.check_once(game)) or game.zone(Zone.WAITING):
        game.state.steps_left = (Step.CLEANUP,)
        return True
    return False
