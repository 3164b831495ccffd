"""The computer as an opponent."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.play.thinking_seat import ThinkingSeat
from gobang.controller.shell.app import App
from gobang.controller.text import wording
from gobang.engine.core.engine import Stop
from gobang.engine.core.position import COMPILED
from gobang.engine.players.levels import Player
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.game import Game
from gobang.model.match import Match

_LONG_GAME = 60


class ComputerSeat(ThinkingSeat):
    """Our own engine, at one of its levels."""

    def __init__(self, app: App, level: int) -> None:
        super().__init__(app)
        self._level = level
        self._player: Player | None = None

    def title(self) -> str:
        return _("{level} (computer)").format(level=wording.level(self._level))

    def note(self, match: Match) -> str:
        if self._level <= 3 or len(match.game.moves) > 3:
            return ""
        return "" if COMPILED else _("This copy was installed without a C compiler, so its top levels are weaker.")

    def end_match(self) -> None:
        super().end_match()
        self._player = None

    def _accepts_draw(self, game: Game) -> bool:
        """When it stands worse, or a long game is level."""
        value = self._player.value if self._player else 0
        return value < (50 if len(game.moves) >= _LONG_GAME else -300)

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        self._player = self._player or Player(self._level, game.size, game.rule, self._random)
        return self._player.choose(moves, turn, self._app.settings.seconds, lambda: should_stop() or self._hurried)
