cimport cython

cdef long long TOTAL_BIAS, CELLS, PASS, EMPTY, WALL
cdef long long LINE_TWO, LINE_CLOSED_THREE, LINE_THREE, LINE_FOUR, LINE_OPEN_FOUR, LINE_FOUL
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
    LOWER_PATTERNS = 0x0F0F0F0F
    FOLD_SHIFT = 12
    FOUR_PATTERNS = 0xFFFF
    OLD_SHAPES = 1
    OLD_THREATS = 3
    NEW_SHAPES = 5
    NEW_THREATS = 7
    RECORD = 9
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
    UNITS = 16
    BLOCK = 3


@cython.final
cdef class Position:
    cdef readonly Py_ssize_t size, most_moves, ply, side, empty
    cdef readonly bint renju
    cdef Py_ssize_t width
    cdef long long hash
    cdef readonly unsigned short[::1] cells
    cdef readonly unsigned short[::1] shapes, threats
    cdef readonly int[::1] history
    cdef unsigned char[::1] pattern_table, threat_table
    cdef unsigned short[::1] shape_table, log
    cdef int[::1] counts, past_counts, last_seen, defences, boxes, log_ends, strides, steps, tension, priority, nearness
    cdef int[::1] meeting, edge, summed, line_keys, digits
    cdef long long[::1] totals, past_totals, worth, zobrist

    cpdef void play(self, Py_ssize_t cell) noexcept nogil
    cpdef void undo(self) noexcept nogil
    cpdef long long key(self) noexcept nogil
    cpdef int count(self, Py_ssize_t threat, Py_ssize_t side) noexcept nogil
    cpdef int threat(self, Py_ssize_t cell, Py_ssize_t side) noexcept nogil
    cpdef Py_ssize_t find(self, Py_ssize_t threat, Py_ssize_t side) noexcept nogil
    cpdef bint can_make_four(self, Py_ssize_t side) noexcept nogil
    @cython.locals(is_near=cython.bint)
    cdef bint is_in_line(self, int cell, int other) noexcept nogil
    cdef bint may_lead_on(self, Py_ssize_t cell) noexcept nogil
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
    @cython.locals(is_stopped=cython.bint, lines=cython.uint, other_lines=cython.uint)
    cdef void _mark_blocks(self, Py_ssize_t cell, Py_ssize_t side) noexcept nogil
    cdef bint _extends(self, Py_ssize_t cell, Py_ssize_t stride, Py_ssize_t direction) noexcept nogil
    @cython.locals(lines=cython.uint, line=cython.uint)
    cdef inline unsigned int _patterns(self, Py_ssize_t cell) noexcept nogil
    cdef inline int _pattern(self, Py_ssize_t key, Py_ssize_t side) noexcept nogil
    @cython.locals(own=cython.uint)
    cdef inline Py_ssize_t _shape(self, unsigned int lines, Py_ssize_t side) noexcept nogil
    @cython.locals(is_empty=cython.int, old_key=Py_ssize_t, new_key=Py_ssize_t, changed=cython.longlong)
    cdef inline Py_ssize_t _update_neighbours(self, Py_ssize_t cell, Py_ssize_t side, Py_ssize_t end) noexcept nogil
    @cython.locals(cell=Py_ssize_t)
    cdef inline void _apply_patterns(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    @cython.locals(calm_gain=cython.longlong, threatened_gain=cython.longlong)
    cdef inline void _count_changes(self, Py_ssize_t start, Py_ssize_t end, Py_ssize_t side) noexcept nogil
    cdef int _free_points(self, Py_ssize_t cell, Py_ssize_t stride, int most) noexcept nogil
    cdef inline void _widen_box(self, Py_ssize_t edge, int line, int first_line) noexcept nogil
