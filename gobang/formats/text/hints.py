"""What words that are no moves speak of: who begins, a pass, the size, or another game. All are in lower case here."""

from __future__ import annotations

import re

from gobang.formats.notation import MOVE
from gobang.formats.text.words import COLOURS, Kind, Word
from gobang.model.board import Colour

_SIDE = r"(\bblack\b|\bwhite\b|[黑白])[方棋子]?"
_BEGINS = re.compile(
    rf"(?:^|(?<=[,.;:({{#。]))\s?"
    rf"(?:{_SIDE} ?(?:(?:goes|went|played|moved|is|was) first|opens|opened|started|began|先手)"
    rf"|(?:(?:first|starting) (?:player|move|colou?r|side)|先手方?|先行方?) ?: ?{_SIDE})"
    rf"(?= ?(?:$|[,.;)}}。!]|:? ?{MOVE} {MOVE}))"
)
_BLACK = re.compile(r"\bblack|黑")
_WHITE = re.compile(r"\bwhite|白")
_NO_TURN = r"(?![ -](?:game|round|match|place|prize|board|win|victory|loss|mistake|time))"
_EARLIER = re.compile(
    rf"\b(?:first|1st)\b{_NO_TURN}|\b(?:start(?:s|ed|er|ing)?|beg[ia]ns?|opens|opened|opener|opening move|sente)\b"
    r"|先[手行走下攻着著落]|[黑白][方棋子]?先\b|首[手着著]|第一[手步]|起手"
)
_LATER = re.compile(rf"\b(?:second|2nd)\b{_NO_TURN}|[后後][手行走下]")
_NEGATION = re.compile(r"\b(?:not|never)\b|n't|[不非]")
_TURN = re.compile(r"\bto (?:go|move|play)\b|\b(?:turn|on move|reversed|inverted)\b|[颠顛]倒|[该該][黑白]")
_PASSING = re.compile(
    r"\b(?:pass(?:e[sd]|ing)?|skip\w*|tenuki|no (?:move|play|stone)|(?:moves|plays|black|white) (?:again|twice))\b"
    r"|(?:\bnot|n't) (?:move|play)\W*$|\b(?:miss|forfeit|lose|lost|waive|gives? up|gave up)\w* (?:\w+ )?(?:turn|move)"
    r"|(?<![暂暫不])停|放[弃棄]|[弃棄][权權]|[不未没沒][走下落]子?(?![\u4e00-\u9fff])|[虚虛][手着著]|[脱脫]先|跳[过過]|\b空[手着著过過]?\b"
    r"|[让讓空]一[手着著步]|[连連][走下][两兩]"
)
_SIZE = re.compile(
    r"\bsize\b|\b(?:large|big|small)(?:g?er)? board|\bgo board|[0-9]{2}[ -]?(?:board|grid|rows)\b|\bgrid\W+[0-9]"
    r"|teen(?:[ -]by[ -]|[ -]line)|[大小围圍]棋[盘盤]|尺寸|[0-9十][一三五七九]? ?[道线線]棋?[盘盤]"
)
_PLAYERS = re.compile(r"\w\)? (?:vs?\.?|versus) \w|[^\0-~] ?vs\.? ?[^\0-~]|\w [对對] \w|\w[对對][阵陣战戰]\w")
_RULED = re.compile(r"([-=_*~#—─━═])(?: ?\1){2}")
_COLUMN_HEADS = ("no", "nr", "num", "number", "n", "turn", "序号", "序號", "回合", "手数", "手數", "步数", "步數")


def take_beginner(text: str) -> tuple[Colour | None, str]:
    """The side that a whole clause such as `White goes first` names; and the rest of the line."""
    found = _BEGINS.search(text)
    if not found:
        return None, text
    return COLOURS[found[1] or found[2]], f"{text[: found.start()]} {text[found.end() :]}"


def may_change_order(text: str) -> bool:
    """Whether it speaks of a colour and of order, other than of Black as first or of White as second."""
    black, white = _BLACK.search(text), _WHITE.search(text)
    if not (black or white):
        return False
    earlier, later = _EARLIER.search(text), _LATER.search(text)
    is_denied = (earlier or later) and _NEGATION.search(text)
    return bool((white and earlier) or (black and later) or is_denied or _TURN.search(text))


def speaks_of_passing(text: str) -> bool:
    return bool(_PASSING.search(text))


def speaks_of_size(text: str) -> bool:
    return bool(_SIZE.search(text))


def names_players(text: str) -> bool:
    return bool(_PLAYERS.search(text))


def is_ruled(text: str) -> bool:
    """A line such as `-----`, or `=== Final ===`."""
    return bool(_RULED.match(text))


def without_column_heads(title: list[Word]) -> list[Word]:
    return [word for word in title if word.text not in _COLUMN_HEADS]


def may_head_white_column(title: list[Word]) -> bool:
    """Whether a line of words may be the head of a table in which White's column comes before Black's."""
    places = [index for index, word in enumerate(title) if word.kind is Kind.COLOUR]
    if [COLOURS[title[index].text] for index in places] != [Colour.WHITE, Colour.BLACK]:
        return False
    return places[1] == places[0] + 1 or title[0].text in _COLUMN_HEADS
