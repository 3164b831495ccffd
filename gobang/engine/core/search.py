"""Principal variation search, which prunes and reduces moves by their tuned priorities.

Values are for the player to move. A move is pruned only when one that does not lose is in hand, so a reported win
has been tried against every defence near the stones. A *cut node* is one where a beta cutoff is expected. A *VCF* is a
win by fours alone.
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

if not cython.compiled:  # The compiled form takes these constants from search.pxd.
    from gobang.engine.core.constants import CELL_BITS, CELL_MASK, LOSS_IN_TWO, PRIORITY_UNIT, WIN_IN_TWO

    PLY = 16  # Depth is counted in sixteenths of a ply.
    SIXTEENTHS = 16  # The denominator of the margins that are fractions, and of `logarithms`.
    REDUCTION_SCALE = 1024  # The denominator of the margins LATE and UNLIKELY.
    MOVES_LINEAR_DEPTH = 4 * PLY  # Beyond this depth, the number of moves tried grows mostly with its square.
    UNORDERED_DEPTH = 4 * PLY  # From this depth on, a node without a move from the table is searched a ply less.
    MAX_ESTIMATE = 6000
    NOISE_SHIFT = 20  # The noise is taken from the position's key, above this many bits.
    LOWEST_ENTRY = -(1 << 30)  # This is below every entry of a move list.
    FIRST_ENTRY = 1 << 29  # This is above every entry of a move list.
    # A history score runs from 0, for a move that never causes a cutoff, to twice NEUTRAL_HISTORY.
    NEUTRAL_HISTORY = 1024
    HISTORY_KINDS = 3  # A move is scored alone, after the last move, and after the move before that.
    HISTORY_SIZE = 1 << 16  # The number of scores of each kind.
    HISTORY_MULTIPLIER = 1733  # This hashes the earlier move.
    # A score moves at a rate, out of NEUTRAL_HISTORY, that grows with the square of the depth.
    MIN_HISTORY_RATE = 14
    MAX_HISTORY_RATE = 256
    HISTORY_RATE_DIVISOR = 36

UPPER, LOWER, EXACT = range(1, 4)  # The bounds in the transposition table. EXACT has the bits of both others.
REPLY_NODES = 200_000  # The solver's budget for a VCF against one move at the root.
# A frugal search gives the solver this many nodes, and one more for each few that it has taken itself.
FIRST_SOLVER_NODES = 300
NODES_FOR_A_REPLY_NODE = 4

# The indexes of `Weights.margins`.
(
    FUTILITY,  # Reverse futility pruning: the lead over beta, for each ply of depth, that spares a search.
    RAZOR,  # Razoring: the margin below alpha at which only a VCF is looked for. It grows with the depth.
    MOVES,  # Late move pruning: the number of moves tried at no depth, in sixteenths.
    MOVES_GROWTH,  # How fast that number grows with the depth.
    GAP,  # A move is pruned if its priority is this far below the highest.
    GAP_GROWTH,  # How much that gap widens for each ply of depth.
    LATE,  # Late move reduction: the part that grows with the move's rank and the depth.
    UNLIKELY,  # Late move reduction: the part that grows with the move's gap of priority.
    FOUR_COST,  # The depth that a four and its block use up.
    DELAY_COST,  # The extra depth for a four that makes nothing else, or only puts off a defence.
    DEFENCE_COST,  # The depth that the reply to an open three uses up.
    THREE_COST,  # The depth that making an open three uses up.
    CUT_COST,  # The extra reduction at a cut node.
    KILLER,  # The priority added to the killer move, which last caused a cutoff at this ply.
    HISTORY,  # The priority of a move that always causes a cutoff, over one that does so half the time.
    REPLY,  # The priority from a move's history as a reply to the opponent's last move.
    FOLLOW_UP,  # The priority from a move's history as a follow-up to the player's own last move.
    DEFENCE_REDUCTION,  # The share of the usual reduction for the reply to an open three, in sixteenths.
    FUTILE_SHARE,  # The share of its lead over beta that a position keeps when it is pruned, in sixteenths.
    WINDOW,  # The aspiration window on either side of the root's last value.
) = range(20)


class Search:
    """The alpha-beta search that values a position to a given depth and keeps the best move at its root."""

    def __init__(self, position: Position, memory: Memory, solver: Solver, weights: Weights) -> None:
        self.position = position
        self.memory = memory
        self.solver = solver
        self.network = Network(position, weights) if weights.gomoku else None
        # With many fours on the board, looking for a VCF can take all the time. Full strength guards against that.
        self.is_frugal = self.network is not None
        self.is_thorough = False  # Whether the solver checks each move that would become the best at the root.
        self.forget_replies()
        self.margins = weights.margins
        self.logarithms = array("i", [round(SIXTEENTHS * math.log(max(1, number))) for number in range(LIST_SIZE)])
        self.killers = array("i", [0]) * (MAX_PLY + 2)
        self.window = self.margins[WINDOW]
        self.uses_history = self.margins[HISTORY] > 0
        # How often each move has caused a cutoff of late: at any time, as a reply, and as a follow-up.
        self.history = array("h", [NEUTRAL_HISTORY]) * (HISTORY_KINDS * HISTORY_SIZE if self.uses_history else 1)
        self.best = 0  # The cell of the best move so far at the root.
        self.excluded = array("i", [0]) * CELLS  # Each cell that is left out at the root holds 1.
        self.has_excluded = False
        self.noise_mask = 0  # These bits of a position's salted key are added to its estimate, for variety.
        self.salt = 0

    def run(self, depth: int, alpha: int, beta: int) -> int:
        """Search `depth` plies deep and return the position's value, which means nothing if `memory.stopped`."""
        with cython.nogil:
            return self._search(depth * PLY, alpha, beta, 0, False)

    def forget_replies(self) -> None:
        """Forget the solver's answers to the moves at the root. Call this before searching a new position."""
        self.replies = array("i", [0]) * CELLS  # For each move, the plies of the VCF against it, or 0.
        self.reply_budgets = array("i", [0]) * CELLS  # The budget with which that was last looked for.

    def expected(self) -> int:
        """Return the cell that makes or blocks a five, or else the transposition table's move, or else 0."""
        side = self.position.side
        if self.position.count(FIVE, side):
            return self.position.find(FIVE, side)
        if self.position.count(FIVE, side ^ 1):
            return self.position.find(FIVE, side ^ 1)
        return self.memory.cell if self.memory.probe(self.position.key()) else 0

    def _search(self, depth: int, alpha: int, beta: int, ply: int, is_cut_node: bool) -> int:
        """Return the value of the node `ply` plies from the root. Its moves are tried only if no shortcut applies."""
        if self.memory.visit() or not self.position.empty:
            return 0
        other = self.position.side ^ 1
        is_null_window = beta == alpha + 1
        if ply:
            plies = self.position.decided()
            if plies > 0:
                return WIN - ply - plies
            if plies < 0:
                return ply - WIN - plies
            if ply >= MAX_PLY - 2:
                return self._estimate()
            if alpha >= WIN - ply - WIN_IN_TWO:  # Mate distance pruning: no win from here can be faster.
                return alpha
            if self.position.count(FIVE, other):  # The block of a four is forced, and uses up no depth.
                self.position.play(self.position.find(FIVE, other))
                value = -self._search(depth, -beta, -alpha, ply + 1, is_null_window and not is_cut_node)
                self.position.undo()
                return value
        if depth <= 0:
            return self._leaf(self._estimate(), beta, ply)

        first = 0
        if self.memory.probe(self.position.key()):
            first = self.memory.cell
            value = self._add_distance(self.memory.value, -ply)
            if value >= beta:
                is_settled = self.memory.bound & LOWER
                is_proved = value > DECISIVE
            else:
                is_settled = self.memory.bound & UPPER
                is_proved = value < -DECISIVE
            if is_null_window and is_settled and (self.memory.depth >= depth or is_proved):
                return value
        if is_null_window and -DECISIVE < beta < DECISIVE:
            value = self._estimate()
            is_calm = not self.position.count(OPEN_FOUR, other) and not self.position.count(FOUR_THREE, other)
            futility_margin = self.margins[FUTILITY] * depth // PLY
            if is_calm and value - futility_margin >= beta:
                return beta + (value - beta) * self.margins[FUTILE_SHARE] // SIXTEENTHS
            razor_margin = self.margins[RAZOR] * (depth + PLY) * depth // (2 * PLY * PLY)
            if value + razor_margin < alpha:
                return self._leaf(value, beta, ply)
        if not ply:
            first = self.best
        elif not first:
            plies = self._quick_vcf(0, ply)
            if plies:
                return WIN - ply - plies
            if depth >= UNORDERED_DEPTH:
                depth -= PLY
        return self._try_moves(depth, alpha, beta, ply, is_cut_node, first)

    def _try_moves(self, depth: int, alpha: int, beta: int, ply: int, is_cut_node: bool, first: int) -> int:
        """Search a node's moves, beginning with the cell `first`, and return the best value and store it."""
        side = self.position.side
        is_threatened = self.position.count(OPEN_FOUR, side ^ 1) > 0
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, 0)
        top_priority = self._order(start, end, first, ply)
        growth = self.margins[MOVES_GROWTH] * depth * (depth + MOVES_LINEAR_DEPTH) // MOVES_LINEAR_DEPTH
        move_limit = self.margins[MOVES] * PLY + growth  # One move counts as SIXTEENTHS * PLY.
        widest_gap = self.margins[GAP] + self.margins[GAP_GROWTH] * depth // PLY
        best = ply + LOSS_IN_TWO - WIN  # This stands if there is no legal reply to an open three.
        best_cell = 0
        bound = UPPER
        tried = 0
        for index in range(start, end):
            move = self.memory.pick(index, end)
            cell = move & CELL_MASK
            gap = max(0, top_priority - (move >> CELL_BITS))
            may_prune = ply > 0 and best > -DECISIVE
            if may_prune and (tried * SIXTEENTHS * PLY >= move_limit or gap > widest_gap):
                break
            if not self.position.is_legal(cell) or (not ply and self.excluded[cell]):
                continue
            tried += 1
            full_depth = depth - self._cost(self.position.threat(cell, side), is_threatened)
            is_null_window = beta == alpha + 1
            self.position.play(cell)
            if tried == 1:
                value = -self._search(full_depth, -beta, -alpha, ply + 1, is_null_window and not is_cut_node)
            else:
                reduction = self._reduction(depth, tried, gap, is_cut_node, is_threatened)
                if not is_null_window:
                    reduction = 2 * reduction // 3  # The principal variation is reduced by a third less.
                least_depth = min(full_depth, 1)  # A reduction never turns a node into a leaf.
                reduced_depth = max(least_depth, full_depth - reduction)
                value = -self._search(reduced_depth, -alpha - 1, -alpha, ply + 1, True)
                if alpha < value < DECISIVE and reduced_depth < full_depth:
                    value = -self._search(full_depth, -alpha - 1, -alpha, ply + 1, not is_cut_node)
                if alpha < value < beta:
                    value = -self._search(full_depth, -beta, -alpha, ply + 1, False)
            if not ply and self.is_thorough and value > max(alpha, -DECISIVE):
                value = self._verified(cell, value)
            self.position.undo()
            if self.memory.stopped:
                return 0
            if value > best or tried == 1:
                best = value
            if value > alpha:
                alpha = value
                best_cell = cell
                bound = EXACT
                if not ply:
                    self.best = cell
                if value >= beta:
                    bound = LOWER
                    self.killers[ply] = cell
                    if self.uses_history:
                        self._update_history(start, index, depth)
                    break
        if not tried and not is_threatened:
            return 0
        if self.has_excluded and not ply:  # With moves left out, this is not the position's value, so it is not stored.
            return best
        self.memory.store(self.position.key(), bound, depth, best_cell or first, self._add_distance(best, ply))
        return best

    def _add_distance(self, value: int, plies: int) -> int:
        """Return a win or a loss as seen from `plies` further down the tree, and any other value unchanged.

        The search counts the distance to a five from the root, but the transposition table from the position itself.
        """
        if value > DECISIVE:
            return value + plies
        if value < -DECISIVE:
            return value - plies
        return value

    def _reduction(self, depth: int, tried: int, gap: int, is_cut_node: bool, is_threatened: bool) -> int:
        """Return the late move reduction for move number `tried`, whose priority is `gap` below the highest."""
        lateness = self.logarithms[tried] * self.logarithms[depth // PLY + 1]
        reduction = self.margins[LATE] * lateness // REDUCTION_SCALE
        reduction += self.margins[UNLIKELY] * gap // REDUCTION_SCALE
        if is_cut_node:
            reduction += self.margins[CUT_COST]
        if is_threatened:
            reduction = reduction * self.margins[DEFENCE_REDUCTION] // SIXTEENTHS
        return reduction

    def _order(self, start: int, end: int, first: int, ply: int) -> int:
        """Raise the listed moves' priorities by their history, favour the killer move, and put `first` above all.

        Return the highest priority, counting the history but not the other two.
        """
        top = LOWEST_ENTRY
        for index in range(start, end):
            cell = self.memory.lists[index] & CELL_MASK
            if self.uses_history:
                bonus = 0
                for kind in range(HISTORY_KINDS):
                    bonus += self.history[self._history_index(kind, cell)] * self.margins[HISTORY + kind]
                self.memory.lists[index] += PRIORITY_UNIT * (bonus // NEUTRAL_HISTORY)
            move = self.memory.lists[index]
            top = max(top, move)
            if cell == first:
                self.memory.lists[index] = FIRST_ENTRY | first
            elif cell == self.killers[ply]:
                self.memory.lists[index] = move + PRIORITY_UNIT * self.margins[KILLER]
        return top >> CELL_BITS

    def _update_history(self, start: int, cutoff: int, depth: int) -> None:
        """Raise the history scores of the move at index `cutoff`, and lower those of the moves listed before it."""
        base_rate = min(MAX_HISTORY_RATE, depth * depth // HISTORY_RATE_DIVISOR + MIN_HISTORY_RATE)
        for index in range(start, cutoff + 1):
            cell = self.memory.lists[index] & CELL_MASK
            for kind in range(HISTORY_KINDS):
                entry = self._history_index(kind, cell)
                rate = 2 * base_rate if kind else base_rate
                reward = 2 * rate if index == cutoff else 0
                decay = self.history[entry] * rate // NEUTRAL_HISTORY
                self.history[entry] += reward - decay

    def _history_index(self, kind: int, cell: int) -> int:
        """Return a move's index in `history`: alone for kind 0, or else paired with the move `kind` plies back."""
        earlier = self.position.history[self.position.ply + 2 - kind] if kind else 0
        hashed = HISTORY_MULTIPLIER * earlier + 2 * cell + self.position.side
        return kind * HISTORY_SIZE + (hashed & (HISTORY_SIZE - 1))

    def _cost(self, threat: int, is_threatened: bool) -> int:
        """Return the depth that a move uses up, given the threat that it makes and whether it faces an open three."""
        if threat >= FOUR:
            if is_threatened or threat == FOUR:
                return self.margins[FOUR_COST] + self.margins[DELAY_COST]
            return self.margins[FOUR_COST]
        if is_threatened:
            return self.margins[DEFENCE_COST]
        return self.margins[THREE_COST] if threat >= THREE else PLY

    def _estimate(self) -> int:
        """Return the static evaluation, with the network's correction and the noise."""
        value = self.position.evaluate()
        if self.network is not None:
            value += self.network.correction(value)
        salted_key = (self.position.key() >> NOISE_SHIFT) ^ self.salt
        value += (salted_key & self.noise_mask) - (self.noise_mask >> 1)
        return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, value))

    def _leaf(self, estimate: int, beta: int, ply: int) -> int:
        """Return a leaf's value: its estimate, or a win if the estimate is below beta and a quick VCF is found."""
        if estimate >= beta:
            return estimate
        plies = self._quick_vcf(0, ply)
        return WIN - ply - plies if plies else estimate

    def _verified(self, cell: int, value: int) -> int:
        """Return `value` for the root move just played on `cell`, or a loss if the solver finds a VCF against it."""
        budget = REPLY_NODES
        if self.is_frugal:
            budget = min(budget, FIRST_SOLVER_NODES + self.memory.nodes // NODES_FOR_A_REPLY_NODE)
        if not self.replies[cell] and budget >= 2 * self.reply_budgets[cell]:
            self.reply_budgets[cell] = budget
            self.replies[cell] = self.solver.win_by_fours(MAX_PLY - 2, budget)
            self.memory.poll_stop()  # If the caller stopped the solver, the search must stop too.
        return 1 + self.replies[cell] - WIN if self.replies[cell] else value

    def _quick_vcf(self, last: int, ply: int) -> int:
        """Return the plies of a VCF for the player to move, or 0 if this quick and incomplete look finds none.

        Each four must be in line with the one before, on the cell `last`, unless that is 0 or the move is forced.
        """
        side = self.position.side
        # Under Renju, any four of White's may win, if Black's block is forbidden.
        may_trap = self.position.renju and side == 1 and self.position.count(SUSPECT, 0) > 0
        is_promising = self.position.count(FOUR_PLUS, side) or self.position.count(FOUR_THREE, side)
        if ply >= MAX_PLY - 2 or not (is_promising or may_trap):
            return 0
        is_forced = self.position.count(FIVE, side ^ 1) > 0
        skips_dead_ends = self.is_frugal and not may_trap and not is_forced
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, FOUR if may_trap else FOUR_PLUS)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & CELL_MASK
            if self.position.threat(cell, side) < FOUR:
                continue
            if last and not is_forced and not self.position.is_in_line(cell, last):
                continue
            if (
                skips_dead_ends
                and self.position.threat(cell, side) == FOUR_PLUS
                and not self.position.may_lead_on(cell)
            ):
                continue
            if self.memory.visit():
                return 0
            self.position.play(cell)
            if self.position.decided() < 0:
                plies = WIN_IN_TWO
            else:
                self.position.play(self.position.find(FIVE, side))
                rest = self.position.decided()
                if not rest:
                    rest = self._quick_vcf(cell, ply + 2)
                plies = rest + 2 if rest > 0 else 0
                self.position.undo()
            self.position.undo()
            if plies:
                return plies
        return 0
