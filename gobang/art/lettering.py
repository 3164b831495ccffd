"""Digits and capitals as pen strokes, for pictures that are drawn without a font."""

from __future__ import annotations

# `|` separates a character's strokes. Each point of a stroke is two digits: a column from 0 to 4, and a row from 0 at
# the top to 8.
_ROUND = "10 30 41 47 38 18 07 01 10"
_STROKES = {
    "0": _ROUND,
    "1": "11 20 28|18 38",
    "2": "01 10 30 41 43 08 48",
    "3": "01 10 30 41 43 34 24|34 45 47 38 18 07",
    "4": "38 30 06 46",
    "5": "40 00 04 13 33 44 47 38 18 07",
    "6": "30 20 02 07 18 38 47 44 33 13 04",
    "7": "00 40 18",
    "8": "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "9": "18 28 46 41 30 10 01 04 15 35 44",
    "A": "08 20 48|15 35",
    "B": "04 34 43 41 30 00 08 38 47 45 34",
    "C": "41 30 10 01 07 18 38 47",
    "D": "00 08 28 46 42 20 00",
    "E": "40 00 08 48|04 34",
    "F": "40 00 08|04 34",
    "G": "41 30 10 01 07 18 38 47 44 24",
    "H": "00 08|40 48|04 44",
    "I": "20 28|10 30|18 38",
    "J": "40 47 38 18 07",
    "K": "00 08|40 05|14 48",
    "L": "00 08 48",
    "M": "08 00 25 40 48",
    "N": "08 00 48 40",
    "O": _ROUND,
    "P": "08 00 30 41 44 35 05",
    "Q": _ROUND + "|26 49",
    "R": "08 00 30 41 43 34 04|24 48",
    "S": "41 30 10 01 03 14 34 45 47 38 18 07",
    "T": "00 40|20 28",
    "U": "00 07 18 38 47 40",
    "V": "00 28 40",
    "W": "00 18 23 38 40",
    "X": "00 48|40 08",
    "Y": "00 24 40|24 28",
    "Z": "00 40 08 48",
    "+": "22 26|04 44",
}
_WIDTH = 4
_HEIGHT = 8
_ADVANCE = 6.4  # The columns from one character to the next.


def can_draw(text: str) -> bool:
    return all(char in _STROKES for char in text)


def segments(text: str, x: float, y: float, height: float) -> list[tuple[float, float, float, float]]:
    """Return the line segments `(x0, y0, x1, y1)` that draw `text` at this height, centred on `x` and `y`."""
    unit = height / _HEIGHT
    middle = (len(text) - 1) / 2
    found = []
    for index, char in enumerate(text):
        left = x + unit * (_ADVANCE * (index - middle) - _WIDTH / 2)
        for stroke in _STROKES[char].split("|"):
            points = [(left + unit * int(at[0]), y + unit * (int(at[1]) - _HEIGHT // 2)) for at in stroke.split()]
            found += [(*start, *end) for start, end in zip(points, points[1:])]
    return found
