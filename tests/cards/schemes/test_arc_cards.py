"""The schemes of 2010 that move cards and make tokens."""

import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import attached, keywords, logged, not_offered, seat, tapped, with_counters
from tests.cards.schemes.staging import BOTH_VARIANTS, casting, motion, resolved, shuffled

SMOLDER = "All Shall Smolder in My Wake"
DANCE = "Dance, Pathetic Marionette"
HOPE = "Every Hope Shall Vanish"
VESTIGE = "Every Last Vestige Shall Rot"
MAGICS = "I Call on the Ancient Magics"
CLONEFORGE = "Ignite the Cloneforge!"
MAW = "Into the Earthen Maw"
INTRODUCTIONS = "Introductions Are in Order"
WISH = "My Wish Is Your Command"
OFFERING = "Nature Demands an Offering"
COHORT = "Perhaps You've Met My Cohort"
REALMS = "Realms Befitting My Majesty"
TOOTH = "Tooth, Claw, and Tail"
FEED = "Feed the Machine"
SELF_OR_OTHERS = pytest.mark.parametrize(
    ("scheme", "zone", "card", "share"),
    [
        (FEED, "battlefield", "Bear", 1),
        ("May Civilization Collapse", "battlefield", "Forest", 1),
        ("Surrender Your Thoughts", "hand", "Bear", 2),
    ],
)


@pytest.mark.parametrize("aims", [("Relic", "Charm", "Bog"), ([], "Charm", []), ("Relic", [], "Bog"), ([], [], [])])
def test_smolder_destroys_what_each_target_names(aims):
    table = resolved(SMOLDER, *aims, Nissa=seat("Relic", "Charm", "Bog", "Forest"))
    table.expect("Nissa", graveyard=[aim for aim in aims if aim])


def test_smolder_cannot_aim_at_a_basic_land():
    with not_offered("Forest"):
        motion(SMOLDER, "Forest", Nissa=seat("Bog", "Forest"))


def test_smolder_goes_on_without_one_target():
    table = motion(SMOLDER, "Relic", "Charm", Nissa=seat("Relic", "Charm", hand=["Bounce"]))
    casting(table, "Nissa", "Bounce", "Relic").expect("Nissa", hand=["Relic"], graveyard=["Bounce", "Charm"])


@BOTH_VARIANTS
def test_destruction_leaves_one_opponent_only_lands_and_the_indestructible(variant):
    nissa = seat("Bear", "Relic", "Gideon Jura", "Statue", "Forest")
    table = resolved(
        "Behold the Power of Destruction", "Nissa", variant=variant, Bolas=seat("Rat"), Nissa=nissa, Gideon=seat("Ox")
    )
    table.expect("Nissa", battlefield=["Statue", "Forest"]).expect("Gideon", graveyard=0).expect("Bolas", graveyard=0)


@BOTH_VARIANTS
def test_dance_takes_one_creature_and_buries_all_else_revealed(variant):
    nissa, gideon = seat(library=["Forest", "Bear", "Rat"]), seat(library=["Relic", "Ox", "Plains"])
    table = resolved(DANCE, "Ox", variant=variant, Nissa=nissa, Gideon=gideon)
    table.expect("Bolas", battlefield=["Ox"], library=20).expect("Gideon", graveyard=["Relic"], library=["Plains"])
    table.expect("Nissa", graveyard=["Forest", "Bear"], library=["Rat"])


@pytest.mark.parametrize(("card", "taken"), [("Ox", ["Ox"]), ("Relic", [])])
def test_dance_buries_a_whole_library_without_creatures(card, taken):
    table = resolved(DANCE, Gideon=seat(library=[card]))
    table.expect("Bolas", battlefield=taken).expect("Nissa", graveyard=20, library=0)


@BOTH_VARIANTS
def test_vision_deals_everyone_new_hands(variant):
    old = seat("Rat", hand=["2 Bear"], graveyard=["Ox"], exile=["Giant"])
    table = resolved("Embrace My Diabolical Vision", variant=variant, Bolas=old, Nissa=old, Gideon={})
    table.expect("Bolas", hand=7, library=16, graveyard=0, exile=1, battlefield=1)
    table.expect("Nissa", hand=4, library=19, graveyard=0).expect("Gideon", hand=4, library=16)
    assert shuffled(table) == ["Bolas", "Gideon", "Nissa"]


@BOTH_VARIANTS
@pytest.mark.parametrize("answers", [["Bear", "Ox"], [["Bear", "Ox"]]])
def test_hope_takes_one_nonland_card_from_each_hand(variant, answers):
    hands = {"Nissa": ["Bear", "Rat"], "Gideon": ["Ox", "Giant"], "Chandra": ["Mountain"], "Bolas": ["Golem"]}
    table = resolved(HOPE, *answers, variant=variant, **{name: seat(hand=hand) for name, hand in hands.items()})
    table.expect("Nissa", graveyard=["Bear"]).expect("Gideon", graveyard=["Ox"]).expect("Chandra", hand=1)
    assert sorted(logged(table, "reveal")) == ["Bear", "Giant", "Mountain", "Ox", "Rat"]


def test_hope_cannot_take_two_from_one_hand():
    with pytest.raises(ScriptError, match="Step 2"):
        resolved(HOPE, ["Bear", "Rat"], Nissa=seat(hand=["Bear", "Rat"]), Gideon=seat(hand=["Ox"]))


def test_hope_asks_only_about_the_hand_that_offers_a_choice():
    table = resolved(HOPE, "Ox", Nissa=seat(hand=["Bear", "Forest"]), Gideon=seat(hand=["Ox", "Giant"]))
    table.expect("Nissa", graveyard=["Bear"]).expect("Gideon", graveyard=["Ox"])


@pytest.mark.parametrize(("answers", "paid", "gone"), [([True, 2], 2, 3), ([True, 0], 0, 1), ([False], 0, 0)])
def test_vestige_sinks_one_players_nonlands_up_to_x(answers, paid, gone):
    nissa = seat("Golem", "Bear", "Relic", "Idol", "Forest")
    table = motion(VESTIGE, "Nissa", Bolas=seat("3 Swamp", "Rat"), Nissa=nissa, Gideon=seat("Ox"))
    table.expect("Bolas", tapped=0).choose("Bolas", *answers).resolve().expect("Bolas", tapped=paid, battlefield=4)
    table.expect("Nissa", battlefield=5 - gone, library=20 + gone).expect("Gideon", battlefield=1)
    assert table.names("Nissa", "library")[:20] == ["Plains"] * 20


def test_vestige_can_aim_at_its_owner():
    resolved(VESTIGE, "Bolas", True, 1, Bolas=seat("Swamp", "Rat")).expect("Bolas", library=["20 Plains", "Rat"])


@pytest.mark.parametrize(
    ("scheme", "lands", "count", "name", "size", "colors", "abilities"),
    [
        ("Evil Comes to Fruition", 9, 7, "Plant Token", "0/1", "G", set()),
        ("Evil Comes to Fruition", 10, 7, "Elemental Token", "3/3", "G", set()),
        ("Look Skyward and Despair", 0, 1, "Dragon Token", "5/5", "R", {"flying"}),
        ("Roots of All Evil", 0, 5, "Saproling Token", "1/1", "G", set()),
        ("The Iron Guardian Stirs", 0, 1, "Golem Token", "4/6", "", set()),
        ("Rotted Ones, Lay Siege", 0, 1, "Zombie Token", "2/2", "B", set()),
    ],
)
def test_token_schemes_make_their_creatures(scheme, lands, count, name, size, colors, abilities):
    table = resolved(scheme, Bolas=seat(f"{lands} Swamp"), Nissa=seat("Forest"))
    table.expect("Bolas", battlefield=[f"{lands} Swamp", f"{count} {name}"], stats={name: size}, tapped=0)
    assert (set(table.traits(name).colors), keywords(table, name)) == (set(colors), abilities)
    assert table.game.is_a(table.find(name), "Artifact") == (name == "Golem Token")


@BOTH_VARIANTS
@SELF_OR_OTHERS
@pytest.mark.parametrize(("word", "own", "others"), [("self", 2, 0), ("others", 0, 1)])
def test_the_target_suffers_double_or_passes_it_on(variant, scheme, zone, card, share, word, own, others):
    rich = {"battlefield": ["Relic"]} | {zone: [f"5 {card}"]}
    nissa = rich | {"choices": [word]}
    table = resolved(scheme, "Nissa", variant=variant, Bolas=rich, Nissa=nissa, Gideon=rich, Jace=rich)
    table.expect("Nissa", graveyard=own * share).expect("Bolas", graveyard=0)
    table.expect("Gideon", graveyard=others * share).expect("Jace", graveyard=others * share)


@SELF_OR_OTHERS
def test_a_lone_target_may_pass_it_on_to_nobody(scheme, zone, card, share):
    resolved(scheme, Nissa={zone: [f"{share} {card}"], "choices": ["others"]}).expect("Nissa", graveyard=0)


@pytest.mark.parametrize("scheme", [FEED, "May Civilization Collapse", "Surrender Your Thoughts"])
def test_a_target_with_nothing_to_lose_may_take_it(scheme):
    table = resolved(scheme, "Nissa", Nissa=seat("Relic", choices=["self"]), Gideon=seat("Ox", "Plains", hand=["Ox"]))
    table.expect("Nissa", graveyard=0).expect("Gideon", graveyard=0)


def test_feed_leaves_the_pick_to_the_victim():
    nissa = seat("Bear", "Ox", "Rat", choices=["self", ["Rat", "Ox"]])
    resolved(FEED, Nissa=nissa).expect("Nissa", battlefield=["Bear"])


@BOTH_VARIANTS
def test_magics_shows_each_others_find_but_not_its_owners_two(variant):
    library = ["Bear", "Ox", "Rat", "Giant"]
    nissa, gideon = seat(library=library, choices=["Bear"]), seat(library=library, choices=["Ox"])
    table = resolved(MAGICS, ["Rat", "Giant"], variant=variant, Bolas=seat(library=library), Nissa=nissa, Gideon=gideon)
    table.expect("Bolas", hand=["Rat", "Giant"]).expect("Nissa", hand=["Bear"]).expect("Gideon", hand=["Ox"])
    assert (logged(table, "reveal"), shuffled(table)) == (["Bear", "Ox"], ["Bolas", "Gideon", "Nissa"])


def test_magics_does_not_let_a_search_fail():
    with pytest.raises(ScriptError, match="Step 2"):
        resolved(MAGICS, ["2 Plains"], Nissa=seat(choices=[[]]))


def test_cloneforge_copies_the_printed_card_alone():
    nissa = seat(with_counters("Bear", 2) | tapped("Bear"), attached("Rancor", "Bear"))
    table = resolved(CLONEFORGE, "Bear", Nissa=nissa)
    table.expect("Bolas", battlefield=["Bear"], stats={"Bear": "2/2"}, tapped=0)


@pytest.mark.parametrize(
    ("original", "result"),
    [("Forest", ["Forest"]), ("Gideon Jura", ["Gideon Jura"]), (with_counters("Feral Hydra", 3), [])],
)
def test_cloneforge_copies_any_opposing_permanent_with_no_x(original, result):
    resolved(CLONEFORGE, Bolas=seat("Rat"), Nissa=seat(original)).expect("Bolas", battlefield=["Rat", *result])


def test_cloneforge_copy_triggers_on_entering():
    resolved(CLONEFORGE, Nissa=seat("Thragtusk")).expect("Bolas", life=45)


def test_cloneforge_copies_a_token():
    table = motion("Idle", Bolas=seat(schemes=["Idle", CLONEFORGE]), Nissa=seat(hand=["Summon"]))
    casting(table, "Nissa", "Summon").until("main1", of="Bolas").resolve().expect("Bolas", battlefield=["Elf Token"])


def test_cloneforge_copies_what_a_copy_copies():
    nissa = seat("Ox", hand=["Mirror", "Slay"])
    table = casting(motion("Idle", Bolas=seat(schemes=["Idle", CLONEFORGE]), Nissa=nissa), "Nissa", "Mirror")
    casting(table, "Nissa", "Slay").until("main2").until("main2", of="Bolas").expect("Bolas", stats={"Ox": "3/3"})


def test_cloneforge_aura_enchants_without_targeting():
    nissa = seat("Scaled Behemoth", "Bear", attached("Rancor", "Bear"))
    resolved(CLONEFORGE, "Rancor", "Scaled Behemoth", Nissa=nissa).expect("Nissa", stats={"Scaled Behemoth": "8/7"})


def test_cloneforge_makes_nothing_of_what_has_left():
    table = motion(CLONEFORGE, Nissa=seat("Bear", hand=["Bounce"]))
    casting(table, "Nissa", "Bounce").expect("Bolas", battlefield=[])


@BOTH_VARIANTS
def test_maw_exiles_a_flier_a_walker_and_one_graveyard(variant):
    nissa, gideon = seat("Hawk", "Bear", graveyard=["Rat"]), seat(graveyard=["Ox", "Plains"])
    table = resolved(MAW, "Hawk", "Bear", "Gideon", variant=variant, Nissa=nissa, Gideon=gideon)
    table.expect("Nissa", exile=["Hawk", "Bear"], graveyard=1).expect("Gideon", exile=2)


def test_maw_may_aim_at_nothing():
    resolved(MAW, [], [], [], Nissa=seat("Hawk", "Bear", graveyard=["Rat"])).expect("Nissa", exile=0)


@pytest.mark.parametrize("answers", [["Bear"], [[], "Hawk"], [[], [], "Bolas"]])
def test_maw_keeps_each_target_to_its_kind(answers):
    with not_offered(answers[-1]):
        motion(MAW, *answers, Nissa=seat("Hawk", "Bear"))


def test_introductions_fixes_its_mode_early_and_finds_a_creature():
    table = motion(INTRODUCTIONS, 1, Bolas=seat(library=["Swamp", "Ox"])).expect(stack=1)
    table.choose("Bolas", "Ox").resolve().expect("Bolas", hand=["Ox"])
    assert (logged(table, "reveal"), shuffled(table)) == (["Ox"], ["Bolas"])


@pytest.mark.parametrize(("answer", "arrived"), [(True, ["Ox"]), (False, [])])
def test_introductions_may_put_in_a_creature_from_hand(answer, arrived):
    resolved(INTRODUCTIONS, 2, answer, Bolas=seat(hand=["Relic", "Ox"])).expect("Bolas", battlefield=arrived)


@pytest.mark.parametrize(("scheme", "answers"), [(INTRODUCTIONS, [1]), (COHORT, []), (REALMS, [])])
def test_searches_find_nothing_of_another_kind(scheme, answers):
    with not_offered("Bog"):
        resolved(scheme, *answers, "Bog", Bolas=seat(library=["Bog", "Ox", "Gideon Jura", "Swamp"]))


def test_cohort_brings_a_planeswalker():
    table = resolved(COHORT, "Gideon Jura", Bolas=seat(library=["Ox", "Gideon Jura"]))
    assert shuffled(table.expect("Bolas", counters={"Gideon Jura": {"loyalty": 6}})) == ["Bolas"]


@pytest.mark.parametrize("count", [0, 1, 2])
def test_realms_brings_up_to_two_tapped_basics(count):
    table = resolved(REALMS, ["Plains"] * count).expect("Bolas", battlefield=count, tapped=count)
    assert shuffled(table) == ["Bolas"]


@BOTH_VARIANTS
def test_wish_casts_one_card_from_any_hand_whatever_its_timing(variant):
    table = resolved(WISH, True, "Relic", variant=variant, Nissa=seat(hand=["Charm"]), Gideon=seat(hand=["Relic"]))
    table.expect("Bolas", battlefield=["Relic"]).expect("Nissa", hand=["Charm"])
    assert logged(table, "reveal") == ["Charm", "Relic"]


def test_wish_can_be_declined():
    resolved(WISH, False, Nissa=seat(hand=["Relic"])).expect("Nissa", hand=["Relic"])


def test_wish_offers_no_creature_land_or_spell_without_a_target():
    resolved(WISH, Bolas=seat(hand=["Relic"]), Nissa=seat(hand=["Bear", "Forest", "Doom Blade"])).expect(
        "Nissa", hand=3
    )


def test_wish_asks_for_no_pick_among_one_card_and_has_no_x():
    table = resolved(WISH, True, "Nissa", Bolas=seat("5 Mountain"), Nissa=seat(hand=["Volcanic Geyser"]))
    table.expect("Nissa", life=20, graveyard=["Volcanic Geyser"])


def test_wish_allows_a_kicker():
    table = resolved(WISH, True, True, Bolas=seat("2 Swamp"), Nissa=seat(hand=["Breath of Darigaaz"]))
    table.expect("Nissa", life=16).expect("Bolas", tapped=2)


def test_wish_charges_its_owner_an_additional_cost():
    table = resolved(WISH, True, Bolas=seat(hand=["Rat"]), Nissa=seat(hand=["Tormenting Voice"]))
    table.expect("Bolas", graveyard=["Rat"], hand=2)


@BOTH_VARIANTS
def test_offering_tucks_one_of_each_kind_from_any_opponent(variant):
    nissa = seat("Bear", "Relic", "Charm", "Forest", choices=["Ox", "Forest"])
    keys = {"Bolas": seat("Rat", "Swamp"), "Gideon": seat("Ox", "Plains"), "Jace": {}}
    table = resolved(OFFERING, "Nissa", variant=variant, Nissa=nissa, **keys).expect("Bolas", battlefield=2)
    table.expect("Nissa", battlefield=["Bear"], library=23).expect("Gideon", battlefield=["Plains"], library=21)
    assert shuffled(table) == ["Gideon", "Nissa"]


def test_offering_counts_nothing_twice_and_skips_missing_kinds():
    resolved(OFFERING, Nissa=seat("Robot", "Relic", "Forest")).expect("Nissa", battlefield=[], library=23)


def test_offering_shuffles_for_the_owner_of_a_stolen_card():
    table = motion(OFFERING, Bolas=seat("Rat"), Nissa=seat(hand=["Steal"]))
    assert shuffled(casting(table, "Nissa", "Steal").expect("Bolas", library=21)) == ["Bolas"]


def test_offering_shuffles_for_the_owner_of_a_token():
    table = casting(motion(OFFERING, Nissa=seat(hand=["Summon"])), "Nissa", "Summon")
    assert shuffled(table.expect("Nissa", battlefield=[], library=20)) == ["Nissa"]


@BOTH_VARIANTS
def test_blood_takes_a_creature_or_else_two_cards(variant):
    nissa, gideon = seat("Bear", "Ox", hand=["3 Rat"], choices=["Ox"]), seat("Relic", hand=["3 Rat"])
    table = resolved("Only Blood Ends Your Nightmares", variant=variant, Bolas=gideon, Nissa=nissa, Gideon=gideon)
    table.expect("Nissa", graveyard=["Ox"]).expect("Gideon", graveyard=["2 Rat"]).expect("Bolas", graveyard=0)


@pytest.mark.parametrize("spell", ["Steal", "Summon"])
def test_blood_is_content_with_a_stolen_creature_or_a_token(spell):
    table = motion("Only Blood Ends Your Nightmares", Bolas=seat("Rat"), Nissa=seat(hand=[spell, "2 Bear"]))
    casting(table, "Nissa", spell).expect("Nissa", battlefield=[], hand=2)


@pytest.mark.parametrize("aims", [[], ["Bear"], ["Bear", "Relic", "Charm"]])
def test_tooth_destroys_up_to_three(aims):
    resolved(TOOTH, aims, Nissa=seat("Bear", "Relic", "Charm", "Ox")).expect("Nissa", graveyard=aims)


@pytest.mark.parametrize(("aims", "problem"), [(["Forest"], "does not answer"), (["4 Bear"], "at most 3")])
def test_tooth_takes_no_land_and_no_fourth(aims, problem):
    with pytest.raises(ScriptError, match=problem):
        motion(TOOTH, aims, Nissa=seat("4 Bear", "Forest"))


def test_sealed_splits_three_cards_between_battlefield_and_hand():
    table = resolved("Your Fate Is Thrice Sealed", Bolas=seat(library=["Swamp", "Ox", "Bog", "Forest"]))
    table.expect("Bolas", battlefield=["Swamp", "Bog"], tapped=0, hand=["Ox"], library=["Forest"])
    assert logged(table, "reveal") == ["Swamp", "Ox", "Bog"]
