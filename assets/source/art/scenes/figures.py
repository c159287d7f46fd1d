"""People, boats and birds, drawn about the origin."""

from art.draw import Canvas, box, darken, disc, down, lighten, line, oval, path, polar, ribbon

HAIR = "#1E1622"
SKIN = "#F2C8A0"


def person(canvas: Canvas, robe: str, sash: str) -> None:
    """A robed figure from behind, 100 tall."""
    canvas.fill(oval(0, 0, 24, 4), "#10081860")
    canvas.fill(
        path("M-9 -78 C-13 -55 -13 -25 -19 0 Q0 4 19 0 C13 -25 13 -55 9 -78 Z"),
        down(-78, 0, lighten(robe, 0.15), darken(robe, 0.25)),
    )
    canvas.stroke(path("M-4 -48 Q-5 -20 -8 -2 M5 -48 Q6 -20 9 -2"), darken(robe, 0.35), 1)
    for mirror in (False, True):
        with canvas.at(0, 0, mirror=mirror):
            canvas.fill(
                path("M5 -80 Q15 -78 17 -66 L23 -42 Q17 -33 11 -38 L8 -60 Z"), lighten(robe, 0.12)
            )
    canvas.fill(box(-11, -58, 22, 7, 2), sash)
    canvas.stroke(path("M0 -53 Q-3 -42 -2 -30 M0 -53 Q4 -44 4 -35"), sash, 2)
    canvas.fill(box(-3, -84, 6, 6, 2), SKIN)
    canvas.fill(disc(0, -89, 8), HAIR)
    canvas.fill(disc(0, -99, 4.4), HAIR)
    canvas.stroke(line((-7, -101), (8, -97)), "#F0C458", 1.2)


def parasol(canvas: Canvas, colour: str) -> None:
    """To go with `person`."""
    with canvas.at(12, -56, turn=14):
        canvas.stroke(line((0, 0), (0, -76)), "#4A2C17", 1.6)
        canvas.fill(
            path("M-44 -50 Q-26 -70 0 -73 Q26 -70 44 -50 Q0 -40 -44 -50 Z"),
            down(-74, -44, lighten(colour, 0.4), colour),
        )
        for x in range(-36, 37, 12):
            canvas.stroke(
                path(f"M0 -73 Q{x * 0.7} -66 {x} {-45 - x * x / 390}"), darken(colour, 0.3), 0.8
            )


def hull(canvas: Canvas) -> None:
    canvas.fill(oval(0, 20, 96, 11), "#0A304860", blur=5)
    canvas.fill(
        path("M-112 -26 Q-70 -6 0 -6 Q70 -6 108 -32 Q96 8 60 14 L-64 14 Q-98 6 -112 -26 Z"),
        down(-26, 14, "#96562E", "#3C2018"),
    )
    canvas.stroke(path("M-112 -26 Q-70 -6 0 -6 Q70 -6 108 -32"), "#E8B468", 3)
    canvas.stroke(path("M-96 -6 Q-60 4 0 4 Q60 4 94 -8"), "#2C161280", 1.4)
    canvas.stroke(path("M-104 15 Q-30 20 30 16 M50 17 L112 14 M-60 27 L10 28"), "#FFFFFF90", 2)


def junk(canvas: Canvas, cloth: str) -> None:
    for x, scale in ((-66, 0.58), (66, 0.68), (-4, 1)):
        with canvas.at(x, -8, scale):
            sail = path("M-24 -22 L-20 -150 34 -192 Q66 -110 58 -26 Z")
            canvas.fill(sail, down(-190, -20, lighten(cloth, 0.25), darken(cloth, 0.14)))
            with canvas.inside(sail):
                for batten in range(6):
                    spar = line((-26, -24 - batten * 22), (70, -27 - batten * 31))
                    canvas.stroke(spar.moved(0, 5), "#40100828", 9)
                    canvas.stroke(spar, darken(cloth, 0.55), 2.2)
            canvas.stroke(line((0, 4), (0, -204)), "#3C2018", 3.6)
            canvas.fill(path("M0 -206 Q16 -212 30 -202 Q14 -200 0 -194 Z"), "#FFD45E")
    hull(canvas)


def sampan(canvas: Canvas) -> None:
    canvas.fill(
        path("M-56 -4 C-56 -58 -40 -54 -14 -54 C22 -54 26 -44 26 -4 Z"),
        down(-54, 0, "#EBC878", "#9A6A34"),
    )
    for x in range(-44, 10, 10):
        canvas.stroke(path(f"M{x} -6 Q{x - 2} -42 {x + 9} -52"), "#7A4E26", 1.3)
    canvas.fill(oval(16, -14, 13, 31), "#40261A")
    canvas.fill(disc(17, -28, 5), "#FFB040")
    with canvas.at(66, -8, 0.72):
        person(canvas, "#2F5FA8", "#F4ECDA")
        canvas.fill(path("M-26 -87 L0 -108 26 -87 Q0 -81 -26 -87 Z"), "#F0CE80")
    canvas.stroke(line((66, -92), (118, 30)), "#4A2C17", 2.6)
    canvas.fill(box(0, 10, 34, 8), "#3C2018")
    hull(canvas)


def crane(canvas: Canvas, beat: float) -> None:
    """Flying to the left, its wings turned by `beat` degrees."""
    canvas.stroke(path("M24 4 L84 16 M24 6 L80 23"), "#2A2430", 1.8)
    for turn, white in ((-24 + beat, "#DCE0EC"), (12 + beat, "#FFFFFF")):
        with canvas.at(-4, -2, turn=turn):
            for feather in range(8):
                root = (-6 + feather * 1.5, -46 + feather * 6)
                tip = polar(44 - feather * 2, -78 + feather * 11, *root)
                canvas.fill(ribbon(line(root, tip), 8, 9, 2), "#2A2430" if feather > 3 else white)
            canvas.fill(path("M-12 2 Q-22 -30 -6 -58 Q18 -36 20 2 Z"), white)
    canvas.fill(path("M-26 -2 Q0 -14 42 6 Q0 20 -26 4 Z"), "#FFFFFF")
    canvas.fill(ribbon(path("M-24 1 Q-44 2 -64 -7"), 7, 4.5, 5), "#2A2430")
    canvas.fill(path("M-66 -10 L-88 -8 -66 -5 Z"), "#E8B040")
    canvas.fill(oval(-65, -7.5, 6, 4), "#FFFFFF")
    canvas.fill(oval(-66, -10.5, 3.6, 2), "#E03828")


def duck(canvas: Canvas, body: str, head: str) -> None:
    for reach in (46, 66):
        canvas.stroke(oval(0, 10, reach, reach / 5), "#FFFFFF60", 1.6)
    canvas.fill(
        path("M-30 -8 Q0 -22 24 -12 L44 -22 Q40 12 8 13 L-16 13 Q-38 8 -30 -8 Z"),
        down(-18, 13, body, lighten(body, 0.5)),
    )
    canvas.fill(path("M-12 -8 Q10 -20 24 -28 Q32 -4 6 3 Q-8 3 -12 -8 Z"), darken(body, 0.22))
    canvas.fill(path("M-36 -30 L-50 -24 -35 -22 Z"), "#E8482E")
    canvas.fill(path("M-30 -6 C-44 -38 -22 -46 -6 -26 Q-16 -22 -14 -8 Z"), head)
    canvas.stroke(path("M-30 -30 Q-20 -33 -10 -25"), "#FFFFFF", 3.4)
    canvas.fill(disc(-28, -30, 1.7), HAIR)
