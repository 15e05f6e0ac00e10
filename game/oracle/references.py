"""Words whose meaning depends on the words before them, and the record of what those have said."""

from typing import Any, Literal, NamedTuple

from game.abilities.node import Node, walk
from game.abilities.vocabulary import *


class UnboundError(Exception):
    pass


class Pronoun(This, frozen=True):
    """A selector that is still to be bound. "that" is "that `noun`"; "its" is as in "its power".

    "among" is the cards that are being picked from, and "doer" the subject of a `By`.
    """

    word: Literal["it", "that", "them", "its", "that player", "they", "other", "other player", "among", "rest", "doer"]
    noun: str = ""


class ThisWay(This, frozen=True):
    """What an earlier instruction "destroyed", "milled" and so on. With `or_paid`, it may have been the cost."""

    fate: str
    as_permanents: bool = False
    or_paid: bool = False


class Taker(ControllerOf, frozen=True):
    """The player who is told to put something onto the battlefield, where nobody is said to control it."""


class Toll(ResultAmount, frozen=True):
    """The "life lost" or "damage dealt" this way."""

    what: str


class Referents(NamedTuple):
    """What the words so far give a pronoun to mean."""

    it: Selector | None = None
    that: Selector | None = None
    player: Selector | None = None
    has_amount: bool = False
    has_x: bool = False
    has_target: bool = False
    them: Selector | None = None
    among: Selector | None = None
    rest: Selector | None = None
    # "That many", where an instruction and not the trigger gives it.
    amount: Amount | None = None
    # What was done to Memo.RESULT, and what a ResultAmount counts.
    fate: str = ""
    toll: str = ""
    # How many instructions have set Memo.RESULT.
    results: int = 0
    # Whether an instruction has acted on any object but this one.
    has_named: bool = False
    # Whether `that` is off the battlefield, and whether it took the place of an earlier one.
    is_away: bool = False
    has_rival: bool = False
    # A target that took the place of an earlier `that`, and the only nouns that can mean it.
    nouns: tuple[Selector, tuple[str, ...]] | None = None
    # Whether Memo.CARDS have surely been revealed.
    are_revealed: bool = False
    # After an option that spoke of `it`, the next sentence may or may not be part of the option.
    is_doubtful: bool = False


OTHER = Pronoun("other")
DOER = Pronoun("doer")
THEY = Pronoun("they")
AMONG = Pronoun("among")


def nodes(part: Any, kind: Any) -> list[Any]:
    roots = part if isinstance(part, tuple) else (part,)
    return [node for root in roots if isinstance(root, Node) for node in walk(root) if isinstance(node, kind)]


def steps(effect: Any) -> tuple[Any, ...]:
    return effect.effects if isinstance(effect, Sequence) else (effect,)


def in_turn(*effects: Any) -> Effect:
    return do(*(part for effect in effects for part in steps(effect)))


def again(what: Selector) -> Selector:
    """A second mention."""
    return Targeted(what.slot) if isinstance(what, Target) else what


def are_several(what: Selector) -> bool:
    if isinstance(what, Target):
        return what.most != 1 or what.x_many or what.for_each is not None
    return not isinstance(what, Naming)


def referent(node: Node, known: Referents) -> Any:
    meant: Node | int | None = node
    match node:
        case Pronoun():
            meant = _antecedent(node, known)
        case ThisWay():
            meant = _done_this_way(node, known)
        case Toll(what):
            meant = RESULT_AMOUNT if known.toll == what else None
        case EventAmount() if not known.has_amount:
            meant = known.amount
        case ValueOfX() | Target(x_many=True) if not known.has_x:
            meant = None
    if meant is None:
        raise UnboundError
    return meant


def _antecedent(pronoun: Pronoun, known: Referents) -> Selector | None:
    if known.is_doubtful and pronoun.word in ("it", "its", "that", "them"):
        return None
    match pronoun.word:
        case "it" | "its":
            return known.it
        case "that":
            return known.that if _suits(pronoun.noun, known) else None
        case "them":
            return known.them
        case "that player" | "they":
            return known.player
        case "other":
            is_plain = known.it == THIS or (known.it is None and not known.has_named)
            return ANOTHER if is_plain and known.that is None else None
        case "other player":
            return OTHER_PLAYER if known.player is None else None
        case "among":
            return known.among
        case "rest":
            return known.rest
    return None


def _suits(noun: str, known: Referents) -> bool:
    """Whether "that `noun`" is surely the latest thing, and not an earlier one."""
    if noun == "card" and known.fate == "created" and known.that == RESULT:
        return False
    if noun and known.nouns and known.nouns[0] == known.that:
        return noun.lower() in known.nouns[1]
    return not known.has_rival or noun in ("card", "token")


def _done_this_way(things: ThisWay, known: Referents) -> Selector | None:
    if things.fate == "revealed":
        return THOSE_CARDS if known.among == THOSE_CARDS and known.are_revealed else None
    if things.fate != known.fate:
        return PAID if things.or_paid and things.fate != "exiled" and not known.results else None
    if not things.as_permanents:
        return RESULT
    # Memo.DEPARTED keeps its old value when nothing departs.
    return DEPARTED if known.results == 1 else None
