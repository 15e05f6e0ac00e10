"""Instructions that cast, copy and counter."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.queries import Choice, Memo
from game.abilities.terms import Zone
from game.abilities.wording import amounts, casting, descriptions, nouns
from game.abilities.wording.english import prose, spaced, times
from game.abilities.wording.instructions import words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, clause, verbatim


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
    scope.topic = None
    limit = ""
    if effect.below is not None:
        limit = f"if {'each one' if plural else 'it'} has mana value less than {amounts.value(effect.below, scope)}"
    verb = "play" if effect.or_play else "cast"
    _remember_casting(effect, Phrase("", "spell", plural), "played" if effect.or_play else "cast", scope)
    paying = casting.manner(effect.paying, (), Phrase("", "spell", plural), scope)
    return verbatim(spaced("you may", verb, spells, tail, paying, limit))


def _remember_casting(effect: e.CastFree, spells: Phrase, fate: str, scope: Scope) -> None:
    """Later instructions about the same cards can reach only those that are left."""
    if effect.among == q.Recall(Memo.CHOSEN):
        for memo in (Memo.CHOSEN, Memo.CARDS):
            if cards := scope.known.get(q.Recall(memo)):
                left = f"the cards that weren't {fate}" if cards.plural else f"that card, if it wasn't {fate},"
                scope.remember(memo, replace(cards, text=left), as_topic=False)
    elif (
        (cards := scope.known.get(effect.among)) and effect.among == q.Recall(Memo.CARDS) and cards.text == "that card"
    ):
        scope.remember(Memo.CARDS, replace(cards, text=f"that card, if it wasn't {fate},"), as_topic=False)
    scope.remember_result(spells, fate, "spell")
    scope.topic = None


@words_for(e.CounterSpell)
def _counter_spell(effect: e.CounterSpell, scope: Scope) -> Clause:
    spells = nouns.acted_on(effect.what, scope)
    if effect.to is Zone.GRAVEYARD:
        return clause(YOU, "counter", spells.text)
    it = spells.pronoun.text
    place = descriptions.place(effect.to, "its owner's")
    moving = f"exile {it}" if effect.to is Zone.EXILE else f"put {it} into {place}"
    diverting = f"if {spells.again.does('be countered')} this way, {moving} instead of putting {it} into a graveyard"
    scope.remember_result(replace(spells, zone=effect.to), "countered")
    return clause(YOU, "counter", prose(spells.text, diverting))


@words_for(e.CopyRandomCard)
def _copy_random_card(effect: e.CopyRandomCard, scope: Scope) -> Clause:
    cards = random_cards(effect, scope)
    several = cards.plural
    scope.remember(Memo.CARDS, Phrase("the copies" if several else "the copy", "copy", several), as_topic=not several)
    return clause(YOU, "copy", cards.text)


def random_cards(effect: e.CopyRandomCard, scope: Scope) -> Phrase:
    form = descriptions.Form(f"{amounts.count(effect.count, scope)[0]} random", effect.count != 1, head="card")
    return descriptions.describe(effect.what, scope, form)


@words_for(e.CopySpell)
def _copy_spell(effect: e.CopySpell, scope: Scope) -> list[Clause]:
    spells = nouns.acted_on(effect.what, scope)
    retarget = f"you may choose new targets for the {'copies' if spells.plural or effect.times != 1 else 'copy'}"
    how_often = "" if effect.times == 1 else f"a number of times equal to {amounts.value(effect.times, scope)}"
    return [clause(YOU, prose(spaced("copy", spells.text, how_often), retarget))]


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
