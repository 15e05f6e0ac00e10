"""Goad, fight, emblems, devotion and restricted mana."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from game.engine.combat.attacking import attack_question
from tests.engine.kit import body, charm, lay, on, seat, tapped, trick

CARDS = (
    trick("Taunt", lasting(Until.YOUR_NEXT_TURN, target(CREATURE), Goaded())),
    trick("Riot", lasting(Until.YOUR_NEXT_TURN, CREATURE, Goaded())),
    trick("Numb", for_good(CREATURE, LoseAbilities())),
    trick("Twin", Create(target(CREATURE))),
    trick("Wipe", Destroy(PERMANENT)),
    trick("Brawl", Fight(target(CREATURE), target(CREATURE))),
    trick("Sap", this_turn_only(target(CREATURE), gets(-4, 0))),
    trick("Crown", GetEmblem(YOU, emblem(static(ARMY, gets(1, 1))))),
    trick("Hex", GetEmblem(OPPONENT, emblem(when(beginning_of(Step.UPKEEP), lose_life(1), draw(1, OPPONENT))))),
    trick("Census", gain_life(Count(PERMANENT))),
    trick("Pray", gain_life(Devotion("B"))),
    planeswalker("Walker", "{0}", "Jace", 5),
    charm("Toll", static(YOU, AttackCost(2))),
    body("Asp", 1, 1, DEATHTOUCH, LIFELINK, FIRST_STRIKE),
    body("Mauler", 9, 9, TRAMPLE, when(deals_damage(THIS, combat=True), draw())),
    creature("God", "{B}", "God", 6, 6, god_of("B", 3), also="Enchantment"),
    creature("Monk", "{3}{B}{B/G}", "Monk", 1, 1, activated("{B}", gain_life(1))),
    aura("Halo", "{G}", CREATURE),
    split(door("Hall", "{B}"), door("Crypt", "{B}{B}")),
    artifact("Font", "{0}", activated(TAP, AddMana(("BB",), only_for=INSTANT | HasType("Demon")))),
    instant("Dark", "{B}"),
    instant("Deep", "{X}{B}", gain_life(X)),
    creature("Mimic", "{B}", "Shapeshifter", 1, 1, CHANGELING),
    creature("Imp", "{B}", "Demon", 1, 1, *suspend(1, "{B}"), morph("{B}")),
)


def table(*battlefield, bob=None, cat=None, **keys):
    return lay(*CARDS, variant="commander", Ann=seat(*battlefield, **keys), Bob=bob or {}, Cat=cat or {})


def after(board, *spells):
    for name in spells:
        board.cast("Ann", name).resolve()
    return board


def duties(board):
    """Whom each creature that must attack may attack."""
    question, name = attack_question(board.game), board.game.name
    return [sorted(map(name, question.options[each])) for each in question.required]


@pytest.mark.parametrize(
    ("goaders", "defenders"),
    [(["Bob"], ["Cat"]), (["Bob", "Bob", "Cat"], ["Bob", "Cat"]), (["Ann"], ["Bob", "Cat"]), (["Ann", "Cat"], ["Bob"])],
)
def test_a_goaded_creature_obeys_as_much_as_it_can(goaders, defenders):
    board = table("Bear", hand=["Taunt"], bob=seat("Walker", hand=["2 Taunt"]), cat=seat(hand=["Taunt"]))
    for player in goaders:
        board.cast(player, "Taunt").resolve()
    assert duties(board) == [defenders]


def test_goad_is_no_ability_is_not_copied_and_ends_in_time():
    board = after(table(hand=["Taunt", "Numb"], bob=seat("Bear", hand=["Twin"])), "Taunt", "Numb")
    assert duties(board.cast("Bob", "Twin").until("main1", of="Bob")) == [["Cat"]]
    assert duties(board.until("main1", of="Bob")) == []


def test_goading_all_creatures_misses_latecomers():
    board = after(table(hand=["Riot"], bob=seat("Bear", hand=["Twin"])), "Riot")
    assert duties(board.cast("Bob", "Twin").until("main1", of="Bob")) == [["Cat"]]


def test_goad_forces_neither_the_unable_nor_a_payment():
    board = table(tapped("Bear"), hand=["Ox"], bob=seat(hand=["Riot"]))
    assert duties(after(board, "Ox").cast("Bob", "Riot").resolve()) == []
    board = table("Bear", "2 Forest", bob=seat(hand=["Taunt"]), cat=seat("Toll")).cast("Bob", "Taunt").resolve()
    assert duties(board) == [["Bob", "Cat"]]


def damage_on(board, name):
    return board.game.object(board.find(name)).damage


def test_a_fight_is_simultaneous_noncombat_damage_from_the_creatures():
    board = table("Mauler", hand=["Brawl"], bob=seat("Asp")).cast("Ann", "Brawl", "Mauler", "Asp").resolve()
    board.expect("Ann", battlefield=[], hand=0).expect("Bob", battlefield=[], life=41)


def test_a_creature_that_fights_itself_takes_twice_its_power():
    after(table("Ox", hand=["Brawl"]), "Brawl").expect("Ann", battlefield=[])


def test_negative_power_deals_nothing_in_a_fight():
    board = table("Ox", "Bear", hand=["Brawl", "Sap"]).cast("Ann", "Brawl", "Ox", "Bear").cast("Ann", "Sap", "Ox")
    assert [damage_on(board.resolve(), name) for name in ("Ox", "Bear")] == [2, 0]


def test_nobody_fights_what_is_no_longer_a_creature():
    board = table("God", "Monk", "Ox", hand=["Brawl", "Slay"]).cast("Ann", "Brawl", "God", "Ox")
    assert damage_on(board.cast("Ann", "Slay", "Monk").resolve(), "Ox") == 0


def test_emblems_add_up_and_are_not_permanents():
    board = after(table(hand=["2 Crown", "Wipe", "Bear", "Census"], bob=seat("Ox")), "Crown", "Crown")
    after(board.expect("Bob", stats={"Ox": "2/4"}), "Wipe", "Bear", "Census")
    board.expect("Ann", stats={"Bear": "4/4"}, life=41)


def test_an_emblem_is_its_holders_and_leaves_with_them():
    board = after(table(hand=["Hex"]), "Hex").concede("Bob").until("draw", of="Cat")
    board.expect("Cat", life=39).expect("Ann", hand=1, life=40)


@pytest.mark.parametrize(
    ("permanent", "devotion"),
    [
        ("Monk", 2),
        ("Swamp", 0),
        ({"card": "Monk", "token": True}, 2),
        ({"card": "Bear", "copy_of": "Monk"}, 2),
        ({"card": "Monk", "face_down": True}, 0),
        ({"card": "Monk", "controller": "Bob"}, 0),
        ({"card": "Monk", "phased_out": True}, 0),
        ({"card": "Hall // Crypt", "unlocked": [2]}, 2),
        ({"card": "Hall // Crypt", "unlocked": [1, 2]}, 3),
    ],
)
def test_devotion_counts_symbols_in_the_costs_of_your_permanents(permanent, devotion):
    after(table(permanent, hand=["Pray"], graveyard=["Monk"]), "Pray").expect("Ann", life=40 + devotion)


def test_a_god_that_loses_its_following_leaves_combat_and_sheds_auras():
    board = table("God", "Monk", on("Halo", "God"), bob=seat(hand=["Steal"])).attack(("God", "Bob"))
    board.cast("Bob", "Steal", "Monk").until("main2").expect("Bob", life=40).expect("Ann", graveyard=["Halo"])


def test_a_god_does_not_rejoin_combat():
    board = table("God", "Monk", hand=["Slay", "Raise"]).attack(("God", "Bob")).cast("Ann", "Slay", "Monk").resolve()
    after(board, "Raise").until("main2").expect("Bob", life=40).expect("Ann", stats={"God": "6/6"})


def test_a_god_without_abilities_still_needs_devotion():
    board = after(table("God", "Monk", hand=["Numb", "Slay"]), "Numb").cast("Ann", "Slay", "Monk").resolve()
    assert board.traits("God").types == ("Enchantment",)


def test_a_god_is_a_creature_card_elsewhere():
    board = after(table(graveyard=["God"], hand=["Raise", "Wrath"]), "Raise", "Wrath")
    board.expect("Ann", battlefield=["God"])


@pytest.mark.parametrize("by_hand", [True, False])
def test_restricted_mana_pays_only_for_its_spells_and_keeps_its_restriction(by_hand):
    board = table("Font", "Monk", hand=["Dark", "Mimic", "God", "Imp"])
    if by_hand:
        board.activate("Ann", "Font")
    after(board, "Dark").cast("Ann", "God", refused=True).activate("Ann", "Monk", refused=True)
    after(board.suspend("Ann", "Imp", refused=True), "Mimic").cast("Ann", "Imp", refused=True)


def test_restricted_mana_is_spent_first_and_empties_with_the_step():
    board = table("Font", mana="B", hand=["2 Dark", "God"]).activate("Ann", "Font")
    after(board, "Dark", "God").until("end").cast("Ann", "Dark", refused=True)


def test_restricted_mana_pays_for_x_and_commander_tax():
    after(table("Font", "Swamp", hand=["Deep"], choices=[2]), "Deep").expect("Ann", life=42)
    after(table("Font", "Swamp", commander={"card": "Mimic", "times_cast": 1}), "Mimic").expect("Ann", tapped=2)


def test_a_face_down_demon_is_no_demon():
    after(table("Font", "Forest", hand=["Imp"]), "Imp").expect("Ann", stats={"Imp": "1/1"})
