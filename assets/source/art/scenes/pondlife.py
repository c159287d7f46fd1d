"""The creatures of the pond, from above, heading right from the origin."""

from dataclasses import dataclass
from random import Random

from art.draw import (
    Canvas,
    blob,
    darken,
    disc,
    fade,
    lighten,
    line,
    oval,
    path,
    polar,
    polygon,
    radial,
    ribbon,
)

FIN = path("M0 -6 C18 -20 58 -26 76 -12 Q80 2 66 10 Q56 22 40 18 Q14 16 0 6 Z")
TAIL = path("M-8 -8 C30 -14 60 -54 118 -52 Q104 -22 76 0 Q106 20 122 46 C66 56 30 14 -8 8 Z")
GIRTH = (34, 70, 82, 84, 79, 69, 55, 40, 26, 16)


@dataclass(frozen=True)
class Breed:
    skin: str
    patches: tuple[str, ...]
    fins: str


def fin(
    canvas: Canvas,
    x: float,
    y: float,
    scale: float,
    turn: float,
    colour: str,
    *,
    tail: bool = False,
) -> None:
    shape = TAIL if tail else FIN
    with canvas.at(x, y, scale, turn), canvas.inside(shape):
        canvas.wash(
            radial(0, 0, 125 if tail else 84, colour, fade(lighten(colour, 0.3), 0.85), "#FFFFFF78")
        )
        for angle in range(-30, 31, 6):
            canvas.stroke(line((-6, 0), polar(140, angle)), fade(darken(colour, 0.3), 0.3), 1)


def koi(canvas: Canvas, breed: Breed, bend: float, chance: Random) -> None:
    spine = path(f"M150 0 C50 0 -50 {bend * 0.1} -150 {bend}")
    joints = spine.walk(30)
    body = ribbon(spine, *GIRTH) | oval(140, 0, 28, 22)
    canvas.fill(body.moved(14, 26), "#02182C70", blur=11)
    for joint, scale, spread, offset in ((5, 0.95, 58, 30), (16, 0.55, 38, 27)):
        x, y, heading = joints[joint]
        for side in (-1, 1):
            fin(
                canvas,
                *polar(offset, heading + side * 90, x, y),
                scale,
                heading + side * spread,
                breed.fins,
            )
    x, y, heading = joints[-2]
    fin(canvas, x, y, 0.95, heading - bend / 7, breed.fins, tail=True)
    canvas.fill(body, breed.skin)
    with canvas.inside(body):
        for index, colour in enumerate(breed.patches):
            x, y, _ = joints[2 + index * 26 // len(breed.patches)]
            size = 22 if index == 0 else chance.uniform(25, 36)
            y += chance.uniform(-16, 16) * (index > 0)
            canvas.fill(blob(x, y, size * 1.1, size, chance), colour)
            canvas.fill(
                blob(x - 14, y + chance.uniform(-20, 20), size * 0.6, size * 0.6, chance), colour
            )
        for row, (x, y, heading) in enumerate(joints[6:]):
            with canvas.at(x, y, turn=heading):
                for column in range(-4, 5):
                    edge = path("M0 -6 Q10 0 0 6").moved(0, 12 * column + 6 * (row % 2))
                    canvas.stroke(edge, "#50201030", 1.1)
                    canvas.stroke(edge.moved(-1.4, 0), "#FFFFFF40", 1)
        canvas.stroke(body, "#20284860", 13, blur=7)
        canvas.stroke(spine.moved(0, -7), "#FFFFFF48", 12, blur=7)
        canvas.stroke(path("M108 -37 Q92 -26 100 -14 M108 37 Q92 26 100 14"), "#40181050", 1.8)
    back = line(*((x, y) for x, y, _ in joints[10:22]))
    canvas.fill(ribbon(back, 1, 9, 6, 0), fade(lighten(breed.fins, 0.4), 0.85))
    for side in (-1, 1):
        canvas.fill(oval(137, side * 21, 6, 4.4), "#F8E8C0")
        canvas.fill(oval(138, side * 22, 4, 3.2), "#14141C")
        canvas.stroke(path(f"M163 {side * 9} Q176 {side * 16} 168 {side * 28}"), breed.skin, 1.8)


def turtle(canvas: Canvas) -> None:
    canvas.fill(oval(10, 16, 66, 52), "#02182C70", blur=9)
    for limb in (
        "M26 -26 Q56 -52 40 -78",
        "M26 26 Q60 46 58 72",
        "M-30 -22 Q-48 -40 -68 -46",
        "M-30 22 Q-46 42 -64 52",
    ):
        canvas.fill(ribbon(path(limb), 20, 24, 6), "#8CA458")
    canvas.fill(ribbon(path("M-50 0 Q-66 0 -78 8"), 12, 0), "#8CA458")
    canvas.fill(oval(70, 0, 25, 15), "#9CB464")
    for side in (-1, 1):
        canvas.fill(disc(82, 9 * side, 2.6), "#14141C")
    canvas.fill(oval(0, 0, 58, 47), "#C8A050")
    for angle in range(0, 360, 20):
        canvas.stroke(line((0, 0), (polar(57, angle)[0], polar(46, angle)[1])), "#5A4020", 1.5)
    with canvas.inside(oval(0, 0, 50, 39)):
        for x, y in ((0, 0), *(polar(33, angle) for angle in range(0, 360, 60))):
            plate = polygon(*(polar(19, 30 + angle, x, y) for angle in range(0, 360, 60)))
            canvas.fill(plate, radial(x, y, 19, "#B08C40", "#5C4820"))
            canvas.stroke(plate, "#E4C878", 2)


def frog(canvas: Canvas) -> None:
    canvas.fill(oval(4, 6, 38, 28), "#02281860", blur=5)
    for side in (-1, 1):
        for points, width in (
            (((-20, 8), (0, 32), (-30, 28), (-20, 42)), 10),
            (((12, 12), (18, 28), (32, 28)), 6),
        ):
            leg = [(x, y * side) for x, y in points]
            canvas.stroke(line(*leg), "#38701C", width + 2)
            canvas.stroke(line(*leg), "#A8D030", width)
            for toe in (-40, 0, 40):
                canvas.stroke(line(leg[-1], polar(10, side * 30 + toe, *leg[-1])), "#F0B030", 3)
    body = path("M-32 0 C-28 -26 30 -26 40 0 C30 26 -28 26 -32 0 Z")
    canvas.fill(body, radial(4, -4, 38, "#E0F060", "#80B828"))
    canvas.stroke(body, "#38701C", 1.2)
    for x, y in ((-14, -6), (-4, 8), (2, -8), (-20, 5)):
        canvas.fill(disc(x, y, 3), "#4C8824")
    for y in (-12, 12):
        canvas.fill(disc(25, y, 7), "#F8A828")
        canvas.fill(disc(26, y, 4), "#14141C")


def dragonfly(canvas: Canvas, colour: str) -> None:
    for turn in (-78, -108, 78, 108):
        with canvas.at(4, 0, turn=turn):
            wing = oval(40, 0, 40, 10)
            canvas.fill(wing, "#E8FCFFA8")
            canvas.stroke(wing, "#FFFFFF", 1)
            canvas.stroke(
                path("M0 0 L78 -2 M10 0 L64 6 M30 -9 L34 9 M50 -9 L52 9"), "#38607890", 0.7
            )
    canvas.fill(ribbon(line((16, 0), (-78, 0)), 14, 8, 6, 5), colour)
    for x in range(-70, -8, 10):
        canvas.stroke(line((x, -2.5), (x, 2.5)), darken(colour, 0.5), 1.4)
    for y in (-4, 4):
        canvas.fill(disc(20, y, 5.4), darken(colour, 0.4))
