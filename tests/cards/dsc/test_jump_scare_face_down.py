import pytest

from tests.cards.arc.kit import face_down, in_log, nonlands
from tests.cards.dsc.manor import holding, manifested, manor, played, token
from tests.cards.props import keywords, logged, seat

ZIMONE = "Zimone, Mystery Unraveler"
RAPTOR = "Deathmist Raptor"
SNATCHER = "Kheru Spellsnatcher"
YEDORA = "Yedora, Grave Gardener"
LAB = "Experimental Lab // Staff Room"
PILE = ["Giant", "Ox", "Rat", "Bird", "Wall", "Whale"]


def test_zimone_manifests_dread_first_then_turns_up_and_starts_afresh_each_turn():
    table = manor(ZIMONE, hand=["2 Forest", "Sprout"], library=["Giant", "Ox", "Island", *PILE[2:]])
    table.drops("Forest", "Giant").mine(graveyard=["Ox"], stats={"Giant": "2/2"})
    table.does("Sprout", True).mine(stats={"Giant": "5/5"}, library=4)
    table.until("main1", of="Jace").drops("Forest", "Wall").mine(stats={"Wall": "2/2"}, library=["Whale"])


def test_zimone_ignores_a_teammates_land():
    manor(ZIMONE, ally=seat(hand=["Forest"])).play("Gideon", "Forest").expect(stack=0)


def test_a_zimone_who_has_died_still_counts_her_resolutions():
    table = manor(ZIMONE, hand=["Explosive Vegetation", "Slay"], mana="3G", library=["2 Forest", "3 Giant"])
    table.cast("Jace", "Explosive Vegetation", ["2 Forest"]).resolve("top").does("Slay", ZIMONE, True)
    table.mine(stats={"Giant": "5/5"}, library=1)


def test_curator_beastie_manifests_on_entering_and_attacking_with_two_counters():
    table = played("Curator Beastie", "Giant", library=PILE).mine(stats={"Giant": "4/4"}, graveyard=["Ox"])
    table.until("main1", of="Jace").choose("Jace", "Wall").attack(["Curator Beastie", "Bolas"]).resolve()
    assert keywords(table.mine(stats={"Wall": "4/4"}), "Curator Beastie") == {"reach"}


def test_curator_beastie_helps_only_its_controllers_colourless_creatures():
    table = manor("Curator Beastie", mana="G", hand=["Golem", "Bear", "Relic"], ally=seat(hand=["Golem"]))
    table.does("Golem").does("Bear").does("Relic").does("Golem", by="Gideon")
    table.mine(stats={"Golem": "4/4", "Bear": "2/2"}, counters={"Relic": {}}).expect("Gideon", stats={"Golem": "2/2"})


def test_curator_beastie_helps_a_morph():
    played(SNATCHER, beside=["Curator Beastie"], mana="3").mine(stats={SNATCHER: "4/4"})


@pytest.mark.parametrize(("way", "size"), [("face up", "3/3"), ("face down", "2/2")])
def test_the_raptor_returns_either_way_up(way, size):
    table = manor(manifested("Golem"), graveyard=[RAPTOR]).turn_up("Jace", "Golem", True, way).resolve()
    table.mine(stats={RAPTOR: size}, graveyard=0)


def test_a_raptor_returned_face_down_has_only_its_megamorph():
    table = manor(manifested("Golem"), mana="3GG", graveyard=[RAPTOR]).turn_up("Jace", "Golem", True, "face down")
    table.resolve().turn_up("Jace", RAPTOR).mine(stats={RAPTOR: "4/4"}, tapped=5).expect(stack=0)
    assert keywords(table, RAPTOR) == {"deathtouch"}


def test_the_raptor_ignores_a_teammates_permanent():
    manor(graveyard=[RAPTOR], ally=seat(manifested("Golem"))).turn_up("Gideon", "Golem").expect(stack=0)


def test_a_manifested_raptor_turned_up_for_its_mana_cost_gets_no_counter():
    manor(manifested(RAPTOR), mana="1GG").turn_up("Jace", RAPTOR).mine(stats={RAPTOR: "3/3"})


def test_the_lab_makes_a_four_four_trampler_that_keeps_its_counters():
    table = manor(mana="3GR", hand=[LAB], library=PILE).does("Experimental Lab", "Giant")
    table.mine(stats={"Giant": "4/4"}, graveyard=["Ox"]).turn_up("Jace", "Giant").mine(stats={"Giant": "7/7"})
    assert keywords(table, "Giant") == {"trample"}


def test_the_lab_with_an_empty_library_does_nothing():
    manor("Ox", mana="3G", hand=[LAB], library=[]).does("Experimental Lab").mine(stats={"Ox": "3/3"})


@pytest.mark.parametrize(("answer", "size"), [("face up", "5/5"), ("counter", "3/3")])
def test_the_staff_room_turns_up_or_grows_each_creature_that_connects(answer, size):
    table = manor(manifested("Giant"), "Ox", mana="2G", hand=[LAB]).does("Staff Room").choose("Jace", answer)
    table.attack(["Giant", "Bolas"], ["Ox", "Bolas"]).until("main2").mine(stats={"Giant": size, "Ox": "4/4"})


def test_glitch_interpreter_goes_home_and_manifests_only_without_a_face_down_permanent():
    table = played("Glitch Interpreter", "Giant", mana="4UU", library=PILE, foe=seat(manifested("Rat")))
    table.mine(hand=["Glitch Interpreter"], stats={"Giant": "2/2"}).does("Glitch Interpreter").mine(hand=0, library=4)


def test_glitch_interpreter_checks_again_on_resolution():
    table = holding("Glitch Interpreter", hand=["Haunt"]).cast("Jace", "Glitch Interpreter").resolve("top")
    table.does("Haunt").mine(hand=0, library=19)


def test_a_dead_glitch_interpreter_still_manifests():
    table = holding("Glitch Interpreter", hand=["Slay"]).cast("Jace", "Glitch Interpreter").resolve("top")
    table.does("Slay", "Glitch Interpreter").mine(hand=0, library=18)


def test_glitch_interpreter_draws_once_for_each_player_hit_by_colourless_creatures():
    table = manor("Glitch Interpreter", "Golem", "Robot", manifested("Ox"), rival={})
    table.attack(["Golem", "Bolas"], ["Robot", "Bolas"], ["Ox", "Nissa"]).until("main2").mine(hand=2)
    manor("Glitch Interpreter").attack(["Glitch Interpreter", "Bolas"]).until("main2").mine(hand=0)


def test_growing_dread_has_flash_and_grows_what_its_controller_turns_up():
    table = played("Growing Dread", "Giant", mana="GUR", library=PILE, active="Bolas", foe=seat(manifested("Golem")))
    table.turn_up("Jace", "Giant").resolve().mine(stats={"Giant": "6/6"})
    table.turn_up("Bolas", "Golem").resolve().theirs(stats={"Golem": "2/2"})


@pytest.mark.parametrize(("caster", "size"), [("Jace", "6/6"), ("Bolas", "5/5")])
def test_growing_dread_asks_who_did_the_turning(caster, size):
    table = manor("Growing Dread", manifested("Giant"), hand=["Unmask"], foe=seat(hand=["Unmask"]))
    table.does("Unmask", "Giant", by=caster).mine(stats={"Giant": size})


def snatch(spell, mana, **foe):
    table = manor(face_down(SNATCHER), mana="4UU", active="Bolas", foe=seat(*mana, hand=[spell], **foe))
    return table.cast("Bolas", spell).turn_up("Jace", SNATCHER).resolve()


def test_the_spellsnatcher_keeps_the_spell_for_later_at_its_usual_time():
    table = snatch("Giant", ["Mountain"]).theirs(exile=["Giant"]).cannot_cast("Giant")
    table.until("main1", of="Jace").cast("Bolas", "Giant", refused=True).does("Giant")
    table.mine(tapped=0, stats={"Giant": "5/5"}).theirs(exile=0)


def test_a_snatched_instant_is_cast_once_and_goes_to_its_owners_graveyard():
    snatch("Peek", []).does("Peek").mine(hand=1).theirs(graveyard=["Peek"]).cannot_cast("Peek")


def test_a_snatched_commander_may_go_home():
    table = manor(face_down(SNATCHER), mana="4UU", active="Bolas", foe=seat(commander="Boss", choices=[True]))
    table.cast("Bolas", "Boss").turn_up("Jace", SNATCHER).resolve().theirs(exile=0)
    table.until("main1", of="Jace").cannot_cast("Boss")


@pytest.mark.parametrize(("paying", "works"), [("turn_up", True), ("cast", False)])
def test_the_zealots_two_mana_only_turn_things_up(paying, works):
    table = manor("Overgrown Zealot", manifested("Sakura-Tribe Elder"), hand=["Sakura-Tribe Elder"])
    getattr(table, paying)("Jace", "Sakura-Tribe Elder", refused=not works).mine(tapped=int(works))


def test_the_zealot_gives_one_of_any_colour_but_not_two_colours():
    manor("Overgrown Zealot", hand=["Giant"]).does("Giant").mine(hand=0)
    manor("Overgrown Zealot", manifested("Chief")).turn_up("Jace", "Chief", refused=True)


@pytest.mark.parametrize("wanted", [True, False])
def test_primordial_mist_may_manifest_in_its_controllers_end_step(wanted):
    manor("Primordial Mist").reaches("end", wanted).mine(library=20 - wanted).until("end").expect(stack=0)


def test_primordial_mist_lets_the_card_be_played_this_turn_at_its_cost():
    hidden = map(manifested, ["Forest", "Bear", "Giant", "Golem"])
    table = manor("Primordial Mist", *hidden, step="main2").uses("Primordial Mist", "Forest")
    table.uses("Primordial Mist", "Bear").uses("Primordial Mist", "Giant").uses("Primordial Mist")
    assert not table.hides("Golem") and not logged(table, "turn face up")
    table.drops("Forest").does("Bear").cannot_cast("Giant").mine(exile=["Giant", "Golem"], tapped=["Forest"])
    table.reaches("main1", False, of="Jace").cannot_cast("Golem").activate("Jace", "Primordial Mist", refused=True)


def test_reality_shift_gives_the_controller_a_manifest_of_their_own():
    table = played("Reality Shift", foe=seat("Ox", library=PILE)).theirs(exile=["Ox"], stats={"Giant": "2/2"})
    assert table.hides("Giant", "Jace")


def test_reality_shift_on_a_stolen_creature_pays_the_thief():
    table = holding("Reality Shift", hand=["Steal"], library=PILE, foe=seat("Ox")).does("Steal", "Ox")
    table.does("Reality Shift").mine(stats={"Giant": "2/2"}).theirs(exile=["Ox"], battlefield=0)


def test_the_scroll_manifests_from_hand_in_secret():
    table = manor("Scroll of Fate", hand=["Giant", "Ox"]).uses("Scroll of Fate", "Giant")
    assert table.mine(hand=["Ox"], stats={"Giant": "2/2"}, tapped=["Scroll of Fate"]).hides("Giant")


def test_the_war_shaman_manifests_and_lets_it_fight_even_a_teammates_creature():
    table = played("Temur War Shaman", mana="4GGR", library=PILE, foe=seat("Rat"), ally=seat("Ox"))
    table.turn_up("Jace", "Giant", "Ox", True).resolve().expect("Gideon", graveyard=["Ox"])
    assert table.game.object(table.find("Giant")).damage == 3


@pytest.mark.parametrize("watcher", ["Temur War Shaman", "Trail of Mystery"])
def test_a_noncreature_turned_up_does_not_trigger(watcher):
    table = manor(watcher, manifested("Relic"), hand=["Unmask"], foe=seat("Rat")).cast("Jace", "Unmask", "Relic")
    assert not table.resolve("top").expect(stack=0).is_face_down("Relic")


def test_the_pipes_manifest_twice_before_drawing_twice():
    table = played("They Came from the Pipes", "Ox", "Rat", library=PILE)
    table.mine(graveyard=["Giant", "Bird"], hand=["Wall", "Whale"], stats={"Ox": "2/2", "Rat": "2/2"})


def test_trail_of_mystery_finds_a_land_and_pumps_for_the_turn():
    table = manor("Trail of Mystery", hand=["Haunt"], library=["Golem", "Bog", "3 Forest"]).does(
        "Haunt", True, "Forest"
    )
    assert in_log(table.mine(hand=["Forest"]), "Bolas", "Forest")
    table.turn_up("Jace", "Golem").resolve().mine(stats={"Golem": "4/4"}).until("upkeep").mine(stats={"Golem": "2/2"})


def test_whisperwood_manifests_at_its_end_step():
    manor("Whisperwood Elemental", library=PILE).reaches("end").mine(stats={"Giant": "2/2"})


def test_whisperwood_insures_only_the_face_up_cards_that_are_there():
    table = manor("Whisperwood Elemental", "Ox", "Rat", token("Bear"), manifested("Giant"), hand=["Golem", "Wrath"])
    table.uses("Whisperwood Elemental").does("Golem").does("Wrath").mine(battlefield=["2 Plains"], library=18)


def test_yedora_returns_a_creature_as_a_nameless_forest():
    table = manor(YEDORA, "Ox", hand=["Slay", "Bear"]).does("Slay", "Ox", True)
    traits = table.traits("Ox")
    assert (traits.types, traits.subtypes, traits.colors) == (("Land",), ("Forest",), "")
    table.does("Bear").mine(tapped=["Ox"])


def test_yedoras_forest_turns_up_only_by_morph():
    table = manor(YEDORA, "Golem", RAPTOR, mana="4G", hand=["Wrath"]).does("Wrath", True, True)
    table.mine(graveyard=["Wrath", YEDORA]).turn_up("Jace", "Golem", refused=True).turn_up("Jace", RAPTOR)
    assert table.mine(stats={RAPTOR: "4/4"}).traits(RAPTOR).types == ("Creature",)


def test_yedora_returns_a_stolen_creature_to_its_owner_and_ignores_tokens():
    table = manor(YEDORA, token("Bear"), hand=["Steal", "2 Slay"], foe=seat("Ox")).does("Steal", "Ox")
    table.does("Slay", "Ox", True).theirs(battlefield=["Ox"]).does("Slay", "Bear").mine(battlefield=[YEDORA])


def test_yedora_cannot_return_a_commander_that_went_home():
    table = manor(YEDORA, "Boss", commander="Boss", hand=["Slay"]).does("Slay", "Boss", True)
    assert nonlands(table, "Jace") == [YEDORA]


def test_yedoras_forest_is_a_land_entering_and_no_face_down_creature():
    table = manor(YEDORA, "Tatyova, Benthic Druid", "They Came from the Pipes", "Curator Beastie", "Ox", hand=["Slay"])
    table.does("Slay", "Ox", True).mine(life=41, hand=1, counters={"Ox": {}})
