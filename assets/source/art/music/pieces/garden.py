"""For the puzzle: a lilting pipa over short chords. Zhi mode (on G), 6/8, a rondo A A' B A C A'."""

from art.music.notation import accompany
from art.music.score import Part, Piece, section
from art.music.voices import BASS, GUZHENG, HARMONICS, MUTED_PIPA, PIPA, SOFT_GUZHENG

OPENING_CHORDS = "Gsus C Gsus Dsus"
OPENING = "D6 . . G5 . . | - . . E6 . C6 | D6 . . G5 . . | - . . A5 . ."

# A skip up and a step back, three times, and then a long note.
A_CHORDS = "Gsus C Am Dsus  Gsus C Dsus Gsus"
THEME = """
    G4 . D5 E5 D5 - | G4 . E5 G5 E5 - | A4 . E5 D5 C5 E5 | D5 . . A4* . . |
    G4 . D5 E5 D5 - | C5 . G5 A5 G5 E5 | D5 . A4 E5/D5 . A4 | G4 . . . . - """
VARIATION = """
    G4 A4,C5 D5 E5,G5 D5 - | G4 C5,D5 E5 G5,A5 E5 - | A5 . E5 G5 E5 C5 | D5* . . . . - |
    G5 . D5 E5,G5 D5 -     | E5 G5 C6 A5 G5 E5      | A5 . D5 E5,D5 A4 D5 | G5* . . G5 . - """
REPLIES = """
    - . . . . G5 | . . . . . C6 | . . . . . . | - . A5 D6 A5 . |
    - . . . . G5 | . . . . . .  | - . . . . . | - . . . D6 G6 """

# The guzheng slows the motion to two notes a bar.
B_CHORDS = "Am Em7 C Gsus  Am C/E Dsus Dsus"
B_TUNE = """
    G5/A5~ . . . . E5 | G5 . . D5/E5~ . . | C5 . D5 E5 . G5 | C5/D5~ . . . . . |
    G5/A5~ . . . . C6 | G5 . . E5 . C5    | D5 . E5 A4 . C5 | D5~ . . . . . """

# The theme's skip turned downwards, passed between harmonics and the guzheng's low strings.
C_CHORDS = "C C Am Am  Em7 C Dsus Dsus"
C_CALLS = """
    G6 . C6 A5 C6 . | . . . - . . | E6 . A5 G5 A5 . | . . . - . . |
    D6 . G5 E5 G5 . | - . . . . . | A5 . D6 E6 D6 . | . . . - . . """
C_REPLIES = """
    - . . . . . | G4 . C4 D4/E4~ . . | . . . - . . | E4 . A3 A3/C4~ . . |
    . . . - . . | E4 . G4 G4/A4~ . . | . . . - . . | - . . D4,E4 G4,A4 C5,D5 """

SHORT_CHORDS = Part(MUTED_PIPA, accompany(A_CHORDS, "- 3 4 - 3+5 - | - 3 4 - 4 3"), -7)
STEPPING_BASS = Part(BASS, accompany(A_CHORDS, "1 . - 2 . -"), -6)
VARIED = (Part(PIPA, VARIATION), Part(HARMONICS, REPLIES, -10), SHORT_CHORDS, STEPPING_BASS)

PIECE = Piece(
    tempo=66,
    beats=2,
    division=3,
    reverb=1.3,
    rubato=0.08,
    sections=(
        section(
            "p mp",
            Part(HARMONICS, OPENING, -5),
            Part(MUTED_PIPA, accompany(OPENING_CHORDS, "- 3 4 - 4 3"), -6),
            Part(BASS, accompany(OPENING_CHORDS, "1 . . . . -"), -6),
        ),
        section("mp mf mp mf mp", Part(PIPA, THEME), SHORT_CHORDS, STEPPING_BASS),
        section("mp mf mf mp", *VARIED),
        section(
            "mp mf mp mf p",
            Part(GUZHENG, B_TUNE, -1),
            Part(SOFT_GUZHENG, accompany(B_CHORDS, "- 2 3 4 5 4 | - 2 4 3 . ."), -11),
            Part(BASS, accompany(B_CHORDS, "1 . . . . ."), -7),
        ),
        section(
            "mp mf mp",
            Part(PIPA, THEME),
            Part(SOFT_GUZHENG, accompany(A_CHORDS, "- . . 3+4+5 . ."), -9),
            STEPPING_BASS,
        ),
        section(
            "p mp p mp",
            Part(HARMONICS, C_CALLS, -5),
            Part(GUZHENG, C_REPLIES, -3),
            Part(BASS, accompany(C_CHORDS, "1+2 . . . . . | 1 . . . . -"), -7),
        ),
        section("mf mf mf p", *VARIED),
    ),
)
