"""What a search keeps as it goes: its transposition table, its move lists and its count of nodes."""

from __future__ import annotations

from array import array
from typing import Callable

from gobang.engine.core.position import COMPILED

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

if not cython.compiled:  # The compiled form takes these constants from memory.pxd.
    from gobang.engine.core.constants import CELL_MASK

    # The fields of a table entry, from the lowest bit: value, cell, depth, bound and check.
    VALUE_MASK = 0xFFFF
    VALUE_BIAS = 0x8000  # This is added to a value, so that the field is never negative.
    CELL_SHIFT = 16
    DEPTH_SHIFT = 27
    DEPTH_MASK = 1023
    BOUND_SHIFT = 37
    BOUND_MASK = 3
    CHECK_SHIFT = 39
    UNCHECKED_BITS = 38  # The check is the position's key without this many of its low bits.

MAX_PLY = 100
LIST_SIZE = 680  # A move list has room for every point of the largest board.
NO_NODE_LIMIT = 1 << 30
_POLL_INTERVAL = 1024 if COMPILED else 16  # The nodes between two calls of `should_stop`. It must be a power of two.


class Memory:
    """One search's transposition table, move lists and node budget.

    The table has 2**`bits` entries of 8 bytes: a check on the key, a bound, a depth, a move and a value.
    """

    def __init__(self, bits: int) -> None:
        self.entries = array("q", [0]) * (1 << bits)
        self.index_mask = (1 << bits) - 1
        self.lists = array("i", [0]) * (LIST_SIZE * (MAX_PLY + 2))  # One move list for each ply.
        self.poll_mask = _POLL_INTERVAL - 1
        # The fields of the entry that `probe` last found.
        self.bound = 0
        self.depth = 0
        self.cell = 0
        self.value = 0
        self.begin(0, None)

    def begin(self, most_nodes: int, should_stop: Callable[[], bool] | None) -> None:
        """Start counting for a search of at most `most_nodes`, or 0 for no limit. The table keeps its entries."""
        self.nodes = 0
        self.stopped = False
        self.most_nodes = most_nodes or NO_NODE_LIMIT
        self.should_stop = should_stop

    def allow(self, nodes: int) -> None:
        """Let the search go on for `nodes` more nodes, even if it was stopped."""
        self.stopped = False
        self.most_nodes = self.nodes + nodes

    def visit(self) -> bool:
        """Count a node, and return whether the search must stop."""
        self.nodes += 1
        if self.nodes >= self.most_nodes:
            self.stopped = True
        elif (self.nodes & self.poll_mask) == 0:
            self.poll_stop()
        return self.stopped

    def probe(self, key: int) -> bool:
        """Return whether the table has an entry for `key`. If so, set `bound`, `depth`, `cell` and `value` from it."""
        entry = self.entries[key & self.index_mask]
        if (entry >> CHECK_SHIFT) != (key >> UNCHECKED_BITS) or not entry:
            return False
        self.bound = (entry >> BOUND_SHIFT) & BOUND_MASK
        self.depth = (entry >> DEPTH_SHIFT) & DEPTH_MASK
        self.cell = (entry >> CELL_SHIFT) & CELL_MASK
        self.value = (entry & VALUE_MASK) - VALUE_BIAS
        return True

    def store(self, key: int, bound: int, depth: int, cell: int, value: int) -> None:
        """Write a result into the table over whatever is there, unless the search was stopped."""
        if self.stopped:
            return
        entry = (key >> UNCHECKED_BITS) << CHECK_SHIFT
        entry |= bound << BOUND_SHIFT
        entry |= min(depth, DEPTH_MASK) << DEPTH_SHIFT
        entry |= cell << CELL_SHIFT
        entry |= value + VALUE_BIAS
        self.entries[key & self.index_mask] = entry

    def pick(self, start: int, end: int) -> int:
        """Swap the move of highest priority in `lists[start:end]` to `start`, and return it."""
        best = self.lists[start]
        best_index = start
        for index in range(start + 1, end):
            if self.lists[index] > best:
                best = self.lists[index]
                best_index = index
        self.lists[best_index] = self.lists[start]
        self.lists[start] = best
        return best

    def poll_stop(self) -> None:
        """Call the caller's `should_stop`, and mark the search as stopped if it returns true."""
        if self.should_stop is not None and self.should_stop():
            self.stopped = True
