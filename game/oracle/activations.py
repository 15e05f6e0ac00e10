"""Activated abilities. An <activation_limit> is keyword arguments of `Activated`."""

from typing import Any

from msgspec.structs import replace

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.binding import Referents, UnboundError, bound, bound_part
from game.oracle.costs import without_tapping_twice, zone_of
from game.oracle.grammar import rules, single_word
from game.oracle.makers import Frame, Maker, unburied

Limits = dict[str, Any]
_BOAST = {"only_if": this_turn(attacks()), "limit": "once each turn", "label": "Boast"}
_EXHAUST = {"limit": "once", "label": "Exhaust"}


def _activated(costs: tuple[Effect, ...], effect: Effect, limits: Limits | None = None) -> Maker:
    def make(frame: Frame) -> Ability:
        paid, cost_zone = zone_of(bound_part(without_tapping_twice(costs), Referents(THIS)))
        plain, zone = unburied(effect)
        zone = zone if cost_zone is Zone.BATTLEFIELD else cost_zone
        if zone is Zone.BATTLEFIELD and not frame.is_permanent:
            raise UnboundError
        has_x = any(isinstance(cost, PayMana) and "X" in cost.cost for cost in costs)
        # Where the cost names another object, "it" might be that.
        is_alone = not any(isinstance(node, Choice) for cost in costs for node in walk(cost))
        known = Referents(THIS if is_alone else None, has_x=has_x)
        terms = {name: bound_part(value, known) for name, value in (limits or {}).items()}
        ability = replace(activated(paid, bound(plain, known), zone=zone), **terms)
        if ability.mana_added and (ability.steps or ability.discount):  # automatic payment minds neither
            raise UnboundError
        return ability

    return make


def _both(first: Limits, second: Limits) -> Limits | None:
    return None if first.keys() & second.keys() else first | second


def _keyworded(
    meaning: Limits, costs: tuple[Effect, ...], effect: Effect, limits: Limits | None = None
) -> Maker | None:
    all_limits = _both(meaning, limits or {})
    return None if all_limits is None else _activated(costs, effect, all_limits)


def _loyalty(change: int, effect: Effect) -> Maker:
    return lambda frame: loyalty(change, bound(effect, Referents()))


def _loyalty_change(word: str) -> int | None:
    return int(word.replace("−", "-")) if word == "0" or (word[0] in "+−" and word[1:].isdecimal()) else None


single_word("loyalty", _loyalty_change)
rules(
    "activation_limit",
    {
        "as a sorcery": {"as_sorcery": True},
        "once each turn": {"limit": "once each turn"},
        "once": {"limit": "once"},
        "during your turn": {"only_if": YOUR_TURN},
        "during your upkeep": {"only_if": YOUR_TURN, "steps": (Step.UPKEEP,)},
        "during combat": {"steps": COMBAT_PHASE},
        "during your turn , before attackers are declared": {"only_if": YOUR_TURN, "steps": BEFORE_ATTACKERS},
        "if <condition>": lambda condition: {"only_if": condition},
    },
)
rules(
    "activation_term",
    {
        "activate only <activation_limit> .": lambda limits: limits,
        "activate only <activation_limit> and only <activation_limit> .": _both,
        "any player may activate this ability .": {"activator": PLAYER},
        "any player may activate this ability but only as a sorcery .": {"activator": PLAYER, "as_sorcery": True},
        "X can't be 0 .": {"least_x": 1},
        "this ability costs <generic> less to activate <for_each> .": lambda less, each: {
            "discount": times(less, each)
        },
    },
)
rules("activation_terms", {"<activation_term>": lambda limits: limits, "<activation_term> <activation_term>": _both})
rules("activation_keyword", {"boast": _BOAST, "exhaust": _EXHAUST})
rules(
    "any_line",
    {
        "<costs> : <effect> [<activation_terms>]": _activated,
        "<activation_keyword> — <costs> : <effect> [<activation_terms>]": _keyworded,
    },
)
rules("permanents_line", {"<loyalty> : <effect>": _loyalty})
