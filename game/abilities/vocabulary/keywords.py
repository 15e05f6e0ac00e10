"""Keywords and ability words."""

import msgspec

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import (
    Ability,
    Activated,
    AlternativeCost,
    AtStart,
    FromGraveyard,
    Miracle,
    Morph,
    OptionalCost,
    Static,
    Suspend,
    Triggered,
)
from game.abilities.effects import Effect
from game.abilities.terms import MINUS_ONE, PLUS_ONE, TIME, Cause, Deed, Happening, Keyword, Step, Zone
from game.abilities.vocabulary import events, verbs
from game.abilities.vocabulary import nouns as n
from game.abilities.vocabulary.frames import activated, as_it_enters, enters_with, static, when
from game.abilities.vocabulary.nouns import ANOTHER, CREATURE, IT, LAND, RESULT, THIS, YOU, YOURS

CHANGELING = Keyword.CHANGELING
DEATHTOUCH = Keyword.DEATHTOUCH
DEFENDER = Keyword.DEFENDER
DELVE = Keyword.DELVE
DOUBLE_STRIKE = Keyword.DOUBLE_STRIKE
FEAR = Keyword.FEAR
FIRST_STRIKE = Keyword.FIRST_STRIKE
FLASH = Keyword.FLASH
FLYING = Keyword.FLYING
HASTE = Keyword.HASTE
HEXPROOF = Keyword.HEXPROOF
INDESTRUCTIBLE = Keyword.INDESTRUCTIBLE
LIFELINK = Keyword.LIFELINK
MENACE = Keyword.MENACE
PARTNER = Keyword.PARTNER
PHASING = Keyword.PHASING
REACH = Keyword.REACH
SHADOW = Keyword.SHADOW
SHROUD = Keyword.SHROUD
TRAMPLE = Keyword.TRAMPLE
VIGILANCE = Keyword.VIGILANCE


KICKED = q.Marked("Kicker")
UNEARTHED = q.Marked("Unearth")
FROM_THE_START = AtStart(verbs.may(verbs.to_battlefield(THIS)))


def _labelled(ability: Static, label: str) -> Static:
    return msgspec.structs.replace(ability, label=label)


# Other ways to use a card.


def cycling(cost: str) -> Activated:
    return activated((cost, e.Discard(THIS)), verbs.draw(), zone=Zone.HAND, label=f"Cycling {cost}")


def typecycling(word: str, cost: str) -> Activated:
    finding = verbs.tutor(q.HasType(word))
    return activated((cost, e.Discard(THIS)), finding, zone=Zone.HAND, label=f"{word}cycling {cost}")


def basic_landcycling(cost: str) -> Activated:
    finding = verbs.tutor(n.BASIC & LAND)
    return activated((cost, e.Discard(THIS)), finding, zone=Zone.HAND, label=f"Basic landcycling {cost}")


def when_cycled(cost: str, *effects: Effect) -> tuple[Ability, ...]:
    """Cycling, and an ability that triggers on it."""
    return cycling(cost), when(events.cycles(YOU, THIS), *effects, zone=Zone.HAND)


def unearth(cost: str) -> Activated:
    return activated(
        cost,
        e.Move(THIS, Zone.BATTLEFIELD, mark=UNEARTHED.mark),
        verbs.for_good(RESULT, verbs.has(HASTE)),
        verbs.at_next_end_step(verbs.exile(RESULT & n.PERMANENT)),
        verbs.for_good(RESULT, verbs.exiled_instead()),
        as_sorcery=True,
        zone=Zone.GRAVEYARD,
        label=f"Unearth {cost}",
    )


def morph(cost: str | Effect) -> Morph:
    return Morph(e.PayMana(cost) if isinstance(cost, str) else cost)


def megamorph(cost: str) -> Morph:
    return Morph(e.PayMana(cost), mega=True)


def channel(cost: str, *effects: Effect) -> Activated:
    return activated((cost, e.Discard(THIS)), *effects, zone=Zone.HAND, label="Channel")


def miracle(cost: str) -> Miracle:
    return Miracle(e.PayMana(cost))


def exiled_afterwards(condition: q.Condition) -> Static:
    exiling = c.Replace(q.Pattern(Happening.MOVE, origin=Zone.STACK), c.GoTo(Zone.EXILE))
    return static(THIS, exiling, condition=condition)


def flashback(*costs: str | Effect) -> tuple[Ability, ...]:
    paying = tuple(e.PayMana(cost) if isinstance(cost, str) else cost for cost in costs)
    return FromGraveyard(paying, label="Flashback"), exiled_afterwards(q.Is(THIS, q.Marked("Flashback")))


def retrace() -> FromGraveyard:
    return FromGraveyard(extra=(verbs.discard(1, where=LAND),), label="Retrace")


def suspend(count: int, cost: str) -> tuple[Ability, ...]:
    is_suspended = q.Is(THIS, q.HasCounter(TIME))
    last_is_removed = q.Pattern(Happening.REMOVE_COUNTERS, THIS, detail=TIME, given=q.Untrue(is_suspended))
    hasty = verbs.lasting(c.AsLongAs(q.Is(RESULT, YOURS)), RESULT & CREATURE, verbs.has(HASTE))
    return (
        Suspend(count, cost),
        when(events.beginning_of(Step.UPKEEP), e.RemoveCounters(TIME, 1, THIS), only_if=is_suspended, zone=Zone.EXILE),
        when(last_is_removed, e.CastFree(THIS, 1, or_play=True), hasty, zone=Zone.EXILE),
    )


def blitz(cost: str) -> tuple[Ability, ...]:
    was_paid = q.Is(THIS, q.Marked("Blitz"))
    return (
        AlternativeCost((e.PayMana(cost),), label="Blitz"),
        as_it_enters(verbs.at_next_end_step(verbs.sacrifice()), condition=was_paid),
        static(THIS, verbs.has(HASTE), verbs.has(when(events.dies(), verbs.draw())), condition=was_paid),
    )


def spectacle(cost: str) -> AlternativeCost:
    return AlternativeCost((e.PayMana(cost),), n.this_turn(events.loses_life(n.OPPONENT)), "Spectacle")


def evoke(cost: str) -> tuple[Ability, ...]:
    return (
        AlternativeCost((e.PayMana(cost),), label="Evoke"),
        when(events.enters(), verbs.sacrifice(THIS, q.ControllerOf(THIS)), only_if=q.Is(THIS, q.Marked("Evoke"))),
    )


# Casting.


def when_cast(*effects: Effect, only_if: q.Condition | None = None, label: str = "") -> Triggered:
    return when(events.casts(YOU, THIS), *effects, only_if=only_if, zone=Zone.STACK, label=label)


def kicker(cost: str, *, repeats: bool = False) -> OptionalCost:
    return OptionalCost(e.PayMana(cost), KICKED.mark, repeats)


def conspire() -> tuple[Ability, ...]:
    conspirators = ~n.TAPPED & CREATURE & YOURS & q.SharesWith("color", THIS)
    return (
        OptionalCost(e.Tap(q.Choice(conspirators, 2)), "Conspire"),
        when_cast(e.CopySpell(THIS), only_if=q.Is(THIS, q.Marked("Conspire"))),
    )


def cascade() -> Triggered:
    own_value = n.mana_value_of(THIS)
    return when_cast(
        e.RevealUntil(YOU, ~LAND & n.mana_value("<", own_value), exiling=True),
        e.CastFree(n.CHOSEN, 1, below=own_value),
        verbs.to_bottom_at_random(n.THOSE_CARDS),
        label="Cascade",
    )


# Arriving.


def bloodthirst(count: int) -> Static:
    ability = enters_with(count, condition=n.this_turn(events.is_dealt_damage(n.OPPONENT)))
    return _labelled(ability, f"Bloodthirst {count}")


def amplify(count: int) -> Static:
    showing = e.Reveal(q.Choice(ANOTHER & n.IN_YOUR_HAND & q.SharesWith("creature type", THIS), None))
    return _labelled(enters_with(q.Arithmetic(count, "times", q.Count(n.CHOSEN)), after=showing), f"Amplify {count}")


def devour(count: int) -> Static:
    eating = verbs.may(e.Sacrifice(YOU, q.Choice(ANOTHER & CREATURE & YOURS, None), detail="devour"))
    return _labelled(enters_with(q.Arithmetic(count, "times", q.Count(RESULT)), after=eating), f"Devour {count}")


def graft(count: int) -> tuple[Ability, ...]:
    grafting = verbs.may(e.MoveCounters(PLUS_ONE, IT, 1))
    has_one = q.Is(THIS, q.HasCounter(PLUS_ONE))
    return _labelled(enters_with(count), f"Graft {count}"), when(
        events.enters(ANOTHER & CREATURE), grafting, only_if=has_one
    )


def hideaway(count: int) -> Triggered:
    return when(
        events.enters(),
        e.LookAt(n.top(count)),
        e.Move(n.one(n.THOSE_CARDS), Zone.EXILE, face_down=True),
        e.Note(RESULT),
        verbs.to_bottom_at_random(n.THE_REST),
        label=f"Hideaway {count}",
    )


def landfall(*effects: Effect) -> Triggered:
    return when(events.enters(LAND & YOURS), *effects, label="Landfall")


def support(count: int) -> Effect:
    """As a permanent does it, which cannot support itself (701.41a)."""
    return verbs.grow(n.up_to(count, CREATURE & ANOTHER))


# On the battlefield.


def equip(cost: str) -> Activated:
    return activated(cost, e.Attach(n.target(CREATURE & YOURS)), as_sorcery=True, label=f"Equip {cost}")


def echo(cost: str) -> Triggered:
    return when(
        events.beginning_of(Step.UPKEEP),
        verbs.unless(e.PayMana(cost), verbs.sacrifice()),
        only_if=q.Is(THIS, q.HasStatus(q.Status.NEW_SINCE_UPKEEP)),
        label=f"Echo {cost}",
    )


def ward(cost: str | int) -> Triggered:
    """A number is life."""
    if isinstance(cost, str):
        return warded_by(e.PayMana(cost), f"Ward {cost}")
    return warded_by(verbs.lose_life(cost, n.THAT_PLAYER), f"Ward—Pay {cost} life")


def warded_by(paying: Effect, label: str = "Ward") -> Triggered:
    countering = verbs.unless(paying, e.CounterSpell(n.THE_SOURCE), who=n.THAT_PLAYER)
    return when(events.becomes_target(THIS, n.OPPONENT), countering, label=label)


def extort() -> Triggered:
    return when(events.casts(YOU), verbs.may(e.PayMana("{W/B}"), verbs.drain(1, n.OPPONENT)), label="Extort")


def persist() -> Triggered:
    return _coming_back(MINUS_ONE, "Persist")


def undying() -> Triggered:
    return _coming_back(PLUS_ONE, "Undying")


def _coming_back(counter: str, label: str) -> Triggered:
    returning = e.Move(THIS, Zone.BATTLEFIELD, with_counter=counter)
    return when(events.dies(), returning, only_if=q.Is(THIS, ~q.HasCounter(counter)), label=label)


def monstrosity(count: int) -> Effect:
    growing = verbs.do(verbs.grow(THIS, count), e.Mark("monstrous"))
    return e.Called(f"monstrosity {count}", e.If(q.Is(THIS, ~q.Marked("monstrous")), growing))


def manifest(what: q.Selector | q.Choice) -> Effect:
    return e.PutFaceDown(what, manifested=True)


MANIFEST_DREAD = e.Called(
    "manifest dread", verbs.do(e.LookAt(n.top(2)), manifest(n.one(n.THOSE_CARDS)), verbs.to_graveyard(n.THE_REST))
)


def annihilator(count: int) -> Triggered:
    sacrificing = verbs.sacrifice_some(count, n.PERMANENT, n.DEFENDING_PLAYER)
    return when(events.attacks(), sacrificing, label=f"Annihilator {count}")


def exalted() -> Triggered:
    return when(
        events.attacks(CREATURE & YOURS, events.ATTACKS_ALONE),
        verbs.this_turn_only(n.THE_SOURCE, verbs.gets(1, 1)),
        label="Exalted",
    )


def landwalk(word: str) -> Static:
    condition = n.at_least(1, q.HasType(word) & q.ControlledBy(n.DEFENDING_PLAYER))
    return _labelled(static(THIS, c.Cannot(Deed.BE_BLOCKED), condition=condition), f"{word}walk")


def umbra_armor() -> Static:
    destruction = q.Pattern(Happening.MOVE, origin=Zone.BATTLEFIELD, cause=Cause.DESTROY)
    saving = c.Instead(verbs.do(e.Heal(n.HOST), e.Destroy(THIS)))
    return _labelled(static(n.HOST, c.Replace(destruction, saving)), "Umbra armor")


def hellbent(ability: Static) -> Static:
    return msgspec.structs.replace(ability, condition=n.no(n.IN_YOUR_HAND), label="Hellbent")


def with_delirium(*changes: c.Change) -> Static:
    return static(THIS, *changes, condition=n.DELIRIUM, label="Delirium")


def god_of(colors: str, devotion: int) -> Static:
    return static(THIS, c.StopBeingCreature(), condition=q.Compare(q.Devotion(colors), "<", devotion))
