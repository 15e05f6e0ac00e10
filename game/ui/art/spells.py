"""Emblems made of light. The numbers are the drawings' coordinates."""

from game.ui.art.geometry import Point, circle, diamond, polar, spread, turned
from game.ui.art.pen import Pen


def vortex(pen: Pen) -> None:
    twist = pen.chance.choice((-1, 1)) * pen.chance.uniform(200, 340)
    arms, squash, tilt = pen.chance.randint(2, 5), pen.chance.uniform(0.6, 1), pen.chance.uniform(-30, 30)
    for strand in range(42):
        start = 360 * strand / arms + pen.chance.gauss(0, 42 / arms)
        reach = pen.chance.uniform(0.65, 1.2)
        spiral = [polar(start + twist * share, 0.06 + reach * share**1.4) for share in spread(0, 1, 28)]
        spine = turned([(x, y * squash) for x, y in spiral], tilt)
        pen.wisp(spine, pen.chance.uniform(0.004, 0.022), 70 + 4 * strand)
    pen.orb((0, 0), 0.13)


def bolt(pen: Pen) -> None:
    def strike(start: Point, heading: float, steps: int, width: float) -> None:
        for step in range(steps):
            end = polar(heading + pen.chance.uniform(10, 50) * (-1) ** step, pen.chance.uniform(0.07, 0.2), start)
            if max(map(abs, end)) > 1.25:
                return
            pen.streak([start, end], width * (1 - 0.7 * step / steps))
            if width > 0.02 and pen.chance.random() < 0.45:
                strike(end, heading + pen.chance.choice((-48, 48)), steps // 2, width * 0.42)
            start = end

    forks, first = pen.chance.randint(3, 5), pen.chance.uniform(0, 360)
    for fork in range(forks):
        strike((0, 0), first + 360 * fork / forks, 10, 0.06)
    pen.streak(circle(0.3), brightness=170)
    pen.orb((0, 0), 0.14)


def beam(pen: Pen) -> None:
    lean, foot = pen.chance.choice((0, 0, -24, 24)), 0.62
    for across in spread(-1, 1, 7):
        width = pen.chance.uniform(0.01, 0.04) if across else 0.08
        ray = [(across * 0.3 - width, -1.38), (across * 0.3 + width, -1.38), (across * 0.06, foot)]
        pen.shine(turned(ray, lean), round(255 - 110 * abs(across)))
    for height in spread(-0.6, 0.25, pen.chance.randint(2, 4)):
        pen.streak(turned(circle(0.55 + height * pen.chance.uniform(-0.4, 0.4), (0, height), 0.2), lean), 0.018, 220)
    impact = turned([(0, foot)], lean)[0]
    for _spark in range(22):
        angle, length = pen.chance.uniform(-88, 88), pen.chance.uniform(0.3, 0.75)
        pen.wisp([polar(angle, length * share, impact) for share in spread(0.1, 1, 4)], 0.012, 220)
    pen.shine(circle(0.27, impact, 0.42))


def sigil(pen: Pen) -> None:
    points, stride = pen.chance.choice(((4, 1), (6, 2), (7, 2), (7, 3), (8, 3), (9, 3)))
    for radius, width in ((0.92, 0.024), (0.73, 0.014), (0.24, 0.014)):
        pen.streak(circle(radius), width, 235)
    for point in range(points):
        corner = polar(360 * point / points, 0.73)
        pen.streak([corner, polar(360 * (point + stride) / points, 0.73)], 0.018)
        pen.orb(corner, 0.045)
    for angle in range(0, 360, 12):
        rune = [
            (pen.chance.choice((-0.04, 0, 0.04)), pen.chance.choice((-0.87, -0.825, -0.78))) for _stroke in range(4)
        ]
        pen.streak(turned(rune, angle), brightness=225)
    pen.shine(diamond((0, 0), 0.1, 0.19))


def eclipse(pen: Pen) -> None:
    pen.shape(circle(0.655, steps=120), 5, None)
    flare = polar(pen.chance.choice((-1, 1)) * pen.chance.uniform(15, 55), 0.65)
    for share in spread(1, 0.25, 24):
        pen.shine(circle(0.26 * share, flare), min(255, round(460 * (1 - share) ** 2)))
    pen.shine(diamond(flare, 0.8, 0.014))
    pen.shine(diamond(flare, 0.012, 0.32))
