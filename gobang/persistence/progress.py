"""How far each player has come with the lessons and puzzles, and the puzzles made from the games played here."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from gobang.model.players import SHARED, Player
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report

VERSION = 1
_SOLVED, _OWN = "solved", "own"
_SHARED_STARS = 2  # That list does not say whether there was help.


class Mark(NamedTuple):
    """What a player has made of one lesson or puzzle."""

    stars: int = 0  # 0 until it is solved
    due: str = ""  # the date from which it comes back, after a failure


def _salvage_shared(content: Content) -> Content:
    sound = dict(content)
    for key in (_SOLVED, _OWN):
        if key in content:
            items = content[key] if isinstance(content[key], list) else []
            sound[key] = [item for item in items if isinstance(item, str)]
    return sound


def _salvage_marks(content: Content) -> Content:
    def is_sound(text: object) -> bool:
        return isinstance(text, str) and re.fullmatch("[0-3]( [0-9]{4}-[0-9]{2}-[0-9]{2})?", text) is not None

    marks = content["marks"] if isinstance(content.get("marks"), dict) else {}
    return {**content, "marks": {task: text for task, text in marks.items() if is_sound(text)}}


class Progress:
    """The files progress/ID.json, and puzzles.json with the own puzzles and those solved before there were players."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._folder = folder / "progress"
        self._report = report
        self._shared = Document(folder / "puzzles.json", VERSION, _salvage_shared, report)

    def marks(self, player: Player) -> dict[str, Mark]:
        """By the task's id. The best stars count, and the player's own dates before those of merged players."""
        marks: dict[str, Mark] = {}
        for player_id in reversed(player.ids):
            for task, mark in self._marks_of(player_id).items():
                marks[task] = Mark(max(mark.stars, marks.get(task, mark).stars), mark.due)
        return marks

    def put_mark(self, player: Player, task: str, mark: Mark) -> None:
        with self._document(player.id).edit() as content:
            marks = content.setdefault("marks", {})
            stars = max(mark.stars, int(marks.get(task, "0")[0]))  # Another window may have earned more.
            marks[task] = f"{stars} {mark.due}".rstrip()

    def own_puzzles(self) -> list[str]:
        return list(self._shared.read().get(_OWN, []))

    def add_own_puzzle(self, text: str) -> None:
        with self._shared.edit() as content:
            content[_OWN] = list(dict.fromkeys([*content.get(_OWN, []), text]))

    def _marks_of(self, player_id: str) -> dict[str, Mark]:
        if player_id == SHARED:
            return dict.fromkeys(self._shared.read().get(_SOLVED, []), Mark(_SHARED_STARS))
        marks = self._document(player_id).read().get("marks", {})
        return {task: Mark(int(text[0]), text[2:]) for task, text in marks.items()}

    def _document(self, player_id: str) -> Document:
        path = self._folder / f"{player_id}.json"
        return Document(path, VERSION, _salvage_marks, self._report, data_folder=self._folder.parent)
