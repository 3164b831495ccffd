"""Piskvork's and Gomocup's .psq: a header, `x,y,ms` from 1 at the top left, then names and an error code."""

from __future__ import annotations

import re

from gobang.formats import rows
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import Source
from gobang.model.record import Info, Line, Record
from gobang.model.text import printable

START = re.compile(r"(?im)^[ \t\"\ufeff]{0,40}piskvorky[^\w\n]*(\d{1,9}) *[x×] *(\d{1,9})(.*)")
_NO_NAME = "?"


def collect(source: Source, games: Collection) -> None:
    """Files that were joined are a game each."""
    for header, end in source.sections(START):
        try:
            size = rows.square(int(header[1]), int(header[2]))
            moves, trailer = rows.split_moves(rows.parse(source.lines(header.end(), end)))
            second_began = re.findall(r"\d+", header[3])[2:3] == ["1"]
            games.add_moves([rows.point(row, size, base=1) for row in moves], size, _info(trailer, second_began))
        except FAULTS as fault:
            games.skip(source.line(header.start()), fault)


def write(record: Record) -> tuple[bytes, set[Loss]]:
    size, names = record.size, [_name(record.info.black), _name(record.info.white)]
    lines = [f"Piskvorky {size}x{size}, 0:0, 0", *(f"{x + 1},{size - y},0" for _, (x, y) in Line(record).moves)]
    if record.info.black or record.info.white:
        lines += names
    return "\r\n".join([*lines, "-1", ""]).encode(), as_move_list(record) - {Loss.NAMES}


def _info(trailer: list[rows.Row], second_began: bool) -> Info:
    ends_before_two_names = len(trailer) < 2 or (len(trailer) == 2 and any(row.numbers for row in trailer))
    if ends_before_two_names or trailer[0].numbers == [-1]:
        return Info()
    names = ["" if row.text == _NO_NAME else row.text for row in trailer[:2]]
    black, white = reversed(names) if second_began else names
    league = re.fullmatch(r"\d\s*[,;\t][\s\"]*(.+)", trailer[3].text) if len(trailer) > 3 else None
    return Info(black, white, event=league[1] if league else "")


def _name(name: str) -> str:
    """A name must not read as a move, a header, an error code or a blank line."""
    name = printable(name) or _NO_NAME
    rows_read = rows.parse([(0, name)])
    is_plain = rows_read and not (rows_read[0].numbers or rows_read[0].is_like_move or START.match(name))
    return name if is_plain else f"({name})"
