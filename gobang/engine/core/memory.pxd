cimport cython


@cython.final
cdef class Memory:
    cdef long long[::1] entries
    cdef long long mask, interval
    cdef int[::1] lists
    cdef int bound, depth, cell, value
    cdef readonly long long nodes
    cdef public long long most_nodes
    cdef readonly bint stopped
    cdef object should_stop

    cdef void allow(self, long long nodes) noexcept nogil
    cdef bint visit(self) noexcept nogil
    cdef bint probe(self, long long key) noexcept nogil
    cdef void store(self, long long key, int bound, int depth, int cell, int value) noexcept nogil
    cdef int pick(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef void ask(self) noexcept with gil
