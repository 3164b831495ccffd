"""What one line of a move list says."""

from __future__ import annotations

import re

from gobang.formats import fields
from gobang.formats.errors import FAULTS, Uncertain
from gobang.formats.fields import Field
from gobang.formats.notation import MOVE
from gobang.formats.text import codes, hints, words
from gobang.formats.text.words import Kind, Word
from gobang.model.board import Colour
from gobang.model.errors import GobangError
from gobang.model.text import half_width

_REMARK = re.compile(r"\{[^{}]*\}|<(?!pass>)/?[a-z][^<>]*>|\([^()]*\)|(?<!\S)(?:#|//).*")
_RESULT = re.compile(
    r"(?:(?<![\w:.-])(?:a (?=draw))?(1-0|0-1|1/2-1/2|½-½|draw|[bw]\+(?:r|t|resign|time)?"
    r"|(?:black|white) (?:wins?|won|resigns|resigned))"
    r"|(?<![\u4e00-\u9fff])([黑白][方棋]?(?:中[盘盤]|[获獲])?(?:[胜勝]|认输|認輸)|和棋))\W{0,9}$"
)
_TO_MOVE = re.compile(
    r"\b(black|white)(?: to (?:move|play)| (?:moves |plays )?first| starts| begins|'s turn)\b"
    r"|\b(?:to move|to play|turn|next|first) ?: ?(black|white|b|w)\b(?! ?[a-z][0-9])"
    r"|([黑白])[方棋]?先(?![手生])[行走下]?|[轮輪]到?([黑白])[方棋]?[走下]?"
)
_WHITE_BEGINS = re.compile(r"^1\.? ?(?:\.\.\.?|…)")
_NEW_GAME = re.compile(r"\W{0,9}(?:game ?#?[0-9]|(?:second|third|next|another) game\W*$|第.{1,4}[局盘盤])")
_MOVE_ONE = re.compile(r"1\s*[.)、:](?![0-9])")
_PLAYERS = re.compile(r"^[^0-9()]{1,40}\((?:black|white)\)[^0-9()]{1,40}\((?:black|white)\)")
_DIMENSIONS = re.compile(r"(?<![\w.])([0-9]{1,2}) ?[x×*] ?\1(?![0-9])")
_BLANK_TURN = re.compile(r"[0-9](?: (?:[-–—_]|——|\.\.\.|…+) | ?, ?, ?)(?=[a-z][0-9])")
_POINT = re.compile(rf"(?<![a-z]){MOVE}")
_CLAUSE_END = re.compile(r";|\bvs\b")
_ONLY_NAMES = ("event", "title", "round", "date", "site", "next")
_SETUP_TAGS = ("fen", "ab", "aw", "setup", "position", "handicap")
_BARE_MOVES = re.compile(rf"(?ai)(?:{MOVE}[ ,]?){{1,700}}")
_PAIR = re.compile(r"\( ?([a-z]) ?, ?([0-9]{1,2}) ?\)")  # `(h,8)`
_DIAGRAM_ROW = re.compile(r"[0-9 |]{0,5}(?:[.+·_*xo●○┼-] {0,2}){9,26}[0-9 |]{0,5}")
_LABEL = re.compile(rf"\b(?:group|round|table|board|game|section|league|opening|room)\W{{1,3}}{MOVE}\b|{MOVE} ?[组台]")


class TextLine:
    """One line of a move list, sorted into its moves, fields, result and doubts. Most have just one of these."""

    __slots__ = (
        *("number", "text", "fields", "has_tags", "words", "code", "setup", "to_move", "result", "starts_game"),
        *("has_caption", "word_before", "word_after", "diagram_stones", "doubt", "fault"),
        *("begins", "is_unclear_heading", "names_players", "divides", "is_title"),
    )

    def __init__(self, number: int, text: str) -> None:
        self.number, self.text = number, text
        self.fields: list[Field] = []
        self.has_tags = False
        self.words: list[Word] = []  # the moves, with their numbers and colours
        self.code: codes.Code | None = None  # a whole game
        self.setup: codes.Code | None = None
        self.to_move: Colour | None = None
        self.begins: Colour | None = None  # unlike `to_move`, it means the same below the moves
        self.is_unclear_heading = False  # Above the moves it may change the game. Elsewhere it is a comment.
        self.is_title = False  # words that are no sentence and no comment
        self.names_players = False
        self.divides = False  # The moves below it may be another game.
        self.result = ""
        self.starts_game = False
        self.has_caption = False
        self.word_before = self.word_after = ""  # a lone unknown word, which between two moves may be a pass
        self.diagram_stones = 0
        self.doubt: Uncertain | None = None  # counts only if the text is a game at all
        self.fault: GobangError | None = None

    @property
    def is_play(self) -> bool:
        return bool(self.words or self.code or self.setup or self.fault)

    def points(self) -> list[str]:
        return [word.text for word in self.words if word.kind is Kind.POINT]


def parse(number: int, text: str, after_moves: bool) -> TextLine:
    line = TextLine(number, text)
    if _BARE_MOVES.fullmatch(text):  # Most lines of a long list are no more than this.
        line.words = words.split(text.lower())
        if all(word.kind is Kind.POINT for word in line.words):
            return line
        line.words = []
    try:
        _read(line, after_moves)
    except FAULTS as fault:
        line.fault = fault
    return line


def _read(line: TextLine, after_moves: bool) -> None:
    line.fields, text = fields.take_tags(line.text, line.number)
    line.has_tags = text != line.text
    _check_tags(line)
    line.code = codes.whole_game(half_width(text).lower().strip(), line.number)
    if line.code:
        return
    stated, text = fields.take_fields(text, line.number)
    line.fields += stated
    text = half_width(text).lower().strip()
    if _DIAGRAM_ROW.fullmatch(text) and not re.search("[xo][0-9]", text):
        line.diagram_stones = len(re.findall("[xo●○]", text))
        return
    line.starts_game = bool(_MOVE_ONE.match(text) or _NEW_GAME.match(text))
    line.setup, text = codes.take_setup(text, line.number)
    line.begins, text = hints.take_beginner(text)
    text = _take_to_move(line, text)
    with_remarks = text
    text = _take_remarks(line, text)
    text = _take_result(line, text)
    _take_moves(line, text, after_moves)
    _note_hints(line, with_remarks, text)


def _note_hints(line: TextLine, text: str, without_remarks: str) -> None:
    """Mark what was not understood, and yet may bear on the game. Where the line stands decides whether it does."""
    move = _POINT.search(text) if line.words else None
    heading = text[: move.start()] if move else text
    stated = [f"{each.name} {each.value.lower()}" for each in line.fields if each.name not in _ONLY_NAMES]
    clauses = [*_CLAUSE_END.split(heading), *stated]
    has_size = any(field.name == "size" for field in line.fields)
    line.is_unclear_heading |= any(map(hints.may_change_order, clauses))
    line.is_unclear_heading |= hints.speaks_of_size(heading) and not has_size
    line.names_players = hints.names_players(heading) and hints.names_players(without_remarks)
    line.divides = line.names_players or (hints.is_ruled(text) and not line.words)
    is_understood = any(word.kind is Kind.PASS for word in line.words)
    if not is_understood and not line.word_after and hints.speaks_of_passing(_after_last_move(text)):
        line.word_after = _after_last_move(text).strip()


def _after_last_move(text: str) -> str:
    return text[max((move.end() for move in _POINT.finditer(text)), default=0) :]


def _check_tags(line: TextLine) -> None:
    """Stones in a tag have no agreed form."""
    for tag in line.fields:
        said = words.split(tag.value.lower()) if tag.name in ("black", "white", "moves") else []
        lists_stones = len(said) > 1 and words.count(said, Kind.POINT) == len(said)
        if lists_stones or (tag.name in _SETUP_TAGS and tag.value != "0"):
            line.doubt = Uncertain(line.text, line.number)


def _take_to_move(line: TextLine, text: str) -> str:
    if _WHITE_BEGINS.match(text) and re.search(MOVE, text):
        line.to_move = Colour.WHITE
        return _WHITE_BEGINS.sub("", text)
    found = _TO_MOVE.search(text)
    if not found:
        return text
    line.to_move = words.COLOURS[found[found.lastindex or 0]]
    if re.search(MOVE, text[: found.start()]):
        line.fields.append(Field("next", line.to_move.value, line.number))
        line.to_move = None
    return f"{text[: found.start()]} {text[found.end() :]}"


def _take_remarks(line: TextLine, text: str) -> str:
    """Brackets round words are a remark. Round a point, a colour or a pass they are only brackets."""
    text = _PLAYERS.sub("players ", text, count=1)
    text = _PAIR.sub(r"(\1\2)", text)
    has_bare_point = re.search(rf"\b{MOVE}", _REMARK.sub(" ", text))
    last_move = max((move.start() for move in _POINT.finditer(text)), default=-1)

    def replacement(remark: re.Match[str]) -> str:
        inside = words.split(remark[0][1:-1]) if remark[0][0] in "({" else []
        if not inside or words.count(inside, Kind.STRAY):
            if len(inside) <= words.FEW and any(
                word.text.startswith(("pass", "停")) for word in inside if word.kind is Kind.PASS
            ):
                raise Uncertain(remark[0], line.number)
            if remark.end() <= last_move and len(inside) <= 2 * words.FEW and hints.speaks_of_passing(remark[0]):
                raise Uncertain(remark[0], line.number)
            line.fields += fields.in_title(remark[0], line.number)
            return " "
        if words.count(inside, Kind.POINT) and (has_bare_point or remark[0][0] == "{"):
            raise Uncertain(remark[0], line.number)  # a variation, or setup stones
        is_figure = words.count(inside, Kind.FIGURE) == len(inside)
        return " " if is_figure else f" {remark[0][1:-1]} "

    return _REMARK.sub(replacement, text).strip()


def _take_result(line: TextLine, text: str) -> str:
    found = _RESULT.search(text, max(0, len(text) - 40))
    if not found:
        return text
    line.result = found[1] or found[2]
    return text[: found.start()].rstrip("- ")


def _take_moves(line: TextLine, text: str, after_moves: bool) -> None:
    every = words.split(_DIMENSIONS.sub(" size ", _LABEL.sub(" label ", text)))
    strays = [word.text for word in every if word.kind is Kind.STRAY]
    span = words.moves_among(every, line.number, after_moves)
    if strays:
        line.fields += fields.in_title(text, line.number)
    if not span:
        _take_title(line, text, every, after_moves)
        return
    line.words = span.words
    line.has_caption = bool(re.match(r"(?:moves|棋谱|着法|手顺)\s*:", text))
    if len(span.before) == 1 and ":" not in text:
        line.word_before = span.before[0].text
    if len(span.after) == 1:
        line.word_after = span.after[0].text
    _check_separators(line, text)


def _take_title(line: TextLine, text: str, every: list[Word], after_moves: bool) -> None:
    """A line without moves may still head them, as `Black:` or `White Black` does."""
    said = [word for word in every if word.kind not in (Kind.FIGURE, Kind.NUMBER)]
    heads = [word.text for word in hints.without_column_heads(said)]
    line.is_title = bool(said) and all(word.kind is Kind.STRAY for word in said) and text[-1] not in ".!?。"
    if len(said) == 1 and said[0].kind in (Kind.SWAP, Kind.COLOUR, Kind.SETUP):
        line.words = said
    elif heads in (["white", "black"], ["白", "黑"]):
        line.to_move = Colour.WHITE  # the heads of two columns
    elif text in ("-", "–", "—", "...", "…"):
        line.word_after = text
    elif _may_hide_a_turn(said, after_moves):
        line.doubt = Uncertain(line.text, line.number)
    elif len(said) == 1 and said[0].kind is Kind.STRAY and not line.fields and not text.endswith(":"):
        line.word_after = said[0].text
    if not line.to_move:
        line.is_unclear_heading = hints.may_head_white_column(said)


def _may_hide_a_turn(title: list[Word], after_moves: bool) -> bool:
    points = words.count(title, Kind.POINT)
    if points == 1:
        return after_moves or any(word.kind in (Kind.COLOUR, Kind.SETUP) for word in title)
    has_pass = any(word.kind is Kind.PASS and word.text != "--" for word in title)
    return points > 1 or (has_pass and after_moves)


def _check_separators(line: TextLine, text: str) -> None:
    """A lone slash may part the colours, a lone dash may be a pass, and a lone figure a move without its letter."""
    kinds = [word.kind for word in line.words]
    if text.count("/") == 1 and Kind.COLOUR not in kinds and kinds.count(Kind.POINT) > 2:
        left, _, right = text.partition("/")
        if re.search(MOVE, left) and re.search(MOVE, right):
            raise Uncertain(line.text, line.number)
    blanks = _BLANK_TURN.findall(text)
    points = kinds.count(Kind.POINT)
    is_bare = Kind.COLOUR not in kinds and Kind.NUMBER not in kinds and Kind.FIGURE not in kinds
    if is_bare and points > words.FEW and 0 < len(blanks) < points // 2:  # too few to be the list's punctuation
        raise Uncertain(blanks[0][1:].strip(), line.number)
    if kinds.count(Kind.FIGURE) == 1 and len(kinds) > words.FEW:
        index = kinds.index(Kind.FIGURE)
        is_between_moves = kinds[index - 1 : index + 2 : 2] == [Kind.POINT, Kind.POINT]
        if is_between_moves and not re.search(rf"\b{line.words[index].text}:", text):
            raise Uncertain(line.words[index].text, line.number)
    if len(kinds) > words.FEW and all(word.text == "--" for word in line.words[1::2]):
        raise Uncertain("--", line.number)  # either dashes between moves, or one side's passes
