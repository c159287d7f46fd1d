"""Pots, cups and dishes from above, centred on the origin and lit from the top left."""

from art.draw import (
    Canvas,
    Shape,
    box,
    curve,
    darken,
    disc,
    lighten,
    line,
    oval,
    path,
    polar,
    polygon,
    radial,
    ribbon,
)
from art.scenes import plants

PORCELAIN = "#FBFAF5"
COBALT = "#2450A0"


def shadow(canvas: Canvas, shape: Shape, height: float) -> None:
    canvas.fill(shape.moved(height * 0.7, height), "#180A0488", blur=height * 0.7)


def dome(canvas: Canvas, shape: Shape, radius: float, colour: str) -> None:
    tones = lighten(colour, 0.35), colour, darken(colour, 0.35)
    canvas.fill(shape, radial(-radius * 0.35, -radius * 0.4, radius * 1.55, *tones))


def dish(canvas: Canvas, radius: float, glaze: str, trim: str) -> None:
    shadow(canvas, disc(0, 0, radius), 10)
    canvas.fill(disc(0, 0, radius), glaze)
    canvas.fill(
        disc(0, 0, radius * 0.76),
        radial(radius * 0.1, radius * 0.12, radius * 0.9, glaze, glaze, glaze, darken(glaze, 0.22)),
    )
    with canvas.at(0, 0, radius / 100):
        for reach, width in ((97.5, 2.4), (78, 1)):
            canvas.stroke(disc(0, 0, reach), trim, width)
        for turn in range(0, 360, 20):
            with canvas.at(0, 0, turn=turn):
                canvas.stroke(path("M82 -12 C98 -10 96 8 86 6 C81 4 84 -3 88 -1"), trim, 1.7)
                canvas.fill(disc(90, 13, 1.8), trim)


def cup(canvas: Canvas, glaze: str, tea: str) -> None:
    shadow(canvas, disc(0, 0, 56), 11)
    canvas.fill(disc(0, 0, 56), lighten(glaze, 0.3))
    canvas.fill(disc(0, 0, 51), radial(12, 14, 70, lighten(glaze, 0.5), glaze, darken(glaze, 0.3)))
    canvas.fill(disc(0, 0, 41), radial(8, 10, 52, lighten(tea, 0.35), tea, darken(tea, 0.35)))
    canvas.stroke(disc(0, 0, 56), "#D8A848", 1.8)
    canvas.fill(ribbon(path("M-32 -6 Q-28 -28 -6 -32"), 0, 6, 0), "#FFFFFFB0")


def teapot(canvas: Canvas, clay: str) -> None:
    spout = ribbon(line((-90, 0), (-196, 0)), 74, 44, 30, 26) | disc(-194, 0, 14)
    handle = box(90, -15, 104, 30, 15)
    shadow(canvas, disc(0, 0, 122) | spout | handle, 18)
    for part in (spout, handle):
        canvas.fill(part, darken(clay, 0.12))
    canvas.stroke(path("M-126 -10 L-184 -6 M130 -6 L180 -6"), lighten(clay, 0.3), 5, blur=2)
    canvas.fill(oval(-194, 0, 9, 8), "#2A1008")
    dome(canvas, disc(0, 0, 122), 122, clay)
    for turn in range(0, 360, 30):
        with canvas.at(0, 0, turn=turn):
            canvas.stroke(path("M82 -20 C116 -22 116 16 96 12 C86 8 92 -6 100 -1"), "#F0C878B0", 2)
    shadow(canvas, disc(0, 0, 70), 4)
    dome(canvas, disc(0, 0, 70), 70, clay)
    canvas.stroke(disc(0, 0, 68), "#F0C878", 2.4)
    shadow(canvas, disc(0, 0, 19), 6)
    dome(canvas, disc(0, 0, 19), 19, "#58B890")
    canvas.fill(ribbon(path("M-104 -30 Q-88 -88 -30 -104"), 0, 12, 0), "#FFFFFF60", blur=3)


def steamer(canvas: Canvas) -> None:
    shadow(canvas, disc(0, 0, 160), 18)
    dome(canvas, disc(0, 0, 160), 200, "#E4BC74")
    with canvas.inside(disc(0, 0, 138)):
        canvas.wash("#6C4420")
        for x in range(-140, 140, 20):
            canvas.fill(box(x, -140, 16, 280), "#C89C58")
        for turn in range(0, 360, 40):
            plants.leaf(canvas, 0, 0, 140, turn, "#68A840")
        canvas.stroke(disc(7, 9, 146), "#30180890", 20, blur=7)
    for reach in (139, 147, 154):
        canvas.stroke(disc(0, 0, reach), "#94642C", 1.4)
    for turn in range(10, 360, 45):
        canvas.stroke(line(polar(140, turn), polar(158, turn + 2)), "#7C4C20", 5)
    for turn in range(0, 360, 72):
        with canvas.at(*polar(80, turn)):
            shadow(canvas, disc(0, 0, 44), 6)
            dome(canvas, disc(0, 0, 44), 62, "#FAEED8")
            for pleat in range(0, 360, 30):
                fold = curve([polar(5, pleat), polar(20, pleat + 24), polar(36, pleat + 32)])
                canvas.fill(ribbon(fold, 2, 3, 0), "#B8946490")
            canvas.fill(disc(0, 0, 5.5), "#F07828")


def fan(canvas: Canvas) -> None:
    """Opens upwards from its rivet."""
    turns = range(-150, -30, 6)
    outline = path(
        "M0 0 L"
        + " ".join("{} {}".format(*polar(290, turn)) for turn in range(-150, -29, 6))
        + " Z"
    )
    paper = outline - disc(0, 0, 110)
    shadow(canvas, paper, 8)
    for turn in range(-150, -29, 12):
        canvas.stroke(line(polar(-22, turn), polar(200, turn)), "#E0B870", 7)
    with canvas.inside(paper):
        canvas.wash(radial(0, 0, 290, "#FFF4D8", "#FFF4D8", "#FFF4D8", "#F4E0B8"))
        for x, y in ((50, -238), (84, -222), (68, -200)):
            canvas.stroke(path("M-12 -4 Q-4 -7 0 2 Q4 -7 12 -4").moved(x, y), "#1F2D28", 2.4)
        canvas.fill(
            path(
                "M-270 -120 Q-200 -150 -150 -220 Q-120 -170 -90 -180 Q-60 -260 -30 -240 Q10 -170 60 -160 Q130 -220 160 -190 Q200 -140 270 -120 L0 0 Z"
            ),
            "#78B0B0",
        )
        canvas.fill(
            path(
                "M-220 -90 Q-140 -170 -100 -150 Q-60 -120 0 -178 Q50 -120 110 -140 Q160 -130 220 -90 L0 0 Z"
            ),
            "#28787C",
        )
        for turn in turns[::2]:
            canvas.fill(polygon((0, 0), polar(300, turn), polar(300, turn + 6)), "#40301818")
        canvas.stroke(disc(0, 0, 288), "#B5372A", 14)
    for turn in (-150, -30):
        canvas.stroke(line(polar(-24, turn), polar(290, turn)), "#481C14", 11)
    canvas.fill(disc(0, 0, 6), "#F0C458")
