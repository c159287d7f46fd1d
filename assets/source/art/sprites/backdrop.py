"""The mountains behind the screens.

Their colours are mixed close to the ground's beforehand, so they look the same whether a renderer
blends in linear light or in sRGB.
"""

from art.draw import Canvas, across, disc, down, fade, glow, path
from art.draw.terrain import massif, skyline
from art.palette import GOLD, WHITE

CLEAR = fade(WHITE, 0)


def paint_range(canvas: Canvas, peaks: str, seed: int, foot: float, top: str, bottom: str) -> None:
    crest = skyline(peaks, seed)
    summit = min(y for _, y in crest)
    canvas.fill(massif(crest, foot), down(summit, foot, top, bottom))


def ridges() -> Canvas:
    canvas = Canvas(1280, 320, scale=1)
    far = "-10,122 30,96 68,60 112,118 160,168 208,144 290,204 420,236 640,290 820,244 930,190 1030,160 1090,110 1134,152 1186,78 1242,20 1290,92"
    near = "-10,238 56,272 104,244 150,207 204,258 262,284 332,268 450,312 640,326 840,306 950,260 1020,284 1096,244 1162,206 1226,250 1290,272"
    paint_range(canvas, far, 3, 320, "#1E372F", "#12221E30")
    paint_range(canvas, near, 8, 330, "#213B32", "#12221ED0")
    return canvas


def moon() -> Canvas:
    canvas = Canvas(680, 260, scale=1.5)
    canvas.fill(disc(392, 80, 80), glow(392, 80, 80, "#565C3C", 1))
    canvas.fill(disc(392, 80, 37), "#565C3C90", blur=11)
    canvas.fill(disc(392, 80, 36), down(44, 116, "#F0DCA4", GOLD))
    far = "0,206 56,182 104,155 146,166 184,124 228,103 268,146 312,166 372,140 420,134 462,102 498,51 530,102 562,136 598,104 640,104 690,138"
    near = "60,236 116,200 152,174 196,202 250,182 294,154 338,176 378,156 412,140 460,176 520,192 580,166 626,178 690,150"
    paint_range(canvas, far, 5, 236, "#3E6C5D", "#1D352E90")
    paint_range(canvas, near, 2, 250, "#2D5449", "#1A302A80")
    for x, y, size, turn in ((252, 40, 0.8, -6), (272, 56, 1.15, 3), (296, 44, 0.9, 8)):
        with canvas.at(x, y, size, turn):
            canvas.stroke(path("M-6 -2 Q-2 -3.5 0 1 Q2 -3.5 6 -2"), "#8FA69A", 1.1)
    canvas.mask(across(1, 120, CLEAR, WHITE))
    canvas.mask(down(196, 248, WHITE, CLEAR))
    return canvas
