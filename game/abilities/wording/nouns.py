"""Any selector or choice as a noun phrase: introduced the first time, and referred back to after that."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import queries as q
from game.abilities.queries import Choice, Memo, Selector
from game.abilities.terms import Zone
from game.abilities.wording import amounts, descriptions, events
from game.abilities.wording.english import listed, number_word, plural_of, spaced
from game.abilities.wording.phrases import YOU, Phrase, Scope, WordingError

# For what the text has not introduced.
_MEMOS = {
    Memo.SUBJECT: Phrase("that permanent"),
    Memo.SOURCE: Phrase("that source"),
    Memo.PLAYER: Phrase("that player", "player"),
    Memo.CHOOSER: YOU,
    Memo.CANDIDATE: Phrase("it"),
    Memo.CARDS: Phrase("those cards", "card", plural=True),
    Memo.CHOSEN: Phrase("what was chosen"),
    Memo.REST: Phrase("the rest", "card", plural=True),
    Memo.RESULT: Phrase("those cards", "card", plural=True),
    Memo.DEPARTED: Phrase("that permanent"),
    Memo.DECLINERS: Phrase("each player who doesn't", "player"),
    Memo.SUBJECTS: Phrase("those permanents", plural=True),
    Memo.SOURCES: Phrase("those sources", "source", plural=True),
}


def noun(selector: Selector, scope: Scope, form: descriptions.Form | None = None, *, in_full: bool = False) -> Phrase:
    """`form` is for a description, and is "each" unless given. `in_full` rules out a pronoun."""
    match selector:
        case q.AllOf((q.Recall(Memo.RESULT) as result, q.InZone(Zone.BATTLEFIELD))):
            selector = result  # It goes without saying that a permanent that has left is not followed.
    key = _key(selector)
    if not isinstance(key, q.Naming) and key not in scope.known:
        return descriptions.describe(key, scope, form or descriptions.EACH)
    if not in_full and (pronoun := _pronoun(key, scope)):
        return pronoun
    phrase = scope.known.get(key) or replace(_introduce(selector, scope), key=key)
    if not phrase.is_player:
        scope.topic = phrase.key
    return phrase


def actor(who: Selector, scope: Scope) -> Phrase:
    """The subject of an instruction, who is "they" for the rest of it."""
    phrase = noun(who, scope, in_full=who not in scope.known or not scope.known[who].plural)
    scope.actor = phrase.key
    return phrase


def _pronoun(key: Selector, scope: Scope) -> Phrase | None:
    phrase = scope.this if isinstance(key, q.This) else scope.known.get(key)
    if phrase is None or phrase.key not in (scope.topic, scope.actor):
        return None
    has_proper_name = phrase.text[0].isupper()
    return None if has_proper_name or " or " in phrase.kind or key == q.Noted(last=True) else phrase.pronoun


def _introduce(selector: Selector, scope: Scope) -> Phrase:
    match selector:
        case q.You():
            return YOU
        case q.This():
            return scope.this
        case q.Target():
            return _target(selector, scope)
        case q.Targeted(slot):
            return _target(scope.targets[slot], scope) if slot in scope.targets else Phrase("the target")
        case q.Host():
            return Phrase("the permanent that this is attached to")
        case q.Noted(last=True) if noted := scope.known.get(q.Noted()):
            last = replace(noted, text=spaced("the last", noted.kind, noted.fate or "chosen"), plural=False)
            scope.known[selector] = replace(last, key=selector).again
            return last
        case q.SourcesOf(pattern):
            return events.sources_of(pattern, scope)
        case q.Noted():
            return Phrase("what was chosen for this")
        case q.Recall(memo) if memo in _MEMOS:
            return _MEMOS[memo]
        case q.Top(count, whose, bottom):
            return _top(count, whose, "bottom" if bottom else "top", scope)
        case q.ControllerOf(what):
            return _player_behind(what, "controller", scope)
        case q.OwnerOf(what):
            return _player_behind(what, "owner", scope)
        case q.AnySource():
            return Phrase("the sources of damage", "source", plural=True)
        case q.DefendingPlayer():
            return Phrase("defending player", "player")
    raise WordingError(selector)


def _target(target: q.Target, scope: Scope) -> Phrase:
    # One "other" cannot stand for both this object and the earlier targets.
    is_doubly_other = target.unlike_earlier and ~q.This() in descriptions.parts_of(target.what)
    if is_doubly_other or (target.most is not None and target.fewest > target.most):
        raise WordingError(target)
    if target.for_each is not None:
        players = noun(target.for_each, scope)
        scope.remember(Memo.PLAYER, replace(players, plural=False).again)
        scope.preamble = f"for {each_of(players)}"
    quantity, plural = _how_many_targets(target.fewest, target.most), target.most != 1
    if target.x_many:
        if (target.fewest, target.most) != (0, 1):
            raise WordingError(target)
        quantity, plural = "X", True
    if descriptions.is_anything(target.what):
        text = spaced(quantity or "any", "other" if target.unlike_earlier else "", "targets" if plural else "target")
        phrase = Phrase(text, "permanent or player", plural)
    else:
        what = descriptions.all_of(target.what, ~q.This() if target.unlike_earlier else None)
        phrase = descriptions.describe(what, scope, descriptions.Form(quantity, plural, targeted=True))
    phrase = replace(phrase, plural=plural or target.for_each is not None)
    key = q.Targeted(target.slot)
    scope.known[key] = replace(phrase, key=key).again
    return phrase


def each_of(things: Phrase) -> str:
    return things.text if things.text.startswith("each ") else f"each of {things.text}"


def _how_many_targets(fewest: int, most: int | None) -> str:
    if most is None:
        return f"{number_word(fewest)} or more" if fewest else "any number of"
    if fewest == 0:
        return f"up to {number_word(most)}"
    return "" if fewest == most == 1 else listed(map(number_word, range(fewest, most + 1)), "or")


def _top(count: q.Amount, whose: Selector, end: str, scope: Scope) -> Phrase:
    owner = noun(whose, scope)
    is_actors = isinstance(whose, q.ControllerOf | q.OwnerOf) and whose == scope.actor
    number, tail = amounts.count(count, scope)
    if tail:
        number, tail = amounts.lettered(count, scope)
    cards = "card" if number == "a" else f"{number} cards"
    plural = count != 1 or not isinstance(whose, q.Naming)
    text = spaced(f"the {end} {cards} of {'their' if is_actors else owner.possessive} library", tail)
    return Phrase(text, "card", plural, owner=owner.key if isinstance(whose, q.Naming) else None, zone=Zone.LIBRARY)


def _player_behind(what: Selector, role: str, scope: Scope) -> Phrase:
    thing = noun(what, scope, in_full=what != q.This())
    if thing.is_player:
        return thing
    if thing.kind == "player or planeswalker" and thing.text.startswith("that "):
        return Phrase(f"that player or that planeswalker's {role}", "player")
    if thing.plural and not thing.text.endswith("s"):
        return Phrase(f"the {role}s of {thing.text}", "player", plural=True)
    return Phrase(f"{thing.possessive} {role}{'s' if thing.plural else ''}", "player", thing.plural)


def acted_on(what: Selector | Choice, scope: Scope, *implied: Selector, head: str = "") -> Phrase:
    """What an instruction acts on. `implied` are parts of a description that its verb already says."""
    if isinstance(what, Choice):
        return _choice(what, scope, implied, head)
    return noun(descriptions.without(what, *implied), scope, replace(descriptions.ALL, head=head))


def doer(what: Selector | Choice, scope: Scope) -> Phrase:
    """Who follows an instruction that names nobody: whoever chooses its objects, or else you."""
    return actor(what.by if isinstance(what, Choice) else q.You(), scope)


def _choice(choice: Choice, scope: Scope, implied: tuple[Selector, ...], head: str) -> Phrase:
    chooser = noun(choice.by, scope) if scope.actor != _key(choice.by) else Phrase("them", "player", plural=True)
    scope.remember(Memo.CHOOSER, YOU if choice.by == q.You() else chooser.pronoun)
    quantity, plural, tail = amounts.how_many(choice.count, choice.up_to, scope)
    hands = scope.known.get(choice.among) if choice.one_per == "owner" else None
    one_per = choice.one_per
    if choice.among == q.AnySource() and choice.where is None:
        phrase = Phrase(spaced(quantity, "sources" if plural else "source", "of damage"), "source", plural)
    elif hands and hands.zone is Zone.HAND and hands.owner and choice.count == q.Count(hands.owner):
        form = descriptions.Form(quantity, head="card")
        phrase = descriptions.describe(descriptions.all_of(choice.where), scope, form)
        tail, one_per = "from each of those hands", None
    elif isinstance(choice.among, q.Naming) and choice.where is None:
        among = noun(choice.among, scope)
        text = spaced("one" if quantity == "a" else quantity.removesuffix(" of"), "of", among.text)
        phrase = replace(among, text=text, plural=plural)
    else:
        what = descriptions.without(descriptions.all_of(choice.where, choice.among), *implied)
        phrase = descriptions.describe(what, scope, descriptions.Form(quantity, plural, head=head))
        if source := scope.known.get(choice.among):
            phrase = replace(phrase, owner=source.owner, zone=source.zone)
    total = "" if choice.total_power is None else f"with total power {choice.total_power} or greater"
    if choice.card_types is not None:
        total = spaced(total, f"with {number_word(choice.card_types)} or more card types among them")
    if choice.in_turn:
        scope.preamble = "starting with the next opponent in turn order"
    if choice.optional:
        each = "opponent" if choice.by == q.IsPlayer(opponent=True) else "player"
        scope.remember(Memo.DECLINERS, Phrase(f"each {each} who doesn't", "player"))
    is_group = not isinstance(choice.by, q.Naming)
    # "They" alone would leave it open whether the number is for each of them.
    sharing = "between them" if choice.together else "each" if is_group and choice.by in scope.known else ""
    limit = {None: "", "mana value": "with different mana values", "owner": "with different owners"}[one_per]
    if limit and tail:
        limit, tail = "", f"{tail}, no two with the same {one_per}"
    text = spaced(phrase.text, total, limit, tail, sharing, "chosen at random" if choice.at_random else "")
    phrase = replace(phrase, text=text, key=q.Recall(Memo.CHOSEN), fate="chosen")
    several = plural or bool(tail) or (is_group and not choice.together)
    if choice.adding:
        all_chosen = replace(phrase, text=f"the {plural_of(phrase.kind)} chosen this way", plural=True)
        scope.remember(Memo.CHOSEN, all_chosen, as_topic=False)
        scope.topic = None
    else:
        scope.remember(Memo.CHOSEN, replace(phrase, plural=several).again)
    scope.remember(Memo.REST, replace(phrase, text="the rest", plural=True), as_topic=False)
    return phrase


def _key(selector: Selector) -> Selector:
    return q.Targeted(selector.slot) if isinstance(selector, q.Target) else selector


def are_same(first: Selector, second: Selector) -> bool:
    return _key(first) == _key(second)


def whose(who: Selector, scope: Scope) -> str:
    """The possessive for a player, which for the subject of the instruction is "your" or "their"."""
    if who == q.You():
        return "your"
    return "their" if _key(who) == scope.actor else noun(who, scope).possessive
