"""The grammar of a line of moves. A line with any word that is not listed here is no line of moves."""

from __future__ import annotations

import re
from enum import Enum
from typing import NamedTuple

from gobang.formats.errors import Uncertain
from gobang.formats.notation import MOVE
from gobang.model.board import Colour

COLOURS = {
    **dict.fromkeys(("black", "b", "x", "黑", "黒", "●", "⚫"), Colour.BLACK),
    **dict.fromkeys(("white", "w", "o", "白", "○", "⚪"), Colour.WHITE),
}
_PASS = r"pass(?:es)?|(?<!-)--(?!-)|停一?[手着]|[过過]|[脱脫]先|[虚虛][手着]|パス|пас"
_SWAP = r"swaps?|交[换換]"


class WordKind(Enum):
    """A kind of word in a line of moves. Its value is its lower-case pattern, and the first match applies."""

    POINT = rf"(?P<POINT>{MOVE})(?![0-9])[!?]{{0,2}}"
    PASS = rf"(?P<PASS>{_PASS})"
    SWAP = rf"(?:(?:black|white) |[黑白][方棋]?)?(?P<SWAP>{_SWAP})"
    CAPTION = r"(?P<CAPTION>moves|棋[谱譜]|着法|手[顺順]) ?:"
    OFFERS = rf"\((?P<OFFERS>(?:5[a-z][ :=]{{1,2}}{MOVE}[ ,;]{{0,2}})+)\)"
    COLOUR = rf"(?P<COLOUR>black|white|[bwxo](?={MOVE}|[^a-z]|$)|[黑黒白●○⚫⚪])(?: stones|[方棋子])?"
    REPLY_NUMBER = r"(?P<REPLY_NUMBER>[0-9]{1,6})\.? ?(?:\.\.\.?|…)"
    NUMBER = r"第?(?P<NUMBER>[0-9]{1,6})(?!:?[0-9])[.)手步]?"
    REMARK = r"(?P<REMARK>\{[^{}]*\}|\([^()]*\)|</?[a-z][^<>]*>|(?<!\S)(?:#|//).*|[0-9]{1,2}(?::[0-9]{2}){1,2})"
    GAP = r"(?P<GAP>(?<= )[-–—](?= )|/|,\s?,)"  # A gap may part two moves, or stand for one that is missing.
    SPACE = r"(?P<SPACE>[\s,;:.|、。\"'\[\]→>–—-])"
    UNKNOWN = r"(?P<UNKNOWN>[a-z]+|.)"


class Word(NamedTuple):
    """One word of a line of moves: its kind, and its text in lower case without the punctuation round it."""

    kind: WordKind
    text: str


TURNS = (WordKind.POINT, WordKind.PASS)
NUMBERS = (WordKind.NUMBER, WordKind.REPLY_NUMBER)
_KINDS = {kind.name: kind for kind in WordKind}
_WORD = re.compile("|".join(kind.value for kind in WordKind))
_BRACKETED_MOVE = re.compile(r"(?<![a-z])(black|white|[bw黑白]) ?\(([a-z]),? ?([0-9]{1,2})\)")
_BRACKETED_WORD = re.compile(rf"[(<]((?:(?:black|white) )?(?:{_PASS}|{_SWAP})|black|white|[bwxo黑白])[)>](?<!<b>)")


def split(text: str) -> list[Word]:
    """Split a line that is in lower case into its words.

    >>> [word.text for word in split("1. w(h,8) b:i9")]
    ['1', 'w', 'h8', 'b', 'i9']
    """
    text = _BRACKETED_MOVE.sub(r"\1 \2\3 ", text)
    text = _BRACKETED_WORD.sub(r" \1 ", text)
    words = []
    for found in _WORD.finditer(text):
        name = str(found.lastgroup)
        if name != "SPACE":
            words.append(Word(_KINDS[name], found[name]))
    return words


def of_kind(words: list[Word], *kinds: WordKind) -> list[str]:
    """Return the text of each word that is of one of these kinds."""
    return [word.text for word in words if word.kind in kinds]


def check_gaps(words: list[Word], line: int) -> None:
    """Refuse a dash, a slash or an empty cell that stands between some moves of a line and not between the others."""
    kinds = [word.kind for word in words]
    if (WordKind.POINT, WordKind.POINT) in zip(kinds, kinds[1:]):
        for before, word, after in zip(kinds, words[1:], kinds[2:]):
            if (before, word.kind, after) == (WordKind.POINT, WordKind.GAP, WordKind.POINT):
                raise Uncertain(word.text, line)
    every_second = [word.text for word in words[1::2]]
    if len(every_second) > 1 and set(every_second) == {"--"}:
        raise Uncertain("--", line)  # These are either dashes between the moves, or one side's passes.


def colours_first(words: list[Word]) -> list[Word]:
    """Return the words with each colour before its move, turning `h8 W i9 B` into `W h8 B i9`.

    The words are unchanged unless a colour follows every move.
    """
    places = [index for index, word in enumerate(words) if word.kind is WordKind.COLOUR]
    turns = [index for index, word in enumerate(words) if word.kind in TURNS]
    if places != [index + 1 for index in turns]:
        return words
    turned = list(words)
    for index in turns:
        turned[index], turned[index + 1] = words[index + 1], words[index]
    return turned
