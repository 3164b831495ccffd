"""Proofs of forced wins, by fours alone (VCF) or by fours and open threes (VCT).

Every attacking move is a threat, and every reply that could matter is tried: each real block and each four. Nothing
is estimated or pruned, so the shortest win of this kind can be found. The solver gives a win's length, where `prover`,
which also allows quiet moves, says only yes or no.

A *detour* is an attacking move that is not in line with the attacker's move before it.
"""

from __future__ import annotations

from gobang.engine.core.memory import LIST_SIZE, Memory
from gobang.engine.core.patterns import FIVE, OPEN_FOUR, SUSPECT, THREE
from gobang.engine.core.position import Position

try:
    import cython
except ImportError:
    from gobang.engine.core import uncompiled as cython

if not cython.compiled:  # The compiled form takes these constants from solver.pxd.
    from gobang.engine.core.constants import CELL_MASK, LOSS_IN_TWO, WIN_IN_ONE, WIN_IN_TWO

    # A result depends on the weakest threat allowed and on the detours left, so both are mixed into a position's key.
    THREAT_SHIFT = 40
    DETOURS_SHIFT = 45

WON, NOT_WON = range(1, 3)  # The bounds that the solver stores in its transposition table.
ANY_DETOURS = 99
FEW_DETOURS = 3  # `win_by_fours` tries each limit up to this one, and then no limit.


class Solver:
    """A search for a forced win by threats alone, which gives its first move and its length.

    It needs a `Memory` of its own, because its table entries mean something different from the main search's.
    """

    def __init__(self, position: Position, memory: Memory) -> None:
        self.position = position
        self.memory = memory
        self.least_threat = THREE  # The weakest threat that an attacking move may make.
        self.detours = ANY_DETOURS  # The number of detours that the attacker may still make.
        self.best = 0  # The first move of the win that was last found.

    def win_within(self, plies: int, threes: bool) -> int:
        """Return the plies of a VCF, or with `threes` a VCT, for the player to move. It is no longer than `plies`.

        Return 0 if there is none, or if the search was stopped.
        """
        self.least_threat = THREE if threes else SUSPECT
        with cython.nogil:
            found = self._attack(plies, 0)
        return 0 if self.memory.stopped else found

    def win_by_fours(self, plies: int, nodes: int) -> int:
        """Return the plies of any VCF of at most `plies` that is found within `nodes`, or 0. `best` begins it.

        Useless fours multiply the search, and most wins have few detours, so those are tried first.
        """
        self.least_threat = SUSPECT
        self.memory.allow(nodes)
        found = 0
        for detours in range(FEW_DETOURS + 2):
            self.detours = detours if detours <= FEW_DETOURS else ANY_DETOURS
            if not found:
                found = self._attack(plies, 0)
        return 0 if self.memory.stopped else found

    def _attack(self, left: int, ply: int) -> int:
        """Return the plies, at most `left`, in which the player to move wins by threats; 0 if no win is found."""
        if self.memory.visit() or left < WIN_IN_ONE:
            return 0
        decided = self.position.decided()
        if decided == WIN_IN_ONE:
            if not ply:
                self.best = self.position.find(FIVE, self.position.side)
            return decided
        if decided < 0 or left < WIN_IN_TWO:
            return 0
        trusts_decided = not self.position.renju and self.least_threat <= THREE
        if ply and trusts_decided and 0 < decided <= left:
            return decided
        key = self.position.key()
        key ^= self.least_threat << THREAT_SHIFT
        key ^= min(self.detours, FEW_DETOURS + 1) << DETOURS_SHIFT
        if ply and self.memory.probe(key):
            if self.memory.bound == WON and self.memory.depth <= left:
                return self.memory.depth
            if self.memory.bound == NOT_WON and self.memory.depth >= left:
                return 0
        last = self.position.history[self.position.ply]  # The attacker's own last move.
        least_threat = self.least_threat if left > WIN_IN_TWO else SUSPECT
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, least_threat)
        has_choice = end > start + 1
        for index in range(start, end):
            cell = self.memory.pick(index, end) & CELL_MASK
            if not self.position.is_legal(cell):
                continue
            is_detour = ply > 0 and has_choice and not self.position.is_in_line(cell, last)
            if is_detour and not self.detours:
                continue
            if is_detour:
                self.detours -= 1
            self.position.play(cell)
            plies = self._defend(left - 1, ply + 1)
            self.position.undo()
            if is_detour:
                self.detours += 1
            if plies:
                self.memory.store(key, WON, plies + 1, cell, 0)
                if not ply:
                    self.best = cell
                return plies + 1
        self.memory.store(key, NOT_WON, left, 0, 0)
        return 0

    def _defend(self, left: int, ply: int) -> int:
        """Return the plies, at most `left`, in which the player to move loses; 0 if some reply holds out."""
        attacker = self.position.side ^ 1
        decided = self.position.decided()
        if decided:
            return -decided if decided < 0 else 0
        faces_three = self.least_threat == THREE and self.position.count(OPEN_FOUR, attacker) > 0
        if left < LOSS_IN_TWO or not (faces_three or self.position.count(FIVE, attacker)):
            return 0
        longest = LOSS_IN_TWO
        start = ply * LIST_SIZE
        end = self.position.moves(self.memory.lists, start, 0)
        for index in range(start, end):
            cell = self.memory.pick(index, end) & CELL_MASK
            if not self.position.is_legal(cell):
                continue
            self.position.play(cell)
            plies = self._attack(left - 1, ply + 1)
            self.position.undo()
            if not plies:
                return 0
            longest = max(longest, plies + 1)
        return longest
