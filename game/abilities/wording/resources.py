"""Instructions about damage, life and mana."""

from dataclasses import replace

from game.abilities import effects as e
from game.abilities.queries import Amount, AnyOf, Arithmetic, Count, Naming, This
from game.abilities.terms import COLOR_NAMES, LOYALTY
from game.abilities.wording import amounts, descriptions, nouns
from game.abilities.wording.english import listed, number_word, prose, spaced
from game.abilities.wording.instructions import clauses, words_for
from game.abilities.wording.phrases import YOU, Clause, Scope, WordingError, clause, mentions_candidate, verbatim

_FURTHER_COLORS = {
    "commander's identity": "one mana of any color in your commander's color identity",
    "opponents' lands": "one mana of any color that a land an opponent controls could produce",
    "chosen": "one mana of the chosen color",
}


@words_for(e.Damage)
def _damage(effect: e.Damage, scope: Scope) -> Clause:
    source = nouns.noun(effect.source, scope)
    scope.take_in_turn(source)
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
    are_several = victims.plural and not isinstance(effect.to, AnyOf) and not (victims.is_player and victims.is_pronoun)
    return f"to {nouns.each_of(victims) if are_several else victims.text}"


@words_for(e.Fight)
def _fight(effect: e.Fight, scope: Scope) -> Clause:
    fighters = nouns.noun(effect.first, scope)
    if not fighters.plural and isinstance(effect.first, Naming):
        return clause(fighters, "fight", nouns.noun(effect.second, scope, descriptions.ONE).text)
    others = nouns.noun(effect.second, scope, descriptions.EVERY).text
    each = replace(fighters, text=nouns.each_of(fighters), plural=False)
    return clause(each, "fight a different one of", others if isinstance(effect.second, Naming) else f"the {others}")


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
    is_any_color = sorted(effect.options) == sorted(COLOR_NAMES)
    options = ["one mana of any color"] if is_any_color else [_symbols(each) for each in effect.options]
    options += [_FURTHER_COLORS[effect.colors]] if effect.colors else []
    if not options:
        raise WordingError(effect)
    if is_any_color and effect.times != 1 and not effect.colors:
        number, tail = amounts.lettered(effect.times, scope)
        number = number_word(effect.times) if isinstance(effect.times, int) else number
        mana = spaced(number, "mana", "in any combination of colors" if effect.mixed else "of any one color", tail)
    else:
        number, tail = amounts.count(effect.times, scope)
        is_one_choice = len(options) > 1 and effect.times != 1 and not effect.mixed
        alike = "(the same each time)" if is_one_choice else ""
        mana = spaced(listed(options, "or"), "" if number == "a" else f"{number} times", tail, alike)
    return clause(who, "add", prose(mana, _spending_limit(effect, scope)))


def _symbols(letters: str) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)


def _spending_limit(effect: e.AddMana, scope: Scope) -> str:
    if effect.only_for is None:
        return ""
    if isinstance(effect.only_for, str):
        return "spend this mana only to turn permanents face up"
    spells = nouns.noun(effect.only_for, scope, replace(descriptions.EVERY, head="spell"))
    return f"spend this mana only to cast {spells.text}"


@words_for(e.PayManaCost)
def _pay_mana_cost(effect: e.PayManaCost, scope: Scope) -> Clause:
    spell = scope.this.pronoun
    less = f"reduced by {{{effect.less}}}" if effect.less else ""
    return clause(YOU, "pay", spell.possessive, "mana costs" if spell.plural else "mana cost", less)


@words_for(e.PayMana)
def _pay_mana(effect: e.PayMana, scope: Scope) -> Clause:
    return clause(YOU, "pay", effect.cost)


@words_for(e.PayManaTimes)
def _pay_mana_times(effect: e.PayManaTimes, scope: Scope) -> Clause:
    if each := amounts.for_each(effect.times, scope):
        return clause(YOU, "pay", effect.cost, each)
    letter, meaning = amounts.lettered(effect.times, scope)
    return clause(YOU, "pay", f"{{{letter}}}" if effect.cost == "{1}" else f"{effect.cost} {letter} times", meaning)


@words_for(e.TapSymbol)
def _tap_symbol(effect: e.TapSymbol, scope: Scope) -> Clause:
    return clause(YOU, "pay {T}")


@words_for(e.Loyalty)
def _loyalty(effect: e.Loyalty, scope: Scope) -> list[Clause]:
    change = e.RemoveCounters if effect.change < 0 else e.AddCounters
    return clauses(change(LOYALTY, abs(effect.change), This()), scope)
