import pytest

from tests.cards.arc.kit import cast, duel, nonlands, resolved, size, used
from tests.cards.props import attached, keywords, logged, not_offered, seat, with_counters
from tests.table import Table

COLOSSUS = "Chameleon Colossus"
CHARGER = "Hellkite Charger"
FLAMEBLAST = "Flameblast Dragon"
KILNMOUTH = "Kilnmouth Dragon"
RYUSEI = "Ryusei, the Falling Star"
TWO_HEADS = "Two-Headed Dragon"


def test_colossus_doubles_its_power_as_it_is_at_each_resolution():
    table = duel(COLOSSUS, mana="4GGGG").activate("Bolas", COLOSSUS).activate("Bolas", COLOSSUS).resolve()
    assert (size(table, COLOSSUS), size(table.until("upkeep"), COLOSSUS)) == ("16/16", "4/4")


def test_colossus_with_negative_power_gets_nothing():
    table = duel({"card": COLOSSUS, "counters": {"-1/-0": 6}}, mana="2GG").activate("Bolas", COLOSSUS).resolve()
    assert size(table, COLOSSUS) == "-2/4"


def test_black_cannot_target_or_block_colossus():
    table = duel(COLOSSUS, foe=seat("Rat", "Bear", "Swamp", "Mountain", hand=["Terminate"]))
    table.attack([COLOSSUS, "Nissa"]).block(["Rat", COLOSSUS], refused=True).block(["Bear", COLOSSUS])
    with not_offered(COLOSSUS):
        table.cast("Nissa", "Terminate", COLOSSUS)


@pytest.mark.parametrize(("attacker", "dies"), [("Twisted Abomination", False), ("Giant", True)])
def test_black_cannot_damage_colossus(attacker, dies):
    table = duel(attacker, foe=seat(COLOSSUS)).attack([attacker, "Nissa"]).block([COLOSSUS, attacker])
    table.until("main2").expect("Nissa", graveyard=int(dies))


def test_a_black_aura_falls_off_colossus_and_stays_on_others():
    table = duel(COLOSSUS, "Ox", attached("Curse", COLOSSUS), attached("Curse", "Ox")).until("end")
    table.expect("Bolas", graveyard=["Curse"], stats={COLOSSUS: "4/4", "Ox": "2/2"})


def test_black_can_shrink_colossus():
    assert size(resolved("Infest", foe=seat(COLOSSUS)), COLOSSUS) == "2/2"


@pytest.mark.parametrize(
    ("card", "mana", "refused"),
    [
        ("Furnace Whelp", "RR", False),
        ("Taurean Mauler", "R", False),
        ("Taurean Mauler", "3", True),
        ("Whale", "5", True),
    ],
)
def test_shaman_takes_two_generic_mana_off_dragons(card, mana, refused):
    cast(card, mana=mana, beside=["Dragonspeaker Shaman"], refused=refused)


def test_shaman_does_not_help_an_opponent():
    cast("Furnace Whelp", mana="1RR", foe=seat("Dragonspeaker Shaman"), refused=True)


def breathe(table, dragon, times):
    for _time in range(times):
        table.activate("Bolas", dragon).resolve()
    return table


@pytest.mark.parametrize(("times", "triggers"), [(3, 0), (4, 1), (5, 2)])
def test_whelp_burns_out_from_the_fourth_breath(times, triggers):
    table = breathe(duel("Dragon Whelp", mana="RRRRR"), "Dragon Whelp", times).until("end").expect(stack=triggers)
    assert size(table, "Dragon Whelp") == f"{2 + times}/3"
    table.resolve().expect("Bolas", graveyard=min(triggers, 1))


def test_whelp_counts_afresh_each_turn():
    table = breathe(duel("Dragon Whelp", mana="RRRR"), "Dragon Whelp", 3).until("upkeep")
    assert nonlands(breathe(table, "Dragon Whelp", 1).until("upkeep")) == ["Dragon Whelp"]


def test_whelp_overworked_in_the_end_step_lasts_until_the_next():
    table = breathe(duel("Dragon Whelp", mana="RRRR").until("end"), "Dragon Whelp", 4)
    table.until("end").expect("Bolas", graveyard=0).resolve().expect("Bolas", graveyard=1)


def test_furnace_whelp_breathes_without_limit():
    table = breathe(duel("Furnace Whelp", mana="RRRR"), "Furnace Whelp", 4)
    assert (size(table, "Furnace Whelp"), size(table.until("upkeep"), "Furnace Whelp")) == ("6/2", "2/2")


@pytest.mark.parametrize("answers", [[True, "Whale"], [False]])
def test_empath_may_find_a_big_creature(answers):
    table = resolved("Fierce Empath", *answers, library=["Ox", "Whale"]).expect("Bolas", hand=answers[1:])
    assert logged(table, "reveal") == answers[1:]


@pytest.mark.parametrize("card", ["Shriekmaw", "Dreamstone Hedron", "Feral Hydra"])
def test_empath_finds_nothing_else(card):
    with not_offered(card):
        resolved("Fierce Empath", True, card, library=[card, "Whale"])


@pytest.mark.parametrize(("answers", "life", "paid"), [([True, 3], 17, 4), ([False], 20, 0)])
def test_flameblast_aims_first_and_may_pay_later(answers, life, paid):
    table = duel(FLAMEBLAST, mana="4R", choices=["Nissa"]).attack([FLAMEBLAST, "Nissa"]).expect("Bolas", tapped=1)
    table.choose("Bolas", *answers).resolve().expect("Nissa", life=life).expect("Bolas", tapped=1 + paid)


def test_flameblast_needs_red_mana():
    duel(FLAMEBLAST, mana="4", choices=["Nissa"]).attack([FLAMEBLAST, "Nissa"]).resolve().expect("Nissa", life=20)


def test_charger_buys_a_second_combat_with_no_main_phase_between():
    table = duel(CHARGER, "Bear", mana="5RR", choices=[True]).attack([CHARGER, "Nissa"], ["Bear", "Nissa"])
    table.resolve().expect("Bolas", tapped=7).until("combat").expect("Nissa", life=13).expect(active="Bolas")
    table.attack([CHARGER, "Nissa"], ["Bear", "Nissa"]).until("main2").expect("Nissa", life=6)


def test_charger_unpaid_gives_one_combat():
    table = duel(CHARGER, mana="5RR", choices=[False]).attack([CHARGER, "Nissa"]).resolve().expect("Bolas", tapped=1)
    table.until("combat").expect(active="Nissa")


def test_two_chargers_buy_two_combats_but_untap_only_at_once():
    table = duel(f"2 {CHARGER}", "2 Bear", mana="10RRRR", choices=[True, True])
    table.attack([CHARGER, "Nissa"], [CHARGER, "Nissa"]).attack(["Bear", "Nissa"])
    table.attack(["Bear", "Nissa"], ["Bear", "Nissa"], refused=True).attack(["Bear", "Nissa"])
    table.until("main2").expect("Nissa", life=6)


@pytest.mark.parametrize(("shown", "grown"), [([], "5/5"), (["Furnace Whelp", "Taurean Mauler"], "11/11")])
def test_kilnmouth_grows_by_three_for_each_dragon_shown(shown, grown):
    table = resolved(KILNMOUTH, shown, hand=["Furnace Whelp", "Taurean Mauler", "Ox"]).expect("Bolas", hand=3)
    assert size(table, KILNMOUTH) == grown and logged(table, "reveal") == shown


def test_kilnmouth_cannot_show_another_creature():
    with not_offered("Ox"):
        resolved(KILNMOUTH, ["Ox"], hand=["Furnace Whelp", "Ox"])


def test_kilnmouth_shows_a_card_that_shares_a_type_given_to_both():
    bolas = seat("7 Mountain", hand=[KILNMOUTH, "Watchwolf"], vanguard="Seshiro the Anointed Avatar")
    table = Table(Bolas=bolas, Nissa={})
    table.game.update(table.game.vanguards(0)[0], noted_type="Snake")
    table.cast("Bolas", KILNMOUTH, ["Watchwolf"]).resolve().expect("Bolas", stats={KILNMOUTH: "8/8"})


def test_kilnmouth_shoots_for_its_counters_even_after_dying():
    table = duel(with_counters(KILNMOUTH, 3), hand=["Slay"]).activate("Bolas", KILNMOUTH, "Nissa")
    table.expect("Bolas", tapped=1).cast("Bolas", "Slay").resolve().expect("Nissa", life=17)


@pytest.mark.parametrize(("spell", "left"), [("Slay", ["Bird", "Whale"]), ("Bounce", ["Bird", "Giant", "Whale"])])
def test_ryusei_dying_burns_the_ground(spell, left):
    table = duel(RYUSEI, hand=[spell], foe=seat("Bird", "Giant", "Whale")).cast("Bolas", spell, RYUSEI).resolve()
    table.expect("Nissa", battlefield=left, life=20)


@pytest.mark.parametrize(("wanted", "grown"), [(True, "3/3"), (False, "2/2")])
def test_mauler_may_grow_on_opponents_spells_only(wanted, grown):
    table = duel("Taurean Mauler", hand=["Nothing"], choices=[wanted], foe=seat(hand=["Nothing"]))
    assert size(table.cast("Bolas", "Nothing").cast("Nissa", "Nothing").resolve(), "Taurean Mauler") == grown


def test_two_heads_block_two_attackers_but_not_three():
    table = duel("Rat", "Bear", "Ox", foe=seat(TWO_HEADS)).attack(["Rat", "Nissa"], ["Bear", "Nissa"], ["Ox", "Nissa"])
    table.block([TWO_HEADS, "Rat"], [TWO_HEADS, "Bear"], [TWO_HEADS, "Ox"], refused=True)
    table.block([TWO_HEADS, "Rat"], [TWO_HEADS, "Ox"]).until("main2")
    table.expect("Bolas", battlefield=["Bear"]).expect("Nissa", life=18, graveyard=[TWO_HEADS])


def test_two_heads_share_their_damage_among_the_blocked():
    table = duel("2 Ox", foe=seat(TWO_HEADS)).attack(["Ox", "Nissa"], ["Ox", "Nissa"])
    table.block([TWO_HEADS, "Ox"], [TWO_HEADS, "Ox"]).until("main2").expect("Bolas", battlefield=["Ox"])


def test_two_heads_breathe_for_two():
    assert size(used(TWO_HEADS, mana="1R"), TWO_HEADS) == "6/4"


@pytest.mark.parametrize(("kicked", "damage", "dead"), [(False, 1, ["Rat"]), (True, 4, ["Rat", "Ox"])])
def test_darigaaz_burns_players_and_the_ground_harder_if_kicked(kicked, damage, dead):
    table = resolved("Breath of Darigaaz", kicked, mana="5R", foe=seat("Rat", "Ox", "Giant", "Bird"))
    table.expect("Nissa", life=20 - damage, graveyard=dead).expect("Bolas", life=40 - damage, tapped=2 + 2 * kicked)


def test_fodder_makes_two_goblins():
    table = resolved("Dragon Fodder").expect("Bolas", stats={"Goblin Token": "1/1"})
    assert nonlands(table) == ["Goblin Token"] * 2 and table.traits("Goblin Token").colors == "R"


@pytest.mark.parametrize(
    ("x", "targets", "life", "paid"),
    [(5, ["Nissa"], 15, 6), (5, ["Nissa", "Ox"], 18, 7), (2, ["Nissa", "Ox", "Bolas"], 20, 5), (5, [], 20, 6)],
)
def test_fireball_splits_evenly_and_charges_for_each_further_target(x, targets, life, paid):
    table = resolved("Fireball", x, targets, mana="7R", foe=seat("Ox"))
    table.expect("Nissa", life=life, graveyard=0).expect("Bolas", tapped=paid)


def test_fireball_refuses_a_target_that_cannot_be_paid_for():
    cast("Fireball", 3, ["Nissa", "Bolas"], mana="3R", refused=True)


def test_fireball_splits_among_the_targets_that_are_left():
    table = cast("Fireball", 4, ["Nissa", "Ox"], mana="5R", foe=seat("Ox", hand=["Bounce"]))
    table.cast("Nissa", "Bounce", "Ox").resolve().expect("Nissa", life=16)


def test_twister_burns_every_creature_and_no_player():
    table = resolved("Savage Twister", 3, mana="3RG", beside=["Ox"], foe=seat("Bird", "Wall"))
    table.expect("Nissa", battlefield=["Wall"], life=20).expect("Bolas", graveyard=["Ox", "Savage Twister"])


@pytest.mark.parametrize(("modes", "dead"), [([1], ["Bird"]), ([2], ["Ox"]), ([[1, 2]], ["Bird", "Ox"])])
def test_bolt_hits_a_flier_a_walker_or_both(modes, dead):
    resolved("Branching Bolt", *modes, foe=seat("Bird", "Ox")).expect("Nissa", graveyard=dead)


def test_bolt_offers_only_modes_with_a_target():
    resolved("Branching Bolt", foe=seat("Ox")).expect("Nissa", graveyard=["Ox"])
    cast("Branching Bolt", refused=True)


def test_might_gives_size_and_trample_for_the_turn():
    table = resolved("Colossal Might", beside=["Bear"])
    assert (size(table, "Bear"), keywords(table, "Bear")) == ("6/4", {"trample"})
    assert (size(table.until("upkeep"), "Bear"), keywords(table, "Bear")) == ("2/2", set())


def test_song_uses_the_stack_and_gives_five_red():
    table = cast("Seething Song")
    assert (table.pool("Bolas"), table.resolve().pool("Bolas"), table.until("end").pool("Bolas")) == ("", "RRRRR", "")


def test_fallout_can_be_targeted_but_not_countered():
    table = cast("Volcanic Fallout", foe=seat("Bear", "Ox", "Furnace Whelp", hand=["Cancel"])).cast("Nissa", "Cancel")
    table.resolve().expect("Nissa", life=18, battlefield=["Ox"]).expect("Bolas", life=38)


def test_breath_gives_haste_and_its_own_controller_pumps():
    table = resolved("Dragon Breath", mana="1RR", foe=seat("Bear", "Mountain"))
    table.activate("Nissa", "Bear", refused=True).activate("Bolas", "Dragon Breath").resolve()
    assert (size(table, "Bear"), keywords(table, "Bear")) == ("3/2", {"haste"})


@pytest.mark.parametrize(("creature", "answers"), [("Whale", [True]), ("Whale", [False]), ("Corpse Connoisseur", [])])
def test_breath_may_return_on_anybodys_big_creature(creature, answers):
    foe = seat(hand=["Sprout"], library=[creature], choices=[False] * (not answers))
    table = duel("Bear", graveyard=["Dragon Breath"], choices=answers, foe=foe).cast("Nissa", "Sprout").resolve()
    assert ("haste" in keywords(table, creature)) == ("Dragon Breath" in nonlands(table)) == any(answers)


def test_breath_stays_buried_if_the_creature_is_gone():
    table = cast("Whale", mana="6", beside=["Bear"], hand=["Slay"], graveyard=["Dragon Breath"]).resolve("top")
    assert nonlands(table.cast("Bolas", "Slay", "Whale", True).resolve()) == ["Bear"]


def test_breath_on_the_battlefield_does_not_move():
    assert not logged(resolved("Whale", mana="6", beside=["Bear", attached("Dragon Breath", "Bear")]), "trigger")


def test_fires_give_haste_until_traded_for_a_boost():
    table = duel("Fires of Yavimaya", "Bear", foe=seat("Ox"))
    assert (keywords(table, "Bear"), keywords(table, "Ox")) == ({"haste"}, set())
    table.activate("Bolas", "Fires of Yavimaya", "Bear").resolve()
    assert (size(table, "Bear"), keywords(table, "Bear")) == ("4/4", set())
