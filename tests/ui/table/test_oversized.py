"""Vanguards, the common scheme deck, and what schemes leave on the table."""

from msgspec.structs import replace

from game.abilities.terms import Step, Zone
from game.engine.decisions import Why
from game.session.session import Session
from game.ui.animation import SchemeReveal, SlideUnder


def duel(ann, bob=""):
    return f"[players.Ann]\n{ann}\n[players.Bob]\n{bob}\n"


def test_a_click_activates_a_vanguard_and_a_used_up_one_says_so(sitter):
    sitter.sit_at(duel('vanguard = "Chronatog Avatar"\nhand = ["Swamp"]'), variant="vanguard")
    sitter.touch("Chronatog Avatar")
    assert len(sitter.view.zone(Zone.HAND, 0)) == 4
    sitter.touch("Chronatog Avatar")
    assert sitter.table.complaint == "That ability of Chronatog Avatar has been used as often as it may be."


def test_a_vanguard_alone_stops_the_game_only_for_what_is_aimed_at_its_player(sitter):
    ann = 'hand = ["Thragtusk", "Lightning Bolt"]\nbattlefield = ["5 Forest", "Mountain"]'
    sitter.sit_at(duel(ann, 'vanguard = "Chronatog Avatar"'), ("human", "human"))
    sitter.space()
    sitter.touch("Thragtusk")
    assert (sitter.life("Ann"), sitter.question.player) == (45, 0)
    sitter.touch("Lightning Bolt", "Bob")
    assert (sitter.title, sitter.question.player) == ("Respond?", 1)


def test_a_card_is_played_as_a_basic_land(sitter):
    sitter.sit_at(duel('vanguard = "Dakkon Blackblade Avatar"\nhand = ["Thragtusk"]'))
    sitter.touch("Thragtusk")
    assert sitter.choices == ["Play as a random basic land of its colors"]
    sitter.click("choice:0")
    assert sitter.view.is_a(sitter.view.battlefield[0], "Forest")


def test_the_list_of_creature_types_scrolls_to_its_end(sitter):
    sitter.sit_at(duel('vanguard = "Mirror Entity Avatar"\nhand = ["Swamp"]\nbattlefield = ["Thragtusk"]'))
    sitter.touch("Mirror Entity Avatar")
    last = sitter.question.options[-1]
    assert (sitter.choices[0], f"choice:{last}" in sitter.app.controls) == ("Beast", False)
    sitter.click("choices.peek")
    assert "choice:Beast" not in sitter.app.controls
    sitter.click("tray.peek")
    sitter.user.hover("choice:Beast")
    sitter.user.scroll(-1000)
    sitter.click(f"choice:{last}")
    assert any(event.detail == last for event, _cards in sitter.table.flow.session.log(None))


def test_a_revealed_hand_and_library_top_open(sitter):
    bob = 'vanguard = "Vampire Nocturnus Avatar"\nhand = ["Excoriate"]\nlibrary = ["Doom Blade", "Island"]'
    sitter.sit_at(duel('vanguard = "Squee"\nhand = ["Swamp"]', bob))
    sitter.click("hand:1")
    assert sitter.point_on("Excoriate")
    sitter.click("tray.close", "library:1")
    assert [sitter.view.name(item) for item in sitter.table.browsing.items] == ["Doom Blade"]


def test_a_phased_out_creature_stays_in_sight(sitter):
    game = sitter.board(duel('hand = ["Swamp"]\nbattlefield = ["Thragtusk"]'))
    game.relocate(game.battlefield[0], Zone.PHASED_OUT)
    sitter.sit(Session(game, ("human", "random")))
    sitter.touch("Thragtusk")
    assert sitter.table.complaint == "Thragtusk is phased out."


def test_snow_mana_floats_as_its_color(sitter, monkeypatch):
    symbols, mana = set(), sitter.app.sprites.mana
    monkeypatch.setattr(sitter.app.sprites, "mana", lambda symbol, side: symbols.add(symbol) or mana(symbol, side))
    sitter.sit_at(duel('hand = ["Swamp"]\nbattlefield = ["2 Snow-Covered Forest"]'))
    sitter.touch("Snow-Covered Forest")
    assert (sitter.view.state.players[0].pool, symbols) == ("g", {"G"})


def test_the_common_deck_is_shown_once_and_takes_schemes_back(sitter):
    players = 'active = "Bob"\nshared_schemes = ["Power Without Equal"]\n' + duel("", 'hand = ["Swamp"]')
    sitter.sit_at(players, ("random", "human"), "draw", wait=False, variant="rumble")
    assert sitter.overlays_until_a_question() == [SchemeReveal, SlideUnder]
    assert [name for name in sitter.app.controls.names if name.startswith("schemes:")] == ["schemes:0"]
    sitter.click("schemes:0")
    assert [card.name for card in sitter.table.browsing.items] == ["Power Without Equal"]


def test_several_schemes_are_revealed_in_a_row(sitter):
    schemes = '"Plots That Span Centuries", "Roots of All Evil", "Power Without Equal", "Roots of All Evil"'
    sitter.sit_at(duel(f'hand = ["Swamp"]\nschemes = [{schemes}]'), step="draw")
    sitter.space()
    sitter.user.click("prompt.main")
    assert sitter.overlays_until_a_question().count(SchemeReveal) == 3


def test_the_words_of_a_choice_come_with_their_outcomes(sitter):
    players = duel('schemes = ["The Fate of the Flammable"]', 'hand = ["Plains"]') + "[players.Cat]"
    sitter.sit_at(players, ("random", "human", "human"), "draw")
    assert [label.partition(":")[0] for label in sitter.choices] == ["Self", "Others"]
    sitter.click("choice:self")
    assert sorted([sitter.life("Bob"), sitter.life("Cat")]) == [14, 20]


def test_life_totals_are_handed_out_by_name(sitter):
    sitter.sit_at(duel('hand = ["Swamp"]\nlife = 3\nschemes = ["You Live Only Because I Will It"]'), step="draw")
    while sitter.question.why is not Why.LIFE_TOTAL:
        sitter.space()
    assert (sitter.title, sitter.choices) == ("Life for Ann", ["20 life", "3 life"])
    sitter.click("choice:20")
    assert (sitter.life("Ann"), sitter.life("Bob")) == (20, 3)


def test_the_bar_tells_of_an_extra_turn_and_an_extra_combat(sitter, written):
    game = sitter.board(duel('hand = ["2 Swamp"]\nschemes = ["All in Good Time"]'), "draw")
    game.state.steps_left = (Step.MAIN1, Step.COMBAT, Step.END_OF_COMBAT, *game.state.steps_left[1:])
    sitter.sit(Session(game, ("human", "random")))
    assert {"+1 turn: Ann", "Combat 1 of 2"} <= written
    assert "Ann’s extra turn" not in written
    sitter.space(2)
    assert "Ann’s extra turn" in written


def test_a_copy_that_is_in_no_zone_is_picked_from_a_tray(sitter):
    sitter.sit_at(duel('vanguard = "Jhoira of the Ghitu Avatar"\nhand = ["2 Swamp"]\nbattlefield = ["3 Island"]'))
    sitter.touch("Jhoira of the Ghitu Avatar")
    sitter.click("choice:1")
    sitter.touch("Swamp")
    while sitter.question.why is not Why.CAST:
        sitter.space()
    copy = sitter.question.options[0]
    assert sitter.view.is_in(copy, Zone.NOWHERE)
    sitter.touch(copy)
    assert sitter.table.reply.badge(copy) == "1"


def test_x_is_chosen_from_a_list_where_only_some_values_would_do(sitter):
    permanents = '"3 Island", "Synod Sanctum", "Fieldmist Borderpost"'
    sitter.sit_at(duel(f'vanguard = "Bosh, Iron Golem Avatar"\nhand = ["Swamp"]\nbattlefield = [{permanents}]'))
    sitter.touch("Bosh, Iron Golem Avatar")
    assert sitter.choices == ["X = 1", "X = 3"]
    sitter.click("choice:3")
    sitter.touch("Bob")
    assert sitter.life("Bob") == 17


def test_a_chosen_player_and_counters_are_written_on_a_scheme(sitter, written):
    ann = 'hand = ["Swamp"]\nongoing = [{ card = "Bow to My Command", chosen = "Bob", counters = { doom = 2 } }]'
    sitter.sit_at(duel(ann))
    sitter.user.move_to(sitter.point_on("Bow to My Command"))
    assert any("Chosen: Bob" in line for line in written)
    assert "2 doom" in written


def test_a_source_that_has_left_the_table_can_still_be_picked(sitter):
    sitter.sit_at(
        duel('hand = ["2 Lightning Bolt"]\nbattlefield = ["2 Mountain"]', 'battlefield = ["Youthful Knight"]')
    )
    knight = sitter.named("Youthful Knight")[0]
    sitter.touch("Lightning Bolt", knight, "Lightning Bolt")
    flow = sitter.table.flow
    flow.question = replace(flow.question, why=Why.CHOOSE, options=(knight, sitter.view.battlefield[0]))
    flow.revision += 1
    sitter.touch(knight)
    assert sitter.table.reply.badge(knight) == "Chosen"
