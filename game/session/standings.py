"""The figures of a deck's results."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.session.harm import Harm
from game.session.rates import Estimate, win_rate
from game.session.records import DeckLabel, Result


@dataclass(frozen=True)
class Standing:
    """One deck's results, the oldest first. There is at least one."""

    results: list[Result]

    @property
    def deck(self) -> DeckLabel:
        return self.results[-1].deck

    @property
    def games(self) -> int:
        return len(self.results)

    @cached_property
    def winning_turns(self) -> list[int]:
        return [result.turn for result in self.results if result.ending == "win"]

    @property
    def wins(self) -> int:
        return len(self.winning_turns)

    @property
    def rate(self) -> Estimate:
        return win_rate(self.wins, self.games)

    @cached_property
    def rates_so_far(self) -> list[float]:
        """The win rate after each game."""
        rates, wins = [], 0
        for games, result in enumerate(self.results, 1):
            wins += result.ending == "win"
            rates.append(wins / games)
        return rates

    @cached_property
    def worst_schemes(self) -> list[tuple[str, Harm]]:
        """Those that did any harm, the most for each time in motion first."""
        totals: dict[str, Harm] = {}
        for result in self.results:
            for name, harm in result.schemes.items():
                totals[name] = totals[name] + harm if name in totals else harm
        harmful = [(name, harm) for name, harm in totals.items() if harm.mean_points > 0]
        return sorted(harmful, key=lambda each: (-each[1].mean_points, -each[1].times, each[0]))


def standings(results: Iterable[Result]) -> dict[str, Standing]:
    """By the deck's key, the last played first. `results` come the oldest first."""
    by_deck = defaultdict[str, list[Result]](list)
    for result in results:
        by_deck[result.deck.key].append(result)
    latest_first = sorted(by_deck.items(), key=lambda each: each[1][-1].date, reverse=True)
    return {key: Standing(own) for key, own in latest_first}
