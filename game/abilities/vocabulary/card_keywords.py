"""Keywords that give other ways to cast or use a card, built from ordinary abilities."""

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import (
    Ability,
    Activated,
    AlternativeCost,
    CastOnlyIf,
    FromGraveyard,
    OptionalCost,
    Static,
)
from game.abilities.effects import Effect
from game.abilities.queries import Pattern
from game.abilities.terms import Cause, Happening, Keyword, Zone
from game.abilities.vocabulary import events, verbs
from game.abilities.vocabulary import nouns as n
from game.abilities.vocabulary.frames import activated, as_it_enters, static, when
from game.abilities.vocabulary.keywords import exiled_afterwards, when_cast
from game.abilities.vocabulary.nouns import CREATURE, IS_BURIED, RESULT, THIS, YOU
from game.abilities.vocabulary.permanent_keywords import labelled

ENTWINE = "Entwine"
_ZOMBIE = (c.AddTypes((), ("Zombie",)), c.LoseManaCost())


def paid(label: str) -> q.Condition:
    return q.Is(THIS, q.Marked(label))


# Other costs.

BARGAIN = OptionalCost(verbs.sacrifice_some(1, n.ARTIFACT | n.ENCHANTMENT | n.TOKEN), "Bargain")
UNDAUNTED = static(THIS, c.ChangeCost(q.Negative(q.Count(n.OPPONENT))), label="Undaunted")


def dash(mana: str) -> tuple[Ability, ...]:
    returning = as_it_enters(verbs.at_next_end_step(verbs.to_hand(THIS)), condition=paid("Dash"))
    hasty = static(THIS, verbs.has(Keyword.HASTE), condition=paid("Dash"))
    return AlternativeCost((e.PayMana(mana),), label="Dash"), *labelled(f"Dash {mana}", returning, hasty)


def warp(mana: str) -> tuple[Ability, ...]:
    exiled = Pattern(Happening.MOVE, RESULT, destination=Zone.EXILE)
    later = c.MayCast(RESULT, q.Where(n.never_this_turn(exiled)))
    leaving = verbs.at_next_end_step(verbs.exile(THIS), verbs.for_good(q.OwnerOf(RESULT), later))
    return (
        AlternativeCost((e.PayMana(mana),), q.Is(THIS, n.IN_YOUR_HAND), "Warp"),
        *labelled(f"Warp {mana}", as_it_enters(leaving, condition=paid("Warp"))),
    )


def surge(mana: str) -> AlternativeCost:
    return AlternativeCost((e.PayMana(mana),), n.this_turn(events.casts(n.PLAYER & ~n.OPPONENT)), "Surge")


def offspring(mana: str) -> tuple[Ability, ...]:
    young = when(events.enters(), e.Create(THIS, but=(c.SetSize(1, 1),)), only_if=paid("Offspring"))
    return OptionalCost(e.PayMana(mana), "Offspring"), *labelled(f"Offspring {mana}", young)


def squad(mana: str) -> tuple[Ability, ...]:
    copies = when(events.enters(), e.Create(THIS, q.TimesMarked("Squad")), only_if=paid("Squad"))
    return OptionalCost(e.PayMana(mana), "Squad", repeats=True), *labelled(f"Squad {mana}", copies)


def replicate(mana: str) -> tuple[Ability, ...]:
    copies = when_cast(e.CopySpell(THIS, q.TimesMarked("Replicate")), only_if=paid("Replicate"))
    return OptionalCost(e.PayMana(mana), "Replicate", repeats=True), *labelled(f"Replicate {mana}", copies)


def casualty(power: int) -> tuple[Ability, ...]:
    victim = verbs.sacrifice_some(1, CREATURE & q.HasStat(q.Stat.POWER, ">=", power))
    return OptionalCost(victim, "Casualty"), when_cast(e.CopySpell(THIS), only_if=paid("Casualty"), label="Casualty")


# From the hand.


def transmute(mana: str) -> Activated:
    finding = verbs.tutor(n.mana_value("==", n.mana_value_of(THIS)))
    return activated((mana, e.Discard(THIS)), finding, as_sorcery=True, zone=Zone.HAND, label=f"Transmute {mana}")


def reinforce(count: int, mana: str) -> Activated:
    growing = verbs.grow(n.target(CREATURE), count)
    return activated((mana, e.Discard(THIS)), growing, zone=Zone.HAND, label=f"Reinforce {count}—{mana}")


# From the graveyard.

JUMP_START = (FromGraveyard(extra=(verbs.discard(),), label="Jump-start"), exiled_afterwards(paid("Jump-start")))
AFTERMATH = (
    FromGraveyard(label="Aftermath"),
    CastOnlyIf(q.Is(THIS, n.IN_A_GRAVEYARD)),
    exiled_afterwards(q.Is(THIS, q.CastFrom(None))),
)


def mayhem(mana: str) -> FromGraveyard:
    discarded = Pattern(Happening.MOVE, THIS, player=YOU, cause=Cause.DISCARD)
    return FromGraveyard((e.PayMana(mana),), label="Mayhem", condition=n.this_turn(discarded))


def dredge(count: int) -> Static:
    dredging = e.May(verbs.do(verbs.mill(count), verbs.to_hand(THIS)), otherwise=verbs.draw())
    instead = c.Replace(Pattern(Happening.DRAW), c.Instead(dredging))
    return static(YOU, instead, condition=IS_BURIED, label=f"Dredge {count}")


def _from_beyond(name: str, mana: str, *effects: Effect) -> Activated:
    return activated((mana, verbs.exile(THIS)), *effects, as_sorcery=True, zone=Zone.GRAVEYARD, label=f"{name} {mana}")


def scavenge(mana: str) -> Activated:
    return _from_beyond("Scavenge", mana, verbs.grow(n.target(CREATURE), n.power_of(THIS)))


def embalm(mana: str) -> Activated:
    return _from_beyond("Embalm", mana, e.Create(THIS, but=(c.SetColors("W"), *_ZOMBIE)))


def eternalize(mana: str) -> Activated:
    return _from_beyond("Eternalize", mana, e.Create(THIS, but=(c.SetColors("B"), c.SetSize(4, 4), *_ZOMBIE)))


def encore(mana: str) -> Activated:
    return _from_beyond(
        "Encore",
        mana,
        e.Create(THIS, against=n.OPPONENT),
        verbs.for_good(RESULT, verbs.has(Keyword.HASTE)),
        verbs.at_next_end_step(verbs.sacrifice(RESULT)),
    )
