"""Finds the words for an instruction, and joins clauses into sentences."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from game.abilities.effects import Effect
from game.abilities.queries import Choice, Targeted
from game.abilities.wording.english import listed, prose
from game.abilities.wording.phrases import Clause, Scope, WordingError, verbatim

Kind = TypeVar("Kind")
Wording = Callable[[Kind, Scope], Clause | list[Clause]]
_WORDINGS: dict[type, Wording[Any]] = {}
_ABOUT_THE_LAST = ("if it", "for each opponent who doesn't", "for each player who doesn't")


def words_for(kind: type[Kind]) -> Callable[[Wording[Kind]], Wording[Kind]]:
    def register(wording: Wording[Kind]) -> Wording[Kind]:
        _WORDINGS[kind] = wording
        return wording

    return register


def clauses(effect: Effect, scope: Scope) -> list[Clause]:
    if type(effect) not in _WORDINGS:
        raise WordingError(effect)
    before = scope.known_before.setdefault(effect, dict(scope.known))
    said = _WORDINGS[type(effect)](effect, scope)
    for target in map(Targeted, scope.targets):  # One that a later instruction names may be printed here first.
        if target in scope.known:
            before.setdefault(target, scope.known[target])
    said = said if isinstance(said, list) else [said]
    if isinstance(choice := getattr(effect, "what", None), Choice) and choice.optional:
        said[0] = replace(said[0], predicates=(f"may {predicate(said[0]).removeprefix('may ')}",), says_you=True)
    preamble, scope.preamble = scope.preamble, ""
    return [verbatim(f"{preamble}, {dependent(said)}")] if preamble else said


def word_apart(steps: tuple[Effect, ...], scope: Scope) -> None:
    """For steps that are said as one, so that each can still be worded alone, which needs what was known before it."""
    aside = scope.aside()
    for step in steps:
        clauses(step, aside)


def chained(said: list[Clause]) -> list[Clause]:
    """Makes one clause of each run that has one subject."""
    runs: list[Clause] = []
    is_reply = False  # "You" is said after another player has acted, and what you do then is one sentence.
    for each in said:
        last = runs[-1] if runs else None
        if (
            last
            and last.subject
            and each.subject
            and last.subject.key == each.subject.key
            and (each.follows or is_reply)
            and ", where " not in last.predicates[-1]
        ):
            runs[-1] = replace(last, predicates=(*last.predicates, predicate(each)))
            continue
        after_player = last is not None and last.subject is not None and last.subject.is_player and last.follows
        is_reply = after_player and each.subject is not None and each.subject.is_you
        runs.append(replace(each, says_you=each.says_you or is_reply, follows=each.follows and not _is_yours(each)))
    return runs


def _is_yours(said: Clause) -> bool:
    return said.subject is not None and said.subject.is_you


def _joiner(said: Clause) -> str:
    return "then" if said.subject and said.subject.is_player and said.in_order else "and"


def predicate(said: Clause) -> str:
    """The clause without its subject, for after "may"."""
    return listed(said.predicates, _joiner(said))


def spoken(said: Clause) -> str:
    if said.subject is None or (said.subject.is_you and not said.says_you):
        return predicate(said)
    return said.subject.does(*said.predicates, joiner=_joiner(said)).replace(" and deals ", " and ")


def passage(effect: Effect, scope: Scope) -> str:
    """An instruction as sentences, but for the first capital and perhaps the last full stop."""
    return prose(*[spoken(each) for each in chained(clauses(effect, scope))] or [""])


def dependent(said: list[Clause]) -> str:
    """Clauses that all hang on one "if". Only one that is plainly about the last may start a new sentence."""
    if not said:
        raise WordingError(said)
    first, *others = chained(said)
    words = spoken(first)
    for each in others:
        if (each.subject and each.subject.is_pronoun) or each.predicates[0].startswith(_ABOUT_THE_LAST):
            words = prose(words, spoken(each))
        else:
            words = f"{words.removesuffix('.')}, then {spoken(each)}"
    return words
