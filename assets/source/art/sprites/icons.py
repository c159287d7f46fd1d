"""The icon sheet. The game indexes it by position, so new icons go at the end."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from art.draw import Canvas, Shape, box, disc, path, polar, polygon
from art.palette import WHITE

CELL = 24
PER_ROW = 8
STROKE = 1.8


@dataclass(frozen=True)
class Icon:
    lines: str = ""
    outlined: Sequence[Shape] = ()
    filled: Sequence[Shape] = ()
    # Filled and stroked as well, which rounds their corners.
    solid: str = ""


def gear() -> Shape:
    tooth = ((6.7, -19), (9.2, -11), (9.2, 11), (6.7, 19))
    turns = range(30, 390, 60)
    return polygon(*(polar(reach, turn + by, 12, 12) for turn in turns for reach, by in tooth))


def star() -> Shape:
    return polygon(*(polar(4.6 if i % 2 else 9.6, 36 * i - 90, 12, 12.8) for i in range(10)))


RIM = disc(12, 12, 9.2)
TRAY = "M4 15 L4 18 Q4 20 6 20 L18 20 Q20 20 20 18 L20 15"

ICONS = {
    "back": Icon("M15 5.5 L8.5 12 15 18.5"),
    "forward": Icon("M9 5.5 L15.5 12 9 18.5"),
    "help": Icon(
        "M9.2 9.6 C9.4 6.2 14.8 6.2 14.8 9.6 C14.8 11.6 12 11.6 12 13.5",
        [RIM],
        [disc(12, 16.7, 1.15)],
    ),
    "settings": Icon(outlined=[gear(), disc(12, 12, 2.9)]),
    "pause": Icon(filled=[box(6, 5, 4.5, 14, 1.2), box(13.5, 5, 4.5, 14, 1.2)]),
    "play": Icon(solid="M7.5 5.8 L18.3 12 7.5 18.2 Z"),
    "step-back": Icon("M6.5 6.5 L6.5 17.5", solid="M17.5 7 L10.3 12 17.5 17 Z"),
    "step-forward": Icon("M17.5 6.5 L17.5 17.5", solid="M6.5 7 L13.7 12 6.5 17 Z"),
    "shuffle": Icon(
        "M3 17 L5 17 C11 17 10 7 16 7 L20.5 7 M3 7 L5 7 Q7.2 7 8.4 8.6 M12.6 15.4 Q13.8 17 16 17 L20.5 17 M17.8 4 L20.8 7 17.8 10 M17.8 14 L20.8 17 17.8 20"
    ),
    "undo": Icon("M8.5 4.5 L4 9 8.5 13.5 M4 9 L14.5 9 C21.5 9 21.5 19.5 14.5 19.5 L9.5 19.5"),
    "redo": Icon("M15.5 4.5 L20 9 15.5 13.5 M20 9 L9.5 9 C2.5 9 2.5 19.5 9.5 19.5 L14.5 19.5"),
    "hint": Icon(
        "M9.2 17 C9.2 13.6 5.8 13.2 5.8 9.2 C5.8 5.6 8.6 3 12 3 C15.4 3 18.2 5.6 18.2 9.2 C18.2 13.2 14.8 13.6 14.8 17 Z M10 20.6 L14 20.6"
    ),
    "check": Icon("M4.8 12.8 L9.6 17.6 19.2 6.6"),
    "restart": Icon(
        "M4.3 14.2 C5.3 17.6 8.4 20 12 20 C16.4 20 20 16.4 20 12 C20 7.6 16.4 4 12 4 C8.8 4 6.4 5.8 4.2 8.8 M4 4 L4 9 9 9"
    ),
    "trophy": Icon(
        "M7.2 4 L16.8 4 16.8 9.5 C16.8 16 7.2 16 7.2 9.5 Z M7 6 L3.5 6 C3.3 9.6 4.8 11.2 7.4 11.5 M17 6 L20.5 6 C20.7 9.6 19.2 11.2 16.6 11.5 M12 14.6 L12 20 M8 20.2 L16 20.2"
    ),
    "flag": Icon("M5.5 21 L5.5 4 19.5 4 16 8.8 19.5 13.6 5.5 13.6"),
    "draw": Icon("M8.2 9.8 L15.8 9.8 M8.2 14.2 L15.8 14.2", [RIM]),
    "close": Icon("M6 6 L18 18 M18 6 L6 18"),
    "copy": Icon(
        "M5.2 15.3 Q3.5 15.2 3.5 13.3 L3.5 5.5 Q3.5 3.5 5.5 3.5 L13.3 3.5 Q15.2 3.5 15.3 5.2",
        [box(8.5, 8.5, 12, 12, 2.2)],
    ),
    "paste": Icon(
        "M8.5 5 L7 5 Q5 5 5 7 L5 19 Q5 21 7 21 L17 21 Q19 21 19 19 L19 7 Q19 5 17 5 L15.5 5 M9 12 L15 12 M9 16 L13 16",
        [box(8.7, 3, 6.6, 4.2, 1.2)],
    ),
    "edit": Icon(
        "M4 20 L5 15.2 15.6 4.6 Q17 3.2 18.4 4.6 L19.4 5.6 Q20.8 7 19.4 8.4 L8.8 19 Z M13.8 6.6 L17.4 10.2"
    ),
    "picture": Icon(
        "M3.4 17 L8.6 11.6 13.4 16.4 16 14 20.6 18",
        [box(3, 4.5, 18, 15, 2.4)],
        [disc(15.6, 9.2, 1.7)],
    ),
    "calendar": Icon(
        "M4 10 L20 10 M8 3 L8 6.8 M16 3 L16 6.8",
        [box(3.8, 5, 16.4, 15.5, 2.4)],
        [disc(x, y, 1.05) for x, y in ((8, 13.5), (12, 13.5), (16, 13.5), (8, 17), (12, 17))],
    ),
    "export": Icon(f"{TRAY} M12 15 L12 4 M7.6 8.2 L12 3.8 16.4 8.2"),
    "import": Icon(f"{TRAY} M12 3.8 L12 15 M7.6 10.8 L12 15.2 16.4 10.8"),
    "keyboard": Icon(
        "M8.4 15 L15.6 15",
        [box(2.6, 5.5, 18.8, 13, 2.4)],
        [disc(x, y, 0.95) for x in (6.6, 10.2, 13.8, 17.4) for y in (9, 11.8)],
    ),
    "plus": Icon("M12 5 L12 19 M5 12 L19 12"),
    "minus": Icon("M5 12 L19 12"),
    "sliders": Icon(
        "M3.5 6 L12.6 6 M17.4 6 L20.5 6 M3.5 12 L6 12 M10.8 12 L20.5 12 M3.5 18 L11.6 18 M16.4 18 L20.5 18",
        [disc(15, 6, 2.2), disc(8.4, 12, 2.2), disc(14, 18, 2.2)],
    ),
    "list": Icon(
        "M9 6.5 L20 6.5 M9 12 L20 12 M9 17.5 L20 17.5",
        filled=[disc(4.7, y, 1.3) for y in (6.5, 12, 17.5)],
    ),
    "warning": Icon(
        "M10.6 4.6 Q12 2.4 13.4 4.6 L20.9 17.6 Q22.1 20 19.4 20 L4.6 20 Q1.9 20 3.1 17.6 Z M12 9.2 L12 13.4",
        filled=[disc(12, 16.6, 1.15)],
    ),
    "computer": Icon("M12 16.4 L12 20 M8 20.2 L16 20.2", [box(3, 4, 18, 12.2, 2.2)]),
    "person": Icon("M4.6 20.4 C4.6 12.6 19.4 12.6 19.4 20.4", [disc(12, 7.5, 3.9)]),
    "cup": Icon(
        "M9.7 2.6 C7.2 5 11.6 5.8 9.5 8.4 M14.5 2.6 C12 5 16.4 5.8 14.3 8.4",
        filled=[
            path(
                "M2.6 11 L21.4 11 C21.2 15.6 18.4 18.6 14.8 19.6 L9.2 19.6 C5.6 18.6 2.8 15.6 2.6 11 Z"
            ),
            box(7.2, 20.2, 9.6, 1.9, 0.95),
        ],
    ),
    "arrow-right": Icon("M4.5 12 L19.5 12 M13.5 6 L19.5 12 13.5 18"),
    "eraser": Icon(
        "M20.5 20 L8 20 4 16 Q2.8 14.7 4 13.4 L12.7 4.7 Q14 3.5 15.3 4.7 L19.8 9.2 Q21 10.5 19.8 11.8 L11.6 20 M8 9.6 L14.9 16.5"
    ),
    "star": Icon(outlined=[star()]),
    "gamepad": Icon(
        "M7.5 6 L16.5 6 C19.8 6 20.6 9 21.3 15 C21.8 19 18.6 19.8 17 17.8 L15.4 15.8 8.6 15.8 7 17.8 C5.4 19.8 2.2 19 2.7 15 C3.4 9 4.2 6 7.5 6 Z M8.2 9.2 L8.2 12.6 M6.5 10.9 L9.9 10.9",
        filled=[disc(14.8, 12, 1.1), disc(17, 9.8, 1.1)],
    ),
    "globe": Icon("M2.8 12 L21.2 12 M12 2.8 C6.6 8 6.6 16 12 21.2 C17.4 16 17.4 8 12 2.8 Z", [RIM]),
    "chat": Icon(
        "M6.5 4 L17.5 4 Q21 4 21 7.5 L21 13.5 Q21 17 17.5 17 L11.5 17 7 20.8 7 17 Q3 17 3 13.5 L3 7.5 Q3 4 6.5 4 Z",
        filled=[disc(x, 10.6, 1.15) for x in (8, 12, 16)],
    ),
    "eye": Icon("M2.4 12 C7 3.8 17 3.8 21.6 12 C17 20.2 7 20.2 2.4 12 Z", [disc(12, 12, 2.9)]),
    "mute": Icon(
        "M3.5 9.4 L7 9.4 11.6 5.2 11.6 18.8 7 14.6 3.5 14.6 Z M15.6 9.5 L20.6 14.5 M20.6 9.5 L15.6 14.5"
    ),
    "up": Icon("M5.5 15 L12 8.5 18.5 15"),
    "down": Icon("M5.5 9 L12 15.5 18.5 9"),
    "clockwise": Icon(
        "M19.7 14.2 C18.7 17.6 15.6 20 12 20 C7.6 20 4 16.4 4 12 C4 7.6 7.6 4 12 4 C15.2 4 17.6 5.8 19.8 8.8 M20 4 L20 9 15 9"
    ),
    "swap": Icon("M4 8 L19 8 M15 4 L19 8 15 12 M20 16 L5 16 M9 12 L5 16 9 20"),
    "drop": Icon("M6.5 4 L12 9.5 17.5 4 M6.5 10 L12 15.5 17.5 10 M5 20 L19 20"),
    "full-screen": Icon("M4 9 L4 4 9 4 M15 4 L20 4 20 9 M20 15 L20 20 15 20 M9 20 L4 20 4 15"),
    "lock": Icon(
        "M8 10.5 L8 8 C8 2.6 16 2.6 16 8 L16 10.5 M12 14.4 L12 16.6", [box(5, 10.5, 14, 10, 2)]
    ),
    "code": Icon(
        outlined=[box(4, 4, 6, 6, 1), box(14, 4, 6, 6, 1), box(4, 14, 6, 6, 1)],
        filled=[box(13.2, 13.2, 3.6, 3.6, 0.6), box(17.2, 17.2, 3.6, 3.6, 0.6)],
    ),
    "speaker": Icon(
        "M3.5 9.4 L7 9.4 11.6 5.2 11.6 18.8 7 14.6 3.5 14.6 Z M15.2 9.2 Q17.2 12 15.2 14.8 M18 6.6 Q22.2 12 18 17.4"
    ),
    "smile": Icon("M8.2 14 Q12 18.2 15.8 14", [RIM], [disc(9, 9.8, 1.2), disc(15, 9.8, 1.2)]),
    "bin": Icon(
        "M4.5 7 L19.5 7 M9.2 6.6 L9.8 4 14.2 4 14.8 6.6 M6.4 7.4 L7.3 20 16.7 20 17.6 7.4 M10.3 11 L10.5 16.4 M13.7 11 L13.5 16.4"
    ),
    "book": Icon(
        "M12 7 Q8.5 4.4 3.5 5.4 L3.5 18 Q8.5 17 12 19.6 Q15.5 17 20.5 18 L20.5 5.4 Q15.5 4.4 12 7 L12 19.6"
    ),
    "timer": Icon("M12 9.4 L12 13.6 14.6 15.2 M9.6 2.8 L14.4 2.8", [disc(12, 13.5, 7.6)]),
}


def sheet() -> Canvas:
    canvas = Canvas(CELL * PER_ROW, CELL * math.ceil(len(ICONS) / PER_ROW))
    for index, icon in enumerate(ICONS.values()):
        row, column = divmod(index, PER_ROW)
        with canvas.at(column * CELL, row * CELL):
            for shape in (path(icon.lines), path(icon.solid), *icon.outlined):
                canvas.stroke(shape, WHITE, STROKE)
            for shape in (path(icon.solid), *icon.filled):
                canvas.fill(shape, WHITE)
    return canvas
