"""Small invented cards, and short ways to lay a table with them."""
# ruff: noqa: F403, F405

from game.abilities.vocabulary import *
from tests.table import Table


def trick(name, *effects):
    return instant(name, "{0}", *effects)


def body(name, power, toughness, *abilities):
    return creature(name, "{0}", "Bear", power, toughness, *abilities)


def charm(name, *abilities):
    return card(name, "{0}", "Enchantment", *abilities)


STOCK = (
    body("Cub", 1, 1),
    body("Bear", 2, 2),
    body("Ox", 2, 4),
    body("Giant", 5, 5),
    trick("Zap", damage(2, any_target())),
    trick("Slay", Destroy(target(CREATURE))),
    trick("Shatter", Destroy(target(~CREATURE & PERMANENT))),
    trick("Bounce", to_hand(target(CREATURE))),
    trick("Pump", this_turn_only(target(CREATURE), gets(2, 2))),
    trick("Steal", gain_control(target(CREATURE))),
    trick("Borrow", this_turn_only(target(CREATURE), YouControl())),
    trick("Raise", to_battlefield(target(CREATURE & IN_A_GRAVEYARD), YOU)),
    trick("Wrath", Destroy(CREATURE)),
    trick("Heal", gain_life(1)),
)


def lay(*cards, **keys):
    """A table that knows the stock cards and these."""
    return Table(cards=(*STOCK, *cards), **keys)


def seat(*battlefield, **keys):
    return {"battlefield": list(battlefield), **keys}


def tapped(name):
    return {"card": name, "tapped": True}


def on(attachment, host):
    return {"card": attachment, "attached_to": host}


def with_counters(name, kind, count):
    return {"card": name, "counters": {kind: count}}


def stack_names(table):
    """Top first."""
    return [table.game.name(thing) for thing in reversed(table.game.stack)]


def pass_to(table, why):
    """Takes every default up to a decision of this kind, which the test then answers itself."""
    while table.decision.why is not why:
        table.script.match.answer(table.decision.default)
    return table.decision
