"""Numbers and amounts."""

import re
from collections.abc import Callable

from game.abilities.vocabulary import *
from game.oracle.grammar import rules, single_word
from game.oracle.references import THEY, Pronoun, Toll, nodes

_SPELT = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: number for number, word in enumerate(_SPELT.split())} | {"twenty": 20, "thirty": 30, "fifty": 50}
_STATS = {"power": Stat.POWER, "toughness": Stat.TOUGHNESS, "mana value": Stat.MANA_VALUE}
# Kinds of counter that do nothing by themselves.
_INERT_COUNTERS = """
    acorn age aim arrow awakening blaze blessing blight blood bloodstain bounty brick burden charge chorus coin
    collection corpse corruption credit cube currency death delay depletion descent despair devotion divinity doom dream
    echo egg elixir eon experiment eyeball fate feather fellowship fetch filibuster flood fungus fury fuse gem gold
    growth harmony hatchling healing hit hoofprint hope hour hourglass hunger ice incubation infection influence
    ingenuity ingredient intervention invitation javelin ki knowledge loot luck manifestation memory mine mining music
    muster nest night oil omen ore page pain petal plague plot point polyp pressure pupa quest rally rev ribbon rust
    scream shell slime slumber soot soul spite spore stash storage story strife study supply task theft tide
    tower training treasure unity valor velocity verse vitality void vortex wage wind wish
"""
_KEYWORD_COUNTERS = "deathtouch flying haste hexproof indestructible lifelink menace reach shadow trample vigilance"
_COUNTERS = {*_INERT_COUNTERS.split(), *_KEYWORD_COUNTERS.split(), STUN, FINALITY, LOYALTY}


def _whole_number(word: str) -> int | None:
    return int(word) if word.isdecimal() else _NUMBERS.get(word.lower())


def times(factor: Amount, amount: Amount) -> Amount | None:
    if not isinstance(factor, int):
        return None
    product = amount if abs(factor) == 1 else Arithmetic(abs(factor), "times", amount)
    return 0 if factor == 0 else product if factor > 0 else Negative(product)


def scaled(factor: Amount, each: Amount, make: Callable[[Amount], Effect]) -> Effect | None:
    total = times(factor, each)
    return None if total is None else make(total)


def _signed(text: str) -> Amount:
    return Negative(X) if text == "-X" else X if "X" in text else int(text)


def _pair(pattern: str, word: str) -> tuple[Amount, ...] | None:
    return tuple(map(_signed, word.split("/"))) if re.fullmatch(f"{pattern}/{pattern}", word) else None


def count_of(fits: Selector) -> Amount | None:
    """What did something this turn is counted even if it has gone, which a selector would not do."""
    return None if nodes(fits, Occurrences) else Count(fits)


def half(amount: Amount, rounding: str) -> Amount:
    return Arithmetic(amount, "divided rounding up" if rounding == "up" else "divided rounding down", 2)


def _tally(*events: Pattern) -> Amount:
    return Occurrences(events)


def _life(kind: Happening, who: Selector) -> Amount:
    return Occurrences((Pattern(kind, who),), "amount")


def _sum(first: Amount, second: Amount) -> Amount:
    return Arithmetic(first, "plus", second)


single_word("whole_number", _whole_number)
single_word("bonus", lambda word: _pair(r"[+-](\d+|X)", word))
single_word("size", lambda word: _pair(r"(\d+|X)", word))
single_word("counter", lambda word: word if word in _COUNTERS or re.fullmatch(r"[+-]\d/[+-]\d", word) else None)

rules("number", {"<whole_number>": lambda number: number, "X": X})
rules("count", {"a|an": 1, "<number>": lambda number: number, "that many": THAT_MUCH, "twice X": times(2, X)})
rules("stat", _STATS)
rules("rounding", {", rounded up": "up", ", rounded down": "down"})
rules("holder", {"<named>": lambda named: named, "it": Pronoun("its")})
rules(
    "measure",
    {
        "the number of <many> [on the battlefield]": count_of,
        "the number of <counter> counters on <holder>": CountersOn,
        "the number of <permanents> that died this turn": lambda fits: _tally(dies(fits)),
        "the number of <spells> you've cast this turn": lambda fits: _tally(casts(YOU, fits)),
        "the number of cards you've drawn this turn": _tally(draws(YOU)),
        "the number of cards in your library": Count(IN_YOUR_LIBRARY),
        "the number of card types among <many>": lambda fits: Variety("card types", fits),
        "the number of basic land types among <permanents>": lambda fits: Variety("basic land types", fits),
        "the number of colors among <permanents>": lambda fits: Variety("colors", fits),
        "the number of opponents you have": Count(OPPONENT),
        "the greatest <stat> among <many>": lambda which, fits: StatOf(which, fits, "greatest"),
        "the total <stat> of <many>": StatOf,
        "the total <stat> of those cards|creatures": lambda which: StatOf(which, Pronoun("them")),
        "the <stat> of <named>": StatOf,
        "its <stat>": lambda which: StatOf(which, Pronoun("its")),
        "<named> 's <stat>": lambda named, which: StatOf(which, named),
        "your devotion to <color>": Devotion,
        "your devotion to <color> and <color>": lambda first, second: Devotion(first + second),
        "your life total": StatOf(Stat.LIFE, YOU),
        "their life total": StatOf(Stat.LIFE, THEY),
        "your starting life total": StatOf(Stat.STARTING_LIFE, YOU),
        "the [amount of] life lost this way": Toll("life lost"),
        "the [amount of] damage dealt this way": Toll("damage dealt"),
        "the [amount of] life you gained this turn": _life(Happening.GAIN_LIFE, YOU),
        "the [amount of] life you've gained this turn": _life(Happening.GAIN_LIFE, YOU),
        "the [amount of] life you lost this turn": _life(Happening.LOSE_LIFE, YOU),
        "the amount of mana spent to cast <holder>": lambda spell: StatOf(Stat.MANA_SPENT, spell),
    },
)
rules(
    "amount",
    {
        "<measure>": lambda amount: amount,
        "twice <measure>": lambda amount: times(2, amount),
        "<whole_number> times <measure>": times,
        "<whole_number> plus <amount>": _sum,
        "<measure> plus <whole_number>": _sum,
        "<measure> plus <measure>": _sum,
        "<measure> minus <whole_number>": minus,
        "<whole_number> minus <measure>": minus,
        "half <measure> <rounding>": half,
    },
)
rules(
    "each",
    {
        "each <one> [on the battlefield]": count_of,
        "each <type> and <type> <qualifier>": lambda first, second, only: (
            None if only[1] else count_of((first | second) & only[0])
        ),
        "each <counter> counter on <holder>": CountersOn,
        "each opponent [you have]": Count(OPPONENT),
        "each opponent who <fact>": lambda fact: Count(OPPONENT & Where(fact(CANDIDATE))),
        "each <permanent> that died this turn": lambda fits: _tally(dies(fits)),
        "each <permanent> that died under your control this turn": lambda fits: _tally(dies(fits & YOURS)),
        "each spell you've cast this turn": _tally(casts(YOU)),
        "each card you've drawn this turn": _tally(draws(YOU)),
        "each card type among <many>": lambda fits: Variety("card types", fits),
        "each basic land type among <permanents>": lambda fits: Variety("basic land types", fits),
        "each color among <permanents>": lambda fits: Variety("colors", fits),
        "each 1 life lost this way": Toll("life lost"),
    },
)
rules("for_each", {"for <each>": lambda amount: amount, "for <each> and <each>": _sum})
