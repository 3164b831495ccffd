"""The engine's core: its board, its search, and its proofs of forced wins.

Each module with a `.pxd` beside it is plain Python that Cython compiles with those C types. Compiled code checks no
bounds, so outside values enter only through `Position.load` and `Engine`.
"""
