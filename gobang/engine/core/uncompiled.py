"""A stand-in for the `cython` module, used where Cython is not installed."""

from contextlib import nullcontext

compiled = False
nogil = nullcontext()
