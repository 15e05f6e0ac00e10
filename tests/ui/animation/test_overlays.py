import weakref

import pygame
import pytest

from game.ui.animation import Abandon, SchemeReveal, SlideUnder
from game.ui.animation.stage import Stage
from game.ui.art.face import CardFace

SCHEME = CardFace("A Scheme", "scheme")
DECK = pygame.Rect(540, 60, 122, 171)
ZONE = DECK.move(140, 0)
TABLE, FRONT, BACK = pygame.Color(0, 0, 200), pygame.Color(0, 200, 0), pygame.Color(200, 0, 0)
ROUNDING = (5, 5, 5)  # scaling shifts a colour slightly


def plain(size, color):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(color)
    return surface


class PlainSprites:
    def card(self, face, size):
        return plain(size, FRONT)

    def back(self, kind, size):
        return plain(size, BACK)


@pytest.fixture
def surface(app):
    app.surface.fill(TABLE)
    return app.surface


@pytest.fixture
def reveal(surface):
    return SchemeReveal(PlainSprites(), surface, SCHEME, DECK, ZONE, "A heading", "A caption")


def show(overlay, surface, dt):
    overlay.update(dt)
    surface.fill(TABLE)
    overlay.draw(surface)


def area_of(color, surface):
    (area,) = pygame.mask.from_threshold(surface, color, ROUNDING).get_bounding_rects()
    return area


def test_a_reveal_goes_from_the_deck_by_the_middle_to_the_command_zone(reveal, surface):
    show(reveal, surface, 0)
    assert area_of(BACK, surface) == DECK
    show(reveal, surface, 1.5)
    held = area_of(FRONT, surface)
    assert held.collidepoint(surface.get_rect().center)
    assert held.height > 0.6 * surface.height
    assert surface.get_at((5, 360)).b < TABLE.b / 3
    show(reveal, surface, 9)
    assert reveal.done
    assert area_of(FRONT, surface) == ZONE
    assert surface.get_at((5, 360)) == TABLE


def test_skipping_a_reveal_settles_the_card_and_skipping_again_ends_it(reveal):
    reveal.skip()
    assert (reveal.phase, reveal.done) == ("settle", False)
    reveal.skip()
    assert reveal.done


def test_a_reveal_ends_when_the_window_changes_size(reveal):
    reveal.draw(pygame.Surface((1400, 800)))
    assert reveal.done


def test_the_fire_leaves_the_card_itself_untouched(surface):
    show(Abandon(PlainSprites(), surface.size, SCHEME, ZONE, DECK), surface, 1.1)
    card = area_of(FRONT, surface)
    assert pygame.mask.from_threshold(surface, FRONT, ROUNDING).count() == card.width * card.height
    assert surface.get_at((card.left - 2, card.centery)).r > 60


@pytest.mark.parametrize("abandoned", [False, True])
def test_a_scheme_ends_hidden_under_the_deck(surface, abandoned):
    sprites = PlainSprites()
    overlay = (
        Abandon(sprites, surface.size, SCHEME, ZONE, DECK) if abandoned else SlideUnder(sprites, SCHEME, ZONE, DECK)
    )
    show(overlay, surface, 0)
    assert area_of(FRONT, surface) == ZONE
    while not overlay.done:
        show(overlay, surface, 1 / 60)
    assert pygame.mask.from_threshold(surface, TABLE, ROUNDING).count() == surface.width * surface.height


def test_a_stage_that_is_cut_short_is_freed_at_once(surface):
    stage = Stage(surface, [ZONE])
    stage.prepare(deadline=0)
    watched = weakref.ref(stage)
    del stage
    assert watched() is None


def test_a_plain_reveal_shows_the_card_in_one_place_only(surface):
    reveal = SchemeReveal(PlainSprites(), surface, SCHEME, DECK, ZONE, "A heading", plain=True)
    show(reveal, surface, 0.1)
    assert pygame.mask.from_threshold(surface, BACK, ROUNDING).count() == 0
    show(reveal, surface, 1)
    assert area_of(FRONT, surface).collidepoint(surface.get_rect().center)
    show(reveal, surface, 9)
    assert pygame.mask.from_threshold(surface, TABLE, ROUNDING).count() == surface.width * surface.height
