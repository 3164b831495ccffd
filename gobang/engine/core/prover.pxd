cimport cython

from gobang.engine.core.memory cimport Memory
from gobang.engine.core.position cimport Position

cdef int WON, NOT_WON, LIST_SIZE, PASS, NONE, TWO, THREE, SUSPECT, OPEN_FOUR, FIVE


@cython.final
cdef class Prover:
    cdef Position position
    cdef Memory memory
    cdef readonly int best

    cpdef bint wins(self, int plies, int quiet)
    cpdef bint loses(self, int plies, int quiet)
    @cython.locals(key=cython.longlong, least=cython.int)
    cdef bint _attack(self, int left, int quiet, int ply) noexcept nogil
    @cython.locals(lost=cython.bint)
    cdef bint _defend(self, int left, int quiet, int ply) noexcept nogil
