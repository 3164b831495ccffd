"""The list of the games in a file or a folder."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Sequence

from gobang.controller.lists.game_list import Column, GameList, result_cell
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handlers
from gobang.controller.text import record_facts, wording
from gobang.i18n import LANGUAGES, _, language, ngettext
from gobang.model.board import Move
from gobang.model.record import Record
from gobang.model.text import shortened
from gobang.persistence.origin import Origin

if TYPE_CHECKING:
    from gobang.formats.collection import Collection


_CACHED_OPENINGS = 4096
_LONGEST_TITLE = 28


@lru_cache(maxsize=_CACHED_OPENINGS)
def _opening_name(moves: tuple[Move, ...], size: int, in_language: str) -> str:
    return record_facts.opening(moves, size, in_language)


class FileGames(GameList[int]):
    """The list of the games in a file or a folder. Each item is a game's index.

    The rows come from the games' headers, so a record is made only for the game that is chosen.
    """

    buttons = ("save_as", "solve")

    def __init__(self, app: App, title: str, games: Collection, origin: Origin) -> None:
        super().__init__(app)
        self.file_origin = origin
        self.name = title
        self.games = games
        self._all = list(range(len(games)))

    def title(self) -> str:
        return shortened(self.name, _LONGEST_TITLE)

    def columns(self) -> Sequence[Column]:
        return [
            Column(_("Black"), 0),
            Column(_("White"), 0),
            Column(_("Event"), 0),
            Column(_("Opening"), 10),
            Column(_("Year"), 5),
            Column(_("Result"), 9),
        ]

    def cells(self, item: int) -> Sequence[str]:
        info, size, _rule, result, _count, moves = self.games.headers[item]
        opening = _opening_name(moves, size, language())
        return info.black, info.white, info.event or info.title, opening, info.date[:4], result_cell(result)

    def status(self) -> str:
        count = ngettext("{count} game", "{count} games", len(self.shown)).format(count=len(self.shown))
        return wording.joined(count, super().status())

    def commands(self) -> Handlers:
        encoding = self.app.link("encoding", self.file_origin.path is not None)
        return {**super().commands(), "solve": self.app.link("solve"), "encoding": encoding}

    def _load(self) -> list[int]:
        return self._all

    def _record_of(self, item: int) -> Record:
        return self.games[item]

    def origin(self) -> Origin:
        return self.file_origin._replace(number=self.shown[self.index] if self.shown else 0)

    def _search_text(self, item: int) -> str:
        header = self.games.headers[item]
        openings = [_opening_name(header.opening, header.size, code) for code in LANGUAGES]
        return " ".join([*header.info, *openings])
