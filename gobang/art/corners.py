"""Pictures of the four corners of a rounded rectangle."""

from __future__ import annotations

import math

from gobang.art import png
from gobang.art.theme import rgb


def corners(face: str, edge: str, background: str, radius: int, thickness: int) -> list[bytes]:
    """Return PNGs of a rounded rectangle's top left, top right, bottom left and bottom right corners.

    `face` fills the rectangle, and `edge` is the colour of its border. The pictures are opaque, which Tk paints far
    more quickly.
    """
    channels = list(zip(rgb(face), rgb(edge), rgb(background)))

    def pixel(x: int, y: int) -> bytes:
        depth = radius + 0.5 - math.hypot(x + 0.5, y + 0.5)  # How far the pixel lies inside the outline.
        shape = min(1.0, max(0.0, depth))  # The share of the pixel that the rectangle covers.
        inside = min(1.0, max(0.0, depth - thickness))  # The share that lies within the border.
        blend = [round(inside * on + (shape - inside) * rim + (1 - shape) * off) for on, rim, off in channels]
        return bytes([*blend, 255])

    bottom_right = [[pixel(x, y) for x in range(radius)] for y in range(radius)]
    pictures = []
    for down in (-1, 1):  # A step of -1 mirrors the corner.
        for across in (-1, 1):
            rows = [b"".join(row[::across]) for row in bottom_right[::down]]
            pictures.append(png.encode(radius, rows))
    return pictures
