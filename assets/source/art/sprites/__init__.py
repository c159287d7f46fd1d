"""Every PNG, by its name under `pictures/`, and the Windows icon."""

from art.draw import Canvas, save_png, save_program_icon
from art.sprites import backdrop, cards, examples, icons, junqi, kit, puzzle, siguo, tetris


def sprites() -> dict[str, Canvas]:
    return {
        "kit/ridges": backdrop.ridges(),
        "launcher/moon": backdrop.moon(),
        "kit/seal": kit.seal("茶", 28, 28, 16.5),
        "kit/icon": kit.seal("茶", 32, 32, 20, scale=4),
        "launcher/seal-tall": kit.seal("茶馆", 40, 68, 24),
        "kit/frame": kit.frame(),
        "kit/icons": icons.sheet(),
        "kit/disc": kit.white_disc(),
        "kit/ring": kit.ring(),
        "kit/line": kit.band(),
        "puzzle/tray": puzzle.tray(),
        "puzzle/tile": puzzle.tile(puzzle.LOOSE),
        "puzzle/tile-home": puzzle.tile(puzzle.HOME),
        "puzzle/tile-plain": puzzle.tile(puzzle.PLAIN),
        "puzzle/glaze": puzzle.glaze(),
        "puzzle/hint": puzzle.hint(),
        "puzzle/card": cards.puzzle_card(),
        "tetris/blocks": tetris.blocks(),
        "tetris/patterns": tetris.patterns(),
        "tetris/rays": tetris.rays(),
        "tetris/shade": tetris.shade(),
        "tetris/seal": kit.seal("全消", 42, 71, 27, scale=5),
        "tetris/card": cards.tetris_card(),
        "junqi/back": junqi.centred(88, 48, junqi.paint_back),
        "junqi/red": junqi.centred(88, 48, junqi.paint_red),
        "junqi/blue": junqi.centred(88, 48, junqi.paint_blue),
        "junqi/badge": junqi.badge(),
        "army/station": junqi.centred(56, 28, junqi.paint_station),
        "army/camp": junqi.centred(68, 68, junqi.paint_camp),
        "junqi/headquarters": junqi.centred(112, 52, junqi.paint_headquarters),
        "army/rail": junqi.rail(),
        "army/mountains": junqi.mountains(),
        "junqi/paper": junqi.paper(),
        "army/arrow": junqi.arrow(),
        "junqi/card": cards.junqi_card(),
        "siguo/pieces": siguo.pieces(),
        "siguo/headquarters": junqi.centred(56, 42, siguo.paint_headquarters),
        "siguo/junction": junqi.centred(28, 28, siguo.paint_junction),
        "siguo/corner": siguo.corner(),
        "siguo/card": cards.siguo_card(),
    }


def write() -> None:
    for name, canvas in sprites().items():
        save_png(canvas, name)
    for name, canvas in {"key": examples.key(), "lights": examples.lights_card()}.items():
        save_png(canvas, f"../../examples/pictures/{name}")
    save_program_icon(kit.seal("茶", 32, 32, 20, scale=16))
