"""Which classics the user has seen, and where they stopped."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report

VERSION = 1
MOST_KEPT = 2000


class Bookmark(NamedTuple):
    """The user's place in one game."""

    ply: int = 0
    is_seen: bool = False  # They have reached its end, this time or before.


def _is_sound(entry: object) -> bool:
    return isinstance(entry, list) and list(map(type, entry)) == [int, bool] and entry[0] >= 0


def _salvage(content: Content) -> Content:
    if "games" not in content:
        return content
    games = content["games"] if isinstance(content["games"], dict) else {}
    return {**content, "games": {game: entry for game, entry in games.items() if _is_sound(entry)}}


class Bookmarks:
    """The file bookmarks.json."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._document = Document(folder / "bookmarks.json", VERSION, _salvage, report)

    def read(self) -> dict[str, Bookmark]:
        """By the classic's id. The game that was watched last comes last."""
        return {game: Bookmark(*entry) for game, entry in self._document.read().get("games", {}).items()}

    def put(self, game: str, bookmark: Bookmark) -> None:
        with self._document.edit() as content:
            games = content.get("games", {})
            before = Bookmark(*games.pop(game, ()))
            games[game] = [bookmark.ply, bookmark.is_seen or before.is_seen]
            content["games"] = dict(list(games.items())[-MOST_KEPT:])
