"""Wood, silk strings and bronze, each a sum of decaying partials."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Wave = NDArray[np.float64]
# Frequency in hertz, level, and the seconds in which it falls by a factor of e.
Partial = tuple[float, float, float]


def note(name: str) -> float:
    """The frequency of a note such as `A4`. The whole game keeps to C major pentatonic."""
    semitones = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0}[name[0]]
    return 440 * 2 ** (int(name[1]) - 4 + semitones / 12)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float) -> Wave:
    """Eases in, and out over the last third, so that neither end clicks."""
    time = clock(len(wave) / RATE)
    rise = np.clip(time / attack, 0, 1)
    fall = np.clip(3 * (1 - time / time[-1]), 0, 1)
    return np.asarray(wave * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def ring(partials: Iterable[Partial], seconds: float, attack: float) -> Wave:
    time = clock(seconds)
    wave = np.zeros_like(time)
    for frequency, level, decay in partials:
        if frequency < RATE / 4:
            wave += level * np.sin(2 * np.pi * frequency * time) * np.exp(-time / decay)
    return shaped(wave, attack)


def breath(pitch: float, seconds: float, attack: float) -> Wave:
    """Noise about an octave wide."""
    time = clock(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).standard_normal(len(time)))
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), len(time))
    return shaped(noise / np.abs(noise).max() * np.exp(-4 * time / seconds), attack)


def together(*parts: tuple[float, Wave]) -> Wave:
    """Mixes waves, each starting at its time in seconds."""
    starts = [(round(start * RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        mixed[start : start + len(wave)] += wave
    return mixed


def wood(pitch: float, decay: float) -> Wave:
    modes = ((1, 1, 1), (1.58, 0.5, 0.7), (2.45, 0.34, 0.5), (3.9, 0.16, 0.3), (5.4, 0.06, 0.2))
    partials = [(pitch * ratio, level, decay * life) for ratio, level, life in modes]
    contact = 0.3 * breath(min(3 * pitch, 3500), 0.018, 0.001)
    return together((0, ring(partials, 7 * decay, 0.0012)), (0, contact))


def thud(pitch: float, decay: float) -> Wave:
    """A drum skin, sagging in pitch. Its overtones carry it on small speakers."""
    time = clock(6 * decay)
    phase = 2 * np.pi * pitch * (time + 0.012 * (1 - np.exp(-time / 0.02)))
    wave = np.sin(phase) + (0.45 * np.sin(2 * phase) + 0.2 * np.sin(3.1 * phase)) * np.exp(
        -time / decay
    )
    return shaped(wave * np.exp(-time / decay), 0.003)


def drip(low: float, high: float) -> Wave:
    """A drop of water: its bubble rises in pitch as it shrinks."""
    time = clock(0.14)
    phase = 2 * np.pi * (high * time - (high - low) * 0.04 * (1 - np.exp(-time / 0.04)))
    return shaped(np.sin(phase) * np.exp(-time / 0.03), 0.003)


def sigh(high: str, low: str, seconds: float) -> Wave:
    """A soft tone that bends down from one note to another."""
    time = clock(seconds)
    hertz = np.interp(time / seconds, (0.2, 0.45), (note(high), note(low)))
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return shaped((np.sin(phase) + 0.2 * np.sin(2 * phase)) * np.exp(-2 * time / seconds), 0.02)


def whoosh(low: float, high: float, seconds: float) -> Wave:
    """Air that rises in pitch and swells as it goes."""
    steps = enumerate(np.geomspace(low, high, 8))
    return together(
        *((i * seconds / 14, (i + 2) * breath(pitch, seconds / 2, 0.04)) for i, pitch in steps)
    )


def gong(name: str, seconds: float) -> Wave:
    """A bossed gong. Its upper modes swell after the stroke."""
    stroke = [(note(name) * r, level, seconds / 3) for r, level in ((1, 1), (1.012, 0.3), (2, 0.6))]
    shimmer = [(note(name) * n**1.27, 0.9 / n, seconds / 4) for n in range(2, 16)]
    return ring(stroke, seconds, 0.004) + ring(shimmer, seconds, 0.12)


def string(name: str, seconds: float) -> Wave:
    """A zither string, plucked a fifth of the way along."""
    partials = [
        (
            note(name) * n * (1 + 0.0002 * n * n),
            float(np.sin(n * np.pi * 0.19)) / n**1.35,
            seconds / 3 / n**0.7,
        )
        for n in range(1, 12)
    ]
    return ring(partials, seconds, 0.0025)


def chime(name: str, seconds: float) -> Wave:
    modes = ((1, 1, 0.28), (2.76, 0.16, 0.12), (5.4, 0.04, 0.05))
    return ring(
        [(note(name) * r, level, seconds * life) for r, level, life in modes], seconds, 0.003
    )


def bowl(name: str, seconds: float) -> Wave:
    """A singing bowl. Each mode is a close pair, whose beating makes the shimmer."""
    modes = ((1, 1, 0.4), (2.71, 0.45, 0.26), (5.15, 0.14, 0.14), (8.2, 0.04, 0.07))
    partials = [
        (note(name) * ratio * detune, level * share, seconds * life)
        for ratio, level, life in modes
        for detune, share in ((1, 1), (1.007, 0.4))
    ]
    return ring(partials, seconds, 0.005)
