cimport cython

from gobang.engine.core.memory cimport Memory
from gobang.engine.core.neural cimport Network
from gobang.engine.core.position cimport Position
from gobang.engine.core.solver cimport Solver

cdef int MOST, WIN, DECISIVE, PLY, UPPER, LOWER, EXACT, LIST_SIZE, MAX_PLY, REPLY_NODES, UNKNOWN
cdef int THREE, SUSPECT, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE
cdef int FUTILITY, RAZOR, MOVES, MOVES_GROWTH, GAP, GAP_GROWTH, LATE, UNLIKELY
cdef int FOUR_COST, DELAY_COST, DEFENCE_COST, THREE_COST, CUT_COST, KILLER, HISTORY, HALF, TRACES
cdef int REPLY, FOLLOW_UP, DEFENCE_REDUCTION, FUTILE_SHARE, WINDOW


@cython.final
cdef class Search:
    cdef Position position
    cdef Memory memory
    cdef Solver solver
    cdef Network network
    cdef int[::1] margins, logs, killers, replies
    cdef short[::1] history
    cdef readonly int window
    cdef public int best, noise, salt
    cdef readonly int[::1] skipped
    cdef public bint skips, is_thorough
    cdef bint learns

    cpdef int run(self, int depth, int alpha, int beta)
    cpdef int expected(self)
    @cython.locals(value=int, plies=int, first=int, narrow=bint, settled=bint, proved=bint, calm=bint)
    cdef int _search(self, int depth, int alpha, int beta, int ply, bint cut) noexcept nogil
    @cython.locals(value=int, best=int, threatened=bint)
    cdef int _try_moves(self, int depth, int alpha, int beta, int ply, bint cut, int first) noexcept nogil
    @cython.locals(bonus=int, kind=int)
    cdef int _order(self, Py_ssize_t start, Py_ssize_t end, int first, int ply) noexcept nogil
    @cython.locals(kind=int)
    cdef void _learn(self, Py_ssize_t start, Py_ssize_t refuting, int depth) noexcept nogil
    cdef inline int _trace(self, int kind, int cell) noexcept nogil
    cdef int _cost(self, int threat, bint threatened) noexcept nogil
    cdef int _estimate(self) noexcept nogil
    cdef int _leaf(self, int value, int beta, int ply) noexcept nogil
    cdef int _verified(self, int cell, int value) noexcept nogil
    @cython.locals(plies=int, traps=bint, promising=bint)
    cdef int _fours(self, int last, int ply) noexcept nogil
