"""The blocks, and the marks that tell them apart without colour."""

from art.draw import Canvas, box, darken, disc, down, fade, lighten, mix, path, polar, polygon
from art.palette import BLACK, TETROMINOES, WHITE

CELL = 32
GREY = "#7F8C88"
BLOCK = box(1, 1, 30, 30, 4)

MARKS = {
    "I": box(8, 13.5, 16, 5, 1.5),
    "O": disc(16, 16, 7.5) - disc(16, 16, 4.3),
    "T": path("M16 8 L24 22.5 8 22.5 Z"),
    "S": box(8.5, 14.2, 15, 3.6, 1) | box(14.2, 8.5, 3.6, 15, 1),
    "Z": path("M8 20 L20 8 24 8 8 24 Z M14 24 L24 14 24 18 18 24 Z M8 14 L8 10 10 8 14 8 Z"),
    "J": box(9, 9, 14, 14, 1.5),
    "L": disc(11.5, 11.5, 2.8)
    | disc(20.5, 11.5, 2.8)
    | disc(11.5, 20.5, 2.8)
    | disc(20.5, 20.5, 2.8),
}


def paint_block(canvas: Canvas, colour: str) -> None:
    canvas.fill(BLOCK, mix(colour, "#9AA0A0", 0.22))
    with canvas.inside(BLOCK):
        canvas.fill(path("M0 0 L32 0 27 5 5 5 Z"), lighten(colour, 0.34), blur=0.5)
        canvas.fill(path("M0 32 L32 32 27 27 5 27 Z"), darken(colour, 0.26), blur=0.5)
    canvas.stroke(box(1.4, 1.4, 29.2, 29.2, 3.6), fade(darken(colour, 0.3), 0.35), 0.8)
    face = box(4.5, 4.5, 23, 23, 2.5)
    canvas.fill(face, down(4, 28, lighten(colour, 0.07), darken(colour, 0.05)))


def paint_ghost(canvas: Canvas, colour: str) -> None:
    # A dark fill at half opacity stays faint even when blended in linear light.
    canvas.fill(BLOCK, fade(darken(colour, 0.66), 0.5))
    canvas.fill(BLOCK - box(3, 3, 26, 26, 2), colour)


def blocks() -> Canvas:
    colours = [*TETROMINOES.values(), GREY]
    canvas = Canvas(CELL * (len(colours) + 2), CELL)
    for index, colour in enumerate(colours):
        with canvas.at(index * CELL, 0):
            paint_block(canvas, colour)
    with canvas.at(len(colours) * CELL, 0):
        paint_ghost(canvas, WHITE)
        canvas.fill(BLOCK.moved(CELL, 0), WHITE)
    return canvas


def patterns() -> Canvas:
    canvas = Canvas(CELL * len(TETROMINOES), CELL)
    for index, letter in enumerate(TETROMINOES):
        canvas.fill(MARKS[letter].moved(index * CELL, 0), fade(BLACK, 0.68))
    return canvas


def rays() -> Canvas:
    """White, in the shape of a field, for the game to tint."""
    canvas = Canvas(160, 320, scale=1)
    for angle in range(0, 360, 20):
        edges = (polar(260, angle + side, 80, 120) for side in (-5, 5))
        canvas.fill(polygon((80, 120), *edges), fade(WHITE, 0.5))
    canvas.fill(disc(80, 120, 82) - disc(80, 120, 80.5), WHITE)
    return canvas


def shade() -> Canvas:
    """White that fades downwards."""
    canvas = Canvas(4, 64, scale=1)
    canvas.wash(down(0, 64, WHITE, fade(WHITE, 0.2), fade(WHITE, 0)))
    return canvas
