"""The engine's entry: positions of the model in, points out."""

from __future__ import annotations

from array import array
from typing import Callable, Collection, Iterator, NamedTuple, Sequence

from gobang.engine.core.memory import LIST_SIZE, MAX_PLY, Memory
from gobang.engine.core.patterns import FIVE
from gobang.engine.core.position import Position, cell_of, point_of
from gobang.engine.core.search import Search
from gobang.engine.core.solver import Solver
from gobang.engine.core.values import DECISIVE, WIN
from gobang.engine.core.weights import Weights, load_weights
from gobang.model.board import Colour, Move, Point, all_points, centre
from gobang.model.rules import Rule

Stop = Callable[[], bool]
TABLE_BITS = 20  # 8 MiB
MAX_DEPTH = 60
_ROOT_NODES, _SHORTENING_NODES = 1_000_000, 20_000  # for the solver


def never_stop() -> bool:
    """The `Stop` of a caller who does not cancel."""
    return False


class Thought(NamedTuple):
    """The result of a search: the best move, its value and the effort that it took."""

    point: Point
    value: int  # for the player who moves there
    depth: int
    nodes: int


class Engine:
    """Finds best moves and forced wins for one board size and rule. Only one thread may use it at a time."""

    def __init__(self, size: int, rule: Rule, table_bits: int = TABLE_BITS, weights: Weights | None = None) -> None:
        weights = weights or load_weights()
        self.size = size
        self.rule = rule
        self.position = Position(size, rule, weights)
        self._memory = Memory(table_bits)
        self._proofs = Memory(max(10, table_bits - 2))
        self._solver = Solver(self.position, self._proofs)
        self._search = Search(self.position, self._memory, self._solver, weights)
        self._found = array("i", [0]) * LIST_SIZE
        self._skipped: list[Point] = []

    def load(self, moves: Sequence[Move], turn: Colour) -> None:
        """Raises ValueError if a move is off the board or on a stone."""
        self.position.load(moves, turn)

    def vary(self, noise: int, salt: int) -> None:
        """Blur each estimate by up to `noise`, a power of two, in a way that `salt` fixes."""
        self._search.noise, self._search.salt = max(0, noise - 1), salt & 0xFFFFFF

    def be_thorough(self, is_thorough: bool = True) -> None:
        """Ask the solver too, for both sides, so that no win by fours is overlooked. Its nodes come on top."""
        self._search.is_thorough = is_thorough

    def legal_points(self) -> Iterator[Point]:
        return (point for point in all_points(self.size) if self.position.is_legal(cell_of(point)))

    def candidates(self, least: int = 0) -> list[tuple[int, Point]]:
        """The legal moves that matter, each after its priority, the likeliest first."""
        moves = sorted(self._found[: self.position.moves(self._found, 0, least)], reverse=True)
        return [(move >> 11, point_of(move & 2047)) for move in moves if self.position.is_legal(move & 2047)]

    def think(
        self,
        nodes: int = 0,
        should_stop: Stop | None = None,
        depth: int = MAX_DEPTH,
        hasty: bool = False,
        without: Collection[Point] = (),
    ) -> Thought:
        """The best move found within `nodes` (0 for no limit) and `depth`. Raises ValueError if there is no move.

        If `hasty`, the first win or loss found will do, however long it is. `without` must leave one of the candidates.
        """
        position, search, memory = self.position, self._search, self._memory
        self._skip(without)
        candidates = [candidate for candidate in self.candidates() if candidate[1] not in without]
        point = candidates[0][1] if candidates else self._last_resort()
        if position.count(FIVE, position.side):
            return Thought(point, WIN - 1, 0, 0)
        memory.begin(nodes, should_stop)
        search.best = cell_of(point)
        value, reached = position.evaluate(), 0
        if position.decided() < 0:
            return Thought(point, 2 - WIN, 0, 0)
        self._proofs.begin(0, should_stop)
        search.forget_replies()
        win = self._win_by_fours() if search.is_thorough and not without else None
        if win:
            return win
        for target in range(1, min(depth, MAX_DEPTH) + 1):
            found = self._widening(target, value)
            if memory.stopped:
                break
            value, reached = found, target
            if abs(value) > DECISIVE and (hasty or target > WIN - abs(value) + 2):
                break
        return Thought(point_of(search.best), value, reached, memory.nodes)

    def expected_line(self, first: Point, plies: int) -> list[Point]:
        """This move, and the play that the last searches expect after it."""
        position, line = self.position, [self._play(first)]
        while len(line) < plies:
            cell = self._search.expected()
            if not cell or not position.is_legal(cell) or position.count(FIVE, position.side):
                break
            line.append(self._play(point_of(cell)))
        for _ in line:
            position.undo()
        return line

    def forced_win(
        self, nodes: int = 0, should_stop: Stop | None = None, threes: bool = True, plies: int = MAX_PLY
    ) -> list[Point]:
        """The shortest win by threats for the player to move, against the longest defence; empty if none is found.

        The line ends in a five. `nodes` limits the proof; writing out its line takes a little more.
        """
        self._proofs.begin(nodes, should_stop)
        length = self._shortest(plies, threes)
        self._proofs.begin(0, should_stop)
        line: list[Point] = []
        start = self.position.ply
        while length > 1 and not self._proofs.stopped:
            line.append(self._play(point_of(self._solver.best)))
            replies = [point for _, point in self.candidates()] or [self._last_resort()]
            line.append(self._play(max(replies, key=lambda reply: self._resistance(reply, length - 2, threes))))
            length = self._shortest(length - 2, threes)
        while self.position.ply > start:
            self.position.undo()
        return [*line, point_of(self._solver.best)] if length == 1 else []

    def _win_by_fours(self) -> Thought | None:
        """Any such win first, and then shorter ones for as long as they come cheaply."""
        win, plies = None, self._solver.win_by_fours(MAX_PLY - 1, _ROOT_NODES)
        while plies:
            win = Thought(point_of(self._solver.best), WIN - plies, plies, self._proofs.nodes)
            plies = self._solver.win_by_fours(plies - 2, _SHORTENING_NODES)
        return win

    def _skip(self, points: Collection[Point]) -> None:
        for point in self._skipped:
            self._search.skipped[cell_of(point)] = 0
        self._skipped, self._search.skips = list(points), bool(points)
        for point in points:
            self._search.skipped[cell_of(point)] = 1

    def _play(self, point: Point) -> Point:
        self.position.play(cell_of(point))
        return point

    def _shortest(self, plies: int, threes: bool) -> int:
        for limit in range(1, min(plies, MAX_PLY - 1) + 1, 2):
            length = self._solver.win_within(limit, threes)
            if length or self._proofs.stopped:
                return length
        return 0

    def _resistance(self, reply: Point, plies: int, threes: bool) -> int:
        self._play(reply)
        length = self._shortest(plies, threes)
        self.position.undo()
        return length

    def _widening(self, depth: int, guess: int) -> int:
        """Search in a window round the last value, and widen it until the value lies inside."""
        below = above = self._search.window if depth > 3 and abs(guess) < DECISIVE else 2 * WIN
        while True:
            alpha, beta = max(-WIN, guess - below), min(WIN, guess + above)
            guess = self._search.run(depth, alpha, beta)
            if self._memory.stopped or alpha < guess < beta:
                return guess
            widened = 2 * WIN if abs(guess) > DECISIVE else 2 * max(below, above)
            below, above = (widened, above) if guess <= alpha else (below, widened)

    def _last_resort(self) -> Point:
        """With no move that matters, block the worst threat; on an empty board, take the centre."""
        position, middle = self.position, centre(self.size)

        def urgency(point: Point) -> tuple[int, int]:
            distance = abs(point.x - middle.x) + abs(point.y - middle.y)
            return position.threat(cell_of(point), position.side ^ 1), -distance

        return max(self.legal_points(), key=urgency)
