"""Reading the links and board codes in which three Renju sites share a game. All text here is in lower case."""

from __future__ import annotations

import re
from typing import NamedTuple

from gobang.formats import rows
from gobang.formats.errors import Unexpected
from gobang.formats.notation import MOVE
from gobang.model.board import COLUMNS, Colour
from gobang.model.rules import Rule

LFZ_PASS = "a0"  # lfz084/renju writes a pass as this point.
_SIZE = 15
_LFZ_SITES = r"lfz084\.git(?:hub|ee)\.io|renju\.pages\.dev|renjutool\.asia|renjumap\.com"
_LINK = re.compile(
    r"(?<![\w./@=-])(?:https?://)?(?:www\.)?(?:"
    rf"(?:{_LFZ_SITES})/[^\s#]{{0,200}}#(?P<lfz>{MOVE}\S*|[&%]\S*)"
    r"|renju-?note\.[a-z.]{2,20}/[^\s#]{0,200}#(?P<note>\w+(?::|%3a)\S*)"
    r"|renjuportal\.com/\S{0,200}?[?&]mvs=(?P<portal>[^&#\s]*)\S*)"
)
_LFZ_SETUP = re.compile(rf"\{{((?:{MOVE}[ ,]?)*)\}}\s?\{{((?:{MOVE}[ ,]?)*)\}}$")


class Code(NamedTuple):
    """The game or position in a link or a board code: its moves and each side's setup stones, as names like `h8`."""

    moves: list[str]
    black: list[str]
    white: list[str]
    first: Colour = Colour.BLACK
    size: int = 0  # Only a link gives a size.
    rule: Rule | None = None


def take_setup(text: str, line: int) -> tuple[Code | None, str]:
    """Return the setup stones that end a line, or None, and the rest of the line.

    lfz084/renju writes them after the moves, as `{black stones}{white stones}`.
    """
    found = _LFZ_SETUP.search(text)
    if not found:
        return None, text
    return Code([], _points(found[1], line), _points(found[2], line)), text[: found.start()]


def of_link(text: str, line: int) -> Code | None:
    """Return the game in a line that is a link to one of the sites, or None if it has no such link.

    Raises Unexpected if the line holds anything beside the link.
    """
    found = _LINK.search(text)
    if not found:
        return None
    if found[0] != text:
        raise Unexpected(text.replace(found[0], "").strip(), line)
    if found["lfz"]:
        return _lfz(found["lfz"], line)
    if found["note"]:
        return _renju_note(found["note"].replace("%3a", ":").replace("%2c", ","), line)
    return _renju_portal(found["portal"], line)


def _lfz(code: str, line: int) -> Code:
    """Read lfz084/renju's `moves&black&white&size`. On a smaller board the site still calls the top row 15."""
    parts = [*re.split("[&%]", code), "", "", ""]  # The last three parts may be missing.
    moves, black, white, lines = parts[:4]
    if not re.fullmatch("[0-9]{0,2}", lines):
        raise Unexpected(lines, line)
    size = rows.square(int(lines), int(lines)) if lines else _SIZE
    shift = max(0, _SIZE - size)

    def shifted(part: str) -> list[str]:
        return [name if name == LFZ_PASS else f"{name[0]}{int(name[1:]) - shift}" for name in _points(part, line)]

    return Code(shifted(moves.replace("--", LFZ_PASS)), shifted(black), shifted(white), size=size)


def _renju_note(code: str, line: int) -> Code:
    """Read renju-note's `g:moves,b:black stones,w:white stones`.

    `o:i` lets White begin, and the other keys change no stone.
    """
    parts: dict[str, str] = {}
    for part in code.split(","):
        key, colon, value = part.partition(":")
        if not colon or key in parts or key not in ("gid", "g", "o", "c", "b", "w", "p", "l"):
            raise Unexpected(part, line)
        parts[key] = value
    moves, black, white = (_points(parts.get(key, "").replace("--", LFZ_PASS), line) for key in "gbw")
    if not (moves or black or white):
        raise Unexpected(code, line)
    first = Colour.WHITE if "i" in parts.get("o", "") else Colour.BLACK
    return Code(moves, black, white, first, _SIZE, Rule.RENJU)


def _renju_portal(digits: str, line: int) -> Code:
    """Read RenjuPortal's two hex digits a move, which are the column and the row from 0 at the top left."""
    moves = []
    for pair in re.findall("..?", digits) or [""]:
        if not re.fullmatch("[0-9a-e]{2}", pair):
            raise Unexpected(pair or "mvs=", line)
        column = int(pair[0], 16)
        row = int(pair[1], 16)
        moves.append(f"{COLUMNS[column]}{_SIZE - row}")
    return Code(moves, [], [], size=_SIZE, rule=Rule.RENJU)


def _points(text: str, line: int) -> list[str]:
    stray = re.sub(f"{MOVE}|[ ,]", "", text)
    if stray:
        raise Unexpected(stray, line)
    return re.findall(MOVE, text)
