"""The tuned numbers, which `tools/tuning/tune.py` fits to the engine's own games."""

from __future__ import annotations

import json
from array import array
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gobang.resources import ASSETS, read_asset

STRONGEST = ASSETS / "engine" / "strongest.json"
# Never retuned: levels 1 to 5 and the coach keep the ways that players know.
STEADY = ASSETS / "engine" / "steady.json"
SCALE = 200  # A value of SCALE means odds of e to 1; so does that difference between two moves' priorities.


class Weights(NamedTuple):
    """The tables by which the engine values positions, orders moves and prunes its search."""

    # For each shape, its value to: the player to move; the one who waits; and each of these while the player to
    # move faces an open three.
    worth: array[int]
    tension: array[int]  # a value for each combination of the threats that the two players hold
    priority: array[int]  # for each shape: of making it, and of taking it from the opponent
    nearness: array[int]  # of a move 0 to 5 columns and rows from the last move, and from the one before
    meeting: array[int]  # of a point, by the mood of the position and the threats that the two players have there
    edge: array[int]  # of a point 0 to 7 lines from the edge
    margins: array[int]  # of the search's pruning, whose places `search` names
    # The network's layers, if it has any: for the rules without fouls, and for each colour's turn under Renju.
    gomoku: array[int]
    renju_black: array[int]
    renju_white: array[int]


@lru_cache(maxsize=None)
def load_weights(path: Path = STEADY) -> Weights:
    content = json.loads(read_asset(path))
    return Weights(*(array("i", content.get(field, ())) for field in Weights._fields))
