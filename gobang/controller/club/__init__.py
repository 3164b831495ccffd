"""A club's tools: sets of puzzles as homework, making a puzzle from a position, and printing."""
