"""Automatic payment."""
# ruff: noqa: F403, F405

from itertools import permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.abilities.mana import parse_cost
from game.abilities.vocabulary import *
from game.engine.mana import Wallet, plan_payment
from tests.engine.kit import *

SOURCES = st.lists(st.lists(st.sampled_from(["U", "B", "R", "C", "UB", "CC"]), min_size=1, max_size=3), max_size=5)
SYMBOLS = st.lists(st.sampled_from(["{U}", "{B}", "{R}", "{C}", "{U/R}", "{B/R}", "{1}", "{2}"]), max_size=4)


def covers(mana, cost):
    return len(mana) >= cost.value and any(
        all(letter in pip for letter, pip in zip(letters, cost.pips, strict=True))
        for letters in set(permutations(mana, len(cost.pips)))
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(SOURCES, SYMBOLS, st.text("UBRC", max_size=2))
def test_payment_is_found_exactly_when_brute_force_finds_one(sources, symbols, pool):
    lands = [land(f"Land {number}", taps_for(*options)) for number, options in enumerate(sources)]
    game = lay(*lands, Bolas=seat(*(each.name for each in lands)), Nissa={}).game
    game.update(0, pool=pool)
    cost = parse_cost("".join(symbols))
    possible = any(covers(pool + "".join(choice), cost) for choice in product(*sources))
    plan = plan_payment(game, 0, cost)
    assert Wallet(game, 0).can_pay(cost) == (plan is not None) == possible
    if possible:
        assert covers(pool + "".join(way.mana for _source, way in plan), cost)
        assert len({source for source, _way in plan}) == len(plan)


def test_floating_mana_is_spent_before_lands_are_tapped():
    table = lay(Bolas=seat("3 Mountain", hand=["Searing Spear"]), Nissa={}).activate("Bolas", "Mountain")
    assert table.cast("Bolas", "Searing Spear", "Nissa").expect("Bolas", tapped=2).pool("Bolas") == ""


def test_spare_mana_from_a_big_source_floats():
    vault = land("Vault", taps_for("RR"))
    table = lay(vault, Bolas=seat("Vault", hand=["Lightning Bolt"]), Nissa={}).cast("Bolas", "Lightning Bolt", "Nissa")
    assert table.pool("Bolas") == "R"


def test_the_colour_that_the_hand_needs_is_kept():
    table = lay(Bolas=seat("Mountain", "2 Swamp", hand=["Doom Blade", "Lightning Bolt"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Doom Blade").expect("Bolas", tapped=["2 Swamp"])


def test_a_painful_source_pays_generic_mana_without_pain():
    table = lay(Bolas=seat("Talisman of Dominance", "Swamp", hand=["Doom Blade"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Doom Blade").expect("Bolas", life=40, tapped=2)


def test_pain_is_taken_when_only_it_gives_the_colour():
    table = lay(Bolas=seat("Talisman of Dominance", "Island", hand=["Doom Blade"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Doom Blade").expect("Bolas", life=39)


def test_no_pain_is_taken_when_the_lands_alone_can_pay():
    sources = seat("Drowned Catacomb", "Highland Lake", "Talisman of Indulgence", hand=["Baleful Strix"])
    lay(Bolas=sources, Nissa={}).cast("Bolas", "Baleful Strix").expect("Bolas", life=40)


def test_a_permanent_does_not_tap_twice_for_one_ability():
    lay(Bolas=seat("Grixis Panorama"), Nissa={}).activate("Bolas", "Grixis Panorama", ability=2, refused=True)


def test_a_new_creature_gives_no_mana():
    elf = body("Elf", 1, 1, taps_for("G"))
    table = lay(elf, Bolas={"hand": ["Elf", "Scute Mob"]}, Nissa={}).cast("Bolas", "Elf").resolve()
    table.cast("Bolas", "Scute Mob", refused=True).until("main1", of="Bolas").cast("Bolas", "Scute Mob")


def test_a_teammates_mana_is_out_of_reach():
    table = lay(Bolas={}, Gideon=seat("2 Mountain"), Chandra={"hand": ["Lightning Bolt"]})
    table.activate("Gideon", "Mountain").cast("Chandra", "Lightning Bolt", refused=True)


def test_a_mana_ability_skips_the_stack():
    table = lay(Bolas=seat("Obelisk of Grixis"), Nissa={}).activate("Bolas", "Obelisk of Grixis", "red")
    assert table.expect(stack=0).pool("Bolas") == "R"
