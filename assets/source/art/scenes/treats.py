"""Cakes and fruit from above, centred on the origin."""

from random import Random

from art.draw import Canvas, curve, darken, disc, lighten, line, oval, path, polar, radial
from art.scenes import plants
from art.scenes.tableware import dome, shadow


def mooncake(canvas: Canvas, crust: str) -> None:
    edge = curve([polar(56 if i % 2 else 50, i * 11.25) for i in range(32)], closed=True)
    shadow(canvas, edge, 6)
    dome(canvas, edge, 70, crust)
    for offset, ink in ((1.4, darken(crust, 0.4)), (0, lighten(crust, 0.4))):
        with canvas.at(offset, offset):
            canvas.stroke(disc(0, 0, 42), ink, 2.6)
            canvas.stroke(disc(0, 0, 7), ink, 2.6)
            for turn in range(0, 360, 60):
                with canvas.at(0, 0, turn=turn):
                    canvas.stroke(
                        path("M10 0 C20 -16 32 -12 37 0 C32 12 20 16 10 0 M19 0 L28 0"), ink, 2.4
                    )


def mandarin(canvas: Canvas, chance: Random) -> None:
    shadow(canvas, disc(0, 0, 50), 10)
    canvas.fill(disc(0, 0, 50), radial(-16, -18, 76, "#FFC858", "#FA8C14", "#C04808"))
    for _ in range(60):
        canvas.fill(
            disc(*polar(47 * chance.random() ** 0.5, chance.uniform(0, 360)), 1), "#B8480848"
        )
    plants.leaf(canvas, 2, 0, 62, chance.uniform(0, 360), "#2C7838")
    canvas.fill(disc(2, 0, 4.5), "#587828")


def mandarin_half(canvas: Canvas) -> None:
    shadow(canvas, disc(0, 0, 48), 7)
    canvas.fill(disc(0, 0, 48), "#F08010")
    canvas.fill(disc(0, 0, 43), "#FFF0C8")
    canvas.fill(disc(0, 0, 39), radial(0, 0, 39, "#FFC850", "#FF9818"))
    for turn in range(0, 360, 36):
        canvas.stroke(line((0, 0), polar(40, turn)), "#FFF0C8", 2.4)


def berry(canvas: Canvas, colour: str) -> None:
    shadow(canvas, disc(0, 0, 21), 4)
    dome(canvas, disc(0, 0, 21), 21, colour)
    canvas.fill(oval(-7, -9, 5, 3.5), "#FFFFFFA0")


def egg_tart(canvas: Canvas) -> None:
    shell = curve([polar(46 if i % 2 else 42, i * 10) for i in range(36)], closed=True)
    shadow(canvas, shell, 5)
    dome(canvas, shell, 56, "#E0A858")
    canvas.fill(disc(0, 0, 33), radial(-6, -6, 42, "#FFE870", "#F8B820"))
    for x, y, size in ((8, 6, 8), (-12, -6, 5), (6, -16, 4)):
        canvas.fill(disc(x, y, size), "#A04C10B0", blur=3)
