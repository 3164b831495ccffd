"""Records on the board: a cursor, stepping, the tree, twins, libraries of games, and exporting."""
