import pytest

from game.abilities import vocabulary as v
from game.abilities.terms import Happening, Zone
from game.ai.normal_player import NormalPlayer
from game.cards.tokens import BEAST_4_4, DRAGON, SOLDIER
from tests.table import Table


def test_evokes_to_kill_a_threat_but_not_a_trifle(new_table):
    for victim, is_evoked in ((BEAST_4_4, True), (SOLDIER, False)):
        table = new_table()
        table.put(0, "Swamp", "Swamp")
        table.hold(0, "Shriekmaw")
        table.put(1, victim)
        table.play()
        assert (table.names(1) == []) == is_evoked


def test_casts_face_down_and_turns_up(villain):
    villain.put(0, *["Forest"] * 8)
    villain.hold(0, "Thelonite Hermit")
    villain.play()
    assert villain.names(0).count("Saproling Token") == 4


def test_casts_the_half_that_helps(villain):
    villain.put(0, "Plains", "Forest")
    villain.hold(0, "Wax // Wane")
    villain.put(1, "Fires of Yavimaya")
    villain.play(turns=2)
    assert villain.names(1, Zone.GRAVEYARD) == ["Fires of Yavimaya"]


@pytest.mark.parametrize(("ours", "theirs", "damage"), [([], [BEAST_4_4] * 2, 4), ([BEAST_4_4] * 2, [SOLDIER] * 3, 1)])
def test_kicks_a_sweeper_only_if_that_is_better(villain, ours, theirs, damage):
    villain.put(0, *["Mountain"] * 4, *ours, summoning_sick=True)
    villain.hold(0, "Breath of Darigaaz")
    villain.put(1, *theirs)
    villain.play()
    assert villain.names(1) == [] and villain.life(0) == 40 - damage


def test_sizes_a_sweeper_to_spare_its_own(villain):
    villain.put(0, *["Mountain", "Forest"] * 4, BEAST_4_4, summoning_sick=True)
    villain.hold(0, "Savage Twister")
    villain.put(1, *[SOLDIER] * 4)
    villain.play()
    assert villain.names(1) == [] and "Beast Token" in villain.names(0)


@pytest.mark.parametrize(("spell", "left"), [("Flameblast Dragon", 0), ("Watchwolf", 2)])
def test_casts_a_ritual_only_for_something(villain, spell, left):
    villain.put(0, *["Mountain"] * 4)
    villain.hold(0, "Seething Song", spell)
    villain.play()
    assert len(villain.names(0, Zone.HAND)) == left


@pytest.mark.parametrize(("life", "revived"), [(40, True), (6, False)])
def test_reanimates_the_best_creature_unless_that_is_fatal(villain, life, revived):
    villain.put(0, "Swamp")
    villain.hold(0, "Reanimate")
    villain.put(1, "Festering Goblin", "Flameblast Dragon", zone=Zone.GRAVEYARD)
    villain.set_life(life)
    villain.play()
    assert ("Flameblast Dragon" in map(villain.game.name, villain.game.permanents(0))) == revived


def test_unearths_to_attack(villain):
    villain.put(0, *["Swamp"] * 3)
    villain.put(0, "Extractor Demon", zone=Zone.GRAVEYARD)
    villain.play()
    assert villain.life(1) + villain.life(2) == 35


@pytest.mark.parametrize(("attackers", "fogs"), [([SOLDIER], 0), ([DRAGON] * 4, 1)])
def test_a_fog_waits_for_a_dangerous_attack(villain, attackers, fogs):
    villain.put(0, *attackers)
    villain.put(1, "Forest", "Forest")
    villain.hold(1, "Fog", "Fog")
    villain.play()
    assert len(villain.events(Happening.CAST)) == fogs


def test_hides_away_the_best_card(villain):
    for name in ("Forest", "Inferno Titan", "Leaf Gilder"):
        villain.put(0, name, zone=Zone.LIBRARY, on_top=True)
    villain.hold(0, "Mosswort Bridge")
    villain.play()
    assert [villain.game.real_card(card).name for card in villain.game.zone(Zone.EXILE)] == ["Inferno Titan"]


def test_a_land_that_may_be_played_for_free_is_played():
    gift = v.sorcery("Gift", "{0}", v.CastFree(v.IN_YOUR_HAND, 1, or_play=True))
    match = Table([gift], Bolas={"hand": ["Gift", "Forest"]}, Nissa={}).cast("Bolas", "Gift").script.match
    while match.game.stack:
        match.answer(NormalPlayer().decide(match.game, match.decision))
    assert [match.game.name(each) for each in match.game.permanents(0)] == ["Forest"]
