"""Reading what a text says about a game beside its moves, such as its players, rule and size.

A *field* is one such statement. It is written with a name (`Rule: Renju`), as a *tag* (`[Round "2"]`), or as a *phrase*
without a name (`White to move`). A *title* is any other line of words, which may still name a rule or a size.
"""

from __future__ import annotations

import re
from typing import Iterable, NamedTuple

from gobang.formats import rows, vocabulary
from gobang.formats.errors import Contradiction, Unexpected, UnknownRule
from gobang.formats.notation import MOVE
from gobang.model.board import Colour
from gobang.model.rules import Rule
from gobang.model.text import half_width

_SPELLINGS = {
    "black": "black|黑方|黑棋|执黑|執黑|黑",
    "white": "white|白方|白棋|执白|執白|白",
    "event": "event|tournament|league|赛事|比赛|賽事|比賽",
    "date": "date|日期",
    "round": "round|轮次|輪次",
    "result": "result|winner|结果|結果|胜负|勝負",
    "rule": "rules?|rule ?set|variant|规则|規則",
    "fouls": "forbidden(?: moves| points)?|fouls|renju|禁手",
    "size": "(?:board[ _]?)?size|sz|棋[盘盤](?:大小|尺寸)?|路数|路數|尺寸",
}
_TAG = re.compile(r'\[\s*(\w{1,40})\s+["“]([^"“”]{0,1000})["”]\s*\]')
_ANY_NAME = "|".join(f"(?P<{name}>{spellings})" for name, spellings in _SPELLINGS.items())
_FIELD = re.compile(rf'(?i)(?<![a-z])(?:{_ANY_NAME})"?\s{{0,9}}[:：=]')
# A value that starts with a move or a pass, and so is not a player's name.
_TURN = re.compile(rf"(?i)[\W\d]{{0,9}}(?:(?:{MOVE}){{1,700}}|{'|'.join(vocabulary.PASSES)})(?![a-z0-9])")
_SIZE = re.compile(r"(?i)\D{0,9}?(\d{1,9})(?: ?[x×*:] ?(\d{1,9}))?")
_SIZE_IN_TITLE = re.compile(
    r"(?i)(?<![\w.])\d\d?(?: ?[x×*] ?\d\d?(?![\d.])| lines)|(?<!\d)\d\d?(?:路|×\d\d?)|(?<=\bsize)\W{1,3}\d\d?\b"
    r"|(?<=\bboard)[:=] ?(?:13|15|19|20)\b"  # Other numbers are a team's boards.
)
_UNITS = ("", *"一二三四五六七八九")
_CHINESE_SIZES = {("", "十", "二十")[size // 10] + _UNITS[size % 10]: size for size in range(9, 27)}
_CHINESE_SIZE = re.compile(rf"(?<![第十{''.join(_UNITS)}])({'|'.join(_CHINESE_SIZES)})路(?=\b|[棋盘盤五连連])")
_BY = re.compile(r"(?i)(?<=\d)(?:[ -]by[ -]| ?乘 ?| [×*] )(?=\d)")
_LINES = re.compile(r"(?i)(?<=\d\d)(?:[ -]line\b| 路)")
_RULE_BY_FOULS = {
    **dict.fromkeys(("yes", "on", "true", "有", "是", "开", "開"), "renju"),
    **dict.fromkeys(("no", "off", "false", "none", "无", "無", "否", "关", "關"), "no fouls"),
}
_OTHER_GAMES = re.compile(r"(?i)(?:rules?\W{1,3})?(caro|pente|connect ?6|六子棋)(?: rules?)?")
_SIDE = r"(black|white|[黑白])[方棋]?"
# A phrase is a field that is written without a name. Each pattern is in lower case, and has to match a whole clause.
_PHRASES = (
    ("next", rf"{_SIDE}(?: to (?:move|play)(?: and win)?|'s turn)"),
    ("next", rf"(?:(?:to move|to play|turn|next) ?: ?|[轮輪]到?){_SIDE}[走下]?"),
    ("next", rf"{_SIDE}先[行走下]?"),
    ("first", rf"{_SIDE}(?:(?: goes| went| moves| moved| plays| played)? first| starts| begins| opens|先手)"),
    ("first", rf"(?:(?:first|starting)(?: player| move)?|先手方?) ?: ?{_SIDE}"),
)
_COLUMN_HEADS = re.compile(rf"(?:(?:no\.?|#|move|序[号號]|回合|手[数數]) )?{_SIDE} (?!\1){_SIDE}")
_TERMS_PHRASE = re.compile(
    r"(?:[ :]?(?:\d\d?(?: ?[x×*] ?\d\d?|路| lines)|(?:board|size):? \d\d|board|size|棋[盘盤]"
    r"|rules?|renju|free-?style|gomoku|caro|pente|connect ?6|[连連]珠|[五六]子棋|[有无無]禁手?))+"
)
_LONGEST_PHRASE = 40
_CLAUSE = re.compile(rf"[#/ ]{{0,9}}(.{{1,{_LONGEST_PHRASE}}}?)(?: ?[,;.。] ?(?=\D|$)|: ?(?={MOVE}|1\.)|$)")
SIDES = ("first", "next")  # These fields name the side that begins, and the side to move.
DETAILS = ("event", "round", "date", "site", "title")  # These fields say nothing about the play.
_AROUND_VALUE = " \t,;|&\"'，；。\u3000"


class Field(NamedTuple):
    """One statement about a game, such as its rule or a player's name, with the number of its line."""

    name: str
    value: str
    line: int


class Fields:
    """The statements about one game, or one list of games."""

    def __init__(self, fields: Iterable[Field] = ()) -> None:
        self._by_name: dict[str, dict[str, Field]] = {}
        self.add(fields)

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def add(self, fields: Iterable[Field]) -> None:
        for field in fields:
            self._by_name.setdefault(field.name, {}).setdefault(field.value, field)

    def all(self, name: str) -> list[Field]:
        """Return the fields of this name, one for each different value, in the order in which they were added."""
        return list(self._by_name.get(name, {}).values())

    def get(self, name: str) -> str:
        """Return the first value of the field with this name, or "" if there is none."""
        return next(iter(self._by_name.get(name, ())), "")

    def rule(self, chosen: Rule | None) -> Rule | None:
        """Return the `chosen` rule, else the stated one, else the one that the event or a title names.

        Returns None if there is none of these. Raises UnknownRule or Contradiction for a bad statement.
        """
        if chosen:
            return chosen
        stated = None
        for field in self.all("rule"):
            if vocabulary.is_unknown_rule(field.value):
                raise UnknownRule(field.value, field.line)
            rule = vocabulary.parse_rule(field.value)
            if stated and rule and rule is not stated:
                raise Contradiction(field.value, field.line)
            stated = stated or rule
        if stated:
            return stated
        headings = self.all("event") + self.all("title")
        implied = {vocabulary.rule_of_event(field.value) for field in headings} - {None}
        return implied.pop() if len(implied) == 1 else None

    def size(self, known: int = 0) -> int:
        """Return the stated board size, or else `known`, which is the size that the format itself gives, or 0.

        Raises Contradiction if any two sizes differ.
        """
        for field in self.all("size"):
            found = _SIZE.match(_plain_sizes(half_width(field.value)))
            if not found:
                raise Unexpected(field.value, field.line)
            size = rows.square(int(found[1]), int(found[2] or found[1]))
            if known and size != known:
                raise Contradiction(field.value, field.line)
            known = size
        return known


def take_tags(text: str, line: int) -> tuple[list[Field], str]:
    """Return the tags on a line, such as `[Round "2"]`, and the rest of the line."""
    if "[" not in text:
        return [], text
    tags = [Field(_tag_name(name), value.strip(), line) for name, value in _TAG.findall(text) if value.strip("? ")]
    return tags, _TAG.sub(" ", text)


def take_fields(text: str, line: int) -> tuple[list[Field], str]:
    """Return the named fields on a line, and the rest of it. `Black: Li` is a field, and `Black: h8` is not."""
    if not re.search("[:：=]", text):
        return [], text
    names = list(_FIELD.finditer(text))
    starts = [name.start() for name in names] + [len(text)]
    fields = []
    rest = [text[: starts[0]]]
    for name, end in zip(names, starts[1:]):
        kind = str(name.lastgroup)
        value = text[name.end() : end]
        if kind in ("black", "white") and (_TURN.match(half_width(value)) or not value.strip()):
            rest.append(name[0] + value)
            continue
        value = value.strip(_AROUND_VALUE)
        if kind == "fouls" and value.lower() in _RULE_BY_FOULS:
            fields.append(Field("rule", _RULE_BY_FOULS[value.lower()], line))
        elif kind == "fouls":
            rest.append(text[name.start() : end])
        elif value:
            fields.append(Field(kind, value, line))
    return fields, " ".join(rest)


def take_phrases(text: str, line: int) -> tuple[list[Field], str]:
    """Return the phrases that a line in lower case begins with, such as `19x19, white to move`, and the rest of it."""
    cells = " ".join(re.sub(r'[,;|"]', " ", text).split())
    if heads := _COLUMN_HEADS.fullmatch(cells):
        return [Field("first", _side(heads[1]), line), Field("columns", cells, line)], ""
    whole = _phrase(cells, line)
    if whole:
        return whole, ""
    phrases: list[Field] = []
    position = 0
    while clause := _CLAUSE.match(text, position):
        stated = _phrase(clause[1], line)
        if not stated:
            break
        phrases += stated
        position = clause.end()
    return phrases, text[position:]


def sizes_mentioned(text: str, line: int) -> list[Field]:
    """Return the board sizes that prose speaks of. They set no size, but the game has to agree with them."""
    sizes = " ".join(_SIZE_IN_TITLE.findall(_plain_sizes(text)))
    return [Field("mentioned size", size, line) for size in re.findall(r"\d+", sizes)]


def in_title(text: str, line: int) -> list[Field]:
    """Return the fields for the rule and the size that a title names, as in `Renju, 15x15`."""
    text = text.strip(_AROUND_VALUE + "#/(){}")
    fields = [Field("size", size, line) for size in _SIZE_IN_TITLE.findall(_plain_sizes(text))]
    if other := _OTHER_GAMES.fullmatch(text):
        fields.append(Field("rule", other[1], line))
    elif vocabulary.rule_of_event(text):
        fields.append(Field("title", text, line))
    return fields


def in_lines(lines: Iterable[tuple[int, str]]) -> Fields:
    """Return the fields in these numbered lines, which stand above or below a format's own rows."""
    found = Fields()
    for line, text in lines:
        tags, text = take_tags(text, line)
        fields, text = take_fields(text, line)
        found.add([*tags, *fields, *in_title(text, line)])
    return found


def is_field(text: str) -> bool:
    """Return whether a line starts with a field for the rule or the size, and so is not a player's name."""
    name = _FIELD.match(text)
    return bool(name and name.lastgroup in ("rule", "size"))


def _phrase(clause: str, line: int) -> list[Field]:
    """Return the fields that a clause states, or none if it is not a phrase."""
    for name, pattern in _PHRASES:
        if found := re.fullmatch(pattern, clause):
            return [Field(name, _side(found[1]), line)]
    is_terms = len(clause) <= _LONGEST_PHRASE and _TERMS_PHRASE.fullmatch(_plain_sizes(clause))
    return in_title(clause, line) if is_terms else []


def _side(word: str) -> str:
    colour = Colour.BLACK if word in ("black", "黑") else Colour.WHITE
    return colour.value


def _plain_sizes(text: str) -> str:
    """Return the text with its sizes respelled: `十九路` and `19-line` as `19路`, and `19 by 19` as `19×19`."""
    text = _CHINESE_SIZE.sub(lambda found: f"{_CHINESE_SIZES[found[1]]}路", text)
    return _LINES.sub("路", _BY.sub("×", text))


def _tag_name(name: str) -> str:
    """Return the field name for a tag's name, such as `rule` for `Variant`."""
    known = _FIELD.fullmatch(name + ":")
    return str(known.lastgroup) if known else name.lower()
