import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import board, hero_turn, seat, tapped

WILLED = "Because I Have Willed It"
BOW = "Bow to My Command"
FORCES = "My Forces Are Innumerable"
LAUGHTER = "My Laughter Echoes"
MIGHTY = "The Mighty Will Fall"


def cast_nothing(table, *players):
    for player in players:
        table.cast(player, "Nothing").resolve()
    return table


def test_willed_stays_face_up_and_takes_one_off_generic_costs():
    table = board(step="draw", Bolas=seat("Swamp", hand=["Doom Blade"], schemes=[WILLED]), Nissa=seat("Bear"))
    table.until("main1").cast("Bolas", "Doom Blade").resolve().expect("Nissa", graveyard=["Bear"])
    table.until("upkeep", of="Bolas").expect("Bolas", ongoing=[WILLED], schemes=0)


def test_willed_helps_neither_coloured_costs_nor_opponents():
    table = board(
        Bolas=seat("Bear", hand=["Lightning Bolt"], ongoing=[WILLED]), Nissa=seat("Swamp", hand=["Doom Blade"])
    )
    table.cast("Bolas", "Lightning Bolt", refused=True).cast("Nissa", "Doom Blade", refused=True)


def test_willed_pays_for_part_of_x():
    table = board(Bolas=seat("5 Mountain", hand=["Volcanic Geyser"], ongoing=[WILLED]), Nissa={})
    table.cast("Bolas", "Volcanic Geyser", 4, "Nissa").resolve().expect("Nissa", life=16).expect("Bolas", tapped=5)


def test_willed_applies_after_a_tax():
    table = board(Bolas=seat("3 Mountain", hand=["Lightning Bolt"], ongoing=[WILLED]), Nissa=seat("Icefall Regent"))
    table.cast("Bolas", "Lightning Bolt", "Icefall Regent").expect("Bolas", tapped=2)


@pytest.mark.parametrize(
    ("variant", "casters", "stays"),
    [
        ("archenemy", ["Nissa", "Nissa", "Gideon", "Gideon"], False),
        ("archenemy", ["Nissa", "Nissa", "Gideon", "Bolas"], True),
        ("rumble", ["Nissa"] * 4, False),
        ("rumble", ["Nissa", "Nissa", "Nissa", "Gideon"], True),
    ],
)
def test_willed_goes_after_four_spells_by_those_whose_turn_it_is(variant, casters, stays):
    hand = ["4 Nothing"]
    table = hero_turn(
        variant=variant, Bolas=seat(hand=hand, ongoing=[WILLED]), Nissa=seat(hand=hand), Gideon=seat(hand=hand)
    )
    cast_nothing(table, *casters).until("end").expect(stack=int(not stays))
    table.resolve().expect("Bolas", ongoing=int(stays), schemes=int(not stays))


def test_willed_ignores_spells_cast_in_its_owners_turn():
    table = board(Bolas=seat(ongoing=[WILLED]), Nissa=seat(hand=["4 Nothing"]))
    cast_nothing(table, *["Nissa"] * 4).until("upkeep", of="Bolas").expect("Bolas", ongoing=[WILLED])


@pytest.mark.parametrize(("scheme", "triggers"), [(WILLED, 0), (BOW, 0), (FORCES, 1)])
def test_no_scheme_is_at_risk_in_its_owners_end_step(scheme, triggers):
    table = board(Bolas=seat("2 Giant", hand=["4 Nothing"], ongoing=[scheme]), Nissa=seat("2 Giant"))
    cast_nothing(table, *["Bolas"] * 4).until("end").expect(stack=triggers).resolve().expect("Bolas", ongoing=[scheme])


def test_willed_counts_the_spells_of_a_teammate_who_has_left():
    table = hero_turn(Bolas=seat(ongoing=[WILLED]), Nissa=seat(hand=["2 Nothing"]), Gideon=seat(hand=["2 Nothing"]))
    cast_nothing(table, "Nissa", "Nissa", "Gideon", "Gideon").concede("Gideon")
    table.until("end").resolve().expect("Bolas", ongoing=[])


def test_willed_counts_a_spell_that_fails_to_resolve():
    table = hero_turn(Bolas=seat("Bear", ongoing=[WILLED]), Nissa=seat(hand=["2 Slay", "2 Nothing"]))
    table.cast("Nissa", "Slay").cast("Nissa", "Slay").resolve()
    cast_nothing(table, "Nissa", "Nissa").until("end").resolve().expect("Bolas", ongoing=[])


def bowing(nissa, gideon, variant="archenemy"):
    """Nissa is the chosen player, and it is her main phase."""
    bolas = seat("Nicol Bolas, Planeswalker", schemes=[BOW], choices=["Nissa"])
    table = board(variant=variant, step="draw", Bolas=bolas, Nissa=nissa, Gideon=gideon)
    return table.until("main1").expect(stack=0).until("main1", of="Nissa")


def test_bow_shields_its_owner_and_planeswalkers_from_the_chosen_player_only():
    table = bowing(seat("Bear"), seat("Ox"))
    table.attack(["Bear", "Bolas"], refused=True).attack(["Bear", "Nicol Bolas, Planeswalker"], refused=True)
    table.attack(["Ox", "Bolas"]).until("main2").expect("Bolas", life=37)


def test_bow_lets_the_chosen_player_attack_a_rival():
    bowing(seat("Bear"), {}, "rumble").attack(["Bear", "Gideon"]).until("main2").expect("Gideon", life=38)


def test_bow_needs_no_answer_against_one_opponent():
    table = board(step="draw", Bolas=seat(schemes=[BOW]), Nissa=seat("Bear"))
    table.until("main1", of="Nissa").attack(["Bear", "Bolas"], refused=True)


def test_bow_goes_when_teammates_tap_eight_power_between_them_even_newcomers():
    table = bowing(seat("Mountain", hand=["Giant"]), seat("Ox", "Bear")).cast("Nissa", "Giant").resolve()
    table.choose("Nissa", True, ["Giant", "Ox"]).until("end").resolve("top")
    table.expect("Bolas", ongoing=[], schemes=[BOW]).expect("Gideon", tapped=["Ox"])
    table.expect("Nissa", tapped=["Mountain", "Giant"])


def test_bow_stays_when_they_decline():
    table = bowing(seat("Giant"), seat("Ox")).choose("Nissa", False).until("end").resolve()
    table.expect("Bolas", ongoing=[BOW]).expect("Nissa", tapped=[])


def test_bow_is_not_paid_by_seven_power():
    table = bowing(seat("Giant"), seat("Ox", "Bear")).choose("Nissa", True, ["Giant", "Bear"])
    with pytest.raises(ScriptError, match="8 or more"):
        table.until("end").resolve()


def test_bow_is_not_paid_by_tapped_creatures_or_its_owners():
    table = hero_turn(Bolas=seat("Giant", ongoing=[BOW]), Nissa=seat("Giant", tapped("Ox")))
    table.until("end").resolve().expect("Bolas", ongoing=[BOW])


def test_bow_in_a_rumble_is_offered_to_each_rival_alone():
    table = bowing(seat("Giant"), seat("Giant", "Ox"), "rumble").until("end").resolve().expect("Bolas", ongoing=[BOW])
    table.choose("Gideon", True).until("end", of="Gideon").resolve().expect("Bolas", ongoing=[])


def test_bow_outlasts_the_chosen_player_and_picks_nobody_new():
    table = bowing({}, seat("Ox")).concede("Nissa").attack(["Ox", "Bolas"])
    table.until("main2").expect("Bolas", life=37, ongoing=[BOW])


def test_bow_resolves_before_the_heroes_own_end_step_triggers():
    table = hero_turn(Bolas=seat("Bear", ongoing=[BOW]), Nissa=seat("3 Plains", hand=["Flickerwisp"]))
    table.cast("Nissa", "Flickerwisp", "Bear").resolve().until("end")
    assert [table.game.name(ability) for ability in table.game.stack] == ["Flickerwisp", BOW]


def test_forces_makes_a_horror_in_its_owners_end_step_only():
    table = board(step="draw", Bolas=seat(schemes=[FORCES]), Nissa={}).until("main2").expect("Bolas", battlefield=[])
    table.until("upkeep", of="Bolas").expect("Bolas", battlefield=["Horror Token"], stats={"Horror Token": "3/3"})
    assert table.traits("Horror Token").colors == "B"


def test_forces_goes_for_two_creatures_from_the_whole_team():
    table = hero_turn(Bolas=seat(ongoing=[FORCES]), Nissa=seat("Bear", "Giant"), Gideon=seat("Ox"))
    table.choose("Nissa", True, ["Bear", "Ox"]).until("end").resolve().expect("Bolas", ongoing=[], schemes=[FORCES])
    table.expect("Nissa", graveyard=["Bear"]).expect("Gideon", graveyard=["Ox"])


def test_forces_asks_a_team_once_and_stays_when_they_decline():
    table = hero_turn(Bolas=seat(ongoing=[FORCES]), Nissa=seat("2 Bear", choices=[False]), Gideon=seat("2 Ox"))
    table.until("end").resolve().expect("Bolas", ongoing=[FORCES]).expect("Nissa", graveyard=0)


def test_forces_is_not_paid_by_one_creature():
    table = hero_turn(Bolas=seat("Rat", ongoing=[FORCES]), Nissa=seat("Bear"))
    table.until("end").resolve().expect("Bolas", ongoing=[FORCES]).expect("Nissa", battlefield=["Bear"])


def test_forces_in_a_rumble_is_offered_to_each_rival_alone():
    table = hero_turn(variant="rumble", Bolas=seat(ongoing=[FORCES]), Nissa=seat("Bear"), Gideon=seat("2 Ox"))
    table.until("end").resolve().expect("Bolas", ongoing=[FORCES])
    table.choose("Gideon", True).until("end", of="Gideon").resolve().expect("Bolas", ongoing=[])


def laughing(scheme, *answers, **bolas):
    bolas = seat(ongoing=[LAUGHTER], schemes=[scheme, "Know Evil"], choices=list(answers), **bolas)
    return board(step="draw", Bolas=bolas, Nissa={}).until("main1")


def test_laughter_is_traded_for_a_second_run_of_a_scheme():
    table = laughing(MIGHTY, True).resolve().expect("Nissa", life=6)
    table.expect("Bolas", ongoing=[], schemes=["Know Evil", LAUGHTER, MIGHTY])


def test_laughter_can_be_kept():
    laughing(MIGHTY, False).resolve().expect("Nissa", life=13).expect("Bolas", ongoing=[LAUGHTER])


def test_laughter_ignores_ongoing_schemes():
    laughing(WILLED).expect(stack=0).expect("Bolas", ongoing=[LAUGHTER, WILLED])


def test_laughter_ignores_a_rivals_scheme():
    table = hero_turn(variant="rumble", step="draw", Bolas=seat(ongoing=[LAUGHTER]), Nissa=seat(schemes=[MIGHTY]))
    table.until("main1").resolve().expect("Bolas", life=33, ongoing=[LAUGHTER])


@pytest.mark.parametrize(("first", "life_between"), [(MIGHTY, 13), (LAUGHTER, 20)])
def test_laughter_works_before_or_after_the_scheme_resolves(first, life_between):
    table = board(step="draw", Bolas=seat(ongoing=[LAUGHTER], schemes=[MIGHTY], choices=[True]), Nissa={})
    match = table.script.match
    while match.decision.why != "trigger order":
        match.answer(match.decision.default)
    match.answer(tuple(sorted(match.decision.options, key=lambda trigger: table.game.name(trigger) != first)))
    assert table.resolve("top").game.state.players[table.seat("Nissa")].life == life_between
    table.resolve().expect("Nissa", life=6).expect("Bolas", schemes=[LAUGHTER, MIGHTY])
