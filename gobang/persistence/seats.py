"""Converting a kind of seat to and from its text in saves, results and the leaderboard."""

from __future__ import annotations

import re

from gobang.model.seats import ENGINE, EVEN_MATCH, LEVELS, PERSON, REMOTE, SeatKind, computer


def seat_text(seat: SeatKind) -> str:
    if seat.level == EVEN_MATCH:
        return f"match:{seat.rating}"
    return f"{seat.name}:{seat.level}" if seat.level else seat.name


def seat_from(text: str) -> SeatKind:
    """Return the kind of seat that `seat_text` writes as this text. Any other text means a person."""
    even = re.fullmatch("match:([0-9]{1,4})", text)
    if even:
        return computer(EVEN_MATCH, int(even[1]))
    known = ENGINE, REMOTE, *map(computer, LEVELS)
    return next((seat for seat in known if seat_text(seat) == text), PERSON)
