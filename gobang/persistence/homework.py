"""The set of puzzles that a teacher is gathering."""

from __future__ import annotations

from pathlib import Path

from gobang.formats.puzzle_marks import MOST_PUZZLES
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report

VERSION = 1


def _salvage(content: Content) -> Content:
    sound = {key: value for key, value in content.items() if key != "name" or isinstance(value, str)}
    if "puzzles" in content:
        puzzles = content["puzzles"] if isinstance(content["puzzles"], dict) else {}
        sound["puzzles"] = {text: title for text, title in puzzles.items() if isinstance(title, str)}
    return sound


class HomeworkFile:
    """The file homework.json: a name, and each puzzle's text with its title."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._document = Document(folder / "homework.json", VERSION, _salvage, report)

    def read(self) -> tuple[str, dict[str, str]]:
        content = self._document.read()
        return clean_name(content.get("name", "")), dict(content.get("puzzles", {}))

    def add(self, text: str, title: str) -> int | None:
        """Returns its number in the set, or None if that is full. A puzzle is there only once."""
        with self._document.edit() as content:
            puzzles = content.setdefault("puzzles", {})
            if len(puzzles) < MOST_PUZZLES:
                puzzles.setdefault(text, title)
        return list(puzzles).index(text) + 1 if text in puzzles else None

    def remove(self, text: str) -> None:
        with self._document.edit() as content:
            content.get("puzzles", {}).pop(text, None)

    def rename(self, name: str) -> None:
        with self._document.edit() as content:
            content["name"] = name

    def clear(self) -> None:
        with self._document.edit() as content:
            content.update(name="", puzzles={})
