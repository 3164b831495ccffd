"""Another program as an opponent."""

from __future__ import annotations

from pathlib import Path
from typing import Sequence

from gobang.controller.play.thinking_seat import ThinkingSeat
from gobang.controller.shell.app import App
from gobang.engine.core.engine import Stop
from gobang.engine.players.errors import EngineFailed
from gobang.engine.players.outside import MatchTime, OutsideEngine
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.game import Game
from gobang.model.text import clean_name


class OutsideEngineSeat(ThinkingSeat):
    """The seat of an outside engine: the program that the user picked in the settings.

    A save never names a program, so opening a save cannot run any other.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._path = Path(app.settings.engine)
        self._engine: OutsideEngine | None = None

    def title(self) -> str:
        return clean_name(self._path.stem) or _("Engine")

    def end_match(self) -> None:
        super().end_match()
        self._close_engine()

    def _seconds(self, turn: Colour) -> float:
        """Return the thinking time for this move.

        An outside engine cannot be hurried, so it must be given no more time than its clock can spare.
        """
        wanted = self._app.settings.seconds
        return min(wanted, self._clocks.budget(turn)) if self._clocks else wanted

    def _match_time(self, turn: Colour) -> MatchTime | None:
        clocks = self._clocks
        if not clocks:
            return None
        total = 0 if clocks.control.per_move else clocks.control.seconds
        return MatchTime(total, clocks.left[turn])

    def _close_engine(self) -> None:
        if self._engine:
            self._engine.close()
            self._engine = None

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        try:
            if not self._engine or not self._engine.follows(moves):
                self._close_engine()
                self._engine = OutsideEngine([str(self._path.absolute())], self._path.parent)
                self._engine.start(game.size, game.rule, self._seconds(turn), should_stop, self._match_time(turn))
            return self._engine.choose(moves, turn, self._seconds(turn), should_stop, self._match_time(turn))
        except EngineFailed:
            self._close_engine()
            raise
