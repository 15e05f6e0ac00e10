"""Instructions that search, show and arrange cards."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.queries import Choice, Memo
from game.abilities.terms import Zone
from game.abilities.wording import amounts, descriptions, nouns
from game.abilities.wording.english import listed, past
from game.abilities.wording.instructions import words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause, verbatim

_FOUND = q.Recall(Memo.CARDS)


def finder(cards: q.Recall, scope: Scope) -> Phrase:
    """Whoever has just found the cards deals with them."""
    found = scope.known.get(cards)
    searcher = found.owner if found is not None and found.fate == "found" else None
    return nouns.actor(searcher or q.You(), scope)


def _remember_cards(cards: Phrase, scope: Scope) -> None:
    scope.remember(Memo.CARDS, replace(cards, kind="card").again)
    scope.remember(Memo.REST, replace(cards, text="the rest", kind="card", plural=True), as_topic=False)


@words_for(e.Search)
def _search(effect: e.Search, scope: Scope) -> Clause:
    who = nouns.actor(effect.who, scope)
    quantity, plural, tail = amounts.how_many(effect.count, effect.count != 1 and effect.what is not None, scope)
    if not effect.one_of_each:
        form = descriptions.Form(quantity, plural, head="card")
        cards = descriptions.describe(descriptions.all_of(effect.what), scope, form)
    elif isinstance(effect.what, q.AnyOf) and effect.count == len(effect.what.parts):
        kinds = (descriptions.describe(part, scope, descriptions.Form(head="card")) for part in effect.what.parts)
        cards = Phrase(listed((kind.text for kind in kinds), "and/or"), "card", plural=True)
    else:
        raise WordingError(effect)
    alike = f"that share a {'land type' if 'land' in cards.text else 'subtype'}" if effect.alike else ""
    _remember_cards(replace(cards, owner=who.key, zone=Zone.LIBRARY, fate="found"), scope)
    return clause(who, "search", who.pronoun.possessive, "library for", cards.text, alike, tail)


@words_for(e.Shuffle)
def _shuffle(effect: e.Shuffle, scope: Scope) -> Clause:
    who, found = nouns.actor(effect.who, scope), scope.known.get(_FOUND)
    has_searched = found is not None and found.fate == "found" and found.owner == who.key
    library = f"{who.pronoun.possessive} {'libraries' if who.plural else 'library'}"
    return clause(who, "shuffle", "" if has_searched else library, follows=True)


@words_for(e.LookAt)
def _look_at(effect: e.LookAt, scope: Scope) -> Clause:
    who = nouns.actor(q.You(), scope)
    zones, owner = descriptions.whole_zones(effect.what)
    if zones and owner is not None:
        cards = Phrase(f"{nouns.noun(owner, scope).possessive} {zones}", "card", plural=True)
    else:
        cards = nouns.acted_on(effect.what, scope)
    _remember_cards(cards, scope)
    return clause(who, "look at", cards.text)


@words_for(e.Reveal)
def _reveal(effect: e.Reveal, scope: Scope) -> Clause:
    zones, owner = ("", None) if isinstance(effect.what, Choice) else descriptions.whole_zones(effect.what)
    if zones and owner is not None:
        who = nouns.actor(owner, scope)
        _remember_cards(Phrase("", plural=True, owner=owner, zone=Zone.HAND if zones == Zone.HAND else None), scope)
        scope.topic = None
        return clause(who, "reveal", who.pronoun.possessive, zones)
    is_found = effect.what == _FOUND
    who = finder(_FOUND, scope) if is_found else nouns.doer(effect.what, scope)
    cards = nouns.acted_on(effect.what, scope)
    if isinstance(effect.what, Choice):
        scope.remember(Memo.CHOSEN, replace(scope.known[q.Recall(Memo.CHOSEN)], fate="revealed"))
    _remember_cards(cards, scope)
    return clause(who, "reveal", cards.text, follows=is_found)


@words_for(e.RevealUntil)
def _reveal_until(effect: e.RevealUntil, scope: Scope) -> Clause:
    quantity, plural, tail = amounts.how_many(effect.count, False, scope)
    hit = descriptions.describe(effect.what, scope, descriptions.Form(quantity, plural, head="card"))
    who = nouns.actor(effect.who, scope)
    verb, zone = ("exile", Zone.EXILE) if effect.exiling else ("reveal", Zone.LIBRARY)
    are_several = not isinstance(effect.who, q.Naming)
    cards = Phrase("", "card", True, owner=None if are_several else who.key, zone=zone)
    _remember_cards(cards, scope)
    own = replace(cards, owner=who.key, fate="found")
    all_hits = f"the {hit.text.removeprefix(quantity).strip()} {past(verb, plural)} this way"
    scope.remember(Memo.CHOSEN, replace(own, text=all_hits) if plural else replace(own, plural=False).again)
    scope.remember(Memo.REST, replace(own, text="the rest"))
    scope.topic = None
    until = who.pronoun.does(f"{verb} {hit.text}")
    return clause(who, verb, "cards from the top of", who.pronoun.possessive, "library until", until, tail)


@words_for(e.Rearrange)
def _rearrange(effect: e.Rearrange, scope: Scope) -> Clause:
    cards = nouns.noun(q.Top(effect.count, effect.whose), scope)
    return Clause(YOU, (f"look at {cards.text}", "put them back in any order"))


@words_for(e.Scry)
def _scry(effect: e.Scry, scope: Scope) -> Clause:
    amount = amounts.lettered(effect.amount, scope)
    if effect.whose == q.You():
        return clause(YOU, "scry", *amount)
    if effect.whose == Choice(q.IsPlayer(opponent=True)):
        return clause(YOU, "fateseal", *amount)
    whose = nouns.acted_on(effect.whose, scope).text
    if isinstance(effect.whose, Choice) and effect.whose.by != q.You():
        whose += f" of {nouns.whose(effect.whose.by, scope)} choice"
    return clause(YOU, "fateseal", amount[0], "on the library of", whose, amount[1])


@words_for(e.Surveil)
def _surveil(effect: e.Surveil, scope: Scope) -> Clause:
    return clause(YOU, "surveil", *amounts.lettered(effect.amount, scope))


@words_for(e.SplitPiles)
def _split_piles(effect: e.SplitPiles, scope: Scope) -> list[Clause]:
    cards = nouns.acted_on(effect.what, scope)
    for memo, pile in ((Memo.CHOSEN, "the cards in that pile"), (Memo.REST, "the rest")):
        scope.remember(memo, replace(cards, text=pile, plural=True), as_topic=False)
    split = clause(YOU, "separate", cards.text, "into a face-down pile and a face-up pile", follows=True)
    return [split, verbatim("an opponent chooses a pile")]
