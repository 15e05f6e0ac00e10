"""Instructions on invented cards, read and then played. Ann's library starts with Forest, Ox and Yak."""

import pytest

from tests.oracle.test_reading import reading, table

OX = "Creature — Ox"


def cast(text, *answers, type_line="Instant", **setup):
    return table(text, type_line, **setup).cast("Ann", "Thing", *answers).resolve()


def test_each_pick_is_from_what_the_last_one_left():
    text = "Look at the top three cards of your library. Exile one of them, put one of them into your graveyard, and"
    board = cast(f"{text} put the rest into your hand.", "Ox", "Forest")
    board.expect("Ann", exile=["Ox"], graveyard=["Forest", "Thing"], hand=["Yak"])


def test_a_declined_pick_leaves_all_as_the_rest():
    text = "Reveal the top two cards of your library. You may exile an Ox card from among them. Put the rest into your"
    cast(f"{text} hand.", False).expect("Ann", hand=["Forest", "Ox"], exile=[])


def test_a_search_can_be_shared_between_two_zones():
    text = "Search your library for up to two Ox cards, put one into your graveyard and the other onto the battlefield,"
    cast(f"{text} then shuffle.", ["Ox", "Yak"], "Yak").expect("Ann", battlefield=["Ox"], graveyard=["Yak", "Thing"])


def test_a_milled_card_can_be_picked():
    board = cast("Mill two cards, then put an Ox card milled this way onto the battlefield. It gains reach.")
    board.expect("Ann", battlefield=["Ox"], graveyard=["Forest", "Thing"])
    assert "reach" in board.traits("Ox").keywords


@pytest.mark.parametrize(("which", "hand"), [("that card", ["Ox"]), ("those cards", ["Forest", "Ox"])])
def test_after_revealing_until_that_card_is_the_hit_and_those_cards_are_all(which, hand):
    text = f"Reveal cards from the top of your library until you reveal an Ox card. Put {which} into your hand."
    cast(text).expect("Ann", hand=hand)


def test_another_players_option_is_theirs_to_take():
    text = "Tap target Ox. Its controller may pay {0}. If the player doesn't, you gain 7 life."
    board = table(text, theirs=["Ox"]).cast("Ann", "Thing").choose("Bob", False).resolve()
    board.expect("Ann", life=27)


def test_a_player_stays_the_doer_when_it_changes_its_meaning():
    board = cast("Exile target Ox. Its controller creates a Food token, then loses 7 life.", theirs=["Ox"])
    board.expect("Bob", life=13, battlefield=["Food Token"])


def test_they_is_each_player_in_turn():
    board = cast("Each player loses 3 life for each Ox they control.", own=["Ox"], theirs=["Ox", "Yak"])
    board.expect("Ann", life=17).expect("Bob", life=14)


def test_what_was_destroyed_this_way_is_counted_as_it_was():
    text = "Destroy all Oxes. You gain 3 life for each Ox an opponent controls destroyed this way."
    cast(text, own=["Ox"], theirs=["Ox", "Yak"]).expect("Ann", life=26)


def test_that_many_is_what_the_last_instruction_moved():
    board = cast("Sacrifice any number of Oxes, then mill that many cards.", ["Ox", "Yak"], own=["Ox", "Yak"])
    board.expect("Ann", graveyard=5)


def test_the_sacrificed_creature_can_be_the_cost():
    text = "Sacrifice an Ox: Target opponent mills cards equal to the sacrificed creature's toughness."
    cast(text, type_line="Artifact", own=["Ox"]).activate("Ann", "Thing").resolve().expect("Bob", graveyard=2)


def test_a_returned_creature_is_measured_as_it_was():
    text = "Put three +1/+1 counters on each Ox. Return an Ox you control to its owner's hand. You gain life equal to"
    cast(f"{text} that creature's power.", own=["Ox"]).expect("Ann", life=25)


@pytest.mark.parametrize(("own", "size"), [([], "3/3"), (["Forest"], "9/9")])
def test_instead_replaces_the_sentence_before(own, size):
    text = "Target Ox gets +1/+1 until end of turn. If you control a Forest, it gets +7/+7 until end of turn instead."
    cast(text, own=own, theirs=["Ox"]).expect("Bob", stats={"Ox": size})


def test_otherwise_answers_an_if_that_comes_last():
    board = cast("Exile target Ox if it's tapped. Otherwise, tap it.", theirs=["Ox"])
    board.expect("Bob", tapped=["Ox"], exile=[])


@pytest.mark.parametrize(("own", "exiled"), [([], []), (["Forest"], ["Ox"])])
def test_when_you_do_needs_the_deed_and_targets_afterwards(own, exiled):
    cast("Sacrifice a Forest. When you do, exile target Ox.", own=own, theirs=["Ox"]).expect("Bob", exile=exiled)


@pytest.mark.parametrize(("pays", "size"), [(True, "9/9"), (False, "2/2")])
def test_a_sentence_about_an_options_target_is_part_of_the_option(pays, size):
    text = "You may pay 3 life. If you do, tap target Ox. It gets +7/+7 until end of turn."
    cast(text, pays, theirs=["Ox"]).expect("Bob", stats={"Ox": size})


def test_a_permanent_misses_only_its_next_untap_step():
    board = cast("Tap target Forest. It doesn't untap during its controller's next untap step.", theirs=["Forest"])
    board.until("main1", of="Bob").expect("Bob", tapped=["Forest"])
    board.until("main1", of="Ann").until("main1", of="Bob").expect("Bob", tapped=[])


@pytest.mark.parametrize(("lands", "answers", "life"), [(1, (), 13), (2, (True,), 20)])
def test_a_price_can_be_asked_for_each_of_something(lands, answers, life):
    text = "You lose 7 life unless you pay {1} for each Ox you control."
    cast(text, *answers, own=["Ox", "Yak", f"{lands} Forest"]).expect("Ann", life=life)


def test_a_coin_has_two_outcomes():
    text = "Flip a coin. If you win the flip, you gain 7 life. If you lose the flip, you gain 7 life."
    cast(text).expect("Ann", life=27)


@pytest.mark.parametrize(("own", "answers", "life"), [([], (1,), 21), (["Ox"], ([1, 2],), 28)])
def test_a_second_mode_can_depend_on_a_condition(own, answers, life):
    text = "Choose one. If you control an Ox as you cast this spell, you may choose both instead."
    cast(f"{text}\n• You gain 1 life.\n• Big Meal — You gain 7 life.", *answers, own=own).expect("Ann", life=life)


def test_a_second_if_asks_about_the_same_thing_as_the_first():
    text = "Exile target permanent. If it was a permanent you don't control, create a Food token. If it was an Ox, you"
    cast(f"{text} gain 7 life.", theirs=["Ox"]).expect("Ann", life=27, battlefield=["Food Token"])


def test_a_later_turn_remembers_who_controlled_the_target():
    board = cast("Exile target Ox. Its controller loses 7 life at the beginning of the next upkeep.", theirs=["Ox"])
    board.until("main1", of="Bob").expect("Bob", life=13).expect("Ann", life=20)


def test_a_copy_has_its_exceptions():
    board = cast("Create a token that's a copy of target Ox, except it's 7/1 and it has reach.", theirs=["Yak"])
    board.expect("Ann", stats={"Yak": "7/1"})


def test_it_has_finishes_a_token():
    board = cast('Create a 7/1 blue Ox creature token. It has "Pay 3 life: Mill a card."')
    board.activate("Ann", "Ox Token").resolve().expect("Ann", life=17, graveyard=["Thing", "Forest"])


def test_a_trigger_can_last_for_the_turn():
    board = cast("Whenever an Ox dies this turn, you gain 3 life. Destroy all Oxes.", theirs=["Ox", "Yak"])
    board.expect("Ann", life=26)


def test_exploring_takes_a_land_and_grows_on_anything_else():
    board = cast("Target Ox explores, then it explores.", False, own=["Yak"])
    board.expect("Ann", hand=["Forest"], stats={"Yak": "3/3"})


def test_conniving_grows_only_on_a_nonland():
    cast("Target Ox connives.", own=["Yak"]).expect("Ann", graveyard=["Forest", "Thing"], stats={"Yak": "2/2"})
    cast("Mill a card. Target Ox connives.", own=["Yak"]).expect("Ann", stats={"Yak": "3/3"})


def test_amassing_twice_makes_one_army():
    board = cast("Amass Orcs 4, then amass Zombies 5.").expect("Ann", stats={"Orc Army Token": "9/9"})
    assert "Zombie" in board.traits("Orc Army Token").subtypes


@pytest.mark.parametrize(("answer", "place"), [(True, "battlefield"), (False, "hand")])
def test_a_discovered_card_is_cast_or_kept(answer, place):
    cast("Discover 9.", answer).expect("Ann", exile=[], **{place: ["Ox"]})


def test_basic_land_types_and_colors_are_counted_once_each():
    text = "You gain 3 life for each basic land type among lands you control. Mill a card for each color among Oxes."
    cast(text, own=["2 Forest", "Plains", "Ox"]).expect("Ann", life=26, graveyard=1)


def test_an_opponent_is_compared_with_you():
    text = "You gain 7 life if an opponent controls more Oxes than you."
    cast(text, own=["Ox"], theirs=["Ox"]).expect("Ann", life=20)
    cast(text, theirs=["Ox"]).expect("Ann", life=27)


@pytest.mark.parametrize(
    ("type_line", "text"),
    [
        ("Instant", "Tap target Ox. If it's red, you may exile it instead."),
        ("Instant", "Tap target Ox. If you control a Forest, tap target Forest instead."),
        ("Instant", "You gain life equal to the sacrificed creature's power."),
        ("Instant", "You gain 9 life for each Ox destroyed this way."),
        ("Instant", "Mill a card. It gets +9/+9 until end of turn."),
        ("Instant", "Tap all Oxes. Those creatures can't block this turn."),
        ("Instant", "Each player may sacrifice an Ox."),
        ("Instant", "You gain 9 life for each Ox that attacked this turn."),
        ("Instant", "Target spell becomes red until end of turn."),
        ("Instant", "You may pay 9 life. When you do, tap target Ox.\nMill nine cards."),
        (OX, "Each Forest has reach as long as it's tapped."),
        (OX, "Whenever an Ox attacks, reveal the top card of your library. Exile that creature."),
        (OX, "Discard a card, Sacrifice an Ox: You gain life equal to the discarded card's mana value."),
    ],
)
def test_what_could_be_played_wrongly_is_refused(type_line, text):
    assert not reading(text, type_line).is_automated
