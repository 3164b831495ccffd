"""The commands of the lists of games."""

from __future__ import annotations

from typing import Any

from gobang.controller.commands.table import Table
from gobang.controller.lists.game_list import GameList
from gobang.controller.lists.leaderboard import LeaderboardTables
from gobang.controller.lists.saved_games import SavedGames
from gobang.i18n import N_

TABLE = Table()
add = TABLE.add
_LIST: type[GameList[Any]] = GameList

TABLE.group = N_("In a list")
add("choose", N_("Open"), "Enter", _LIST, lambda g: g.open(), lambda g: g.shown)
add("rename", N_("Rename"), "F2", SavedGames, SavedGames.rename, lambda g: g.shown)
add("delete", N_("Delete"), "Delete", _LIST, lambda g: g.delete(), lambda g: g.can_delete())
add("sort", N_("Sort by the next column"), "F6", _LIST, lambda g: g.sort_by_next(), lambda g: g.searchable)
add("next_table", N_("Next table"), "→", _LIST, lambda g: g.turn_page(1), lambda g: g.tabs())
add("previous_table", N_("Previous table"), "←", _LIST, lambda g: g.turn_page(-1), lambda g: g.tabs())
add(
    "clear", N_("Clear the table"), "Ctrl+Delete", LeaderboardTables, LeaderboardTables.clear, lambda table: table.shown
)
