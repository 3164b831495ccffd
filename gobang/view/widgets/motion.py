"""Short animations on a canvas. They go by the clock, so a slow PC shows fewer frames and takes no longer."""

from __future__ import annotations

import math
import time
import tkinter as tk
from typing import Callable, Sequence

_FRAME_MS = 20
_DROP_SECONDS = 0.2
_CELEBRATION_SECONDS = 1.0
_CONFETTI = ("#e8392f", "#ffd23f", "#2f9bff", "#2fbf68", "#b06bf0", "#ffffff")
_PIECES = 48
_GOLDEN_ANGLE = 2.39996  # Turning by this angle scatters the pieces evenly, with no random numbers.
_FALL_SHARE = 0.55  # A dropped stone falls for this share of the time, and bounces for the rest.
_BOUNCE_SHARE = 0.45
_BOUNCE_HEIGHT = 0.15  # The bounce reaches this share of the fall's height.


class Motion:
    """A runner of animations on a canvas, one at a time: starting another finishes the one that is running.

    No timer is left once an animation is over.
    """

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._frame: Callable[[float], None] | None = None
        self._timer = ""

    def drop(self, items: Sequence[int], height: int) -> None:
        """Make canvas items fall into their place from `height` pixels above it, and bounce once."""
        lifted = 0

        def frame(share: float) -> None:
            nonlocal lifted
            if share < _FALL_SHARE:
                altitude = 1 - (share / _FALL_SHARE) ** 2
            else:
                altitude = _BOUNCE_HEIGHT * math.sin(math.pi * (share - _FALL_SHARE) / _BOUNCE_SHARE)
            lift = round(height * altitude)
            for item in items:
                self._canvas.move(item, 0, lifted - lift)
            lifted = lift

        self._start(_DROP_SECONDS, frame)

    def celebrate(self, x: int, y: int, cell: int) -> None:
        """Make confetti burst from a pixel, and sink as it shrinks away. `cell` is the board's cell in pixels."""
        canvas = self._canvas
        colours = [_CONFETTI[n % len(_CONFETTI)] for n in range(_PIECES)]
        pieces = [canvas.create_polygon(0, 0, 0, 0, 0, 0, fill=colour) for colour in colours]

        def frame(share: float) -> None:
            flight = 1 - (1 - share) ** 3
            sunk = 2 * cell * share**2
            size = 0.2 * cell * min(1.0, 4 * (1 - share))
            for n, piece in enumerate(pieces):
                reach = 5 * cell * flight * math.sqrt((n + 4) / _PIECES)
                angle = n * _GOLDEN_ANGLE
                at_x, at_y = x + reach * math.cos(angle), y + reach * math.sin(angle) + sunk
                dx, dy = size * math.cos(angle + 9 * share), size * math.sin(angle + 9 * share)
                canvas.coords(
                    piece,
                    at_x + dx,
                    at_y + dy,
                    at_x - dy / 2,
                    at_y + dx / 2,
                    at_x - dx,
                    at_y - dy,
                    at_x + dy / 2,
                    at_y - dx / 2,
                )
            if share == 1:
                canvas.delete(*pieces)

        self._start(_CELEBRATION_SECONDS, frame, at_once=False)

    def finish(self) -> None:
        """Jump to the last frame of the running animation, if there is one."""
        frame = self._frame
        self._frame = None
        if frame:
            self._canvas.after_cancel(self._timer)
            frame(1)

    def _start(self, seconds: float, frame: Callable[[float], None], at_once: bool = True) -> None:
        """Call `frame` over `seconds` with the share of that time that has passed, ending with exactly 1."""
        self.finish()
        self._frame = frame
        began = time.monotonic()

        def tick() -> None:
            share = (time.monotonic() - began) / seconds
            if share < 1:
                frame(share)
                self._timer = self._canvas.after(_FRAME_MS, tick)
            else:
                self.finish()

        if at_once:
            frame(0)
        self._timer = self._canvas.after(_FRAME_MS, tick)
