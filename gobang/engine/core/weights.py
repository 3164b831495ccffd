"""The tuned numbers, which `tools/tuning/tune.py` fits to the engine's own games."""

from __future__ import annotations

import json
from array import array
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gobang.resources import ASSETS, read_asset

STRONGEST = ASSETS / "engine" / "strongest.json"
# This set is never retuned, so that levels 1 to 5 keep the style that players know.
STEADY = ASSETS / "engine" / "steady.json"
SCALE = 200  # A value of SCALE means odds of e to 1; so does that difference between two moves' priorities.


class Weights(NamedTuple):
    """The tables by which the engine values positions, orders moves and prunes its search."""

    # Four values for each shape: to the player to move, to the one who waits, and to each of them again while the
    # player to move faces an open three.
    worth: array[int]
    tension: array[int]  # A value for each `Position.tension_index`: the kinds of threat that the players can make.
    priority: array[int]  # Two priorities for each shape: of making it, and of taking it from the opponent.
    nearness: array[int]  # The priority of a move 0 to 5 columns and rows from the last move, then from the one before.
    meeting: array[int]  # The priority of a point, by `Position.mood` and the threats of both players there.
    edge: array[int]  # The priority of a point 0 to 7 lines from the edge.
    margins: array[int]  # The search's parameters of pruning and reduction. `search` names their indexes.
    # The networks, empty if there are none: for the rules without fouls, and for each turn under Renju.
    gomoku: array[int]
    renju_black: array[int]
    renju_white: array[int]


@lru_cache(maxsize=None)
def load_weights(path: Path = STEADY) -> Weights:
    content = json.loads(read_asset(path))
    return Weights(*(array("i", content.get(field, ())) for field in Weights._fields))
