"""What a Gomocup manager and an engine said to each other: `START`, then `BOARD` or `TURN` and the replies.

Points are `x,y` from 0 at the top left. A stone is the engine's or its opponent's, and whoever began is Black.
"""

from __future__ import annotations

import re

from gobang.formats import rows
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, Truncated, Uncertain, Unexpected
from gobang.formats.fields import Field, Fields
from gobang.formats.source import Source
from gobang.model.board import Point

_ARROW = r"[ \t<>=\"-]{0,9}"  # Logs show who spoke.
_START = re.compile(rf"(?im)^{_ARROW}(?:(?:rect)?start[ \t]+(\d{{1,9}})(?:[ ,](\d{{1,9}}))?|restart)\b")
_COMMAND = re.compile(r"(?i)\b(?:start \d\d?|turn \d\d?, ?\d\d?|(?:yx|swap2)?board|begin)\W{0,9}$")
_TALK = ("ok", "message", "debug", "info", "about", "name", "begin", "end", "suggest", "unknown", "yxshowinfo")
_ENGINE, _OPPONENT = 1, 2


def fits(head: list[rows.Row], named: bool) -> bool:
    has_point = any(re.search(r"(?:^|[\s>:])\d\d?[,;] ?\d", row.text) for row in head)
    commands = sum(bool(_COMMAND.search(row.text)) for row in head)
    has_turn = any(re.search(r"(?i)\bturn \d", row.text) for row in head)
    return has_point and (commands > 1 or (commands == 1 and (has_turn or not head[0].numbers)))


def collect(source: Source, games: Collection) -> None:
    size, stated = 0, Fields()
    for start, end in source.sections(_START):
        try:
            size = rows.square(int(start[1]), int(start[2] or start[1])) if start[1] else size
            if not size:
                raise Uncertain(start[0].strip(), source.line(start.start()))
            game = _Game(size)
            first = 0 if not games and not games.problems else start.end()  # INFO may come before START.
            for line, text in source.lines(first, end):
                game.read_line(line, re.sub(f"^{_ARROW}", "", text))
            if game.is_in_board:
                raise Truncated(source.line(end))
            stated = Fields([game.rule]) if game.rule else stated
            games.add_moves(game.points, size, rule=stated.rule(games.chosen_rule))
        except FAULTS as fault:
            games.skip(source.line(start.start()), fault)
    if not games and not games.problems:  # Without START, the size and so the rows are unknown.
        line, text = next(each for each in source.lines() if _COMMAND.search(each[1].rstrip(",;\t")))
        raise Uncertain(text, line)


class _Game:
    """The stones of one game, as the lines of a transcript add them and take them back."""

    def __init__(self, size: int) -> None:
        self.points: list[Point] = []
        self.rule: Field | None = None
        self.is_in_board = False
        self._size = size
        self._last_owner = 0

    def read_line(self, line: int, text: str) -> None:
        command = re.match("[a-z]*", text.lower())
        word = command[0] if command else ""
        rest = text[len(word) :]
        row = rows.Row(line, text, rows.numbers(rest))
        if word == "info" and (rule := re.fullmatch(r"(?i)\s+rule\s+(\S+)", rest)):
            self.rule = Field("rule", rule[1], line)
        elif word in ("board", "yxboard"):
            self.points, self._last_owner, self.is_in_board = [], 0, True
        elif word == "done":
            self.is_in_board = False
        elif self.is_in_board and not word and len(row.numbers) == 3:
            self._place(row, row.numbers[2])
        elif word in ("", "turn", "play") and len(row.numbers) == 2 and not self.is_in_board:
            self._place(row, _OPPONENT if word == "turn" else _ENGINE)
        elif word == "takeback" and len(row.numbers) == 2 and self.points[-1:] == [rows.point(row, self._size, 0)]:
            self.points.pop()
            self._last_owner = _ENGINE + _OPPONENT - self._last_owner if self.points else 0
        elif word in ("swap", "error") or (word not in _TALK and self._is_unread_point(text)):
            raise Unexpected(text, line)

    def _is_unread_point(self, text: str) -> bool:
        return bool(re.search(r"\d[,;] ?\d", text)) and not _START.match(text)

    def _place(self, row: rows.Row, owner: int) -> None:
        """Two stones of one side in a row: a reply is missing, or the board is not in the order of play."""
        point = rows.point(row, self._size, base=0)
        if owner == self._last_owner or owner not in (_ENGINE, _OPPONENT) or point in self.points:
            raise Uncertain(row.text, row.line)
        self.points.append(point)
        self._last_owner = owner
