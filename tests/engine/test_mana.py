"""Automatic payment."""
# ruff: noqa: F403, F405

from collections import Counter
from functools import cache
from itertools import permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.abilities.mana import parse_cost
from game.abilities.vocabulary import *
from game.engine.mana import Wallet, plan_payment
from game.engine.payment import Yield, solve
from tests.engine.kit import *

SOURCES = st.lists(st.lists(st.sampled_from(["U", "B", "R", "C", "UB", "CC"]), min_size=1, max_size=3), max_size=5)
SYMBOLS = st.lists(st.sampled_from(["{U}", "{B}", "{R}", "{C}", "{U/R}", "{B/R}", "{1}", "{2}"]), max_size=4)
PLAIN_WAYS = st.builds(
    lambda penalty, mana: Yield(penalty, mana, 0),
    st.integers(0, 2),
    st.sampled_from(["U", "B", "R", "C", "UB", "BR", "CCC"]),
)
SIGNET_WAYS = st.builds(
    lambda penalty, mana: Yield(penalty, mana, 0, filters=True), st.integers(0, 2), st.sampled_from(["UB", "BR", "UR"])
)
WAYS = st.lists(PLAIN_WAYS, min_size=1, max_size=2).map(tuple) | st.tuples(SIGNET_WAYS)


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


@cache
def reachable_pools(pool, sources):
    """Every pool that comes of using any of the sources, in any order, with any mana fed to each Signet."""
    pools = {pool}
    for place, ways in enumerate(sources):
        for way in ways:
            for spent in set(pool) if way.filters else [""]:
                after = "".join(sorted(pool.replace(spent, "", 1) + way.mana))
                pools |= reachable_pools(after, sources[:place] + sources[place + 1 :])
    return pools


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(WAYS, max_size=5).map(tuple), SYMBOLS, st.text("UBRC", max_size=2))
def test_signets_and_big_sources_pay_exactly_when_brute_force_can(sources, symbols, pool):
    cost = parse_cost("".join(symbols))
    plan = solve(cost, pool, sources)
    assert (plan is not None) == any(covers(mana, cost) for mana in reachable_pools(pool, sources))
    if plan:
        assert len(dict(plan.uses)) == len(plan.uses)
        for place, way in plan.uses:
            assert way._replace(spends="") in sources[place] and len(way.spends) == way.filters and way.spends in pool
            pool = pool.replace(way.spends, "", 1) + way.mana
        spent = list((Counter(pool) - Counter(plan.left_over)).elements())
        assert len(spent) == len(pool) - len(plan.left_over) == cost.value and covers(spent, cost)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(WAYS, max_size=5).map(tuple), SYMBOLS.filter(bool))
def test_a_spell_is_cast_from_signets_and_big_sources_exactly_when_brute_force_can(sources, symbols):
    def ability(way):
        return activated(("{1}", TAP), add(way.mana)) if way.filters else taps_for(way.mana)

    lands = [land(f"Land {number}", *map(ability, ways)) for number, ways in enumerate(sources)]
    spell = instant("Spell", "".join(symbols))
    table = lay(spell, *lands, Bolas=seat(*(each.name for each in lands), hand=["Spell"]), Nissa={})
    possible = any(covers(mana, spell.mana_cost) for mana in reachable_pools("", sources))
    table.cast("Bolas", "Spell", refused=not possible).expect(stack=int(possible))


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
