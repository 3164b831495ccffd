"""Laying out one of the 26 openings that was chosen by its picture."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.play.live_match import LiveMatch
from gobang.model.actions import Place
from gobang.model.board import Colour, Point
from gobang.model.opening_rules.renju import FIRST_OF_THE_26


class ChosenOpening:
    """The stones that have yet to be placed. Over the network each waits for the answer to the one before."""

    def __init__(self, live: LiveMatch) -> None:
        self._live = live
        self._points: list[Point] = []

    def can_begin(self) -> bool:
        return self._live.match.opening_turn == FIRST_OF_THE_26 and self._live.can_place()

    def begin(self, points: Sequence[Point]) -> None:
        self._points = list(points) if self.can_begin() else []

    def go_on(self) -> bool:
        """Returns whether anything has changed."""
        live, left = self._live, len(self._points)
        while self._points and live.can_place():
            if len(live.game.moves) + len(self._points) == FIRST_OF_THE_26.up_to and not live.match.offer:
                live.act(Colour.BLACK, Place(self._points.pop(0)))
            else:
                self._points = []
        return len(self._points) < left
