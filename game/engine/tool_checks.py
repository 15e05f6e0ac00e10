"""The limits of the sandbox's tools, and why one makes no sense. A view is enough to tell."""

from typing import get_args

from game.abilities.changes import ModifySize, SetSize
from game.abilities.definitions import Card
from game.abilities.mana import parse_cost
from game.abilities.terms import Zone
from game.engine.attaching import can_attach
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.state import Id, Ids
from game.engine.tool import FACE_DOWN, FROM_FIRST, PlayerToolKind, Tool
from game.i18n import _

# The most that each tool's amount may be. The least is 1.
LIMITS = {
    **dict.fromkeys(("draw", "mill", "scry", "surveil", "look", "discard at random"), 100),
    **dict.fromkeys(("gain life", "lose life", "set life", "damage"), 1_000_000),
    **dict.fromkeys(("add counters", "remove counters", "roll die"), 1000),
    **dict.fromkeys(("add token", "copy"), 50),
    "add card": 20,
}
MOST_MANA = 100
MOST_SIZE = 1000
_NEEDING_A_LIBRARY = ("draw", "mill", "scry", "surveil", "look", "search", "shuffle")


def players_of(tool: Tool) -> Ids:
    """Those on whom a player's tool works. There are none for any other."""
    return (tool.things or (tool.player,)) if tool.kind in get_args(PlayerToolKind) else ()


def destinations(game: Game, player: Id, card: Card | None) -> tuple[Zone, ...]:
    """Where a player may be given a card."""
    if card and "Scheme" in card.types:
        return (game.variant.spent_schemes_zone(game),) if game.variant.has_schemes(player) else ()
    if card and "Vanguard" in card.types:
        return () if game.vanguards(player) else (Zone.COMMAND,)
    zones = [Zone.HAND, Zone.BATTLEFIELD, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE]
    if card and not card.is_permanent:
        zones.remove(Zone.BATTLEFIELD)
    return tuple(zone for zone in zones if game.variant.has_library(player) or zone not in (Zone.HAND, Zone.LIBRARY))


def tool_problem(game: Game, tool: Tool) -> str | None:
    if tool.kind in LIMITS and not 1 <= tool.amount <= LIMITS[tool.kind]:
        return _("Give a number from 1 to {most:,}.").format(most=LIMITS[tool.kind])
    sized = [each for each in (*tool.changes, tool.card) if isinstance(each, ModifySize | SetSize | Card)]
    numbers = [number for each in sized for number in (each.power, each.toughness) if isinstance(number, int)]
    if tool.kind != "add card" and any(abs(number) > MOST_SIZE for number in numbers):
        return _("Power and toughness can be {most:,} at the most.").format(most=MOST_SIZE)
    if players := players_of(tool):
        return next(filter(None, (_problem_for(game, tool, player) for player in players)), None)
    return _problem_with_things(game, tool)


def _problem_for(game: Game, tool: Tool, player: Id) -> str | None:
    name = game.name(player)
    match tool.kind:
        case kind if kind in _NEEDING_A_LIBRARY and not game.zone(Zone.LIBRARY, player):
            return _("{player} has no cards in a library.").format(player=name)
        case "look at hand" | "discard at random" if not game.zone(Zone.HAND, player):
            return _("{player} has no cards in hand.").format(player=name)
        case "next scheme" if not game.variant.scheme_deck(game, player):
            return _("{player} has no scheme deck.").format(player=name)
        case "add mana" | "pay mana" if not 1 <= parse_cost(tool.detail).value <= MOST_MANA:
            return _("Choose from 1 to {most} mana.").format(most=MOST_MANA)
        case "pay mana" if not Wallet(game, player).can_pay(parse_cost(tool.detail)):
            return _("{player} does not have that mana.").format(player=name)
        case "add card" | "add token" if tool.card is None:
            return _("Nothing has that name.")
        case "add card" if tool.card and tool.zone not in destinations(game, player, tool.card):
            return _("{player} cannot be given {card}.").format(player=name, card=tool.card.name)
        case "add card" if tool.zone is Zone.COMMAND and tool.amount > 1:
            return _("A player can have only one vanguard.")
    return None


def _problem_with_things(game: Game, tool: Tool) -> str | None:
    things = tool.things
    match tool.kind:
        case _ if not things:
            return _("Select something first.")
        case "attach" if len(things) != 2:
            return _("Select the Aura or Equipment, and then what it goes on.")
        case "attach" if not can_attach(game, things[0], things[1], game.controller(things[0])):
            return _("{card} cannot be attached to {name}.").format(
                card=game.name(things[0]), name=game.name(things[1])
            )
        case "become copy" if len(things) != 2:
            return _("Select the permanent that changes, and then the card that it copies.")
        case "fight" if len(things) != 2 or not all(game.is_a(each, "Creature") for each in things):
            return _("Select the two creatures that fight.")
        case "damage" if tool.detail == FROM_FIRST and len(things) < 2:
            return _("Select what deals the damage, and then what takes it.")
        case "add counters" | "remove counters" if not tool.detail:
            return _("Name a kind of counter.")
        case "change" if not tool.changes:
            return _("Choose what changes.")
        case "move" if tool.detail == FACE_DOWN:
            return None
        case "move" if tool.zone is Zone.BATTLEFIELD and not all(game.real_card(each).is_permanent for each in things):
            return _("An instant or a sorcery cannot be put onto the battlefield.")
        case "move" if tool.zone in (Zone.HAND, Zone.LIBRARY):
            for owner in (game.object(thing).owner for thing in things):
                if not game.variant.has_library(owner):
                    return _("{player} has no hand and no library.").format(player=game.name(owner))
    return None
