"""Whether a five can be forced within so many plies, by threats and a given number of quiet moves.

A *quiet* move leaves neither a four nor an open three, so every empty point is tried against it. The position must
cover the board.
"""

from __future__ import annotations

from gobang.engine.core.memory import LIST_SIZE, Memory
from gobang.engine.core.patterns import FIVE, NONE, OPEN_FOUR, SUSPECT, THREE, TWO
from gobang.engine.core.position import Position
from gobang.engine.core.values import PASS

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

WON, NOT_WON = 1, 2


class Prover:
    """Decides whether the player to move wins or loses by force within a number of plies.

    It needs a memory of its own. `plies` is below MAX_PLY, and the answer is no if the memory says to stop.
    """

    def __init__(self, position: Position, memory: Memory) -> None:
        self.position = position
        self.memory = memory
        self.best = 0  # the move that wins, or the defence that holds out; PASS if there is none to name

    def wins(self, plies: int, quiet: int) -> bool:
        """For the player to move."""
        self.best = PASS
        with cython.nogil:
            return self._attack(plies, quiet, 0)

    def loses(self, plies: int, quiet: int) -> bool:
        """For the player to move. The move before is not counted among the `quiet`."""
        self.best = PASS
        with cython.nogil:
            return self._defend(plies, quiet, 0)

    def _attack(self, left: int, quiet: int, ply: int) -> bool:
        if self.memory.visit() or left < 1:
            return False
        seen = self.position.decided()
        if seen == 1 and not ply:
            self.best = self.position.find(FIVE, self.position.side)
        if seen == 1 or (ply and 0 < seen <= left):
            return True
        if seen < 0 or left < 3:
            return False
        # The last three moves are threats, unless a foul stands in for the open four.
        quiet = min(quiet, max(0, left - (3 if self.position.renju else 5)) // 2)
        key = self.position.key() ^ (quiet << 24 | quiet)
        check = key >> 23 & 0x7FFF  # A proof wants more of the key than the table checks.
        if ply and self.memory.probe(key) and self.memory.value == check:
            if self.memory.bound == WON and self.memory.depth <= left:
                return True
            if self.memory.bound == NOT_WON and self.memory.depth >= left:
                return False
        if quiet and self._attack(left, 0, ply):
            return True
        least = SUSPECT if left < 5 else THREE if not quiet else TWO if left < 7 else NONE
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, least)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & 2047
            if not self.position.is_legal(cell):
                continue
            self.position.play(cell)
            won = self._defend(left - 1, quiet, ply + 1)
            self.position.undo()
            if won:
                self.memory.store(key, WON, left, cell, check)
                if not ply:
                    self.best = cell
                return True
            if self.memory.stopped:
                return False
        self.memory.store(key, NOT_WON, left, 0, check)
        return False

    def _defend(self, left: int, quiet: int, ply: int) -> bool:
        attacker, seen = self.position.side ^ 1, self.position.decided()
        if seen or left < 4:
            return seen < 0 and left >= 2
        lost = self.position.count(FIVE, attacker) + self.position.count(OPEN_FOUR, attacker) > 0
        if ply and not lost:
            if not quiet:
                return False
            quiet -= 1
            # What does not beat a pass is not worth trying against every point.
            self.position.play(PASS)
            threatens = self._attack(left - 1, quiet, ply + 1)
            self.position.undo()
            if not threatens:
                return False
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, NONE)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & 2047
            if not self.position.is_legal(cell):
                continue
            self.position.play(cell)
            lost = self._attack(left - 1, quiet, ply + 1)
            self.position.undo()
            if not lost:
                if not ply:
                    self.best = cell
                return False
        return lost
