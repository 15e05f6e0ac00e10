"""Finding a legal block that obeys as many requirements as any can (509.1c)."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from game.engine.decisions import Blockers, Pairs
from game.engine.state import Id, Ids


def most_obedient(question: Blockers) -> Pairs:
    """The smallest such block.

    Blockers are added one at a time. Of the partial blocks that leave the same work for those to come, only the best is
    kept; attackers that are alike in every way count as the same, which keeps a swarm cheap.
    """
    wanted = {*question.must_be_blocked, *(each for _blocker, attackers in question.requirements for each in attackers)}
    if not wanted:
        return ()
    kinds: dict[object, int] = {}
    kind_of = {each: kinds.setdefault(_signature(question, each), len(kinds)) for each in sorted(wanted)}
    # The most blockers that it makes a difference to have.
    enough = {each: 2 if each in question.menacing else int(each in question.must_be_blocked) for each in wanted}
    partial: list[Pairs] = [()]
    for blocker, blockable in question.options.items():
        best: dict[object, tuple[tuple[int, int], Pairs]] = {}
        for blocks in partial:
            for attackers in _choices(
                [each for each in blockable if each in wanted], question.capacity.get(blocker, 1)
            ):
                extended = blocks + tuple((blocker, attacker) for attacker in attackers)
                counts = Counter(attacker for _blocker, attacker in extended)
                work = tuple(sorted((kind_of[each], min(counts[each], enough[each])) for each in wanted))
                merit = (question.obeyed(extended), -len(extended))
                if work not in best or merit > best[work][0]:
                    best[work] = merit, extended
        partial = [blocks for _merit, blocks in best.values()]
    legal = [blocks for blocks in partial if _satisfies_menace(question, blocks)]
    return max(legal, key=lambda blocks: (question.obeyed(blocks), -len(blocks)))


def _signature(question: Blockers, attacker: Id) -> object:
    return (
        attacker in question.menacing,
        question.must_be_blocked.count(attacker),
        tuple(attacker in blockable for blockable in question.options.values()),
        tuple(attacker in attackers for _blocker, attackers in question.requirements),
    )


def _choices(attackers: list[Id], capacity: int) -> Iterator[Ids]:
    for count in range(capacity + 1):
        yield from combinations(attackers, count)


def _satisfies_menace(question: Blockers, blocks: Pairs) -> bool:
    counts = Counter(attacker for _blocker, attacker in blocks)
    return all(counts[attacker] != 1 for attacker in question.menacing)
