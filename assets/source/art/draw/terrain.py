"""Mountain outlines."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from art.draw.shape import Point, Shape, curve, polygon


def skyline(peaks: str, seed: int, roughness: float = 0.09) -> list[Point]:
    """Joins summits and saddles, written `x,y x,y ...`, by rugged slopes."""
    chance = Random(seed)
    points = [(float(x), float(y)) for x, y in (peak.split(",") for peak in peaks.split())]
    for _ in range(2):
        finer = [points[0]]
        for (ax, ay), (bx, by) in pairwise(points):
            reach = roughness * (abs(bx - ax) + abs(by - ay))
            finer += [((ax + bx) / 2, (ay + by) / 2 + chance.uniform(-reach, reach)), (bx, by)]
        points = finer
    return [(x, y) for x, y, _ in curve(points).walk(6 * len(points))]


def massif(crest: Sequence[Point], foot: float) -> Shape:
    return polygon((crest[0][0], foot), *crest, (crest[-1][0], foot))
