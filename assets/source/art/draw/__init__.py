"""A small typed drawing kit over Skia. Lengths are design pixels; angles are degrees, clockwise."""

from art.draw.canvas import Canvas
from art.draw.files import save_jpeg, save_png, save_program_icon
from art.draw.ink import Ink, across, darken, down, fade, glow, lighten, mix, radial
from art.draw.shape import (
    Point,
    Shape,
    blob,
    box,
    curve,
    disc,
    lettering,
    line,
    oval,
    path,
    polar,
    polygon,
    ribbon,
)

__all__ = [
    "Canvas",
    "Ink",
    "Point",
    "Shape",
    "across",
    "blob",
    "box",
    "curve",
    "darken",
    "disc",
    "down",
    "fade",
    "glow",
    "lettering",
    "lighten",
    "line",
    "mix",
    "oval",
    "path",
    "polar",
    "polygon",
    "radial",
    "ribbon",
    "save_jpeg",
    "save_png",
    "save_program_icon",
]
