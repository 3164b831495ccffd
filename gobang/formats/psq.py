"""Reading and writing Piskvork's and Gomocup's .psq.

A file is a header, a row `x,y,ms` for each move, counted from 1 at the top left, and a *trailer*: the rows after the
moves, with the names and an error code.
"""

from __future__ import annotations

import re

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, TooDeep, UnknownRule, WouldNotOpen
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import MAX_DEPTH, Progress, Source
from gobang.formats.vocabulary import rule_of_event
from gobang.model.record import Info, Line, Record
from gobang.model.text import printable

START = re.compile(r"(?im)^[ \t\"\ufeff]{0,40}piskvorky[^\w\n]*(\d{1,9}) *[x×] *(\d{1,9})(.*)")
_NO_NAME = "?"
_HUMAN = "homo-"  # Piskvork takes any other name for the file of an engine.


def collect(source: Source, games: Collection) -> None:
    """Add the game of a .psq file to `games`. Several files joined into one give a game each."""
    for header, end in source.sections(START):
        is_first = not games and not games.problems
        title = list(source.lines(0, header.start())) if is_first else []
        try:
            size = rows.square(int(header[1]), int(header[2]))
            all_rows = rows.parse(source.lines(header.end(), end))
            field_lines = [(row.line, row.text) for row in all_rows if fields.is_field(row.text)]
            moves, trailer = rows.split_moves([row for row in all_rows if not fields.is_field(row.text)])
            numbers = re.findall(r"\d+", header[3])  # The third number says which of the two players began.
            second_began = len(numbers) > 2 and numbers[2] == "1"
            info = _info(trailer, second_began)
            stated = fields.in_lines(title + field_lines)
            rule = stated.rule(games.chosen_rule) or rule_of_event(info.event)
            points = [rows.point(row, size, base=1) for row in moves]
            games.add_moves(points, stated.size(size), info, rule=rule)
            if not rule and info.event.lower().startswith("caro"):
                games.problems.append(UnknownRule(info.event, trailer[-1].line))
        except FAULTS as fault:
            games.skip(source.line(header.start()), fault)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    """Return a record's main line as a .psq file, and what is lost in it."""
    size = record.size
    names = [_written_name(record.info.black), _written_name(record.info.white)]
    lines = [f"Piskvorky {size}x{size}, 0:0, 0"]
    lines += [f"{x + 1},{size - y},0" for _, (x, y) in Line(record).moves]
    if record.info.black or record.info.white:
        lines += names
    if len(lines) > MAX_DEPTH:
        raise WouldNotOpen(TooDeep(MAX_DEPTH))
    losses = as_move_list(record)
    names_read_back = [_read_name(row.text) for row in rows.parse(enumerate(names))]
    if names_read_back == [record.info.black, record.info.white]:
        losses.discard(Loss.NAMES)
    return "\r\n".join([*lines, "-1", ""]).encode(), losses


def _info(trailer: list[rows.Row], second_began: bool) -> Info:
    """Return the players' names and the league that a trailer gives."""
    event = _league(trailer)
    ends_before_two_names = len(trailer) < 2 or (len(trailer) == 2 and any(row.numbers for row in trailer))
    if ends_before_two_names or trailer[0].numbers == [-1]:
        return Info(event=event)
    names = [_read_name(row.text) for row in trailer[:2]]
    black, white = reversed(names) if second_began else names
    return Info(black, white, event=event)


def _league(trailer: list[rows.Row]) -> str:
    """Return the league that a trailer names, or "".

    Gomocup's judge ends a file with the winning engine's number and the league, after the error code.
    """
    for code, row in zip(trailer, trailer[1:]):
        league = re.fullmatch(r"\d ?[,;\t][\s\"]*(.+)", row.text)
        if league and len(code.numbers) == 1:
            return league[1]
    return ""


def _read_name(name: str) -> str:
    """Return a player's name without the `homo-` that marks a person. An unknown name gives ""."""
    if name.lower().startswith(_HUMAN):
        name = name[len(_HUMAN) :]
    return "" if name == _NO_NAME else name


def _written_name(name: str) -> str:
    """Return a name as it is written, so that it cannot read as a move, a header, an error code or a blank.

    Any name but that of an engine's file gets `homo-` before it.
    """
    name = printable(name) or _NO_NAME
    rows_read = rows.parse([(0, name)])
    is_plain = rows_read and not (rows_read[0].numbers or rows_read[0].is_like_move or START.match(name))
    if is_plain and name.lower().endswith((".exe", ".zip")) and not fields.is_field(name):
        return name
    return _HUMAN + (name if is_plain else f"({name})")
