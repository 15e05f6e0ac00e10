"""Cards of Jump Scare! and Miracle Worker against one another."""

import pytest

from game.abilities import vocabulary as v
from tests.cards.arc.kit import face_down, in_view, nonlands
from tests.cards.dsc.manor import holding, manifested, manor, played
from tests.cards.props import attached, keywords, seat, tapped, with_counters

POOL = "Bottomless Pool // Locker Room"
VENTS = "Cramped Vents // Access Maze"
ARCADE = "Secret Arcade // Dusty Parlor"
ARVINOX = "Arvinox, the Mind Flail"
ATHREOS = "Athreos, Shroud-Veiled"
ASHAYA = "Ashaya, Soul of the Wild"
ISLE = "Arixmethes, Slumbering Isle"
CALL = "Spirit-Sister's Call"
SNATCHER = "Kheru Spellsnatcher"
SHEPHERD = "Nightmare Shepherd"
CHOICE = "Disorienting Choice"


def test_the_arcade_skips_ashayas_lands_whichever_came_first():
    table = manor("Ox", mana="7WGG", hand=[ARCADE, ASHAYA]).does("Secret Arcade").does(ASHAYA)
    assert set(table.traits("Ox").types) == {"Creature", "Land"}


def test_a_sleeping_arixmethes_is_no_creature_to_ashaya_or_as_it_enters():
    table = manor(with_counters(ISLE, 5, "slumber"), ASHAYA)
    assert table.mine(stats={ASHAYA: "2/2"}).traits(ISLE).subtypes == ()
    watcher = v.card("Warden", "{0}", "Artifact", v.when(v.enters(v.CREATURE), v.gain_life(1)))
    played(ISLE, beside=["Warden"], cards=[watcher]).mine(life=40)


def test_arixmethes_turned_face_up_is_awake():
    manor(manifested(ISLE), mana="2GU").turn_up("Jace", ISLE).mine(stats={ISLE: "12/12"}, tapped=4)


def test_arvinox_gives_no_land_and_no_adventure_but_a_secret_morph():
    def exiled(card):
        return manor(ARVINOX, mana="3", foe=seat(library=["3 Ox", card])).reaches("end").until("main1", of="Jace")

    exiled("Forest").play("Jace", "Forest", refused=True)
    exiled("Beanstalk Giant").cannot_cast("Fertile Footsteps")
    assert exiled(SNATCHER).does(SNATCHER).mine(stats={SNATCHER: "2/2"}).hides(SNATCHER)
    exiled(POOL).does("Bottomless Pool").mine(tapped=1).unlock("Jace", "Locker Room", refused=True)


def test_arvinox_takes_from_each_hero_and_its_owner_cannot_see_the_card():
    table = manor(foe=seat(ARVINOX), library=["Ox", "Giant"], ally=seat(library=["Ox", "Whale"]), active="Bolas")
    assert table.reaches("end").mine(exile=1).expect("Gideon", exile=1).hides("Whale", "Jace")


def test_athreos_takes_a_creature_out_from_under_cast_out():
    table = played("Cast Out", beside=[ATHREOS], hand=["Slay"], foe=seat(with_counters("Ox", 1, "coin")))
    assert nonlands(table.does("Slay", "Cast Out"), "Jace") == [ATHREOS, "Ox"]


def test_athreos_returns_a_manifested_creature_face_up_but_no_instant():
    coin = {"counters": {"coin": 1}}
    table = manor(ATHREOS, manifested("Giant") | coin, manifested("Slay") | coin, hand=["Wrath"]).does("Wrath")
    table.mine(stats={"Giant": "5/5"}, graveyard=["Slay", "Wrath"])


def test_athreos_claims_a_commander_left_in_the_graveyard():
    foe = seat(with_counters("Boss", 1, "coin"), commander="Boss", choices=[False])
    manor(ATHREOS, hand=["Wrath"], foe=foe).does("Wrath").mine(battlefield=[ATHREOS, "Boss"])


def test_the_call_exiles_in_place_of_dying():
    table = manor(CALL, "Rat", graveyard=["Yavimaya Elder"], hand=["Wrath"]).reaches("end", True).does("Wrath")
    table.mine(exile=["Yavimaya Elder"])


def test_the_calls_gift_is_not_copied():
    table = manor(CALL, "Rat", graveyard=["Yavimaya Elder"], hand=["Twin", "Wrath"]).reaches("end", True)
    table.does("Twin", "Yavimaya Elder").does("Wrath", True, ["Plains"]).mine(exile=1, hand=1)


def test_the_call_takes_no_sacrifice_once_its_target_is_gone():
    table = manor(CALL, "Rat", graveyard=["Ox"], hand=["Purge"]).until("end").does("Purge")
    table.mine(battlefield=[CALL, "Rat"])


def test_the_spellsnatcher_recasts_either_door():
    table = manor(face_down(SNATCHER), mana="4UUU", hand=[POOL]).cast("Jace", "Bottomless Pool")
    table.turn_up("Jace", SNATCHER).resolve().does("Locker Room").mine(exile=0)
    assert table.traits(POOL).mana_cost.value == 5


def test_a_snatched_morph_is_exiled_face_up_and_recast_face_up():
    foe = seat("3 Waste", hand=["Deathmist Raptor"])
    table = manor(face_down(SNATCHER), mana="4UU", foe=foe, active="Bolas").cast("Bolas", "Deathmist Raptor")
    assert in_view(table.turn_up("Jace", SNATCHER).resolve(), "Jace", "Deathmist Raptor")
    table.until("main1", of="Jace").does("Deathmist Raptor").mine(stats={"Deathmist Raptor": "3/3"})


def test_the_spiritdancer_copies_an_enchantment_that_has_gone_and_a_room_locked():
    table = manor("Ondu Spiritdancer", hand=["Charm", "Slay"]).cast("Jace", "Charm").resolve("top")
    table.does("Slay", "Charm", True).mine(battlefield=2)
    table = manor("Ondu Spiritdancer", mana="4U", hand=[POOL]).does("Locker Room", True)
    table.attack(["Ondu Spiritdancer", "Bolas"]).until("main2").mine(hand=1, battlefield=8)


def test_the_shepherd_copies_mirrormade_as_what_it_was():
    table = played("Mirrormade", True, "Robot", beside=[SHEPHERD], hand=["Slay"], foe=seat("Robot"))
    table.does("Slay", "Jace/Robot", True).mine(stats={"Robot": "1/1"}, exile=["Mirrormade"])


def test_the_shepherd_keeps_a_stolen_creature():
    table = manor(SHEPHERD, hand=["Steal", "Slay"], foe=seat("Ox")).does("Steal", "Ox").does("Slay", "Ox", True)
    table.mine(stats={"Ox": "1/1"}).theirs(exile=["Ox"])


def test_mirrormade_as_cast_out_lets_its_own_prisoner_go():
    table = played("Mirrormade", True, "Ox", hand=["Bounce"], foe=seat("Cast Out", "Ox")).theirs(exile=["Ox"])
    table.does("Bounce", "Jace/Cast Out").theirs(exile=0).mine(hand=["Mirrormade"])


def test_mirrormade_as_an_aura_with_no_host_stays_off_the_battlefield():
    ward = v.aura("Ward", "{0}", v.CREATURE & v.YOURS)
    table = played("Mirrormade", True, cards=[ward], foe=seat("Ox", attached("Ward", "Ox")))
    table.mine(graveyard=["Mirrormade"])


def test_an_aura_freed_from_cast_out_is_attached_by_its_owner():
    table = played("Cast Out", "Curse", hand=["Slay"], foe=seat("Ox", "Giant", attached("Curse", "Ox")))
    table.choose("Bolas", "Giant").does("Slay", "Cast Out").theirs(stats={"Giant": "4/4", "Ox": "3/3"})


def test_the_maze_feeds_the_cellarspawn_and_allows_no_x():
    table = manor("Ancient Cellarspawn", mana="9BB", hand=[VENTS, "Entreat the Angels"]).does("Access Maze")
    table.does("Entreat the Angels").mine(life=37, tapped=7).theirs(life=37)


def test_a_discount_on_a_free_spell_drains_only_its_mana_value():
    manor("Ancient Cellarspawn", "One with the Multiverse", hand=[SHEPHERD]).does(SHEPHERD).theirs(life=36)


def test_the_demons_life_comes_off_a_shared_total():
    manor("Demon of Fate's Design", hand=["Shrine"], ally={}).does("Shrine").expect("Gideon", life=54)


def test_the_mystic_and_aminatou_both_discount_a_miracle():
    table = manor("Aminatou, Veil Piercer", "Starfield Mystic", mana="W", hand=["Peek"], library=["Shrine"])
    table.does("Peek", True, True).mine(hand=0)


def test_one_typhoon_ignores_anothers_cycling():
    table = manor("Shark Typhoon", mana="2U", hand=["2 Shark Typhoon"]).uses("Shark Typhoon", 1)
    assert nonlands(table, "Jace") == ["Shark Token", "Shark Typhoon"]


def test_fear_sees_each_enchantment_that_enters_with_it():
    table = played("Redress Fate", "Ox", "Ox", graveyard=["Fear of Sleep Paralysis", "Charm"], foe=seat("Ox"))
    table.theirs(counters={"Ox": {"stun": 2}})


def test_the_eldest_reborn_makes_each_hero_sacrifice():
    table = manor("Ox", foe=seat("5 Swamp", hand=["The Eldest Reborn"]), ally=seat("Rat"), active="Bolas")
    table.does("The Eldest Reborn", by="Bolas").mine(graveyard=["Ox"]).expect("Gideon", graveyard=["Rat"])


def test_each_hero_answers_the_disorienting_choice_alone():
    foe, ally = seat("4 Forest", hand=[CHOICE]), seat("Charm", choices=[True])
    table = manor("Relic", foe=foe, ally=ally, active="Bolas", choices=[False])
    table.does(CHOICE, ["Relic", "Charm"], "Plains", by="Bolas").theirs(tapped=5).expect("Gideon", exile=1)


def test_the_disorienting_choice_drops_a_target_that_went_to_another_opponent():
    foe, rival = seat("Relic"), seat("Charm", hand=["Steal"])
    table = holding(CHOICE, foe=foe, rival=rival).cast("Jace", CHOICE, ["Relic", "Charm"], "Plains")
    table.does("Steal", "Relic", False, by="Nissa").mine(tapped=5)


@pytest.mark.parametrize("home", [True, False])
def test_brainstorm_may_send_a_commander_home_from_the_hand(home):
    table = played("Brainstorm", ["Boss", "Plains"], home, hand=["Boss"], commander="Boss")
    table.mine(library=19 - home, hand=2)


def test_return_to_dust_cannot_name_one_target_twice():
    holding("Return to Dust", foe=seat("Relic", "Charm")).cannot_cast("Return to Dust", "Relic", "Relic")


def test_the_lightbringer_makes_a_glimmer_for_each_hero_attacked_that_pays_no_toll():
    table = manor("Sphere of Safety", foe=seat("Soaring Lightbringer", "Ox", "Forest"), ally={}, active="Bolas")
    table.attack(["Soaring Lightbringer", "Jace"], ["Ox", "Gideon"]).until("main2").mine(life=51)


def test_inkshield_takes_trample_damage_but_not_a_planeswalkers():
    table = holding("Inkshield", "Rat", "Gideon Jura", active="Bolas", foe=seat("Greater Tanuki", "Ox"))
    table.attack(["Greater Tanuki", "Jace"], ["Ox", "Gideon Jura"]).block(["Rat", "Greater Tanuki"]).does("Inkshield")
    assert nonlands(table.until("main2"), "Jace") == ["Gideon Jura", *["Inkling Token"] * 5]


def test_inkshield_leaves_a_lifelinker_nothing_and_wakes_no_hydra():
    table = holding("Inkshield", active="Bolas", foe=seat("Hydra Omnivore", "Metamorphosis Fanatic"), rival={})
    table.attack(["Hydra Omnivore", "Jace"], ["Metamorphosis Fanatic", "Jace"]).does("Inkshield").until("main2")
    table.theirs(life=40).expect("Nissa", life=40)


def test_the_hydra_bites_the_others_after_killing_its_first_victim():
    table = manor("Hydra Omnivore", foe=seat(life=5), rival={}).attack(["Hydra Omnivore", "Bolas"]).until("main2")
    table.expect("Nissa", life=32)


def test_kianne_lets_a_commander_in_at_instant_speed_but_unlocks_no_door():
    kianne = "Kianne, Corrupted Memory"
    manor(with_counters(kianne, 1), commander="Boss", active="Bolas").does("Boss").mine(battlefield=2)
    table = manor(kianne, mana="4UU", hand=[POOL], active="Bolas").does("Locker Room")
    table.unlock("Jace", "Bottomless Pool", refused=True)


def test_the_zealot_pays_part_of_a_morph_cost_but_no_unlock_cost():
    manor("Overgrown Zealot", face_down(SNATCHER), mana="4").turn_up("Jace", SNATCHER).mine(tapped=5)
    table = manor("Overgrown Zealot", mana="3U", hand=[POOL]).does("Bottomless Pool", [])
    table.unlock("Jace", "Locker Room", refused=True)


def test_a_commander_as_yedoras_forest_serves_the_lieutenant():
    table = manor("Yedora, Grave Gardener", "Thunderfoot Baloth", "Boss", commander="Boss", hand=["Slay"])
    table.does("Slay", "Boss", False, True).mine(stats={"Thunderfoot Baloth": "7/7"})


def test_a_manifest_that_dies_comes_back_as_yedoras_forest_and_cannot_turn_up():
    table = manor("Yedora, Grave Gardener", manifested("Golem"), manifested("Ritual"), hand=["Wrath"])
    table.does("Wrath", True, True).mine(battlefield=["Golem", "Ritual"]).turn_up("Jace", "Golem", refused=True)


def test_oversimplify_sizes_creatures_that_depend_on_each_other_as_they_last_were():
    table = played("Oversimplify", beside=[ASHAYA, "Thunderfoot Baloth", "Boss"], commander="Boss", choices=[False])
    table.mine(stats={"Fractal Token": "22/22"})


def test_the_devourer_triggers_once_for_an_attack_on_two_heroes():
    table = manor(foe=seat("Shriekwood Devourer", "Rat", tapped("Forest")), ally={}, active="Bolas")
    table.attack(["Shriekwood Devourer", "Jace"], ["Rat", "Gideon"]).expect(stack=1)


def test_the_archetype_shuts_its_own_side_out_of_a_convergence():
    table = manor("Archetype of Imagination", "Ox", foe=seat("Sandwurm Convergence"))
    assert keywords(table.attack(["Ox", "Bolas"], refused=True), "Ox") == {"flying"}
