"""Records on the board: a cursor, stepping through moves, Guess the move, libraries of games, and exporting."""
