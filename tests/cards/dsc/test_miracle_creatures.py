import pytest

from tests.cards.arc.kit import in_log, in_view, nonlands
from tests.cards.dsc.manor import holding, manifested, manor, played, token
from tests.cards.props import keywords, logged, seat, with_counters

AMINATOU = "Aminatou, Veil Piercer"
SPAWN = "Ancient Cellarspawn"
ARCHETYPE = "Archetype of Imagination"
ARVINOX = "Arvinox, the Mind Flail"
ATHREOS = "Athreos, Shroud-Veiled"
DEMON = "Demon of Fate's Design"
FEAR = "Fear of Sleep Paralysis"
FANATIC = "Metamorphosis Fanatic"
SHEPHERD = "Nightmare Shepherd"
DANCER = "Ondu Spiritdancer"
SLEUTHS = "Phenomenon Investigators"
BIRD = "Soaring Lightbringer"
MASTER = "The Master of Keys"
POOL = "Bottomless Pool // Locker Room"


def coined(card):
    return with_counters(card, 1, "coin")


def test_aminatou_surveils_into_a_miracle():
    table = manor(AMINATOU, mana="1W", library=["Ox", "Shrine", "Rat"], active="Bolas").reaches("upkeep", "Ox")
    table.reaches("draw", True, True).mine(graveyard=["Ox"], hand=0, tapped=2, battlefield=4)


def test_aminatous_discount_leaves_coloured_mana_and_other_cards_alone():
    manor(AMINATOU, mana="4", hand=["Peek"], library=["Mirrormade"]).does("Peek", True).mine(hand=1)
    manor(AMINATOU, mana="R", hand=["Peek"], library=["Giant"]).does("Peek").mine(hand=1)
    table = manor(AMINATOU, ally=seat(hand=["Peek"], library=["Charm"]))
    table.does("Peek", by="Gideon").expect("Gideon", hand=1)


@pytest.mark.parametrize(("door", "answers"), [("Bottomless Pool", [[]]), ("Locker Room", [])])
def test_aminatou_discounts_either_door_of_a_room(door, answers):
    table = manor(AMINATOU, mana="U", hand=["Peek"], library=[POOL]).does("Peek", True, True, door, *answers)
    assert table.mine(tapped=1).traits(POOL).mana_cost.value == (1 if answers else 5)


def test_aminatous_discount_comes_off_x():
    table = manor(AMINATOU, mana="WUB", hand=["Peek"], library=[MASTER, "9 Ox"]).does("Peek", True, True, 4)
    table.mine(stats={MASTER: "7/7"})


def test_a_miracle_outlasts_aminatou_once_revealed():
    table = manor(AMINATOU, mana="1W", hand=["Peek", "Slay"], library=["Shrine"]).cast("Jace", "Peek", True)
    table.resolve("top").does("Slay", AMINATOU, True).mine(hand=0, tapped=2)


def test_the_cellarspawn_cheapens_horrors_and_drains_the_difference():
    table = played(SHEPHERD, "Nissa", beside=[SPAWN], mana="1BBR", hand=["Giant"], rival={})
    table.expect("Nissa", life=39).does("Giant").theirs(life=40)
    holding("Whale", SPAWN, mana="5").cannot_cast("Whale")


def test_the_cellarspawn_sees_delve_and_x_even_when_countered():
    table = holding("Dig Through Time", SPAWN, mana="UU", graveyard=["6 Ox"], foe=seat(hand=["Cancel"]))
    table.cast("Jace", "Dig Through Time").does("Cancel", by="Bolas").theirs(life=34)
    table = manor(SPAWN, mana="2WW", hand=["Peek"], library=["Entreat the Angels"])
    table.does("Peek", True, True, 2).theirs(life=37)


def test_the_archetype_lifts_its_own_and_grounds_opponents_only():
    table = manor(ARCHETYPE, "Ox", foe=seat("Bird", hand=["Lift"]), ally=seat("Rat", "Trygon Predator"))
    table.does("Lift", "Bird", by="Bolas")
    assert [bool(keywords(table, each)) for each in ("Ox", "Bird", "Rat", "Trygon Predator")] == [1, 0, 0, 1]


def test_two_archetypes_ground_everybody():
    table = manor(ARCHETYPE, "Ox", foe=seat(ARCHETYPE, "Bird"))
    assert not keywords(table, "Ox") and not keywords(table, "Bird")


def test_flying_granted_under_the_archetype_does_not_begin_when_it_leaves():
    table = manor(ARCHETYPE, foe=seat("Ox", "Bird", hand=["Lift", "Slay"])).does("Lift", "Ox", by="Bolas")
    assert keywords(table.does("Slay", ARCHETYPE, by="Bolas"), "Bird") == {"flying"}
    assert not keywords(table, "Ox")


def arvinox():
    table = manor(
        ARVINOX, mana="W", hand=["Slay"], foe=seat(library=["3 Ox", "Giant"]), rival=seat(library=["Ox", "Peek"])
    )
    return table.reaches("end")


def test_arvinox_exiles_bottom_cards_that_only_its_controller_sees():
    table = arvinox().theirs(exile=["Giant"]).expect("Nissa", exile=["Peek"])
    assert in_view(table, "Jace", "Giant") and in_view(table, "Jace", "Peek")
    assert table.hides("Giant") and table.hides("Giant", "Nissa")


def test_arvinoxs_permanent_spells_are_cast_with_any_colour_even_after_it_is_gone():
    table = arvinox().cannot_cast("Peek").cannot_cast("Giant").does("Slay", ARVINOX).until("main1", of="Jace")
    table.does("Giant").mine(stats={"Giant": "5/5"}, tapped=["Plains"])


def test_arvinox_is_a_creature_with_three_borrowed_permanents():
    table = manor(ARVINOX, hand=["3 Steal"], foe=seat("Ox", "Rat", "Forest")).does("Steal", "Ox").does("Steal", "Rat")
    assert (table.traits(ARVINOX).types, table.traits(ARVINOX).subtypes) == (("Enchantment",), ())
    table.does("Steal", "Forest").mine(stats={ARVINOX: "9/9"})


@pytest.mark.parametrize(("rats", "alive"), [(2, False), (3, True)])
def test_athreos_needs_seven_devotion(rats, alive):
    assert ("Creature" in manor(ATHREOS, "2 Ox", f"{rats} Rat", "Bear").traits(ATHREOS).types) == alive


@pytest.mark.parametrize("spell", ["Slay", "Banish"])
def test_athreos_claims_a_coined_creature_without_its_coin(spell):
    table = manor(ATHREOS, hand=[spell], foe=seat("Ox")).reaches("end").theirs(counters={"Ox": {"coin": 1}})
    table.does(spell, "Ox").mine(battlefield=[ATHREOS, "Ox"], counters={"Ox": {}})


def test_athreos_gets_no_token_nor_a_bounced_card_nor_a_commander_that_went_home():
    foe = seat(coined("Rat") | {"token": True}, coined("Ox"), coined("Boss"), commander="Boss", choices=[True])
    manor(ATHREOS, hand=["Bounce", "Wrath"], foe=foe).does("Bounce", "Ox").does("Wrath").mine(battlefield=[ATHREOS])


def test_athreos_exiled_with_a_coined_creature_still_returns_it():
    table = played("Oversimplify", beside=[ATHREOS, "5 Rat"], foe=seat(coined("Ox")))
    assert nonlands(table, "Jace") == ["Fractal Token", "Ox"]


def test_of_two_athreoses_the_nonactive_players_wins():
    manor(ATHREOS, coined("Ox"), hand=["Wrath"], foe=seat(ATHREOS)).does("Wrath").theirs(battlefield=[ATHREOS, "Ox"])


def test_auramancer_returns_an_enchantment_card():
    played("Auramancer", True, graveyard=["Charm", "Ox"], foe=seat(graveyard=["Shrine"])).mine(hand=["Charm"])


def test_the_demon_takes_life_for_one_enchantment_in_each_of_its_own_turns():
    table = manor(DEMON, hand=["2 Shrine", "Whale", "Cast Out"]).cannot_cast("Whale").does("Shrine").mine(life=34)
    table.cannot_cast("Shrine").until("main1").cannot_cast("Cast Out").until("main1").does("Shrine").mine(life=28)


def test_the_demons_offer_needs_the_life_and_makes_x_nothing_and_keeps_the_tax():
    manor(DEMON, hand=["Shrine"], life=5).cannot_cast("Shrine")
    table = manor(DEMON, mana="5", commander={"card": MASTER, "times_cast": 1}).does(MASTER)
    table.mine(life=37, tapped=2, stats={MASTER: "3/3"})


def test_the_demons_offer_is_kept_when_mana_is_paid():
    manor(DEMON, mana="5W", hand=["2 Shrine"]).does("Shrine", False).mine(life=40).does("Shrine").mine(life=34)


def test_the_demon_eats_another_enchantment():
    table = manor(DEMON, "Shrine", mana="4BB").uses(DEMON).mine(stats={DEMON: "12/6"})
    table.activate("Jace", DEMON, refused=True)


def test_doomwake_shrinks_opponents_for_itself_and_each_other_enchantment():
    table = played("Doomwake Giant", hand=["Charm"], foe=seat("Ox", "Rat"), ally=seat("Bear", hand=["Charm"]))
    table.does("Charm").does("Charm", by="Gideon").theirs(stats={"Ox": "1/1"}, graveyard=["Rat"])
    table.expect("Gideon", stats={"Bear": "2/2"})


@pytest.mark.parametrize(("library", "surveil"), [(["Rat", "4 Bear"], [["Rat"]]), ([], [])])
def test_dream_eater_surveils_and_then_aims(library, surveil):
    table = played("Dream Eater", *surveil, "Ox", True, library=library, foe=seat("Ox", "Relic"), active="Bolas")
    table.theirs(hand=["Ox"]).mine(graveyard=len(surveil))


def test_fear_stuns_for_good_while_it_stays():
    table = played(FEAR, "Ox", hand=["Slay"], foe=seat("Ox")).until("main1", of="Bolas")
    table.theirs(tapped=1, counters={"Ox": {"stun": 1}}).does("Slay", FEAR).until("main1", of="Bolas")
    table.theirs(tapped=1, counters={"Ox": {}}).until("main1", of="Bolas").theirs(tapped=0)


def test_fear_lets_a_teammates_stun_counter_go():
    table = played(FEAR, "Ox", hand=["Rouse"], ally=seat("Ox")).does("Rouse", "Ox")
    table.expect("Gideon", tapped=1, counters={"Ox": {}})


def test_fear_sees_a_room_enter_and_be_fully_unlocked():
    table = manor(FEAR, mana="4UU", hand=[POOL], foe=seat("Ox")).does("Locker Room", "Ox")
    table.unlock("Jace", "Bottomless Pool", "Ox", "Ox").expect(stack=2)


def test_the_enchantress_may_draw_for_enchantment_spells_only():
    table = manor("Mesa Enchantress", hand=["Nymph", "Relic", "Sprout"], library=["Charm", "Ox"]).does("Sprout")
    table.does("Relic").does("Nymph", True).mine(hand=["Ox"])


def test_the_fanatic_is_a_miracle_that_raises_with_lifelink():
    table = manor(mana="1B", hand=["Peek"], library=[FANATIC], graveyard=["Ox"], active="Bolas")
    table.does("Peek", True, True, "Ox").mine(counters={"Ox": {"lifelink": 1}})
    assert keywords(table, "Ox") == keywords(table, FANATIC) == {"lifelink"}


def test_the_cleric_puts_a_revealed_enchantment_on_top():
    table = played("Moon-Blessed Cleric", True, "Shrine", library=["9 Ox", "Shrine"]).mine(library=["Shrine", "9 Ox"])
    assert in_log(table, "Bolas", "Shrine")


def test_the_shepherd_makes_a_small_nightmare_that_enters_and_is_not_replaced_again():
    table = manor(SHEPHERD, with_counters("Greeter", 1), hand=["2 Slay"]).does("Slay", "Greeter", True)
    assert set(table.mine(life=43, exile=1, stats={"Greeter": "1/1"}).traits("Greeter").subtypes) == {
        "Human",
        "Nightmare",
    }
    table.does("Slay", "Greeter").mine(battlefield=[SHEPHERD])


def test_the_shepherds_copy_has_no_defined_size_and_is_copied_small():
    table = manor(SHEPHERD, "Beanstalk Giant", "4 Forest", hand=["Wrath", "Twin"]).does("Wrath", True)
    table.does("Twin", "Beanstalk Giant")
    assert [table.game.power(each) for each in table.game.creatures(0)] == [1, 1]


def test_the_shepherd_copies_a_face_down_creature_as_it_last_was():
    table = manor(SHEPHERD, manifested("Greeter"), hand=["Wrath"]).does("Wrath", True).mine(life=40, exile=["Greeter"])
    (made,) = table.game.battlefield
    assert (table.game.traits(made).subtypes, table.game.power(made)) == (("Nightmare",), 1)


def test_the_shepherd_makes_nothing_of_a_card_that_has_gone():
    manor(SHEPHERD, "Boss", commander="Boss", hand=["Wrath"]).does("Wrath", True).mine(battlefield=0)


def test_the_spiritdancer_copies_once_a_turn_and_declining_is_free():
    table = manor(DANCER, hand=["3 Charm", "Nymph"]).does("Charm", False).does("Nymph", True)
    table.cast("Jace", "Charm").resolve("top").expect(stack=0).until("main1", of="Jace").does("Charm", True)
    table.mine(battlefield=[DANCER, "4 Charm", "2 Nymph"])


def test_the_spiritdancer_copies_one_of_several_that_enter_together():
    table = played("Redress Fate", True, beside=[DANCER], graveyard=["2 Charm"])
    assert nonlands(table, "Jace").count("Charm") == 3


def test_the_spiritdancers_copy_of_an_aura_picks_its_own_host():
    table = manor(DANCER, mana="B", hand=["Curse"], foe=seat("Ox", "Giant")).does("Curse", "Ox", True, "Giant")
    table.theirs(stats={"Ox": "2/2", "Giant": "4/4"})


def test_believers_replace_each_card_that_dies_themselves_too():
    table = played(SLEUTHS, "Believe", beside=["Ox", token("Rat")], hand=["Wrath"], foe=seat("Ox")).does("Wrath")
    assert nonlands(table, "Jace") == ["Horror Token"] * 2
    assert set(table.traits("Horror Token").types) == {"Enchantment", "Creature"}


def test_doubters_take_back_even_a_stolen_permanent_for_a_card():
    table = played(SLEUTHS, "Doubt", beside=["Ox", "Rat"], foe=seat(hand=["Steal", "Slay"]))
    table.does("Steal", "Ox", by="Bolas").does("Slay", "Rat", by="Bolas").reaches("end", True, "Ox")
    assert nonlands(table.mine(hand=["Ox", "Plains"]), "Jace") == [SLEUTHS]


def test_investigators_turned_face_up_neither_believe_nor_doubt():
    table = manor(manifested(SLEUTHS), mana="2UB").turn_up("Jace", SLEUTHS).until("end").expect(stack=0)
    assert not logged(table, "trigger")


def test_the_lightbringer_makes_a_flying_attacker_for_each_player_attacked():
    table = manor(BIRD, "Ox", "Rat", "Bear", rival={}).attack(["Ox", "Bolas"], ["Rat", "Bolas"], ["Bear", "Nissa"])
    table.until("main2").theirs(life=35).expect("Nissa", life=37).mine(tapped=5)
    assert keywords(table, "Glimmer Token") == {"flying"} and not keywords(table, "Ox")


def test_the_lightbringer_ignores_planeswalkers_and_teammates_attacks():
    table = manor(BIRD, foe=seat("Gideon Jura"), ally=seat("Ox"))
    table.attack([BIRD, "Gideon Jura"], ["Ox", "Bolas"]).expect(stack=0)


def test_the_mystic_discounts_enchantments_and_grows_as_they_go():
    table = manor("Starfield Mystic", token("Charm"), mana="4W", hand=["Shrine", "3 Slay"], foe=seat("Nymph"))
    table.does("Shrine").does("Slay", "Shrine").does("Slay", "Charm").does("Slay", "Nymph")
    table.mine(stats={"Starfield Mystic": "4/4"})


def test_the_master_grows_by_x_and_mills_twice_x_even_if_gone():
    played(MASTER, 2, mana="2WUB").mine(stats={MASTER: "5/5"}, graveyard=4)
    table = holding(MASTER, mana="2WUB", hand=["Bounce"]).cast("Jace", MASTER, 2).resolve("top")
    table.does("Bounce", MASTER).mine(library=16)


def test_a_raised_master_has_no_x():
    manor(hand=["Raise"], graveyard=[MASTER]).does("Raise").mine(stats={MASTER: "3/3"}, library=20)


def test_enchantments_escape_for_their_cost_and_three_other_cards_again_and_again():
    manor(MASTER, graveyard=["Charm", "2 Ox"]).cannot_cast("Charm")
    manor(MASTER, graveyard=["Shrine", "3 Golem"]).cannot_cast("Shrine").cannot_cast("Golem")
    table = manor(MASTER, hand=["Slay"], graveyard=["Charm", "5 Ox"]).does("Charm").does("Slay", "Charm")
    table.does("Charm").mine(exile=6, graveyard=0)


def test_a_room_escapes_for_the_cost_of_one_door():
    table = manor(MASTER, mana="U", graveyard=[POOL, "3 Ox"]).cannot_cast("Locker Room").does("Bottomless Pool", [])
    table.mine(exile=3, tapped=1)


@pytest.mark.parametrize(("foe", "ally", "allowed"), [(2, 0, True), (1, 3, False)])
def test_the_rangers_play_from_the_top_while_an_opponent_has_more_lands(foe, ally, allowed):
    seats = {"foe": seat(*["Bog"] * foe), "ally": seat(*["Bog"] * ally)}
    table = manor("Verge Rangers", "Island", library=["Forest", "Ox"], **seats)
    assert in_view(table, "Jace", "Forest") and table.hides("Forest")
    table.play("Jace", "Forest", refused=not allowed).mine(library=2 - allowed)
