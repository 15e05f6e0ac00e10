"""The schemes of 2024 that act once."""

import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import attached, keywords, logged, not_offered, seat, tapped, with_counters
from tests.cards.schemes.staging import BOTH_VARIANTS, SCARECROW, casting, motion, resolved

PREMONITION = "A Premonition of Your Demise"
CHAOS = "Chaos Is My Plaything"
SLAUGHTER = "I Call for Slaughter"
AGONY = "I Will Savor Your Agony"
KNEEL = "Kneel Before My Legions"
ASCEND = "My Followers Ascend"
IRRESISTIBLE = "My Will Is Irresistible"
WINGS = "My Wings Enfold All"
SECRET = "No Secret Is Hidden from Me"
AWAITS = "Only I Know What Awaits"
RUNNING = "Running Is Useless"
BENDS = "Time Bends to My Will"
AMUSE = "You Exist Only to Amuse"
LIVE = "You Live Only Because I Will It"
MISTAKE = "Your Mistake Is My Triumph"
FACE = "Your Own Face Mocks You"
PLANS = "Your Plans Mean Nothing"
DEVIL = "Devil Token"


@pytest.mark.parametrize(("top", "damage"), [(["Sun Titan", "Volcanic Geyser"], 8), (["Swamp", "Ox"], 1)])
def test_premonition_aims_afterwards_for_the_total_cost(top, damage):
    table = motion(PREMONITION, Bolas=seat(library=[*top, "Rat"])).choose("Bolas", "Nissa").resolve("top")
    table.expect("Bolas", hand=top).expect("Nissa", life=20).resolve().expect("Nissa", life=20 - damage)
    assert logged(table, "reveal") == top


def test_premonition_aims_nothing_after_two_lands():
    motion(PREMONITION).resolve("top").expect(stack=0).expect("Bolas", hand=2)


def test_premonition_remembers_cards_that_have_moved_on():
    table = motion(PREMONITION, "Nissa", Bolas=seat("Mountain", library=["Lightning Bolt", "Ox"])).resolve("top")
    casting(table, "Bolas", "Lightning Bolt", "Bolas").expect("Nissa", life=18)


@BOTH_VARIANTS
@pytest.mark.parametrize("answers", [["Bear", "Ox"], [["Bear", "Ox"]]])
def test_chaos_exiles_from_each_opponent_and_gives_everyone_a_permanent(variant, answers):
    bolas, nissa = seat("Rat", library=["Nothing", "Giant", "Swamp"]), seat("Bear", "Forest", library=["Ping"])
    table = resolved(CHAOS, *answers, variant=variant, Bolas=bolas, Nissa=nissa, Gideon=seat("Ox", "Relic"))
    table.expect("Bolas", battlefield=["Rat", "Giant"], library=["Swamp", "Nothing"])
    table.expect("Nissa", exile=["Bear"], battlefield=["Forest"], library=["Ping"])
    table.expect("Gideon", exile=["Ox"], battlefield=["Relic", "Plains"])


def test_chaos_passes_over_an_opponent_with_nothing_to_target():
    table = resolved(CHAOS, Nissa=seat("Bear"), Gideon={})
    table.expect("Nissa", exile=["Bear"]).expect("Gideon", battlefield=["Plains"])


def test_chaos_does_nothing_once_every_target_is_gone():
    casting(motion(CHAOS, Nissa=seat("Bear", hand=["Bounce"])), "Nissa", "Bounce").expect("Bolas", battlefield=0)


def test_slaughter_makes_hasty_devils_and_adds_one_damage_for_a_turn():
    table = resolved(SLAUGHTER, Bolas=seat(hand=["Slay", "Ping"]), Nissa=seat(hand=["Ping"]))
    casting(table, "Bolas", "Slay", "Nissa").expect("Nissa", life=18)
    casting(table, "Nissa", "Ping", "Bolas").expect("Bolas", life=39, stats={DEVIL: "1/1"}, battlefield=2)
    table.attack([DEVIL, "Nissa"], [DEVIL, "Nissa"]).until("upkeep").expect("Nissa", life=14)
    assert keywords(casting(table, "Bolas", "Ping", "Nissa").expect("Nissa", life=13), DEVIL) == set()


def test_slaughter_adds_after_trample_is_assigned():
    table = resolved(SLAUGHTER, Bolas=seat("Ox", attached("Rancor", "Ox")), Nissa=seat("Bear"))
    table.attack(["Ox", "Nissa"]).block(["Bear", "Ox"]).until("end").expect("Nissa", life=16, graveyard=["Bear"])


@pytest.mark.parametrize(
    ("answers", "dead", "cards", "life"),
    [
        ([[1, 2, 3], "Bear", "Bolas", "Bolas"], 1, 1, 45),
        ([1, 1, 1, "Bear", "Ox", "Bear"], 2, 0, 40),
        ([[2, 3, 3], "Nissa", "Bolas", "Bolas"], 0, 0, 50),
        ([[3, 2, 2], "Bolas", "Bolas", "Nissa"], 0, 2, 40),
    ],
)
def test_agony_follows_three_modes_each_with_its_own_target(answers, dead, cards, life):
    table = resolved(AGONY, *answers, Nissa=seat("Bear", "Ox"))
    table.expect("Nissa", graveyard=dead).expect("Bolas", hand=cards, life=life)


def test_agony_cannot_destroy_with_no_creature_about():
    with pytest.raises(ScriptError, match="Step 1"):
        motion(AGONY, [1, 2, 3], "Bolas", "Bolas")


@pytest.mark.parametrize(("scheme", "answers"), [(KNEEL, [1]), (ASCEND, [])])
def test_kneel_and_a_lonely_ascent_make_a_scarecrow(scheme, answers):
    table = resolved(scheme, *answers, Nissa=seat("Bear")).expect("Bolas", battlefield=1, stats={SCARECROW: "4/4"})
    assert keywords(table, SCARECROW) == {"vigilance"}
    assert table.game.is_a(table.find(SCARECROW), "Artifact")
    assert not table.traits(SCARECROW).colors


def test_kneel_strengthens_present_creatures_for_a_turn():
    table = casting(resolved(KNEEL, 2, Bolas=seat("Rat", hand=["Summon"]), Nissa=seat("Bear")), "Bolas", "Summon")
    table.expect("Bolas", battlefield=2, stats={"Rat": "4/4", "Elf Token": "1/1"}).expect(
        "Nissa", stats={"Bear": "2/2"}
    )
    assert keywords(table, "Rat") == {"vigilance", "trample"}
    assert keywords(table.until("upkeep").expect("Bolas", stats={"Rat": "1/1"}), "Rat") == set()


def test_ascend_grows_one_creature_for_good_and_lifts_it_for_a_turn():
    table = motion(ASCEND, Bolas=seat("Rat", "Ox")).choose("Bolas", "Ox").resolve()
    assert keywords(table, "Ox") == {"flying", "vigilance"}
    table.until("upkeep").expect("Bolas", battlefield=2, stats={"Rat": "1/1", "Ox": "8/8"})
    assert keywords(table, "Ox") == set()


@BOTH_VARIANTS
@pytest.mark.parametrize(("relics", "treasures"), [(0, 4), (2, 4), (4, 6)])
def test_wealth_matches_opposing_artifacts_and_enchantments_from_four_up(variant, relics, treasures):
    seats = {"Bolas": seat("Relic"), "Nissa": seat(f"{relics} Relic", "Bear"), "Gideon": seat("Charm", "Idol")}
    table = resolved("My Wealth Will Bury You", variant=variant, **seats).activate("Bolas", "Treasure Token", "red")
    assert table.expect("Bolas", battlefield=["Relic", f"{treasures - 1} Treasure Token"]).pool("Bolas") == "R"


@BOTH_VARIANTS
def test_irresistible_keeps_all_but_the_one_that_the_target_saves(variant):
    nissa, gideon = seat("Bear", "Relic", "Rat", choices=["Ox"]), seat("Ox")
    table = resolved(IRRESISTIBLE, "Nissa", ["Bear", "Relic", "Ox"], variant=variant, Nissa=nissa, Gideon=gideon)
    table.until("upkeep").expect("Bolas", battlefield=["Bear", "Relic"])


@pytest.mark.parametrize("picked", [[], ["Bear"]])
def test_irresistible_gains_nothing_from_fewer_than_two(picked):
    resolved(IRRESISTIBLE, picked, Nissa=seat("Bear", "Ox")).expect("Bolas", battlefield=[])


@pytest.mark.parametrize("answer", ["Forest", "Rat"])
def test_irresistible_picks_no_land_and_nothing_of_its_owners(answer):
    with not_offered(answer):
        resolved(IRRESISTIBLE, answer, Bolas=seat("Rat"), Nissa=seat("Bear", "Forest"))


def test_irresistible_does_nothing_without_its_target():
    casting(motion(IRRESISTIBLE, Nissa=seat("Bear", "Ox", hand=["Veil"])), "Nissa", "Veil").expect(
        "Bolas", battlefield=0
    )


def test_wings_can_draw_two_and_copy_nothing():
    casting(resolved(WINGS, 1, Bolas=seat(hand=["Summon"])), "Bolas", "Summon").expect("Bolas", hand=2, battlefield=1)


def test_wings_copies_each_of_its_owners_instants_for_a_turn():
    table = resolved(WINGS, 2, Bolas=seat(hand=["3 Summon", "Golem"]), Nissa=seat(hand=["Summon"]))
    for player, card in [("Bolas", "Summon"), ("Bolas", "Summon"), ("Bolas", "Golem"), ("Nissa", "Summon")]:
        casting(table, player, card)
    casting(table.until("upkeep"), "Bolas", "Summon").expect("Bolas", battlefield=["Golem", "5 Elf Token"])
    table.expect("Nissa", battlefield=1)


@pytest.mark.parametrize(("answers", "life"), [([False], 14), ([True, "Gideon"], 17)])
def test_wings_copy_keeps_x_and_may_be_aimed_anew(answers, life):
    table = resolved(WINGS, 2, Bolas=seat("5 Mountain", hand=["Volcanic Geyser"]), Gideon={})
    casting(table, "Bolas", "Volcanic Geyser", 3, "Nissa", *answers).expect("Nissa", life=life)
    table.expect("Gideon", life=34 - life)


def test_wings_copy_keeps_the_mode():
    casting(resolved(WINGS, 2, Bolas=seat(hand=["Either"])), "Bolas", "Either", 2).expect("Bolas", life=42, hand=0)


def test_wings_copy_of_a_sorcery_keeps_what_was_paid():
    table = resolved(WINGS, 2, Bolas=seat("2 Mountain", hand=["Tormenting Voice", "Rat"]))
    casting(table, "Bolas", "Tormenting Voice").expect("Bolas", hand=4, graveyard=2)


@pytest.mark.parametrize(
    ("lands", "answers", "cast", "exiled"),
    [
        (5, [True], ["Ox"], ["Bog"]),
        (5, [False], [], ["Bog", "Ox"]),
        (6, [True, True], ["Ox", "Bear"], ["2 Bog"]),
        (6, [False, True], ["Bear"], ["2 Bog", "Ox"]),
    ],
)
def test_secret_digs_to_a_free_spell_and_again_with_six_lands(lands, answers, cast, exiled):
    table = resolved(SECRET, *answers, Bolas=seat(f"{lands} Swamp", library=["Bog", "Ox", "Bog", "Bear", "Rat"]))
    table.expect("Bolas", battlefield=[f"{lands} Swamp", *cast], exile=exiled, tapped=0)


def test_secret_exiles_a_library_of_lands():
    resolved(SECRET, Bolas=seat("6 Swamp")).expect("Bolas", exile=20, lost=False)


@BOTH_VARIANTS
@pytest.mark.parametrize(("answers", "arrived"), [([True, True, "Ox"], ["Relic", "Ox"]), ([False, False], [])])
def test_awaits_offers_one_card_for_each_opposing_type(variant, answers, arrived):
    bolas = seat("Swamp", hand=["Relic", "Ox", "Rat", "Charm", "Bog", "Nothing"])
    table = resolved(AWAITS, *answers, variant=variant, Bolas=bolas, Nissa=seat("Robot"), Gideon=seat("Bear"))
    table.expect("Bolas", battlefield=["Swamp", *arrived])


def test_awaits_covers_enchantments_lands_and_planeswalkers():
    cards = ["Charm", "Forest", "Gideon Jura"]
    resolved(AWAITS, True, True, True, Bolas=seat(hand=cards), Nissa=seat(*cards)).expect("Bolas", battlefield=cards)


def test_awaits_lets_a_card_of_two_types_stand_for_one():
    table = resolved(AWAITS, True, True, Bolas=seat(hand=["Robot", "Ox"]), Nissa=seat("Robot"))
    table.expect("Bolas", battlefield=["Robot", "Ox"])


@BOTH_VARIANTS
def test_rot_grows_an_ooze_by_all_opposing_lands(variant):
    seats = {"Bolas": seat("Swamp"), "Nissa": seat("2 Forest", "Bear"), "Gideon": seat("Plains")}
    table = resolved("Rot Like the Scum You Are", variant=variant, **seats)
    table.expect("Bolas", stats={"Ooze Token": "5/5"}, counters={"Ooze Token": {"+1/+1": 3}})


@pytest.mark.parametrize("picked", [[], ["Bear"], ["Bear", "Golem", "Scaled Behemoth"]])
def test_running_destroys_untargeted_creatures_picked_on_resolving(picked):
    table = motion(RUNNING, Nissa=seat("Bear", "Ox", "Golem", "Scaled Behemoth")).choose("Bolas", picked)
    table.resolve().expect("Nissa", graveyard=picked)


def test_running_refuses_two_of_one_cost():
    with pytest.raises(ScriptError, match="Step 2"):
        resolved(RUNNING, ["Bear", "Ox"], Nissa=seat("Bear", "Ox", "Golem"))


@BOTH_VARIANTS
def test_bends_gives_one_turn_with_a_scheme_and_no_untapping(variant):
    table = resolved(BENDS, variant=variant, Bolas=seat(tapped("Swamp"), schemes=[BENDS, "Roots of All Evil", "Idle"]))
    table.until("end").until("end").expect(active="Bolas").expect("Bolas", tapped=1, hand=1, battlefield=6)
    table.until("upkeep").expect(active="Nissa").until("upkeep").expect("Bolas", tapped=0)


@BOTH_VARIANTS
@pytest.mark.parametrize(("lands", "lost"), [(5, ["Relic"]), (6, ["Relic", "Bear", "Statue"])])
def test_mercy_takes_one_nonland_or_three_with_six_lands(variant, lands, lost):
    nissa = seat("Relic", "Bear", "Statue", "Ox", choices=[lost])
    seats = {"Bolas": seat(f"{lands} Swamp", "Rat"), "Nissa": nissa, "Gideon": seat("Plains", "Ox")}
    table = resolved("You Are Unworthy of Mercy", variant=variant, **seats).expect("Bolas", graveyard=0)
    table.expect("Nissa", graveyard=lost).expect("Gideon", graveyard=["Ox"])


@BOTH_VARIANTS
def test_mercy_takes_from_all_at_the_same_moment(variant):
    seats = {"Nissa": seat("Harvester of Souls", choices=[True]), "Gideon": seat("Ox")}
    resolved("You Are Unworthy of Mercy", variant=variant, **seats).expect("Nissa", hand=1)


@pytest.mark.parametrize(
    ("lands", "answers", "devils", "size"), [(5, [1], 3, "5/5"), (5, [2], 0, "1/1"), (6, [], 3, "1/1")]
)
def test_amuse_follows_one_mode_or_both_with_six_lands(lands, answers, devils, size):
    table = resolved(AMUSE, *answers, Bolas=seat(f"{lands} Swamp"), Nissa=seat("Giant"))
    table.expect("Bolas", battlefield=[f"{lands} Swamp", f"{devils} {DEVIL}"]).expect("Nissa", stats={"Giant": size})


def test_amuse_keeps_both_modes_when_a_land_goes_in_response():
    table = casting(motion(AMUSE, Bolas=seat("6 Swamp"), Nissa=seat("Ox", hand=["Slay"])), "Nissa", "Slay", "Swamp")
    table.expect("Bolas", battlefield=8).expect("Nissa", stats={"Ox": "1/1"})


@BOTH_VARIANTS
def test_amuse_humbles_present_opposing_creatures_for_a_round(variant):
    nissa = seat(with_counters("Giant", 1), "Hawk", "Forest", hand=["Bear"])
    table = resolved(AMUSE, 2, variant=variant, Bolas=seat("Ox"), Nissa=nissa).until("main1", of="Nissa")
    casting(table, "Nissa", "Bear").expect("Nissa", stats={"Giant": "2/2", "Bear": "2/2"})
    assert keywords(table.expect("Bolas", stats={"Ox": "3/3"}), "Hawk") == set()
    assert keywords(table.until("upkeep").expect("Nissa", stats={"Giant": "6/6"}), "Hawk") == {"flying"}


@BOTH_VARIANTS
def test_live_deals_out_the_totals_as_gains_and_losses(variant):
    seats = {"Bolas": seat(life=3), "Nissa": seat("Toll", life=17), "Gideon": seat("Toll", life=10)}
    table = resolved(LIVE, True, 17, 3, variant=variant, **seats).expect("Bolas", life=17)
    table.expect("Nissa", life=3, hand=1).expect("Gideon", life=10, hand=0)


def test_live_can_be_declined():
    resolved(LIVE, False).expect("Bolas", life=40).expect("Nissa", life=20)


def test_live_gives_no_total_twice():
    with pytest.raises(ScriptError, match="Step 2"):
        resolved(LIVE, True, 40, 40, Gideon=seat(life=5))


@BOTH_VARIANTS
def test_mistake_mills_everyone_and_takes_one_permanent(variant):
    nissa = seat(library=["Ping", "Ox", "Bear", "Giant"])
    table = resolved(MISTAKE, "Ox", variant=variant, Nissa=nissa, Gideon={}).expect("Gideon", graveyard=3)
    table.expect("Bolas", battlefield=["Ox"], graveyard=3).expect("Nissa", graveyard=["Ping", "Bear"])


@pytest.mark.parametrize("answer", ["Ping", "Rat"])
def test_mistake_takes_no_instant_and_nothing_buried_before(answer):
    with not_offered(answer):
        resolved(MISTAKE, answer, Nissa=seat(library=["Ping", "Ox"], graveyard=["Rat"]))


@pytest.mark.parametrize(("hosts", "arrived"), [(["Scaled Behemoth"], 1), ([], 0)])
def test_mistake_attaches_an_aura_without_targeting_or_leaves_it(hosts, arrived):
    table = resolved(MISTAKE, "Rancor", Nissa=seat(*hosts, library=["Rancor"]))
    table.expect("Bolas", battlefield=arrived).expect("Nissa", graveyard=1 - arrived, hand=0)


@BOTH_VARIANTS
@pytest.mark.parametrize(("nissas", "gideons", "drawn"), [(7, 6, 0), (7, 5, 3), (8, 2, 0), (0, 4, 3)])
def test_delicious_trims_hands_to_five_and_draws_if_few_fell(variant, nissas, gideons, drawn):
    hands = {name: seat(hand=[f"{size} Ox"]) for name, size in {"Bolas": 7, "Nissa": nissas, "Gideon": gideons}.items()}
    table = resolved("Your Nightmares Are Delicious", variant=variant, **hands).expect("Bolas", hand=7 + drawn)
    table.expect("Nissa", hand=min(nissas, 5)).expect("Gideon", hand=min(gideons, 5))


@BOTH_VARIANTS
@pytest.mark.parametrize("aims", [[], ["Bear"], ["Bear", "Ox"]])
def test_face_makes_two_tokens_copies_first(variant, aims):
    table = resolved(FACE, aims, variant=variant, Nissa=seat("Bear"), Gideon=seat("Ox"))
    table.expect("Bolas", battlefield=[*aims, f"{2 - len(aims)} {SCARECROW}"])


def test_face_copies_printed_cards_that_enter_afresh_with_no_x():
    nissa = seat(with_counters("Thragtusk", 1) | tapped("Thragtusk"), with_counters("Feral Hydra", 2))
    table = resolved(FACE, ["Thragtusk", "Feral Hydra"], Nissa=nissa)
    table.expect("Bolas", battlefield=["Thragtusk"], stats={"Thragtusk": "5/3"}, life=45, tapped=0)


@pytest.mark.parametrize(("aims", "made"), [(["Bear", "Ox"], ["Ox", SCARECROW]), (["Bear"], [])])
def test_face_replaces_a_lost_target_unless_all_are_lost(aims, made):
    table = motion(FACE, aims, Nissa=seat("Bear", "Ox", hand=["Bounce"]))
    casting(table, "Nissa", "Bounce", "Bear").expect("Bolas", battlefield=made)


def test_face_copies_a_token():
    table = casting(motion("Idle", Bolas=seat(schemes=["Idle", FACE]), Nissa=seat(hand=["Summon"])), "Nissa", "Summon")
    table.choose("Bolas", "Elf Token").until("main1", of="Bolas").resolve()
    table.expect("Bolas", battlefield=["Elf Token", SCARECROW])


def test_face_copies_nothing_of_its_owners():
    resolved(FACE, Bolas=seat("Rat")).expect("Bolas", battlefield=["Rat", f"2 {SCARECROW}"])


@BOTH_VARIANTS
@pytest.mark.parametrize(
    ("aims", "hands"),
    [
        (["Bolas", "Nissa", "Gideon"], [["7 Plains"], ["2 Plains"], []]),
        (["Nissa"], [["2 Ox"], ["2 Plains"], ["Ox"]]),
        ([], [["2 Ox"], ["3 Ox"], ["Ox"]]),
    ],
)
def test_plans_replaces_targeted_hands(variant, aims, hands):
    seats = {"Bolas": seat(hand=["2 Ox"]), "Nissa": seat(hand=["3 Ox"]), "Gideon": seat(hand=["Ox"])}
    table = resolved(PLANS, aims, variant=variant, **seats)
    for player, hand in zip(seats, hands, strict=True):
        table.expect(player, hand=hand)


def test_plans_draws_nothing_for_an_empty_hand():
    resolved(PLANS, ["Bolas", "Nissa"]).expect("Bolas", hand=0).expect("Nissa", hand=0)
