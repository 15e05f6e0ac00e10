"""Patterns of events, for triggers ("dies"), replacements ("would die") and looks back ("died")."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto

import msgspec

from game.abilities import queries as q
from game.abilities.queries import Memo, Pattern, Selector
from game.abilities.terms import Cause, Happening, Zone
from game.abilities.vocabulary.events import ATTACKS_ALONE
from game.abilities.vocabulary.permanent_keywords import EXPLOITS
from game.abilities.wording import conditions, descriptions, nouns
from game.abilities.wording.english import listed, ordinal, past, spaced, uncapitalised
from game.abilities.wording.phrases import YOU, Phrase, Scope, WordingError

# What befalls an event's subject, where there is no more to say.
_FATES = {
    Happening.TAP: "become tapped",
    Happening.UNTAP: "become untapped",
    Happening.REGENERATE: "regenerate",
    Happening.TURN_FACE_UP: "be turned face up",
    Happening.BECOME_BLOCKED: "become blocked",
    Happening.CREATE: "create one or more tokens",
    Happening.TRANSFORM: "transform",
    Happening.PHASE_OUT: "phase out",
    Happening.PHASE_IN: "phase in",
    Happening.GAIN_LIFE: "gain life",
    Happening.LOSE_LIFE: "lose life",
    Happening.LOSE_GAME: "lose the game",
}
_MOVE_CAUSES = {
    Cause.DESTROY: "be destroyed",
    Cause.SACRIFICE: "be sacrificed",
    Cause.DISCARD: "be discarded",
    Cause.COUNTER: "be countered",
}
_PLAYER_MOVES = {Cause.SACRIFICE: ("sacrifice", ""), Cause.DISCARD: ("discard", "card"), Cause.PLAY: ("play", "land")}
_MEMOS = {"subject": Memo.SUBJECT, "source": Memo.SOURCE, "player": Memo.PLAYER}
_GROUPS = {"subject": Memo.SUBJECTS, "source": Memo.SOURCES}
_LIFELESS = ("Aura", "Equipment", "artifact", "enchantment")
_CREATURE = q.HasType("Creature")
_ACTIVE = q.HasStatus(q.Status.ACTIVE)
_YOURS = q.OwnedBy(q.You())
_ANYTHING = q.AllOf(())


class Telling(Enum):
    """Why an event is spoken of. A look back may count the events, their amount or their sources."""

    EACH_TIME = auto()
    ONCE_FOR_ALL = auto()
    REPLACED = auto()
    PAST_EVENTS = auto()
    PAST_AMOUNT = auto()
    PAST_SOURCES = auto()


_LOOKS_BACK = {
    "events": Telling.PAST_EVENTS,
    "amount": Telling.PAST_AMOUNT,
    "amount for one": Telling.PAST_AMOUNT,
    "sources": Telling.PAST_SOURCES,
}


class Reading:
    """A pattern being put into words. A field that is set, and has not been taken by the end, is an error."""

    def __init__(self, pattern: Pattern, scope: Scope, form: descriptions.Form, telling: Telling) -> None:
        self.pattern, self.scope, self.form, self.telling = pattern, scope, form, telling
        self.introduces = telling not in _LOOKS_BACK.values()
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
                if phrase.plural and name in _GROUPS:
                    self.scope.remember(_GROUPS[name], phrase.again, as_topic=False)
        return phrase

    def player(self) -> Phrase:
        return self.noun("player", q.IsPlayer())

    def optional(self, name: str, preposition: str = "") -> str:
        return spaced(preposition, self.noun(name).text) if name in self.unsaid else ""


def event(
    pattern: Pattern, scope: Scope, form: descriptions.Form | None = None, telling: Telling = Telling.REPLACED
) -> tuple[Phrase, str]:
    """The event's subject, and a predicate that starts with a bare verb."""
    reading = Reading(pattern, scope, form or descriptions.ONE, telling)
    subject, predicate = _happening(reading)
    if "nth" in reading.unsaid and pattern.nth:
        reading.take("nth")
        predicate += f" for the {ordinal(pattern.nth)} time each turn"
    reading.take("given")
    is_measured = telling in (Telling.PAST_AMOUNT, Telling.PAST_SOURCES)
    if reading.unsaid or (is_measured and pattern.kind is not Happening.DAMAGE):
        raise WordingError(pattern)
    return subject, spaced(predicate, _circumstance(pattern, scope))


def _circumstance(pattern: Pattern, scope: Scope) -> str:
    if pattern.given is None:
        return ""
    if pattern.given == ATTACKS_ALONE and pattern.kind is Happening.ATTACK:
        return "alone"
    if pattern.given == q.Compare(q.Occurrences((msgspec.structs.replace(pattern, given=None),)), "==", 1):
        return "for the first time each turn"
    return f"while {conditions.condition(pattern.given, scope)}"


def _happening(reading: Reading) -> tuple[Phrase, str]:
    pattern = reading.pattern
    match pattern.kind:
        case Happening.MOVE if pattern == EXPLOITS:
            reading.take("origin", "cause", "detail")
            return reading.noun("source"), "exploit a creature"
        case Happening.MOVE:
            return _move(reading)
        case Happening.DAMAGE:
            return _damage(reading)
        case Happening.ATTACK if pattern.player is not None:
            player, victim = reading.player(), reading.optional("subject")
            attackers = reading.noun("source", _CREATURE, counted=True)
            return player, spaced("attack", victim, "with", attackers.text)
        case Happening.GO_UNBLOCKED:
            attacker = reading.noun("source", _CREATURE, counted=True)
            unblocked = "and aren't blocked" if attacker.plural else "and isn't blocked"
            return attacker, spaced("attack", reading.optional("subject"), unblocked)
        case Happening.TARGET:
            return _targeting(reading)
        case Happening.DRAW_SEVERAL:
            return reading.player(), spaced("draw one or more cards", reading.optional("source", "because of"))
        case Happening.ACTIVATE if pattern.cause is Cause.CYCLE:
            return _cycling(reading)
        case Happening.ACTIVATE if pattern.source == q.This() and pattern.detail:
            reading.take("detail")
            player, card = reading.noun("player", q.You()), reading.noun("source")
            return player, f"activate {card.possessive} {uncapitalised(pattern.detail)} ability"
        case Happening.MARK if pattern.detail:
            reading.take("detail")
            return reading.noun("subject"), f"become {pattern.detail}"
        case Happening.SCRY if pattern.subject == pattern.player == q.You():
            reading.take("subject")
            return reading.player(), "scry"
        case Happening.ADD_COUNTERS if pattern.player is not None:
            reading.take("detail")
            player, bearer = reading.player(), reading.noun("subject").text
            return player, spaced("put one or more", pattern.detail or "", "counters on", bearer)
        case Happening.DRAW if pattern.nth and pattern.subject is None:
            reading.take("nth")
            player = reading.player()
            return player, f"draw {player.pronoun.possessive} {ordinal(pattern.nth)} card each turn"
        case Happening.ATTACK | Happening.BLOCK:
            fighter = reading.noun("source", _CREATURE, counted=True)
            return fighter, spaced(pattern.kind, reading.optional("subject"))
        case Happening.CAST if pattern.nth:
            reading.take("nth")
            player = reading.player()
            spell = reading.noun("subject", head="spell").text.partition(" ")[2]
            return player, f"cast {player.pronoun.possessive} {ordinal(pattern.nth)} {spell} each turn"
        case Happening.COPY:
            return reading.player(), f"copy {reading.noun('subject', head='spell', counted=True).text}"
        case Happening.UNLOCK if pattern.subject == q.This() and pattern.detail in (None, *reading.scope.doors):
            reading.take("subject", "detail")
            return YOU, "unlock this door" if pattern.detail else "unlock a door of this Room"
        case Happening.FULLY_UNLOCK:
            return reading.player(), f"fully unlock {reading.noun('subject', q.HasType('Room')).text}"
        case Happening.CHAPTER if pattern.detail:
            reading.take("detail")
            return reading.noun("subject"), f"reach chapter {pattern.detail}"
        case Happening.TURN_FACE_UP if pattern.player is not None:
            return reading.player(), f"turn {reading.noun('subject', counted=True).text} face up"
        case Happening.LOSE_LIFE if (
            pattern.nth and pattern.subject and _ACTIVE in descriptions.parts_of(pattern.subject)
        ):
            reading.take("nth")
            reading.pattern = msgspec.structs.replace(pattern, subject=descriptions.without(pattern.subject, _ACTIVE))
            return reading.noun("subject"), f"lose life for the {ordinal(pattern.nth)} time during each of their turns"
        case Happening.CAST:
            player, spell = reading.player(), reading.noun("subject", head="spell", counted=True).text
            return player, f"cast {spell.replace(' you cast from ', ' from ') if player.is_you else spell}"
        case Happening.SET_IN_MOTION:
            return reading.player(), f"set {reading.noun('subject', head='scheme', counted=True).text} in motion"
        case Happening.DRAW:
            return reading.player(), f"draw {reading.noun('subject', head='card', counted=True).text}"
        case Happening.ACTIVATE:
            # Mana abilities use no stack, and make no such event.
            player, source = reading.player(), reading.optional("source", "of")
            is_in_play = pattern.source and q.InZone(Zone.BATTLEFIELD) in descriptions.parts_of(pattern.source)
            return player, spaced("activate a nonmana ability", source, "on the battlefield" if is_in_play else "")
        case Happening.ADD_COUNTERS | Happening.REMOVE_COUNTERS:
            reading.take("detail")
            verb = "get" if pattern.kind is Happening.ADD_COUNTERS else "lose"
            return reading.noun("subject", counted=True), spaced(verb, "one or more", pattern.detail or "", "counters")
        case kind if kind in _FATES:
            is_players = kind in (Happening.GAIN_LIFE, Happening.LOSE_LIFE, Happening.LOSE_GAME)
            return reading.noun("subject", q.IsPlayer() if is_players else _ANYTHING), _FATES[kind]
    raise WordingError(pattern)


def _targeting(reading: Reading) -> tuple[Phrase, str]:
    subject = reading.noun("subject")
    aimers = f"{reading.form.quantity} spells or abilities" if reading.form.plural else "a spell or ability"
    if reading.pattern.source is not None:
        aimers = reading.noun("source", counted=True).text
    control = reading.player().does("control") if reading.pattern.player else ""
    reading.scope.remember(Memo.SOURCE, Phrase("that spell or ability", "spell or ability"), as_topic=False)
    return subject, spaced("become the target of", aimers, control)


def _cycling(reading: Reading) -> tuple[Phrase, str]:
    reading.take("cause")
    if reading.pattern.source == q.This() and reading.scope.unsaid_zone is Zone.HAND:
        reading.scope.unsaid_zone, reading.scope.event_amount = None, "X"
    return reading.player(), f"cycle {reading.noun('source', head='card').text}"


def _move(reading: Reading) -> tuple[Phrase, str]:
    origin, destination, cause = reading.pattern.origin, reading.pattern.destination, reading.pattern.cause
    if cause in _PLAYER_MOVES and reading.pattern.player is not None:
        is_implied = (cause, origin) in ((Cause.SACRIFICE, Zone.BATTLEFIELD), (Cause.DISCARD, Zone.HAND))
        reading.take("cause", "origin" if is_implied else "")
        verb, head = _PLAYER_MOVES[cause]
        return reading.player(), f"{verb} {reading.noun('subject', head=head, counted=True).text}"
    if (origin, destination) == (Zone.NOWHERE, Zone.BATTLEFIELD):
        reading.take("origin", "destination")
        return reading.player(), f"create {reading.noun('subject', head='token', counted=True).text}"
    is_permanent = Zone.BATTLEFIELD in (origin, destination) or cause in (Cause.DESTROY, Cause.SACRIFICE)
    head = "" if is_permanent else "card" if origin or cause else "object"
    whose = "a"
    parts = descriptions.parts_of(reading.pattern.subject or _ANYTHING)
    is_your_card = {_YOURS, q.HasStatus(q.Status.CARD)} <= set(parts)
    if is_your_card and reading.introduces and Zone.GRAVEYARD in (origin, destination):
        whose, unowned = "your", descriptions.without(q.AllOf(parts), _YOURS)
        reading.pattern = msgspec.structs.replace(reading.pattern, subject=unowned)
    subject = reading.noun("subject", head=head, counted=True)
    if cause in _MOVE_CAUSES:
        reading.take("cause", "origin" if origin is Zone.BATTLEFIELD else "")
        if keyword := reading.pattern.detail:
            reading.take("detail")
            return subject, f"{_MOVE_CAUSES[cause]} to {keyword}"
        return subject, _MOVE_CAUSES[cause]
    reading.take("origin", "destination")
    coming_from = f"from {descriptions.place(origin, whose)}" if origin else ""
    match reading.pattern.excluding:
        case Pattern(origin=Zone() as zone) as other if other == Pattern(Happening.MOVE, origin=zone) and not origin:
            reading.take("excluding" if destination else "")
            coming_from = f"from anywhere other than {descriptions.place(zone)}"
    if destination is Zone.BATTLEFIELD:
        return subject, spaced("enter", coming_from)
    if destination is None:
        return subject, f"leave {descriptions.place(origin, whose)}" if origin else "change zones"
    if (origin, destination) == (Zone.BATTLEFIELD, Zone.GRAVEYARD) and subject.kind not in _LIFELESS:
        return subject, "die"
    if destination is Zone.EXILE:
        return subject, spaced("be exiled", coming_from)
    return subject, spaced("be put into", descriptions.place(destination, whose), coming_from or "from anywhere")


def _damage(reading: Reading) -> tuple[Phrase, str]:
    pattern = reading.pattern
    damage = "damage"
    if pattern.cause is Cause.COMBAT:
        reading.take("cause")
        damage = "combat damage"
    elif pattern.excluding == Pattern(Happening.DAMAGE, cause=Cause.COMBAT):
        reading.take("excluding")
        damage = "noncombat damage"
    if reading.telling is Telling.PAST_AMOUNT:
        damage = f"{reading.form.quantity} {damage}"
    is_untyped = all(
        isinstance(part, q.ControlledBy | q.HasColor) or part == ~q.This()
        for part in descriptions.parts_of(pattern.source or _ANYTHING)
    )
    head = "source" if is_untyped else ""
    if _is_passive(reading):
        victim, counts_sources = reading.noun("subject"), reading.telling is Telling.PAST_SOURCES
        by = ""
        if pattern.source or counts_sources:
            by = f"by {reading.noun('source', head=head, counted=counts_sources).text}"
        return victim, spaced("be dealt", damage, by)
    source = reading.noun("source", head=head, counted=reading.telling is not Telling.PAST_AMOUNT)
    to = reading.optional("subject", "to")
    if not to and reading.telling is Telling.EACH_TIME:
        to = "to a permanent or player"
    victim = reading.scope.known.get(q.Recall(Memo.SUBJECT), Phrase("", ""))
    if reading.introduces and victim.kind == source.kind and not isinstance(pattern.source, q.This):
        reading.scope.remember(Memo.SUBJECT, replace(victim, text=f"the damaged {victim.kind}"))
        reading.scope.topic = None
    control = f"while under {reading.player().possessive} control" if pattern.player else ""
    return source, spaced("deal", damage, to, control)


def _is_passive(reading: Reading) -> bool:
    """Whether damage is told of from its victim's side."""
    pattern = reading.pattern
    if pattern.subject is None:
        return False
    if not reading.introduces:
        return not isinstance(pattern.source, q.Naming) or pattern.subject == q.Recall(Memo.CANDIDATE)
    return pattern.source is None and reading.telling is not Telling.EACH_TIME


def alternatives(patterns: tuple[Pattern, ...], scope: Scope, form: descriptions.Form, telling: Telling) -> str:
    """Events joined by "or", with a shared subject said once."""
    subjects: list[tuple[Phrase, list[str]]] = []
    for pattern in patterns:
        subject, predicate = event(pattern, scope, form, telling)
        if not subjects or subjects[-1][0].key != subject.key:
            subjects.append((subject, []))
        subjects[-1][1].append(predicate)
    said = []
    if len(subjects) > 1 and telling is Telling.EACH_TIME and all(each == subjects[0][1] for _, each in subjects):
        anyone = Phrase(listed((subject.text for subject, _ in subjects), "or"))
        return anyone.does(*subjects[0][1], joiner="or")
    for subject, predicates in subjects:
        if telling is Telling.PAST_EVENTS and all(each.startswith("cast no ") for each in predicates):
            said.append(subject.does(f"have {listed(predicates, 'or')}"))
        elif telling in _LOOKS_BACK.values():
            verbs = (past(predicate, subject.plural or subject.is_you) for predicate in predicates)
            said.append(f"{subject.subject} {listed(verbs, 'or')}")
        else:
            said.append(subject.does(*_with_shared_object(predicates), joiner="or"))
    return ", or ".join(said) if telling is Telling.EACH_TIME and len(patterns) > 2 else listed(said, "or")


def _with_shared_object(predicates: list[str]) -> list[str]:
    """As in "cast or copy a spell"."""
    verbs, _, objects = zip(*(predicate.partition(" ") for predicate in predicates), strict=True)
    return [*verbs[:-1], predicates[-1]] if len(set(objects)) == 1 else predicates


def in_the_past(occurrences: q.Occurrences, scope: Scope, form: descriptions.Form | None = None) -> str:
    form = form or descriptions.ONE
    words = alternatives(occurrences.patterns, scope, form, _LOOKS_BACK[occurrences.measure])
    if form.quantity == "no" and words.startswith("an opponent ") and " no " in words:
        words = words.replace(" no ", " any ", 1).replace("an ", "no ", 1)
    span = _span(occurrences)
    if form == descriptions.ONE or form.quantity in words:
        return f"{words} {span}"
    return f"{words} {form.quantity} {'times' if form.plural else 'time'} {span}"


def life_so_far(occurrences: q.Occurrences, scope: Scope) -> str:
    """As in "life your opponents have lost this turn"."""
    match occurrences.patterns:
        case (Pattern(Happening.LOSE_LIFE | Happening.GAIN_LIFE as kind, who) as only,) if only == Pattern(kind, who):
            players = nouns.noun(who or q.IsPlayer(), scope, descriptions.EVERY)
            verb = "have lost" if kind is Happening.LOSE_LIFE else "have gained"
            return f"life {players.does(verb)} {_span(occurrences)}"
    raise WordingError(occurrences)


def _span(occurrences: q.Occurrences) -> str:
    return f"{occurrences.span} ended" if occurrences.span == "since your last turn" else occurrences.span


def sources_of(pattern: Pattern, scope: Scope) -> Phrase:
    source, predicate = event(pattern, scope.aside(), descriptions.EACH)
    if pattern.source is None or not source.text.startswith("each "):
        raise WordingError(pattern)
    return replace(source, text=f"{source.text} that {past(predicate, plural=False)} this turn")
