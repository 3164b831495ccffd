"""The path of lessons and puzzles."""
