"""The computer as an opponent."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.play.thinking_seat import ThinkingSeat
from gobang.controller.players.roster import standing_of
from gobang.controller.shell.app import App
from gobang.controller.text import wording
from gobang.engine.core.engine import Stop
from gobang.engine.core.position import COMPILED
from gobang.engine.players.even import EvenPlayer
from gobang.engine.players.levels import ComputerPlayer
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.game import Game
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.players import GUEST
from gobang.model.seats import EVEN_MATCH, SeatKind

_LONG_GAME = 60  # In moves.
# The computer accepts a draw if its evaluation of the position is below this.
_DRAW_LIMIT = -300
_DRAW_LIMIT_IN_LONG_GAME = 50
_LEVELS_WITHOUT_COMPILER_WARNING = (1, 2, 3, EVEN_MATCH)
_LAST_MOVE_WITH_COMPILER_WARNING = 3


class ComputerSeat(ThinkingSeat):
    """The seat of Gobang's own engine, at one of its levels or as the Even match."""

    def __init__(self, app: App, kind: SeatKind) -> None:
        super().__init__(app)
        self._level = kind.level
        self._rating = kind.rating
        self._player: ComputerPlayer | None = None

    def title(self) -> str:
        return _("{level} (computer)").format(level=wording.level(self._level))

    def message_text(self, match: Match) -> str:
        if self._level in _LEVELS_WITHOUT_COMPILER_WARNING or len(match.game.moves) > _LAST_MOVE_WITH_COMPILER_WARNING:
            return ""
        return "" if COMPILED else _("This copy was installed without a C compiler, so its top levels are weaker.")

    def adapt_to_opponent(self, state: MatchState) -> None:
        """Set the strength of the Even match from its opponent's rating. The other levels do nothing."""
        if self._level != EVEN_MATCH:
            return
        opponent_id = state.player_id(state.at_screen() or Colour.BLACK) or GUEST
        self._rating = standing_of(self._app, opponent_id).rating.of_even_match()
        self._player = None
        black, white = (
            seat._replace(rating=self._rating) if seat.level == EVEN_MATCH else seat for seat in state.seats
        )
        state.seats = black, white

    def end_match(self) -> None:
        super().end_match()
        self._player = None

    def _accepts_draw(self, game: Game) -> bool:
        """Return whether the computer stands clearly worse, or has no real advantage in a long game."""
        value = self._player.value if self._player else 0
        limit = _DRAW_LIMIT_IN_LONG_GAME if len(game.moves) >= _LONG_GAME else _DRAW_LIMIT
        return value < limit

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        player = self._player or self._new_player(game)
        self._player = player
        return player.choose(moves, turn, self._app.settings.seconds, lambda: should_stop() or self._hurried)

    def _new_player(self, game: Game) -> ComputerPlayer:
        if self._level == EVEN_MATCH:
            return EvenPlayer(self._rating, game.size, game.rule, self._random)
        return ComputerPlayer(self._level, game.size, game.rule, self._random)
