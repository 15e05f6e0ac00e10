"""Plain creatures and free spells, invented to try the real cards against, and short ways to set a board."""

import re

import pytest

from game.abilities import vocabulary as v
from game.session.positions.script import ScriptError
from tests.table import Table

PROPS = (
    v.creature("Rat", "{B}", "Rat", 1, 1),
    v.creature("Bear", "{G}", "Bear", 2, 2),
    v.creature("Ox", "{W}", "Ox", 3, 3),
    v.creature("Giant", "{R}", "Giant", 5, 5),
    v.creature("Golem", "{0}", "Golem", 2, 2),
    v.creature("Statue", "{0}", "Golem", 1, 4, v.INDESTRUCTIBLE),
    v.instant("Nothing", "{0}"),
    v.instant("Slay", "{0}", v.Destroy(v.target(v.PERMANENT))),
    v.instant("Wipe", "{0}", v.Destroy(v.PERMANENT)),
    v.instant("Bounce", "{0}", v.to_hand(v.target(v.PERMANENT))),
    v.instant("Steal", "{0}", v.gain_control(v.target(v.PERMANENT))),
    v.instant("Ping", "{0}", v.damage(1, v.any_target())),
    v.instant("Drain", "{0}", v.lose_life(1, v.target(v.PLAYER))),
    v.instant("Pump", "{0}", v.this_turn_only(v.target(v.CREATURE), v.gets(2, 2))),
    v.instant("Shield", "{0}", v.this_turn_only(v.target(v.ANYTHING), v.PREVENT_ALL_DAMAGE)),
    v.instant("Summon", "{0}", v.create(v.token("Elf", "G", 1, 1))),
    v.instant("Sprout", "{0}", v.to_battlefield(v.top())),
    v.instant("Douse", "{0}", v.RemoveCounters("blaze", 1, v.LAND & v.YOURS)),
    v.card("Bog", "", "Land — Swamp"),
)


def board(**keys):
    """A table that knows the props. Bolas is the first seat, and is there even if not mentioned."""
    return Table(cards=PROPS, **{"Bolas": {}, **keys})


def hero_turn(**keys):
    """A board in the turn of the second seat."""
    return board(active=next(name for name in keys if name[0].isupper() and name != "Bolas"), **keys)


def seat(*battlefield, **keys):
    return {"battlefield": list(battlefield), **keys}


def tapped(card):
    return {"card": card, "tapped": True}


def attached(card, host):
    return {"card": card, "attached_to": host}


def with_counters(card, count, kind="+1/+1"):
    return {"card": card, "counters": {kind: count}}


def not_offered(answer):
    """The block must stop at a decision that does not offer this answer."""
    return pytest.raises(ScriptError, match=re.escape(f"{answer!r} does not answer"))


def keywords(table, name):
    return set(table.traits(name).keywords)


def logged(table, happening):
    """The name of the subject, or else of the player, of each such event so far."""
    records = [record for record in table.game.log if record.event.kind == happening]
    return [
        record.cards[record.event.subject].name
        if record.event.subject in record.cards
        else table.game.name(record.event.player)
        for record in records
    ]
