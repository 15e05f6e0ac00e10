"""Which of several things to take, given what each would gain."""

from game.ai.card_worth import card_worth
from game.ai.situation import Situation
from game.engine.state import Id, Ids


def best_few(gains: dict[Id, float], fewest: int, most: int) -> Ids:
    """The best `fewest`, and up to `most` as long as they gain something."""
    ranked = sorted(gains, key=lambda each: -gains[each])[: max(0, most)]
    return tuple(each for place, each in enumerate(ranked) if place < fewest or gains[each] > 0)


def varied(situation: Situation, cards: Ids, types: int) -> Ids:
    """Few cards with so many card types among them: the best permanent, which may be put to use, and the worst."""
    game = situation.game
    worst_first = sorted(cards, key=lambda each: card_worth(game.traits(each)))
    chosen = [each for each in worst_first if game.traits(each).is_permanent][-1:]
    for each in worst_first:
        had = {word for other in chosen for word in game.traits(other).types}
        if len(had) < types and not had.issuperset(game.traits(each).types):
            chosen.append(each)
    return tuple(chosen)


def enough_power(gains: dict[Id, float], powers: dict[Id, int], total: int) -> Ids:
    """Creatures whose powers add up to the total, at little cost and with none to spare."""
    chosen = sorted((each for each in gains if powers[each] > 0), key=lambda each: gains[each] / powers[each])
    for each in tuple(chosen):
        if sum(powers[other] for other in chosen) - powers[each] >= total:
            chosen.remove(each)
    return tuple(chosen)
