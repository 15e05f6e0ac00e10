"""Delirium, surveil, retrace, persist, undying, finality counters, and triggers about graveyards."""
# ruff: noqa: F403, F405

import pytest

from game.abilities.vocabulary import *
from tests.engine.kit import body, charm, lay, on, seat, trick, with_counters

CARDS = (
    body("Seer", 1, 1, with_delirium(gets(2, 2))),
    card("Tribe", "{0}", "Kindred Enchantment — Bear"),
    card("Crown", "{0}", "Legendary Artifact — Equipment"),
    split(instant("Hit", "{0}"), sorcery("Run", "{0}")),
    adventurer(body("Squire", 1, 1), sorcery("Errand", "{0}")),
    body("Ouphe", 2, 2, persist()),
    body("Wolf", 2, 2, undying()),
    body("Both", 2, 2, persist(), undying()),
    card("Flame", "{R}", "Sorcery", spell(lose_life(1, OPPONENT)), retrace()),
    charm("Mourner", when(dies(CREATURE), gain_life(1))),
    charm("Farmer", when(goes_to_graveyard(LAND & CARD & OwnedBy(YOU)), gain_life(1))),
    charm("Tally", when(goes_to_graveyard(CARD & OwnedBy(YOU), Zone.LIBRARY), gain_life(1), batched=True)),
    body("Ghoul", 1, 1, when(enters(LAND & YOURS), to_battlefield(THIS), zone=Zone.GRAVEYARD)),
    trick("Pry", Surveil(3)),
    trick("Purge", exile(IN_A_GRAVEYARD)),
    trick("Cancel", CounterSpell(target(SPELL))),
    trick("Grow", grow(target(CREATURE))),
    trick("Wither", AddCounters(MINUS_ONE, 3, target(CREATURE))),
    trick("Numb", this_turn_only(CREATURE, LoseAbilities())),
    trick("Offer", sacrifice_some(1, PERMANENT)),
    trick("Mend", RemoveCounters(FINALITY, 1, CREATURE)),
    trick("Count", Destroy(TOKEN), If(DELIRIUM, gain_life(1))),
)


def table(*battlefield, foe=None, **keys):
    return lay(*CARDS, Ann=seat(*battlefield, **keys), Bob=foe or {})


def after(board, *spells):
    for name in spells:
        board.cast("Ann", name).resolve()
    return board


@pytest.mark.parametrize(
    ("graveyard", "size"),
    [
        (["Tribe", "Hit // Run"], "3/3"),
        (["Crown", "Forest", "Bear", "Zap"], "3/3"),
        (["Crown", "Forest", "Bear", "Ox"], "1/1"),
        (["Squire", "Forest", "Zap"], "1/1"),
    ],
)
def test_delirium_counts_card_types_in_your_own_graveyard(graveyard, size):
    table("Seer", graveyard=graveyard, foe=seat(graveyard=["Tribe"])).expect("Ann", stats={"Seer": size})


def test_a_token_passing_through_does_not_count_for_delirium():
    board = table({"card": "Bear", "token": True}, graveyard=["Crown", "Forest", "Zap"], hand=["Count"])
    after(board, "Count").expect("Ann", life=40)


def test_losing_delirium_can_make_damage_lethal():
    board = table("Seer", graveyard=["Tribe", "Hit // Run"], hand=["Zap", "Purge"]).cast("Ann", "Zap", "Seer").resolve()
    after(board.expect("Ann", battlefield=["Seer"]), "Purge").expect("Ann", battlefield=[])


@pytest.mark.parametrize(("binned", "left"), [([], ["Cub", "Ox"]), (["Cub"], ["Ox"]), (["Cub", "Ox"], [])])
def test_surveil_bins_its_cards_at_once_from_a_short_library(binned, left):
    board = table("Tally", library=["Cub", "Ox"], hand=["Pry"], choices=[binned])
    after(board, "Pry").expect("Ann", library=left, graveyard=[*binned, "Pry"], life=40 + bool(binned))


def test_retrace_costs_a_land_card_each_time_even_if_countered():
    board = table(mana="RRR", graveyard=["Flame"], hand=["2 Forest", "Cancel", "Bear"]).cast("Ann", "Flame")
    after(board, "Cancel", "Flame").cast("Ann", "Flame", refused=True)
    board.expect("Ann", hand=["Bear"], graveyard=["Flame", "2 Forest", "Cancel"]).expect("Bob", life=19)


def test_retrace_changes_neither_timing_nor_owner_nor_casting_from_the_hand():
    table("Mountain", graveyard=["Flame"], hand=["Forest"]).until("end").cast("Ann", "Flame", refused=True)
    table(mana="R", hand=["Forest"], foe=seat(graveyard=["Flame"])).cast("Ann", "Flame", refused=True)
    after(table(mana="R", hand=["Flame", "Forest"]), "Flame").expect("Ann", hand=["Forest"])


@pytest.mark.parametrize(("name", "size"), [("Ouphe", "1/1"), ("Wolf", "3/3")])
def test_it_returns_to_its_owner_without_its_equipment(name, size):
    board = table(hand=["Steal", "Slay"], foe=seat(name, on("Crown", name)))
    after(board, "Steal", "Slay").expect("Bob", stats={name: size})
    assert board.game.object(board.find("Crown")).attached_to != board.find(name)


@pytest.mark.parametrize("name", ["Ouphe", "Wolf"])
def test_it_stays_away_as_a_token_without_abilities_or_once_moved(name):
    after(table({"card": name, "token": True}, hand=["Slay"]), "Slay").expect("Ann", battlefield=[])
    after(table(name, hand=["Numb", "Slay"]), "Numb", "Slay").expect("Ann", battlefield=[])
    after(table(name, hand=["Slay", "Purge"]).cast("Ann", "Slay").resolve("top"), "Purge").expect("Ann", battlefield=[])
    after(table(name, commander=name, hand=["Slay"], choices=[True]), "Slay").expect("Ann", battlefield=[])


def test_a_cancelled_counter_lets_persist_work_again():
    after(table("Ouphe", hand=["2 Slay", "Grow"]), "Slay", "Grow", "Slay").expect("Ann", stats={"Ouphe": "1/1"})


@pytest.mark.parametrize("name", ["Ouphe", "Wolf"])
def test_dying_with_both_kinds_of_counter_is_final(name):
    after(table(with_counters(name, PLUS_ONE, 1), hand=["Wither"]), "Wither").expect("Ann", battlefield=[])


def test_persist_and_undying_together_return_it_once_each_time():
    board = table("Both", hand=["3 Slay"])
    for _death in range(3):
        assert sum(after(board, "Slay").game.object(board.find("Both")).counters.values()) == 1


@pytest.mark.parametrize("spells", [["Slay"], ["Offer"], ["Wither"], ["Numb", "Wrath"]])
@pytest.mark.parametrize("count", [1, 2])
def test_finality_exiles_so_that_nothing_dies(spells, count):
    board = table(with_counters("Wolf", FINALITY, count), hand=spells, foe=seat("Mourner"))
    after(board, *spells).expect("Ann", exile=["Wolf"]).expect("Bob", life=20)


def test_finality_holds_for_any_permanent_but_only_for_graveyards_and_while_it_is_there():
    after(table(with_counters("Crown", FINALITY, 1), hand=["Shatter"]), "Shatter").expect("Ann", exile=["Crown"])
    after(table(with_counters("Ox", FINALITY, 1), hand=["Bounce"]), "Bounce").expect("Ann", hand=["Ox"])
    after(table(with_counters("Ox", FINALITY, 1), hand=["Mend", "Slay"]), "Mend", "Slay").expect("Ann", exile=[])


@pytest.mark.parametrize(
    ("victim", "life"),
    [
        ({"card": "Forest", "face_down": True}, 41),
        ({"card": "Forest", "controller": "Bob"}, 41),
        ({"card": "Forest", "token": True}, 40),
        ({"card": "Bear", "copy_of": "Forest"}, 40),
    ],
)
def test_from_anywhere_looks_at_the_card_in_the_graveyard(victim, life):
    spell = "Slay" if victim.get("face_down") else "Shatter"
    board = table("Farmer", victim, hand=[spell], choices=["Forest"] * (spell == "Shatter"))
    after(board, spell).expect("Ann", life=life)


def test_a_graveyard_ability_works_only_there_and_for_its_owner():
    board = table("Ghoul", graveyard=["Ghoul"], hand=["Ghoul", "Forest"], foe=seat(graveyard=["Ghoul"]))
    board.play("Ann", "Forest").expect(stack=1).resolve().expect("Ann", battlefield=["2 Ghoul", "Forest"])
