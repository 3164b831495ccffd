cimport cython

from gobang.engine.core.memory cimport Memory
from gobang.engine.core.position cimport CELL_MASK, LOSS_IN_TWO, WIN_IN_ONE, WIN_IN_TWO, Position

cdef int WON, NOT_WON, ANY_DETOURS, FEW_DETOURS, LIST_SIZE, THREE, SUSPECT, OPEN_FOUR, FIVE

# The compile-time constants of solver.py, which explains them. Change both together.
cdef enum:
    THREAT_SHIFT = 40
    DETOURS_SHIFT = 45


@cython.final
cdef class Solver:
    cdef Position position
    cdef Memory memory
    cdef long long least_threat, detours
    cdef readonly int best

    cpdef int win_within(self, int plies, bint threes)
    cpdef int win_by_fours(self, int plies, long long nodes) noexcept nogil
    @cython.locals(key=cython.longlong, is_detour=cython.bint, has_choice=cython.bint, trusts_decided=cython.bint)
    cdef int _attack(self, int left, int ply) noexcept nogil
    @cython.locals(faces_three=cython.bint, longest=cython.int)
    cdef int _defend(self, int left, int ply) noexcept nogil
