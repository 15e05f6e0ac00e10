"""Instructions about damage, life and mana."""

from game.abilities import effects as e
from game.abilities.queries import Amount, AnyOf, Arithmetic, Count, This
from game.abilities.terms import COLOR_NAMES, LOYALTY
from game.abilities.wording import amounts, nouns
from game.abilities.wording.english import listed, spaced
from game.abilities.wording.instructions import clauses, words_for
from game.abilities.wording.phrases import YOU, Clause, Scope, clause, mentions_candidate, verbatim


@words_for(e.Damage)
def _damage(effect: e.Damage, scope: Scope) -> Clause:
    source = nouns.noun(effect.source, scope)
    if mentions_candidate(effect.amount) or isinstance(effect.amount, Arithmetic):
        # An amount that is long, or that depends on the victim, comes last.
        victims = _victims(effect, scope)
        words = spaced("damage", victims, "equal to", amounts.value(effect.amount, scope))
    else:
        words = spaced(amounts.measured(effect.amount, "damage", scope), _victims(effect, scope))
    scope.toll = "damage dealt"
    scope.topic = None  # "It" could now be either the source or the victim.
    return clause(source, "deal", words, follows=True)


def _victims(effect: e.Damage, scope: Scope) -> str:
    victims = nouns.noun(effect.to, scope)
    scope.take_in_turn(victims)
    if effect.divided:
        return f"divided as you choose among {victims.text}"
    return f"to {nouns.each_of(victims) if victims.plural and not isinstance(effect.to, AnyOf) else victims.text}"


@words_for(e.Heal)
def _heal(effect: e.Heal, scope: Scope) -> Clause:
    return clause(YOU, "remove all damage from", nouns.acted_on(effect.what, scope).text)


@words_for(e.SetLife)
def _set_life(effect: e.SetLife, scope: Scope) -> Clause:
    whose = nouns.noun(effect.who, scope).possessive
    return verbatim(f"{whose} life total becomes {amounts.value(effect.amount, scope)}")


@words_for(e.RedistributeLife)
def _redistribute_life(effect: e.RedistributeLife, scope: Scope) -> Clause:
    return clause(YOU, "redistribute any number of life totals")


def _life(amount: Amount, scope: Scope) -> str:
    if isinstance(amount, Count):
        return f"1 life {amounts.for_each(amount, scope)}"
    return amounts.measured(amount, "life", scope)


@words_for(e.GainLife)
def _gain_life(effect: e.GainLife, scope: Scope) -> Clause:
    return clause(nouns.actor(effect.who, scope), "gain", _life(effect.amount, scope), says_you=True)


@words_for(e.LoseLife)
def _lose_life(effect: e.LoseLife, scope: Scope) -> Clause:
    who, life = nouns.actor(effect.who, scope), _life(effect.amount, scope)
    scope.toll = "life lost"
    return clause(who, "lose", life, says_you=True)


@words_for(e.AddMana)
def _add_mana(effect: e.AddMana, scope: Scope) -> Clause:
    who = nouns.actor(effect.who, scope)
    mana = listed(("".join(f"{{{letter}}}" for letter in each) for each in effect.options), "or")
    if sorted(effect.options) == sorted(COLOR_NAMES):
        mana = "one mana of any color"
    number, tail = amounts.count(effect.times, scope)
    return clause(who, "add", mana, "" if number == "a" else f"{number} times", tail)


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
