import pytest
from PIL import ImageStat

from game.ui.art.emblem import emblem_for
from game.ui.art.face import CardFace
from game.ui.art.picture import Emblem, paint

SIZE = (120, 90)


def test_the_seed_decides_the_picture():
    first, again, other = (paint(seed, "R", Emblem.HORNS, SIZE).tobytes() for seed in ("Ox", "Ox", "Yak"))
    assert first == again != other


def test_every_emblem_looks_different():
    assert len({paint("Ox", "U", emblem, SIZE).tobytes() for emblem in Emblem}) == len(Emblem)


@pytest.mark.parametrize("size", [(1, 1), (400, 20), (20, 400)])
def test_any_aspect_can_be_painted(size):
    assert paint("Ox", "UBR", Emblem.ECLIPSE, size, focus=(0.9, 0.9)).size == size


@pytest.mark.parametrize(("colors", "channel"), [("R", 0), ("G", 1), ("U", 2)])
def test_a_picture_takes_its_colour(colors, channel):
    means = ImageStat.Stat(paint("Ox", colors, Emblem.LANDSCAPE, SIZE)).mean
    assert means[channel] == max(means)


def test_the_light_follows_the_focus():
    banner = paint("Ox", "W", Emblem.VORTEX, (300, 80), focus=(0.8, 0.5)).convert("L")
    left, right = (ImageStat.Stat(banner.crop((x, 0, x + 100, 80))).mean[0] for x in (0, 200))
    assert right > 1.5 * left


@pytest.mark.parametrize(
    ("type_line", "keywords", "emblem"),
    [
        ("Basic Land — Forest", (), Emblem.LANDSCAPE),
        ("Creature — Zombie", (), Emblem.SKULL),
        ("Creature — Zombie", ("flying",), Emblem.WINGS),
        ("Creature — Dragon", ("Flying",), Emblem.DRAGON),
    ],
)
def test_the_emblem_follows_types_and_keywords(type_line, keywords, emblem):
    assert emblem_for(CardFace("Ox", type_line=type_line, keywords=keywords)) is emblem
