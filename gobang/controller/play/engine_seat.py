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
    """The program that the user picked. A save never names one, so opening a save cannot run anything else."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._path = Path(app.settings.engine)
        self._engine: OutsideEngine | None = None

    def title(self) -> str:
        return clean_name(self._path.stem) or _("Engine")

    def end_match(self) -> None:
        super().end_match()
        self._dismiss()

    def _seconds(self, turn: Colour) -> float:
        """For this move. An engine cannot be hurried, so it must be told no more than the clock can spare."""
        wanted = self._app.settings.seconds
        return min(wanted, self._clocks.budget(turn)) if self._clocks else wanted

    def _match_time(self, turn: Colour) -> MatchTime | None:
        clocks = self._clocks
        if not clocks:
            return None
        return MatchTime(0 if clocks.control.per_move else clocks.control.seconds, clocks.left[turn])

    def _dismiss(self) -> None:
        if self._engine:
            self._engine.close()
            self._engine = None

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        try:
            if not self._engine or not self._engine.follows(moves):
                self._dismiss()
                self._engine = OutsideEngine([str(self._path.absolute())], self._path.parent)
                self._engine.start(game.size, game.rule, self._seconds(turn), should_stop, self._match_time(turn))
            return self._engine.choose(moves, turn, self._seconds(turn), should_stop, self._match_time(turn))
        except EngineFailed:
            self._dismiss()
            raise
