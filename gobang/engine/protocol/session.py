"""The commands of the Gomocup protocol itself."""

from __future__ import annotations

import re
import time
from itertools import cycle
from random import Random
from typing import Callable, Collection, Dict, Iterator, Optional

from gobang import __version__
from gobang.engine.core import layer, patterns
from gobang.engine.core.engine import Engine, SearchResult, Stop, never_stop
from gobang.engine.core.position import COMPILED
from gobang.engine.core.weights import STRONGEST, load_weights
from gobang.engine.players.openings import Opener
from gobang.engine.protocol.limits import Limits
from gobang.engine.protocol.wire import OPPONENTS_STONE, OWN_STONE, from_text, to_text
from gobang.model.actions import Action, Place
from gobang.model.board import MAX_SIZE, Colour, Move, Point
from gobang.model.opening_rules import SWAP2, OpeningRule
from gobang.model.rules import Rule

Commands = Dict[str, Callable[[str], Optional[str]]]
_BUILD = "compiled" if COMPILED else "uncompiled"
_ABOUT = f'name="Gobang", version="{__version__}", author="The Gobang authors", build="{_BUILD}"'
_QUOTED_CHARACTERS = 20  # An error message quotes at most this much of a bad line.
_MIN_SIZE = 5
_QUIET_SECONDS = 0.1  # The depths that a search passes in this time are not reported.
_REPORTED_PLIES = 12


class Refusal(Exception):
    """A command that is answered with ERROR."""


def _quoted(text: str) -> str:
    return ascii(text[:_QUOTED_CHARACTERS])


def as_moves(points: list[Point]) -> list[Move]:
    return [Move(colour, point) for colour, point in zip(cycle(Colour), points)]


class Session:
    """One conversation with a manager, which holds the game so far and answers one command after another.

    `has_a_stop` says whether the manager has asked meanwhile for the present command to end.
    """

    def __init__(
        self,
        lines: Iterator[str],
        send: Callable[[str], object],
        has_a_stop: Stop = never_stop,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.size = 0
        self.limits = Limits()
        self._lines = lines
        self._send = send
        self._has_a_stop = has_a_stop
        self._clock = clock
        self._stones: dict[Point, bool] = {}  # Whether each stone is our own, in playing order.
        self._engine: Engine | None = None
        self._engine_settings: tuple[int, Rule, int] | None = None  # The size, rule and table bits of that engine.
        self._asked = 0.0  # The time at which the present command was read.
        self._deadline = 0.0

    @property
    def rule(self) -> Rule:
        return self.limits.rule or Rule.FREESTYLE

    def run(self) -> None:
        """Answer commands until END or the end of input."""
        commands = self._commands()
        for line in self._lines:
            self._asked = self._clock()
            self._deadline = self._asked + self.limits.seconds
            word, *rest = line.split(maxsplit=1)
            word = word.upper()
            if word == "END":
                return
            try:
                reply = commands[word]("".join(rest)) if word in commands else f"UNKNOWN command {_quoted(word)}"
            except Refusal as refusal:
                reply = f"ERROR {refusal}"
            if reply:
                self._send(reply)

    def choose(self, moves: list[Move], turn: Colour) -> Point:
        """Search within the limits and return the best move, with a MESSAGE for each depth and one at the end."""

        def report_unless_early(thought: SearchResult) -> None:
            if self._clock() - self._asked > _QUIET_SECONDS:
                self._report(thought)

        engine = self.engine()
        engine.load(moves, turn)
        nodes = self.limits.nodes if len(engine.candidates()) > 1 else 1
        without = self._points_left_out()
        thought = engine.think(nodes, self._should_stop, self.limits.depth, without=without, report=report_unless_early)
        self._report(thought)
        return thought.point

    def engine(self) -> Engine:
        """Return the engine, which is made anew if the size, the rule or the size of its table has changed."""
        settings = (self.size, self.rule, self.limits.table_bits)
        if self._engine is None or settings != self._engine_settings:
            self._engine = None  # Free the old table first.
            self._engine = Engine(*settings, load_weights(STRONGEST))
            self._engine.be_thorough()
            self._engine_settings = settings
        return self._engine

    def _commands(self) -> Commands:
        """Return a function for each command, which takes the rest of its line and returns any reply."""
        return {
            "INFO": self.limits.take,
            "START": self._start,
            "RECTSTART": self._start,
            "RESTART": lambda text: self._start(str(self.size)),
            "BEGIN": lambda text: self._move(self.choose),
            "TURN": self._turn,
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2,
            "TAKEBACK": self._take_back,
            "PLAY": lambda text: self._add(text, own=True),
            "ABOUT": lambda text: _ABOUT,
        }

    def _should_stop(self) -> bool:
        return self._has_a_stop() or self._clock() >= self._deadline

    def _points_left_out(self) -> Collection[Point]:
        """Return the points that the search of the loaded position must not choose."""
        return ()

    def _report(self, thought: SearchResult, prefix: str = "") -> None:
        taken = max(1, round(1000 * (self._clock() - self._asked)))
        figures = f"depth {thought.depth} value {thought.value} nodes {thought.nodes} ms {taken}"
        self._send(f"MESSAGE {prefix}{figures} line {self._line_of(thought)}")

    def _line_of(self, thought: SearchResult) -> str:
        return " ".join(map(self._name_of, self.engine().expected_line(thought.point, _REPORTED_PLIES)))

    def _name_of(self, point: Point) -> str:
        """Return a point's name, such as h8, on the manager's board."""
        return str(point)

    def _start(self, text: str) -> str:
        """Start a game on a board given as one number, or as a width and a height."""
        found = re.fullmatch(r"(?P<width>[0-9]{1,2})(?:(?:\s*,\s*|\s+)(?P<height>[0-9]{1,2}))?", text)
        if not found or not _MIN_SIZE <= int(found["width"]) <= MAX_SIZE:
            raise Refusal(f"the size must be {_MIN_SIZE} to {MAX_SIZE}")
        size = int(found["width"])
        if found["height"] and int(found["height"]) != size:
            raise Refusal("the board must be square")
        self.size = size
        self._stones.clear()
        if not self.limits.is_for_yixin:  # Yixin-Board sends START before nearly every position.
            self._engine = None  # What the engine learnt in the last game would mislead it in this one.
        for rule in Rule:  # Build every rule's tables now: INFO names the rule only once the clock runs.
            patterns.tables(rule)
            layer.rows_for(rule is Rule.RENJU, load_weights(STRONGEST))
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
        return self._move(self.choose)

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
        return self._move(self.choose)

    def _set_board(self, text: str) -> None:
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

    def _position(self) -> tuple[Colour, list[Move]]:
        """Return our colour and the moves so far. We are to move, and are White if we have fewer stones."""
        own_count = sum(1 for own in self._stones.values() if own)
        their_count = len(self._stones) - own_count
        turn = Colour.WHITE if own_count < their_count else Colour.BLACK
        return turn, [Move(turn if own else turn.other, point) for point, own in self._stones.items()]

    def _opening_points(self, *counts: int) -> list[Point]:
        """Read the points up to DONE, of which there must be one of these numbers."""
        return self._checked(list(map(self._point, self._until_done())), *counts)

    def _checked(self, points: list[Point], *counts: int) -> list[Point]:
        if not self.size or len(points) not in counts or len(set(points)) < len(points):
            raise Refusal(f"after START, this takes {' or '.join(map(str, counts))} different points")
        return points

    def _opener(self, points: list[Point]) -> Opener:
        return Opener(self.engine(), as_moves(points), Random(), self._should_stop)

    def _open(self, rule: OpeningRule, points: list[Point], count: int) -> list[Action]:
        """Return the engine's next `count` actions under an opening rule, with these points on the board."""
        points = list(points)
        actions = []
        for _ in range(count):
            action = self._opener(points).action(rule)
            if isinstance(action, Place) and rule.wants_a_stone:
                points.append(action.point)
            rule = rule.after(action)
            actions.append(action)
        return actions

    def _swap2(self, text: str) -> str:
        """Answer SWAP2BOARD: three opening stones for an empty board, or else SWAP or White's next move.

        The manager goes on with BOARD, so the stones are not kept.
        """
        points = self._opening_points(0, 3, 5)
        if points:
            point, blacks_value = self._opener(points).best_move()
            return "SWAP" if blacks_value > 0 else to_text(point, self.size)
        return " ".join(to_text(each.point, self.size) for each in self._open(SWAP2, [], 3) if isinstance(each, Place))

    def _move(self, choose: Callable[[list[Move], Colour], Point]) -> str:
        """Add the move that `choose` returns for the position, and return it as the reply."""
        if not self.size:
            raise Refusal("START must come first")
        if not self.limits.rule:
            raise Refusal("the rule must be 0, 1 or 4")
        turn, moves = self._position()
        try:
            point = choose(moves, turn)
        except ValueError:
            raise Refusal("no move is left") from None
        return self._add(to_text(point, self.size), own=True)
