"""The reader for records of the Chinese computer-games contest.

A game looks like `{[C5][black][white][result][date place][event];B(J,10);W(H,8)}`, where `C5` means five-in-a-row.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from gobang.formats import fields, notation
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, BadPoint, OtherGame, Truncated, Unexpected
from gobang.formats.source import PADDING, Source
from gobang.formats.vocabulary import PASSES, parse_result, rule_of_event
from gobang.model.board import MAX_SIZE, Colour, Point
from gobang.model.errors import GobangError
from gobang.model.record import Info

START = re.compile(r"(?i)\{\s*[\[{]\s*(C5|C6|GO|NG|AM|DB|SU|HEX)\s*[\]}]")  # The contest's codes for its games.
_HEADER = ("black", "white", "result", "date", "event")
_FIELD = re.compile(r"[^\[\](){}]{0,40}\[([^\[\]]*)\]")
_POINT = r"([A-Z])[\s,，]*([0-9]{1,2})"
_MOVE = re.compile(
    rf"(?i)[\s;；,]*([BW])\s*[(（]\s*(?:{_POINT}|{'|'.join(PASSES)})\s*[)）](?:\s*MARK\s*\[[^\]]{{0,40}}\])?", re.ASCII
)
_REST = re.compile(r"[\s;；,]*(.{0,20})")


class _Game(NamedTuple):
    """A parsed game, held until the points of all the file's games have shown the size of the board."""

    fields: list[str]
    points: list[Point | None]
    colours: list[Colour]


def collect(source: Source, games: Collection) -> None:
    """Add the games of a contest file to `games`, and note those that cannot be read."""
    found: list[tuple[int, _Game | GobangError]] = []
    outside: list[tuple[int, str]] = []  # The lines above the first game and below the last.
    for start, end in source.sections(START):
        if not found:
            outside += source.lines(0, start.start())
        line = source.line(start.start())
        try:
            if start[1].upper() != "C5":
                raise OtherGame
            found.append((line, _parse(source, start.end(), end)))
        except FAULTS as fault:
            found.append((line, fault))
        if end == len(source.text):
            last_brace = source.text.rfind("}", start.end())
            if last_brace > 0:
                outside += source.lines(last_brace + 1)
    stated = fields.in_lines(outside)
    stated_rule = stated.rule(games.chosen_rule)
    played = [point for _, game in found if isinstance(game, _Game) for point in game.points if point]
    size = stated.size() or notation.usual_size(played)
    for line, game in found:
        source.still_working()
        if not isinstance(game, _Game):
            games.skip(line, game)
            continue
        off_board = [point for point in game.points if point and not point.is_on(size)]
        if off_board:
            games.skip(line, BadPoint(str(off_board[0]), line))
            continue
        header = dict(zip(_HEADER, game.fields))  # The last fields may be missing.
        black, white, result, date, event = (header.get(name, "") for name in _HEADER)
        info = Info(black, white, event=event, date=date)
        rule = stated_rule or rule_of_event(event)
        games.add_moves(game.points, size, info, parse_result(result), rule=rule, colours=game.colours)


def _parse(source: Source, position: int, end: int) -> _Game:
    """Parse the fields and moves of one game, from just after its `[C5]` up to its closing brace."""
    text = source.text
    game = _Game([], [], [])
    while field := _FIELD.match(text, position, end):
        game.fields.append(field[1].strip())
        position = field.end()
    while move := _MOVE.match(text, position, end):
        position = move.end()
        colour, column, row = move.groups()
        if column:
            game.points.append(notation.point(column.lower() + row, MAX_SIZE, source.line(position)))
        else:
            game.points.append(None)  # A pass.
        game.colours.append(Colour(colour.upper()))
    if text.find("}", position, end) < 0:
        raise Truncated(source.line(position))
    rest = _REST.match(text, position, end)
    if rest and not rest[1].startswith("}"):
        raise Unexpected(rest[1].strip(PADDING), source.line(rest.start(1)))
    return game
