"""Leaving the game, and its end."""
# ruff: noqa: F403, F405

from game.abilities.vocabulary import *
from tests.engine.kit import *


def rumble(*cards, **seats):
    return lay(*cards, variant="rumble", **{"Ann": {}, "Bob": {}, "Cy": {}, **seats})


def test_everything_that_a_player_owns_leaves_with_them():
    nissa = seat("Bear", hand=["Zap", "Ox"], graveyard=["Cub"], exile=["Giant"])
    table = lay(Bolas={"hand": ["Steal"]}, Gideon={}, Nissa=nissa).cast("Bolas", "Steal").resolve()
    table.cast("Nissa", "Zap", "Bolas").concede("Nissa").expect(stack=0).expect("Bolas", battlefield=[])
    assert not [found for found in table.game.state.objects.values() if found.owner == table.seat("Nissa")]


def test_leaving_is_not_dying():
    table = lay(Bolas=seat("Overseer of the Damned"), Gideon={}, Nissa=seat("Bear"))
    table.concede("Nissa").expect(stack=0)


def test_a_creature_that_dies_as_its_controller_loses_is_seen_to_die():
    quake = trick("Quake", damage(2, (CREATURE & THEIRS) | OPPONENT))
    table = lay(quake, Bolas=seat("Overseer of the Damned", hand=["Quake"]), Gideon={}, Nissa=seat("Bear", life=2))
    table.cast("Bolas", "Quake").resolve().expect("Bolas", tapped=["Zombie Token"])


def test_what_they_stole_goes_back():
    table = lay(Bolas=seat("Bear"), Gideon={}, Nissa={"hand": ["Steal"]}).cast("Nissa", "Steal").resolve()
    table.concede("Nissa").expect("Bolas", battlefield=["Bear"])


def test_what_entered_under_their_control_is_exiled():
    table = lay(Bolas={"graveyard": ["Thragtusk"]}, Gideon={}, Nissa={"hand": ["Raise"]}).cast("Nissa", "Raise")
    table.resolve().concede("Nissa").expect("Bolas", exile=["Thragtusk"], battlefield=[]).expect(stack=0)


def test_their_abilities_on_the_stack_vanish():
    table = lay(Bolas=seat("Bear"), Gideon=seat("Gideon's Lawkeeper", "Plains"), Nissa={})
    table.activate("Gideon", "Gideon's Lawkeeper", "Bear").concede("Gideon").expect(stack=0).expect("Bolas", tapped=0)


def test_anothers_card_that_they_cast_is_exiled_from_the_stack():
    loot = trick("Loot", CastFree(IN_A_GRAVEYARD))
    table = rumble(loot, Ann={"hand": ["Loot"]}, Bob={"graveyard": ["Bear"]}).cast("Ann", "Loot", True, "Bear")
    table.resolve("top").concede("Ann").expect(stack=0).expect("Bob", exile=["Bear"])


def test_an_aura_on_their_creature_goes_to_its_owners_graveyard():
    table = lay(Bolas=seat(on("Soul Ransom", "Bear")), Gideon={}, Nissa=seat("Bear"))
    table.concede("Nissa").expect("Bolas", graveyard=["Soul Ransom"])


def test_a_spell_aimed_at_them_does_not_resolve():
    sip = trick("Sip", lose_life(1, target(OPPONENT)), gain_life(1))
    table = lay(sip, Bolas={"hand": ["Sip"]}, Gideon={}, Nissa={}).cast("Bolas", "Sip", "Nissa")
    table.concede("Nissa").resolve().expect("Bolas", life=40)


def test_nothing_enters_under_their_control():
    gift = charm("Gift", when(beginning_of(Step.END, OPPONENT), to_battlefield(IN_YOUR_GRAVEYARD, THAT_PLAYER)))
    table = rumble(gift, Bob=seat("Gift", graveyard=["Bear"])).until("end").expect(stack=1)
    table.concede("Ann").resolve().expect("Bob", graveyard=["Bear"])


def test_what_would_return_to_their_control_is_exiled():
    table = rumble(Ann={"hand": ["Borrow"]}, Bob={"hand": ["Raise"]}, Cy={"graveyard": ["Bear"]})
    table.cast("Bob", "Raise").resolve().cast("Ann", "Borrow").resolve().concede("Bob")
    table.expect("Ann", battlefield=["Bear"]).until("upkeep").expect("Cy", exile=["Bear"])


def test_their_delayed_trigger_never_happens():
    table = lay(active="Gideon", Bolas=seat("Bear"), Gideon=seat("3 Plains", hand=["Flickerwisp"]), Nissa={})
    table.cast("Gideon", "Flickerwisp", "Bear").resolve().concede("Gideon")
    table.until("upkeep").expect("Bolas", exile=["Bear"])


def test_no_combat_damage_is_dealt_to_them():
    table = lay(Bolas=seat("Vampire Nighthawk"), Gideon={}, Nissa={}).attack(("Vampire Nighthawk", "Nissa"))
    table.concede("Nissa").until("main2").expect("Bolas", life=40).expect("Gideon", life=20)


def test_an_attacker_that_they_blocked_stays_blocked():
    table = lay(Bolas=seat("Giant"), Gideon={}, Nissa=seat("Cub")).attack(("Giant", "Gideon")).block(("Cub", "Giant"))
    table.concede("Nissa").until("main2").expect("Gideon", life=20)


def test_they_pay_no_cost():
    toll = charm("Toll", when(beginning_of(Step.END, OPPONENT), unless(PayMana("{0}"), draw(), who=THAT_PLAYER)))
    rumble(toll, Bob=seat("Toll")).until("end").concede("Ann").resolve().expect("Bob", hand=1)


def test_another_opponent_makes_their_choice():
    offer = charm("Offer", when(beginning_of(Step.END, OPPONENT), to_hand(Choice(IN_YOUR_GRAVEYARD, by=THAT_PLAYER))))
    table = rumble(offer, Bob=seat("Offer", graveyard=["Bear"])).until("end")
    table.concede("Ann").resolve().expect("Bob", hand=["Bear"])


def test_what_they_did_this_turn_still_counts():
    table = lay(active="Nissa", Bolas={"ongoing": ["Because I Have Willed It"]}, Gideon={}, Nissa={"hand": ["4 Heal"]})
    for _spell in range(4):
        table.cast("Nissa", "Heal")
    table.resolve().concede("Nissa").until("upkeep").expect("Bolas", ongoing=[])


def test_their_turn_goes_on_without_them_and_the_next_player_has_priority():
    bell = charm("Bell", when(beginning_of(Step.END, None), gain_life(1)))
    table = rumble(bell, Cy=seat("Bell")).concede("Ann").expect(step="main1")
    assert table.decision.player == table.seat("Bob")
    table.until("upkeep").expect(active="Bob").expect("Cy", life=41)


def test_their_later_turns_never_begin():
    rumble().concede("Bob").until("upkeep").expect(active="Cy")


def test_their_until_my_next_turn_effect_ends_when_that_turn_would_begin():
    curse = trick("Curse", lasting(Until.YOUR_NEXT_TURN, CREATURE, gets(-1, 0)))
    table = rumble(curse, Ann={"hand": ["Curse"]}, Bob=seat("Bear")).cast("Ann", "Curse").resolve().concede("Ann")
    table.until("end", of="Cy").expect("Bob", stats={"Bear": "1/2"})
    table.until("upkeep").expect("Bob", stats={"Bear": "2/2"})


def test_the_archenemy_wins_only_when_the_last_hero_falls():
    table = lay(Bolas={}, Gideon={}, Nissa={}).concede("Gideon").expect(winners=[])
    table.concede("Nissa").expect(winners=["Bolas"])


def test_everybody_losing_at_once_is_a_draw():
    table = lay(trick("Doom", lose_life(40, PLAYER)), Bolas={"hand": ["Doom"]}, Nissa={}).cast("Bolas", "Doom")
    assert table.resolve().game.state.winners == () and table.decision is None
