"""A table laid for tea, from above."""

import math
from random import Random

from art.draw import (
    Canvas,
    box,
    curve,
    darken,
    disc,
    down,
    fade,
    glow,
    lettering,
    line,
    mix,
    path,
    polar,
    ribbon,
)
from art.scenes import plants, tableware, treats
from art.scenes.tableware import COBALT, PORCELAIN, dish, shadow


def paint(canvas: Canvas, chance: Random) -> None:
    paint_table(canvas, chance)
    with canvas.at(600, 600, turn=-32):
        paint_runner(canvas)
    with canvas.at(590, 600, turn=-6):
        paint_tray(canvas)
    with canvas.at(205, 335, turn=-8):
        tableware.fan(canvas)
    with canvas.at(1078, 690, turn=9):
        paint_note(canvas)
    paint_food(canvas, chance)
    paint_tea_leaves(canvas, chance)
    for x, y, saucer, trim, glaze, tea in (
        (535, 100, "#B5372A", "#F0C878", PORCELAIN, "#C8C040"),
        (100, 500, "#58A890", "#F4ECDA", "#D8F0E0", "#D87820"),
        (700, 1095, "#F0C040", "#8C3018", PORCELAIN, "#A83018"),
    ):
        with canvas.at(x, y):
            dish(canvas, 86, saucer, trim)
            tableware.cup(canvas, glaze, tea)
            plants.blossom(canvas, 10, 8, 14, x, "#FFE3E6")
    limbs = {
        "M1230 330 C1130 370 1080 440 990 430 Q930 420 890 450": 22,
        "M1150 370 Q1160 450 1110 510": 11,
    }
    plants.plum_branch(canvas, limbs, 24, chance)
    for x, y in (
        (690, 250),
        (330, 340),
        (1165, 50),
        (230, 620),
        (850, 870),
        (590, 910),
        (940, 760),
        (40, 660),
        (660, 40),
        (1170, 880),
    ):
        plants.blossom(canvas, x, y, chance.uniform(14, 22), x, "#FFC2D0")


def paint_table(canvas: Canvas, chance: Random) -> None:
    for plank, colour in enumerate(("#7C4A28", "#683A20", "#86532C", "#6E4024", "#5C341E")):
        top = plank * 250 - 20
        with canvas.inside(box(0, top, 1200, 250)):
            canvas.wash(colour)
            for _ in range(70):
                level = top + chance.uniform(-10, 260)
                fibre = curve(
                    [
                        (x, level + 9 * math.sin(x / 170 + level / 70) + chance.uniform(-2, 2))
                        for x in range(-50, 1350, 100)
                    ]
                )
                canvas.stroke(
                    fibre,
                    fade(chance.choice(("#2C1408", "#C08850")), chance.uniform(0.06, 0.24)),
                    chance.uniform(1, 3.5),
                )
        canvas.stroke(line((0, top), (1200, top)), "#241008", 4)
    canvas.wash(glow(250, 150, 1100, "#FFC880", 0.35))


def paint_runner(canvas: Canvas) -> None:
    cloth = box(-950, -235, 1900, 470)
    shadow(canvas, cloth, 4)
    with canvas.inside(cloth):
        for row in range(-10, 12):
            for column in range(-12, 13):
                x, y = column * 84 + row % 2 * 42, row * 25
                dye = mix("#1A3C78", "#1C6C84", (x + 800) / 1600)
                canvas.fill(disc(x, y, 46), dye)
                for reach in (44, 32, 20):
                    canvas.stroke(disc(x, y, reach), "#C8E0F080", 1.8)
    for y in (-224, 224):
        canvas.fill(box(-950, y - 13, 1900, 26), "#A82C24")
        for x in range(-950, 950, 26):
            canvas.stroke(path("M0 7 L0 -7 18 -7 18 7 7 7 7 0 12 0").moved(x, y), "#F0C878", 1.8)


def paint_tray(canvas: Canvas) -> None:
    tray = box(-300, -225, 600, 450, 30)
    shadow(canvas, tray, 14)
    canvas.fill(tray, down(-225, 225, "#E0B470", "#B88444"))
    well = box(-278, -203, 556, 406, 14)
    with canvas.inside(well):
        canvas.wash("#4C2C14")
        for y in range(-203, 203, 29):
            canvas.fill(box(-280, y, 560, 24), down(y, y + 24, "#F0D098", "#D8AC68"))
        canvas.stroke(well.moved(4, 6), "#30180880", 12, blur=5)
    with canvas.at(70, -56, turn=-18):
        tableware.teapot(canvas, "#A8402A")
    cups = (
        (-200, -116, "#88B8E0", "#E0A030"),
        (-196, 112, PORCELAIN, "#C86018"),
        (-44, 134, "#98D0B0", "#C8C040"),
        (196, 128, "#303848", "#78B040"),
    )
    for x, y, glaze, tea in cups:
        with canvas.at(x, y):
            tableware.cup(canvas, glaze, tea)


def paint_note(canvas: Canvas) -> None:
    sheet = box(-84, -150, 168, 310, 3)
    shadow(canvas, sheet, 4)
    canvas.fill(sheet, down(-150, 160, "#FBF2DC", "#E8D8B4"))
    canvas.stroke(box(-73, -139, 146, 288), "#B5372A", 2)
    for character, y in (("清", -76), ("茶", 34)):
        canvas.fill(lettering(character, 0, y, 108), "#1F2D28")
    canvas.fill(box(-60, 100, 38, 38, 4), "#C0382A")
    canvas.fill(lettering("香", -41, 119, 30), "#FBF2DC")


def paint_food(canvas: Canvas, chance: Random) -> None:
    with canvas.at(960, 170):
        dish(canvas, 165, PORCELAIN, COBALT)
        for turn, crust in ((-80, "#C87828"), (40, "#90BC68"), (160, "#F098A8")):
            with canvas.at(*polar(68, turn)):
                treats.mooncake(canvas, crust)
    with canvas.at(1005, 1030):
        tableware.steamer(canvas)
    for stick in (line((800, 1190), (826, 880)), line((778, 1186), (814, 878))):
        shadow(canvas, ribbon(stick, 12, 6), 5)
        canvas.fill(
            ribbon(stick, 12, 6), down(880, 1190, "#F0C878", "#B5372A", "#B5372A", "#701810")
        )
    with canvas.at(160, 1040):
        dish(canvas, 150, "#A8D4B8", "#1D664F")
        for turn in (20, 140, 260):
            with canvas.at(*polar(58, turn)):
                treats.mandarin(canvas, chance)
    with canvas.at(335, 1140):
        treats.mandarin_half(canvas)
    with canvas.at(135, 760):
        dish(canvas, 108, "#28242C", "#E3BF72")
        for x, y in ((-34, -28), (36, 26)):
            with canvas.at(x, y):
                treats.egg_tart(canvas)
    for x, y, glaze, trim, fruit in (
        (715, 130, "#F4ECDA", "#1D664F", "#7838A0"),
        (478, 280, "#F0C040", "#8C3018", "#88C040"),
        (720, 920, PORCELAIN, COBALT, "#D01828"),
    ):
        with canvas.at(x, y):
            dish(canvas, 72, glaze, trim)
            for spot in (*(polar(34, turn) for turn in range(0, 360, 60)), (0, 0)):
                with canvas.at(*spot, 0.9):
                    treats.berry(canvas, mix(fruit, darken(fruit, 0.3), chance.random()))


def paint_tea_leaves(canvas: Canvas, chance: Random) -> None:
    with canvas.at(460, 1000, turn=58):
        scoop = box(-140, -54, 280, 108, 30)
        shadow(canvas, scoop, 9)
        canvas.fill(scoop, down(-54, 54, "#F8E0A0", "#C8A058", "#E8CC88", "#F8E8B8"))
        canvas.stroke(path("M-96 -53 Q-106 0 -96 53"), "#A07838", 4)
        for _ in range(170):
            x, y = chance.gauss(40, 56), chance.gauss(0, 19)
            green = mix("#1C4420", "#84A838", chance.random())
            plants.leaf(canvas, x, y, chance.uniform(20, 32), chance.uniform(0, 360), green)
    plants.frond(canvas, path("M240 905 Q290 850 360 858"), 5, 62, "#48A040", chance)
    plants.frond(canvas, path("M940 640 Q960 590 930 540"), 3, 56, "#48A040", chance)
