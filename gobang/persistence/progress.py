"""How far each player has come with the lessons and puzzles, and the puzzles made from the games played here."""

from __future__ import annotations

import re
from functools import partial
from typing import ClassVar, Iterable

from gobang.model.attempts import Attempt, HelpTaken
from gobang.model.players import SHARED, Player
from gobang.model.stars import Mark
from gobang.persistence.document import Content, Document, Tests, is_text
from gobang.persistence.stored_file import Folder
from gobang.persistence.writer import Writer

MOST_DRILLED = 2000  # A player's oldest drilled positions are forgotten beyond this many.
_SHARED_STARS = 2  # The stars for a puzzle solved before there were players, when help was not recorded.


def _is_mark(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch("[0-3]( [0-9]{4}-[0-9]{2}-[0-9]{2})?", text) is not None


def _is_attempt(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch("[01] [0-9]{2} [0-2]( [a-z][0-9]{1,2}){0,3}", text) is not None


def _attempt(text: str) -> Attempt:
    is_solved, wrong_tries, help_taken, *wrong_moves = text.split()
    return Attempt(is_solved == "1", int(wrong_tries), HelpTaken(int(help_taken)), tuple(wrong_moves))


def _attempt_text(attempt: Attempt) -> str:
    return " ".join([f"{attempt.is_solved:d} {attempt.wrong_tries:02} {int(attempt.help_taken)}", *attempt.wrong_moves])


def _text_of(mark: Mark) -> str:
    return f"{mark.stars} {mark.due}".rstrip()


def _mark(text: str) -> Mark:
    return Mark(int(text[0]), text[2:])


def _joined_mark(one: str, other: str) -> str:
    """Return the mark with the better stars. It comes back if either of the two does."""
    first, second = _mark(one), _mark(other)
    return _text_of(Mark(max(first.stars, second.stars), max(first.due, second.due)))


def _add(key: str, texts: Iterable[str], content: Content) -> None:
    content[key] = list(dict.fromkeys([*content.get(key, []), *texts]))


class OwnPuzzles(Document):
    """The file puzzles.json: the puzzles made here, and the ids of those solved before there were players."""

    lists: ClassVar[Tests] = {"solved": is_text, "own": is_text}

    def read(self) -> list[str]:
        return list(self.content().get("own", []))

    def add(self, text: str) -> None:
        self.edit(partial(_add, "own", [text]))

    def join(self, content: Content, other: Content) -> None:
        if other.get("own"):
            _add("own", other["own"], content)


class MarksFile(Document):
    """One player's marks in tasks and in drilled positions, their attempts, and the puzzles whose answers they saw."""

    lists: ClassVar[Tests] = {"revealed": is_text}
    tables: ClassVar[Tests] = {"marks": _is_mark, "drills": _is_mark, "attempts": _is_attempt}

    def join(self, content: Content, other: Content) -> None:
        """Keep the better of two marks, and of two attempts the one that has come further. Attempts' texts sort so."""
        for name in self.tables:
            better = max if name == "attempts" else _joined_mark
            for task, text in other.get(name, {}).items():
                table = content.setdefault(name, {})
                table[task] = better(text, table.get(task, text))
        if other.get("revealed"):
            _add("revealed", other["revealed"], content)

    def measure(self, content: Content) -> int:
        return sum(int(text[0]) for text in content.get("marks", {}).values())


class Progress(Folder[MarksFile]):
    """The folder of files progress/ID.json, each with one player's marks in the lessons and puzzles."""

    def __init__(self, writer: Writer, own_puzzles: OwnPuzzles) -> None:
        super().__init__(writer, "progress", MarksFile)
        self.marked_in_this_run: set[str] = set()
        self.unclaimed: dict[str, int] = {}  # The stars that the guest has earned in this run, by task.
        self._own_puzzles = own_puzzles

    def marks(self, player: Player) -> dict[str, Mark]:
        """Return a player's marks, by the id of the lesson or puzzle, including those of merged players.

        The best stars count. The player's own due date takes precedence over a merged player's.
        """
        marks: dict[str, Mark] = {}
        for player_id in reversed(player.ids):
            for task, mark in self._marks_of(player_id).items():
                earlier = marks.get(task, mark)
                marks[task] = Mark(max(mark.stars, earlier.stars), mark.due)
        return marks

    def put_mark(self, player: Player, task: str, mark: Mark) -> None:
        def put(content: Content) -> None:
            marks = content.setdefault("marks", {})
            stored_stars = int(marks.get(task, "0")[0])
            stars = max(mark.stars, stored_stars)  # Another window may have earned more.
            marks[task] = _text_of(mark._replace(stars=stars))

        self.file(f"{player.id}.json").edit(put)

    def drills(self, player: Player) -> dict[str, Mark]:
        """Return a player's marks in the positions that they have drilled, by `drill_key`."""
        marks = {}
        for player_id in reversed(player.ids):
            marks.update(self._table(player_id, "drills"))
        return marks

    def put_drill(self, player: Player, key: str, mark: Mark) -> None:
        def put(content: Content) -> None:
            drills = content.get("drills", {})
            drills.pop(key, None)
            drills[key] = _text_of(mark)
            content["drills"] = dict(list(drills.items())[-MOST_DRILLED:])

        self.file(f"{player.id}.json").edit(put)

    def attempts(self, player: Player) -> dict[str, Attempt]:
        """Return how a player fared with each puzzle that they have worked on, by its id."""
        joined: Content = {}
        for player_id in player.ids:
            file = self.file(f"{player_id}.json")
            file.join(joined, {"attempts": file.content().get("attempts", {})})
        return {task: _attempt(text) for task, text in joined.get("attempts", {}).items()}

    def solved(self, player: Player) -> set[str]:
        """Return the ids of the tasks that a player has solved, with stars or without."""
        starred = {task for task, mark in self.marks(player).items() if mark.stars}
        return starred | {task for task, attempt in self.attempts(player).items() if attempt.is_solved}

    def put_attempt(self, player: Player, task: str, attempt: Attempt) -> None:
        file = self.file(f"{player.id}.json")
        file.edit(lambda content: file.join(content, {"attempts": {task: _attempt_text(attempt)}}))

    def part(self, player: Player) -> Content:
        """Return all of a player's progress as the content of one file, for an export."""
        return {
            "marks": {task: _text_of(mark) for task, mark in self.marks(player).items()},
            "drills": {key: _text_of(mark) for key, mark in self.drills(player).items()},
            "attempts": {task: _attempt_text(attempt) for task, attempt in self.attempts(player).items()},
            "revealed": sorted(self.revealed(player)),
        }

    def revealed(self, player: Player) -> set[str]:
        tasks: set[str] = set()
        for player_id in player.ids:
            tasks.update(self.file(f"{player_id}.json").content().get("revealed", []))
        return tasks

    def reveal(self, player: Player, tasks: list[str]) -> None:
        self.file(f"{player.id}.json").edit(partial(_add, "revealed", tasks))

    def _marks_of(self, player_id: str) -> dict[str, Mark]:
        if player_id == SHARED:
            return dict.fromkeys(self._own_puzzles.content().get("solved", []), Mark(_SHARED_STARS))
        return self._table(player_id, "marks")

    def _table(self, player_id: str, name: str) -> dict[str, Mark]:
        marks = self.file(f"{player_id}.json").content().get(name, {})
        return {task: _mark(text) for task, text in marks.items()}
