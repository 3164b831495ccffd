"""The best few moves of a position, each with its line, from a search that deepens until it is stopped."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Iterator

from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst, Opinion, budget
from gobang.engine.coach.lines import BestLine, Report
from gobang.engine.core.engine import MAX_DEPTH, Stop
from gobang.engine.core.values import WIN
from gobang.engine.core.weights import STRONGEST, load_weights
from gobang.engine.players.errors import BadMove
from gobang.engine.players.outside import OutsideEngine
from gobang.model.board import Move, Point, all_points, centre, symmetries_of
from gobang.model.snapshot import Snapshot

_FIRST_DEPTH = 2
_ESTIMATED_PLIES = 12  # The most plies shown of a line that is not proved.
# The prover gets _PROOF_NODES, plus the nodes that the search has taken so far divided by _PROOF_DIVISOR.
_PROOF_NODES = budget(3_000)
_PROOF_DIVISOR = 6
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
            analyst = Analyst(position.size, position.rule, should_stop, LARGE_TABLE_BITS, load_weights(STRONGEST))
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
        self._nodes = 0

    def reports(self) -> Iterator[Report]:
        for depth in range(_FIRST_DEPTH, MAX_DEPTH + 1):
            self._look_for_a_win()
            estimated = self._search(depth)
            if self._analyst.should_stop():
                return
            lines = sorted([*self._proved.values(), *estimated], key=lambda line: -line.value)
            yield Report(depth, lines[: self._count])
            if not estimated:
                return

    def _look_for_a_win(self) -> None:
        """Ask the prover for a win by threats, unless a win is known. It sees long ones that the search passes over."""
        if self._proved_wins():
            return
        win = self._analyst.shortest_win(self._proof_nodes())
        if win:
            self._add_proved(win.point, WIN - win.plies)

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
                with analyst.after(point):
                    refutation = analyst.shortest_win(self._proof_nodes() // self._count)
                if refutation:
                    line = line._replace(value=refutation.plies + 1 - WIN)
            if not line.is_proved:
                estimated[point] = line
                continue
            self._add_proved(point, line.value)
            if Opinion(point, value).lost and len(self._proved) + len(estimated) >= self._count:
                break  # The best of the moves that are left loses, so all do.
        return list(estimated.values())

    def _with_mirror_images(self, points: list[Point]) -> set[Point]:
        """Return the points and their images under the position's symmetries, which are the same moves."""
        return {point.transformed(symmetry, self._size) for point in points for symmetry in self._symmetries}

    def _proved_wins(self) -> int:
        return sum(1 for line in self._proved.values() if line.value > 0)

    def _proof_nodes(self) -> int:
        return _PROOF_NODES + self._nodes // _PROOF_DIVISOR

    def _add_proved(self, point: Point, value: int) -> None:
        """Keep a move that is proved to win or to lose, with its line played out to the five."""
        analyst = self._analyst
        rest: list[Move] = []
        if not analyst.makes_five(point):
            winner = analyst.turn if value > 0 else analyst.turn.other
            with analyst.after(point):
                rest = analyst.winning_line(winner, _LINE_NODES)
                value = self._shortened(value)
        self._proved[point] = BestLine((point, *(move.point for move in rest)), value)

    def _shortened(self, value: int) -> int:
        """Return the proved `value` of the move just played, corrected if threats alone reach the five sooner."""
        plies_left = WIN - abs(value) - 1
        if value < 0:
            win = self._analyst.shortest_win(_LINE_NODES, plies_left)
            return win.plies + 1 - WIN if win else value
        loss = self._analyst.shortest_loss(_LINE_NODES, plies_left)
        return WIN - loss - 1 if loss else value
