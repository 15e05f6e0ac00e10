"""The abilities that the rules themselves supply for some keywords, and the keywords that lean on such rules."""

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Activated, Card, Triggered
from game.abilities.effects import Effect
from game.abilities.terms import Step, Zone
from game.abilities.vocabulary import events, verbs
from game.abilities.vocabulary.frames import activated, when
from game.abilities.vocabulary.keywords import when_cast
from game.abilities.vocabulary.nouns import CREATURE, PAID, THE_SOURCE, THIS, YOU, YOURS, one

# 725.2
CROWN = Card(
    "The Monarch",
    types=("Emblem",),
    abilities=(
        when(events.beginning_of(Step.END), verbs.draw()),
        when(events.deals_damage(CREATURE, YOU, combat=True), e.BecomeMonarch(q.ControllerOf(THE_SOURCE))),
    ),
)
# 702.88a
REBOUNDING = verbs.do(verbs.exile(THIS), e.Delay(when(events.beginning_of(Step.UPKEEP), e.CastFree(THIS, 1))))
STORM = when_cast(e.CopySpell(THIS, q.EarlierSpells()), label="Storm")


def when_gone_mad(cost: Effect) -> Triggered:
    return Triggered((), verbs.do(e.CastFree(THIS, 1, paying=(cost,)), verbs.to_graveyard(THIS)), label="Madness")


def ninjutsu(cost: str) -> Activated:
    returning = verbs.to_hand(one(q.HasStatus(q.Status.UNBLOCKED) & CREATURE & YOURS))
    arriving = e.Move(THIS, Zone.BATTLEFIELD, tapped=True, attacking_for=PAID)
    return activated((cost, e.Reveal(THIS), returning), arriving, zone=Zone.HAND, label=f"Ninjutsu {cost}")
