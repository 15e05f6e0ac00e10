"""Announcing modes and targets (601.2b-d), and checking targets again on resolution (608.2b)."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.effects import Damage, Effect
from game.abilities.queries import Target
from game.abilities.targets import Slot, modal_part, target_slots
from game.abilities.terms import Deed, Keyword, Zone
from game.engine.decisions import Divide, Option, Pick, Steps, Why, ask_divide, ask_option, ask_pick
from game.engine.game import Game
from game.engine.permissions import is_forbidden
from game.engine.selection import all_targets, amount, select
from game.engine.state import Context, Id, Ids

# Whether a spell could still be paid for with these targets.
Affordable = Callable[[Context], bool]


def effect_on_stack(game: Game, thing: Id) -> Effect:
    ability = game.object(thing).ability
    return game.traits(thing).spell_effect if ability is None else ability.effect


def legal_targets(game: Game, target: Target, context: Context) -> Ids:
    source = context.source
    return tuple(
        thing
        for thing in select(game, target.what, context)
        if game.exists(thing)
        and not (thing == source and game.is_in(thing, Zone.STACK))  # 115.5
        and not _is_shielded(game, thing, context)
        and not is_forbidden(game, thing, Deed.BE_TARGETED, source)
    )


def _is_shielded(game: Game, thing: Id, context: Context) -> bool:
    keywords = game.traits(thing).keywords
    if not keywords or not game.is_in(thing, Zone.BATTLEFIELD):
        return False
    hostile = game.are_opponents(game.controller(thing), context.controller)
    return Keyword.SHROUD in keywords or (Keyword.HEXPROOF in keywords and hostile)


def _options(game: Game, target: Target, context: Context, affordable: Affordable | None) -> Ids:
    options = legal_targets(game, target, context)
    if target.unlike_earlier:
        options = tuple(thing for thing in options if thing not in all_targets(context))
    if affordable is None:
        return options
    return tuple(
        thing for thing in options if affordable(replace(context, targets={**context.targets, target.slot: (thing,)}))
    )


def _can_fill(game: Game, effect: Effect, context: Context, affordable: Affordable | None) -> bool:
    targets = (slot.target for slot in target_slots(effect) if slot.target.fewest)
    return all(len(_options(game, target, context, affordable)) >= target.fewest for target in targets)


def has_enough_targets(game: Game, effect: Effect, context: Context, affordable: Affordable | None = None) -> bool:
    modal = modal_part(effect)
    if modal and sum(_can_fill(game, mode, context, affordable) for mode in modal.modes) < modal.count:
        return False
    return _can_fill(game, effect, context, affordable)


def choose_modes(game: Game, effect: Effect, context: Context, affordable: Affordable | None = None) -> Steps[None]:
    modal = modal_part(effect)
    if modal is None:
        return
    legal = [str(place + 1) for place, mode in enumerate(modal.modes) if _can_fill(game, mode, context, affordable)]
    chosen = []
    for _choice in range(modal.count):
        question = Option(
            why=Why.MODE, player=context.controller, source=context.source, effect=modal, options=tuple(legal)
        )
        chosen.append((yield from ask_option(question)))
        legal.remove(chosen[-1])
    context.modes = tuple(sorted(int(number) - 1 for number in chosen))


def choose_targets(game: Game, effect: Effect, context: Context, affordable: Affordable | None = None) -> Steps[bool]:
    """Fills the context's targets. False if there are too few."""
    for slot in target_slots(effect, context.modes):
        target = slot.target
        options = _options(game, target, context, affordable)
        divided = _amount_to_divide(game, slot, context)
        most = min(limit for limit in (len(options), target.most, divided) if limit is not None)
        if most < target.fewest:
            return False
        chosen = yield from ask_pick(target_question(slot, context, options, target.fewest, most))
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
    )


def drop_illegal_targets(game: Game, effect: Effect, context: Context) -> bool:
    """Leaves only the targets that are still legal. False if there were targets and none is."""
    slots = [slot.target for slot in target_slots(effect, context.modes) if context.targets.get(slot.target.slot)]
    legal = {target.slot: legal_targets(game, target, context) for target in slots}
    for slot, allowed in legal.items():
        context.targets[slot] = tuple(thing for thing in context.targets[slot] if thing in allowed)
    return not slots or any(context.targets[slot] for slot in legal)
