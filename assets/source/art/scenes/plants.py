"""Trees, leaves and flowers that several scenes share."""

from random import Random

from art.draw import (
    Canvas,
    Shape,
    blob,
    darken,
    disc,
    down,
    fade,
    lighten,
    line,
    mix,
    path,
    polar,
    radial,
    ribbon,
)

LEAF = path("M0 0 C20 -22 65 -22 100 0 C65 18 20 20 0 0 Z")
PETAL = path("M0 0 C-34 -26 -30 -72 0 -100 C30 -72 34 -26 0 0 Z")


def leaf(canvas: Canvas, x: float, y: float, length: float, turn: float, colour: str) -> None:
    with canvas.at(x, y, length / 100, turn):
        canvas.fill(LEAF, down(-16, 16, lighten(colour, 0.18), darken(colour, 0.18)))
        canvas.stroke(path("M0 0 Q45 -4 90 0"), fade(lighten(colour, 0.5), 0.7), 1.8)


def blossom(canvas: Canvas, x: float, y: float, radius: float, turn: float, colour: str) -> None:
    with canvas.at(x, y, radius / 20, turn):
        for angle in range(0, 360, 72):
            petal = disc(*polar(11, angle), 9)
            canvas.fill(
                petal, radial(0, 0, 20, mix(colour, "#C0305A", 0.6), colour, lighten(colour, 0.6))
            )
            canvas.stroke(petal, "#B0406040", 0.7)
        for angle in range(0, 360, 40):
            canvas.stroke(line((0, 0), polar(7.5, angle)), "#FFF1C8", 0.7)
            canvas.fill(disc(*polar(8, angle), 1.2), "#FFD45E")
        canvas.fill(disc(0, 0, 2.6), "#B82E50")


def plum_branch(canvas: Canvas, limbs: dict[str, int], size: float, chance: Random) -> None:
    """Limbs are path data with their thickness; `size` is the radius of a blossom."""
    spots = []
    for data, thickness in limbs.items():
        spine = path(data)
        canvas.fill(ribbon(spine, thickness, thickness * 0.6, 2), "#3A2222")
        canvas.fill(
            ribbon(spine, thickness * 0.25, thickness * 0.15, 0).moved(0, -thickness / 6), "#7A5040"
        )
        for x, y, heading in spine.walk(3 + round(thickness / 4))[1:]:
            tip = polar(size * chance.uniform(1.4, 3), heading + chance.choice((-55, 55)), x, y)
            canvas.fill(ribbon(line((x, y), tip), 5, 2), "#3A2222")
            canvas.fill(disc(*tip, size * 0.3), "#E8587E")
            spots += [(x, y), ((x + tip[0]) / 2, (y + tip[1]) / 2)]
    for x, y in spots:
        if chance.random() < 0.8:
            colour = chance.choice(("#FFC2D0", "#FF9DB6", "#FFE3E6"))
            spot = polar(size * 0.6, chance.uniform(0, 360), x, y)
            blossom(canvas, *spot, size * chance.uniform(0.65, 1.1), chance.uniform(0, 72), colour)


def tree(canvas: Canvas, x: float, y: float, size: float, colour: str, chance: Random) -> None:
    """A round-crowned tree standing on the point."""
    with canvas.at(x, y, size / 100):
        canvas.fill(ribbon(path("M0 0 Q-5 -25 2 -55"), 10, 5), "#40302A")
        for tone, reach, rise, count in (
            (mix(colour, "#143848", 0.4), 13, 0, 34),
            (colour, 8, 6, 60),
            (mix(colour, "#FFF2C0", 0.4), 4, 13, 60),
        ):
            for _ in range(count):
                dx, dy = polar((40 - rise / 2) * chance.random() ** 0.5, chance.uniform(0, 360))
                canvas.fill(blob(dx, dy * 0.68 - 52 - rise, reach, reach * 0.75, chance), tone)


def fir(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    with canvas.at(x, y, size / 100):
        canvas.fill(
            path(
                "M0 -100 L14 -66 7 -67 22 -36 12 -38 30 -6 3 -9 3 6 -3 6 -3 -9 -30 -6 -12 -38 -22 -36 -7 -67 -14 -66 Z"
            ),
            colour,
        )


def frond(
    canvas: Canvas, stem: Shape, leaves: int, length: float, colour: str, chance: Random
) -> None:
    """A stem with leaves on alternate sides, as on a willow or a fern."""
    canvas.stroke(stem, darken(colour, 0.25), 1.8)
    for index, (x, y, heading) in enumerate(stem.walk(leaves)):
        turn = heading + (-1) ** index * chance.uniform(18, 42)
        leaf(
            canvas,
            x,
            y,
            length * chance.uniform(0.75, 1.1),
            turn,
            mix(colour, "#E4E878", chance.uniform(0, 0.45)),
        )


def petal(canvas: Canvas, size: float, turn: float, colour: str) -> None:
    """One lotus petal, rooted at the origin."""
    with canvas.at(0, 0, size / 100, turn):
        canvas.fill(PETAL, "#50103050", blur=4)
        canvas.fill(PETAL, down(-100, -10, colour, lighten(colour, 0.55), "#FFF8EC"))
        canvas.stroke(
            path("M0 -20 L0 -92 M-5 -20 Q-17 -55 -4 -88 M5 -20 Q17 -55 4 -88"), fade(colour, 0.4), 1
        )
        canvas.stroke(PETAL, "#FFFFFF90", 1.2)


def lotus_from_side(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    with canvas.at(x, y):
        for turn in (-14, 14, -82, 82, -56, 56, -29, 29, 0):
            petal(canvas, size * (1 - abs(turn) / 500), turn, colour)


def lotus_from_above(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    canvas.fill(disc(x + 10, y + 14, size * 0.85), "#03202C80", blur=12)
    with canvas.at(x, y, turn=x):
        for scale, count in ((1, 11), (0.8, 9), (0.56, 7)):
            for index in range(count):
                petal(canvas, size * scale, 360 * (index + scale * 2.5) / count, colour)
        for angle in range(0, 360, 12):
            canvas.stroke(line((0, 0), polar(size * 0.25, angle)), "#F2A424", size / 40)
            canvas.fill(disc(*polar(size * 0.25, angle), size / 50), "#FFE070")
        canvas.fill(disc(0, 0, size * 0.15), "#D9DC62")
        for angle in range(0, 360, 60):
            canvas.fill(disc(*polar(size * 0.085, angle), size / 45), "#7F9432")
