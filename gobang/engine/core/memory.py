"""What a search keeps as it goes: results by position, lists of moves, and the count of its effort."""

from __future__ import annotations

from array import array
from typing import Callable

from gobang.engine.core.position import COMPILED

MAX_PLY = 100
LIST_SIZE = 680  # room for every point of the largest board


class Memory:
    """One search's transposition table, move lists and node budget.

    The table has 2**`bits` entries of 8 bytes: a check on the key, a bound, a depth, a move and a value.
    """

    def __init__(self, bits: int) -> None:
        self.entries = array("q", [0]) * (1 << bits)
        self.mask = (1 << bits) - 1
        self.lists = array("i", [0]) * (LIST_SIZE * (MAX_PLY + 2))  # one for each ply
        self.bound = self.depth = self.cell = self.value = 0  # of the entry that `probe` found
        self.interval = 1023 if COMPILED else 15
        self.begin(0, None)

    def begin(self, most_nodes: int, should_stop: Callable[[], bool] | None) -> None:
        self.nodes = 0
        self.stopped = False
        self.most_nodes = most_nodes or 1 << 30
        self.should_stop = should_stop

    def allow(self, nodes: int) -> None:
        """Go on for so many more, though it was stopped."""
        self.stopped = False
        self.most_nodes = self.nodes + nodes

    def visit(self) -> bool:
        """Count a node. Returns whether the search must stop."""
        self.nodes += 1
        if self.nodes >= self.most_nodes:
            self.stopped = True
        elif self.nodes & self.interval == 0:
            self.ask()
        return self.stopped

    def probe(self, key: int) -> bool:
        entry = self.entries[key & self.mask]
        if entry >> 39 != key >> 38 or not entry:
            return False
        self.bound = entry >> 37 & 3
        self.depth = entry >> 27 & 1023
        self.cell = entry >> 16 & 2047
        self.value = (entry & 0xFFFF) - 0x8000
        return True

    def store(self, key: int, bound: int, depth: int, cell: int, value: int) -> None:
        if not self.stopped:
            entry = ((key >> 38 << 2 | bound) << 10 | min(depth, 1023)) << 11 | cell
            self.entries[key & self.mask] = entry << 16 | value + 0x8000

    def pick(self, start: int, end: int) -> int:
        """Bring the best of the moves from `start` to `end` to `start`, and return it."""
        best, where = self.lists[start], start
        for index in range(start + 1, end):
            if self.lists[index] > best:
                best, where = self.lists[index], index
        self.lists[where] = self.lists[start]
        self.lists[start] = best
        return best

    def ask(self) -> None:
        """Stop if the caller says so."""
        if self.should_stop is not None and self.should_stop():
            self.stopped = True
