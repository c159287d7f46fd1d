"""A street on the night of the Lantern Festival."""

from random import Random

from art.draw import (
    Canvas,
    blob,
    box,
    darken,
    disc,
    down,
    fade,
    glow,
    lettering,
    lighten,
    line,
    mix,
    oval,
    path,
    radial,
    ribbon,
)
from art.draw.terrain import massif, skyline
from art.scenes import buildings, figures, plants, sky

HORIZON = 800
RED, AMBER, JADE, PINK, BLUE, VIOLET = (
    "#F03020",
    "#FFA020",
    "#28C090",
    "#FF5C9C",
    "#38A0F0",
    "#A868F0",
)


def paint(canvas: Canvas, chance: Random) -> None:
    paint_sky(canvas, chance)
    paint_pavement(canvas, chance)
    paint_shops(canvas)
    paint_string(canvas, "M352 530 Q600 612 852 522", 0.2, [RED, AMBER] * 5)
    paint_string(
        canvas, "M256 456 Q600 520 948 450", 0.36, [AMBER, JADE, RED, PINK, AMBER, BLUE, RED]
    )
    paint_crowd(canvas, chance)
    paint_stall(canvas)
    paint_vase(canvas, chance)
    paint_string(canvas, "M90 -10 Q320 110 560 -30", 0.58, [PINK, AMBER, JADE])
    for x, y, scale, colour, character in (
        (100, 250, 1.05, RED, "福"),
        (1104, 220, 0.95, AMBER, "春"),
    ):
        canvas.stroke(line((x, 0), (x, y)), "#2A1420", 3)
        with canvas.at(x, y, scale):
            lantern(canvas, colour)
            canvas.fill(lettering(character, 0, 0, 78), "#7A1410")


def lantern(canvas: Canvas, colour: str) -> None:
    canvas.fill(disc(0, 0, 200), glow(0, 0, 200, colour, 0.75))
    canvas.stroke(line((0, -84), (0, 92)), "#E8B040", 3)
    for x in range(-9, 10, 3):
        canvas.stroke(line((x / 2, 92), (x, 146)), mix(colour, "#E03020", 0.5), 2.6)
    canvas.fill(disc(0, 90, 7), "#F8D060")
    canvas.fill(box(-28, -72, 56, 144, 5), "#D89830")
    canvas.fill(
        oval(0, 0, 78, 63),
        radial(0, 4, 82, "#FFF0B0", mix(colour, "#FFD070", 0.45), colour, darken(colour, 0.25)),
    )
    for wide in (20, 44, 64):
        canvas.stroke(oval(0, 0, wide, 62), fade(darken(colour, 0.4), 0.35), 1.8)


def paint_string(canvas: Canvas, data: str, scale: float, colours: list[str]) -> None:
    cord = path(data)
    canvas.stroke(cord, "#201028", 1 + 3 * scale)
    for (x, y, _), colour in zip(cord.walk(len(colours) + 1)[1:-1], colours, strict=True):
        with canvas.at(x, y + 84 * scale, scale):
            lantern(canvas, colour)


def paint_sky(canvas: Canvas, chance: Random) -> None:
    canvas.wash(down(0, HORIZON, "#101850", "#2C2C80", "#7C3C90", "#F07868"))
    for _ in range(240):
        star = disc(chance.uniform(0, 1200), chance.uniform(0, 480), chance.uniform(0.7, 2))
        canvas.fill(star, fade("#FFF4D8", chance.uniform(0.3, 1)))
    canvas.fill(disc(700, 140, 280), glow(700, 140, 280, "#C8D0FF", 0.7))
    canvas.fill(disc(700, 140, 88), radial(680, 120, 120, "#FFFCE8", "#F8DC98"))
    for x, y, size in ((670, 110, 20), (728, 150, 25), (684, 178, 12), (730, 96, 9)):
        canvas.fill(blob(x, y, size, size, chance), "#D8B87848", blur=2)
    for x, y, scale in ((770, 214, 0.75), (560, 150, 0.45)):
        with canvas.at(x, y, scale):
            sky.cloud(canvas, "#B0A8E8", "#54489C")
    for x, y, radius, colour in (
        (930, 100, 92, "#40E0D0"),
        (330, 280, 84, "#FF70B0"),
        (900, 310, 56, "#FFC848"),
    ):
        sky.firework(canvas, x, y, radius, colour, chance)
    for index in range(12):
        spot = (
            590 + index % 4 * 62 + chance.uniform(-18, 18),
            290 + index // 4 * 66 + chance.uniform(-20, 20),
        )
        with canvas.at(*spot, chance.uniform(0.4, 1.1), chance.uniform(-12, 12)):
            canvas.fill(disc(0, 0, 40), glow(0, 0, 40, AMBER, 0.7))
            canvas.fill(
                path("M-8 14 L-13 -10 Q0 -22 13 -10 L8 14 Z"), down(-16, 14, "#F87830", "#FFF0B0")
            )
    crest = skyline("200,600 350,530 410,468 490,446 560,470 620,560 720,520 800,490 1000,600", 4)
    canvas.fill(massif(crest, 900), down(440, 860, "#282468", "#98447C", "#FFB070"))
    with canvas.at(490, 462, 0.62):
        buildings.pagoda(canvas, 5, "#8C3048", "#28306C")
    for x, scale in ((520, 0.3), (680, 0.3), (600, 0.22)):
        with canvas.at(x, 850, scale):
            buildings.shop(canvas, "#A85060", "#58407C", ("#FFC060", "#FFC060"))


def paint_pavement(canvas: Canvas, chance: Random) -> None:
    with canvas.inside(box(0, 846, 1200, 354)):
        canvas.wash("#281C40")
        for row in range(16):
            near, far = 40 * 1.165 ** (row + 1), 40 * 1.165**row
            for column in range(-26, 26):
                x = 600 + (column + row % 2 / 2) * near * 0.3
                colour = mix(
                    mix("#E09068", "#3C3468", row / 13), "#8C5078", chance.uniform(0, 0.45)
                )
                canvas.fill(
                    box(x, HORIZON + far, near * 0.29, (near - far) * 0.9, near / 60), colour
                )
        canvas.fill(oval(600, 880, 150, 110), "#FFC878A0", blur=44)
        for x, colour in ((290, PINK), (450, RED), (600, AMBER), (740, JADE), (880, BLUE)):
            canvas.fill(oval(x, 1110, 44, 130), fade(colour, 0.42), blur=26)
            for _ in range(26):
                glint = oval(
                    chance.gauss(x, 18), chance.uniform(960, 1200), chance.uniform(6, 26), 1.8
                )
                canvas.fill(glint, fade(lighten(colour, 0.35), 0.55))


def paint_shops(canvas: Canvas) -> None:
    with canvas.at(600, 890, 0.92):
        buildings.gateway(canvas, "#C88830")
        canvas.fill(lettering("茶馆", 0, -221, 32), "#FFD870")
    shops = (
        (350, 905, 0.6, "#6C3858", "#3C4488", ("#FF9C58", "#FF88A8")),
        (850, 905, 0.6, "#385868", "#58387C", ("#FFD060", "#70D8C0")),
        (110, 1000, 1.08, "#7C3024", "#1C5468", ("#FFB040", "#FFD070")),
        (1100, 1000, 1.1, "#402C54", "#303C80", ("#FF8848", "#FFA8A0")),
    )
    for x, y, scale, wall, tiles, lights in shops:
        with canvas.at(x, y, scale):
            buildings.shop(canvas, wall, tiles, lights)
    paint_banner(canvas, 310, 610, "茶香", "#F8ECD0", "#1D664F")
    paint_banner(canvas, 888, 620, "酒", "#2050A8", "#FFF4D8")
    with canvas.at(1040, 462):
        cat = path(
            "M-22 0 C-28 -22 -14 -34 -10 -42 L-14 -68 -3 -60 7 -60 17 -68 15 -44 C24 -30 28 -14 22 0 Z"
        )
        canvas.fill(cat, "#FFE8D0")
        canvas.fill(ribbon(path("M18 -4 C56 0 36 -36 56 -42"), 9, 7, 6), "#F09840")
        canvas.fill(oval(6, -20, 12, 14), "#F09840")


def paint_vase(canvas: Canvas, chance: Random) -> None:
    limbs = {
        "M96 1090 C100 1020 60 990 70 900": 14,
        "M100 1080 Q120 1010 180 970": 10,
        "M92 1070 Q60 1030 20 1020": 7,
    }
    plants.plum_branch(canvas, limbs, 14, chance)
    canvas.fill(oval(100, 1188, 54, 8), "#10081880", blur=4)
    vase = path(
        "M74 1074 L122 1074 114 1092 C166 1104 150 1160 128 1188 L68 1188 C46 1160 30 1104 82 1092 Z"
    )
    canvas.fill(vase, radial(84, 1120, 90, "#FFFFFF", "#D0D8F0", "#6070B0"))
    canvas.stroke(
        path("M76 1076 L120 1076 M66 1102 Q98 1112 130 1102 M66 1180 L130 1180"), "#2448A0", 4
    )
    canvas.fill(lettering("月", 98, 1144, 46), "#18307C")


def paint_banner(canvas: Canvas, x: float, y: float, text: str, cloth: str, ink: str) -> None:
    foot = 30 + 64 * len(text)
    with canvas.at(x, y):
        flag = path(f"M-38 0 L38 0 38 {foot} 0 {foot + 22} -38 {foot} Z")
        canvas.fill(flag, down(0, foot, cloth, darken(cloth, 0.12)))
        canvas.stroke(flag, "#D8402C", 6)
        canvas.stroke(line((-50, 0), (50, 0)), "#301818", 7)
        for index, character in enumerate(text):
            canvas.fill(lettering(character, 0, 48 + 64 * index, 58), ink)


def paint_crowd(canvas: Canvas, chance: Random) -> None:
    for index, x in enumerate((590, 630, 552, 676, 500, 730, 440, 790)):
        with canvas.at(x, 880 + index * 10, 0.5 + index * 0.07):
            figures.person(
                canvas, darken(chance.choice((RED, JADE, BLUE, VIOLET, PINK)), 0.25), "#FFE0A0"
            )
    walkers = (
        (290, 1130, 1.9, "#48B8A8", PINK),
        (500, 1170, 2.05, "#E03838", "#FFE0A0"),
        (750, 1130, 1.9, "#3868D0", ""),
        (664, 1160, 1.2, "#F8B830", ""),
    )
    for x, y, scale, robe, shade in walkers:
        with canvas.at(x, y, scale):
            figures.person(canvas, robe, "#FFF0D0")
            if shade:
                figures.parasol(canvas, shade)
    canvas.stroke(line((642, 1108), (600, 1056)), "#E8C080", 2.4)
    with canvas.at(600, 1080, 0.28):
        lantern(canvas, RED)


def paint_stall(canvas: Canvas) -> None:
    with canvas.at(1030, 1190):
        canvas.fill(disc(0, -130, 220), glow(0, -130, 220, AMBER, 0.7))
        for x in (-140, 140):
            canvas.fill(box(x - 4, -230, 8, 230), "#40241C")
        for stripe in range(8):
            x = -164 + stripe * 41
            cloth = "#F8ECD0" if stripe % 2 else "#208878"
            awning = path(
                f"M{x * 0.8} -262 L{(x + 41) * 0.8} -262 {x + 41} -214 Q{x + 20} -186 {x} -214 Z"
            )
            canvas.fill(awning, down(-262, -196, darken(cloth, 0.25), cloth))
        for x, baskets in ((-90, 3), (-14, 2)):
            for basket in range(baskets):
                canvas.fill(
                    box(x - 33, -108 - basket * 19, 66, 18, 5),
                    down(-108 - basket * 19, -90 - basket * 19, "#F8D890", "#B87838"),
                )
            for dx in (-18, 18, 0):
                canvas.fill(oval(x + dx, -97 - baskets * 19, 13, 10), "#FFF8EC")
            canvas.fill(
                ribbon(
                    path(f"M{x} {-110 - baskets * 19} C{x - 30} -190 {x + 30} -200 {x} -250"),
                    22,
                    16,
                    2,
                ),
                "#FFFFFF70",
                blur=5,
            )
        for stick in range(5):
            with canvas.at(60 + stick * 12, -90, turn=stick * 11 - 22):
                canvas.stroke(line((0, 0), (0, -88)), "#F8D890", 2)
                for y in range(-78, -20, 13):
                    canvas.fill(disc(0, y, 7), radial(-2, y - 2, 8, "#FF9880", "#C81818"))
        canvas.fill(box(-146, -84, 292, 94), down(-84, 0, "#B83024", "#681820"))
        canvas.fill(box(-158, -92, 316, 14, 4), "#D8A058")
        for x, character in ((-80, "清"), (80, "香")):
            canvas.fill(disc(x, -36, 30), "#F8E0A8")
            canvas.fill(lettering(character, x, -36, 42), "#681820")
