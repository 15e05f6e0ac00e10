"""Instructions and continuous changes."""

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Ability, Card, Triggered
from game.abilities.effects import Effect
from game.abilities.queries import Amount, Choice, Pattern, Selector
from game.abilities.targets import number_targets
from game.abilities.terms import PLUS_ONE, Cause, Happening, Step, Zone
from game.abilities.vocabulary.events import beginning_of
from game.abilities.vocabulary.nouns import CHOOSER, THIS, THOSE_CARDS, YOU

TAP = e.TapSymbol()
ABANDON = e.Abandon()
PREVENT_ALL_DAMAGE = c.Replace(Pattern(Happening.DAMAGE), c.Prevent())


def do(*effects: Effect) -> Effect:
    return effects[0] if len(effects) == 1 else e.Sequence(effects)


def may(action: Effect, *then: Effect, who: Selector = YOU) -> Effect:
    return e.May(action, do(*then) if then else None, who=who)


def unless(action: Effect, otherwise: Effect, who: Selector = YOU) -> Effect:
    return e.May(action, otherwise=otherwise, who=who)


def choose_one(*modes: Effect) -> Effect:
    return e.Modal(modes)


def at_next_end_step(*effects: Effect) -> Effect:
    return e.Delay(Triggered((beginning_of(Step.END, None),), number_targets(do(*effects)), batched=True))


def at_end_of_combat(*effects: Effect) -> Effect:
    return e.Delay(Triggered((beginning_of(Step.END_OF_COMBAT, None),), number_targets(do(*effects)), batched=True))


def at_next_upkeep(*effects: Effect) -> Effect:
    return e.Delay(Triggered((beginning_of(Step.UPKEEP, None),), number_targets(do(*effects)), batched=True))


def this_turn_whenever(event: Pattern, *effects: Effect) -> Effect:
    return e.Delay(Triggered((event,), number_targets(do(*effects))), c.Until.END_OF_TURN)


def when_you_do(*effects: Effect) -> Effect:
    return e.Reflex(Triggered((), number_targets(do(*effects))))


def damage(amount: Amount, to: Selector, *, with_previous: bool = False) -> Effect:
    return e.Damage(THIS, amount, to, with_previous=with_previous)


def gain_life(amount: Amount, who: Selector = YOU) -> Effect:
    return e.GainLife(who, amount)


def lose_life(amount: Amount, who: Selector = YOU) -> Effect:
    return e.LoseLife(who, amount)


def draw(amount: Amount = 1, who: Selector = YOU) -> Effect:
    return e.Draw(who, amount)


def discard(count: Amount = 1, who: Selector = YOU, where: Selector | None = None) -> Effect:
    return e.Discard(Choice(q.InZone(Zone.HAND) & q.OwnedBy(CHOOSER), count, where=where, by=who))


def mill(count: Amount, who: Selector = YOU) -> Effect:
    return e.Move(q.Top(count, who), Zone.GRAVEYARD)


def sacrifice(what: Selector = THIS, who: Selector = YOU) -> Effect:
    return e.Sacrifice(who, what)


def sacrifice_some(count: Amount, what: Selector, who: Selector = YOU, *, together: bool = False) -> Effect:
    """Players sacrifice permanents of their choice: `count` each, or `together` that many in all."""
    return e.Sacrifice(who, Choice(what & q.ControlledBy(CHOOSER), count, by=who, together=together))


def exile(what: Selector | Choice) -> Effect:
    return e.Move(what, Zone.EXILE)


def to_hand(what: Selector | Choice) -> Effect:
    return e.Move(what, Zone.HAND)


def to_bottom(what: Selector | Choice) -> Effect:
    return e.Move(what, Zone.LIBRARY, bottom=True)


def to_battlefield(what: Selector | Choice, under: Selector | None = None, *, tapped: bool = False) -> Effect:
    return e.Move(what, Zone.BATTLEFIELD, under, tapped)


def fetch(what: Selector, count: int = 1) -> Effect:
    return do(e.Search(YOU, what, count), to_battlefield(THOSE_CARDS), e.Shuffle(YOU))


def fetch_tapped(what: Selector, count: Amount = 1, who: Selector = YOU) -> Effect:
    return do(e.Search(who, what, count), to_battlefield(THOSE_CARDS, tapped=True), e.Shuffle(who))


def tutor(what: Selector) -> Effect:
    return do(e.Search(YOU, what), e.Reveal(THOSE_CARDS), to_hand(THOSE_CARDS), e.Shuffle(YOU))


def create(token: Card, count: Amount = 1, *, tapped: bool = False) -> Effect:
    return e.Create(token, count, tapped)


def grow(what: Selector = THIS, amount: Amount = 1) -> Effect:
    return e.AddCounters(PLUS_ONE, amount, what)


def add(*options: str) -> Effect:
    return e.AddMana(options)


def this_turn_only(what: Selector, *changes: c.Change) -> Effect:
    return e.Apply(what, changes, c.Until.END_OF_TURN)


def for_good(what: Selector, *changes: c.Change) -> Effect:
    return e.Apply(what, changes, c.Until.FOREVER)


def lasting(duration: c.Duration, what: Selector, *changes: c.Change) -> Effect:
    return e.Apply(what, changes, duration)


def gain_control(what: Selector) -> Effect:
    return for_good(what, c.YouControl())


def gets(power: Amount, toughness: Amount) -> c.Change:
    return c.ModifySize(power, toughness)


def has(ability: Ability) -> c.Change:
    return c.Grant(ability)


def becomes_creature(power: int, toughness: int, subtypes: str) -> tuple[c.Change, ...]:
    return c.AddTypes(("Creature",), tuple(subtypes.split())), c.SetSize(power, toughness)


def scale_damage(by: Selector | None = None, *, times: int = 1, plus: int = 0) -> c.Change:
    return c.Replace(Pattern(Happening.DAMAGE, source=by), c.Scale(times, plus))


def prevent(amount: int | None = None, by: Selector | None = None, *, combat: bool = False) -> c.Change:
    return c.Replace(Pattern(Happening.DAMAGE, source=by, cause=Cause.COMBAT if combat else None), c.Prevent(amount))


def exiled_instead(destination: Zone | None = None) -> c.Change:
    """Of leaving the battlefield, or of going from there to one zone."""
    return c.Replace(Pattern(Happening.MOVE, origin=Zone.BATTLEFIELD, destination=destination), c.GoTo(Zone.EXILE))


def destroy_for_good(what: Selector) -> Effect:
    return e.Destroy(what, beyond_regeneration=True)


def to_library_top(what: Selector | Choice) -> Effect:
    return e.Move(what, Zone.LIBRARY)


def to_bottom_at_random(what: Selector) -> Effect:
    return e.Move(what, Zone.LIBRARY, bottom=True, in_random_order=True)


def to_graveyard(what: Selector) -> Effect:
    return e.Move(what, Zone.GRAVEYARD)


def drain(amount: Amount, who: Selector) -> Effect:
    return do(lose_life(amount, who), gain_life(q.ResultAmount()))


def shuffle_graveyard_in(who: Selector) -> Effect:
    return e.ShuffleIn(who, q.InZone(Zone.GRAVEYARD) & q.OwnedBy(who))
