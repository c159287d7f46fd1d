"""Measures whether a player can tell a picture's tiles apart."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# A tile is judged at a glance: fine texture does not count.
GLANCE = 8
LEAST_DIFFERENCE = 20


def closest_tiles(pixels: NDArray[np.uint8], size: int) -> float:
    """The least root-mean-square difference, out of 255, between two tiles of a square cut."""
    side = size * GLANCE
    small = Image.fromarray(pixels).convert("RGB").resize((side, side), Image.Resampling.BOX)
    grid = np.asarray(small, dtype=np.float64).reshape(size, GLANCE, size, GLANCE, 3)
    tiles = grid.swapaxes(1, 2).reshape(size * size, -1)
    return min(float(np.sqrt(np.mean((a - b) ** 2))) for a, b in combinations(tiles, 2))
