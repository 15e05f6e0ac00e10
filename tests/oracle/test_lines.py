"""Triggers, static abilities and costs on invented cards, read and then played."""

import pytest

from tests.oracle.lines_kit import OX, lay
from tests.oracle.test_reading import reading

GAIN = ", you gain 7 life."
HERD = {"battlefield": ["Ox", "Yak"]}
STAMPEDE = (["Ox", "Bob"], ["Yak", "Bob"])


@pytest.mark.parametrize(
    ("opening", "times"),
    [
        ("Whenever one or more Oxes you control deal combat damage to a player", 1),
        ("Whenever an Ox you control deals combat damage to an opponent", 2),
        ("Whenever an opponent loses life", 1),
        ("Whenever you attack with two or more Oxes", 1),
        ("Whenever you attack with three or more Oxes", 0),
        ("Whenever an Ox attacks alone", 0),
        ("Whenever an Ox attacks you", 0),
        ("At the beginning of your second main phase", 1),
        ("At end of combat and whenever an Ox dies", 1),
    ],
)
def test_how_often_an_attack_triggers(opening, times):
    board = lay(opening + GAIN, "Enchantment", ann=HERD).attack(*STAMPEDE).until("main2").resolve()
    board.expect("Ann", life=20 + 7 * times)


def test_the_creature_goes_with_both_blocking_and_being_blocked():
    text = "Whenever this creature blocks or becomes blocked by an Ox, exile that creature."
    lay(text, bob=HERD).attack(["Thing", "Bob"]).block(["Ox", "Thing"]).resolve().expect("Bob", exile=["Ox"])


@pytest.mark.parametrize(
    ("opening", "card", "answers", "times"),
    [
        ("Whenever you commit a crime", "Zap", ["Bob"], 1),
        ("Whenever you commit a crime", "Zap", ["Ox"], 0),
        ("Whenever one or more +1/+1 counters are put on an Ox", "Calf", [], 1),
        ("Whenever one or more +1/+1 counters are put on an Ox", "Grow", ["Ox"], 1),
        ("Whenever an Ox enters tapped", "Calf", [], 0),
        ("Whenever an Ox is dealt damage", "Zap", ["Ox"], 1),
        ("Whenever a sorcery card is put into your graveyard from anywhere", "Study", [], 1),
        ("Whenever you cast a spell during an opponent's turn", "Study", [], 0),
    ],
)
def test_how_often_a_spell_triggers(opening, card, answers, times):
    board = lay(opening + GAIN, "Enchantment", ann={"hand": [card], **HERD}).cast("Ann", card, *answers).resolve()
    board.expect("Ann", life=20 + 7 * times)


def test_cycling_triggers():
    lay("Cycling {0}\nWhen you cycle this card" + GAIN, where="hand").activate("Ann", "Thing").resolve().expect(
        "Ann", life=27
    )
    board = lay("Whenever you cycle a card" + GAIN, ann={"hand": ["Leaf"]})
    board.activate("Ann", "Leaf").resolve().expect("Ann", life=27)


def test_an_additional_trigger_needs_its_cause():
    ending = " causes a triggered ability of an Ox you control to trigger, that ability triggers an additional time."
    for cause, life in (("If an Ox entering", 22), ("If an Ox dying", 21)):
        lay(cause + ending, ann={"hand": ["Herald"]}).cast("Ann", "Herald").resolve().expect("Ann", life=life)


@pytest.mark.parametrize(("card", "answers", "stats"), [("Calf", [], {"Calf": "6/6"}), ("Grow", ["Ox"], {"Ox": "6/6"})])
def test_more_counters(card, answers, stats):
    text = "If one or more +1/+1 counters would be put on an Ox, "
    text += "that many plus three +1/+1 counters are put on it instead."
    lay(text, ann={"hand": [card], **HERD}).cast("Ann", card, *answers).resolve().expect("Ann", stats=stats)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("If a source you control would deal noncombat damage to a player, it deals triple that damage instead.", 14),
        ("If an Ox would deal damage to a player, it deals that much damage plus 5 instead.", 18),
        ("If a source would deal damage to an opponent, prevent 1 of that damage.", 19),
    ],
)
def test_damage_is_changed(text, life):
    lay(text, ann={"hand": ["Zap"]}).cast("Ann", "Zap", "Bob").resolve().expect("Bob", life=life)


def test_exile_instead_of_dying():
    board = lay("If an Ox an opponent controls would die, exile it instead.", ann={"hand": ["Zap"]}, bob=HERD)
    board.cast("Ann", "Zap", "Ox").resolve().expect("Bob", exile=["Ox"])


def test_lands_but_no_spells_from_the_graveyard():
    board = lay("You may play lands from your graveyard.", ann={"graveyard": ["Forest", "Ox"]})
    board.cast("Ann", "Ox", refused=True).play("Ann", "Forest").expect("Ann", graveyard=["Ox"])


def test_spells_from_the_top():
    board = lay("You may cast Ox spells from the top of your library.", ann={"library": ["Ox", "Study"]})
    board.cast("Ann", "Ox").resolve().cast("Ann", "Study", refused=True)


def test_one_spell_a_turn():
    board = lay("Each player can't cast more than one Ox spell each turn.", ann={"hand": ["Study", "Ox", "Yak"]})
    board.cast("Ann", "Study").resolve().cast("Ann", "Ox").resolve().cast("Ann", "Yak", refused=True)


def test_an_ability_for_the_upkeep_alone():
    board = lay("{0}: You gain 7 life. Activate only during your upkeep.").activate("Ann", "Thing", refused=True)
    board.until("upkeep", "Bob").activate("Ann", "Thing", refused=True).until("upkeep", "Ann")
    board.activate("Ann", "Thing").resolve().until("draw").activate("Ann", "Thing", refused=True).expect("Ann", life=27)


def test_an_ability_that_gets_cheaper():
    text = "{3}: You gain 7 life. This ability costs {1} less to activate for each Ox you control."
    lay(text, ann={"battlefield": ["Ox"]}).activate("Ann", "Thing", refused=True)
    lay(text, ann=HERD).activate("Ann", "Thing").resolve().expect("Ann", life=27)


def test_a_spell_cannot_be_exiled_to_pay_for_itself():
    text = "You may exile a creature card from your hand rather than pay this spell's mana cost."
    lay(text, where="hand", cost="{9}").cast("Ann", "Thing", refused=True)
    board = lay(text, where="hand", ann={"hand": ["Ox"]}, cost="{9}").cast("Ann", "Thing").resolve()
    board.expect("Ann", exile=["Ox"], battlefield=["Thing"])


@pytest.mark.parametrize(("hand", "answers", "tapped"), [(["Ox"], [True], []), ([], [], ["Thing"])])
def test_revealing_to_enter_untapped(hand, answers, tapped):
    text = "As this land enters, you may reveal an Ox card from your hand. If you don't, this land enters tapped."
    lay(text, "Land", "hand", {"hand": hand}).choose("Ann", *answers).play("Ann", "Thing").expect("Ann", tapped=tapped)


def test_a_chosen_color_is_remembered():
    text = "As this creature enters, choose a color.\nOxes you control have protection from the chosen color."
    board = lay(text, where="hand", bob={"hand": ["Doom Blade"], "battlefield": ["2 Swamp"]})
    board.cast("Ann", "Thing", "black").resolve().cast("Bob", "Doom Blade", refused=True)


def test_a_choice_that_is_refused_takes_its_uses_with_it():
    text = "As this creature enters, moo and choose a color.\nOxes you control have protection from the chosen color."
    assert len(reading(text, OX).refusals) == 2


def test_a_static_ability_in_the_graveyard():
    text = "As long as this card is in your graveyard, Oxes you control get +5/+0."
    lay(text, where="graveyard", ann=HERD).expect("Ann", stats={"Ox": "7/2"})
    lay(text, ann=HERD).expect("Ann", stats={"Ox": "2/2"})


def test_a_new_form():
    text = "Enchant creature\nEnchanted creature has reach, loses all abilities, and is a red Elk creature."
    board = lay(text, "Enchantment — Aura", "hand", {"battlefield": ["Herald"]}).cast("Ann", "Thing").resolve()
    elk = board.traits("Herald")
    assert (elk.abilities, elk.colors, elk.subtypes) == (("reach",), "R", ("Elk",))


def test_half_a_size_is_defined():
    text = "Thing's power is equal to the number of Oxes you control."
    lay(text, ann=HERD, power="*", toughness="7").expect("Ann", stats={"Thing": "3/7"})


def test_a_toll_on_attackers():
    text = "Creatures can't attack you unless their controller pays {7} for each of those creatures."
    lay(text, bob=HERD).until("main1", "Bob").attack(["Ox", "Ann"], refused=True)


def test_a_flavor_word_means_nothing_but_a_keyword_does():
    assert reading("Loud Moo — {0}: You gain 1 life.", OX).is_automated
    assert not reading("Max speed — {0}: You gain 1 life.", OX).is_automated
    lay("Boast — {0}: You gain 1 life.").activate("Ann", "Thing", refused=True)


def test_a_copy_with_an_exception():
    text = "You may have Thing enter as a copy of any Ox on the battlefield, except it's 7/7 and it has reach."
    board = lay(text, where="hand", bob={"battlefield": ["Herald"]}).cast("Ann", "Thing", True).resolve()
    board.expect("Ann", life=21, stats={"Herald": "7/7"})


def test_a_spell_is_not_taken_for_a_creature():
    text = "Whenever a creature becomes the target of a spell or ability, you gain 7 life.\n"
    board = lay(text + "{0}: Exile target card from a graveyard.", ann={"graveyard": ["Ox"]})
    board.activate("Ann", "Thing").resolve().expect("Ann", life=20, exile=["Ox"])


def test_it_is_not_this_in_a_condition_on_several():
    assert not reading("Each Ox you control has reach as long as it's tapped.", OX).is_automated


def test_a_list_of_events_is_not_cut_short():
    assert not reading("Whenever this creature attacks, blocks, or moos, moo.", OX).card.triggers


def test_every_trigger_once_more():
    text = "If a triggered ability of another Ox you control triggers, it triggers an additional time."
    lay(text, ann={"hand": ["Herald"]}).cast("Ann", "Herald").resolve().expect("Ann", life=22)
