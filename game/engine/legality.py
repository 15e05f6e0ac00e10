"""What a player with priority may do, and why not."""

from enum import StrEnum
from functools import cache
from itertools import count, takewhile

from msgspec.structs import replace

from game.abilities.definitions import Activated, Card, CastOnlyIf, FlashIfTargeting, OptionalCost
from game.abilities.effects import Effect, PayManaCost
from game.abilities.queries import This
from game.abilities.targets import chosen_modes, modal_part, targets_depend_on_x
from game.abilities.terms import BEFORE_ATTACKERS, LOYALTY, Cause, Deed, Happening, Keyword, Step, Zone
from game.engine import costs, special_actions
from game.engine.contexts import all_targets
from game.engine.decisions import AS_BACK, AS_BASIC_LAND, Action
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.permissions import allowances, is_allowed, is_forbidden, is_used_up, land_plays
from game.engine.selection import holds, matches, present
from game.engine.state import Arrival, Context, Id
from game.engine.targeting import Affordable, has_enough_targets
from game.engine.ways import Way, as_spell, plainly_playable, printed_ways, specially_castable, ways_to_cast


class Refusal(StrEnum):
    TIMING = "timing"
    NO_LAND_PLAY = "no land play"
    FORBIDDEN = "forbidden"
    NOT_ENOUGH_MANA = "not enough mana"
    CANNOT_PAY = "cannot pay"
    NO_TARGETS = "no targets"
    CONDITION = "condition"
    LOYALTY_USED = "loyalty used"
    USED_UP = "used up"


def legal_actions(game: Game, player: Id, *, with_mana: bool = True) -> list[Action]:
    known, key = game.board.legal_actions, (player, has_sorcery_timing(game, player), with_mana)
    if key in known:
        return known[key]
    wallet = Wallet(game, player)
    promising = promising_actions(game, player, wallet, with_mana=with_mana)
    legal = [action for action in promising if refusal(game, action, wallet) is None]
    if not any(each.kind == "activate" and game.traits(each.card).activated[each.way].steps for each in promising):
        known[key] = legal
    return legal


def conceivable_actions(game: Game, player: Id) -> list[Action]:
    """Everything that the player's cards offer from where they are, legal now or not."""
    plain = plainly_playable(game, player)
    cards = dict.fromkeys(plain + specially_castable(game, player))
    actions = [action for card in cards for action in _uses_of(game, player, card, is_plain=card in plain)]
    return _with_the_rest(game, player, actions, None, with_mana=True)


def promising_actions(game: Game, player: Id, wallet: Wallet, *, with_mana: bool) -> list[Action]:
    """The conceivable ones, less those that a glance rules out. Most are, so this saves most of the work."""
    plain, special = plainly_playable(game, player), specially_castable(game, player)
    is_any_time = has_sorcery_timing(game, player) or allowances(game, player, Deed.CAST_WITH_FLASH)
    discount = costs.greatest_discount(game)
    actions = []
    for card in dict.fromkeys(plain + special):
        can_be_fast, least_mana = _at_a_glance(game.real_card(card))
        if not (is_any_time or can_be_fast):
            continue
        if card in special or least_mana <= discount or least_mana <= discount + wallet.most or wallet.has_restricted:
            actions += _uses_of(game, player, card, is_plain=card in plain)
        elif is_any_time:
            actions += [Action("play", player, card, way) for way in _ways_to_play(game, player, card)]
    return _with_the_rest(game, player, actions, wallet, with_mana=with_mana)


def _with_the_rest(
    game: Game, player: Id, actions: list[Action], wallet: Wallet | None, *, with_mana: bool
) -> list[Action]:
    """Adds lands that may be played from elsewhere, abilities and special actions."""
    for rule in allowances(game, player, Deed.PLAY_LAND):
        cards = present(game, rule.change.what or This(), rule.context)
        lands = [Action("play", player, card, way) for card in cards for way in _ways_to_play(game, player, card)]
        actions += [each for each in lands if each not in actions]
    return actions + _activations(game, player, wallet, with_mana=with_mana) + special_actions.conceivable(game, player)


@cache
def _at_a_glance(card: Card) -> tuple[bool, int]:
    """Whether any way to cast it is as fast as an instant, and the least mana that it needs by itself."""
    ways = printed_ways(card)
    return any(_is_fast(way.face) or way.face.having(FlashIfTargeting) for way in ways), min(
        map(costs.least_mana, ways), default=0
    )


def _is_fast(face: Card) -> bool:
    return "Instant" in face.types or Keyword.FLASH in face.keywords


def _uses_of(game: Game, player: Id, card: Id, *, is_plain: bool) -> list[Action]:
    casts = len(ways_to_cast(game, player, card)) if printed_ways(game.real_card(card)) else 0
    plays = [Action("play", player, card, way) for way in _ways_to_play(game, player, card)] if is_plain else []
    return [Action("cast", player, card, way) for way in range(casts)] + plays


def _activations(game: Game, player: Id, wallet: Wallet | None, *, with_mana: bool) -> list[Action]:
    """With a wallet, not those that plainly cannot be paid for."""
    objects, changed, controllers = game.state.objects, game.board.traits, game.board.controllers
    own_cards = game.zone(Zone.HAND, player) + game.zone(Zone.GRAVEYARD, player)
    actions = []
    for thing in game.battlefield + game.zone(Zone.COMMAND) + own_cards:
        found = objects[thing]
        card = changed.get(thing) or found.card
        if not (card.activated if with_mana else card.does_more_than_make_mana):
            continue
        controller = controllers.get(thing, found.controller)
        for index, ability in enumerate(card.activated):
            if controller != player and ability.is_controllers_alone:
                continue
            if ability.mana_added and not with_mana:
                continue
            if wallet and ((found.tapped and ability.taps) or costs.is_out_of_reach(ability, wallet)):
                continue
            works_here = ability.zone is found.zone or (found.zone is Zone.COMMAND and ability.zone is Zone.BATTLEFIELD)
            if works_here and (
                ability.is_controllers_alone or matches(game, ability.activator, player, Context(thing, controller))
            ):
                actions.append(Action("mana" if ability.mana_added else "activate", player, thing, index))
    return actions


def _ways_to_play(game: Game, player: Id, card: Id) -> list[int]:
    real = game.real_card(card)
    ways = [0] if "Land" in real.types else []
    if is_allowed(game, player, Deed.PLAY_AS_BASIC_LAND, card):
        ways.append(AS_BASIC_LAND)
    if real.is_modal and real.back and "Land" in real.back.types:
        ways.append(AS_BACK)
    return ways


def refusal(game: Game, action: Action, wallet: Wallet) -> Refusal | None:
    """Why a conceivable action cannot be taken, supposing that its player has priority."""
    player, card = action.player, action.card
    if action.kind == "mana":
        return _activation_refusal(game, action, wallet)
    if action.kind == "play":
        if not has_sorcery_timing(game, player):
            return Refusal.TIMING
        return None if has_land_play(game, player) else Refusal.NO_LAND_PLAY
    if action.kind in special_actions.KINDS:
        return _special_refusal(game, action, wallet)
    if action.kind == "activate":
        return Refusal.FORBIDDEN if _is_split_second(game) else _activation_refusal(game, action, wallet)
    way = timely(game, player, card, ways_to_cast(game, player, card)[action.way])
    return Refusal.TIMING if way is None else casting_refusal(game, player, card, way, wallet)


def _is_split_second(game: Game) -> bool:
    return bool(game.stack) and any(game.has(spell, Keyword.SPLIT_SECOND) for spell in game.board.spells(game))


def _special_refusal(game: Game, action: Action, wallet: Wallet) -> Refusal | None:
    player, card = action.player, action.card
    if action.kind == "unlock" and not has_sorcery_timing(game, player):
        return Refusal.TIMING
    if action.kind == "suspend":  # 702.62c
        way = Way(game.real_card(card))
        if timely(game, player, card, way) is None:
            return Refusal.TIMING
        with as_spell(game, player, card, way):
            if is_forbidden(game, player, Deed.CAST, card):
                return Refusal.FORBIDDEN
    wallet = wallet.for_purpose(special_actions.purpose(action))
    return _payment_refusal(game, special_actions.price(game, action), Context(card, player), wallet)


def timely(game: Game, player: Id, card: Id, way: Way) -> Way | None:
    """The way as it can be used at this moment, if it can."""
    if _is_fast(way.face) or has_sorcery_timing(game, player) or _is_given_flash(game, player, card, way):
        return way
    return next((way._replace(must_target=each.what) for each in way.face.having(FlashIfTargeting)), None)


def _is_given_flash(game: Game, player: Id, card: Id, way: Way) -> bool:
    if not allowances(game, player, Deed.CAST_WITH_FLASH):
        return False
    with as_spell(game, player, card, way):
        return is_allowed(game, player, Deed.CAST_WITH_FLASH, card)


def has_sorcery_timing(game: Game, player: Id) -> bool:
    state = game.state
    return state.step in (Step.MAIN1, Step.MAIN2) and not game.stack and game.team_of(player) == state.active_team


def has_land_play(game: Game, player: Id) -> bool:
    played = sum(event.cause is Cause.PLAY and event.player == player for event in game.state.history)
    return played < land_plays(game, player)


def casting_refusal(game: Game, player: Id, card: Id, way: Way, wallet: Wallet) -> Refusal | None:
    """Everything but timing."""
    context = Context(card, player)
    limits = way.face.having(CastOnlyIf)
    for condition in (way.condition, *[each.condition for each in limits]):
        if condition and not holds(game, condition, context):
            return Refusal.CONDITION
    if not way.face.cost and (way.costs is None or any(isinstance(each, PayManaCost) for each in way.costs)):  # 118.6
        return Refusal.CANNOT_PAY
    price = costs.spell_price(way)
    with as_spell(game, player, card, way):
        if is_forbidden(game, player, Deed.CAST, card) or _is_split_second(game):
            return Refusal.FORBIDDEN
        wallet = wallet.for_purpose(card)
        if not wallet.can_pay(costs.changed_cost(game, card, price.mana, context)):
            return Refusal.NOT_ENOUGH_MANA
        if not costs.can_pay_others(game, price, context):
            return Refusal.CANNOT_PAY
        effect = way.face.spell_effect
        if has_enough_targets(game, effect, context, affordability(game, card, price, wallet, way)):
            return None
        if any(_has_targets_with(game, option, way, context, wallet) for option in way.face.optional_costs):
            return None
        is_up_to_x = price.mana.x_count and targets_depend_on_x(effect)
        return None if is_up_to_x and values_of_spells_x(game, effect, price, context, wallet) else Refusal.NO_TARGETS


def _has_targets_with(game: Game, option: OptionalCost, way: Way, context: Context, wallet: Wallet) -> bool:
    """702.33g: a spell that is kicked may have other targets."""
    spell, price = context.source, costs.spell_price(way, (option.cost,))
    with game.imagining(spell, arrival=Arrival(marks=(option.label,))):
        return (
            has_enough_targets(game, way.face.spell_effect, context, affordability(game, spell, price, wallet, way))
            and wallet.can_pay(costs.changed_cost(game, spell, price.mana, context))
            and costs.can_pay_others(game, price, context)
        )


def values_of_spells_x(game: Game, effect: Effect, price: costs.Price, context: Context, wallet: Wallet) -> list[int]:
    def is_payable(x: int) -> bool:
        return wallet.can_pay(costs.changed_cost(game, context.source, price.mana, replace(context, x=x)))

    values = [0, *takewhile(is_payable, count(1))]
    if not targets_depend_on_x(effect):
        return values
    modal = modal_part(effect)
    parts = chosen_modes(modal, context.modes) if modal and context.modes else (effect,)
    return [x for x in values if all(has_enough_targets(game, part, replace(context, x=x)) for part in parts)]


def affordability(game: Game, spell: Id, price: costs.Price, wallet: Wallet, way: Way) -> Affordable | None:
    """A test that keeps a player from being offered a target that they could not pay for, or not at this time."""
    if way.must_target is None and not costs.targets_change_costs(game, spell):
        return None
    return lambda context: (
        wallet.can_pay(costs.changed_cost(game, spell, price.mana, context))
        and any(matches(game, way.must_target, thing, context) for thing in all_targets(context) or (spell,))
    )


def _activation_refusal(game: Game, action: Action, wallet: Wallet) -> Refusal | None:
    player, source = action.player, action.card
    ability = game.traits(source).activated[action.way]
    if ability.as_sorcery and not has_sorcery_timing(game, player):
        return Refusal.TIMING
    if ability.steps and not _is_in_steps(game, ability.steps):
        return Refusal.TIMING
    if ability.is_loyalty and any(
        event.kind is Happening.ACTIVATE and event.source == source and event.detail == LOYALTY
        for event in game.state.history
    ):
        return Refusal.LOYALTY_USED  # 606.3
    if is_forbidden(game, player, Deed.ACTIVATE, source):
        return Refusal.FORBIDDEN
    if ability.only_taps_for_mana and (found := game.object(source)).zone is Zone.BATTLEFIELD:
        return Refusal.CANNOT_PAY if found.tapped or game.is_summoning_sick(source) else None
    if is_used_up(game, source, action.way):
        return Refusal.USED_UP
    context = Context(source, player)
    if not holds(game, ability.only_if, context):
        return Refusal.CONDITION
    if costs.price_of(ability.costs).mana.x_count and values_of_x(game, ability, context, wallet):
        return None
    return _refusal_with_x(game, ability, Context(source, player, x=ability.least_x), wallet)


def _is_in_steps(game: Game, steps: tuple[Step, ...]) -> bool:
    """506.7a: "before attackers are declared" is before the turn's first such step."""
    is_late = steps == BEFORE_ATTACKERS and any(event.detail == Step.ATTACKERS for event in game.state.history)
    return game.state.step in steps and not is_late


def values_of_x(game: Game, ability: Activated, context: Context, wallet: Wallet) -> list[int]:
    """X may also decide what can be targeted or sacrificed, so there can be gaps."""
    return [
        x
        for x in range(ability.least_x, wallet.most + 1)
        if _refusal_with_x(game, ability, replace(context, x=x), wallet) is None
    ]


def _refusal_with_x(game: Game, ability: Activated, context: Context, wallet: Wallet) -> Refusal | None:
    if refused := _payment_refusal(game, costs.activation_price(game, ability, context), context, wallet):
        return refused
    return None if ability.mana_added or has_enough_targets(game, ability.effect, context) else Refusal.NO_TARGETS


def _payment_refusal(game: Game, price: costs.Price, context: Context, wallet: Wallet) -> Refusal | None:
    if not costs.can_pay_others(game, price, context):
        return Refusal.CANNOT_PAY
    cost, source = price.mana.with_x(context.x), context.source
    if not cost.value:
        return None
    if wallet.makes_mana(source) and price.spared(source):
        wallet = wallet.without(source)
    return None if wallet.can_pay(cost) else Refusal.NOT_ENOUGH_MANA
