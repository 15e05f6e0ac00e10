"""Paying mana, and choosing what to tap for it (106, 601.2g)."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from game.abilities import effects as e
from game.abilities.definitions import Activated
from game.abilities.mana import ManaCost
from game.abilities.queries import This, You
from game.abilities.terms import COLOR_NAMES, Deed, Zone
from game.engine.decisions import Steps
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.permissions import is_forbidden
from game.engine.selection import holds
from game.engine.state import Context, Id, Ids

# How unwilling automatic payment is to use a source. Colours that the hand needs weigh less than any of these.
CREATURE_PENALTY = 100
SIDE_EFFECT_PENALTY = 200
SACRIFICE_PENALTY = 400
MOST_COLOR_PENALTY = 99


class Yield(NamedTuple):
    """One way to use a source: the mana that it adds, and which of its abilities does so."""

    penalty: int
    mana: str
    ability: int


class Source(NamedTuple):
    permanent: Id
    yields: tuple[Yield, ...]


class Plan(NamedTuple):
    # Each source's place in the list, and how it is used.
    uses: tuple[tuple[int, Yield], ...]
    left_over: str


@cache
def _yields(abilities: tuple[Activated, ...]) -> tuple[Yield, ...]:
    """Automatic payment uses abilities that cost {T} and at most the source itself. Others are activated by hand."""
    found = []
    for index, ability in enumerate(abilities):
        sacrifices = ability.costs[1:] == (e.Sacrifice(You(), This()),)
        if ability.mana_added and ability.costs[0] == e.TapSymbol() and (sacrifices or len(ability.costs) == 1):
            penalty = SACRIFICE_PENALTY * sacrifices + SIDE_EFFECT_PENALTY * (ability.effect != ability.mana_added)
            found += [Yield(penalty, mana, index) for mana in ability.mana_added.options]
    return tuple(found)


def sources(game: Game, player: Id, spared: Ids = ()) -> list[Source]:
    found = []
    for thing in game.permanents(player):
        abilities = game.traits(thing).activated
        if not abilities or game.object(thing).tapped or thing in spared:
            continue
        yields = _yields(abilities)
        if any(ability.only_if for ability in abilities):
            context = Context(thing, player)
            yields = tuple(way for way in yields if holds(game, abilities[way.ability].only_if, context))
        if yields and not game.is_summoning_sick(thing) and not is_forbidden(game, player, Deed.ACTIVATE, thing):
            found.append(Source(thing, yields))
    return found


class Wallet:
    """The mana that a player has or can get, for answering many questions about one state."""

    def __init__(self, game: Game, player: Id, spared: Ids = ()) -> None:
        self.pool = game.state.players[player].pool
        self.sources = sources(game, player, spared)
        self.yields = tuple(source.yields for source in self.sources)
        self.most = len(self.pool) + sum(max(len(way.mana) for way in ways) for ways in self.yields)

    def can_pay(self, cost: ManaCost) -> bool:
        return cost.value <= self.most and _solve(cost, self.pool, self.yields) is not None


def plan_payment(game: Game, player: Id, cost: ManaCost, spared: Ids = ()) -> list[tuple[Id, Yield]] | None:
    """What to tap. It keeps the colours that the rest of the hand needs, and spares creatures and life."""
    available = sources(game, player, spared)
    wanted = _wanted_colors(game, player)
    supply = Counter(color for source in available for color in _colors(source))
    weighted = []
    for source in available:
        # A source is worth keeping for each of its colours, the more so the scarcer that colour is.
        worth = sum(1 + 10 * wanted[color] // supply[color] for color in _colors(source))
        penalty = min(worth, MOST_COLOR_PENALTY) + CREATURE_PENALTY * game.is_a(source.permanent, "Creature")
        weighted.append(tuple(way._replace(penalty=way.penalty + penalty) for way in source.yields))
    plan = _solve(cost, game.state.players[player].pool, tuple(weighted))
    return None if plan is None else [(available[place].permanent, way) for place, way in plan.uses]


def pay(game: Game, player: Id, cost: ManaCost, spared: Ids = ()) -> Steps[bool]:
    plan = plan_payment(game, player, cost, spared)
    if plan is None:
        return False
    for permanent, way in plan:
        ability = game.traits(permanent).activated[way.ability]
        context = Context(permanent, player, mana=way.mana)
        for step in (*ability.costs, ability.effect):
            yield from run(game, step, context)
    wanted = _wanted_colors(game, player)
    pool = "".join(sorted(game.state.players[player].pool, key=lambda mana: (mana != "C", wanted[mana])))
    spent = _solve(cost, pool, ())
    if spent is not None:
        game.update(player, pool=spent.left_over)
    return spent is not None


def _colors(source: Source) -> set[str]:
    return {color for way in source.yields for color in way.mana if color in COLOR_NAMES}


def _wanted_colors(game: Game, player: Id) -> Counter[str]:
    return Counter("".join(pip for card in game.zone(Zone.HAND, player) for pip in game.traits(card).mana_cost.pips))


@lru_cache(maxsize=20_000)
def _solve(cost: ManaCost, pool: str, yields: tuple[tuple[Yield, ...], ...]) -> Plan | None:
    """Pays the coloured symbols by backtracking, then the generic part: from the pool first, then lowest penalty."""
    ways = sorted((way, place) for place, source in enumerate(yields) for way in source)
    dead_ends: set[tuple[int, str, tuple[tuple[Yield, ...], ...]]] = set()

    def pay_pips(pips: tuple[str, ...], pool: str, uses: dict[int, Yield]) -> Plan | None:
        if not pips:
            return _pay_generic(cost.generic, pool, uses, ways)
        # Sources that yield the same are interchangeable, so a failure with one holds for all.
        situation = (len(pips), pool, tuple(sorted(yields[place] for place in uses)))
        if situation in dead_ends:
            return None
        for color in pips[0]:
            if color in pool and (plan := pay_pips(pips[1:], pool.replace(color, "", 1), uses)):
                return plan
        for way, place in ways:
            for color in pips[0]:
                if place not in uses and color in way.mana:
                    plan = pay_pips(pips[1:], pool + way.mana.replace(color, "", 1), {**uses, place: way})
                    if plan:
                        return plan
        dead_ends.add(situation)
        return None

    return pay_pips(tuple(sorted(cost.pips, key=len)), pool, {})


def _pay_generic(generic: int, pool: str, uses: dict[int, Yield], ways: list[tuple[Yield, int]]) -> Plan | None:
    uses = dict(uses)
    for _way, place in ways:
        if len(pool) >= generic:
            break
        if place not in uses:
            uses[place] = max((way for way, same in ways if same == place), key=lambda way: len(way.mana))
            pool += uses[place].mana
    return Plan(tuple(uses.items()), pool[generic:]) if len(pool) >= generic else None
