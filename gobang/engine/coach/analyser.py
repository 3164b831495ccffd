"""The best few moves of a position, each with its line, from a search that deepens until it is stopped."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Iterator

from gobang.engine.coach.analyst import Analyst, Opinion, budget
from gobang.engine.coach.lines import BestLine, Report
from gobang.engine.core.engine import MAX_DEPTH, Stop
from gobang.engine.core.values import WIN
from gobang.engine.core.weights import STRONGEST, load_weights
from gobang.engine.players.errors import BadMove
from gobang.engine.players.outside import OutsideEngine
from gobang.model.board import Move, Point, all_points, centre, symmetries_of
from gobang.model.snapshot import Snapshot

_FIRST_DEPTH = 2
_ESTIMATED_PLIES = 12  # of a line that is not proved
_PROOF_NODES = budget(3_000)  # at first; then a share of what the search has taken
_PROOF_SHARE = 6
_WRITING_NODES = budget(20_000)  # for each move of a proved line


class Analyser:
    """It keeps its engine, and what that has learnt, from one position to the next. One thread at a time."""

    def __init__(self) -> None:
        self._analyst: Analyst | None = None

    def reports(self, position: Snapshot, count: int, should_stop: Stop) -> Iterator[Report]:
        """Deeper and deeper. It ends when it is stopped, or when every line is proved."""
        analyst = self._analyst
        if not analyst or (analyst.engine.size, analyst.engine.rule) != (position.size, position.rule):
            analyst = self._analyst = Analyst(position.size, position.rule, should_stop, 19, load_weights(STRONGEST))
        analyst.should_stop = should_stop
        analyst.load(position.stones, position.turn)
        if position.is_over() or not analyst.can_move():
            return iter([Report(0, [])])
        return _Deepening(analyst, position, count).reports()


def outside_report(program: Path, position: Snapshot, seconds: float, should_stop: Stop) -> Report:
    """The best move of a Gomocup engine, which gives no value. Raises an EngineFailed."""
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
    """The work on one position. A move that is proved to win or to lose is not searched again."""

    def __init__(self, analyst: Analyst, position: Snapshot, count: int) -> None:
        self._analyst = analyst
        self._size = size = position.size
        self._symmetries = symmetries_of(position.stones, size)
        # On the empty board the search sees no edge yet, and would open anywhere.
        self._left_out = set() if position.stones else set(all_points(size)) - {centre(size)}
        self._count = count
        self._proved: dict[Point, BestLine] = {}
        self._nodes = 0

    def reports(self) -> Iterator[Report]:
        for depth in range(_FIRST_DEPTH, MAX_DEPTH + 1):
            self._look_for_a_win()
            estimated = self._search(depth)
            if self._analyst.should_stop():
                return
            lines = sorted([*self._proved.values(), *estimated], key=lambda line: -line.value)[: self._count]
            yield Report(depth, lines)
            if not estimated:
                return

    def _look_for_a_win(self) -> None:
        """The prover sees long wins by threats that the search passes over."""
        win = None if self._wins() else self._analyst.shortest_win(self._proof_nodes())
        if win:
            self._prove(win[0], WIN - win[1])

    def _search(self, depth: int) -> list[BestLine]:
        analyst = self._analyst
        estimated: dict[Point, BestLine] = {}
        while self._is_short_of_lines(len(estimated)) and not analyst.should_stop():
            taken = self._left_out | self._images([*self._proved, *estimated])
            if taken and not analyst.has_move_besides(taken):
                break
            point, value, _, nodes = analyst.engine.think(0, analyst.should_stop, depth, hasty=True, without=taken)
            self._nodes += nodes
            line = BestLine(tuple(analyst.engine.expected_line(point, _ESTIMATED_PLIES)), value)
            if not line.is_proved:
                with analyst.after(point):
                    reply = analyst.shortest_win(self._proof_nodes() // self._count)
                line = line._replace(value=reply[1] + 1 - WIN) if reply else line
            if not line.is_proved:
                estimated[point] = line
                continue
            self._prove(point, line.value)
            if Opinion(point, value).lost and len(self._proved) + len(estimated) >= self._count:
                break  # The best of the moves that are left loses, so all do.
        return list(estimated.values())

    def _images(self, points: list[Point]) -> set[Point]:
        """In a symmetric position, a move's mirror images are the same move."""
        return {point.transformed(symmetry, self._size) for point in points for symmetry in self._symmetries}

    def _is_short_of_lines(self, estimated: int) -> bool:
        return self._wins() + estimated < self._count

    def _wins(self) -> int:
        return sum(line.value > 0 for line in self._proved.values())

    def _proof_nodes(self) -> int:
        return _PROOF_NODES + self._nodes // _PROOF_SHARE

    def _prove(self, point: Point, value: int) -> None:
        """Write the line out to its five. A win by threats may turn out shorter than the search's."""
        analyst, line = self._analyst, BestLine((point,), value)
        if not analyst.makes_five(point):
            winner = analyst.turn if value > 0 else analyst.turn.other
            with analyst.after(point):
                rest = analyst.winning_line(winner, _WRITING_NODES)
                value = self._shortened(value)
            line = BestLine((point, *(move.point for move in rest)), value)
        self._proved[point] = line

    def _shortened(self, value: int) -> int:
        """After the move, whose proved value this is."""
        analyst, plies = self._analyst, WIN - abs(value) - 1
        if value < 0:
            win = analyst.shortest_win(_WRITING_NODES, plies)
            return win[1] + 1 - WIN if win else value
        loss = analyst.shortest_loss(_WRITING_NODES, plies)
        return WIN - loss - 1 if loss else value
