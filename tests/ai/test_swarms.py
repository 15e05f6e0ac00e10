import pytest

from game.abilities import vocabulary as v
from game.ai.normal_player import NormalPlayer
from game.engine.view import view_of
from tests.table import Table


@pytest.mark.parametrize(("swarm", "kind"), [(8, "play"), (128, "pass")])
def test_a_swarm_is_doubled_only_until_it_is_plainly_enough(swarm, kind):
    table = Table(Bolas={"hand": ["Forest"], "battlefield": ["6 Forest", f"{swarm} Scute Swarm"]}, Nissa={})
    assert NormalPlayer().decide(view_of(table.game, 0, table.decision), table.decision).kind == kind


def test_options_that_trigger_each_other_are_soon_declined():
    ring = v.artifact("Ring", "{0}", v.when(v.Pattern(v.Happening.GAIN_LIFE, v.YOU), v.may(v.gain_life(1))))
    table = Table(
        [ring, v.instant("Sip", "{0}", v.gain_life(1))], Bolas={"hand": ["Sip"], "battlefield": ["2 Ring"]}, Nissa={}
    )
    match = table.cast("Bolas", "Sip").script.match
    for _decision in range(3000):
        match.answer(NormalPlayer().decide(match.game, match.decision))
        if not match.game.stack:
            return
    pytest.fail("The loop goes on.")
