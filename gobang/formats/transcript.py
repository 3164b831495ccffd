"""The reader for logs of the Gomocup protocol: a manager's `START`, `BOARD` or `TURN`, and an engine's replies.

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

_ARROW = r"[ \t<>=\"-]{0,9}"  # The marks with which a log shows who spoke.
_START = re.compile(rf"(?im)^{_ARROW}(?:(?:rect)?start[ \t]+(\d{{1,9}})(?:[ ,](\d{{1,9}}))?|restart)\b")
_COMMAND = re.compile(r"(?i)\b(?:start \d\d?|turn \d\d?, ?\d\d?|(?:yx|swap2)?board|begin)\W{0,9}$")
# The first words of lines that place no stone.
_TALK = ("ok", "message", "debug", "info", "about", "name", "begin", "end", "suggest", "unknown", "yxshowinfo")
# The protocol's numbers for the owner of a stone.
_ENGINE = 1
_OPPONENT = 2
_NOBODY = 0


def fits(head: list[rows.Row], named: bool) -> bool:
    """Return whether a file's first rows hold a point and commands of the protocol."""
    has_point = any(re.search(r"(?:^|[\s>:])\d\d?[,;] ?\d", row.text) for row in head)
    commands = sum(bool(_COMMAND.search(row.text)) for row in head)
    has_turn = any(re.search(r"(?i)\bturn \d", row.text) for row in head)
    if not has_point:
        return False
    if commands == 1:
        return has_turn or not head[0].numbers
    return commands > 1


def collect(source: Source, games: Collection) -> None:
    """Add a game to `games` for each `START` or `RESTART`. The size and the rule carry over to the next game."""
    size = 0
    stated = Fields()
    for start, end in source.sections(_START):
        try:
            if start[1]:
                size = rows.square(int(start[1]), int(start[2] or start[1]))
            if not size:
                raise Uncertain(start[0].strip(), source.line(start.start()))
            game = _Game(size)
            first = 0 if not games and not games.problems else start.end()  # INFO may come before START.
            for line, text in source.lines(first, end):
                game.read_line(line, re.sub(f"^{_ARROW}", "", text))
            if game.is_in_board:
                raise Truncated(source.line(end))
            if game.rule:
                stated = Fields([game.rule])
            games.add_moves(game.points, size, rule=stated.rule(games.chosen_rule))
        except FAULTS as fault:
            games.skip(source.line(start.start()), fault)
    if not games and not games.problems:  # Without START, the size and so the rows are unknown.
        line, text = next((line, text) for line, text in source.lines() if _COMMAND.search(text.rstrip(",;\t")))
        raise Uncertain(text, line)


class _Game:
    """The stones of one game, as the lines of a transcript add them and take them back."""

    def __init__(self, size: int) -> None:
        self.points: list[Point] = []
        self.rule: Field | None = None
        self.is_in_board = False
        self._size = size
        self._last_owner = _NOBODY

    def read_line(self, line: int, text: str) -> None:
        command = re.match("[a-z]*", text.lower())
        word = command[0] if command else ""
        rest = text[len(word) :]
        row = rows.Row(line, text, rows.numbers(rest))
        rule = re.fullmatch(r"(?i)\s+rule\s+(\S+)", rest) if word == "info" else None
        if rule:
            self.rule = Field("rule", rule[1], line)
        elif word in ("board", "yxboard"):
            self.points = []
            self._last_owner = _NOBODY
            self.is_in_board = True
        elif word == "done":
            self.is_in_board = False
        elif self.is_in_board and not word and len(row.numbers) == 3:
            self._place(row, row.numbers[2])
        elif word in ("", "turn", "play") and len(row.numbers) == 2 and not self.is_in_board:
            self._place(row, _OPPONENT if word == "turn" else _ENGINE)
        elif word == "takeback" and len(row.numbers) == 2 and self.points[-1:] == [rows.point(row, self._size, 0)]:
            self._take_back()
        elif word in ("swap", "error") or (word not in _TALK and self._is_unread_point(text)):
            raise Unexpected(text, line)

    def _take_back(self) -> None:
        self.points.pop()
        if not self.points:
            self._last_owner = _NOBODY
        else:
            self._last_owner = _OPPONENT if self._last_owner == _ENGINE else _ENGINE

    def _is_unread_point(self, text: str) -> bool:
        """Return whether a line that no command accounts for seems to hold a point."""
        return bool(re.search(r"\d[,;] ?\d", text)) and not _START.match(text)

    def _place(self, row: rows.Row, owner: int) -> None:
        """Add a stone. Raises Uncertain for a taken point, an unknown owner, or two stones of one side in a row.

        The last means that a reply is missing, or that `BOARD` did not list the stones in the order of play.
        """
        point = rows.point(row, self._size, base=0)
        if owner == self._last_owner or owner not in (_ENGINE, _OPPONENT) or point in self.points:
            raise Uncertain(row.text, row.line)
        self.points.append(point)
        self._last_owner = owner
