"""The schemes of 2024 that stay face up."""

import pytest

from tests.cards.props import keywords, not_offered, seat
from tests.cards.schemes.staging import BOTH_VARIANTS, SCARECROW, casting, face_up, is_abandoned

DOWNFALL = "Dark Wings Bring Your Downfall"
FEAR = "Fear My Authority"
DUSKMOURN = "I Am Duskmourn"
UNTOUCHABLE = "I Am Untouchable"
TRUTH = "Mine Is the Only Truth"
TENDRILS = "My Tendrils Run Deep"
REALITY = "Reality Is Mine to Control"
HIDE = "You Cannot Hide from Me"
DEMON = "Demon Token"


def test_downfall_adds_one_demon_to_an_attack():
    table = face_up(DOWNFALL, Bolas=seat("2 Rat")).attack(["Rat", "Nissa"], ["Rat", "Nissa"]).until("end")
    table.expect("Bolas", tapped=["2 Rat", DEMON], stats={DEMON: "5/5"}).expect("Nissa", life=13)
    assert keywords(table, DEMON) == {"flying"}


@BOTH_VARIANTS
def test_downfall_demon_may_attack_another_opponent(variant):
    table = face_up(DOWNFALL, "Gideon", variant=variant, Bolas=seat("Rat"), Gideon=seat(life=20))
    table.attack(["Rat", "Nissa"]).until("end").expect("Gideon", life=15)


def test_downfall_makes_nothing_without_its_owners_attack():
    table = face_up(DOWNFALL, Bolas=seat("Rat"), Nissa=seat("Bear")).attack().until("upkeep")
    table.attack(["Bear", "Bolas"]).until("end").expect("Bolas", battlefield=["Rat"])


@pytest.mark.parametrize("active", ["Bolas", "Nissa"])
@pytest.mark.parametrize(("second", "abandoned"), [("Ox", True), ("Bear", False)])
def test_downfall_ends_after_two_of_its_owners_creatures_die(active, second, abandoned):
    table = face_up(DOWNFALL, active=active, Bolas=seat("Rat", "Ox", hand=["2 Slay"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Slay", "Rat").cast("Bolas", "Slay", second).until("end")
    assert is_abandoned(table.resolve()) == abandoned


def test_downfall_misses_deaths_in_the_end_step():
    table = face_up(DOWNFALL, Bolas=seat("2 Rat", hand=["Wipe"])).until("end")
    assert not is_abandoned(casting(table, "Bolas", "Wipe").until("upkeep", of="Bolas"))


def test_fear_makes_its_owners_creatures_bigger_and_hard_to_block():
    table = face_up(FEAR, Bolas=seat("Ox"), Nissa=seat("Bear", "Rat", "Robot")).attack(["Ox", "Nissa"])
    table.block(["Bear", "Ox"], refused=True).block(["Rat", "Ox"], ["Robot", "Ox"])
    table.expect("Bolas", stats={"Ox": "5/5"}).expect("Nissa", stats={"Bear": "2/2"})


@pytest.mark.parametrize(
    ("answers", "hand", "life", "after"),
    [
        ([True, "discard"], ["Ox"], 40, {"life": 40, "hand": 0, "ongoing": 1}),
        ([True, "life"], ["Ox"], 40, {"life": 37, "hand": 1, "ongoing": 1}),
        ([False], ["Ox"], 40, {"life": 40, "hand": 1, "ongoing": 0}),
        ([True], [], 40, {"life": 37, "ongoing": 1}),
        ([], [], 2, {"life": 2, "ongoing": 0}),
    ],
)
def test_fear_costs_a_card_or_three_life_in_its_owners_upkeep(answers, hand, life, after):
    face_up(FEAR, *answers, Bolas=seat(hand=hand, life=life)).until("upkeep", of="Bolas").resolve().expect(
        "Bolas", **after
    )


def test_duskmourn_is_spent_on_one_free_spell_of_any_timing():
    table = face_up(DUSKMOURN, True, "Giant", Bolas=seat(hand=["Giant", "Ox"])).until("end").resolve()
    table.expect("Bolas", battlefield=["Giant"], hand=["Ox"], ongoing=0)


@pytest.mark.parametrize(("answers", "card"), [([False], "Ox"), ([], "Swamp"), ([], "Tormenting Voice")])
def test_duskmourn_stays_while_nothing_is_cast(answers, card):
    face_up(DUSKMOURN, *answers, Bolas=seat(hand=[card])).until("upkeep", of="Bolas").expect("Bolas", hand=1, ongoing=1)


def test_duskmourn_gives_no_x():
    table = face_up(DUSKMOURN, True, "Nissa", Bolas=seat("5 Mountain", hand=["Volcanic Geyser"])).until("upkeep")
    table.expect("Nissa", life=20).expect("Bolas", hand=0, ongoing=0)


@pytest.mark.parametrize("aim", ["Bolas", "Rat"])
def test_untouchable_turns_away_only_opposing_spells(aim):
    table = face_up(UNTOUCHABLE, Bolas=seat("Rat", hand=["Ping"]), Nissa=seat("Bear", hand=["Ping"]))
    with not_offered(aim):
        face_up(UNTOUCHABLE, Bolas=seat("Rat"), Nissa=seat("Bear", hand=["Ping"])).cast("Nissa", "Ping", aim)
    assert not is_abandoned(casting(table, "Bolas", "Ping", aim).expect("Bolas", life=40 - (aim == "Bolas")))


@BOTH_VARIANTS
@pytest.mark.parametrize(("defender", "made"), [("Bolas", [SCARECROW]), ("Gideon Jura", [])])
def test_untouchable_becomes_one_scarecrow_when_combat_reaches_its_owner(variant, defender, made):
    table = face_up(UNTOUCHABLE, variant=variant, active="Nissa", Bolas=seat("Gideon Jura"), Nissa=seat("2 Bear"))
    table.attack(*[["Bear", defender]] * 2).until("end")
    table.expect("Bolas", battlefield=["Gideon Jura", *made], ongoing=1 - len(made))


@pytest.mark.parametrize("caster", ["Bolas", "Nissa"])
def test_truth_draws_before_anyones_spell_resolves(caster):
    table = face_up(TRUTH, **{caster: seat(hand=["Nothing"])}).cast(caster, "Nothing").resolve("top")
    table.expect(stack=1).expect("Bolas", hand=["Plains"]).expect("Nissa", hand=0)


def test_truth_draws_for_a_countered_spell():
    table = face_up(TRUTH, Bolas=seat(hand=["Golem"]), Nissa=seat(hand=["Cancel"])).cast("Bolas", "Golem")
    casting(table, "Nissa", "Cancel").expect("Bolas", hand=2, graveyard=["Golem"])


@pytest.mark.parametrize(
    ("variant", "turn", "abandoned"),
    [("archenemy", "Bolas", False), ("archenemy", "Nissa", True), ("rumble", "Nissa", False), ("rumble", "Jace", True)],
)
def test_truth_ends_if_its_owner_drew_in_the_turn_just_before(variant, turn, abandoned):
    table = face_up(TRUTH, variant=variant, Nissa=seat(hand=["Nothing"]), Jace={}).until("end", of=turn)
    assert is_abandoned(casting(table, "Nissa", "Nothing").until("draw", of="Bolas")) == abandoned


@pytest.mark.parametrize(("spell", "plays"), [("Nothing", 2), ("Sprawl", 3)])
def test_tendrils_adds_one_land_a_turn_to_any_others(spell, plays):
    table = casting(face_up(TENDRILS, Bolas=seat(hand=["4 Swamp", spell]), Nissa=seat(hand=["Plains"])), "Bolas", spell)
    for _play in range(plays):
        table.play("Bolas", "Swamp")
    table.play("Bolas", "Swamp", refused=True).until("main1").play("Nissa", "Plains")
    table.play("Nissa", "Plains", refused=True)


@pytest.mark.parametrize(("active", "lands", "drawn"), [("Bolas", 5, 0), ("Bolas", 6, 2), ("Nissa", 6, 0)])
def test_tendrils_ends_with_two_cards_at_six_lands(active, lands, drawn):
    table = face_up(TENDRILS, active=active, Bolas=seat(f"{lands} Swamp"), Nissa=seat("6 Forest"))
    table.until("end").resolve().expect("Bolas", hand=drawn, ongoing=int(not drawn))


def test_tendrils_counts_lands_again_on_resolving():
    table = face_up(TENDRILS, Bolas=seat("6 Swamp"), Nissa=seat(hand=["Slay"])).until("end")
    casting(table, "Nissa", "Slay").expect("Bolas", hand=0, ongoing=1)


@pytest.mark.parametrize(("answer", "golems"), [(True, 2), (False, 1)])
def test_reality_may_be_spent_to_copy_a_permanent_spell(answer, golems):
    table = casting(face_up(REALITY, Bolas=seat(hand=["Golem", "Wipe"])), "Bolas", "Golem", answer)
    table.expect("Bolas", battlefield=golems, ongoing=2 - golems)
    casting(table, "Bolas", "Wipe", *[False] * (not answer)).expect("Bolas", graveyard=["Golem", "Wipe"])


@pytest.mark.parametrize(("answers", "life"), [([False], 18), ([True, "Gideon"], 19)])
def test_reality_copy_may_be_aimed_anew(answers, life):
    table = face_up(REALITY, Bolas=seat(hand=["Ping"]), Gideon={})
    casting(table, "Bolas", "Ping", "Nissa", True, *answers).expect("Nissa", life=life).expect("Gideon", life=38 - life)


def test_reality_copies_a_countered_spell_and_ignores_opponents():
    table = face_up(REALITY, True, Bolas=seat(hand=["Golem"]), Nissa=seat(hand=["Cancel"])).cast("Bolas", "Golem")
    casting(table, "Nissa", "Cancel").expect("Bolas", battlefield=["Golem"], graveyard=["Golem"])


def test_reality_is_spent_only_once_for_two_waiting_spells():
    table = face_up(REALITY, True, Bolas=seat(hand=["2 Summon"])).cast("Bolas", "Summon")
    casting(table, "Bolas", "Summon").expect("Bolas", battlefield=3)


def test_hide_sends_one_creature_past_blockers_in_its_owners_turn():
    table = face_up(HIDE, "Rat", Bolas=seat("Rat", "Ox"), Nissa=seat("Giant")).attack(["Rat", "Nissa"], ["Ox", "Nissa"])
    table.block(["Giant", "Rat"], refused=True).block(["Giant", "Ox"]).until("end").expect("Bolas", tapped=0)
    table.until("end").expect("Nissa", life=17).expect("Bolas", stats={"Rat": "1/1"})


def test_hide_may_aim_at_nothing():
    face_up(HIDE, [], Bolas=seat("Rat")).until("end").expect("Bolas", stats={"Rat": "1/1"})


@pytest.mark.parametrize(
    ("variant", "life", "abandoned"),
    [("archenemy", 10, False), ("archenemy", 9, True), ("rumble", 20, False), ("rumble", 19, True)],
)
def test_hide_ends_in_the_turn_of_an_opponent_below_half(variant, life, abandoned):
    table = face_up(HIDE, variant=variant, Bolas=seat(life=1), Gideon=seat(life=life)).until("main2", of="Gideon")
    assert not is_abandoned(table)
    assert is_abandoned(table.until("end").resolve()) == abandoned
