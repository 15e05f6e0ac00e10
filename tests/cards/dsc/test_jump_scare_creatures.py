import pytest

from tests.cards.arc.kit import in_log, in_view, nonlands
from tests.cards.dsc.manor import holding, manor, played, token
from tests.cards.props import keywords, seat, tapped, with_counters

AESI = "Aesi, Tyrant of Gyre Strait"
ISLE = "Arixmethes, Slumbering Isle"
ASHAYA = "Ashaya, Soul of the Wild"
AUGUR = "Augur of Autumn"
BODY = "Body of Knowledge"
TOY = "Giggling Skitterspike"
KEFNET = "Kefnet the Mindful"
KIANNE = "Kianne, Corrupted Memory"
MULTANI = "Multani, Yavimaya's Avatar"
RASHMI = "Rashmi, Eternities Crafter"
SHIGEKI = "Shigeki, Jukai Visionary"
TATYOVA = "Tatyova, Benthic Druid"
BALOTH = "Thunderfoot Baloth"
WURM = "Worldspine Wurm"


def test_aesi_gives_only_its_controller_a_second_land_and_a_card_for_each():
    table = manor(AESI, hand=["3 Forest"], ally=seat(hand=["2 Island"])).drops("Forest", True).drops("Forest", False)
    table.play("Jace", "Forest", refused=True).play("Gideon", "Island").play("Gideon", "Island", refused=True)
    table.expect(stack=0).mine(library=19)


def test_arixmethes_arrives_as_a_tapped_land_that_gives_mana_at_once():
    table = played(ISLE, beside=[TATYOVA], hand=["Rouse"]).mine(life=41, tapped=5, counters={ISLE: {"slumber": 5}})
    traits = table.traits(ISLE)
    assert (traits.types, traits.subtypes, traits.supertypes) == (("Land",), (), ("Legendary",))
    assert table.does("Rouse", ISLE, False).activate("Jace", ISLE).pool("Jace") == "GU"


def test_arixmethes_wakes_with_the_last_counter_and_can_attack():
    table = manor(with_counters(ISLE, 1, "slumber"), hand=["Nothing"], foe=seat(hand=["Nothing"]))
    table.does("Nothing", by="Bolas").does("Nothing", True).attack([ISLE, "Bolas"]).until("main2").theirs(life=28)


def test_ashaya_counts_herself_and_other_cards_but_not_tokens():
    table = manor(ASHAYA, "Ox", token("Rat"), "Island", hand=["Bear"], foe=seat("Giant")).mine(stats={ASHAYA: "3/3"})
    table.does("Bear").mine(stats={ASHAYA: "4/4"}).activate("Jace", "Bear", refused=True)
    assert "Forest" in table.traits("Ox").subtypes and "Land" not in table.traits("Giant").types


def test_creatures_enter_as_lands_beside_ashaya():
    played(ASHAYA, beside=[TATYOVA], hand=["Golem"]).mine(life=41).does("Golem").mine(life=42)


def test_the_augur_shows_the_top_card_to_its_controller_and_plays_lands_from_there():
    table = manor(AUGUR, library=["Forest", "Island", "Giant"])
    assert in_view(table, "Jace", "Forest") and table.hides("Forest") and not in_view(table, "Jace", "Giant")
    table.drops("Forest").play("Jace", "Island", refused=True).mine(library=2)


@pytest.mark.parametrize(("friends", "coven"), [(["Rat", "Ox"], True), (["Bear", "Ox"], False)])
def test_the_augur_casts_creatures_with_three_different_powers(friends, coven):
    table = manor(AUGUR, *friends, mana="R", library=["Giant", "Relic"]).cast("Jace", "Giant", refused=not coven)
    table.resolve().mine(tapped=int(coven)).cannot_cast("Relic")


def test_the_augur_casts_a_morph_from_the_top_in_secret_but_no_adventure():
    table = manor(AUGUR, "Rat", "Ox", mana="5G", library=["Kheru Spellsnatcher", "Beanstalk Giant"])
    assert table.does("Kheru Spellsnatcher").cannot_cast("Fertile Footsteps").hides("Kheru Spellsnatcher")


def test_beanstalk_giant_fetches_an_untapped_land_then_comes_from_exile():
    table = holding("Beanstalk Giant", mana="8G", library=["Forest", "Bog"]).does("Fertile Footsteps", "Forest")
    table.mine(exile=["Beanstalk Giant"], tapped=3).cannot_cast("Fertile Footsteps").does("Beanstalk Giant")
    table.mine(stats={"Beanstalk Giant": "10/10"}, exile=0)


def test_body_of_knowledge_draws_for_damage_even_if_it_dies():
    table = manor(BODY, hand=["Ping", "Blast", "Ox"]).mine(stats={BODY: "3/3"}).does("Ping", BODY)
    table.mine(stats={BODY: "3/3"}).does("Blast", BODY).mine(hand=9, battlefield=0)


def test_body_of_knowledge_draws_for_all_its_blockers_and_keeps_a_big_hand():
    table = manor(BODY, hand=["8 Ox"], foe=seat("Rat", "Bear")).attack([BODY, "Bolas"])
    table.block(["Rat", BODY], ["Bear", BODY]).until("upkeep").mine(hand=11)


def test_the_hierophants_make_only_their_controllers_creatures_tap_for_green():
    table = manor("Citanul Hierophants", hand=["2 Bear"], ally=seat("Ox", hand=["Bear"])).does("Bear")
    table.mine(tapped=["Citanul Hierophants"]).cannot_cast("Bear").cast("Gideon", "Bear", refused=True)


def test_the_skitterspike_hits_each_opponent_when_it_attacks_or_blocks():
    manor(TOY, rival={}).attack([TOY, "Bolas"]).until("main2").theirs(life=38).expect("Nissa", life=39)
    table = manor(TOY, active="Bolas", foe=seat("Giant"), ally={}).attack(["Giant", "Gideon"]).block([TOY, "Giant"])
    table.until("main2").theirs(life=59).mine(life=60, battlefield=[TOY])


def test_the_skitterspike_is_monstrous_once_and_uses_its_last_power():
    table = manor(TOY, mana="10", hand=["2 Bounce"]).uses(TOY).uses(TOY).mine(stats={TOY: "6/6"})
    table.cast("Jace", "Bounce", TOY).does("Bounce", TOY).theirs(life=28)


def test_the_skitterspike_ignores_abilities_and_costs_a_team_once_for_each_member():
    manor(TOY, "Retreat to Coralhelm", hand=["Forest"]).drops("Forest", 1, True, "tap").theirs(life=40)
    manor(hand=["Pump"], foe=seat(TOY), ally={}).does("Pump").mine(life=58)


def test_the_tanuki_channels_for_a_tapped_land_at_any_time():
    table = manor(mana="2G", hand=["Greater Tanuki"], active="Bolas").uses("Greater Tanuki", "Plains")
    table.mine(graveyard=["Greater Tanuki"], tapped=4)


def test_the_hydra_bites_each_other_opponent_once():
    table = manor("Hydra Omnivore", rival={}).attack(["Hydra Omnivore", "Bolas"]).until("main2")
    table.theirs(life=32).expect("Nissa", life=32).mine(life=40)


def test_the_hydra_bites_a_shared_total_twice_but_never_its_own():
    table = manor(foe=seat("Hydra Omnivore"), ally={}, active="Bolas").attack(["Hydra Omnivore", "Jace"])
    table.until("main2").mine(life=44)
    manor("Hydra Omnivore", ally={}).attack(["Hydra Omnivore", "Bolas"]).until("main2").mine(life=60).theirs(life=52)


@pytest.mark.parametrize("held", [6, 7])
def test_kefnet_fights_only_with_seven_cards_in_hand(held):
    manor(KEFNET, hand=[f"{held} Ox"]).attack([KEFNET, "Bolas"], refused=held < 7)
    table = manor(KEFNET, hand=[f"{held} Ox"], active="Bolas", foe=seat("Bird")).attack(["Bird", "Jace"])
    table.block([KEFNET, "Bird"], refused=held < 7)


def test_kefnet_draws_and_may_return_a_land():
    table = manor(KEFNET, mana="6UU").uses(KEFNET, False).uses(KEFNET, True, "Island")
    assert keywords(table.mine(hand=["2 Plains", "Island"]), KEFNET) == {"flying", "indestructible"}


def test_kianne_gives_flash_by_her_power_and_grows_with_each_draw():
    table = (
        manor(KIANNE, hand=["Golem", "2 Relic", "Peek", "Forest"], active="Bolas").cannot_cast("Golem").does("Relic")
    )
    table.does("Peek").mine(stats={KIANNE: "3/3"}).cannot_cast("Relic").does("Golem")
    table.play("Jace", "Forest", refused=True)


def test_kianne_judges_an_adventure_and_a_morph_as_the_spells_they_would_be():
    table = manor(KIANNE, mana="8GG", hand=["Beanstalk Giant", "Kheru Spellsnatcher"], active="Bolas")
    table.cannot_cast("Beanstalk Giant").cannot_cast("Kheru Spellsnatcher").does("Fertile Footsteps", "Plains")


def test_multani_counts_lands_in_play_and_in_the_graveyard():
    table = manor(MULTANI, "2 Forest", graveyard=["Island", "Ox"], ally=seat("Forest", graveyard=["Forest"]))
    assert keywords(table.mine(stats={MULTANI: "3/3"}), MULTANI) == {"reach", "trample"}


def test_multani_comes_back_for_the_two_lands_that_paid():
    manor("2 Forest", graveyard=[MULTANI]).uses(MULTANI).mine(hand=[MULTANI, "2 Forest"])
    manor("Simic Growth Chamber", graveyard=[MULTANI]).activate("Jace", MULTANI, refused=True)


@pytest.mark.parametrize(
    ("top", "answers", "held"), [("Giant", [True], 0), ("Giant", [False], 1), ("Whale", [], 1), ("Forest", [], 1)]
)
def test_rashmi_casts_a_lesser_spell_or_else_takes_the_card(top, answers, held):
    table = manor(RASHMI, mana="6", hand=["Whale", "Nothing"], library=[top, "Rat"]).does("Whale", *answers)
    assert in_log(table.does("Nothing").mine(hand=held, library=["Rat"]), "Bolas", top)


def test_rashmi_counts_x_and_a_countered_spell_on_another_players_turn():
    foe = seat(hand=["Cancel"])
    table = manor(RASHMI, mana="5GG", hand=["Biomass Mutation"], library=["Whale"], foe=foe, active="Bolas")
    table.cast("Jace", "Biomass Mutation", 5, True).does("Cancel", by="Bolas").mine(stats={"Whale": "6/6"})


def test_rashmi_is_herself_the_first_spell_and_a_teammates_is_not():
    played(RASHMI, hand=["Nothing"]).does("Nothing").mine(hand=0)
    manor(RASHMI, hand=["Nothing"], ally=seat(hand=["Nothing"])).does("Nothing", by="Gideon").does("Nothing").mine(
        hand=1
    )


def test_rashmi_casts_the_cheap_adventure_of_a_dear_card():
    table = manor(RASHMI, mana="6", hand=["Whale"], library=["Beanstalk Giant", "Forest"]).does("Whale", True, "Forest")
    table.mine(exile=["Beanstalk Giant"], hand=0)


@pytest.mark.parametrize(("lands", "made"), [(4, "Insect Token"), (5, "Scute Swarm")])
def test_scute_swarm_copies_itself_from_six_lands_even_when_dead(lands, made):
    table = manor("Scute Swarm", f"{lands} Forest", hand=["Island", "Slay"]).play("Jace", "Island")
    assert nonlands(table.does("Slay", "Scute Swarm"), "Jace") == [made]


def test_scute_copies_breed_too():
    table = manor("Scute Swarm", "5 Forest", hand=["Island", "Sprout"]).drops("Island").does("Sprout")
    assert nonlands(table, "Jace") == ["Scute Swarm"] * 4


@pytest.mark.parametrize("wanted", [True, False])
def test_shigeki_goes_home_to_dig_for_a_land(wanted):
    table = manor(SHIGEKI, mana="1G", library=["Ox", "Bog", "Rat", "Giant", "Island"]).uses(SHIGEKI, wanted)
    table.mine(hand=[SHIGEKI], tapped=2 + wanted, graveyard=4 - wanted, library=["Island"])


def test_shigeki_channels_for_exactly_x_nonlegendary_cards():
    def table():
        return manor(mana="4GG", hand=[SHIGEKI], graveyard=["Ox", "Rat", "Slay", "Boss"])

    table().uses(SHIGEKI, 2, ["Ox", "Slay"], ability=2).mine(hand=["Ox", "Slay"], tapped=6)
    for answers in ((2, ["Ox"]), (1, "Boss"), (3,)):
        table().activate("Jace", SHIGEKI, *answers, ability=2, refused=True)


def test_the_devourer_untaps_lands_for_the_greatest_attacker_as_it_resolves():
    table = manor("Shriekwood Devourer", "Rat", "Bear", tapped("5 Forest"), hand=["Pump"])
    table.attack(["Rat", "Bolas"], ["Bear", "Bolas"]).expect(stack=1).does("Pump", "Rat", ["3 Forest"]).mine(tapped=4)


def test_the_devourer_ignores_a_teammates_attackers_but_may_untap_their_lands():
    def table():
        return manor("Shriekwood Devourer", "Rat", ally=seat("Giant", tapped("2 Forest")))

    table().attack(["Giant", "Bolas"]).expect(stack=0)
    both = table()
    both.choose("Jace", "Forest").attack(["Giant", "Bolas"], ["Rat", "Bolas"]).resolve().expect("Gideon", tapped=2)


@pytest.mark.parametrize("zone", ["hand", "graveyard"])
@pytest.mark.parametrize("bodies", [2, 3])
def test_the_ruinator_needs_three_other_creature_cards_from_anywhere(zone, bodies):
    zones = {"hand": [], "graveyard": [f"{bodies} Ox", "Slay"]}
    zones[zone].append("Skaab Ruinator")
    table = manor(mana="1UU", **zones).cast("Jace", "Skaab Ruinator", refused=bodies < 3).resolve()
    table.mine(exile=3 * (bodies == 3), battlefield=3 + (bodies == 3))


def test_tatyova_gains_and_draws_for_her_own_lands():
    table = manor(TATYOVA, hand=["Forest"], ally=seat(hand=["Forest"])).drops("Forest").play("Gideon", "Forest")
    table.resolve().mine(life=61, hand=1)


def test_the_baloth_needs_its_controllers_own_commander_in_play():
    ally = seat("Chief", commander="Chief")
    table = manor(BALOTH, "Ox", commander="Boss", hand=["Steal"], ally=ally, foe=seat(hand=["Steal"]))
    table.does("Steal", "Chief").mine(stats={BALOTH: "5/5"}).does("Boss").mine(stats={BALOTH: "7/7", "Ox": "5/5"})
    assert keywords(table, "Ox") == {"trample"}
    table.does("Steal", "Boss", by="Bolas").mine(stats={BALOTH: "5/5", "Ox": "3/3"})


def test_the_trygon_destroys_only_what_the_player_it_hit_controls():
    table = manor("Trygon Predator", foe=seat("Relic"), rival=seat("Charm"), choices=[True])
    table.attack(["Trygon Predator", "Nissa"]).until("main2").expect("Nissa", graveyard=["Charm"]).theirs(graveyard=0)


def test_the_worldspine_wurm_leaves_three_wurms_and_shuffles_into_its_owners_library():
    table = manor(hand=["Steal", "Slay"], foe=seat(WURM)).does("Steal").does("Slay").theirs(library=21, graveyard=0)
    assert keywords(table.mine(battlefield=["3 Wurm Token"], stats={"Wurm Token": "5/5"}), "Wurm Token") == {"trample"}


def test_a_milled_worldspine_wurm_goes_back_unless_exiled_first():
    manor(hand=["Mill"], library=[WURM]).does("Mill").mine(library=[WURM], battlefield=0)
    manor(hand=["Mill", "Purge"], library=[WURM]).cast("Jace", "Mill").resolve("top").does("Purge").mine(library=0)


def test_the_elder_searches_before_it_draws():
    table = manor("Yavimaya Elder", mana="2", library=["Forest", "Island", "Bog"])
    table.uses("Yavimaya Elder", True, ["Forest", "Island"]).mine(hand=["Forest", "Island", "Bog"])
