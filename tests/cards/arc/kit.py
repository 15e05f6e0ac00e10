"""More props, and short ways to give Bolas a board and just enough mana."""

import msgspec

from game.abilities import vocabulary as v
from game.abilities.effects import CounterSpell
from game.abilities.queries import InZone
from game.abilities.terms import Zone
from game.cards import find_card
from game.engine.view import seen_by, view_of
from tests.cards.props import PROPS, seat
from tests.table import Table

LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
MORE_PROPS = (
    v.land("Waste", v.taps_for("C")),
    v.creature("Bird", "{U}", "Bird", 1, 3, v.FLYING),
    v.creature("Wall", "{W}", "Wall", 0, 4, v.DEFENDER),
    v.creature("Duelist", "{W}", "Knight", 2, 2, v.DOUBLE_STRIKE),
    v.creature("Whale", "{6}", "Whale", 6, 6),
    v.creature("Robot", "{0}", "Construct", 2, 2, also="Artifact"),
    v.card("Relic", "{0}", "Artifact"),
    v.card("Charm", "{0}", "Enchantment"),
    v.card("Grove", "", "Land — Forest Plains"),
    v.instant("Cancel", "{0}", CounterSpell(v.target(v.SPELL))),
    v.instant("Mend", "{0}", v.RemoveCounters("mannequin", 1, v.CREATURE)),
    v.instant("Recall", "{0}", v.to_hand(v.CREATURE & InZone(Zone.EXILE))),
    v.aura("Curse", "{B}", v.CREATURE, v.static(v.HOST, v.gets(-1, -1))),
    v.instant("Raise", "{0}", v.to_battlefield(v.target(v.CREATURE & v.IN_A_GRAVEYARD), v.YOU)),
)


def lands(mana):
    """Lands that give just this mana, written as in "2UB"."""
    generic = mana.rstrip("WUBRG")
    return ["Waste"] * int(generic or 0) + [LANDS[letter] for letter in mana.removeprefix(generic)]


def duel(*battlefield, mana="", foe=None, ally=None, active="Bolas", seed=0, **zones):
    """Bolas against Nissa, who has the seat `foe`. With `ally`, Gideon is on her team."""
    seats = {"Bolas": seat(*battlefield, *lands(mana), **zones), "Nissa": foe or {}}
    if ally is not None:
        seats["Gideon"] = ally
    return Table(cards=(*PROPS, *MORE_PROPS), active=active, seed=seed, **seats)


def cast(card, *answers, beside=(), mana=None, hand=(), refused=False, **keys):
    """Bolas casts the card, by default with just its mana cost in lands. It is left on the stack."""
    if mana is None:
        cost = find_card(card).mana_cost
        mana = str(cost.generic) + "".join(pip[0] for pip in cost.pips)
    return duel(*beside, mana=mana, hand=[card, *hand], **keys).cast("Bolas", card, *answers, refused=refused)


def resolved(card, *answers, **keys):
    return cast(card, *answers, **keys).resolve()


def used(card, *answers, beside=(), ability=1, refused=False, **keys):
    """Bolas activates an ability of this permanent, and it resolves."""
    table = duel(card, *beside, **keys)
    return table.activate("Bolas", card, *answers, ability=ability, refused=refused).resolve()


def nonlands(table, player="Bolas"):
    game = table.game
    return sorted(game.name(thing) for thing in game.permanents(table.seat(player)) if not game.is_a(thing, "Land"))


def size(table, name):
    traits = table.traits(name)
    return f"{traits.power}/{traits.toughness}"


def face_down(card):
    return {"card": card, "face_down": True}


def in_view(table, player, name):
    """Whether the name is in any corner of this player's view."""
    view = view_of(table.game, table.game.team_of(table.seat(player)), table.decision)
    shown = [view.traits(thing) for thing in view.state.objects if thing in table.game.state.objects]
    return name.encode() in msgspec.json.encode([view.state, shown])


def in_log(table, player, name):
    team = table.game.team_of(table.seat(player))
    return any(name in repr(seen_by(table.game, record, team)) for record in table.game.log)
