"""Instructions about damage, life and mana."""

from game.abilities import effects as e
from game.abilities.queries import This
from game.abilities.terms import COLOR_NAMES, LOYALTY
from game.abilities.wording import amounts, nouns
from game.abilities.wording.english import listed
from game.abilities.wording.instructions import clauses, words_for
from game.abilities.wording.phrases import YOU, Clause, Scope, clause


@words_for(e.Damage)
def _damage(effect: e.Damage, scope: Scope) -> Clause:
    source = nouns.noun(effect.source, scope)
    damage = amounts.measured(effect.amount, "damage", scope)
    victims = nouns.noun(effect.to, scope)
    scope.toll = "damage dealt"
    scope.topic = None  # "It" could now be either the source or the victim.
    preposition = "divided as you choose among" if effect.divided else "to each of" if victims.plural else "to"
    if victims.text.startswith("each ") and not effect.divided:
        preposition = "to"
    return clause(source, "deal", damage, preposition, victims.text, follows=True)


@words_for(e.GainLife)
def _gain_life(effect: e.GainLife, scope: Scope) -> Clause:
    return clause(nouns.actor(effect.who, scope), "gain", amounts.measured(effect.amount, "life", scope), says_you=True)


@words_for(e.LoseLife)
def _lose_life(effect: e.LoseLife, scope: Scope) -> Clause:
    who, life = nouns.actor(effect.who, scope), amounts.measured(effect.amount, "life", scope)
    scope.toll = "life lost"
    return clause(who, "lose", life, says_you=True)


@words_for(e.AddMana)
def _add_mana(effect: e.AddMana, scope: Scope) -> Clause:
    if sorted(effect.options) == sorted(COLOR_NAMES):
        return clause(YOU, "add one mana of any color")
    return clause(YOU, "add", listed(("".join(f"{{{letter}}}" for letter in each) for each in effect.options), "or"))


@words_for(e.PayMana)
def _pay_mana(effect: e.PayMana, scope: Scope) -> Clause:
    return clause(YOU, "pay", effect.cost)


@words_for(e.TapSymbol)
def _tap_symbol(effect: e.TapSymbol, scope: Scope) -> Clause:
    return clause(YOU, "pay {T}")


@words_for(e.Loyalty)
def _loyalty(effect: e.Loyalty, scope: Scope) -> list[Clause]:
    change = e.RemoveCounters if effect.change < 0 else e.AddCounters
    return clauses(change(LOYALTY, abs(effect.change), This()), scope)
