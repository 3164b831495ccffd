"""Piskvork's and Gomocup's .psq: a header, `x,y,ms` from 1 at the top left, then names and an error code."""

from __future__ import annotations

import re

from gobang.formats import fields, rows
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, TooDeep, UnknownRule, WouldNotOpen
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import MAX_DEPTH, Progress, Source
from gobang.formats.terms import rule_of_event
from gobang.model.record import Info, Line, Record
from gobang.model.text import printable

START = re.compile(r"(?im)^[ \t\"\ufeff]{0,40}piskvorky[^\w\n]*(\d{1,9}) *[x×] *(\d{1,9})(.*)")
_NO_NAME = "?"
_HUMAN = "homo-"  # Piskvork takes any other name for the file of an engine.


def collect(source: Source, games: Collection) -> None:
    """Files that were joined are a game each."""
    for header, end in source.sections(START):
        is_first = not games and not games.problems
        title = list(source.lines(0, header.start())) if is_first else []
        try:
            size = rows.square(int(header[1]), int(header[2]))
            every = rows.parse(source.lines(header.end(), end))
            stated = [(row.line, row.text) for row in every if fields.is_field(row.text)]
            moves, trailer = rows.split_moves([row for row in every if not fields.is_field(row.text)])
            numbers = re.findall(r"\d+", header[3])
            second_began = len(numbers) > 2 and numbers[2] == "1"
            info = _info(trailer, second_began)
            terms = fields.in_lines(title + stated)
            rule = terms.rule(games.chosen_rule) or rule_of_event(info.event)
            games.add_moves([rows.point(row, size, base=1) for row in moves], terms.size(size), info, rule=rule)
            if not rule and info.event.lower().startswith("caro"):
                games.problems.append(UnknownRule(info.event, trailer[-1].line))
        except FAULTS as fault:
            games.skip(source.line(header.start()), fault)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    size, names = record.size, [_name(record.info.black), _name(record.info.white)]
    lines = [f"Piskvorky {size}x{size}, 0:0, 0", *(f"{x + 1},{size - y},0" for _, (x, y) in Line(record).moves)]
    if record.info.black or record.info.white:
        lines += names
    if len(lines) > MAX_DEPTH:
        raise WouldNotOpen(TooDeep(MAX_DEPTH))
    losses = as_move_list(record)
    names_read_back = [_player(row.text) for row in rows.parse(enumerate(names))]
    if names_read_back == [record.info.black, record.info.white]:
        losses.discard(Loss.NAMES)
    return "\r\n".join([*lines, "-1", ""]).encode(), losses


def _info(trailer: list[rows.Row], second_began: bool) -> Info:
    event = _league(trailer)
    ends_before_two_names = len(trailer) < 2 or (len(trailer) == 2 and any(row.numbers for row in trailer))
    if ends_before_two_names or trailer[0].numbers == [-1]:
        return Info(event=event)
    names = [_player(row.text) for row in trailer[:2]]
    black, white = reversed(names) if second_began else names
    return Info(black, white, event=event)


def _league(trailer: list[rows.Row]) -> str:
    """Gomocup's judge ends with the winning engine's number and the league, after the error code."""
    for code, row in zip(trailer, trailer[1:]):
        league = re.fullmatch(r"\d ?[,;\t][\s\"]*(.+)", row.text)
        if league and len(code.numbers) == 1:
            return league[1]
    return ""


def _player(name: str) -> str:
    name = name[len(_HUMAN) :] if name.lower().startswith(_HUMAN) else name
    return "" if name == _NO_NAME else name


def _name(name: str) -> str:
    """A name must not read as a move, a header, an error code or a blank line."""
    name = printable(name) or _NO_NAME
    rows_read = rows.parse([(0, name)])
    is_plain = rows_read and not (rows_read[0].numbers or rows_read[0].is_like_move or START.match(name))
    if is_plain and name.lower().endswith((".exe", ".zip")) and not fields.is_field(name):
        return name
    return _HUMAN + (name if is_plain else f"({name})")
