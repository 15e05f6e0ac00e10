"""Working out which mana pays a cost. This knows nothing of the game."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.abilities.mana import ManaCost


class Yield(NamedTuple):
    """One way to use a source: the mana that it adds, and which of its abilities does so."""

    penalty: int
    mana: str
    ability: int
    # It costs one mana to use, which `needs` to be one of some colours or else is any. In a plan, it `spends` that.
    filters: bool = False
    needs: str = ""
    spends: str = ""
    # It can pay the cost itself, but not for a filter.
    restricted: bool = False


Sources = tuple[tuple[Yield, ...], ...]


class Plan(NamedTuple):
    # In the order of use: each source's place in the list, and how it is used.
    uses: tuple[tuple[int, Yield], ...]
    left_over: str


@lru_cache(maxsize=20_000)
def solve(cost: ManaCost, pool: str, sources: Sources) -> Plan | None:
    """Prefers the pool, then low penalties. Sources that filter go first, or nothing would be left to feed them."""
    if cost.value > most_mana(pool, sources):
        return None
    plain = tuple(tuple(way for way in ways if not way.filters) for ways in sources)
    direct = _solve_plain(cost, pool, plain)
    if plain == sources or (direct and (cost.value < 2 or not direct.uses)):
        return direct
    return _solve_filtering(cost, pool, sources, plain) or direct


def most_mana(pool: str, sources: Sources) -> int:
    return len(pool) + sum(map(_most_from, sources))


@cache
def _most_from(ways: tuple[Yield, ...]) -> int:
    return max((len(way.mana) - way.filters for way in ways), default=0)


def _solve_filtering(cost: ManaCost, pool: str, sources: Sources, plain: Sources) -> Plan | None:
    for way, place in _ranked(sources):
        if not way.filters:
            continue
        # What pays for the filter: mana in the pool, or one more source. Those that yield the same are alike.
        feeders: dict[tuple[Yield, ...], tuple[tuple[int, Yield], ...]] = {(): ()}
        for feed, other in _ranked(plain):
            if other != place and not feed.restricted:
                feeders.setdefault((feed, *sources[other]), ((other, feed),))
        for feeding in feeders.values():
            fed = pool + "".join(feed.mana for _other, feed in feeding)
            used = {place, *(other for other, _feed in feeding)}
            left = tuple(() if each in used else ways for each, ways in enumerate(sources))
            for spent in dict.fromkeys(letter for letter in fed if not way.needs or letter.upper() in way.needs):
                if plan := solve(cost, fed.replace(spent, "", 1) + way.mana, left):
                    return Plan((*feeding, (place, way._replace(spends=spent)), *plan.uses), plan.left_over)
    return None


def _ranked(sources: Sources) -> list[tuple[Yield, int]]:
    return sorted((way, place) for place, ways in enumerate(sources) for way in ways)


def _payers(pip: str) -> str:
    """The letters that pay a symbol. Snow mana is in lower case, and is kept for {S} if possible."""
    return "cwubrg" if pip == "S" else pip + pip.lower()


def _solve_plain(cost: ManaCost, pool: str, sources: Sources) -> Plan | None:
    """Pays the coloured symbols by backtracking, and then the generic part."""
    ranked = _ranked(sources)
    dead_ends: set[tuple[int, str, Sources]] = set()

    def pay_pips(pips: tuple[str, ...], pool: str, uses: dict[int, Yield]) -> Plan | None:
        if not pips:
            return _pay_generic(cost.generic, pool, uses, sources)
        # Sources that yield the same are interchangeable, so a failure with one holds for all.
        situation = (len(pips), pool, tuple(sorted(sources[place] for place in uses)))
        if situation in dead_ends:
            return None
        for letter in pips[0]:
            if letter in pool and (plan := pay_pips(pips[1:], pool.replace(letter, "", 1), uses)):
                return plan
        for way, place in ranked:
            for letter in pips[0]:
                if place not in uses and letter in way.mana:
                    plan = pay_pips(pips[1:], pool + way.mana.replace(letter, "", 1), {**uses, place: way})
                    if plan:
                        return plan
        dead_ends.add(situation)
        return None

    return pay_pips(tuple(sorted(map(_payers, cost.pips), key=len)), pool, {})


def _pay_generic(generic: int, pool: str, uses: dict[int, Yield], sources: Sources) -> Plan | None:
    uses = dict(uses)
    unused = sorted(
        (max(sorted(ways), key=lambda way: len(way.mana)), place)
        for place, ways in enumerate(sources)
        if ways and place not in uses
    )
    while unused and len(pool) < generic:
        missing = generic - len(pool)
        # A source that would waste mana waits until the others cannot do the job.
        thrifty = [each for each in unused if len(each[0].mana) <= missing]
        way, place = (thrifty if sum(len(way.mana) for way, _place in thrifty) >= missing else unused)[0]
        unused.remove((way, place))
        uses[place] = way
        pool += way.mana
    return Plan(tuple(uses.items()), pool[generic:]) if len(pool) >= generic else None
