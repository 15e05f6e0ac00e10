"""Keywords and ability words."""

import msgspec

from game.abilities import effects as e
from game.abilities.definitions import Activated, Static, Triggered
from game.abilities.effects import Effect
from game.abilities.terms import Keyword, Zone
from game.abilities.vocabulary.events import enters, is_dealt_damage
from game.abilities.vocabulary.frames import activated, enters_with, when
from game.abilities.vocabulary.nouns import (
    ANOTHER,
    BASIC,
    CREATURE,
    LAND,
    OPPONENT,
    THIS,
    YOURS,
    target,
    this_turn,
    up_to,
)
from game.abilities.vocabulary.verbs import draw, grow, tutor

DEATHTOUCH = Keyword.DEATHTOUCH
DEFENDER = Keyword.DEFENDER
DOUBLE_STRIKE = Keyword.DOUBLE_STRIKE
FIRST_STRIKE = Keyword.FIRST_STRIKE
FLASH = Keyword.FLASH
FLYING = Keyword.FLYING
HASTE = Keyword.HASTE
HEXPROOF = Keyword.HEXPROOF
INDESTRUCTIBLE = Keyword.INDESTRUCTIBLE
LIFELINK = Keyword.LIFELINK
MENACE = Keyword.MENACE
REACH = Keyword.REACH
SHROUD = Keyword.SHROUD
TRAMPLE = Keyword.TRAMPLE
VIGILANCE = Keyword.VIGILANCE


def equip(cost: str) -> Activated:
    return activated(cost, e.Attach(target(CREATURE & YOURS)), as_sorcery=True, label=f"Equip {cost}")


def cycling(cost: str) -> Activated:
    return activated((cost, e.Discard(THIS)), draw(), zone=Zone.HAND, label=f"Cycling {cost}")


def basic_landcycling(cost: str) -> Activated:
    return activated((cost, e.Discard(THIS)), tutor(BASIC & LAND), zone=Zone.HAND, label=f"Basic landcycling {cost}")


def bloodthirst(count: int) -> Static:
    ability = enters_with(count, condition=this_turn(is_dealt_damage(OPPONENT)))
    return msgspec.structs.replace(ability, label=f"Bloodthirst {count}")


def landfall(*effects: Effect) -> Triggered:
    return when(enters(LAND & YOURS), *effects, label="Landfall")


def support(count: int) -> Effect:
    """As a permanent does it, which cannot support itself (701.41a)."""
    return grow(up_to(count, CREATURE & ANOTHER))
