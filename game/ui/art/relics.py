"""Emblems of made things. The numbers are the drawings' coordinates."""

from game.ui.art.geometry import Point, circle, curve, diamond, mirrored, polar, spread, symmetric, turned
from game.ui.art.pen import FACET, RIM, SHADOW, STEEL, Pen


def blades(pen: Pen) -> None:
    weapon, lean = pen.chance.choice((_sword, _sword, _axe)), pen.chance.uniform(28, 44)
    arrangement = pen.chance.choice(("crossed", "fan", "wreathed"))
    if arrangement == "wreathed":
        _wreath(pen)
    else:
        for _side in pen.both_sides():
            weapon(pen, lean + (12 if arrangement == "fan" else 0))
    if arrangement == "crossed":
        pen.gem((0, 0), 0.11)
    else:
        _sword(pen, 0)


def _sword(pen: Pen, angle: float) -> None:
    edge = [(0, -1.04), (0.115, -0.8), (0.08, 0.25), (0.12, 0.42), (0, 0.42)]
    guard = symmetric([(0, 0.36), (0.2, 0.41), (0.36, 0.3), (0.27, 0.5), (0, 0.53)])
    pen.shape(turned(edge, angle), SHADOW + 10)
    pen.shape(turned(mirrored(edge), angle), STEEL)
    pen.shape(turned(symmetric([(0.04, 0.5), (0.035, 0.84)]), angle))
    pen.shape(turned(guard, angle), FACET - 20)
    pen.shape(turned(diamond((0, 0.87), 0.08, 0.1), angle), FACET)
    pen.shine(turned(diamond((0, 0.45), 0.04, 0.06), angle))


def _axe(pen: Pen, angle: float) -> None:
    edge = curve((0.36, -0.98), (0.66, -0.6), (0.36, -0.22))
    head = [*curve((0, -0.7), (0.24, -0.7), edge[0]), *edge, *curve(edge[-1], (0.24, -0.5), (0, -0.5)), (-0.24, -0.6)]
    pen.shape(turned(symmetric([(0, -1.02), (0.04, -0.85), (0.04, 0.95)]), angle))
    pen.shape(turned(head, angle), FACET - 20)
    pen.shape(turned(edge + curve(edge[-1], (0.46, -0.6), edge[0]), angle), RIM)


def _wreath(pen: Pen) -> None:
    for _side in pen.both_sides():
        for angle in spread(42, 168, 9):
            root = polar(angle, 0.68)
            pen.blade(root, polar(angle - 8, 0.84), polar(angle - 22, 0.93), 0.06)
            pen.blade(root, polar(angle - 12, 0.62), polar(angle - 28, 0.55), 0.05)


def shield(pen: Pen) -> None:
    backing = pen.chance.choice(("spears", "wreath", "plumes"))
    if backing == "wreath":
        _wreath(pen)
    for _side in pen.both_sides():
        if backing == "spears":
            for angle in (34.0, 60.0):
                pen.line([polar(angle, -1.05), polar(angle, 0.8)], 0.04, SHADOW)
                pen.blade(polar(angle, 0.7), polar(angle, 0.9), polar(angle, 1.16), 0.07, STEEL)
        elif backing == "plumes":
            for angle in spread(130, 55, 5):
                pen.blade((0.2, 0.1), polar(angle + 14, 0.75), polar(angle, 1.3 - angle / 300), 0.1)
    top = curve((0, pen.chance.uniform(-0.74, -0.56)), (0.22, -0.46), (0.48, -0.52))
    outline = top + curve((0.48, -0.52), (0.58, 0.38), (0, 0.8))
    pen.halves(outline, FACET, STEEL + 15)
    pen.halves([(x * 0.8, y * 0.8) for x, y in outline])
    device = pen.chance.choice(("star", "chevrons", "sun"))
    if device == "chevrons":
        for height in (-0.26, -0.02):
            pen.shine(symmetric([(0, height), (0.25, height + 0.2), (0.21, height + 0.3), (0, height + 0.13)]), 225)
    elif device == "star":
        pen.shine(symmetric([(0, -0.38), (0.055, -0.08), (0.27, -0.02), (0.055, 0.04), (0, 0.46)]))
    else:
        pen.orb((0, 0), 0.11)
        for angle in range(0, 360, 30):
            pen.shine(turned(diamond((0, -0.21), 0.022, 0.08), angle))


def crown(pen: Pen) -> None:
    points, flare = pen.chance.randint(2, 4), pen.chance.uniform(0.62, 0.9)
    for _side in pen.both_sides():
        for share in spread(1, 0, points + 1)[:-1]:
            tip = (flare * share, -0.74 + 0.42 * share)
            pen.blade((0.42 * share, 0.46), (0.44 * share, -0.05), tip, 0.12)
            pen.shape(circle(0.045, tip, steps=12), FACET)
    pen.blade((0, 0.46), (0, -0.1), (0, -1), 0.17, STEEL - 20)
    pen.halves([*curve((0, 0.3), (0.36, 0.3), (0.6, 0.18)), *curve((0.54, 0.44), (0.34, 0.56), (0, 0.56))])
    for _side in pen.both_sides():
        pen.gem((0.22, 0.41), 0.05)
        pen.gem((0.42, 0.36), 0.045)
    pen.gem((0, 0.42), 0.06)
    pen.gem((0, -0.08), 0.11)


def crystals(pen: Pen) -> None:
    fan = pen.chance.uniform(38, 62)
    for angle in sorted(spread(-fan, fan, pen.chance.choice((5, 7))), key=abs, reverse=True):
        length = 1.75 - abs(angle) / 75 + pen.chance.uniform(-0.18, 0.05)
        _crystal(pen, angle + pen.chance.uniform(-5, 5), length)
    for angle in (-55, 48, -10):
        _crystal(pen, angle, pen.chance.uniform(0.45, 0.65))
    pen.shine(diamond((0, -0.05), 0.04, 0.26))


def _crystal(pen: Pen, angle: float, length: float) -> None:
    def placed(*points: Point) -> list[Point]:
        return [(x, y + 0.85) for x, y in turned([(x * length, y * length) for x, y in points], angle)]

    pen.shape(placed((-0.04, 0), (-0.115, -0.76), (0, -1), (0.115, -0.76), (0.04, 0)))
    pen.shape(placed((-0.04, 0), (-0.115, -0.76), (-0.035, -0.72), (-0.01, 0)), STEEL - 15)
    pen.shape(placed((-0.01, 0), (-0.035, -0.72), (0, -1), (0.05, -0.73), (0.015, 0)), FACET - 10)
    pen.shape(placed((-0.115, -0.76), (0, -1), (-0.035, -0.72)), RIM - 25)


def gear(pen: Pen) -> None:
    bearing = pen.chance.uniform(40, 140)
    _cog(pen, polar(bearing, 0.85), 0.32, 8)
    _cog(pen, polar(bearing + pen.chance.uniform(140, 200), 0.82), 0.27, 7)
    _cog(pen, (0, 0), 0.72, pen.chance.randint(9, 16))
    pen.shape(circle(0.44), STEEL + 30)
    spokes = pen.chance.randint(3, 8)
    for spoke in range(spokes):
        angle = 360 * spoke / spokes
        pen.blade((0, 0), polar(angle + 20, 0.3), polar(angle, 0.56), 0.1)
    pen.shape(circle(0.19))
    pen.orb((0, 0), 0.11)


def _cog(pen: Pen, centre: Point, radius: float, teeth: int) -> None:
    profile = ((0, 0.83), (0.12, 1), (0.44, 1), (0.56, 0.83))
    outline = [
        polar(360 * (tooth + along) / teeth, radius * out, centre) for tooth in range(teeth) for along, out in profile
    ]
    pen.shape(outline, FACET - 12)
    pen.shape(circle(radius * 0.72, centre), SHADOW, STEEL)
    pen.shape(circle(radius * 0.25, centre, steps=20), STEEL)


def star(pen: Pen) -> None:
    points, swirl = pen.chance.choice((5, 6, 8, 10)), pen.chance.choice((0, 0, 20))
    pen.line(circle(0.56, steps=90), 0.05, SHADOW)
    for offset, length in ((0.5, 0.74), (0, 1)):
        for point in range(points):
            angle = 360 * (point + offset) / points
            pen.blade((0, 0), polar(angle + swirl, length * 0.55), polar(angle, length), 0.1 * length, FACET + 16)
    pen.shape(circle(0.23))
    pen.orb((0, 0), 0.13)
