"""What the search can teach: hints, reviews, finishes and puzzles (docs/coach.md)."""
