"""The schemes of 2010 that change life, turns, combat and what players may do."""

import pytest

from tests.cards.props import keywords, not_offered, seat, tapped
from tests.cards.schemes.staging import BOTH_VARIANTS, casting, motion, resolved

DISPLAY = "A Display of My Dark Power"
TIME = "All in Good Time"
REALM = "Approach My Molten Realm"
CHAMPION = "Choose Your Champion"
DRENCH = "Drench the Soil in Their Blood"
MASTERSTROKE = "My Crushing Masterstroke"
PLOTS = "Plots That Span Centuries"
SIEGE = "Rotted Ones, Lay Siege"
SERVE = "The Dead Shall Serve"
PIECES = "The Pieces Are Coming Together"
BRIGHTEST = "Which of You Burns Brightest?"
WILL = "Your Will Is Not Your Own"
ROOTS = "Roots of All Evil"
ZOMBIE = "Zombie Token"


@BOTH_VARIANTS
def test_display_doubles_everyones_lands_for_a_round(variant):
    table = resolved(DISPLAY, variant=variant, Bolas=seat("Swamp"), Nissa=seat("Forest"))
    assert table.activate("Bolas", "Swamp").pool("Bolas") == "BB"
    assert table.until("end", of="Nissa").activate("Nissa", "Forest").expect(stack=0).pool("Nissa") == "GG"
    assert table.until("upkeep").activate("Bolas", "Swamp").pool("Bolas") == "B"


def test_display_pays_for_spells_and_covers_a_later_land():
    table = resolved(DISPLAY, Bolas=seat(hand=["Swamp", "Relic"])).play("Bolas", "Swamp")
    casting(table, "Bolas", "Relic").expect("Bolas", battlefield=["Swamp", "Relic"])


def test_display_doubles_colourless_but_no_artifact():
    table = resolved(DISPLAY, Bolas=seat("Thran Dynamo", "Grixis Panorama"))
    assert table.activate("Bolas", "Thran Dynamo").activate("Bolas", "Grixis Panorama").pool("Bolas") == "C" * 5


def test_display_adds_one_chosen_type_of_a_pair():
    table = resolved(DISPLAY, Nissa=seat("Rakdos Carnarium")).activate("Nissa", "Rakdos Carnarium", "red")
    assert table.expect().pool("Nissa") == "BRR"


def test_display_adds_nothing_to_nothing():
    assert (
        resolved(DISPLAY, Bolas=seat("Waste")).activate("Bolas", "Waste").expect("Bolas", tapped=1).pool("Bolas") == ""
    )


def test_a_round_ends_even_if_the_untap_step_is_skipped():
    table = casting(resolved(REALM, Bolas=seat(hand=["Hasten", "Ping"])), "Bolas", "Hasten").until("upkeep")
    casting(table.expect(active="Bolas"), "Bolas", "Ping", "Nissa").expect("Nissa", life=19)


@BOTH_VARIANTS
def test_time_gives_one_turn_without_a_scheme(variant):
    table = resolved(TIME, variant=variant, Bolas=seat(schemes=[TIME, ROOTS])).until("main1")
    table.expect(active="Bolas", stack=0).expect("Bolas", hand=1, schemes=[ROOTS, TIME])
    table.until("main1").expect(active="Nissa").until("main1").resolve().expect("Bolas", battlefield=5)


@BOTH_VARIANTS
def test_realm_doubles_all_damage_for_a_round(variant):
    table = resolved(REALM, variant=variant, Nissa=seat("Bear", "Ox", "Gideon Jura", hand=["3 Ping"]))
    table.cast("Nissa", "Ping", "Bear").cast("Nissa", "Ping", "Gideon Jura").resolve()
    table.expect("Nissa", graveyard=["Bear", "2 Ping"], counters={"Gideon Jura": {"loyalty": 4}})
    table.until("upkeep").attack(["Ox", "Bolas"]).until("upkeep").expect("Bolas", life=34)
    casting(table, "Nissa", "Ping", "Bolas").expect("Bolas", life=33)


def test_realm_doubles_after_dividing():
    table = resolved(REALM, Bolas=seat("7 Mountain", hand=["Fireball"]), Gideon={})
    casting(table, "Bolas", "Fireball", 5, ["Nissa", "Gideon"]).expect("Nissa", life=16).expect("Gideon", life=16)


def test_realm_leaves_the_order_of_replacements_to_the_victim():
    table = casting(resolved(REALM, Bolas=seat(hand=["Ping"]), Nissa=seat(hand=["Brace"])), "Nissa", "Brace")
    match = table.cast("Bolas", "Ping", "Nissa").script.match
    while table.game.stack and match.decision.why == "priority":
        match.answer(match.decision.default)
    assert (match.decision.why.name, match.decision.player) == ("REPLACEMENT_ORDER", table.seat("Nissa"))


def championing(champion, **keys):
    hero = seat("Bear", "Forest", hand=["2 Nothing"])
    nissa = hero | {"choices": [champion]}
    return resolved(CHAMPION, "Nissa", Bolas=hero, Nissa=nissa, Gideon=hero, **keys)


@BOTH_VARIANTS
@pytest.mark.parametrize("champion", ["Nissa", "Gideon", "Bolas"])
def test_champion_and_owner_alone_cast_for_a_round(variant, champion):
    table = championing(champion, variant=variant).until("end", of="Gideon")
    for player in ("Bolas", "Nissa", "Gideon"):
        table.cast(player, "Nothing", refused=player not in ("Bolas", champion)).resolve()
    table.until("upkeep").cast("Nissa", "Nothing").cast("Gideon", "Nothing").expect(stack=2)


def test_champion_alone_attacks_but_the_others_block_and_activate():
    table = championing("Gideon").attack(["Bear", "Nissa"]).block(["Nissa/Bear", "Bolas/Bear"])
    assert table.activate("Nissa", "Forest").pool("Nissa") == "G"
    table = championing("Gideon").until("upkeep").attack(["Nissa/Bear", "Bolas"], refused=True)
    table.attack(["Gideon/Bear", "Bolas"]).until("end").expect("Bolas", life=38)


def test_champion_also_holds_back_a_later_creature():
    table = resolved(CHAMPION, Nissa=seat("Vitu-Ghazi, the City-Tree", "2 Forest", "2 Plains", choices=["Bolas"]))
    table.activate("Nissa", "Vitu-Ghazi, the City-Tree", ability=2).resolve().until("upkeep")
    table.attack(["Saproling Token", "Bolas"], refused=True).expect("Nissa", battlefield=6)


def test_drench_adds_a_combat_and_vigilance_for_creatures_already_there():
    table = casting(resolved(DRENCH, Bolas=seat("Ox", hand=["Summon"]), Nissa=seat("Rat")), "Bolas", "Summon")
    assert [keywords(table, name) for name in ("Ox", "Elf Token", "Rat")] == [{"vigilance"}, set(), set()]
    table.attack(["Ox", "Nissa"]).until("main2").expect(stack=0).attack(["Ox", "Nissa"]).until("main2")
    table.expect("Nissa", life=14).until("combat").expect(active="Nissa")
    assert keywords(table, "Ox") == set()


@BOTH_VARIANTS
def test_convulsions_gains_all_that_is_lost_even_below_zero(variant):
    seats = {"Nissa": seat(life=1), "Gideon": seat(life=2), "Jace": seat(life=10)}
    table = resolved("I Delight in Your Convulsions", variant=variant, **seats)
    table.expect("Bolas", life=49).expect("Jace", life=7).expect("Nissa", lost=True)


def test_convulsions_gains_nothing_from_one_who_left():
    motion("I Delight in Your Convulsions", Gideon={}).concede("Gideon").resolve().expect("Bolas", life=43)


@BOTH_VARIANTS
def test_fire_burns_each_opponent_by_their_own_hand(variant):
    seats = {"Bolas": seat(hand=["Ox"]), "Nissa": seat(hand=["3 Ox"], life=9), "Gideon": seat(life=9)}
    table = resolved("Know Naught but Fire", variant=variant, **seats)
    table.expect("Bolas", life=40).expect("Nissa", life=6).expect("Gideon", life=9)


@BOTH_VARIANTS
@pytest.mark.parametrize("own", [2, 40])
def test_flesh_makes_opponents_lose_life_down_to_their_lowest(variant, own):
    seats = {"Bolas": seat(life=own), "Nissa": seat("Toll", life=12), "Gideon": seat("Toll", life=5)}
    table = resolved("Mortal Flesh Is Weak", variant=variant, **seats)
    table.expect("Bolas", life=own).expect("Nissa", life=5, hand=1).expect("Gideon", life=5, hand=0)


@BOTH_VARIANTS
def test_masterstroke_turns_nonlands_on_their_owners_for_a_turn(variant):
    nissa, gideon = seat(tapped("Bear"), tapped("Relic"), tapped("Forest"), life=20), seat("Ox", life=20)
    table = resolved(MASTERSTROKE, variant=variant, Bolas=seat(tapped("Rat")), Nissa=nissa, Gideon=gideon)
    table.expect("Bolas", battlefield=["Rat", "Bear", "Relic", "Ox"], tapped=["Rat"]).expect("Nissa", tapped=["Forest"])
    table.attack(refused=True).attack(["Bear", "Gideon"], ["Ox", "Nissa"], refused=True).until("upkeep")
    table.expect("Nissa", life=18, battlefield=3).expect("Gideon", life=17, battlefield=["Ox"])
    assert keywords(table.attack(), "Bear") == set()


def test_masterstroke_sends_a_stolen_creature_at_its_owner():
    table = casting(motion(MASTERSTROKE, Nissa=seat(hand=["Steal"]), Gideon=seat("Ox")), "Nissa", "Steal")
    table.until("end").expect("Gideon", life=17).expect("Nissa", life=20)


def test_masterstroke_compels_what_becomes_a_creature_later():
    table = resolved(MASTERSTROKE, Nissa=seat("Gideon Jura")).activate("Bolas", "Gideon Jura", ability=3)
    table.until("end").expect("Nissa", life=14)


@pytest.mark.parametrize("spell", ["Tire", "Pacify"])
def test_masterstroke_excuses_a_creature_that_cannot_attack(spell):
    table = resolved(MASTERSTROKE, Nissa=seat("Bear", hand=[spell]))
    casting(table, "Nissa", spell).until("end").expect("Nissa", life=20)


@pytest.mark.parametrize(("answers", "x"), [([True, 3], 3), ([True, 0], 0), ([False], 0)])
def test_genius_buys_life_and_cards_on_resolving(answers, x):
    table = motion("My Genius Knows No Bounds", Bolas=seat("4 Swamp")).choose("Bolas", *answers).resolve()
    table.expect("Bolas", life=40 + x, hand=x, tapped=x)


def test_plots_triples_the_next_scheme_only():
    table = resolved(PLOTS, Bolas=seat(schemes=[PLOTS, f"5 {ROOTS}"])).expect("Bolas", battlefield=0)
    table.until("main2", of="Nissa").until("main2").expect("Bolas", battlefield=15)
    table.until("main2", of="Bolas").expect("Bolas", battlefield=20)


def test_plots_does_nothing_for_a_rival():
    table = resolved(PLOTS, variant="rumble", Nissa=seat(schemes=[f"3 {ROOTS}"]))
    table.until("end", of="Nissa").expect("Nissa", battlefield=5)


def test_plots_waits_out_a_turn_without_schemes():
    table = resolved(PLOTS, Bolas=seat(schemes=[PLOTS, PLOTS, TIME, "Idle", f"5 {ROOTS}"])).until("upkeep", of="Bolas")
    table.until("end").until("end").expect(active="Bolas").expect("Bolas", battlefield=0)
    table.until("end", of="Bolas").expect("Bolas", battlefield=15)


def test_plots_with_a_short_deck_sets_what_there_is():
    table = resolved(PLOTS, Bolas=seat(schemes=[PLOTS, ROOTS])).until("upkeep", of="Bolas")
    table.until("end").expect("Bolas", battlefield=5, schemes=2)


@BOTH_VARIANTS
def test_siege_sends_a_zombie_at_each_opponent_every_turn(variant):
    table = resolved(SIEGE, variant=variant, Nissa=seat(life=20), Gideon=seat(life=20)).until("end")
    table.until("end", of="Bolas").until("end", of="Bolas").expect("Nissa", life=16).expect("Gideon", life=16)


def conscripted(scheme, **keys):
    """Bolas's next turn, with a 2/2 bound to attack Nissa."""
    nissa = keys.pop("Nissa", {}) | {"graveyard": ["Bear"]}
    return resolved(scheme, *["Bear"] * (scheme == SERVE), Nissa=nissa, **keys).until("upkeep", of="Bolas")


@pytest.mark.parametrize(("scheme", "name"), [(SIEGE, ZOMBIE), (SERVE, "Bear")])
def test_conscripts_attack_their_player_in_every_combat(scheme, name):
    table = conscripted(scheme, Bolas=seat("Sparring Mummy", hand=["Again"]), Nissa=seat("Gideon Jura"))
    table.until("main1").attack(refused=True).attack([name, "Gideon Jura"], refused=True).until("main2")
    table.game.update(table.find(name), tapped=False)
    casting(table, "Bolas", "Again").until("end").expect("Nissa", life=16)


@pytest.mark.parametrize("scheme", [SIEGE, SERVE])
@pytest.mark.parametrize("spell", ["Tire", "Pacify", "Steal"])
def test_conscripts_that_cannot_attack_their_player_stay_home(scheme, spell):
    table = casting(conscripted(scheme, Nissa=seat(hand=[spell])), "Nissa", spell)
    table.until("end", of="Nissa").expect("Nissa", life=20).expect("Bolas", life=40)


def test_siege_zombie_is_free_once_its_player_has_left():
    table = conscripted(SIEGE, Gideon={}).concede("Gideon")
    table.attack([ZOMBIE, "Nissa"]).expect("Bolas", battlefield=2, tapped=1)


@BOTH_VARIANTS
@pytest.mark.parametrize(("first", "life"), [("Bear", 18), ([], 20)])
def test_serve_raises_up_to_one_from_each_opponent_against_them(variant, first, life):
    nissa, gideon = seat(graveyard=["Bear", "Rat"], life=20), seat(graveyard=["Ox"], life=20)
    table = resolved(SERVE, first, "Ox", variant=variant, Nissa=nissa, Gideon=gideon, Jace={}).until("end")
    table.until("end", of="Bolas").expect("Nissa", life=life).expect("Gideon", life=17)


def test_serve_takes_one_list_for_its_one_printed_target():
    table = resolved(SERVE, ["Bear", "Ox"], Nissa=seat(graveyard=["Bear", "Rat"]), Gideon=seat(graveyard=["Ox"]))
    table.expect("Bolas", battlefield=["Bear", "Ox"])


@pytest.mark.parametrize("answer", ["Relic", "Rat"])
def test_serve_raises_only_opposing_creatures(answer):
    with not_offered(answer):
        motion(SERVE, answer, Bolas=seat(graveyard=["Rat"]), Nissa=seat(graveyard=["Bear", "Relic"]))


@BOTH_VARIANTS
@pytest.mark.parametrize(("word", "own", "others"), [("self", 14, 20), ("others", 20, 17)])
def test_flammable_burns_the_target_or_the_rest(variant, word, own, others):
    seats = {"Nissa": seat(life=20, choices=[word]), "Gideon": seat(life=20), "Jace": seat(life=20)}
    table = resolved("The Fate of the Flammable", "Nissa", variant=variant, **seats).expect("Bolas", life=40)
    table.expect("Nissa", life=own).expect("Gideon", life=others).expect("Jace", life=others)


def test_pieces_draws_two_and_cheapens_artifacts_this_turn():
    table = resolved(PIECES, Bolas=seat(hand=["3 Relic", "Charm", "Idol"])).expect("Bolas", hand=7)
    casting(casting(table, "Bolas", "Relic"), "Bolas", "Relic").cast("Bolas", "Charm", refused=True)
    table.cast("Bolas", "Idol", refused=True).until("main1", of="Bolas").cast("Bolas", "Relic", refused=True)


def test_pieces_cheapens_nothing_for_an_opponent():
    table = resolved(PIECES, Nissa=seat("Plains", "Island", hand=["Ethersworn Shieldmage"]))
    table.cast("Nissa", "Ethersworn Shieldmage", refused=True)


@BOTH_VARIANTS
@pytest.mark.parametrize(("aim", "life", "loyalty"), [("Nissa", 18, 6), ("Gideon Jura", 20, 4)])
def test_brightest_burns_the_target_and_that_sides_creatures(variant, aim, life, loyalty):
    seats = {"Bolas": seat("3 Swamp", "Rat"), "Nissa": seat("Bear", "Ox", "Gideon Jura", life=20), "Jace": seat("Rat")}
    table = resolved(BRIGHTEST, aim, True, 2, variant=variant, **seats).expect("Bolas", tapped=2, graveyard=0)
    table.expect("Nissa", life=life, graveyard=["Bear"], counters={"Gideon Jura": {"loyalty": loyalty}})
    table.expect("Jace", graveyard=0)


def test_brightest_declined_burns_nothing():
    resolved(BRIGHTEST, False, Bolas=seat("Swamp"), Nissa=seat("Rat")).expect("Nissa", life=20, graveyard=0)


def test_fathom_draws_four_and_lifts_the_hand_limit_for_one_round():
    table = resolved("Your Puny Minds Cannot Fathom", Bolas=seat(hand=["7 Bear"]), Nissa=seat(hand=["7 Plains"]))
    table.until("upkeep", of="Bolas").expect("Bolas", hand=11).expect("Nissa", hand=7)
    table.choose("Bolas", ["5 Bear"]).until("upkeep").expect("Bolas", hand=7)


@pytest.mark.parametrize("bear", ["Bear", tapped("Bear")])
def test_will_borrows_a_creature_bigger_and_ready(bear):
    table = resolved(WILL, Bolas=seat("Rat"), Nissa=seat(bear, "Forest"))
    assert keywords(table, "Bear") == {"trample", "haste"}
    table.attack(["Bear", "Nissa"]).until("upkeep").expect("Nissa", life=15, stats={"Bear": "2/2"})
    assert keywords(table, "Bear") == set()
