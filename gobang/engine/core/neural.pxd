cimport cython

from gobang.engine.core.position cimport BLOCK, NEW_SHAPES, OLD_SHAPES, RECORD, THREAT_KINDS, UNITS, Position

cdef int SUSPECT, OWN_TENSION_BITS, MOST_SUSPECTS, LARGEST_EVALUATION, LARGEST_POOL, MIXTURE_BITS, OUTPUT_BITS
cdef Py_ssize_t MEETINGS, THRESHOLDS, MIXTURES, EVALUATION, OUTPUTS, OWN_TENSION, THEIR_TENSION, SUSPECTS
cdef Py_ssize_t OWN_SHAPES, THEIR_SHAPES, ROWS


@cython.final
cdef class Network:
    cdef Position position
    cdef Py_ssize_t row_length, windows_end, board_length
    cdef short[::1] rows, sums, inputs
    cdef int[::1] block_of, changes, pools

    @cython.locals(total=cython.longlong, products=int, activation=cython.longlong, unit=Py_ssize_t, pool=Py_ssize_t)
    cpdef int correction(self, int evaluation) noexcept nogil
    @cython.locals(window=short, threshold=short, if_empty=int, window_count=int, unit=Py_ssize_t, lower=Py_ssize_t)
    cdef inline void _pool(self, Py_ssize_t board, Py_ssize_t thresholds) noexcept nogil
    @cython.locals(
        old=short, new=short, unit=Py_ssize_t, own_old=Py_ssize_t, own_new=Py_ssize_t, their_old=Py_ssize_t,
        their_new=Py_ssize_t
    )
    cdef inline void _add_move(self, Py_ssize_t ply, Py_ssize_t side, Py_ssize_t first_row) noexcept nogil
    cdef inline Py_ssize_t _meeting(self, Py_ssize_t own_shape, Py_ssize_t their_shape, Py_ssize_t first_row) noexcept nogil
