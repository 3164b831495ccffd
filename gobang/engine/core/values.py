"""Numbers that compiled and plain modules share. They live here because Python cannot read a compiled module's own.

A *value* is the score of a position for the player to move.
"""

from gobang.engine.core.constants import MAX_ROWS, ROW_LENGTH

WIN = 30000  # The value `WIN - n` means that the player to move makes five in n plies, and `n - WIN` the opponent.
DECISIVE = WIN - 1000  # A value above this, or below its negative, is a distance to a five and not an estimate.
PASS = 0  # A cell in the wall, which stands for a pass or for no move.
CELLS = ROW_LENGTH * MAX_ROWS  # The number of cells of the largest board, with its walls.
