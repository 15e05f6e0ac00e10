"""Keywords and phrases for which the engine has rules of their own."""

from game.abilities.node import rewrite, walk
from game.abilities.vocabulary import *
from game.abilities.vocabulary.mechanics import STORM, ninjutsu
from game.oracle.binding import Pronoun, Referents, bound_part
from game.oracle.deeds import deeds
from game.oracle.grammar import rules, single_word
from game.oracle.occasions import Occasion

OVERLOAD = "Overload"


def overloaded(spell: Spell) -> Spell | None:
    """702.96a, for a spell that has one target and never speaks of it again."""
    targets = [node for node in walk(spell) if isinstance(node, Target | Targeted)]
    match targets:
        case [Target(what, 1, 1) as only] if not any(isinstance(node, Modal | Fight | May) for node in walk(spell)):
            each = rewrite(spell.effect, lambda node: what if node == only else node)
            return Spell(If(Is(THIS, Marked(OVERLOAD)), each, spell.effect))
    return None


def _energy(word: str) -> int | None:
    return word.count("{E}") if word and not word.replace("{E}", "") else None


def _shield(size: Amount, shielded: Selector) -> Effect:
    return this_turn_only(shielded, Replace(Pattern(Happening.DAMAGE), Shield(size)))


def _standing(what: Selector, *changes: Change) -> object:
    return lambda _frame: static(bound_part(what, Referents(THIS)), *changes)


def _more_tokens(times: int, whose: Selector) -> object:
    return _standing(whose, Replace(Pattern(Happening.CREATE), Scale(times)))


single_word("energy", _energy)
rules("grantable", {"toxic <whole_number>": Toxic})
rules(
    "keyword_ability",
    {
        "storm": STORM,
        "ninjutsu <price>": ninjutsu,
        "madness <mana>": lambda mana: Madness(PayMana(mana)),
        "buyback <price>": lambda mana: OptionalCost(PayMana(mana), BUYBACK),
        "disguise <price>": lambda mana: Morph(PayMana(mana), disguise=True),
        "overload <price>": lambda mana: AlternativeCost((PayMana(mana),), label=OVERLOAD),
    },
)
_PAYING_ENERGY = {"pay <energy>": lambda count: RemoveCounters(ENERGY, count, YOU)}
rules("cost", _PAYING_ENERGY)
rules("payment", _PAYING_ENERGY)
deeds(
    {
        "get <energy>": lambda count, who: AddCounters(ENERGY, count, who),
        "get <count> poison counter|counters": lambda count, who: AddCounters(POISON, count, who),
        "become the monarch": BecomeMonarch,
        "win the game": WinGame,
        "lose the game": LoseGame,
    }
)
rules(
    "action",
    {
        "proliferate": Proliferate(),
        "proliferate twice": Repeat(Proliferate(), 2),
        "transform ~": Transform(THIS),
        "transform it": Transform(Pronoun("it")),
        "<thing> phase|phases out": PhaseOut,
        "prevent the next <number> damage that would be dealt to <victim> this turn": _shield,
        "damage can't be prevented this turn": this_turn_only(PLAYER, Cannot(Deed.HAVE_DAMAGE_PREVENTED)),
    },
)
rules(
    "condition",
    {
        "you're the monarch": Is(YOU, HasStatus(Status.MONARCH)),
        "an opponent has <whole_number> or more poison counters": lambda count: at_least(
            1, OPPONENT & Where(Compare(CountersOn(POISON, CANDIDATE), ">=", count))
        ),
    },
)
rules("event", {"~ transforms": Occasion((Pattern(Happening.TRANSFORM, THIS),), Referents(THIS))})
rules(
    "extra_mana",
    {
        "<letters>": add,
        "one mana of any color": add(*"WUBRG"),
        "one mana of the chosen color": AddMana((), colors="chosen"),
    },
)
rules("multiple", {"twice": 2, "three times": 3})
rules(
    "permanents_line",
    {
        "damage can't be prevented .": lambda: _standing(PLAYER, Cannot(Deed.HAVE_DAMAGE_PREVENTED)),
        "whenever enchanted <permanent> is tapped for mana , its controller adds an additional <extra_mana> .": (
            lambda _kind, mana: _standing(HOST, ExtraMana(mana=mana))
        ),
        "whenever you tap a|an <permanent> for mana , add an additional <extra_mana> .": lambda fits, mana: _standing(
            fits & YOURS, ExtraMana(mana=mana)
        ),
        "whenever you tap a|an <permanent> for mana , add one mana of any type that land|permanent produced .": (
            lambda fits: _standing(fits & YOURS, ExtraMana())
        ),
        "whenever a player taps a|an <permanent> for mana , that player adds one mana of any type that land"
        " produced .": lambda fits: _standing(fits, ExtraMana()),
        "if an effect would create one or more tokens under your control , it creates <multiple> that many of those"
        " tokens instead .": lambda times: _more_tokens(times, YOU),
        "if one or more tokens would be created under your control , <multiple> that many of those tokens are"
        " created instead .": lambda times: _more_tokens(times, YOU),
        "if one or more tokens would be created , <multiple> that many of those tokens are created instead .": (
            lambda times: _more_tokens(times, PLAYER)
        ),
    },
)
