"""The sliding puzzle's built-in pictures, each 1200 pixels square."""

from random import Random

from art.draw import Canvas, save_jpeg
from art.scenes import koi, lake, lanterns, tea
from art.scenes.likeness import LEAST_DIFFERENCE, closest_tiles

SIDE = 1200
SCENES = {"lake": lake.paint, "koi": koi.paint, "lanterns": lanterns.paint, "tea": tea.paint}


def write() -> None:
    for name, paint in SCENES.items():
        canvas = Canvas(SIDE, SIDE, scale=1)
        paint(canvas, Random(name))
        difference = min(closest_tiles(canvas.pixels(), size) for size in range(3, 7))
        print(f"scene-{name}: the two most alike tiles differ by {difference:.1f}")
        if difference < LEAST_DIFFERENCE:
            raise ValueError(f"scene-{name} has two tiles that a player could confuse")
        save_jpeg(canvas, f"puzzle/scene-{name}")
