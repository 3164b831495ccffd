"""The search. `position`, `memory`, `solver`, `prover` and `search` are plain Python that Cython compiles, with the C
types in the `.pxd` beside each.

Compiled code checks no bounds, so outside values enter only through `Position.load` and `Engine`.
"""
