"""The search's board, which knows for every empty point what a stone of either colour would make there.

A *cell* is an index into a board of 32 columns with walls all round. A *side* is 0 for Black and 1 for White. A *slot*,
`2 * cell + side`, indexes what is kept for one side on one cell. `patterns` defines line key, pattern, shape and
threat. A move touches only the cells on its four lines, and an *undo log* records what it changed.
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

if not cython.compiled:  # The compiled form takes these constants from position.pxd.
    from gobang.engine.core.constants import (
        BOTTOM,
        BOX_EDGES,
        BOX_MARGIN,
        COLUMN_BITS,
        COLUMN_MASK,
        DIRECTIONS,
        FOLD_SHIFT,
        FOUR_PATTERNS,
        LEFT,
        LOSS_IN_ONE,
        LOWER_PATTERNS,
        MOOD_OWN_FOUR_PLUS,
        MOOD_OWN_THREE_PLUS,
        MOOD_THEIR_FORK,
        MOOD_THEIR_FOUR,
        MOOD_THEIR_OPEN_FOUR,
        MOOD_THEIR_THREE_PLUS,
        NEW_SHAPES,
        NEW_THREATS,
        OLD_SHAPES,
        OLD_THREATS,
        OWN_FORK,
        OWN_FOUR,
        OWN_FOUR_PLUS,
        OWN_THREE,
        OWN_THREE_PLUS,
        PATTERN_BITS,
        PATTERN_MASK,
        PRIORITY_UNIT,
        RECORD,
        RIGHT,
        ROW_LENGTH,
        THEIR_DOUBLE_THREE,
        THEIR_FOUR,
        THEIR_FOUR_THREE,
        THEIR_OPEN_FOUR,
        THEIR_THREE,
        THEIR_THREE_PLUS,
        THREAT_COUNTS,
        THREAT_KINDS,
        TOP,
        TOTALS,
        WAITING_SHIFT,
        WALL_ROWS,
        WIN_IN_ONE,
        WIN_IN_THREE,
        WIN_IN_TWO,
        WIN_LENGTH,
    )

COMPILED: bool = cython.compiled
EMPTY = 2  # A cell holds a side, EMPTY or WALL.
WALL = 3
TOTAL_BIAS = 1 << 31  # Half the range of a total's lower sum. Adding it stops that sum borrowing from the upper one.
# Patterns as plain numbers, which compiled code can read.
LINE_TWO = int(Pattern.OPEN_TWO)
LINE_CLOSED_THREE = int(Pattern.CLOSED_THREE)
LINE_THREE = int(Pattern.OPEN_THREE)
LINE_FOUR = int(Pattern.FOUR)
LINE_OPEN_FOUR = int(Pattern.OPEN_FOUR)
LINE_FOUL = int(Pattern.FOUL)

_RECORDS_PER_MOVE = 42  # A move can change its own cell and 40 neighbours, and one more record is written in passing.
_MOST_PASSES = 128  # A search may add passes to the moves.
_MAX_EDGE_DISTANCE = 7
_MAX_NEARNESS = 5  # `Weights.nearness` treats any more columns or rows between two moves as this many.
_BEYOND_BOARD = 99  # A column and row past every board. A box that starts there is empty.


def cell_of(point: Point) -> int:
    return (point.y + WALL_ROWS) * ROW_LENGTH + point.x


def point_of(cell: int) -> Point:
    return Point(cell % ROW_LENGTH, cell // ROW_LENGTH - WALL_ROWS)


def edge_distance(point: Point, size: int) -> int:
    """Return how many lines a point lies from the nearest edge, up to 7."""
    return min(_MAX_EDGE_DISTANCE, point.x, point.y, size - 1 - point.x, size - 1 - point.y)


def _zeros(code: str, count: int) -> array[int]:
    return array(code, [0]) * count


class Position:
    """The search's board, which updates its patterns, threats and evaluation as moves are played and undone."""

    def __init__(self, size: int, rule: Rule, weights: Weights) -> None:
        if not WIN_LENGTH <= size <= MAX_SIZE:
            raise ValueError(size)
        self.size = size
        self.renju = rule is Rule.RENJU
        self.most_moves = size * size + _MOST_PASSES
        self.ply = 0
        self.side = 0  # The side to move.
        self.hash = 0  # The Zobrist hash of the stones.
        self.empty = size * size  # The number of empty points.
        self._take_weights(weights)
        self._build_tables(rule)

        self.cells = array("H", [WALL]) * CELLS
        self.line_keys = _zeros("i", DIRECTIONS * CELLS)
        self.shapes = _zeros("H", 2 * CELLS)
        self.threats = _zeros("H", 2 * CELLS)
        self.counts = _zeros("i", THREAT_COUNTS)  # The number of cells with each threat, at `2 * threat + side`.
        self.last_seen = _zeros("i", THREAT_COUNTS)  # The cell where each threat last appeared. It may have gone since.
        self.totals = _zeros("q", TOTALS)  # The sums of `worth` over each side's shapes, at `2 * side + role`.
        self.defences = _zeros("i", CELLS)  # The result of `_mark_defences`.
        self.summed = _zeros("i", 2)  # For each side, the last ply for which the network's sums still hold.

        self.history = _zeros("i", self.most_moves + 2)  # The cell of move n, counted from 1, is at n + 1.
        self.boxes = _zeros("i", BOX_EDGES * self.most_moves)  # The box round the stones at each ply.
        self.log = _zeros(
            "H", RECORD * _RECORDS_PER_MOVE * self.most_moves
        )  # A record for each cell that a move changed.
        self.log_ends = _zeros("i", self.most_moves)  # The number of records at each ply.
        self.past_counts = _zeros("i", THREAT_COUNTS * self.most_moves)  # The counts before each move.
        self.past_totals = _zeros("q", TOTALS * self.most_moves)  # The totals before each move.
        self._clear()

    def load(self, moves: Iterable[Move], turn: Colour) -> None:
        """Set up a position. The colours need not alternate. Raises ValueError for a point off the board or taken."""
        while self.ply:
            self.undo()
        for colour, point in moves:
            if not point.is_on(self.size) or self.cells[cell_of(point)] != EMPTY:
                raise ValueError(point)
            self.side = int(colour is Colour.WHITE)
            self.play(cell_of(point))
        self.side = int(turn is Colour.WHITE)

    def cover_board(self) -> None:
        """Make `moves` look at every point, and not only near the stones, from the next `load` on."""
        self.boxes[LEFT] = 0
        self.boxes[RIGHT] = self.size - 1
        self.boxes[BOTTOM] = WALL_ROWS
        self.boxes[TOP] = WALL_ROWS + self.size - 1

    def play(self, cell: int) -> None:
        """Place a stone of the side to move on an empty cell, or pass if `cell` is PASS."""
        side = self.side
        ply = self.ply
        end = self.log_ends[ply]
        old_box = BOX_EDGES * ply
        new_box = old_box + BOX_EDGES
        for edge in range(BOX_EDGES):
            self.boxes[new_box + edge] = self.boxes[old_box + edge]
        if cell != PASS:
            self.cells[cell] = side
            self.hash ^= self.zobrist[2 * cell + side]
            self.empty -= 1
            for index in range(THREAT_COUNTS):
                self.past_counts[THREAT_COUNTS * ply + index] = self.counts[index]
            for index in range(TOTALS):
                self.past_totals[TOTALS * ply + index] = self.totals[index]
            start = end
            self.log[RECORD * start] = cell  # The cell itself loses its patterns.
            end = self._update_neighbours(cell, side, start + 1)
            self._apply_patterns(start, end)
            self._widen_box(new_box + LEFT, cell & COLUMN_MASK, 0)
            self._widen_box(new_box + BOTTOM, cell >> COLUMN_BITS, WALL_ROWS)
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
            record = RECORD * index
            slot = 2 * self.log[record]
            for each in range(2):
                self.shapes[slot + each] = self.log[record + OLD_SHAPES + each]
                self.threats[slot + each] = self.log[record + OLD_THREATS + each]
        for index in range(THREAT_COUNTS):
            self.counts[index] = self.past_counts[THREAT_COUNTS * self.ply + index]
        for index in range(TOTALS):
            self.totals[index] = self.past_totals[TOTALS * self.ply + index]
        for direction in range(DIRECTIONS):
            for index in range(direction * self.width, (direction + 1) * self.width):
                neighbour = cell - self.steps[index]
                self.line_keys[DIRECTIONS * neighbour + direction] -= self.digits[2 * index + side]
        self.cells[cell] = EMPTY
        self.hash ^= self.zobrist[2 * cell + side]
        self.empty += 1

    def key(self) -> int:
        """Return the Zobrist hash of the stones and the side to move."""
        return self.hash ^ self.zobrist[self.side]

    def count(self, threat: int, side: int) -> int:
        """Return the number of cells on which a stone of `side` would make `threat`."""
        return self.counts[2 * threat + side]

    def threat(self, cell: int, side: int) -> int:
        """Return the threat that a stone of `side` would make on `cell`."""
        return self.threats[2 * cell + side]

    def find(self, threat: int, side: int) -> int:
        """Return a cell on which a stone of `side` would make `threat`. There must be one."""
        cell = self.last_seen[2 * threat + side]
        if self.threats[2 * cell + side] != threat:
            cell = ROW_LENGTH * self.boxes[BOX_EDGES * self.ply + BOTTOM]
            while self.threats[2 * cell + side] != threat:
                cell += 1
        return cell

    def can_make_four(self, side: int) -> bool:
        """Return whether `side` has a move that makes a four. A point that looks forbidden counts, since it might."""
        total = 0
        for threat in range(SUSPECT, FIVE):
            total += self.counts[2 * threat + side]
        return total > 0

    def is_in_line(self, cell: int, other: int) -> bool:
        """Return whether two cells lie on one line, near enough for one five to hold both."""
        dx = (cell & COLUMN_MASK) - (other & COLUMN_MASK)
        dy = (cell >> COLUMN_BITS) - (other >> COLUMN_BITS)
        is_near = -WIN_LENGTH < dx < WIN_LENGTH and -WIN_LENGTH < dy < WIN_LENGTH
        return is_near and (dx == 0 or dy == 0 or dx * dx == dy * dy)

    def may_lead_on(self, cell: int) -> bool:
        """Return whether the four that the mover would make on `cell` could help to make a stronger one.

        A closed three on another line could, and so could an open two that runs through the point of another four.
        """
        for direction in range(DIRECTIONS):
            pattern = self._pattern(self.line_keys[DIRECTIONS * cell + direction], self.side)
            if LINE_CLOSED_THREE <= pattern < LINE_FOUR:
                return True
            if LINE_TWO <= pattern < LINE_FOUR:
                for index in range(direction * self.width, (direction + 1) * self.width):
                    if self.threats[2 * (cell + self.steps[index]) + self.side] >= SUSPECT:
                        return True
        return False

    def is_legal(self, cell: int) -> bool:
        return self.cells[cell] == EMPTY and not (self.side == 0 and self.is_foul(cell))

    def is_foul(self, cell: int) -> bool:
        """Return whether an empty cell is forbidden to Black."""
        if self.threats[2 * cell] != SUSPECT:
            return False
        fours = 0
        for direction in range(DIRECTIONS):
            pattern = self._pattern(self.line_keys[DIRECTIONS * cell + direction], 0)
            if pattern == LINE_FOUL:
                return True
            if pattern >= LINE_FOUR:
                fours += 1
        if fours > 1:
            return True
        # A three counts only if a legal move can make it an open four, so play the stone and look.
        threes = 0
        side = self.side
        self.side = 0
        self.play(cell)
        for direction in range(DIRECTIONS):
            pattern = self._pattern(self.line_keys[DIRECTIONS * cell + direction], 0)
            if not LINE_THREE <= pattern < LINE_FOUR:
                continue
            stride = self.strides[direction]
            if self._extends(cell, stride, direction) or self._extends(cell, -stride, direction):
                threes += 1
        self.undo()
        self.side = side
        return threes > 1

    def decided(self) -> int:
        """Return the plies to a five that the threats on the board force, without a search; 0 if they force none.

        The number is positive if the player to move wins, and negative if the opponent does.
        """
        side = self.side
        other = side ^ 1
        if self.count(FIVE, side):
            return WIN_IN_ONE
        if self.count(FIVE, other):
            can_block = self.count(FIVE, other) == 1 and self.is_legal(self.find(FIVE, other))
            return 0 if can_block else -LOSS_IN_ONE
        if self.count(OPEN_FOUR, side):
            return WIN_IN_TWO
        if self.count(FOUR_THREE, side) or self.count(DOUBLE_THREE, side):
            # A block could make a four in turn, and Black's next stone could be forbidden.
            is_unsure = self.can_make_four(other) or (self.renju and side == 0)
            return 0 if is_unsure else WIN_IN_THREE
        return 0

    def tension_index(self) -> int:
        """Return the *tension*: flags for the kinds of threat that the player to move and the opponent can make."""
        side = self.side
        other = side ^ 1
        tension = 0
        tension |= OWN_THREE if self.count(THREE, side) > 0 else 0
        tension |= OWN_THREE_PLUS if self.count(THREE_PLUS, side) > 0 else 0
        tension |= OWN_FOUR if self.count(FOUR, side) > 0 else 0
        tension |= OWN_FOUR_PLUS if self.count(FOUR_PLUS, side) > 0 else 0
        tension |= OWN_FORK if self.count(FOUR_THREE, side) + self.count(DOUBLE_THREE, side) > 0 else 0
        tension |= THEIR_THREE if self.count(THREE, other) > 0 else 0
        tension |= THEIR_THREE_PLUS if self.count(THREE_PLUS, other) > 0 else 0
        tension |= THEIR_FOUR if self.count(FOUR, other) + self.count(FOUR_PLUS, other) > 0 else 0
        tension |= THEIR_DOUBLE_THREE if self.count(DOUBLE_THREE, other) > 0 else 0
        tension |= THEIR_FOUR_THREE if self.count(FOUR_THREE, other) > 0 else 0
        tension |= THEIR_OPEN_FOUR if self.count(OPEN_FOUR, other) > 0 else 0
        return tension

    def mood(self) -> int:
        """Return the *mood*: a number below 48 that says who could attack, and what danger the player to move is in.

        It is a summary of `tension_index`, and selects the table of `Weights.meeting` by which moves are ordered.
        """
        tension = self.tension_index()
        mood = 0
        mood |= MOOD_OWN_THREE_PLUS if tension & OWN_THREE_PLUS else 0
        mood |= MOOD_OWN_FOUR_PLUS if tension & OWN_FOUR_PLUS else 0
        mood |= MOOD_THEIR_THREE_PLUS if tension & THEIR_THREE_PLUS else 0
        mood |= MOOD_THEIR_FOUR if tension & THEIR_FOUR else 0
        if tension & THEIR_OPEN_FOUR:
            mood |= MOOD_THEIR_OPEN_FOUR
        elif tension & (THEIR_DOUBLE_THREE | THEIR_FOUR_THREE):
            mood |= MOOD_THEIR_FORK
        return mood

    def evaluate(self) -> int:
        """Return the static evaluation for the player to move, without the network's correction."""
        side = self.side
        other = side ^ 1
        role = 1 if self.count(OPEN_FOUR, other) else 0  # Other weights hold for a player who faces an open three.
        own_total = self.totals[2 * side + role] + TOTAL_BIAS
        their_total = self.totals[2 * other + role] + TOTAL_BIAS
        own_worth = (own_total & (2 * TOTAL_BIAS - 1)) - TOTAL_BIAS
        their_worth = their_total >> WAITING_SHIFT
        return own_worth - their_worth + self.tension[self.tension_index()]

    def moves(self, found: array[int], start: int, least: int) -> int:
        """Write the moves that make at least the threat `least` into `found` from `start` on, and return their end.

        If either player can make five, only that point is written, whatever `least` is. Against an open three, only
        blocks and fours are. Each entry is `priority * PRIORITY_UNIT + cell`, and may still be a foul.
        """
        side = self.side
        other = side ^ 1
        if self.count(FIVE, side) or self.count(FIVE, other):
            owner = side if self.count(FIVE, side) else other
            found[start] = self.find(FIVE, owner)
            return start + 1
        dangers = self._mark_defences() if self.count(OPEN_FOUR, other) else 0
        # Adding a cell to one of these gives its index in `nearness`.
        from_last = CELLS - self.history[self.ply + 1]
        from_second_last = CELLS - self.history[self.ply]
        mood_table = THREAT_KINDS * THREAT_KINDS * self.mood()
        box = BOX_EDGES * self.ply
        left = self.boxes[box + LEFT]
        right = self.boxes[box + RIGHT] + 1
        end = start
        for row in range(self.boxes[box + BOTTOM], self.boxes[box + TOP] + 1):
            for cell in range(ROW_LENGTH * row + left, ROW_LENGTH * row + right):
                threat = self.threats[2 * cell + side]
                if threat < least:
                    continue
                if dangers and self.defences[cell] < dangers and threat < SUSPECT:
                    continue  # The move neither stops every open four nor makes a four.
                if self.cells[cell] == EMPTY:
                    own_shape = self.shapes[2 * cell + side]
                    their_shape = self.shapes[2 * cell + other]
                    their_threat = self.threats[2 * cell + other]
                    priority = self.priority[2 * own_shape] + self.priority[2 * their_shape + 1]
                    priority += self.nearness[2 * (from_last + cell)]
                    priority += self.nearness[2 * (from_second_last + cell) + 1]
                    priority += self.meeting[mood_table + THREAT_KINDS * threat + their_threat]
                    priority += self.edge[cell]
                    found[end] = priority * PRIORITY_UNIT + cell
                    end += 1
        return end

    def _mark_defences(self) -> int:
        """Return how many open fours the opponent can make, and count in `defences` how many each cell would stop."""
        other = self.side ^ 1
        box = BOX_EDGES * self.ply
        start = ROW_LENGTH * self.boxes[box + BOTTOM]
        end = ROW_LENGTH * (self.boxes[box + TOP] + 1)
        for cell in range(start, end):
            self.defences[cell] = 0
        dangers = 0
        cell = start
        while dangers < self.count(OPEN_FOUR, other):
            if self.threats[2 * cell + other] == OPEN_FOUR:
                dangers += 1
                self.defences[cell] += 1
                self._mark_blocks(cell, other)
            cell += 1
        return dangers

    def _mark_blocks(self, cell: int, side: int) -> None:
        """Add one in `defences` for each other cell where a block would stop `side` making an open four on `cell`."""
        lines = self._patterns(cell)
        for direction in range(DIRECTIONS):
            key = self.line_keys[DIRECTIONS * cell + direction]
            if self._pattern(key, side) < LINE_FOUR:
                continue
            shift = 2 * PATTERN_BITS * direction + PATTERN_BITS * side
            other_lines = lines & ~(PATTERN_MASK << shift)
            for index in range(direction * self.width, (direction + 1) * self.width):
                block = cell + self.steps[index]
                if self.cells[block] == EMPTY:
                    pattern = self._pattern(key + self.digits[2 * index + (side ^ 1)], side)
                    shape = self._shape(other_lines | (pattern << shift), side)
                    is_stopped = self.threat_table[2 * shape + side] != OPEN_FOUR
                    self.defences[block] += 1 if is_stopped else 0

    def _extends(self, cell: int, stride: int, direction: int) -> bool:
        """Return whether a legal move makes Black's three through `cell` an open four, at the end toward `stride`."""
        while self.cells[cell] == 0:
            cell += stride
        if (
            self.cells[cell] != EMPTY
            or self._pattern(self.line_keys[DIRECTIONS * cell + direction], 0) != LINE_OPEN_FOUR
        ):
            return False
        return self.threats[2 * cell] != FIVE and not self.is_foul(cell)

    def _pattern(self, key: int, side: int) -> int:
        return (self.pattern_table[key] >> (PATTERN_BITS * side)) & PATTERN_MASK

    def _patterns(self, cell: int) -> int:
        """Return both sides' patterns on a cell's four lines, a byte for each line."""
        lines = 0
        for direction in range(DIRECTIONS):
            line = self.pattern_table[self.line_keys[DIRECTIONS * cell + direction]]
            lines |= line << (2 * PATTERN_BITS * direction)
        return lines

    def _shape(self, lines: int, side: int) -> int:
        """Return one side's shape, given what `_patterns` returns."""
        own = (lines >> (PATTERN_BITS * side)) & LOWER_PATTERNS
        return self.shape_table[(own | (own >> FOLD_SHIFT)) & FOUR_PATTERNS]

    def _update_neighbours(self, cell: int, side: int, end: int) -> int:
        """Add a new stone to its neighbours' line keys, log each whose patterns change, and return the log's end.

        A taken neighbour is not logged, because it is freed only after this stone is taken back.

        This and `_apply_patterns` each make two passes. A processor may hold back every read until it knows where the
        writes before it go, so a write to a place that is slow to work out must not stand among the lookups.
        """
        changed = 0  # This has a bit for each neighbour, and the last one's is the lowest.
        for direction in range(DIRECTIONS):
            for index in range(direction * self.width, (direction + 1) * self.width):
                neighbour = cell - self.steps[index]
                old_key = self.line_keys[DIRECTIONS * neighbour + direction]
                new_key = old_key + self.digits[2 * index + side]
                self.line_keys[DIRECTIONS * neighbour + direction] = new_key
                is_empty = self.cells[neighbour] == EMPTY
                changed = 2 * changed + (is_empty & (self.pattern_table[new_key] != self.pattern_table[old_key]))
        count = DIRECTIONS * self.width
        for index in range(count):
            # Always begin a record, and keep it by adding 1 or 0: a branch here would be mispredicted.
            self.log[RECORD * end] = cell - self.steps[index]
            end += (changed >> (count - 1 - index)) & 1
        return end

    def _apply_patterns(self, start: int, end: int) -> None:
        """Give each cell in this part of the log its new shapes and threats, and complete its record."""
        for index in range(start, end):
            record = RECORD * index
            cell = self.log[record]
            lines = self._patterns(cell) if self.cells[cell] == EMPTY else 0
            for side in range(2):
                slot = 2 * cell + side
                shape = self._shape(lines, side)
                threat = self.threat_table[2 * shape + side]
                if threat == SUSPECT:
                    shape = 0  # A point that looks forbidden is worth nothing to Black, and is no danger to White.
                self.log[record + OLD_SHAPES + side] = self.shapes[slot]
                self.log[record + OLD_THREATS + side] = self.threats[slot]
                self.log[record + NEW_SHAPES + side] = shape
                self.log[record + NEW_THREATS + side] = threat
                self.shapes[slot] = shape
                self.threats[slot] = threat
        for side in range(2):
            self._count_changes(start, end, side)

    def _count_changes(self, start: int, end: int, side: int) -> None:
        """Bring one side's totals and counts up to date with this part of the log."""
        calm_gain = 0
        threatened_gain = 0
        for index in range(start, end):
            record = RECORD * index
            old_shape = self.log[record + OLD_SHAPES + side]
            new_shape = self.log[record + NEW_SHAPES + side]
            old_threat = self.log[record + OLD_THREATS + side]
            new_threat = self.log[record + NEW_THREATS + side]
            calm_gain += self.worth[2 * new_shape] - self.worth[2 * old_shape]
            threatened_gain += self.worth[2 * new_shape + 1] - self.worth[2 * old_shape + 1]
            self.last_seen[2 * new_threat + side] = self.log[record]
            self.counts[2 * old_threat + side] -= 1
            self.counts[2 * new_threat + side] += 1
        self.totals[2 * side] += calm_gain
        self.totals[2 * side + 1] += threatened_gain

    def _widen_box(self, edge: int, line: int, first_line: int) -> None:
        """Widen a box along one axis to hold a stone on `line` and its margin, but not beyond the board.

        `edge` is the index of the box's lower edge on that axis, and `first_line` is where the board starts.
        """
        low = max(first_line, line - BOX_MARGIN)
        high = min(first_line + self.size - 1, line + BOX_MARGIN)
        self.boxes[edge] = min(self.boxes[edge], low)
        self.boxes[edge + 1] = max(self.boxes[edge + 1], high)

    def _take_weights(self, weights: Weights) -> None:
        # Each number holds the weights for the player to move and the one who waits, so that one addition sums both.
        pairs = zip(weights.worth[::2], weights.worth[1::2])
        self.worth = array("q", [moving + (waiting << WAITING_SHIFT) for moving, waiting in pairs])
        self.tension = weights.tension
        self.priority = weights.priority
        self.meeting = weights.meeting
        self.edge = _zeros("i", CELLS)
        for point in all_points(self.size):
            self.edge[cell_of(point)] = weights.edge[edge_distance(point, self.size)]
        # For each difference between two cells, the weights for the last move and for the one before.
        self.nearness = _zeros("i", 2 * 2 * CELLS)
        distances = _MAX_NEARNESS + 1
        half_row = ROW_LENGTH // 2
        for difference in range(-CELLS, CELLS):
            dy, column = divmod(difference + half_row, ROW_LENGTH)
            dx = column - half_row
            index = distances * min(_MAX_NEARNESS, abs(dx)) + min(_MAX_NEARNESS, abs(dy))
            self.nearness[2 * (CELLS + difference)] = weights.nearness[index]
            self.nearness[2 * (CELLS + difference) + 1] = weights.nearness[distances * distances + index]

    def _build_tables(self, rule: Rule) -> None:
        reach = patterns.reach_of(rule)
        strides = (1, ROW_LENGTH, ROW_LENGTH + 1, ROW_LENGTH - 1)
        self.width = 2 * reach  # The number of neighbours in a line key.
        self.strides = array("i", strides)  # The step from a cell to the next, in each direction.
        # The steps from a cell to all its neighbours, one direction after another.
        self.steps = array("i", [stride * step for stride in strides for step in patterns.neighbours(reach)])
        # What a stone of each side, at each of those steps, adds to a line key.
        self.digits = (
            array("i", [stone * digit for digit in patterns.key_digits(reach) for stone in (1, 2)]) * DIRECTIONS
        )
        self.pattern_table, self.threat_table = patterns.tables(rule)
        self.shape_table = patterns.shape_table()
        self.zobrist = patterns.zobrist_keys(2 * CELLS)

    def _clear(self) -> None:
        """Set up the empty board, on which only the walls block a line."""
        board = [cell_of(Point(x, y)) for x in range(self.size) for y in range(self.size)]
        reach = self.width // 2
        walls = [patterns.wall_key(free) for free in range(reach + 1)]
        arms = patterns.arm_count(reach)
        for cell in board:
            self.cells[cell] = EMPTY
        for cell in board:
            for direction in range(DIRECTIONS):
                stride = self.strides[direction]
                before = walls[self._free_points(cell, -stride, reach)]
                after = walls[self._free_points(cell, stride, reach)]
                self.line_keys[DIRECTIONS * cell + direction] = before * arms + after
            self.log[0] = cell
            self._apply_patterns(0, 1)
        self.boxes[LEFT] = _BEYOND_BOARD
        self.boxes[BOTTOM] = _BEYOND_BOARD

    def _free_points(self, cell: int, stride: int, most: int) -> int:
        """Return how many points lie between a cell and the wall, up to `most`."""
        count = 0
        while count < most and self.cells[cell + (count + 1) * stride] != WALL:
            count += 1
        return count
