"""The game's pictures, drawn by code and without Tk, and the description of what a board shows."""
