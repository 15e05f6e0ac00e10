"""Instructions that cast, copy and redirect spells."""

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.queries import Memo
from game.abilities.targets import Slot, target_slots
from game.abilities.terms import Happening, Zone
from game.engine.casting import cast
from game.engine.choices import gather
from game.engine.decisions import Action, Confirm, Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.layers import copiable_values
from game.engine.legality import casting_refusal
from game.engine.mana import Wallet
from game.engine.selection import all_targets, amount, present
from game.engine.state import Context, Event, Id
from game.engine.targeting import effect_on_stack, legal_targets, target_question


@carries_out(e.CastFree)
def cast_free(game: Game, effect: e.CastFree, context: Context) -> Steps[None]:
    player, source = context.controller, context.source
    options = tuple(card for card in present(game, effect.among, context) if _can_cast_free(game, player, card))
    if not options or not (yield Confirm(why=Why.MAY, player=player, source=source, effect=effect, shown=options)):
        return
    most = len(options) if effect.count is None else min(len(options), amount(game, effect.count, context))
    question = Pick(why=Why.CAST, player=player, source=source, effect=effect, options=options, fewest=0, most=most)
    for card in (yield from ask_pick(question)):
        if _can_cast_free(game, player, card):
            yield from cast(game, Action("cast", player, card), free=True)


def _can_cast_free(game: Game, player: Id, card: Id) -> bool:
    return (
        game.exists(card)
        and not game.is_a(card, "Land")
        and casting_refusal(game, Action("cast", player, card), Wallet(game, player), free=True) is None
    )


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
    for spell in present(game, effect.what, context):
        original = game.object(spell).context
        if original is None:
            continue
        copy = game.create(copiable_values(game, spell), player, Zone.STACK, is_copy=True)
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
