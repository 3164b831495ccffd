"""The lessons and puzzles that are solved, and the puzzles made from the user's own games."""

from __future__ import annotations

from pathlib import Path

from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report

VERSION = 1
SOLVED, OWN = "solved", "own"


def _salvage(content: Content) -> Content:
    sound = dict(content)
    for key in (SOLVED, OWN):
        if key in content:
            items = content[key] if isinstance(content[key], list) else []
            sound[key] = [item for item in items if isinstance(item, str)]
    return sound


class Progress:
    """The file puzzles.json: one list of what the user has solved, and one of their own puzzles."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._document = Document(folder / "puzzles.json", VERSION, _salvage, report)

    def read(self, key: str) -> list[str]:
        return list(self._document.read().get(key, []))

    def add(self, key: str, item: str) -> None:
        with self._document.edit() as content:
            content[key] = list(dict.fromkeys([*content.get(key, []), item]))
