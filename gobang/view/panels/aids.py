"""The panel with the Take back and Hint buttons."""

from __future__ import annotations

from gobang.controller.play.activity import Play
from gobang.model.match_state import Aid
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.button import Proportions


class AidsPanel(ButtonsPanel):
    """A panel with Take back and, in a local game, Hint. Each warns if it would keep a win off the leaderboard."""

    def __init__(self, screen: BoardScreen[Play]) -> None:
        self._play = screen.activity
        self._aids = {"regret": Aid.REGRET}
        if self._play.is_local:
            self._aids["hint"] = Aid.HINT
        super().__init__(screen, *self._aids, proportions=Proportions(text=16, height=46, is_bold=True))

    def render(self) -> None:
        for name, aid in self._aids.items():
            button = self.buttons[name]
            button.change(detail=self._play.cost_of(aid) if button.content.enabled else "")
