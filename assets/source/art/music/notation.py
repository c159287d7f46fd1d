"""Reads the scores.

A line of music is bars between `|`. Each word in a bar lasts an eighth note:

    E5        pluck a note                D5/E5     pluck D5 and slide to E5
    .         hold what came before       E5~       with vibrato
    -         rest                        E5*       tremolo: pluck again and again
    E5,G5     share the eighth equally    C3+G3+E4  a chord, spread in the order written
"""

import re
from dataclasses import dataclass, replace

from art.sounds.instruments import note

# Five notes of each chord, from the bass up. The scale has no thirds for D and G.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "C/E": "E3 G3 C4 E4 G4",
    "Dsus": "D3 A3 D4 E4 A4",
    "Em7": "E3 G3 D4 E4 G4",
    "Gsus": "G2 D3 G3 D4 G4",
    "Am": "A2 E3 A3 C4 E4",
}
NAME = "[CDEGA][1-7]"
NOTE = re.compile(rf"(?:({NAME})/)?({NAME})([~*]?)")


@dataclass(frozen=True)
class Pitch:
    """The frequency that is plucked, the one that it slides to, and any `~` or `*`."""

    plucked: float
    held: float
    ornament: str = ""


@dataclass(frozen=True)
class Chord:
    """One or more pitches, timed in eighth notes."""

    start: float
    length: float
    pitches: tuple[Pitch, ...]


def read_pitch(text: str) -> Pitch:
    found = NOTE.fullmatch(text)
    if not found:
        raise ValueError(f"{text!r} is not a note of the scale C D E G A")
    plucked, held, ornament = found.groups()
    return Pitch(note(plucked or held), note(held), ornament)


def read(line: str, bars: int, eighths: int) -> list[Chord]:
    """The chords of a line, which must have `bars` bars of `eighths` words each."""
    written = [bar.split() for bar in line.split("|")]
    if len(written) != bars:
        raise ValueError(f"expected {bars} bars, not {len(written)}, in {line!r}")
    for bar in written:
        if len(bar) != eighths:
            raise ValueError(f"expected {eighths} eighths, not {len(bar)}, in {' '.join(bar)!r}")
    chords = [Chord(0, 0, ())]
    for eighth, word in enumerate(word for bar in written for word in bar):
        shares = word.split(",")
        length = 1 / len(shares)
        for index, share in enumerate(shares):
            if share == ".":
                chords[-1] = replace(chords[-1], length=chords[-1].length + length)
            else:
                pitches = () if share == "-" else tuple(map(read_pitch, share.split("+")))
                chords.append(Chord(eighth + index * length, length, pitches))
    return [chord for chord in chords if chord.pitches]


def accompany(chords: str, pattern: str) -> str:
    """A line with a bar for each chord. The pattern's bars repeat; 1 to 5 are the chord's notes."""
    patterns = pattern.split("|")
    bars = []
    for index, chord in enumerate(chords.split()):
        notes = dict(zip("12345", CHORDS[chord].split(), strict=True))
        bars.append("".join(notes.get(sign, sign) for sign in patterns[index % len(patterns)]))
    return "|".join(bars)
