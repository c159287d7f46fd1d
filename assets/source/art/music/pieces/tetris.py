"""For Tetris: a dance in threes and twos. Shang mode (on D), 4/4, in the form A A' B C B' A'.

Both versions take their tunes and chords from `FORM`, so they agree bar for bar.
"""

from dataclasses import replace

from art.music.notation import accompany
from art.music.score import Part, Piece, Section, section
from art.music.voices import BASS, DRUM, GUZHENG, HARMONICS, MUTED_PIPA, PIPA, SOFT_GUZHENG

# The bar falls into 3 + 3 + 2 eighths. The question stops on A, and the answer on D.
A_CHORDS = "Dsus Dsus C Am  Dsus Gsus Am Dsus"
THEME = """
    D5 . D5 A5 . G5 E5 G5 | D5 . . A4 . C5 D5 . | E5 . E5 G5 . E5 C5 D5 | A4* . . . . . - . |
    D5 . D5 A5 . G5 A5 C6 | G5 . . D5 . E5 G5 . | E5 . C5 A4 . C5 E5 C5 | D5 . . D5 . . - . """
VARIATION = """
    D5 A4 D5 A5 . G5,A5 E5 G5 | D5 . E5,D5 A4 . C5 D5 . |
    E5 C5 E5 G5 . A5,G5 E5 G5 | A5* . . . . . - E5,G5 |
    A5 . A5 D6 . C6 A5 C6     | G5 . A5,G5 D5 . E5 G5 A5 |
    E5 G5 E5 C5 . A4 C5 E5    | D5* . . . D5 . - . """

# Long notes that sink, and start again from higher up.
B_CHORDS = "C Gsus Am Em7  C Gsus Am Am"
B_TUNE = """
    E5/G5~ . . . . . E5 G5 | D5~ . . . . . G4 A4 | C5 . . D5/E5 . . A5 . | G5 . . E5~ . . . . |
    A5/C6~ . . . . . A5 G5 | D5 . . G5 . . A5 .  | E5~ . . . D5 . C5 D5  | E5~ . . . . . . . """
B_COUNTER = """
    C5* . . . . . - . | - . G5 A5 G5 . - . | E5* . . - . . . . | - . . . - G5 A5 G5 |
    E5* . . . . . - . | G4* . . . . . - .  | A4* . . . . . - . | - . A4 C5 E5 G5 A5 C6 """

# A breathing space: the theme's first bar low down, and its echo.
C_CHORDS = "Dsus Dsus Am Am  C C Gsus Gsus"
C_CALLS = """
    D4 . D4 G4/A4~ . . . . | . . . . - . . . | A3 . A3 D4/E4~ . . . . | . . . . - . . . |
    C4 . C4 E4/G4~ . . . . | . . . . - . . . | D4 . D4 G4 . G4 A4 .   |
    D5 . . . G4,A4 C5,D5 E5,G5 A5,C6 """
C_ECHOES = """
    - . . . . . . . | D6 . . A5 . . E6 . | - . . . . . . . | E6 . . C6 . . A5 . |
    - . . . . . . . | G5 . . C6 . . E6 . | D6 . . . . . . . | - . . . . . . . """

# The kind of accompaniment, the dynamics, the chords and the tunes of each section.
FORM = (
    ("light", "mp mf mp mf", A_CHORDS, (Part(PIPA, THEME),)),
    ("full", "mf mf f mf", A_CHORDS, (Part(PIPA, VARIATION),)),
    ("flowing", "mp mf mf mp", B_CHORDS, (Part(GUZHENG, B_TUNE),)),
    (
        "sparse",
        "mp mp mp mf",
        C_CHORDS,
        (Part(GUZHENG, C_CALLS, -1), Part(HARMONICS, C_ECHOES, -6)),
    ),
    ("flowing", "mf mf f mf", B_CHORDS, (Part(GUZHENG, B_TUNE), Part(PIPA, B_COUNTER, -6))),
    ("full", "f mf f mp", A_CHORDS, (Part(PIPA, VARIATION), Part(SOFT_GUZHENG, THEME, -9, -1))),
)

# The patterns of the chords and of the bass, and two bars of the drum, for each kind.
Patterns = dict[str, tuple[str, str, str]]
CALM: Patterns = {
    "light": ("- . 3 - . 4 - 3", "1 . . 1 . . 2 .", "- . . . . . . . | - . . . . . . ."),
    "full": ("- 3 4 - 3 5 - 4", "1 . . 1 . . 2 .", "D2 . . . . . A2 . | D2 . . A2 . . A2 ."),
    "flowing": ("- 2 3 4 5 4 3 4", "1 . . . . . 2 .", "D2 . . . . . . . | - . . . . . A2 ."),
    "sparse": (
        "- . . . . . . . | - . 3 - . 3 - .",
        "1 . . . . . . -",
        "D2 . . . . . . . | - . . . . . . .",
    ),
}
URGENT: Patterns = {
    "light": ("3 3,3 4 3 3,3 4 5 4", "1 1 - 1 1 - 2 1", "D2 . . A2 . . A2 . | D2 . . A2 . . A2 A2"),
    "full": (
        "3,3 4,3 5,3 3,3 4,3 5,3 4,3 5,4",
        "1 1 2 1 1 2 1 2",
        "D2 . A2 D2 . A2 D2 A2 | D2 . A2 D2 . A2 A2,A2 A2,A2",
    ),
    "flowing": (
        "2,3 4,5 4,3 2,3 4,5 4,3 4,5 4,3",
        "1 1 1 2 1 1 2 1",
        "D2 . A2 . D2 . A2 . | D2 . A2 . D2 A2 A2 A2",
    ),
    "sparse": (
        "3 3,3 3 3,3 3 3,3 3 3,3",
        "1 - 1 - 1 - 1 1",
        "D2 D2 . . D2 D2 . . | D2 D2 . . D2 D2 . A2",
    ),
}


def arrange(patterns: Patterns, level: float) -> tuple[Section, ...]:
    """The form with an accompaniment at `level` decibels against the tune."""
    sections = []
    for kind, dynamics, chords, tunes in FORM:
        figure, bass, drum = patterns[kind]
        accompaniment = (
            Part(MUTED_PIPA, accompany(chords, figure), level - 2),
            Part(BASS, accompany(chords, bass), level),
            Part(DRUM, "|".join([drum] * 4), level - 5),
        )
        sections.append(section(dynamics, *tunes, *accompaniment))
    return tuple(sections)


STEADY = Piece(tempo=120, beats=4, division=2, reverb=1.1, sections=arrange(CALM, -6))
HURRIED = replace(STEADY, tempo=156, sections=arrange(URGENT, -5), least_seconds=70, lufs=-35)
