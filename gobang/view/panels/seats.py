"""The panel that asks who is playing, before the first move, or who has won."""

from __future__ import annotations

from gobang.controller.play.activity import Play
from gobang.model.board import Colour
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.faces import FaceRow


class SeatsPanel(Panel):
    """A panel with the row of faces from which the player of one colour is chosen."""

    def __init__(self, screen: Screen[Play], colour: Colour) -> None:
        super().__init__(screen)
        self._play = screen.activity
        self._colour = colour
        self._row: FaceRow | None = None
        self._was_over = False

    def is_needed(self) -> bool:
        return self._play.shows_faces(self._colour)

    def render(self) -> None:
        has_changed = self._was_over != self._play.is_over
        self._was_over = self._play.is_over
        if self._row and (has_changed or not self.is_needed()):  # Its title and its players may be others now.
            self._row.destroy()
            self._row = None
        if self.is_needed():
            if not self._row:
                self._row = FaceRow(self, self.screen, self._play.chooser(self._colour))
                self._row.grid(sticky="ew")
            self._row.render()
