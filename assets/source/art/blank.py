"""A font that draws nothing, and leaves room for any character. A browser draws in that room."""

import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables._g_l_y_f import Glyph

WIDTHS = {"none": 0, "narrow": 640, "wide": 1150}
# egui reads only maps in which a range of characters has a range of glyphs. With this many equal
# glyphs of each width, the ranges are long and the map is small.
COPIES = 256
# The planes that have letters and emoji, and the tags in the flags of regions.
CODES = [*range(0xA0, 0xD800), *range(0xF900, 0x40000), *range(0xE0000, 0xE01F0)]


def width_of(code: int) -> str:
    if unicodedata.category(chr(code)) in ("Mn", "Me", "Cf") or 0x1F3FB <= code <= 0x1F3FF:
        return "none"
    is_symbol = 0x2190 <= code < 0x2C00 or code >= 0x1F200
    return "wide" if is_symbol or unicodedata.east_asian_width(chr(code)) in "WF" else "narrow"


def write(file: Path) -> None:
    glyphs = {".notdef": 0} | {
        f"{name}{copy}": width for name, width in WIDTHS.items() for copy in range(COPIES)
    }
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    table = CmapSubtable.newSubtable(12)
    table.platformID, table.platEncID, table.language = 3, 10, 0
    table.cmap = {code: f"{width_of(code)}{code % COPIES}" for code in CODES}
    builder.font["cmap"].tables = [table]
    builder.setupGlyf({name: Glyph() for name in glyphs})
    builder.setupHorizontalMetrics({name: (width, 0) for name, width in glyphs.items()})
    builder.setupHorizontalHeader(ascent=1160, descent=-288)
    builder.setupNameTable({"familyName": "Teahouse Blank", "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=0x80000000, modified=0x80000000)
    builder.font.recalcTimestamp = False
    builder.save(file)
