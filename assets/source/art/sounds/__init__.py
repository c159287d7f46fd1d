"""Levels the sounds and writes them as 16-bit mono WAV."""

import wave

import numpy as np

from art import ASSETS
from art.sounds.instruments import RATE, Wave
from art.sounds.score import score

# Decibels below full scale: low enough for a drop, a clear and a level to sound at once.
TARGET = -24


def loudness(samples: Wave) -> float:
    """The level of the loudest tenth of a second, discounting bass as the ear does."""
    padded = np.pad(samples, RATE // 10)
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(padded) * hertz / np.hypot(hertz, 200), len(padded))
    energy = np.cumsum(heard**2)
    window = RATE // 10
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def write() -> None:
    for name, (samples, trim) in score().items():
        levelled = samples * 10 ** ((TARGET + trim - loudness(samples)) / 20)
        if np.abs(levelled).max() >= 1:
            raise ValueError(f"{name} clips: lower its trim")
        file = ASSETS / "sounds" / f"{name}.wav"
        file.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(file), "wb") as output:
            output.setnchannels(1)
            output.setsampwidth(2)
            output.setframerate(RATE)
            output.writeframes(np.round(levelled * 32767).astype("<i2").tobytes())
