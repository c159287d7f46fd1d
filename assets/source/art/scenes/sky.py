"""Clouds and fireworks."""

from random import Random

from art.draw import Canvas, curve, disc, down, fade, glow, lighten, line, path, polar, ribbon

CLOUD = path(
    "M-150 22 Q-110 18 -88 8 C-104 -22 -66 -42 -44 -22 C-44 -66 22 -72 30 -28 "
    "C52 -48 90 -26 78 2 Q120 14 176 8 Q120 34 50 28 Q-40 40 -150 22 Z"
)


def cloud(canvas: Canvas, top: str, bottom: str) -> None:
    canvas.fill(CLOUD, down(-56, 34, top, bottom))
    for x, y, reach in ((-64, -4, 17), (-7, -22, 27), (52, -6, 18)):
        curl = curve([polar(reach * (1 - i / 13), 150 + 45 * i, x, y) for i in range(12)])
        canvas.fill(ribbon(curl, 0.5, 3, 3, 1.5), bottom)
    canvas.stroke(CLOUD, fade(lighten(top, 0.4), 0.7), 1.5)


def firework(
    canvas: Canvas, x: float, y: float, radius: float, colour: str, chance: Random
) -> None:
    canvas.fill(disc(x, y, radius * 1.6), glow(x, y, radius * 1.6, colour, 0.6))
    for share, step, tint in ((1, 12, colour), (0.62, 18, lighten(colour, 0.55))):
        for angle in range(0, 360, step):
            reach = radius * share * chance.uniform(0.84, 1.05)
            tip = polar(reach, angle + step * share, x, y + reach * 0.06)
            root = polar(reach * 0.4, angle + step * share, x, y)
            canvas.fill(ribbon(line(root, tip), 0.3, 3.2), tint)
            canvas.fill(
                disc(*polar(reach + 7, angle + step * share, x, y + reach * 0.08), 2), "#FFF4D8"
            )
