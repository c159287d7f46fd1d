"""The launcher's thumbnails, painted with the games' own pieces."""

from art.draw import Canvas, Shape, box, disc, down, fade, lettering, line
from art.palette import BLACK, CINNABAR, INDIGO, PAPER, PORCELAIN, TETROMINOES, TRAY_WELL, WELL
from art.sprites import junqi, kit, puzzle, siguo, tetris

WIDTH, HEIGHT = 352, 248
TILES = (1, 2, 3, 4, 5, 6, 10, 11, 15, 14, 0, 7, 9, 13, 12, 8)
# Capitals are blocks, and small letters the ghost.
FIELD = (
    "..........",
    ".TTT......",
    "..T.......",
    "..........",
    "........J.",
    ".tttLLL.J.",
    ".ZtTLOOJJ.",
    "ZZTTTOOSS.",
    "ZJIIIISSZ.",
)


def card(top: str, bottom: str) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.wash(down(0, HEIGHT, top, bottom))
    return canvas


def paint_shadow(canvas: Canvas, shape: Shape) -> None:
    canvas.fill(shape.moved(0, 4), fade(BLACK, 0.4), blur=6)


def puzzle_card() -> Canvas:
    canvas = card("#3B7561", "#21493D")
    tray = box(68, 16, 216, 216, 14)
    paint_shadow(canvas, tray)
    canvas.fill(box(72, 20, 208, 208, 12), TRAY_WELL)
    kit.paint_walnut(canvas, tray, box(76, 24, 200, 200, 8), 16, 232)
    for place, number in enumerate(TILES):
        if not number:
            continue
        row, column = divmod(place, 4)
        finish, ink = (puzzle.HOME, "#21432F") if number == place + 1 else (puzzle.LOOSE, "#4A2C17")
        with canvas.at(78.7 + column * 49, 26.7 + row * 49, 0.34):
            puzzle.paint_tile(canvas, finish, seed=number)
            canvas.fill(lettering(str(number), 70, 67, 60, "bold.otf"), ink)
    return canvas


def tetris_card() -> Canvas:
    canvas = card("#2C4A5B", "#19303A")
    well = box(52, 12, 248, 224, 6)
    paint_shadow(canvas, well)
    canvas.fill(well, WELL)
    canvas.stroke(well, "#55553A", 1)
    for x in range(80, 296, 24):
        canvas.stroke(line((x, 16), (x, 232)), "#162421", 1)
    for y in range(40, 232, 24):
        canvas.stroke(line((56, y), (296, y)), "#162421", 1)
    for row, letters in enumerate(FIELD):
        for column, letter in enumerate(letters):
            if letter == ".":
                continue
            paint = tetris.paint_block if letter.isupper() else tetris.paint_ghost
            with canvas.at(56 + column * 24, 16 + row * 24, 24 / tetris.CELL):
                paint(canvas, TETROMINOES[letter.upper()])
    return canvas


def junqi_card() -> Canvas:
    canvas = card(kit.WALNUT_TOP, kit.WALNUT_BOTTOM)
    canvas.fill(box(12, 12, 328, 224, 6), down(12, 236, PAPER, junqi.PAPER_FOOT))
    with canvas.at(WIDTH / 2, HEIGHT / 2 - 1, 1.1):
        paint_board_corner(canvas)
        for x, y in ((-98, -66), (-98, 0), (98, 0)):
            with canvas.at(x, y):
                junqi.paint_back(canvas)
        for x, y, name, rank, red in (
            (98, -66, "军长", "8", False),
            (0, 0, "司令", "9", True),
            (-98, 66, "工兵", "1", True),
            (0, 66, "军旗", "", False),
        ):
            with canvas.at(x, y):
                paint_face(canvas, name, rank, red=red)
    return canvas


def paint_board_corner(canvas: Canvas) -> None:
    for x, y in ((98, 66), (98, -66), (98, 0), (0, 66)):
        canvas.stroke(line((x, y), (-x, -y)), junqi.ROAD, 1.1)
    canvas.stroke(line((-98, 66), (98, 66)), junqi.ROAD, 1.1)
    for x, turn, periods in ((-98, 0, 11), (-98, 90, 7), (98, 90, 7)):
        with canvas.at(x, -66, turn=turn):
            junqi.paint_rail(canvas, periods)
    junqi.paint_camp(canvas)
    for x, y in ((0, -66), (98, 66)):
        with canvas.at(x, y, 0.9):
            junqi.paint_station(canvas)


def paint_face(canvas: Canvas, name: str, rank: str, *, red: bool) -> None:
    (junqi.paint_red if red else junqi.paint_blue)(canvas)
    ink, ground = (PORCELAIN, CINNABAR) if red else (INDIGO, PORCELAIN)
    characters = lettering(name, -10 if rank else 0, 0, 22)
    canvas.fill(characters, ink)
    canvas.stroke(characters, ink, 0.35)
    if rank:
        canvas.fill(disc(25, 0, 8) if red else box(17.5, -7.5, 15, 15, 3), ink)
        canvas.fill(lettering(rank, 25, 0, 12, "bold.otf"), ground)


def siguo_card() -> Canvas:
    """The middle of the cross board, with each army's front row."""
    canvas = card(kit.WALNUT_TOP, kit.WALNUT_BOTTOM)
    canvas.fill(box(12, 12, 328, 224, 6), down(12, 236, PAPER, junqi.PAPER_FOOT))
    with canvas.at(WIDTH / 2, HEIGHT / 2 + 1, 1.08):
        for step in (-1, 0, 1):
            with canvas.at(-117, 38 * step):
                junqi.paint_rail(canvas, 13)
            with canvas.at(58 * step, -81, turn=90):
                junqi.paint_rail(canvas, 9)
        for x in (-58, 0, 58):
            for y in (-38, 0, 38):
                with canvas.at(x, y, 0.8):
                    siguo.paint_junction(canvas)
        for step, name in ((-1, "师长"), (0, "司令"), (1, "炸弹")):
            for seat, x, y in ((1, 118, 38 * step), (2, 58 * step, -80), (3, -118, 38 * step)):
                with canvas.at(x, y):
                    siguo.paint_back(canvas, seat)
            with canvas.at(58 * step, 80 if step else 0):
                siguo.paint_face(canvas, 0)
                canvas.fill(lettering(name, 0, -1, 19), PORCELAIN)
        with canvas.at(0, 80, 0.7):
            junqi.paint_station(canvas)
    return canvas
