"""Announcing modes and targets (601.2b-d), and checking targets again on resolution (608.2b)."""

from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from game.abilities.effects import Damage, Effect
from game.abilities.queries import Memo, Target
from game.abilities.targets import Slot, modal_part, target_slots
from game.abilities.terms import Deed, Keyword, Zone
from game.engine.contexts import all_targets
from game.engine.decisions import Divide, Option, Pick, Steps, Why, ask_divide, ask_option, ask_pick
from game.engine.game import Game
from game.engine.permissions import is_forbidden, is_protected
from game.engine.selection import amount, holds, players_in_order, select_lazily
from game.engine.state import Context, Id, Ids, is_player

# Whether a spell could still be paid for with these targets.
Affordable = Callable[[Context], bool]
DONE = "done"


def effect_on_stack(game: Game, thing: Id) -> Effect:
    ability = game.object(thing).ability
    return game.traits(thing).spell_effect if ability is None else ability.effect


def legal_targets(game: Game, target: Target, context: Context) -> Ids:
    return tuple(_legal_targets(game, target, context))


def _legal_targets(game: Game, target: Target, context: Context) -> Iterator[Id]:
    source = context.source
    return (
        thing
        for thing in select_lazily(game, target.what, context)
        if game.exists(thing)
        and not (thing == source and game.is_in(thing, Zone.STACK))  # 115.5
        and not _is_shielded(game, thing, context)
        and not is_forbidden(game, thing, Deed.BE_TARGETED, source)
    )


def _is_shielded(game: Game, thing: Id, context: Context) -> bool:
    traits = game.traits(thing)
    if not (traits.keywords or traits.protections) or not (is_player(thing) or game.is_in(thing, Zone.BATTLEFIELD)):
        return False
    return (
        Keyword.SHROUD in traits.keywords
        or (Keyword.HEXPROOF in traits.keywords and game.are_opponents(game.controller(thing), context.controller))
        or is_protected(game, thing, context.source)
    )


def _options(game: Game, target: Target, context: Context, affordable: Affordable | None) -> Iterator[Id]:
    options = _legal_targets(game, target, context)
    if target.unlike_earlier:
        options = (thing for thing in options if thing not in all_targets(context))
    if affordable is None:
        return options
    return (
        thing for thing in options if affordable(replace(context, targets={**context.targets, target.slot: (thing,)}))
    )


def _can_fill(game: Game, effect: Effect, context: Context, affordable: Affordable | None) -> bool:
    needed = 0
    targets = (_counted(game, slot, context) for slot in target_slots(effect))
    for target in (each for each in targets if each.fewest and not each.for_each):
        needed = target.fewest + (needed if target.unlike_earlier else 0)
        if len(list(islice(_options(game, target, context, affordable), needed))) < needed:
            return False
    return True


def _counted(game: Game, slot: Slot, context: Context) -> Target:
    target = slot.target
    if slot.only_if and game.is_in(context.source, Zone.STACK) and not holds(game, slot.only_if, context):
        return replace(target, fewest=0, most=0)
    return replace(target, fewest=context.x, most=context.x) if target.x_many else target


def _occasions(game: Game, target: Target, context: Context) -> list[Context]:
    if target.for_each is None:
        return [context]
    return [context.where(Memo.PLAYER, (player,)) for player in players_in_order(game, target.for_each, context)]


def has_enough_targets(game: Game, effect: Effect, context: Context, affordable: Affordable | None = None) -> bool:
    modal = modal_part(effect)
    if modal and sum(_can_fill(game, mode, context, affordable) for mode in modal.modes) < (
        1 if modal.repeats else modal.count
    ):
        return False
    return _can_fill(game, effect, context, affordable)


def choose_modes(game: Game, effect: Effect, context: Context, affordable: Affordable | None = None) -> Steps[None]:
    modal = modal_part(effect)
    if modal is None:
        return
    legal = [str(place + 1) for place, mode in enumerate(modal.modes) if _can_fill(game, mode, context, affordable)]
    chosen: list[str] = []
    if modal.all_if is not None and holds(game, modal.all_if, context):
        chosen, legal = legal, []
    fewest, most = modal.count, modal.up_to if modal.up_to and holds(game, modal.up_to_if, context) else modal.count
    if modal.any_number_if is not None and holds(game, modal.any_number_if, context):
        fewest, most = 0, len(modal.modes)
    while legal and len(chosen) < most:
        if not modal.repeats and len(legal) == fewest - len(chosen) and fewest == most:
            chosen += legal
            break
        options = (*legal, DONE) if len(chosen) >= fewest else tuple(legal)
        question = Option(why=Why.MODE, player=context.controller, source=context.source, effect=modal, options=options)
        if (mode := (yield from ask_option(question))) == DONE:
            break
        chosen.append(mode)
        if not modal.repeats:
            legal.remove(mode)
    context.modes = tuple(sorted(int(number) - 1 for number in chosen))


def choose_targets(game: Game, effect: Effect, context: Context, affordable: Affordable | None = None) -> Steps[bool]:
    """Fills the context's targets. False if there are too few."""
    for slot in target_slots(effect, context.modes):
        target = _counted(game, slot, context)
        divided = _amount_to_divide(game, slot, context)
        chosen: Ids = ()
        for occasion in _occasions(game, target, context):
            options = tuple(_options(game, target, occasion, affordable))
            most = min(limit for limit in (len(options), target.most, divided) if limit is not None)
            if affordable and target.most is None:
                while most and not affordable(replace(context, targets={target.slot: options[:most]})):
                    most -= 1
            if target.for_each and not options:
                continue  # A player who has nothing to target is passed over.
            if most < target.fewest:
                return False
            picked = yield from ask_pick(target_question(slot, context, options, target.fewest, most))
            chosen += picked
            if target.for_each is not None:
                context.chosen_for = context.chosen_for | dict.fromkeys(picked, occasion.memos[Memo.PLAYER][0])
        context.targets[target.slot] = chosen
        if divided and chosen:
            question = Divide(
                why=Why.DIVIDE_DAMAGE,
                player=context.controller,
                source=context.source,
                effect=slot.effect,
                recipients=chosen,
                total=divided,
                least=1,
            )
            context.shares[target.slot] = dict(zip(chosen, (yield from ask_divide(question)), strict=True))
    return True


def _amount_to_divide(game: Game, slot: Slot, context: Context) -> int | None:
    if isinstance(slot.effect, Damage) and slot.effect.divided and slot.effect.to == slot.target:
        return amount(game, slot.effect.amount, context)
    return None


def target_question(slot: Slot, context: Context, options: Ids, fewest: int, most: int) -> Pick:
    return Pick(
        why=Why.TARGET,
        player=context.controller,
        source=context.source,
        effect=slot.effect,
        options=options,
        fewest=fewest,
        most=most,
        repeats=slot.target.for_each is not None,
    )


def drop_illegal_targets(game: Game, effect: Effect, context: Context) -> bool:
    """Leaves only the targets that are still legal. False if there were targets and none is."""
    slots = [slot.target for slot in target_slots(effect, context.modes) if context.targets.get(slot.target.slot)]
    legal = {
        target.slot: tuple(thing for thing in context.targets[target.slot] if _is_legal(game, target, thing, context))
        for target in slots
    }
    context.targets.update(legal)
    return not slots or any(legal.values())


def _is_legal(game: Game, target: Target, thing: Id, context: Context) -> bool:
    if target.for_each is not None:
        context = context.where(Memo.PLAYER, (context.chosen_for[thing],))
    return thing in legal_targets(game, target, context)
