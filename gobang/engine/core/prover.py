"""Proofs that a five can be forced within so many plies, by threats and a given number of quiet moves.

A *quiet* move leaves neither a four nor an open three, so every empty point is tried against it. For that,
`Position.cover_board` must have been called.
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

if not cython.compiled:  # The compiled form takes these constants from prover.pxd.
    from gobang.engine.core.constants import (
        CELL_MASK,
        LOSS_IN_ONE,
        LOSS_IN_TWO,
        WIN_IN_FOUR,
        WIN_IN_ONE,
        WIN_IN_THREE,
        WIN_IN_TWO,
    )

    QUIET_SHIFT = 24  # The number of quiet moves is mixed into a position's key here, and at the lowest bit.
    # A proof needs more of the key than the table checks, so these further bits are stored as the entry's value.
    EXTRA_CHECK_SHIFT = 23
    EXTRA_CHECK_MASK = 0x7FFF

WON, NOT_WON = range(1, 3)  # The bounds that the prover stores in its transposition table.


class Prover:
    """A search that decides whether the player to move wins or loses by force within a number of plies.

    It needs a `Memory` of its own. `plies` must be below MAX_PLY, and the answer is no if the memory says to stop.
    """

    def __init__(self, position: Position, memory: Memory) -> None:
        self.position = position
        self.memory = memory
        self.best = PASS  # The move that wins, or the defence that holds out. It is PASS if there is none to name.

    def wins(self, plies: int, quiet: int) -> bool:
        """Return whether the player to move can force a five within `plies`, with at most `quiet` quiet moves."""
        self.best = PASS
        with cython.nogil:
            return self._attack(plies, quiet, 0)

    def loses(self, plies: int, quiet: int) -> bool:
        """Return whether the player to move loses within `plies`, if the opponent may make `quiet` more quiet moves."""
        self.best = PASS
        with cython.nogil:
            return self._defend(plies, quiet, 0)

    def _attack(self, left: int, quiet: int, ply: int) -> bool:
        """Return whether some move of the player to move wins within `left` plies."""
        if self.memory.visit() or left < WIN_IN_ONE:
            return False
        decided = self.position.decided()
        if decided == WIN_IN_ONE:
            if not ply:
                self.best = self.position.find(FIVE, self.position.side)
            return True
        if ply and 0 < decided <= left:
            return True
        if decided < 0 or left < WIN_IN_TWO:
            return False
        # The last three moves are threats, unless a foul stands in for the open four.
        forcing_plies = WIN_IN_TWO if self.position.renju else WIN_IN_THREE
        spare_moves = max(0, left - forcing_plies) // 2
        quiet = min(quiet, spare_moves)
        key = self.position.key() ^ ((quiet << QUIET_SHIFT) | quiet)
        check = (key >> EXTRA_CHECK_SHIFT) & EXTRA_CHECK_MASK
        if ply and self.memory.probe(key) and self.memory.value == check:
            if self.memory.bound == WON and self.memory.depth <= left:
                return True
            if self.memory.bound == NOT_WON and self.memory.depth >= left:
                return False
        if quiet and self._attack(left, 0, ply):
            return True
        if left < WIN_IN_THREE:
            least_threat = SUSPECT  # Only a four is fast enough, and a point that looks forbidden may make one.
        elif not quiet:
            least_threat = THREE
        elif left < WIN_IN_FOUR:
            least_threat = TWO
        else:
            least_threat = NONE
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, least_threat)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & CELL_MASK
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
        """Return whether every move of the player to move loses within `left` plies."""
        attacker = self.position.side ^ 1
        decided = self.position.decided()
        if decided or left < LOSS_IN_TWO:
            return decided < 0 and left >= LOSS_IN_ONE
        # If there turns out to be no legal move, the defender has lost only when a four or an open three stands.
        lost = self.position.count(FIVE, attacker) + self.position.count(OPEN_FOUR, attacker) > 0
        if ply and not lost:
            if not quiet:
                return False
            quiet -= 1
            # A quiet move that does not win against a pass is not worth trying against every point.
            self.position.play(PASS)
            threatens = self._attack(left - 1, quiet, ply + 1)
            self.position.undo()
            if not threatens:
                return False
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, NONE)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & CELL_MASK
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
