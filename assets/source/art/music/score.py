"""What a piece is made of."""

from dataclasses import dataclass

from art.music.voices import Voice


@dataclass(frozen=True)
class Part:
    """A line in the signs of `notation`, with its level in decibels against the tune."""

    voice: Voice
    line: str
    level: float = 0
    octave: int = 0


@dataclass(frozen=True)
class Section:
    """Parts that sound together. Dynamics such as `p mf p` are spread evenly from start to end."""

    dynamics: str
    parts: tuple[Part, ...]

    @property
    def bars(self) -> int:
        return self.parts[0].line.count("|") + 1


def section(dynamics: str, *parts: Part) -> Section:
    return Section(dynamics, parts)


@dataclass(frozen=True)
class Piece:
    # Beats a minute, beats in a bar, and eighth notes in a beat.
    tempo: float
    beats: int
    division: int
    sections: tuple[Section, ...]
    # Seconds in which the room's echo falls by 60 dB.
    reverb: float
    # The fraction of a beat by which the pulse eases back and forth over four bars.
    rubato: float = 0
    least_seconds: float = 90
    lufs: float = -36

    @property
    def eighths(self) -> int:
        return self.beats * self.division

    @property
    def bars(self) -> int:
        return sum(section.bars for section in self.sections)

    @property
    def seconds(self) -> float:
        return self.bars * self.beats * 60 / self.tempo
