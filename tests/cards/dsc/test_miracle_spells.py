import pytest

from game.engine.decisions import Why
from tests.cards.arc.kit import in_view, nonlands
from tests.cards.dsc.manor import holding, manor, played, token
from tests.cards.props import attached, keywords, logged, seat, with_counters
from tests.engine.kit import pass_to

AUGURY = "Aminatou's Augury"
POOL = "Bottomless Pool // Locker Room"
VENTS = "Cramped Vents // Access Maze"
ARCADE = "Secret Arcade // Dusty Parlor"
MULTIVERSE = "One with the Multiverse"
CALL = "Spirit-Sister's Call"
ELDEST = "The Eldest Reborn"
DUST = "Return to Dust"
PILE = ["Giant", "Ox", "Rat", "Bird", "Wall", "Whale"]


def test_the_augury_gives_a_land_and_one_free_spell_of_each_type_this_turn():
    table = played(
        AUGURY, True, "Bog", library=["Bog", "Forest", "Robot", "Giant", "Ox", "Relic", "Shrine", "Ritual", "Rat"]
    )
    table.play("Jace", "Forest", refused=True).does("Robot").does("Giant").cannot_cast("Ox").cannot_cast("Relic")
    table.does("Ritual").until("end").cannot_cast("Shrine").until("main1", of="Jace").cannot_cast("Shrine")
    table.mine(exile=["Forest", "Ox", "Relic", "Shrine"])


def test_the_augury_does_not_cast_a_land_creature():
    table = played(AUGURY, False, library=["Dryad Arbor"]).cannot_cast("Dryad Arbor")
    table.play("Jace", "Dryad Arbor", refused=True)


@pytest.mark.parametrize(("answers", "drawn"), [([True, 2], 2), ([True, 1], 1), ([False], 0)])
def test_arcane_denial_pays_both_players_in_the_next_upkeep(answers, drawn):
    table = holding("Arcane Denial", rival=seat(hand=["Peek"])).cast("Nissa", "Peek")
    table.does("Arcane Denial").mine(hand=0).choose("Nissa", *answers)
    table.reaches("upkeep").mine(hand=1).expect("Nissa", hand=drawn).theirs(hand=0)
    table.until("upkeep").expect(stack=0)


def test_the_pool_bounces_and_the_locker_room_draws_for_each_player_hit():
    table = manor("Ox", "Rat", "Bear", mana="4UU", hand=[POOL], foe=seat("Giant"), rival={})
    table.does("Bottomless Pool", "Giant").theirs(hand=["Giant"]).unlock("Jace", "Locker Room").expect(stack=0)
    table.attack(["Ox", "Bolas"], ["Rat", "Bolas"], ["Bear", "Nissa"]).until("main2").mine(hand=2)


def test_brainstorm_and_brainstone_draw_three_and_put_two_back_in_secret():
    storm = played("Brainstorm", ["Bear", "Ox"], hand=["Bear"], library=PILE)
    stone = manor("Brainstone", mana="2", hand=["Bear"], library=PILE).uses("Brainstone", ["Bear", "Ox"])
    for table in (storm, stone):
        table.mine(hand=["Giant", "Rat"], graveyard=1)
        assert set(table.names("Jace", "library")[:2]) == {"Bear", "Ox"} and table.hides("Bear")


def test_cast_out_holds_a_permanent_until_it_leaves():
    foe = seat(with_counters("Greeter", 1), attached("Curse", "Greeter"))
    table = played("Cast Out", "Greeter", hand=["Slay"], foe=foe, active="Bolas").theirs(exile=1, graveyard=["Curse"])
    table.does("Slay", "Cast Out").theirs(life=43, stats={"Greeter": "2/1"})


def test_cast_out_gone_too_soon_exiles_nothing():
    table = holding("Cast Out", hand=["Slay"], foe=seat("Greeter")).cast("Jace", "Cast Out").resolve("top")
    table.does("Slay", "Cast Out").theirs(life=40, battlefield=["Greeter"])


def test_cast_out_lets_go_when_its_owner_leaves():
    played("Cast Out", foe=seat("Ox"), rival={}).concede("Jace").theirs(battlefield=["Ox"])


@pytest.mark.parametrize("home", [True, False])
def test_cast_out_returns_a_commander_only_if_it_stayed(home):
    table = played("Cast Out", hand=["Slay"], foe=seat("Boss", commander="Boss", choices=[home]))
    table.does("Slay", "Cast Out").theirs(battlefield=int(not home))


def test_cast_out_cycles():
    manor(mana="W", hand=["Cast Out"]).uses("Cast Out").mine(hand=["Plains"])


@pytest.mark.parametrize(
    ("victim", "gained"), [("Rat", 5), ("Whale", 0), ({"card": "Giant", "damage": 3}, 4), ("Statue", 2)]
)
def test_the_vents_gain_the_excess(victim, gained):
    manor(mana="3B", hand=[VENTS], foe=seat(victim)).does("Cramped Vents").mine(life=40 + gained)


def test_the_vents_gain_nothing_from_prevented_damage():
    table = manor(mana="3B", hand=[VENTS, "Shield"], foe=seat("Rat")).does("Shield", "Rat").does("Cramped Vents")
    table.mine(life=40)


def test_the_maze_takes_life_for_one_spell_from_hand_in_its_own_turn():
    table = manor(mana="5BB", hand=[VENTS, "2 Whale", "Brainstorm"], commander="Chief").does("Access Maze")
    table.cannot_cast("Chief").does("Whale").mine(life=34).cannot_cast("Whale").until("main1").cannot_cast("Brainstorm")


def test_the_maze_prices_a_door_by_itself():
    manor(mana="5BB", hand=[VENTS, POOL]).does("Access Maze").does("Locker Room").mine(life=35)


def test_diabolic_vision_takes_one_of_five():
    played("Diabolic Vision", "Rat", library=PILE).mine(hand=["Rat"], library=["Giant", "Ox", "Bird", "Wall", "Whale"])


def test_entreat_costs_twice_x_or_once_as_a_miracle():
    table = played("Entreat the Angels", 2, mana="4WWW").mine(stats={"Angel Token": "4/4"}, battlefield=9)
    assert keywords(table, "Angel Token") == {"flying"}
    manor(mana="4WW", hand=["Peek"], library=["Entreat the Angels"]).does("Peek", True, True, 4).mine(battlefield=10)


def test_replication_copies_another_nonland_permanent_each_upkeep():
    table = manor("Extravagant Replication", "Greeter", "Forest", active="Bolas", foe=seat("Ox")).reaches("upkeep")
    table.mine(life=43, battlefield=4)


def test_inkshield_turns_its_casters_combat_damage_into_inklings():
    table = holding("Inkshield", active="Bolas", foe=seat("Ox", "Duelist", "Rat", hand=["Ping"]), ally={})
    table.attack(["Ox", "Jace"], ["Duelist", "Jace"], ["Rat", "Gideon"]).does("Inkshield").until("main2")
    table.does("Ping", "Jace", by="Bolas").mine(life=58, stats={"Inkling Token": "2/1"})
    assert nonlands(table, "Jace") == ["Inkling Token"] * 7 and keywords(table, "Inkling Token") == {"flying"}


def test_inkshield_stops_commander_damage():
    table = holding("Inkshield", active="Bolas", foe=seat(with_counters("Boss", 18), commander="Boss"))
    table.attack(["Boss", "Jace"]).does("Inkshield").until("main2").mine(life=40, lost=False, battlefield=26)


def test_life_insurance_extorts_each_opponent():
    table = manor("Life Insurance", mana="B", hand=["2 Nothing"], rival={}).does("Nothing", True).does("Nothing")
    table.mine(life=42).theirs(life=39)
    table = manor(foe=seat("Life Insurance", "Plains", hand=["Nothing"]), ally={}).does("Nothing", True, by="Bolas")
    table.mine(life=58).theirs(life=62)


def test_life_insurance_pays_out_for_anybodys_cards_even_as_it_goes():
    table = manor("Life Insurance", "Ox", token("Rat"), foe=seat("Ox", hand=["Wipe"])).does("Wipe", by="Bolas")
    table.mine(life=38, battlefield=["2 Treasure Token"])


def test_mirrormade_enters_as_an_untapped_copy_and_is_itself_in_the_graveyard():
    foe = seat(with_counters("Robot", 2) | {"tapped": True})
    table = played("Mirrormade", True, hand=["Slay"], foe=foe).mine(stats={"Robot": "2/2"}, tapped=3)
    table.does("Slay", "Jace/Robot").mine(graveyard=["Slay", "Mirrormade"])


def test_mirrormade_may_stay_itself():
    assert nonlands(played("Mirrormade", False, foe=seat("Relic")), "Jace") == ["Mirrormade"]


def test_mirrormade_takes_on_triggers_and_entering_effects():
    played("Mirrormade", True, foe=seat("Doomwake Giant")).theirs(stats={"Doomwake Giant": "3/5"})
    played("Mirrormade", True, foe=seat("Darkmoss Bridge")).mine(tapped=4)


def test_mirrormade_as_a_saga_starts_at_the_first_chapter():
    table = played("Mirrormade", True, foe=seat(with_counters(ELDEST, 2, "lore"), "Rat"))
    table.theirs(graveyard=["Rat"]).mine(counters={ELDEST: {"lore": 1}})


def test_mirrormade_as_an_aura_picks_a_host():
    played("Mirrormade", True, "Giant", foe=seat("Ox", "Giant", attached("Curse", "Ox"))).theirs(stats={"Giant": "4/4"})


def test_mirrormade_cannot_copy_what_enters_with_it():
    assert nonlands(played("Redress Fate", graveyard=["Mirrormade", "Relic"]), "Jace") == ["Mirrormade", "Relic"]


def test_the_tax_is_for_each_opponents_own_second_spell():
    talker = seat(hand=["3 Nothing"])
    table = manor("Monologue Tax", foe=talker, rival=talker, hand=["2 Nothing"])
    for player, treasures in [
        ("Bolas", 0),
        ("Nissa", 0),
        ("Jace", 0),
        ("Jace", 0),
        ("Bolas", 1),
        ("Bolas", 1),
        ("Nissa", 2),
    ]:
        table.does("Nothing", by=player).mine(battlefield=1 + treasures)


def test_the_multiverse_plays_from_the_top_and_gives_one_free_spell_a_turn():
    table = manor(MULTIVERSE, hand=["Brainstorm"], library=["Forest", "Whale", "Bear", "Giant", "Ox"])
    table.drops("Forest").does("Whale").does("Bear").cannot_cast("Giant").mine(tapped=["Forest"], library=2)
    assert in_view(table, "Jace", "Giant") and table.hides("Giant")
    table.until("main1").cannot_cast("Brainstorm")


def test_two_multiverses_give_two_free_spells():
    table = manor(MULTIVERSE, MULTIVERSE, hand=["3 Whale"]).does("Whale", False).does("Whale").cannot_cast("Whale")
    table.mine(hand=1)


def test_the_gaze_surveils_three_twice():
    table = played("Otherworldly Gaze", ["Giant", "Rat"], mana="1UU", library=PILE).does("Otherworldly Gaze", ["Wall"])
    table.mine(library=["Ox", "Bird", "Whale"], exile=["Otherworldly Gaze"], tapped=3)


def test_ponder_reorders_then_draws():
    table = holding("Ponder", library=PILE).cast("Jace", "Ponder", False)
    table.script.match.answer(pass_to(table, Why.LIBRARY_ORDER).default[::-1])
    table.resolve().until("combat").mine(hand=["Rat"])
    assert logged(played("Ponder", True), "shuffle") == ["Jace"]


def test_portent_may_shuffle_its_target_and_draws_next_upkeep():
    table = played("Portent", "Bolas", True).mine(hand=0).reaches("upkeep").mine(hand=1)
    assert logged(table, "shuffle") == ["Bolas"]


def test_read_the_bones_scries_draws_and_hurts():
    played("Read the Bones", "Giant", library=PILE).mine(hand=["Ox", "Rat"], life=38)


def test_redress_fate_is_a_miracle_whose_auras_need_a_host_already_there():
    table = manor(mana="3W", hand=["Peek"], library=["Redress Fate"], graveyard=["Robot", "Charm", "Curse", "Ox"])
    assert nonlands(table.does("Peek", True, True), "Jace") == ["Charm", "Robot"]
    table.mine(graveyard=["Curse", "Ox", "Peek", "Redress Fate"])


@pytest.mark.parametrize(("keys", "answers"), [({}, [True]), ({"step": "end"}, []), ({"active": "Bolas"}, [])])
def test_return_to_dust_takes_a_second_only_in_its_casters_main_phase(keys, answers):
    played(DUST, "Relic", "Charm", *answers, foe=seat("Relic", "Charm"), **keys).theirs(exile=1 + len(answers))


def test_return_to_dust_takes_the_second_when_the_first_is_gone():
    table = holding(DUST, foe=seat("Relic", "Charm", hand=["Bounce"])).cast("Jace", DUST, "Relic", "Charm", True)
    table.does("Bounce", "Relic", by="Bolas").theirs(exile=["Charm"])


def test_the_arcade_makes_permanents_and_their_spells_enchantments_for_the_parlor():
    table = manor("Ox", mana="12WW", hand=[ARCADE, "Whale", "Nothing"], foe=seat("Rat")).does("Secret Arcade")
    assert ["Enchantment" in table.traits(each).types for each in ("Ox", "Rat", "Waste")] == [True, False, False]
    table.unlock("Jace", "Dusty Parlor").does("Nothing").does("Whale", "Rat").theirs(stats={"Rat": "7/7"})


def test_under_the_arcade_a_creature_is_discounted_and_enters_as_an_enchantment():
    table = manor("Starfield Mystic", "Doomwake Giant", mana="8W", hand=[ARCADE, "Whale"], foe=seat("Ox"))
    table.does("Secret Arcade").does("Whale").theirs(stats={"Ox": "1/1"})


def test_the_typhoon_makes_a_shark_the_size_of_each_noncreature_spell():
    table = played("Entreat the Angels", 1, beside=["Shark Typhoon"], mana="2WWW", hand=["Golem"]).does("Golem")
    assert nonlands(table.mine(stats={"Shark Token": "5/5"}), "Jace").count("Shark Token") == 1
    assert keywords(table, "Shark Token") == {"flying"}


def test_the_cycled_typhoon_makes_its_shark_before_the_draw():
    table = manor(mana="4U", hand=["Shark Typhoon"]).activate("Jace", "Shark Typhoon", 3).resolve("top")
    table.mine(stats={"Shark Token": "3/3"}, hand=0).resolve().mine(hand=1)
    manor(mana="1U", hand=["Shark Typhoon"]).uses("Shark Typhoon").mine(battlefield=2, hand=1)


def test_the_sigil_makes_angels_for_later_enchantments():
    table = played("Sigil of the Empty Throne", hand=["Charm", "Relic"]).does("Charm").does("Relic")
    assert nonlands(table, "Jace").count("Angel Token") == 1


def test_the_sphere_charges_for_each_attacker_by_enchantments():
    foe = seat("Ox", "Rat", "Bear", "5 Forest")
    table = manor("Sphere of Safety", "Charm", "Gideon Jura", active="Bolas", foe=foe, ally=seat("Charm"))
    table.attack(["Ox", "Jace"], ["Rat", "Jace"], ["Bear", "Gideon Jura"], refused=True)
    table.attack(["Ox", "Jace"], ["Rat", "Gideon Jura"], ["Bear", "Gideon"]).theirs(tapped=7)


def test_the_call_trades_like_for_like_and_exiles_what_it_raised():
    table = manor(CALL, "Rat", "Forest", hand=["Slay", "Bounce"], graveyard=["Ox", "Nothing"]).reaches("end", True)
    table.mine(battlefield=[CALL, "Ox", "Forest"]).does("Slay", CALL).does("Bounce", "Ox").mine(exile=["Ox"], hand=0)


def test_the_call_needs_a_shared_type_and_may_give_itself():
    manor(CALL, graveyard=["Ox"]).reaches("end").mine(graveyard=["Ox"])
    manor(CALL, graveyard=["Nymph"]).reaches("end", True).mine(battlefield=["Nymph"])


def test_swords_pay_the_controller_by_last_power():
    played("Swords to Plowshares", foe=seat(with_counters("Ox", 2))).theirs(life=45, exile=["Ox"])


@pytest.mark.parametrize(
    ("library", "answers", "left"),
    [(PILE[:4], ["Ox", "Rat"], ["Rat", "Bird", "Giant"]), (PILE[:2], ["Ox"], ["Giant"])],
)
def test_telling_time_sorts_three_cards(library, answers, left):
    played("Telling Time", *answers, library=library).mine(hand=["Ox"], library=left)


def test_terminus_is_a_miracle_that_buries_all_but_a_commander_sent_home():
    foe = seat("Statue", "Boss", token("Rat"), commander="Boss", library=["Bog"], choices=[True])
    table = manor("Ox", mana="W", hand=["Peek"], library=["Terminus", "Bog"], foe=foe, active="Bolas")
    table.does("Peek", True, True).mine(library=["Bog", "Ox"]).theirs(library=["Bog", "Statue"], battlefield=0)


def test_the_eldest_reborn_tells_its_three_chapters():
    foe = seat("Ox", "Gideon Jura", hand=["Rat"], choices=["Gideon Jura", "Rat"])
    table = holding(ELDEST, "Bear", foe=foe, ally=seat("Wall", hand=["Wall"])).does(ELDEST)
    table.reaches("main1", of="Jace").theirs(graveyard=["Gideon Jura", "Rat"]).expect("Gideon", graveyard=0)
    table.reaches("main1", "Gideon Jura", of="Jace").mine(graveyard=[ELDEST], counters={"Gideon Jura": {"loyalty": 6}})


@pytest.mark.parametrize(("answers", "binned"), [([True], 1), ([False, ["Charm", "Ox"]], 2)])
def test_thirst_takes_an_enchantment_or_two_cards(answers, binned):
    played("Thirst for Meaning", *answers, library=["Charm", "Ox", "Rat"]).mine(hand=3 - binned, graveyard=1 + binned)


def test_time_wipe_saves_one_creature_if_there_is_one():
    played("Time Wipe", "Ox", beside=["Ox", "Rat"], foe=seat("Bear")).mine(hand=["Ox"], graveyard=2).theirs(graveyard=1)
    played("Time Wipe", foe=seat("Bear")).theirs(graveyard=1)


def test_timely_ward_has_flash_only_for_a_commander():
    holding("Timely Ward", "Ox", commander="Boss", active="Bolas").cannot_cast("Timely Ward")
    table = played("Timely Ward", beside=["Ox"], foe=seat("Boss", commander="Boss"), active="Bolas")
    assert keywords(table, "Boss") == {"indestructible"}
    assert keywords(played("Timely Ward", "Ox", beside=["Ox", "Boss"], commander="Boss"), "Ox") == {"indestructible"}


def test_utter_end_exiles_a_nonland():
    played("Utter End", foe=seat("Statue", "Forest")).theirs(exile=["Statue"])
