"""Where an effect stops: its cost, its timing, its reach and how long it lasts."""

import pytest

from game.session.positions.script import ScriptError
from tests.cards.props import board, hero_turn, not_offered, seat, tapped, with_counters

CHANDRA = "Chandra, Pyromaster"
GIDEON = "Gideon Jura"


@pytest.mark.parametrize("ability", [1, 2, 3])
@pytest.mark.parametrize("walker", ["Nicol Bolas, Planeswalker", CHANDRA, GIDEON, "Nissa, Worldwaker"])
def test_a_loyalty_ability_waits_for_a_main_phase(walker, ability):
    table = board(step="combat", Bolas=seat(with_counters(walker, 9, "loyalty"), "Forest", tapped("Rat")), Nissa={})
    table.activate("Bolas", walker, ability=ability, refused=True)


@pytest.mark.parametrize(("walker", "ability", "loyalty"), [(CHANDRA, 2, 4), (GIDEON, 3, 6)])
def test_a_free_loyalty_ability_uses_up_the_turns_one(walker, ability, loyalty):
    table = board(Bolas=seat(walker), Nissa={}).activate("Bolas", walker, ability=ability).resolve()
    table.activate("Bolas", walker, refused=True).expect("Bolas", counters={walker: {"loyalty": loyalty}})


@pytest.mark.parametrize(
    ("card", "ability", "lands"),
    [
        ("Obsidian Fireheart", 1, ["Mountain", "2 Swamp"]),
        ("Obsidian Fireheart", 1, ["2 Mountain"]),
        ("Torchling", 2, ["Swamp"]),
        ("Torchling", 3, ["Swamp"]),
        ("Torchling", 4, []),
        ("Torchling", 5, []),
        (tapped("Grixis Panorama"), 2, ["Swamp"]),
    ],
)
def test_an_ability_is_refused_short_of_its_cost(card, ability, lands):
    table = board(Bolas=seat(card, "Rat", *lands), Nissa=seat(hand=["Pump"]))
    name = table.names("Bolas", "battlefield")[0]
    if name == "Torchling":
        table.cast("Nissa", "Pump", name)
    table.activate("Bolas", name, ability=ability, refused=True)


@pytest.mark.parametrize(
    ("card", "verb", "answers", "most"),
    [
        ("Coordinated Assault", "cast", [["3 Bear"]], 2),
        ("Press the Advantage", "cast", [["3 Bear"]], 2),
        ("Reckless Spite", "cast", [["3 Bear"]], 2),
        ("Inferno Titan", "cast", [["4 Bear"]], 3),
        ("Cultivate", "cast", [["3 Plains"]], 2),
        ("Fiery Fall", "activate", [["2 Plains"]], 1),
        ("Sylvan Bounty", "activate", [["2 Plains"]], 1),
        ("Fertilid", "activate", ["Bolas", ["2 Plains"]], 1),
        ("Khalni Heart Expedition", "activate", [["3 Plains"]], 2),
    ],
)
def test_a_pick_stops_at_the_printed_number(card, verb, answers, most):
    loaded = (with_counters("Fertilid", 2), with_counters("Khalni Heart Expedition", 3, "quest"))
    table = board(Bolas=seat("3 Forest", "2 Mountain", "2 Swamp", "4 Bear", *loaded, hand=[card]), Nissa={})
    with pytest.raises(ScriptError, match=f"at most {most}"):
        getattr(table, verb)("Bolas", card, *answers).resolve()


def test_prognostic_sphinx_does_not_see_the_fourth_card():
    table = board(Bolas=seat("Prognostic Sphinx", library=["3 Rat", "Ox"], choices=[["Ox"]]), Nissa={})
    with not_offered("Ox"):
        table.attack(["Prognostic Sphinx", "Nissa"]).resolve()


@pytest.mark.parametrize(
    ("source", "verb", "answers"),
    [
        (CHANDRA, "activate", ["Nissa", "Ox"]),
        ("Hammerhand", "cast", ["Bear", "Ox"]),
        ("Pathmaker Initiate", "activate", ["Bear"]),
    ],
)
def test_a_ban_on_blocking_ends_with_the_turn(source, verb, answers):
    bolas = seat(CHANDRA, "Pathmaker Initiate", "Bear", "Mountain", hand=["Hammerhand"])
    table = board(Bolas=bolas, Nissa=seat("Ox"))
    getattr(table, verb)("Bolas", source, *answers).until("upkeep", of="Bolas")
    table.attack(["Bear", "Nissa"]).block(["Ox", "Bear"]).until("main2")
    assert "Bear" in table.names("Bolas", "graveyard")


def test_a_duty_to_block_ends_with_the_turn():
    table = board(Bolas=seat("Torchling", "Turntimber Basilisk", hand=["Mountain"]), Nissa=seat("Ox"))
    table.choose("Bolas", "Ox", True).play("Bolas", "Mountain").resolve().activate(
        "Bolas", "Torchling", "Ox", ability=2
    )
    table.until("upkeep", of="Bolas").attack(["Torchling", "Nissa"], ["Turntimber Basilisk", "Nissa"]).block()
    table.until("main2").expect("Nissa", life=15)


def test_gideon_can_be_hurt_again_the_next_turn():
    table = hero_turn(Bolas=seat(hand=["Ping"]), Gideon=seat(GIDEON)).activate("Gideon", GIDEON, ability=3)
    table.until("upkeep").cast("Bolas", "Ping", GIDEON).resolve().expect("Gideon", counters={GIDEON: {"loyalty": 5}})


def test_firebird_stays_dead_when_only_a_teammate_is_hurt():
    table = board(Chandra=seat("3 Mountain", graveyard=["Skarrgan Firebird"]), Nissa=seat(hand=["Ping"]))
    table.cast("Nissa", "Ping", "Nissa").resolve().activate("Chandra", "Skarrgan Firebird", refused=True)


@pytest.mark.parametrize(("owner", "aim"), [("Nissa", "Bolas"), ("Chandra", "Nissa")])
def test_phoenix_ignores_a_teammates_planeswalker_and_a_teammates_wound(owner, aim):
    table = hero_turn(
        Chandra=seat(CHANDRA, graveyard=["Chandra's Phoenix"]), Nissa=seat(graveyard=["Chandra's Phoenix"])
    )
    table.activate("Chandra", CHANDRA, aim).resolve().expect(owner, hand=[])


def test_phoenix_ignores_a_planeswalker_that_is_not_red():
    table = hero_turn(Chandra=seat(GIDEON, graveyard=["Chandra's Phoenix"])).activate("Chandra", GIDEON, ability=3)
    table.attack([GIDEON, "Bolas"]).until("main2").expect("Bolas", life=34).expect("Chandra", hand=[])


def test_overseer_and_mentor_ignore_lands():
    table = hero_turn(Bolas=seat("Overseer of the Damned"), Gideon=seat("Mentor of the Meek", hand=["Plains", "Slay"]))
    table.play("Gideon", "Plains").expect(stack=0).cast("Gideon", "Slay", "Plains").resolve("top").expect(stack=0)
