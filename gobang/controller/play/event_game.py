"""A game of one of the club's events."""

from __future__ import annotations

from gobang.controller.play.activity import Play
from gobang.controller.shell.handler import DISABLED, Handlers
from gobang.model.board import Colour

_NOT_IN_AN_EVENT = ("restart", "again", "rename")


class EventGame(Play):
    """A game of an event. Its players and terms are fixed, and no other game follows it."""

    has_a_sequel = False

    def commands(self) -> Handlers:
        return {name: DISABLED if name in _NOT_IN_AN_EVENT else each for name, each in super().commands().items()}

    def can_choose(self, colour: Colour) -> bool:
        return False
