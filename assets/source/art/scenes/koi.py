"""A koi pond with lotus, from above."""

from random import Random

from art.draw import (
    Canvas,
    across,
    blob,
    curve,
    darken,
    disc,
    down,
    fade,
    glow,
    lighten,
    line,
    mix,
    path,
    polar,
    polygon,
    radial,
    ribbon,
)
from art.scenes import plants, pondlife
from art.scenes.pondlife import Breed

RED, BLACK, WHITE = "#E63A1E", "#1E2030", "#FFF8EE"
# Breed, x, y, scale, heading, bend.
SCHOOL = (
    (Breed("#F8E070", (), "#F8D860"), 500, 110, 0.62, 170, 50),
    (
        Breed("#88A8D0", ("#F07830", "#3C5890", "#3C5890", "#3C5890"), "#F08848"),
        130,
        700,
        0.72,
        -70,
        50,
    ),
    (Breed(WHITE, (RED,), WHITE), 1090, 560, 0.68, 100, -60),
    (Breed(BLACK, ("#F8B820", BLACK, "#F8B820", "#F8B820"), "#F0C050"), 620, 1090, 0.76, 8, -55),
    (Breed(WHITE, (RED, RED, RED, RED), "#FFE0D0"), 590, 340, 1.14, 10, 80),
    (Breed("#FF8418", (), "#FF9C38"), 850, 690, 0.98, 112, 75),
    (Breed(WHITE, (RED, BLACK, RED, BLACK, RED), WHITE), 440, 760, 1.08, -132, 85),
    (Breed(RED, (WHITE,), "#F85838"), 470, 500, 0.46, -40, 70),
    (Breed("#FFB030", (), "#FFC860"), 700, 740, 0.3, 150, 60),
    (Breed(WHITE, (RED, RED), WHITE), 730, 500, 0.28, 50, 60),
    (Breed(RED, (), RED), 690, 200, 0.3, 190, -60),
    (Breed("#FF8418", (WHITE, WHITE), WHITE), 240, 470, 0.32, -70, 60),
)
# x, y, radius, colour.
PADS = (
    (70, 90, 150, "#2C8850"),
    (280, 40, 96, "#70B048"),
    (250, 250, 112, "#4CA050"),
    (40, 370, 98, "#98B840"),
    (1130, 1110, 150, "#288060"),
    (900, 1170, 90, "#88B844"),
    (1140, 860, 98, "#B0B83C"),
    (920, 950, 82, "#48A058"),
    (620, 600, 56, "#78B84C"),
    (730, 70, 50, "#58A858"),
    (980, 390, 48, "#C8A838"),
)


def paint(canvas: Canvas, chance: Random) -> None:
    paint_bed(canvas, chance)
    for breed, x, y, scale, heading, bend in SCHOOL:
        with canvas.at(x, y, scale, heading):
            pondlife.koi(canvas, breed, bend, chance)
    with canvas.at(310, 1010, 0.95, -30):
        pondlife.turtle(canvas)
    for x, y in ((780, 376), (316, 624), (786, 846), (400, 140), (1060, 690), (620, 600)):
        for reach in (26, 48, 76, 110):
            canvas.stroke(disc(x, y, reach), fade("#E0FFF8", 0.5 - reach / 280), 2.2)
    for pad in PADS:
        paint_pad(canvas, *pad, chance)
    for x, y, size, colour in (
        (150, 190, 118, "#F04888"),
        (1010, 1050, 128, "#E8407C"),
        (90, 480, 70, "#F8C040"),
        (640, 590, 46, "#B070E0"),
    ):
        plants.lotus_from_above(canvas, x, y, size, colour)
    with canvas.at(1130, 860, 1.2, -140):
        pondlife.frog(canvas)
    paint_bank(canvas, chance)
    paint_maple(canvas, chance)
    for x, y, turn, colour in ((690, 950, -40, "#E83828"), (320, 300, 30, "#2878F0")):
        with canvas.at(x, y, 0.9, turn):
            pondlife.dragonfly(canvas, colour)
    for x, y in (
        (450, 230),
        (560, 220),
        (900, 330),
        (970, 560),
        (530, 660),
        (560, 690),
        (400, 910),
        (820, 1010),
        (210, 590),
    ):
        with canvas.at(x, y):
            plants.petal(canvas, chance.uniform(18, 30), chance.uniform(0, 360), "#F878A0")


def paint_bed(canvas: Canvas, chance: Random) -> None:
    canvas.wash("#0C5068")
    for _ in range(900):
        x, y, size = chance.uniform(0, 1200), chance.uniform(0, 1200), chance.uniform(9, 30)
        colour = chance.choice(("#58A8A0", "#287888", "#A8B890", "#184868", "#3890A0"))
        pebble = blob(x, y, size, size * 0.78, chance)
        canvas.fill(pebble.moved(3, 4), "#04203870")
        canvas.fill(pebble, down(y - size, y + size, colour, darken(colour, 0.3)))
    for _ in range(22):
        x, y = chance.uniform(0, 1200), chance.uniform(0, 1200)
        for _ in range(5):
            weed = curve([(x + i * chance.uniform(6, 24), y - i * 34) for i in range(4)])
            canvas.fill(ribbon(weed, 3, 10, 0), "#48B878")
    canvas.wash(across(0, 1200, "#18A0A0A8", "#0A6888C8", "#10306CC8"))
    for x, y, reach, colour in (
        (600, 620, 520, "#041C48"),
        (430, 60, 460, "#58E0D0"),
        (300, 1150, 480, "#70D8A8"),
        (1200, 640, 330, "#5848B8"),
    ):
        canvas.fill(disc(x, y, reach), glow(x, y, reach, colour, 0.75))
    for _ in range(60):
        x, y = chance.uniform(-100, 1200), chance.uniform(0, 1250)
        glint = curve([(x + i * 45, y - i * 16 + chance.uniform(-14, 14)) for i in range(5)])
        canvas.fill(ribbon(glint, 0, chance.uniform(2, 6), 0), "#C0FFF030")


def paint_pad(
    canvas: Canvas, x: float, y: float, radius: float, colour: str, chance: Random
) -> None:
    canvas.fill(disc(x + 12, y + 18, radius), "#02182C80", blur=10)
    with canvas.at(x, y, radius / 100, chance.uniform(0, 360)):
        rim = curve(
            [polar(chance.uniform(96, 102), turn) for turn in range(0, 360, 15)], closed=True
        )
        pad = rim - polygon((8, 0), (110, -13), (110, 13))
        canvas.fill(
            pad, radial(0, 0, 100, mix(colour, "#F0F8A0", 0.45), colour, darken(colour, 0.2))
        )
        with canvas.inside(pad):
            for turn in range(12, 360, 24):
                with canvas.at(0, 0, turn=turn):
                    canvas.fill(path("M0 0 L104 0 102 20 Z"), "#04301814")
                    canvas.stroke(path("M4 0 Q40 3 62 0 L94 -8 M62 0 L94 9"), "#E8FCB860", 1.1)
        canvas.stroke(pad, lighten(colour, 0.35), 2)
        for _ in range(4):
            dx, dy = polar(chance.uniform(30, 80), chance.uniform(30, 330))
            size = chance.uniform(2.5, 6)
            canvas.fill(disc(dx + 1, dy + 1.5, size), "#04301850")
            canvas.fill(
                disc(dx, dy, size), radial(dx - 1, dy - 2, size * 1.3, "#FFFFFF", "#C0F0D070")
            )


def paint_bank(canvas: Canvas, chance: Random) -> None:
    stones = (
        (20, 940, 84, "#9890A0"),
        (130, 1050, 76, "#C8B498"),
        (20, 1150, 120, "#787C88"),
        (220, 1180, 92, "#A8A8A0"),
        (370, 1200, 56, "#C09878"),
        (1160, 40, 130, "#8C8C90"),
        (1210, 230, 76, "#B0A490"),
    )
    for x, y, size, colour in stones:
        stone = blob(x, y, size, size * 0.9, chance)
        canvas.stroke(stone, "#D8FFF850", 14)
        canvas.fill(stone.moved(8, 12), "#02182CA0", blur=8)
        canvas.fill(
            stone,
            radial(
                x - size / 3,
                y - size / 3,
                size * 1.4,
                lighten(colour, 0.35),
                colour,
                darken(colour, 0.5),
            ),
        )
        with canvas.inside(stone):
            for _ in range(90):
                canvas.fill(
                    disc(
                        chance.gauss(x, size / 2),
                        chance.gauss(y, size / 2),
                        chance.uniform(0.8, 2.4),
                    ),
                    chance.choice(("#FFFFFF40", "#20202830")),
                )
            for _ in range(70):
                canvas.fill(
                    disc(
                        chance.gauss(x - size / 2, size / 5),
                        chance.gauss(y + size / 2, size / 5),
                        chance.uniform(3, 8),
                    ),
                    mix("#3C7830", "#A8C848", chance.random()),
                )
    for turn in (-95, -66, -38, -10):
        stem = curve([(10, 1190), polar(100, turn - 8, 10, 1190), polar(180, turn + 6, 10, 1190)])
        plants.frond(canvas, stem, 18, 36, "#2C8840", chance)


def paint_maple(canvas: Canvas, chance: Random) -> None:
    spots = [(760.0, 220.0), (910, 480), (500, 970), (980, 770), (230, 830)]
    for data in (
        "M1220 60 Q1040 60 850 130",
        "M1200 70 Q1080 150 1000 270",
        "M1220 180 Q1150 260 1140 350",
        "M1100 60 Q1000 0 880 20",
    ):
        canvas.fill(ribbon(path(data), 16, 9, 3), "#40241C")
        spots += [(chance.gauss(x, 24), chance.gauss(y, 24)) for x, y, _ in path(data).walk(10)]
    lobes = ((-125, 22), (-82, 36), (-42, 46), (0, 52), (42, 46), (82, 36), (125, 22))
    edge = [
        point
        for turn, reach in lobes
        for point in (
            polar(reach * 0.36, turn - 21),
            polar(reach * 0.62, turn - 13),
            polar(reach, turn),
            polar(reach * 0.62, turn + 13),
        )
    ]
    blade = polygon(*edge, (-4, 0))
    for x, y in spots:
        colour = mix("#C81E20", "#FFA828", chance.random() ** 1.5)
        with canvas.at(x, y, chance.uniform(0.7, 1.05), chance.uniform(60, 240)):
            canvas.fill(blade, "#20080880", blur=4)
            canvas.fill(blade, radial(0, 0, 50, mix(colour, "#FFD860", 0.35), colour))
            for turn, reach in (*lobes, (180, 28)):
                canvas.stroke(line((0, 0), polar(reach * 0.85, turn)), darken(colour, 0.3), 1)
