"""Who can sit at a match."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

LEVELS = range(1, 7)
EVEN_MATCH = 7  # in place of a level: the computer plays at the rating of its opponent


class Role(Enum):
    """Where a seat's actions come from."""

    PERSON = "person"  # at this screen
    COMPUTER = "computer"
    ENGINE = "engine"  # another program
    REMOTE = "remote"  # a person at another PC


class SeatKind(NamedTuple):
    """A role, and for the computer its level."""

    role: Role
    level: int = 0
    rating: int = 0  # of the Even match

    @property
    def is_human(self) -> bool:
        return self.role in (Role.PERSON, Role.REMOTE)


PERSON, ENGINE, REMOTE = SeatKind(Role.PERSON), SeatKind(Role.ENGINE), SeatKind(Role.REMOTE)


def computer(level: int) -> SeatKind:
    return SeatKind(Role.COMPUTER, level)
