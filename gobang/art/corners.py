"""The corners of a rounded rectangle."""

from __future__ import annotations

import math

from gobang.art import png
from gobang.art.theme import rgb


def corners(face: str, edge: str, background: str, radius: int, thickness: int) -> list[bytes]:
    """Top left, top right, bottom left and bottom right. They are opaque, which Tk paints far more quickly."""
    channels = list(zip(rgb(face), rgb(edge), rgb(background)))

    def pixel(x: int, y: int) -> bytes:
        depth = radius + 0.5 - math.hypot(x + 0.5, y + 0.5)
        shape, inside = min(1.0, max(0.0, depth)), min(1.0, max(0.0, depth - thickness))
        blend = [round(inside * on + (shape - inside) * rim + (1 - shape) * off) for on, rim, off in channels]
        return bytes([*blend, 255])

    quarter = [[pixel(x, y) for x in range(radius)] for y in range(radius)]
    return [
        png.encode(radius, [b"".join(row[::across]) for row in quarter[::down]])
        for down in (-1, 1)
        for across in (-1, 1)
    ]
