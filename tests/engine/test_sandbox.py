import pytest

from game.abilities.changes import ModifySize
from game.abilities.terms import Zone
from game.cards import find_card
from game.cards.tokens import DRAGON
from game.engine.decisions import PASS, Tool, Why
from game.engine.tool import TAPPED
from game.engine.tool_checks import tool_problem
from game.session.session import Session
from game.ui.log_lines import log_lines
from tests.table import Table

AUTOMATON, BO, ADA = range(3)
KAVU, BOLT, MOB = map(find_card, ("Flametongue Kavu", "Lightning Bolt", "Scute Mob"))


@pytest.fixture
def session():
    library = ["Forest", "Thragtusk", "Island"]
    schemes = ["Roots of All Evil", "Know Evil", "Look Skyward and Despair"]
    table = Table(
        variant="solo", active="Ada", Automaton={"schemes": schemes}, Bo={"library": library}, Ada={"library": library}
    )
    return Session(table.game, ["normal", "normal", "human"])


def names(session, zone, seat):
    return list(map(session.match.game.name, session.match.game.zone(zone, seat)))


def told(session):
    return [line.text for line in log_lines(session.log(1), ["Automaton", "Bo", "Ada"])]


@pytest.mark.parametrize(
    ("tool", "zone", "expected", "lines"),
    [
        (
            Tool("draw", ADA, 2),
            Zone.HAND,
            ["Forest", "Thragtusk"],
            ["Ada draws 2 cards."],
        ),
        (Tool("mill", BO), Zone.GRAVEYARD, ["Forest"], ["Bo mills Forest."]),
        (
            Tool("add card", ADA, 2, BOLT),
            Zone.HAND,
            [BOLT.name] * 2,
            ["Lightning Bolt ×2: added to Ada’s hand."],
        ),
        (
            Tool("add card", ADA, 1, MOB, Zone.BATTLEFIELD),
            Zone.BATTLEFIELD,
            [MOB.name],
            ["Scute Mob: added to Ada’s battlefield.", "Ada gets Scute Mob."],
        ),
        (
            Tool("add card", BO, 1, BOLT, Zone.LIBRARY),
            Zone.LIBRARY,
            [BOLT.name, "Forest", "Thragtusk", "Island"],
            ["Lightning Bolt: added on top of Bo’s library."],
        ),
        (
            Tool("add card", AUTOMATON, 1, find_card("All in Good Time"), Zone.SCHEME_DECK),
            Zone.SCHEME_DECK,
            ["All in Good Time", "Roots of All Evil", "Know Evil", "Look Skyward and Despair"],
            ["All in Good Time: added on top of Automaton’s scheme deck."],
        ),
        (
            Tool("add card", ADA, 1, find_card("Maraxus"), Zone.COMMAND),
            Zone.COMMAND,
            ["Maraxus"],
            ["Maraxus: added to Ada’s command zone."],
        ),
        (
            Tool("add token", AUTOMATON, 2, DRAGON),
            Zone.BATTLEFIELD,
            [DRAGON.name] * 2,
            ["Automaton creates 2 Dragon tokens."],
        ),
    ],
)
def test_a_tool_works_is_told_and_is_undone(session, tool, zone, expected, lines):
    before = session.match.game.state.copy()
    assert tool_problem(session.view(1), tool) is None
    session.answer(tool._replace(user=ADA))
    assert (names(session, zone, tool.player), told(session)) == (expected, ["Sandbox: Ada uses a tool.", *lines])
    session.undo()
    assert (session.match.game.state, told(session)) == (before, [])


def test_life_is_set(session):
    session.answer(Tool("set life", AUTOMATON, 7))
    assert session.match.game.state.players[AUTOMATON].life == 7
    assert told(session) == ["Sandbox: Automaton uses a tool.", "Automaton loses 33 life."]


def test_the_user_searches_even_a_computer_teammates_library_and_a_card_put_on_top_stays_there(session):
    session.answer(Tool("search", BO, user=ADA))
    shown = session.question.shown
    assert list(map(session.view(1).name, shown)) == ["Forest", "Island", "Thragtusk"]
    session.answer(Tool("move", BO, zone=Zone.BATTLEFIELD, things=shown[:1], detail=TAPPED))
    session.answer(Tool("move", BO, zone=Zone.LIBRARY, things=shown[2:]))
    assert session.question.shown == shown[1:2]
    session.answer(PASS)
    assert (names(session, Zone.BATTLEFIELD, BO), names(session, Zone.LIBRARY, BO)) == (
        ["Forest"],
        ["Thragtusk", "Island"],
    )
    assert session.question.why is Why.PRIORITY


def test_the_next_scheme_is_picked_from_a_list_that_hides_the_order(session):
    session.answer(Tool("next scheme", AUTOMATON, user=ADA))
    options = session.question.options
    assert list(map(session.view(1).name, options)) == ["Know Evil", "Look Skyward and Despair", "Roots of All Evil"]
    session.answer(options[1:2])
    assert names(session, Zone.SCHEME_DECK, AUTOMATON) == ["Look Skyward and Despair", "Roots of All Evil", "Know Evil"]


def test_an_added_creature_triggers_and_an_aura_with_no_host_leaves_no_trace(session):
    session.answer(Tool("add card", ADA, 1, find_card("Rancor"), Zone.BATTLEFIELD))
    assert "Rancor" not in [found.card.name for found in session.match.game.state.objects.values()]
    session.answer(Tool("add card", ADA, 1, KAVU, Zone.BATTLEFIELD))
    assert list(map(session.match.game.name, session.match.game.stack)) == [KAVU.name]


def test_drawing_too_many_loses_and_says_so_once(session):
    session.answer(Tool("draw", ADA, 9))
    assert told(session)[2:] == [
        "Ada cannot draw from an empty library.",
        "Ada has no card to draw and loses the game.",
    ]


@pytest.mark.parametrize(
    ("tool", "words"),
    [
        (Tool("draw", ADA, 101), "from 1 to 100"),
        (Tool("set life", ADA, 0), "from 1 to 1,000,000"),
        (Tool("mill", AUTOMATON), "no cards in a library"),
        (Tool("next scheme", ADA), "no scheme deck"),
        (Tool("add card", AUTOMATON, 1, BOLT), "cannot be given"),
        (Tool("add card", ADA, 1, BOLT, Zone.BATTLEFIELD), "cannot be given"),
        (Tool("add token", ADA), "Nothing has that name"),
        (Tool("add mana", ADA, detail="{G}" * 101), "from 1 to 100 mana"),
        (Tool("pay mana", ADA, detail="{1}"), "does not have that mana"),
        (Tool("look at hand", ADA), "no cards in hand"),
        (Tool("destroy", ADA), "Select something"),
        (Tool("change", ADA, things=(ADA,), changes=(ModifySize(1001, 0),)), "1,000 at the most"),
    ],
)
def test_what_makes_no_sense_has_a_reason(session, tool, words):
    assert words in tool_problem(session.view(1), tool)
