"""Tables with commanders, and free spells invented for the trials. Ada is the first seat."""

from game.abilities import vocabulary as v
from game.abilities.terms import Happening
from tests.engine.kit import body, lay, trick

CARDS = (
    *(v.scheme(f"Plan {letter}") for letter in "ABCDEF"),
    v.scheme("Lasting", ongoing=True),
    v.scheme("Barrage", v.in_motion(v.damage(7, v.target(v.OPPONENT)))),
    v.creature("Chief", "{1}", "Ogre", 7, 7, v.FLASH, also="Legendary"),
    v.creature("Deputy", "{1}", "Ogre", 7, 7, also="Legendary"),
    body("Statue", 1, 1, v.INDESTRUCTIBLE),
    trick("Nothing"),
    trick("Ping", v.damage(1, v.any_target())),
    trick("Blast", v.damage(6, v.any_target())),
    trick("Quake", v.damage(1, v.CREATURE)),
    trick("Sap", v.lose_life(7, v.target(v.PLAYER))),
    trick("Feast", v.gain_life(4)),
    trick("Study", v.draw(1, v.target(v.PLAYER))),
    trick("Grind", v.mill(1, v.target(v.PLAYER))),
    trick("Edict", v.sacrifice_some(1, v.CREATURE, v.target(v.PLAYER))),
    trick("Banish", v.exile(v.target(v.CREATURE))),
    trick("Tuck", v.to_bottom(v.target(v.CREATURE))),
    trick("Cancel", v.CounterSpell(v.target(v.SPELL))),
    trick("Shield", v.this_turn_only(v.target(v.ANYTHING), v.PREVENT_ALL_DAMAGE)),
    trick("Sprout", v.to_battlefield(v.top())),
    trick("Hasten", v.ExtraTurn()),
)


def arena(*cards, **keys):
    """A Gladiator game of three in Ada's second turn, when idling earns nothing yet."""
    usual = {"variant": "gladiator", "turn": 2, "Ada": {}, "Ben": {}, "Cy": {}}
    if keys.get("variant", "gladiator") == "gladiator":
        usual["shared_schemes"] = [f"Plan {letter}" for letter in "ABCD"]
    return lay(*CARDS, *cards, **usual | keys)


def spells(table, player, *casts):
    """Each is a name, or a name and its answers. Each resolves before the next."""
    for cast in casts:
        name, *answers = [cast] if isinstance(cast, str) else cast
        table.cast(player, name, *answers).resolve()
    return table


def awards(table):
    """Ends the turn, and gives every trial that has been rewarded so far, with who completed it."""
    table.until("upkeep").expect()
    events = [record.event for record in table.game.log]
    return [(table.game.name(each.player), each.amount) for each in events if each.kind is Happening.COMPLETE_TRIAL]
