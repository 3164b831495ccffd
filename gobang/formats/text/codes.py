"""The board codes and links that Renju sites give to copy. All are in lower case here."""

from __future__ import annotations

import re
from typing import NamedTuple

from gobang.formats import rows
from gobang.formats.errors import Unexpected
from gobang.formats.notation import MOVE
from gobang.model.board import COLUMNS, Colour
from gobang.model.rules import Rule

SIZE = 15
LFZ_PASS = "a0"
_STONES = r"[a-z0-9 ,-]{0,2000}"
_LFZ_CODE = re.compile(rf"\{{({_STONES})\}}\s*\{{({_STONES})\}}\s*$")
_LFZ_LINK = re.compile(
    r"(?:^|#)([a-z0-9-]*)[&%]([a-z0-9]*)[&%]([a-z0-9]*)(?:[&%]([0-9]{1,2})(?:[&%](?:-?[0-9]+|nan|undefined))?)?(?!\S)"
)
_NOTE_LINK = re.compile(r"(?:#|^(?=g:))((?:gid|[gocbwpl]):[^\s#]*)(?!\S)")
_PORTAL_LINK = re.compile(r"[?&]mvs=([^&#\s]*)")
_BY_COLOUR = re.compile(rf"((?:{MOVE},){{0,700}}{MOVE})/((?:{MOVE},){{0,700}}{MOVE})")


class Code(NamedTuple):
    """A game or a position from a code, with its points by name."""

    moves: list[str]
    black: list[str]
    white: list[str]
    first: Colour | None = Colour.BLACK
    size: int = 0
    rule: Rule | None = None


def take_setup(text: str, line: int) -> tuple[Code | None, str]:
    """lfz084/renju's `{black stones}{white stones}`, which follow the moves; and the rest of the line."""
    found = _LFZ_CODE.search(text) if text.endswith("}") else None
    if not found or not _is_points(found[1] + found[2]):
        return None, text
    return Code([], _points(found[1], line), _points(found[2], line)), text[: found.start()]


def whole_game(text: str, line: int) -> Code | None:
    """The game in a line that is a link, or a position such as `h8,i8/h9`."""
    if not re.search("[#&%/:=]", text):
        return None
    text = text.replace("%3a", ":").replace("%2c", ",")
    if found := _NOTE_LINK.search(text):
        return _renju_note(found[1], line)
    if found := _PORTAL_LINK.search(text):
        return _renju_portal(found[1], line)
    if (found := _LFZ_LINK.search(text)) and re.search(MOVE, found[0]) and _is_lfz_link(found):
        return _lfz_link(found, line)
    if (found := _BY_COLOUR.fullmatch(text)) and "," in text:
        return Code([], _points(found[1], line), _points(found[2], line), first=None)
    return None


def _renju_note(code: str, line: int) -> Code:
    """`g` is the moves, `b` and `w` are setup stones, and `o:i` lets White begin.

    The cursor `c` and the markers `p` and `l` change no stone: the moves after the cursor belong to the game.
    """
    parts: dict[str, str] = {}
    for part in code.split(","):
        key, colon, value = part.partition(":")
        if not colon or key in parts or key not in ("gid", "g", "o", "c", "b", "w", "p", "l"):
            raise Unexpected(part, line)
        parts[key] = value
    moves, black, white = (_points(parts.get(key, ""), line) for key in "gbw")
    if not (moves or black or white):
        raise Unexpected(code, line)
    first = Colour.WHITE if "i" in parts.get("o", "") else Colour.BLACK
    return Code(moves, black, white, first, SIZE, Rule.RENJU)


def _renju_portal(digits: str, line: int) -> Code:
    """Two hex digits a move: column and row, from 0 at the top left."""
    moves = []
    for pair in re.findall("..?", digits) or [""]:
        if not re.fullmatch("[0-9a-e]{2}", pair):
            raise Unexpected(pair or "mvs=", line)
        moves.append(f"{COLUMNS[int(pair[0], 16)]}{SIZE - int(pair[1], 16)}")
    return Code(moves, [], [], size=SIZE, rule=Rule.RENJU)


def _is_lfz_link(found: re.Match[str]) -> bool:
    """Without its address or its size, `h8&i9&j7` may as well be three moves."""
    return found[0].startswith("#") or bool(found[4]) or len(re.findall(MOVE, found[1])) != 1


def _lfz_link(found: re.Match[str], line: int) -> Code:
    """`moves&black&white&size`. On a smaller board the top row is still called 15."""
    size = rows.square(int(found[4]), int(found[4])) if found[4] else SIZE
    shift = max(0, SIZE - size)

    def renamed(name: str) -> str:
        return "pass" if name in (LFZ_PASS, "--") else f"{name[0]}{int(name[1:]) - shift}"

    moves, black, white = ([renamed(name) for name in _points(part, line)] for part in found.groups()[:3])
    return Code(moves, black, white, size=size)


def _is_points(text: str) -> bool:
    return not re.sub(MOVE, "", text).strip(" ,")


def _points(text: str, line: int) -> list[str]:
    if stray := re.sub(f"{MOVE}|--|[ ,]", "", text):
        raise Unexpected(stray, line)
    return re.findall(f"{MOVE}|--", text)
