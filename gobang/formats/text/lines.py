"""Classifying one line of a move list as moves, fields or prose, and reading what it says."""

from __future__ import annotations

import re
from typing import NoReturn

from gobang.formats import fields
from gobang.formats.errors import FAULTS, Uncertain, Unexpected
from gobang.formats.fields import Field
from gobang.formats.notation import MOVE
from gobang.formats.text import codes, prose, words
from gobang.formats.text.words import Word, WordKind
from gobang.model.errors import GobangError
from gobang.model.text import half_width

_BARE_MOVES = re.compile(rf"(?:{MOVE}[ ,]?)+")
_BY_COLOUR = re.compile(rf"(?=.*,)((?:{MOVE},)*{MOVE})/((?:{MOVE},)*{MOVE})")
_RESULT = re.compile(
    r"(?<![\w:.-])(1-0|0-1|1/2-1/2|½-½|draw|[bw]\+(?:r|t|resign|time)?|(?:black|white) (?:wins?|won|resigns|resigned)"
    r"|[黑白][方棋]?(?:中[盘盤]|[获獲])?(?:[胜勝]|认输|認輸)|和棋|resigns?|(?<=[0-9] )\*)"
    r"[\s.!。,;\"]{0,9}$"
)
_HEADING = re.compile(r"(?P<players>(?:[^\W\d]+ ){1,3}(?:vs\.?|[对對])(?: [^\W\d]+){1,3})|game \d+|第\w{1,3}[局盘盤]")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
# A refused line counts as the moves of a damaged game if it has this many points for each unknown word.
_POINTS_PER_UNKNOWN = 6
_POINTS_PER_UNKNOWN_WITH_RESULT = 3
# How many words like a point a field may hold, since `Group A1` only looks like one. The default is 1.
_MOST_POINTS_IN_FIELD = {"rule": 0, "size": 0, **dict.fromkeys(fields.DETAILS, 2)}
_NOT_MOVES = (WordKind.REMARK, WordKind.GAP)


class TextLine:
    """One line of a move list. A line without moves, a code or fields is prose."""

    def __init__(self, number: int, paragraph: int, text: str) -> None:
        self.number = number
        self.paragraph = paragraph
        self.text = text
        self.words: list[Word] = []
        self.code: codes.Code | None = None
        self.is_play = False  # Whether the line holds moves, setup stones, a swap or offers.
        self.fields: list[Field] = []
        self.result = ""
        self.is_prose = False  # This is also true of a line of moves that ends in a remark about passing.
        # Whether the line may mean that White begins, that there are setup stones, or that the board has another size.
        # Such a line refuses a game only if it stands above the moves.
        self.may_change_the_start = False
        self.fault: GobangError | None = None  # A fault refuses the game wherever the line stands.

    def points(self) -> list[str]:
        return words.of_kind(self.words, WordKind.POINT)

    def names(self) -> set[str]:
        """Return the names of the line's fields."""
        return {field.name for field in self.fields}

    def has_tags(self) -> bool:
        return bool(self.fields) and self.text.startswith("[")

    def move_number(self) -> int | None:
        """Return the number that the line gives to its first move."""
        for word in self.words:
            if word.kind in words.TURNS:
                break
            if word.kind in words.NUMBERS:
                return int(word.text)
        return None


def parse(number: int, paragraph: int, text: str) -> TextLine:
    """Return the line with its moves and fields read. An error is stored in its `fault`, and not raised."""
    line = TextLine(number, paragraph, text)
    try:
        _read(line)
    except FAULTS as fault:
        line.fault = fault
    return line


def _read(line: TextLine) -> None:
    plain = _plain(line.text)
    if _BARE_MOVES.fullmatch(plain):  # Most lines of a long list are no more than this.
        line.words = [Word(WordKind.POINT, name) for name in re.findall(MOVE, plain)]
        line.is_play = True
    elif code := codes.of_link(plain, line.number):
        line.words = [Word(WordKind.POINT, name) for name in code.moves]
        line.code = code
        line.is_play = True
    elif not _read_moves_and_fields(line):
        _read_prose(line, _ADDRESS.sub("link", plain))


def _read_moves_and_fields(line: TextLine) -> bool:
    """Fill in the line and return True if all of it is moves or fields. Otherwise return False."""
    tags, rest = fields.take_tags(line.text, line.number)
    named, rest = fields.take_fields(rest, line.number)
    phrases, rest = fields.take_phrases(_plain(rest), line.number)
    code, rest = codes.take_setup(rest, line.number)
    result = _RESULT.search(rest)
    if result:
        rest = rest[: result.start()]
    by_colour = _BY_COLOUR.fullmatch(rest)
    if by_colour:
        rest = f"b {by_colour[1]} w {by_colour[2]}"
    line_words = words.split(rest)
    is_play = bool(code or words.of_kind(line_words, WordKind.SWAP, WordKind.OFFERS, *words.TURNS))
    is_field = (tags or named or phrases or result) and not re.search(r"\w", rest)
    is_all_play = is_play and not words.of_kind(line_words, WordKind.UNKNOWN)
    if not is_field and not is_all_play:
        return False
    line.is_play = is_play
    line.code = code
    line.result = result[1] if result else ""
    line.fields = tags + named + phrases
    for field in tags + named:
        _check_field(line, field)
    if line.is_play:
        line.words = words.colours_first([word for word in line_words if word.kind not in _NOT_MOVES])
        words.check_gaps(line_words, line.number)
        _read_remarks(line, line_words)
    return True


def _check_field(line: TextLine, field: Field) -> None:
    """Refuse a field that may hold stones, which have no agreed form, and note one that may change the start."""
    value = _ADDRESS.sub("link", _plain(field.value))
    if len(prose.points(value)) > _MOST_POINTS_IN_FIELD.get(field.name, 1):
        raise Uncertain(line.text, line.number)
    if field.name not in fields.DETAILS and value != "0":
        line.may_change_the_start |= prose.may_change_the_start(f"{field.name} {value}")


def _read_remarks(line: TextLine, line_words: list[Word]) -> None:
    """Refuse a remark that is a variation or may stand for a pass, and add the fields that remarks state."""
    for index, (kind, remark) in enumerate(line_words):
        if kind is not WordKind.REMARK or remark.startswith("<"):
            continue
        text = remark.strip("(){}#/ ")
        phrases, rest = fields.take_phrases(text, line.number)
        inside = words.split(rest)
        if words.of_kind(inside, *words.TURNS) and not words.of_kind(inside, WordKind.UNKNOWN):
            raise Uncertain(remark, line.number)
        if prose.speaks_of_passing(text):
            if index == len(line_words) - 1:
                line.is_prose = True
            elif line_words[index + 1].kind not in words.NUMBERS:
                raise Uncertain(remark, line.number)
        if rest:
            line.fields += fields.sizes_mentioned(text, line.number)
            if index == 0 and prose.may_change_the_start(text):
                line.may_change_the_start = True
        elif index > 0 and any(phrase.name in fields.SIDES for phrase in phrases):
            raise Uncertain(remark, line.number)
        else:
            line.fields += phrases


def _read_prose(line: TextLine, text: str) -> None:
    """Fill in a line of prose with the doubts that it raises, or refuse it if it may be moves.

    Only a heading and the name of a rule are ever taken from prose.
    """
    line.is_prose = True
    line_words = words.split(text)
    unknown = words.of_kind(line_words, WordKind.UNKNOWN)
    if prose.may_be_moves(text):
        _refuse(line, text, line_words)
    tags, _ = fields.take_tags(line.text, line.number)
    named, _ = fields.take_fields(line.text, line.number)
    if any(field.name in ("rule", "gametype") for field in tags + named):
        raise Uncertain(line.text, line.number)
    if not unknown:
        line.words = [word for word in line_words if word.kind is WordKind.CAPTION]
    line.fields = fields.sizes_mentioned(text, line.number)
    is_only_colours = bool(words.of_kind(line_words, WordKind.COLOUR)) and not re.search(r"\w", "".join(unknown))
    is_unknown_size = prose.speaks_of_size(text) and not line.fields
    line.may_change_the_start = is_only_colours or is_unknown_size or prose.may_change_the_start(text)
    line.fields += [field for field in fields.in_title(text, line.number) if field.name == "title"]
    if heading := _HEADING.fullmatch(text):
        line.fields.append(Field("players" if heading["players"] else "game", text, line.number))


def _refuse(line: TextLine, text: str, line_words: list[Word]) -> NoReturn:
    """Refuse a line that could be moves or prose. One that is mostly points counts as the moves of a damaged game."""
    unknown = words.of_kind(line_words, WordKind.UNKNOWN)
    points = words.of_kind(line_words, WordKind.POINT)
    result = _RESULT.search(text)
    points_per_unknown = _POINTS_PER_UNKNOWN_WITH_RESULT if result else _POINTS_PER_UNKNOWN
    if len(points) >= points_per_unknown * max(1, len(unknown)):
        line.is_play = True
        line.words = [word for word in line_words[:1] if word.kind is WordKind.NUMBER]
        line.result = result[1] if result else ""
    if unknown and _BARE_MOVES.match(text) and len(points) > len(unknown):
        raise Unexpected(unknown[0], line.number)
    raise Uncertain(line.text, line.number)


def _plain(text: str) -> str:
    """Return the text in lower case and half-width characters, with single spaces."""
    return " ".join(half_width(text).lower().split())
