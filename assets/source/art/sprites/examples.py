"""The pictures of the Rust examples."""

from art.draw import Canvas, box, disc, down, fade, glow
from art.palette import BLACK
from art.sprites.cards import card, paint_shadow

LAMPS = (".x...", "xxx.x", ".x.xx", "....x", ".....")


def key() -> Canvas:
    """A key that crosses all nine tiles of a lock, on a ground that differs in each."""
    canvas = Canvas(300, 300)
    canvas.wash(down(0, 300, "#3B4E8C", "#171B33"))
    canvas.wash(glow(150, 150, 190, "#7FB4FF", 0.45))
    for radius in (70, 105, 140, 175):
        canvas.stroke(disc(150, 150, radius), fade("#BFD6FF", 0.22), 2)
    bow = disc(-95, 0, 62) - disc(-95, 0, 34)
    shape = bow | box(-40, -12, 215, 24, 10) | box(-22, -24, 14, 48, 6)
    shape = shape | box(92, 0, 22, 62, 4) | box(132, 0, 22, 78, 4)
    with canvas.at(146, 146, 1, 45):
        canvas.fill(shape.moved(4, 4), fade(BLACK, 0.5), blur=6)
        canvas.fill(shape, down(-60, 70, "#FFE9A8", "#D9A441", "#9A6A1E"))
    return canvas


def lights_card() -> Canvas:
    canvas = card("#5A4A7A", "#2E2647")
    tray = box(68, 16, 216, 216, 10)
    paint_shadow(canvas, tray)
    canvas.fill(tray, "#0A1412")
    for row, lamps in enumerate(LAMPS):
        for column, lamp in enumerate(lamps):
            shape = box(76 + column * 41, 24 + row * 41, 36, 36, 3)
            if lamp == "x":
                canvas.fill(shape, fade("#F5C25C", 0.6), blur=5)
            canvas.fill(shape, "#F5C25C" if lamp == "x" else "#29403B")
    return canvas
