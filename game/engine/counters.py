"""What counters do by their kind alone (122.1)."""

import re
from functools import cache

from game.abilities import changes as c
from game.abilities.effects import RemoveCounters
from game.abilities.queries import HasStatus, Pattern, Status, This
from game.abilities.terms import FINALITY, STUN, Happening, Keyword, Zone

COUNTER_EFFECTS: dict[str, c.Change] = {
    **{keyword: c.Grant(keyword) for keyword in Keyword},
    STUN: c.Replace(Pattern(Happening.UNTAP, HasStatus(Status.TAPPED)), c.Instead(RemoveCounters(STUN, 1, This()))),
    FINALITY: c.Replace(
        Pattern(Happening.MOVE, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD), c.GoTo(Zone.EXILE)
    ),
}


@cache
def size_bonus(kind: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind)
    return (int(found[1]), int(found[2])) if found else None
