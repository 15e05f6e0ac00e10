import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import board, hero_turn, keywords, logged, not_offered, seat, tapped, with_counters

WALKER = "Chandra, Pyromaster"
PHOENIX = "Chandra's Phoenix"
FIREHEART = "Obsidian Fireheart"
INITIATE = "Pathmaker Initiate"


def test_chandra_pings_a_player_and_their_creature_which_then_cannot_block():
    table = hero_turn(Bolas=seat("Bear", "Ox", hand=["Ping"]), Chandra=seat(WALKER, "Giant"))
    table.activate("Chandra", WALKER, "Bolas", "Bear").resolve().expect("Chandra", counters={WALKER: {"loyalty": 5}})
    table.attack(["Giant", "Bolas"]).block(["Bear", "Giant"], refused=True).block(["Ox", "Giant"])
    table.cast("Bolas", "Ping", "Bear").resolve().expect("Bolas", life=39, graveyard=["Ping", "Bear"])


def test_chandra_pings_a_planeswalker_and_its_controllers_creature():
    table = hero_turn(Bolas=seat("Gideon Jura", "Rat"), Chandra=seat(WALKER))
    table.activate("Chandra", WALKER, "Gideon Jura", "Rat").resolve()
    table.expect("Bolas", life=40, graveyard=["Rat"], counters={"Gideon Jura": {"loyalty": 5}})


def test_chandra_need_not_ping_a_creature():
    table = hero_turn(Bolas=seat("Rat"), Chandra=seat(WALKER)).activate("Chandra", WALKER, "Bolas", []).resolve()
    table.expect("Bolas", life=39, graveyard=[])


def test_chandra_cannot_ping_another_players_creature():
    with not_offered("Ox"):
        hero_turn(Bolas=seat("Rat"), Chandra=seat(WALKER, "Ox")).activate("Chandra", WALKER, "Bolas", "Ox")


def test_chandra_stops_a_blocker_whose_damage_is_prevented():
    table = hero_turn(Bolas=seat("Rat", hand=["Shield"]), Chandra=seat(WALKER, "Giant"))
    table.activate("Chandra", WALKER, "Bolas", "Rat").cast("Bolas", "Shield", "Rat").attack(["Giant", "Bolas"])
    table.expect("Bolas", battlefield=["Rat"]).block(["Rat", "Giant"], refused=True)


def exiling(card, *battlefield):
    table = hero_turn(Chandra=seat(WALKER, *battlefield, library=[card, "5 Plains"], hand=["Swamp"]))
    return table.activate("Chandra", WALKER, ability=2).resolve().expect("Chandra", exile=[card])


def test_chandra_lends_the_top_card_at_its_usual_cost():
    exiling("Bear").cast("Chandra", "Bear", refused=True)
    exiling("Bear", "Forest").cast("Chandra", "Bear").resolve().expect(
        "Chandra", battlefield=[WALKER, "Forest", "Bear"]
    )


def test_chandra_lends_it_at_its_usual_time_and_for_one_turn():
    table = exiling("Golem").until("combat").cast("Chandra", "Golem", refused=True)
    table.until("main1", of="Chandra").cast("Chandra", "Golem", refused=True)


def test_chandra_lends_a_land_as_the_turns_land():
    exiling("Forest").play("Chandra", "Forest").play("Chandra", "Swamp", refused=True)
    exiling("Forest").play("Chandra", "Swamp").play("Chandra", "Forest", refused=True)


def ultimate(library, *answers, **zones):
    table = hero_turn(Chandra=seat(with_counters(WALKER, 7, "loyalty"), library=library, **zones))
    return table.activate("Chandra", WALKER, *answers, ability=3).resolve()


@pytest.mark.parametrize("copies", [1, 3])
def test_chandra_casts_up_to_three_copies_of_one_of_ten_cards(copies):
    library = ["8 Mountain", "Explore", "Lightning Bolt", "Ping"]
    table = ultimate(library, "Lightning Bolt", True, [f"{copies} Lightning Bolt"], *["Bolas"] * copies)
    table.expect("Bolas", life=40 - 3 * copies).expect("Chandra", exile=10, library=["Ping"], graveyard=[WALKER])


def test_chandra_copies_a_sorcery_and_pays_its_additional_cost_each_time():
    table = ultimate(["Tormenting Voice", "19 Plains"], True, ["2 Tormenting Voice"], hand=["2 Rat"])
    table.expect("Chandra", hand=["4 Plains"], graveyard=[WALKER, "2 Rat"])


def test_chandra_copies_neither_a_creature_nor_a_card_exiled_earlier():
    ultimate(["10 Bear"], exile=["Lightning Bolt"]).expect("Chandra", exile=11, battlefield=[])


@pytest.mark.parametrize(("first", "second", "too_dear"), [(7, 1, False), (6, 6, True)])
def test_avatar_is_cheap_if_one_opponent_has_seven_lands(first, second, too_dear):
    bolas = seat("2 Mountain", "5 Swamp", hand=["Avatar of Fury"])
    table = board(Bolas=bolas, Nissa=seat(f"{first} Forest"), Gideon=seat(f"{second} Plains"))
    table.cast("Bolas", "Avatar of Fury", refused=too_dear).expect("Bolas", tapped=0 if too_dear else 2)


@pytest.mark.parametrize("creature", ["Avatar of Fury", "Inferno Titan"])
def test_firebreathing_lasts_the_turn(creature):
    table = hero_turn(Chandra=seat(creature, "2 Mountain")).activate("Chandra", creature).activate("Chandra", creature)
    table.resolve().expect("Chandra", stats={creature: "8/6"}, tapped=2)
    table.until("upkeep").expect("Chandra", stats={creature: "6/6"})


@pytest.mark.parametrize(
    ("answers", "life", "dead"),
    [(["Bolas"], 37, []), ([["Bear", "Bolas"], 2], 39, ["Bear"]), ([["Bear", "Rat", "Bolas"]], 39, ["Rat"])],
)
def test_inferno_titan_divides_three_on_arrival(answers, life, dead):
    table = hero_turn(Bolas=seat("Rat", "Bear"), Chandra=seat("6 Mountain", hand=["Inferno Titan"]))
    table.cast("Chandra", "Inferno Titan", *answers).resolve().expect("Bolas", life=life, graveyard=dead)


def test_inferno_titan_attacking_loses_the_share_of_a_target_that_is_gone():
    table = hero_turn(
        Bolas=seat("Bear", hand=["Bounce"]), Chandra=seat("Inferno Titan", choices=[["Bear", "Bolas"], 2])
    )
    table.attack(["Inferno Titan", "Bolas"]).cast("Bolas", "Bounce", "Bear").resolve().expect("Bolas", life=39)


def test_fireheart_land_burns_its_controller_each_upkeep_even_after_it_is_gone():
    table = hero_turn(Bolas=seat("Swamp", hand=["Slay"]), Chandra=seat(FIREHEART, "3 Mountain"))
    table.activate("Chandra", FIREHEART, "Swamp").resolve().cast("Bolas", "Slay", FIREHEART)
    table.until("draw", of="Bolas").until("draw", of="Bolas").expect("Chandra", life=20)
    table.expect("Bolas", life=38, counters={"Swamp": {"blaze": 1}})


def test_fireheart_lights_a_land_only_once():
    table = hero_turn(Bolas=seat("Swamp"), Chandra=seat(FIREHEART, "6 Mountain"))
    table.activate("Chandra", FIREHEART, "Swamp").activate("Chandra", FIREHEART, "Swamp").until("draw")
    table.expect("Bolas", life=39, counters={"Swamp": {"blaze": 1}})


def test_fireheart_land_stops_burning_without_its_counter():
    table = hero_turn(Bolas=seat("Swamp", hand=["Douse"]), Chandra=seat(FIREHEART, "3 Mountain"))
    table.activate("Chandra", FIREHEART, "Swamp").resolve().cast("Bolas", "Douse").until("draw").expect(
        "Bolas", life=40
    )


@pytest.mark.parametrize(
    ("caster", "spell", "aim", "returns"),
    [
        ("Chandra", "Lightning Bolt", "Bolas", True),
        ("Chandra", "Lightning Bolt", "Nissa", False),
        ("Chandra", "Lightning Bolt", "Rat", False),
        ("Chandra", "Ping", "Bolas", False),
        ("Nissa", "Lightning Bolt", "Bolas", False),
    ],
)
def test_phoenix_returns_when_its_owners_red_spell_hits_an_opponent(caster, spell, aim, returns):
    armed = seat("Mountain", hand=[spell])
    table = hero_turn(Bolas=seat("Rat"), Chandra=armed | {"graveyard": [PHOENIX]}, Nissa=armed)
    assert (PHOENIX in table.cast(caster, spell, aim).resolve().names("Chandra", "hand")) == returns


def test_phoenix_returns_for_a_red_planeswalker_but_not_a_red_creature():
    table = hero_turn(Chandra=seat(WALKER, "Giant", graveyard=[PHOENIX])).attack(["Giant", "Bolas"]).until("main2")
    table.expect("Chandra", hand=[]).activate("Chandra", WALKER, "Bolas").resolve().expect("Chandra", hand=[PHOENIX])


def test_phoenix_in_play_stays_there():
    table = hero_turn(Chandra=seat(WALKER, PHOENIX)).activate("Chandra", WALKER, "Bolas").resolve()
    table.expect("Chandra", hand=[])


@pytest.mark.parametrize(("spell", "aim", "fed"), [("Ping", "Bolas", 1), ("Ping", "Nissa", 0), ("Drain", "Bolas", 0)])
@pytest.mark.parametrize(
    ("creature", "thirst"),
    [("Skarrgan Firebird", 3), ("Stormblood Berserker", 2), ("Blood Ogre", 1), ("Gorehorn Minotaurs", 2)],
)
def test_bloodthirst_needs_damage_to_an_opponent(creature, thirst, spell, aim, fed):
    table = hero_turn(Chandra=seat("6 Mountain", hand=[creature]), Nissa=seat(hand=[spell]))
    table.cast("Nissa", spell, aim).resolve().cast("Chandra", creature).resolve()
    table.expect("Chandra", counters={creature: {"+1/+1": thirst * fed}})


def test_firebird_can_return_once_anything_has_hurt_an_opponent():
    table = board(Bolas=seat(hand=["Ping"]), Chandra=seat("3 Mountain", graveyard=["Skarrgan Firebird"]))
    table.activate("Chandra", "Skarrgan Firebird", refused=True).cast("Bolas", "Ping", "Bolas").resolve()
    table.activate("Chandra", "Skarrgan Firebird").resolve().expect("Chandra", hand=["Skarrgan Firebird"], tapped=3)


@pytest.mark.parametrize("spell", ["Nothing", "Explore"])
def test_guttersnipe_hits_each_opponent_before_the_spell_resolves(spell):
    table = board(Bolas=seat("Guttersnipe", "2 Forest", hand=[spell]), Nissa={}, Gideon={}).cast("Bolas", spell)
    table.resolve("top").expect(stack=1).expect("Nissa", life=18).expect("Gideon", life=18).expect("Bolas", life=40)


def test_guttersnipe_ignores_creatures_and_a_teammates_spells():
    table = hero_turn(Chandra=seat("Guttersnipe", hand=["Golem"]), Nissa=seat(hand=["Nothing"]))
    table.cast("Chandra", "Golem").cast("Nissa", "Nothing").resolve().expect("Bolas", life=40)


@pytest.mark.parametrize(("resolved_first", "unblockable"), [(True, True), (False, False)])
def test_initiate_checks_power_only_until_it_resolves(resolved_first, unblockable):
    table = hero_turn(Bolas=seat("Rat"), Chandra=seat(INITIATE, "Bear", hand=["Pump"]))
    table.activate("Chandra", INITIATE, "Bear").expect("Chandra", tapped=[INITIATE])
    if resolved_first:
        table.resolve()
    table.cast("Chandra", "Pump", "Bear").attack(["Bear", "Bolas"]).block(["Rat", "Bear"], refused=unblockable)


def test_initiate_cannot_help_three_power():
    with not_offered("Ox"):
        hero_turn(Chandra=seat(INITIATE, "Bear", "Ox")).activate("Chandra", INITIATE, "Ox")


def test_torchling_untaps_itself():
    table = hero_turn(Chandra=seat(tapped("Torchling"), "Mountain")).activate("Chandra", "Torchling").resolve()
    table.expect("Chandra", tapped=["Mountain"])


def test_torchling_forces_a_block():
    table = hero_turn(Bolas=seat("Rat"), Chandra=seat("Torchling", "Ox", "Mountain"))
    table.activate("Chandra", "Torchling", "Rat", ability=2).attack(["Torchling", "Bolas"], ["Ox", "Bolas"])
    table.block(refused=True).block(["Rat", "Ox"], refused=True).block(["Rat", "Torchling"])


@pytest.mark.parametrize(("others", "dead"), [(["Bear", "Rat"], "Bear"), (["Rat"], "Torchling")])
def test_torchling_turns_a_spell_aside_if_it_has_another_legal_target(others, dead):
    table = board(Bolas=seat("2 Swamp", hand=["Doom Blade"]), Chandra=seat("Torchling", "Mountain", *others))
    table.cast("Bolas", "Doom Blade", *["Torchling"][: len(others) - 1]).activate("Chandra", "Torchling", ability=3)
    table.resolve().expect("Chandra", graveyard=[dead])


@pytest.mark.parametrize(("spell", "aim"), [("Reckless Spite", ["Torchling", "Bear"]), ("Doom Blade", "Bear")])
def test_torchling_cannot_turn_a_spell_with_another_target(spell, aim):
    table = board(Bolas=seat("3 Swamp", hand=[spell]), Chandra=seat("Torchling", "Mountain", "Bear", "Ox"))
    table.cast("Bolas", spell, aim).activate("Chandra", "Torchling", ability=3, refused=True)


def test_torchling_cannot_turn_a_spell_whose_other_target_is_gone():
    table = board(
        Bolas=seat("3 Swamp", hand=["Reckless Spite"]), Chandra=seat("Torchling", "Mountain", "Bear", hand=["Slay"])
    )
    table.cast("Bolas", "Reckless Spite").cast("Chandra", "Slay", "Bear").resolve("top")
    table.activate("Chandra", "Torchling", ability=3, refused=True)


@pytest.mark.parametrize(("ability", "size"), [(4, "4/2"), (5, "2/4")])
def test_torchling_shifts_its_size_for_the_turn(ability, size):
    table = hero_turn(Chandra=seat("Torchling", "Plains")).activate("Chandra", "Torchling", ability=ability).resolve()
    table.expect("Chandra", stats={"Torchling": size}).until("upkeep").expect("Chandra", stats={"Torchling": "3/3"})


@pytest.mark.parametrize(("wanted", "size"), [(True, "4/2"), (False, "2/2")])
def test_shaman_may_pump_in_its_own_combat_only(wanted, size):
    table = hero_turn(Chandra=seat("Battle-Rattle Shaman", "Bear", choices=["Bear", wanted])).until("combat").resolve()
    table.expect("Chandra", stats={"Bear": size}).until("combat").expect(stack=0).expect(
        "Chandra", stats={"Bear": "2/2"}
    )


def test_lavamancer_pays_two_dead_cards_at_once_for_two_damage():
    table = hero_turn(
        Chandra=seat("2 Grim Lavamancer", "2 Mountain", graveyard=["3 Rat"]), Nissa=seat(graveyard=["2 Ox"])
    )
    table.activate("Chandra", "Grim Lavamancer", "Bolas").expect(
        "Chandra", exile=2, tapped=["Grim Lavamancer", "Mountain"]
    )
    table.resolve().expect("Bolas", life=38).activate("Chandra", "Grim Lavamancer", refused=True)


def dualcast(bolas, spell, *answers):
    table = board(Bolas=bolas, Chandra=seat("3 Mountain", "Guttersnipe", hand=["Dualcaster Mage"]))
    return table.cast("Bolas", spell, *answers).cast("Chandra", "Dualcaster Mage")


@pytest.mark.parametrize(("answers", "bolas", "chandra"), [([False], 40, 14), ([True, "Bolas"], 37, 17)])
def test_dualcaster_copies_x_without_casting_and_may_aim_anew(answers, bolas, chandra):
    table = dualcast(seat("5 Mountain", hand=["Volcanic Geyser"]), "Volcanic Geyser", 3, "Chandra")
    table.choose("Chandra", *answers).resolve().expect("Bolas", life=bolas).expect("Chandra", life=chandra, graveyard=0)


def test_dualcaster_copy_serves_its_new_controller_at_no_additional_cost():
    table = dualcast(seat("2 Mountain", hand=["Tormenting Voice", "Rat"]), "Tormenting Voice").resolve()
    table.expect("Chandra", hand=2, graveyard=0).expect("Bolas", hand=2)


def test_dualcaster_copies_no_creature_spell():
    dualcast(seat(hand=["Golem"]), "Golem").resolve("top").expect(stack=1)


def test_voice_costs_a_card_and_draws_two():
    table = hero_turn(Chandra=seat("2 Mountain", hand=["Tormenting Voice", "Rat"])).cast("Chandra", "Tormenting Voice")
    table.expect("Chandra", graveyard=["Rat"]).resolve().expect("Chandra", hand=["2 Plains"])


def test_voice_cannot_discard_itself():
    hero_turn(Chandra=seat("2 Mountain", hand=["Tormenting Voice"])).cast("Chandra", "Tormenting Voice", refused=True)


def test_limits_borrows_a_creature_for_one_attack():
    table = hero_turn(Bolas=seat(tapped("Ox")), Chandra=seat("4 Mountain", hand=["Limits of Solidarity"]))
    table.cast("Chandra", "Limits of Solidarity").attack(["Ox", "Bolas"]).until("upkeep")
    assert keywords(table.expect("Bolas", life=37, battlefield=["Ox"]), "Ox") == set()


@pytest.mark.parametrize("card", ["Limits of Solidarity", "Greater Sandwurm"])
def test_cycling_trades_the_card_for_two_mana(card):
    table = board(Chandra=seat("3 Swamp", hand=[card])).activate("Chandra", card).resolve()
    table.expect("Chandra", hand=["Plains"], graveyard=[card], tapped=2)


def test_outrage_deals_four_to_a_creature_and_two_to_its_controller():
    table = board(Bolas=seat("Those Who Serve"), Chandra=seat("4 Mountain", hand=["Chandra's Outrage"]))
    table.cast("Chandra", "Chandra's Outrage").resolve().expect("Bolas", life=38, graveyard=["Those Who Serve"])


def test_outrage_leaves_five_toughness_standing():
    table = board(Bolas=seat("Giant"), Chandra=seat("4 Mountain", hand=["Chandra's Outrage"]))
    table.cast("Chandra", "Chandra's Outrage").resolve().expect("Bolas", life=38, graveyard=[])


def test_outrage_hurts_nobody_if_the_creature_is_gone():
    table = board(Bolas=seat("Ox", hand=["Bounce"]), Chandra=seat("4 Mountain", hand=["Chandra's Outrage"]))
    table.cast("Chandra", "Chandra's Outrage").cast("Bolas", "Bounce", "Ox").resolve().expect("Bolas", life=40)


@pytest.mark.parametrize(
    ("spell", "aim", "bear", "ox", "gained"),
    [
        ("Coordinated Assault", ["Bear", "Ox"], "3/2", "4/3", {"first strike"}),
        ("Coordinated Assault", [], "2/2", "3/3", set()),
        ("Brute Strength", "Bear", "5/3", "3/3", {"trample"}),
    ],
)
def test_a_red_trick_lasts_the_turn(spell, aim, bear, ox, gained):
    table = board(Chandra=seat("2 Mountain", "Bear", "Ox", hand=[spell])).cast("Chandra", spell, aim).resolve()
    assert keywords(table.expect("Chandra", stats={"Bear": bear, "Ox": ox}), "Bear") == gained
    assert keywords(table.until("upkeep").expect("Chandra", stats={"Bear": "2/2"}), "Bear") == set()


def test_geyser_deals_what_was_paid():
    table = board(Bolas=seat("Ox"), Chandra=seat("6 Mountain", hand=["Volcanic Geyser"]))
    table.cast("Chandra", "Volcanic Geyser", 3, "Ox").resolve().expect("Bolas", graveyard=["Ox"]).expect(
        "Chandra", tapped=5
    )


def test_geyser_cannot_deal_more_than_can_be_paid():
    with pytest.raises(ScriptError, match="from 0 to 2"):
        board(Chandra=seat("4 Mountain", hand=["Volcanic Geyser"])).cast("Chandra", "Volcanic Geyser", 3)


def test_fiery_fall_deals_five_to_a_creature():
    table = board(Bolas=seat("Sun Titan"), Chandra=seat("6 Mountain", hand=["Fiery Fall"])).cast(
        "Chandra", "Fiery Fall"
    )
    assert table.resolve().game.object(table.find("Sun Titan")).damage == 5


@pytest.mark.parametrize("found", [["Island"], []])
@pytest.mark.parametrize(("card", "land"), [("Fiery Fall", "Mountain"), ("Sylvan Bounty", "Forest")])
def test_landcycling_may_find_a_basic_land_and_draws_nothing(card, land, found):
    table = board(Chandra=seat(land, "Swamp", hand=[card], library=["Bog", "Island"])).activate("Chandra", card, found)
    table.resolve().expect("Chandra", hand=found, graveyard=[card], tapped=2)
    assert (logged(table, "reveal"), logged(table, "shuffle")) == (found, ["Chandra"])


def test_landcycling_finds_no_nonbasic_land():
    table = board(Chandra=seat("2 Mountain", hand=["Fiery Fall"], library=["Bog", "Island"]))
    with not_offered("Bog"):
        table.activate("Chandra", "Fiery Fall", "Bog").resolve()


def test_hammerhand_hastens_its_bearer_and_stops_a_blocker():
    table = hero_turn(Bolas=seat("Rat"), Chandra=seat("Mountain", hand=["Golem", "Hammerhand"]))
    table.cast("Chandra", "Golem").resolve().cast("Chandra", "Hammerhand", "Golem", "Rat").attack(["Golem", "Bolas"])
    table.block(["Rat", "Golem"], refused=True).until("upkeep").expect("Bolas", life=37).expect(
        "Chandra", stats={"Golem": "3/3"}
    )
