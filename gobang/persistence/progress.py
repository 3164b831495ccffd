"""How far each player has come with the lessons and puzzles, and the puzzles made from the games played here."""

from __future__ import annotations

import re
from functools import partial
from typing import ClassVar, Iterable

from gobang.model.players import SHARED, Player
from gobang.model.stars import Mark
from gobang.persistence.document import Content, Document, Tests, is_text
from gobang.persistence.stored_file import Folder
from gobang.persistence.writer import Writer

_SHARED_STARS = 2  # That list does not say whether there was help.


def _is_mark(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch("[0-3]( [0-9]{4}-[0-9]{2}-[0-9]{2})?", text) is not None


def _add(key: str, texts: Iterable[str], content: Content) -> None:
    content[key] = list(dict.fromkeys([*content.get(key, []), *texts]))


class OwnPuzzles(Document):
    """The file puzzles.json: the puzzles made here, and the ids of those solved before there were players."""

    lists: ClassVar[Tests] = {"solved": is_text, "own": is_text}

    def read(self) -> list[str]:
        return list(self.content().get("own", []))

    def add(self, text: str) -> None:
        self.edit(partial(_add, "own", [text]))


class _MarksFile(Document):
    """One player's marks, and the ids of the puzzles whose answers they have seen in a set."""

    lists: ClassVar[Tests] = {"revealed": is_text}
    tables: ClassVar[Tests] = {"marks": _is_mark}


class Progress(Folder[_MarksFile]):
    """The files progress/ID.json."""

    def __init__(self, writer: Writer, own_puzzles: OwnPuzzles) -> None:
        super().__init__(writer, "progress", _MarksFile)
        self.marked_in_this_run: set[str] = set()
        self._own_puzzles = own_puzzles

    def marks(self, player: Player) -> dict[str, Mark]:
        """By the task's id. The best stars count, and the player's own dates before those of merged players."""
        marks: dict[str, Mark] = {}
        for player_id in reversed(player.ids):
            for task, mark in self._marks_of(player_id).items():
                marks[task] = Mark(max(mark.stars, marks.get(task, mark).stars), mark.due)
        return marks

    def put_mark(self, player: Player, task: str, mark: Mark) -> None:
        def put(content: Content) -> None:
            marks = content.setdefault("marks", {})
            stars = max(mark.stars, int(marks.get(task, "0")[0]))  # Another window may have earned more.
            marks[task] = f"{stars} {mark.due}".rstrip()

        self.file(f"{player.id}.json").edit(put)

    def revealed(self, player: Player) -> set[str]:
        return {task for each in player.ids for task in self.file(f"{each}.json").content().get("revealed", [])}

    def reveal(self, player: Player, tasks: list[str]) -> None:
        self.file(f"{player.id}.json").edit(partial(_add, "revealed", tasks))

    def _marks_of(self, player_id: str) -> dict[str, Mark]:
        if player_id == SHARED:
            return dict.fromkeys(self._own_puzzles.content().get("solved", []), Mark(_SHARED_STARS))
        marks = self.file(f"{player_id}.json").content().get("marks", {})
        return {task: Mark(int(text[0]), text[2:]) for task, text in marks.items()}
