import pytest

from game.abilities.terms import Happening
from tests.cards.dsc.haunt import at_end, at_upkeep, cast, game, lives, resolved, token, used
from tests.cards.props import logged, not_offered, seat

BASTION = "Bastion of Remembrance"
BANE = "Enchanter's Bane"
STAGE = "Light Up the Stage"
SENTENCE = "Suspended Sentence"
THEATER = "Theater of Horrors"
SHELL_GAME = "Sadistic Shell Game"


@pytest.mark.parametrize(("third", "expected"), [("rival", [42, 38, 38]), ("ally", [62, 56, 56])])
def test_bastion_brings_a_soldier_and_drains_for_your_dead_even_as_it_goes(third, expected):
    table = resolved(BASTION, beside=["Rat"], hand=["Wipe"], foe=seat("Bear"), **{third: {}})
    table.expect("Bolas", stats={"Human Soldier Token": "1/1"})
    assert lives(table.cast("Bolas", "Wipe").resolve()) == expected


@pytest.mark.parametrize("victim", ["Relic", "Bear", "Walker"])
def test_bedevil(victim):
    resolved("Bedevil", foe=seat(victim, "Charm", "Bog")).expect("Nissa", graveyard=[victim])


@pytest.mark.parametrize(
    ("rats", "mana", "refused"), [(2, "5R", False), (2, "4R", True), (9, "R", False), (9, "1", True)]
)
def test_blasphemous_act_costs_less_for_each_creature(rats, mana, refused):
    table = resolved("Blasphemous Act", mana=mana, beside=["Whale"], foe=seat(f"{rats} Rat"), refused=refused)
    dealt = [record.event.amount for record in table.game.log if record.event.kind is Happening.DAMAGE]
    assert dealt == ([] if refused else [13] * (rats + 1))


def test_blood_pact():
    resolved("Blood Pact", "Nissa").expect("Nissa", hand=2, life=38).expect("Bolas", hand=0, life=40)


def test_infernal_grasp():
    resolved("Infernal Grasp", foe=seat("Whale")).expect("Nissa", graveyard=["Whale"]).expect("Bolas", life=38)


@pytest.mark.parametrize(("top", "arrives"), [("Whale", True), ("Bog", True), ("Rite", False), ("Curse", False)])
def test_warping_a_token_reveals_a_card(top, arrives):
    table = resolved("Chaos Warp", foe=seat(token("Bear"), library=[top]))
    table.expect("Nissa", battlefield=[top] * arrives, library=[top] * (not arrives))
    assert logged(table, Happening.REVEAL) == [top]


def test_warp_works_on_the_owner():
    stolen = {"card": "Bear", "controller": "Bolas"}
    resolved("Chaos Warp", foe=seat(stolen, library=[])).expect("Nissa", battlefield=["Bear"], library=0)


def test_a_warped_commander_may_go_home_and_its_owner_still_reveals():
    foe = seat("Bear", commander="Bear", library=["Whale"], choices=[True])
    resolved("Chaos Warp", foe=foe).expect("Nissa", battlefield=["Whale"], library=0)


def test_warp_without_its_target_does_nothing():
    table = cast("Chaos Warp", foe=seat("Bear", hand=["Bounce"])).cast("Nissa", "Bounce").resolve()
    table.expect("Nissa", battlefield=0, library=20)


def test_decree_draws_for_each_creature_destroyed():
    table = cast("Decree of Pain", beside=["Rat"], foe=seat("Troll", token("Bear"), "Statue"))
    table.activate("Nissa", "Troll").resolve().expect("Bolas", hand=3).expect("Nissa", battlefield=["Statue"])


def test_cycling_the_decree_shrinks_before_it_draws():
    table = game("Bear", mana="3BB", hand=["Decree of Pain"], foe=seat("Ox")).activate("Bolas", "Decree of Pain")
    table.resolve("top").expect("Bolas", hand=0, battlefield=0).expect("Nissa", stats={"Ox": "1/1"})
    table.resolve().expect("Bolas", hand=1)


@pytest.mark.parametrize(("gives_up", "life"), [(True, 40), (False, 37)])
def test_bane_asks_the_enchantments_controller(gives_up, life):
    table = at_end(BANE, foe=seat("Into the Pit", choices=[gives_up]), choices=["Into the Pit"])
    table.expect("Nissa", life=life, graveyard=int(gives_up))


def test_bane_alone_turns_on_itself():
    at_end(BANE, choices=[False]).expect("Bolas", life=38)


def test_the_enchantment_is_the_source_of_banes_damage():
    table = at_end(BANE, foe=seat("Nyx Weaver", "Whip of Erebos", choices=[False]), choices=["Nyx Weaver"])
    assert logged(table.expect("Nissa", life=40), Happening.GAIN_LIFE), "its lifelink gives the life back"


@pytest.mark.parametrize(
    ("victim", "life", "left"),
    [
        ("Whale", 34, 0),
        ("Into the Pit", 37, 0),
        ("Brash Taunter", 35, 1),
        ({"card": "Whale", "face_down": True}, 40, 0),
    ],
)
def test_feed_the_swarm_costs_the_mana_value(victim, life, left):
    table = resolved("Feed the Swarm", beside=["Rat"], foe=seat(victim))
    table.expect("Bolas", life=life).expect("Nissa", battlefield=left)


@pytest.mark.parametrize(("card", "life"), [("Bear", 38), ("Vault", 40)])
def test_grab_the_prize_burns_for_a_nonland(card, life):
    assert lives(resolved("Grab the Prize", hand=[card], rival={}).expect("Bolas", hand=2)) == [40, life, life]
    cast("Grab the Prize", refused=True)


def test_the_stage_is_cheap_once_an_opponent_has_lost_life():
    table = game(mana="R", hand=[STAGE, "2 Drain", "Heal"]).cast("Bolas", "Drain", "Bolas").resolve()
    table.cast("Bolas", STAGE, refused=True).cast("Bolas", "Drain", "Nissa").cast("Bolas", "Heal", "Nissa").resolve()
    table.cast("Bolas", STAGE).resolve().expect("Bolas", exile=2)


def test_the_stage_stays_lit_through_your_next_turn():
    table = resolved(STAGE, library=["Bog", "Nothing", "5 Plains"]).until("main1", of="Bolas").play("Bolas", "Bog")
    table.until("upkeep").cast("Bolas", "Nothing", refused=True).expect("Bolas", exile=["Nothing"])
    table = resolved(STAGE, library=["Bear", "Nothing", "5 Plains"]).cast("Bolas", "Bear", refused=True)
    table.until("end", of="Nissa").until("end").cast("Bolas", "Nothing").resolve().expect("Bolas", exile=["Bear"])


def test_rakdos_charm_exiles_a_graveyard_or_destroys_an_artifact():
    foe = seat("Relic", graveyard=["Bear", "Bog"])
    resolved("Rakdos Charm", 1, "Nissa", foe=foe, graveyard=["Ox"]).expect("Nissa", exile=2).expect("Bolas", exile=0)
    resolved("Rakdos Charm", 2, foe=foe).expect("Nissa", battlefield=0, exile=0)


def test_rakdos_charm_turns_each_creature_on_its_controller():
    table = resolved("Rakdos Charm", 3, beside=["Rat"], foe=seat("3 Ox"), rival=seat("2 Ox", "Whip of Erebos"))
    assert lives(table) == [39, 37, 40]


@pytest.mark.parametrize("third", ["rival", "ally"])
def test_the_shell_game_starts_with_the_next_opponent_and_picks_may_repeat(third):
    foe, gideon = seat("Rat", "Ox", choices=["Bear"]), seat("Bear", "Giant", choices=["Bear"])
    table = resolved(SHELL_GAME, "Ox", beside=["Whale"], foe=foe, **{third: gideon})
    table.expect("Nissa", graveyard=["Ox"]).expect("Gideon", graveyard=["Bear"])
    choosers = [record.event.player for record in table.game.log if record.event.kind is Happening.CHOOSE]
    assert choosers == [1, 2, 0]


def test_the_shell_game_never_offers_the_casters_creatures():
    with not_offered("Whale"):
        resolved(SHELL_GAME, beside=["Whale"], foe=seat("Rat", "Ox", choices=["Whale"]))
    resolved(SHELL_GAME, beside=["Whale"]).expect("Bolas", battlefield=["Whale"])


def test_a_heros_shell_game_starts_with_the_archenemy():
    table = game("Rat", foe=seat(hand=[SHELL_GAME], mana="CCCCB"), ally={}, active="Nissa")
    table.cast("Nissa", SHELL_GAME).resolve().expect("Bolas", graveyard=["Rat"])
    assert next(record.event.player for record in table.game.log if record.event.kind is Happening.CHOOSE) == 0


def test_the_corridors_devils_hit_harder_once_the_pit_is_open():
    table = resolved("Spiked Corridor", mana="6RR", hand=["Slay", "Wrath"]).expect(
        "Bolas", stats={"Devil Token": "1/1"}
    )
    table.cast("Bolas", "Slay", "Devil Token", "Nissa").resolve().expect("Nissa", life=39)
    table.unlock("Bolas", "Torture Pit").cast("Bolas", "Wrath", "Nissa", "Bolas").resolve()
    assert lives(table) == [39, 36]


def test_the_pit_adds_nothing_to_combat_creatures_life_loss_or_others_sources():
    foe, rival = seat("Ox"), seat(hand=["Ping"])
    table = resolved("Torture Pit", mana="3R", beside=["Bear"], hand=["2 Ping", "Drain"], foe=foe, rival=rival)
    table.cast("Bolas", "Ping", "Ox").cast("Bolas", "Drain", "Nissa").cast("Gideon", "Ping", "Nissa")
    table.cast("Bolas", "Ping", "Gideon").attack(("Bear", "Nissa")).until("main2").expect("Nissa", battlefield=["Ox"])
    assert lives(table) == [40, 36, 37]


def test_visions_gives_each_player_a_second_card_and_hurts_for_both():
    table = (
        game("Spiteful Visions", ally={}).until("main1", of="Nissa").expect("Nissa", hand=2).expect("Gideon", hand=2)
    )
    assert lives(table.until("main1", of="Bolas").expect("Bolas", hand=2)) == [58, 56, 56]


def test_the_sentence_returns_every_third_upkeep():
    table = resolved(SENTENCE, "Ox", beside=["Rat"], foe=seat("Ox", "Bear"))
    table.expect("Nissa", life=37, graveyard=["Ox"]).expect("Bolas", exile=[SENTENCE])
    table.until("main1", of="Bolas").until("main1", of="Bolas").expect("Nissa", life=37)
    table.choose("Bolas", True).until("main1", of="Bolas").expect("Nissa", life=34, battlefield=0)
    table.expect("Bolas", exile=[SENTENCE])


def test_the_sentence_can_be_suspended_at_instant_speed_without_a_target():
    table = game(mana="1B", hand=[SENTENCE], active="Nissa").suspend("Bolas", SENTENCE).expect(stack=0)
    (card,) = (each for each in table.game.state.objects.values() if each.card.name == SENTENCE and each.counters)
    assert (card.zone, card.counters, table.pool("Bolas")) == ("exile", {"time": 3}, "")


def test_a_sentence_without_its_target_goes_to_the_graveyard():
    table = cast(SENTENCE, foe=seat("Ox", hand=["Bounce"])).cast("Nissa", "Bounce").resolve()
    table.expect("Bolas", graveyard=[SENTENCE]).expect("Nissa", life=40)


def test_the_sentence_hurts_the_controller_and_not_the_owner():
    stolen = {"card": "Ox", "controller": "Gideon"}
    assert lives(resolved(SENTENCE, foe=seat(stolen), rival={})) == [40, 40, 37]


def test_the_theater_opens_in_your_turn_once_an_opponent_has_lost_life():
    table = at_upkeep(THEATER, "4 Mountain", library=["Bog", "Plains", "Nothing", "5 Plains"], hand=["Drain"])
    table.until("main1").play("Bolas", "Bog", refused=True).until("main1", of="Bolas")
    table.activate("Bolas", THEATER).resolve().expect("Nissa", life=39).play("Bolas", "Bog")
    table.until("upkeep").cast("Bolas", "Drain", "Nissa").resolve().cast("Bolas", "Nothing", refused=True)


def test_the_theaters_cards_are_lost_with_it():
    table = at_upkeep(THEATER, library=["Nothing"], exile=["Dig"], hand=["Drain", "Slay"])
    table.cast("Bolas", "Drain", "Nissa").resolve().cast("Bolas", "Dig", refused=True)
    table.cast("Bolas", "Slay").resolve().cast("Bolas", "Nothing", refused=True)


def test_the_theater_can_hit_a_planeswalker():
    used(THEATER, "Walker", mana="3R", foe=seat("Walker")).expect("Nissa", counters={"Walker": {"loyalty": 4}})
