"""Cuts the three fonts down to the characters that the game can show."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from art import ASSETS, blank

NOTO = "usr/share/fonts/opentype/noto/NotoSansCJK-{}.ttc"
WENKAI = "usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf"
# Faces of a Noto collection, which share their glyphs.
JAPANESE, SIMPLIFIED = 0, 2

PUNCTUATION = "\u00a0×·–—…∞°±−‘’“”•←↑→↓、。，：；！？（）《》「」【】～％／"
# What the seals, thumbnails and puzzle pictures are lettered with.
LETTERING = "茶馆军长司令工兵旗福春酒香月清"
BODY_BLOCKS = [
    (0x00A0, 0x024F),  # Latin with accents
    (0x0370, 0x04FF),  # Greek, Cyrillic
    (0x1E00, 0x1EFF),  # more Latin
    (0x2010, 0x205E),  # punctuation
    (0x20A0, 0x20BF),  # currencies
    (0x2190, 0x21FF),  # arrows
    (0x3000, 0x3029),  # CJK punctuation
    (0x3041, 0x30FF),  # kana
    (0xFF01, 0xFF65),  # full-width forms
    (0xFFE0, 0xFFE6),
]
# The Chinese face draws these a whole em wide, which tears English words apart.
NARROWED = "‘’“”·•…"


def write(root: Path) -> None:
    shared = span(0x20, 0x7E) | set(PUNCTUATION)
    translated = translated_characters()
    body = two_byte_characters("gb2312", range(0xA1A1, 0xFF00))
    traditional = two_byte_characters("big5", range(0xA440, 0xC67F))  # its common characters
    body = body.union(*(span(*block) for block in BODY_BLOCKS))
    cut(noto(root, "Regular"), "body.otf", shared | translated, optional=body | traditional)
    cut(noto(root, "Bold"), "bold.otf", shared | translated, optional=body)
    # A browser starts with these, and fetches the whole body font when a player's text needs it.
    (ASSETS / "fonts" / "web").mkdir(exist_ok=True)
    for weight, name in [("Regular", "web/body.otf"), ("Bold", "web/bold.otf")]:
        cut(noto(root, weight), name, shared | translated, optional=span(0xA0, 0x17F))
    blank.write(ASSETS / "fonts" / "web" / "blank.ttf")
    title = load(root / WENKAI, 0)
    rename(title, "Teahouse Title", "Bold")
    cut(title, "title.ttf", shared | translated | set(LETTERING), optional=set())


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


def two_byte_characters(encoding: str, codes: range) -> set[str]:
    pairs = (code.to_bytes(2).decode(encoding, "replace") for code in codes)
    return {text for text in pairs if "\ufffd" not in text}


def translated_characters() -> set[str]:
    files = (ASSETS / "text").rglob("*.ftl")
    return {each for file in files for each in file.read_text("utf-8") if each.isprintable()}


def load(file: Path, face: int) -> TTFont:
    if not file.is_file():
        raise SystemExit(f"{file} is missing: install fonts-noto-cjk and fonts-lxgw-wenkai")
    return TTFont(file, fontNumber=face, recalcTimestamp=False, recalcBBoxes=False)


def noto(root: Path, weight: str) -> TTFont:
    font = load(root / NOTO.format(weight), SIMPLIFIED)
    western = load(root / NOTO.format(weight), JAPANESE).getBestCmap()
    proportional = substitutions(font, "pwid")
    for table in font["cmap"].tables:
        for code in map(ord, NARROWED):
            if code in table.cmap:
                table.cmap[code] = proportional.get(western[code], western[code])
    return font


def substitutions(font: TTFont, feature: str) -> dict[str, str]:
    """The glyph-for-glyph swaps that an OpenType feature makes."""
    gsub = font["GSUB"].table
    record = next(each for each in gsub.FeatureList.FeatureRecord if each.FeatureTag == feature)
    swaps: dict[str, str] = {}
    for index in record.Feature.LookupListIndex:
        for table in gsub.LookupList.Lookup[index].SubTable:
            swaps |= getattr(table, "ExtSubTable", table).mapping
    return swaps


def rename(font: TTFont, family: str, style: str) -> None:
    """The licence keeps the name LXGW for unmodified fonts, and a subset is a modification."""
    postscript = f"{family}-{style}".replace(" ", "")
    for name_id, text in {1: family, 3: postscript, 4: f"{family} {style}", 6: postscript}.items():
        font["name"].removeNames(nameID=name_id)
        font["name"].setName(text, name_id, platformID=3, platEncID=1, langID=0x409)


def cut(font: TTFont, name: str, required: set[str], optional: set[str]) -> None:
    glyphs = font.getBestCmap()
    if missing := sorted(each for each in required if ord(each) not in glyphs):
        print(f"warning: the source of {name} lacks {' '.join(missing)}")
    if len({font["hmtx"][glyphs[ord(figure)]][0] for figure in "0123456789"}) != 1:
        raise SystemExit(f"the figures of {name} differ in width")
    options = subset.Options(
        layout_features=["kern"],
        hinting=False,
        notdef_outline=True,
        name_IDs=[0, 1, 2, 3, 4, 5, 6, 7, 13, 14],
    )
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[ord(each) for each in required | optional])
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / name)
