"""Costs to attack, stun and keyword counters, entering as a copy, exile until leaving, and lands that filter mana."""

import pytest

from game.abilities import vocabulary as v
from tests.cards.dsc.manor import manifested, manor, token
from tests.cards.props import keywords, seat, with_counters

CARDS = (
    v.card("Gate", "{0}", "Enchantment", v.static(v.YOU, v.AttackCost(2))),
    v.creature("Berserker", "{0}", "Human", 2, 2, v.static(v.THIS, v.Must(v.Deed.ATTACK))),
    v.creature("Elf", "{0}", "Elf", 1, 1, v.taps_for("G")),
    v.creature("Sentry", "{0}", "Elf", 1, 1, v.VIGILANCE, v.taps_for("G")),
    v.creature(
        "Clone", "{0}", "Shapeshifter", 0, 0, v.static(v.THIS, v.Replace(v.ENTERING, v.EnterAsCopy(v.CREATURE)))
    ),
    v.card("Cell", "{0}", "Enchantment", v.when(v.enters(), v.ExileUntilGone(v.target(v.ANOTHER & v.PERMANENT)))),
    v.instant("Taunt", "{0}", v.for_good(v.target(v.CREATURE), v.Goaded())),
    v.instant("Numb", "{0}", v.this_turn_only(v.target(v.PERMANENT), v.LoseAbilities())),
    v.instant("Feather", "{0}", v.AddCounters(v.FLYING, 1, v.target(v.CREATURE))),
    v.instant("Blink", "{0}", v.exile(v.target(v.PERMANENT)), v.to_battlefield(v.RESULT)),
)


def lay(*battlefield, **keys):
    return manor(*battlefield, cards=CARDS, **keys)


def test_tolls_add_up_and_guard_no_planeswalker_unless_they_say_so():
    table = lay("Ox", "Rat", mana="4", foe=seat("2 Gate", "Gideon Jura"))
    table.attack(["Ox", "Bolas"], ["Rat", "Bolas"], refused=True).attack(["Ox", "Bolas"], ["Rat", "Gideon Jura"])
    table.mine(tapped=6)


def test_each_teammate_pays_for_their_own_attackers():
    table = lay("Ox", mana="4", ally=seat("Rat"), foe=seat("Gate")).attack(["Rat", "Bolas"], refused=True)
    table.attack(["Ox", "Bolas"]).mine(tapped=3)


def test_an_attacker_pays_its_own_toll_only_with_vigilance():
    lay("Elf", mana="1", foe=seat("Gate")).attack(["Elf", "Bolas"], refused=True)
    lay("Sentry", mana="1", foe=seat("Gate")).attack(["Sentry", "Bolas"]).until("main2").theirs(life=39)
    lay("Elf", "Ox", mana="1", foe=seat("Gate")).attack(["Ox", "Bolas"]).mine(tapped=3)


def test_a_toll_cannot_be_paid_by_a_filter_whose_only_feed_attacks():
    lay("Elf", "Overflowing Basin", foe=seat("Gate")).attack(["Elf", "Bolas"], refused=True)


def test_a_toll_can_be_paid_by_a_filter_that_a_creature_at_home_feeds():
    lay("Elf", "Ox", "Overflowing Basin", foe=seat("Gate")).attack(["Ox", "Bolas"]).mine(tapped=3)


def test_nobody_must_pay_to_obey_a_requirement():
    lay("Berserker", mana="2", foe=seat("Gate")).attack().mine(tapped=0)
    table = lay("Berserker", mana="2", foe=seat("Gate"), rival={}).attack(refused=True)
    table.attack(["Berserker", "Bolas"]).mine(tapped=3)


def goaded(foe=(), rival=()):
    return lay("Ox", mana="2", foe=seat(*foe, hand=["Taunt"]), rival=seat(*rival)).does("Taunt", by="Bolas")


def test_a_goaded_creature_attacks_another_player_unless_that_costs():
    goaded().attack(refused=True).attack(["Ox", "Bolas"], refused=True).attack(["Ox", "Nissa"])
    goaded(rival=["Gate"]).attack(refused=True).attack(["Ox", "Bolas"]).mine(tapped=1)
    goaded(rival=["Gate"]).attack(["Ox", "Nissa"]).mine(tapped=3)
    goaded(foe=["Gate"], rival=["Gate"]).attack().mine(tapped=0)


def test_a_stun_counter_goes_in_place_of_each_untapping():
    stunned = with_counters("Ox", 2, "stun") | {"tapped": True}
    table = lay(stunned, with_counters("Rat", 1, "stun"), hand=["2 Rouse"]).does("Rouse", "Rat").does("Rouse", "Ox")
    table.until("main1", of="Jace").mine(tapped=["Ox"], counters={"Ox": {}, "Rat": {"stun": 1}})
    table.until("main1", of="Jace").mine(tapped=0)


@pytest.mark.parametrize(
    ("spells", "left"),
    [
        (("Feather", "Numb"), set()),
        pytest.param(
            ("Numb", "Feather"),
            {"flying"},
        ),
    ],
)
def test_a_keyword_counter_has_a_timestamp(spells, left):
    table = lay("Ox", hand=list(spells)).does(spells[0]).does(spells[1])
    assert keywords(table, "Ox") == left


def test_a_keyword_counter_is_not_copied_and_cannot_beat_a_ban():
    table = lay("Ox", hand=["Feather", "Twin"]).does("Feather").does("Twin")
    assert [bool(table.game.traits(each).keywords) for each in table.game.battlefield] == [True, False]
    assert not keywords(lay("Ox", hand=["Feather"], foe=seat("Archetype of Imagination")).does("Feather", "Ox"), "Ox")


def test_a_clone_of_a_token_is_a_card_and_a_copy_of_a_clone_is_what_it_copied():
    table = lay(hand=["Clone", "Twin", "Bounce"], foe=seat(token("Greeter"))).does("Clone", True)
    table.does("Twin", "Jace/Greeter").mine(life=46).does("Bounce", "Jace/Greeter").mine(hand=["Clone"])


def test_a_clone_of_a_face_down_creature_learns_nothing():
    table = lay(hand=["Clone"], foe=seat(manifested("Giant"))).does("Clone", True)
    assert table.game.power(table.game.permanents(0)[0]) == 2 and table.hides("Giant", "Jace")


def test_a_clone_of_a_commander_is_no_commander():
    lay(hand=["Clone", "Slay"], foe=seat("Boss", commander="Boss")).does("Clone", True).does("Slay", "Jace/Boss").mine(
        graveyard=["Slay", "Clone"]
    )


def test_a_clone_makes_the_choices_of_what_it_copies():
    table = lay(hand=["Clone", "Wrath"], foe=seat("Phenomenon Investigators")).does("Clone", True, "Believe")
    table.does("Wrath").mine(battlefield=["Horror Token"])


def test_a_clone_that_copies_a_colourless_creature_enters_as_one():
    table = lay("Curator Beastie", "Ox", hand=["Clone"]).does("Clone", True, "Ox")
    assert [table.game.power(each) for each in table.game.battlefield] == [6, 3, 3]


def test_a_prisoner_returns_to_its_owner_without_the_stack_and_a_token_never():
    table = lay(hand=["Steal", "Cell", "Slay"], foe=seat("Ox")).does("Steal").does("Cell").cast("Jace", "Slay")
    table.resolve("top").expect(stack=0).theirs(battlefield=["Ox"])
    lay(hand=["Cell", "Slay"], foe=seat(token("Ox"))).does("Cell").does("Slay").theirs(battlefield=0, exile=0)


def test_a_prisoner_returns_though_its_cell_has_lost_its_abilities_or_changed_hands():
    table = lay(hand=["Cell"], foe=seat("Ox", hand=["Numb", "Steal", "Slay"])).does("Cell")
    table.does("Numb", by="Bolas").does("Steal", by="Bolas").theirs(exile=1).does("Slay", by="Bolas").theirs(exile=0)


def test_a_prisoner_is_back_before_the_next_instruction():
    table = lay(hand=["Cell", "Blink"], foe=seat("Greeter")).does("Cell").does("Blink")
    table.theirs(life=43, exile=["Greeter"])


def test_a_prisoner_survives_the_wipe_that_frees_it():
    lay(hand=["Cell", "Wipe"], foe=seat("Ox")).does("Cell").does("Wipe").theirs(battlefield=["Ox"])


def test_a_face_down_prisoner_returns_face_up():
    lay(hand=["Cell", "Slay"], foe=seat(manifested("Giant"))).does("Cell").does("Slay").theirs(stats={"Giant": "5/5"})


@pytest.mark.parametrize(
    ("lands", "cost", "pays"),
    [
        (["Forest", "Flooded Grove"], "{U}{U}", True),
        (["Forest", "Flooded Grove"], "{1}{U}{U}", False),
        (["Island", "Flooded Grove", "Twilight Mire"], "{B}{B}{U}", True),
        (["Island", "Flooded Grove", "Twilight Mire", "Graven Cairns"], "{R}{R}{B}{U}", True),
        (["Flooded Grove", "Overflowing Basin"], "{G}{U}", True),
        (["Flooded Grove", "Overflowing Basin", "Waste"], "{U}{U}{U}", True),
        (["Overflowing Basin", "Viridescent Bog"], "{1}", False),
        (["Overflowing Basin", "Viridescent Bog", "Waste"], "{B}{G}{U}", True),
        (["Simic Growth Chamber", "Flooded Grove"], "{U}{U}{U}", True),
        (["Yavimaya Coast", "Twilight Mire"], "{B}{B}", True),
        (["Temple of the False God", "Shadowblood Ridge", "Viridescent Bog", "2 Plains"], "{B}{B}{R}{G}{W}{W}", True),
    ],
)
def test_automatic_payment_chains_filters(lands, cost, pays):
    table = manor(*lands, hand=["Spell"], cards=[v.instant("Spell", cost)]).cast("Jace", "Spell", refused=not pays)
    assert table.mine(hand=int(not pays)).pool("Jace") == ""


def test_automatic_payment_prefers_a_filter_to_pain():
    lay("Forest", "Flooded Grove", "Yavimaya Coast", hand=["Bird"]).does("Bird").mine(life=40)


def test_automatic_payment_takes_no_more_pain_than_it_must():
    lay("Adarkar Wastes", "Caves of Koilos", "Underground River", hand=["Monologue Tax"]).does("Monologue Tax").mine(
        life=39
    )


def test_x_counts_what_a_filter_adds_on_balance():
    table = lay("Overflowing Basin", "Flooded Grove", "2 Forest", "Ox", hand=["Biomass Mutation"])
    table.cannot_cast("Biomass Mutation", 3).does("Biomass Mutation", 2).mine(stats={"Ox": "2/2"})
