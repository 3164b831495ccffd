"""Stands in for the `cython` module where that is not installed."""

from contextlib import nullcontext

compiled = False
nogil = nullcontext()
