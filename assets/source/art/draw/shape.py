"""Outlines to fill, stroke or clip to."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
import skia

from art import ASSETS

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    outline: skia.Path

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(skia.Op(self.outline, other.outline, skia.kUnion_PathOp))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(skia.Op(self.outline, other.outline, skia.kDifference_PathOp))

    def moved(self, x: float, y: float) -> "Shape":
        outline = skia.Path(self.outline)
        outline.offset(x, y)
        return Shape(outline)

    def walk(self, steps: int) -> list[tuple[float, float, float]]:
        """The position and heading at even steps along the outline, both ends included."""
        measure = skia.PathMeasure(self.outline, False)
        stops = (measure.getPosTan(measure.getLength() * i / steps) for i in range(steps + 1))
        return [(at.x(), at.y(), math.degrees(math.atan2(to.y(), to.x()))) for at, to in stops]


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    return Shape(skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), radius, radius))


def oval(x: float, y: float, wide: float, tall: float) -> Shape:
    return Shape(skia.Path().addOval(skia.Rect(x - wide, y - tall, x + wide, y + tall)))


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def line(*points: Point) -> Shape:
    return Shape(skia.Path().addPoly([skia.Point(*point) for point in points], False))


def polygon(*points: Point) -> Shape:
    return Shape(skia.Path().addPoly([skia.Point(*point) for point in points], True))


def curve(points: Sequence[Point], *, closed: bool = False) -> Shape:
    """A Catmull-Rom spline through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    outline = skia.Path().moveTo(*points[0])
    for i in range(len(padded) - 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = padded[i : i + 4]
        leaving = bx + (cx - ax) / 6, by + (cy - ay) / 6
        arriving = cx - (dx - bx) / 6, cy - (dy - by) / 6
        outline.cubicTo(*leaving, *arriving, cx, cy)
    return Shape(outline.close() if closed else outline)


def path(data: str) -> Shape:
    """SVG path data, limited to the absolute commands M, L, Q, C and Z."""
    outline = skia.Path()
    commands = {
        "M": (outline.moveTo, 2),
        "L": (outline.lineTo, 2),
        "Q": (outline.quadTo, 4),
        "C": (outline.cubicTo, 6),
    }
    for letter, text in re.findall(r"([A-Z])([^A-Z]*)", data):
        if letter == "Z":
            outline.close()
            continue
        add, count = commands[letter]
        numbers = [float(word) for word in text.split()]
        for start in range(0, len(numbers), count):
            add(*numbers[start : start + count])
    return Shape(outline)


@cache
def typeface(name: str) -> skia.Typeface:
    return skia.Typeface.MakeFromFile(str(ASSETS / "fonts" / name))


def lettering(text: str, x: float, y: float, size: float, font: str = "title.ttf") -> Shape:
    """The outline of a line of text, with its ink centred on the point."""
    face = skia.Font(typeface(font), size)
    face.setLinearMetrics(True)
    glyphs = face.textToGlyphs(text)
    if 0 in glyphs:
        raise ValueError(f"{font} cannot letter {text}: add it to fonts.LETTERING")
    outline = skia.Path()
    for glyph, offset in zip(glyphs, face.getXPos(glyphs), strict=True):
        outline.addPath(face.getPath(glyph), offset, 0)
    bounds = outline.computeTightBounds()
    return Shape(outline).moved(x - bounds.centerX(), y - bounds.centerY())


def ribbon(spine: Shape, *widths: float) -> Shape:
    """A brush stroke along the spine, passing evenly through the given widths."""
    steps = 6 * len(widths)
    halves = np.interp(np.linspace(0, len(widths) - 1, steps + 1), range(len(widths)), widths) / 2
    stations = list(zip(spine.walk(steps), halves.tolist(), strict=True))
    left = [polar(half, heading - 90, x, y) for (x, y, heading), half in stations]
    right = [polar(half, heading + 90, x, y) for (x, y, heading), half in stations]
    return curve(left + right[::-1], closed=True)


def blob(x: float, y: float, wide: float, tall: float, chance: Random) -> Shape:
    """An uneven oval."""
    rim = [polar(chance.uniform(0.82, 1.08), turn) for turn in range(0, 360, 45)]
    return curve([(x + dx * wide, y + dy * tall) for dx, dy in rim], closed=True)
