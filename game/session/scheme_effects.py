"""Each scheme's effect on its archenemy's win rate.

Long games see more schemes, so whether a scheme was set in motion says as much about the game as about the scheme.
Games are divided instead by what the shuffle alone decides: whether the scheme came early.
"""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from game.abilities.terms import Happening, Zone
from game.engine.game import Game
from game.engine.state import Id
from game.session.rates import Estimate, difference, win_rate

TOP = 5
# On each side of a comparison. With fewer, its interval is too wide to say anything.
FEWEST_GAMES = 10


class Opening(Struct, frozen=True):
    """The schemes that came early for one archenemy in one game. `owner` is as in SchemeEffect."""

    seat: Id
    early: frozenset[str]
    owner: str | None


class SchemeEffect(Struct, frozen=True):
    """`effect` is the early win rate less the other, or None with too few games."""

    # The name of the player whose deck it is in, or None for a common deck.
    owner: str | None
    name: str
    early_games: int
    early_wins: int
    other_games: int
    other_wins: int
    effect: Estimate | None

    @property
    def is_clear(self) -> bool:
        return self.effect is not None and not self.effect.low <= 0 <= self.effect.high


def own_openings(dealt: Game) -> list[Opening]:
    """The top of each player's own scheme deck, before the game begins."""
    tops = {seat: dealt.zone(Zone.SCHEME_DECK, seat)[:TOP] for seat in range(len(dealt.state.players))}
    return [Opening(seat, frozenset(map(dealt.name, top)), dealt.name(seat)) for seat, top in tops.items() if top]


def common_openings(played: Game) -> list[Opening]:
    """The top of a common deck may go to anybody, so each player's first scheme stands for it."""
    firsts: dict[Id, str] = {}
    for event, cards in played.log:
        if event.kind is Happening.SET_IN_MOTION:
            firsts.setdefault(event.player, cards[event.subject].name)
    return [Opening(seat, frozenset({name}), None) for seat, name in firsts.items()]


def scheme_effects(openings: Iterable[tuple[Opening, bool]]) -> list[SchemeEffect]:
    """From openings and whether their archenemy won. Deck by deck, the best scheme first."""
    totals: Counter[tuple[str | None, bool]] = Counter()
    early: Counter[tuple[str | None, str, bool]] = Counter()
    for opening, won in openings:
        totals[opening.owner, won] += 1
        early.update((opening.owner, name, won) for name in opening.early)
    effects = []
    for deck, name in {(deck, name) for deck, name, _won in early}:
        wins, games = early[deck, name, True], early[deck, name, True] + early[deck, name, False]
        other_wins, other_games = totals[deck, True] - wins, totals[deck, True] + totals[deck, False] - games
        effect = None
        if min(games, other_games) >= FEWEST_GAMES:
            effect = difference(win_rate(wins, games), win_rate(other_wins, other_games))
        effects.append(SchemeEffect(deck, name, games, wins, other_games, other_wins, effect))
    return sorted(effects, key=_order)


def _order(scheme: SchemeEffect) -> tuple[str, bool, float, str]:
    return scheme.owner or "", scheme.effect is None, -scheme.effect.value if scheme.effect else 0, scheme.name
