"""Opening hands, and which land to play or to fetch."""

from collections import Counter
from collections.abc import Sequence

from game.abilities import changes as c
from game.abilities.definitions import Card
from game.abilities.effects import Move
from game.abilities.mana import ManaCost
from game.abilities.node import walk
from game.abilities.terms import Deed, Happening, Zone
from game.ai.card_worth import card_worth, is_arrival, mana_made, means_lands
from game.ai.situation import Situation
from game.engine.choices import is_possible
from game.engine.commanders import identity_of, tax
from game.engine.costs import changed_cost
from game.engine.decisions import AS_BACK, Action
from game.engine.game import Game
from game.engine.mana import Wallet
from game.engine.permissions import allowances
from game.engine.selection import holds
from game.engine.state import Context, Id
from game.engine.ways import Way, as_spell

# A hand needs this many lands, and as many spells. One that is this small is kept whatever it holds.
FEWEST_LANDS, SMALL_HAND = 2, 5
# A hand with the fewest lands also needs a spell that costs no more than this.
CHEAP = 3
MOST_MULLIGANS = 2
# With fewer lands than this, any card with a land on its back is played as one.
ENOUGH_LANDS = 4
# A land that enters tapped is best played on a turn when its mana is not missed.
TAPPED_FIRST = 1.5
# What one more land is worth in later turns to a player who has this much mana, and to one who has more.
GROWTH = (12.0, 12.0, 12.0, 10.0, 7.0, 4.5, 2.5, 1.5, 0.5)


def keeps_hand(situation: Situation) -> bool:
    game, player = situation.game, situation.player
    taken = sum(event.kind is Happening.MULLIGAN and event.player == player for event in game.state.history)
    cards = [game.traits(card) for card in game.zone(Zone.HAND, player)]
    lands = situation.lands(player)
    if lands < FEWEST_LANDS:
        lands += sum("Land" not in card.types and "Land" in _land_side(card, AS_BACK).types for card in cards)
    if taken >= MOST_MULLIGANS or len(cards) <= SMALL_HAND or allowances(game, player, Deed.PLAY_AS_BASIC_LAND):
        return True
    has_early_play = any("Land" not in card.types and card.mana_cost.value <= CHEAP for card in cards)
    return FEWEST_LANDS <= lands <= len(cards) - FEWEST_LANDS and (lands > FEWEST_LANDS or has_early_play)


def _land_side(card: Card, way: int) -> Card:
    return card.back if way == AS_BACK and card.is_modal and card.back else card


def _colors_made(game: Game, thing: Id, way: int = 0) -> set[str]:
    """Colours that a card does not spell out are taken to be the one chosen for it, or else our commander's."""
    adding = [each.mana_added for each in _land_side(game.traits(thing), way).activated if each.mana_added]
    made = {color for each in adding for color in "".join(each.options)}
    if any(each.colors for each in adding):
        made.update(game.object(thing).noted_color or identity_of(game, game.controller(thing)))
    return made


def _at_hand(game: Game, player: Id) -> Sequence[Id]:
    return game.zone(Zone.HAND, player) + game.zone(Zone.COMMANDERS, player)


def color_needs(situation: Situation, sources: Sequence[Id]) -> dict[str, float]:
    """How much one more source of each colour would help the hand, given these."""
    game = situation.game
    supply = Counter(color for each in sources for color in _colors_made(game, each))
    needs = {color: 1 / (2 + 2 * supply[color]) for color in identity_of(game, situation.player) or "WUBRG"}
    for card in _at_hand(game, situation.player):
        cost = game.traits(card).mana_cost
        for color, count in Counter("".join(cost.pips)).items():
            if color in needs and count > supply[color]:
                needs[color] += CHEAP / cost.value
    return needs


def color_gain(situation: Situation, land: Id, sources: Sequence[Id], way: int = 0) -> float:
    needs = color_needs(situation, sources)
    return sum(needs.get(color, 0.0) for color in sorted(_colors_made(situation.game, land, way)))


def wanted_plays(situation: Situation, plays: Sequence[Action]) -> Sequence[Action]:
    """Real lands; failing those, the spell that we would miss least, if a land is worth more.

    A spell with a land on its back is given up sooner than one that an effect lets us play as a basic land.
    """
    game = situation.game
    own = [play for play in plays if not play.way or (play.way == AS_BACK and game.is_a(play.card, "Land"))]
    lands = [play for play in own if not _would_return_itself(situation, play.card)]
    spells = [play for play in plays if play.way and play not in own]
    if lands or not spells:
        return lands
    spells = [play for play in spells if play.way == AS_BACK] or spells
    spare = min(spells, key=lambda play: situation.worth(play.card))
    is_short = spare.way == AS_BACK and situation.lands(situation.player) < ENOUGH_LANDS
    return [spare] if is_short or situation.worth(spare.card) < situation.land_worth(situation.player) else []


def _would_return_itself(situation: Situation, land: Id) -> bool:
    game = situation.game
    effects = (each.effect for each in game.traits(land).triggers if is_arrival(each))
    returns_one = any(isinstance(each, Move) and each.to is Zone.HAND and means_lands(each) for each in effects)
    return returns_one and not any(game.is_a(each, "Land") for each in game.permanents(situation.player))


def choose_land(situation: Situation, plays: Sequence[Action]) -> Action:
    game = situation.game
    distinct = list({_land_side(game.traits(play.card), play.way): play for play in plays}.values())
    return distinct[0] if len(distinct) == 1 else max(distinct, key=lambda play: _land_gain(situation, play))


def is_spare(situation: Situation, plays: Sequence[Action], prize: float) -> bool:
    """Whether playing a land would gain less than this."""
    game, player = situation.game, situation.player
    mana = sum(mana_made(game.traits(each)) for each in game.permanents(player))
    if (growth := GROWTH[min(mana, len(GROWTH) - 1)]) >= prize:
        return False
    after, _is_tapped = _after_playing(situation, choose_land(situation, plays))
    return growth + _castable_worth(after, player) - _castable_worth(game, player) < prize


def _after_playing(situation: Situation, play: Action) -> tuple[Game, bool]:
    """The game with the land on the battlefield, and whether it is tapped."""
    game, player = situation.game, situation.player
    land, context = _land_side(game.traits(play.card), play.way), Context(play.card, player)
    is_tapped = any(
        holds(game, ability.condition, context) and not (node.unless and is_possible(game, node.unless, context))
        for ability in land.statics
        for node in walk(ability)
        if isinstance(node, c.EnterTapped)
    )
    after = Game(game.state.copy(), game.variant)
    after.create(land, player, Zone.BATTLEFIELD, tapped=is_tapped)
    return after, is_tapped


def _land_gain(situation: Situation, play: Action) -> float:
    game, player, land = situation.game, situation.player, play.card
    after, is_tapped = _after_playing(situation, play)
    # One that is playable from elsewhere may not be for long.
    fleeting = not game.is_in(land, Zone.HAND)
    gain = _castable_worth(after, player) + color_gain(situation, land, game.permanents(player), play.way)
    return gain + TAPPED_FIRST * (is_tapped + 2 * fleeting)


def _castable_worth(game: Game, player: Id) -> float:
    wallet, spent, total = Wallet(game, player), ManaCost(), 0.0
    spells = [each for each in _at_hand(game, player) if game.traits(each).cost]
    for spell in sorted(spells, key=lambda each: -game.traits(each).mana_cost.value):
        card, due = game.traits(spell), ManaCost(tax(game, spell))
        with as_spell(game, player, spell, Way(card)):
            cost = spent.plus(changed_cost(game, spell, card.mana_cost.plus(due), Context(spell, player)))
        if "Instant" not in card.types and wallet.can_pay(cost):
            spent, total = cost, total + card_worth(card) + card.mana_cost.value
    return total
