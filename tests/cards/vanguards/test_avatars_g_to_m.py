import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import logged, not_offered, seat, with_counters
from tests.cards.vanguards.leading import SEEDS, Led, before_her_turn, in_his_turn, with_pool

HAAKON = "Haakon, Stromgald Scourge Avatar"
INK_EYES = "Ink-Eyes, Servant of Oni Avatar"
JHOIRA = "Jhoira of the Ghitu Avatar"
KARONA = "Karona, False God Avatar"
KRESH = "Kresh the Bloodbraided Avatar"
LYZOLDA = "Lyzolda, the Blood Witch Avatar"
MAELSTROM = "Maelstrom Archangel Avatar"
MARALEN = "Maralen of the Mornsong Avatar"
MAYAEL = "Mayael the Anima Avatar"
MOMIR = "Momir Vig, Simic Visionary Avatar"
STORYTELLER = "Heartwood Storyteller Avatar"
ZOMBIE = "Dregscape Zombie"


def test_the_warchief_strengthens_her_attackers_only():
    table = Led("Goblin Warchief Avatar", "Bear", "Rat", Gideon=seat("Ox")).charge("Bear", "Ox")
    assert [table.size(name) for name in ("Bear", "Rat", "Ox")] == ["3/2", "1/1", "3/3"]


def test_the_grinning_demon_costs_a_card_for_each_of_her_dead_that_is_no_token():
    bolas = seat("Rat", hand=["Ox", "Bear", "Giant"], choices=["Bear"])
    table = Led("Grinning Demon Avatar", "Bear", hand=["Summon", "Wipe"], Bolas=bolas, Gideon=seat("Ox"))
    table.spell("Nissa", "Summon").spell("Nissa", "Wipe").expect("Bolas", hand=["Ox", "Giant"])


def test_haakon_casts_a_dead_creature_as_a_black_zombie_knight_that_is_exiled_when_it_dies():
    table = Led(HAAKON, "Forest", graveyard=["Bear", "Ping"], hand=["Slay"]).cast("Nissa", "Bear", refused=True)
    table.use().spell("Nissa", "Bear").expect("Nissa", life=19, tapped=1)
    assert (set(table.traits("Bear").subtypes), table.traits("Bear").colors) == ({"Zombie", "Knight"}, "B")
    table.spell("Nissa", "Slay", "Bear").expect("Nissa", exile=["Bear"])


def test_haakons_permission_is_for_one_card_this_turn_at_the_usual_time():
    table = Led(HAAKON, graveyard=["Golem", "Statue"]).use("Golem").cast("Nissa", "Statue", refused=True)
    table.until("end").cast("Nissa", "Golem", refused=True).until("main1", "Nissa").cast("Nissa", "Golem", refused=True)


def test_haakon_gives_no_leave_to_play_a_creature_that_is_a_land():
    Led(HAAKON, graveyard=["Grove"]).cannot_use().play("Nissa", "Grove", refused=True)


def test_haakon_leaves_alone_creatures_from_the_hand_plain_zombies_and_other_graveyards():
    table = Led(HAAKON, ZOMBIE, hand=["Golem", "Wipe"], Gideon=seat("Chameleon Colossus", graveyard=["Ox"]))
    table.cannot_use().spell("Nissa", "Golem").spell("Nissa", "Wipe").expect("Nissa", exile=0).expect("Gideon", exile=0)


def test_haakon_does_not_exile_a_zombie_knight_that_is_discarded():
    table = Led(HAAKON, hand=["Chameleon Colossus", "7 Forest"]).through("upkeep", "Chameleon Colossus", of="Bolas")
    table.expect("Nissa", graveyard=["Chameleon Colossus"])


def test_the_storyteller_discounts_her_first_creature_each_turn():
    table = Led(STORYTELLER, "9 Swamp", hand=["Relic", "3 Brute"], Gideon=seat("3 Swamp", hand=["Brute"]))
    table.cast("Gideon", "Brute", refused=True).spell("Nissa", "Relic").spell("Nissa", "Brute")
    table.expect("Nissa", tapped=5).spell("Nissa", "Brute").expect("Nissa", tapped=9)
    table.until("main1", "Nissa").spell("Nissa", "Brute").expect("Nissa", tapped=3)


def test_the_storyteller_taxes_each_opponents_first_noncreature_spell():
    rivals = {name: seat("2 Swamp", hand=["Golem", "2 Nothing"]) for name in ("Bolas", "Gideon")}
    table = in_his_turn(STORYTELLER, variant="vanguard", **rivals).spell("Bolas", "Golem").expect("Bolas", tapped=0)
    table.spell("Bolas", "Nothing").spell("Bolas", "Nothing").spell("Gideon", "Nothing")
    table.expect("Bolas", tapped=1).expect("Gideon", tapped=1)
    Led(STORYTELLER, Gideon=seat(hand=["Nothing"])).spell("Gideon", "Nothing").expect("Gideon", graveyard=1)


def test_the_caretaker_swaps_a_creature_for_one_that_was_already_dead():
    table = Led("Hell's Caretaker Avatar", "3 Swamp", "Rat", graveyard=["Giant", "Relic"]).use()
    table.expect("Nissa", battlefield=["3 Swamp", "Giant"], graveyard=["Rat", "Relic"], tapped=3)
    Led("Hell's Caretaker Avatar", "3 Swamp", "Rat", Gideon=seat(graveyard=["Ox"])).cannot_use()


def test_the_hermit_puts_in_a_random_land_each_of_her_upkeeps_without_shuffling():
    found = set()
    for seed in SEEDS:
        table = Led("Hermit Druid Avatar", library=["Bear", "Forest", "Ox", "Bog"], seed=seed).through("upkeep")
        (land,) = table.expect("Nissa", tapped=0).names("Nissa", "battlefield")
        table.expect("Nissa", library=[card for card in ("Bear", "Forest", "Ox", "Bog") if card != land])
        found.add(land)
    assert found == {"Forest", "Bog"}


def test_higure_reveals_and_takes_a_random_creature_after_a_hit():
    found = set()
    for seed in SEEDS:
        table = Led("Higure, the Still Wind Avatar", "Rat", library=["Forest", "Bear", "Ox"], seed=seed).fight("Rat")
        (card,) = table.names("Nissa", "hand")
        assert (logged(table, "reveal"), logged(table, "shuffle")) == ([card], ["Nissa"])
        found.add(card)
    assert found == {"Bear", "Ox"}


def test_higure_ignores_tokens_teammates_and_damage_outside_combat():
    table = before_her_turn("Higure, the Still Wind Avatar", "Archer", hand=["Summon"], Gideon=seat("Ox"))
    table.spell("Nissa", "Summon").activate("Nissa", "Archer", "Bolas").until("main1").fight("Elf Token", "Ox")
    assert logged(table.expect("Bolas", life=35), "trigger") == []


def test_ink_eyes_picks_a_nonland_card_from_an_opening_hand():
    keys = {"step": "pregame", "Bolas": seat(library=["Rat", "Ox", "9 Swamp"])}
    Led(INK_EYES, choices=["Ox"], **keys).expect("Bolas", graveyard=["Ox"], hand=6)
    with not_offered("Swamp"):
        Led(INK_EYES, choices=["Swamp"], **keys)
    Led(INK_EYES, step="pregame").expect("Bolas", hand=7)


def test_ink_eyes_pays_mana_and_life_for_an_opponents_dead_creature():
    table = Led(INK_EYES, "4 Swamp", Bolas=seat(graveyard=["Watchwolf", "Ox", "Relic"])).use(2)
    table.expect("Nissa", battlefield=["4 Swamp", "Watchwolf"], life=18, tapped=2)


def test_ink_eyes_needs_the_life_and_an_opponents_graveyard():
    Led(INK_EYES, "4 Swamp", graveyard=["Ox"], Gideon=seat(graveyard=["Ox"])).cannot_use()
    Led(INK_EYES, "4 Swamp", life=1, Bolas=seat(graveyard=["Watchwolf"])).cannot_use()


def test_jaya_deals_up_to_x_damage_once_a_turn():
    tables = [Led("Jaya Ballard Avatar", "5 Mountain", seed=seed).use(2, "Bolas").cannot_use() for seed in SEEDS]
    assert {table.expect("Nissa", tapped=2).game.state.players[0].life for table in tables} == {38, 39, 40}
    tables[0].until("upkeep").use(1, "Bolas").expect("Nissa", tapped=3)


def copies_on_offer(table):
    """Plays on to the first unanswered question, and gives the copies of cards that exist then."""
    with pytest.raises(ScriptError, match="No answer is left"):
        table.until("main2")
    return [each.card for each in table.game.state.objects.values() if each.is_copy]


def jhoira(**keys):
    cards = ("Fog", "Lightning Bolt", "Seething Song", "Harmonize", "Dragon Fodder", "Infest", "Watchwolf")
    return with_pool(Led(JHOIRA, "6 Island", hand=["2 Forest"], **keys), *cards)


def test_jhoira_casts_one_of_three_instants_and_leaves_no_copy_behind():
    table = jhoira(active="Bolas").cannot_use(2).use(True, "Lightning Bolt", "Bolas").expect("Bolas", life=37)
    table.expect("Nissa", hand=1, graveyard=["Forest"], exile=0, tapped=3)


def test_jhoira_casts_one_of_three_sorceries_or_none():
    table = jhoira().use(False, ability=2).use(True, "Dragon Fodder", ability=2)
    table.expect("Nissa", battlefield=["6 Island", "2 Goblin Token"], graveyard=["2 Forest"], exile=0)
    Led(JHOIRA, "6 Island").cannot_use(1).cannot_use(2)


@pytest.mark.parametrize(("ability", "kind"), [(1, "Instant"), (2, "Sorcery")])
def test_jhoira_copies_three_cards_of_the_right_type_that_vary(ability, kind):
    offers = set()
    for seed in SEEDS:
        table = Led(JHOIRA, "3 Island", "Bear", hand=["Forest"], seed=seed, Bolas=seat("Bird", "Relic"))
        copies = copies_on_offer(table.activate("Nissa", JHOIRA, ability=ability))
        assert [kind in card.types for card in copies] == [True] * 3
        offers.add(frozenset(card.name for card in copies))
    assert len(offers) > 1


def test_jhoiras_three_cards_are_different():
    for seed in SEEDS:
        copies = copies_on_offer(jhoira(seed=seed).activate("Nissa", JHOIRA))
        assert {card.name for card in copies} == {"Fog", "Lightning Bolt", "Seething Song"}


def test_karona_swaps_random_permanents_with_an_opponent():
    swaps = set()
    for seed in SEEDS:
        table = Led(KARONA, "Bear", "Forest", Bolas=seat("Ox", "Swamp"), Gideon=seat("Rat"), seed=seed)
        table.through("upkeep").expect("Nissa", battlefield=2).expect("Bolas", battlefield=2)
        swaps.add(frozenset(table.names("Nissa", "battlefield")))
    assert swaps == {frozenset((kept, taken)) for kept in ("Bear", "Forest") for taken in ("Ox", "Swamp")}


def test_karona_swaps_nothing_if_either_side_is_empty():
    Led(KARONA, "Bear").through("upkeep").expect("Nissa", battlefield=["Bear"])
    Led(KARONA, Bolas=seat("Ox")).through("upkeep").expect("Bolas", battlefield=["Ox"])


def test_kresh_leaves_an_ooze_as_strong_as_each_devoured_creature_last_was():
    table = Led(KRESH, "4 Forest", "Mountain", with_counters("Bear", 1), "Statue", hand=["Gorger Wurm"])
    table.spell("Nissa", "Gorger Wurm", True, ["Bear", "Statue"])
    table.expect("Nissa", stats={"Ooze Token": "3/3"}).expect("Nissa", stats={"Ooze Token": "1/1"})
    assert [each.colors for each in table.tokens()] == ["G", "G"]


def test_kresh_ignores_other_sacrifices_and_a_teammates_meal():
    gideon = seat("4 Forest", "Mountain", "Ox", hand=["Gorger Wurm"])
    table = Led(KRESH, "Sakura-Tribe Elder", Gideon=gideon).spell("Gideon", "Gorger Wurm", True, "Ox")
    assert table.activate("Nissa", "Sakura-Tribe Elder", []).resolve().tokens() == []


def test_the_hierarch_regenerates_her_own_creature_for_a_permanent():
    table = Led("Loxodon Hierarch Avatar", "Forest", "Bear", hand=["Wipe"], Gideon=seat("Ox")).use("Forest")
    table.spell("Nissa", "Wipe").expect("Nissa", battlefield=["Bear"], tapped=1)


def test_lyzolda_doubles_her_damage_once_her_hand_is_empty():
    table = Led(LYZOLDA, "Ox", hand=["2 Ping"], Gideon=seat("Rat")).spell("Nissa", "Ping", "Bolas")
    table.expect("Bolas", life=39).spell("Nissa", "Ping", "Bolas").expect("Bolas", life=37)
    table.fight("Ox", "Rat").expect("Bolas", life=30)


def test_lyzolda_makes_opponents_discard_in_her_end_step():
    table = in_his_turn(LYZOLDA, library=["Nothing"], Bolas=seat(hand=["2 Rat"]), Gideon=seat(hand=["Ox"]))
    table.until("main1", "Nissa").spell("Nissa", "Nothing").through("end")
    table.expect("Bolas", hand=1).expect("Gideon", graveyard=0)


def test_lyzolda_needs_an_empty_hand_both_when_she_triggers_and_when_she_resolves():
    Led(LYZOLDA, hand=["Forest"]).until("end").expect(stack=0)
    table = Led(LYZOLDA, Bolas=seat(hand=["Rat"]), Gideon=seat("2 Island", hand=["Vision Skeins"])).until("end")
    table.expect(stack=1).spell("Gideon", "Vision Skeins").expect("Bolas", graveyard=0)


def test_the_archangel_buys_a_random_permanent_of_her_attackers_cost():
    made = set()
    for seed in SEEDS:
        table = Led(MAELSTROM, "3 Plains", "Bear", choices=[True, True], seed=seed)
        with_pool(table, "Scute Mob", "Rancor", "Doomed Traveler", "Leaf Gilder")
        made |= {each.name for each in table.fight("Bear").expect("Nissa", tapped=4).tokens()}
    assert made == {"Scute Mob", "Rancor"}


def test_the_archangel_casts_just_one_of_her_copies():
    table = Led(MAELSTROM, "3 Plains", "Giant", "Bear", choices=[True, "Lightning Bolt", True, "Bolas"])
    with_pool(table, "Lightning Bolt", "Scute Mob").fight("Giant", "Bear").expect("Bolas", life=30)
    table.expect("Nissa", battlefield=5, graveyard=0, exile=0)


@pytest.mark.parametrize(("answers", "taps"), [([False], 1), ([True, False], 4)])
def test_the_archangel_may_decline_to_pay_or_to_create(answers, taps):
    table = with_pool(Led(MAELSTROM, "3 Plains", "Bear", choices=answers), "Scute Mob")
    table.fight("Bear").expect("Nissa", battlefield=4, tapped=taps)


def test_the_archangel_copies_nothing_for_a_blocked_creature_or_a_teammates():
    table = Led(MAELSTROM, "3 Plains", "Giant", Gideon=seat("Ox"), Bolas=seat("Rat"))
    table.fight("Giant", "Ox", blocks=[["Rat", "Giant"]]).expect("Nissa", battlefield=4, tapped=1)


def test_the_archangel_remembers_a_creature_that_died_after_its_hit():
    table = with_pool(Led(MAELSTROM, "3 Plains", "Bear", hand=["Slay"]), "Scute Mob").charge("Bear").until("damage")
    table.spell("Nissa", "Slay", "Bear").through("main2", True, True)
    table.expect("Nissa", battlefield=["3 Plains", "Scute Mob"])


def test_the_archangel_counts_a_double_striker_once():
    table = with_pool(Led(MAELSTROM, "3 Plains", "Fencing Ace"), "Metallurgeon").charge("Fencing Ace")
    assert len(copies_on_offer(table)) == 1


def test_malfegor_strengthens_an_unearthed_creature_and_shuffles_it_back():
    table = Led("Malfegor Avatar", "Swamp", graveyard=[ZOMBIE]).activate("Nissa", ZOMBIE).resolve()
    table.expect("Nissa", stats={ZOMBIE: "5/1"}).through("end").expect("Nissa", exile=0, library=21)
    assert logged(table, "shuffle") == ["Nissa"]


def test_malfegor_ignores_other_creatures_and_a_teammates_unearthing():
    table = Led("Malfegor Avatar", hand=["Golem", "Banish"], Gideon=seat("Swamp", graveyard=[ZOMBIE]))
    table.spell("Nissa", "Golem").expect("Nissa", stats={"Golem": "2/2"}).spell("Nissa", "Banish", "Golem")
    table.activate("Gideon", ZOMBIE).resolve().expect("Gideon", stats={ZOMBIE: "2/1"}).through("end")
    table.expect("Nissa", exile=["Golem"]).expect("Gideon", exile=[ZOMBIE])


def maralen(*choices):
    return Led(MARALEN, step="pregame", library=["7 Study", "Rat", "Bear", "Ox"], choices=list(choices))


def test_maralen_picks_from_as_many_cards_as_she_paid_life():
    table = maralen(True, 2).expect("Nissa", life=18, hand=7).through("draw", "Bear")
    assert logged(table.expect("Nissa", hand=["7 Study", "Bear"]), "shuffle") == ["Nissa"]
    with not_offered("Ox"):
        maralen(True, 2).through("draw", "Ox")


def test_maralen_gets_no_card_at_all_if_she_paid_nothing():
    table = maralen(False).through("draw").spell("Nissa", "Study")
    table.expect("Nissa", life=20, hand=6).expect("Gideon", hand=8)


def test_maralens_one_payment_serves_every_turn():
    table = maralen(True, 1).through("draw").spell("Nissa", "Study").through("draw")
    table.expect("Nissa", hand=8, life=19)


def test_maralen_cannot_pay_more_life_than_she_has():
    with pytest.raises(ScriptError, match="20"):
        maralen(True, 21)


def test_maro_pumps_by_the_hand_that_is_left_after_paying():
    table = Led("Maro Avatar", "Bear", hand=["3 Forest"], Gideon=seat("Ox")).use().cannot_use()
    table.expect("Nissa", stats={"Bear": "4/4"}, tapped=["Bear"], graveyard=1).play("Nissa", "Forest")
    table.expect("Nissa", stats={"Bear": "4/4"}).until("upkeep").expect("Nissa", stats={"Bear": "2/2"})
    Led("Maro Avatar", "Bear").cannot_use()


def test_the_wild_hunt_brings_one_of_four_green_beasts():
    beasts = set()
    for seed in SEEDS:
        (beast,) = Led("Master of the Wild Hunt Avatar", "3 Forest", "3 Island", seed=seed).use().tokens()
        beasts.add((*beast.subtypes, beast.colors, beast.power, beast.toughness, len(beast.abilities)))
        assert {"Cat": {"shroud"}, "Rhino": {"trample"}}.get(beast.subtypes[0], set()) <= set(beast.keywords)
    assert beasts == {
        ("Wolf", "G", 2, 2, 0),
        ("Antelope", "G", 2, 3, 1),
        ("Cat", "G", 3, 2, 1),
        ("Rhino", "G", 4, 4, 1),
    }
    Led("Master of the Wild Hunt Avatar", "3 Island").cannot_use()


def test_the_wild_hunts_antelope_walks_through_forests():
    rival = seat("Forest", "Ox")
    hunts = (before_her_turn("Master of the Wild Hunt Avatar", "3 Forest", Bolas=rival, seed=seed) for seed in SEEDS)
    table = next(table for table in hunts if "Antelope Token" in table.use().names("Nissa", "battlefield"))
    table.until("main1").charge("Antelope Token").block(["Ox", "Antelope Token"], refused=True)


def test_mayael_takes_a_big_creature_from_the_top():
    table = Led(MAYAEL, library=["Giant", "Ox"]).through("upkeep").expect("Nissa", hand=["Giant"])
    assert logged(table, "reveal") == ["Giant"]


@pytest.mark.parametrize(("answer", "library"), [(True, ["Ox", "Brute"]), (False, ["Brute", "Ox"])])
def test_mayael_may_tuck_anything_smaller(answer, library):
    Led(MAYAEL, library=["Brute", "Ox"]).through("upkeep", answer).expect("Nissa", library=library)


def test_cursed_mirris_creatures_tap_to_shrink_another_and_grow():
    table = Led("Mirri the Cursed Avatar", "Bear", Gideon=seat("Ox")).activate("Gideon", "Ox", refused=True)
    table.activate("Nissa", "Bear").resolve().expect("Gideon", stats={"Ox": "2/2"}).expect("Nissa", tapped=1)
    table.until("upkeep").expect("Gideon", stats={"Ox": "3/3"}).expect("Nissa", stats={"Bear": "3/3"})


def test_the_mirror_entity_resizes_her_creatures_of_one_type_for_the_turn():
    table = Led("Mirror Entity Avatar", "4 Plains", with_counters("Bear", 1), "Ox", Gideon=seat("Bear")).use(4, "Bear")
    table.expect("Nissa", stats={"Bear": "5/5", "Ox": "3/3"}).expect("Gideon", stats={"Bear": "2/2"})
    assert [table.game.is_a(table.find(name), "Sliver") for name in ("Nissa/Bear", "Ox")] == [True, False]
    table.until("upkeep").expect("Nissa", stats={"Bear": "3/3"})


def test_momir_makes_a_random_creature_of_the_mana_value_paid():
    made = set()
    for seed in SEEDS:
        table = Led(MOMIR, "3 Forest", hand=["Forest"], seed=seed)
        with_pool(table, "Scute Mob", "Doomed Traveler", "Fog", "Rancor", "Watchwolf")
        (creature,) = table.use(1).expect("Nissa", hand=0, tapped=1).tokens()
        made.add(creature.name)
    assert made == {"Scute Mob", "Doomed Traveler"}


def test_momirs_copy_of_a_creature_with_x_in_its_cost_gets_none():
    table = with_pool(Led(MOMIR, "3 Forest", hand=["Forest"]), "Feral Hydra").use(1)
    assert (logged(table, "reveal"), table.tokens()) == (["Feral Hydra"], [])


def test_momir_needs_a_card_and_a_main_phase_and_works_once_a_turn():
    Led(MOMIR, "Forest").cannot_use()
    Led(MOMIR, "Forest", hand=["Forest"], step="end").cannot_use()
    Led(MOMIR, "3 Forest", hand=["2 Forest"]).use(1).cannot_use().until("main1", "Nissa").use(1, "Forest")


def test_momir_makes_nothing_when_no_creature_costs_that_much():
    Led(MOMIR, "30 Forest", hand=["Forest"]).use(30).expect("Nissa", battlefield=30, hand=0)


def test_morinfen_costs_a_life_for_each_of_her_permanents():
    table = Led("Morinfen Avatar", "2 Swamp", "Rat", Gideon=seat("Ox"), Bolas=seat("Bear")).through("upkeep")
    table.expect("Nissa", life=17).expect("Gideon", life=20)


@pytest.mark.parametrize(("answer", "life"), [(True, 38), (False, 40)])
def test_the_redcap_lets_a_creature_that_enters_with_counters_shoot(answer, life):
    table = Led("Murderous Redcap Avatar", "3 Forest", hand=["Fertilid"]).spell("Nissa", "Fertilid", "Bolas", answer)
    table.expect("Bolas", life=life)


def test_the_redcap_ignores_bare_creatures_and_a_teammates():
    table = Led("Murderous Redcap Avatar", hand=["Golem"], Gideon=seat("3 Forest", hand=["Fertilid"]))
    assert logged(table.spell("Nissa", "Golem").spell("Gideon", "Fertilid"), "trigger") == []
