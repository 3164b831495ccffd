"""Looking at an earlier move while a game goes on."""

from __future__ import annotations

from functools import partial

from gobang.art.scene import Scene
from gobang.controller.shell.handler import Handler, Handlers
from gobang.model.match import Match


class Lookback:
    """A look at an earlier position of a match in progress.

    The look changes nothing in the match, and ends as soon as anything happens there.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._ply = 0
        self._began_at: object = None

    @property
    def is_active(self) -> bool:
        return self._began_at == self._match_version()

    @property
    def ply(self) -> int:
        return self._ply if self.is_active else len(self._match.game.turns)

    def go_to(self, ply: int) -> None:
        self._ply = max(0, ply)
        self._began_at = self._match_version() if ply < len(self._match.game.turns) else None

    def end(self) -> None:
        self._began_at = None

    def scene(self) -> Scene:
        game = self._match.game
        turns = game.turns[: self.ply]
        played = {point: colour for colour, point in turns if point}
        stones = {**game.setup, **played}
        return Scene(game.size, stones, last=turns[-1].point if turns else None)

    def commands(self) -> Handlers:
        return {
            "earlier": Handler(partial(self.go_to, self.ply - 1), self.ply > 0),
            "later": Handler(partial(self.go_to, self.ply + 1), self.is_active),
            "present": Handler(self.end, self.is_active),
        }

    def _match_version(self) -> object:
        """Return a value that changes whenever anything happens in the match."""
        return self._match.changes, self._match.offer
