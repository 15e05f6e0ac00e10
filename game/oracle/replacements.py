"""Static abilities that replace or prevent events (614, 615)."""

from typing import Any

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.oracle.binding import Referents, bound_part
from game.oracle.grammar import rules
from game.oracle.occasions import own

# A source of damage of which nothing more is said.
_ANY_SOURCE = AllOf(())


def _replacing(what: Selector, event: Pattern, outcome: Outcome) -> Any:
    return ((what, (Replace(event, outcome),)),)


def _damage(source: Selector, damage: Pattern, victim: Selector, outcome: Outcome) -> Any:
    return _replacing(victim, replace(damage, source=None if source == _ANY_SOURCE else own(source)), outcome)


def _counters(kind: str, what: Selector, scale: Scale, same_kind: str) -> Any:
    return _replacing(what, Pattern(Happening.ADD_COUNTERS, detail=kind), scale) if kind == same_kind else None


def _echoing(what: Selector) -> Any:
    return ((what, (ExtraTrigger(),)),)


def _exiled(fits: Selector, owner: Selector | None) -> Any:
    cards = fits if fits == CARD else fits & CARD
    buried = Pattern(Happening.MOVE, destination=Zone.GRAVEYARD)
    return _replacing(cards if owner is None else cards & OwnedBy(owner), buried, GoTo(Zone.EXILE))


rules(
    "dealer",
    {
        "<actor>": lambda actor: actor,
        "a source": _ANY_SOURCE,
        "a source you control": YOURS,
        "a source an opponent controls": THEIRS,
        "a <color> source you control": lambda color: HasColor(color) & YOURS,
        "another <color> source you control": lambda color: ANOTHER & HasColor(color) & YOURS,
        "<a_spell>": lambda fits: fits,
    },
)
rules(
    "harmed",
    {
        "<actor>": lambda actor: actor,
        "<anyone>": lambda who: who,
        "a permanent or player": ANYTHING,
        "an opponent or a permanent an opponent controls": OPPONENT | (PERMANENT & THEIRS),
        "you or a permanent you control": YOU | (PERMANENT & YOURS),
    },
)
rules("shielded", {"you": YOU, "<group>": lambda fits: fits})
rules("factor", {"double|twice": Scale(2), "triple": Scale(3)})
rules(
    "the_harmed",
    {"to that permanent|player|creature": True, "to that permanent|player or permanent|player": True},
)
rules("the_dealer", {"it deals": True, "that source deals": True})
rules(
    "other_damage",
    {
        "<the_dealer> <factor> that damage [<the_harmed>] instead": lambda _dealer, scale, *_harmed: scale,
        "<the_dealer> that much damage plus <whole_number> [<the_harmed>] instead": lambda _dealer, more, *_harmed: (
            Scale(plus=more)
        ),
        "prevent <whole_number> of that damage": Prevent,
        "prevent that damage": Prevent(),
    },
)
rules(
    "that_many",
    {"twice that many": Scale(2), "that many plus <whole_number>": lambda more: Scale(plus=more)},
)
rules(
    "other_life",
    {
        "twice that much life": Scale(2),
        "that much life plus <whole_number>": lambda more: Scale(plus=more),
    },
)
rules("the_bearer", {"it": True, "that creature|permanent": True})
rules("exile_it", {"exile it instead": True, "instead exile it": True, "exile that card instead": True})
rules(
    "trigger_cause",
    {
        "<actor> entering": lambda fits: (enters(fits),),
        "<actor> dying": lambda fits: (dies(fits),),
        "<actor> attacking": lambda fits: (attacks(fits),),
        "you casting or copying <a_spell>": lambda fits: (casts(YOU, fits), Pattern(Happening.COPY, fits, player=YOU)),
    },
)
rules(
    "standing",
    {
        "if <trigger_cause> causes a triggered ability of <actor> to trigger , that ability triggers an additional"
        " time": lambda causes, what: ((what, (ExtraTrigger(causes),)),),
        "if a|an [triggered] ability of <actor> triggers , it triggers an additional time": _echoing,
        "if a|an [triggered] ability of <actor> triggers , that ability triggers an additional time": _echoing,
        "if <dealer> would deal <damage> to <harmed> , <other_damage>": _damage,
        "prevent all <damage> that would be dealt to <shielded>": lambda damage, what: _replacing(
            what, damage, Prevent()
        ),
        "prevent all <damage> that would be dealt to <shielded> by <permanents>": lambda damage, what, source: _damage(
            source, damage, what, Prevent()
        ),
        "prevent all <damage> that would be dealt by <named>": lambda damage, source: _damage(
            source, damage, ANYTHING, Prevent()
        ),
        "prevent all <damage> that would be dealt to and dealt by <named>": lambda damage, what: (
            _replacing(what, damage, Prevent()) + _damage(what, damage, ANYTHING, Prevent())
        ),
        "if you would gain life , you gain <other_life> instead": lambda scale: _replacing(
            YOU, Pattern(Happening.GAIN_LIFE), scale
        ),
        "if one or more <counter> counters would be put on <actor> , <that_many> <counter> counters are put on"
        " <the_bearer> instead": lambda kind, what, scale, same_kind, _bearer: _counters(kind, what, scale, same_kind),
        "if you would draw a card while your library has no cards in it , <chain> instead": lambda effect: _replacing(
            YOU, Pattern(Happening.DRAW, given=no(IN_YOUR_LIBRARY)), Instead(bound_part(effect, Referents()))
        ),
        "if you would draw a card , <chain> instead": lambda effect: _replacing(
            YOU, Pattern(Happening.DRAW), Instead(bound_part(effect, Referents()))
        ),
        "if <actor> would die , <exile_it>": lambda what, _exile: ((what, (exiled_instead(Zone.GRAVEYARD),)),),
        "if <actor> dealt damage by ~ this turn would die , <exile_it>": lambda what, _exile: (
            (what & Where(this_turn(deals_damage(THIS, CANDIDATE))), (exiled_instead(Zone.GRAVEYARD),)),
        ),
        "if a|an <card> would be put into <burial> , <exile_it>": lambda fits, place, _exile: (
            _exiled(fits, place[0]) if place[1] is None else None
        ),
    },
)
