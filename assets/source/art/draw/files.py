"""Writes a canvas under `pictures/`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from art import ASSETS
from art.draw.canvas import Canvas


def save_png(canvas: Canvas, name: str) -> None:
    pixels = canvas.pixels()
    Image.fromarray(bled(pixels)).save(destination(f"{name}.png"), optimize=True)


def save_jpeg(canvas: Canvas, name: str) -> None:
    # Full-resolution colour, or the edges of red on green would smear.
    image = Image.fromarray(canvas.pixels()).convert("RGB")
    image.save(destination(f"{name}.jpg"), quality=81, subsampling=0, optimize=True)


def save_program_icon(canvas: Canvas) -> None:
    """For Windows, for macOS, and for a Linux desktop and a phone's home screen."""
    icon, folder = Image.fromarray(bled(canvas.pixels())), ASSETS.parent / "crates/app/icon"
    icon.save(folder / "teahouse.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])
    icon.save(folder / "teahouse.icns")
    icon.save(folder / "teahouse.png", optimize=True)


def destination(name: str) -> Path:
    file = ASSETS / "pictures" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def bled(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Gives each clear pixel a nearby visible colour, so that filtering leaves no dark fringe."""
    result = pixels.copy()
    colour = result[..., :3]
    known = result[..., 3] > 0
    ahead, behind = np.s_[1:], np.s_[:-1]
    while known.any() and not known.all():
        for rows, seen in ((colour, known), (colour.swapaxes(0, 1), known.T)):
            for source, target in ((ahead, behind), (behind, ahead)):
                fresh = seen[source] & ~seen[target]
                rows[target][fresh] = rows[source][fresh]
                seen[target] |= fresh
    return result
