"""Buildings seen from the front, standing on the origin."""

from art.draw import Canvas, box, darken, disc, down, lighten, line, path, polygon

LACQUER = "#B5372A"
LAMPLIGHT = "#FFD880"


def roof(canvas: Canvas, y: float, half: float, height: float, colour: str) -> None:
    """A tiled roof with upturned eaves along `y`."""
    top, ridge, lift = y - height, half * 0.55, y - height * 0.42
    eave = f"M{-half} {lift} Q{-half * 0.9} {y} {-ridge} {y} L{ridge} {y} Q{half * 0.9} {y} {half} {lift}"
    slope = path(
        f"{eave} Q{half * 0.72} {y - height * 0.3} {ridge} {top} L{-ridge} {top} Q{-half * 0.72} {y - height * 0.3} {-half} {lift} Z"
    )
    canvas.fill(box(-half * 0.72, y - 2, half * 1.44, height * 0.24), "#20101860", blur=height / 14)
    canvas.fill(slope, down(top, y, lighten(colour, 0.16), darken(colour, 0.2)))
    ribs = round(half / height * 4.5)
    with canvas.inside(slope):
        for rib in range(-ribs, ribs + 1):
            x = half * rib / ribs
            canvas.stroke(
                path(f"M{x * 0.62} {top} Q{x * 0.72} {y - height * 0.4} {x} {y}"),
                darken(colour, 0.42),
                height / 24,
            )
    canvas.stroke(path(eave), "#E8BE6C", height / 13)
    crest = f"M{-ridge * 1.12} {top - height * 0.16} Q{-ridge * 1.05} {top} {-ridge * 0.8} {top} L{ridge * 0.8} {top} Q{ridge * 1.05} {top} {ridge * 1.12} {top - height * 0.16}"
    canvas.stroke(path(crest), darken(colour, 0.35), height / 8)


def window(canvas: Canvas, x: float, y: float, width: float, height: float, light: str) -> None:
    pane = box(x, y, width, height)
    canvas.fill(pane, down(y, y + height, lighten(light, 0.45), light))
    bar = width / 26
    canvas.stroke(box(x + width / 4, y + width / 4, width / 2, height - width / 2), "#5A2418", bar)
    for share in (0.2, 0.5, 0.8):
        canvas.stroke(
            line((x, y + height * share), (x + width, y + height * share)), "#5A2418", bar
        )
    canvas.stroke(line((x + width / 2, y), (x + width / 2, y + height)), "#5A2418", bar)
    canvas.stroke(pane, "#40180F", bar * 2.5)


def railing(canvas: Canvas, y: float, half: float, height: float, colour: str) -> None:
    posts = round(half / height * 1.6)
    for post in range(-posts, posts + 1):
        x = half * post / posts
        canvas.stroke(line((x, y), (x, y - height)), colour, height / 8)
    for share in (0, 0.65, 1):
        canvas.stroke(
            line((-half, y - height * share), (half, y - height * share)), colour, height / 7
        )


def pagoda(canvas: Canvas, storeys: int, wall: str, tiles: str) -> None:
    canvas.fill(box(-84, -14, 168, 22), down(-14, 8, "#E4D6B8", "#8C8878"))
    y = -14.0
    for storey in range(storeys):
        half = 58 - storey * 6.5
        canvas.fill(box(-half, y - 52, 2 * half, 54), wall)
        canvas.fill(box(half * 0.7, y - 52, half * 0.3, 54), darken(wall, 0.25))
        for bay in (-1, 0, 1):
            window(canvas, half * (bay * 0.56 - 0.18), y - 32, half * 0.36, 26, LAMPLIGHT)
        railing(canvas, y, half + 7, 10, "#F2DDB0")
        roof(canvas, y - 40, half * 1.45 + 16, 26, tiles)
        y -= 64
    canvas.fill(polygon((-20, y), (-4, y - 14), (0, y - 62), (4, y - 14), (20, y)), "#D9A23C")
    for ring in range(3):
        canvas.fill(disc(0, y - 18 - ring * 12, 7 - ring * 1.5), "#F0C458")


def cottage(canvas: Canvas, wall: str, tiles: str) -> None:
    canvas.fill(box(-42, -48, 84, 50), down(-48, 0, wall, darken(wall, 0.14)))
    canvas.fill(box(-9, -30, 18, 32), LACQUER)
    for x in (-33, 17):
        window(canvas, x, -30, 16, 16, LAMPLIGHT)
    roof(canvas, -42, 60, 28, tiles)


def pavilion(canvas: Canvas, tiles: str) -> None:
    canvas.fill(box(-76, -8, 152, 16, 2), down(-8, 8, "#EADCC0", "#9A927C"))
    for x in (-58, -26, 26, 58):
        canvas.fill(box(x - 4, -92, 8, 86), LACQUER)
    canvas.fill(box(-62, -88, 124, 12), darken(LACQUER, 0.2))
    railing(canvas, -9, 66, 20, "#D4583A")
    roof(canvas, -86, 100, 36, tiles)
    canvas.fill(box(-36, -136, 72, 14), LACQUER)
    roof(canvas, -132, 64, 32, tiles)
    canvas.fill(disc(0, -171, 7), "#F0C458")


def shop(canvas: Canvas, wall: str, tiles: str, lights: tuple[str, str]) -> None:
    """Two lit storeys, 300 wide."""
    canvas.fill(box(-150, -420, 300, 420), down(-420, 0, darken(wall, 0.35), wall))
    for (top, height), light in zip(((-150, 112), (-368, 92)), lights, strict=True):
        canvas.fill(box(-140, top, 280, height), light[:7] + "70", blur=18)
        for bay in range(4):
            window(canvas, -132 + bay * 69, top, 57, height, light)
    for x in (-150, 0, 150):
        canvas.fill(box(x - 6, -420, 12, 420), down(-420, 0, "#5A1818", LACQUER))
    canvas.fill(box(-162, -12, 324, 14), "#5C4858")
    roof(canvas, -182, 215, 56, tiles)
    railing(canvas, -242, 160, 36, "#C8452E")
    roof(canvas, -400, 225, 86, tiles)


def gateway(canvas: Canvas, tiles: str) -> None:
    """A street arch of three bays, with a blank plaque centred on (0, -222)."""
    for x, height in ((-160, 170), (-82, 250), (82, 250), (160, 170)):
        canvas.fill(box(x - 8, -height, 16, height), down(-height, 0, "#8C2420", "#E0502E"))
        canvas.fill(box(x - 13, -26, 26, 26, 3), "#9A8480")
    for x, y, half in ((-124, -164, 46), (124, -164, 46), (0, -246, 92)):
        with canvas.at(x, y):
            canvas.fill(box(-half, 0, 2 * half, half * 0.52), "#1F6A70")
            canvas.stroke(box(-half + 3, 3, 2 * half - 6, half * 0.52 - 6), "#E8BE6C", 2)
            roof(canvas, 0, half * 1.5, half * 0.55, tiles)
    canvas.fill(box(-44, -240, 88, 38, 3), "#2A1420")
    canvas.stroke(box(-44, -240, 88, 38, 3), "#F0C458", 2.5)
