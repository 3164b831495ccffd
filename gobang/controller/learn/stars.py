"""What an answer earns."""

from __future__ import annotations

from gobang.i18n import N_, _

GIVEN, HINTED, SECOND_TRY, UNAIDED = range(4)
_MEANINGS = {
    GIVEN: N_("No star: the answer was given"),
    HINTED: N_("One star: solved with help"),
    SECOND_TRY: N_("Two stars: solved at another try"),
    UNAIDED: N_("Three stars: all by yourself"),
}


def meaning(stars: int) -> str:
    return _(_MEANINGS[stars])
