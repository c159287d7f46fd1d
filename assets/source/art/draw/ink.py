"""Colours, written `#RRGGBB` or `#RRGGBBAA`, and evenly spaced gradients of them."""

from dataclasses import dataclass

import skia


@dataclass(frozen=True)
class Gradient:
    shader: skia.Shader


Ink = str | Gradient


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:].ljust(8, "F"))


def packed(colour: str) -> int:
    return int(skia.Color(*channels(colour)))


def mix(start: str, end: str, amount: float) -> str:
    amount = min(max(amount, 0), 1)
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def lighten(colour: str, amount: float) -> str:
    return mix(colour, "#FFFFFF", amount)


def darken(colour: str, amount: float) -> str:
    return mix(colour, "#000000", amount)


def fade(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * min(max(opacity, 0), 1)):02X}"


def down(top: float, bottom: float, *colours: str) -> Gradient:
    ends = [(0, top), (0, bottom)]
    return Gradient(skia.GradientShader.MakeLinear(ends, [packed(each) for each in colours]))


def across(left: float, right: float, *colours: str) -> Gradient:
    ends = [(left, 0), (right, 0)]
    return Gradient(skia.GradientShader.MakeLinear(ends, [packed(each) for each in colours]))


def radial(x: float, y: float, radius: float, *colours: str) -> Gradient:
    stops = [packed(each) for each in colours]
    return Gradient(skia.GradientShader.MakeRadial((x, y), radius, stops))


def glow(x: float, y: float, radius: float, colour: str, strength: float) -> Gradient:
    """Light that dies away without a visible edge."""
    return radial(x, y, radius, *(fade(colour, strength * (1 - i / 8) ** 2) for i in range(9)))
