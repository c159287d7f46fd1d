"""Junqi's pieces and board furniture. The `paint_` functions draw about the origin."""

from collections.abc import Callable

from art.draw import Canvas, box, disc, down, fade, path
from art.palette import GOLD, INDIGO, PAPER, PINE, WALNUT, WHITE, WOOD

ROAD = "#8C7D5F"
RAIL = "#4B4030"
PAPER_FOOT = "#E9DCBD"
RAIL_PERIOD = 18
FACE = box(-40, -17.5, 80, 35, 6)


def centred(width: int, height: int, paint: Callable[[Canvas], None]) -> Canvas:
    canvas = Canvas(width, height)
    with canvas.inside(box(1, 1, width - 2, height - 2)), canvas.at(width / 2, height / 2):
        paint(canvas)
    return canvas


def paint_piece(canvas: Canvas, top: str, bottom: str, lip: str) -> None:
    canvas.fill(box(-40, -13, 80, 34.3, 6), "#2A1C0A80", blur=1.1)
    canvas.fill(FACE.moved(0, 3), lip)
    canvas.fill(FACE, down(-17.5, 17.5, top, bottom))
    canvas.fill(FACE - FACE.moved(0, 1), fade(WHITE, 0.14))


def paint_back(canvas: Canvas) -> None:
    paint_piece(canvas, "#356657", "#275044", "#12302A")
    canvas.stroke(box(-35.5, -13, 71, 26, 3), fade(GOLD, 0.4), 1)
    canvas.stroke(path("M0 -7 L7 0 0 7 -7 0 Z"), fade(GOLD, 0.85), 1.1)
    canvas.fill(disc(0, 0, 1.6), GOLD)


def paint_red(canvas: Canvas) -> None:
    paint_piece(canvas, "#C03D2E", "#AA3427", "#6D2119")


def paint_blue(canvas: Canvas) -> None:
    paint_piece(canvas, INDIGO, INDIGO, "#163660")
    canvas.fill(box(-38, -15.5, 76, 31, 4), down(-15, 15, WHITE, "#E5ECF4"))


def paint_station(canvas: Canvas) -> None:
    canvas.fill(box(-26, -12, 52, 24, 4.5), ROAD)
    canvas.fill(box(-24.5, -10.5, 49, 21, 3), "#F5EDDB")


def paint_camp(canvas: Canvas) -> None:
    canvas.fill(disc(0, 0, 32.3), PINE)
    canvas.fill(disc(0, 0, 30.7), "#C7D9B3")
    canvas.stroke(disc(0, 0, 27.5), fade(PINE, 0.35), 1)


def paint_headquarters(canvas: Canvas) -> None:
    canvas.fill(path("M-54.5 0 L-47 -8 47 -8 54.5 0 47 8 -47 8 Z"), WALNUT)
    canvas.fill(box(-48, -25, 96, 50, 10), WALNUT)
    canvas.fill(box(-46.5, -23.5, 93, 47, 8.5), WOOD)


def paint_rail(canvas: Canvas, periods: int) -> None:
    """Track that runs to the right from the origin."""
    canvas.fill(box(0, -3, periods * RAIL_PERIOD, 6), RAIL)
    for period in range(periods):
        canvas.fill(box(period * RAIL_PERIOD + 4.5, -1.5, 9, 3), PAPER)


def rail() -> Canvas:
    canvas = Canvas(RAIL_PERIOD, 8)
    with canvas.at(0, 4):
        paint_rail(canvas, 1)
    return canvas


def badge() -> Canvas:
    canvas = Canvas(20, 20)
    canvas.fill(box(1.5, 1.5, 17, 17, 3.5), WHITE)
    return canvas


def mountains() -> Canvas:
    canvas = Canvas(96, 30)
    left = path("M1 29 C11 25 18 12 23 12 C28 12 35 25 46 29 Z")
    right = path("M50 29 C61 24 68 10 73 10 C78 10 85 25 95 29 Z")
    middle = path("M22 29 C35 22 43 2 48 2 C53 2 61 22 74 29 Z")
    canvas.fill(left | right, down(10, 29, "#9BB59A", "#C6CEAF"))
    canvas.fill(middle, down(2, 29, "#66927A", "#A3B99C"))
    return canvas


def paper() -> Canvas:
    canvas = Canvas(64, 64)
    canvas.wash(down(0, 64, PAPER, PAPER_FOOT))
    return canvas


def arrow() -> Canvas:
    canvas = Canvas(20, 24)
    head = path("M2.2 2.4 L17.8 12 2.2 21.6 Z")
    canvas.fill(head, WHITE)
    canvas.stroke(head, WHITE, 2)
    return canvas
