"""Finding reasons to doubt that a line of prose is harmless. A match here can refuse a game, but never change it."""

from __future__ import annotations

import re

# Only points of the usual boards count, so that `U12` is a name. `<h1>` is no point either.
_POINT = r"(?<![a-z<])(?<!</)[a-t](?:[01]?[1-9]|[12]0)(?![0-9])"
_BLACK = r"\bblack|黑"
_WHITE = r"\bwhite|白"
_OF_PLAY = r"\b(?! (?!move|stone|player|to\b|in\b|black|white)[a-z])"  # A `first meeting` is not a first move.
_EARLIER = (
    rf"\b(?:first|1st){_OF_PLAY}|\b(?:start|beg[ia]n|open[se]|opening move|sente)"
    r"|先[手行走下攻着著落]|白[方棋子]?先(?!生)|首[手着著]|第一[手步]|起手"
)
_LATER = rf"\b(?:second|2nd){_OF_PLAY}|[后後][手行走下]"
_TURN = r"\bto (?:go|move|play)\b|\b(?:turn|on move|reversed|inverted)\b|[颠顛]倒|[该該轮輪]到?[黑白]"
_PASSING = (
    r"\b(?:pass(?:e[sd]|ing)?\b|skip|tenuki|no (?:move|play|stone)|again|twice|turn\b)|(?:not|n't) (?:move|play)"
    r"|[停弃棄空虚虛过過]|[脱脫]先|[不未没沒][走下落]|[让讓]一|[连連][走下]"
)
_SETUP = r"\b(?:set-?up|handicap|fen|a[bw])\b|[摆擺让讓]子|初始"
_SIZE = (
    r"\bsize\b|\b(?:large|big|small|go)\w{0,3} board|[0-9]{2}[ -]?(?:board|grid)|teen[ -](?:by|line)"
    r"|[大小围圍]棋[盘盤]|尺寸|[0-9十][一三五七九]? ?[道线線]棋?[盘盤]"
)

# A clause above the moves is in doubt if it matches all the patterns of one row.
_DOUBTS = (
    (_WHITE, _EARLIER),
    (_BLACK, _LATER),
    (_BLACK, _EARLIER, r"\bnot\b|n't|[不非]"),
    (f"{_BLACK}|{_WHITE}", f"{_TURN}|{_PASSING}|{_POINT}"),
    (_POINT, f"{_EARLIER}|move|position"),
    (r"\bwhite\W{1,9}black\b|白方?\W{1,9}黑",),  # White's column may come before Black's.
    (r"^(?:no|move|序[号號]|回合)\W{1,9}(?:black|white|[黑白]方?)\W*$",),  # One colour heads a column alone.
    (_SETUP,),
)


def points(text: str) -> list[str]:
    """Return the words in lower-case text that look like points."""
    return re.findall(_POINT, text)


def may_be_moves(text: str) -> bool:
    """Return whether a line begins like a move, or names two points."""
    named = points(text)
    begins_with_point = re.match(rf"[\W\d第手]{{0,12}}(?:(?:black|white|[bw黑白][方棋]?)[\W\d]{{1,4}})?{_POINT}", text)
    has_move_number = re.match(r"[0-9]{1,3}[.)、] ", text)
    return len(named) > 1 or bool(begins_with_point or (named and has_move_number))


def may_change_the_start(text: str) -> bool:
    """Return whether words above the moves may let White begin, or put stones on the board."""
    clauses = re.split(r";|\bvs\b", text)
    for clause in clauses:
        for patterns in _DOUBTS:
            if all(re.search(pattern, clause) for pattern in patterns):
                return True
    return False


def speaks_of_size(text: str) -> bool:
    return bool(re.search(_SIZE, text))


def speaks_of_passing(text: str) -> bool:
    return bool(re.search(_PASSING, text))
