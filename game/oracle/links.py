"""What one line of a card needs from the rest of it."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import astuple, replace

from game.abilities import vocabulary as v
from game.abilities.definitions import Ability, Card, Static, Triggered
from game.abilities.node import Node, rewrite
from game.abilities.vocabulary.card_keywords import ENTWINE, paid
from game.oracle.events import THIS_DOOR
from game.oracle.mechanics import OVERLOAD, overloaded
from game.oracle.statics import PRINTED

_COLOR_USES = (v.CHOSEN_COLOR,)
_TYPE_USES = (v.THAT_TYPE, v.AddChosenType())


def completed(ability: Ability, bare: Card) -> Ability:
    """With what the card has printed outside its text."""
    match ability:
        case Triggered(events) if any(each.detail == THIS_DOOR for each in events):
            named = rewrite(
                events,
                lambda node: replace(node, detail=bare.name) if _is_this_door(node) else node,
            )
            return replace(ability, events=named)
        case Static(changes=(v.SetSize(power, toughness),), defines_size=True):
            size = v.SetSize(
                bare.power or 0 if power == PRINTED else power,
                bare.toughness or 0 if toughness == PRINTED else toughness,
            )
            return replace(ability, changes=(size,))
    return ability


def _is_this_door(node: Node) -> bool:
    return isinstance(node, v.Pattern) and node.detail == THIS_DOOR


def is_unlinked(ability: Ability, known: Sequence[Ability]) -> bool:
    """607.2d: whether it speaks of a choice that neither it nor any ability that was read makes."""
    own = list(_all_nodes(ability))
    needs_color = any(node in _COLOR_USES or (isinstance(node, v.AddMana) and node.colors == "chosen") for node in own)
    needs_type = any(node in _TYPE_USES for node in own)
    if v.NOTED in own and not any(isinstance(node, v.Note) for node in _all_nodes(tuple(known))):
        return True
    if not (needs_color or needs_type):
        return False
    recorded = [node for other in known if v.Remember() in (nodes := list(_all_nodes(other))) for node in nodes]
    made = {type(node) for node in (*own, *recorded)}
    return (needs_color and v.ChooseColor not in made) or (
        needs_type and made.isdisjoint((v.ChooseCreatureType, v.ForEachType))
    )


def _lending(abilities: list[Ability], place: int) -> list[Ability] | None:
    """702.165a."""
    backup = abilities[place]
    assert isinstance(backup, Triggered)
    lent = [each for each in abilities[place + 1 :] if not getattr(each, "label", "").startswith("Backup")]
    if not lent or any(isinstance(node, v.Unread | v.ByHand) for node in _all_nodes(tuple(lent))):
        return None
    lending = v.If(v.Is(v.TARGET, v.ANOTHER), v.this_turn_only(v.TARGET, *map(v.has, lent)))
    return [*abilities[:place], replace(backup, effect=v.do(backup.effect, lending)), *abilities[place + 1 :]]


def _entwined(abilities: list[Ability], place: int) -> list[Ability] | None:
    match abilities[-1]:
        case v.Spell(v.Modal(all_if=None, any_number_if=None) as modal):
            return [*abilities[:-1], v.Spell(replace(modal, all_if=paid(ENTWINE)))]
    return None


def _overloaded(abilities: list[Ability], place: int) -> list[Ability] | None:
    both = overloaded(abilities[-1]) if isinstance(abilities[-1], v.Spell) else None
    return None if both is None else [*abilities[:-1], both]


# Keywords that change what the card's other lines do. Each gives all the abilities anew, or None to be refused.
AMENDMENTS: dict[str, Callable[[list[Ability], int], list[Ability] | None]] = {
    "Backup": _lending,
    ENTWINE: _entwined,
    OVERLOAD: _overloaded,
}


def _all_nodes(part: object) -> Iterator[Node]:
    """Those of granted and delayed abilities too."""
    if isinstance(part, Node):
        yield part
        yield from _all_nodes(astuple(part))
    elif isinstance(part, tuple):
        for each in part:
            yield from _all_nodes(each)
