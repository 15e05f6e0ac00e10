"""Whole lines. Each reads as a function from its card's `Frame` to abilities, which may raise UnboundError."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.abilities.node import rewrite, walk
from game.abilities.vocabulary import *
from game.oracle import amounts, keywords, sentences  # noqa: F401  (for their rules)
from game.oracle.actions import BURIED_SELF
from game.oracle.binding import Pronoun, Referents, UnboundError, bound, bound_part, given, with_x
from game.oracle.events import Occasion
from game.oracle.grammar import Parser, rules, single_word
from game.oracle.limits import is_playable
from game.oracle.words import words_of

ABILITY_WORDS = (
    "alliance|battalion|channel|constellation|coven|delirium|enrage|ferocious|formidable|hellbent|heroic|inspired"
    "|landfall|metalcraft|morbid|raid|rally|threshold|bloodrush|magecraft|flurry|undergrowth|lieutenant"
)


class Frame(NamedTuple):
    is_permanent: bool = True
    has_x: bool = False


class Line(NamedTuple):
    """`abilities` is None if it was refused, and `unread` is then the words from the first that made no sense."""

    abilities: tuple[Ability, ...] | None
    unread: tuple[str, ...] = ()


Maker = Callable[[Frame], Ability]


@cache
def read_line(words: tuple[str, ...], frame: Frame) -> Line:
    parser = Parser(words)
    with suppress(UnboundError):
        if abilities := parser.whole("keywords"):
            return Line(abilities[0])
        for make in parser.whole("permanents_line" if frame.is_permanent else "spells_line"):
            with suppress(UnboundError):
                ability = make(frame)
                return Line((ability,)) if is_playable(ability) else Line(None, ("(beyond the engine)",))
    return Line(None, words[parser.stuck_at :])


def _quoted(word: str) -> Ability | None:
    if not word.startswith("“"):
        return None
    abilities = read_line(words_of(word[1:-1].rstrip(".,") + "."), Frame()).abilities
    return abilities[0] if abilities and len(abilities) == 1 else None


def unburied(part: Any) -> tuple[Any, Zone]:
    """113.6m: an ability that moves its card out of the graveyard works there."""
    plain = rewrite(part, lambda node: THIS if node == BURIED_SELF else node)
    return plain, Zone.BATTLEFIELD if plain == part else Zone.GRAVEYARD


def _triggered(occasion: Occasion, effect: Effect, condition: Condition | None = None, *, once: bool = False) -> Maker:
    def make(frame: Frame) -> Ability:
        known = occasion.referents._replace(has_x=frame.has_x and occasion.patterns == (enters(),))
        opens_with_if = isinstance(effect.effects[0] if isinstance(effect, Sequence) else effect, If)
        if opens_with_if and condition is None and occasion.patterns[0].kind is not Happening.CHAPTER:
            raise UnboundError  # 603.4: it is an intervening "if"
        plain, zone = unburied(effect)
        if zone is Zone.GRAVEYARD and any(THIS in walk(pattern) for pattern in occasion.patterns):
            raise UnboundError
        follows_host = any(pattern.subject == HOST and pattern.looks_back for pattern in occasion.patterns)
        if follows_host and any(isinstance(node, Move) and node.what == THIS for node in walk(plain)):
            raise UnboundError  # 400.7f, which the engine lacks
        return when(
            occasion.patterns,
            bound(plain, given(condition, known)),
            only_if=bound_part(condition, known),
            batched=occasion.batched,
            zone=occasion.zone if zone is Zone.BATTLEFIELD else zone,
            once_each_turn=once,
        )

    return make


def _activated(costs: tuple[Effect, ...], effect: Effect, limits: dict[str, Any] | None = None) -> Maker:
    def make(frame: Frame) -> Ability:
        (paid, plain), zone = unburied((bound_part(costs, Referents(THIS)), effect))
        zone = Zone.HAND if Discard(THIS) in costs else zone
        if zone is Zone.BATTLEFIELD and not frame.is_permanent:
            raise UnboundError
        has_x = any(isinstance(cost, PayMana) and "X" in cost.cost for cost in costs)
        # Where the cost names another object, "it" might be that.
        is_alone = not any(isinstance(node, Choice) for cost in costs for node in walk(cost))
        known = Referents(THIS if is_alone else None, has_x=has_x)
        terms = {name: bound_part(value, known) for name, value in (limits or {}).items()}
        return activated(paid, bound(plain, known), zone=zone, **terms)

    return make


def _loyalty(change: int, effect: Effect) -> Maker:
    return lambda frame: loyalty(change, bound(effect, Referents()))


def _spell(effect: Effect) -> Maker:
    return lambda frame: Spell(bound(effect, Referents(has_x=frame.has_x)))


def _static(what: Selector, changes: tuple[Change, ...] | None, condition: Condition | None = None) -> Maker | None:
    def make(frame: Frame) -> Ability:
        is_single = what in (THIS, HOST)
        if not is_single and any(isinstance(node, Pronoun) for each in changes or () for node in walk(each)):
            raise UnboundError
        known = Referents(what if is_single else THIS)
        return Static(bound_part(what, Referents(THIS)), bound_part(changes, known), bound_part(condition, known))

    return None if changes is None else make


def _entering(outcome: Outcome, condition: Condition | None = None) -> Maker:
    def make(frame: Frame) -> Ability:
        known = Referents(THIS, has_x=frame.has_x)
        return static(THIS, Replace(ENTERING, bound_part(outcome, known)), condition=bound_part(condition, known))

    return make


def _fixed(ability: Ability) -> Callable[[], Maker]:
    return lambda: lambda frame: ability


def _discount(word: str) -> int | None:
    return int(word[1:-1]) if word[1:-1].isdecimal() and word[0] == "{" else None


def _cheaper(amount: Amount | None, condition: Condition | None = None) -> Maker | None:
    return None if amount is None else _static(THIS, (ChangeCost(amount),), condition)


def _additional(cost: Effect) -> Maker | None:
    return None if isinstance(cost, PayMana) else lambda frame: AdditionalCost(bound_part(cost, Referents()))


def _labelled(make: Maker, label: str) -> Maker:
    def labelled(frame: Frame) -> Ability:
        ability = make(frame)
        return replace(ability, label=label) if isinstance(ability, Static | Triggered | Activated) else ability

    return labelled


def _loyalty_change(word: str) -> int | None:
    return int(word.replace("−", "-")) if word == "0" or (word[0] in "+−" and word[1:].isdecimal()) else None


def chapter(numbers: tuple[int, ...], effect: Effect) -> Maker:
    reaching = tuple(Pattern(Happening.CHAPTER, THIS, detail=str(number)) for number in numbers)
    label = ", ".join(NUMERALS[number - 1] for number in numbers)
    return _labelled(_triggered(Occasion(reaching), effect), label)


single_word("numeral", lambda word: NUMERALS.index(word) + 1 if word in NUMERALS else None)
single_word("quoted", _quoted)
single_word("generic", _discount)
single_word("loyalty", _loyalty_change)
single_word("ability_word", lambda word: word if word.lower() in ABILITY_WORDS.split("|") else None)
rules(
    "activation_limit",
    {
        "as a sorcery": {"as_sorcery": True},
        "once each turn": {"limit": "once each turn"},
        "during your turn": {"only_if": YOUR_TURN},
        "if <condition>": lambda condition: {"only_if": condition},
    },
)
rules(
    "group",
    {"<named>": lambda named: named, "[all] <permanents>": lambda fits: fits, "each <permanent>": lambda fits: fits},
)
rules("spells", {"<noun>": lambda noun: noun.fits if noun.where is Zone.STACK and noun.plural else None})
rules("chapters", {"<numeral>": lambda only: (only,), "<numeral> , <chapters>": lambda first, rest: (first, *rest)})
rules(
    "any_line",
    {
        "<costs> : <effect>": _activated,
        "<costs> : <effect> activate only <activation_limit> .": _activated,
        "<costs> : <effect> any player may activate this ability .": lambda costs, effect: _activated(
            costs, effect, {"activator": PLAYER}
        ),
        "as an additional cost to cast ~ , <cost> .": _additional,
        "~ can't be countered .": _fixed(static(THIS, Cannot(Deed.BE_COUNTERED))),
        "~ costs <generic> less to cast <for_each> .": lambda less, each: _cheaper(amounts.times(-less, each)),
        "~ costs <generic> less to cast if <condition> .": lambda less, condition: _cheaper(-less, condition),
    },
)
rules(
    "spells_line",
    {
        "<effect>": _spell,
        "<any_line>": lambda make: make,
        "<ability_word> — <spells_line>": lambda label, make: _labelled(make, label),
    },
)
rules(
    "permanents_line",
    {
        "<any_line>": lambda make: make,
        "<ability_word> — <permanents_line>": lambda label, make: _labelled(make, label),
        "<loyalty> : <effect>": _loyalty,
        "<chapters> — <effect>": chapter,
        "<occasion> , if <condition> , <effect>": lambda occasion, condition, effect: _triggered(
            occasion, effect, condition
        ),
        "<occasion> , if <condition> , <effect> this ability triggers only once each turn .": (
            lambda occasion, condition, effect: _triggered(occasion, effect, condition, once=True)
        ),
        "<occasion> , <effect>": _triggered,
        "<occasion> , <effect> this ability triggers only once each turn .": lambda occasion, effect: _triggered(
            occasion, effect, once=True
        ),
        "<group> <changes> .": _static,
        "<group> <changes> , where X is <amount> .": lambda what, changes, amount: _static(
            what, with_x(changes, amount)
        ),
        "<group> <changes> as long as <condition> .": _static,
        "as long as <condition> , <group> <changes> .": lambda condition, what, changes: _static(
            what, changes, condition
        ),
        "as long as ~ is <state> , it <changes> .": lambda state, changes: _static(THIS, changes, Is(THIS, state)),
        "during your turn , <group> <changes> .": lambda what, changes: _static(what, changes, YOUR_TURN),
        "<group> <rule> unless <condition> .": lambda what, changes, condition: _static(
            what, changes, Untrue(condition)
        ),
        "~ doesn't untap during your untap step .": _fixed(static(THIS, Cannot(Deed.UNTAP))),
        "~ 's power and toughness are each equal to <amount> .": lambda amount: (
            lambda frame: size_equal_to(bound_part(amount, Referents(THIS)))
        ),
        "~ enters tapped .": lambda: _entering(EnterTapped()),
        "~ enters tapped unless <condition> .": lambda condition: _entering(EnterTapped(), Untrue(condition)),
        "as ~ enters , you may pay <whole_number> life . if you don't , it enters tapped .": lambda life: _entering(
            EnterTapped(lose_life(life))
        ),
        "~ enters with <count> <counter> counter|counters on it .": lambda count, kind: _entering(
            EnterWithCounters(kind, count)
        ),
        "~ enters with a <counter> counter on it <for_each> .": lambda kind, count: _entering(
            EnterWithCounters(kind, count)
        ),
        "~ enters with <count> <counter> counter|counters on it if <condition> .": lambda count, kind, condition: (
            _entering(EnterWithCounters(kind, count), condition)
        ),
        "if <condition> , ~|it enters with <count> <counter> counter|counters on it .": lambda condition, count, kind: (
            _entering(EnterWithCounters(kind, count), condition)
        ),
        "<spells> you cast cost <generic> less to cast .": lambda fits, less: _static(
            fits & YOURS, (ChangeCost(-less),)
        ),
        "<spells> cost <generic> more to cast .": lambda fits, more: _static(fits, (ChangeCost(more),)),
        "you may have ~ enter as a copy of any|a|an <permanent> [on the battlefield] .": lambda fits: _entering(
            EnterAsCopy(fits)
        ),
        "you control enchanted creature|permanent|artifact|land .": _fixed(static(HOST, YouControl())),
        "you have no maximum hand size .": _fixed(static(YOU, NoHandLimit())),
        "you have hexproof .": _fixed(static(YOU, has(HEXPROOF))),
        "you may play an additional land on each of your turns .": _fixed(static(YOU, ExtraLands(1))),
        "you may look at the top card of your library any time .": _fixed(static(YOU, Can(Deed.LOOK, top()))),
        "players can't gain life .": _fixed(static(PLAYER, Cannot(Deed.GAIN_LIFE))),
        "your opponents can't gain life .": _fixed(static(OPPONENT, Cannot(Deed.GAIN_LIFE))),
    },
)
