"""Sizes, bit fields and ply counts that the search uses in its inner loops.

The C compiler must know these numbers to unroll loops and simplify shifts, and Cython cannot take such a constant from
a .py file. So position.pxd repeats them in an enum for the compiled form: change both together.
"""

# A cell is `ROW_LENGTH * row + column`. Columns and rows that are not on the board are walls.
COLUMN_BITS = 5
ROW_LENGTH = 1 << COLUMN_BITS
COLUMN_MASK = ROW_LENGTH - 1
WALL_ROWS = 6  # The number of rows of wall below the board.
MAX_ROWS = 38  # The rows of the largest board, with the walls below and above it.
DIRECTIONS = 4
WIN_LENGTH = 5  # The number of stones in a winning row.

# A box is the rectangle of cells in which moves are generated. It is stored as its four edges, inclusive.
LEFT, RIGHT, BOTTOM, TOP = range(4)
BOX_EDGES = 4
BOX_MARGIN = 2  # The box reaches this many lines beyond the outermost stones.

# A line's two patterns share a byte, Black's below White's. A point's four patterns for one side are packed likewise.
PATTERN_BITS = 4
PATTERN_MASK = (1 << PATTERN_BITS) - 1
LOWER_PATTERNS = 0x0F0F0F0F  # This keeps one side's patterns of four such bytes.
FOLD_SHIFT = 12  # Shifting the upper two of those by this puts them between the lower two.
FOUR_PATTERNS = 0xFFFF

# A record of the undo log has a cell, and then from each of these places a number for Black and one for White.
OLD_SHAPES = 1
OLD_THREATS = 3
NEW_SHAPES = 5
NEW_THREATS = 7
RECORD = 9  # The length of a record.

THREAT_KINDS = 12
THREAT_COUNTS = 2 * THREAT_KINDS  # The length of `Position.counts`.
TOTALS = 4  # The length of `Position.totals`.
WAITING_SHIFT = 32  # A total holds a sum for the player to move, and this many bits up a sum for the one who waits.

# An entry of a move list is `priority * PRIORITY_UNIT + cell`, so that entries compare by priority.
CELL_BITS = 11
PRIORITY_UNIT = 1 << CELL_BITS
CELL_MASK = PRIORITY_UNIT - 1

# The plies to a five, where the winner needs one to four moves. In a loss, the loser moves first.
WIN_IN_ONE = 1
WIN_IN_TWO = 3
WIN_IN_THREE = 5
WIN_IN_FOUR = 7
LOSS_IN_ONE = 2
LOSS_IN_TWO = 4

# The flags of `Position.tension_index`. Each says that a player has a point with that threat.
OWN_THREE = 1 << 0
OWN_THREE_PLUS = 1 << 1
OWN_FOUR = 1 << 2
OWN_FOUR_PLUS = 1 << 3
OWN_FORK = 1 << 4  # A four-three or a double three.
THEIR_THREE = 1 << 5
THEIR_THREE_PLUS = 1 << 6
THEIR_FOUR = 1 << 7  # A FOUR or a FOUR_PLUS.
THEIR_DOUBLE_THREE = 1 << 8
THEIR_FOUR_THREE = 1 << 9
THEIR_OPEN_FOUR = 1 << 10

# The flags of `Position.mood`. At most one of the last two is set.
MOOD_OWN_THREE_PLUS = 1
MOOD_OWN_FOUR_PLUS = 2
MOOD_THEIR_THREE_PLUS = 4
MOOD_THEIR_FOUR = 8
MOOD_THEIR_FORK = 16
MOOD_THEIR_OPEN_FOUR = 32

UNITS = 16  # The number of units in each of the neural network's two layers.
BLOCK = 3  # The network sums its inputs over blocks of this many lines each way.
