cimport cython

cdef long long HALF, CELLS, PASS, EMPTY, WALL, LINE_THREE, LINE_FOUR, LINE_OPEN_FOUR, LINE_FOUL
cdef long long THREE, THREE_PLUS, DOUBLE_THREE, SUSPECT, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE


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
    cdef int[::1] counts, past_counts, seen, marks, boxes, log_ends, strides, steps, tension, priority, near
    cdef int[::1] meeting, edge, summed
    cdef long long[::1] keys, log, totals, past_totals, worth, digits, zobrist

    cpdef void play(self, Py_ssize_t cell) noexcept nogil
    cpdef void undo(self) noexcept nogil
    cpdef long long key(self) noexcept nogil
    cpdef int count(self, Py_ssize_t threat, Py_ssize_t side) noexcept nogil
    cpdef int threat(self, Py_ssize_t cell, Py_ssize_t side) noexcept nogil
    cpdef Py_ssize_t find(self, Py_ssize_t threat, Py_ssize_t side) noexcept nogil
    cpdef bint has_fours(self, Py_ssize_t side) noexcept nogil
    cdef bint is_in_line(self, int cell, int other) noexcept nogil
    cpdef bint is_legal(self, Py_ssize_t cell) noexcept nogil
    cpdef bint is_foul(self, Py_ssize_t cell) noexcept nogil
    cpdef int decided(self) noexcept nogil
    cpdef int tension_index(self) noexcept nogil
    cpdef int mood(self) noexcept nogil
    cpdef int evaluate(self) noexcept nogil
    cpdef Py_ssize_t moves(self, int[::1] found, Py_ssize_t start, int least) noexcept nogil
    cdef int _mark_defences(self) noexcept nogil
    cdef void _mark_blocks(self, Py_ssize_t cell, Py_ssize_t side) noexcept nogil
    cdef bint _extends(self, Py_ssize_t cell, Py_ssize_t stride, Py_ssize_t direction) noexcept nogil
    @cython.locals(new=cython.longlong, is_empty=cython.int)
    cdef inline Py_ssize_t _spread(self, Py_ssize_t cell, Py_ssize_t side, Py_ssize_t end) noexcept nogil
    @cython.locals(entry=cython.longlong)
    cdef inline void _set_lines(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef inline void _widen(self, Py_ssize_t edge, int at, int wall) noexcept nogil
