"""Drawing on rows of RGBA pixels."""

from __future__ import annotations

import math
from typing import Iterable, Sequence

from gobang.art.theme import rgb

_FAINTEST = 0.01  # Paint that covers no more of a pixel than this is left out.


class Raster:
    """An RGBA picture on which lines are drawn and smaller pictures are blended."""

    def __init__(self, rows: list[bytearray]) -> None:
        self.rows = rows

    def paste(self, picture: list[bytes], x: int, y: int) -> None:
        """Blend in a square picture of RGBA rows, centred on the pixel at `x` and `y`."""
        half = len(picture) // 2
        for down, row in enumerate(picture, y - half):
            for index in range(len(picture)):
                paint = row[4 * index : 4 * index + 3]
                opacity = row[4 * index + 3] / 255
                self._blend(x - half + index, down, paint, opacity)

    def stencil(self, mask: Sequence[bytes], left: int, top: int, colour: str) -> None:
        """Paint through a mask, whose rows have a byte for how much of each pixel is covered."""
        paint = rgb(colour)
        for y, row in enumerate(mask, top):
            for x, cover in enumerate(row, left):
                if cover:
                    self._blend(x, y, paint, cover / 255)

    def stroke(self, segments: Iterable[tuple[float, float, float, float]], colour: str, width: float) -> None:
        """Draw each segment `(x0, y0, x1, y1)` as an anti-aliased line with round ends."""
        cover: dict[tuple[int, int], float] = {}
        reach = width / 2 + 0.5
        for x0, y0, x1, y1 in segments:
            dx, dy = x1 - x0, y1 - y0
            length_squared = dx * dx + dy * dy or 1  # A dot has no length to divide by.
            for x in range(math.floor(min(x0, x1) - reach), math.ceil(max(x0, x1) + reach)):
                for y in range(math.floor(min(y0, y1) - reach), math.ceil(max(y0, y1) + reach)):
                    # The nearest point of the segment lies this share of the way along it.
                    along = min(1.0, max(0.0, ((x - x0) * dx + (y - y0) * dy) / length_squared))
                    depth = reach - math.hypot(x - x0 - along * dx, y - y0 - along * dy)
                    cover[x, y] = max(cover.get((x, y), 0.0), min(1.0, depth))
        paint = rgb(colour)
        for (x, y), share in cover.items():
            self._blend(x, y, paint, share)

    def _blend(self, x: int, y: int, paint: bytes, share: float) -> None:
        if share > _FAINTEST and 0 <= y < len(self.rows) and 0 <= 4 * x < len(self.rows[y]):
            row = self.rows[y]
            for index, value in enumerate(paint, 4 * x):
                row[index] += round((value - row[index]) * share)
