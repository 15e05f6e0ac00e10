import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Zone
from game.cards import find_card
from tests.cards.props import attached, keywords, logged, not_offered, seat, with_counters
from tests.cards.vanguards.leading import SEEDS, Led, in_his_turn, with_pool

DOLL = "Stuffy Doll Avatar"
GIANT = "Two-Headed Giant of Foriys Avatar"
NECROPOTENCE = "Necropotence Avatar"
NOCTURNUS = "Vampire Nocturnus Avatar"
PHAGE = "Phage the Untouchable Avatar"
QUEEN = "Sliver Queen Avatar"
SAKASHIMA = "Sakashima the Impostor Avatar"
SISTERS = "Sisters of Stone Death Avatar"
STONEHEWER = "Stonehewer Giant Avatar"
FOUR_TYPES = ("Relic", "Bear", "Shrine", "Forest")


def test_necropotence_trades_her_draw_step_for_more_cards_and_life_each_turn():
    table = Led(NECROPOTENCE, variant="vanguard").through("end").expect("Nissa", hand=1, life=19)
    table.through("end").expect("Nissa", hand=3, life=17, counters={NECROPOTENCE: {"death": 2}})
    table.expect("Bolas", hand=1)


@pytest.mark.parametrize(("first", "life"), [("Nissa", 20), ("Bolas", 19)])
def test_necropotence_rests_on_the_first_turn_of_the_game_only(first, life):
    table = Led(NECROPOTENCE, variant="vanguard", step="pregame", active=first, library=["20 Nothing"])
    table.through("end").expect("Nissa", life=life)


def test_nekrataal_takes_one_black_mana_off_her_creatures():
    table = Led("Nekrataal Avatar", "3 Swamp", hand=["Brute", "Rat"], Gideon=seat(hand=["Rat"])).spell("Nissa", "Rat")
    table.spell("Nissa", "Brute").expect("Nissa", tapped=3).cast("Gideon", "Rat", refused=True)


@pytest.mark.parametrize("card", ["Leaf Gilder", "Sign in Blood"])
def test_nekrataal_takes_nothing_off_generic_mana_or_other_spells(card):
    land = "Forest" if card == "Leaf Gilder" else "Swamp"
    Led("Nekrataal Avatar", land, hand=[card]).cast("Nissa", card, refused=True)


def test_the_oni_hastens_her_creatures_and_sends_one_home_in_her_upkeep():
    table = Led("Oni of Wild Places Avatar", "Bear", hand=["Golem"], Gideon=seat("Ox")).spell("Nissa", "Golem")
    table.fight("Golem").through("upkeep", "Bear").expect("Nissa", hand=["Bear"]).expect("Bolas", life=38)
    assert keywords(table, "Ox") == set()


def test_the_squatters_tap_the_opponents_lands_in_her_first_main_phase():
    table = Led("Orcish Squatters Avatar", "Forest", Bolas=seat("3 Swamp", "Rat"), Gideon=seat("Plains"))
    assert table.through("main1", of="Bolas").pool("Nissa") == ""
    assert table.through("main1").pool("Nissa") == "CCC"
    assert table.through("main2").pool("Nissa") == ""


def test_the_peacekeeper_arrests_a_random_creature_even_one_with_hexproof():
    hosts = set()
    for seed in SEEDS:
        bolas = seat("Rat", "Scaled Behemoth", "Swamp")
        table = Led("Peacekeeper Avatar", "3 Plains", Bolas=bolas, Gideon=seat("Ox"), seed=seed).use()
        table.expect("Nissa", battlefield=["3 Plains", "Arrest"], tapped=3)
        hosts.add(table.game.name(table.game.object(table.find("Arrest")).attached_to))
    assert hosts == {"Rat", "Scaled Behemoth"}


@pytest.mark.parametrize(("gideons", "arrested"), [("Ox", {"Rat", "Ox"}), ("Plains", {"Rat"})])
def test_the_peacekeeper_arrests_once_for_each_opponent_with_a_creature(gideons, arrested):
    table = Led("Peacekeeper Avatar", "3 Plains", variant="vanguard", Bolas=seat("Rat"), Gideon=seat(gideons)).use()
    hosts = [table.game.object(thing).attached_to for thing in table.game.battlefield if table.game.is_a(thing, "Aura")]
    assert sorted(map(table.game.name, hosts)) == sorted(arrested)


def test_phage_destroys_every_creature_that_hits_her_in_combat_this_turn():
    table = in_his_turn(PHAGE, Bolas=seat("Bear", "Rat", "Ox", "Archer")).use().activate("Bolas", "Archer", "Nissa")
    table.attack(["Bear", "Nissa"], ["Rat", "Nissa"], ["Ox", "Gideon"]).until("main2").expect("Nissa", life=15)
    table.until("main1", "Bolas").fight("Ox", at="Nissa").expect("Bolas", graveyard=["Bear", "Rat"])


def test_phage_makes_one_of_her_creatures_deadly_in_combat():
    table = Led(PHAGE, "Rat", "Bear", Bolas=seat("Ox", "Giant")).use("Rat", ability=2)
    table.fight("Rat", "Bear", blocks=[["Giant", "Rat"], ["Ox", "Bear"]])
    table.expect("Bolas", graveyard=["Giant"]).expect("Nissa", life=19)
    Led(PHAGE, Gideon=seat("Ox")).cannot_use(2)


def test_phages_deadliness_spares_what_the_creature_damages_outside_combat_or_next_turn():
    table = Led(PHAGE, "Archer", Bolas=seat("Giant")).use(ability=2).activate("Nissa", "Archer", "Giant")
    table.until("main1", "Bolas").fight("Giant", at="Nissa", blocks=[["Archer", "Giant"]]).expect("Bolas", graveyard=0)


def test_the_platinum_angel_keeps_her_in_the_game_while_she_has_all_four_types():
    table = Led("Platinum Angel Avatar", *FOUR_TYPES, life=1, hand=["2 Ping", "Slay"], Gideon=seat(life=1))
    table.spell("Nissa", "Ping", "Nissa").spell("Nissa", "Ping", "Gideon")
    table.expect("Nissa", lost=False).expect("Gideon", lost=True)
    table.spell("Nissa", "Slay", "Shrine").expect(winners=["Bolas"])


@pytest.mark.parametrize("lent", FOUR_TYPES)
def test_the_platinum_angel_does_not_count_a_teammates_permanent(lent):
    own = [card for card in FOUR_TYPES if card != lent]
    table = Led("Platinum Angel Avatar", *own, life=1, hand=["Ping"], Gideon=seat(lent))
    table.spell("Nissa", "Ping", "Nissa").expect("Nissa", lost=True)


def test_the_platinum_angel_survives_an_empty_library_but_not_conceding():
    table = Led("Platinum Angel Avatar", *FOUR_TYPES, library=[]).through("draw").expect("Nissa", lost=False)
    table.concede("Nissa").expect("Nissa", lost=True)


@pytest.mark.parametrize(("answer", "graveyard"), [(True, ["Bear"]), (False, [])])
def test_the_sorcerer_may_bin_her_top_card_unrevealed(answer, graveyard):
    table = Led("Prodigal Sorcerer Avatar", library=["Bear", "Ox"]).through("upkeep", answer)
    assert logged(table.expect("Nissa", graveyard=graveyard), "reveal") == []


def test_raksha_toughens_her_creatures_and_arms_the_equipped():
    gear = (attached("Sword of the Animist", "Bear"), attached("Lightning Greaves", "Ox"), attached("Arrest", "Rat"))
    table = Led("Raksha Golden Cub Avatar", "Bear", "Rat", *gear, Gideon=seat("Ox"))
    assert [table.size(name) for name in ("Bear", "Rat", "Ox")] == ["4/4", "1/2", "3/3"]
    assert ["first strike" in keywords(table, name) for name in ("Bear", "Rat", "Ox")] == [True, False, False]


def test_the_reaper_king_counts_each_creatures_own_colors():
    table = Led("Reaper King Avatar", "Golem", "Bear", "Watchwolf", Gideon=seat("Ox"))
    assert [table.size(name) for name in ("Golem", "Bear", "Watchwolf", "Ox")] == ["2/2", "3/3", "5/5", "3/3"]


def test_rith_sells_a_dragon_for_each_of_her_hits():
    table = Led("Rith, the Awakener Avatar", "15 Forest", "Bear", "Rat", choices=[True, False], Gideon=seat("Ox"))
    table.fight("Bear", "Rat", "Ox").expect("Nissa", tapped=7, stats={"Dragon Token": "5/5"})
    assert [(each.colors, set(each.keywords)) for each in table.tokens()] == [("R", {"flying"})]


def test_rith_offers_nothing_that_she_cannot_pay_for():
    assert Led("Rith, the Awakener Avatar", "4 Forest", "Bear").fight("Bear").tokens() == []


def test_the_assassin_draws_for_a_life_in_her_upkeep():
    Led("Royal Assassin Avatar").through("upkeep").expect("Nissa", hand=1, life=19).expect("Gideon", hand=0, life=20)


@pytest.mark.parametrize(("variant", "gideons_life"), [("archenemy", 20), ("rumble", 39)])
def test_the_slum_hurts_each_opponent_in_her_upkeep(variant, gideons_life):
    table = Led("Rumbling Slum Avatar", variant=variant).through("upkeep")
    table.expect("Bolas", life=39).expect("Gideon", life=gideons_life).expect("Nissa", life=20)


@pytest.mark.parametrize(
    "name",
    [
        "Arcbound Overseer",
        "Hermit Druid",
        "Karona, False God",
        "Mayael the Anima",
        "Morinfen",
        "Oni of Wild Places",
        "Prodigal Sorcerer",
        "Royal Assassin",
        "Rumbling Slum",
    ],
)
def test_an_upkeep_avatar_sleeps_through_the_opponents_turn(name):
    assert logged(Led(f"{name} Avatar", "Bear", Bolas=seat("Ox")).until("end", "Bolas"), "trigger") == []


def test_sakashima_turns_her_creature_into_a_lasting_copy_under_its_own_name():
    table = Led(SAKASHIMA, "2 Island", "Bear", "Ox", Bolas=seat(with_counters("Bird", 3))).use("Bird", "Bear")
    table.until("upkeep").expect("Nissa", stats={"Bear": "1/1", "Ox": "3/3"}, tapped=2)
    assert (keywords(table, "Bear"), table.traits("Bear").colors) == ({"flying"}, "U")


def test_sakashima_copies_a_legend_without_losing_either():
    table = Led(SAKASHIMA, "2 Island", "Bear", "Odric, Master Tactician").use("Odric, Master Tactician", "Bear")
    table.expect("Nissa", stats={"Bear": "3/4"}, graveyard=0)


def test_the_serra_angel_gains_life_for_her_own_spells():
    table = Led("Serra Angel Avatar", hand=["Nothing", "Forest"], Gideon=seat(hand=["Nothing"])).play("Nissa", "Forest")
    table.spell("Gideon", "Nothing").cast("Nissa", "Nothing").resolve("top").expect("Nissa", life=22).expect(stack=1)


def test_seshiro_adds_a_type_to_her_creatures_wherever_they_are():
    cards = {"library": ["Golem", "6 Nothing", "Ox"], "graveyard": ["Rat"], "exile": ["Bird"], "hand": ["Statue"]}
    table = Led(
        "Seshiro the Anointed Avatar",
        "Bear",
        "Relic",
        step="pregame",
        choices=["Snake"],
        Gideon=seat("Giant", hand=["Brute"]),
        **cards,
    )
    game = table.until("main1").cast("Nissa", "Golem").game
    snakes = {game.name(thing) for thing in game.state.objects if game.is_a(thing, "Snake")}
    assert snakes == {"Bear", "Golem", "Ox", "Rat", "Bird", "Statue"}
    assert set(table.traits("Bear").subtypes) == {"Bear", "Snake"}


def test_the_sisters_attackers_must_be_blocked_but_a_teammates_need_not():
    table = Led(SISTERS, "Bear", Gideon=seat("Ox"), Bolas=seat("Rat", "Giant")).charge("Bear", "Ox")
    table.block(refused=True).block(["Rat", "Ox"], refused=True).block(["Rat", "Bear"])


def test_the_sisters_exile_only_what_blocks_her_creatures():
    table = Led(SISTERS, "8 Swamp", "Bear", Gideon=seat("Ox"), Bolas=seat("Rat", "Giant")).charge("Bear", "Ox")
    table.cannot_use().block(["Giant", "Bear"], ["Rat", "Ox"]).use().cannot_use().until("main2")
    table.expect("Bolas", exile=["Giant"], life=40).expect("Nissa", tapped=5)


def test_the_queen_turns_her_creature_spell_into_a_random_sliver_of_the_same_mana_value():
    slivers = [v.creature("Plain", "{4}", "Sliver", 1, 1), v.creature("Shifty", "{4}", "Shapeshifter Sliver", 1, 1)]
    made = set()
    for seed in SEEDS:
        table = Led(QUEEN, "4 Swamp", hand=["Brute"], seed=seed)
        table.game.pool = (*slivers, *map(find_card, ("Blade Sliver", "Bonesplitter Sliver", "Juggernaut")))
        (sliver,) = table.spell("Nissa", "Brute").expect("Nissa", exile=["Brute"]).tokens()
        made.add(sliver.name)
    assert made == {"Bonesplitter Sliver", "Plain"}


def test_the_queen_leaves_slivers_other_spells_and_teammates_alone():
    table = Led(QUEEN, "Swamp", hand=["Metallic Sliver", "Trinket"], Gideon=seat(hand=["Golem"]))
    table.spell("Nissa", "Metallic Sliver").spell("Nissa", "Trinket").spell("Gideon", "Golem")
    assert logged(table, "trigger") == []


def test_the_queen_gives_nothing_when_no_sliver_costs_the_same():
    Led(QUEEN, hand=["Golem"]).spell("Nissa", "Golem").expect("Nissa", exile=["Golem"], battlefield=0)


def test_the_queen_gives_nothing_for_a_spell_that_is_already_gone():
    table = Led(QUEEN, "Swamp", hand=["Rat", "Deny"]).cast("Nissa", "Rat").spell("Nissa", "Deny")
    table.expect("Nissa", exile=["Rat"], battlefield=["Swamp"])


def test_the_queen_counts_x_in_the_spells_mana_value():
    table = Led(QUEEN, "4 Forest", hand=["Feral Hydra"]).spell("Nissa", "Feral Hydra", 2)
    assert [each.name for each in table.tokens()] == ["Blade Sliver"]


def test_the_nabob_prevents_one_damage_to_her_creature():
    table = Led("Squee, Goblin Nabob Avatar", "Plains", "Rat", Gideon=seat("Ox"), Bolas=seat(hand=["2 Ping"]))
    table.use().cannot_use().spell("Bolas", "Ping", "Rat").expect("Nissa", graveyard=0, life=20)
    table.spell("Bolas", "Ping", "Rat").expect("Nissa", graveyard=["Rat"])


def test_the_nabobs_shields_add_up_and_last_one_turn():
    bolas = seat("Mountain", hand=["Lightning Bolt", "2 Ping"])
    table = Led("Squee, Goblin Nabob Avatar", "3 Plains", "Bear", Bolas=bolas)
    table.use().use().spell("Bolas", "Lightning Bolt", "Bear").expect("Nissa", graveyard=0).use().until("upkeep")
    table.spell("Bolas", "Ping", "Bear").spell("Bolas", "Ping", "Bear").expect("Nissa", graveyard=["Bear"])


@pytest.mark.parametrize("answer", [True, False])
def test_the_tiger_sells_a_card_with_each_of_her_creature_spells(answer):
    table = Led("Stalking Tiger Avatar", "2 Forest", hand=["Golem", "Nothing"], Gideon=seat(hand=["Golem"]))
    table.spell("Gideon", "Golem").spell("Nissa", "Nothing").spell("Nissa", "Golem", answer)
    table.expect("Nissa", hand=int(answer), tapped=int(answer))


def test_the_stonehewer_hands_her_new_creature_a_random_cheaper_equipment():
    made = set()
    for seed in SEEDS:
        table = Led(STONEHEWER, "4 Swamp", hand=["Brute"], seed=seed).spell("Nissa", "Brute")
        (gear,) = table.tokens()
        assert "Equipment" in gear.subtypes
        assert table.game.object(table.find(gear.name)).attached_to == table.find("Brute")
        made.add(gear.name)
    assert len(made) > 1


def test_the_stonehewers_equipment_stays_loose_if_the_creature_is_gone():
    table = with_pool(Led(STONEHEWER, "4 Swamp", hand=["Brute", "Slay"]), "Lightning Greaves")
    table.cast("Nissa", "Brute").resolve("top").spell("Nissa", "Slay", "Brute")
    table.expect("Nissa", battlefield=["4 Swamp", "Lightning Greaves"])


def test_the_stonehewer_has_nothing_for_an_equally_cheap_creature_or_a_teammate():
    table = Led(STONEHEWER, "2 Forest", hand=["Leaf Gilder"], Gideon=seat("4 Swamp", hand=["Brute"]))
    with_pool(table, "Lightning Greaves").spell("Nissa", "Leaf Gilder").spell("Gideon", "Brute")
    assert table.tokens() == table.tokens("Gideon") == []


def test_the_doll_splits_one_sources_damage_with_an_opponent_rounding_up():
    table = in_his_turn(DOLL, Bolas=seat("Giant", "Rat")).use("Giant").cannot_use().fight("Giant", "Rat", at="Nissa")
    table.expect("Nissa", life=16).expect("Bolas", life=37)


def test_the_doll_can_choose_a_spell_and_hit_a_planeswalker():
    table = in_his_turn(DOLL, Bolas=seat("Mountain", "Gideon Jura", hand=["Lightning Bolt"]))
    table.cast("Bolas", "Lightning Bolt", "Nissa").use("Gideon Jura", "Lightning Bolt").expect("Nissa", life=18)
    table.expect("Bolas", life=40, counters={"Gideon Jura": {"loyalty": 4}})


def test_the_doll_works_all_turn_for_her_alone():
    table = in_his_turn(DOLL, Bolas=seat("Archer")).use("Archer")
    for victim in ("Nissa", "Nissa", "Gideon"):
        table.activate("Bolas", "Archer", victim).resolve()
    table.until("upkeep").activate("Bolas", "Archer", "Nissa").resolve()
    table.expect("Bolas", life=38).expect("Nissa", life=17).expect("Gideon", life=19)


def test_the_doll_does_not_hit_a_planeswalker_that_has_left_and_still_hits_her():
    table = in_his_turn(DOLL, Bolas=seat("Giant", "Gideon Jura", hand=["Slay"])).use("Gideon Jura", "Giant")
    table.spell("Bolas", "Slay", "Gideon Jura").fight("Giant", at="Nissa").expect("Nissa", life=17)
    table.expect("Bolas", life=40)


def test_teysa_gets_a_spirit_for_anybodys_dead_but_not_for_tokens():
    table = Led("Teysa, Orzhov Scion Avatar", "Bear", hand=["2 Wipe"], Bolas=seat("Rat", "Relic"), Gideon=seat("Ox"))
    spirits = table.spell("Nissa", "Wipe").tokens()
    assert [(each.colors, each.power, each.toughness, *each.keywords) for each in spirits] == [
        ("W", 1, 1, "flying")
    ] * 3
    assert table.spell("Nissa", "Wipe").tokens() == []


def test_the_rider_makes_everybody_pay_life_or_return_a_permanent():
    others = {"Bolas": seat("Rat", "Swamp", choices=[False, "Swamp"]), "Gideon": seat("Ox", life=1)}
    table = Led("Tradewind Rider Avatar", "3 Island", **others).use(True).expect("Nissa", life=18, hand=0, tapped=3)
    table.expect("Bolas", life=40, hand=["Swamp"]).expect("Gideon", life=1, hand=["Ox"])


def test_the_rider_takes_nothing_from_a_player_who_has_nothing_and_declines():
    others = {"Bolas": seat(choices=[False]), "Gideon": seat(choices=[False])}
    table = Led("Tradewind Rider Avatar", "3 Island", **others).use(False)
    table.expect("Nissa", hand=["Island"]).expect("Bolas", life=40)


def test_the_giants_attackers_need_two_blockers():
    table = Led(GIANT, "Bear", Gideon=seat("Ox"), Bolas=seat("Rat", "Bird", "Golem")).charge("Bear", "Ox")
    table.block(["Rat", "Bear"], refused=True).block(["Rat", "Bear"], ["Bird", "Bear"], ["Golem", "Ox"])


def test_the_giants_blockers_stop_two_attackers_but_not_three():
    table = in_his_turn(GIANT, "Giant", Gideon=seat("Ox"), Bolas=seat("Rat", "Bear", "Golem"))
    table.charge("Rat", "Bear", "Golem", at="Nissa").block(["Ox", "Rat"], ["Ox", "Bear"], refused=True)
    table.block(["Giant", "Rat"], ["Giant", "Bear"], ["Giant", "Golem"], refused=True)
    table.block(["Giant", "Rat"], ["Giant", "Bear"]).until("main2").expect("Bolas", graveyard=["Rat", "Bear"])


def test_nocturnus_strengthens_her_black_creatures_under_a_black_top_card():
    table = Led(NOCTURNUS, "Rat", "Bear", hand=["Study"], library=["Doom Blade", "Swamp"], Gideon=seat("Shade"))
    assert [table.size(name) for name in ("Rat", "Bear", "Shade")] == ["3/2", "2/2", "1/1"]
    assert table.spell("Nissa", "Study").size("Rat") == "1/1"


@pytest.mark.parametrize("viewer", ["Nissa", "Gideon", "Bolas", None])
def test_nocturnus_shows_everybody_her_top_card_and_no_other(viewer):
    table = Led(NOCTURNUS, hand=["Study"], library=["Rat", "Ox", "Bear"])
    assert table.seen(viewer, "Nissa", Zone.LIBRARY) == ["Rat"]
    assert table.seen(viewer, "Gideon", Zone.LIBRARY) == table.seen(viewer, "Bolas", Zone.LIBRARY) == []
    assert table.spell("Nissa", "Study").seen(viewer, "Nissa", Zone.LIBRARY) == ["Ox"]
    assert table.seen("Bolas", "Nissa", Zone.HAND) == []


@pytest.mark.parametrize("victim", ["Relic", "Shrine"])
def test_the_zealot_destroys_and_finds_another_of_the_sacrificed_creature(victim):
    table = Led("Viridian Zealot Avatar", "2 Forest", "Bear", library=["Ox", "Bear"], Bolas=seat(victim, "Rat"))
    table.use("Bear").expect("Bolas", graveyard=[victim]).expect("Nissa", hand=["Bear"], graveyard=["Bear"], tapped=2)
    assert (logged(table, "reveal"), logged(table, "shuffle")) == (["Bear"], ["Nissa"])


def test_the_zealot_needs_a_target_and_finds_no_other_name():
    Led("Viridian Zealot Avatar", "2 Forest", "Bear").cannot_use()
    with not_offered("Ox"):
        Led("Viridian Zealot Avatar", "2 Forest", "Bear", library=["Ox", "Bear"], Bolas=seat("Relic")).use("Ox")
