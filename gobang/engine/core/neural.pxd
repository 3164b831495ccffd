cimport cython

from gobang.engine.core.position cimport FIELD_MASK, LOG_SHAPE_SHIFT, Position

cdef long long ALL_LANES, LANE_BITS, LANES, WORDS, OUTPUT_BITS, LANE_MASK, BIAS, BIASES, SUSPECT
cdef long long OWN_TENSION_BITS, MOST_SUSPECTS, THEIR_TENSION, SUSPECTS, OWN_SHAPES, THEIR_SHAPES, ROWS


@cython.final
cdef class Network:
    cdef Position position
    cdef long long[::1] rows, sums
    cdef int[::1] outputs

    @cython.locals(total=cython.longlong, lanes=cython.longlong, activation=cython.longlong)
    cpdef int correction(self) noexcept nogil
    @cython.locals(change=cython.longlong)
    cdef inline void _add_move(self, Py_ssize_t ply, Py_ssize_t side) noexcept nogil
