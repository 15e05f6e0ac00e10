"""The rules of commanders (903)."""

import pytest

from game.abilities import vocabulary as v
from game.abilities.identity import color_identity
from game.abilities.terms import Zone
from game.engine.commanders import identity_of
from tests.engine.kit import body, charm, seat, trick
from tests.variants.arena import arena, spells

TITAN = body("Titan", 21, 21)


def commander(*cards, **keys):
    return arena(*cards, variant="commander", **keys)


def waiting(table):
    return [table.game.name(card) for card in table.game.zone(Zone.COMMANDERS)]


def test_each_casting_from_the_command_zone_adds_two():
    table = commander(Ada=seat("9 Swamp", hand=["3 Slay"], commander="Chief")).expect("Ada", life=40)
    for paid in (1, 4, 9):
        spells(table, "Ada", "Chief", ("Slay", True)).expect("Ada", tapped=paid)
    table.cast("Ada", "Chief", refused=True)


def test_casting_from_the_hand_neither_pays_nor_adds_tax():
    table = commander(Ada=seat("9 Swamp", hand=["2 Bounce"], commander="Chief"))
    spells(table, "Ada", "Chief", ("Bounce", False), "Chief").expect("Ada", tapped=2)
    spells(table, "Ada", ("Bounce", True), "Chief").expect("Ada", tapped=5)


def test_partners_are_taxed_apart_and_nobody_else_may_cast_them():
    table = commander(Ada=seat("9 Swamp", hand=["Slay"], commander=["Chief", "Deputy"]), Ben=seat("9 Swamp"))
    spells(table.cast("Ben", "Chief", refused=True), "Ada", "Chief", ("Slay", True), "Deputy").expect("Ada", tapped=2)


def test_a_cost_reduction_lessens_the_tax():
    rebate = charm("Rebate", v.static(v.SPELL & v.CREATURE, v.ChangeCost(-2)))
    table = commander(rebate, Ada=seat("Rebate", "9 Swamp", hand=["Slay"], commander="Chief"))
    spells(table, "Ada", "Chief", ("Slay", True), "Chief").expect("Ada", tapped=1)


def test_an_alternative_cost_is_taxed_too():
    wisp = v.creature("Wisp", "{9}", "Spirit", 1, 1, *v.evoke("{1}"))
    table = commander(wisp, Ada=seat("4 Swamp", commander="Wisp"))
    spells(table, "Ada", ("Wisp", True), ("Wisp", True)).expect("Ada", tapped=4)


def test_casting_it_face_down_is_taxed_and_counted():
    mask = v.creature("Mask", "{20}", "Spirit", 1, 1, v.morph("{1}"))
    table = commander(mask, Ada=seat("9 Swamp", hand=["Slay"], commander="Mask"))
    spells(table, "Ada", "Mask", ("Slay", True), "Mask").expect("Ada", tapped=8)


@pytest.mark.parametrize("returns", [True, False])
@pytest.mark.parametrize(
    ("spell", "zone"), [("Slay", "graveyard"), ("Banish", "exile"), ("Bounce", "hand"), ("Tuck", "library")]
)
def test_its_owner_is_asked_once_whether_it_returns(spell, zone, returns):
    ben = seat("Chief", commander="Chief", library=[], choices=[returns])
    table = spells(commander(Ada={"hand": ["Steal", spell]}, Ben=ben), "Ada", "Steal", spell).until("end")
    assert waiting(table.expect("Ben", **{zone: int(not returns)})) == ["Chief"] * returns


def test_it_dies_before_it_returns():
    mourner = charm("Mourner", v.when(v.dies(v.CREATURE), v.gain_life(1)))
    table = commander(mourner, Ada=seat("Mourner", "Chief", hand=["Slay"], commander="Chief"))
    assert waiting(spells(table, "Ada", ("Slay", True)).expect("Ada", life=41)) == ["Chief"]


def test_a_move_from_the_graveyard_to_exile_asks_again():
    table = commander(
        trick("Forget", v.exile(v.graveyard_of(v.YOU))), Ada=seat("Chief", hand=["Slay", "Forget"], commander="Chief")
    )
    assert waiting(spells(table, "Ada", ("Slay", False), ("Forget", True))) == ["Chief"]


def test_a_drawn_commander_may_return():
    table = commander(Ada={"hand": ["Study"], "library": ["Chief"], "commander": "Chief"})
    assert waiting(spells(table, "Ada", ("Study", "Ada", True)).expect("Ada", hand=0)) == ["Chief"]


def test_a_token_copy_is_no_commander():
    mirror = trick("Mirror", v.Create(v.target(v.CREATURE)))
    table = commander(TITAN, mirror, Ada={"hand": ["Mirror"]}, Ben=seat("Titan", commander="Titan"))
    spells(table, "Ada", "Mirror").until("main1", of="Ada").attack(("Titan", "Cy")).until("end")
    table.expect("Cy", life=19, lost=False)


@pytest.mark.parametrize(("power", "lost"), [(20, False), (21, True)])
def test_twenty_one_combat_damage_loses_the_game(power, lost):
    table = commander(body("Titan", power, 1), Ada=seat("Titan", commander="Titan")).attack(("Titan", "Ben"))
    table.until("end").expect("Ben", life=40 - power, lost=lost).expect("Cy", lost=False)


def test_its_damage_adds_up_over_turns_zones_and_controllers():
    ada = seat("Chief", "Swamp", hand=["Slay"], commander="Chief")
    table = commander(Ada=ada, Ben={"hand": ["Steal"]}).attack(("Chief", "Cy")).until("main2")
    spells(table, "Ada", ("Slay", True), "Chief").until("main1", of="Ada").attack(("Chief", "Cy")).until("main2")
    spells(table.expect("Cy", lost=False), "Ben", "Steal").until("main1", of="Ben").attack(("Chief", "Cy"))
    table.until("end").expect("Cy", life=19, lost=True)


def test_a_stolen_commander_can_finish_its_owner():
    table = commander(TITAN, Ada={"hand": ["Steal"]}, Ben=seat("Titan", commander="Titan"))
    spells(table, "Ada", "Steal").until("main1", of="Ada").attack(("Titan", "Ben")).until("end")
    table.expect("Ben", lost=True)


def test_a_face_down_commander_deals_commander_damage():
    rage = charm("Rage", v.static(v.CREATURE, v.gets(19, 0)))
    table = commander(rage, Ada=seat("Rage", {"card": "Chief", "face_down": True}, commander="Chief"))
    table.attack(("Chief", "Ben")).until("end").expect("Ben", life=19, lost=True)


def test_partners_deal_their_damage_apart():
    table = commander(body("Titan", 20, 1), Ada=seat("Titan", "Chief", commander=["Titan", "Chief"]))
    table.attack(("Titan", "Ben"), ("Chief", "Ben")).until("end").expect("Ben", life=13, lost=False)


def test_damage_outside_combat_is_not_commander_damage():
    mage = body("Mage", 1, 1, v.activated(v.TAP, v.damage(21, v.target(v.PLAYER))))
    table = commander(mage, Ada=seat("Mage", commander="Mage")).activate("Ada", "Mage", "Ben")
    table.resolve().expect("Ben", life=19, lost=False)


@pytest.mark.parametrize(
    ("card", "colors"),
    [
        (v.instant("Hybrid", "{G/W}"), "WG"),
        (v.creature("Kicked", "{R}", "Elf", 1, 1, v.kicker("{U}")), "UR"),
        (v.land("Dual", v.taps_for("B", "R")), "BR"),
        (v.land("Prism", v.taps_for(*"WUBRG")), ""),
        (v.card("Bog", "", "Land — Swamp"), "B"),
        (v.instant("Summon", "{1}", v.create(v.token("Elf", "G", 1, 1))), ""),
        (v.instant("Druids", "{1}", v.create(v.token("Elf", "W", 1, 1, v.taps_for("G")))), "G"),
        (v.split(v.instant("Left", "{W}"), v.instant("Right", "{B}")), "WB"),
        (charm("Rebate", v.static(v.SPELL, v.ChangeCost(-1, "B"))), "B"),
        (charm("Sun", v.static(v.YOU, v.OfferCost("{W}{G}"))), "WG"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_color_identity(card, colors):
    assert color_identity(card) == colors


def test_partners_join_their_color_identities():
    pair = v.creature("Left", "{G}", "Elf", 1, 1), v.creature("Right", "{U}", "Elf", 1, 1)
    game = commander(*pair, Ada={"commander": ["Left", "Right"]}).game
    assert (identity_of(game, 0), identity_of(game, 1)) == ("UG", "")
