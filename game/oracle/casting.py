"""Lines about what a spell itself costs, and when and from where it may be cast."""

from typing import Any

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.binding import Referents, UnboundError, bound_part
from game.oracle.grammar import rules
from game.oracle.makers import Frame, Maker, fixed
from game.oracle.statics import standing

_VERBS = {Sacrifice: "sacrifice", Discard: "discard", LoseLife: "pay life", Reveal: "reveal", Tap: "tap"}


def for_spell(costs: Any) -> Any:
    """A spell cannot be tapped, sacrificed or moved to pay for itself."""
    parts = costs if isinstance(costs, tuple) else (costs,)
    if any(
        cost == TAP or getattr(cost, "what", None) == THIS or THIS & IN_YOUR_GRAVEYARD in walk(cost) for cost in parts
    ):
        raise UnboundError
    return bound_part(costs, Referents(THIS))


def _additional(*costs: Effect) -> Maker | None:
    if any(isinstance(cost, PayMana) for cost in costs):
        return None
    return lambda frame: tuple(AdditionalCost(for_spell(cost)) for cost in costs)


def _either_cost(*costs: Effect) -> Maker | None:
    words = tuple(_VERBS.get(type(cost), "") for cost in costs)
    return _additional(OneOf(YOU, words, costs, as_cost=True)) if all(words) and len(set(words)) > 1 else None


def _alternative(costs: tuple[Effect, ...], condition: Condition | None = None) -> Maker:
    return lambda frame: AlternativeCost(for_spell(costs), bound_part(condition, Referents(THIS)))


def _cheaper(amount: Amount | None, condition: Condition | None = None) -> Maker | None:
    return None if amount is None else standing(((THIS, (ChangeCost(amount),)),), condition)


def _cheaper_by(amount: Amount) -> Maker | None:
    may_be_negative = isinstance(amount, StatOf) and amount.stat is Stat.POWER
    return _cheaper(Negative(Arithmetic(amount, "plus", 0) if may_be_negative else amount))  # 107.1b


def _from_graveyard(extra: tuple[Effect, ...], condition: Condition | None = None) -> Maker:
    def make(frame: Frame) -> Ability:
        return FromGraveyard(extra=for_spell(extra), condition=bound_part(condition, Referents(THIS)))

    return make


rules("spells_cost", {"pay <price>": PayMana, "<cost>": lambda cost: None if isinstance(cost, PayMana) else cost})
rules("spells_costs", {"<spells_cost>": lambda cost: (cost,), "<spells_cost> and <spells_cost>": lambda *costs: costs})
rules(
    "other_price",
    {
        "you may <spells_costs> rather than pay ~ 's mana cost": lambda costs: costs,
        "you may cast ~ without paying its mana cost": (),
    },
)
rules(
    "any_line",
    {
        "as an additional cost to cast ~ , <cost> [and <cost>] .": _additional,
        "as an additional cost to cast ~ , <cost> or <cost> .": _either_cost,
        "<other_price> [if <condition>] .": _alternative,
        "if <condition> , <other_price> .": lambda condition, costs: _alternative(costs, condition),
        "~ can't be countered .": fixed(static(THIS, Cannot(Deed.BE_COUNTERED))),
        "~ costs <generic> less to cast <for_each> .": lambda less, each: _cheaper(times(-less, each)),
        "~ costs <generic> less to cast if <condition> .": lambda less, condition: _cheaper(-less, condition),
        "~ costs <generic> less to cast during your turn .": lambda less: _cheaper(-less, YOUR_TURN),
        "if <condition> , ~ costs <generic> less to cast .": lambda condition, less: _cheaper(-less, condition),
        "~ costs {X} less to cast , where X is <amount> .": _cheaper_by,
        "cast ~ only if <condition> .": lambda condition: (
            lambda frame: CastOnlyIf(bound_part(condition, Referents(THIS)))
        ),
        "cast ~ only during your turn .": fixed(CastOnlyIf(YOUR_TURN)),
        "cast ~ only during an opponent 's turn .": fixed(CastOnlyIf(Untrue(YOUR_TURN))),
        "you may cast ~ as though it had flash if it targets <actor> .": lambda fits: fixed(FlashIfTargeting(fits))(),
        "you may cast ~ from your graveyard .": fixed(FromGraveyard()),
        "you may cast ~ from your graveyard as long as <condition> .": lambda condition: _from_graveyard((), condition),
        "you may cast ~ from your graveyard if <condition> .": lambda condition: _from_graveyard((), condition),
        "if ~ is in your opening hand , you may begin the game with it on the battlefield .": fixed(FROM_THE_START),
        "~ can be your commander .": fixed(),  # the rules for decks read that
    },
)
