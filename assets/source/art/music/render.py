"""Plays a score, in a room, as one loop."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
from scipy import signal

from art.music.notation import Pitch, read
from art.music.score import Part, Piece, Section
from art.sounds.instruments import RATE, Wave, clock, shaped

FORCES = {"pp": 0.42, "p": 0.55, "mp": 0.68, "mf": 0.82, "f": 1.0}
# The file starts this many eighths before the first note, so that no attack lies on the seam.
LEAD_IN = 0.25
# Seconds between the notes of a spread chord, and between the strokes of a tremolo.
SPREAD = 0.028
TREMOLO = 0.075
ECHO_DECIBELS = -11


def moment(piece: Piece, eighth: float) -> float:
    """The second at which an eighth falls. Each phrase presses on, then relaxes at its end."""
    early = piece.rubato * piece.division * np.sin(np.pi * eighth / (4 * piece.eighths)) ** 2
    return float((eighth + LEAD_IN - early) * 60 / (piece.tempo * piece.division))


def strokes(pitch: Pitch, seconds: float) -> list[tuple[float, float, float]]:
    """The start, length and relative force of each pluck of a note."""
    if pitch.ornament != "*":
        return [(0, seconds, 1)]
    count = max(2, round(seconds / TREMOLO))
    step = seconds / count
    # After the first stroke the fingers play lightly, and swell towards the middle.
    swell = [0.4 + 0.16 * float(np.sin(np.pi * index / count)) for index in range(count)]
    return [(index * step, step, swell[index] if index else 0.85) for index in range(count)]


def perform(
    piece: Piece, section: Section, part: Part, first_bar: int, random: Random
) -> Iterator[tuple[float, Wave]]:
    """Each pluck of a part with its time, a little uneven as a player's would be."""
    forces = [FORCES[mark] for mark in section.dynamics.split()]
    marks = np.linspace(0, section.bars * piece.eighths, len(forces))
    for chord in read(part.line, section.bars, piece.eighths):
        eighth = first_bar * piece.eighths + chord.start
        start = moment(piece, eighth)
        seconds = moment(piece, eighth + chord.length) - start
        accent = 1 if eighth % piece.eighths == 0 else 0.92 if eighth % piece.division == 0 else 0.8
        force = accent * float(np.interp(chord.start, marks, forces))
        gain = 10 ** (part.level / 20) / len(chord.pitches) ** 0.5
        for index, written in enumerate(chord.pitches):
            shift = 2**part.octave
            pitch = replace(written, plucked=written.plucked * shift, held=written.held * shift)
            for delay, length, share in strokes(pitch, seconds):
                wave = part.voice.play(pitch, length, force * share * random.uniform(0.93, 1.07))
                yield start + index * SPREAD + delay + random.uniform(0, 0.008), gain * wave


def room(reverb: float) -> Wave:
    """An impulse response: the direct sound, then noise whose treble dies first."""
    time = clock(reverb)
    noise = np.random.default_rng(1).standard_normal(len(time))
    echo = np.zeros_like(time)
    for low, high, life in ((180, 900, 1), (900, 2500, 0.75), (2500, 6000, 0.4)):
        band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
        echo += signal.sosfilt(band, noise) * 1000 ** (-time / (reverb * life))
    echo = shaped(echo, 0.03)
    gains = np.abs(np.fft.rfft(echo))[round(250 * reverb) : round(1000 * reverb)]
    echo *= 10 ** (ECHO_DECIBELS / 20) / np.sqrt(np.mean(gains**2))
    echo[0] = 1
    return echo


def add_wrapped(loop: Wave, start: int, wave: Wave) -> None:
    """Adds a wave to a loop. What runs past the end sounds at the start."""
    head = wave[: len(loop) - start]
    loop[start : start + len(head)] += head
    if len(head) < len(wave):
        add_wrapped(loop, 0, wave[len(head) :])


def render(piece: Piece) -> Wave:
    dry = np.zeros(round(piece.seconds * RATE))
    random = Random(0)
    bar = 0
    for section in piece.sections:
        for part in section.parts:
            for start, wave in perform(piece, section, part, bar, random):
                add_wrapped(dry, round(start * RATE) % len(dry), wave)
        bar += section.bars
    loop = np.zeros_like(dry)
    add_wrapped(loop, 0, signal.oaconvolve(dry, room(piece.reverb)))
    return loop
