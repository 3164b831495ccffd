"""Straight-grained wood, as a tile that repeats without a seam."""

from __future__ import annotations

import math
from typing import Iterator

from gobang.art import png
from gobang.art.theme import Theme, mix, rgb

WIDTH, HEIGHT = 320, 160
_FINE = 4  # The samples in a pixel's width, so that the grain can drift by less than a pixel.
_SHADES = 64


def tile(theme: Theme) -> bytes:
    """Return a PNG tile of wood in the theme's colours.

    The grain is layers of stripes that drift against each other. A row is a sum of big integers, which avoids a loop
    over its pixels.
    """
    noise = _noise()
    layers = [  # Each layer's stripes, how far they drift in pixels, and the phase of the drift.
        (_stripes(noise, spacing=32, strength=14), 1.0, 0.0),
        (_stripes(noise, spacing=4, strength=17), 0.7, 0.6),
        (_stripes(noise, spacing=1, strength=13), 0.6, 2.0),
        (_stripes(noise, spacing=1, strength=8), 1.0, 4.0),
    ]
    rows = []
    for y in range(HEIGHT):
        total = 0
        for stripes, reach, phase in layers:
            start = round(_FINE * reach * (1 + math.sin(phase + math.tau * y / HEIGHT)))
            total += int.from_bytes(stripes[start : start + WIDTH * _FINE : _FINE], "big")
        rows.append(total.to_bytes(WIDTH, "big"))
    shades = [mix(theme.board, theme.grain, (shade / _SHADES) ** 1.4) for shade in range(_SHADES)]
    palette = b"".join(map(rgb, shades))
    return png.encode(WIDTH, rows, palette, level=0)


def _stripes(noise: Iterator[float], spacing: int, strength: int) -> bytes:
    """Return the samples of one layer across the tile: random values `spacing` pixels apart, joined by slopes.

    They are repeated once, so that a slice may run past the end.
    """
    knots = [strength * next(noise) for _ in range(WIDTH // spacing)]
    shares = [step / (spacing * _FINE) for step in range(spacing * _FINE)]
    neighbours = zip(knots, knots[1:] + knots[:1])
    samples = [int(left + (right - left) * share + 0.5) for left, right in neighbours for share in shares]
    return bytes(samples) * 2


def _noise() -> Iterator[float]:
    """Yield pseudo-random numbers from 0 to 1, the same ones every time.

    This is a linear congruential generator, which saves importing `random` at start-up.
    """
    state = 5
    while True:
        state = (state * 1103515245 + 12345) % 2**31
        yield state / 2**31
