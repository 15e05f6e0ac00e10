"""What an Aura or an Equipment can be attached to."""

from game.abilities.terms import Zone
from game.engine.decisions import Pick, Why
from game.engine.game import Game
from game.engine.permissions import is_protected
from game.engine.selection import matches, select
from game.engine.state import Context, Id, Ids


def can_attach(game: Game, attachment: Id, host: Id, controller: Id) -> bool:
    """303.4d, 301.5c."""
    if host == attachment or game.is_a(attachment, "Creature") or not game.exists(host):
        return False
    if is_protected(game, host, attachment):
        return False
    enchants = game.traits(attachment).enchants
    if enchants is not None:
        return matches(game, enchants, host, Context(attachment, controller))
    return game.is_a(attachment, "Equipment") and game.is_in(host, Zone.BATTLEFIELD) and game.is_a(host, "Creature")


def host_question(game: Game, aura: Id, player: Id, among: Ids | None = None) -> Pick:
    """For an Aura that enters without having been cast (303.4f)."""
    enchants = game.traits(aura).enchants
    assert enchants is not None
    fitting = select(game, enchants, Context(aura, player)) if among is None else among
    hosts = tuple(each for each in fitting if can_attach(game, aura, each, player))
    return Pick(why=Why.ENCHANT, player=player, source=aura, options=hosts, fewest=1, most=1, shown=(aura,))
