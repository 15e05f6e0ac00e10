"""Instructions that move, find, show and cast cards."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.queries import Choice, Memo
from game.abilities.terms import Zone
from game.abilities.wording import amounts, descriptions, nouns
from game.abilities.wording.english import plural_of, prose, spaced, times
from game.abilities.wording.instructions import words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause, verbatim

_FOUND = q.Recall(Memo.CARDS)
_IN_HAND = q.InZone(Zone.HAND)


@words_for(e.Draw)
def _draw(effect: e.Draw, scope: Scope) -> Clause:
    return clause(nouns.actor(effect.who, scope), "draw", *amounts.counted(effect.amount, "card", scope))


@words_for(e.Discard)
def _discard(effect: e.Discard, scope: Scope) -> Clause:
    what = effect.what
    match what:
        case q.AllOf((q.InZone(Zone.HAND), q.OwnedBy(owner))):
            who = nouns.actor(owner, scope)
            cards = Phrase(f"{who.pronoun.possessive} hand", "card", plural=True)
        case _:
            who = nouns.doer(what, scope)
            is_own = isinstance(what, Choice) and q.OwnedBy(q.Recall(Memo.CHOOSER)) in descriptions.parts_of(what.among)
            implied = (_IN_HAND, q.OwnedBy(q.Recall(Memo.CHOOSER))) if is_own else ()
            cards = nouns.acted_on(what, scope, *implied, head="card")
    if what == q.This() and scope.unsaid_zone is Zone.HAND:
        scope.unsaid_zone = None
    scope.remember_result(cards, "discarded")
    return clause(who, "discard", cards.text)


@words_for(e.Move)
def _move(effect: e.Move, scope: Scope) -> Clause:
    what = effect.what
    if isinstance(what, q.Top) and effect == e.Move(what, Zone.GRAVEYARD):
        who = nouns.actor(what.whose, scope)
        scope.remember_result(Phrase("", plural=what.count != 1), "milled")
        return clause(who, "mill", *amounts.counted(what.count, "card", scope))
    who = _finder(scope) if what in (_FOUND, q.Recall(Memo.REST)) else nouns.doer(what, scope)
    things = nouns.acted_on(what, scope)
    text = things.text
    if what == q.This() and scope.unsaid_zone:
        text, scope.unsaid_zone = f"{text} from {descriptions.place(scope.unsaid_zone, 'your')}", None
    verb, destination = _journey(effect, things, scope)
    arrives = effect.to is Zone.BATTLEFIELD
    fate = "exiled" if effect.to is Zone.EXILE else "returned" if verb == "return" else f"put {destination}"
    scope.remember_result(replace(things, zone=effect.to), fate, "permanent" if arrives else "card")
    picked_from = what.among if isinstance(what, Choice) else what
    follows = picked_from in (_FOUND, q.Recall(Memo.REST), q.Recall(Memo.CHOSEN))
    return clause(who, verb, text, destination, follows=follows)


def _finder(scope: Scope) -> Phrase:
    """Whoever has just searched deals with the cards."""
    found = scope.known.get(_FOUND)
    searcher = found.owner if found is not None and found.fate == "found" else None
    return nouns.actor(searcher or q.You(), scope)


def _journey(effect: e.Move, things: Phrase, scope: Scope) -> tuple[str, str]:
    """The verb, and the words that say where to."""
    to = effect.to
    if (to is not Zone.BATTLEFIELD and (effect.controller or effect.tapped)) or (
        effect.bottom and to is not Zone.LIBRARY
    ):
        raise WordingError(effect)
    is_own = things.owner is not None and things.owner in (q.You(), scope.actor, q.Recall(Memo.CHOOSER))
    owners = "their owners'" if things.plural else "its owner's"
    whose = nouns.whose(things.owner, scope) if things.owner and is_own else owners
    zone = plural_of(to) if whose == "their owners'" else to
    goes_back = things.zone not in (Zone.LIBRARY, Zone.HAND)
    match to:
        case Zone.EXILE:
            return "exile", ""
        case Zone.BATTLEFIELD:
            control = "" if is_own else f"under {owners} control"
            if effect.controller is not None:
                goes_back, control = False, f"under {nouns.whose(effect.controller, scope)} control"
            manner = spaced("the battlefield", "tapped" if effect.tapped else "", control)
            return ("return", f"to {manner}") if goes_back else ("put", f"onto {manner}")
        case Zone.HAND if goes_back:
            return "return", f"to {whose} {zone}"
        case Zone.HAND | Zone.GRAVEYARD:
            return "put", f"into {whose} {zone}"
        case Zone.LIBRARY:
            end = "on the bottom" if effect.bottom else "on top"
            return "put", spaced(end, "of", whose, zone, "in any order" if things.plural else "")
    raise WordingError(effect)


def _remember_cards(cards: Phrase, scope: Scope) -> None:
    scope.remember(Memo.CARDS, replace(cards, kind="card").again)
    scope.remember(Memo.REST, replace(cards, text="the rest", kind="card", plural=True), as_topic=False)


@words_for(e.Search)
def _search(effect: e.Search, scope: Scope) -> Clause:
    who = nouns.actor(effect.who, scope)
    quantity, plural, tail = amounts.how_many(effect.count, effect.count != 1, scope)
    cards = descriptions.describe(effect.what, scope, descriptions.Form(quantity, plural, head="card"))
    _remember_cards(replace(cards, owner=who.key, zone=Zone.LIBRARY, fate="found"), scope)
    return clause(who, "search", who.pronoun.possessive, "library for", cards.text, tail)


@words_for(e.Shuffle)
def _shuffle(effect: e.Shuffle, scope: Scope) -> Clause:
    who, found = nouns.actor(effect.who, scope), scope.known.get(_FOUND)
    has_searched = found is not None and found.fate == "found" and found.owner == who.key
    return clause(who, "shuffle", "" if has_searched else f"{who.pronoun.possessive} library", follows=True)


@words_for(e.LookAt)
def _look_at(effect: e.LookAt, scope: Scope) -> Clause:
    who, cards = nouns.actor(q.You(), scope), nouns.acted_on(effect.what, scope)
    _remember_cards(cards, scope)
    return clause(who, "look at", cards.text)


@words_for(e.Reveal)
def _reveal(effect: e.Reveal, scope: Scope) -> Clause:
    is_found = effect.what == _FOUND
    who = _finder(scope) if is_found else nouns.actor(q.You(), scope)
    cards = nouns.acted_on(effect.what, scope)
    _remember_cards(cards, scope)
    return clause(who, "reveal", cards.text, follows=is_found)


@words_for(e.Scry)
def _scry(effect: e.Scry, scope: Scope) -> Clause:
    amount = amounts.value(effect.amount, scope)
    return clause(YOU, "scry", amount if isinstance(effect.amount, int | q.ValueOfX) else f"X, where X is {amount}")


@words_for(e.SplitPiles)
def _split_piles(effect: e.SplitPiles, scope: Scope) -> list[Clause]:
    cards = nouns.acted_on(effect.what, scope)
    for memo, pile in ((Memo.CHOSEN, "the cards in that pile"), (Memo.REST, "the rest")):
        scope.remember(memo, replace(cards, text=pile, plural=True), as_topic=False)
    split = clause(YOU, "separate", cards.text, "into a face-down pile and a face-up pile", follows=True)
    return [split, verbatim("an opponent chooses a pile")]


@words_for(e.CastFree)
def _cast_free(effect: e.CastFree, scope: Scope) -> Clause:
    quantity, plural, tail = amounts.how_many(effect.count, effect.count != 1, scope)
    if isinstance(effect.among, q.Naming):
        cards = nouns.noun(effect.among, scope)
        plural = plural and cards.plural
        number = "one" if quantity == "a" else quantity.removesuffix(" of")
        spells = f"{number} of {cards.text}" if cards.plural else cards.text
    else:
        spells = descriptions.describe(effect.among, scope, descriptions.Form(quantity, plural, head="spell")).text
    costs = "their mana costs" if plural else "its mana cost"
    return verbatim(spaced("you may cast", spells, tail, "without paying", costs))


@words_for(e.CopySpell)
def _copy_spell(effect: e.CopySpell, scope: Scope) -> list[Clause]:
    spells = nouns.acted_on(effect.what, scope)
    retarget = f"you may choose new targets for the {'copies' if spells.plural else 'copy'}"
    return [clause(YOU, prose(f"copy {spells.text}", retarget))]


@words_for(e.CopyCard)
def _copy_card(effect: e.CopyCard, scope: Scope) -> Clause:
    who, cards = nouns.doer(effect.what, scope), nouns.acted_on(effect.what, scope)
    several = cards.plural or effect.times > 1
    copies = Phrase("the copies" if several else "the copy", "copy", several, fate="made")
    scope.remember(Memo.RESULT, copies, as_topic=False)
    how_often = "" if effect.times == 1 else times(effect.times)
    if isinstance(effect.what, Choice):
        return Clause(who, (f"choose {cards.text}", spaced("copy", cards.pronoun.text, how_often)), in_order=False)
    return clause(who, "copy", cards.text, how_often)


@words_for(e.ChangeTarget)
def _change_target(effect: e.ChangeTarget, scope: Scope) -> Clause:
    return clause(YOU, "change the target of", nouns.noun(effect.what, scope).text)


@words_for(e.Abandon)
def _abandon(effect: e.Abandon, scope: Scope) -> Clause:
    return clause(YOU, "abandon", nouns.noun(effect.what, scope).text)


@words_for(e.SetInMotion)
def _set_in_motion(effect: e.SetInMotion, scope: Scope) -> Clause:
    again = "again" if effect.what in (q.Recall(Memo.SUBJECT), q.This()) else ""
    return clause(YOU, "set", nouns.noun(effect.what, scope).text, "in motion", again)
