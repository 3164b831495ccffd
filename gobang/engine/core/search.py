"""Principal-variation search, selective by the moves' tuned priorities.

Values are for the player to move. A move is pruned only when one that does not lose is in hand, so a reported win
has been tried against every defence near the stones.
"""

from __future__ import annotations

import math
from array import array

from gobang.engine.core.memory import LIST_SIZE, MAX_PLY, Memory
from gobang.engine.core.neural import Network
from gobang.engine.core.patterns import FIVE, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, SUSPECT, THREE
from gobang.engine.core.position import Position
from gobang.engine.core.solver import Solver
from gobang.engine.core.values import CELLS, DECISIVE, WIN
from gobang.engine.core.weights import Weights

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

PLY = 16  # Depth counts in sixteenths of a move.
MOST = 6000  # the largest estimate
UPPER, LOWER, EXACT = 1, 2, 3
HALF = 1024  # of the range of `history`
TRACES = 1 << 16  # entries of `history` of each of its three kinds
REPLY_NODES = 200_000  # for the solver, after a move at the root
UNKNOWN = -1

# Places in `Weights.margins`.
(
    FUTILITY,  # value for each ply of depth, by which a position is too good to search
    RAZOR,  # the same, for too bad
    MOVES,  # moves tried at no depth
    MOVES_GROWTH,  # and how many more with depth
    GAP,  # priority below the best move's at which a move is skipped
    GAP_GROWTH,  # and how much more for each ply
    LATE,  # reduction for a late move
    UNLIKELY,  # reduction for a low priority
    FOUR_COST,  # depth used by a four and its block
    DELAY_COST,  # more for a four that only puts off a defence
    DEFENCE_COST,  # depth used by the reply to an open three
    THREE_COST,  # depth used by making one
    CUT_COST,  # more where a refutation is expected
    KILLER,  # priority of the move that last refuted at this ply
    HISTORY,  # priority of a point that always refutes, over one that has done so half the time
    REPLY,  # the same, after the opponent's last move
    FOLLOW_UP,  # and after one's own
    DEFENCE_REDUCTION,  # sixteenths of the usual reduction, for the reply to an open three
    FUTILE_SHARE,  # sixteenths of its surplus that a position keeps if it is too good to search
    WINDOW,  # of the root, round its last value
) = range(20)


class Search:
    """The alpha-beta search that values a position to a given depth and keeps the best move at its root."""

    def __init__(self, position: Position, memory: Memory, solver: Solver, weights: Weights) -> None:
        self.position = position
        self.solver = solver
        self.network = Network(position, weights) if weights.gomoku else None
        self.is_thorough = False  # The solver looks at the reply to each move that would become the best.
        self.forget_replies()
        self.memory = memory
        self.margins = weights.margins
        self.logs = array("i", [round(16 * math.log(max(1, number))) for number in range(LIST_SIZE)])
        self.killers = array("i", [0]) * (MAX_PLY + 2)
        self.window = self.margins[WINDOW]
        self.learns = self.margins[HISTORY] > 0
        # How often a move has refuted of late: at any time, as a reply, and as a follow-up.
        self.history = array("h", [HALF]) * (3 * TRACES if self.learns else 1)
        self.best = 0  # the best move so far at the root
        self.skipped = array("i", [0]) * CELLS  # 1 for each move that is left out at the root
        self.skips = False  # whether there is one
        self.noise = 0  # bits of the position's key that are added to its value, for variety
        self.salt = 0

    def run(self, depth: int, alpha: int, beta: int) -> int:
        """The value to `depth` plies, which means nothing if `memory.stopped`."""
        with cython.nogil:
            return self._search(depth * PLY, alpha, beta, 0, False)

    def forget_replies(self) -> None:
        """Before each new position."""
        self.replies = array("i", [UNKNOWN]) * CELLS  # for each move at the root, the plies of the solver's answer

    def expected(self) -> int:
        """The move that the search would make in the present position; 0 if it has none in mind."""
        for side in range(2):
            if self.position.count(FIVE, self.position.side ^ side):
                return self.position.find(FIVE, self.position.side ^ side)
        return self.memory.cell if self.memory.probe(self.position.key()) else 0

    def _search(self, depth: int, alpha: int, beta: int, ply: int, cut: bool) -> int:
        if self.memory.visit() or not self.position.empty:
            return 0
        other = self.position.side ^ 1
        if ply:
            plies = self.position.decided()
            if plies:
                return WIN - ply - plies if plies > 0 else ply - WIN - plies
            if ply >= MAX_PLY - 2:
                return self._estimate()
            if alpha >= WIN - ply - 3:
                return alpha
            if self.position.count(FIVE, other):
                self.position.play(self.position.find(FIVE, other))
                value = -self._search(depth, -beta, -alpha, ply + 1, not cut and beta == alpha + 1)
                self.position.undo()
                return value
        if depth <= 0:
            return self._leaf(self._estimate(), beta, ply)

        key, narrow, first = self.position.key(), beta == alpha + 1, 0
        if self.memory.probe(key):
            first, value = self.memory.cell, self.memory.value
            value += -ply if value > DECISIVE else ply if value < -DECISIVE else 0
            settled = self.memory.bound & (LOWER if value >= beta else UPPER)
            proved = value > DECISIVE if value >= beta else value < -DECISIVE
            if narrow and settled and (self.memory.depth >= depth or proved):
                return value
        if narrow and -DECISIVE < beta < DECISIVE:
            value = self._estimate()
            calm = not self.position.count(OPEN_FOUR, other) and not self.position.count(FOUR_THREE, other)
            if calm and value - self.margins[FUTILITY] * depth // PLY >= beta:
                return beta + (value - beta) * self.margins[FUTILE_SHARE] // 16
            if value + self.margins[RAZOR] * (depth + PLY) * depth // (2 * PLY * PLY) < alpha:
                return self._leaf(value, beta, ply)
        if not first and ply:
            plies = self._fours(0, ply)
            if plies:
                return WIN - ply - plies
            if depth >= 4 * PLY:
                depth -= PLY
        return self._try_moves(depth, alpha, beta, ply, cut, first if ply else self.best)

    def _try_moves(self, depth: int, alpha: int, beta: int, ply: int, cut: bool, first: int) -> int:
        side = self.position.side
        threatened = self.position.count(OPEN_FOUR, side ^ 1) > 0
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, 0)
        top = self._order(start, end, first, ply)
        most = self.margins[MOVES] * PLY + self.margins[MOVES_GROWTH] * depth * (depth + 4 * PLY) // (4 * PLY)
        widest = self.margins[GAP] + self.margins[GAP_GROWTH] * depth // PLY
        best, best_cell, bound, tried = ply + 4 - WIN, 0, UPPER, 0
        for index in range(start, end):
            move = self.memory.pick(index, end)
            cell, gap = move & 2047, max(0, top - (move >> 11))
            if ply and best > -DECISIVE and (tried * 16 * PLY >= most or gap > widest):
                break
            if not self.position.is_legal(cell) or (not ply and self.skipped[cell]):
                continue
            tried += 1
            rest = depth - self._cost(self.position.threat(cell, side), threatened)
            self.position.play(cell)
            if tried == 1:
                value = -self._search(rest, -beta, -alpha, ply + 1, not cut and beta == alpha + 1)
            else:
                reduction = self.margins[LATE] * self.logs[tried] * self.logs[depth // PLY + 1] // 1024
                reduction += self.margins[UNLIKELY] * gap // 1024 + (self.margins[CUT_COST] if cut else 0)
                if threatened:
                    reduction = reduction * self.margins[DEFENCE_REDUCTION] // 16
                reduced = max(min(rest, 1), rest - (reduction if beta == alpha + 1 else 2 * reduction // 3))
                value = -self._search(reduced, -alpha - 1, -alpha, ply + 1, True)
                if value > alpha and reduced < rest and value < DECISIVE:
                    value = -self._search(rest, -alpha - 1, -alpha, ply + 1, not cut)
                if alpha < value < beta:
                    value = -self._search(rest, -beta, -alpha, ply + 1, False)
            if not ply and self.is_thorough and value > max(alpha, -DECISIVE):
                value = self._verified(cell, value)
            self.position.undo()
            if self.memory.stopped:
                return 0
            if value > best or tried == 1:
                best = value
            if value > alpha:
                alpha, best_cell, bound = value, cell, EXACT
                if not ply:
                    self.best = cell
                if value >= beta:
                    self.killers[ply], bound = cell, LOWER
                    if self.learns:
                        self._learn(start, index, depth)
                    break
        if not tried and not threatened:
            return 0
        if self.skips and not ply:  # It is not the position's value.
            return best
        stored = best + (ply if best > DECISIVE else -ply if best < -DECISIVE else 0)
        self.memory.store(self.position.key(), bound, depth, best_cell or first, stored)
        return best

    def _order(self, start: int, end: int, first: int, ply: int) -> int:
        """Favour the moves that did well before. Returns the highest priority among the others."""
        top = -(1 << 30)
        for index in range(start, end):
            if self.learns:
                cell, bonus = self.memory.lists[index] & 2047, 0
                for kind in range(3):
                    bonus += self.history[self._trace(kind, cell)] * self.margins[HISTORY + kind]
                self.memory.lists[index] += 2048 * (bonus // HALF)
            move = self.memory.lists[index]
            top = max(top, move)
            if move & 2047 == first:
                self.memory.lists[index] = 1 << 29 | first
            elif move & 2047 == self.killers[ply]:
                self.memory.lists[index] = move + 2048 * self.margins[KILLER]
        return top >> 11

    def _learn(self, start: int, refuting: int, depth: int) -> None:
        """The history heuristic: credit the move that refuted, and blame those that were tried before it."""
        rate = min(HALF // 4, depth * depth // 36 + 14)
        for index in range(start, refuting + 1):
            for kind in range(3):
                trace, step = self._trace(kind, self.memory.lists[index] & 2047), 2 * rate if kind else rate
                self.history[trace] += (2 * step if index == refuting else 0) - self.history[trace] * step // HALF

    def _trace(self, kind: int, cell: int) -> int:
        """Where `history` keeps a move: alone, or hashed with the last move or the one before."""
        earlier = self.position.history[self.position.ply + 2 - kind] if kind else 0
        return kind * TRACES + (1733 * earlier + 2 * cell + self.position.side & TRACES - 1)

    def _cost(self, threat: int, threatened: bool) -> int:
        if threat >= FOUR:
            return self.margins[FOUR_COST] + (self.margins[DELAY_COST] if threatened or threat == FOUR else 0)
        if threatened:
            return self.margins[DEFENCE_COST]
        return self.margins[THREE_COST] if threat >= THREE else PLY

    def _estimate(self) -> int:
        value = self.position.evaluate()
        if self.network is not None:
            value += self.network.correction()
        value += ((self.position.key() >> 20 ^ self.salt) & self.noise) - (self.noise >> 1)
        return max(-MOST, min(MOST, value))

    def _leaf(self, value: int, beta: int, ply: int) -> int:
        plies = self._fours(0, ply) if value < beta else 0
        return WIN - ply - plies if plies else value

    def _verified(self, cell: int, value: int) -> int:
        """No move becomes the best at the root until the solver has looked for a win by fours against it."""
        if self.replies[cell] == UNKNOWN:
            self.replies[cell] = self.solver.win_by_fours(MAX_PLY - 2, REPLY_NODES)
            self.memory.ask()  # If the solver was cut short, so is the search.
        return 1 + self.replies[cell] - WIN if self.replies[cell] else value

    def _fours(self, last: int, ply: int) -> int:
        """A quick look for a win by fours, each on a line through the `last`. Returns its plies, or 0."""
        side, start = self.position.side, ply * LIST_SIZE
        traps = self.position.renju and side == 1 and self.position.count(SUSPECT, 0) > 0
        promising = self.position.count(FOUR_PLUS, side) or self.position.count(FOUR_THREE, side)
        if ply >= MAX_PLY - 2 or not (promising or traps):
            return 0
        forced = self.position.count(FIVE, side ^ 1)
        end = self.position.moves(self.memory.lists, start, FOUR if traps else FOUR_PLUS)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & 2047
            if self.position.threat(cell, side) < FOUR or not (
                forced or not last or self.position.is_in_line(cell, last)
            ):
                continue
            if self.memory.visit():
                return 0
            self.position.play(cell)
            plies = 3 if self.position.decided() < 0 else 0
            if not plies:
                self.position.play(self.position.find(FIVE, side))
                plies = self.position.decided()
                plies = plies or self._fours(cell, ply + 2)
                plies = plies + 2 if plies > 0 else 0
                self.position.undo()
            self.position.undo()
            if plies:
                return plies
        return 0
