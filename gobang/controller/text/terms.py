"""The terms of the game that a text can use, and the lesson that explains each."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Pattern

from gobang.i18n import N_, _, language

_SPELLINGS = {  # The words for each lesson's term, parted by "|".
    "five": N_("five in a row|a five"),
    "four": N_("four|fours"),
    "open-four": N_("open four|open fours"),
    "three": N_("open three|open threes|three|threes"),
    "two": N_("open two|open twos"),
    "closed-three": N_("closed three|closed threes"),
    "double-four": N_("two fours|double four"),
    "four-three": N_("four-three|four-threes"),
    "double-three": N_("two open threes|double three|two threats"),
    "fours": N_("win by fours|four after four"),
    "threat": N_("hidden threat|threat|threats|quiet move"),
    "attack": N_("sure win|forced win|winning attack"),
    "foul-three": N_("forbidden point|forbidden points|forbidden"),
    "foul-more": N_("six or more in a row|overline"),
    "trap": N_("trap|traps"),
}


def lesson_of(words: str) -> str:
    """Return the id of the lesson that explains these words, or "" if they are no term."""
    return _lessons(language()).get(words.lower(), "")


def pattern() -> Pattern[str]:
    """Return the pattern that finds the terms of the present language, the longest first."""
    return _pattern(language())


@lru_cache(maxsize=None)
def _lessons(code: str) -> dict[str, str]:
    return {words: lesson for lesson, spellings in _SPELLINGS.items() for words in _(spellings).split("|")}


@lru_cache(maxsize=None)
def _pattern(code: str) -> Pattern[str]:
    longest_first = sorted(_lessons(code), key=len, reverse=True)
    return re.compile(f"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])", re.IGNORECASE)
