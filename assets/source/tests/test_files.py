"""Measures the committed sounds and music."""

import wave
from unittest import TestCase

import numpy as np

from art import ASSETS
from art.music import limits, ogg
from art.music.pieces import PIECES
from art.sounds import loudness
from art.sounds.instruments import RATE, Wave, clock


def music(name: str) -> Wave:
    return ogg.decode((ASSETS / "music" / f"{name}.ogg").read_bytes())


def sound(name: str) -> Wave:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767)


class Music(TestCase):
    def test_every_piece_keeps_its_limits(self) -> None:
        for name, piece in PIECES.items():
            with self.subTest(name):
                self.assertEqual(limits.faults(piece, limits.measure(music(name))), [])

    def test_the_files_are_small_enough(self) -> None:
        size = sum(file.stat().st_size for file in (ASSETS / "music").rglob("*.ogg"))
        self.assertLessEqual(size, limits.MOST_BYTES)

    def test_hurried_is_1_3_times_as_fast_to_the_sample(self) -> None:
        self.assertEqual(len(music("tetris/hurried")), round(len(music("tetris/steady")) / 1.3))

    def test_the_seam_tells_a_whole_loop_from_a_cut_one(self) -> None:
        tone = 0.01 * np.sin(2 * np.pi * 400 * clock(1))
        quarter_period = RATE // 400 // 4
        self.assertLess(limits.seam(tone), limits.MOST_SEAM)
        self.assertGreater(limits.seam(tone[:-quarter_period]), limits.MOST_SEAM)


class Sounds(TestCase):
    def test_a_message_stands_out_from_a_click(self) -> None:
        message, click = sound("kit/message"), sound("kit/click")
        self.assertGreater(loudness(message), loudness(click) + 3)
        self.assertGreater(limits.peak(message), limits.peak(click))
