cimport cython

from gobang.engine.core.memory cimport Memory
from gobang.engine.core.position cimport (
    CELL_MASK, LOSS_IN_ONE, LOSS_IN_TWO, WIN_IN_FOUR, WIN_IN_ONE, WIN_IN_THREE, WIN_IN_TWO, Position
)

cdef int WON, NOT_WON, LIST_SIZE, PASS, NONE, TWO, THREE, SUSPECT, OPEN_FOUR, FIVE

# The compile-time constants of prover.py, which explains them. Change both together.
cdef enum:
    QUIET_SHIFT = 24
    EXTRA_CHECK_SHIFT = 23
    EXTRA_CHECK_MASK = 0x7FFF


@cython.final
cdef class Prover:
    cdef Position position
    cdef Memory memory
    cdef readonly int best

    cpdef bint wins(self, int plies, int quiet)
    cpdef bint loses(self, int plies, int quiet)
    @cython.locals(key=cython.longlong, least_threat=cython.int, forcing_plies=cython.int)
    cdef bint _attack(self, int left, int quiet, int ply) noexcept nogil
    @cython.locals(lost=cython.bint)
    cdef bint _defend(self, int left, int quiet, int ply) noexcept nogil
