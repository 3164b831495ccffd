"""Placing the stones of one of the 26 openings, after the user has chosen it by its picture."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.play.live_match import LiveMatch
from gobang.model.actions import Place
from gobang.model.board import Colour, Point
from gobang.model.opening_rules.renju import FIRST_OF_THE_26


class ChosenOpening:
    """The stones of a chosen opening that have yet to be placed.

    In a network game each stone waits until the other PC has answered the one before.
    """

    def __init__(self, live: LiveMatch) -> None:
        self._live = live
        self._points: list[Point] = []

    def can_begin(self) -> bool:
        return self._live.match.opening_turn == FIRST_OF_THE_26 and self._live.can_place()

    def begin(self, points: Sequence[Point]) -> None:
        self._points = list(points) if self.can_begin() else []

    def go_on(self) -> bool:
        """Place as many waiting stones as can be placed now, and return whether fewer are waiting.

        The rest are dropped if the game has changed in another way meanwhile, or an offer is open.
        """
        live = self._live
        waiting_before = len(self._points)
        while self._points and live.can_place():
            if len(live.game.moves) + len(self._points) == FIRST_OF_THE_26.up_to and not live.match.offer:
                live.act(Colour.BLACK, Place(self._points.pop(0)))
            else:
                self._points = []
        return len(self._points) < waiting_before
