"""What a menu calls each way to use a card, with its cost; and why one cannot be used."""

from game.abilities.definitions import Morph, Suspend
from game.abilities.effects import Effect, LoseLife, PayMana
from game.abilities.mana import ManaCost
from game.abilities.terms import MANIFESTED, TIME, Zone
from game.abilities.wording import ability_text, cost_text
from game.engine import costs
from game.engine.commanders import tax
from game.engine.decisions import AS_BACK, AS_BASIC_LAND, Action
from game.engine.game import Game
from game.engine.legality import Refusal
from game.engine.selection import amount
from game.engine.special_actions import turning_up_costs
from game.engine.state import Context, Id
from game.engine.ways import Way, as_spell, ways_to_cast
from game.i18n import _, ngettext
from game.ui.card_words import card_name, keyword_name, name_of
from game.ui.quoting import quoted


def action_text(view: Game, action: Action) -> str:
    card, real = view.traits(action.card), view.real_card(action.card)
    match action.kind:
        case "play" if real.back and action.way != AS_BASIC_LAND:
            return _("Play {card} as a land").format(
                card=card_name(real.back.name if action.way == AS_BACK else real.name)
            )
        case "play":
            return _("Play as a random basic land of its colors") if action.way else _("Play this land")
        case "cast":
            return _casting(
                view, action.player, action.card, ways_to_cast(view, action.player, action.card)[action.way]
            )
        case "turn up":
            return _turning_up(view, action.card, action.way)
        case "unlock":
            door = card.halves[action.way]
            return _("Unlock {door} for {cost}").format(door=card_name(door.name), cost=door.cost)
        case "suspend":
            suspend = card.having(Suspend)[0]
            words = ngettext(
                "Suspend {card} for {cost}, with {count} time counter",
                "Suspend {card} for {cost}, with {count} time counters",
                suspend.count,
            )
            return words.format(card=card_name(real.name), cost=suspend.cost, count=suspend.count)
    return quoted(ability_text(card.activated[action.way], card), card)


def price_text(view: Game, player: Id, card: Id, way: Way) -> str:
    """What a spell costs now, before targets. Empty if it is free."""
    price, context = costs.spell_price(way), Context(card, player)
    with as_spell(view, player, card, way):
        mana = costs.total_cost(view, card, price.mana, context)._replace(x_count=price.mana.x_count)
        others = [_other_cost(view, each, context) for each in price.others]
    return " + ".join(filter(None, [_symbols(mana), *others]))


def turning_price(view: Game, thing: Id, morph: Morph) -> str:
    return morph.cost.cost if isinstance(morph.cost, PayMana) else cost_text(morph.cost, view.real_card(thing))


def life_text(count: int) -> str:
    return ngettext("{count} life", "{count} life", count).format(count=count)


def _symbols(cost: ManaCost) -> str:
    colored = [pip for pip in cost.pips if len(pip) <= 3]  # the rest can be paid with anything
    generic = max(0, cost.generic) + len(cost.pips) - len(colored)
    symbols = ["X"] * cost.x_count + [str(generic)] * bool(generic) + ["/".join(pip) for pip in colored]
    return "".join(f"{{{symbol}}}" for symbol in symbols)


def _other_cost(view: Game, cost: Effect, context: Context) -> str:
    if isinstance(cost, LoseLife):
        return life_text(amount(view, cost.amount, context))
    return _("“{payment}”").format(payment=cost_text(cost, view.traits(context.source)))


def _casting(view: Game, player: Id, card: Id, way: Way) -> str:
    cost, real = price_text(view, player, card, way), view.real_card(card)
    if way.is_face_down and real.morph and real.morph.disguise:
        words = _("Disguise: cast face down for {cost}")
    elif way.is_face_down:
        words = _("Morph: cast face down for {cost}")
    elif way.label:
        words = _("{keyword}: cast {card} for {cost}")
    elif real.adventure and way.face.name == real.adventure.name:
        words = _("Adventure: cast {card} for {cost}") if cost else _("Adventure: cast {card} without paying")
    else:
        words = _("Cast {card} for {cost}") if cost or way.costs is None else _("Cast {card} without paying")
    lines = [words.format(keyword=keyword_name(way.label), card=card_name(way.face.name), cost=cost or "{0}")]
    if due := tax(view, card):
        lines.append(_("That includes {cost} of commander tax.").format(cost=f"{{{due}}}"))
    if way.with_any_color:
        lines.append(_("Mana of any color will do."))
    lines += [_("By way of {card}.").format(card=name_of(view, source)) for source, _use in way.uses]
    return "\n".join(lines)


def _turning_up(view: Game, thing: Id, place: int) -> str:
    real, morph = view.real_card(thing), turning_up_costs(view, thing)[place]
    if morph is not real.morph:
        words = _("Turn {card} face up for its mana cost: {cost}")
    elif morph.disguise:
        words = _("Turn {card} face up for its disguise cost: {cost}")
    elif morph.mega:
        words = _("Turn {card} face up, with a +1/+1 counter, for its megamorph cost: {cost}")
    else:
        words = _("Turn {card} face up for its morph cost: {cost}")
    return words.format(card=card_name(real.name), cost=turning_price(view, thing, morph))


def refusal_text(view: Game, action: Action, reason: Refusal) -> str:
    words = {
        Refusal.TIMING: _("{card} must wait for your main phase, with the stack empty."),
        Refusal.NO_LAND_PLAY: _("You have already played a land this turn."),
        Refusal.FORBIDDEN: _("An effect forbids using {card} now."),
        Refusal.NOT_ENOUGH_MANA: _("You do not have the mana for {card}."),
        Refusal.CANNOT_PAY: _("The cost of {card} cannot be paid now."),
        Refusal.NO_TARGETS: _("{card} has no legal target."),
        Refusal.CONDITION: _("The condition on {card} is not met."),
        Refusal.LOYALTY_USED: _("{card} has already used a loyalty ability this turn."),
        Refusal.USED_UP: _("That ability of {card} has been used as often as it may be."),
    }[reason]
    name = (
        card_name(view.real_card(action.card).name)
        if view.object(action.card).face_down
        else name_of(view, action.card)
    )
    if action.kind == "unlock":
        name = card_name(view.traits(action.card).halves[action.way].name)
    elif action.kind == "turn up" and reason is Refusal.NOT_ENOUGH_MANA:
        words = _("You do not have the mana to turn {card} face up.")
    return words.format(card=name)


def short_refusal(reason: Refusal) -> str:
    """For a menu, under the way that it is about."""
    return {
        Refusal.TIMING: _("Only in your main phase, with the stack empty."),
        Refusal.NO_LAND_PLAY: _("You have already played a land."),
        Refusal.FORBIDDEN: _("An effect forbids it."),
        Refusal.NOT_ENOUGH_MANA: _("Not enough mana."),
        Refusal.CANNOT_PAY: _("The cost cannot be paid."),
        Refusal.NO_TARGETS: _("No legal target."),
        Refusal.CONDITION: _("Its condition is not met."),
        Refusal.LOYALTY_USED: _("A loyalty ability has been used this turn."),
        Refusal.USED_UP: _("Used up."),
    }[reason]


def why_idle(view: Game, thing: Id, own_seats: list[Id]) -> str:
    """Why a card offers nothing at all. Empty if nobody would expect it to."""
    found, is_own = view.object(thing), view.controller(thing) in own_seats
    if found.zone is Zone.PHASED_OUT:
        words = _("{card} is phased out.")
    elif found.zone is Zone.HAND:
        words = _("The computer plays this hand.")
    elif found.zone is Zone.LIBRARY:
        words = _("You may look at {card}, but nothing lets you play it from there now.")
    elif found.zone is Zone.EXILE and TIME in found.counters:
        words = _("{card} is suspended. It can be cast when its last time counter goes.")
    elif found.zone is Zone.BATTLEFIELD and found.face_down and is_own:
        if MANIFESTED in found.arrival.marks:
            words = _("{card} is no creature card with a mana cost, so you cannot pay to turn it face up.")
        else:
            words = _("{card} has no morph cost, so you cannot pay to turn it face up.")
    elif found.card.unlocked and is_own:
        words = _("Both doors are already unlocked.")
    elif is_own and (view.is_a(thing, "Creature") or view.is_a(thing, "Vanguard")):
        words = _("{card} has no ability to activate.")
    else:
        return ""
    return words.format(card=card_name(view.real_card(thing).name) if found.face_down else name_of(view, thing))
