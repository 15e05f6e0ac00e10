import pytest

from game.abilities.terms import Keyword
from game.cards import find_card
from tests.cards.dsc.haunt import DELIRIOUS, SANE, at_upkeep, cast, game, lives, resolved, token, used
from tests.cards.props import attached, not_offered, seat, tapped, with_counters

GREMLIN = "Barbflare Gremlin"
TAUNTER = "Brash Taunter"
GEARHULK = "Combustible Gearhulk"
FEAR = "Fear of Burning Alive"
ARSONIST = "Gleeful Arsonist"
MERCHANT = "Gray Merchant of Asphodel"
DEVIL = "Mayhem Devil"
OPPORTUNIST = "Morbid Opportunist"
CONSTRICTOR = "Persistent Constrictor"
FEROCIDON = "Rampaging Ferocidon"
ATHLETE = "Star Athlete"
GIANT = "Tectonic Giant"
KEYWORDS = {
    "Valgavoth, Harrower of Souls": {Keyword.FLYING},
    GREMLIN: {Keyword.FIRST_STRIKE, Keyword.HASTE},
    TAUNTER: {Keyword.INDESTRUCTIBLE},
    GEARHULK: {Keyword.FIRST_STRIKE},
    "Falkenrath Noble": {Keyword.FLYING},
    "Florian, Voldaren Scion": {Keyword.FIRST_STRIKE},
    "Massacre Girl": {Keyword.MENACE},
    "Rakdos, Lord of Riots": {Keyword.FLYING, Keyword.TRAMPLE},
    FEROCIDON: {Keyword.MENACE},
    ATHLETE: {Keyword.MENACE},
    "Stormfist Crusader": {Keyword.MENACE},
    "The Lord of Pain": {Keyword.MENACE},
    "Vial Smasher the Fierce": {Keyword.PARTNER},
}


def test_keywords():
    assert {name: set(find_card(name).keywords) for name in KEYWORDS} == KEYWORDS


@pytest.mark.parametrize(
    ("gremlins", "extra"), [([GREMLIN], 0), ([tapped(GREMLIN)], 1), ([tapped(GREMLIN), tapped(GREMLIN)], 2)]
)
def test_a_tapped_gremlin_makes_any_land_give_more_and_bite(gremlins, extra):
    table = (
        game(*gremlins, foe=seat("Forest", "Mind Stone")).activate("Nissa", "Forest").activate("Nissa", "Mind Stone")
    )
    assert table.expect(stack=0).expect("Nissa", life=40 - extra).pool("Nissa") == "CG" + "G" * extra


def test_automatic_payment_counts_on_the_gremlin():
    resolved("Whale", mana="", beside=[tapped(GREMLIN), "4 Forest"]).expect("Bolas", life=37, tapped=4)


@pytest.mark.parametrize("card", ["Blood Artist", "Falkenrath Noble"])
def test_bleeding_for_every_creature_that_dies_with_it(card):
    table = resolved(
        "Wipe", "Nissa", "Gideon", "Nissa", beside=[card], foe=seat(token("Rat"), "Bear", "Relic"), rival={}
    )
    assert lives(table) == [43, 38, 39]


def test_blood_seeker_may_bleed_an_opponent_for_their_creature():
    table = game("Blood Seeker", hand=["Summon"], rival=seat(hand=["2 Summon"]), choices=[True, False])
    table.cast("Bolas", "Summon").cast("Gideon", "Summon").cast("Gideon", "Summon").resolve()
    assert lives(table) == [40, 40, 39]


def test_taunter_passes_on_all_of_a_fight():
    table = used(TAUNTER, "Giant", "Gideon", mana="2R", foe=seat("Giant", "Rat"), rival={})
    assert lives(table.expect("Bolas", tapped=[TAUNTER])) == [40, 40, 35]
    assert table.game.object(table.find("Giant")).damage == 1


def test_taunter_triggers_once_for_two_blockers():
    table = game(TAUNTER, foe=seat("Ox", "Bear"), rival={}, choices=["Gideon"]).attack((TAUNTER, "Nissa"))
    assert lives(table.block(("Ox", TAUNTER), ("Bear", TAUNTER)).until("main2")) == [40, 40, 35]


def test_a_taunter_that_has_left_does_not_fight():
    table = game(TAUNTER, mana="2R", hand=["Bounce"], foe=seat("Rat")).activate("Bolas", TAUNTER)
    table.cast("Bolas", "Bounce", TAUNTER).resolve().expect("Nissa", life=40, battlefield=["Rat"])


@pytest.mark.parametrize(("allows", "hand", "life"), [(True, 3, 40), (False, 0, 25)])
def test_combustible_gearhulk_lets_the_target_choose(allows, hand, life):
    library = ["Whale", "Old Stickfingers", "Polluted Cistern // Dim Oubliette", "Ox"]
    table = resolved(GEARHULK, "Gideon", library=library, rival=seat(choices=[allows]))
    assert lives(table.expect("Bolas", hand=hand, library=["Ox"])) == [40, 40, life]


def test_combustible_gearhulk_can_deck_you():
    resolved(GEARHULK, library=["Bog"], foe=seat(choices=[True])).expect(winners=["Nissa"])


@pytest.mark.parametrize(("player", "expected"), [("Bolas", [40, 40, 40]), ("Gideon", [40, 40, 38])])
def test_unraveler_hurts_for_each_card_an_opponent_draws(player, expected):
    assert lives(resolved("Peek", player, beside=["Fate Unraveler"], rival={})) == expected


@pytest.mark.parametrize(("graveyard", "dead"), [(DELIRIOUS, 1), (SANE, 0)])
def test_fear_burns_each_opponent_and_with_delirium_a_creature_of_each(graveyard, dead):
    table = resolved(FEAR, graveyard=graveyard, foe=seat("Ox"), ally=seat("Wall"))
    assert lives(table.expect("Nissa", graveyard=dead).expect("Gideon", graveyard=dead)) == [60, 52, 52]


def test_fear_echoes_your_spells_but_not_combat_or_others():
    table = game(FEAR, graveyard=DELIRIOUS, hand=["Bolt"], foe=seat("Whale", hand=["Ping"]))
    table.cast("Bolas", "Bolt", "Nissa").cast("Nissa", "Ping", "Nissa").attack((FEAR, "Nissa")).until("main2")
    assert table.game.object(table.find("Whale")).damage == 3


def test_arsonist_burns_for_opposing_noncreature_spells_by_last_known_power():
    table = game(with_counters(ARSONIST, 2), hand=["Slay"], foe=seat(hand=["Robot", "Rite"]), active="Nissa")
    table.cast("Nissa", "Robot").resolve().cast("Nissa", "Rite").cast("Bolas", "Slay", ARSONIST).resolve()
    assert lives(table.expect("Bolas", battlefield=0)) == [40, 37]


@pytest.mark.parametrize(("card", "size"), [(ARSONIST, "2/3"), (CONSTRICTOR, "4/2")])
def test_it_comes_back_once(card, size):
    table = resolved("Wrath", beside=[card], hand=["Wrath"]).expect("Bolas", stats={card: size})
    table.cast("Bolas", "Wrath").resolve().expect("Bolas", battlefield=0)


@pytest.mark.parametrize(("third", "expected"), [("rival", [50, 35, 35]), ("ally", [70, 50, 50])])
def test_merchant_drains_each_opponent_by_devotion(third, expected):
    table = resolved(MERCHANT, beside=["Spiteful Visions", "Rat", "Bear", "Swamp"], **{third: seat("Rat")})
    assert lives(table) == expected


def test_merchant_counts_as_it_resolves():
    table = cast(MERCHANT, beside=["Rat"], hand=["Slay"]).resolve("top").cast("Bolas", "Slay", MERCHANT).resolve()
    assert lives(table) == [41, 39]


@pytest.mark.parametrize(
    ("zone", "card", "ability", "answers", "life"),
    [
        ("battlefield", "Troll", 1, [], 38),
        ("battlefield", "Mind Stone", 2, [], 38),
        ("battlefield", "Evolving Wilds", 1, [[]], 38),
        ("battlefield", "Mind Stone", 1, [], 40),
        ("battlefield", "Theater of Horrors", 1, [], 40),
        ("battlefield", "Grist, the Hunger Tide", 1, [], 40),
        ("hand", "Twisted Abomination", 2, [[]], 40),
    ],
)
def test_mentor_punishes_only_some_abilities(zone, card, ability, answers, life):
    table = game("Harsh Mentor", "Troll", foe={zone: [card], "mana": "CCCR"}, active="Nissa")
    table.activate("Nissa", card, *answers, ability=ability).resolve().expect("Nissa", life=life)
    table.activate("Bolas", "Troll").expect(stack=1)


@pytest.mark.parametrize(("beside", "answers", "life"), [(["Giant"], [True, False], 39), ([], [], 40)])
def test_parasite_needs_a_red_permanent(beside, answers, life):
    table = resolved("Peek", "Nissa", *answers, beside=["Kederekt Parasite", *beside], foe=seat("Giant"))
    table.expect("Nissa", life=life)


def test_wurm_shrinks_those_there_now_and_bleeds_their_controllers():
    stolen = {"card": "Bear", "controller": "Gideon"}
    table = resolved("Massacre Wurm", beside=["Rat"], foe=seat(stolen, "Ox", hand=["Summon"]), rival=seat(token("Rat")))
    table.cast("Nissa", "Summon").resolve().expect("Nissa", stats={"Ox": "1/1", "Elf Token": "1/1"})
    assert lives(table.expect("Bolas", graveyard=0)) == [40, 40, 36]


def test_wurm_sees_those_that_die_with_it():
    assert lives(resolved("Wrath", beside=["Massacre Wurm", "Rat"], foe=seat("2 Ox"))) == [40, 36]


@pytest.mark.parametrize("victim", ["Bog", token("Rat"), with_counters("Rat", 1, "finality")])
def test_devil_pings_for_anyones_sacrifice(victim):
    table = game(DEVIL, foe=seat(victim, hand=["Offer"]), choices=["Nissa"]).cast("Nissa", "Offer").resolve()
    table.expect("Nissa", life=39)


def test_devil_sees_itself_and_costs_but_not_the_legend_rule():
    resolved("Offer", "Nissa", beside=[DEVIL]).expect("Nissa", life=39)
    table = game(DEVIL, "Commander's Sphere").activate("Bolas", "Commander's Sphere", "Nissa", ability=2)
    table.resolve("top").expect("Nissa", life=39).expect("Bolas", hand=0)
    resolved("Walker", beside=[DEVIL, "Walker"]).expect("Bolas", graveyard=["Walker"])


def test_opportunist_draws_once_in_each_turn():
    table = game(OPPORTUNIST, hand=["2 Slay", "Wrath"], foe=seat("4 Rat"))
    table.cast("Bolas", "Slay", "Rat").resolve().cast("Bolas", "Slay", "Rat").resolve().expect("Bolas", library=19)
    table.until("upkeep").cast("Bolas", "Wrath").resolve().expect("Bolas", library=18)
    resolved("Wrath", beside=[OPPORTUNIST]).expect("Bolas", library=20)


def test_harvester_feeds_on_opposing_lands():
    table = game("Nightshade Harvester", hand=["Bog"], rival=seat(hand=["Sprout"])).play("Bolas", "Bog")
    table.cast("Gideon", "Sprout").resolve().expect("Bolas", stats={"Nightshade Harvester": "3/3"})
    assert lives(table) == [40, 40, 39]


@pytest.mark.parametrize(("third", "expected"), [("rival", [40, 39, 39]), ("ally", [60, 58, 58])])
def test_constrictor_squeezes_each_opponent(third, expected):
    table = game(CONSTRICTOR, foe=seat("Ox"), choices=["Ox"], **{third: {}}).until("main1", of="Bolas")
    assert lives(table.expect("Nissa", stats={"Ox": "2/2"})) == expected


def test_constrictor_may_target_nothing_and_fizzles_with_its_target():
    game(CONSTRICTOR, foe=seat("Ox"), choices=[[]]).until("main1").expect("Nissa", life=39)
    table = game(CONSTRICTOR, foe=seat("Ox", hand=["Bounce"]), choices=["Ox"]).until("upkeep")
    table.cast("Nissa", "Bounce", "Ox").resolve().expect("Nissa", life=40)


def test_ferocidon_bites_for_every_other_creature_and_stops_all_gains():
    table = resolved(FEROCIDON, hand=["Summon", "Heal"], foe=seat(hand=["Summon", "Heal"]))
    for player in ("Bolas", "Nissa"):
        table.cast(player, "Summon").cast(player, "Heal", player)
    assert lives(table.resolve()) == [39, 39]


def test_ferocidon_sees_a_creature_that_enters_with_it():
    resolved("Wrath", beside=["Moldgraf Monstrosity"], graveyard=[FEROCIDON, "Rat"]).expect("Bolas", life=39)


@pytest.mark.parametrize(("gives_up", "life"), [(True, 40), (False, 35)])
def test_athlete_wants_a_permanent_or_five_life(gives_up, life):
    table = game(ATHLETE, rival=seat("Relic", choices=[gives_up]), choices=["Relic"]).attack((ATHLETE, "Nissa"))
    table.resolve().expect("Gideon", life=life, graveyard=int(gives_up))


def test_athlete_may_target_nothing_and_never_a_land():
    assert lives(game(ATHLETE, choices=[[]]).attack((ATHLETE, "Nissa")).resolve()) == [40, 40]
    with not_offered("Bog"):
        game(ATHLETE, foe=seat("Bog"), choices=["Bog"]).attack((ATHLETE, "Nissa"))


def test_athlete_blitzes():
    table = resolved(ATHLETE, [], mana="3R").attack((ATHLETE, "Nissa")).until("end").resolve()
    table.expect("Bolas", graveyard=[ATHLETE], hand=1).expect("Nissa", life=37)
    resolved(ATHLETE).attack((ATHLETE, "Nissa"), refused=True).until("upkeep").expect("Bolas", battlefield=[ATHLETE])


def test_crusader_makes_everyone_draw_and_bleed():
    table = at_upkeep("Stormfist Crusader", ally={}).expect("Bolas", hand=1).expect("Gideon", hand=1)
    assert lives(table) == [59, 58, 58]


def test_the_giant_attacks_and_burns_each_opponent():
    table = game(GIANT, attached("Basilisk Collar", GIANT), rival={}, choices=[1]).attack((GIANT, "Nissa")).resolve()
    assert lives(table) == [46, 37, 37]


def test_the_giant_offers_one_of_two_cards_through_your_next_turn():
    table = game(GIANT, library=["Bog", "Forest", "5 Plains"], foe=seat(hand=["Slay"]), choices=[2, "Bog"])
    table.cast("Nissa", "Slay").until("main1", of="Bolas").play("Bolas", "Forest", refused=True).play("Bolas", "Bog")
    table.expect("Bolas", exile=["Forest"])


def test_the_giant_ignores_abilities_and_your_own_spells():
    table = game(GIANT, hand=["Pump"], foe=seat("Suspicious Bookcase", mana="CCC"))
    table.cast("Bolas", "Pump", GIANT).activate("Nissa", "Suspicious Bookcase", GIANT).expect(stack=2)


def test_the_giant_triggers_once_for_a_spell_that_targets_it_twice():
    foe = seat("Bear", hand=["Inscription of Abundance"], mana="CCCGG")
    table = game(GIANT, foe=foe, choices=[1]).cast("Nissa", "Inscription of Abundance", True, 1, 3, GIANT).resolve()
    table.expect("Nissa", life=37)


def test_the_giant_sees_a_copy_target_it():
    table = game(GIANT, foe=seat(hand=["Ping", "Echo"]), choices=[1, 1]).cast("Nissa", "Ping", GIANT)
    table.cast("Nissa", "Echo", False).resolve().expect("Nissa", life=34)
