"""Instructions that add and skip turns and phases."""

from game.abilities import effects as e
from game.abilities.terms import Step
from game.abilities.wording.english import prose
from game.abilities.wording.instructions import clauses, dependent, words_for
from game.abilities.wording.phrases import YOU, Clause, Scope, WordingError, clause, verbatim

_PHASES = {Step.COMBAT: "an additional combat phase", Step.MAIN2: "an additional main phase"}


@words_for(e.ExtraTurn)
def _extra_turn(effect: e.ExtraTurn, scope: Scope) -> Clause:
    then = "" if effect.then is None else dependent(clauses(effect.then, scope))
    if isinstance(effect.then, e.Apply) and then.endswith("this turn"):
        then = f"{then.removesuffix('this turn')}that turn"
    elif then:
        then = f"as that turn begins, {then}"
    return clause(YOU, prose("take an extra turn after this one", then))


@words_for(e.SkipTurn)
def _skip_turn(effect: e.SkipTurn, scope: Scope) -> Clause:
    return clause(YOU, "skip your next turn", says_you=True)


@words_for(e.ExtraPhases)
def _extra_phases(effect: e.ExtraPhases, scope: Scope) -> Clause:
    if not effect.phases or not set(effect.phases) <= set(_PHASES):
        raise WordingError(effect)
    added = " followed by ".join(_PHASES[phase] for phase in effect.phases)
    return verbatim(f"after this {'main phase' if effect.after_main else 'phase'}, there is {added}")
