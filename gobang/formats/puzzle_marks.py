"""How a file of puzzles is told from one of games."""

from __future__ import annotations

from gobang.formats.collection import Collection

KIND = "GBZ"  # the root property of a puzzle of ours: `win` or `defend`
MOST_PUZZLES = 5000  # in a set


def looks_like_puzzles(games: Collection) -> bool:
    """One of our sets, or several positions without players."""
    if len(games) > MOST_PUZZLES or any(header.info.black or header.info.white for header in games.headers):
        return False
    root = games.first_root()
    return KIND in root.properties or (len(games) > 1 and bool(root.setup))


def is_our_set(games: Collection) -> bool:
    """With nothing else added to it."""
    if games.problems or not looks_like_puzzles(games):
        return False
    return all(KIND in games[index].root.properties for index in range(len(games)))
