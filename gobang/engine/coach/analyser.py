"""The best few moves of a position, each with its line, from a search that deepens until it is stopped."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Iterator

from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst, budget
from gobang.engine.coach.knowledge import KNOWLEDGE, Opinion, value_of_move
from gobang.engine.coach.lines import BestLine, Report
from gobang.engine.core.engine import MAX_DEPTH, Stop
from gobang.engine.core.values import DECISIVE, WIN
from gobang.engine.players.errors import BadMove
from gobang.engine.players.outside import OutsideEngine
from gobang.model.board import Move, Point, all_points, centre, symmetries_of
from gobang.model.snapshot import Snapshot

_FIRST_DEPTH = 2
_ESTIMATED_PLIES = 12  # The most plies shown of a line that is not proved.
# The prover gets _PROOF_NODES, plus the nodes that the search has taken so far divided by _PROOF_DIVISOR.
_PROOF_NODES = budget(3_000)
_PROOF_DIVISOR = 6
# A hunt gets as many, plus _HUNT_FACTOR times the search's nodes, up to _HUNT_NODES.
_HUNT_FACTOR = 2
_HUNT_NODES = budget(200_000)
_LINE_NODES = budget(20_000)  # The budget for each move of a proved line, when it is played out to the five.


class Analyser:
    """A source of best lines for one position after another, which keeps its engine's tables between them.

    Only one thread may use it at a time.
    """

    def __init__(self) -> None:
        self._analyst: Analyst | None = None

    def reports(self, position: Snapshot, count: int, should_stop: Stop) -> Iterator[Report]:
        """Return an iterator over the `count` best lines at each depth. It ends when stopped, or if all are proved."""
        analyst = self._analyst
        if not analyst or (analyst.engine.size, analyst.engine.rule) != (position.size, position.rule):
            analyst = self._analyst = None  # This frees the old tables before the new ones are made.
            analyst = Analyst(position.size, position.rule, should_stop, LARGE_TABLE_BITS)
            self._analyst = analyst
        analyst.should_stop = should_stop
        analyst.load(position.stones, position.turn)
        if position.is_over() or not analyst.can_move():
            return iter([Report(0, [])])
        return _Deepening(analyst, position, count).reports()


def outside_report(program: Path, position: Snapshot, seconds: float, should_stop: Stop) -> Report:
    """Run an outside Gomocup engine and return its best move as a report without a value. Raises an EngineFailed."""
    if position.is_over():
        return Report(0, [])
    with closing(OutsideEngine([str(program.absolute())], program.parent)) as engine:
        engine.start(position.size, position.rule, seconds, should_stop)
        moves = [Move(colour, point) for point, colour in position.stones.items()]
        point = engine.choose(moves, position.turn, seconds, should_stop)
    if point in position.stones:
        raise BadMove(str(point))
    return Report(0, [BestLine((point,), 0)])


class _Deepening:
    """The iterative deepening of one position. A move that is proved to win or to lose is not searched again."""

    def __init__(self, analyst: Analyst, position: Snapshot, count: int) -> None:
        self._analyst = analyst
        self._size = position.size
        self._symmetries = symmetries_of(position.stones, self._size)
        # On the empty board the search sees no edge yet and would open anywhere, so only the centre is searched.
        self._left_out = set() if position.stones else set(all_points(self._size)) - {centre(self._size)}
        self._count = count
        self._proved: dict[Point, BestLine] = {}
        self._played_out: set[Point] = set()  # The proved moves whose lines have been sought.
        self._nodes = 0

    def reports(self) -> Iterator[Report]:
        """Yield the best lines after each depth, and at once when a win is proved, even if the search is stopped."""
        estimated: list[BestLine] = []
        for depth in range(_FIRST_DEPTH, MAX_DEPTH + 1):
            if self._finds_a_win() and depth > _FIRST_DEPTH:
                yield self._report(depth - 1, estimated)
            proofs = len(self._proved)
            deeper = self._search(depth)
            if self._analyst.should_stop():
                if len(self._proved) > proofs:
                    yield self._report(depth - 1, estimated)
                return
            estimated = deeper
            report = self._report(depth, estimated)
            if not estimated and report.lines[0].loss_in:
                KNOWLEDGE.remember_proof(self._analyst.snapshot, Opinion(None, report.lines[0].value))
            yield report
            if self._play_out(report):
                yield self._report(depth, estimated)
            if not estimated:
                return

    def _report(self, depth: int, estimated: list[BestLine]) -> Report:
        proved_points = self._with_mirror_images(list(self._proved))
        lines = [*self._proved.values(), *(line for line in estimated if line.points[0] not in proved_points)]
        return Report(depth, sorted(lines, key=lambda line: -line.value)[: self._count])

    def _finds_a_win(self) -> bool:
        """Look for a first win, and return whether one was found. The search passes over the long ones."""
        if self._proved_wins():
            return False
        hunting_nodes = self._proof_nodes() + min(_HUNT_FACTOR * self._nodes, _HUNT_NODES)
        win = self._analyst.proved_win(self._proof_nodes()) or self._analyst.hunted_win(hunting_nodes)
        if not win or not win.point:
            return False
        self._add_proved(win.point, win.value)
        return True

    def _search(self, depth: int) -> list[BestLine]:
        """Search for one best move after another, and return the lines that are not proved. The others are kept."""
        analyst = self._analyst
        estimated: dict[Point, BestLine] = {}
        while self._proved_wins() + len(estimated) < self._count and not analyst.should_stop():
            taken = self._left_out | self._with_mirror_images([*self._proved, *estimated])
            if taken and not analyst.has_move_besides(taken):
                break
            point, value, _, nodes = analyst.engine.think(0, analyst.should_stop, depth, hasty=True, without=taken)
            self._nodes += nodes
            line = BestLine(tuple(analyst.engine.expected_line(point, _ESTIMATED_PLIES)), value)
            if not line.is_proved:
                line = line._replace(value=self._proved_value(point) or value)
            if not line.is_proved:
                estimated[point] = line
                continue
            self._add_proved(point, line.value)
            if self._is_rest_lost(value) and len(self._proved) + len(estimated) >= self._count:
                break
        return list(estimated.values())

    def _is_rest_lost(self, best_value: int) -> bool:
        """Return whether all moves that are left lose, given the search's value for the best of them."""
        proof = KNOWLEDGE.proof(self._analyst.snapshot)
        return best_value < -DECISIVE or bool(proof and proof.lost)

    def _proved_value(self, point: Point) -> int | None:
        """Return the value of a move if it is known to win or to lose, or if a win by threats refutes it."""
        analyst = self._analyst
        known = analyst.proved_moves().get(point)
        if known:
            return known
        with analyst.after(point):
            refutation = analyst.proved_win(self._proof_nodes() // self._count)
        if refutation:
            return value_of_move(refutation.value)
        proof = KNOWLEDGE.proof(analyst.snapshot)
        return proof.value if proof and proof.lost else None

    def _with_mirror_images(self, points: list[Point]) -> set[Point]:
        """Return the points and their images under the position's symmetries, which are the same moves."""
        return {point.transformed(symmetry, self._size) for point in points for symmetry in self._symmetries}

    def _proved_wins(self) -> int:
        return sum(1 for line in self._proved.values() if line.value > 0)

    def _proof_nodes(self) -> int:
        return _PROOF_NODES + self._nodes // _PROOF_DIVISOR

    def _add_proved(self, point: Point, value: int) -> None:
        if value > 0:
            KNOWLEDGE.remember_proof(self._analyst.snapshot, Opinion(point, value))
        self._proved[point] = BestLine((point,), value)

    def _play_out(self, report: Report) -> bool:
        """Play a report's new proved lines out to the five, which can take long. Return whether there were any."""
        analyst = self._analyst
        new = [line for line in report.lines if line.is_proved and line.points[0] not in self._played_out]
        for (point,), value in new:
            self._played_out.add(point)
            if not analyst.makes_five(point):
                winner = analyst.turn if value > 0 else analyst.turn.other
                with analyst.after(point):
                    rest = [move.point for move in analyst.winning_line(winner, _LINE_NODES)]
                    self._proved[point] = BestLine((point, *rest), self._shortened(value))
        return bool(new)

    def _shortened(self, value: int) -> int:
        """Return the proved `value` of the move just played, corrected if threats alone reach the five sooner."""
        plies_left = WIN - abs(value) - 1
        if value < 0:
            win = self._analyst.shortest_win(_LINE_NODES, plies_left)
            return win.plies + 1 - WIN if win else value
        loss = self._analyst.shortest_loss(_LINE_NODES, plies_left)
        return WIN - loss - 1 if loss else value
