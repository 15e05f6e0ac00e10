"""What a player with priority may do, and why not."""

from enum import StrEnum

from game.abilities.definitions import Activated
from game.abilities.terms import LOYALTY, Cause, Deed, Happening, Keyword, Step, Zone
from game.engine import costs
from game.engine.decisions import Action
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.permissions import allowances, is_forbidden, land_plays
from game.engine.selection import holds, matches, present
from game.engine.state import Context, Id, Ids
from game.engine.targeting import Affordable, has_enough_targets


class Refusal(StrEnum):
    TIMING = "timing"
    NO_LAND_PLAY = "no land play"
    FORBIDDEN = "forbidden"
    NOT_ENOUGH_MANA = "not enough mana"
    CANNOT_PAY = "cannot pay"
    NO_TARGETS = "no targets"
    CONDITION = "condition"
    LOYALTY_USED = "loyalty used"


def legal_actions(game: Game, player: Id) -> list[Action]:
    wallet = Wallet(game, player)
    return [action for action in conceivable_actions(game, player) if refusal(game, action, wallet) is None]


def conceivable_actions(game: Game, player: Id) -> list[Action]:
    """Everything that the player's cards offer from where they are, legal now or not."""
    actions = []
    for card in _playable_cards(game, player):
        traits = game.traits(card)
        if "Land" in traits.types:
            actions.append(Action("play", player, card))
        else:
            actions += [Action("cast", player, card, way) for way in range(1 + len(traits.alternative_costs))]
    objects, changed = game.state.objects, game.board.traits
    own_cards = game.zone(Zone.HAND, player) + game.zone(Zone.GRAVEYARD, player)
    for thing in game.battlefield + game.zone(Zone.COMMAND) + own_cards:
        found = objects[thing]
        for index, ability in enumerate((changed.get(thing) or found.card).activated):
            works_here = ability.zone is found.zone or (found.zone is Zone.COMMAND and ability.zone is Zone.BATTLEFIELD)
            if works_here and _may_activate(game, player, thing, ability):
                actions.append(Action("mana" if ability.mana_added else "activate", player, thing, index))
    return actions


def _may_activate(game: Game, player: Id, thing: Id, ability: Activated) -> bool:
    controller = game.controller(thing)
    if ability.is_controllers_alone:
        return player == controller
    return matches(game, ability.activator, player, Context(thing, controller))


def _playable_cards(game: Game, player: Id) -> Ids:
    cards = game.zone(Zone.HAND, player)
    for rule in allowances(game, player, Deed.PLAY):
        if rule.change.what is not None:
            cards += tuple(card for card in present(game, rule.change.what, rule.context) if card not in cards)
    return cards


def refusal(game: Game, action: Action, wallet: Wallet) -> Refusal | None:
    """Why a conceivable action cannot be taken, supposing that its player has priority."""
    player, card = action.player, action.card
    if action.kind == "play":
        if not has_sorcery_timing(game, player):
            return Refusal.TIMING
        return None if has_land_play(game, player) else Refusal.NO_LAND_PLAY
    if action.kind != "cast":
        return _activation_refusal(game, action, wallet)
    if not (game.is_a(card, "Instant") or game.has(card, Keyword.FLASH) or has_sorcery_timing(game, player)):
        return Refusal.TIMING
    return casting_refusal(game, action, wallet)


def has_sorcery_timing(game: Game, player: Id) -> bool:
    state = game.state
    return state.step in (Step.MAIN1, Step.MAIN2) and not game.stack and game.team_of(player) == state.active_team


def has_land_play(game: Game, player: Id) -> bool:
    played = sum(event.cause is Cause.PLAY and event.player == player for event in game.state.history)
    return played < land_plays(game, player)


def casting_refusal(game: Game, action: Action, wallet: Wallet, *, free: bool = False) -> Refusal | None:
    """Everything but timing."""
    player, card = action.player, action.card
    traits = game.traits(card)
    context = Context(card, player)
    if action.way and not holds(game, traits.alternative_costs[action.way - 1].condition, context):
        return Refusal.CONDITION
    if not (traits.cost or action.way or free):  # 118.6
        return Refusal.CANNOT_PAY
    price = costs.spell_price(game, card, action.way, free=free)
    with game.imagining(card, zone=Zone.STACK, controller=player):
        if is_forbidden(game, player, Deed.CAST, card):
            return Refusal.FORBIDDEN
        if not wallet.can_pay(costs.changed_cost(game, card, price.mana, context)):
            return Refusal.NOT_ENOUGH_MANA
        if not costs.can_pay_others(game, price, context):
            return Refusal.CANNOT_PAY
        if not has_enough_targets(game, traits.spell_effect, context, affordability(game, card, price, wallet)):
            return Refusal.NO_TARGETS
    return None


def affordability(game: Game, spell: Id, price: costs.Price, wallet: Wallet) -> Affordable | None:
    """A test that keeps a player from being offered a target that they could not pay for."""
    if not costs.targets_change_costs(game):
        return None
    return lambda context: wallet.can_pay(costs.changed_cost(game, spell, price.mana, context))


def _activation_refusal(game: Game, action: Action, wallet: Wallet) -> Refusal | None:
    player, source = action.player, action.card
    ability = game.traits(source).activated[action.way]
    if ability.as_sorcery and not has_sorcery_timing(game, player):
        return Refusal.TIMING
    if ability.is_loyalty and any(
        event.kind is Happening.ACTIVATE and event.source == source and event.detail == LOYALTY
        for event in game.state.history
    ):
        return Refusal.LOYALTY_USED  # 606.3
    if is_forbidden(game, player, Deed.ACTIVATE, source):
        return Refusal.FORBIDDEN
    context = Context(source, player)
    if not holds(game, ability.only_if, context):
        return Refusal.CONDITION
    price = costs.price_of(ability.costs)
    if not costs.can_pay_others(game, price, context):
        return Refusal.CANNOT_PAY
    if price.mana.value:
        if price.spared(source) and any(each.permanent == source for each in wallet.sources):
            wallet = Wallet(game, player, (source,))
        if not wallet.can_pay(price.mana.with_x(0)):
            return Refusal.NOT_ENOUGH_MANA
    return None if action.kind == "mana" or has_enough_targets(game, ability.effect, context) else Refusal.NO_TARGETS
