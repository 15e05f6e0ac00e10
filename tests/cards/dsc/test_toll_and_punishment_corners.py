"""Where cards of Death Toll and Endless Punishment meet each other, and the rest of the pool."""

from tests.cards.arc.kit import face_down, in_view
from tests.cards.dsc.haunt import DELIRIOUS, at_end, cast, game, lives, resolved, token, used
from tests.cards.props import attached, seat, tapped

GRIST = "Grist, the Hunger Tide"
KONRAD = "Syr Konrad, the Grim"
ROOM = "Polluted Cistern // Dim Oubliette"
SENTENCE = "Suspended Sentence"
TAMPERING = "Cemetery Tampering"
WINTER = "Winter, Cynical Opportunist"
ARMORED = seat("Whale", attached("Spider Umbra", "Whale"))


def test_decree_draws_nothing_for_a_creature_saved_by_umbra_armor():
    resolved("Decree of Pain", foe=ARMORED).expect("Nissa", battlefield=["Whale"]).expect("Bolas", hand=0)


def test_gearhulk_gains_nothing_for_a_creature_saved_by_umbra_armor():
    resolved("Noxious Gearhulk", True, foe=ARMORED).expect("Nissa", battlefield=["Whale"]).expect("Bolas", life=40)


def test_slime_gets_no_delirium_from_your_token():
    table = resolved("Convert to Slime", "Whale", beside=[token("Whale")], graveyard=["Relic", "Nothing", "Bog"])
    table.expect("Bolas", battlefield=[])


def test_onyx_takes_a_creature_of_negative_power():
    table = game("Professor Onyx", hand=["Sap"], foe=seat("Rat")).cast("Bolas", "Sap").resolve()
    table.activate("Bolas", "Professor Onyx", ability=2).resolve().expect("Nissa", graveyard=["Rat"])


def test_the_mask_of_a_powerless_creature_costs_and_draws_nothing():
    table = game("Rat", attached("Mask of Griselbrand", "Rat"), hand=["Sap", "Wrath"]).cast("Bolas", "Sap").resolve()
    table.cast("Bolas", "Wrath", True).resolve().expect("Bolas", life=40, hand=0)


def test_what_is_sacrificed_can_be_tapped_for_mana_first():
    resolved("Harrow", [], mana="", beside=["3 Forest"]).expect("Bolas", battlefield=2)
    resolved("Vile Mutilator", mana="", beside=["Deathcap Cultivator", "6 Swamp"]).expect("Bolas", battlefield=7)


def test_the_pit_casts_a_morph_face_down():
    table = game("Into the Pit", mana="3", library=["Battering Craghorn"]).cast("Bolas", "Battering Craghorn").resolve()
    table.expect("Bolas", stats={"Battering Craghorn": "2/2"}, graveyard=["Into the Pit"])


def test_winter_counts_grist_twice_and_brings_a_room_in_locked():
    cards = [GRIST, ROOM, "Nothing"]
    table = at_end(WINTER, graveyard=cards, choices=[True, cards, ROOM]).expect("Bolas", library=20, battlefield=2)
    assert table.traits(ROOM).triggers == ()


def test_winter_returns_a_commander_before_it_can_go_home():
    table = at_end(WINTER, graveyard=DELIRIOUS, commander="Robot", choices=[True, DELIRIOUS, "Robot"])
    table.expect("Bolas", battlefield=[WINTER, "Robot"])


def test_the_cistern_counts_grist_as_two_types_and_sees_a_reveal_that_mills():
    room = {"card": ROOM, "unlocked": [1]}
    resolved("Mulch", beside=[room], library=[GRIST, "Bog", "Rite"]).expect("Nissa", life=37)


def hidden(**keys):
    return resolved(TAMPERING, library=["5 Whale", "9 Bog"], graveyard=["20 Bog"], **keys)


def test_the_hidden_card_can_be_played_though_tampering_is_destroyed_in_response():
    table = hidden(hand=["Slay"]).until("upkeep", of="Bolas").cast("Bolas", "Slay", False, True).resolve()
    table.expect("Bolas", battlefield=["Whale"])


def test_whoever_takes_tampering_may_see_its_card():
    table = hidden(foe=seat(hand=["Steal"])).cast("Nissa", "Steal").resolve()
    assert in_view(table, "Nissa", "Whale")
    assert in_view(table, "Bolas", "Whale")


def test_a_sentence_cast_from_the_stage_cannot_be_cast_again():
    table = resolved("Light Up the Stage", mana="8BBR", library=[SENTENCE], foe=seat("2 Ox"))
    table.cast("Bolas", SENTENCE).resolve().cast("Bolas", SENTENCE, refused=True).expect("Bolas", exile=[SENTENCE])


def test_a_copy_of_the_sentence_is_not_suspended():
    table = cast(SENTENCE, "Ox", hand=["Echo"], foe=seat("Ox", "Rat")).cast("Bolas", "Echo", True, "Rat").resolve()
    table.expect("Nissa", life=34).expect("Bolas", exile=[SENTENCE]).until("upkeep", of="Bolas").expect(stack=1)


def test_fear_echoes_a_source_that_has_died_and_the_pit_adds_to_it():
    pit = {"card": "Spiked Corridor // Torture Pit", "unlocked": [2]}
    table = game("Fear of Burning Alive", pit, "Devil Token", graveyard=DELIRIOUS, hand=["Slay"], foe=seat("Ox"))
    table.cast("Bolas", "Slay", "Devil Token", "Nissa").resolve().expect("Nissa", life=37, graveyard=["Ox"])


def test_the_gremlins_damage_comes_from_the_land():
    pit = {"card": "Spiked Corridor // Torture Pit", "unlocked": [2]}
    game(tapped("Barbflare Gremlin"), pit, foe=seat("Forest")).activate("Nissa", "Forest").expect("Nissa", life=39)


def test_the_gremlin_ignores_a_land_that_makes_no_mana():
    game(tapped("Barbflare Gremlin"), "Command Tower").activate("Bolas", "Command Tower").expect("Bolas", life=40)


def test_konrad_hits_once_for_a_face_down_card_of_any_kind():
    for card in ("Forest", "Bear"):
        resolved("Slay", card, beside=[KONRAD, face_down(card)]).expect("Nissa", life=39)


def test_konrad_misses_those_that_rise_with_him():
    resolved("Wrath", beside=["Moldgraf Monstrosity"], graveyard=[KONRAD, "Rat"]).expect("Nissa", life=40)


def test_konrad_hits_twice_for_undying():
    resolved("Slay", "Gleeful Arsonist", beside=[KONRAD, "Gleeful Arsonist"]).expect("Nissa", life=38)


def test_a_stolen_monstrosity_raises_the_thiefs_dead():
    foe = seat({"card": "Moldgraf Monstrosity", "controller": "Bolas"}, graveyard=["Ox"])
    resolved("Wrath", foe=foe, graveyard=["Rat"]).expect("Bolas", battlefield=["Rat"]).expect("Nissa", exile=1)


def test_morbid_asks_what_it_was_on_the_battlefield():
    resolved("Slay", GRIST, beside=["Deathreap Ritual", GRIST]).until("end").expect(stack=0)
    resolved("Wrath", beside=["Deathreap Ritual", face_down("Forest")]).until("end").expect(stack=1)


def test_one_massacre_girl_shrinks_another():
    table = resolved("Massacre Girl", foe=seat("Massacre Girl", "Rat"))
    table.expect("Nissa", stats={"Massacre Girl": "2/2"}).expect("Bolas", stats={"Massacre Girl": "4/4"})


def test_braids_goes_by_the_types_it_had_on_the_battlefield():
    table = at_end("Braids, Arisen Nightmare", GRIST, choices=[True, GRIST], foe=seat("Bear"))
    table.expect("Nissa", life=38)


def test_mentor_punishes_equip():
    game("Harsh Mentor", foe=seat("Basilisk Collar", "Ox", mana="CC"), active="Nissa").activate(
        "Nissa", "Basilisk Collar"
    ).resolve("top").expect("Nissa", life=38).expect(stack=1)


def test_a_ward_of_two_life_cannot_be_paid_with_one():
    table = game("Valgavoth, Harrower of Souls", foe=seat(hand=["Slay"], life=1)).cast("Nissa", "Slay").resolve()
    table.expect("Bolas", graveyard=[])


def test_a_commanders_token_copy_deals_no_commander_damage():
    commander = {"card": "Giant Adephage", "damage": {"Nissa": 7}}
    table = game("Giant Adephage", commander=commander).attack(("Giant Adephage", "Nissa")).until("main2")
    table.expect("Bolas", battlefield=2)
    assert [table.game.object(each).commander for each in table.game.battlefield] == [0, None]


def test_warp_puts_a_revealed_aura_on_a_creature():
    table = resolved("Chaos Warp", "Bear", beside=["Ox"], foe=seat(token("Bear"), library=["Curse"]))
    table.expect("Bolas", stats={"Ox": "2/2"}).expect("Nissa", battlefield=["Curse"])


def test_the_ooze_gains_life_even_when_gone():
    table = game("Scavenging Ooze", mana="G", graveyard=["Rat"], hand=["Bounce"]).activate("Bolas", "Scavenging Ooze")
    table.cast("Bolas", "Bounce").resolve().expect("Bolas", life=41)


def test_ursine_is_free_when_its_prey_has_left():
    table = game("Ursine Monstrosity", rival={}).until("combat").resolve()
    prey = next(record.event.subject for record in table.game.log if record.event.kind == "choose")
    table.concede(table.game.name(prey)).attack().until("main2").expect("Bolas", tapped=0)


def test_kardurs_command_outlasts_him_and_a_change_of_control():
    table = resolved("Kardur, Doomscourge", hand=["Slay"], foe=seat(hand=["Steal"]), beside=["Bear"], rival={})
    table.cast("Bolas", "Slay", "Kardur, Doomscourge").cast("Nissa", "Steal", "Bear").until("main2", of="Nissa")
    assert lives(table) == [40, 40, 38]


def test_the_whip_does_not_follow_a_creature_that_has_been_away():
    table = used("Whip of Erebos", mana="2BB", graveyard=["Golem"], hand=["Banish", "Recall"])
    table.cast("Bolas", "Banish", "Golem").resolve().cast("Bolas", "Recall").resolve().cast("Bolas", "Golem")
    table.until("upkeep").expect("Bolas", battlefield=["Whip of Erebos", "Golem"])


def test_the_giant_sees_an_opponents_spell_turned_on_it():
    table = game("Tectonic Giant", hand=["Swerve"], foe=seat("Rat", hand=["Pump"])).cast("Nissa", "Pump", "Rat")
    table.cast("Bolas", "Swerve", 1).resolve().expect("Nissa", life=37)


def test_the_devil_sees_a_saga_end():
    saga = {"card": "Binding the Old Gods", "counters": {"lore": 2}}
    game("Mayhem Devil", saga, choices=["Nissa"]).until("main1", of="Bolas").resolve().expect("Nissa", life=39)


def test_kardurs_command_lasts_until_a_departed_players_turn_would_begin():
    table = resolved("Kardur, Doomscourge", foe=seat("Bear"), rival={}).concede("Bolas").until("main1", of="Nissa")
    table.attack(refused=True).until("main1", of="Nissa").attack().until("end").expect("Gideon", life=38)


def test_the_boards_mana_casts_a_kindred_demon_but_does_not_suspend():
    board = {"card": "Séance Board", "counters": {"soul": 6}}
    table = game(board, hand=[SENTENCE, "Demonic Covenant"]).suspend("Bolas", SENTENCE, refused=True)
    table.cast("Bolas", "Demonic Covenant").resolve().expect("Bolas", battlefield=2)


def test_inscription_kicked_may_have_no_mode():
    resolved("Inscription of Abundance", True, mana="3GG").expect("Bolas", graveyard=1)
