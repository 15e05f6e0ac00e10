import pytest

from game.abilities import vocabulary as v
from tests.cards.arc.kit import face_down, in_log, in_view
from tests.cards.dsc.manor import manifested, manor
from tests.cards.props import logged, seat

HOUSE = "Porch // Attic"
CARDS = (
    v.split(
        v.door("Porch", "{W}", v.static(v.ARMY, v.gets(1, 0)), on_unlock=v.gain_life(1)),
        v.door("Attic", "{2}{U}", v.static(v.ARMY, v.gets(0, 1)), on_unlock=v.gain_life(10)),
    ),
    v.instant("Restore", "{0}", v.to_battlefield(v.target(v.ENCHANTMENT & v.IN_YOUR_GRAVEYARD))),
    v.instant("Blink", "{0}", v.exile(v.target(v.PERMANENT)), v.to_battlefield(v.RESULT)),
    v.instant("Bury", "{0}", v.to_bottom(v.target(v.PERMANENT))),
    v.instant("Dread", "{0}", v.MANIFEST_DREAD),
    v.instant("Numb", "{0}", v.this_turn_only(v.target(v.CREATURE), v.LoseAbilities())),
    v.creature("Hydra", "{X}{G}", "Hydra", 1, 1, v.enters_with(v.X, "+1/+1")),
    v.creature("Lurker", "{B}", "Horror", 4, 4, v.morph("{2}")),
    v.creature("Martyr", "{0}", "Human", 1, 1, v.when(v.dies(), v.gain_life(5))),
)


def lay(*battlefield, **keys):
    return manor(*battlefield, cards=CARDS, **keys)


def house(*hand, mana="2WU", **keys):
    return lay("Ox", mana=mana, hand=[HOUSE, *hand], **keys)


def value_and_colors(traits):
    return traits.mana_cost.value, set(traits.colors)


@pytest.mark.parametrize(
    ("door", "life", "size", "look"), [("Porch", 41, "4/3", (1, {"W"})), ("Attic", 50, "3/4", (3, {"U"}))]
)
def test_a_room_is_only_the_door_that_was_cast(door, life, size, look):
    table = house()
    assert value_and_colors(table.game.traits(table.game.zone(v.Zone.HAND, 0)[0])) == (4, {"W", "U"})
    assert value_and_colors(table.cast("Jace", door).game.traits(table.game.stack[0])) == look
    assert value_and_colors(table.resolve().mine(life=life, stats={"Ox": size}).traits(HOUSE)) == look


def test_unlocking_is_a_special_action_at_sorcery_speed_once():
    table = house("Nothing", mana="4WUU").does("Porch").unlock("Jace", "Porch", refused=True)
    table.cast("Jace", "Nothing").unlock("Jace", "Attic", refused=True).resolve()
    table.until("combat").unlock("Jace", "Attic", refused=True).until("main2").unlock("Jace", "Attic")
    table.mine(stats={"Ox": "4/4"}, life=41).resolve().mine(life=51).unlock("Jace", "Attic", refused=True)
    assert value_and_colors(table.traits(HOUSE)) == (4, {"W", "U"}) and len(logged(table, "cast")) == 2


def test_only_its_controller_unlocks_a_room_and_it_stays_unlocked_when_stolen():
    table = house(ally=seat("Rat", "3 Island", hand=["Steal"])).does("Porch").unlock("Gideon", "Attic", refused=True)
    table.does("Steal", HOUSE, by="Gideon").unlock("Gideon", "Attic").resolve().expect("Gideon", stats={"Rat": "2/2"})


@pytest.mark.parametrize("spells", [[("Slay", HOUSE), ("Restore",)], [("Blink", HOUSE)]])
def test_a_room_that_was_not_cast_is_locked_and_blank(spells):
    table = house("Slay", "Restore", "Blink", mana="WW").does("Porch")
    for spell in spells:
        table.does(*spell)
    traits = table.mine(life=41, stats={"Ox": "3/3"}).traits(HOUSE)
    assert (value_and_colors(traits), traits.abilities, traits.subtypes) == ((0, set()), (), ("Room",))
    table.unlock("Jace", "Porch").resolve().mine(life=42)


def test_a_token_copy_of_a_room_is_locked_and_has_both_doors():
    table = house("Twin", "Bounce").does("Porch").does("Twin", HOUSE).mine(life=41, stats={"Ox": "4/3"})
    table.does("Bounce", HOUSE).unlock("Jace", "Attic").resolve().mine(life=51, stats={"Ox": "3/4"})


def test_a_card_that_enters_as_a_room_is_locked():
    table = house("Mirrormade", mana="1WWUU").does("Porch").does("Mirrormade", True).mine(life=41)
    assert sum(action.kind == "unlock" for action in table.until("main1", of="Jace").decision.actions) == 3


def test_a_countered_door_is_a_whole_card_again():
    table = house("Cancel").cast("Jace", "Porch").does("Cancel").mine(life=40, graveyard=["Cancel", HOUSE])
    assert {table.game.traits(each).mana_cost.value for each in table.game.zone(v.Zone.GRAVEYARD, 0)} == {0, 4}


def test_a_manifested_room_has_no_doors_until_turned_up_locked():
    table = lay(mana="W", hand=["Haunt", "Unmask"], library=[HOUSE]).does("Haunt").unlock("Jace", "Porch", refused=True)
    assert table.hides("Porch")
    assert table.does("Unmask", HOUSE).traits(HOUSE).abilities == ()
    table.unlock("Jace", "Porch").resolve().mine(life=41)


def test_a_discount_on_spells_does_not_lower_an_unlock_cost():
    table = lay("Starfield Mystic", mana="1WU", hand=[HOUSE]).does("Porch")
    table.unlock("Jace", "Attic", refused=True)


@pytest.mark.parametrize(
    "card", ["Greeter", "Bojuka Bog", "Gideon Jura", "Curse", "The Eldest Reborn", "Mirrormade", "Slay"]
)
def test_anything_is_manifested_as_a_secret_blank_creature(card):
    table = lay("Relic", hand=["Haunt"], library=[card]).does("Haunt")
    assert table.mine(stats={card: "2/2"}, counters={card: {}}, life=40, tapped=0).hides(card)
    assert in_view(table, "Jace", card) and table.traits(card).types == ("Creature",)


@pytest.mark.parametrize("card", ["Relic", "Nothing", "Dryad Arbor"])
def test_only_a_creature_card_with_a_mana_cost_turns_itself_up(card):
    lay(manifested(card), mana="5G").turn_up("Jace", card, refused=True)


def test_turning_up_keeps_the_permanent_as_it_was_and_is_no_entering():
    table = lay(manifested("Greeter"), hand=["Pump"]).does("Pump").attack(["Greeter", "Bolas"])
    table.turn_up("Jace", "Greeter").expect(stack=0).until("main2").mine(life=40, tapped=1).theirs(life=36)


def test_a_manifested_x_creature_gets_no_counters():
    lay(manifested("Hydra"), mana="G").turn_up("Jace", "Hydra").mine(stats={"Hydra": "1/1"})


@pytest.mark.parametrize(("mana", "numbed", "turns"), [("B", 0, 1), ("2", 0, 1), ("B", 1, 1), ("2", 1, 0)])
def test_a_manifested_morph_has_both_ways_up_but_loses_morph_with_its_abilities(mana, numbed, turns):
    table = lay(manifested("Lurker"), mana=mana, hand=["Numb"])
    (table.does("Numb") if numbed else table).turn_up("Jace", "Lurker", refused=not turns)


def test_a_morph_cannot_turn_up_for_its_mana_cost():
    lay(face_down("Lurker"), mana="B").turn_up("Jace", "Lurker", refused=True)


def test_an_instant_is_shown_but_stays_down():
    table = lay("Growing Dread", manifested("Slay"), hand=["Unmask"]).does("Unmask", "Slay")
    assert table.mine(stats={"Slay": "2/2"}).is_face_down("Slay") and in_log(table, "Bolas", "Slay")


@pytest.mark.parametrize("card", ["Gideon Jura", "Curse"])
def test_a_planeswalker_or_aura_turned_up_is_put_into_the_graveyard(card):
    lay(hand=["Haunt", "Unmask"], library=[card]).does("Haunt").does("Unmask").mine(graveyard=["Haunt", "Unmask", card])


def test_a_legend_turned_up_meets_the_legend_rule():
    lay("Boss", manifested("Boss")).mine(battlefield=2).turn_up("Jace", "Boss").mine(battlefield=1)


@pytest.mark.parametrize("spell", ["Slay", "Bounce", "Banish", "Bury"])
def test_a_manifest_is_shown_as_it_leaves_and_has_no_dying_ability(spell):
    table = lay(hand=["Haunt", spell], library=["Martyr"]).does("Haunt").does(spell).mine(life=40)
    assert in_log(table, "Bolas", "Martyr")


@pytest.mark.parametrize(("card", "life", "exiled"), [("Greeter", 43, 0), ("Slay", 40, 1)])
def test_a_blinked_manifest_returns_face_up_if_it_can(card, life, exiled):
    lay(manifested(card), hand=["Blink"]).does("Blink").mine(life=life, exile=exiled, battlefield=1 - exiled)


def test_a_stolen_manifest_is_seen_and_turned_up_by_its_new_controller():
    table = lay(mana="R", hand=["Steal"], foe=seat(manifested("Giant"), "Mountain")).does("Steal", "Giant")
    assert in_view(table, "Jace", "Giant")
    table.turn_up("Bolas", "Giant", refused=True).turn_up("Jace", "Giant").mine(stats={"Giant": "5/5"})


def test_manifest_dread_shows_only_the_card_that_is_binned():
    table = (
        lay(hand=["Dread"], library=["Giant", "Whale", "Ox"]).does("Dread", "Whale").mine(graveyard=["Giant", "Dread"])
    )
    assert table.hides("Whale") and in_view(table, "Bolas", "Giant")


@pytest.mark.parametrize("size", [0, 1])
def test_manifest_dread_makes_do_with_a_short_library(size):
    lay(hand=["Dread"], library=["Ox"] * size).does("Dread").mine(battlefield=size, graveyard=1, lost=False)


def test_a_manifested_commander_is_still_a_commander():
    commander = {"card": "Boss", "damage": {"Bolas": 19}}
    table = lay("Scroll of Fate", hand=["Boss"], commander=commander, rival={}).uses("Scroll of Fate")
    table.until("main1", of="Jace").attack(["Boss", "Bolas"]).until("main2").theirs(lost=True)


def test_a_face_down_commander_may_go_home_when_it_dies():
    table = lay("Scroll of Fate", hand=["Boss"], commander="Boss", foe=seat(hand=["Wrath"])).uses("Scroll of Fate")
    table.choose("Jace", True).does("Wrath", by="Bolas").mine(graveyard=0, battlefield=1)
