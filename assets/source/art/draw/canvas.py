"""The surface that pictures are painted on."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import skia
from numpy.typing import NDArray

from art.draw.ink import Ink, packed
from art.draw.shape import Shape


class Canvas:
    def __init__(self, width: int, height: int, scale: float = 2) -> None:
        # Half floats keep faint pixels true to their colour once alpha is divided out.
        info = skia.ImageInfo.Make(
            round(width * scale),
            round(height * scale),
            skia.kRGBA_F16_ColorType,
            skia.kPremul_AlphaType,
        )
        self._surface = skia.Surface.MakeRaster(info)
        self._canvas = self._surface.getCanvas()
        self._canvas.scale(scale, scale)

    def wash(self, ink: Ink) -> None:
        """Covers everything inside the current clip."""
        self._canvas.drawPaint(paint(ink))

    def fill(self, shape: Shape, ink: Ink, blur: float = 0) -> None:
        self._canvas.drawPath(shape.outline, paint(ink, blur))

    def stroke(self, shape: Shape, ink: Ink, width: float, blur: float = 0) -> None:
        pen = paint(ink, blur)
        pen.setStyle(skia.Paint.kStroke_Style)
        pen.setStrokeWidth(width)
        pen.setStrokeCap(skia.Paint.kRound_Cap)
        pen.setStrokeJoin(skia.Paint.kRound_Join)
        self._canvas.drawPath(shape.outline, pen)

    def mask(self, ink: Ink) -> None:
        """Multiplies the opacity of what is painted so far by that of the ink."""
        stencil = paint(ink)
        stencil.setBlendMode(skia.BlendMode.kDstIn)
        self._canvas.drawPaint(stencil)

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, *, mirror: bool = False
    ) -> Iterator[None]:
        """Moves the origin, then scales and turns about it."""
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.translate(x, y)
            self._canvas.rotate(turn)
            self._canvas.scale(-scale if mirror else scale, scale)
            yield

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.clipPath(shape.outline, doAntiAlias=True)
            yield

    def pixels(self) -> NDArray[np.uint8]:
        """Rows of RGBA with straight alpha."""
        rows = self._surface.toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
        )
        return np.asarray(rows, dtype=np.uint8)


def paint(ink: Ink, blur: float = 0) -> skia.Paint:
    brush = skia.Paint(AntiAlias=True)
    if isinstance(ink, str):
        brush.setColor(packed(ink))
    else:
        brush.setShader(ink.shader)
    if blur:
        brush.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return brush
