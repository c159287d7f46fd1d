"""The signs in which the scores are written."""

from unittest import TestCase

from art.music.notation import Chord, Pitch, accompany, read

A3, A4 = Pitch(220, 220), Pitch(440, 440)


class Notation(TestCase):
    def test_a_note_is_held_across_a_bar_line_until_a_rest(self) -> None:
        self.assertEqual(read("- A4 | . -", bars=2, eighths=2), [Chord(1, 2, (A4,))])

    def test_notes_share_an_eighth_or_sound_together(self) -> None:
        self.assertEqual(
            read("A3,A4 A3+A4", bars=1, eighths=2),
            [Chord(0, 0.5, (A3,)), Chord(0.5, 0.5, (A4,)), Chord(1, 1, (A3, A4))],
        )

    def test_a_slide_keeps_both_pitches_and_its_ornament(self) -> None:
        self.assertEqual(read("A3/A4~", bars=1, eighths=1), [Chord(0, 1, (Pitch(220, 440, "~"),))])

    def test_a_pattern_repeats_over_the_chords(self) -> None:
        self.assertEqual(accompany("C Am Gsus", "1 2|3+5 -"), "C3 G3|A3+E4 -|G2 D3")

    def test_a_mistake_is_named(self) -> None:
        for line, cause in (
            ("A4 F4", "'F4' is not a note"),
            ("A4 . .", "expected 2 eighths, not 3"),
            ("A4 . | A4 .", "expected 1 bars, not 2"),
        ):
            with self.subTest(line), self.assertRaisesRegex(ValueError, cause):
                read(line, bars=1, eighths=2)
