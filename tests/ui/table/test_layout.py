from itertools import combinations

import pygame
import pytest

from game.abilities.terms import Zone
from game.cards import find_card
from game.cards.tokens import SOLDIER
from game.engine.starting import empty_game
from game.ui.screens.table.layout import lay_out
from game.ui.screens.table.piles import rows_of
from game.variants import VARIANTS


def untagged(_thing):
    return None


def crowded(variant, seats, creatures):
    game = empty_game(VARIANTS[variant], "ABCDEF"[:seats], 0)
    for seat in range(seats):
        for name in ["Thragtusk"] * creatures + ["Forest", "Island", "Swamp"] * 3:
            game.create(find_card(name), seat, Zone.BATTLEFIELD)
        if variant == "rumble" or seat == 0:
            for zone in (Zone.SCHEME_DECK, *[Zone.COMMAND] * (1 if seat else 8)):
                game.create(find_card("My Laughter Echoes"), seat, zone)
    hand = tuple(game.create(find_card("Forest"), 0, Zone.HAND) for _card in range(20))
    return game, hand


@pytest.mark.parametrize("window", [(1280, 720), (1920, 1080), (1500, 1200), (3840, 2160)])
@pytest.mark.parametrize("variant", ["archenemy", "rumble"])
@pytest.mark.parametrize("seats", [2, 4, 6])
@pytest.mark.parametrize("creatures", [3, 40])
def test_everything_has_a_place_of_its_own(window, variant, seats, creatures):
    game, hand = crowded(variant, seats, creatures)
    layout = lay_out(game, window, hand, 0, untagged)
    panels = [layout.bar, layout.tabs, layout.hand_area, layout.prompt, layout.side.panel]
    panels += [seat.panel for seat in layout.seats]
    assert not any(first.colliderect(second) for first, second in combinations(panels, 2))
    things = [*game.battlefield, *game.zone(Zone.COMMAND), *hand]
    assert len({tuple(layout.places[thing]) for thing in things}) == len(things) - 6 * seats
    assert all(pygame.Rect((0, 0), window).contains(layout.places[thing]) for thing in things)
    for seat in layout.seats:
        assert seat.enlarged or all(seat.panel.contains(spot.rect) for spot in seat.spots)
        assert not (seat.command and any(seat.command.panel.colliderect(spot.rect) for spot in seat.spots))


def test_equal_tokens_pile_until_something_tells_them_apart():
    game = empty_game(VARIANTS["archenemy"], "AB", 0)
    tapped, hurt, armed, *rest = (game.create(SOLDIER, 0, Zone.BATTLEFIELD, is_token=True) for _token in range(6))
    game.update(tapped, tapped=True)
    game.update(hurt, damage=1)
    aura = game.create(find_card("Soul Ransom"), 0, Zone.BATTLEFIELD, attached_to=armed)
    piles = [(pile.things, pile.attached) for pile in rows_of(game, 0, untagged).fighters]
    assert piles == [((tapped,), ()), ((hurt,), ()), ((armed,), (aura,)), (tuple(rest), ())]
