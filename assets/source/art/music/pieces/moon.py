"""For Junqi: a low guqin, with space to think. Yu mode (on A), 3/4, a prelude and A B A'."""

from art.music.notation import accompany
from art.music.score import Part, Piece, section
from art.music.voices import BASS, DRUM, GUQIN, HARMONICS, PIPA, SOFT_GUZHENG

# As in much music for the guqin, harmonics give the theme's outline first.
PRELUDE_CHORDS = "Am Am Dsus Em7"
PRELUDE = "A5 . . E5 D6 . | C6 . A5 . . . | D5 . . A5 G5 . | E5 . . . . ."

# A falling fourth, then a slide up. The question stops on E, and the answer sinks to A.
A_CHORDS = "Am C Dsus Em7  Am C Gsus Am"
THEME = """
    A4 . . E4 E4/G4 . | D4/E4~ . . . D4 C4 | D4 . . A3 C4/D4 G4 | G4/E4~ . . . . . |
    A4 . . E4 A4/C5 . | A4/G4~ . . . E4 C4 | E4/D4 . . C4,D4 G3 . | G3/A3~ . . . . . """
VARIATION = """
    A3+A4 . . E4 E4/G4 A4 | D4/E4~ . . G4,E4 D4 C4 | C4/D4 . A4 . G4/A4 D5 | A4/G4 . E4~ . . . |
    A4 . . E4 D4/E4 .     | E4/G4~ . . . E4/D4 C4  | D4~ . . . A3/G3 .     | G3/A3~ . . . . . """
REPLIES = """
    - . . . . . | - . G5 . . . | - . . . . . | - . . G5 E6 . |
    . . . . . . | - . E5 . . . | - . . . . . | - . A5 . E5 . """

# A distant pipa and drum, while the guqin climbs in repeated notes.
B_CHORDS = "Dsus Dsus C Am  Dsus C Gsus Em7"
B_TUNE = """
    D4 D4 C4/D4 . A4 . | G4/A4~ . . . . . | E4 E4 D4/E4 . C5 . | C5/A4~ . . . . . |
    A4 A4 C5/D5 . . E5 | D5/C5 . G4~ . . A4 | G4 . E4/D4 . . G4 | D4/E4~ . . . . . """
B_DISTANT = """
    - . . . . . | - . D5* . E5* . | G5* . . . - . | - . E5* . G5* . |
    A5* . . . . . | G5* . . . E5* . | D5* . . . . . | - . . . . . """
B_DRUM = "|".join(["A2 . . . . . | - . . . A2 A2"] * 3 + ["A2 . . . . . | - . . . . ."])

PIECE = Piece(
    tempo=54,
    beats=3,
    division=2,
    reverb=2.4,
    rubato=0.3,
    lufs=-37,
    sections=(
        section(
            "mp mp p",
            Part(HARMONICS, PRELUDE, -3),
            Part(GUQIN, accompany(PRELUDE_CHORDS, "1 . . . . . | - . . . 2 ."), -5),
        ),
        section(
            "mp mf mp mf p",
            Part(GUQIN, THEME),
            Part(BASS, accompany(A_CHORDS, "1 . . . . . | 1 . 2 . . ."), -6),
        ),
        section(
            "mp mp mf mf p",
            Part(GUQIN, B_TUNE),
            Part(PIPA, B_DISTANT, -10),
            Part(BASS, accompany(B_CHORDS, "1+2 . . . . . | 1 . . 2 . ."), -7),
            Part(DRUM, B_DRUM, -11),
        ),
        section(
            "mf mf mp mp p",
            Part(GUQIN, VARIATION, -1),
            Part(HARMONICS, REPLIES, -8),
            Part(SOFT_GUZHENG, accompany(A_CHORDS, "- . 4+5 . . . | - . . . . ."), -13, octave=1),
            Part(BASS, accompany(A_CHORDS, "1 . . . . ."), -6),
        ),
    ),
)
