"""Shaded, anti-aliased stones and rings, as PNGs or as rows of pixels.

Each picture is square, with its subject in the middle.
"""

from __future__ import annotations

import math
from typing import Callable

from gobang.art import png
from gobang.art.theme import rgb
from gobang.model.board import Colour

# Tk loads an image with scattered fully transparent pixels very slowly, so none is quite clear.
_CLEAR = bytes((0, 0, 0, 1))
_HIGHLIGHT = 0.39  # How far the highlight lies above the middle and to its left, in radii.
# A shadow's soft edge, its offset down and to the right, and its reach from the stone's middle, in radii.
_SHADOW_BLUR = 0.3
_SHADOW_DROP = 0.11
_SHADOW_REACH = 1.27
_SHADOW_OPACITY = 0.5
_FAINT_OPACITY = {Colour.BLACK: 0.4, Colour.WHITE: 0.62}
# The brightness, from 0 to 255, of a spot on a stone that is lit from the top left. `light` is the squared distance
# from the highlight, and `middle` the distance from the stone's middle, both in radii.
_SHADES: dict[Colour, Callable[[float, float], float]] = {
    Colour.BLACK: lambda light, middle: 14 + 44 * math.exp(-1.3 * light) + 84 * math.exp(-9 * light),
    Colour.WHITE: lambda light, middle: max(0.0, 255 - 27 * light - 26 * middle**8),
}

# The colour of each set's darkest and brightest spots, for Black and for White. Black stays dark, and White light.
_SETS = {
    "plain": {Colour.BLACK: ("#000000", "#f0f7ff"), Colour.WHITE: ("#000000", "#fffcf5")},
    "jade": {Colour.BLACK: ("#002b18", "#7dffc0"), Colour.WHITE: ("#005030", "#eefff3")},
    "candy": {Colour.BLACK: ("#2b0a3d", "#f7a0ff"), Colour.WHITE: ("#b0205a", "#fff0f5")},
    "gold": {Colour.BLACK: ("#050a30", "#b0c8ff"), Colour.WHITE: ("#7a4a00", "#fff6b8")},
}


def stone_rows(
    colour: Colour, diameter: float, stone_set: str = "plain", opacity: float = 1.0, shadow: bool = True
) -> list[bytes]:
    """Return a stone as rows of RGBA pixels. Their length is odd, so that the stone is centred on a pixel."""
    radius = diameter / 2
    blur = radius * _SHADOW_BLUR
    drop = radius * _SHADOW_DROP
    shade = _SHADES[colour]
    tints = stone_tints(colour, stone_set)

    def pixel(x: int, y: int) -> bytes:
        distance = math.hypot(x, y)
        cover = radius + 0.5 - distance  # The share of the pixel that the stone covers.
        dark = 0.0  # The opacity of the shadow.
        if cover >= 1:
            cover = 1.0
        elif shadow:
            depth = (radius + blur / 2 - math.hypot(x - drop, y - drop)) / blur
            if depth >= 1:
                dark = _SHADOW_OPACITY
            elif depth > 0:
                dark = _SHADOW_OPACITY * depth * depth * (3 - 2 * depth)  # A smoothstep.
        if cover <= 0:
            return bytes((0, 0, 0, int(254 * dark) + 1)) if dark else _CLEAR
        alpha = cover + dark * (1 - cover)
        light = (x / radius + _HIGHLIGHT) ** 2 + (y / radius + _HIGHLIGHT) ** 2
        brightness = shade(light, distance / radius)
        return tints[int(brightness * cover / alpha)] + bytes((int(254 * alpha * opacity) + 1,))

    reach = radius * _SHADOW_REACH if shadow else radius
    return _mirrored(math.ceil(reach), pixel)


def stone(colour: Colour, diameter: float, stone_set: str) -> bytes:
    return _square_png(stone_rows(colour, diameter, stone_set))


def faint_stone(colour: Colour, diameter: float, stone_set: str) -> bytes:
    return _square_png(stone_rows(colour, diameter, stone_set, _FAINT_OPACITY[colour], shadow=False))


def ring(colour: str, diameter: float, thickness: float) -> bytes:
    return _square_png(ring_rows(colour, diameter, thickness))


def ring_rows(colour: str, diameter: float, thickness: float) -> list[bytes]:
    """Return a ring as rows of RGBA pixels. A ring that is thick enough is a disc."""
    radius = diameter / 2
    paint = rgb(colour)

    def pixel(x: int, y: int) -> bytes:
        depth = radius - math.hypot(x, y)
        cover = min(1.0, depth + 0.5, thickness - depth + 0.5)
        return paint + bytes((max(1, int(255 * cover)),)) if cover > 0 else _CLEAR

    return _mirrored(math.ceil(radius), pixel)


def _mirrored(half: int, pixel: Callable[[int, int], bytes]) -> list[bytes]:
    """Return the rows of a picture whose `pixel(x, y)` runs from `-half` to `half` each way.

    The picture must be symmetric about its diagonal from the top left, because only one side of that is computed.
    """
    lower = [[pixel(x, y) for x in range(-half, y + 1)] for y in range(-half, half + 1)]
    rows = []
    for y, left_part in enumerate(lower):
        right_part = [below[y] for below in lower[y + 1 :]]
        rows.append(b"".join(left_part + right_part))
    return rows


def stone_tints(colour: Colour, stone_set: str) -> list[bytes]:
    """Return the RGB of a set's stone for each brightness."""
    darkest, brightest = map(rgb, _SETS[stone_set][colour])
    channels = [[low + (high - low) * level // 255 for level in range(256)] for low, high in zip(darkest, brightest)]
    return list(map(bytes, zip(*channels)))


def _square_png(rows: list[bytes]) -> bytes:
    return png.encode(len(rows), rows)
