"""The scores. All use the notes of the effects, C D E G A, but each rests on a different one."""

from art.music.pieces import garden, moon, tea, tetris

PIECES = {
    "kit/tea": tea.PIECE,
    "kit/garden": garden.PIECE,
    "kit/moon": moon.PIECE,
    "tetris/steady": tetris.STEADY,
    "tetris/hurried": tetris.HURRIED,
}
