"""What the coach asks of the engine: who wins by force, and how.

Its engine covers the board, so a decisive value from the search has met every defence and is a proof.
"""

from __future__ import annotations

from contextlib import contextmanager
from typing import Collection, Iterator, NamedTuple

from gobang.engine.core.engine import Engine, Stop
from gobang.engine.core.memory import Memory
from gobang.engine.core.patterns import FIVE
from gobang.engine.core.position import COMPILED, cell_of, point_of
from gobang.engine.core.prover import Prover
from gobang.engine.core.values import DECISIVE, PASS, WIN
from gobang.engine.core.weights import Weights
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.rules import Rule

LONGEST = 41  # plies of a win that the prover looks for
_RETRIES = (1, 4, 16)  # multiples of the budget, for a win that is known to be there


def budget(nodes: int) -> int:
    """The nodes to spend in place of `nodes`: the uncompiled engine is slow, and gets a hundredth."""
    return nodes if COMPILED else max(100, nodes // 100)


class Opinion(NamedTuple):
    """The best move found in a position, and its value for the player to move."""

    point: Point | None  # None if there is no legal move
    value: int
    by_threats: bool = False  # the value is the exact length of a win by fours and open threes

    @property
    def won(self) -> bool:
        return self.value > DECISIVE

    @property
    def lost(self) -> bool:
        return self.value < -DECISIVE


class Analyst:
    """Finds forced wins and longest defences in a position, and writes a win out to its five.

    Once `should_stop` is true it proves nothing more, and its estimates mean nothing.
    """

    def __init__(
        self, size: int, rule: Rule, should_stop: Stop, table_bits: int = 18, weights: Weights | None = None
    ) -> None:
        self.engine = Engine(size, rule, table_bits, weights)
        self.position = self.engine.position
        self.position.cover_board()
        self.should_stop = should_stop
        self._memory = Memory(min(17, table_bits))
        self._prover = Prover(self.position, self._memory)

    @property
    def turn(self) -> Colour:
        return Colour.WHITE if self.position.side else Colour.BLACK

    def load(self, stones: Stones, turn: Colour) -> None:
        """Raises ValueError if a stone is off the board."""
        self.engine.load([Move(colour, point) for point, colour in stones.items()], turn)

    def is_legal(self, point: Point) -> bool:
        return point.is_on(self.engine.size) and self.position.is_legal(cell_of(point))

    def makes_five(self, point: Point) -> bool:
        return self.position.threat(cell_of(point), self.position.side) == FIVE

    def can_move(self) -> bool:
        return any(self.engine.legal_points())

    def has_move_besides(self, points: Collection[Point]) -> bool:
        """Among those that matter: against a four or an open three, only the real replies do."""
        return any(point not in points for _, point in self.engine.candidates())

    @contextmanager
    def after(self, point: Point | None) -> Iterator[None]:
        """With a stone on this empty point, or after a pass."""
        self.position.play(cell_of(point) if point else PASS)
        try:
            yield
        finally:
            self.position.undo()

    def opinion(self, nodes: int) -> Opinion:
        """The shortest win by threats if there is one, else what the search finds."""
        if not self.can_move():
            return Opinion(None, 0)
        win = self.shortest_win(nodes // 4)
        if win:
            return Opinion(win[0], WIN - win[1], True)
        thought = self.engine.think(nodes, self.should_stop, hasty=True)
        return Opinion(thought.point, thought.value)

    def shortest_win(self, nodes: int, plies: int = LONGEST, quiet: int = 0) -> tuple[Point, int] | None:
        """The first move and the plies of the shortest forced win; None if none is found."""
        self._memory.begin(nodes, self.should_stop)
        for limit in range(1, min(plies, LONGEST) + 1, 2):
            if self._prover.wins(limit, quiet):
                return point_of(self._prover.best), limit
        return None

    def shortest_loss(self, nodes: int, plies: int = LONGEST) -> int | None:
        """In how many plies threats alone beat the player to move; None if that is not found."""
        self._memory.begin(nodes, self.should_stop)
        return next((limit for limit in range(2, min(plies, LONGEST) + 1, 2) if self._prover.loses(limit, 0)), None)

    def longest_defence(self, nodes: int, plies: int = LONGEST, quiet: int = 0) -> tuple[Point, bool]:
        """The move that holds out longest, and whether it too loses within `plies`. There must be a legal move."""
        self._memory.begin(nodes, self.should_stop)
        cell, lost = PASS, False
        for limit in range(2, min(plies, LONGEST) + 1, 2):
            lost = self._prover.loses(limit, quiet)
            if lost or self._memory.stopped:
                break
            cell = self._prover.best
        return point_of(cell) if cell != PASS else self.engine.think(1).point, lost

    def winning_line(self, attacker: Colour, nodes: int) -> list[Move]:
        """A win that is already proved, played out to the five. Empty if it cannot be found again."""
        line: list[Move] = []
        try:
            while not self.should_stop() and self.can_move():
                point = self._attack(nodes) if self.turn is attacker else self._defence(nodes)
                if not point:
                    break
                if self.makes_five(point):
                    return [*line, Move(attacker, point)] if self.turn is attacker else []
                line.append(Move(self.turn, point))
                self.position.play(cell_of(point))
            return []
        finally:
            for _ in line:
                self.position.undo()

    def _attack(self, nodes: int) -> Point | None:
        for factor in _RETRIES:
            opinion = self.opinion(nodes * factor)
            if opinion.won:
                return opinion.point
        return None

    def _defence(self, nodes: int) -> Point:
        if self.position.count(FIVE, self.position.side ^ 1):
            return self.engine.think(1).point
        point, lost = self.longest_defence(nodes)
        return point if lost else self.engine.think(nodes, self.should_stop).point
