import pytest

from game.ai.normal_player import NormalPlayer
from game.engine.view import view_of
from tests.table import Table


@pytest.mark.parametrize(("swarm", "kind"), [(8, "play"), (128, "pass")])
def test_a_swarm_is_doubled_only_until_it_is_plainly_enough(swarm, kind):
    table = Table(Bolas={"hand": ["Forest"], "battlefield": ["6 Forest", f"{swarm} Scute Swarm"]}, Nissa={})
    assert NormalPlayer().decide(view_of(table.game, 0, table.decision), table.decision).kind == kind
