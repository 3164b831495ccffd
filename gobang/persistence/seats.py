"""A kind of seat as saves and the leaderboard write it."""

from __future__ import annotations

from gobang.model.seats import ENGINE, LEVELS, PERSON, REMOTE, SeatKind, computer


def seat_text(seat: SeatKind) -> str:
    return f"{seat.role.value}:{seat.level}" if seat.level else seat.role.value


def seat_from(text: str) -> SeatKind:
    """A kind that this release does not know is played by a person."""
    known = ENGINE, REMOTE, *map(computer, LEVELS)
    return next((seat for seat in known if seat_text(seat) == text), PERSON)
