from game.ui.screens.table.replies.ways import action_text
from tests.table import Table


def test_the_doors_of_a_copy_are_named_after_what_it_copies():
    copy = {"card": "Mirrormade", "copy_of": "Bottomless Pool // Locker Room"}
    table = Table(Ann={"battlefield": [copy, "Island"]}, Bob={})
    (unlocking,) = (action for action in table.decision.actions if action.kind == "unlock")
    assert "Bottomless Pool" in action_text(table.game, unlocking)
