from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.abilities.terms import Step, Zone
from game.cards.token_list import all_tokens
from game.engine.game import Game
from game.engine.legality import legal_actions
from game.engine.state import NOBODY
from game.errors import InputError
from game.session.positions import Position, build_game, read_position
from game.session.positions.capture import capture
from game.session.positions.losses import losses
from game.session.positions.saved import (
    PositionSession,
    can_capture,
    capture_session,
    open_position,
    positions_folder,
    save_position,
    saved_positions,
)
from game.session.session import Session
from game.session.setup import default_setup
from tests.table import Table

SAMPLE = Path(__file__).parent / "samples" / "position-1.toml"


def picture(game):
    """What a player could tell of a game, with no object's number in it."""
    state, combat = game.state, game.state.combat

    def name(thing):
        return None if thing == NOBODY else (game.name(thing), game.controller(thing))

    def facts(thing):
        found = game.object(thing)
        fighting = thing in combat.attackers
        return repr(
            (
                (name(thing), found.owner, found.zone, game.real_card(thing).name, hash(game.traits(thing))),
                (found.is_token, found.tapped, found.summoning_sick, found.damage, sorted(found.counters.items())),
                (
                    name(found.attached_to),
                    found.commander is None,
                    fighting and (name(combat.attackers[thing]), thing in combat.blocked),
                ),
            )
        )

    decks = [*state.owned, {Zone.COMMON_DECK: game.zone(Zone.COMMON_DECK)}]
    public = (Zone.BATTLEFIELD, Zone.PHASED_OUT, Zone.EXILE, Zone.COMMAND, Zone.COMMANDERS)
    actions = [each for player in game.players for each in legal_actions(game, player)]
    return {
        "time": [state.step, state.steps_left, state.turn, state.active_team, state.first_team, state.house_rules],
        "players": [replace(player, upkeeps=(0, 0), drew_from_nothing=False) for player in state.players],
        "decks": [[game.name(card) for card in cards] for zones in decks for cards in zones.values()],
        "objects": sorted(facts(thing) for zone in public for thing in game.zone(zone)),
        "commanders": [replace(each, left_alone=NOBODY) for each in state.commanders if game.exists(each.owner)],
        "actions": sorted((each.kind, each.player, game.name(each.card), each.way) for each in actions),
    }


def round_trip(game):
    """The game that its saved file gives, and what the player is told."""
    position = capture(game, ["human"] * len(game.state.players))
    return build_game(msgspec.toml.decode(msgspec.toml.encode(position), type=Position)), losses(game, position)


@pytest.mark.parametrize(
    ("variant", "seed"), [("solo", 1), ("archenemy", 2), ("rumble", 3), ("vanguard", 4), ("gladiator", 5)]
)
def test_boards_from_whole_games_come_back_as_they_were(variant, seed):
    session, compared = Session.start(default_setup("normal", seed=seed, variant=variant)), 0
    for answers in range(300):
        if session.play_computer() and answers % 11 == 0 and can_capture(session):
            game = Game(session.match.checkpoint.state.copy(), session.match.game.variant)
            opened, lost = round_trip(game)
            if not lost:
                assert picture(opened) == picture(game)
                compared += 1
    assert compared >= 5


def test_the_sample_of_the_format_opens_and_is_saved_again_unchanged():
    game = build_game(read_position(SAMPLE))
    [beast] = [each for each in game.battlefield if game.name(each) == "Beast Token" and game.object(each).damage]
    [stolen] = [each for each in game.permanents(0) if game.object(each).owner == 1]
    assert (game.object(beast).card.power, game.object(beast).is_token, game.is_summoning_sick(beast)) == (
        4,
        True,
        True,
    )
    assert (game.name(stolen), game.state.house_rules.grace, game.zone(Zone.LIBRARY, 0)) == ("Thragtusk", 2, ())
    assert [game.object(each).attached_to for each in game.battlefield if game.is_a(each, "Equipment")] == [beast]
    assert [(each.times_cast, each.damage) for each in game.state.commanders] == [(2, {0: 7})]
    assert not [
        action for action in legal_actions(game, 1) if action.kind == "play" or "Jura" in game.name(action.card)
    ]
    assert [game.traits(each).unlocked for each in game.battlefield if game.is_a(each, "Room")] == [(1,)]
    opened, lost = round_trip(game)
    assert (picture(opened), lost) == (picture(game), [])


def test_every_token_comes_back_as_itself():
    game = Table(Bolas={}, Nissa={}).game
    tokens = [*all_tokens(), replace(all_tokens()[0], power=11, toughness=12)]
    for token in tokens:
        game.create(token, 1, Zone.BATTLEFIELD, is_token=True, held_by=1)
    opened, _lost = round_trip(game)
    assert [opened.object(each).card for each in opened.battlefield] == tokens


def test_a_combat_goes_on_where_it_was_saved():
    table = Table(Bolas={"battlefield": ["2 Flametongue Kavu"]}, Nissa={"battlefield": ["Scute Mob"]})
    table.attack(["Flametongue Kavu", "Nissa"], ["Flametongue Kavu", "Nissa"]).block(["Scute Mob", "Flametongue Kavu"])
    session = PositionSession(capture(table.game, ["normal", "normal"]))
    while session.match.game.state.step is not Step.MAIN2:
        session.play_computer()
    game = session.match.game
    assert (game.state.players[1].life, list(map(game.name, game.zone(Zone.GRAVEYARD)))) == (16, ["Scute Mob"])


def test_the_player_is_told_of_the_stack_and_of_effects_that_end():
    bolas = {"hand": ["Lightning Bolt"], "battlefield": ["Mountain"], "schemes": ["Your Will Is Not Your Own"]}
    table = Table(step="upkeep", Bolas=bolas, Nissa={"battlefield": ["Scute Mob"]})
    table.until("main1").resolve().cast("Bolas", "Lightning Bolt", "Nissa")
    opened, lost = round_trip(table.game)
    assert [sentence.split(": ")[1] for sentence in lost] == [
        "Lightning Bolt.",
        "Your Will Is Not Your Own.",
        "Scute Mob.",
    ]
    assert list(map(opened.name, opened.permanents(1))) == ["Scute Mob"]


def test_a_title_is_never_a_path_and_a_broken_file_is_listed_with_its_fault():
    position, _lost = capture_session(open_position(SAMPLE))
    path = save_position(replace(position, title='../"x"\n'))
    (positions_folder() / "broken.toml").write_text("players = 3")
    listed = {each.path: each for each in saved_positions()}
    assert listed[path].position.title == '../"x"\n'
    assert "players" in listed[positions_folder() / "broken.toml"].fault


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ({"hand": ["Forest"]}, {}, "no hand or library"),
        ({}, {"lost": True}, "two sides"),
        ({}, {"lost": True, "battlefield": ["Forest"]}, "has lost"),
        ({}, {"hand": ["Horror Token"]}, "cannot be listed"),
        ({}, {"battlefield": [{"card": "2 Forest", "label": "a"}]}, "Two cards"),
        ({}, {"battlefield": [{"card": "Forest", "taken_by": "Nobody"}]}, "Nobody"),
        ({}, {"battlefield": [{"card": "Scute Mob", "attacking": "A"}]}, "cannot be in combat"),
    ],
)
def test_an_impossible_board_is_refused(first, second, words):
    with pytest.raises(InputError, match=words):
        build_game(msgspec.convert({"variant": "solo", "players": {"A": first, "B": second}}, Position))


def test_an_emblem_is_kept():
    walker = {"card": "Ob Nixilis Reignited", "counters": {"loyalty": 8}}
    table = Table(Bolas={"battlefield": [walker]}, Nissa={}).activate("Bolas", walker["card"], ability=3).resolve()
    position = capture(table.game, ["human", "human"])
    assert position.players["Nissa"].emblems == [walker["card"]]
    assert picture(build_game(position)) == picture(table.game)


def test_only_a_card_that_gives_an_emblem_names_one():
    with pytest.raises(InputError, match="gives no emblem"):
        Table(Bolas={"emblems": ["Thragtusk"]}, Nissa={})
