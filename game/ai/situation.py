"""One player's reading of a view: who is a friend, what things are worth, and what moment it is."""

from collections.abc import Sequence
from functools import cached_property

from game.abilities import effects as e
from game.abilities.definitions import Card, Triggered
from game.abilities.mana import ManaCost
from game.abilities.node import walk
from game.abilities.queries import Target
from game.abilities.terms import LOYALTY, Cause, Deed, Happening, Keyword, Step, Zone
from game.ai.abandonment import abandoning_triggers, going_to_graveyard, would_trigger
from game.ai.card_worth import CARD, card_worth, loyalty_worth, mana_made, permanent_worth
from game.ai.trials import Trials
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.permissions import is_forbidden, maximum_hand_size
from game.engine.selection import amount, matches, present
from game.engine.state import HIDDEN, Context, Event, Id, Ids, is_player
from game.engine.targeting import effect_on_stack

ELIMINATION = 80.0
GAME = 1000.0
# Losing weighs more than winning, so a blow that kills everybody is never struck.
OWN_DEFEAT = 1.2 * GAME
# Life is worth this times its square root, so the last points are the dearest.
LIFE = 5.0
# How much an opponent's losses please, with several teams to beat.
LEADER, FOLLOWER = 1.3, 0.4
# The share of its worth that a creature keeps when it cannot attack.
PACIFIED = 0.5
# A land's worth to a player who already has this many, and to one who has more.
LAND_WORTH = (9.0, 9.0, 8.0, 6.5, 5.0, 4.0, 3.0, 2.0, 1.0)
# The share of that which a land has if it makes no mana, and if it makes no coloured mana.
NO_MANA, COLORLESS = 0.1, 0.75
# Of two like lands, the tapped one is given up.
ALREADY_TAPPED = 0.01
# The share of its worth that a card in hand keeps for each land that it still lacks.
PER_MISSING_LAND = 0.6
MAIN_PHASES = (Step.MAIN1, Step.MAIN2)
BEFORE_ATTACK = (Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.COMBAT)


class Situation:
    def __init__(self, game: Game, player: Id) -> None:
        self.game = game
        self.player = player
        self.team = game.team_of(player)
        self.step = game.state.step
        self.is_our_turn = game.state.active_team == self.team
        self._worths: dict[Id, float] = {}
        self._lands: dict[Id, int] = {}

    # Sides.

    @cached_property
    def _stakes(self) -> list[float]:
        game = self.game
        rivals = [team for team in game.teams if team != self.team]
        stakes = {self.team: 1.0}
        if len(rivals) > 1:
            stakes |= dict.fromkeys(rivals, -FOLLOWER) | {max(rivals, key=self._team_strength): -LEADER}
        return [stakes.get(player.team, -1.0) for player in game.state.players]

    def _team_strength(self, team: int) -> float:
        return sum(map(self.strength, self.game.members(team)))

    def strength(self, player: Id) -> float:
        return self.life(player) / 2 + sum(map(self.worth, self.game.permanents(player)))

    def stake(self, thing: Id) -> float:
        """What a point gained by a player, or by an object's controller, is to us: below zero for an opponent."""
        player = self.game.controller(thing)
        return self._stakes[player] if is_player(player) else 0.0

    def is_ours(self, thing: Id) -> bool:
        return self.stake(thing) > 0

    def our_creatures(self) -> list[Id]:
        return [each for player in self.game.members(self.team) for each in self.game.creatures(player)]

    def their_creatures(self) -> list[Id]:
        return [each for player in self.game.opponents(self.player) for each in self.game.creatures(player)]

    # Worth, to whoever has the thing.

    def life(self, player: Id) -> int:
        return self.game.state.players[player].life

    def life_holder(self, thing: Id) -> Id:
        """The one player who stands for all that share a life total. Anything else stands for itself."""
        return self.game.sharing_life(thing)[0] if is_player(thing) else thing

    def loyalty(self, thing: Id) -> int:
        return self.game.object(thing).counters.get(LOYALTY, 0)

    def defeat(self, player: Id) -> float:
        game = self.game
        if len(game.members(game.team_of(player))) > len(game.sharing_life(player)):
            return ELIMINATION
        return OWN_DEFEAT if self.is_ours(player) else GAME if len(game.teams) == 2 else ELIMINATION

    def loss(self, thing: Id, points: int) -> float:
        """What losing so much life or loyalty costs a player or a planeswalker. Negative points are a gain."""
        if not is_player(thing):
            loyalty = self.loyalty(thing)
            return self.worth(thing) if points >= loyalty else loyalty_worth(loyalty) - loyalty_worth(loyalty - points)
        life = self.life(thing)
        if life <= 0:
            return 0.0
        cost = LIFE * float(life**0.5 - max(0, life - points) ** 0.5)
        return cost + self.defeat(thing) if points >= life else cost

    def life_price(self, mana: ManaCost) -> float:
        """What we lose by the life that its Phyrexian symbols would take, where we lack the mana."""
        ways = self.wallet.payable(mana) if any("P" in pip for pip in mana.pips) else []
        return self.loss(self.player, min(life for life, _mana in ways)) if ways else 0.0

    def damage_loss(self, thing: Id, points: int, cause: Cause | None = None) -> float:
        """As `loss`, with the schemes of its controller's that so much damage would end."""
        if not (points and self.abandonments):
            return self.loss(thing, points)
        ended = self._schemes_ended([Event(Happening.DAMAGE, thing, amount=points, cause=cause)])
        own = (each for each in ended if self.game.controller(each) == self.game.controller(thing))
        return self.loss(thing, points) + sum(map(self.worth, own))

    def worth(self, thing: Id) -> float:
        if thing not in self._worths:
            self._worths[thing] = self._find_worth(thing)
        return self._worths[thing]

    def _find_worth(self, thing: Id) -> float:
        game = self.game
        if is_player(thing):
            return self.strength(thing)
        card, zone = game.traits(thing), game.object(thing).zone
        if thing == HIDDEN or not game.exists(thing):
            return CARD
        if zone not in (Zone.BATTLEFIELD, Zone.COMMAND):
            return self.worth_in_hand(thing, game.controller(thing))
        worth = permanent_worth(card) + loyalty_worth(self.loyalty(thing))
        if "Creature" in card.types:
            if self.abandonments:
                ended = self._schemes_ended([going_to_graveyard(game, thing)])
                worth += sum(self.worth(each) for each in ended if game.controller(each) == game.controller(thing))
            return worth * PACIFIED if is_forbidden(game, thing, Deed.ATTACK) else worth
        if "Land" not in card.types:
            return worth
        mana = mana_made(card) or NO_MANA
        if all(each.mana_added.options == ("C",) for each in card.activated if each.mana_added):
            mana *= COLORLESS
        return mana * self.land_worth(game.controller(thing), -1) - ALREADY_TAPPED * game.object(thing).tapped

    @cached_property
    def abandonments(self) -> list[tuple[Id, Triggered]]:
        return abandoning_triggers(self.game)

    def _schemes_ended(self, events: Sequence[Event]) -> list[Id]:
        return [scheme for scheme, trigger in self.abandonments if would_trigger(self.game, scheme, trigger, events)]

    def schemes_lost(self, *events: Event) -> float:
        """What we lose by the schemes that these events would end together. An opponent's count below zero."""
        return sum(self.stake(scheme) * self.worth(scheme) for scheme in self._schemes_ended(events))

    def schemes_lost_by_deaths(self, dying: Sequence[Id]) -> float:
        """Beyond those that one death would end, which are part of each creature's worth."""
        deaths = [going_to_graveyard(self.game, each) for each in dying]
        is_counted = len(deaths) < 2 or any(self._schemes_ended([death]) for death in deaths)
        return 0.0 if is_counted else self.schemes_lost(*deaths)

    def worth_in_hand(self, thing: Id, player: Id) -> float:
        card = self.game.traits(thing)
        if "Land" in card.types:
            return self.land_worth(player, -1 if self.game.is_in(thing, Zone.HAND) else 0)
        missing = 0 if self.game.is_in(thing, Zone.STACK) else max(0, card.mana_cost.value - self.lands(player) - 1)
        worth = card_worth(card)
        if any(ability.mana_added for ability in card.activated):
            worth = max(worth, self.land_worth(player))
        return worth * PER_MISSING_LAND**missing

    def lands(self, player: Id) -> int:
        """On the battlefield, and in hand as far as we can see."""
        if player not in self._lands:
            things = (*self.game.permanents(player), *self.game.zone(Zone.HAND, player))
            self._lands[player] = sum(self.game.is_a(thing, "Land") for thing in things)
        return self._lands[player]

    def land_worth(self, player: Id, more: int = 0) -> float:
        """What one more land is worth to a player, supposing that they had `more` than they do."""
        return LAND_WORTH[max(0, min(self.lands(player) + more, len(LAND_WORTH) - 1))]

    # The moment.

    @property
    def is_our_main_phase(self) -> bool:
        return self.is_our_turn and self.step in MAIN_PHASES and not self.game.stack

    @cached_property
    def has_too_many_cards(self) -> bool:
        most = maximum_hand_size(self.game, self.player)
        return most is not None and len(self.game.zone(Zone.HAND, self.player)) > most

    @cached_property
    def strongest_guard(self) -> int:
        """The greatest power among the opponents' untapped creatures."""
        game = self.game
        return max((game.power(each) for each in self.their_creatures() if not game.object(each).tapped), default=0)

    @cached_property
    def doomed(self) -> frozenset[Id]:
        """Our permanents that the opponent's spell or ability on top of the stack is aimed at and will take away."""
        game = self.game
        context = game.object(game.stack[-1]).context if game.stack else None
        if context is None or self.is_ours(context.controller):
            return frozenset()
        victims: list[Id] = []
        for node in walk(effect_on_stack(game, game.stack[-1])):
            if isinstance(node, e.Destroy | e.Move) and isinstance(node.what, Target):
                victims += present(game, node.what, context)
            elif isinstance(node, e.Damage) and isinstance(node.to, Target) and not node.divided:
                creatures = (each for each in present(game, node.to, context) if game.is_a(each, "Creature"))
                victims += (each for each in creatures if game.toughness(each) <= amount(game, node.amount, context))
        return frozenset(each for each in victims if self.is_ours(each) and game.is_in(each, Zone.BATTLEFIELD))

    def attack_is_ahead(self, thing: Id) -> bool:
        """Whether the team of this thing's controller has yet to attack this turn."""
        game = self.game
        return self.step in BEFORE_ATTACK and game.team_of(game.controller(thing)) == game.state.active_team

    def is_ready(self, thing: Id, card: Card | None = None) -> bool:
        """Whether it could attack later this turn, as it is or with the characteristics of `card`."""
        found, card = self.game.object(thing), card or self.game.traits(thing)
        awake = not found.summoning_sick or Keyword.HASTE in card.keywords
        able = "Creature" in card.types and Keyword.DEFENDER not in card.keywords and not found.tapped
        return awake and able and self.attack_is_ahead(thing)

    @cached_property
    def ready_attackers(self) -> Ids:
        return tuple(filter(self.is_ready, self.game.battlefield)) if self.step in BEFORE_ATTACK else ()

    @cached_property
    def trials(self) -> Trials:
        return Trials(self.game, self.player)

    @cached_property
    def wallet(self) -> Wallet:
        return Wallet(self.game, self.player)

    @cached_property
    def burn_in_reach(self) -> int:
        """The damage that our team can deal to one opponent now, with the spells that it holds or is casting."""
        game, total = self.game, 0
        casting = [thing for thing in game.stack if game.object(thing).context is None]
        for player in game.members(self.team):
            wallet, spent = Wallet(game, player), ManaCost()
            spells = [thing for thing in casting if game.controller(thing) == player]
            spells += [card for card in game.zone(Zone.HAND, player) if self.is_our_turn or game.is_a(card, "Instant")]
            for spell in spells:
                damage, cost = self._burn(spell), spent.plus(game.traits(spell).mana_cost)
                if damage and wallet.can_pay(cost):
                    total, spent = total + damage, cost
        return total

    def _burn(self, spell: Id) -> int:
        game = self.game
        return sum(
            node.amount
            for node in walk(game.traits(spell).spell_effect)
            if isinstance(node, e.Damage) and isinstance(node.amount, int) and isinstance(node.to, Target)
            if matches(game, node.to.what, game.opponents(self.player)[0], Context(spell, self.player))
        )
