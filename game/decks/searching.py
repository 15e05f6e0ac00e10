"""Cards by part of their name."""

from functools import cached_property
from heapq import nsmallest

from cardcache.keys import fold
from game.decks import catalogue
from game.decks.imported import Known, known_cards


class CardSearch:
    """It knows the names that there were at its first search."""

    @cached_property
    def _names(self) -> dict[str, str]:
        return catalogue.known_names()

    def find(self, typed: str, most: int) -> list[Known]:
        """Names with every word that is typed, those that begin so first. Failing that, a near miss."""
        whole, words = fold(typed), [fold(word) for word in typed.split()]
        if not whole:
            return []
        holding = [each for each in self._names if words[0] in each and all(word in each for word in words)]
        # Twice as many, since a card with two faces has three names.
        best = nsmallest(2 * most, holding, key=lambda each: (not each.startswith(whole), len(each), each))
        names = [self._names[each] for each in best] or [*filter(None, [catalogue.nearest(whole, self._names)])]
        return list({known.name: known for known in known_cards(names).values()}.values())[:most]
