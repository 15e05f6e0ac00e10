"""Instructions that cast, copy, counter and redirect spells."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.changes import Cannot
from game.abilities.queries import Memo
from game.abilities.targets import Slot, target_slots
from game.abilities.terms import Cause, Deed, Happening, Zone
from game.engine.casting import cast, play_land
from game.engine.choices import gather
from game.engine.contexts import all_targets
from game.engine.decisions import Action, Confirm, Option, Pick, Steps, Why, ask_option, ask_pick
from game.engine.effects.cards import perform_moves
from game.engine.events import perform
from game.engine.game import BLANK, Game
from game.engine.instructions import carries_out
from game.engine.layers import copiable_values, own_rules
from game.engine.legality import casting_refusal, has_land_play
from game.engine.mana import Wallet
from game.engine.outcomes import move
from game.engine.permissions import is_forbidden
from game.engine.selection import amount, matches, present, select
from game.engine.state import Arrival, Context, Event, Id, Ids
from game.engine.targeting import effect_on_stack, legal_targets, target_question
from game.engine.ways import Way, free_ways


@carries_out(e.CastFree)
def cast_free(game: Game, effect: e.CastFree, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    options = tuple(card for card in present(game, effect.among, context) if _can_play(game, card, effect, context))
    played: Ids = ()
    if options and (yield Confirm(why=Why.MAY, player=player, source=source, effect=effect, shown=options)):
        most = len(options) if effect.count is None else min(len(options), amount(game, effect.count, context))
        question = Pick(
            why=Why.CAST,
            player=player,
            source=source,
            effect=effect,
            options=options,
            fewest=int(effect.count == 1),
            most=most,
        )
        for card in (yield from ask_pick(question)):
            if _can_play(game, card, effect, context) and (yield from _play(game, card, effect, context)):
                played += (card,) if "Land" in game.real_card(card).types else game.stack[-1:]
    context.memos[Memo.RESULT] = played


def _can_play(game: Game, card: Id, effect: e.CastFree, context: Context) -> bool:
    if game.object(card).zone in (Zone.STACK, Zone.BATTLEFIELD):
        return False
    if "Land" in game.real_card(card).types:
        return effect.or_play and context.controller in game.active_players and has_land_play(game, context.controller)
    return game.exists(card) and bool(_ways(game, card, effect, context))


def _ways(game: Game, card: Id, effect: e.CastFree, context: Context) -> list[Way]:
    player = context.controller
    return [
        way
        for way in free_ways(game, card, effect.paying)
        if (effect.below is None or way.face.mana_cost.value < amount(game, effect.below, context))
        and casting_refusal(game, player, card, way, Wallet(game, player)) is None
    ]


def _play(game: Game, card: Id, effect: e.CastFree, context: Context) -> Steps[bool]:
    player = context.controller
    if "Land" in game.real_card(card).types:
        game.update(card, card=game.real_card(card), printed=None, face_down=False)
        yield from play_land(game, Action("play", player, card))
        return True
    ways = {way.face.name: way for way in _ways(game, card, effect, context)}
    question = Option(why=Why.WAY_TO_CAST, player=player, source=card, shown=(card,), options=tuple(ways))
    return (yield from cast(game, player, card, ways[(yield from ask_option(question))]))


@carries_out(e.CopyRandomCard)
def copy_random_cards(game: Game, effect: e.CopyRandomCard, context: Context) -> Steps[None]:
    stand_in = game.create(BLANK, context.controller, Zone.NOWHERE)
    fitting = []
    for card in game.pool:
        with game.imagining(stand_in, card=card):
            if matches(game, effect.what, stand_in, context):
                fitting.append(card)
    game.remove(stand_in)
    for card in game.shuffled(fitting)[: effect.count]:
        copy = game.create(card, context.controller, Zone.NOWHERE, is_copy=True)
        context.memos[Memo.CARDS] = (*context.memos.get(Memo.CARDS, ()), copy)
        yield from perform(game, [Event(Happening.REVEAL, copy, context.controller, context.source)])


@carries_out(e.CounterSpell)
def counter(game: Game, effect: e.CounterSpell, context: Context) -> Steps[None]:
    """701.6."""
    events = []
    for thing in present(game, effect.what, context):
        is_spell = game.object(thing).ability is None
        safe = is_spell and own_rules(game, thing, game.controller(thing), Cannot)
        if game.is_in(thing, Zone.STACK) and not safe and not is_forbidden(game, thing, Deed.BE_COUNTERED):
            events.append(move(game, thing, effect.to if is_spell else Zone.NOWHERE, Cause.COUNTER, context.source))
    yield from perform_moves(game, events, context)


@carries_out(e.CopyCard)
def copy_cards(game: Game, effect: e.CopyCard, context: Context) -> Steps[None]:
    cards = yield from gather(game, effect.what, context, effect)
    context.memos[Memo.RESULT] = tuple(
        game.create(copiable_values(game, card), context.controller, game.object(card).zone, is_copy=True)
        for card in cards * effect.times
    )


@carries_out(e.CopySpell)
def copy_spells(game: Game, effect: e.CopySpell, context: Context) -> Steps[None]:
    """707.10."""
    player = context.controller
    for spell in select(game, effect.what, context) * amount(game, effect.times, context):
        original, arrival = game.object(spell).context, game.object(spell).arrival
        if original is None:
            continue
        # A copy has the costs that were chosen, but was not cast and had no mana spent on it.
        arrival = Arrival(x=arrival.x, marks=tuple(mark for mark in arrival.marks if not mark.startswith("{")))
        copy = game.create(copiable_values(game, spell), player, Zone.STACK, is_copy=True, arrival=arrival)
        if game.real_card(spell).is_room and not game.object(spell).face_down:  # 709.5b
            game.update(copy, printed=game.real_card(spell))
        choices = replace(original.fork(), source=copy, controller=player)
        game.update(copy, context=choices.fork())
        if all_targets(choices) and (yield Confirm(why=Why.NEW_TARGETS, player=player, source=copy, effect=effect)):
            for slot in target_slots(effect_on_stack(game, copy), choices.modes):
                yield from _choose_again(game, slot, choices)
            game.update(copy, context=choices)
        yield from perform(game, [Event(Happening.COPY, copy, player, context.source, targets=all_targets(choices))])


def _choose_again(game: Game, slot: Slot, choices: Context) -> Steps[None]:
    """The number of targets stays the same, and any may be left as it is, even if illegal (707.10c)."""
    old = choices.targets[slot.target.slot]
    options = tuple(dict.fromkeys(old + legal_targets(game, slot.target, choices)))
    options = tuple(thing for thing in options if game.exists(thing))
    count = min(len(old), len(options))
    chosen = yield from ask_pick(target_question(slot, choices, options, count, count))
    arriving = [thing for thing in chosen if thing not in old]
    _retarget(choices, slot, {thing: arriving.pop(0) for thing in old if thing not in chosen and arriving})


def _retarget(choices: Context, slot: Slot, swaps: dict[Id, Id]) -> None:
    number = slot.target.slot
    choices.targets[number] = tuple(swaps.get(thing, thing) for thing in choices.targets[number])
    if number in choices.shares:
        choices.shares[number] = {swaps.get(thing, thing): share for thing, share in choices.shares[number].items()}


@carries_out(e.ChangeTarget)
def change_target(game: Game, effect: e.ChangeTarget, context: Context) -> Steps[None]:
    """115.7a: a spell's one target must change to another legal one, if there is any."""
    for spell in present(game, effect.what, context):
        original = game.object(spell).context
        if original is None or len(set(all_targets(original))) != 1:
            continue
        old = all_targets(original)[0]
        slots = [
            slot
            for slot in target_slots(effect_on_stack(game, spell), original.modes)
            if original.targets[slot.target.slot]
        ]
        legal = [legal_targets(game, slot.target, original) for slot in slots]
        options = tuple(thing for thing in legal[0] if thing != old and all(thing in each for each in legal))
        question = replace(target_question(slots[0], original, options, 1, 1), player=context.controller)
        for new in (yield from ask_pick(question)):
            choices = original.fork()
            for slot in slots:
                _retarget(choices, slot, {old: new})
            game.update(spell, context=choices)
            yield from perform(
                game, [Event(Happening.RETARGET, spell, context.controller, context.source, targets=(new,))]
            )
