import pytest

from tests.cards.dsc.haunt import cast, game, lives, loyal, resolved, used
from tests.cards.props import keywords, not_offered, seat

GRIST = "Grist, the Hunger Tide"
NIXILIS = "Ob Nixilis Reignited"
ONYX = "Professor Onyx"
WRENN = "Wrenn and Seven"


def ultimate(card, cost, *answers, ability=3, **keys):
    return game(loyal(card, cost), **keys).activate("Bolas", card, *answers, ability=ability).resolve()


@pytest.mark.parametrize(
    ("library", "rounds"),
    [(["Bear", "Ant"], 1), (["Ant", "Formless Genesis", GRIST, "Bear", "Ant"], 4), (["Ant"], 2), ([], 1)],
)
def test_grist_repeats_for_each_insect_card(library, rounds):
    table = used(GRIST, library=library)
    table.expect("Bolas", battlefield=[GRIST, f"{rounds} Insect Token"], counters={GRIST: {"loyalty": 3 + rounds}})
    assert set(table.traits("Insect Token").colors) == set("BG")


def test_grist_repeats_even_when_gone():
    table = game(GRIST, library=["Ant", "Bear"], hand=["Slay"]).activate("Bolas", GRIST).cast("Bolas", "Slay")
    table.resolve().expect("Bolas", battlefield=["2 Insect Token"])


@pytest.mark.parametrize("victim", ["Whale", "Walker"])
def test_grist_targets_only_after_the_sacrifice(victim):
    table = game(loyal(GRIST, 2), "Rat", foe=seat("Whale", "Walker")).activate("Bolas", GRIST, ability=2)
    table.choose("Bolas", True, victim).resolve("top").expect(stack=1).expect("Bolas", battlefield=[])
    table.resolve().expect("Nissa", graveyard=[victim])


def test_grist_destroys_nothing_without_a_sacrifice():
    used(GRIST, False, ability=2, beside=["Rat"], foe=seat("Whale")).expect("Nissa", graveyard=[])
    used(GRIST, ability=2, foe=seat("Whale")).expect("Nissa", graveyard=[])


def test_grist_counts_itself_in_the_graveyard():
    assert lives(ultimate(GRIST, 5, graveyard=["Rat", "Bog"], rival={})) == [40, 38, 38]


def test_grist_is_a_creature_everywhere_but_on_the_battlefield():
    table = game(graveyard=[GRIST], hand=["Raise", "Wrath"]).cast("Bolas", "Raise").resolve()
    table.cast("Bolas", "Wrath").resolve().expect("Bolas", counters={GRIST: {"loyalty": 3}})
    resolved("Grisly Salvage", True, library=[GRIST]).expect("Bolas", hand=[GRIST])
    cast(GRIST, foe=seat("Gleeful Arsonist")).expect(stack=1)
    resolved(GRIST, foe=seat("Blood Seeker", "Rampaging Ferocidon")).expect("Bolas", life=40)


def test_nixilis_draws_and_destroys():
    used(NIXILIS).expect("Bolas", hand=1, life=39, counters={NIXILIS: {"loyalty": 6}})
    table = used(NIXILIS, ability=2, foe=seat("Whale"))
    table.expect("Nissa", graveyard=["Whale"]).expect("Bolas", counters={NIXILIS: {"loyalty": 2}})


def test_the_emblem_of_nixilis_hurts_its_holder_for_every_draw_and_outlasts_its_giver():
    table = ultimate(NIXILIS, 8, "Gideon", hand=["Peek"], rival={}).cast("Bolas", "Peek", "Bolas").resolve()
    assert lives(table) == [40, 40, 36]
    table.concede("Bolas").until("main1", of="Nissa").expect("Gideon", life=34)


@pytest.mark.parametrize(("card", "drained"), [("Nothing", 2), ("Rite", 2), ("Golem", 0)])
def test_onyx_drains_for_instants_and_sorceries(card, drained):
    table = cast(card, beside=[ONYX], rival=seat(hand=["Nothing"])).cast("Gideon", "Nothing").resolve()
    assert lives(table) == [40 + drained, 40 - drained, 40 - drained]


def test_onyx_drains_for_copies_too():
    table = cast("Nothing", beside=[ONYX], hand=["Echo"], ally={}).cast("Bolas", "Echo").resolve()
    assert lives(table) == [66, 48, 48]


def test_onyx_keeps_one_of_three():
    table = used(ONYX, "Bear", library=["Rat", "Bear", "Ox", "Whale"])
    table.expect("Bolas", life=39, hand=["Bear"], graveyard=["Rat", "Ox"], counters={ONYX: {"loyalty": 6}})


def test_onyx_takes_each_opponents_strongest():
    rival = seat("Bear", "Golem", "Rat", choices=["Golem"])
    table = used(ONYX, ability=2, beside=["Whale"], foe=seat("Giant", "Ox"), rival=rival)
    table.expect("Nissa", graveyard=["Giant"]).expect("Gideon", graveyard=["Golem"]).expect("Bolas", graveyard=[])
    with not_offered("Rat"):
        used(ONYX, ability=2, foe=rival | {"choices": ["Rat"]})


@pytest.mark.parametrize(("third", "expected"), [("rival", [40, 25, 19]), ("ally", [60, 24, 24])])
def test_onyx_asks_seven_times_for_a_card_or_three_life(third, expected):
    foe = seat(hand=["2 Bog"], choices=[True, False, True])
    assert lives(ultimate(ONYX, 8, foe=foe, **{third: {}}).expect("Nissa", hand=0)) == expected


def test_wrenn_sorts_four_cards():
    table = used(WRENN, library=["Bog", "Bear", "Forest", "Relic", "Swamp"])
    table.expect("Bolas", hand=["Bog", "Forest"], graveyard=["Bear", "Relic"], counters={WRENN: {"loyalty": 6}})


@pytest.mark.parametrize("lands", [[], ["Bog", "Forest"]])
def test_wrenn_puts_any_number_of_lands_in_tapped(lands):
    table = used(WRENN, lands, ability=2, hand=["Bog", "Forest", "Swamp", "Bear"]).play("Bolas", "Swamp")
    table.expect("Bolas", tapped=lands, counters={WRENN: {"loyalty": 5}})


def test_wrenns_treefolk_grows_with_your_lands():
    table = used(WRENN, ability=3, beside=["2 Bog"], hand=["Forest"], foe=seat("Bog")).play("Bolas", "Forest")
    assert keywords(table.expect("Bolas", stats={"Treefolk Token": "3/3"}), "Treefolk Token") == {"reach"}


def test_wrenn_returns_permanent_cards_herself_too_and_lifts_the_hand_limit():
    table = ultimate(WRENN, 8, ability=4, graveyard=["8 Bog", "Bear", "Rite"], foe=seat(graveyard=["Ox"]))
    table.until("upkeep").expect("Bolas", hand=["8 Bog", "Bear", WRENN], graveyard=["Rite"])
