"""Telling a file of puzzles from a file of games."""

from __future__ import annotations

from gobang.formats.collection import Collection

KIND = "GBZ"  # The SGF root property that marks a puzzle made by Gobang. Its value is `win` or `defend`.
MAX_PUZZLES = 5000  # The most puzzles in one set.


def looks_like_puzzles(games: Collection) -> bool:
    """Return whether a file should open as puzzles.

    It must name no players, and its first game must be a puzzle made by Gobang, or one of several and have setup
    stones.
    """
    if len(games) > MAX_PUZZLES or any(header.info.black or header.info.white for header in games.headers):
        return False
    root = games.first_root()
    return KIND in root.properties or (len(games) > 1 and bool(root.setup))


def is_our_set(games: Collection) -> bool:
    """Return whether a file was read without problems and holds only puzzles that Gobang made."""
    if games.problems or not looks_like_puzzles(games):
        return False
    return all(KIND in games[index].root.properties for index in range(len(games)))
