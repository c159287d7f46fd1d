"""Seals, the walnut frame and the white shapes that every game tints."""

from art.draw import Canvas, Shape, box, disc, down, fade, lettering
from art.palette import CINNABAR, PORCELAIN, TEXT, WHITE

WALNUT_TOP = "#76492B"
WALNUT_BOTTOM = "#4E311E"
WALNUT_SHINE = "#9A6C42"


def seal(text: str, width: int, height: int, size: float, scale: float = 2) -> Canvas:
    canvas = Canvas(width, height, scale)
    canvas.fill(box(1, 1, width - 2, height - 2, 4.5), down(0, height, "#C23F2F", CINNABAR))
    canvas.stroke(box(3.5, 3.5, width - 7, height - 7, 2.5), fade(TEXT, 0.75), 1)
    for index, character in enumerate(text):
        y = height / 2 + (index - (len(text) - 1) / 2) * (size + 2)
        glyph = lettering(character, width / 2, y, size)
        canvas.fill(glyph, PORCELAIN)
        canvas.stroke(glyph, PORCELAIN, size / 70)
    return canvas


def paint_walnut(canvas: Canvas, outer: Shape, hole: Shape, top: float, bottom: float) -> None:
    """A rim lit from above. A nine-slice shades only between its corners, where it stretches."""
    canvas.fill(outer - hole, down(top, bottom, WALNUT_TOP, WALNUT_BOTTOM))
    canvas.fill(outer - outer.moved(0, 1.25), WALNUT_SHINE)
    canvas.fill(hole.moved(0, 1.25) - hole, fade(WALNUT_SHINE, 0.7))


def frame() -> Canvas:
    canvas = Canvas(64, 64)
    paint_walnut(canvas, box(1, 1, 62, 62, 16), box(9, 9, 46, 46, 8), 24, 40)
    return canvas


def white_disc() -> Canvas:
    canvas = Canvas(32, 32)
    canvas.fill(disc(16, 16, 15), WHITE)
    return canvas


def ring() -> Canvas:
    canvas = Canvas(40, 40)
    canvas.fill(box(1, 1, 38, 38, 12) - box(4, 4, 32, 32, 9), WHITE)
    return canvas


def band() -> Canvas:
    canvas = Canvas(4, 4)
    canvas.fill(box(0, 1, 4, 2), WHITE)
    return canvas
