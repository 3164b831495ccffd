"""The engine's side of the Gomocup protocol.

The *manager* is the program that sends the commands. Points are `x,y` from 0 at the top left.
"""

from __future__ import annotations

import re
import time
from itertools import cycle
from random import Random
from typing import BinaryIO, Callable, Iterator

from gobang import __version__
from gobang.engine.core import layer, patterns
from gobang.engine.core.engine import TABLE_BITS, Engine, Stop
from gobang.engine.core.position import COMPILED
from gobang.engine.core.weights import STRONGEST, load_weights
from gobang.engine.players.openings import Opener
from gobang.model.actions import Place
from gobang.model.board import MAX_SIZE, Colour, Move, Point
from gobang.model.opening_rules import SWAP2, OpeningRule
from gobang.model.rules import Rule, forbidden_points

RULE_NUMBERS = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}
_RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 4: Rule.RENJU, 5: Rule.RENJU}
_YIXIN_RENJU = 2  # To any other manager, that number is the continuous game.
_BUILD = "compiled" if COMPILED else "uncompiled"
_ABOUT = f'name="Gobang", version="{__version__}", author="The Gobang authors", build="{_BUILD}"'
OWN_STONE = "1"  # The last field of a line of BOARD, for a stone of the engine that is to move.
OPPONENTS_STONE = "2"
_MAX_LINE = 4096
_QUOTED_CHARACTERS = 20  # An error message quotes at most this much of a bad line.
_MIN_SIZE = 5
_BASE_MEMORY = 24 << 20  # The bytes that Python and the pattern tables take.
_ENTRY_BYTES = 8
_MIN_TABLE_BITS = 12
_MAX_TABLE_BITS = 23
_DEFAULT_TURN_MILLISECONDS = 5000
_LONG_TURN_MILLISECONDS = 5000  # With less time for a move, the table is no larger than the default.
NO_LIMIT = 2**31 - 1  # The `time_left` of a game without a time limit.
_MOVES_TO_GO = 12  # A move takes at most the time left divided by this.
_SEARCH_SHARE = 0.97  # The share of a move's time that the search may use.
_RESERVE_SECONDS = 0.028  # This is kept back for the reply to travel, and for a busy machine.


class Refusal(Exception):
    """A command that is answered with ERROR."""


def to_text(point: Point, size: int) -> str:
    """Return a point as the protocol's `x,y`."""
    return f"{point.x},{size - 1 - point.y}"


def from_text(text: str, size: int) -> Point | None:
    """Return the point that the protocol's `x,y` names, which may be off the board, or None for any other text."""
    found = re.fullmatch(r"\s*(\d{1,4})\s*,\s*(\d{1,4})\s*", text)
    return Point(int(found[1]), size - 1 - int(found[2])) if found else None


def lines_of(stream: BinaryIO) -> Iterator[str]:
    """Yield a stream's lines that are not blank, whether they end in CR, LF or both. Very long ones are cut."""
    pending = b""
    while True:
        chunk = stream.read(_MAX_LINE)
        if not chunk:
            break
        *lines, pending = re.split(rb"[\r\n]", pending + chunk)
        pending = pending[:_MAX_LINE]
        yield from _not_blank(lines)
    yield from _not_blank([pending])


def _not_blank(lines: list[bytes]) -> Iterator[str]:
    for line in lines:
        text = line.decode("utf-8-sig", "replace").strip()
        if text:
            yield text


def _quoted(text: str) -> str:
    return ascii(text[:_QUOTED_CHARACTERS])


class Session:
    """One conversation with a manager, which holds the game so far and answers one command after another."""

    def __init__(self, lines: Iterator[str], clock: Callable[[], float] = time.monotonic) -> None:
        self.size = 0
        self.rule = Rule.FREESTYLE
        self._lines = lines
        self._clock = clock
        self._info = {
            "timeout_turn": _DEFAULT_TURN_MILLISECONDS,
            "timeout_match": 0,
            "time_left": NO_LIMIT,
            "max_memory": 0,
            "max_node": 0,
            "rule": 0,
        }
        self._stones: dict[Point, bool] = {}  # Whether each stone is our own, in playing order.
        self._engine: Engine | None = None
        self._engine_settings: tuple[int, Rule, int] | None = None  # The size, rule and table bits of that engine.
        self._asked = 0.0  # The time at which the present command was read.
        self._message = ""  # A MESSAGE line to send before the reply.
        self._for_yixin = False

    def replies(self) -> Iterator[str]:
        """Read commands until END or the end of input, and yield each line to send back."""
        commands: dict[str, Callable[[str], str]] = {
            "START": self._start,
            "RECTSTART": self._start,
            "RESTART": lambda text: self._start(str(self.size)),
            "BEGIN": lambda text: self._move(),
            "TURN": self._turn,
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2,
            "TAKEBACK": self._take_back,
            "PLAY": lambda text: self._add(text, own=True),
            "ABOUT": lambda text: _ABOUT,
            "YXBOARD": self._set_board,
            "YXSHOWFORBID": self._forbidden,
            "YXSHOWINFO": self._use_yixin_dialect,
            "YXHASHCLEAR": lambda text: "",
            "YXSTOP": lambda text: "",  # Commands are read between searches, so none is left to stop.
        }
        for line in self._lines:
            self._asked = self._clock()
            parts = line.split(maxsplit=1)
            word = parts[0].upper()
            rest = parts[1] if len(parts) > 1 else ""
            if word == "END":
                return
            if word == "INFO":
                self._take_info(rest)
                continue
            try:
                reply = commands[word](rest) if word in commands else f"UNKNOWN command {_quoted(word)}"
            except Refusal as refusal:
                reply = f"ERROR {refusal}"
            if self._message:
                yield self._message
            if reply:
                yield reply
            self._message = ""

    def choose(self, moves: list[Move], turn: Colour, deadline: float) -> Point:
        """Search until `deadline` and return the best move. A MESSAGE about the search goes out with the next reply."""
        engine = self.engine()
        engine.load(moves, turn)
        nodes = max(0, self._info["max_node"]) if len(engine.candidates()) > 1 else 1
        thought = engine.think(nodes, self._stop_at(deadline))
        taken = max(1, round(1000 * (self._clock() - self._asked)))
        self._message = f"MESSAGE depth {thought.depth} value {thought.value} nodes {thought.nodes} ms {taken}"
        return thought.point

    def table_bits(self) -> int:
        """Return the size of the transposition table as a power of two: at most half of the memory that is left."""
        allowed = self._info["max_memory"]
        bits = TABLE_BITS
        if allowed > 0:
            table_bytes = max(0, allowed - _BASE_MEMORY) // 2
            entries = table_bytes // _ENTRY_BYTES
            bits = min(_MAX_TABLE_BITS, max(_MIN_TABLE_BITS, entries.bit_length() - 1))
        if self._info["timeout_turn"] < _LONG_TURN_MILLISECONDS:
            return min(bits, TABLE_BITS)  # A large table would only slow a short game down.
        return bits

    def engine(self) -> Engine:
        """Return the engine, which is made anew if the size, the rule or the size of its table has changed."""
        settings = (self.size, self.rule, self.table_bits())
        if self._engine is None or settings != self._engine_settings:
            self._engine = None  # Free the old table first.
            self._engine = Engine(*settings, load_weights(STRONGEST))
            self._engine.be_thorough()
            self._engine_settings = settings
        return self._engine

    def _take_info(self, text: str) -> None:
        words = text.lower().split()
        if len(words) < 2:
            return
        key, value = words[:2]
        if key in self._info and re.fullmatch(r"-?\d{1,18}", value):
            self._info[key] = int(value)
            self._follow_rule()

    def _follow_rule(self) -> None:
        """Set `rule` from the number that INFO gave. An unknown number leaves it as it is."""
        if self._for_yixin and self._info["rule"] == _YIXIN_RENJU:
            self._info["rule"] = RULE_NUMBERS[Rule.RENJU]
        self.rule = _RULES.get(self._info["rule"], self.rule)

    def _use_yixin_dialect(self, text: str = "") -> str:
        self._for_yixin = True
        self._follow_rule()
        return ""

    def _start(self, text: str) -> str:
        """Start a game on a board given as one number, or as a width and a height.

        Only Yixin-Board separates the two by a space, so that turns its dialect on.
        """
        found = re.fullmatch(r"(?P<width>[0-9]{1,2})(?:(?P<separator>\s*,\s*|\s+)(?P<height>[0-9]{1,2}))?", text)
        if not found or not _MIN_SIZE <= int(found["width"]) <= MAX_SIZE:
            raise Refusal(f"the size must be {_MIN_SIZE} to {MAX_SIZE}")
        size = int(found["width"])
        if found["height"] and int(found["height"]) != size:
            raise Refusal("the board must be square")
        if found["separator"] and found["separator"].isspace():
            self._use_yixin_dialect()
        self.size = size
        self._stones.clear()
        self._engine = None  # What the engine learnt in the last game would mislead it in this one.
        for rule in Rule:  # Build every rule's tables now: INFO names the rule only once the clock runs.
            patterns.tables(rule)
            layer.packed_layers(rule is Rule.RENJU, load_weights(STRONGEST))
        self.engine()
        return "OK"

    def _point(self, text: str) -> Point:
        point = from_text(text, self.size)
        if not self.size:
            raise Refusal("START must come first")
        if not point or not point.is_on(self.size):
            raise Refusal(f"{_quoted(text)} is not a point of the board")
        return point

    def _add(self, text: str, own: bool) -> str:
        point = self._point(text)
        if point in self._stones:
            raise Refusal(f"{to_text(point, self.size)} is taken")
        self._stones[point] = own
        return to_text(point, self.size)

    def _turn(self, text: str) -> str:
        self._add(text, own=False)
        return self._move()

    def _take_back(self, text: str) -> str:
        if self._stones.pop(self._point(text), None) is None:
            raise Refusal("there is no stone there")
        return "OK"

    def _until_done(self) -> list[str]:
        """Read and return the lines up to DONE. Only one more is kept than the largest board has points."""
        lines: list[str] = []
        for line in self._lines:
            if line.upper() == "DONE":
                return lines
            if line.upper() == "END":
                raise SystemExit
            if len(lines) <= MAX_SIZE**2:
                lines.append(line)
        raise Refusal("DONE is missing")

    def _board(self, text: str) -> str:
        self._set_board(text)
        return self._move()

    def _set_board(self, text: str) -> str:
        """Replace the stones with those listed up to DONE. If a line is refused, the old stones stay."""
        lines = self._until_done()
        before = self._stones
        self._stones = {}
        try:
            for line in lines:
                point, _, owner = line.rpartition(",")
                if owner.strip() not in (OWN_STONE, OPPONENTS_STONE):
                    raise Refusal(f"{_quoted(line)} does not end in 1 or 2")
                self._add(point, own=owner.strip() == OWN_STONE)
        except Refusal:
            self._stones = before
            raise
        return ""

    def _forbidden(self, text: str) -> str:
        """Return the forbidden points as Yixin-Board wants them: two digits for each coordinate, and a full stop."""
        turn, moves = self._position()
        fouls = forbidden_points({point: colour for colour, point in moves}, self.size, self.rule, turn)
        digits = "".join(f"{point.x:02}{self.size - 1 - point.y:02}" for point in sorted(fouls))
        return f"FORBID {digits}."

    def _position(self) -> tuple[Colour, list[Move]]:
        """Return our colour and the moves so far. We are to move, and are White if we have fewer stones."""
        own_count = sum(1 for own in self._stones.values() if own)
        their_count = len(self._stones) - own_count
        turn = Colour.WHITE if own_count < their_count else Colour.BLACK
        return turn, [Move(turn if own else turn.other, point) for point, own in self._stones.items()]

    def _swap2(self, text: str) -> str:
        """Answer SWAP2BOARD: three opening stones for an empty board, or else SWAP or White's next move.

        The manager goes on with BOARD, so the stones are not kept.
        """
        points = [self._point(line) for line in self._until_done()]
        is_late = self._stop_at(self._deadline())
        if not self.size or len(points) not in (0, 3, 5) or len(set(points)) < len(points):
            raise Refusal("after START, SWAP2BOARD takes 0, 3 or 5 different points")
        moves = [Move(colour, point) for colour, point in zip(cycle(Colour), points)]
        if moves:
            point, blacks_value = Opener(self.engine(), moves, Random(), is_late).best_move()
            return "SWAP" if blacks_value > 0 else to_text(point, self.size)
        rule: OpeningRule = SWAP2
        for colour in (Colour.BLACK, Colour.WHITE, Colour.BLACK):
            action = Opener(self.engine(), moves, Random(), is_late).action(rule)
            assert isinstance(action, Place)
            moves.append(Move(colour, action.point))
            rule = rule.after(action)
        return " ".join(to_text(move.point, self.size) for move in moves)

    def _deadline(self) -> float:
        """Return the time at which the search for the present move must stop."""
        milliseconds = self._info["timeout_turn"]
        left = min(self._info["time_left"], self._info["timeout_match"] or NO_LIMIT)
        if left < NO_LIMIT:
            milliseconds = min(milliseconds, left // _MOVES_TO_GO)
        return self._asked + _SEARCH_SHARE * milliseconds / 1000 - _RESERVE_SECONDS

    def _stop_at(self, deadline: float) -> Stop:
        return lambda: self._clock() >= deadline

    def _move(self) -> str:
        if not self.size:
            raise Refusal("START must come first")
        if self._info["rule"] not in _RULES:
            raise Refusal("the rule must be 0, 1 or 4")
        turn, moves = self._position()
        try:
            point = self.choose(moves, turn, self._deadline())
        except ValueError:
            raise Refusal("no move is left") from None
        return self._add(to_text(point, self.size), own=True)


def serve(kind: type[Session] = Session) -> None:
    """Speak the protocol on the standard streams until END or the end of input."""
    with open(0, "rb", 0, closefd=False) as source, open(1, "wb", 0, closefd=False) as output:
        for reply in kind(lines_of(source)).replies():
            output.write(reply.encode() + b"\n")
