"""Picking cards, permanents and players."""

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.definitions import Card, FromGraveyard
from game.abilities.effects import Effect
from game.abilities.node import walk
from game.abilities.queries import Choice, Memo, Recall, This
from game.abilities.targets import modal_part, target_slots
from game.abilities.terms import Deed, Zone
from game.ai.appraisal import Appraiser, fate_of_chosen, unspent
from game.ai.card_worth import CARD, card_worth, fresh_worth, holds_node
from game.ai.choosing import best_few, enough_power, varied
from game.ai.computer import is_legal
from game.ai.copying import copy_gains
from game.ai.devouring import meal_gains
from game.ai.gains import spell_gain
from game.ai.impact import TRIFLE, impact, subject_of
from game.ai.lands import color_gain
from game.ai.situation import Situation
from game.engine.decisions import Pick, Question, Why
from game.engine.legality import has_land_play
from game.engine.permissions import is_forbidden
from game.engine.selection import matches
from game.engine.state import Context, Id, Ids, is_player
from game.engine.targeting import effect_on_stack
from game.engine.ways import free_ways

# A target is thought of if it does this share of the good that the best does.
FAIR_TARGET = 0.35


def asking(situation: Situation, question: Question) -> tuple[Effect, Context]:
    """The whole spell or ability that a question comes from, and what is settled about it."""
    game = situation.game
    for thing in reversed(game.stack):
        context = game.object(thing).context or Context(thing, game.controller(thing))
        effect = effect_on_stack(game, thing)
        if context.source == question.source and (question.effect is None or _is_part(question.effect, effect)):
            return effect, context.fork()
    return question.effect or e.Sequence(()), Context(question.source, question.player)


def _is_part(instruction: Effect, effect: Effect) -> bool:
    """What is repeated, as a mode or for each type, is an altered copy, which the tree does not hold."""
    modal = modal_part(effect)
    return instruction in walk(effect) or bool(modal and modal.repeats) or holds_node(effect, e.ForEachType)


def choose_pick(situation: Situation, pick: Pick, x: int) -> Ids:
    """`x` is the value announced for the spell or ability that is being put on the stack."""
    game, player = situation.game, situation.player
    appraiser = Appraiser(situation)
    match pick.why:
        case Why.TARGET:
            return _targets(appraiser, pick, x)
        case Why.HAND_SIZE | Why.MULLIGAN_BOTTOM:
            return _least_wanted(situation, pick)
        case Why.SEARCH:
            return _search(situation, pick)
        case Why.LEGEND | Why.LIBRARY_ORDER:
            gains = {each: situation.stake(each) * situation.worth(each) for each in pick.options}
        case Why.SCRY | Why.SURVEIL:
            gains = {each: situation.stake(each) * (CARD - situation.worth(each)) for each in pick.options}
        case Why.DELVE:
            gains = {each: -1 if _works_in_graveyard(game.traits(each)) else 1 for each in pick.options}
        case Why.CONVOKE:
            return ()
        case Why.PROLIFERATE:
            context = Context(pick.source, player)
            gains = {
                each: sum(
                    impact(situation, e.AddCounters(kind, 1, This()), each, context) for kind in game.counters(each)
                )
                for each in pick.options
            }
        case Why.TAKE_SCHEME:
            gains = {each: situation.strength(each) for each in pick.options}
        case Why.TEAMMATE:
            gains = {each: -situation.stake(each) * is_forbidden(game, each, Deed.GAIN_LIFE) for each in pick.options}
        case Why.CHOOSE if isinstance(pick.effect, e.Choose) and (copies := copy_gains(situation, pick.source)):
            gains = {each: copies.get(each, 0.0) for each in pick.options}
        case _ if pick.variety:
            return varied(situation, pick.options, pick.variety)
        case Why.DEFENDER:
            gains = {each: -situation.life(each) for each in pick.options if is_player(each)}
        case Why.CAST:
            gains = {each: free_cast_gain(appraiser, each) for each in pick.options}
        case Why.FACE_DOWN_PILE:
            return _half_of(situation, pick.options)
        case Why.MOVE_COUNTERS:
            return best_few({each: situation.stake(each) * situation.worth(each) for each in pick.options}, 1, 1)
        case Why.ENCHANT:
            attach, context = game.traits(pick.source).spell_effect, Context(pick.source, player)
            gains = {each: impact(situation, attach, each, context) for each in pick.options}
        case _ if pick.effect is not None and pick.why is not Why.PILE_CHOOSER:
            gains = _gains(appraiser, pick, pick.effect)
        case _:
            return pick.default
    if pick.total is not None:
        return enough_power(gains, dict(zip(pick.options, pick.weights, strict=True)), pick.total)
    if pick.groups:
        return _best_of_each_group(pick, gains)
    return best_few(gains, pick.fewest, pick.most)


def _works_in_graveyard(card: Card) -> bool:
    abilities = (*card.activated, *card.triggers)
    return bool(card.having(FromGraveyard)) or any(getattr(each, "zone", None) is Zone.GRAVEYARD for each in abilities)


def free_cast_gain(appraiser: Appraiser, card: Id) -> float:
    """A land has no way to be cast, and is played."""
    player = appraiser.situation.player
    gains = (spell_gain(appraiser, way, Context(card, player)) for way in free_ways(appraiser.game, card))
    return max(gains, default=appraiser.situation.land_worth(player))


def _best_of_each_group(pick: Pick, gains: dict[Id, float]) -> Ids:
    chosen: Ids = ()
    for each in sorted(gains, key=lambda each: -gains[each]):
        if (gains[each] > 0 or len(chosen) < pick.fewest) and is_legal(replace(pick, fewest=0), (*chosen, each)):
            chosen += (each,)
    return chosen


def ranked_targets(situation: Situation, pick: Pick, share: float = FAIR_TARGET) -> list[Id]:
    """The options for a lone target that do this share of the most good or more, the best first."""
    appraiser, (effect, context) = Appraiser(situation), asking(situation, pick)
    appraiser.whole, slots = effect, target_slots(effect)
    if len(slots) != 1 or modal_part(effect):
        return []

    def worth(chosen: Ids) -> float:
        return appraiser.worth(effect, replace(context, targets={slots[0].target.slot: chosen}))

    anyway = worth(())
    worths = {each: worth((each,)) - anyway for each in pick.options}
    least = max(2 * TRIFLE, share * max(worths.values(), default=0.0))
    return sorted((each for each in worths if worths[each] > least), key=lambda each: -worths[each])


def _targets(appraiser: Appraiser, pick: Pick, x: int) -> Ids:
    effect, context = asking(appraiser.situation, pick)
    context = replace(context, x=context.x or x, targets={})
    modal = modal_part(effect)
    appraiser.whole = effect
    times = modal.count if modal and modal.repeats else 1
    for modes in (
        [(mode,) * count for count in range(1, times + 1) for mode in range(len(modal.modes))] if modal else [()]
    ):
        slots = target_slots(effect, modes)
        for place, slot in enumerate(slots):
            if slot.effect != pick.effect:
                continue
            # The view does not show earlier targets, but choosing them again gives what we chose before.
            aimed = appraiser.aimed(effect, slots[:place], replace(context, modes=modes))
            aimed = aimed or replace(context, modes=modes)
            is_last = all(later.effect != pick.effect for later in slots[place + 1 :])
            if is_last or all(matches(appraiser.game, slot.target.what, each, aimed) for each in pick.options):
                options = unspent(slot, pick.options, aimed) or pick.options
                return appraiser.targets(effect, slots[place:], options, range(pick.fewest, pick.most + 1), aimed)
    return pick.default


def _gains(appraiser: Appraiser, pick: Pick, instruction: Effect) -> dict[Id, float]:
    situation = appraiser.situation
    if (meals := meal_gains(appraiser, pick)) is not None:
        return {each: meals.get(each, 0.0) for each in pick.options}
    effect, context = asking(situation, pick)
    if isinstance(instruction, e.Move | e.Choose) and c.Can(Deed.PLAY, Recall(Memo.CHOSEN)) in walk(effect):
        return {each: _playing_gain(situation, each) for each in pick.options}
    if isinstance(instruction, e.Move) and instruction.face_down:  # hidden away, to be played for free
        return {each: fresh_worth(situation.game.traits(each)) for each in pick.options}
    gains = {each: impact(situation, instruction, each, context) for each in pick.options}
    choice = subject_of(instruction)
    if not isinstance(instruction, e.Choose) or not isinstance(choice, Choice):
        return gains
    if choice.adding and (fate := fate_of_chosen(effect)):
        return {each: impact(situation, fate, each, context) for each in pick.options}

    # A bare choice means nothing until the rest of the ability says what becomes of the chosen and of the others.
    def worth(chosen: Ids) -> float:
        appraiser.supposed[choice] = chosen, tuple(each for each in pick.options if each not in chosen)
        return appraiser.worth(effect, context)

    nothing = worth(())
    return {each: worth((each,)) - nothing for each in pick.options}


def _playing_gain(situation: Situation, card: Id) -> float:
    """From leave to play a card that does not last."""
    game = situation.game
    is_land = game.is_a(card, "Land")
    can_now = (
        has_land_play(game, situation.player) if is_land else situation.wallet.can_pay(game.traits(card).mana_cost)
    )
    return situation.worth(card) * (1 if can_now else TRIFLE)


def _least_wanted(situation: Situation, pick: Pick) -> Ids:
    """One at a time, since each land that goes makes the others dearer."""
    game, player = situation.game, situation.player
    kept = list(pick.options)
    lands_gone = 0
    for _card in range(pick.fewest):
        worths = {
            each: situation.land_worth(player, -1 - lands_gone) if game.is_a(each, "Land") else situation.worth(each)
            for each in kept
        }
        worst = min(kept, key=worths.__getitem__)
        kept.remove(worst)
        lands_gone += game.is_a(worst, "Land")
    return tuple(each for each in pick.options if each not in kept)


def _search(situation: Situation, pick: Pick) -> Ids:
    game, player = situation.game, situation.player
    sources = (*game.permanents(player), *game.zone(Zone.HAND, player))
    found: Ids = ()

    def gain(card: Id) -> float:
        colors = color_gain(situation, card, sources + found) if game.is_a(card, "Land") else 0.0
        return situation.worth_in_hand(card, player) + colors

    if pick.groups:
        return _best_of_each_group(pick, {each: gain(each) for each in pick.options})
    for _card in range(pick.most):
        distinct = {game.traits(each): each for each in pick.options if each not in found}
        fitting = [each for each in distinct.values() if not pick.alike or is_legal(pick, (*found, each))]
        found += (max(fitting, key=gain),) if fitting else ()
    return found


def _half_of(situation: Situation, cards: Ids) -> Ids:
    """One of two piles that are as even as can be, since the opponent gives us the worse."""
    piles: tuple[list[Id], list[Id]] = [], []
    for card in sorted(cards, key=situation.worth, reverse=True):
        min(piles, key=lambda pile: sum(map(situation.worth, pile))).append(card)
    return tuple(piles[0])


def worse_pile(situation: Situation, face_down: int, face_up: Ids) -> str:
    seen = sum(card_worth(situation.game.traits(card)) for card in face_up)
    return "face-up" if seen < face_down * 2 * CARD else "face-down"
