"""Patterns of events, for triggers ("dies"), replacements ("would die") and looks back ("died")."""

from __future__ import annotations

from dataclasses import replace

import msgspec

from game.abilities import queries as q
from game.abilities.queries import Memo, Pattern, Selector
from game.abilities.terms import Cause, Happening, Step, Zone
from game.abilities.wording import conditions, descriptions, nouns
from game.abilities.wording.english import listed, past, spaced
from game.abilities.wording.phrases import Phrase, Scope, WordingError

_STEPS = {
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
# What befalls an event's subject, where there is no more to say.
_FATES = {
    Happening.TAP: "become tapped",
    Happening.UNTAP: "become untapped",
    Happening.REGENERATE: "regenerate",
    Happening.GAIN_LIFE: "gain life",
    Happening.LOSE_LIFE: "lose life",
    Happening.LOSE_GAME: "lose the game",
}
_MOVE_CAUSES = {Cause.DESTROY: "be destroyed", Cause.SACRIFICE: "be sacrificed", Cause.DISCARD: "be discarded"}
_PLAYER_MOVES = {Cause.SACRIFICE: ("sacrifice", ""), Cause.DISCARD: ("discard", "card"), Cause.PLAY: ("play", "")}
_MEMOS = {"subject": Memo.SUBJECT, "source": Memo.SOURCE, "player": Memo.PLAYER}
_ANYTHING = q.AllOf(())


class _Reading:
    """A pattern being put into words. A field that is set, and has not been taken by the end, is an error."""

    def __init__(self, pattern: Pattern, scope: Scope, form: descriptions.Form, introduces: bool) -> None:
        self.pattern, self.scope, self.form, self.introduces = pattern, scope, form, introduces
        self.unsaid = {name for name, value in msgspec.structs.asdict(pattern).items() if value is not None}
        self.take("kind")

    def take(self, *names: str) -> None:
        self.unsaid.difference_update(names)

    def noun(self, name: str, default: Selector = _ANYTHING, *, head: str = "", counted: bool = False) -> Phrase:
        """`counted` marks the noun that takes the number of events: "two or more spells"."""
        self.take(name)
        selector = getattr(self.pattern, name) or default
        form = replace(self.form if counted else descriptions.ONE, head=head)
        phrase = nouns.noun(selector, self.scope, form)
        if self.introduces:
            memo = Memo.PLAYER if phrase.is_player else _MEMOS[name]
            if isinstance(selector, q.This | q.You):
                self.scope.known[q.Recall(memo)] = self.scope.this if selector == q.This() else phrase
            else:
                self.scope.remember(memo, phrase.again)
        return phrase

    def player(self) -> Phrase:
        return self.noun("player", q.IsPlayer())

    def optional(self, name: str, preposition: str = "") -> str:
        return spaced(preposition, self.noun(name).text) if name in self.unsaid else ""


def event(
    pattern: Pattern, scope: Scope, form: descriptions.Form | None = None, *, introduces: bool = True
) -> tuple[Phrase, str]:
    """The event's subject, and a predicate that starts with a bare verb."""
    reading = _Reading(pattern, scope, form or descriptions.ONE, introduces)
    subject, predicate = _happening(reading)
    if pattern.given is not None:
        reading.take("given")
        predicate += f" while {conditions.condition(pattern.given, scope)}"
    if reading.unsaid:
        raise WordingError(pattern)
    return subject, predicate


def _happening(reading: _Reading) -> tuple[Phrase, str]:
    pattern = reading.pattern
    match pattern.kind:
        case Happening.MOVE:
            return _move(reading)
        case Happening.DAMAGE:
            return _damage(reading)
        case Happening.ATTACK | Happening.BLOCK:
            fighter = reading.noun("source", q.HasType("Creature"), counted=True)
            return fighter, spaced(pattern.kind, reading.optional("subject"))
        case Happening.CAST:
            return reading.player(), f"cast {reading.noun('subject', head='spell', counted=True).text}"
        case Happening.SET_IN_MOTION:
            return reading.player(), f"set {reading.noun('subject', head='scheme', counted=True).text} in motion"
        case Happening.DRAW:
            return reading.player(), f"draw {reading.noun('subject', head='card', counted=True).text}"
        case Happening.ACTIVATE:
            return reading.player(), spaced("activate an ability", reading.optional("source", "of"))
        case Happening.ADD_COUNTERS | Happening.REMOVE_COUNTERS:
            reading.take("detail")
            verb = "get" if pattern.kind is Happening.ADD_COUNTERS else "lose"
            return reading.noun("subject", counted=True), spaced(verb, "one or more", pattern.detail or "", "counters")
        case kind if kind in _FATES:
            is_players = kind in (Happening.GAIN_LIFE, Happening.LOSE_LIFE, Happening.LOSE_GAME)
            return reading.noun("subject", q.IsPlayer() if is_players else _ANYTHING), _FATES[kind]
    raise WordingError(pattern)


def _move(reading: _Reading) -> tuple[Phrase, str]:
    origin, destination, cause = reading.pattern.origin, reading.pattern.destination, reading.pattern.cause
    if cause in _PLAYER_MOVES and reading.pattern.player is not None:
        reading.take("cause")
        verb, head = _PLAYER_MOVES[cause]
        return reading.player(), f"{verb} {reading.noun('subject', head=head, counted=True).text}"
    is_permanent = Zone.BATTLEFIELD in (origin, destination) or cause in (Cause.DESTROY, Cause.SACRIFICE)
    subject = reading.noun("subject", head="" if is_permanent else "card", counted=True)
    if cause in _MOVE_CAUSES:
        reading.take("cause", "origin" if origin is Zone.BATTLEFIELD else "")
        return subject, _MOVE_CAUSES[cause]
    reading.take("origin", "destination")
    coming_from = f"from {descriptions.place(origin)}" if origin else ""
    if destination is Zone.BATTLEFIELD:
        return subject, spaced("enter", coming_from)
    if destination is None:
        return subject, f"leave {descriptions.place(origin)}" if origin else "change zones"
    if (origin, destination) == (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        return subject, "die"
    return subject, spaced("be put into", descriptions.place(destination), coming_from or "from anywhere")


def _damage(reading: _Reading) -> tuple[Phrase, str]:
    pattern = reading.pattern
    damage = "damage"
    if pattern.cause is Cause.COMBAT:
        reading.take("cause")
        damage = "combat damage"
    if pattern.subject is None or isinstance(pattern.source, q.Naming):
        source = reading.noun("source", head="" if pattern.source else "source")
        return source, spaced("deal", damage, reading.optional("subject", "to"))
    return reading.noun("subject"), spaced("be dealt", damage, reading.optional("source", "by"))


def _alternatives(
    patterns: tuple[Pattern, ...], scope: Scope, form: descriptions.Form, *, is_past: bool = False
) -> str:
    """Events joined by "or", with a shared subject said once."""
    subjects: list[tuple[Phrase, list[str]]] = []
    for pattern in patterns:
        subject, predicate = event(pattern, scope, form, introduces=not is_past)
        if not subjects or subjects[-1][0].key != subject.key:
            subjects.append((subject, []))
        subjects[-1][1].append(predicate)
    said = []
    for subject, predicates in subjects:
        if is_past:
            verbs = (past(predicate, subject.plural or subject.is_you) for predicate in predicates)
            said.append(f"{subject.subject} {listed(verbs, 'or')}")
        else:
            said.append(subject.does(*_sharing_a_passive(predicates), joiner="or"))
    return listed(said, "or")


def _sharing_a_passive(predicates: list[str]) -> list[str]:
    """Says the verb once where only what follows "by" differs."""
    verbs, bys, agents = zip(*(predicate.partition(" by ") for predicate in predicates), strict=True)
    if len(set(verbs)) > 1 or not all(bys):
        return predicates
    return [f"{verbs[0]} {listed((f'by {agent}' for agent in agents), 'or')}"]


def in_the_past(patterns: tuple[Pattern, ...], scope: Scope, form: descriptions.Form | None = None) -> str:
    form = form or descriptions.ONE
    words = _alternatives(patterns, scope, form, is_past=True)
    if form == descriptions.ONE or form.quantity in words:
        return words
    return f"{words} {form.quantity} {'times' if form.plural else 'time'}"


def trigger(patterns: tuple[Pattern, ...], batched: bool, scope: Scope, *, delayed: bool = False) -> str:
    """The opening of a triggered ability, up to its comma."""
    if all(pattern.kind is Happening.BEGIN_STEP for pattern in patterns):
        return f"at the beginning of {listed(_step(pattern, batched, delayed, scope) for pattern in patterns)}"
    form = descriptions.Form("one or more", plural=True) if batched else descriptions.ONE
    words = _alternatives(patterns, scope, form)
    if batched and form.quantity not in words:
        words += " (once for all that happens at the same time)"
    if delayed:
        return f"the next time {words}"
    happens_once = all(
        pattern.kind in (Happening.MOVE, Happening.SET_IN_MOTION) and isinstance(pattern.subject, q.This | q.Host)
        for pattern in patterns
    )
    return f"{'when' if happens_once else 'whenever'} {words}"


def _step(pattern: Pattern, batched: bool, delayed: bool, scope: Scope) -> str:
    reading = _Reading(pattern, scope, descriptions.ONE, introduces=True)
    reading.take("detail", "player", "given")
    step = {str(step): name for step, name in _STEPS.items()}.get(pattern.detail or "")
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
    return words if pattern.given is None else f"{words} while {conditions.condition(pattern.given, scope)}"
