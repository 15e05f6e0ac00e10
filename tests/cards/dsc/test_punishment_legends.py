import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Keyword
from tests.cards.dsc.haunt import at_end, cast, game, lives, resolved, token, used
from tests.cards.props import attached, keywords, not_offered, seat, tapped
from tests.table import Table

VALGAVOTH = "Valgavoth, Harrower of Souls"
BRAIDS = "Braids, Arisen Nightmare"
FLORIAN = "Florian, Voldaren Scion"
KARDUR = "Kardur, Doomscourge"
GIRL = "Massacre Girl"
MOGIS = "Mogis, God of Slaughter"
RAKDOS = "Rakdos, Lord of Riots"
KONRAD = "Syr Konrad, the Grim"
LORD = "The Lord of Pain"
SMASHER = "Vial Smasher the Fierce"
GRIST = "Grist, the Hunger Tide"


def drained(table, *players):
    for player in players:
        table.cast("Bolas", "Drain", player).resolve()
    return table


@pytest.mark.parametrize(
    ("third", "active", "cards"), [("rival", "Bolas", 0), ("rival", "Nissa", 1), ("ally", "Nissa", 2)]
)
def test_valgavoth_feeds_on_each_opponents_first_loss_in_their_own_turn(third, active, cards):
    table = drained(
        game(VALGAVOTH, hand=["4 Drain"], active=active, **{third: {}}), "Bolas", "Nissa", "Gideon", "Nissa"
    )
    table.expect("Bolas", hand=cards, counters={VALGAVOTH: {"+1/+1": cards}})


def test_valgavoth_is_too_late_for_a_second_loss():
    table = drained(game(graveyard=[VALGAVOTH], hand=["2 Drain", "Raise"], active="Nissa"), "Nissa")
    drained(table.cast("Bolas", "Raise").resolve(), "Nissa").expect("Bolas", hand=0)


def test_valgavoth_feeds_once_on_simultaneous_damage():
    table = game(VALGAVOTH, mana="BR", hand=["Rakdos Charm"], foe=seat("3 Rat"), active="Nissa")
    table.cast("Bolas", "Rakdos Charm", 3).resolve().expect("Bolas", hand=1)


@pytest.mark.parametrize("pays", [True, False])
def test_valgavoths_ward_costs_two_life_which_feeds_him(pays):
    table = game(VALGAVOTH, foe=seat(hand=["Slay"]), active="Nissa").cast("Nissa", "Slay", pays).resolve()
    table.expect("Bolas", hand=int(pays), graveyard=int(pays)).expect("Nissa", life=40 - 2 * pays)


@pytest.mark.parametrize(("third", "expected"), [("rival", [40, 40, 38]), ("ally", [60, 58, 58])])
def test_braids_wants_a_like_sacrifice_from_each_opponent(third, expected):
    foe = seat("Relic", "Bog", choices=[True])
    table = at_end(BRAIDS, "Robot", choices=[True, "Robot"], foe=foe, **{third: seat("Bear", choices=[False])})
    assert lives(table.expect("Nissa", graveyard=["Relic"]).expect("Bolas", hand=1, graveyard=["Robot"])) == expected


def test_braids_punishes_those_who_cannot_and_may_give_herself_or_a_token():
    for victim in (BRAIDS, "Bear"):
        table = at_end(BRAIDS, token("Bear"), choices=[True, victim], foe=seat("Bog"), rival={})
        assert lives(table.expect("Bolas", hand=2)) == [40, 38, 38]


def test_braids_asks_nothing_if_you_give_nothing():
    assert lives(at_end(BRAIDS, choices=[False], foe=seat("Bear")).expect("Bolas", hand=0)) == [40, 40]


def test_florian_digs_as_deep_as_all_opponents_losses():
    library = ["Rat", "Bear", "Ox", "Bog", "Whale"]
    table = drained(game(FLORIAN, hand=["2 Drain", "Heal"], library=library, rival={"life": 1}), "Bolas", "Gideon")
    table.attack((FLORIAN, "Nissa")).until("main2").cast("Bolas", "Heal", "Nissa", "Bog").resolve().play("Bolas", "Bog")
    assert table.expect("Bolas", library=4).names("Bolas", "library")[0] == "Whale"


def test_florians_card_is_for_this_turn_only():
    table = drained(game(FLORIAN, hand=["Drain"], library=["Nothing", "Bog"]), "Nissa").until("upkeep")
    table.cast("Bolas", "Nothing", refused=True).expect("Bolas", exile=["Nothing"])


def test_florian_digs_again_in_an_added_main_phase():
    encore = v.sorcery("Encore", "{0}", v.lose_life(1, v.OPPONENT), v.ExtraPhases((v.Step.COMBAT, v.Step.MAIN2)))
    table = Table(cards=[encore], variant="commander", step="main1", Bolas=seat(FLORIAN, hand=["Encore"]), Nissa={})
    table.cast("Bolas", "Encore").resolve().until("end").expect("Bolas", exile=2)


def test_florian_finds_nothing_without_a_loss():
    game(FLORIAN).until("end").expect("Bolas", exile=0, library=20)


def test_kardur_sends_old_and_new_creatures_at_others_until_your_next_turn():
    table = resolved(KARDUR, beside=["Rat"], foe=seat("Bear", hand=["Summon"]), rival=seat("Walker")).attack()
    table.cast("Nissa", "Summon").until("main1", of="Nissa").attack(("Bear", "Gideon"), refused=True)
    for wrong in ("Bolas", "Walker"):
        table.attack(("Bear", "Gideon"), ("Elf Token", wrong), refused=True)
    table.attack(("Bear", "Gideon"), ("Elf Token", "Gideon")).until("main1", of="Nissa").attack()
    assert lives(table.until("end")) == [40, 40, 37]


def test_kardur_draws_the_whole_team_onto_the_archenemy():
    table = resolved(KARDUR, foe=seat("Bear"), ally=seat("Ox")).until("main2", of="Nissa")
    assert lives(table) == [55, 60, 60]


def test_kardur_drains_for_any_dead_attacker_but_no_blocker():
    table = game(KARDUR, foe=seat("Bear"), rival=seat("Golem"), active="Nissa").attack(("Bear", "Gideon"))
    assert lives(table.block(("Golem", "Bear")).until("main2")) == [41, 39, 39]


def test_kardur_drains_for_his_own_death_in_attack():
    table = game(KARDUR, foe=seat("Whale")).attack((KARDUR, "Nissa")).block(("Whale", KARDUR)).until("main2")
    assert lives(table) == [41, 39]


@pytest.mark.parametrize(
    ("crowd", "left"),
    [(["Rat", "Bear", "Ox", "Whale"], "2/2"), (["2 Rat", "Whale"], "3/3"), (["Bear", "Whale"], "5/5")],
)
def test_massacre_girl_snowballs(crowd, left):
    resolved(GIRL, foe=seat(*crowd)).expect("Nissa", stats={"Whale": left}).expect("Bolas", stats={GIRL: "4/4"})


def test_the_massacre_goes_on_without_her_for_this_turn_only():
    table = resolved(GIRL, hand=["2 Slay"], foe=seat("2 Whale")).cast("Bolas", "Slay", GIRL).resolve()
    table.expect("Nissa", stats={"Whale": "4/4"}).until("upkeep").cast("Bolas", "Slay").resolve()
    table.expect("Nissa", stats={"Whale": "6/6"})


@pytest.mark.parametrize(("rats", "is_creature"), [(2, False), (3, True)])
def test_mogis_needs_seven_symbols_and_a_hybrid_is_one(rats, is_creature):
    table = game(MOGIS, "Spiteful Visions", f"{rats} Rat", "Bear", foe=seat("Rat"))
    assert [table.game.is_a(table.find(MOGIS), word) for word in ("Creature", "God")] == [is_creature] * 2
    assert Keyword.INDESTRUCTIBLE in keywords(table, MOGIS)


@pytest.mark.parametrize(("rats", "life"), [(4, 40), (5, 39)])
def test_mogis_counts_himself_as_he_enters(rats, life):
    resolved(MOGIS, beside=[f"{rats} Rat"], foe=seat("Rampaging Ferocidon")).expect("Bolas", life=life)


@pytest.mark.parametrize(("third", "expected"), [("rival", [40, 40, 38]), ("ally", [60, 58, 58])])
@pytest.mark.parametrize("gideon", [{}, seat("Ox", choices=[False])])
def test_mogis_takes_a_creature_or_two_life_from_each_opponent(third, expected, gideon):
    table = game(MOGIS, foe=seat("Bear", choices=[True]), **{third: gideon}).until("main1", of="Bolas")
    assert lives(table.expect("Nissa", graveyard=["Bear"])) == expected


def test_rakdos_waits_for_a_loss_and_does_not_cheapen_himself():
    table = game(mana="BBRR", commander=RAKDOS, hand=["Drain"]).cast("Bolas", RAKDOS, refused=True)
    drained(table, "Nissa").cast("Bolas", RAKDOS).resolve().expect("Bolas", battlefield=[RAKDOS])
    table = game(mana="BBRR", commander={"card": RAKDOS, "times_cast": 1}, hand=["2 Drain"])
    drained(table, "Nissa", "Nissa").cast("Bolas", RAKDOS, refused=True)
    resolved("Raise", graveyard=[RAKDOS]).expect("Bolas", battlefield=[RAKDOS])


def test_rakdos_takes_generic_mana_and_tax_off_your_creatures():
    hand = ["Whale", "Bear", "Walker"]
    table = game(RAKDOS, hand=hand, commander={"card": "Burnished Hart", "times_cast": 1}, rival={"life": 6})
    table.attack((RAKDOS, "Gideon")).until("main2").cast("Bolas", "Whale").resolve().cast("Bolas", "Burnished Hart")
    table.resolve().cast("Bolas", "Bear", refused=True).cast("Bolas", "Walker", refused=True)


def test_konrad_hits_for_each_other_creature_that_dies_with_him():
    table = resolved("Wipe", beside=[KONRAD, token("Rat"), GRIST], foe=seat("Bear", "Relic"), ally={})
    assert lives(table) == [60, 56, 56]


def test_konrad_mills_everyone_and_hits_for_creature_cards():
    table = used(KONRAD, mana="1B", library=["Bear"], foe=seat(library=[GRIST]), rival={})
    assert lives(table.expect("Gideon", graveyard=["Plains"])) == [40, 38, 38]


def test_konrad_sees_a_discard_and_a_countered_creature():
    resolved("Grab the Prize", beside=[KONRAD], hand=["Bear"]).expect("Nissa", life=37)
    cast("Bear", beside=[KONRAD], hand=["Cancel"]).cast("Bolas", "Cancel").resolve().expect("Nissa", life=39)


def test_konrad_sees_creature_cards_leave_only_your_graveyard():
    table = resolved("Purge", beside=[KONRAD], graveyard=["Bear", GRIST, "Bog"], foe=seat(graveyard=["Rat"]))
    table.expect("Nissa", life=38)
    resolved("Raise", beside=[KONRAD], graveyard=[GRIST]).expect("Nissa", life=39)


def test_konrad_does_not_see_himself_rise_or_be_milled():
    resolved("Raise", graveyard=[KONRAD]).expect("Nissa", life=40)
    resolved("Dig", library=[KONRAD, "Bear"]).expect("Nissa", life=40)


def test_konrad_hits_twice_for_a_commander_that_dies_and_goes_home():
    resolved("Slay", "Bear", True, beside=[KONRAD, "Bear"], commander="Bear").expect("Nissa", life=38)


def test_konrad_is_the_source():
    table = resolved("Dig", beside=[KONRAD, attached("Basilisk Collar", KONRAD)], library=["Bear"], rival={})
    assert lives(table) == [42, 39, 39]


def test_the_lord_of_pain_stops_only_opponents_gains():
    table = game(LORD, hand=["2 Heal"]).cast("Bolas", "Heal", "Nissa").cast("Bolas", "Heal", "Bolas").resolve()
    assert lives(table) == [45, 40]


def test_the_lord_of_pain_hurts_another_player_for_each_first_spell():
    table = cast("Whale", mana="9", beside=[LORD], hand=["Walker"], foe=seat(hand=["Blood Pact"], mana="CCB"))
    table.resolve().cast("Bolas", "Walker").resolve().cast("Nissa", "Blood Pact", "Nissa").resolve()
    assert lives(table) == [37, 32]


def test_the_lord_of_pain_counts_teammates_spells_apart():
    hero = seat(hand=["Arachnogenesis"], mana="CCG")
    table = game(LORD, foe=hero, ally=hero, choices=["Gideon", "Nissa"])
    assert lives(table.cast("Nissa", "Arachnogenesis").cast("Gideon", "Arachnogenesis").resolve()) == [60, 54, 54]
    with not_offered("Nissa"):
        game(LORD, foe=hero, ally={}, choices=["Nissa"]).cast("Nissa", "Arachnogenesis")


@pytest.mark.parametrize("card", [LORD, SMASHER])
def test_a_countered_spell_still_hurts_for_its_value_with_x(card):
    table = cast("Old Stickfingers", 3, mana="3BG", beside=[card], hand=["Cancel"]).cast("Bolas", "Cancel").resolve()
    table.expect("Nissa", life=35)


@pytest.mark.parametrize("card", [LORD, SMASHER])
def test_its_own_casting_was_the_first_spell(card):
    resolved(card, mana="9BR", hand=["Whale"]).cast("Bolas", "Whale").resolve().expect("Nissa", life=40)


def test_smasher_picks_an_opponent_at_random():
    outcomes = {tuple(lives(resolved("Whale", beside=[SMASHER], rival={}, seed=seed))) for seed in range(6)}
    assert outcomes == {(40, 34, 40), (40, 40, 34)}


@pytest.mark.parametrize(("victim", "life", "loyalty"), [("Walker", 40, 2), ("Nissa", 37, 5)])
def test_smasher_may_hit_a_planeswalker_in_any_turn(victim, life, loyalty):
    table = resolved("Arachnogenesis", victim, beside=[tapped(SMASHER)], foe=seat("Walker"), active="Nissa")
    table.expect("Nissa", life=life, counters={"Walker": {"loyalty": loyalty}})


def test_smasher_given_up_as_a_cost_does_not_trigger():
    resolved("Vile Mutilator", beside=[SMASHER]).expect("Nissa", life=40)
