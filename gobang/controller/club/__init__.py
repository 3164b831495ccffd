"""A club's tools: sets of puzzles as homework, and printing."""
