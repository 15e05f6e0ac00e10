"""The openings of triggered abilities: "when", "whenever" and "at"."""

from __future__ import annotations

import msgspec

from game.abilities import queries as q
from game.abilities.definitions import Triggered
from game.abilities.queries import Pattern
from game.abilities.terms import Happening, Step
from game.abilities.vocabulary.events import CRIMES
from game.abilities.wording import conditions, descriptions, events, nouns
from game.abilities.wording.english import listed, number_word, spaced
from game.abilities.wording.phrases import Phrase, Scope, WordingError

STEPS = {
    Step.UNTAP: "untap step",
    Step.UPKEEP: "upkeep",
    Step.DRAW: "draw step",
    Step.MAIN1: "first main phase",
    Step.COMBAT: "combat",
    Step.ATTACKERS: "declare attackers step",
    Step.BLOCKERS: "declare blockers step",
    Step.END_OF_COMBAT: "end of combat step",
    Step.MAIN2: "second main phase",
    Step.END: "end step",
    Step.CLEANUP: "cleanup step",
}
_ONE_OFF = (Happening.MOVE, Happening.SET_IN_MOTION, Happening.CAST, Happening.TURN_FACE_UP, Happening.UNLOCK,
            Happening.CHAPTER)  # fmt: skip


def trigger(patterns: tuple[Pattern, ...], batched: bool, scope: Scope, *, delayed: bool = False) -> str:
    """The opening of a triggered ability, up to its comma."""
    match patterns:
        case _ if patterns == CRIMES:
            scope.reminders.append("It is a crime to target opponents, what they control, or their graveyards' cards.")
            return "whenever you commit a crime"
        case (Pattern(Happening.BEGIN_STEP, player=q.You(), detail=Step.MAIN2, given=None, nth=1),):
            return "at the beginning of your second main phase"
        case (Pattern(Happening.LOSE_LIFE, nth=None),) if batched:  # what is lost at once is one loss
            return f"whenever {events.alternatives(patterns, scope, descriptions.ONE, events.Telling.ONCE_FOR_ALL)}"
        case (Pattern(Happening.STATE, given=given),) if given and not batched:
            if patterns[0] == Pattern(Happening.STATE, given=given):
                return f"when {conditions.condition(given, scope)}"
        case (Pattern(Happening.REMOVE_COUNTERS, detail=str(kind)) as only,) if not batched and only == _last_off(kind):
            return f"when the last {kind} counter is removed from {nouns.noun(q.This(), scope).text}"
        case (only,) if only == Pattern(Happening.BEGIN_STEP, detail=Step.END_OF_COMBAT):
            return "at end of combat"
        case (Pattern(Happening.ATTACK, whom, given=q.Compare(q.Count(what), ">=", int(number))) as only,) if (
            batched and whom and what == (only.source or q.HasType("Creature")) & q.Attacking(whom) and not delayed
        ):
            enough = descriptions.Form(f"{number_word(number)} or more", plural=True)
            attack = msgspec.structs.replace(only, given=None)
            return f"whenever {events.alternatives((attack,), scope, enough, events.Telling.ONCE_FOR_ALL)}"
    if all(pattern.kind is Happening.BEGIN_STEP for pattern in patterns):
        return f"at the beginning of {listed(_step(pattern, batched, delayed, scope) for pattern in patterns)}"
    form = descriptions.Form("one or more", plural=True) if batched else descriptions.ONE
    telling = events.Telling.ONCE_FOR_ALL if batched else events.Telling.EACH_TIME
    words = events.alternatives(patterns, scope, form, telling)
    # Damage that names only its source or only its victim is understood to be all that is dealt at once.
    is_understood = all(each.kind is Happening.DAMAGE and None in (each.source, each.subject) for each in patterns)
    if batched and form.quantity not in words and not is_understood:
        words += " (once for all that happens at the same time)"
    if delayed:
        return f"the next time {words}"
    happens_once = all(
        pattern.kind in _ONE_OFF and isinstance(pattern.subject or pattern.source, q.This | q.Host)
        for pattern in patterns
    )
    return f"{'when' if happens_once or words == 'you cycle this card' else 'whenever'} {words}"


def _last_off(kind: str) -> Pattern:
    none_left = q.Untrue(q.Is(q.This(), q.HasCounter(kind)))
    return Pattern(Happening.REMOVE_COUNTERS, q.This(), detail=kind, given=none_left)


def grouping(ability: Triggered) -> str:
    """Words for where "one or more ... a player" would be taken as once for each player, and is not."""
    several = [
        pattern
        for pattern in ability.events
        if pattern.kind in (Happening.ATTACK, Happening.DAMAGE) and pattern.subject == q.IsPlayer()
    ]
    kinds = (Happening.DAMAGE, Happening.LOSE_LIFE)
    is_for_each = all(
        each.kind in kinds and not each.source and not isinstance(each.subject, q.Naming) for each in ability.events
    )
    if ability.per_subject and not (ability.batched and (several or is_for_each)):
        raise WordingError(ability)
    return " (once, however many players)" if several and ability.batched and not ability.per_subject else ""


def _step(pattern: Pattern, batched: bool, delayed: bool, scope: Scope) -> str:
    reading = events.Reading(pattern, scope, descriptions.ONE, events.Telling.EACH_TIME)
    reading.take("detail", "player", "given")
    step = {str(step): name for step, name in STEPS.items()}.get(pattern.detail or "")
    if reading.unsaid or step is None:
        raise WordingError(pattern)
    who = pattern.player
    if who is None or who == q.IsPlayer():
        whose = "the" if delayed else "each" if batched else "each player's"
    elif who == q.IsPlayer(opponent=True) and batched:
        # A team shares its steps, so this triggers once for them all, and they are the ones whose turn it is.
        team = who & q.HasStatus(q.Status.ACTIVE)
        scope.known[team], scope.actor = Phrase("your opponents", "player", plural=True, key=team), team
        whose = "your opponents'"
    else:
        whose = nouns.noun(who, scope, descriptions.ONE if delayed else descriptions.EACH).possessive
    words = spaced(whose, "next" if delayed else "", step)
    if step == "combat" and not delayed:
        words = f"combat on {whose} turn"
    if pattern.detail == Step.MAIN2 and who == q.You() and not delayed:
        words = "each of your postcombat main phases"  # An added main phase is one too (505.1a).
    return words if pattern.given is None else f"{words} while {conditions.condition(pattern.given, scope)}"
