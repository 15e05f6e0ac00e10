import pytest

from game.abilities.node import Node
from game.abilities.queries import Selector
from game.abilities.terms import LOYALTY, Happening, Zone
from game.abilities.vocabulary import CREATURE, THIS, YOURS, activated, creature, draw, target
from game.ai.appraisal import Appraiser
from game.ai.normal_player import NormalPlayer
from game.ai.situation import Situation
from game.cards.tokens import BEAST_4_4, SOLDIER
from game.engine.decisions import PASS, Action, Option, Priority, Why
from game.engine.state import Context


@pytest.mark.parametrize(("lands", "answer"), [(0, "mulligan"), (1, "mulligan"), (3, "keep"), (7, "mulligan")])
def test_mulligans(heroes, lands, answer):
    heroes.hold(1, *["Plains"] * lands, *["Fencing Ace"] * (7 - lands))
    question = Option(why=Why.MULLIGAN, player=1, options=("keep", "mulligan"))
    assert NormalPlayer().decide(heroes.game, question) == answer


def test_plays_the_land_that_casts_its_spell(villain):
    villain.put(0, "Swamp")
    villain.hold(0, "Mountain", "Crumbling Necropolis", "Island", "Swamp", "Baleful Strix")
    villain.play()
    assert villain.names(0) == ["Swamp", "Island", "Baleful Strix"]


def test_plays_a_tapped_land_when_it_has_nothing_to_cast(villain):
    villain.hold(0, "Island", "Crumbling Necropolis", "Baleful Strix")
    villain.play()
    assert villain.names(0) == ["Crumbling Necropolis"]


def test_spends_all_its_mana_floating_mana_too(heroes):
    heroes.put(1, "Plains", "Plains")
    heroes.game.update(1, pool="WW")
    heroes.hold(1, "Those Who Serve", "Youthful Knight", "Precinct Captain")
    heroes.play()
    assert heroes.names(1, Zone.HAND) == ["Those Who Serve"]


def test_casts_a_landfall_creature_before_the_land(heroes):
    heroes.put(1, *["Forest"] * 6)
    heroes.hold(1, "Forest", "Rampaging Baloths")
    heroes.play()
    assert "Beast Token" in heroes.names(1)


def test_aims_removal_at_the_real_threat(villain):
    villain.put(0, "Swamp", "Mountain")
    villain.put(1, "Fencing Ace")
    villain.put(2, "Sun Titan", "Those Who Serve")
    villain.hold(0, "Dreadbore")
    villain.play()
    assert villain.names(2, Zone.GRAVEYARD) == ["Sun Titan"]


def test_keeps_removal_rather_than_spend_it_on_a_token(villain):
    villain.put(0, "Swamp", "Mountain")
    villain.put(1, SOLDIER)
    villain.hold(0, "Dreadbore")
    villain.play()
    assert villain.names(0, Zone.HAND) == ["Dreadbore"]


@pytest.mark.parametrize("seat_with_creature", [None, 1, 2])
def test_keeps_a_creature_whose_trigger_would_hit_its_own_side(heroes, seat_with_creature):
    heroes.put(1, *["Mountain"] * 4)
    if seat_with_creature:
        heroes.put(seat_with_creature, BEAST_4_4)
    heroes.hold(1, "Flametongue Kavu")
    heroes.play()
    assert heroes.names(1, Zone.HAND) == ["Flametongue Kavu"]


def test_two_heroes_add_up_their_burn_for_the_win(heroes):
    heroes.set_life(9)
    heroes.put(0, "Vampire Nighthawk")
    heroes.put(1, *["Mountain"] * 3)
    heroes.put(2, "Mountain")
    heroes.hold(1, "Searing Spear", "Lightning Bolt")
    heroes.hold(2, "Lightning Bolt")
    heroes.play()
    assert heroes.game.state.winners == (1, 2)


def test_keeps_burn_from_a_healthy_face(heroes):
    heroes.put(1, "Mountain")
    heroes.hold(1, "Lightning Bolt")
    heroes.play(turns=2)
    assert not heroes.events(Happening.CAST)


def test_chooses_the_colour_and_the_x_that_kill_most(villain):
    villain.put(0, *["Mountain"] * 8)
    villain.put(1, "Those Who Serve", "Precinct Captain")
    villain.put(2, "Scute Mob")
    villain.hold(0, "Sudden Demise")
    villain.play()
    assert (villain.names(1), villain.events(Happening.CAST)[0].amount) == ([], 4)


def test_divides_damage_to_kill_two_creatures(heroes):
    heroes.put(0, "Baleful Strix", "Bone Picker")
    heroes.put(1, *["Mountain"] * 6)
    heroes.hold(1, "Inferno Titan")
    heroes.play()
    assert heroes.names(0) == []


def test_saves_a_teammates_creature_in_response(villain):
    villain.put(0, "Mountain")
    villain.hold(0, "Lightning Bolt")
    villain.put(1, "Aerial Responder")
    villain.put(2, "Forest")
    villain.hold(2, "Vines of the Recluse")
    villain.play()
    assert len(villain.events(Happening.CAST)) == 2 and villain.names(1) == ["Aerial Responder"]


def test_a_planeswalker_takes_the_best_creature(villain):
    bolas = villain.put(0, "Nicol Bolas, Planeswalker")
    villain.put(1, "Plains", "Fencing Ace")
    titan = villain.put(2, "Sun Titan")
    villain.play()
    assert (villain.game.controller(titan), villain.game.object(bolas).counters[LOYALTY]) == (0, 3)


def test_never_curses_a_teammates_animated_land(heroes):
    heroes.put(0, "Swamp")
    heroes.put(1, "Obsidian Fireheart", *["Mountain"] * 6)
    heroes.put(2, "Nissa, Worldwaker", "Forest")
    heroes.play(turns=2)
    cursed = [event.subject for event in heroes.events(Happening.ADD_COUNTERS) if event.detail == "blaze"]
    assert set(map(heroes.game.controller, cursed)) == {0}


def test_the_team_gives_its_two_least_creatures_to_end_a_scheme(heroes):
    heroes.put(0, "My Forces Are Innumerable", zone=Zone.COMMAND)
    heroes.put(1, "Sun Titan", SOLDIER)
    heroes.put(2, BEAST_4_4, SOLDIER)
    heroes.play()
    assert heroes.names(0, Zone.COMMAND) == []
    assert heroes.names(1) + heroes.names(2) == ["Sun Titan", "Beast Token"]


def test_the_team_does_not_give_two_titans_to_end_a_scheme(heroes):
    heroes.put(0, "My Forces Are Innumerable", zone=Zone.COMMAND)
    heroes.put(1, "Sun Titan", "Inferno Titan")
    heroes.play()
    assert len(heroes.names(1)) == 2


def test_keeps_its_best_creatures_when_made_to_choose(heroes):
    heroes.put(0, "Archfiend of Depravity")
    heroes.put(1, SOLDIER, "Sun Titan", SOLDIER, "Aegis Angel", summoning_sick=True)
    heroes.play()
    assert heroes.names(1) == ["Sun Titan", "Aegis Angel"]


def test_searches_for_the_colour_that_it_lacks(heroes):
    heroes.put(1, "Forest", "Forest", "Forest")
    heroes.put(1, "Forest", "Forest", "Island", zone=Zone.LIBRARY)
    heroes.hold(1, "Cultivate", "Windrider Eel")
    heroes.play()
    assert "Island" in heroes.names(1) + heroes.names(1, Zone.HAND)


def test_equips_once_and_leaves_it_there(heroes):
    heroes.put(1, "Sword of the Animist", BEAST_4_4, BEAST_4_4, *["Forest"] * 10)
    heroes.play()
    assert len(heroes.events(Happening.ATTACH)) == 1


def test_a_free_ability_is_not_used_for_ever(heroes):
    heroes.put(1, creature("Oracle", "{U}", "Wizard", 0, 1, activated((), draw(), as_sorcery=True)))
    heroes.play()
    assert len(heroes.events(Happening.ACTIVATE)) == 3


def test_gives_up_a_cast_that_is_always_put_back(heroes):
    cast = Action("cast", 1, heroes.hold(1, "Fencing Ace"))
    question = Priority(why=Why.PRIORITY, player=1, actions=(cast,), in_game=(0, 1, 2))
    player = NormalPlayer()
    answers = [player.decide(heroes.game, question) for _try in range(10)]
    assert (answers[0], answers[-1]) == (cast, PASS)


class Unheard(Node, frozen=True):
    what: Selector


def test_guesses_whom_an_unknown_instruction_helps(heroes):
    theirs, ours = heroes.put(0, BEAST_4_4), heroes.put(1, BEAST_4_4)
    appraiser = Appraiser(Situation(heroes.game, 1))

    def worth(what, thing):
        return appraiser.worth(Unheard(what), Context(ours, 1, targets={0: (thing,)}))

    assert worth(target(CREATURE), theirs) > 0 > worth(target(CREATURE), ours)
    assert worth(target(CREATURE & YOURS), ours) > 0 and worth(THIS, ours) > 0


def test_a_copy_of_a_teammates_removal_finds_another_victim(heroes):
    heroes.put(0, "Sun Titan", "Inferno Titan")
    heroes.put(1, "Swamp", "Mountain")
    heroes.hold(1, "Dreadbore")
    heroes.put(2, *["Mountain"] * 3)
    heroes.hold(2, "Dualcaster Mage")
    heroes.play()
    assert heroes.names(0) == []


def test_a_land_that_returns_a_land_never_returns_itself(villain):
    villain.hold(0, "Rakdos Carnarium", "Swamp")
    villain.play()
    assert villain.names(0) == ["Swamp"]
    villain.play(turns=2)
    assert villain.names(0) == ["Rakdos Carnarium"]


def test_cracks_a_land_that_only_fetches(villain):
    villain.put(0, "Terramorphic Expanse", "Island", "Island", "Island")
    villain.play(turns=2)
    assert "Plains" in villain.names(0)


def test_cycles_for_a_land_in_time_to_play_it(heroes):
    heroes.put(1, "Mountain", "Mountain")
    heroes.hold(1, "Fiery Fall")
    heroes.play()
    assert heroes.names(1) == ["Mountain", "Mountain", "Plains"]


def test_casts_an_aura_that_protects(heroes):
    heroes.put(1, "Forest", "Watchwolf")
    heroes.hold(1, "Spider Umbra")
    heroes.play()
    assert "Spider Umbra" in heroes.names(1)


def test_destroys_an_opponents_land_of_a_type_rather_than_its_own(villain):
    villain.put(0, *["Plains"] * 8)
    villain.hold(0, "Sundering Titan")
    villain.put(1, *["Plains"] * 7)
    villain.play()
    assert (villain.names(0).count("Plains"), villain.names(1).count("Plains")) == (8, 6)


@pytest.mark.parametrize("level", ["normal"])
def test_sacrifices_a_doomed_blocker_for_its_ability(villain):
    villain.set_life(40, 4, 4)
    villain.put(0, "Juggernaut")
    villain.put(1, "Sakura-Tribe Elder", *["Forest"] * 6)
    villain.play()
    assert "Plains" in villain.names(1) and villain.life(1) == villain.life(2) == 4
