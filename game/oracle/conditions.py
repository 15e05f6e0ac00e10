"""Conditions. A <fact> follows a player, as in "controls a Forest", and is a function of that player."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from game.abilities.vocabulary import *
from game.oracle.grammar import rules
from game.oracle.references import THEY, Pronoun, ThisWay, nodes

Fact = Callable[[Selector], Condition]
Bound = tuple[Comparison, int]
IT_IS = Pronoun("it")


def _controls(fits: Selector, bound: Bound = (">=", 1)) -> Fact:
    return lambda who: Compare(Count(fits & ControlledBy(who)), *bound)


def _controls_both(first: Selector, second: Selector) -> Fact:
    return lambda who: Both(*(at_least(1, fits & ControlledBy(who)) for fits in (first, second)))


def _more_than_you(things: Callable[[Selector], Amount]) -> Fact:
    return lambda who: Compare(things(who), ">", things(YOU))


def _did(event: Callable[[Selector], Pattern], bound: Bound = (">=", 1), measure: Any = "events") -> Fact:
    return lambda who: Compare(Occurrences((event(who),), measure), *bound)


def _gains_life(who: Selector) -> Pattern:
    return Pattern(Happening.GAIN_LIFE, who)


def _attacks(who: Selector) -> Pattern:
    return Pattern(Happening.ATTACK, player=who)


def _discards(who: Selector) -> Pattern:
    return Pattern(Happening.MOVE, player=who, origin=Zone.HAND, cause=Cause.DISCARD)


def _casting(fits: Selector, bound: Bound = (">=", 1)) -> Fact | None:
    """ "Another spell" is other than one that a pronoun could not name."""
    return None if nodes(fits, Pronoun) else _did(lambda who: casts(who, None if fits == SPELL else fits), bound)


def _somebody(players: Selector, fact: Fact) -> Condition:
    match fact(CANDIDATE), fact(players):
        case Compare(Count() | Occurrences(), ">=", 1), plain:
            return plain
        case own, _:
            return at_least(1, players & Where(own))
    raise AssertionError


def _is_not(what: Selector, fits: Selector) -> Condition | None:
    return None if isinstance(fits, AllOf) else Is(what, fits.part if isinstance(fits, Not) else ~fits)


def _measured(amount: Amount, level: tuple[Comparison, Amount]) -> Condition:
    """Where there is no "that card", it has no low mana value either."""
    match amount:
        case StatOf(which, Pronoun("its" | "that") | ThisWay() as what) if level[0] not in (">", ">="):
            return Is(what, HasStat(which, *level))
    return Compare(amount, *level)


def _as_card(what: Selector) -> Selector:
    return Pronoun("it", "card") if what == IT_IS else what


def _is_not_card(what: Selector, fits: Selector) -> Condition | None:
    return _is_not(_as_card(what), fits)


def _was_done(fits: Selector, fate: str, *, as_permanents: bool) -> Condition:
    return at_least(1, fits & ThisWay(fate, as_permanents))


rules(
    "bound",
    {
        "<whole_number> or more": lambda number: (">=", number),
        "at least <whole_number>": lambda number: (">=", number),
        "more than <whole_number>": lambda number: (">", number),
        "<whole_number> or fewer|less": lambda number: ("<=", number),
        "fewer|less than <whole_number>": lambda number: ("<", number),
        "exactly <whole_number>": lambda number: ("==", number),
        "no": ("==", 0),
    },
)
rules("level", {"<bound>": lambda bound: bound, "<limit>": lambda limit: limit})
rules(
    "state",
    {
        "<adjective>": lambda fits: fits,
        "a|an <permanent>": lambda fits: fits,
        "a|an <type> spell": lambda fits: fits,
        "equipped": HasStatus(Status.EQUIPPED),
        "monstrous": Marked("monstrous"),
    },
)
rules(
    "one_of_these",
    {
        "<a_permanent>": lambda fits: fits,
        "<a_permanent> or <a_permanent>": lambda first, second: None if nodes(first, Pronoun) else first | second,
        "a|an <type> , a|an <type> , or a|an <type>": lambda *kinds: reduce(lambda one, other: one | other, kinds),
        "your commander": PERMANENT & YOUR_COMMANDER,
    },
)
rules(
    "fact",
    {
        "control|controls <one_of_these>": _controls,
        "control|controls <a_permanent> and <a_permanent>": _controls_both,
        "control|controls <bound> <permanents>": lambda bound, fits: _controls(fits, bound),
        "control|controls exactly one <permanent>": lambda fits: _controls(fits, ("==", 1)),
        "don't|doesn't control <a_permanent>": lambda fits: _controls(fits, ("==", 0)),
        "controls more <permanents> than you [do]": lambda fits: _more_than_you(
            lambda who: Count(fits & ControlledBy(who))
        ),
        "control|controls <bound> <permanents> with different powers": lambda bound, fits: (
            lambda who: Compare(Variety("powers", fits & ControlledBy(who)), *bound)
        ),
        "have|has <bound> cards in [your] hand": lambda bound: lambda who: Compare(Count(hand_of(who)), *bound),
        "has <bound> cards in their hand": lambda bound: lambda who: Compare(Count(hand_of(who)), *bound),
        "have|has a card in hand": lambda: lambda who: at_least(1, hand_of(who)),
        "has more cards in hand than you": lambda: _more_than_you(lambda who: Count(hand_of(who))),
        "have|has <bound> <cards> in your|their graveyard": lambda bound, fits: (
            lambda who: Compare(Count(fits & graveyard_of(who)), *bound)
        ),
        "have|has <bound> life": lambda bound: lambda who: Compare(StatOf(Stat.LIFE, who), *bound),
        "has more life than you": lambda: _more_than_you(lambda who: StatOf(Stat.LIFE, who)),
        "attacked this turn": lambda: _did(_attacks),
        "[has] gained life this turn": lambda: _did(_gains_life),
        "[has] gained <bound> life this turn": lambda bound: _did(_gains_life, bound, "amount"),
        "[has] lost life this turn": lambda: _did(loses_life),
        "[has] lost <bound> life this turn": lambda bound: _did(loses_life, bound, "amount"),
        "[has] discarded a card this turn": lambda: _did(_discards),
        "[has] cast <a_spell> this turn": _casting,
        "[has] cast <bound> <spells> this turn": lambda bound, fits: _casting(fits, bound),
        "haven't cast <a_spell> this turn": lambda fits: _casting(fits, ("==", 0)),
        "[has] drawn|drew <bound> cards this turn": lambda bound: _did(draws, bound),
    },
)
rules("subject", {"<named>": lambda named: named, "it": IT_IS})
rules(
    "simple_condition",
    {
        "you|you've <fact>": lambda fact: fact(YOU),
        "an opponent <fact>": lambda fact: _somebody(OPPONENT, fact),
        "a player <fact>": lambda fact: _somebody(PLAYER, fact),
        "that player <fact>": lambda fact: fact(Pronoun("that player")),
        "they <fact>": lambda fact: fact(THEY),
        "defending player <fact>": lambda fact: fact(DEFENDING_PLAYER),
        "your opponents control <bound> <permanents>": lambda bound, fits: Compare(Count(fits & THEIRS), *bound),
        "there are <bound> <many> [on the battlefield]": lambda bound, fits: Compare(Count(fits), *bound),
        "there is|'s a|an <one> [on the battlefield]": lambda fits: at_least(1, fits),
        "a|an <card> is in your graveyard": lambda fits: at_least(1, fits & IN_YOUR_GRAVEYARD),
        "there are <bound> card types among cards in your graveyard": lambda bound: Compare(GRAVEYARD_TYPES, *bound),
        "<bound> <cards> are in your graveyard": lambda bound, fits: Compare(Count(fits & IN_YOUR_GRAVEYARD), *bound),
        "<bound> <permanents> are on the battlefield": lambda bound, fits: Compare(Count(fits), *bound),
        "<permanents> have total <stat> <limit>": lambda fits, which, limit: Compare(StatOf(which, fits), *limit),
        "<measure> is|was <level>": _measured,
        "X is <level>": lambda level: Compare(X, *level),
        "<subject> is|'s|was <state>": Is,
        "<subject> is|'s|was a|an <card>": lambda what, fits: Is(_as_card(what), fits),
        "<subject> isn't|wasn't a|an <card>": _is_not_card,
        "<subject> is|'s not a|an <card>": _is_not_card,
        "<subject> isn't|wasn't <state>": _is_not,
        "<subject> is|'s not <state>": _is_not,
        "<subject> has|had <plain_keyword>": lambda subject, keyword: Is(subject, HasKeyword(keyword)),
        "<subject> has|had <stat> <limit>": lambda subject, which, limit: Is(subject, HasStat(which, *limit)),
        "<subject> has|had a|an <counter> counter on it": lambda subject, kind: Is(subject, HasCounter(kind)),
        "<subject> has|had counters on it": lambda subject: Is(subject, HasCounter(None)),
        "<subject> has|had <bound> <counter> counters on it": lambda subject, bound, kind: Compare(
            CountersOn(kind, subject), *bound
        ),
        "there are <bound> <counter> counters on <subject>": lambda bound, kind, subject: Compare(
            CountersOn(kind, subject), *bound
        ),
        "~ was kicked": Is(THIS, KICKED),
        "it was kicked": Is(IT_IS, KICKED),
        "you cast it from your hand": Is(IT_IS, CastFrom(Zone.HAND)),
        "you cast ~ from your hand": Is(THIS, CastFrom(Zone.HAND)),
        "you cast it": Is(IT_IS, CastFrom(None)),
        "you cast ~ during your main phase": Is(THIS, HasStatus(Status.CAST_IN_MAIN_PHASE)),
        "you have <whole_number> or more opponents": lambda number: at_least(number, OPPONENT),
        "it 's your turn": YOUR_TURN,
        "it 's not your turn": Untrue(YOUR_TURN),
        "a|an <permanent> died this turn": lambda fits: this_turn(dies(fits)),
        "a|an <permanent> died under your control this turn": lambda fits: this_turn(dies(fits & YOURS)),
        "a permanent left the battlefield under your control this turn": this_turn(leaves(PERMANENT & YOURS)),
        "a permanent you controlled left the battlefield this turn": this_turn(leaves(PERMANENT & YOURS)),
        "a|an <card> is|was <fate> this way": lambda fits, fate: _was_done(fits, fate, as_permanents=False),
        "a|an <permanent> is|was <fate> this way": lambda fits, fate: _was_done(fits, fate, as_permanents=True),
        "this is the <nth> time this ability has resolved this turn": lambda nth: Compare(Resolutions(), "==", nth),
    },
)
rules(
    "condition",
    {
        "<simple_condition>": lambda condition: condition,
        "<simple_condition> and <simple_condition>": Both,
        "<simple_condition> or [if] <simple_condition>": Either,
    },
)
