"""Which classics the user has seen, and where they stopped."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple

from gobang.persistence.document import Content, Document, Tests, is_row_of

MOST_KEPT = 2000


class Bookmark(NamedTuple):
    """The user's place in one game."""

    moves: int = 0  # The number of stones played. Passes are not counted.
    is_seen: bool = False  # Whether the user has reached the game's end, this time or before.


def _is_sound(row: Any) -> bool:
    return is_row_of(row, int, bool) and row[0] >= 0


class Bookmarks(Document):
    """The file bookmarks.json, which holds the user's place in each classic that they have watched."""

    tables: ClassVar[Tests] = {"games": _is_sound}

    def read(self) -> dict[str, Bookmark]:
        """Return the bookmarks by the classic's id. The game that was watched last comes last."""
        return {game: Bookmark(*row) for game, row in self.content().get("games", {}).items()}

    def put(self, game: str, bookmark: Bookmark) -> None:
        def put(content: Content) -> None:
            games = content.get("games", {})
            before = Bookmark(*games.pop(game, ()))
            games[game] = [bookmark.moves, bookmark.is_seen or before.is_seen]
            content["games"] = dict(list(games.items())[-MOST_KEPT:])

        self.edit(put)

    def join(self, content: Content, other: Content) -> None:
        games = content.setdefault("games", {})
        for game, (moves, is_seen) in other.get("games", {}).items():
            before = Bookmark(*games.get(game, ()))
            games[game] = [max(moves, before.moves), is_seen or before.is_seen]
