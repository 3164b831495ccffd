"""Numbers that compiled and plain modules share. A compiled module's own are hidden from Python."""

WIN = 30000  # `WIN - n` is a five for the player to move after n more plies.
DECISIVE = WIN - 1000  # Beyond this, a value is such a distance.
PASS = 0  # a cell in the wall, which stands for no move
CELLS = 32 * 38  # of the largest board with its walls
