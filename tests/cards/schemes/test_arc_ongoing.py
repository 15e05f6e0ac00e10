"""The schemes of 2010 that stay face up."""

import pytest

from tests.cards.props import keywords, not_offered, seat, tapped
from tests.cards.schemes.staging import BOTH_VARIANTS, casting, face_up, is_abandoned, resolved, stage

AWE = "I Bask in Your Silent Awe"
KNOW = "I Know All, I See All"
WRETCH = "Imprison This Insolent Wretch"
HORDE = "My Undead Horde Awakens"
SHIELDS = "Nature Shields Its Own"
NOTHING = "Nothing Can Stop Me Now"
SOIL = "The Very Soil Shall Shake"
DOOM = "Your Inescapable Doom"
JAILING_NISSA = {"card": WRETCH, "chosen": "Nissa"}


@BOTH_VARIANTS
def test_awe_allows_each_opponent_one_spell_a_turn(variant):
    hand = seat(hand=["3 Nothing"])
    table = face_up(AWE, variant=variant, Bolas=hand, Nissa=hand, Gideon=hand)
    for player in ("Bolas", "Bolas", "Nissa", "Gideon"):
        casting(table, player, "Nothing")
    table.cast("Nissa", "Nothing", refused=True).until("upkeep").cast("Nissa", "Nothing").expect(stack=1)


def test_awe_counts_a_spell_cast_before_it_turned_up():
    table = stage(step="draw", Bolas=seat(schemes=[AWE]), Nissa=seat(hand=["2 Nothing"]))
    casting(table, "Nissa", "Nothing").until("main1").expect(stack=0).cast("Nissa", "Nothing", refused=True)


@BOTH_VARIANTS
@pytest.mark.parametrize(
    ("caster", "turn", "abandoned"), [("Nissa", "Bolas", True), ("Bolas", "Nissa", True), ("Nissa", "Nissa", False)]
)
def test_awe_ends_unless_an_opponent_cast_since_its_owners_turn(variant, caster, turn, abandoned):
    hand = seat(hand=["Nothing"])
    table = face_up(AWE, variant=variant, Bolas=hand, Nissa=hand, Gideon={}).until("end", of=turn)
    assert is_abandoned(casting(table, caster, "Nothing").until("draw", of="Bolas")) == abandoned


def test_awe_is_kept_for_one_round_by_a_spell_in_response():
    table = face_up(AWE, Nissa=seat(hand=["Nothing"])).until("upkeep", of="Bolas").expect(stack=1)
    assert not is_abandoned(casting(table, "Nissa", "Nothing"))
    assert is_abandoned(table.until("upkeep", of="Bolas").resolve())


@BOTH_VARIANTS
def test_know_untaps_its_owners_permanents_in_each_opposing_turn(variant):
    table = face_up(KNOW, variant=variant, Bolas=seat(tapped("Rat"), tapped("Swamp")), Gideon={}).until("upkeep")
    table.expect("Bolas", tapped=0).activate("Bolas", "Swamp").until("upkeep").expect("Bolas", tapped=0)


def test_know_untaps_nothing_for_a_rival():
    face_up(KNOW, variant="rumble", Gideon=seat(tapped("Ox"))).until("upkeep").expect("Gideon", tapped=1)


def test_know_untaps_what_is_held_only_in_its_owners_untap_step():
    nissa = seat(ongoing=[{"card": WRETCH, "chosen": "Bolas"}])
    face_up(KNOW, variant="rumble", Bolas=seat(tapped("Rat")), Nissa=nissa).until("upkeep").expect("Bolas", tapped=0)


@pytest.mark.parametrize("active", ["Bolas", "Nissa"])
@pytest.mark.parametrize(("spells", "abandoned"), [(["Mill"], False), (["Mill", "Forget"], True)])
def test_know_ends_after_three_cards_reach_its_owners_graveyard(active, spells, abandoned):
    table = face_up(KNOW, active=active, Bolas=seat(hand=spells), Nissa=seat(hand=["Mill"]))
    for spell in spells:
        casting(table, "Bolas", spell)
    assert is_abandoned(casting(table, "Nissa", "Mill").until("end").resolve()) == abandoned


def test_know_counts_no_token():
    table = casting(face_up(KNOW, Bolas=seat(hand=["Summon", "Slay"])), "Bolas", "Summon")
    casting(table, "Bolas", "Slay").until("end").expect(stack=0)


def test_know_counts_no_copy_of_a_spell():
    table = stage(Bolas=seat(hand=["2 Nothing"], ongoing=[KNOW, "Reality Is Mine to Control"]))
    casting(casting(table, "Bolas", "Nothing", True), "Bolas", "Nothing").until("end").expect(stack=0)


def test_know_counts_cards_from_before_it_turned_up():
    table = stage(step="draw", Bolas=seat(schemes=[KNOW], hand=["2 Mill"]))
    assert is_abandoned(
        casting(casting(table, "Bolas", "Mill"), "Bolas", "Mill").until("end").expect(stack=1).resolve()
    )


@BOTH_VARIANTS
def test_wretch_keeps_one_opponent_tapped(variant):
    weary = seat(tapped("Bear"), tapped("Forest"))
    table = resolved(WRETCH, "Nissa", variant=variant, Bolas=weary, Nissa=weary, Gideon=weary)
    table.until("upkeep", of="Bolas").expect("Nissa", tapped=2).expect("Gideon", tapped=0).expect("Bolas", tapped=0)


@pytest.mark.parametrize(("defender", "abandoned"), [("Nissa", True), ("Gideon", False), ("Gideon Jura", False)])
def test_wretch_ends_when_the_prisoner_is_attacked(defender, abandoned):
    table = face_up(JAILING_NISSA, Bolas=seat("2 Rat"), Nissa=seat("Gideon Jura"), Gideon={})
    table.attack(["Rat", defender], ["Rat", defender]).expect(stack=int(abandoned))
    assert is_abandoned(table.resolve()) == abandoned


@pytest.mark.parametrize(("aim", "abandoned"), [("Nissa", True), ("Gideon", False), ("Bear", False)])
def test_wretch_ends_when_anyone_targets_the_prisoner(aim, abandoned):
    table = face_up(JAILING_NISSA, Nissa=seat(tapped("Bear")), Gideon=seat(hand=["Ping"]))
    casting(table, "Gideon", "Ping", aim).until("upkeep").expect("Nissa", tapped=int(not abandoned))
    assert is_abandoned(table) == abandoned


def test_wretch_ends_when_an_ability_targets_the_prisoner():
    table = face_up(JAILING_NISSA, Bolas=seat(schemes=["Behold the Power of Destruction"]), step="draw")
    assert is_abandoned(table.until("main2"))


def test_wretch_forgets_its_last_prisoner():
    table = face_up(JAILING_NISSA, Bolas=seat("Rat"), Nissa=seat("Forest"), Gideon={}).attack(["Rat", "Nissa"])
    table.choose("Bolas", "Gideon").until("main1", of="Bolas").resolve().activate("Nissa", "Forest")
    table.until("upkeep").expect("Nissa", tapped=0).expect("Bolas", ongoing=[WRETCH])


@BOTH_VARIANTS
@pytest.mark.parametrize(("answer", "raised"), [(True, ["Ox"]), (False, [])])
def test_horde_may_raise_a_creature_in_its_owners_end_step_only(variant, answer, raised):
    table = face_up(HORDE, "Ox", answer, variant=variant, Nissa=seat(graveyard=["Bear"]), Gideon=seat(graveyard=["Ox"]))
    table.until("upkeep", of="Bolas").expect("Bolas", battlefield=raised)


def test_horde_raises_neither_its_owners_dead_nor_an_artifact():
    face_up(HORDE, Bolas=seat(graveyard=["Rat"]), Nissa=seat(graveyard=["Relic"])).until("end").expect(stack=0)


@pytest.mark.parametrize(
    ("spell", "aim", "abandoned"),
    [("Slay", "Bear", True), ("Slay", "Ox", True), ("Slay", "Rat", False), ("Bounce", "Bear", False)],
)
def test_horde_ends_when_any_that_it_raised_dies(spell, aim, abandoned):
    table = face_up(HORDE, "Bear", True, True, Bolas=seat("Rat"), Nissa=seat(graveyard=["Bear", "Ox"], hand=[spell]))
    table.until("end").until("end", of="Bolas").resolve()
    assert is_abandoned(casting(table, "Nissa", spell, aim).expect("Bolas", battlefield=2)) == abandoned


def test_horde_ends_when_what_it_raised_dies_on_another_side():
    table = face_up(HORDE, True, Nissa=seat(graveyard=["Ox"], hand=["Steal", "Slay"])).until("upkeep")
    assert is_abandoned(casting(casting(table, "Nissa", "Steal"), "Nissa", "Slay"))


def test_shields_plant_was_never_declared_a_blocker():
    table = face_up(SHIELDS, active="Nissa", Bolas=seat("Drum", "Giant"), Nissa=seat("Bear", "Ox"))
    table.attack(["Bear", "Bolas"], ["Ox", "Bolas"]).block(["Giant", "Ox"]).until("end").expect("Bolas", life=41)


@pytest.mark.parametrize("defender", ["Bolas", "Gideon Jura"])
def test_shields_blocks_each_unblocked_attacker_even_a_flier(defender):
    table = face_up(SHIELDS, active="Nissa", Bolas=seat("Giant", "Gideon Jura"), Nissa=seat("Hawk", "Bear", "Ox"))
    table.attack(*[[name, defender] for name in ("Hawk", "Bear", "Ox")]).block(["Giant", "Ox"]).resolve()
    table.expect("Bolas", battlefield=["Giant", "Gideon Jura", "2 Plant Token"], stats={"Plant Token": "0/1"})
    table.until("end").expect("Bolas", life=40, battlefield=2, counters={"Gideon Jura": {"loyalty": 6}})


def test_shields_plant_makes_the_attacker_become_blocked():
    table = face_up(SHIELDS, active="Nissa", Nissa=seat("Brawler")).attack(["Brawler", "Bolas"])
    table.until("end").expect("Nissa", life=21)


@pytest.mark.parametrize("active", ["Bolas", "Nissa"])
def test_shields_ignores_attacks_on_others(active):
    table = face_up(SHIELDS, variant="rumble", active=active, Gideon={}, **{active: seat("4 Rat")})
    table.attack(*[["Rat", "Gideon"]] * 4).until("end").expect("Gideon", life=36).expect("Bolas", ongoing=1)


@pytest.mark.parametrize(("fourth", "abandoned"), [("Bolas", True), ("Gideon Jura", False)])
def test_shields_ends_after_a_combat_with_four_attacking_its_owner(fourth, abandoned):
    table = face_up(SHIELDS, active="Nissa", Bolas=seat("Gideon Jura"), Nissa=seat("3 Bear"), Gideon=seat("Ox"))
    table.attack(*[["Bear", "Bolas"]] * 3, ["Ox", fourth]).block().resolve().expect("Bolas", ongoing=1)
    assert is_abandoned(table.until("main2").expect("Bolas", life=40)) == abandoned


@BOTH_VARIANTS
@pytest.mark.parametrize(("copies", "life"), [(1, 37), (2, 39)])
def test_nothing_takes_one_off_each_opposing_source(variant, copies, life):
    table = face_up(f"{copies} {NOTHING}", variant=variant, active="Nissa", Nissa=seat("Bear", "Ox", hand=["Ping"]))
    casting(table, "Nissa", "Ping", "Bolas").attack(["Bear", "Bolas"], ["Ox", "Bolas"])
    table.until("end").expect("Bolas", life=life)


def test_nothing_shields_no_planeswalker_and_stops_no_own_source():
    table = face_up(NOTHING, Bolas=seat("Gideon Jura", hand=["Ping"]), Nissa=seat(hand=["Ping"]))
    table.cast("Bolas", "Ping", "Bolas").cast("Nissa", "Ping", "Gideon Jura").resolve()
    table.expect("Bolas", life=39, counters={"Gideon Jura": {"loyalty": 5}})


@pytest.mark.parametrize(("spell", "abandoned"), [("Ping", True), ("Drain", False)])
def test_nothing_ends_after_five_damage_from_any_side(spell, abandoned):
    table = face_up(NOTHING, active="Nissa", Bolas=seat(hand=[spell]), Nissa=seat("Giant"))
    casting(table, "Bolas", spell, "Bolas").attack(["Giant", "Bolas"]).until("end").expect(stack=int(abandoned))
    assert is_abandoned(table.resolve().expect("Bolas", life=35)) == abandoned


@pytest.mark.parametrize(
    ("spell", "aim", "abandoned"),
    [("Slay", "Rat", True), ("Slay", "Bear", False), ("Slay", "Relic", False), ("Bounce", "Rat", False)],
)
def test_soil_strengthens_its_owners_creatures_until_one_dies(spell, aim, abandoned):
    table = face_up(SOIL, Bolas=seat("Rat", "Ox", "Relic", hand=[spell]), Nissa=seat("Bear"))
    assert (keywords(table.expect("Nissa", stats={"Bear": "2/2"}), "Ox"), keywords(table, "Bear")) == (
        {"trample"},
        set(),
    )
    casting(table, "Bolas", spell, aim).expect("Bolas", stats={"Ox": "3/3" if abandoned else "5/5"})
    assert is_abandoned(table) == abandoned


@BOTH_VARIANTS
def test_doom_grows_each_round_and_follows_the_highest_life(variant):
    table = face_up(DOOM, variant=variant, Nissa=seat(life=20), Gideon=seat(life=18))
    table.until("end").until("end", of="Bolas").until("end", of="Bolas").resolve()
    table.expect("Nissa", life=17).expect("Gideon", life=15).expect("Bolas", life=40, counters={DOOM: {"doom": 3}})


def test_doom_lets_its_owner_break_a_tie():
    face_up(DOOM, "Gideon", Gideon={}).until("upkeep").expect("Gideon", life=19).expect("Nissa", life=20)
    with not_offered("Jace"):
        face_up(DOOM, "Jace", Gideon={}, Jace=seat(life=19)).until("upkeep")
