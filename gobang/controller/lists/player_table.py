"""All the players in one table."""

from __future__ import annotations

from typing import Sequence

from gobang.art.portraits import portrait
from gobang.controller.lists.game_list import Column, GameList
from gobang.controller.lists.player_record import PlayerRecord
from gobang.controller.players import report
from gobang.controller.players.editor import PlayerEditor
from gobang.controller.players.report import PlayerRow
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.players import Player
from gobang.model.record import Record
from gobang.persistence import files

_WIDTHS = (0, 9, 7, 6, 6, 7, 8)  # The columns for stars and the last game appear only in the CSV file.


class PlayerTable(GameList[PlayerRow]):
    """The list of all players with their ratings and results. Choosing a row opens that player's record."""

    screen = "players"
    help_topic = "players"
    has_pictures = True
    buttons = ("new_player", "save_table")

    def title(self) -> str:
        return _("Players")

    def columns(self) -> Sequence[Column]:
        return [Column(*column) for column in zip(report.headings(), _WIDTHS)]

    def cells(self, item: PlayerRow) -> Sequence[str]:
        return item.cells()[: len(_WIDTHS)]

    def picture(self, item: PlayerRow, side: int, background: str) -> bytes:
        return portrait(item.player.face, side, background)

    def has_record(self) -> bool:
        return False

    def record(self) -> Record | None:
        return None

    def status(self) -> str:
        if not self._items:
            return _("There are no players yet. Add one, and Gobang keeps their record.")
        return _("Double-click a player, or press Enter, to see their record") if self.shown else ""

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            "new_player": Handler(lambda: self.app.visit(PlayerEditor(self.app, None, self._select))),
            "save_table": Handler(self._save, bool(self._items)),
        }

    def open(self) -> None:
        self.app.visit(PlayerRecord(self.app, self.shown[self.index].player))

    def _load(self) -> list[PlayerRow]:
        return report.rows(self.app.store)

    def _search_text(self, item: PlayerRow) -> str:
        return item.player.name

    def _select(self, player: Player) -> None:
        self.enter()
        matching_rows = (index for index, row in enumerate(self.shown) if row.player == player)
        self.select(next(matching_rows, 0))

    def _save(self) -> None:
        path = self.app.desktop.choose_file_to_save(_("Players"), [".csv"])
        if path:
            files.write_bytes(path, report.as_csv(self._items))
            self.app.brief_status = _("Saved as {path}").format(path=path)
