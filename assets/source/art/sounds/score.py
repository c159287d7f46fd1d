"""What each event sounds like."""

from art.sounds.instruments import (
    Wave,
    bowl,
    breath,
    chime,
    drip,
    gong,
    sigh,
    string,
    thud,
    together,
    whoosh,
    wood,
)


def run(notes: str, step: float, seconds: float) -> Wave:
    """Strings plucked one after another."""
    return together(*((i * step, string(name, seconds)) for i, name in enumerate(notes.split())))


def combo(name: str) -> Wave:
    """A small bell, a moment late so that the first string of a clear does not mask it."""
    return together((0.03, chime(name, 0.26)), (0.03, 0.6 * string(name, 0.18)))


def score() -> dict[str, tuple[Wave, float]]:
    """Each sound with its trim in decibels: the more often one is heard, the quieter it is."""
    return {
        "kit/click": (wood(980, 0.009), -5),
        "kit/illegal": (together((0, thud(140, 0.04)), (0, 0.25 * wood(230, 0.02))), -3),
        "kit/win": (together((0, bowl("C5", 2.2)), (0.14, 0.45 * bowl("G5", 1.8))), 2),
        "kit/lose": (run("E4 D4 A3", 0.19, 1.0), 0),
        "kit/turn": (together((0, 0.7 * chime("G5", 0.45)), (0.1, chime("C6", 0.6))), -1),
        "kit/message": (
            together(
                (0, drip(700, 1500)), (0, 0.7 * wood(700, 0.006)), (0.11, 0.7 * drip(900, 1900))
            ),
            1,
        ),
        "kit/invite": (
            together(
                (0, wood(290, 0.016)),
                (0.13, wood(290, 0.016)),
                (0.3, 0.6 * chime("A5", 0.45)),
                (0.48, 0.6 * chime("E5", 0.5)),
            ),
            1,
        ),
        "kit/star": (
            together(
                (0, bowl("G6", 0.3)),
                (0.025, 0.5 * chime("D7", 0.2)),
                (0, 0.5 * breath(4500, 0.1, 0.004)),
            ),
            -2,
        ),
        "kit/best": (
            together(
                (0, 0.7 * run("G4 G4 G4", 0.09, 0.2)),
                (0.27, run("C5 E5", 0.012, 0.35)),
                (0.45, run("D5 G5", 0.012, 0.35)),
                (0.63, run("C4 G4 E5 C6", 0.015, 1.2)),
                (
                    0.75,
                    0.2
                    * together(
                        (0, chime("E6", 0.6)), (0.12, chime("G6", 0.6)), (0.24, chime("C7", 0.8))
                    ),
                ),
            ),
            2,
        ),
        "puzzle/slide": (
            together((0, 0.14 * breath(1100, 0.05, 0.008)), (0.012, wood(520, 0.016))),
            -3,
        ),
        "junqi/flip": (together((0, 0.45 * wood(1350, 0.006)), (0.04, wood(1020, 0.011))), -2),
        "army/move": (together((0, wood(430, 0.02)), (0, 0.3 * thud(180, 0.018))), -1),
        "army/capture": (
            together(
                (0, 0.8 * wood(470, 0.018)),
                (0.105, wood(350, 0.026)),
                (0.105, 0.4 * thud(150, 0.03)),
            ),
            1,
        ),
        "army/bomb": (
            together(
                (0, 0.7 * thud(62, 0.13)),
                (0, breath(700, 0.35, 0.003)),
                (0.01, 1.5 * breath(220, 0.95, 0.015)),
            ),
            2,
        ),
        # The trigger's click, a sharp crack, and falling grit.
        "army/mine": (
            together(
                (0, 0.3 * wood(2300, 0.005)),
                (0.11, breath(2400, 0.24, 0.001)),
                (0.11, 0.45 * thud(210, 0.03)),
                (0.29, 0.12 * wood(1900, 0.005)),
                (0.37, 0.08 * wood(2700, 0.004)),
                (0.43, 0.05 * wood(2100, 0.004)),
            ),
            1,
        ),
        "army/flag": (gong("G3", 1.7), 2),
        "army/hurry": (together((0, chime("A5", 0.07)), (0.12, chime("A5", 0.07))), -1),
        "tetris/shift": (wood(760, 0.007), -8),
        "tetris/rotate": (together((0, 0.6 * wood(880, 0.006)), (0.02, wood(1170, 0.008))), -7),
        "tetris/hold": (
            together((0, 0.7 * breath(900, 0.12, 0.03)), (0.04, 0.5 * chime("E5", 0.14))),
            -4,
        ),
        "tetris/lock": (wood(310, 0.017), -4),
        "tetris/drop": (together((0, thud(115, 0.042)), (0, 0.55 * wood(270, 0.018))), -1),
        "tetris/clear1": (run("C4 G4", 0.055, 0.5), 0),
        "tetris/clear2": (run("E4 G4 C5", 0.055, 0.55), 0),
        "tetris/clear3": (run("G4 A4 C5 E5", 0.055, 0.6), 1),
        "tetris/clear4": (run("C4 G4 C5 E5 G5 C6", 0.05, 0.85), 2),
        "tetris/spin": (
            together((0, 0.4 * breath(1500, 0.16, 0.04)), (0.02, run("D5 A5 D6", 0.03, 0.4))),
            0,
        ),
        "tetris/perfect": (
            together(
                (0, run("C4 E4 G4 A4 C5 D5 E5 G5 A5", 0.045, 0.7)), (0.42, 0.6 * bowl("C6", 1.2))
            ),
            2,
        ),
        "tetris/level": (
            together((0, chime("E5", 0.4)), (0.09, chime("G5", 0.4)), (0.18, chime("D6", 0.65))),
            0,
        ),
        "tetris/tick": (together((0, chime("G4", 0.2)), (0, 0.5 * wood(784, 0.012))), -2),
        "tetris/go": (together((0, chime("G5", 0.55)), (0, string("C5", 0.55))), 0),
        **{
            f"tetris/combo{count}": (combo(name), -3 + count / 3)
            for count, name in enumerate(("A5", "C6", "D6", "E6", "G6", "A6"), 1)
        },
        "tetris/attack": (whoosh(450, 3200, 0.34), -2),
        # Two low strings a tone apart, which beat against each other.
        "tetris/danger": (
            together(*((i * 0.2, run("G3 A3", 0.008, 0.26) * (0.7 + 0.15 * i)) for i in range(3))),
            1,
        ),
        "tetris/fault": (sigh("G4", "E4", 0.32), -2),
    }
