"""Four-player Junqi's pieces and board furniture. The `paint_` functions draw about the origin."""

from art.draw import Canvas, Shape, box, disc, down, fade, lighten, polygon
from art.palette import PAPER, WALNUT, WHITE, WOOD
from art.sprites import junqi

CELL = 56
FACE = box(-23, -16.5, 46, 31, 5)
# The fill and the edge of south, east, north and west.
SEATS = (
    ("#1D664F", "#123F31"),
    ("#28569A", "#173560"),
    ("#DDA937", "#9A6E17"),
    ("#70459A", "#452863"),
)
NORTH = 2


def emblem(seat: int) -> Shape:
    """Each seat's back has a shape of its own, so that nobody depends on the colours."""
    return (
        box(-4.5, -5.5, 9, 9),
        polygon((0, -7), (6, -1), (0, 5), (-6, -1)),
        disc(0, -1, 5),
        polygon((0, -6.5), (6, 4), (-6, 4)),
    )[seat]


def paint_face(canvas: Canvas, seat: int) -> None:
    fill, edge = SEATS[seat]
    canvas.fill(FACE.moved(0, 3.5), "#2A1C0A80", blur=1.1)
    canvas.fill(FACE.moved(0, 2.5), edge)
    canvas.fill(FACE, down(-16.5, 14.5, lighten(fill, 0.08), fill))
    canvas.fill(FACE - FACE.moved(0, 1), fade(WHITE, 0.18))


def paint_back(canvas: Canvas, seat: int) -> None:
    paint_face(canvas, seat)
    ink = "#6B4A0C" if seat == NORTH else WHITE
    canvas.stroke(box(-19, -12.5, 38, 23, 2.5), fade(ink, 0.3), 1)
    canvas.stroke(emblem(seat), fade(ink, 0.85), 1.3)


def pieces() -> Canvas:
    """Each seat's face, each seat's back, and the label of a guess."""
    canvas = Canvas(CELL * (2 * len(SEATS) + 1), CELL)
    for seat in range(len(SEATS)):
        with canvas.at(CELL * (seat + 0.5), CELL / 2):
            paint_face(canvas, seat)
        with canvas.at(CELL * (len(SEATS) + seat + 0.5), CELL / 2):
            paint_back(canvas, seat)
    with canvas.at(CELL * (2 * len(SEATS) + 0.5), CELL / 2):
        canvas.fill(box(-19.5, -12, 39, 22, 3), PAPER)
    return canvas


def paint_headquarters(canvas: Canvas) -> None:
    canvas.fill(box(-26.5, -19.5, 53, 39, 8), WALNUT)
    canvas.fill(box(-25, -18, 50, 36, 6.5), WOOD)


def paint_junction(canvas: Canvas) -> None:
    canvas.fill(box(-12.5, -12.5, 25, 25, 6), junqi.RAIL)
    canvas.fill(box(-11, -11, 22, 22, 4.5), "#F5EDDB")
    canvas.fill(disc(0, 0, 4), "#C2B28C")


def corner() -> Canvas:
    """What rounds off an inner corner at the bottom left. The game gives it its colour."""
    side, overlap = 48, 2
    canvas = Canvas(side, side)
    canvas.fill(box(0, 0, side, side) - disc(side, 0, side - overlap), WHITE)
    return canvas
