"""A board that keeps, for every empty point, what a stone of either colour would make there.

A *cell* is an index into a board of 32 columns with walls all round. A *side* is 0 for Black and 1 for White, and a
*slot*, `2 * cell + side`, indexes what is kept for each. A move touches only the cells on its four lines.
"""

from __future__ import annotations

from array import array
from typing import Iterable

from gobang.engine.core import patterns
from gobang.engine.core.patterns import (
    DOUBLE_THREE,
    FIVE,
    FOUR,
    FOUR_PLUS,
    FOUR_THREE,
    OPEN_FOUR,
    SUSPECT,
    THREE,
    THREE_PLUS,
    Pattern,
)
from gobang.engine.core.values import CELLS, PASS
from gobang.engine.core.weights import Weights
from gobang.model.board import MAX_SIZE, Colour, Move, Point, all_points
from gobang.model.rules import Rule

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

COMPILED: bool = cython.compiled
EMPTY, WALL = 2, 3
HALF = 1 << 31  # of the range of a total's lower part
MOST_MOVES = MAX_SIZE**2 + 128  # A search may add passes.
# Patterns as plain numbers, which compiled code can read.
LINE_THREE, LINE_FOUR = int(Pattern.OPEN_THREE), int(Pattern.FOUR)
LINE_OPEN_FOUR, LINE_FOUL = int(Pattern.OPEN_FOUR), int(Pattern.FOUL)


def cell_of(point: Point) -> int:
    return (point.y + 6) * 32 + point.x


def point_of(cell: int) -> Point:
    return Point(cell % 32, cell // 32 - 6)


def edge_distance(point: Point, size: int) -> int:
    return min(7, point.x, point.y, size - 1 - point.x, size - 1 - point.y)


def _zeros(code: str, count: int) -> array[int]:
    return array(code, [0]) * count


class Position:
    """The search's board, which updates its patterns, threats and evaluation as moves are played and undone."""

    def __init__(self, size: int, rule: Rule, weights: Weights) -> None:
        if not 5 <= size <= MAX_SIZE:
            raise ValueError(size)
        self.size = size
        self.renju = rule is Rule.RENJU
        self._take_weights(weights)
        self._build_tables(rule)
        self.cells = array("H", [WALL]) * CELLS
        self.keys = _zeros("q", 4 * CELLS)  # for each direction: Black's key, and White's 16 bits up
        self.lines = _zeros("H", 2 * CELLS)  # four patterns, four bits each
        self.shapes = _zeros("H", 2 * CELLS)
        self.threats = _zeros("H", 2 * CELLS)
        self.counts = _zeros("i", 24)  # of the cells with each threat, at 2 * threat + side
        self.seen = _zeros("i", 32)  # where each threat last appeared; it may have gone since
        self.totals = _zeros("q", 4)  # each side's two sums of `worth`
        self.marks = _zeros("i", CELLS)
        self.history = _zeros("i", MOST_MOVES + 2)  # the cell of move n is at n + 1
        self.boxes = _zeros("i", 4 * MOST_MOVES)  # the columns and rows within two of a stone
        self.log = _zeros("q", 82 * MOST_MOVES)  # each slot that a move changed, with what it held
        self.new_shapes = _zeros("H", 82 * MOST_MOVES)  # what each of those slots got instead
        self.summed = _zeros("i", 2)  # for each side, the last ply for which the network's sums still hold
        self.past_counts = _zeros("i", 24 * MOST_MOVES)  # as they were before each move
        self.past_totals = _zeros("q", 4 * MOST_MOVES)
        self.log_ends = _zeros("i", MOST_MOVES)
        self.ply = self.side = self.hash = 0
        self.empty = size * size
        self._clear()

    def load(self, moves: Iterable[Move], turn: Colour) -> None:
        """Set up a position. The colours need not alternate."""
        while self.ply:
            self.undo()
        for colour, point in moves:
            if not point.is_on(self.size) or self.cells[cell_of(point)] != EMPTY:
                raise ValueError(point)
            self.side = int(colour is Colour.WHITE)
            self.play(cell_of(point))
        self.side = int(turn is Colour.WHITE)

    def cover_board(self) -> None:
        """From the next `load` on, `moves` looks at every point and not only near the stones."""
        for edge, at in enumerate((0, self.size - 1, 6, self.size + 5)):
            self.boxes[edge] = at

    def play(self, cell: int) -> None:
        """Place a stone on an empty cell, or pass."""
        side, ply = self.side, self.ply
        end = self.log_ends[ply]
        for edge in range(4):
            self.boxes[4 * ply + 4 + edge] = self.boxes[4 * ply + edge]
        if cell != PASS:
            self.cells[cell] = side
            self.hash ^= self.zobrist[2 * cell + side]
            self.empty -= 1
            for index in range(24):
                self.past_counts[24 * ply + index] = self.counts[index]
            for index in range(4):
                self.past_totals[4 * ply + index] = self.totals[index]
            self.log[end], self.log[end + 1] = 2 * cell, 2 * cell + 1  # Its own slots lose their patterns.
            start, end = end, self._spread(cell, side, end + 2)
            self._set_lines(start, end)
            self._widen(4 * ply + 4, cell & 31, 0)
            self._widen(4 * ply + 6, cell >> 5, 6)
        self.ply = ply + 1
        self.side = side ^ 1
        self.history[ply + 2] = cell
        self.log_ends[ply + 1] = end

    def undo(self) -> None:
        self.ply -= 1
        self.side ^= 1
        for side in range(2):
            self.summed[side] = min(self.summed[side], self.ply)
        cell = self.history[self.ply + 2]
        if cell == PASS:
            return
        side = self.cells[cell]
        for index in range(self.log_ends[self.ply], self.log_ends[self.ply + 1]):
            entry = self.log[index]
            self.lines[entry & 0xFFFF] = entry >> 16 & 0xFFFF
            self.shapes[entry & 0xFFFF] = entry >> 32 & 0xFFFF
            self.threats[entry & 0xFFFF] = entry >> 48
        for index in range(24):
            self.counts[index] = self.past_counts[24 * self.ply + index]
        for index in range(4):
            self.totals[index] = self.past_totals[4 * self.ply + index]
        for direction in range(4):
            for index in range(direction * self.width, (direction + 1) * self.width):
                self.keys[4 * (cell - self.steps[index]) + direction] -= self.digits[2 * index + side]
        self.cells[cell] = EMPTY
        self.hash ^= self.zobrist[2 * cell + side]
        self.empty += 1

    def key(self) -> int:
        return self.hash ^ self.zobrist[self.side]

    def count(self, threat: int, side: int) -> int:
        return self.counts[2 * threat + side]

    def threat(self, cell: int, side: int) -> int:
        return self.threats[2 * cell + side]

    def find(self, threat: int, side: int) -> int:
        """A cell with this threat, which must exist."""
        cell = self.seen[2 * threat + side]
        if self.threats[2 * cell + side] != threat:
            cell = 32 * self.boxes[4 * self.ply + 2]
            while self.threats[2 * cell + side] != threat:
                cell += 1
        return cell

    def has_fours(self, side: int) -> bool:
        total = 0
        for threat in range(SUSPECT, FIVE):
            total += self.counts[2 * threat + side]
        return total > 0

    def is_in_line(self, cell: int, other: int) -> bool:
        """Whether one five could hold both."""
        dx, dy = (cell & 31) - (other & 31), (cell >> 5) - (other >> 5)
        return -5 < dx < 5 and -5 < dy < 5 and (dx == 0 or dy == 0 or dx * dx == dy * dy)

    def is_legal(self, cell: int) -> bool:
        return self.cells[cell] == EMPTY and not (self.side == 0 and self.is_foul(cell))

    def is_foul(self, cell: int) -> bool:
        """Whether the empty cell is forbidden to Black."""
        if self.threats[2 * cell] != SUSPECT:
            return False
        lines, fours, threes = self.lines[2 * cell], 0, 0
        for direction in range(4):
            pattern = lines >> 4 * direction & 15
            if pattern == LINE_FOUL:
                return True
            if pattern >= LINE_FOUR:
                fours += 1
        if fours > 1:
            return True
        side = self.side
        self.side = 0
        self.play(cell)
        for direction in range(4):
            stride = self.strides[direction]
            if LINE_THREE <= lines >> 4 * direction & 15 < LINE_FOUR and (
                self._extends(cell, stride, direction) or self._extends(cell, -stride, direction)
            ):
                threes += 1
        self.undo()
        self.side = side
        return threes > 1

    def decided(self) -> int:
        """In how many plies the player to move is seen at a glance to win, or if negative to lose; else 0."""
        side, other = self.side, self.side ^ 1
        if self.count(FIVE, side):
            return 1
        if self.count(FIVE, other):
            return -2 if self.count(FIVE, other) > 1 or not self.is_legal(self.find(FIVE, other)) else 0
        if self.count(OPEN_FOUR, side):
            return 3
        # A block could make a four in turn, and Black's next stone could be forbidden.
        if self.count(FOUR_THREE, side) or self.count(DOUBLE_THREE, side):
            return 0 if self.has_fours(other) or (self.renju and side == 0) else 5
        return 0

    def tension_index(self) -> int:
        side, other = self.side, self.side ^ 1
        return (
            (self.count(THREE, side) > 0)
            | (self.count(THREE_PLUS, side) > 0) << 1
            | (self.count(FOUR, side) > 0) << 2
            | (self.count(FOUR_PLUS, side) > 0) << 3
            | (self.count(FOUR_THREE, side) + self.count(DOUBLE_THREE, side) > 0) << 4
            | (self.count(THREE, other) > 0) << 5
            | (self.count(THREE_PLUS, other) > 0) << 6
            | (self.count(FOUR, other) + self.count(FOUR_PLUS, other) > 0) << 7
            | (self.count(DOUBLE_THREE, other) > 0) << 8
            | (self.count(FOUR_THREE, other) > 0) << 9
            | (self.count(OPEN_FOUR, other) > 0) << 10
        )

    def mood(self) -> int:
        """What the player to move is faced with and who could attack, as a number below 48."""
        tension = self.tension_index()
        danger = 2 if tension >> 10 else 1 if tension >> 8 else 0
        return 16 * danger + (tension >> 1 & 1) + (tension >> 2 & 2) + (tension >> 4 & 12)

    def evaluate(self) -> int:
        """For the player to move."""
        side, other = self.side, self.side ^ 1
        role = 1 if self.count(OPEN_FOUR, other) else 0
        own, theirs = self.totals[2 * side + role] + HALF, self.totals[2 * other + role] + HALF
        return (own & 2 * HALF - 1) - HALF - (theirs >> 32) + self.tension[self.tension_index()]

    def moves(self, found: array[int], start: int, least: int) -> int:
        """Write the moves with at least the threat `least` from `start` on, and return where they end.

        Against a four or an open three, only the replies that matter are written. Each is its priority times 2048 plus
        its cell, and may still be a foul.
        """
        side, end, box = self.side, start, 4 * self.ply
        if self.count(FIVE, side) or self.count(FIVE, side ^ 1):
            found[start] = self.find(FIVE, side if self.count(FIVE, side) else side ^ 1)
            return start + 1
        dangers = self._mark_defences() if self.count(OPEN_FOUR, side ^ 1) else 0
        last, before = CELLS - self.history[self.ply + 1], CELLS - self.history[self.ply]
        meetings = 144 * self.mood()
        left, right = self.boxes[box], self.boxes[box + 1] + 1
        for row in range(self.boxes[box + 2], self.boxes[box + 3] + 1):
            for cell in range(32 * row + left, 32 * row + right):
                threat = self.threats[2 * cell + side]
                if threat < least or (dangers and self.marks[cell] < dangers and threat < SUSPECT):
                    continue
                if self.cells[cell] == EMPTY:
                    priority = self.priority[2 * self.shapes[2 * cell + side]]
                    priority += self.priority[2 * self.shapes[2 * cell + (side ^ 1)] + 1]
                    priority += self.near[2 * (last + cell)] + self.near[2 * (before + cell) + 1]
                    priority += (
                        self.meeting[meetings + 12 * threat + self.threats[2 * cell + (side ^ 1)]] + self.edge[cell]
                    )
                    found[end] = priority * 2048 + cell
                    end += 1
        return end

    def _mark_defences(self) -> int:
        """Count on each cell how many of the opponent's open fours a stone there would stop. Returns their number."""
        other, dangers = self.side ^ 1, 0
        first, last = 32 * self.boxes[4 * self.ply + 2], 32 * self.boxes[4 * self.ply + 3] + 32
        for cell in range(first, last):
            self.marks[cell] = 0
        cell = first
        while dangers < self.count(OPEN_FOUR, other):
            if self.threats[2 * cell + other] == OPEN_FOUR:
                dangers += 1
                self.marks[cell] += 1
                self._mark_blocks(cell, other)
            cell += 1
        return dangers

    def _mark_blocks(self, cell: int, side: int) -> None:
        lines = self.lines[2 * cell + side]
        for direction in range(4):
            if lines >> 4 * direction & 15 < LINE_FOUR:
                continue
            rest = lines & ~(15 << 4 * direction)
            for index in range(direction * self.width, (direction + 1) * self.width):
                block = cell + self.steps[index]
                if self.cells[block] == EMPTY:
                    key = self.keys[4 * cell + direction] + self.digits[2 * index + (side ^ 1)]
                    pattern = self.pattern_table[2 * (key >> 16 * side & 0xFFFF) + side]
                    shape = self.shape_table[rest | pattern << 4 * direction]
                    self.marks[block] += self.threat_table[2 * shape + side] != OPEN_FOUR

    def _extends(self, cell: int, stride: int, direction: int) -> bool:
        """Whether Black's three through `cell` becomes an open four, by a fair move, at its end on this side."""
        while self.cells[cell] == 0:
            cell += stride
        if self.lines[2 * cell] >> 4 * direction & 15 != LINE_OPEN_FOUR:
            return False
        return self.threats[2 * cell] != FIVE and not self.is_foul(cell)

    def _spread(self, cell: int, side: int, end: int) -> int:
        """Tell the neighbours of a new stone, and list in the log each empty one whose patterns change.

        A taken cell is left out: it is freed only after this one. Branches here would be mispredicted.
        """
        for direction in range(4):
            shift = 4 * direction
            for index in range(direction * self.width, (direction + 1) * self.width):
                other = cell - self.steps[index]
                key = self.keys[4 * other + direction] + self.digits[2 * index + side]
                self.keys[4 * other + direction] = key
                is_empty = self.cells[other] == EMPTY
                for viewer in range(2):
                    slot = 2 * other + viewer
                    old = self.lines[slot]
                    new = old & ~(15 << shift) | self.pattern_table[2 * (key >> 16 * viewer & 0xFFFF) + viewer] << shift
                    self.log[end] = new << 16 | slot
                    end += is_empty & (new != old)
        return end

    def _set_lines(self, start: int, end: int) -> None:
        """Give each slot in this part of the log its new patterns, and log what it held instead."""
        for index in range(start, end):
            slot, lines = self.log[index] & 0xFFFF, self.log[index] >> 16
            side, old, new = slot & 1, self.shapes[slot], self.shape_table[lines]
            entry = self.threats[slot]
            self.log[index] = ((entry << 16 | old) << 16 | self.lines[slot]) << 16 | slot
            threat = self.threat_table[2 * new + side]
            if threat == SUSPECT:
                new = 0  # Worth nothing to Black, and no danger to White.
            self.lines[slot] = lines
            self.shapes[slot] = self.new_shapes[index] = new
            for role in range(2):
                self.totals[2 * side + role] += self.worth[2 * new + role] - self.worth[2 * old + role]
            self.counts[2 * entry + side] -= 1
            self.counts[2 * threat + side] += 1
            self.seen[2 * threat + side] = slot >> 1
            self.threats[slot] = threat

    def _widen(self, edge: int, at: int, wall: int) -> None:
        self.boxes[edge] = min(self.boxes[edge], max(wall, at - 2))
        self.boxes[edge + 1] = max(self.boxes[edge + 1], min(wall + self.size - 1, at + 2))

    def _take_weights(self, weights: Weights) -> None:
        # Two weights in each number, the waiting player's 32 bits up, so that one addition sums both.
        self.worth = array("q", [own + (theirs << 32) for own, theirs in zip(weights.worth[::2], weights.worth[1::2])])
        self.tension, self.priority, self.meeting = weights.tension, weights.priority, weights.meeting
        self.edge = _zeros("i", CELLS)
        for point in all_points(self.size):
            self.edge[cell_of(point)] = weights.edge[edge_distance(point, self.size)]
        self.near = _zeros("i", 4 * CELLS)  # `nearness`, by the difference between two cells
        for difference in range(-CELLS, CELLS):
            dy, dx = divmod(difference + 16, 32)
            index = 6 * min(5, abs(dx - 16)) + min(5, abs(dy))
            self.near[2 * (CELLS + difference)] = weights.nearness[index]
            self.near[2 * (CELLS + difference) + 1] = weights.nearness[36 + index]

    def _build_tables(self, rule: Rule) -> None:
        reach, strides = patterns.reach_of(rule), (1, 32, 33, 31)
        self.width = 2 * reach
        self.strides = array("i", strides)
        self.steps = array("i", [stride * step for stride in strides for step in patterns.neighbours(reach)])
        # What a stone of each side, at each of those steps, adds to the two keys.
        stones = (1 | 2 << 16, 2 | 1 << 16)
        self.digits = array("q", [stone * power for power in patterns.POWERS[: 2 * reach] for stone in stones]) * 4
        self.pattern_table, self.threat_table = patterns.tables(rule)
        self.shape_table = patterns.shape_table()
        self.zobrist = patterns.random_keys(2 * CELLS)

    def _clear(self) -> None:
        board = [cell_of(Point(x, y)) for x in range(self.size) for y in range(self.size)]
        for cell in board:
            self.cells[cell] = EMPTY
        for cell in board:
            for index in range(4 * self.width):
                if self.cells[cell + self.steps[index]] == WALL:
                    self.keys[4 * cell + index // self.width] += 2 * (self.digits[2 * index] & 0xFFFF) * (1 | 1 << 16)
            for side in range(2):
                lines = 0
                for direction in range(4):
                    lines |= self.pattern_table[2 * (self.keys[4 * cell + direction] & 0xFFFF) + side] << 4 * direction
                self.log[0] = lines << 16 | 2 * cell + side
                self._set_lines(0, 1)
        self.boxes[0] = self.boxes[2] = 99
