"""Static abilities. A <standing> is what some things are, have or can do: pairs of a selector and its changes."""

from typing import Any

from msgspec.structs import replace

from game.abilities.node import Node, walk
from game.abilities.vocabulary import *
from game.oracle.binding import Pronoun, Referents, UnboundError, bound_part, with_x
from game.oracle.grammar import rules, single_word
from game.oracle.makers import Frame, Maker

Standing = tuple[tuple[Selector, tuple[Change, ...]], ...]
# In an ability that defines half of a size, the half that is printed, until the card is known.
PRINTED = NotedNumber()


def standing(pairs: Standing | None, condition: Condition | None = None) -> Maker | None:
    return None if pairs is None else lambda frame: tuple(_static(*pair, condition) for pair in pairs)


def _static(what: Selector, changes: tuple[Change, ...], condition: Condition | None) -> Static:
    spoken_of = condition.what if isinstance(condition, Is) and condition.what in (THIS, HOST) else None
    if spoken_of is None and condition is not None and CountersOn in map(type, walk(condition)):
        spoken_of = THIS if HOST not in walk(condition) and THIS in walk(condition) else None
    what = bound_part(what, Referents(spoken_of if isinstance(what, Pronoun) else THIS))
    is_single = what in (THIS, HOST)
    said = (*changes, *filter(None, [condition]))
    if not is_single and any(_is_pronoun(node) for each in said for node in walk(each)):
        raise UnboundError
    if not is_single and condition is not None and Pronoun("it") in walk(condition) and THIS not in walk(condition):
        raise UnboundError  # "It" would be each of the group.
    known = Referents(what if is_single else THIS)
    return Static(what, bound_part(changes, known), bound_part(condition, known))


def _is_pronoun(node: Node) -> bool:
    return isinstance(node, Pronoun)


def _said_of(what: Selector, changes: tuple[Change, ...]) -> Standing:
    return ((what, changes),)


def _with_x(what: Selector, changes: tuple[Change, ...], amount: Amount) -> Standing | None:
    filled = with_x(changes, amount)
    return None if filled is None else ((what, filled),)


def _is_held(fits: Selector) -> bool:
    return any(isinstance(part, ControlledBy) for part in getattr(fits, "parts", ()))


def _two_groups(first: Selector, second: Selector) -> Selector | None:
    """Not "creatures and lands you control", where the ending may be meant for both."""
    return first | second if first == THIS or (_is_held(first) and _is_held(second)) else None


def _defining(power: Any, toughness: Any) -> Maker:
    def make(frame: Frame) -> Ability:
        return Static(THIS, (bound_part(SetSize(power, toughness), Referents(THIS)),), defines_size=True)

    return make


def _silenced(what: Selector) -> Standing:
    return ((PLAYER, (Cannot(Deed.ACTIVATE, what),)),)


def _toll(whom: Selector, amount: Amount) -> Standing:
    return ((whom, (AttackCost(amount),)),)


def _anchored(words: tuple[str, str], *lines: tuple[str, Maker]) -> Maker | None:
    """614.12c."""

    def make(frame: Frame) -> tuple[Ability, ...]:
        choosing = as_it_enters(OneOf(YOU, words, tuple(map(Mark, words))))
        return choosing, *(_anchor(word, make(frame)) for word, make in lines)

    return make if tuple(word for word, _make in lines) == words else None


def _anchor(word: str, made: Any) -> Static:
    ability, *others = made if isinstance(made, tuple) else (made,)
    if others:
        raise UnboundError
    return replace(static(THIS, has(ability), condition=Is(THIS, Marked(word))), label=word)


rules("one_group", {"<named>": lambda named: named, "[all] <permanents>": lambda fits: fits})
rules(
    "group",
    {
        "<one_group>": lambda fits: fits,
        "each <permanent>": lambda fits: fits,
        "commander creatures you own": PERMANENT & COMMANDER & CREATURE & OwnedBy(YOU),
        "commander creatures you control": PERMANENT & COMMANDER & CREATURE & YOURS,
        "<one_group> and <one_group>": _two_groups,
    },
)
rules("defended", {"you": YOU, "you or planeswalkers you control": YOU | (PLANESWALKER & YOURS)})
rules(
    "each_attacker",
    {"for each creature they control that 's attacking you": True, "for each of those creatures": True},
)
rules(
    "standing",
    {
        "<group> [each|also] <changes>": _said_of,
        "it <changes>": lambda changes: _said_of(Pronoun("it"), changes),
        "<group> <changes> , where X is <amount>": _with_x,
        "~ doesn't untap during your untap step": _said_of(THIS, (Cannot(Deed.UNTAP),)),
        "<named> <changes> [,] and its activated abilities can't be activated": lambda what, changes: (
            _said_of(what, changes) + _silenced(what)
        ),
        "<named> 's activated abilities can't be activated": _silenced,
        "activated abilities of <permanents> can't be activated": lambda fits: _silenced(fits & PERMANENT),
        "you control enchanted creature|permanent|artifact|land|enchantment": _said_of(HOST, (YouControl(),)),
        "untap <group> during each other player 's untap step": lambda fits: _said_of(
            fits, (Can(Deed.UNTAP_WITH_OPPONENTS),)
        ),
        "all creatures able to block <named> do so": lambda what: _said_of(CREATURE, (Must(Deed.BLOCK, what),)),
        "creatures with power less than ~ 's power can't block it": _said_of(
            THIS, (Cannot(Deed.BE_BLOCKED, CREATURE & HasStat(Stat.POWER, "<", power_of(THIS))),)
        ),
        "creatures can't attack <defended> unless their controller pays <generic> <each_attacker>": (
            lambda whom, price, _each: _toll(whom, price)
        ),
        "creatures can't attack <defended> unless their controller pays {X} <each_attacker> , where X is <amount>": (
            lambda whom, _each, price: _toll(whom, price)
        ),
    },
)
rules(
    "standings",
    {
        "<standing>": lambda pairs: pairs,
        "<standing> [,] and <standing>": lambda first, second: first + second,
    },
)
rules(
    "proviso",
    {
        "as long as <condition>": lambda condition: condition,
        "as long as ~ is in your graveyard": IS_BURIED,
        "as long as ~ is in your graveyard and <condition>": lambda condition: Both(IS_BURIED, condition),
        "during your turn": YOUR_TURN,
        "during turns other than yours": Untrue(YOUR_TURN),
    },
)
rules(
    "permanents_line",
    {
        "<standings> .": standing,
        "<standing> <proviso> .": standing,
        "<proviso> , <standings> .": lambda condition, pairs: standing(pairs, condition),
        "<group> <rule> unless <condition> .": lambda what, changes, condition: standing(
            _said_of(what, changes), Untrue(condition)
        ),
        "~ 's power and toughness are each equal to <amount> .": lambda amount: _defining(amount, amount),
        "~ 's power is equal to <amount> .": lambda amount: _defining(amount, PRINTED),
        "~ 's toughness is equal to <amount> .": lambda amount: _defining(PRINTED, amount),
        "~ 's power is equal to <amount> and its toughness is equal to that number plus 1 .": lambda amount: _defining(
            amount, Arithmetic(1, "plus", amount)
        ),
        "as ~ enters , choose <anchor> or <anchor> . • <anchor> — <permanents_line> • <anchor> — <permanents_line>": (
            lambda one, two, *lines: _anchored((one, two), lines[:2], lines[2:])
        ),
    },
)
single_word("anchor", lambda word: word if word.istitle() else None)
