cimport cython

from gobang.engine.core.memory cimport Memory
from gobang.engine.core.neural cimport Network
from gobang.engine.core.position cimport CELL_BITS, CELL_MASK, LOSS_IN_TWO, PRIORITY_UNIT, WIN_IN_TWO, Position
from gobang.engine.core.solver cimport Solver

cdef int WIN, DECISIVE, UPPER, LOWER, EXACT, LIST_SIZE, MAX_PLY, REPLY_NODES
cdef int FIRST_SOLVER_NODES, NODES_FOR_A_REPLY_NODE
cdef int THREE, SUSPECT, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE
cdef int FUTILITY, RAZOR, MOVES, MOVES_GROWTH, GAP, GAP_GROWTH, LATE, UNLIKELY
cdef int FOUR_COST, DELAY_COST, DEFENCE_COST, THREE_COST, CUT_COST, KILLER, HISTORY
cdef int REPLY, FOLLOW_UP, DEFENCE_REDUCTION, FUTILE_SHARE, WINDOW

# The compile-time constants of search.py, which explains them. Change both together.
cdef enum:
    PLY = 16
    SIXTEENTHS = 16
    REDUCTION_SCALE = 1024
    MOVES_LINEAR_DEPTH = 4 * PLY
    UNORDERED_DEPTH = 4 * PLY
    MAX_ESTIMATE = 6000
    NOISE_SHIFT = 20
    LOWEST_ENTRY = -(1 << 30)
    FIRST_ENTRY = 1 << 29
    NEUTRAL_HISTORY = 1024
    HISTORY_KINDS = 3
    HISTORY_SIZE = 1 << 16
    HISTORY_MULTIPLIER = 1733
    MIN_HISTORY_RATE = 14
    MAX_HISTORY_RATE = 256
    HISTORY_RATE_DIVISOR = 36


@cython.final
cdef class Search:
    cdef Position position
    cdef Memory memory
    cdef Solver solver
    cdef Network network
    cdef int[::1] margins, logarithms, killers, replies, reply_budgets
    cdef short[::1] history
    cdef readonly int window
    cdef public int best, noise_mask, salt
    cdef readonly int[::1] excluded
    cdef public bint has_excluded, is_thorough
    cdef readonly bint is_frugal
    cdef bint uses_history

    cpdef int run(self, int depth, int alpha, int beta)
    cpdef int expected(self)
    @cython.locals(value=int, plies=int, first=int, is_null_window=bint, is_settled=bint, is_proved=bint, is_calm=bint)
    cdef int _search(self, int depth, int alpha, int beta, int ply, bint is_cut_node) noexcept nogil
    @cython.locals(value=int, best=int, reduction=int, is_threatened=bint, is_null_window=bint, may_prune=bint)
    cdef int _try_moves(self, int depth, int alpha, int beta, int ply, bint is_cut_node, int first) noexcept nogil
    cdef inline int _add_distance(self, int value, int plies) noexcept nogil
    cdef inline int _reduction(self, int depth, int tried, int gap, bint is_cut_node, bint is_threatened) noexcept nogil
    @cython.locals(top=int, bonus=int, kind=int)
    cdef int _order(self, Py_ssize_t start, Py_ssize_t end, int first, int ply) noexcept nogil
    @cython.locals(kind=int, base_rate=int)
    cdef void _update_history(self, Py_ssize_t start, Py_ssize_t cutoff, int depth) noexcept nogil
    cdef inline int _history_index(self, int kind, int cell) noexcept nogil
    cdef int _cost(self, int threat, bint is_threatened) noexcept nogil
    @cython.locals(value=int, salted_key=cython.longlong)
    cdef int _estimate(self) noexcept nogil
    cdef int _leaf(self, int estimate, int beta, int ply) noexcept nogil
    cdef int _verified(self, int cell, int value) noexcept nogil
    @cython.locals(plies=int, rest=int, may_trap=bint, is_promising=bint, is_forced=bint, skips_dead_ends=bint)
    cdef int _quick_vcf(self, int last, int ply) noexcept nogil
