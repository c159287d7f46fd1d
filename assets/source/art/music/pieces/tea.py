"""For the launcher: a guzheng over broken chords. Gong mode (on C), 4/4, in the form A A' B A."""

from art.music.notation import accompany
from art.music.score import Part, Piece, section
from art.music.voices import BASS, GUZHENG, HARMONICS, PIPA, SOFT_GUZHENG

# Both phrases open with a rising sixth. The question stops on D, and the answer comes home.
A_CHORDS = "C Am C/E Gsus  C Am Gsus C"
QUESTION = """
    G4 . D5/E5 . . D5 G5 E5 | D5 C5 A4 . C5~ . . . |
    G4 . D5/E5 . . G5 A5 G5 | E5 . C5/D5~ . . . . . """
ANSWER = """
    G4 . D5/E5 . . D5 G5 E5  | D5 C5 A4 . E5~ . . C5 |
    D5 . . E5,D5 A4 . G4 A4  | C5~ . . . . . . . """
# The same outline, filled in, and reaching the high C.
VARIATION = """
    G4 A4,C5 E5 . . D5,E5 G5 E5 | D5,E5 D5,C5 A4 G4 A4/C5~ . . . |
    G4 C5,D5 E5 G5 A5/C6 . A5 G5 | E5,G5 E5 D5~ . . . . . |
    G5 . G5/A5 . . G5 E5 D5     | E5 D5,C5 A4 . D5/E5~ . . G5 |
    D5 . E5/D5 . A4 G4 A4 D5    | C5* . . . C5 . . . """
# Harmonics reply wherever the tune holds a note.
REPLIES = """
    - . . . . . . . | - . . . . E6 C6 . | - . . . . . . . | - . . . A5 D6 G5 . |
    - . . . . . . . | - . . . . . C6 .  | - . . . . . . . | - . . . G5 C6 E6 . """

# A pipa sings in long notes, over the guzheng's memory of the opening.
B_CHORDS = "Am Em7 Dsus Am  Am C Dsus Gsus"
B_TUNE = """
    A5* . . . . . G5 A5 | G5* . . . E5* . . . | D5* . . E5 A5* . G5 D5 | E5* . . . . . - . |
    A5* . . . C6* . . D6 | C6* . . A5 G5* . . . | A5* . G5 E5 D5* . E5 A4 | D5* . . . . . - . """
B_COUNTER = """
    - . . . . . . . | - . . . . . . . | - . . . . . . . | - . E4 . A4/C5 . . A4 |
    E4 . . . . . . . | - . G4 . E5 . . C5 | A4 . . . - . . . |
    - . . . - G3,A3,C4 D4,E4,G4 A4,C5,D5 """
# The last answer falls in longer notes and leaves room for the start.
FAREWELL = """
    A4 . E5/G5 . . E5 A5 G5 | E5 D5 C5 . A4~ . . . |
    G4 . . A4 E5/D5~ . . .  | G4+C5~ . . . . . . . """

PIECE = Piece(
    tempo=80,
    beats=4,
    division=2,
    reverb=1.7,
    rubato=0.22,
    sections=(
        section(
            "mp mf mp mf mp",
            Part(GUZHENG, f"{QUESTION}|{ANSWER}"),
            Part(SOFT_GUZHENG, accompany(A_CHORDS, "- . 2 . 4 . . . | - . 2 . 3 . 4 ."), -8),
            Part(BASS, accompany(A_CHORDS, "1 . . . . . . ."), -5),
        ),
        section(
            "mp mf mp mf mp",
            Part(GUZHENG, VARIATION),
            Part(HARMONICS, REPLIES, -7),
            Part(SOFT_GUZHENG, accompany(A_CHORDS, "- 2 3 4 5 . 4 . | - 2 3 4 . 3 2 ."), -9),
            Part(BASS, accompany(A_CHORDS, "1 . . . . . . ."), -5),
        ),
        section(
            "mp mf mp f mp",
            Part(PIPA, B_TUNE, -2),
            Part(GUZHENG, B_COUNTER, -6),
            Part(SOFT_GUZHENG, accompany(B_CHORDS, "2+3+4 . . . - 3 5 4"), -8),
            Part(BASS, accompany(B_CHORDS, "1 . . . . . 2 ."), -5),
        ),
        section(
            "mf mf mp mp p",
            Part(GUZHENG, f"{QUESTION}|{FAREWELL}"),
            Part(SOFT_GUZHENG, accompany(A_CHORDS, "- 2 3+5 . - 4 3 2 | - . 2+3+4 . . . . ."), -8),
            Part(BASS, accompany(A_CHORDS, "1 . . . . . . ."), -5),
        ),
    ),
)
