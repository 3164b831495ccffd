"""Recognising the words, in several languages, with which files name a result, a rule or a pass."""

from __future__ import annotations

import re

from gobang.model.board import Colour
from gobang.model.rules import Ending, Outcome, Rule
from gobang.model.text import half_width

ENDINGS = {"R": Ending.RESIGNATION, "T": Ending.TIME}
PASSES = frozenset(
    {"pass", "passes", "passed", "skip", "tenuki", "--", "пас", "パス"}
    | {"停一手", "停一着", "停着", "停手", "脱先", "脫先", "虚手", "虛手", "虚着", "弃权一手", "过", "過"}
)
_WINS = {
    Colour.BLACK: r"B|BLACK|1[-:]0|(?:BLACKW[IO]NS?|WHITE(?:RESIGN|LOS)).*"
    r"|(?:黑|先手)[方棋]?(?:中[盘盤]|[获獲])?[胜勝].*|(?:白|[后後]手)[方棋]?(?:认输|認輸|[负負])",
    Colour.WHITE: r"W|WHITE|0[-:]1|(?:WHITEW[IO]NS?|BLACK(?:RESIGN|LOS)).*"
    r"|(?:白|[后後]手)[方棋]?(?:中[盘盤]|[获獲])?[胜勝].*|(?:黑|先手)[方棋]?(?:认输|認輸|[负負])",
}
_NUMBERED_RULES = {"0": Rule.FREESTYLE, "1": Rule.STANDARD, "4": Rule.RENJU}  # Gomocup's numbers for the rules.
_NO_FOULS = r"[无無]禁|[没不沒][有带设帶設]禁|\b(?:no|without) (?:forbidden|fouls?|restrictions?)|\bno[nt][- ]renju"
_STANDARD = r"standard|exact(?:ly)? ?(?:five|5)|no overlines?|标准|標準|长连不|長連不"
_FREESTYLE = r"\bfree|five or more|自由"
_RENJU = (
    r"renju|рэндзю|\brif\b|soosyrv|yamaguchi|taraguchi|tarannikov|sakata|(?<!五子)[连連]珠|禁手|有禁"
    r"|山口|索索夫|塔拉|五手[两二n]打"
)
# Rule names that say how a game opens, or that a Go editor writes. They do not say what wins.
_SILENT = r"\W*$|go-?moku|gobang|five.in|swap|(?:long ?)?pro\b|五子|unknown|none|default"
# An event's name is read more strictly: Yamaguchi is also a town, and 五子连珠 is any five-in-a-row.
_IN_EVENTS = {
    Rule.RENJU: r"(?<![a-z])renju(?![a-z]|\.[a-z])|рэндзю|(?<!五子)[连連]珠|有禁|(?:soosyrv|taraguchi)",
    Rule.STANDARD: r"^standard[\d_ ]*$|standard (?:gomoku|league|rule)|(?:gomoku|gomocup|rules?)[\W\d]{1,9}standard",
    Rule.FREESTYLE: r"free-?style|^fastgame",
}


def parse_result(text: str) -> Outcome | None:
    """Return the outcome that a result such as `B+R`, `1-0` or `黑胜` states, or None if it is not understood."""
    text = text.upper().replace(" ", "")
    if text in ("0", "DRAW", "JIGO", "1/2-1/2", "½-½", "0.5-0.5") or text.startswith(("和", "平")):
        return Outcome(None, Ending.UNSTATED)
    if text.startswith(("B+", "W+")):
        return Outcome(Colour(text[0]), ENDINGS.get(text[2:3], Ending.UNSTATED))
    for colour, words in _WINS.items():
        if re.fullmatch(words, text):
            return Outcome(colour, Ending.UNSTATED)
    return None


def parse_rule(text: str) -> Rule | None:
    """Return the rule that the value of a field such as `RU` names, or None if it names none of ours."""
    text = half_width(text).lower().strip()
    if re.search(_NO_FOULS, text):
        return Rule.STANDARD if re.search(_STANDARD, text) else Rule.FREESTYLE
    for rule, words in ((Rule.RENJU, _RENJU), (Rule.STANDARD, _STANDARD), (Rule.FREESTYLE, _FREESTYLE)):
        if re.search(words, text):
            return rule
    return _NUMBERED_RULES.get(text)


def is_unknown_rule(text: str) -> bool:
    """Return whether a rule field names a rule that Gobang does not play, such as Caro."""
    return not parse_rule(text) and not re.match(_SILENT, half_width(text).lower().strip())


def rule_of_event(text: str) -> Rule | None:
    """Return the rule that the name of a league, an event or a title names, or None unless it names just one."""
    if not text:
        return None
    text = half_width(text).lower()
    if re.search(_NO_FOULS, text):
        return None if "有禁" in text else parse_rule(text)
    rules = [rule for rule, words in _IN_EVENTS.items() if re.search(words, text)]
    if len(rules) != 1 or (rules == [Rule.RENJU] and "gomoku" in text):
        return None
    return rules[0]
