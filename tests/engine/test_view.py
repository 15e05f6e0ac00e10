"""What each team can see, and the state as plain data."""

import msgspec

from game.abilities.terms import Happening, Zone
from game.engine.decisions import Why
from game.engine.state import State
from game.engine.view import seen_by, view_of
from tests.engine.kit import lay, pass_to, seat

ARCHENEMY, HEROES = 0, 1


def stored_view(table, team):
    """All that a view holds, as text, so that a name hidden in any corner of it is found."""
    return msgspec.json.encode(view_of(table.game, team, table.decision).state).decode()


def logged_names(table, team):
    return {card.name for record in table.game.log for card in seen_by(table.game, record, team).cards.values()}


def test_a_team_sees_its_own_hands_and_no_other():
    table = lay(Bolas={"hand": ["Doom Blade"]}, Gideon={"hand": ["Sun Titan"]}, Nissa={"hand": ["Thragtusk"]})
    names = ("Doom Blade", "Sun Titan", "Thragtusk")
    seen = {team: [name for name in names if name in stored_view(table, team)] for team in (ARCHENEMY, HEROES, None)}
    assert seen == {ARCHENEMY: ["Doom Blade"], HEROES: ["Sun Titan", "Thragtusk"], None: []}


def test_libraries_and_scheme_decks_show_only_their_size_even_to_their_owner():
    table = lay(seed=77, Bolas={"library": ["3 Doom Blade"], "schemes": ["Know Evil"]}, Nissa={})
    view = view_of(table.game, ARCHENEMY)
    assert "Doom Blade" not in stored_view(table, ARCHENEMY) and "Know Evil" not in stored_view(table, ARCHENEMY)
    assert (len(view.zone(Zone.LIBRARY, 0)), len(view.zone(Zone.SCHEME_DECK, 0)), view.state.seed) == (3, 1, 0)


def test_a_drawn_card_is_hidden_from_the_other_team_in_the_view_and_the_log():
    table = lay(step="upkeep", Bolas={"library": ["Doom Blade", "Swamp"]}, Nissa={}).until("draw")
    assert "Doom Blade" in logged_names(table, ARCHENEMY)
    assert "Doom Blade" not in logged_names(table, HEROES) and "Doom Blade" not in stored_view(table, HEROES)


def test_leave_to_look_at_the_top_card_shows_that_card_to_that_player():
    table = lay(Bolas=seat("Sphinx of Jwar Isle", library=["Doom Blade", "Dreadbore"]), Nissa={})
    assert "Doom Blade" in stored_view(table, ARCHENEMY) and "Dreadbore" not in stored_view(table, ARCHENEMY)
    assert "Doom Blade" not in stored_view(table, HEROES)


def test_a_search_shows_the_library_to_the_searcher_and_only_the_revealed_card_to_others():
    table = lay(Bolas={}, Nissa=seat("2 Forest", hand=["Sylvan Bounty"], library=["Thragtusk", "Island"]))
    question = pass_to(table.activate("Nissa", "Sylvan Bounty"), Why.SEARCH)
    assert "Thragtusk" in stored_view(table, HEROES) and "Thragtusk" not in stored_view(table, ARCHENEMY)
    table.script.match.answer(question.options)
    assert logged_names(table, ARCHENEMY) & {"Island", "Thragtusk"} == {"Island"}


def test_a_face_down_pile_stays_secret_from_the_hero_who_picks():
    library = ["Swamp", "Doom Blade", "3 Dreadbore"]
    table = lay(step="upkeep", Bolas={"library": library, "schemes": ["Choose Your Demise"]}, Nissa={})
    table.script.match.answer(pass_to(table, Why.FACE_DOWN_PILE).options[:1])
    assert "Dreadbore" in stored_view(table, HEROES) and "Doom Blade" not in stored_view(table, HEROES)
    table.script.match.answer("face-down")
    pass_to(table, Why.PRIORITY)
    assert "Doom Blade" not in logged_names(table, HEROES)


def test_a_mulligan_shows_the_other_team_no_card():
    table = lay(step="pregame", Bolas={"library": ["20 Swamp"], "choices": ["mulligan", "mulligan"]}, Nissa={})
    assert any(record.event.kind is Happening.MULLIGAN for record in table.game.log)
    assert "Swamp" not in logged_names(table, HEROES)


def test_a_state_in_mid_combat_survives_json():
    table = lay(Bolas=seat("5 Swamp", "Mountain", hand=["Slave of Bolas", "Pump"]), Nissa=seat("Thragtusk"))
    table.cast("Bolas", "Slave of Bolas").attack(("Thragtusk", "Nissa")).cast("Bolas", "Pump")
    assert msgspec.json.decode(msgspec.json.encode(table.game.state), type=State) == table.game.state


def test_a_copied_state_is_untouched_by_later_play():
    table = lay(Bolas=seat("Bear", hand=["Zap"]), Nissa=seat("Thragtusk"))
    copy = table.game.state.copy()
    stored = msgspec.json.encode(copy)
    table.cast("Bolas", "Zap", "Thragtusk").attack(("Bear", "Nissa")).block(("Thragtusk", "Bear")).until("draw")
    assert msgspec.json.encode(copy) == stored
