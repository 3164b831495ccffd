"""Sets of puzzles: making, gathering, solving and printing them."""
