"""The set of puzzles that a teacher is gathering."""

from __future__ import annotations

from typing import Any, ClassVar

from gobang.formats.puzzle_marks import MAX_PUZZLES
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document, Tests, is_text


class HomeworkFile(Document):
    """The file homework.json: a name, and each puzzle's text with its title."""

    tables: ClassVar[Tests] = {"puzzles": is_text}

    def accepts(self, key: str, value: Any) -> bool:
        return key != "name" or is_text(value)

    def read(self) -> tuple[str, dict[str, str]]:
        content = self.content()
        return clean_name(content.get("name", "")), content.get("puzzles", {})

    def add(self, text: str, title: str) -> None:
        """Add a puzzle to the set, unless it is there already or the set is full."""

        def add(content: Content) -> None:
            puzzles = content.setdefault("puzzles", {})
            if len(puzzles) < MAX_PUZZLES:
                puzzles.setdefault(text, title)

        self.edit(add)

    def remove(self, text: str) -> None:
        self.edit(lambda content: content.get("puzzles", {}).pop(text, None))

    def rename(self, name: str) -> None:
        self.edit(lambda content: content.update(name=name))

    def clear(self) -> None:
        self.edit(lambda content: content.update(name="", puzzles={}))
