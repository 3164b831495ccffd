"""The words of one line, and which of them are its moves."""

from __future__ import annotations

import re
from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gobang.formats.errors import Uncertain, Unexpected
from gobang.formats.notation import MOVE
from gobang.formats.terms import PASSES
from gobang.model.board import Colour

FEW = 3  # Fewer moves than this, among other words, may be chance: "Group A1".
COLOURS = {
    **dict.fromkeys(("b", "black", "blacks", "ab", "x", "黑", "黒", "先手", "●", "⚫", "⬤"), Colour.BLACK),
    **dict.fromkeys(("w", "white", "whites", "aw", "o", "白", "后手", "後手", "○", "⚪", "◯"), Colour.WHITE),
}
_SWAPS = ("swap", "swaps", "交换", "交換")
_SETUP = ("setup", "initial", "handicap", "摆子", "摆放", "初始", "让子")
_FILLERS = (
    *("move", "moves", "stone", "stones", "plays", "played", "at", "and", "then", "resign", "resigns"),
    *("第", "手", "步", "方", "棋", "子", "落", "下", "走", "谱", "着法", "手顺", "认输", "認輸", "譜", "手順"),
)
_NOT_PLAYED = re.compile(r"variation|alternativ|instead|forbidden|candidate|undo|变化|變化|禁手点|打点|悔棋")
_CHINESE = "|".join(
    sorted((word for word in (*COLOURS, *PASSES, *_SWAPS, *_SETUP, *_FILLERS) if not word.isascii()), key=len)[::-1]
)
_WORD = re.compile(
    r"(?<!-)--(?!-)|[0-9]{1,6}[.、)](?![0-9])|[a-z0-9]+|[^\W_a-z0-9]+|[●○⚫⚪⬤◯\0-\x08\ufffd]|(?<!\S)\?+(?!\S)"
)
_MOVE = re.compile(MOVE)
_COLOURED_MOVE = re.compile(rf"(black|white|[bwxo])({MOVE})")


class Kind(Enum):
    """What a word is to a move list."""

    POINT = "point"
    PASS = "pass"
    COLOUR = "colour"
    SWAP = "swap"
    NUMBER = "number"  # of a move, as in `12.`
    FIGURE = "figure"  # any other number
    SETUP = "setup"
    STRAY = "stray"


class Word(NamedTuple):
    """A word in lower case, and its kind."""

    kind: Kind
    text: str


class Span(NamedTuple):
    """The words of a line that are its moves, and the stray words before and after them."""

    before: list[Word]
    words: list[Word]
    after: list[Word]


def split(text: str) -> list[Word]:
    """`text` is in lower case."""
    return [word for part in _WORD.findall(text) for word in (_words if len(part) < 20 else _words.__wrapped__)(part)]


def count(words: list[Word], kind: Kind) -> int:
    return sum(word.kind is kind for word in words)


def moves_among(words: list[Word], line: int, after_moves: bool) -> Span | None:
    """The moves of a line; None for a title. Words may stand before and after the moves, but not between them."""
    strays = [word.text for word in words if word.kind is Kind.STRAY]
    if not strays:
        has_turn = any(word.kind in (Kind.POINT, Kind.PASS) for word in words)
        return Span([], words, []) if has_turn else None
    runs = [list(run) for _, run in groupby(words, lambda word: word.kind is Kind.STRAY)]
    counts = [count(run, Kind.POINT) for run in runs]
    if "\ufffd" in strays or min(strays) < " ":
        if max(counts) < FEW:
            return None  # a binary file
        raise Unexpected(min(strays), line)
    for stray in strays:
        if re.match(f"(?:{MOVE}){{2}}", stray) and len(words) <= 2:
            raise Unexpected(_MOVE.sub("", stray), line)
    starts_with_move = counts[0] > 0
    if max(counts) < FEW and not (starts_with_move and (after_moves or sum(counts) >= FEW)):
        return None
    longest = counts.index(max(counts))
    before = [word for run in runs[:longest] for word in run]
    after = [word for run in runs[longest + 1 :] for word in run]
    _check_before(before, starts_with_move, line)
    _check_after(after, line)
    return Span(before, _without_dashes(runs[longest], before, after), after)


def _check_before(caption: list[Word], starts_with_move: bool, line: int) -> None:
    strays = [word.text for word in caption if word.kind is Kind.STRAY]
    if caption and (starts_with_move or count(caption, Kind.POINT) > 1):
        raise Unexpected(strays[0], line)
    text = " ".join(word.text for word in caption)
    names_one_colour = len({COLOURS[word.text] for word in caption if word.text in ("black", "white")}) == 1
    names_one_colour |= any(stray.startswith(("黑", "白")) for stray in strays) and not ("黑" in text and "白" in text)
    if names_one_colour or count(caption, Kind.SETUP) or _NOT_PLAYED.search(text):
        raise Uncertain(text, line)


def _check_after(remark: list[Word], line: int) -> None:
    if not remark:
        return
    is_spoilt_move = re.fullmatch(r"[a-z]|[0-9]+[a-z]|[a-z]+[0-9][a-z0-9]*", remark[0].text)
    is_article = remark[0].text == "a" and len(remark) > 1 and remark[1].kind is Kind.STRAY
    if (is_spoilt_move and not is_article) or count(remark, Kind.POINT):
        raise Unexpected(remark[0].text, line)


def _without_dashes(words: list[Word], before: list[Word], after: list[Word]) -> list[Word]:
    """Next to a caption or a remark, `--` is no pass, and a colour or a number belongs to the remark."""
    start, end = 0, len(words)
    while before and (words[start].text == "--" or words[start].kind is Kind.FIGURE):
        start += 1
    while after and (words[end - 1].text == "--" or words[end - 1].kind in (Kind.COLOUR, Kind.FIGURE)):
        end -= 1
    return words[start:end]


@lru_cache(maxsize=4096)
def _words(part: str) -> tuple[Word, ...]:
    """The words in an unbroken run of letters, such as `h8i9`, `wh8` or `黑方停一手`."""
    if part in _FILLERS:
        return ()
    for kind, known in ((Kind.PASS, PASSES), (Kind.COLOUR, COLOURS), (Kind.SWAP, _SWAPS), (Kind.SETUP, _SETUP)):
        if part in known:
            return (Word(kind, part),)
    if re.fullmatch(r"[0-9]+[.、)]?", part):
        return (Word(Kind.FIGURE, part),) if part.isdigit() else (Word(Kind.NUMBER, part[:-1]),)
    if coloured := _COLOURED_MOVE.fullmatch(part):
        return Word(Kind.COLOUR, coloured[1]), Word(Kind.POINT, coloured[2])
    pieces = re.findall(f"{MOVE}|pass|{_CHINESE}", part)
    if "".join(pieces) != part:
        return (Word(Kind.STRAY, part),)
    if len(pieces) == 1:
        return (Word(Kind.POINT, part),)
    return tuple(word for piece in pieces for word in _words(piece))
