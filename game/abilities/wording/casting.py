"""Other places to cast a spell from, and other things to pay for it."""

from __future__ import annotations

from dataclasses import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.wording import abilities, descriptions, nouns, rules
from game.abilities.wording.english import gerund, listed, spaced
from game.abilities.wording.phrases import Phrase, Scope

ONCE = "once each turn"


def permission(change: c.MayCast, scope: Scope) -> str:
    """A predicate that starts with "may cast"."""
    form = replace(descriptions.ANY if change.limit is None else descriptions.ONE, head="spell")
    spells = descriptions.describe(descriptions.all_of(change.spell), scope, form)
    if isinstance(change.what, q.Recall | q.Noted | q.Target | q.Targeted):
        cards = nouns.noun(change.what, scope, in_full=True)
        is_whole = change.spell is None and change.limit is None and not cards.plural
        spells = cards if is_whole else replace(spells, text=f"{spells.text} from among {cards.text}")
    else:
        spells = _from_places(change, spells, form, scope)
    if change.label:
        scope.reminders.append(f"A spell cast this way is cast with {change.label.lower()}.")
    words = spaced(
        "may cast",
        spells.text.replace("spell ", "spell of each card type ", 1)
        if change.limit not in (None, ONCE)
        else spells.text,
        "" if change.as_adventure else "other than as an Adventure",
        manner(change.instead, change.extra, spells, scope),
        ONCE if change.limit == ONCE else "",
    )
    return f"{words}{rules.WHEN}, spending mana as though it were mana of any color" if change.with_any_color else words


def _from_places(change: c.MayCast, spells: Phrase, form: descriptions.Form, scope: Scope) -> Phrase:
    places = change.what.parts if isinstance(change.what, q.AnyOf) else (change.what,)
    names = [descriptions.whole_place(place, scope) for place in places]
    if all(names):
        return replace(spells, text=f"{spells.text} from {listed(names, 'or')}")
    return descriptions.describe(descriptions.all_of(change.spell, change.what), scope, form)


def manner(instead: tuple[e.Effect, ...] | None, extra: tuple[e.Effect, ...], spells: Phrase, scope: Scope) -> str:
    """How spells are paid for: "by discarding a card in addition to paying their other costs"."""
    their = spells.pronoun.possessive
    mana_costs = f"{their} mana {'costs' if spells.plural else 'cost'}"
    said = []
    if instead is not None and not instead:
        said.append(f"without paying {mana_costs}")
    elif instead is not None:
        keeps_mana_cost = any(isinstance(cost, e.PayManaCost) for cost in instead)
        rather = "" if keeps_mana_cost else f"rather than paying {mana_costs}"
        said.append(spaced(_by(instead, spells, scope), rather))
    if extra:
        said.append(f"{_by(extra, spells, scope)} in addition to paying {their} other costs")
    return " and ".join(said)


def _by(costs: tuple[e.Effect, ...], spells: Phrase, scope: Scope) -> str:
    return f"by {listed(gerund(_payment_for(spells, cost, scope)) for cost in costs)}"


def _payment_for(spells: Phrase, cost: e.Effect, scope: Scope) -> str:
    """In these costs, "this" is the spell."""
    return abilities.payment(cost, scope.about(replace(spells.pronoun, key=q.This())))


def offer(change: c.OfferCost, player: Phrase, scope: Scope) -> str:
    spell = descriptions.describe(descriptions.all_of(change.spell), scope, replace(descriptions.ONE, head="spell"))
    if isinstance(change.cost, str):
        words = f"may pay {change.cost} rather than pay the mana cost of {spell.text} {player.pronoun.does('cast')}"
    else:
        words = f"may cast {spell.text} {manner((change.cost,), (), spell, scope)}"
    return spaced(words, ONCE if change.once_each_turn else "")
