"""Moves in h8 notation, as people type and paste them, and as playok writes them under tags like PGN's.

A *move line* has moves, and between them only numbers, punctuation and words such as `white`. Any other line
is a *title*. A *section* is the lines from one set of tags, one result or one move 1 to the next.
"""

from __future__ import annotations

import re
from itertools import chain, dropwhile, groupby
from typing import Iterator, NamedTuple

from gobang.formats import notation, rows
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, NotAGame, OtherGame, TooDeep, TooManyGames, Unexpected
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import MAX_DEPTH, MAX_GAMES, Source
from gobang.formats.terms import parse_result, parse_rule
from gobang.model.board import MAX_SIZE
from gobang.model.record import Info, Line, Record
from gobang.model.text import half_width

_TAG = re.compile(r'\[\s*(\w+)\s+["“]([^"”]*)["”]\s*\]')
_FIELD = re.compile(r"(?i)(black|white|event|date|round|result|rule|size|黑方|白方)\s*[:：]\s*(.+)")
_FIELD_NAMES = {"黑方": "black", "白方": "white"}
_REMARK = re.compile(r"\{[^{}]*\}|</?[a-z][^<>]*>|\((?![a-z][0-9])[^()]*\)|(?:^|\s)(?:#|//).*")
_RESULT = re.compile(r"(?<![\w:.-])(1-0|0-1|1/2-1/2|½-½|[黑白][胜勝]|和棋)\W{0,9}$")
_WORD = re.compile(r"--|[a-z0-9]+|[^\W_a-z0-9]+|[\0-\x08\ufffd]")
_MOVE = re.compile(notation.MOVE)
_MOVES = re.compile(f"(?:{notation.MOVE})+")
_MOVE_ONE = re.compile(r"1\s*[.)、:]")
_TURNS = ("--", "black", "white", "swap", "pass")  # On playok each takes a player's turn, and places no stone.
_FILLERS = ("b", "w", "黑", "白", "resign", "resigns")
_PLAYOK_GOMOKU = "61"
_FEW = 3  # Fewer moves than this, among other words, are chance: "Group A1".


class _MoveLine(NamedTuple):
    line: int
    paragraph: int
    turns: list[str]

    @property
    def moves(self) -> list[str]:
        return [turn for turn in self.turns if turn not in _TURNS]


class _Section:
    def __init__(self, line: int) -> None:
        self.line = line
        self.tags: dict[str, str] = {}
        self.lines: list[_MoveLine] = []
        self.fault: Unexpected | None = None


def collect(source: Source, games: Collection) -> None:
    for section in _sections(source):
        for lines in _games(section):
            try:
                _add(section, lines, games)
            except FAULTS as fault:
                games.skip(lines[0].line if lines else section.line, fault)
    if not games and not games.problems:
        raise NotAGame


def write(record: Record) -> tuple[bytes, set[Loss]]:
    """The bare moves, which every program takes. A tag gives the size only where they do not."""
    points = [move.point for move in Line(record).moves]
    size_shows = points and notation.usual_size(points) == record.size
    tag = "" if size_shows else f'[GameType "{_PLAYOK_GOMOKU},{record.size}"]\n'
    return f"{tag}{' '.join(map(str, points))}\n".encode(), as_move_list(record)


def _sections(source: Source) -> Iterator[_Section]:
    section, paragraph, previous = _Section(1), 0, 0
    for line, text in source.lines():
        if len(text) > 8 * MAX_DEPTH:
            raise TooDeep(MAX_DEPTH) if _MOVE.search(text[:20].lower()) else NotAGame()
        tags, text = _take_tags(text)
        text = _REMARK.sub(" ", half_width(text).lower()).strip()
        result = _RESULT.search(text)
        text = text[: result.start()] if result else text
        if section.lines and (tags.keys() - {"result"} or _MOVE_ONE.match(text)):
            yield section
            section = _Section(line)
        section.tags.update(tags)
        try:
            turns = _turns(text, line, among_moves=bool(section.lines))
        except Unexpected as fault:
            section.fault, turns = section.fault or fault, ["--"]
        if turns:
            paragraph += line > previous + 1
            section.lines.append(_MoveLine(line, paragraph, turns))
            previous = line
            if len(section.lines) > MAX_GAMES:
                raise TooManyGames(MAX_GAMES)
        if result and section.lines:
            section.tags.setdefault("result", result[1])
            yield section
            section = _Section(line + 1)
    if section.lines or "gametype" in section.tags:
        yield section


def _take_tags(text: str) -> tuple[dict[str, str], str]:
    """The tags on a line, or its one field such as `Black: Li`, and the rest of it."""
    field = _FIELD.fullmatch(text)
    if field and not _MOVES.fullmatch(re.split(r"[\s,;]", field[2].lower())[0]):
        return {_FIELD_NAMES.get(field[1], field[1].lower()): field[2]}, ""
    return {name.lower(): value.strip() for name, value in _TAG.findall(text) if value != "?"}, _TAG.sub("", text)


def _turns(text: str, line: int, among_moves: bool) -> list[str]:
    """The moves and other turns of a move line; nothing for a title."""
    words = [word for word in _WORD.findall(text) if not word.isdigit() and word not in _FILLERS]
    runs = [(played, list(run)) for played, run in groupby(words, _is_turn)]
    spans = [[turn for word in run for turn in _MOVE.findall(word) or [word]] for played, run in runs if played]
    strays = [run[0] for played, run in runs if not played]
    counts = [sum(turn not in _TURNS for turn in span) for span in spans]
    if not strays:
        return spans[0] if spans and (counts[0] or among_moves) else []
    if "\ufffd" in strays or min(strays) < " ":
        if max(counts, default=0) < _FEW:
            return []  # a binary file
        raise Unexpected(min(strays), line)
    broken = next((word for word in words if not _is_turn(word) and re.match(f"(?:{notation.MOVE}){{2}}", word)), "")
    if broken and len(words) <= 2:
        raise Unexpected(_MOVES.sub("", broken, count=1), line)
    starts_with_move = runs[0][0] and counts[0] > 0
    if max(counts, default=0) < _FEW and not (starts_with_move and (among_moves or sum(counts) >= _FEW)):
        return []
    # Words may stand before the moves, as a caption, and after them, unless they look like a spoilt move.
    longest = counts.index(max(counts))
    after = strays[longest + (not runs[0][0]) :][:1]
    if any(counts[longest + 1 :]) or (after and re.fullmatch(r"[a-z]|[a-z0-9]*[0-9][a-z0-9]*", after[0])):
        raise Unexpected(after[0], line)
    if longest and starts_with_move:
        raise Unexpected(strays[0], line)
    return spans[longest]


def _is_turn(word: str) -> bool:
    return word in _TURNS or bool(_MOVES.fullmatch(word))


def _games(section: _Section) -> list[list[_MoveLine]]:
    """A section is one game unless points repeat. Then it may be a game to a paragraph, or to a line."""
    lines = section.lines
    if not section.fault and not _is_game(lines, least=0):
        paragraphs = [list(group) for _, group in groupby(lines, lambda each: each.paragraph)]
        for games in (paragraphs, [[each] for each in lines]):
            if sum(_is_game(game, _FEW) for game in games) > len(games) / 2 and len(games) > 1:
                return games
    return [lines]


def _is_game(lines: list[_MoveLine], least: int) -> bool:
    played: set[str] = set()
    for move in chain.from_iterable(each.moves for each in lines):
        if move in played:
            return False
        played.add(move)
    return len(played) >= least


def _add(section: _Section, lines: list[_MoveLine], games: Collection) -> None:
    tags = section.tags
    kind, _, board = tags.get("gametype", _PLAYOK_GOMOKU).partition(",")
    if kind.strip() != _PLAYOK_GOMOKU:
        raise OtherGame
    if section.fault:
        raise section.fault
    stated = re.match(r"\s*(\d{1,9})", board or tags.get("size", ""))
    size = rows.square(int(stated[1]), int(stated[1])) if stated else 0
    points = [point for each in lines for point in notation.points(each.moves, size or MAX_SIZE, each.line)]
    black, white, event, round_, date = (tags.get(name, "") for name in ("black", "white", "event", "round", "date"))
    claimed = parse_result(tags.get("result", ""))
    if "gametype" in tags and _colours_swapped(lines):
        black, white = white, black
        if claimed and claimed.winner:
            claimed = claimed._replace(winner=claimed.winner.other)
    info = Info(black, white, event=event, round=round_, date=date)
    games.add_moves(points, size or notation.usual_size(points), info, claimed, rule=parse_rule(tags.get("rule", "")))


def _colours_swapped(lines: list[_MoveLine]) -> bool:
    """playok names the players in the order of their turns, and an odd number of turns without a stone is a swap."""
    turns = [turn for each in lines for turn in each.turns]
    up_to_last_stone = dropwhile(lambda turn: turn in _TURNS, reversed(turns))
    return sum(turn in _TURNS for turn in up_to_last_stone) % 2 == 1
