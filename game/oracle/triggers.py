"""Triggered abilities."""

from typing import Any

from msgspec.structs import replace

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle import events  # noqa: F401  (for its rules)
from game.oracle.binding import UnboundError, bound, bound_part, given
from game.oracle.grammar import rules, single_word
from game.oracle.makers import Frame, Maker, unburied
from game.oracle.occasions import Occasion
from game.oracle.references import Pronoun, nodes


def _one(occasion: Occasion, effect: Effect, condition: Condition | None, frame: Frame) -> Triggered:
    known = occasion.referents._replace(has_x=frame.has_x and occasion.patterns in ((enters(),), (casts(YOU, THIS),)))
    opens_with_if = isinstance(effect.effects[0] if isinstance(effect, Sequence) else effect, If)
    if opens_with_if and condition is None and occasion.patterns[0].kind is not Happening.CHAPTER:
        raise UnboundError  # 603.4: it is an intervening "if"
    plain, zone = unburied(effect)
    if condition is not None and IS_BURIED in walk(condition):
        zone = Zone.GRAVEYARD
    if zone is Zone.GRAVEYARD and any(THIS in walk(pattern) for pattern in occasion.patterns):
        raise UnboundError
    follows_host = any(pattern.subject == HOST and pattern.looks_back for pattern in occasion.patterns)
    if follows_host and any(isinstance(node, Move) and node.what == THIS for node in walk(plain)):
        raise UnboundError  # 400.7f, which the engine lacks
    zone = occasion.zone if zone is Zone.BATTLEFIELD else zone
    if zone is Zone.BATTLEFIELD and not frame.is_permanent:
        raise UnboundError
    done, only_if = bound(plain, given(condition, known)), bound_part(condition, known)
    has_left = any(pattern.origin is Zone.BATTLEFIELD for pattern in occasion.patterns)
    if has_left and _takes_permanent_for_card((plain, condition), (done, only_if)):
        raise UnboundError
    return when(
        occasion.patterns,
        done,
        only_if=only_if,
        batched=occasion.batched,
        per_subject=occasion.per_subject,
        zone=zone,
    )


def _takes_permanent_for_card(said: Any, done: Any) -> bool:
    """Asked whether "it's a ... card", the engine would answer for the permanent that it was."""
    is_of_card = any(isinstance(test.what, Pronoun) and test.what.noun == "card" for test in nodes(said, Is))
    return is_of_card and any(test.what in (IT, THIS) for test in nodes(done, Is))


def _triggered(occasion: Occasion, condition: Condition | None, effect: Effect, limit: str = "") -> Maker:
    def make(frame: Frame) -> tuple[Ability, ...]:
        first, *others = (_one(each, effect, condition, frame) for each in occasion.spread())
        if others and (limit or Resolutions() in walk(effect)):  # each would keep a count of its own
            raise UnboundError
        if limit == "done":
            if not isinstance(first.effect, May):
                raise UnboundError
            first = replace(first, effect=replace(first.effect, once_each_turn=True))
        return replace(first, once_each_turn=limit == "triggered"), *others

    return make


def chapter(numbers: tuple[int, ...], effect: Effect) -> Maker:
    reaching = Occasion(tuple(Pattern(Happening.CHAPTER, THIS, detail=str(number)) for number in numbers))
    label = ", ".join(NUMERALS[number - 1] for number in numbers)
    return lambda frame: replace(_one(reaching, effect, None, frame), label=label)


single_word("numeral", lambda word: NUMERALS.index(word) + 1 if word in NUMERALS else None)
rules("chapters", {"<numeral>": lambda only: (only,), "<numeral> , <chapters>": lambda first, rest: (first, *rest)})
rules(
    "trigger_limit",
    {"this ability triggers only once each turn .": "triggered", "do this only once each turn .": "done"},
)
rules(
    "any_line",
    {
        "<occasion> , if <condition> , <effect> [<trigger_limit>]": _triggered,
        "<occasion> , <effect> [<trigger_limit>]": lambda occasion, *rest: _triggered(occasion, None, *rest),
    },
)
rules("permanents_line", {"<chapters> — <effect>": chapter})
