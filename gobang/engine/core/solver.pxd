cimport cython

from gobang.engine.core.memory cimport Memory
from gobang.engine.core.position cimport Position

cdef int WON, NOT_WON, ANY, FEW_DETOURS, LIST_SIZE, THREE, SUSPECT, OPEN_FOUR, FIVE


@cython.final
cdef class Solver:
    cdef Position position
    cdef Memory memory
    cdef long long least, detours
    cdef readonly int best

    cpdef int win_within(self, int plies, bint threes)
    cpdef int win_by_fours(self, int plies, long long nodes) noexcept nogil
    @cython.locals(is_detour=cython.int)
    cdef int _attack(self, int left, int ply) noexcept nogil
    @cython.locals(by_three=cython.bint)
    cdef int _defend(self, int left, int ply) noexcept nogil
