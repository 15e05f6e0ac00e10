"""Putting a value in the place of X."""

from typing import Any

from msgspec.structs import astuple

from game.abilities.vocabulary import *
from game.oracle.constructions import By
from game.oracle.references import nodes, steps


def with_x(part: Any, value: Amount) -> Any:
    """None if there is no X to stand for, or if its value could change from one instruction to the next."""
    flat = [step for each in steps(part) for step in (steps(each.effect) if isinstance(each, By) else (each,))]
    users = [each for each in flat if nodes(each, ValueOfX)]
    if not users or not all(_leaves_alone(each, value) for each in users[:-1]):
        return None
    if isinstance(value, StatOf) and value.stat is Stat.POWER and nodes(part, ModifySize):
        value = Arithmetic(value, "plus", 0)  # 107.1b: a negative power counts as 0
    return _substituted(part, value)


def _leaves_alone(effect: Any, value: Amount) -> bool:
    if isinstance(effect, Draw):
        # A draw may be replaced, as by dredge, with something that fills a graveyard.
        return all(each == PERMANENT for each in nodes(value, InZone)) and not nodes(value, Occurrences)
    is_about_life = any(each.stat is Stat.LIFE for each in nodes(value, StatOf)) or nodes(value, ResultAmount)
    return isinstance(effect, Damage | GainLife | LoseLife) and not is_about_life and not nodes(value, Occurrences)


def _substituted(part: Any, value: Amount) -> Any:
    if isinstance(part, ValueOfX):
        return value
    if isinstance(part, tuple):
        return tuple(_substituted(each, value) for each in part)
    return type(part)(*_substituted(astuple(part), value)) if nodes(part, ValueOfX) else part
