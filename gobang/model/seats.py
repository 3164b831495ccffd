"""The kinds of seat: who or what can play one side of a match."""

from __future__ import annotations

from typing import Literal, NamedTuple

LEVELS = range(1, 7)
EVEN_MATCH = 7  # This value stands in place of a level: the computer then plays at its opponent's rating.


class SeatKind(NamedTuple):
    """Where one side's actions come from, as a value that can be saved."""

    name: Literal["person", "computer", "engine", "remote"]
    level: int = 0  # Only the computer has a level.
    rating: int = 0  # Only the Even match has a rating.

    @property
    def is_human(self) -> bool:
        return self in (PERSON, REMOTE)


PERSON = SeatKind("person")  # A person at this screen.
REMOTE = SeatKind("remote")  # A person at another PC.
ENGINE = SeatKind("engine")  # Another program.
COMPUTER = SeatKind("computer")  # Our own engine, before a level is chosen.
LOCAL_KINDS: dict[str, SeatKind] = {kind.name: kind for kind in (PERSON, COMPUTER, ENGINE)}


def computer(level: int, rating: int = 0) -> SeatKind:
    return SeatKind("computer", level, rating)
