"""A mountain lake at sunset, with a pagoda and boats."""

from random import Random

from art.draw import (
    Canvas,
    blob,
    box,
    curve,
    darken,
    disc,
    down,
    fade,
    glow,
    lighten,
    line,
    mix,
    oval,
    path,
    ribbon,
)
from art.draw.terrain import massif, skyline
from art.scenes import buildings, figures, plants, sky

SHORE = 760
FOLIAGE = ("#3E9460", "#E8862E", "#6FAE4C", "#F29AB0", "#2C7C64", "#D8482E", "#E8B83C")


def paint(canvas: Canvas, chance: Random) -> None:
    paint_sky(canvas)
    paint_land(canvas)
    paint_water(canvas, chance)
    for x in (*range(0, 470, 22), *range(810, 1220, 22)):
        canvas.fill(blob(x, SHORE, 17, 7, chance), chance.choice(("#8C8C80", "#B4AC94", "#5C7068")))
    paint_boats(canvas)
    paint_left_bank(canvas, chance)
    paint_right_bank(canvas, chance)
    limbs = {
        "M-20 60 C90 130 170 60 260 110 Q330 140 420 84": 34,
        "M70 96 C100 170 80 220 150 290": 16,
        "M190 92 Q230 40 320 24": 12,
        "M240 104 Q250 180 320 222": 10,
    }
    plants.plum_branch(canvas, limbs, 22, chance)
    for x, length in ((1196, 330), (1164, 270), (1130, 300), (1096, 200), (1060, 150), (1024, 90)):
        stem = path(f"M{x + 30} -20 Q{x} {length / 3} {x - 8} {length}")
        plants.frond(canvas, stem, length // 14, 36, "#4C9A48", chance)


def paint_sky(canvas: Canvas) -> None:
    canvas.wash(down(0, SHORE, "#2E6CA4", "#7C9CC4", "#F4AE9C", "#FFD28C", "#FFE8B0"))
    canvas.fill(disc(670, 350, 400), glow(670, 350, 400, "#FFF0B8", 1))
    canvas.fill(disc(670, 350, 104), down(246, 454, "#FF8C4C", "#E8402E"))
    for x, y, scale, mirror in (
        (900, 110, 1, False),
        (440, 290, 0.85, True),
        (790, 400, 0.7, False),
        (1110, 350, 0.7, True),
        (60, 250, 0.7, False),
    ):
        with canvas.at(x, y, scale, mirror=mirror):
            sky.cloud(canvas, "#FFF8E8", "#F2A898")
    for x, y, scale, beat in (
        (545, 140, 1, 0),
        (700, 82, 0.8, 30),
        (745, 215, 0.62, -10),
        (865, 250, 0.5, 25),
    ):
        with canvas.at(x, y, scale, 8):
            figures.crane(canvas, beat)


def paint_mountain(canvas: Canvas, peaks: str, colours: tuple[str, str, str], trees: int) -> None:
    chance = Random(peaks)
    crest = skyline(peaks, len(peaks), 0.06)
    summit = min(y for _, y in crest)
    shape = massif(crest, SHORE)
    canvas.fill(shape, down(summit, SHORE, *colours))
    with canvas.inside(shape):
        for x, y in crest[::7]:
            lean = chance.uniform(-26, 26)
            depth = chance.uniform(0.2, 0.55) * (SHORE - y)
            fold = curve(
                [
                    (x, y),
                    (x + lean / 2 + chance.uniform(-8, 8), y + depth / 2),
                    (x + lean, y + depth),
                ]
            )
            tone = chance.choice((darken(colours[0], 0.35), darken(colours[0], 0.35), "#FFF0B0"))
            canvas.fill(ribbon(fold, 3, chance.uniform(4, 16), 0), fade(tone, 0.2))
        canvas.stroke(line(*crest), down(summit, SHORE, "#FFE0A0C0", "#FFE0A000"), 4)
    for x, y in chance.sample(crest, trees):
        drop = chance.choice((4, 4, chance.uniform(10, 120)))
        plants.fir(
            canvas,
            x,
            min(y + drop, SHORE - 4),
            chance.uniform(16, 34),
            mix(colours[0], "#0C3438", 0.6),
        )


def paint_land(canvas: Canvas) -> None:
    """Painted twice, the second time as its reflection, so it keeps its own chance."""
    chance = Random(6)
    paint_mountain(
        canvas,
        "300,600 400,470 460,392 520,480 590,440 680,540 770,470 830,500 900,400 980,470 1210,430",
        ("#8A78B4", "#D8A4B0", "#FFE0B4"),
        0,
    )
    paint_mountain(
        canvas,
        "330,700 420,560 490,510 560,610 640,580 720,660 800,560 880,620 1040,480 1110,400 1160,420 1210,520",
        ("#3C74AC", "#7CB0BC", "#F8E8BC"),
        0,
    )
    paint_mountain(
        canvas,
        "-10,430 40,352 84,372 130,450 190,370 250,300 300,340 350,500 410,590 500,750",
        ("#1E5C9C", "#2E9C94", "#C8DC94"),
        46,
    )
    fall = path("M258 440 C250 520 270 580 262 752")
    canvas.fill(ribbon(fall, 22, 44, 60), "#14506880", blur=5)
    canvas.fill(ribbon(fall, 12, 26, 42), down(440, 720, "#BCE8F0", "#FFFFFF"))
    for offset in (-8, 0, 7):
        canvas.fill(ribbon(fall.moved(offset / 2, 30 + offset * 3), 0, 3, 0), "#78C0D8")
    for x, y, colour in ((258, 446, "#3E9460"), (230, 464, "#6FAE4C"), (286, 462, "#E8862E")):
        plants.tree(canvas, x, y, 50, colour, chance)
    for x, y in ((238, 488), (220, 496), (278, 486), (296, 498), (298, 590)):
        plants.fir(canvas, x, y, 34, "#134460")
    paint_mountain(
        canvas, "-10,560 50,520 110,570 170,640 250,750", ("#1C7468", "#54A468", "#C4D078"), 22
    )
    canvas.fill(oval(300, 690, 120, 20), "#FFFFFFC0", blur=14)
    paint_mountain(
        canvas,
        "780,756 850,690 910,636 1030,626 1110,580 1210,610",
        ("#247C58", "#58A058", "#A8B860"),
        14,
    )
    with canvas.at(965, 640, 1.02):
        buildings.pagoda(canvas, 5, "#C8402C", "#24606C")
    for x, colour in ((884, "#3E9460"), (1046, "#6FAE4C"), (1010, "#2C7C64")):
        plants.tree(canvas, x, 676, 56, colour, chance)
    paint_bridge(canvas)
    for index, x in enumerate((*range(10, 470, 56), *range(830, 1220, 48))):
        plants.tree(
            canvas,
            x,
            SHORE - chance.uniform(4, 44),
            chance.uniform(62, 92),
            FOLIAGE[index % len(FOLIAGE)],
            chance,
        )
    for x, y, scale in (
        (130, 730, 0.8),
        (60, 756, 1),
        (190, 758, 0.85),
        (356, 758, 0.9),
        (1120, 758, 0.9),
    ):
        with canvas.at(x, y, scale):
            buildings.cottage(canvas, "#FFF6E4", "#3C4C68")


def paint_bridge(canvas: Canvas) -> None:
    deck = path("M440 748 C540 730 560 680 640 680 C720 680 740 730 840 748")
    wall = path("M440 760 L440 748 C540 730 560 680 640 680 C720 680 740 730 840 748 L840 760 Z")
    arches = [disc(x, SHORE, radius) for x, radius in ((640, 54), (546, 26), (734, 26))]
    for arch in arches:
        wall -= arch
    for place, robe in ((622, "#D8402E"), (654, "#2F5FA8")):
        with canvas.at(place, 682, 0.46):
            figures.person(canvas, robe, "#FFE8A0")
    canvas.fill(wall, down(680, SHORE, "#FFF4DC", "#B8A48C"))
    with canvas.inside(wall):
        for arch in arches:
            canvas.stroke(arch, "#8C7868", 12)
    for x, y, _ in deck.walk(20):
        canvas.stroke(line((x, y), (x, y - 17)), buildings.LACQUER, 3)
    for rise in (0, 13):
        canvas.stroke(deck.moved(0, -rise), buildings.LACQUER, 3.2)


def paint_water(canvas: Canvas, chance: Random) -> None:
    with canvas.inside(box(0, SHORE, 1200, 440)):
        canvas.wash(down(SHORE, 1200, "#FFE0A8", "#70B8C0", "#2C6CA0"))
        with canvas.at(0, 2 * SHORE, turn=180, mirror=True):
            paint_land(canvas)
        canvas.wash(down(SHORE, 1200, "#70C8C060", "#38A4B0C8", "#1C749CF0", "#14487CFF"))
        canvas.fill(oval(670, 930, 70, 170), "#FFB060A0", blur=40)
        for _ in range(330):
            x, y = chance.uniform(-40, 1200), chance.uniform(SHORE + 8, 1200)
            near = (y - SHORE + 120) / 400
            wave = line((x, y), (x + chance.uniform(30, 110) * near, y))
            canvas.fill(ribbon(wave, 0, 4 * near, 0), chance.choice(("#D8F8F060", "#10507850")))
        for _ in range(80):
            x, y = chance.gauss(670, 36), chance.uniform(830, 1150)
            canvas.fill(
                oval(x, y, chance.uniform(8, 36), 2), chance.choice(("#FFE8A8D0", "#FF9C58C0"))
            )


def paint_boats(canvas: Canvas) -> None:
    with canvas.at(880, 868, 0.42, mirror=True):
        figures.junk(canvas, "#FFEEC8")
    with canvas.at(100, 862, 0.55):
        figures.sampan(canvas)
    with canvas.at(372, 985, 1.12):
        figures.junk(canvas, "#E04828")
    with canvas.at(712, 975, 0.95, mirror=True):
        figures.sampan(canvas)
    for x, y, scale, body, head in (
        (470, 1120, 1.1, "#E8862E", "#1C7460"),
        (570, 1158, 0.85, "#B09070", "#7C6858"),
    ):
        with canvas.at(x, y, scale):
            figures.duck(canvas, body, head)


def paint_rocks(canvas: Canvas, rocks: list[tuple[int, int, int]], chance: Random) -> None:
    for x, y, size in rocks:
        rock = blob(x, y, size, size * 0.6, chance)
        canvas.fill(rock, down(y - size * 0.6, y + size * 0.6, "#A8A498", "#2C4450"))
        with canvas.inside(rock):
            for _ in range(7):
                facet = blob(
                    chance.gauss(x, size / 2), chance.gauss(y, size / 4), size / 2, size / 5, chance
                )
                canvas.fill(facet, chance.choice(("#FFF0D024", "#10283830")))
            for _ in range(size * 2):
                moss = disc(
                    chance.gauss(x - size / 5, size / 2.5),
                    chance.gauss(y - size / 2, size / 9),
                    chance.uniform(2, 6),
                )
                canvas.fill(moss, mix("#3C7C44", "#A8C860", chance.random()))


def paint_left_bank(canvas: Canvas, chance: Random) -> None:
    for _ in range(44):
        x = chance.uniform(-10, 300)
        top = (x + chance.uniform(-40, 60), chance.uniform(930, 1060) + x * 0.3)
        blade = path(f"M{x} 1200 Q{x} {top[1] + 70} {top[0]} {top[1]}")
        canvas.fill(ribbon(blade, 9, 6, 0), mix("#14583C", "#B8CC58", chance.random()))
    for x, y, colour in (
        (50, 1010, "#8858D0"),
        (140, 1050, "#A878E8"),
        (90, 1095, "#7048C0"),
        (250, 1085, "#FFC83C"),
        (320, 1130, "#FFD860"),
    ):
        canvas.stroke(line((x, y), (x - 6, 1200)), "#3C8848", 4)
        for turn in (30, 150, 90, 235, 305, 270):
            plants.leaf(canvas, x, y, 36, turn, colour if turn < 180 else lighten(colour, 0.3))
        canvas.fill(disc(x, y + 4, 4), "#FFE878")
    paint_rocks(canvas, [(30, 1180, 90), (170, 1200, 76), (290, 1210, 50)], chance)


def paint_right_bank(canvas: Canvas, chance: Random) -> None:
    plants.tree(canvas, 1180, 1050, 200, "#E0502C", chance)
    paint_rocks(
        canvas, [(1170, 1070, 100), (1040, 1072, 84), (1110, 1130, 90), (1200, 1180, 80)], chance
    )
    with canvas.at(1074, 1026, 0.6):
        figures.person(canvas, "#F4ECDA", "#1D664F")
    with canvas.at(1074, 1036, 1.05):
        buildings.pavilion(canvas, "#D89C30")
    for _ in range(30):
        x, y = chance.uniform(720, 1060), chance.uniform(1100, 1200)
        green = mix("#1C7450", "#88C058", chance.random())
        canvas.fill(blob(x, y + 4, 42, 14, chance), "#0C304860")
        canvas.fill(blob(x, y, 42, 14, chance), down(y - 14, y + 14, lighten(green, 0.2), green))
    for x, y, size in ((760, 1140, 44), (870, 1100, 56), (950, 1170, 62)):
        canvas.stroke(line((x, y), (x + 3, y + 30)), "#2C7848", 4)
        plants.lotus_from_side(canvas, x, y, size, "#F0588C")
