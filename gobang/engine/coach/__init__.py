"""The coach, which uses the engine for hints, analysis, reviews, finishes and puzzles (docs/coach.md)."""
