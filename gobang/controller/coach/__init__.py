"""The review, finishes, lessons and puzzles."""
