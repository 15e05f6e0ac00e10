import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import attached, board, hero_turn, keywords, not_offered, seat, tapped, with_counters

WALKER = "Gideon Jura"
ODRIC = "Odric, Master Tactician"
MENTOR = "Mentor of the Meek"
VIZIER = "Vizier of Deferment"
LIGHTWIELDER = "Lightwielder Paladin"


def lured(bolas):
    table = hero_turn(Bolas=bolas, Gideon=seat(WALKER)).activate("Gideon", WALKER).resolve()
    return table.expect("Gideon", counters={WALKER: {"loyalty": 8}}).until("main1")


def test_gideon_draws_every_able_attacker_for_one_turn():
    table = lured(seat("Bear", hand=["Golem"])).cast("Bolas", "Golem").attack(refused=True)
    table.attack(["Bear", "Gideon"], refused=True).attack(["Bear", WALKER])
    table.until("upkeep", of="Bolas").attack().expect("Gideon", counters={WALKER: {"loyalty": 6}})


def test_gideon_draws_a_creature_that_arrives_later():
    table = lured(seat("3 Mountain", hand=["Chandra's Phoenix"])).cast("Bolas", "Chandra's Phoenix")
    table.attack(refused=True).attack(["Chandra's Phoenix", WALKER])


@pytest.mark.parametrize("attacks", [[], [["Bear", "Gideon"]]])
def test_gideon_gone_frees_the_attackers(attacks):
    table = lured(seat("Bear", hand=["Slay"])).cast("Bolas", "Slay", WALKER).attack(*attacks)
    table.expect("Bolas", tapped=len(attacks))


def test_gideon_draws_only_the_targeted_teammates_creatures():
    table = board(Bolas=seat(WALKER), Nissa=seat("Bear"), Chandra=seat("Giant")).activate("Bolas", WALKER, "Nissa")
    table.until("main2", of="Nissa").expect("Nissa", tapped=["Bear"]).expect("Chandra", tapped=[])


def test_gideon_destroys_a_tapped_creature():
    table = hero_turn(Bolas=seat("Bear", tapped("Ox")), Gideon=seat(WALKER)).activate("Gideon", WALKER, ability=2)
    table.resolve().expect("Bolas", graveyard=["Ox"]).expect("Gideon", counters={WALKER: {"loyalty": 4}})


def test_gideon_fights_unharmed_for_a_turn():
    table = hero_turn(Bolas=seat("Giant"), Gideon=seat(WALKER)).activate("Gideon", WALKER, ability=3).resolve()
    assert table.traits(WALKER).type_words == {"Legendary", "Planeswalker", "Creature", "Gideon", "Human", "Soldier"}
    table.attack([WALKER, "Bolas"]).block(["Giant", WALKER]).until("main2").expect("Bolas", graveyard=["Giant"])
    table.expect("Gideon", stats={WALKER: "6/6"}, counters={WALKER: {"loyalty": 6}})
    assert "Creature" not in table.until("upkeep").traits(WALKER).types


def test_gideon_cannot_attack_on_the_turn_he_arrives():
    table = hero_turn(Gideon=seat("5 Plains", hand=[WALKER])).cast("Gideon", WALKER).resolve()
    table.activate("Gideon", WALKER, ability=3).attack([WALKER, "Bolas"], refused=True)


@pytest.mark.parametrize(("aim", "wanted"), [("Rat", True), ("Chandra, Pyromaster", True), ("Rat", False)])
def test_lightwielder_may_exile_a_black_or_red_permanent(aim, wanted):
    table = hero_turn(Bolas=seat("Rat", "Chandra, Pyromaster"), Gideon=seat(LIGHTWIELDER, choices=[aim, wanted]))
    table.attack([LIGHTWIELDER, "Bolas"]).until("main2").expect("Bolas", exile=[aim] if wanted else [])


def test_lightwielder_reaches_no_land_other_colour_or_other_player():
    table = board(Bolas=seat(LIGHTWIELDER), Nissa=seat("Swamp", "Mountain", "Bear"), Chandra=seat("Giant"))
    table.attack([LIGHTWIELDER, "Nissa"]).until("main2").expect("Nissa", life=16, exile=0).expect("Chandra", exile=0)


def test_abolisher_silences_opponents_in_its_own_turn_only():
    bolas = seat(
        "Torchling", "Obelisk of Grixis", "Mountain", with_counters("Ior Ruin Expedition", 3, "quest"), hand=["Nothing"]
    )
    table = hero_turn(Bolas=bolas, Gideon=seat("Grand Abolisher"), Nissa=seat(hand=["Nothing"]))
    table.cast("Nissa", "Nothing").cast("Bolas", "Nothing", refused=True)
    for permanent in ("Torchling", "Obelisk of Grixis", "Ior Ruin Expedition"):
        table.activate("Bolas", permanent, refused=True)
    table.until("upkeep").cast("Bolas", "Nothing").activate("Bolas", "Torchling").expect(stack=2)


def test_abolisher_allows_lands_cycling_and_triggers():
    bolas = seat("2 Swamp", "Doomed Traveler", hand=["Greater Sandwurm"])
    table = hero_turn(Bolas=bolas, Gideon=seat("Grand Abolisher", hand=["Slay"])).activate("Bolas", "Greater Sandwurm")
    table.cast("Gideon", "Slay", "Doomed Traveler").resolve()
    table.expect("Bolas", hand=["Plains"], battlefield=["2 Swamp", "Spirit Token"])


def test_abolisher_keeps_an_artifact_from_paying_for_cycling():
    bolas = seat("Swamp", "Obelisk of Grixis", hand=["Greater Sandwurm"])
    hero_turn(Bolas=bolas, Gideon=seat("Grand Abolisher")).activate("Bolas", "Greater Sandwurm", refused=True)


def guarded():
    table = hero_turn(
        Bolas=seat(hand=["2 Slay", "Wipe", "Steal"]), Gideon=seat("6 Plains", "Bear", hand=["Aegis Angel", "Steal"])
    )
    return table.cast("Gideon", "Aegis Angel", "Bear").resolve()


def test_angel_guards_a_permanent_while_it_stays():
    table = guarded().until("upkeep").cast("Bolas", "Slay", "Bear").resolve().expect("Gideon", graveyard=[])
    assert keywords(table.cast("Bolas", "Slay", "Aegis Angel").resolve(), "Bear") == set()


def test_angel_guards_against_what_destroys_them_both():
    guarded().cast("Bolas", "Wipe").resolve().expect("Gideon", battlefield=["Bear"])


def test_angel_stolen_and_won_back_guards_no_more():
    table = guarded().cast("Bolas", "Steal", "Aegis Angel").resolve().cast("Gideon", "Steal", "Aegis Angel").resolve()
    assert keywords(table, "Bear") == set()


@pytest.mark.parametrize("creature", ["Aegis Angel", "Flickerwisp", "Relief Captain", "Expedition Raptor"])
def test_an_arrival_that_names_another_cannot_pick_itself(creature):
    with not_offered(creature):
        hero_turn(Gideon=seat("6 Plains", "Bear", hand=[creature])).cast("Gideon", creature, creature).resolve()


SUPPORT = pytest.mark.parametrize(
    ("card", "count", "drawn"), [("Relief Captain", 3, 0), ("Expedition Raptor", 2, 0), ("Shoulder to Shoulder", 2, 1)]
)


@SUPPORT
def test_support_gives_one_counter_each_to_anybodys_creatures(card, count, drawn):
    creatures = ["Rat", "Bear", "Ox", "Giant"]
    table = hero_turn(Bolas=seat(*creatures), Gideon=seat("5 Plains", hand=[card]))
    table.cast("Gideon", card, creatures[:count]).resolve().expect("Gideon", hand=drawn)
    table.expect("Bolas", counters={name: {"+1/+1": int(name in creatures[:count])} for name in creatures})


@SUPPORT
def test_support_stops_at_its_number_and_may_pick_none(card, count, drawn):
    keys = {"Gideon": seat("5 Plains", "4 Bear", hand=[card])}
    hero_turn(**keys).cast("Gideon", card, []).resolve().expect("Gideon", hand=drawn, stats={"Bear": "2/2"})
    with pytest.raises(ScriptError, match=f"at most {count}"):
        hero_turn(**keys).cast("Gideon", card, [f"{count + 1} Bear"]).resolve()


def who_blocks(table):
    match = table.script.match
    while match.decision.why != "block":
        match.answer(match.decision.default)
    return table.game.name(match.decision.player)


@pytest.mark.parametrize(
    ("attackers", "chooser"),
    [
        ([ODRIC, "Bear", "Bear", "Bear"], "Gideon"),
        ([ODRIC, "Bear", "Bear", "Ox"], "Gideon"),
        ([ODRIC, "Bear", "Bear"], "Bolas"),
        (["Ox", "Bear", "Bear", "Bear"], "Bolas"),
    ],
)
def test_odric_chooses_blocks_when_he_attacks_with_three_others(attackers, chooser):
    table = hero_turn(Bolas=seat("Rat"), Gideon=seat(ODRIC, "3 Bear"), Nissa=seat("Ox"))
    assert who_blocks(table.attack(*[[name, "Bolas"] for name in attackers])) == chooser
    assert who_blocks(table.until("upkeep", of="Gideon").attack(["Bear", "Bolas"])) == "Bolas"


def test_odric_must_choose_legal_blocks_and_triggers_once():
    table = hero_turn(Bolas=seat("Rat"), Gideon=seat(ODRIC, "2 Bear", "Windrider Eel"))
    table.attack(*[[name, "Bolas"] for name in (ODRIC, "Bear", "Bear", "Windrider Eel")]).expect(stack=1)
    table.block(["Rat", "Windrider Eel"], refused=True).block(["Rat", ODRIC]).until("main2").expect(
        "Bolas", graveyard=["Rat"]
    )


@pytest.mark.parametrize(
    ("caster", "spell", "refused"),
    [
        ("Bolas", "Doom Blade", True),
        ("Bolas", "Brute Strength", True),
        ("Bolas", "Pump", False),
        ("Chandra", "Brute Strength", False),
    ],
)
def test_fiendslayer_is_no_target_for_opponents_black_or_red_spells(caster, spell, refused):
    armed = seat("Swamp", "Mountain", hand=[spell])
    board(Bolas=armed, Gideon=seat("Fiendslayer Paladin"), Chandra=armed).cast(caster, spell, refused=refused)


@pytest.mark.parametrize(
    ("spell", "answers"), [("Flametongue Kavu", ["Fiendslayer Paladin"]), ("Sudden Demise", [2, "white"])]
)
def test_fiendslayer_falls_to_abilities_and_untargeted_spells(spell, answers):
    table = board(Bolas=seat("4 Mountain", hand=[spell]), Gideon=seat("Fiendslayer Paladin"))
    table.cast("Bolas", spell, *answers).resolve().expect("Gideon", battlefield=[])


@pytest.mark.parametrize("pays", [True, False])
def test_mentor_sells_one_card_for_a_small_arrival_even_if_it_then_grows(pays):
    table = hero_turn(Gideon=seat(MENTOR, "2 Plains", hand=["Golem", "Pump"])).cast("Gideon", "Golem").resolve("top")
    table.cast("Gideon", "Pump", "Golem", pays).resolve().expect("Gideon", hand=int(pays), tapped=int(pays))


@pytest.mark.parametrize(
    ("caster", "creature"), [("Gideon", "Ox"), ("Nissa", "Golem"), ("Gideon", "Stormblood Berserker")]
)
def test_mentor_ignores_a_big_arrival_counters_included_and_a_teammates(caster, creature):
    table = hero_turn(Gideon=seat(MENTOR, "2 Plains", "Mountain", hand=[creature]), Nissa=seat(hand=["Ping", creature]))
    table.cast("Nissa", "Ping", "Bolas").resolve().cast(caster, creature).resolve("top").expect(stack=0)


def test_mentor_ignores_its_own_arrival():
    hero_turn(Gideon=seat("4 Plains", hand=[MENTOR])).cast("Gideon", MENTOR).resolve("top").expect(stack=0)


def test_captain_makes_a_soldier_on_hitting_a_player():
    table = hero_turn(Gideon=seat("Precinct Captain")).attack(["Precinct Captain", "Bolas"]).until("main2")
    assert table.expect("Gideon", battlefield=2, stats={"Soldier Token": "1/1"}).traits("Soldier Token").colors == "W"


def test_captain_makes_nothing_on_hitting_a_planeswalker():
    table = hero_turn(Bolas=seat(WALKER), Gideon=seat("Precinct Captain")).attack(["Precinct Captain", WALKER])
    table.until("main2").expect("Gideon", battlefield=1)


def test_lawkeeper_taps_a_creature():
    table = board(Bolas=seat("Ox"), Gideon=seat("Gideon's Lawkeeper", "Plains"))
    table.activate("Gideon", "Gideon's Lawkeeper", "Ox").resolve().expect("Bolas", tapped=["Ox"]).expect(
        "Gideon", tapped=2
    )


def test_traveler_leaves_a_flying_spirit_only_by_dying():
    table = board(Gideon=seat("2 Doomed Traveler", hand=["Slay", "Bounce"])).cast("Gideon", "Bounce").resolve()
    table.cast("Gideon", "Slay").resolve().expect("Gideon", battlefield=["Spirit Token"], stats={"Spirit Token": "1/1"})
    assert (keywords(table, "Spirit Token"), table.traits("Spirit Token").colors) == ({"flying"}, "W")


def before_the_vizier():
    table = board(Bolas=seat(with_counters("Ox", 1), "Rat"), Gideon=seat("3 Plains", "Statue", hand=[VIZIER]))
    return table.attack(["Ox", "Gideon"])


def test_vizier_sends_an_attacker_away_until_the_end_step():
    table = before_the_vizier().cast("Gideon", VIZIER, "Ox", True).until("end").expect("Bolas", exile=["Ox"])
    table.resolve().expect("Bolas", stats={"Ox": "3/3"}, tapped=[]).expect("Gideon", life=20)


@pytest.mark.parametrize(("wanted", "exile"), [(True, ["Statue"]), (False, [])])
def test_vizier_may_send_a_blocker_away_after_combat(wanted, exile):
    table = before_the_vizier().block(["Statue", "Ox"]).until("main2").cast("Gideon", VIZIER, "Statue", wanted)
    table.resolve().expect("Gideon", exile=exile)


def test_vizier_can_aim_at_a_bystander_to_no_effect():
    before_the_vizier().cast("Gideon", VIZIER, "Rat").resolve().expect("Bolas", exile=[])


@pytest.mark.parametrize("card", ["Forest", "Guttersnipe", "Sword of the Animist"])
def test_sun_titan_brings_back_a_cheap_permanent_on_arrival(card):
    gideon = seat("6 Plains", hand=["Sun Titan"], graveyard=[card, "Ping", "Relief Captain"])
    table = hero_turn(Bolas=seat(graveyard=["Rat"]), Gideon=gideon).cast("Gideon", "Sun Titan", True).resolve()
    table.expect("Gideon", battlefield=["6 Plains", "Sun Titan", card])


@pytest.mark.parametrize("wanted", [True, False])
def test_sun_titan_may_bring_one_back_on_attacking(wanted):
    table = hero_turn(Gideon=seat("Sun Titan", graveyard=["Bear"], choices=[wanted])).attack(["Sun Titan", "Bolas"])
    table.resolve().expect("Gideon", battlefield=1 + wanted)


def test_sun_titan_brings_an_aura_back_onto_a_creature():
    gideon = seat("Sun Titan", "Bear", graveyard=["Grasp of the Hieromancer"], choices=[True, "Bear"])
    hero_turn(Gideon=gideon).attack(["Sun Titan", "Bolas"]).resolve().expect("Gideon", stats={"Bear": "3/3"})


def test_anointer_pumps_only_an_attacker():
    table = hero_turn(Gideon=seat("Anointer of Champions", "Bear")).activate(
        "Gideon", "Anointer of Champions", refused=True
    )
    table.attack(["Bear", "Bolas"]).activate("Gideon", "Anointer of Champions").resolve()
    table.expect("Gideon", stats={"Bear": "3/3"}, tapped=2).until("upkeep").expect("Gideon", stats={"Bear": "2/2"})


def test_mummy_untaps_a_creature():
    table = hero_turn(Gideon=seat("4 Plains", tapped("Bear"), hand=["Sparring Mummy"]))
    table.cast("Gideon", "Sparring Mummy", "Bear").resolve().expect("Gideon", tapped=["4 Plains"])


def test_flickerwisp_returns_a_permanent_bare_even_after_dying():
    bolas = seat(
        with_counters("Ox", 1), attached("Hammerhand", "Ox"), attached("Sword of the Animist", "Ox"), hand=["Slay"]
    )
    table = hero_turn(Bolas=bolas, Gideon=seat("3 Plains", hand=["Flickerwisp"])).cast("Gideon", "Flickerwisp", "Ox")
    table.resolve().cast("Bolas", "Slay", "Flickerwisp").until("end").expect("Bolas", exile=["Ox"])
    table.resolve().expect("Bolas", battlefield=["Ox", "Sword of the Animist"], stats={"Ox": "3/3"})


def test_flickerwisp_gives_a_stolen_land_back_to_its_owner():
    table = hero_turn(Bolas=seat(hand=["Steal"]), Gideon=seat("3 Plains", "Bog", hand=["Flickerwisp"]))
    table.cast("Bolas", "Steal", "Bog").resolve().cast("Gideon", "Flickerwisp", "Bog").until("upkeep")
    table.expect("Gideon", battlefield=["3 Plains", "Bog", "Flickerwisp"])


def test_flickerwisp_ends_a_token():
    table = hero_turn(Bolas=seat(hand=["Summon"]), Gideon=seat("3 Plains", hand=["Flickerwisp"]))
    table.cast("Bolas", "Summon").resolve().cast("Gideon", "Flickerwisp", "Elf Token").until("upkeep")
    table.expect("Bolas", battlefield=[], exile=[])


def test_flickerwisp_returns_a_creature_too_late_for_its_end_step_trigger():
    table = hero_turn(Bolas=seat("Archfiend of Depravity"), Gideon=seat("3 Plains", "3 Bear", hand=["Flickerwisp"]))
    table.cast("Gideon", "Flickerwisp", "Archfiend of Depravity").until("upkeep")
    table.expect("Gideon", graveyard=[]).expect("Bolas", battlefield=1)


def test_excoriate_exiles_only_a_tapped_creature():
    table = hero_turn(Bolas=seat("Bear", tapped("Ox")), Gideon=seat("8 Plains", hand=["2 Excoriate"]))
    table.cast("Gideon", "Excoriate").resolve().cast("Gideon", "Excoriate", refused=True).expect("Bolas", exile=["Ox"])


@pytest.mark.parametrize("creature", ["Bear", "Fiendslayer Paladin"])
def test_heroism_gives_size_and_a_single_lifelink_for_the_turn(creature):
    table = hero_turn(Gideon=seat("2 Plains", creature, hand=["Moment of Heroism"])).cast("Gideon", "Moment of Heroism")
    table.attack([creature, "Bolas"]).until("main2").expect("Gideon", life=24, stats={creature: "4/4"})
    table.until("upkeep").expect("Gideon", stats={creature: "2/2"})


def test_grasp_grows_its_bearer_who_taps_a_creature_of_the_attacked_player():
    bolas = seat("2 Plains", "Bear", hand=["Grasp of the Hieromancer"])
    table = board(Bolas=bolas, Nissa=seat("Ox"), Gideon=seat("Giant")).cast("Bolas", "Grasp of the Hieromancer", "Bear")
    table.attack(["Bear", "Nissa"]).resolve().expect("Nissa", tapped=["Ox"]).expect("Bolas", stats={"Bear": "3/3"})
