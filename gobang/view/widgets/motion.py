"""Short motions on a canvas. They go by the clock, so a slow PC shows fewer frames and takes no longer."""

from __future__ import annotations

import math
import time
import tkinter as tk
from typing import Callable, Sequence

_FRAME_MS = 20
_DROP_SECONDS, _CELEBRATION_SECONDS = 0.2, 1.0
_CONFETTI = ("#e8392f", "#ffd23f", "#2f9bff", "#2fbf68", "#b06bf0", "#ffffff")
_PIECES = 48
_GOLDEN_ANGLE = 2.39996  # It scatters evenly without chance.


class Motion:
    """One at a time: starting another finishes this one. No timer is left once it is over."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._frame: Callable[[float], None] | None = None
        self._timer = ""

    def drop(self, items: Sequence[int], height: int) -> None:
        """The items fall into their place, and bounce once."""
        lifted = 0

        def frame(share: float) -> None:
            nonlocal lifted
            fall, bounce = 1 - (share / 0.55) ** 2, 0.15 * math.sin(math.pi * (share - 0.55) / 0.45)
            lift = round(height * (fall if share < 0.55 else bounce))
            for item in items:
                self._canvas.move(item, 0, lifted - lift)
            lifted = lift

        self._start(_DROP_SECONDS, frame)

    def celebrate(self, x: int, y: int, cell: int) -> None:
        """Confetti bursts from a pixel, and sinks as it shrinks away."""
        canvas = self._canvas
        pieces = [canvas.create_polygon(0, 0, 0, 0, 0, 0, fill=_CONFETTI[n % len(_CONFETTI)]) for n in range(_PIECES)]

        def frame(share: float) -> None:
            flight, sunk, size = 1 - (1 - share) ** 3, 2 * cell * share**2, 0.2 * cell * min(1.0, 4 * (1 - share))
            for n, piece in enumerate(pieces):
                reach, angle = 5 * cell * flight * math.sqrt((n + 4) / _PIECES), n * _GOLDEN_ANGLE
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
        frame, self._frame = self._frame, None
        if frame:
            self._canvas.after_cancel(self._timer)
            frame(1)

    def _start(self, seconds: float, frame: Callable[[float], None], at_once: bool = True) -> None:
        self.finish()
        self._frame, began = frame, time.monotonic()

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
