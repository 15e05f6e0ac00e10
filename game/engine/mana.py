"""Mana sources, and paying mana from them (106, 601.2g)."""

import math
from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities.definitions import Activated, Card
from game.abilities.mana import ManaCost, parse_cost, spellings
from game.abilities.queries import Selector, This, You
from game.abilities.terms import COLOR_NAMES, Deed, Keyword, Zone
from game.engine.commanders import identity_of
from game.engine.decisions import Option, Steps, Why, ask_option
from game.engine.game import Game
from game.engine.instructions import run
from game.engine.payment import Sources, Yield, most_mana, solve
from game.engine.permissions import is_forbidden, is_used_up, record_activation
from game.engine.selection import amount, holds, matches
from game.engine.state import NOBODY, Context, Id, Ids

# How unwilling automatic payment is to use a source. Colours that the hand needs weigh less than any of these.
CREATURE_PENALTY = 100
SIDE_EFFECT_PENALTY = 200
SACRIFICE_PENALTY = 400
MOST_COLOR_PENALTY = 99

HELPED = (Keyword.CONVOKE, Keyword.IMPROVISE)
# In place of an ability's place, for a permanent that is tapped for one of those.
HELP = -1
# What mana is to pay for, where restricted mana might: a spell, or turning a permanent face up.
Purpose = Id | Literal["turning face up"] | None


class Source(NamedTuple):
    permanent: Id
    yields: tuple[Yield, ...]


def produced(game: Game, effect: e.AddMana, context: Context, *, by_tapping: bool) -> tuple[str, ...]:
    """What an instruction can add, after effects that change what lands produce."""
    source = context.source
    options = _options(game, effect, source)
    if effect.mixed:
        options = tuple(map("".join, combinations_with_replacement(options, amount(game, effect.times, context))))
    elif effect.times != 1:
        options = tuple(option * amount(game, effect.times, context) for option in options)
    if by_tapping and any(rule.affects(game, source) for rule in game.board.rules(c.AnyColorMana)):
        options = tuple(dict.fromkeys(color * len(option) for option in options for color in COLOR_NAMES))
    if "Snow" in game.traits(source).supertypes:
        options = tuple(option.lower() for option in options)
    for rule in game.board.rules(c.ExtraMana) if by_tapping else ():
        if rule.affects(game, source):
            stated = rule.change.mana and _options(game, rule.change.mana, rule.context.source)
            longer = (option + extra for option in options for extra in stated or option.upper() or [""])
            options = tuple(dict.fromkeys("".join(sorted(option)) for option in longer))
    return options


def _options(game: Game, effect: e.AddMana, source: Id, asked: Ids = ()) -> tuple[str, ...]:
    """`asked` are the lands whose own colours are waiting on this answer (106.7)."""
    if effect.colors is None:
        return effect.options
    player = game.controller(source)
    if effect.colors == "opponents' lands":
        theirs = (thing for opponent in game.opponents(player) for thing in game.permanents(opponent))
        lands = tuple(thing for thing in theirs if game.is_a(thing, "Land") and thing not in asked)
        added = ((land, each.mana_added) for land in lands for each in game.traits(land).activated)
        colors = "".join("".join(_options(game, each, land, asked + lands)) for land, each in added if each)
    else:
        colors = game.object(source).noted_color if effect.colors == "chosen" else identity_of(game, player)
    return tuple(dict.fromkeys((*effect.options, *(color for color in COLOR_NAMES if color in colors))))


@cache
def _filter_cost(ability: Activated) -> e.PayMana | None:
    paid = (cost for cost in ability.costs if isinstance(cost, e.PayMana))
    return next((cost for cost in paid if parse_cost(cost.cost).value == 1), None)


@cache
def _penalty(ability: Activated) -> int | None:
    """None if automatic payment leaves the ability alone: it is no mana ability, or its cost needs a choice."""
    if ability.mana_added is None:
        return None
    penalty = SIDE_EFFECT_PENALTY * (ability.effect != ability.mana_added)
    for cost in ability.costs:
        if cost == e.Sacrifice(You(), This()):
            penalty += SACRIFICE_PENALTY
        elif isinstance(cost, e.AddCounters) and cost.what == This():
            penalty += SIDE_EFFECT_PENALTY
        elif cost not in (e.TapSymbol(), _filter_cost(ability)):
            return None
    return penalty


def sources(game: Game, player: Id, spared: Ids = (), purpose: Purpose = None) -> list[Source]:
    """Restricted mana in the pool that suits the purpose is among them, as NOBODY."""
    found = [
        Source(NOBODY, (Yield(-1, each.letters, 0, restricted=True),))
        for each in game.state.players[player].restricted
        if _suits(game, player, each.only_for, purpose)
    ]
    board, objects = game.board, game.state.objects
    is_altered = board.has_rules(c.AnyColorMana, c.ExtraMana)
    for thing in game.permanents(player):
        card = board.traits.get(thing) or objects[thing].card
        if not card.activated or thing in spared:
            continue
        if is_altered or (yields := _fixed_yields(card)) is None:
            yields = _yields(game, player, thing, purpose)
        elif objects[thing].tapped or game.is_summoning_sick(thing):
            continue
        if yields and not is_forbidden(game, player, Deed.ACTIVATE, thing):
            found.append(Source(thing, yields))
    return found


@lru_cache(maxsize=10_000)
def _fixed_yields(card: Card) -> tuple[Yield, ...] | None:
    """What `_yields` gives for a permanent that can be tapped, if the card alone says that, as most lands do."""
    yields: list[Yield] = []
    for place, ability in enumerate(card.activated):
        if (adding := ability.mana_added) is not None and (penalty := _penalty(ability)) is not None:
            if not ability.only_taps_for_mana or adding != e.AddMana(adding.options) or "Snow" in card.supertypes:
                return None
            yields += [Yield(penalty, mana, place) for mana in adding.options if mana]
    return tuple(yields)


def _suits(game: Game, player: Id, only_for: Selector | str, purpose: Purpose) -> bool:
    if isinstance(only_for, str) or not isinstance(purpose, int):
        return only_for == purpose
    return matches(game, only_for, purpose, Context(purpose, player))


def _yields(game: Game, player: Id, thing: Id, purpose: Purpose) -> tuple[Yield, ...]:
    yields: list[Yield] = []
    for place, ability in enumerate(game.traits(thing).activated):
        adding = ability.mana_added
        if adding is None or (penalty := _penalty(ability)) is None:
            continue
        if ability.taps and (game.object(thing).tapped or game.is_summoning_sick(thing)):
            continue
        if adding.only_for is not None and not _suits(game, player, adding.only_for, purpose):
            continue
        context = Context(thing, player)
        if holds(game, ability.only_if, context) and not is_used_up(game, thing, place):
            feed, restricted = _filter_cost(ability), adding.only_for is not None
            needs = "".join(parse_cost(feed.cost).pips) if feed else ""
            options = filter(None, produced(game, adding, context, by_tapping=ability.taps))
            yields += [Yield(penalty, mana, place, feed is not None, needs, "", restricted) for mana in options]
    return tuple(yields)


def helping(game: Game, player: Id, spell: Id) -> dict[Id, tuple[Yield, ...]]:
    """What can be tapped for convoke or improvise, as though it made mana. The letter X pays only generic mana."""
    found = {}
    for thing in (each for each in game.permanents(player) if not game.object(each).tapped):
        if game.has(spell, Keyword.CONVOKE) and game.is_a(thing, "Creature"):
            letters = game.traits(thing).colors or "X"
        else:
            letters = "X" * (game.has(spell, Keyword.IMPROVISE) and game.is_a(thing, "Artifact"))
        if letters:
            found[thing] = tuple(Yield(CREATURE_PENALTY, letter, HELP, restricted=True) for letter in letters)
    return found


class Wallet:
    """The mana that a player has or can get, for answering many questions about one state."""

    def __init__(self, game: Game, player: Id, spared: Ids = (), purpose: Purpose = None) -> None:
        self._game, self._player, self._spared, self._purpose = game, player, spared, purpose
        self.pool = game.state.players[player].pool
        self._can_pay: dict[ManaCost, bool] = {}
        self._lesser: dict[tuple[Yield, ...], Wallet] = {}

    @cached_property
    def sources(self) -> list[Source]:
        found = sources(self._game, self._player, self._spared, self._purpose)
        if not self._takes_help(self._purpose):
            return found
        assert isinstance(self._purpose, int)
        help_from = helping(self._game, self._player, self._purpose)
        found = [Source(thing, yields + help_from.pop(thing, ())) for thing, yields in found]
        return found + [Source(*each) for each in help_from.items()]

    def _takes_help(self, purpose: Purpose) -> bool:
        return isinstance(purpose, int) and not self._game.traits(purpose).keywords.isdisjoint(HELPED)

    @cached_property
    def yields(self) -> Sources:
        return tuple(source.yields for source in self.sources)

    @cached_property
    def most(self) -> int:
        return most_mana(self.pool, self.yields)

    def for_purpose(self, purpose: Purpose) -> "Wallet":
        """With the restricted mana that suits it, and the permanents that can be tapped to help."""
        differs = self.has_restricted or self._takes_help(purpose)
        return Wallet(self._game, self._player, self._spared, purpose) if differs else self

    @cached_property
    def has_restricted(self) -> bool:
        game, player = self._game, self._player
        cards = map(game.traits, game.permanents(player))
        return bool(game.state.players[player].restricted) or any(map(_makes_restricted, cards))

    @cached_property
    def _yields_of(self) -> dict[Id, tuple[Yield, ...]]:
        return dict(self.sources)

    def makes_mana(self, permanent: Id) -> bool:
        return permanent in self._yields_of

    def without(self, source: Id) -> "Wallet":
        """To ask what can be paid, for which sources that yield the same are alike."""
        lesser = Wallet(self._game, self._player, (source,))
        return self._lesser.setdefault(self._yields_of[source], lesser)

    def can_pay(self, cost: ManaCost) -> bool:
        if cost not in self._can_pay:
            self._can_pay[cost] = bool(self.payable(cost))
        return self._can_pay[cost]

    def payable(self, cost: ManaCost) -> list[tuple[int, ManaCost]]:
        """Those of its spellings that can be paid."""
        return [
            (life, mana)
            for life, mana in spellings(cost)
            if mana.value <= self.most
            and (not life or life <= self._game.state.players[self._player].life)
            and solve(mana, self.pool, self.yields)
        ]

    def highest_x(self, cost: ManaCost) -> int:
        return next((x for x in range(self.most, 0, -1) if self.can_pay(cost.with_x(x))), 0)


@lru_cache(maxsize=10_000)
def _makes_restricted(card: Card) -> bool:
    return any(each.mana_added and each.mana_added.only_for for each in card.activated)


def plan_payment(
    game: Game, player: Id, cost: ManaCost, spared: Ids = (), purpose: Purpose = None
) -> list[tuple[Id, Yield]] | None:
    """What to tap. It keeps the colours that the rest of the hand needs, and spares creatures and life."""
    available = sources(game, player, spared, purpose)
    wanted = _wanted_colors(game, player)
    supply = Counter(color for source in available for color in _colors(source))
    weighted = []
    for source in available:
        # A source is worth keeping for each of its colours, the more so the scarcer that colour is.
        worth = sum(1 + 10 * wanted[color] // supply[color] for color in _colors(source))
        penalty = min(worth, MOST_COLOR_PENALTY) + CREATURE_PENALTY * game.is_a(source.permanent, "Creature")
        penalty *= source.permanent != NOBODY
        weighted.append(tuple(way._replace(penalty=way.penalty + penalty) for way in source.yields))
    # The solver takes the first plan that it finds, so the costlier ways are let in only as they prove needed.
    for limit in (CREATURE_PENALTY, SIDE_EFFECT_PENALTY, SACRIFICE_PENALTY, math.inf):
        allowed = tuple(tuple(way for way in ways if way.penalty < limit) for ways in weighted)
        if plan := solve(cost, game.state.players[player].pool, allowed):
            return [
                (available[place].permanent, way) for place, way in plan.uses if available[place].permanent != NOBODY
            ]
    return None


def pay(game: Game, player: Id, cost: ManaCost, spared: Ids = (), purpose: Purpose = None) -> Steps[str | None]:
    """Gives the mana that was spent, or None if it could not be paid."""
    if len(spellings(cost)) > 1:
        cost = yield from spelled(game, player, cost, Wallet(game, player, spared, purpose))
    plan = plan_payment(game, player, cost, spared, purpose)
    if plan is None:
        return None
    for permanent, way, ability in [(each, way, game.traits(each).activated[way.ability]) for each, way in plan]:
        if way.spends:
            game.update(player, pool=game.state.players[player].pool.replace(way.spends, "", 1))
        if ability.limit:
            record_activation(game, permanent, way.ability)
        context = Context(permanent, player, mana=way.mana, by_tapping=ability.taps)
        for step in (*ability.costs, ability.effect):
            if step != _filter_cost(ability):
                yield from run(game, step, context)
    return _spend(game, player, cost, purpose)


def spelled(game: Game, player: Id, cost: ManaCost, wallet: Wallet) -> Steps[ManaCost]:
    """Pays whatever life the player chooses to pay for Phyrexian symbols, and gives the plain mana that is left."""
    cheapest = dict(reversed(wallet.payable(cost)))
    if not cheapest:
        return cost
    options = tuple(map(str, sorted(cheapest)))
    life = int((yield from ask_option(Option(why=Why.PAY_LIFE, player=player, options=options))))
    yield from run(game, e.LoseLife(You(), life), Context(NOBODY, player))
    return cheapest[life]


def _spend(game: Game, player: Id, cost: ManaCost, purpose: Purpose) -> str | None:
    """Restricted mana goes first, and what the hand needs last."""
    held, wanted = game.state.players[player], _wanted_colors(game, player)
    usable = [each for each in held.restricted if _suits(game, player, each.only_for, purpose)]
    pool = "".join(each.letters for each in usable)
    pool += "".join(sorted(held.pool, key=lambda mana: (mana != "C", wanted[mana.upper()])))
    spending = solve(cost, pool, ())
    if spending is None:
        return None
    due = spent = Counter(pool) - Counter(spending.left_over)
    restricted = [each for each in held.restricted if each not in usable]
    for each in usable:
        due, left = due - Counter(each.letters), Counter(each.letters) - due
        restricted += [replace(each, letters="".join(left.elements()))] if left else []
    game.update(player, pool="".join((Counter(held.pool) - due).elements()), restricted=tuple(restricted))
    return "".join(spent.elements())


def _colors(source: Source) -> set[str]:
    return {color for way in source.yields for color in way.mana.upper() if color in COLOR_NAMES}


def _wanted_colors(game: Game, player: Id) -> Counter[str]:
    """Those in the costs of the cards in hand, and of the abilities of permanents."""
    costs = [game.traits(card).mana_cost for card in game.zone(Zone.HAND, player)]
    abilities = (ability for thing in game.permanents(player) for ability in game.traits(thing).activated)
    costs += [parse_cost(cost.cost) for ability in abilities for cost in ability.costs if isinstance(cost, e.PayMana)]
    return Counter("".join(pip for cost in costs for pip in cost.pips))
