"""What a whole spell or ability is worth to us, and the modes and targets that make the most of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.definitions import Card
from game.abilities.effects import Effect
from game.abilities.mana import parse_cost
from game.abilities.queries import Choice, Memo, Selector
from game.abilities.targets import Slot, modal_part, target_slots
from game.abilities.terms import COLOR_NAMES, Zone
from game.ai.card_worth import CARD, card_worth, fresh_worth, holds_node, is_arrival
from game.ai.impact import MANA_POINT, TRIFLE, damage_impact, impact, subject_of, tapping_cost
from game.ai.situation import Situation
from game.engine.selection import all_targets, amount, holds, matches, players_in_order, present
from game.engine.state import HIDDEN, Arrival, Context, Id, Ids, is_player
from game.engine.targeting import legal_targets

SCRY_POINT = 0.4
# What a card that we cannot see is guessed to be worth when its owner picks it to discard.
SPARE_CARD = 2.4
# The worth of an effect that has too few legal targets.
IMPOSSIBLE = -10_000.0


class Appraiser:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.game = situation.game
        # Choices to be taken as made: what is chosen, and the rest.
        self.supposed: dict[Choice, tuple[Ids, Ids]] = {}

    def worth(self, effect: Effect | None, context: Context) -> float:
        """With the context's targets, modes and X."""
        return self._run(effect, replace(context, memos=dict(context.memos)))

    def _run(self, effect: Effect | None, context: Context) -> float:
        """As in the real thing, an instruction leaves memos in the context for those after it."""
        situation, game = self.situation, self.game
        stake = situation.stake(context.controller)
        match effect:
            case None | e.Shuffle() | e.ChooseColor():
                return 0.0
            case e.Sequence(effects):
                return sum(self._run(part, context) for part in effects)
            case e.If(condition, then, otherwise):
                return self._run(then if holds(game, condition, context) else otherwise, context)
            case e.May():
                is_ours = any(map(situation.is_ours, present(game, effect.who, context)))
                return (max if is_ours else min)(self.accepting(effect, context), self.worth(effect.otherwise, context))
            case e.ForEach(what, repeated):
                memos = {
                    each: Memo.PLAYER if is_player(each) else Memo.SUBJECT for each in present(game, what, context)
                }
                return sum(self._run(repeated, context.where(memo, (each,))) for each, memo in memos.items())
            case e.Modal(modes):
                return sum(self._run(modes[mode], context) for mode in context.modes)
            case e.Delay(trigger) | e.Reflex(trigger):
                has_targets = bool(target_slots(trigger.effect))
                return (
                    max(0.0, self.best(trigger.effect, context)) if has_targets else self._run(trigger.effect, context)
                )
            case e.LookAt(what) | e.Reveal(what) if not isinstance(what, Choice):
                context.memos[Memo.CARDS] = present(game, what, context)
                return 0.0
            case e.Create(token, count):
                copied = [token] if isinstance(token, Card) else map(game.traits, present(game, token, context))
                context.memos[Memo.RESULT] = ()
                return stake * amount(game, count, context) * sum(map(card_worth, copied))
            case e.Damage(divided=True):
                shares = self.shares(present(game, effect.to, context), amount(game, effect.amount, context))
                return sum(damage_impact(situation, thing, share) for thing, share in shares.items())
            case e.Scry(count):
                return stake * SCRY_POINT * amount(game, count, context)
            case e.AddMana(options):
                return stake * MANA_POINT * len(options[0])
            case e.PayMana(cost):
                return -situation.stake(context.memos.get(Memo.CHOOSER, (context.controller,))[0]) * (
                    MANA_POINT * parse_cost(cost).value
                )
            case e.TapSymbol():
                return -tapping_cost(situation, context.source)
            case e.Loyalty(change):
                return -situation.loss(context.source, -change)
            case e.SetInMotion(what):
                if isinstance(what, int):
                    return stake * what * 2 * CARD
                return sum(self.arrival(each, context.controller) for each in present(game, what, context))
            case e.CastFree() | e.SplitPiles():
                return stake * 2 * CARD
        subject = subject_of(effect)
        return stake * CARD if subject is None else self._done_to(effect, subject, context)

    def accepting(self, offer: e.May, context: Context) -> float:
        context = context.where(Memo.CHOOSER, players_in_order(self.game, offer.who, context))
        return self._run(offer.action, context) + self._run(offer.then, context)

    def _done_to(self, effect: Effect, subject: Selector | Choice, context: Context) -> float:
        total = 0.0
        if isinstance(subject, Choice):
            things, rest, total = (
                (*self.supposed[subject], 0.0) if subject in self.supposed else self._choose(effect, subject, context)
            )
            context.memos.update({Memo.CHOSEN: things, Memo.REST: rest})
        else:
            things = present(self.game, subject, context)
        if isinstance(effect, e.Choose | e.Note):
            return 0.0
        context.memos[Memo.RESULT] = things
        return total + sum(impact(self.situation, effect, thing, context) for thing in things)

    def _choose(self, effect: Effect, choice: Choice, context: Context) -> tuple[Ids, Ids, float]:
        """What the choosers would pick, what they would leave, and the worth of the discards that we cannot see."""
        game = self.game
        players = players_in_order(game, choice.by, context)
        chosen: Ids = ()
        offered: Ids = ()
        unseen = 0.0
        for choosers in [players] if choice.together and players else [(player,) for player in players]:
            own, stake = context.where(Memo.CHOOSER, choosers), self.situation.stake(choosers[0])
            among = present(game, choice.among, own)
            if not game.is_in(context.source, Zone.BATTLEFIELD):
                among = tuple(each for each in among if each != context.source)
            options = [each for each in among if each == HIDDEN or matches(game, choice.where, each, own)]
            gains = {each: stake * impact(self.situation, effect, each, own) for each in options}
            most = len(options) if choice.count is None else amount(game, choice.count, own)
            if choice.total_power is None:
                picked = best_few(gains, 0 if choice.up_to or choice.count is None else most, most)
            else:
                picked = enough_power(gains, {each: game.power(each) for each in gains}, choice.total_power)
            if isinstance(effect, e.Discard):
                held = len(game.zone(Zone.HAND, choosers[0])) if stake < 0 else most
                unseen -= stake * SPARE_CARD * (min(most, held) - len(picked))
            chosen, offered = chosen + picked, offered + among
        return chosen, tuple(each for each in offered if each not in chosen), unseen

    def shares(self, recipients: Ids, total: int) -> dict[Id, int]:
        """One each, then enough to kill each opposing creature that can be killed, and the rest to a player."""
        game, shares = self.game, dict.fromkeys(recipients, 1)
        spare = total - len(recipients)
        for each in sorted(recipients, key=lambda each: self.situation.stake(each) * self.situation.worth(each)):
            needed = game.toughness(each) - game.object(each).damage - 1
            if game.is_a(each, "Creature") and 0 < needed <= spare:
                shares[each], spare = 1 + needed, spare - needed
        if recipients:
            shares[min(recipients, key=lambda each: (self.situation.is_ours(each), game.is_a(each, "Creature")))] += (
                spare
            )
        return shares

    # Making the most of an effect.

    def best(self, effect: Effect, context: Context) -> float:
        """With the modes, colour and targets that suit us best."""
        if not context.color and holds_node(effect, e.ChooseColor):
            return max(self.best(effect, replace(context, color=color)) for color in COLOR_NAMES)
        if modal := modal_part(effect):
            worths = {mode: self.with_mode(effect, mode, context) for mode in range(len(modal.modes))}
            context = replace(context, modes=best_few(worths, modal.count, modal.count))
        return self._fill(effect, target_slots(effect, context.modes), replace(context, targets={}))

    def with_mode(self, effect: Effect, mode: int, context: Context) -> float:
        return self._fill(effect, target_slots(effect, (mode,)), replace(context, modes=(mode,), targets={}))

    def _fill(self, effect: Effect, slots: Sequence[Slot], context: Context) -> float:
        filled = self.aimed(effect, slots, context)
        return IMPOSSIBLE if filled is None else self.worth(effect, filled)

    def aimed(self, effect: Effect, slots: Sequence[Slot], context: Context) -> Context | None:
        """The context with our best targets in these slots. None if there are too few."""
        for place, slot in enumerate(slots):
            target, options = slot.target, legal_targets(self.game, slot.target, context)
            if target.unlike_earlier:
                options = tuple(each for each in options if each not in all_targets(context))
            if len(options) < target.fewest:
                return None
            most = len(options) if target.most is None else target.most
            chosen = self.targets(effect, slots[place:], options, range(target.fewest, most + 1), context)
            context = replace(context, targets={**context.targets, target.slot: chosen})
        return context

    def targets(self, effect: Effect, slots: Sequence[Slot], options: Ids, counts: range, context: Context) -> Ids:
        """The best targets for the first slot. If just one slot follows, it is thought of too."""
        later = slots[1:] if len(slots) == 2 else ()

        def worth(chosen: Ids) -> float:
            return self._fill(
                effect, later, replace(context, targets={**context.targets, slots[0].target.slot: chosen})
            )

        alone = {each: worth((each,)) for each in options}
        chosen: Ids = ()
        so_far = 0.0 if counts[0] else worth(())
        for each in sorted(options, key=lambda each: -alone[each]):
            if len(chosen) == counts[-1]:
                break
            with_it = worth((*chosen, each)) if chosen else alone[each]
            if len(chosen) < counts[0] or with_it > so_far:
                chosen, so_far = (*chosen, each), with_it
        return chosen

    def arrival(self, thing: Id, player: Id) -> float:
        """What a permanent's own enters-triggers would do, or a scheme's when it is set in motion."""
        game, context = self.game, Context(thing, player)
        total = 0.0
        for trigger in filter(is_arrival, game.traits(thing).triggers):
            with game.imagining(thing, arrival=Arrival(game.object(thing).zone, player)):
                triggers = holds(game, trigger.condition, context)
            if triggers:
                worth = self.best(trigger.effect, context)
                total += worth if worth > IMPOSSIBLE else self._backfire(thing, trigger.effect, context)
        return total

    def _backfire(self, thing: Id, effect: Effect, context: Context) -> float:
        """With no other target, a harmful trigger that is not optional must hit its own permanent."""
        hits_itself = not holds_node(effect, e.May) and any(
            isinstance(slot.effect, e.Damage | e.Destroy | e.Move)
            and matches(self.game, slot.target.what, thing, context)
            for slot in target_slots(effect)
        )
        return -fresh_worth(self.game.traits(thing)) - TRIFLE if hits_itself else 0.0


def best_few(gains: dict[Id, float], fewest: int, most: int) -> Ids:
    """The best `fewest`, and up to `most` as long as they gain something."""
    ranked = sorted(gains, key=lambda each: -gains[each])[: max(0, most)]
    return tuple(each for place, each in enumerate(ranked) if place < fewest or gains[each] > 0)


def enough_power(gains: dict[Id, float], powers: dict[Id, int], total: int) -> Ids:
    """Creatures whose powers add up to the total, at little cost and with none to spare."""
    chosen = sorted((each for each in gains if powers[each] > 0), key=lambda each: gains[each] / powers[each])
    for each in tuple(chosen):
        if sum(powers[other] for other in chosen) - powers[each] >= total:
            chosen.remove(each)
    return tuple(chosen)
