cimport cython

from gobang.engine.core.position cimport CELL_MASK

# The compile-time constants of memory.py, which explains them. Change both together.
cdef enum:
    VALUE_MASK = 0xFFFF
    VALUE_BIAS = 0x8000
    CELL_SHIFT = 16
    DEPTH_SHIFT = 27
    DEPTH_MASK = 1023
    BOUND_SHIFT = 37
    BOUND_MASK = 3
    CHECK_SHIFT = 39
    UNCHECKED_BITS = 38


@cython.final
cdef class Memory:
    cdef long long[::1] entries
    cdef long long index_mask, poll_mask
    cdef int[::1] lists
    cdef int bound, depth, cell, value
    cdef readonly long long nodes
    cdef public long long most_nodes
    cdef readonly bint stopped
    cdef object should_stop

    cdef void allow(self, long long nodes) noexcept nogil
    cdef bint visit(self) noexcept nogil
    cdef bint probe(self, long long key) noexcept nogil
    @cython.locals(entry=cython.longlong)
    cdef void store(self, long long key, long long bound, long long depth, int cell, int value) noexcept nogil
    cdef int pick(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef void poll_stop(self) noexcept with gil
