"""The table of all players."""

from __future__ import annotations

from gobang.view.screens.list import ListScreen


class PlayersScreen(ListScreen):
    """The table has the whole width."""

    def build_side(self) -> None:
        pass

    def render_side(self, is_new: bool) -> None:
        pass
