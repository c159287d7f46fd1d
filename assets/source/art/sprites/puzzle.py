"""The sliding puzzle's tray and tiles."""

import math
from dataclasses import dataclass
from random import Random

from art.draw import Canvas, box, curve, disc, down, fade, path
from art.palette import BLACK, JADE, TRAY_WELL, WHITE
from art.sprites.kit import paint_walnut


@dataclass(frozen=True)
class Finish:
    top: str
    bottom: str
    lip: str
    grain: str


LOOSE = Finish("#EFD3A6", "#DFB87F", "#B28A5A", "#9A6A34")
HOME = Finish("#DADAAD", "#C2C691", "#949A68", "#7C844C")
PLAIN = Finish("#FCFCFC", "#E6E6E6", "#B0B0B0", "#909090")


def tray() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.fill(box(20, 20, 88, 88, 16), TRAY_WELL)
    paint_walnut(canvas, box(1, 1, 126, 126, 28), box(25, 25, 78, 78, 16), 48, 80)
    return canvas


def tile(finish: Finish) -> Canvas:
    canvas = Canvas(140, 140)
    paint_tile(canvas, finish, seed=4)
    return canvas


def paint_tile(canvas: Canvas, finish: Finish, seed: int) -> None:
    face = box(1, 1, 138, 131, 12)
    canvas.fill(box(1, 9, 138, 130, 12), finish.lip)
    canvas.fill(face, down(1, 132, finish.top, finish.bottom))
    chance = Random(seed)
    with canvas.inside(face):
        for row in range(17):
            level = 5 + row * 7.6 + chance.uniform(-3, 3)
            # Neighbouring fibres sway together, as they do in a plank.
            fibre = [
                (x, level + 1.7 * math.sin(x / 27 + level / 19 + seed) + chance.uniform(-0.7, 0.7))
                for x in range(-10, 160, 23)
            ]
            ink = fade(finish.grain, chance.uniform(0.04, 0.12))
            canvas.stroke(curve(fibre), ink, chance.uniform(0.6, 1.5))
    canvas.fill(face - face.moved(0, 1.5), fade(WHITE, 0.5))


def glaze() -> Canvas:
    canvas = Canvas(140, 140)
    window = box(1, 1, 138, 138, 8)
    canvas.fill(window - window.moved(0, 1.5), fade(WHITE, 0.22))
    canvas.fill(window - window.moved(0, -2.5), fade(BLACK, 0.35))
    canvas.stroke(window, fade(BLACK, 0.15), 1.5)
    canvas.fill(box(0, 0, 140, 140) - window, TRAY_WELL)
    return canvas


def hint() -> Canvas:
    canvas = Canvas(40, 40)
    # The shadow is even, because the game turns this sprite to point four ways.
    with canvas.inside(disc(20, 20, 19)):
        canvas.fill(disc(20, 20, 17.6), fade(BLACK, 0.4), blur=0.7)
    canvas.fill(disc(20, 20, 17.5), JADE)
    canvas.stroke(path("M12.5 20 L27 20 M21.3 14 L27.3 20 21.3 26"), "#0F1C19", 2.4)
    return canvas
