"""The 26 Renju openings, to choose from by their pictures."""

from __future__ import annotations

from functools import partial
from typing import Callable, Sequence

from gobang.art.symbols import opening_picture
from gobang.controller.shell.app import App
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.controller.text import record_facts
from gobang.i18n import N_, _
from gobang.model.board import Point
from gobang.model.openings import CODES, Assessment, opening_moves, verdict_on

_VERDICTS = {
    Assessment.BLACK_WINS: N_("Black wins"),
    Assessment.FAVOURS_BLACK: N_("Good for Black"),
    Assessment.DISPUTED: N_("Good for Black"),
    Assessment.SLIGHTLY_BLACK: N_("Edge for Black"),
    Assessment.EVEN: N_("About even"),
    Assessment.SLIGHTLY_WHITE: N_("Edge for White"),
    Assessment.WHITE_WINS: N_("White wins"),
}
_SQUARE = 5  # The side of the central square that holds every opening's three stones.


class OpeningChoice(Tiles):
    """The choice of one of the 26 openings, with the direct ones on one page and the indirect on the other.

    `take` is called with the three points of the chosen opening.
    """

    screen = "tiles"
    help_topic = "clocks"
    per_page = len(CODES) // 2

    def __init__(self, app: App, size: int, take: Callable[[Sequence[Point]], object]) -> None:
        super().__init__(app)
        self._size = size
        self._take = take

    def title(self) -> str:
        return _("The 26 openings")

    def status(self) -> str:
        return _("Verdicts of classical theory. The more fifth moves Black must offer, the better for White.")

    def enter(self) -> None:
        self.tiles = list(map(self._tile, CODES))

    def settings_changed(self) -> None:
        self.enter()

    def _tile(self, code: str) -> Tile:
        moves = opening_moves(code, _SQUARE)
        name = f"{code} {record_facts.opening(moves, _SQUARE)}"
        return Tile(name, _(_VERDICTS[verdict_on(code)]), (opening_picture, tuple(moves)), partial(self._choose, code))

    def _choose(self, code: str) -> None:
        self.app.back()
        self._take([move.point for move in opening_moves(code, self._size)])
