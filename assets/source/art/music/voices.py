"""The instruments of the music: plucked strings as sums of modes, and a drum."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from art.music.notation import Pitch
from art.sounds.instruments import RATE, Wave, breath, clock, shaped, thud, together

# Modes fade out towards this frequency, far below the one at which they would alias.
HIGHEST = 7000


def pitch_curve(pitch: Pitch, time: Wave) -> Wave:
    """The frequency at each moment, as the left hand slides or rocks on the string."""
    slide = np.sin(np.clip((time - 0.07) / 0.13, 0, 1) * np.pi / 2) ** 2
    octaves = np.log2(pitch.held / pitch.plucked) * slide
    if pitch.ornament == "~":
        cents = 20 * np.clip((time - 0.25) / 0.3, 0, 1) * np.exp(-time / 3)
        octaves += cents / 1200 * np.sin(2 * np.pi * 5 * time)
    return np.asarray(pitch.plucked * 2**octaves)


@dataclass(frozen=True)
class String:
    # Seconds in which middle C's fundamental falls by a factor of e.
    decay: float
    # Mode n decays n to this power times as fast.
    damping: float
    # Where it is plucked, as a fraction of its length.
    position: float
    # Hertz above which the fingertip or nail excites the string less.
    brightness: float
    # How far the upper modes lie sharp of whole multiples.
    stiffness: float
    # The body's resonances, in hertz.
    body: tuple[float, ...]
    # Seconds in which a note dies by a factor of e after its written length.
    release: float

    def play(self, pitch: Pitch, seconds: float, force: float) -> Wave:
        # A few degrees of force are enough for tone, and let notes share their waves.
        wave = pluck(self, pitch, round(force * 5) / 5)
        time = clock(min(seconds + 6 * self.release, len(wave) / RATE))
        damper = np.exp(-(np.hypot(np.maximum(time - seconds, 0), 0.02) - 0.02) / self.release)
        return force * shaped(wave[: len(time)] * damper, 0.003)


@lru_cache(maxsize=200)
def pluck(string: String, pitch: Pitch, force: float) -> Wave:
    """A string left to ring. A harder pluck is brighter."""
    decay = string.decay * (262 / pitch.held) ** 0.45
    time = clock(min(5 * decay, 7))
    phase = 2 * np.pi * np.cumsum(pitch_curve(pitch, time)) / RATE
    wave = np.zeros_like(time)
    for mode in range(1, 33):
        ratio = mode * np.sqrt((1 + string.stiffness * mode**2) / (1 + string.stiffness))
        hertz = ratio * max(pitch.plucked, pitch.held)
        if hertz > HIGHEST:
            break
        level = np.sin(mode * np.pi * string.position) / mode
        level /= 1 + (hertz / (string.brightness * (0.4 + force))) ** 2
        level *= 1 + sum(np.exp(-((np.log2(hertz / peak) * 3) ** 2)) for peak in string.body)
        # A small wooden body radiates little bass.
        level *= hertz / np.hypot(hertz, 150) * (1 - (hertz / HIGHEST) ** 4)
        life = decay / mode**string.damping
        # A string swings in two planes: one loud and brief, one quiet, long and a cent apart.
        for share, lasts, detune in ((0.6, 0.3 * life, 1.0006), (0.4, life, 1)):
            heard = slice(round(9 * lasts * RATE))
            swing = np.sin(ratio * detune * phase[heard])
            wave[heard] += level * share * swing * np.exp(-time[heard] / lasts)
    wave /= np.sqrt(np.mean(wave[: RATE // 10] ** 2))
    nail = 0.35 * force * breath(string.brightness, 0.015, 0.001)
    return together((0, wave), (0, nail))


@dataclass(frozen=True)
class Drum:
    """A small tuned drum, which rings as long as it will whatever the score says."""

    decay: float

    def play(self, pitch: Pitch, seconds: float, force: float) -> Wave:
        skin = thud(pitch.held, self.decay)
        return 2 * force * together((0, skin), (0, 0.2 * breath(6 * pitch.held, 0.04, 0.002)))


Voice = String | Drum

GUZHENG = String(1.7, 0.65, 0.14, 2300, 6e-5, (240, 620, 1500), release=0.3)
# The zither's left hand, which plucks with the flesh of the finger.
SOFT_GUZHENG = String(1.6, 0.8, 0.22, 1100, 6e-5, (240, 620), release=0.35)
PIPA = String(0.7, 0.55, 0.11, 2600, 1e-4, (480, 1150, 2300), release=0.12)
MUTED_PIPA = String(0.24, 0.7, 0.17, 1700, 1e-4, (480, 1150), release=0.05)
GUQIN = String(2.2, 0.75, 0.12, 1300, 3e-5, (200, 430, 900), release=0.22)
# A string touched at a node sounds an almost pure tone.
HARMONICS = String(2.0, 1.5, 0.36, 900, 3e-5, (), release=0.6)
BASS = String(1.1, 0.8, 0.2, 700, 4e-5, (200,), release=0.09)
DRUM = Drum(0.07)
