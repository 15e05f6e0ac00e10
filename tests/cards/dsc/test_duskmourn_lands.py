import pytest

from game.abilities import vocabulary as v
from game.engine.decisions import Why
from game.session.positions.script import ScriptError
from tests.cards.arc.kit import in_log, in_view
from tests.cards.dsc.manor import manor
from tests.cards.props import keywords, not_offered, seat, tapped
from tests.engine.kit import pass_to

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
SPELLS = {"W": "Ox", "U": "Bird", "B": "Rat", "R": "Giant", "G": "Bear"}
BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
PAINFUL = {
    "Adarkar Wastes": "WU",
    "Caves of Koilos": "WB",
    "Llanowar Wastes": "BG",
    "Sulfurous Springs": "BR",
    "Underground River": "UB",
    "Yavimaya Coast": "GU",
}
TAINTED = {"Tainted Field": "WB", "Tainted Isle": "UB", "Tainted Peak": "BR", "Tainted Wood": "BG"}
FILTERS = {"Flooded Grove": "GU", "Graven Cairns": "BR", "Twilight Mire": "BG"}
SIGNETS = {"Overflowing Basin": "GU", "Shadowblood Ridge": "BR", "Viridescent Bog": "BG"}
SNARLS = {"Foreboding Ruins": "BR", "Necroblossom Snarl": "BG", "Vineglimmer Snarl": "GU"}
THRIVING = {"Thriving Heath": "W", "Thriving Isle": "U", "Thriving Moor": "B"}
TEMPLES = {
    "Temple of Deceit": "UB",
    "Temple of Enlightenment": "WU",
    "Temple of Malady": "BG",
    "Temple of Malice": "BR",
    "Temple of Mystery": "GU",
    "Temple of Silence": "WB",
}
REFUGES = {"Bloodfell Caves": "BR", "Jungle Hollow": "BG", "Thornwood Falls": "GU"}
BOUNCING = {
    "Azorius Chancery": "WU",
    "Dimir Aqueduct": "UB",
    "Golgari Rot Farm": "BG",
    "Orzhov Basilica": "WB",
    "Simic Growth Chamber": "GU",
}
CHECKING = {"Hinterland Harbor": "GU", "Woodland Cemetery": "BG"}
SLOW = {
    "Arcane Sanctum": "WUB",
    "Canyon Slough": "BR",
    "Darkmoss Bridge": "BG",
    "Geothermal Bog": "BR",
    "Leechridden Swamp": "B",
    "Myriad Landscape": "",
    "Quandrix Campus": "GU",
    "Tangled Islet": "GU",
}
QUICK = {
    "Ash Barrens": "",
    "Blackcleave Cliffs": "BR",
    "Drownyard Temple": "",
    "Dryad Arbor": "G",
    "Grim Backwoods": "",
    "Hall of Heliod's Generosity": "",
    "Reliquary Tower": "",
    "Shivan Gorge": "",
    "Tree of Tales": "G",
    "Vault of Whispers": "B",
    "Witch's Clinic": "",
}
OTHERS = {"Bojuka Bog": "B", "Castle Vantress": "U", "Halimar Depths": "U", "Smoldering Marsh": "BR"}
KNOLL = "Spinerock Knoll"
SPROUTS = v.instant("Sprouts", "{0}", v.to_battlefield(v.top(2)))
GIVES = PAINFUL | SNARLS | TEMPLES | REFUGES | BOUNCING | CHECKING | SLOW | QUICK | OTHERS | {KNOLL: "R"}


def castable(table):
    """The colours of the one-mana spells in hand that can be paid for."""
    names = {table.game.name(action.card) for action in table.decision.actions if action.kind == "cast"}
    return {color for color, spell in SPELLS.items() if spell in names}


def with_spells(*battlefield, hand=(), **keys):
    return manor(*battlefield, hand=[*SPELLS.values(), *hand], **keys)


def enters_tapped(land, *battlefield, answers=(), hand=(), **keys):
    table = manor(*battlefield, hand=[land, *hand], **keys).drops(land, *answers)
    return land in table.mine().names("Jace", "tapped")


@pytest.mark.parametrize(("land", "colors"), GIVES.items())
def test_a_land_gives_just_its_colours(land, colors):
    table = with_spells(land)
    assert castable(table) == set(colors)
    assert colors or table.activate("Jace", land).pool("Jace") == "C"


@pytest.mark.parametrize("land", SLOW | QUICK | PAINFUL | TAINTED | FILTERS | SIGNETS)
def test_only_slow_lands_enter_tapped(land):
    assert enters_tapped(land) == (land in SLOW)


@pytest.mark.parametrize(("land", "colors"), PAINFUL.items())
def test_a_painland_hurts_only_for_colour(land, colors):
    with_spells(land).does(SPELLS[colors[0]]).mine(life=39)
    manor(land, mana="5", hand=["Whale"]).does("Whale").mine(life=40)


@pytest.mark.parametrize(("land", "colors"), TAINTED.items())
def test_a_tainted_land_needs_its_controllers_swamp(land, colors):
    assert castable(with_spells(land, tapped("Bog"))) == set(colors)
    table = with_spells(land, ally=seat("Swamp"))
    assert not castable(table) and table.activate("Jace", land).pool("Jace") == "C"


@pytest.mark.parametrize(("land", "colors"), FILTERS.items())
def test_a_filter_land_needs_one_of_its_colours(land, colors):
    assert not castable(with_spells(land, "Waste")) and not castable(with_spells(land, land))
    for color in colors:
        assert castable(with_spells(land, BASICS[color])) == set(colors)


@pytest.mark.parametrize(("land", "colors"), SIGNETS.items())
def test_a_signet_land_needs_any_other_mana(land, colors):
    assert not castable(with_spells(land, land))
    assert manor(land, "Waste").activate("Jace", land).pool("Jace") == "".join(sorted(colors))


@pytest.mark.parametrize(("land", "colors"), SNARLS.items())
def test_a_snarl_is_untapped_if_a_fitting_card_is_shown(land, colors):
    for basic in map(BASICS.get, colors):
        assert not enters_tapped(land, hand=[basic], answers=[True])
    assert enters_tapped(land, hand=[basic], answers=[False]) and enters_tapped(land, basic, hand=[land, "Plains"])


def test_a_snarl_shows_the_card_and_stays_tapped_when_told_to():
    assert in_log(manor(hand=["Foreboding Ruins", "Bog"]).drops("Foreboding Ruins", True), "Bolas", "Bog")
    table = manor("Shigeki, Jukai Visionary", mana="1G", hand=["Bog"], library=["Foreboding Ruins"])
    table.uses("Shigeki, Jukai Visionary", True, True).mine(tapped=3)


@pytest.mark.parametrize(("land", "color"), THRIVING.items())
def test_a_thriving_land_adds_another_colour(land, color):
    table = with_spells(hand=[land, "Rouse"]).drops(land, "red").mine(tapped=1).does("Rouse")
    assert castable(table) == {color, "R"}
    with pytest.raises(ScriptError):
        manor(hand=[land]).drops(land, COLORS[color])


@pytest.mark.parametrize("land", TEMPLES)
def test_a_temple_scries(land):
    manor(hand=[land], library=["Ox", "Rat"]).drops(land, "Ox").mine(tapped=1, library=["Rat", "Ox"])


@pytest.mark.parametrize("land", REFUGES)
def test_a_refuge_gains_a_life(land):
    manor(hand=[land]).drops(land).mine(tapped=1, life=41)


@pytest.mark.parametrize(("land", "colors"), BOUNCING.items())
def test_a_bounceland_returns_a_land_and_gives_two(land, colors):
    manor("Bog", hand=[land]).drops(land, "Bog").mine(tapped=[land], hand=["Bog"])
    manor(hand=[land], ally=seat("Bog")).drops(land).mine(hand=[land])
    assert manor(land).activate("Jace", land).pool("Jace") == "".join(sorted(colors))


@pytest.mark.parametrize(("land", "colors"), [*CHECKING.items(), ("Castle Vantress", "U")])
def test_a_checkland_looks_at_its_controllers_lands(land, colors):
    assert not any(enters_tapped(land, BASICS[color]) for color in colors)
    assert enters_tapped(land, "Plains", ally=seat(BASICS[colors[0]]))


def test_the_cliffs_and_the_marsh_count_other_lands():
    assert not enters_tapped("Blackcleave Cliffs", "2 Bog") and enters_tapped("Blackcleave Cliffs", "3 Bog")
    assert not enters_tapped("Smoldering Marsh", "2 Plains") and enters_tapped("Smoldering Marsh", "Plains", "2 Bog")


def test_the_cliffs_do_not_count_lands_that_enter_with_them():
    table = manor("2 Bog", hand=["Sprouts"], library=["Forest", "Blackcleave Cliffs"], cards=[SPROUTS])
    table.does("Sprouts").mine(tapped=0, battlefield=4)


def test_cycling_lands():
    manor(mana="1", hand=["Ash Barrens"]).uses("Ash Barrens", "Plains", ability=2).mine(hand=["Plains"], graveyard=1)
    manor(mana="2", hand=["Canyon Slough"]).uses("Canyon Slough", ability=2).mine(
        hand=["Plains"], graveyard=1, tapped=2
    )


def test_bojuka_bog_exiles_one_graveyard():
    table = manor(hand=["Bojuka Bog"], graveyard=["Ox"], foe=seat(graveyard=["2 Rat"])).drops("Bojuka Bog", "Bolas")
    table.theirs(exile=2).mine(graveyard=1, tapped=1)


@pytest.mark.parametrize(("land", "mana", "seen"), [("Castle Vantress", "2UU", 2), ("Quandrix Campus", "4", 1)])
def test_scrying_lands_cannot_pay_for_themselves(land, mana, seen):
    table = manor(land, mana=mana).activate("Jace", land, ability=2).mine(tapped=5)
    assert len(pass_to(table, Why.SCRY).options) == seen
    manor(land, mana="1UU").activate("Jace", land, ability=2, refused=True)


@pytest.mark.parametrize(
    ("commander", "colors"), [("Chief", "WU"), ("Boss", ""), ([], ""), (["Chief", "Yedora, Grave Gardener"], "WUG")]
)
def test_command_tower_follows_its_controllers_commanders(commander, colors):
    assert castable(with_spells("Command Tower", commander=commander, ally=seat(commander="Rat"))) == set(colors)


def test_command_tower_makes_no_colourless_mana():
    manor("Command Tower", mana="5", hand=["Whale"], commander="Boss").cannot_cast("Whale")


@pytest.mark.parametrize(
    ("theirs", "colors"),
    [
        (["Waste", tapped("Forest")], "G"),
        (["Exotic Orchard"], ""),
        (["Tainted Isle"], "UB"),
        (["Shadowblood Ridge"], "BR"),
        (["Command Tower"], "WU"),
    ],
)
def test_the_orchard_gives_what_opposing_lands_could(theirs, colors):
    table = with_spells("Exotic Orchard", foe=seat(*theirs, commander="Chief"), ally=seat())
    assert castable(table) == set(colors)


def test_the_orchard_ignores_a_teammate_unless_an_opposing_orchard_sees_them():
    assert not castable(with_spells("Exotic Orchard", ally=seat("Forest")))
    assert castable(with_spells("Exotic Orchard", ally=seat("Forest"), foe=seat("Exotic Orchard"))) == {"G"}


def test_artifact_lands_are_artifacts_and_the_bridge_is_indestructible():
    table = manor("Darkmoss Bridge", "Tree of Tales", "Vault of Whispers", hand=["Wipe"])
    assert all(table.game.is_a(each, "Artifact") for each in table.game.battlefield)
    table.does("Wipe").mine(battlefield=["Darkmoss Bridge"])


def test_drownyard_temple_returns_tapped():
    manor(mana="3", graveyard=["Drownyard Temple"]).uses("Drownyard Temple", ability=2).mine(tapped=4, graveyard=0)


def test_dryad_arbor_is_a_green_summoning_sick_land_drop():
    table = with_spells(hand=["Dryad Arbor", "Bog"]).cannot_cast("Dryad Arbor").drops("Dryad Arbor")
    table.play("Jace", "Bog", refused=True).mine(stats={"Dryad Arbor": "1/1"})
    assert not castable(table) and table.traits("Dryad Arbor").colors == "G"


def test_evolving_wilds_fetches_a_tapped_basic():
    manor("Evolving Wilds").uses("Evolving Wilds", "Plains").mine(tapped=["Plains"], graveyard=1)


def test_the_backwoods_trade_a_creature_for_a_card():
    manor("Grim Backwoods", "Ox", mana="2BG").uses("Grim Backwoods", ability=2).mine(hand=1, graveyard=["Ox"], tapped=5)


def test_halimar_depths_reorders_three():
    table = manor(hand=["Halimar Depths"], library=["Ox", "Rat", "Bear", "Giant"]).play("Jace", "Halimar Depths")
    table.script.match.answer(pass_to(table, Why.LIBRARY_ORDER).default[::-1])
    table.mine(library=["Bear", "Rat", "Ox", "Giant"], tapped=1)


def test_the_hall_puts_an_enchantment_on_top():
    hall = "Hall of Heliod's Generosity"
    manor(hall, mana="1W", graveyard=["Charm", "Ox"], library=["Rat"]).uses(hall, ability=2).mine(
        library=["Charm", "Rat"]
    )


def test_the_leeches_need_two_black_permanents():
    swamp = "Leechridden Swamp"
    manor(swamp, "Rat", mana="B").activate("Jace", swamp, ability=2, refused=True)
    manor(swamp, "2 Rat", mana="B", rival={}).uses(swamp, ability=2).theirs(life=39).expect("Nissa", life=39).mine(
        life=40
    )


def test_the_landscape_finds_two_basics_of_one_type():
    def search(*found):
        table = manor("Myriad Landscape", mana="2", library=["2 Forest", "Island"])
        return table.uses("Myriad Landscape", list(found), ability=2)

    search("2 Forest").mine(tapped=4)
    search("Island").mine(tapped=3)
    with pytest.raises(ScriptError):
        search("Forest", "Island")


def test_the_storefront_fetches_and_gains_only_if_sacrificed():
    store = "Obscura Storefront"
    manor(hand=[store]).drops(store, "Plains").mine(tapped=["Plains"], life=41, graveyard=[store])
    manor(hand=[store, "Bounce"]).play("Jace", store).does("Bounce").mine(life=40, library=20)
    with not_offered("Forest"):
        manor(hand=[store], library=["Forest", "Swamp"]).drops(store, "Forest")


def test_reliquary_tower_lifts_the_hand_limit():
    manor("Reliquary Tower", hand=["9 Ox"]).until("upkeep").mine(hand=9)


def test_the_gorge_hits_each_opponent():
    table = manor(foe=seat("Shivan Gorge", "3 Mountain"), ally={}).activate("Bolas", "Shivan Gorge", ability=2)
    table.resolve().mine(life=58)


def knoll(card, **keys):
    table = manor(mana="R", hand=[KNOLL, "Rouse", "Blast", "6 Ping"], library=["3 Ox", card, "Rat"], **keys)
    return table.drops(KNOLL, card).mine(tapped=[KNOLL]).does("Rouse", KNOLL)


def test_the_knoll_hides_a_card_until_one_opponent_is_dealt_seven():
    table = knoll("Whale")
    assert table.hides("Whale") and in_view(table, "Jace", "Whale") and table.names("Jace", "library")[0] == "Rat"
    table.does("Blast", "Bolas").uses(KNOLL, True, ability=2).mine(stats={"Whale": "6/6"})


def test_the_knoll_does_not_add_up_opponents_or_count_a_teammate():
    table = knoll("Whale", rival={})
    for player in ["Bolas"] * 3 + ["Nissa"] * 3:
        table.does("Ping", player)
    table.does("Blast", "Jace").uses(KNOLL, ability=2).mine(exile=1)
    knoll("Whale", ally={}).does("Blast", "Gideon").uses(KNOLL, ability=2).mine(exile=1)


def test_the_knoll_counts_an_opponent_who_has_left():
    knoll("Whale", rival=seat(life=7)).does("Blast", "Nissa").uses(KNOLL, True, ability=2).mine(exile=0)


def test_the_knoll_gives_no_second_land_drop():
    knoll("Bog").does("Blast", "Bolas").uses(KNOLL, ability=2).mine(exile=["Bog"])


def test_the_false_god_needs_five_lands():
    temple = "Temple of the False God"
    manor(temple, "3 Bog").activate("Jace", temple, refused=True)
    manor(temple, "4 Bog", hand=["Whale"]).does("Whale").mine(tapped=5)


def test_the_clinic_gives_any_commander_lifelink():
    table = manor("Witch's Clinic", "Ox", mana="2", foe=seat("Boss", commander="Boss")).uses(
        "Witch's Clinic", ability=2
    )
    assert keywords(table, "Boss") == {"lifelink"} and not keywords(table.until("upkeep"), "Boss")
