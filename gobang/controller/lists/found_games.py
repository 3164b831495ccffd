"""The list of the games in which Find this position found a position."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.lists.game_list import Column, GameList, result_cell
from gobang.controller.records.library import Library
from gobang.controller.shell.app import App
from gobang.controller.story.replay import Replay
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Stones, combined
from gobang.model.position_index import Hit, ply_of
from gobang.model.record import Record


class FoundReplay(Replay):
    """The replay of a game that has the position. The record that was looked up stays open behind it."""

    may_cover_edits = True


class FoundGames(GameList[Hit]):
    """The list of the games that have a position. A game opens at that position, turned as the user saw it."""

    help_topic = "analysis"
    may_cover_edits = True

    def __init__(self, app: App, games: Library, hits: list[Hit], stones: Stones, symmetry: int, size: int) -> None:
        super().__init__(app)
        self._library = games
        self._hits = hits
        self._stones = stones
        self._symmetry = symmetry
        self._size = size

    def title(self) -> str:
        return _("Games with this position")

    def columns(self) -> Sequence[Column]:
        return [
            Column(_("Black"), 0),
            Column(_("White"), 0),
            Column(_("Year"), 5),
            Column(_("Next"), 6),
            Column(_("Result"), 9),
        ]

    def cells(self, item: Hit) -> Sequence[str]:
        info = self._library.infos[item.game]
        point = item.next_point
        shown = point.transformed(self._symmetry, self._size) if point else None
        played = wording.point_or_pass(shown) if shown or item.passes_next else ""
        result = result_cell(self._library.results[item.game])
        return info.black or info.title, info.white, info.date[:4], played, result

    def open(self) -> None:
        hit = self.shown[self.index]
        replay = FoundReplay.of(self.app, self._record_of(hit))
        cursor = replay.cursor
        for ply, point in enumerate(hit.way or ()):
            cursor.choose(cursor.line.variations(ply)[point])
        cursor.go_to(ply_of(hit, cursor.line, self._stones))
        if hit.next_point or hit.passes_next:
            cursor.symmetry = hit.symmetry
            cursor.choose_variation(hit.next_point)
        cursor.symmetry = combined(hit.symmetry, self._symmetry)
        self.app.visit(replay)

    def _load(self) -> list[Hit]:
        return self._hits

    def _record_of(self, item: Hit) -> Record:
        return self._library.games[item.game]
