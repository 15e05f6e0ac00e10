"""Numbers, amounts and conditions."""

import re

from game.abilities.vocabulary import *
from game.oracle.binding import Pronoun
from game.oracle.grammar import rules, single_word

_SPELT = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()  # noqa: SIM905
_STATS = {"power": Stat.POWER, "toughness": Stat.TOUGHNESS, "mana value": Stat.MANA_VALUE}
# Kinds of counter that do nothing by themselves, or whose effect the engine knows.
_COUNTERS = (
    "charge", "oil", "spore", "storage", "quest", "verse", "ki", "page", "pressure", "depletion", "brick", "blood",
    "study", STUN, FINALITY, *(keyword for keyword in Keyword if " " not in keyword),
)  # fmt: skip


def _whole_number(word: str) -> int | None:
    return int(word) if word.isdecimal() else _SPELT.index(word.lower()) if word.lower() in _SPELT else None


def times(factor: Amount, amount: Amount) -> Amount | None:
    if not isinstance(factor, int):
        return None
    product = amount if abs(factor) == 1 else Arithmetic(abs(factor), "times", amount)
    return 0 if factor == 0 else product if factor > 0 else Negative(product)


def _signed(text: str) -> Amount:
    return Negative(X) if text == "-X" else X if "X" in text else int(text)


def _pair(pattern: str, word: str) -> tuple[Amount, ...] | None:
    return tuple(map(_signed, word.split("/"))) if re.fullmatch(f"{pattern}/{pattern}", word) else None


single_word("whole_number", _whole_number)
single_word("bonus", lambda word: _pair(r"[+-](\d+|X)", word))
single_word("size", lambda word: _pair(r"(\d+|X)", word))
single_word("counter", lambda word: word if word in _COUNTERS or re.fullmatch(r"[+-]\d/[+-]\d", word) else None)

rules("number", {"<whole_number>": lambda number: number, "X": X})
rules("count", {"a|an": 1, "<number>": lambda number: number, "that many": THAT_MUCH})
rules("stat", _STATS)
rules(
    "amount",
    {
        "the number of <many>": Count,
        "the number of <many> on the battlefield": Count,
        "the number of <cards> in your hand": lambda fits: Count(IN_YOUR_HAND if fits == CARD else fits & IN_YOUR_HAND),
        "the number of <counter> counters on <named>": CountersOn,
        "the greatest <stat> among <many>": lambda which, fits: StatOf(which, fits, "greatest"),
        "its <stat>": lambda which: StatOf(which, Pronoun("its")),
        "<named> 's <stat>": lambda named, which: StatOf(which, named),
        "your devotion to <color>": Devotion,
        "your life total": StatOf(Stat.LIFE, YOU),
        "twice <amount>": lambda amount: times(2, amount),
        "<whole_number> plus <amount>": lambda number, amount: Arithmetic(number, "plus", amount),
    },
)
rules(
    "for_each",
    {
        "for each <one> [on the battlefield]": Count,
        "for each card in your hand": Count(IN_YOUR_HAND),
        "for each <counter> counter on <named>": CountersOn,
        "for each opponent [you have]": Count(OPPONENT),
    },
)
rules(
    "bound",
    {
        "<whole_number> or more": lambda number: (">=", number),
        "<whole_number> or fewer|less": lambda number: ("<=", number),
        "no": ("==", 0),
    },
)
rules(
    "state",
    {
        "<adjective>": lambda fits: fits,
        "a|an <permanent>": lambda fits: fits,
        "equipped": HasStatus(Status.EQUIPPED),
        "monstrous": Marked("monstrous"),
    },
)
rules(
    "condition",
    {
        "you control <a_permanent>": you_control,
        "you control <bound> <permanents>": lambda bound, fits: Compare(Count(fits & YOURS), *bound),
        "an opponent controls <a_permanent>": lambda fits: at_least(1, fits & THEIRS),
        "defending player controls <a_permanent>": lambda fits: at_least(1, fits & ControlledBy(DEFENDING_PLAYER)),
        "there are <bound> <many>": lambda bound, fits: Compare(Count(fits), *bound),
        "there is|'s a|an <one>": lambda fits: at_least(1, fits),
        "there are <bound> card types among cards in your graveyard": lambda bound: Compare(GRAVEYARD_TYPES, *bound),
        "<bound> cards are in your graveyard": lambda bound: Compare(Count(IN_YOUR_GRAVEYARD), *bound),
        "you have <bound> cards in [your] hand": lambda bound: Compare(Count(IN_YOUR_HAND), *bound),
        "you have <bound> life": lambda bound: Compare(StatOf(Stat.LIFE, YOU), *bound),
        "<named> is <state>": Is,
        "<named> has a <counter> counter on it": lambda named, kind: Is(named, HasCounter(kind)),
        "~ was kicked": Is(THIS, KICKED),
        "it was kicked": Is(Pronoun("it"), KICKED),
        "you cast it from your hand": Is(Pronoun("it"), CastFrom(Zone.HAND)),
        "you cast it": Is(Pronoun("it"), CastFrom(None)),
        "a player has <whole_number> or less life": lambda life: at_least(1, PLAYER & HasStat(Stat.LIFE, "<=", life)),
        "you have <whole_number> or more opponents": lambda number: at_least(number, OPPONENT),
        "it 's your turn": YOUR_TURN,
        "it 's not your turn": Untrue(YOUR_TURN),
        "a creature died this turn": this_turn(dies(CREATURE)),
        "you attacked this turn": this_turn(Pattern(Happening.ATTACK, player=YOU)),
        "you gained life this turn": this_turn(Pattern(Happening.GAIN_LIFE, YOU)),
        "an opponent lost life this turn": this_turn(loses_life(OPPONENT)),
        "you've cast <whole_number> or more spells this turn": lambda number: this_turn(casts(YOU), times=number),
        "you've drawn <whole_number> or more cards this turn": lambda number: this_turn(draws(YOU), times=number),
    },
)
