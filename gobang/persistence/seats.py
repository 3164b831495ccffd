"""A kind of seat as saves and the leaderboard write it."""

from __future__ import annotations

import re

from gobang.model.seats import ENGINE, EVEN_MATCH, LEVELS, PERSON, REMOTE, SeatKind, computer


def seat_text(seat: SeatKind) -> str:
    if seat.level == EVEN_MATCH:
        return f"match:{seat.rating}"
    return f"{seat.name}:{seat.level}" if seat.level else seat.name


def seat_from(text: str) -> SeatKind:
    """A kind that this release does not know is played by a person."""
    even = re.fullmatch("match:([0-9]{1,4})", text)
    if even:
        return computer(EVEN_MATCH, int(even[1]))
    known = ENGINE, REMOTE, *map(computer, LEVELS)
    return next((seat for seat in known if seat_text(seat) == text), PERSON)
