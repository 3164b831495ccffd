"""The questions that the coach asks of the engine: who wins by force, and how.

The analyst's engine considers every point of the board, so a win or a loss that its search reports has met every
defence, and is a proof. A win *by threats* uses only fours and open threes, and a *quiet* move is neither of these.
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

LONGEST_WIN = 41  # The plies of the longest win that the prover looks for.
# The sizes of an analyst's transposition table, as powers of two.
SMALL_TABLE_BITS = 17
MEDIUM_TABLE_BITS = 18
LARGE_TABLE_BITS = 19
_RETRY_FACTORS = (1, 4, 16)  # The multiples of the budget that are tried in turn, for a win that is known to be there.
_PROVER_DIVISOR = 4  # For an opinion, the prover gets the search's nodes divided by this.
_UNCOMPILED_DIVISOR = 100
_UNCOMPILED_MIN_NODES = 100


def budget(nodes: int) -> int:
    """Return the nodes to spend in place of `nodes`: all if the engine is compiled, and otherwise a hundredth."""
    return nodes if COMPILED else max(_UNCOMPILED_MIN_NODES, nodes // _UNCOMPILED_DIVISOR)


class ProvedWin(NamedTuple):
    """A forced win for the player to move: its first move, and the plies to its five."""

    point: Point
    plies: int


class Opinion(NamedTuple):
    """The best move found in a position, and its value for the player to move."""

    point: Point | None  # This is None if there is no legal move.
    value: int
    by_threats: bool = False  # Whether the value is the exact length of a win by fours and open threes.

    @property
    def won(self) -> bool:
        return self.value > DECISIVE

    @property
    def lost(self) -> bool:
        return self.value < -DECISIVE


class Analyst:
    """A finder of forced wins and longest defences in one position, which can also play a win out to its five.

    Once `should_stop` is true it proves nothing more, and its estimates mean nothing.
    """

    def __init__(
        self,
        size: int,
        rule: Rule,
        should_stop: Stop,
        table_bits: int = MEDIUM_TABLE_BITS,
        weights: Weights | None = None,
    ) -> None:
        self.engine = Engine(size, rule, table_bits, weights)
        self.position = self.engine.position
        self.position.cover_board()
        self.should_stop = should_stop
        self._memory = Memory(min(SMALL_TABLE_BITS, table_bits))
        self._prover = Prover(self.position, self._memory)

    @property
    def turn(self) -> Colour:
        return Colour.WHITE if self.position.side else Colour.BLACK

    def load(self, stones: Stones, turn: Colour) -> None:
        """Set up the position to analyse. Raises ValueError if a stone is off the board."""
        self.engine.load([Move(colour, point) for point, colour in stones.items()], turn)

    def is_legal(self, point: Point) -> bool:
        return point.is_on(self.engine.size) and self.position.is_legal(cell_of(point))

    def makes_five(self, point: Point) -> bool:
        return self.position.threat(cell_of(point), self.position.side) == FIVE

    def can_move(self) -> bool:
        return any(self.engine.legal_points())

    def has_move_besides(self, points: Collection[Point]) -> bool:
        """Return whether there is a move other than `points`. Against a four or an open three, only replies count."""
        return any(point not in points for _, point in self.engine.candidates())

    @contextmanager
    def after(self, point: Point | None) -> Iterator[None]:
        """Play a stone on an empty point, or pass for None, and take it back at the end of the `with` block."""
        self.position.play(cell_of(point) if point else PASS)
        try:
            yield
        finally:
            self.position.undo()

    def opinion(self, nodes: int) -> Opinion:
        """Return the best move and its value: the shortest win by threats if one is found, or else the search's."""
        if not self.can_move():
            return Opinion(None, 0)
        win = self.shortest_win(nodes // _PROVER_DIVISOR)
        if win:
            return Opinion(win.point, WIN - win.plies, by_threats=True)
        thought = self.engine.think(nodes, self.should_stop, hasty=True)
        return Opinion(thought.point, thought.value)

    def shortest_win(self, nodes: int, plies: int = LONGEST_WIN, quiet: int = 0) -> ProvedWin | None:
        """Return the shortest forced win within `plies` and `quiet` quiet moves, or None if none is found."""
        self._memory.begin(nodes, self.should_stop)
        for limit in range(1, min(plies, LONGEST_WIN) + 1, 2):
            if self._prover.wins(limit, quiet):
                return ProvedWin(point_of(self._prover.best), limit)
        return None

    def shortest_loss(self, nodes: int, plies: int = LONGEST_WIN) -> int | None:
        """Return the plies in which threats alone beat the player to move, or None if no such loss is found."""
        self._memory.begin(nodes, self.should_stop)
        for limit in range(2, min(plies, LONGEST_WIN) + 1, 2):
            if self._prover.loses(limit, quiet=0):
                return limit
        return None

    def longest_defence(self, nodes: int, plies: int = LONGEST_WIN, quiet: int = 0) -> tuple[Point, bool]:
        """Return the move that holds out longest, and whether it too loses within `plies`. A legal move must exist."""
        self._memory.begin(nodes, self.should_stop)
        cell = PASS
        lost = False
        for limit in range(2, min(plies, LONGEST_WIN) + 1, 2):
            lost = self._prover.loses(limit, quiet)
            if lost or self._memory.stopped:
                break
            cell = self._prover.best
        point = point_of(cell) if cell != PASS else self.engine.think(nodes=1).point
        return point, lost

    def winning_line(self, attacker: Colour, nodes: int) -> list[Move]:
        """Return both sides' moves to the five of a win that is already proved. Empty if it cannot be found again."""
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
        """Return a winning move, searching harder each time that none is found; None if that fails."""
        for factor in _RETRY_FACTORS:
            opinion = self.opinion(nodes * factor)
            if opinion.won:
                return opinion.point
        return None

    def _defence(self, nodes: int) -> Point:
        """Return the block of a four, or the longest defence to a win by threats, or else the search's best move."""
        if self.position.count(FIVE, self.position.side ^ 1):
            return self.engine.think(nodes=1).point
        point, lost = self.longest_defence(nodes)
        return point if lost else self.engine.think(nodes, self.should_stop).point
