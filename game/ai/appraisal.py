"""What a whole spell or ability is worth to us, and the modes and targets that make the most of it."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Triggered
from game.abilities.effects import Effect
from game.abilities.mana import parse_cost
from game.abilities.node import walk
from game.abilities.queries import Choice, Memo, Selector
from game.abilities.targets import SLOTS_PER_REPEAT, Slot, chosen_modes, modal_part, target_slots
from game.abilities.terms import COLOR_NAMES, Happening, Zone
from game.ai.card_worth import CARD, fresh_worth, holds_node, is_arrival
from game.ai.change_worth import ATTACKING_POINT
from game.ai.choosing import best_few, enough_power, varied
from game.ai.commanders import joint_defeat
from game.ai.fights import coming_damage
from game.ai.impact import TRIFLE, damage_impact, impact, subject_of
from game.ai.prospects import is_fleeting, made_by, prospect
from game.ai.situation import Situation
from game.engine.choices import is_possible
from game.engine.contexts import about, all_targets
from game.engine.costs import changed_cost, targets_change_costs
from game.engine.selection import amount, fits, holds, matches, players_in_order, present
from game.engine.state import HIDDEN, Arrival, Context, Event, Id, Ids, is_player
from game.engine.targeting import legal_targets

# Of the most that a chosen number could be, such as life to pay, this share is chosen.
MODEST_SHARE = 0.25
# What a card that we cannot see is guessed to be worth when its owner picks it to discard.
SPARE_CARD = 2.4
# The worth of an effect that has too few legal targets.
IMPOSSIBLE = -10_000.0


class Appraiser:
    def __init__(self, situation: Situation, marks: tuple[str, ...] = ()) -> None:
        self.situation = situation
        self.game = situation.game
        # The labels of the optional costs that a spell is supposed to be cast with.
        self.marks = marks
        # Choices to be taken as made: what is chosen, and the rest.
        self.supposed: dict[Choice, tuple[Ids, Ids]] = {}
        # The ability that is being judged, which says what becomes of the things that a part of it chooses.
        self.whole: Effect = e.Sequence(())

    def worth(self, effect: Effect | None, context: Context) -> float:
        """With the context's targets, modes and X."""
        return self._run(effect, replace(context, memos=dict(context.memos)))

    def _run(self, effect: Effect | None, context: Context) -> float:
        """As in the real thing, an instruction leaves memos in the context for those after it."""
        situation, game = self.situation, self.game
        match effect:
            case e.Damage(divided=False, to=what) | e.Apply(what) | e.Destroy(what):  # the commonest
                return self._done_to(effect, what, context)
            case None:
                return 0.0
            case e.Sequence():
                return self._sequence(effect, context)
            case e.If(condition, then, otherwise):
                return self._run(then if self._holds(condition, context) else otherwise, context)
            case e.Called(effect=inner):
                return self._run(inner, context)
            case e.Repeat(repeated, times):
                return times * self._run(repeated, context)
            case e.May():
                return self._offer(effect, context)
            case e.OneOf(who):
                possible = (each for each in effect.effects if not effect.as_cost or is_possible(game, each, context))
                worths = [self.worth(each, context) for each in possible] or [0.0]
                return max(worths) if self._is_our_choice(who, context) else min(worths)
            case e.AtRandom(effects, count):
                return count * sum(self.worth(each, context) for each in effects) / len(effects)
            case e.FlipCoin(on_win, on_loss):
                return sum(self.worth(each, context) for each in (on_win, on_loss) if each) / 2
            case e.ForEach(what, repeated):
                memos = {
                    each: Memo.PLAYER if is_player(each) else Memo.SUBJECT for each in present(game, what, context)
                }
                return sum(self._run(repeated, context.where(memo, (each,))) for each, memo in memos.items())
            case e.ForEachType(words, repeated):
                return sum(self.worth(repeated, replace(context, type_word=word)) for word in words)
            case e.Modal():
                return sum(self._run(mode, context) for mode in chosen_modes(effect, context.modes))
            case e.Delay(trigger, until) if until and trigger.events[0].kind is Happening.DAMAGE:
                return self._on_combat_damage(trigger, context)
            case e.Delay(trigger) | e.Reflex(trigger):
                has_targets = bool(target_slots(trigger.effect))
                return (
                    max(0.0, self.best(trigger.effect, context)) if has_targets else self._run(trigger.effect, context)
                )
            case e.LookAt(shown) | e.Reveal(shown):
                context.memos[Memo.CARDS] = (HIDDEN,) if isinstance(shown, Choice) else present(game, shown, context)
                return 0.0
            case e.ChooseX(highest, at_random):
                most = amount(game, highest, context)
                context.x = most // 2 if at_random else chosen_x(effect, most)
                return 0.0
            case e.ChooseCreatureType():
                kinds = Counter(
                    word for each in game.creatures(context.controller) for word in game.traits(each).subtypes
                )
                context.type_word = max(kinds, key=kinds.__getitem__, default="")
                return 0.0
            case e.Choose(Choice(adding=True) as choice) if fate := fate_of_chosen(self.whole):
                # Each addition is counted as it is made, so nothing is left for the later instruction.
                worth = self._done_to(fate, choice, context)
                context.memos[Memo.CHOSEN] = ()
                return worth
            case e.Damage(divided=True):
                shares = self.shares(present(game, effect.to, context), amount(game, effect.amount, context))
                return sum(damage_impact(situation, thing, share) for thing, share in shares.items())
            case e.SetInMotion(schemes) if not isinstance(schemes, int):
                return sum(self.arrival(Context(each, context.controller)) for each in present(game, schemes, context))
        if (known := prospect(situation, effect, context)) is not None:
            return known
        subject = subject_of(effect)
        if subject is None:
            return situation.stake(context.controller) * CARD
        return self._done_to(effect, subject, context)

    def _is_our_choice(self, who: Selector, context: Context) -> bool:
        return any(map(self.situation.is_ours, present(self.game, who, context)))

    def _holds(self, condition: q.Condition, context: Context) -> bool:
        """A spell that is not yet paid for has the marks that paying would give it."""
        match condition:
            case q.Is(q.This(), q.Marked(mark)) if not self.game.object(context.source).arrival.marks:
                is_color = mark.startswith("{")
                return self.situation.wallet.can_pay(parse_cost(mark)) if is_color else mark in self.marks
        return holds(self.game, condition, context)

    def _sequence(self, sequence: e.Sequence, context: Context) -> float:
        if is_fleeting(sequence):
            return self._one_attack(sequence.effects[0], context)
        first = sequence.effects[:1]
        choice = first[0].what if first and isinstance(first[0], e.Choose) else None
        # A plain choice of one thing is as good as the best that the rest can make of any option.
        if isinstance(choice, Choice) and choice == Choice(choice.among) and choice not in self.supposed:
            options, after = present(self.game, choice.among, context), e.Sequence(sequence.effects[1:])
            worths = [self._run(after, context.where(Memo.CHOSEN, (each,))) for each in options] or [0.0]
            return max(worths) if self.situation.is_ours(context.controller) else min(worths)
        return sum(self._run(part, context) for part in sequence.effects)

    def _one_attack(self, bringing: Effect, context: Context) -> float:
        """The worth of creatures that stay for one turn."""
        situation, game = self.situation, self.game
        moved = bringing.what if isinstance(bringing, e.Move) else None
        things = () if moved is None or isinstance(moved, Choice) else present(game, moved, context)
        cards = made_by(situation, bringing, context) if isinstance(bringing, e.Create) else map(game.traits, things)
        if not situation.attack_is_ahead(context.controller):
            return 0.0
        strongest_guard = situation.strongest_guard
        power = sum(card.power or 0 for card in cards if (card.toughness or 0) > strongest_guard or card.keywords)
        return ATTACKING_POINT * power + sum(self.arrival(Context(each, context.controller)) / 2 for each in things)

    def _on_combat_damage(self, trigger: Triggered, context: Context) -> float:
        game = self.game
        if any(each.trigger == trigger and each.context.source == context.source for each in game.state.delayed):
            return 0.0
        hits = (hit for hit in coming_damage(self.situation) if fits(game, trigger.events[0], hit, context))
        return sum(self._run(trigger.effect, about(hit, context)) for hit in hits)

    def _offer(self, offer: e.May, context: Context) -> float:
        declining = self.worth(offer.otherwise, context)
        if not self._is_our_choice(offer.who, context):
            return min(self.accepting(offer, context), declining)
        chooser = context.where(Memo.CHOOSER, players_in_order(self.game, offer.who, context))
        if isinstance(offer.action, e.Discard) and not is_possible(self.game, offer.action, chooser):
            return declining
        return max(self.accepting(offer, context), declining)

    def accepting(self, offer: e.May, context: Context) -> float:
        if isinstance(offer.action, e.PayMana) and (cost := parse_cost(offer.action.cost)).x_count:
            values = range(self.situation.wallet.highest_x(cost) + 1)
            return max(self.paying(offer, replace(context, x=x)) for x in values)
        return self.paying(offer, context)

    def paying(self, offer: e.May, context: Context) -> float:
        """Accepting with the context's X."""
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
        if isinstance(effect, e.Choose):
            context.memos[Memo.CHOSEN] = things
        if isinstance(effect, e.Choose | e.Note):
            return 0.0
        if isinstance(effect, e.LoseLife):
            context.result_amount = len(things) * amount(self.game, effect.amount, context)
        if isinstance(effect, e.Damage | e.LoseLife) and len(things) > 1 and self.game.state.commanders:
            total += joint_defeat(self.situation, things, amount(self.game, effect.amount, context))
        context.memos[Memo.RESULT] = things
        return total + sum(impact(self.situation, effect, thing, context) for thing in things)

    def _choose(self, effect: Effect, choice: Choice, context: Context) -> tuple[Ids, Ids, float]:
        """What the choosers would pick, what they would leave, and the worth of the discards that we cannot see."""
        game = self.game
        players = players_in_order(game, choice.by, context)
        chosen: Ids = ()
        offered: Ids = ()
        decliners: Ids = ()
        unseen = 0.0
        for choosers in [players] if choice.together and players else [(player,) for player in players]:
            own, stake = context.where(Memo.CHOOSER, choosers), self.situation.stake(choosers[0])
            among = present(game, choice.among, own)
            if not game.is_in(context.source, Zone.BATTLEFIELD):
                among = tuple(each for each in among if each != context.source)
            options = [each for each in among if each == HIDDEN or matches(game, choice.where, each, own)]
            gains = {each: stake * impact(self.situation, effect, each, own) for each in options}
            most = len(options) if choice.count is None else amount(game, choice.count, own)
            if choice.optional and max(gains.values(), default=-inf) < -CARD:
                decliners += choosers
                continue
            if choice.at_random:
                middle = len(options) // 2
                picked = best_few(gains, len(options), len(options))[middle : middle + most]
            elif choice.card_types:
                picked = varied(self.situation, tuple(options), choice.card_types)
            elif choice.total_power is None:
                picked = best_few(gains, 0 if choice.up_to or choice.count is None else most, most)
            else:
                picked = enough_power(gains, {each: game.power(each) for each in gains}, choice.total_power)
            if picked == (HIDDEN,) and not choice.up_to and choice.count is not None:
                picked *= min(most, options.count(HIDDEN))
            if isinstance(effect, e.Discard):
                held = len(game.zone(Zone.HAND, choosers[0])) if stake < 0 else most
                unseen -= stake * SPARE_CARD * (min(most, held) - len(picked))
            chosen, offered = chosen + picked, offered + among
        if choice.optional:
            context.memos[Memo.DECLINERS] = decliners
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
            last = min(recipients, key=lambda each: (self.situation.is_ours(each), game.is_a(each, "Creature")))
            shares[last] += spare
        return shares

    # Making the most of an effect.

    def best(self, effect: Effect, context: Context) -> float:
        """With the modes, colour and targets that suit us best."""
        if not context.color and holds_node(effect, e.ChooseColor):
            return max(self.best(effect, replace(context, color=color)) for color in COLOR_NAMES)
        self.whole = effect
        if modal := modal_part(effect):
            context = replace(context, modes=self.modes(effect, modal, context))
        return self._fill(effect, target_slots(effect, context.modes), replace(context, targets={}))

    def modes(self, effect: Effect, modal: e.Modal, context: Context) -> tuple[int, ...]:
        def worth(modes: tuple[int, ...]) -> float:
            return self._fill(effect, target_slots(effect, modes), replace(context, modes=modes, targets={}))

        places = range(len(modal.modes))
        if not modal.repeats:
            is_free = modal.any_number_if is not None and self._holds(modal.any_number_if, context)
            most = len(places) if is_free else modal.up_to or modal.count
            return best_few({mode: worth((mode,)) for mode in places}, modal.count, most)
        chosen: tuple[int, ...] = ()
        for _mode in range(modal.count):
            chosen = max([(*chosen, mode) for mode in places], key=worth)
        return chosen

    def _fill(self, effect: Effect, slots: Sequence[Slot], context: Context) -> float:
        filled = self.aimed(effect, slots, context) if slots else context
        return IMPOSSIBLE if filled is None else self.worth(effect, filled)

    def aimed(self, effect: Effect, slots: Sequence[Slot], context: Context) -> Context | None:
        """The context with our best targets in these slots. None if there are too few."""
        for place, slot in enumerate(slots):
            target, options = slot.target, legal_targets(self.game, slot.target, context)
            if target.for_each and not target.fewest:
                context = self._aimed_at_each(effect, slot, target.for_each, context)
                continue
            if target.unlike_earlier:
                options = tuple(each for each in options if each not in all_targets(context))
            options = unspent(slot, options, context)
            if len(options) < target.fewest:
                return None
            most = len(options) if target.most is None else target.most
            if target.most is None and context.x and targets_change_costs(self.game, context.source):
                most = min(most, self._affordable_targets(target, options, context))
            chosen = self.targets(effect, slots[place:], options, range(target.fewest, most + 1), context)
            context = replace(context, targets={**context.targets, target.slot: chosen})
        return context

    def _aimed_at_each(self, effect: Effect, slot: Slot, players: Selector, context: Context) -> Context:
        chosen: Ids = ()
        for player in present(self.game, players, context):
            options = legal_targets(self.game, slot.target, context.where(Memo.PLAYER, (player,)))
            chosen += self.targets(effect, (slot,), options, range(2), context)
        return replace(context, targets={**context.targets, slot.target.slot: chosen})

    def _affordable_targets(self, target: q.Target, options: Ids, context: Context) -> int:
        """How many the mana that X has left pays for, and one at least."""
        game, spell = self.game, context.source
        for count in range(2, len(options) + 1):
            aimed = replace(context, targets={target.slot: options[:count]})
            if not self.situation.wallet.can_pay(changed_cost(game, spell, game.traits(spell).mana_cost, aimed)):
                return count - 1
        return len(options)

    def targets(self, effect: Effect, slots: Sequence[Slot], options: Ids, counts: range, context: Context) -> Ids:
        """The best targets for the first slot. If just one slot follows, it is thought of too."""
        later = slots[1:] if len(slots) == 2 else ()

        def worth(chosen: Ids) -> float:
            watched = chosen if self.situation.abandonments else ()
            aiming = (Event(Happening.TARGET, each, context.controller, context.source) for each in watched)
            return -sum(map(self.situation.schemes_lost, aiming)) + self._fill(
                effect, later, replace(context, targets={**context.targets, slots[0].target.slot: chosen})
            )

        if len(options) == counts[0] == 1:
            return options
        alone = {each: worth((each,)) for each in options}
        chosen: Ids = ()
        so_far = 0.0 if counts[0] else worth(())
        # Where nothing is gained either way, harm is still pointed at an opponent.
        is_harm = isinstance(slots[0].effect, e.Damage | e.Destroy | e.Move)
        for each in sorted(options, key=lambda each: (-alone[each], is_harm and self.situation.is_ours(each))):
            if len(chosen) == counts[-1]:
                break
            with_it = worth((*chosen, each)) if chosen else alone[each]
            if len(chosen) < counts[0] or with_it > so_far:
                chosen, so_far = (*chosen, each), with_it
        return chosen

    def arrival(self, context: Context) -> float:
        """What the source's own enters-triggers would do, or a scheme's when it is set in motion."""
        game, thing = self.game, context.source
        total = 0.0
        for trigger in filter(is_arrival, game.traits(thing).triggers):
            with game.imagining(thing, arrival=Arrival(game.object(thing).zone, context.controller, marks=self.marks)):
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


def chosen_x(choosing: e.ChooseX, most: int) -> int:
    """A printed limit is on a gift. Any other is on a payment."""
    return most if isinstance(choosing.highest, int) else int(most * MODEST_SHARE)


def fate_of_chosen(effect: Effect) -> Effect | None:
    """The instruction that acts on what the effect has chosen."""
    instructions = (node for node in walk(effect) if isinstance(node, Effect))
    return next((each for each in instructions if subject_of(each) == q.Recall(Memo.CHOSEN)), None)


def unspent(slot: Slot, options: Ids, context: Context) -> Ids:
    """A mode that is chosen again should not aim at an object that it already deals with."""
    if slot.target.slot < SLOTS_PER_REPEAT:
        return options
    return tuple(each for each in options if is_player(each) or each not in all_targets(context))
