"""Selectors that describe, as noun phrases: "another nonblack creature you control with flying"."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from game.abilities import queries as q
from game.abilities.queries import Memo, Selector, Status
from game.abilities.terms import COLOR_NAMES, PERMANENT_TYPES, SUPERTYPES, Zone
from game.abilities.wording import nouns, qualifiers
from game.abilities.wording.english import listed, plural_of, spaced, with_article
from game.abilities.wording.phrases import Phrase, Scope

CARD_TYPES = PERMANENT_TYPES | {"Instant", "Sorcery", "Kindred", "Scheme", "Vanguard"}
_ANY_PERMANENT_TYPE = frozenset(map(q.HasType, PERMANENT_TYPES))
_STATUS_ADJECTIVES = {
    Status.TAPPED: "tapped",
    Status.ATTACKING: "attacking",
    Status.BLOCKING: "blocking",
    Status.UNBLOCKED: "unblocked",
    Status.EQUIPPED: "equipped",
    Status.FACE_DOWN: "face-down",
}
_ANY_COLOR = frozenset(map(q.HasColor, COLOR_NAMES))
_HISTORIC = frozenset(map(q.HasType, ("Artifact", "Legendary", "Saga")))
_ANY_TARGET = frozenset({q.HasType("Creature"), q.IsPlayer(), q.HasType("Planeswalker"), q.HasType("Battle")})
_YOURS_ELSEWHERE = frozenset(
    q.InZone(zone) & q.OwnedBy(q.You()) for zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)
)
_SHARED_PLACES = {
    Zone.BATTLEFIELD: "the battlefield",
    Zone.EXILE: "exile",
    Zone.STACK: "the stack",
    Zone.COMMAND: "the command zone",
    Zone.COMMANDERS: "the command zone",
}


@dataclass(frozen=True)
class Form:
    """How a description is to be said."""

    quantity: str = "a"
    plural: bool = False
    targeted: bool = False
    # The noun that the context calls for: "card" in a search, "spell" for what is cast.
    head: str = ""
    joiner: str = "or"
    preposition: str = "from"
    control: str = "control"


ONE = Form()
EACH = Form("each", joiner="and", preposition="in")
ALL = Form("all", plural=True, joiner="and")
ANY = Form("", plural=True)
EVERY = Form("", plural=True, joiner="and", preposition="in")


@dataclass
class _Words:
    head: str
    other: bool = False
    adjectives: list[str] = field(default_factory=list)
    # Each entry is one type, or some alternatives.
    types: list[list[str]] = field(default_factory=list)
    control: list[str] = field(default_factory=list)
    qualifiers: list[str] = field(default_factory=list)
    exceptions: list[str] = field(default_factory=list)
    # The cards that these are from among.
    among: Phrase | None = None
    zone: Zone | None = None
    owner: Selector | None = None


def parts_of(selector: Selector) -> tuple[Selector, ...]:
    return selector.parts if isinstance(selector, q.AllOf) else (selector,)


def all_of(*selectors: Selector | None) -> Selector:
    parts = tuple(part for selector in selectors if selector is not None for part in parts_of(selector))
    return parts[0] if len(parts) == 1 else q.AllOf(parts)


def without(selector: Selector, *implied: Selector) -> Selector:
    """Leaves out the parts that the rest of the sentence says."""
    return all_of(*(part for part in parts_of(selector) if part not in implied))


def type_word(word: str) -> str:
    return word.lower() if word in CARD_TYPES or word in SUPERTYPES else word


def place(zone: Zone, whose: str = "a") -> str:
    return _SHARED_PLACES.get(zone) or f"{whose} {zone}"


def cast_from(zone: Zone | None) -> str:
    return "" if zone is None else f"from {place(zone, 'your')}"


def is_anything(selector: Selector) -> bool:
    """Whether it is all that can be dealt damage."""
    return isinstance(selector, q.AnyOf) and frozenset(selector.parts) == _ANY_TARGET


def whole_zones(selector: Selector) -> tuple[str, Selector | None]:
    """If it is all of a hand or a graveyard, their names and whose they are. Otherwise the names are empty."""
    match selector:
        case q.AllOf((q.InZone(Zone.HAND | Zone.GRAVEYARD as zone), q.OwnedBy(owner))):
            return zone, owner
        case q.InZone(Zone.HAND | Zone.GRAVEYARD as zone):
            return zone, None
        case q.AnyOf(parts):
            names, owners = zip(*map(whole_zones, parts), strict=True)
            if all(names) and len(set(owners)) == 1:
                return listed(names), owners[0]
    return "", None


def whole_place(selector: Selector, scope: Scope) -> str:
    """Where the cards are, if that is all that is said of them."""
    if isinstance(selector, q.Top) and selector.count == 1:
        return f"the {'bottom' if selector.bottom else 'top'} of {nouns.whose(selector.whose, scope)} library"
    zones, owner = whole_zones(selector)
    return f"{nouns.whose(owner, scope)} {zones}" if zones and owner else ""


def _needs_listing(part: Selector) -> bool:
    """Whether it is alternatives that cannot share one noun."""
    return isinstance(part, q.AnyOf) and not all(map(_noun, part.parts)) and not adjective(part)


def describe(selector: Selector, scope: Scope, form: Form) -> Phrase:
    choices = next(filter(_needs_listing, parts_of(selector)), None)
    if isinstance(choices, q.AnyOf):
        shared = without(selector, choices)
        nearby, elsewhere = choices.parts, []
        if set(choices.parts) >= _YOURS_ELSEWHERE:
            nearby = tuple(part for part in nearby if part not in _YOURS_ELSEWHERE)
            cards = describe(all_of(shared, q.OwnedBy(q.You())), scope, replace(form, head="card"))
            elsewhere = [replace(cards, text=f"{cards.text} outside the battlefield and the stack")]
        if nearby[:1] == (q.This(),):
            nearby = (
                q.This(),
                *(part if isinstance(part, q.Naming) else all_of(~q.This(), part) for part in nearby[1:]),
            )
        options = [nouns.noun(all_of(shared, part), scope, form) for part in nearby] + elsewhere
        text = listed((option.text for option in options), form.joiner)
        kind = listed(dict.fromkeys(option.kind for option in options), "or")
        return Phrase(text, kind, form.plural or form.joiner == "and", selector)
    words = _Words(form.head)
    for part in parts_of(selector):
        _add(part, words, scope, form)
    if words.zone is Zone.BATTLEFIELD and any(isinstance(part, q.Targeted) for part in parts_of(selector)):
        words.qualifiers.append("still on the battlefield")
    if words.zone not in (None, Zone.BATTLEFIELD):
        words.head = words.head or "card"
    is_obvious = words.exceptions == ["you"] or (words.exceptions, words.types) == (["that player"], [["opponent"]])
    if is_obvious and not words.other:
        words.other, words.exceptions = True, []
    if words.other and form == EVERY and _has_rival(words, scope):
        words.other, words.exceptions = False, [scope.this.text, *words.exceptions]
    if words.owner is not None and words.zone in (None, Zone.BATTLEFIELD, *_SHARED_PLACES):
        _add_owner(nouns.noun(words.owner, scope, ONE), words)
    if q.Recall(Memo.DEPARTED) in parts_of(selector) and words.control:
        words.control = [re.sub(r"controls?$", "controlled", each) for each in words.control]
        words.control.append("that were" if form.plural else "that was")
    exceptions = f"other than {listed(words.exceptions)}" if words.exceptions else ""
    after = spaced(*words.qualifiers).replace(qualifiers.RELATIVE, "who" if _kind(words) == "player" else "that")
    text = spaced(_determined(words, form), *words.control, after, _whereabouts(words, scope, form), exceptions)
    origin = words.among or words
    phrase = Phrase(text, _kind(words), form.plural, selector, words.owner or origin.owner, words.zone or origin.zone)
    if not phrase.is_player:
        scope.topic = selector
    return phrase


def _has_rival(words: _Words, scope: Scope) -> bool:
    """Whether "other" would be taken for other than the thing that an event befell."""
    subject = scope.known.get(q.Recall(Memo.SUBJECT))
    return subject is not None and subject.key != q.This() and subject.kind == _kind(words)


def _add_owner(owner: Phrase, words: _Words) -> None:
    if words.among is not None and words.among.fate == "discarded":
        words.control.append(owner.subject)  # Only a card's owner can discard it.
    elif words.control == [owner.does("control")]:
        words.control = [f"{owner.subject} both {owner.does('own', 'control').removeprefix(f'{owner.subject} ')}"]
    else:
        words.control.append(owner.does("own"))


def _noun(part: Selector) -> str:
    match part:
        case q.HasType(str(word)) if word not in SUPERTYPES:
            return type_word(word)
        case q.IsPlayer(opponent):
            return "opponent" if opponent else "player"
    return ""


def adjective(part: Selector) -> str:
    """The part as a word that goes before the noun, if it is one."""
    match part:
        case q.HasType(str(word)) if word in SUPERTYPES:
            return word.lower()
        case q.HasColor(str(color)):
            return COLOR_NAMES[color]
        case q.HasStatus(status):
            return _STATUS_ADJECTIVES.get(status, "")
        case q.HasStat(q.Stat.COLORS, ">=", 2):
            return "multicolored"
        case q.HasStat(q.Stat.COLORS, "==", 1):
            return "monocolored"
        case q.AnyOf(parts) if frozenset(parts) == _HISTORIC:
            return "historic"
        case q.Not(q.HasStatus(Status.TAPPED)):
            return "untapped"
        case q.Not(q.HasStatus(Status.FACE_DOWN)):
            return "face-up"
        case q.Not(q.AnyOf(parts)) if frozenset(parts) == _ANY_COLOR:
            return "colorless"
        case q.Not(q.HasStatus(Status.TOKEN)):
            return "nontoken"
        case q.Not(q.HasStatus(Status.COMMANDER)):
            return "noncommander"
        case q.AnyOf(parts) if frozenset(parts) == _ANY_COLOR:
            return "colored"
        case q.Not(q.HasType() | q.HasColor(str()) | q.HasStatus() as inner) if word := adjective(inner) or _noun(
            inner
        ):
            return f"non-{word}" if word[0].isupper() or word[0] == "o" else f"non{word}"
        case q.AnyOf(parts) if all(map(adjective, parts)):
            return listed(map(adjective, parts), "or")
    return ""


def _add(part: Selector, words: _Words, scope: Scope, form: Form) -> None:
    match part:
        case _ if word := adjective(part):
            words.adjectives.append(word)
        case _ if word := _noun(part):
            words.types.append([word])
        case q.AnyOf(parts) if frozenset(parts) == _ANY_PERMANENT_TYPE:
            words.types.append(["permanent"])
        case _ if is_anything(part):
            words.types.append(["permanent", "player"])
        case q.AnyOf(parts) if all(map(_noun, parts)):
            words.types.append([_noun(each) for each in parts])
        case q.Not(q.This()):
            words.other = True
        case q.HasStatus(Status.SPELL | Status.TOKEN | Status.CARD | Status.COMMANDER as status):
            words.head = status.value
        case q.InZone(zone):
            words.zone = zone
        case q.OwnedBy(who):
            words.owner = who
        case q.ControlledBy(who):
            holder = _holder(who, scope, form)
            is_long = " other than " in holder.text or " who " in holder.text
            passive = "controlled" if form.control == "control" else form.control
            words.control.append(f"{passive} by {holder.text}" if is_long else holder.does(form.control))
        case q.Not(q.ControlledBy(who)):
            words.control.append(_holder(who, scope, form).does(f"don't {form.control}"))
        case q.Not(q.OwnedBy(who)):
            words.control.append(_holder(who, scope, form).does("don't own"))
        case q.Top(1) if place_name := whole_place(part, scope):
            words.qualifiers.append(f"from {place_name}")
        case q.Recall(Memo.RESULT | Memo.CHOSEN | Memo.DEPARTED) | q.Noted() if (
            part in scope.known and scope.known[part].fate
        ):
            words.among = scope.known[part]
            words.head = words.head or ("" if words.types and words.among.kind == "permanent" else words.among.kind)
            words.qualifiers.append(spaced(words.among.fate, "" if isinstance(part, q.Noted) else "this way"))
        case q.Not(q.Recall(Memo.CHOSEN) as chosen) if chosen not in scope.known:
            words.qualifiers.append("not already chosen")
        case q.Not(q.ControllerOf(q.Recall(Memo.CHOSEN))) if lost := _just_sacrificed(scope):
            words.qualifiers.append(f"who didn't sacrifice {with_article(lost.kind)} this way")
        case q.Not(inner) if isinstance(inner, q.Naming):
            words.exceptions.append(nouns.noun(inner, scope, in_full=True).text)
        case _ if isinstance(part, q.Naming):
            words.among = nouns.noun(part, scope)
            words.head = words.head or ("card" if words.among.kind == "card" else "")
            words.qualifiers.append(f"from among {words.among.text}")
        case _:
            words.qualifiers.append(qualifiers.qualifier(part, scope, form.plural))


def _just_sacrificed(scope: Scope) -> Phrase | None:
    result = scope.known.get(q.Recall(Memo.RESULT))
    return result if result is not None and result.fate == "sacrificed" else None


def _holder(who: Selector, scope: Scope, form: Form) -> Phrase:
    return nouns.noun(who, scope, EVERY if form.plural and who == q.IsPlayer(opponent=True) else ONE)


def _determined(words: _Words, form: Form) -> str:
    groups = sorted(words.types, key=lambda group: group[0].islower())  # subtypes go before card types
    if words.head and [words.head] not in groups:
        groups.append([words.head])
    *modifiers, last = groups or [["permanent"]]
    if form == EACH and not modifiers and not words.adjectives and last[-1] == "player":
        last = [last[0], *(f"each {word}" for word in last[1:])]
    adjectives = " ".join(words.adjectives).replace(" non", ", non")
    if adjectives.startswith("non") and not modifiers:  # It would seem to go with the first alternative alone.
        last = [last[0], *(f"{adjectives} {word}" for word in last[1:])]
    noun = listed(map(plural_of, last) if form.plural else last, form.joiner)
    joiner = "and" if form.quantity == "all" and len(modifiers) == 1 else "or"
    noun = spaced(adjectives, *(listed(group, joiner) for group in modifiers), noun)
    if form.targeted:
        noun = f"target {noun}"
    if words.other:
        is_single = form.quantity in ("a", "") and not form.plural
        return f"another {noun}" if is_single else spaced(form.quantity, "other", noun)
    if noun == "opponents" and form.quantity in ("", "all"):
        return spaced(form.quantity, "your opponents")
    return with_article(noun) if form.quantity == "a" else spaced(form.quantity, noun)


def _whereabouts(words: _Words, scope: Scope, form: Form) -> str:
    if words.zone is None or words.zone is Zone.BATTLEFIELD:
        return ""
    if words.zone in _SHARED_PLACES:
        return f"{form.preposition} {place(words.zone)}"
    if words.owner is None:
        is_tally = form.plural and form.preposition == "in"
        zones = f"all {plural_of(words.zone)}" if form.joiner == "and" or is_tally else place(words.zone)
        return f"{form.preposition} {zones}"
    owner = nouns.noun(words.owner, scope, EACH if form.joiner == "and" else ONE)
    return f"{form.preposition} {place(words.zone, owner.possessive)}"


def _kind(words: _Words) -> str:
    if words.head or not words.types:
        return words.head or "permanent"
    last = ["player" if word == "opponent" else word for word in words.types[-1]]
    return listed(last, "or") if len(last) == 1 or "player" in last else "permanent"
