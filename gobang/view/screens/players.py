"""The screen of the table of all players."""

from __future__ import annotations

from gobang.view.screens.list import ListScreen


class PlayersScreen(ListScreen):
    """The screen of the table of all players, which has the whole width and no preview."""

    def build_side(self) -> None:
        pass

    def render_side(self, is_new: bool) -> None:
        pass
