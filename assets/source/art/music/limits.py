"""Measures a decoded piece, and says which limits it breaks."""

from dataclasses import dataclass

import numpy as np
import pyloudnorm
from scipy import signal

from art.music.score import Piece
from art.sounds import TARGET, loudness
from art.sounds.instruments import RATE, Wave

# For all the pieces together.
MOST_BYTES = 1_900_000
LUFS_TOLERANCE = 0.5
# Decibels of full scale. Even the music's loudest moment stays under an untrimmed effect.
MOST_LOUDNESS = TARGET - 3
MOST_PEAK = -15
MOST_SEAM = -70


def lufs(samples: Wave) -> float:
    """Integrated loudness, by ITU-R BS.1770."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples))


def peak(samples: Wave) -> float:
    return float(20 * np.log10(np.abs(samples).max() + 1e-9))


def seam(loop: Wave) -> float:
    """The peak above 4 kHz within 2 ms of the join. A click shows there, and dying notes do not."""
    side, near = RATE // 10, RATE // 500
    joined = np.concatenate((loop[-side:], loop[:side]))
    treble = signal.sosfilt(signal.butter(8, 4000, "highpass", fs=RATE, output="sos"), joined)
    return peak(treble[side - near : side + near])


@dataclass(frozen=True)
class Figures:
    samples: int
    lufs: float
    loudest: float
    peak: float
    seam: float

    def __str__(self) -> str:
        return (
            f"{self.samples / RATE:.2f} s, {self.lufs:.1f} LUFS, loudest {self.loudest:.1f}, "
            f"peak {self.peak:.1f}, seam {self.seam:.1f} dBFS"
        )


def measure(loop: Wave) -> Figures:
    return Figures(len(loop), lufs(loop), loudness(loop), peak(loop), seam(loop))


def faults(piece: Piece, figures: Figures) -> list[str]:
    limits = {
        f"is shorter than {piece.least_seconds} s": figures.samples >= piece.least_seconds * RATE,
        "is not as long as its score": figures.samples == round(piece.seconds * RATE),
        f"is not at {piece.lufs} LUFS": abs(figures.lufs - piece.lufs) <= LUFS_TOLERANCE,
        f"has a moment louder than {MOST_LOUDNESS} dBFS": figures.loudest <= MOST_LOUDNESS,
        f"peaks above {MOST_PEAK} dBFS": figures.peak <= MOST_PEAK,
        f"clicks above {MOST_SEAM} dBFS where it loops": figures.seam <= MOST_SEAM,
    }
    return [fault for fault, kept in limits.items() if not kept]
