"""Commander, Archenemy Commander and Gladiator at the table."""

import pygame
import pytest
from msgspec.structs import replace

from game.abilities.changes import NoHandLimit
from game.abilities.terms import Zone
from game.abilities.vocabulary import YOU, emblem, static
from game.cards import find_card
from game.decks import load_deck
from game.engine.commanders import designate
from game.session.session import Session
from game.session.setup import COMMANDER_DECKS
from game.ui.animation import SchemeReveal, SlideUnder
from game.ui.animation.award import Award
from game.ui.log_lines import log_lines
from game.ui.screens.table.packing import CROWDS
from game.ui.theme import Scale

ODRIC, MOLIMO, RYUSEI = "Odric, Master Tactician", "Molimo, Maro-Sorcerer", "Ryusei, the Falling Star"
RIVALS = f"""
[players.Bo]
commander = "{MOLIMO}"
schemes = ["Look Skyward and Despair"]
[players.Cy]
commander = "{RYUSEI}"
"""
ROOTS = "Roots of All Evil"
HUMANS = ("human",) * 3


def ada(**keys):
    return f'[players.Ada]\ncommander = "{ODRIC}"\n' + "".join(f"{key} = {value!r}\n" for key, value in keys.items())


def sit(sitter, players, variant, prepare=lambda game: None, step="main1"):
    game = sitter.board(players, step, variant)
    prepare(game)
    game.changed()
    sitter.app.settings.change(open_hands=True)
    sitter.sit(Session(game, HUMANS))


def log(sitter):
    names = [player.name for player in sitter.view.state.players]
    return [line.text for line in log_lines(sitter.table.flow.session.log(None), names)]


def commander_has_dealt(damage):
    def prepare(game):
        first, *others = game.state.commanders
        game.state.commanders = (replace(first, damage=damage), *others)

    return prepare


def end_the_turn(sitter):
    """Returns the awards that are shown."""
    awards, turn = [], sitter.view.state.turn
    sitter.user.click("prompt.main")
    for _frame in range(200):
        sitter.user.wait(0.5)
        show = sitter.app.screen.show
        if isinstance(show.overlay, Award) and show.overlay not in awards:
            awards.append(show.overlay)
        if sitter.question and not show.is_running:
            assert sitter.view.state.turn > turn or sitter.title == "Take a rival’s scheme?"
            return awards
    raise AssertionError("the turn never ended")


def test_a_commander_is_cast_by_a_click_and_comes_home_taxed(sitter, written):
    sit(sitter, ada(battlefield=["4 Plains", "2 Swamp"], hand=["Doom Blade", "Plains"]) + RIVALS, "commander")
    assert sitter.table.playable_count(0) == 2
    sitter.touch(ODRIC)
    assert {"In play", "Tax 2"} <= written
    assert sitter.app.controls["commander:0"].tooltip == f"{ODRIC} is on the battlefield."

    sitter.touch("Doom Blade")
    assert sitter.title == "Return your commander?"
    assert {"Command zone", "Graveyard"} <= written
    assert sitter.table.reply.prompt().text.endswith("stays in your graveyard.")
    sitter.space()
    assert sitter.names_in(Zone.COMMANDERS, 0) == [ODRIC]
    assert f"{ODRIC} goes to the command zone." in log(sitter)
    sitter.touch(ODRIC)
    assert sitter.table.complaint == f"You do not have the mana for {ODRIC}."


def test_a_hero_casts_their_commander_from_a_small_seat(sitter):
    players = 'active = "Bo"\n' + ada() + RIVALS + 'battlefield = ["6 Mountain"]\n'
    sit(sitter, players, "archenemy-commander")
    assert sitter.table.focus == 2
    sitter.touch(RYUSEI)
    assert RYUSEI in sitter.names_in(Zone.BATTLEFIELD, 2)


def test_partners_and_an_emblem_each_have_a_place_and_can_be_read(sitter, previewed):
    def prepare(game):
        designate(game, game.create(find_card("Syr Konrad, the Grim"), 2, Zone.COMMANDERS))
        game.create(emblem(static(YOU, NoHandLimit())), 2, Zone.COMMAND)

    sit(sitter, ada() + RIVALS, "commander", prepare)
    assert "schemes:2" not in sitter.app.controls
    for name in (RYUSEI, "Syr Konrad, the Grim", "Emblem"):
        sitter.user.move_to(sitter.point_on(name))
        assert previewed() == name


@pytest.mark.parametrize(("dealt", "label"), [(17, "3 incoming"), (18, "3 incoming: lethal")])
def test_commander_damage_is_counted_and_previewed(sitter, written, dealt, label):
    sit(sitter, ada(battlefield=[ODRIC]) + RIVALS, "commander", commander_has_dealt({1: dealt}), "combat")
    assert f"Odric {dealt}" in written
    sitter.touch(ODRIC, "Bo")
    assert {f"Odric {dealt}+3", label} <= written


def test_the_heroes_have_one_total_and_fall_together(sitter, written):
    sit(sitter, ada(battlefield=[ODRIC]) + RIVALS, "archenemy-commander", commander_has_dealt({2: 18}), "combat")
    assert "Heroes’ life" in written
    sitter.touch(ODRIC, "Cy")
    sitter.space()
    sitter.user.wait()
    assert {"57", "Ada wins", "By commander", "With team"} <= written
    assert set(log(sitter)[-2:]) == {
        "Cy has taken 21 combat damage from one commander and loses the game.",
        "Bo loses the game with their team.",
    }


def test_attacks_on_several_heroes_add_up_to_lethal(sitter, written):
    players = ada(battlefield=[ODRIC, "Watchwolf"]) + RIVALS
    sit(sitter, players, "archenemy-commander", lambda game: game.set_life(1, 6), "combat")
    sitter.touch(ODRIC, "Bo")
    assert "3 incoming: lethal" not in written
    sitter.touch("Watchwolf", "Cy")
    assert "3 incoming: lethal" in written


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_trials_show_their_progress_and_earn_schemes(sitter, written, reduced_motion):
    sitter.app.settings.change(reduced_motion=reduced_motion)
    players = f'shared_schemes = ["3 {ROOTS}"]\n' + ada(battlefield=["2 Mountain"], hand=["2 Lightning Bolt"]) + RIVALS
    sit(sitter, players, "gladiator", step="main2")
    assert "Earning 2" in written
    sitter.touch("Lightning Bolt", "Bo")
    assert {"3 of 7", "Earning 1"} <= written
    assert "damage 3 of 7" in sitter.app.controls["trial:1"].tooltip
    assert all(sitter.user.find(f"trial:{number}") for number in range(1, 13))

    written.clear()
    assert len(end_the_turn(sitter)) == 1
    assert {"Ada earns a scheme for the trial", "Play no land", "Bo’s trials"} <= written
    assert not any(sitter.table.motion.unflown.values())
    assert {"Ada completes a trial: Play no land.", "Ada takes a scheme from the common deck."} <= set(log(sitter))
    assert ROOTS not in " ".join(log(sitter))


def test_with_the_common_deck_empty_a_rival_is_robbed(sitter, written):
    players = "shared_schemes = []\n" + ada() + RIVALS + f'schemes = ["{ROOTS}"]\n'
    sit(sitter, players, "gladiator", step="end")
    assert sitter.title == "Take a rival’s scheme?"
    sitter.space()
    sitter.touch("Cy")
    sitter.user.press(pygame.KSCAN_SPACE)
    assert sitter.overlays_until_a_question() == [Award]
    assert "Ada takes a scheme from Cy for the trial" in written
    assert "Ada takes a scheme from Cy." in log(sitter)


def test_a_scheme_is_optional_and_ends_under_the_common_deck(sitter):
    sit(sitter, "shared_schemes = []\n" + ada(schemes=[ROOTS], hand=["Plains"]) + RIVALS, "gladiator", step="draw")
    assert sitter.title == "Use a scheme?"
    sitter.user.click("prompt.main")
    assert sitter.overlays_until_a_question() == [SchemeReveal, SlideUnder]
    assert len(sitter.view.zone(Zone.COMMON_DECK)) == 1
    sitter.click("schemes:common")
    assert [card.name for card in sitter.table.browsing.items] == [ROOTS]


def test_a_gladiator_leaves_with_unseen_schemes(sitter):
    sit(sitter, "shared_schemes = []\n" + ada(hand=["Plains"]) + RIVALS, "gladiator")
    sitter.click("menu", "menu.concede", "dialog.concede:1")
    assert len(sitter.view.zone(Zone.COMMON_DECK)) == 1
    assert "left the game" in sitter.app.controls["commander:1"].tooltip


def test_four_late_boards_keep_every_card_in_reach_and_creatures_large(sitter):
    players = "shared_schemes = []\n"
    for deck in map(load_deck, COMMANDER_DECKS):
        cards = [*map(find_card, deck.cards)]
        lands = [card.name for card in cards if card.types == ("Land",)][:12]
        creatures = [card.name for card in cards if card.types == ("Creature",) and card.toughness][:8]
        others = [card.name for card in cards if card.types in (("Enchantment",), ("Artifact",)) and not card.subtypes]
        players += f'[players.{deck.player_name}]\ncommander = "{deck.commanders[0]}"\n'
        players += f"battlefield = {[*lands, *creatures, *others[:4]]}\n"
    sitter.app.settings.change(open_hands=True)
    sitter.sit_at(players, ("human",) * 4, variant="gladiator")
    view, narrowest = sitter.view, Scale.of((1280, 720))(CROWDS[-1][0])
    spots = [spot for seat in sitter.table.layout.seats for spot in seat.spots]
    assert len(spots) == 4 * 24
    for spot in spots:
        assert sitter.point_on(spot.things[0])
        if view.is_a(spot.things[0], "Creature"):
            assert spot.upright_size[0] >= narrowest
            assert not spot.squeezed
