cimport cython

cdef long long TOTAL_BIAS, CELLS, PASS, EMPTY, WALL, LINE_THREE, LINE_FOUR, LINE_OPEN_FOUR, LINE_FOUL
cdef long long THREE, THREE_PLUS, DOUBLE_THREE, SUSPECT, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE

# The compile-time constants of constants.py, which explains them. Change both together.
cdef enum:
    COLUMN_BITS = 5
    ROW_LENGTH = 1 << COLUMN_BITS
    COLUMN_MASK = ROW_LENGTH - 1
    WALL_ROWS = 6
    DIRECTIONS = 4
    WIN_LENGTH = 5
    LEFT = 0
    RIGHT = 1
    BOTTOM = 2
    TOP = 3
    BOX_EDGES = 4
    BOX_MARGIN = 2
    PATTERN_BITS = 4
    PATTERN_MASK = (1 << PATTERN_BITS) - 1
    FIELD_BITS = 16
    FIELD_MASK = (1 << FIELD_BITS) - 1
    LOG_PATTERNS_SHIFT = FIELD_BITS
    LOG_SHAPE_SHIFT = 2 * FIELD_BITS
    LOG_THREAT_SHIFT = 3 * FIELD_BITS
    THREAT_KINDS = 12
    THREAT_COUNTS = 2 * THREAT_KINDS
    TOTALS = 4
    WAITING_SHIFT = 32
    CELL_BITS = 11
    PRIORITY_UNIT = 1 << CELL_BITS
    CELL_MASK = PRIORITY_UNIT - 1
    WIN_IN_ONE = 1
    WIN_IN_TWO = 3
    WIN_IN_THREE = 5
    WIN_IN_FOUR = 7
    LOSS_IN_ONE = 2
    LOSS_IN_TWO = 4
    OWN_THREE = 1 << 0
    OWN_THREE_PLUS = 1 << 1
    OWN_FOUR = 1 << 2
    OWN_FOUR_PLUS = 1 << 3
    OWN_FORK = 1 << 4
    THEIR_THREE = 1 << 5
    THEIR_THREE_PLUS = 1 << 6
    THEIR_FOUR = 1 << 7
    THEIR_DOUBLE_THREE = 1 << 8
    THEIR_FOUR_THREE = 1 << 9
    THEIR_OPEN_FOUR = 1 << 10
    MOOD_OWN_THREE_PLUS = 1
    MOOD_OWN_FOUR_PLUS = 2
    MOOD_THEIR_THREE_PLUS = 4
    MOOD_THEIR_FOUR = 8
    MOOD_THEIR_FORK = 16
    MOOD_THEIR_OPEN_FOUR = 32


@cython.final
cdef class Position:
    cdef readonly Py_ssize_t size, ply, side, empty
    cdef readonly bint renju
    cdef Py_ssize_t width
    cdef long long hash
    cdef readonly unsigned short[::1] cells
    cdef readonly unsigned short[::1] shapes, threats
    cdef readonly int[::1] history
    cdef unsigned char[::1] pattern_table, threat_table
    cdef unsigned short[::1] lines, shape_table, new_shapes
    cdef int[::1] counts, past_counts, last_seen, defences, boxes, log_ends, strides, steps, tension, priority, nearness
    cdef int[::1] meeting, edge, summed
    cdef long long[::1] line_keys, log, totals, past_totals, worth, digits, zobrist

    cpdef void play(self, Py_ssize_t cell) noexcept nogil
    cpdef void undo(self) noexcept nogil
    cpdef long long key(self) noexcept nogil
    cpdef int count(self, Py_ssize_t threat, Py_ssize_t side) noexcept nogil
    cpdef int threat(self, Py_ssize_t cell, Py_ssize_t side) noexcept nogil
    cpdef Py_ssize_t find(self, Py_ssize_t threat, Py_ssize_t side) noexcept nogil
    cpdef bint can_make_four(self, Py_ssize_t side) noexcept nogil
    @cython.locals(is_near=cython.bint)
    cdef bint is_in_line(self, int cell, int other) noexcept nogil
    cpdef bint is_legal(self, Py_ssize_t cell) noexcept nogil
    cpdef bint is_foul(self, Py_ssize_t cell) noexcept nogil
    @cython.locals(can_block=cython.bint, is_unsure=cython.bint)
    cpdef int decided(self) noexcept nogil
    @cython.locals(tension=cython.int)
    cpdef int tension_index(self) noexcept nogil
    @cython.locals(mood=cython.int)
    cpdef int mood(self) noexcept nogil
    cpdef int evaluate(self) noexcept nogil
    cpdef Py_ssize_t moves(self, int[::1] found, Py_ssize_t start, int least) noexcept nogil
    cdef int _mark_defences(self) noexcept nogil
    @cython.locals(is_stopped=cython.bint)
    cdef void _mark_blocks(self, Py_ssize_t cell, Py_ssize_t side) noexcept nogil
    cdef bint _extends(self, Py_ssize_t cell, Py_ssize_t stride, Py_ssize_t direction) noexcept nogil
    @cython.locals(new_lines=cython.longlong, is_empty=cython.int)
    cdef inline Py_ssize_t _update_neighbours(self, Py_ssize_t cell, Py_ssize_t side, Py_ssize_t end) noexcept nogil
    @cython.locals(
        entry=cython.longlong, old_lines=cython.longlong, old_shape=cython.longlong, old_threat=cython.longlong
    )
    cdef inline void _apply_patterns(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef inline void _widen_box(self, Py_ssize_t edge, int line, int first_line) noexcept nogil
