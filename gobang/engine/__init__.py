"""The computer player (docs/engine.md) and the coach (docs/coach.md)."""
