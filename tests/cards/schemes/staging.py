"""Boards for the schemes, with a few more invented cards. Bolas holds the schemes and Nissa is always there."""

import pytest

from game.abilities import vocabulary as v
from tests.cards.props import PROPS, logged
from tests.table import Table

BOTH_VARIANTS = pytest.mark.parametrize("variant", ["archenemy", "rumble"])
SCARECROW = "Scarecrow Token"
MORE_PROPS = (
    v.scheme("Idle"),
    v.card("Relic", "{2}", "Artifact"),
    v.card("Charm", "{1}", "Enchantment"),
    v.card("Idol", "{3}", "Artifact Enchantment"),
    v.card("Toll", "{1}", "Enchantment", v.when(v.Pattern(v.Happening.LOSE_LIFE, v.YOU), v.draw())),
    v.card("Robot", "{2}", "Artifact Creature — Construct", v.size_equal_to(2)),
    v.creature("Hawk", "{W}", "Bird", 1, 1, v.FLYING),
    v.creature("Brawler", "{R}", "Ogre", 2, 2, v.when(v.Pattern(v.Happening.BECOME_BLOCKED, v.THIS), v.gain_life(1))),
    v.instant("Cancel", "{0}", v.CounterSpell(v.target(v.SPELL))),
    v.instant("Tire", "{0}", v.Tap(v.target(v.PERMANENT))),
    v.instant("Mill", "{0}", v.mill(1)),
    v.instant("Study", "{0}", v.draw()),
    v.instant("Forget", "{0}", v.exile(v.graveyard_of(v.YOU))),
    v.instant("Mirror", "{0}", v.Create(v.target(v.PERMANENT))),
    v.instant("Pacify", "{0}", v.this_turn_only(v.target(v.CREATURE), v.Cannot(v.Deed.ATTACK))),
    v.instant("Veil", "{0}", v.this_turn_only(v.YOU, v.has(v.HEXPROOF))),
    v.instant("Brace", "{0}", v.this_turn_only(v.YOU, v.prevent(1))),
    v.instant("Sprawl", "{0}", v.for_good(v.YOU, v.ExtraLands(1))),
    v.instant("Hasten", "{0}", v.ExtraTurn(v.this_turn_only(v.YOU, v.SkipStep(v.Step.UNTAP)))),
    v.instant("Either", "{0}", v.choose_one(v.draw(), v.gain_life(1))),
    v.land("Waste", v.activated(v.TAP, v.AddMana(("G",), times=v.Count(v.CREATURE)))),
    v.card("Drum", "{1}", "Artifact", v.when(v.blocks(v.CREATURE), v.gain_life(1))),
    v.creature("Sprite", "{X}", "Faerie", 0, 0, v.FLASH, v.enters_with(v.X)),
    v.instant("Again", "{0}", v.ExtraPhases((v.Step.COMBAT, v.Step.MAIN2))),
)


def stage(**keys):
    return Table(cards=PROPS + MORE_PROPS, **{"Bolas": {}, "Nissa": {}, **keys})


def motion(scheme, *answers, **keys):
    """The scheme has just been set in motion and its triggers are on the stack. Those under it do nothing."""
    bolas = {"schemes": [scheme, "3 Idle"], "choices": list(answers)} | keys.pop("Bolas", {})
    return stage(step="draw", Bolas=bolas, **keys).until("main1")


def resolved(scheme, *answers, **keys):
    return motion(scheme, *answers, **keys).resolve()


def face_up(scheme, *answers, **keys):
    return stage(Bolas={"ongoing": [scheme], "choices": list(answers)} | keys.pop("Bolas", {}), **keys)


def casting(table, player, card, *answers):
    """Casts it and lets the whole stack resolve."""
    return table.cast(player, card, *answers).resolve()


def shuffled(table):
    return sorted(logged(table, "shuffle"))


def is_abandoned(table):
    table.expect()
    return not table.names("Bolas", "ongoing")
