"""Reading an attack or a block that is written in names."""

from collections.abc import Iterator
from itertools import islice

from game.engine.decisions import Attackers, Blockers, IllegalAnswerError, Pairs
from game.engine.game import Game
from game.i18n import _
from game.session.positions.names import called

Written = list[tuple[str, str]]
MOST_READINGS = 5_000


def pair_up(game: Game, written: Written, decision: Attackers | Blockers) -> tuple[Pairs, Written]:
    """The first legal reading of the pairs that concern this decision, and the pairs that do not."""
    candidates = [
        [
            (creature, other)
            for creature in called(game, first, decision.options)
            for other in called(game, second, decision.options[creature])
        ]
        for first, second in written
    ]
    left = [pair for pair, options in zip(written, candidates, strict=True) if not options]
    concerning = [options for options in candidates if options]
    capacity = decision.capacity if isinstance(decision, Blockers) else {}

    def readings(pairs: Pairs) -> Iterator[Pairs]:
        if len(pairs) == len(concerning):
            yield pairs
            return
        used = [creature for creature, _other in pairs]
        # A creature blocks a second attacker only if no other of its name is free.
        for pair in sorted(concerning[len(pairs)], key=lambda pair: used.count(pair[0])):
            if pair not in pairs and used.count(pair[0]) < capacity.get(pair[0], 1):
                yield from readings((*pairs, pair))

    # More pairs than creatures to make them would otherwise be tried in every order.
    creatures = {creature for options in concerning for creature, _other in options}
    is_possible = len(concerning) <= sum(capacity.get(creature, 1) for creature in creatures)
    error = IllegalAnswerError(_("There are not enough such creatures."))
    for pairs in islice(readings(()), MOST_READINGS) if is_possible else ():
        try:
            decision.check(pairs)
        except IllegalAnswerError as illegal:
            error = illegal
        else:
            return pairs, left
    raise error
