"""Emblems of living things. The numbers are the drawings' coordinates."""

from itertools import pairwise

from game.ui.art.geometry import Point, between, circle, curve, diamond, polar, spread, symmetric
from game.ui.art.pen import FACET, RIM, SHADOW, STEEL, Pen


def wings(pen: Pen) -> None:
    lift, feathers = pen.chance.uniform(0, 1), pen.chance.randint(7, 10)
    arm = curve((0.06, 0.12), (0.2, -0.1 - 0.1 * lift), (0.46 - 0.08 * lift, -0.16 - 0.22 * lift), feathers - 1)
    angles = spread(158 - 14 * lift, 72 - 36 * lift, feathers)
    for _side in pen.both_sides():
        pen.blade((0, 0.2), (0.08, 0.6), (0.24, 0.86), 0.06)
        for reach, tone in ((1, FACET), (0.62, FACET + 14), (0.33, STEEL - 14)):
            for root, angle, length in zip(arm, angles, spread(0.52, 0.8, feathers), strict=True):
                bend, tip = polar(angle + 12, length * reach / 2, root), polar(angle, length * reach, root)
                pen.blade(root, bend, tip, 0.075 * reach**0.4, tone)
    pen.blade((0, 0.1), (0, 0.5), (0, 1), 0.08)
    pen.halves([(0, -0.5), (0.07, -0.33), (0.05, -0.22), (0.16, -0.02), (0.11, 0.26), (0, 0.52)])
    pen.gem((0, 0.04), 0.1)
    if pen.chance.random() < 0.5:
        pen.line(circle(0.2, (0, -0.58), 0.3), 0.028, FACET)


def dragon(pen: Pen) -> None:
    wrist = (pen.chance.uniform(0.48, 0.6), pen.chance.uniform(-0.7, -0.42))
    fingers = pen.chance.randint(3, 5)
    reaches = zip(spread(pen.chance.uniform(88, 108), 172, fingers), spread(0.66, 0.9, fingers), strict=True)
    tips = [*(polar(angle, length, wrist) for angle, length in reaches), (0.06, 0.45)]
    horn_tip = (pen.chance.uniform(0.1, 0.3), -0.86)
    for _side in pen.both_sides():
        for index, (tip, next_tip) in enumerate(pairwise(tips)):
            scallop = curve(tip, between(between(tip, next_tip, 0.5), wrist, 0.32), next_tip)
            pen.shape([wrist, *scallop], STEEL - 12 * index)
        pen.shape([wrist, (0.06, 0.45), (0.06, -0.05)], FACET - 20)
        for tip in tips[:-1]:
            middle = between(wrist, tip, 0.5)
            pen.blade(wrist, (middle[0] + 0.07, middle[1] - 0.07), tip, 0.03)
        pen.blade((0.04, 0.1), (0.42, -0.05), (wrist[0] - 0.02, wrist[1] - 0.24), 0.07)
    pen.blade((0, 0.3), (-0.3, 1), (0.45, 0.95), 0.07)
    for height in spread(0.42, -0.02, 5):
        pen.halves([(0, height - 0.15), (0.2 - height / 5, height - 0.08), (0.11, height + 0.1), (0, height + 0.22)])
    for _side in pen.both_sides():
        pen.blade((0.06, -0.26), (0.3, -0.48), horn_tip, 0.05)
        pen.blade((0.08, -0.14), (0.22, -0.2), (0.32, -0.34), 0.035)
    pen.halves([(0, -0.46), (0.1, -0.38), (0.19, -0.24), (0.16, -0.1), (0.08, 0), (0.06, 0.14), (0, 0.21)])
    for _side in pen.both_sides():
        pen.shine([(0.035, -0.14), (0.15, -0.25), (0.12, -0.15)])


def horns(pen: Pen) -> None:
    bend, tip = pen.chance.choice((((1.2, -0.3), (0.5, -1)), ((0.8, -0.15), (1.05, -0.8)), ((0.7, -0.6), (0.3, -1.05))))
    branched, tusked = pen.chance.random() < 0.45, pen.chance.random() < 0.6
    width, jaw = pen.chance.uniform(0.33, 0.42), pen.chance.uniform(0.13, 0.22)
    _mane(pen, 75, 165, pen.chance.randint(3, 6), 0.85)
    for _side in pen.both_sides():
        if branched:
            for x, y in curve((0.12, -0.16), bend, tip)[3:9:2]:
                pen.blade((x, y), (x + 0.02, y - 0.2), (x - 0.14, y - 0.4), 0.04)
        pen.blade((0.12, -0.16), bend, tip, 0.075 if branched else 0.125, STEEL - 20)
    _muzzle(pen, width, jaw)
    if tusked:
        for _side in pen.both_sides():
            pen.blade((jaw - 0.04, 0.62), (jaw + 0.3, 0.6), (jaw + 0.27, 0.2), 0.045, RIM)
    pen.gem((0, -0.19), 0.065)


def fangs(pen: Pen) -> None:
    ear = (pen.chance.uniform(0.38, 0.6), pen.chance.uniform(-0.92, -0.7))
    jaw = pen.chance.uniform(0.13, 0.2)
    _mane(pen, pen.chance.choice((12, 65)), 170, 9, 0.98)
    _mane(pen, 70, 160, 6, 0.72)
    for _side in pen.both_sides():
        pen.shape([(0.1, -0.36), ear, (0.46, -0.1)])
        pen.shape([(0.22, -0.33), between(ear, (0.3, -0.2), 0.25), (0.38, -0.2)], STEEL, None)
        pen.blade((jaw - 0.05, 0.5), (jaw, 0.72), (jaw - 0.06, 0.92), 0.045, 235)
    _muzzle(pen, 0.44, jaw)


def _mane(pen: Pen, first: float, last: float, locks: int, length: float) -> None:
    for _side in pen.both_sides():
        for angle in spread(last, first, locks):
            pen.blade((0, 0.05), polar(angle - 14, length * 0.6), polar(angle + 4, length, (0, 0.08)), 0.12)


def _muzzle(pen: Pen, width: float, jaw: float) -> None:
    outline = [(0, -0.46), (0.22, -0.38), (width, -0.12), (width - 0.03, 0.16), (jaw + 0.04, 0.38), (jaw, 0.62)]
    pen.halves([*outline, (0, 0.72)])
    for side in pen.both_sides():
        pen.shape([(0.08, 0.16), (width - 0.03, 0.14), (jaw + 0.04, 0.38), (0.1, 0.46)], FACET - 18 * side, None)
        pen.shape([(0.03, 0.06), (width + 0.04, -0.24), (width - 0.06, 0.02), (0.1, 0.16)], 0, STEEL)
        pen.shine([(0.09, 0.08), (width - 0.07, -0.09), (width - 0.14, 0.07)])
        pen.line([(0.04, 0.08), (0.08, 0.47)], tone=STEEL)
    pen.shape(symmetric([(0, 0.46), (0.1, 0.48), (0.07, 0.56), (0, 0.61)]), 0, STEEL)


def eye(pen: Pen) -> None:
    limbs = [
        (angle + pen.chance.uniform(-8, 8), pen.chance.uniform(-42, 42), pen.chance.uniform(0.85, 1.1))
        for angle in spread(18, 162, pen.chance.randint(4, 7))
    ]
    for _side in pen.both_sides():
        for angle, curl, length in limbs:
            pen.blade(polar(angle, 0.1), polar(angle + curl, length * 0.75), polar(angle - curl / 3, length), 0.085)
    opening = pen.chance.uniform(0.34, 0.48)
    pen.shape(circle(0.42), FACET - 20)
    pen.shape(_almond(0.62, opening + 0.2))
    pen.shape(_almond(0.46, opening), 250)
    pen.shine(_almond(0.46, opening), 150)
    pen.shape(circle(opening / 2), STEEL + 20, SHADOW)
    for angle in range(0, 360, 20):
        pen.line([polar(angle, opening * 0.15), polar(angle, opening * 0.45)], tone=FACET)
    pen.shape([(y, x) for x, y in _almond(opening / 2, 0.13)], 0, None)
    pen.orb((-0.08, -0.08), 0.03)


def _almond(half_width: float, bulge: float) -> list[Point]:
    left, right = (-half_width, 0), (half_width, 0)
    return curve(left, (0, -bulge), right) + curve(right, (0, bulge), left)


def skull(pen: Pen) -> None:
    crowned = pen.chance.random() < 0.6
    spikes = spread(10, pen.chance.uniform(50, 110), pen.chance.randint(3, 6))
    for _side in pen.both_sides():
        for angle in spread(172, 112, 5):
            pen.blade((0, 0.25), polar(angle + 12, 0.5, (0, 0.25)), polar(angle, 0.85, (0, 0.25)), 0.11)
        if crowned:
            for angle in spikes:
                pen.blade(polar(angle, 0.2), polar(angle, 0.6), polar(angle, 1.02 - angle / 600), 0.075)
        else:
            pen.blade((0.2, -0.28), (1.05, -0.3), (0.62, -1), 0.12)
    pen.halves([(0, 0.3), (0.28, 0.25), (0.23, 0.56), (0.1, 0.68), (0, 0.69)])
    cranium = curve((0, -0.58), (0.47, -0.57), (0.43, -0.08))
    pen.halves([*cranium, (0.38, 0.04), (0.43, 0.17), (0.24, 0.28), (0.2, 0.4), (0, 0.42)], FACET - 20, STEEL - 35)
    for _side in pen.both_sides():
        pen.shape([(0.42, -0.1), (0.3, -0.24), (0.29, -0.42), (0.39, -0.34)], SHADOW, None)
        pen.shape([(0.4, 0.18), (0.2, 0.19), (0.2, 0.36), (0.24, 0.28)], SHADOW, None)
        pen.shape([(0.04, 0), (0.33, -0.17), (0.36, -0.04), (0.29, 0.1), (0.13, 0.12)], 0, STEEL)
        pen.blade((0.02, 0), (0.2, -0.12), (0.44, -0.24), 0.035, STEEL)
        pen.shine([(0.12, 0.04), (0.3, -0.06), (0.25, 0.05)])
        for across in (0.035, 0.105, 0.17):
            pen.shape([(across - 0.03, 0.35), (across + 0.03, 0.35), (across, 0.48 + across / 2)], RIM, SHADOW)
    pen.shape(symmetric([(0, 0.1), (0.065, 0.26), (0, 0.23)]), 0, None)
    pen.line([(0.12, -0.56), (0.08, -0.42), (0.15, -0.35), (0.1, -0.24)], 0.016, 0)


def tree(pen: Pen) -> None:
    fork = pen.chance.uniform(20, 32)

    def grow(root: Point, angle: float, length: float, depth: int) -> None:
        tip = polar(angle, length, root)
        bend = polar(angle + pen.chance.uniform(-22, 22), length / 2, root)
        pen.line(curve(root, bend, tip, 4), 0.008 + 0.0042 * depth**2, SHADOW)
        if depth < 2:
            leaf = polar(pen.chance.uniform(0, 360), 0.05, tip)
            pen.shape(circle(pen.chance.uniform(0.03, 0.06), leaf, 0.7, 6), pen.chance.randint(SHADOW, STEEL), None)
        if depth:
            for turn in (-fork, fork):
                grow(tip, angle + turn + pen.chance.uniform(-12, 12), length * pen.chance.uniform(0.7, 0.84), depth - 1)

    for bough in (-42, 0, 42):
        grow((0, 0.3), bough + pen.chance.uniform(-8, 8), 0.36, 4)
    pen.halves([(0, 0.16), *curve((0.08, 0.2), (0.02, 0.85), (0.45, 1.1)), (0, 1.1)], SHADOW, FACET - 20)
    for _fruit in range(9):
        pen.orb(polar(pen.chance.uniform(-95, 95), pen.chance.uniform(0.45, 0.85)), 0.02)
    pen.gem((0, 0.48), 0.05)


def flame(pen: Pen) -> None:
    for reach, tone in ((1, FACET), (0.72, STEEL)):
        for offset in sorted(spread(-1, 1, 7), key=abs, reverse=True):
            height = (1.8 - 0.85 * abs(offset) + pen.chance.uniform(-0.15, 0.1)) * reach
            tip = (offset * 0.62 * reach + pen.chance.uniform(-0.16, 0.16), 0.8 - height)
            pen.blade((0, 0.82), (offset * reach * 1.05, 0.8 - height * 0.4), tip, 0.17 * reach, tone)
    for offset in (-1, 1, 0):
        tip = (offset * 0.2 + pen.chance.uniform(-0.1, 0.1), -0.15 + 0.3 * abs(offset))
        pen.wisp(curve((0, 0.74), (offset * 0.36 - tip[0] / 2, 0.4), tip), 0.13 - 0.05 * abs(offset), 235)
    for _ember in range(10):
        pen.shine(diamond(polar(pen.chance.uniform(-100, 100), pen.chance.uniform(0.7, 1.05)), 0.014, 0.04))


def staff(pen: Pen) -> None:
    """A hooded figure holding one."""
    hand, peak = pen.chance.choice((-1, 1)), pen.chance.uniform(-0.8, -0.62)
    collar = pen.chance.randint(0, 3)
    for _side in pen.both_sides():
        for spike in range(collar):
            pen.blade((0.1, 0), (0.4, -0.12), polar(32 + 19 * spike, 0.74 - 0.06 * spike), 0.06)
    pen.halves(
        [(0, -0.15), (0.34, -0.06), *curve((0.38, 0.1), (0.4, 0.7), (0.72, 1.15)), (0, 1.15)], SHADOW, FACET - 22
    )
    for _side in pen.both_sides():
        for fold in (0.46, 0.22):
            pen.blade((fold / 2, 0.05), (fold * 0.6, 0.7), (fold * 1.2, 1.15), 0.06)
        pen.blade((0.02, -0.1), (0.36, -0.14), (0.54, 0.24), 0.11)
    pen.halves([*curve((0, peak), (0.25, -0.52), (0.25, -0.18)), (0, 0.1)])
    pen.shape(symmetric([*curve((0, -0.48), (0.14, -0.4), (0.15, -0.2)), (0, -0.02)]), 0, STEEL)
    for _side in pen.both_sides():
        pen.shine([(0.025, -0.25), (0.11, -0.3), (0.085, -0.235)])
    pen.gem((0, 0.17), 0.05)
    x = 0.7 * hand
    pen.shape([(x - 0.025, -0.4), (x + 0.025, -0.4), (x + 0.025, 1.15), (x - 0.025, 1.15)], FACET)
    pen.blade((0.25 * hand, 0.2), (0.5 * hand, 0.5), (x + 0.07 * hand, 0.16), 0.11)
    for prong in (-1, 1):
        pen.blade((x, -0.3), (x + 0.32 * prong, -0.56), (x + 0.06 * prong, -0.86), 0.04)
    pen.orb((x, -0.58), 0.095)
