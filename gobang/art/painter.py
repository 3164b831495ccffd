"""Painting flat shapes with smooth edges, quickly enough to draw icons and faces at any size when they are needed."""

from __future__ import annotations

import math
from typing import Sequence, Tuple

from gobang.art import png
from gobang.art.theme import rgb

Spot = Tuple[float, float]  # An x and a y in a picture.
_SAMPLES = 4  # The number of samples along each side of a pixel.
_ARC_STEP = 20  # The degrees between two spots of an arc, roughly.
_STAR_INNER_RADIUS = 0.48  # As a share of the outer radius.


class Painter:
    """An opaque square picture on which shapes are painted. Positions run from 0 to 100, from the top left.

    Shapes are painted as runs of palette indices on a finer grid, so no loop goes over single pixels.
    """

    def __init__(self, side: int, background: str) -> None:
        self._side = side
        self._fine = side * _SAMPLES  # The samples along each side of the picture.
        self._unit = self._fine / 100
        self._palette = [background]
        self._samples = bytearray(self._fine**2)

    def oval(self, colour: str, x: float, y: float, width: float, height: float = 0) -> None:
        """Paint an ellipse centred on `x` and `y`, or a circle if no height is given."""
        across = width / 2 * self._unit
        down = (height or width) / 2 * self._unit
        x, y = x * self._unit, y * self._unit
        ink = self._ink(colour)
        for row in self._rows(y - down, y + down):
            reach = across * math.sqrt(max(0.0, 1 - ((row + 0.5 - y) / down) ** 2))
            self._run(ink, row, x - reach, x + reach)

    def polygon(self, colour: str, *corners: Spot) -> None:
        spots = [(x * self._unit, y * self._unit) for x, y in corners]
        crossings: dict[int, list[float]] = {}
        for (x0, y0), (x1, y1) in zip(spots, spots[1:] + spots[:1]):
            for row in self._rows(min(y0, y1), max(y0, y1)):
                crossing = x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0)
                crossings.setdefault(row, []).append(crossing)
        ink = self._ink(colour)
        for row, edges in crossings.items():
            edges.sort()
            for left, right in zip(edges[::2], edges[1::2]):
                self._run(ink, row, left, right)

    def box(self, colour: str, left: float, top: float, right: float, bottom: float) -> None:
        self.polygon(colour, (left, top), (right, top), (right, bottom), (left, bottom))

    def line(self, colour: str, width: float, *spots: Spot) -> None:
        """Paint a line through these spots, with round ends and joints."""
        for (x0, y0), (x1, y1) in zip(spots, spots[1:]):
            share = width / 2 / math.hypot(x1 - x0, y1 - y0)
            dx, dy = (y1 - y0) * share, (x0 - x1) * share
            self.polygon(colour, (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy))
        for x, y in spots:
            self.oval(colour, x, y, width)

    def png(self) -> bytes:
        pixels = bytearray(b"\xff" * 4 * self._side**2)
        for channel in range(3):
            shades = bytes(rgb(colour)[channel] for colour in self._palette).ljust(256, b"\0")
            pixels[channel::4] = self._averaged(self._samples.translate(shades))
        length = 4 * self._side
        return png.encode(self._side, [bytes(pixels[at : at + length]) for at in range(0, len(pixels), length)])

    def _averaged(self, samples: bytearray) -> bytes:
        """Return one colour channel with a byte for each pixel, which is the mean of the pixel's samples.

        Each pixel's samples are summed in its own two bytes of one big integer, which avoids a loop over pixels.
        """
        fine = self._fine
        total = 0
        lanes = bytearray(2 * self._side**2)
        for down in range(_SAMPLES):
            rows = b"".join(samples[row * fine : (row + 1) * fine] for row in range(down, fine, _SAMPLES))
            for across in range(_SAMPLES):
                lanes[1::2] = rows[across::_SAMPLES]
                total += int.from_bytes(lanes, "big")
        scaled = total * (256 // _SAMPLES**2)  # The high byte of each pair is now the mean.
        return scaled.to_bytes(len(lanes), "big")[::2]

    def _ink(self, colour: str) -> bytes:
        """Return a colour's index in the palette as one byte, adding the colour if it is new."""
        if colour not in self._palette:
            self._palette.append(colour)
        return bytes([self._palette.index(colour)])

    def _rows(self, top: float, bottom: float) -> range:
        return range(max(0, round(top)), min(self._fine, round(bottom)))

    def _run(self, ink: bytes, row: int, left: float, right: float) -> None:
        """Fill one row of samples from `left` to `right`."""
        start = max(0, round(left))
        end = min(self._fine, round(right))
        if start < end:
            self._samples[row * self._fine + start : row * self._fine + end] = ink * (end - start)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Sequence[Spot]:
    """Return spots along a circle, from angle `start` to `end`. Degrees run clockwise from three o'clock."""
    steps = max(2, round(abs(end - start) / _ARC_STEP))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def star(x: float, y: float, radius: float) -> Sequence[Spot]:
    """Return the ten corners of a five-pointed star, centred on `x` and `y`."""
    corners = []
    for step in range(10):
        reach = radius * _STAR_INNER_RADIUS if step % 2 else radius
        angle = step * math.pi / 5
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return corners
