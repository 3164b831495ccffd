"""Proofs of forced wins, by fours alone (VCF) or by fours and open threes (VCT).

Every attacking move is a threat, and every reply that could matter is tried: each real block and each four. Nothing
is estimated or pruned, so the shortest win of this kind is found. It gives a win's length, where `prover`, which also
allows quiet moves, says only yes or no.
"""

from __future__ import annotations

from gobang.engine.core.memory import LIST_SIZE, Memory
from gobang.engine.core.patterns import FIVE, OPEN_FOUR, SUSPECT, THREE
from gobang.engine.core.position import Position

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

WON, NOT_WON = 1, 2
ANY = 99  # number of detours
FEW_DETOURS = 3


class Solver:
    """Finds a forced win by threats alone, with its first move and its length.

    It needs a memory of its own, because its entries mean something else than the search's.
    """

    def __init__(self, position: Position, memory: Memory) -> None:
        self.position = position
        self.memory = memory
        self.least = THREE
        self.detours = ANY  # how many more attacking moves may lie on no line through the one before
        self.best = 0  # the first move of the win that was last found

    def win_within(self, plies: int, threes: bool) -> int:
        """The length of a win for the player to move, of at most `plies`; 0 if there is none or it was stopped."""
        self.least = THREE if threes else SUSPECT
        with cython.nogil:
            found = self._attack(plies, 0)
        return 0 if self.memory.stopped else found

    def win_by_fours(self, plies: int, nodes: int) -> int:
        """The length of any such win of at most `plies` that is found within `nodes`; else 0. `best` begins it."""
        self.least = SUSPECT
        self.memory.allow(nodes)
        found = 0
        for detours in range(FEW_DETOURS + 2):  # Idle fours multiply, and most wins have few, so those come first.
            self.detours = detours if detours <= FEW_DETOURS else ANY
            found = found or self._attack(plies, 0)
        return 0 if self.memory.stopped else found

    def _attack(self, left: int, ply: int) -> int:
        side = self.position.side
        if self.memory.visit() or left < 1:
            return 0
        seen = self.position.decided()
        if seen < 0 or (left < 3 and seen != 1):
            return 0
        if seen == 1 or (ply and 0 < seen <= left and not (self.position.renju or self.least > THREE)):
            if not ply:
                self.best = self.position.find(FIVE, side)
            return seen
        key = self.position.key() ^ self.least << 40 ^ min(self.detours, FEW_DETOURS + 1) << 45
        if ply and self.memory.probe(key):
            if self.memory.bound == WON and self.memory.depth <= left:
                return self.memory.depth
            if self.memory.bound == NOT_WON and self.memory.depth >= left:
                return 0
        start, last = ply * LIST_SIZE, self.position.history[self.position.ply]  # the attacker's own last move
        end = self.position.moves(self.memory.lists, start, self.least if left > 3 else SUSPECT)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & 2047
            if not self.position.is_legal(cell):
                continue
            is_detour = ply > 0 and end > start + 1 and not self.position.is_in_line(cell, last)
            if is_detour and not self.detours:
                continue
            self.detours -= is_detour
            self.position.play(cell)
            plies = self._defend(left - 1, ply + 1)
            self.position.undo()
            self.detours += is_detour
            if plies:
                self.memory.store(key, WON, plies + 1, cell, 0)
                if not ply:
                    self.best = cell
                return plies + 1
        self.memory.store(key, NOT_WON, left, 0, 0)
        return 0

    def _defend(self, left: int, ply: int) -> int:
        """In how many plies, at most `left`, the player to move loses; 0 if some reply holds out."""
        attacker, seen = self.position.side ^ 1, self.position.decided()
        if seen:
            return -seen if seen < 0 else 0
        by_three = self.least == THREE and self.position.count(OPEN_FOUR, attacker) > 0
        if left < 4 or not (by_three or self.position.count(FIVE, attacker)):
            return 0
        start, longest = ply * LIST_SIZE, 4
        end = self.position.moves(self.memory.lists, start, 0)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & 2047
            if not self.position.is_legal(cell):
                continue
            self.position.play(cell)
            plies = self._attack(left - 1, ply + 1)
            self.position.undo()
            if not plies:
                return 0
            longest = max(longest, plies + 1)
        return longest
