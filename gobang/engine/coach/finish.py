"""The *finish* of a record that stops before a five: the forced win that would follow.

The engine's core is loaded only when a finish has to be searched for.
"""

from __future__ import annotations

import hashlib
import json
from functools import lru_cache
from itertools import cycle
from typing import Callable, Iterable

from gobang.engine.coach.lines import chance_of
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.record import Line
from gobang.model.rules import Rule, winning_line
from gobang.model.snapshot import Snapshot
from gobang.resources import ASSETS, read_asset

FINISHES_FILE = ASSETS / "finishes.json"
NODES = 4_000_000  # The budget for proving the win.
LINE_NODES = 250_000  # The budget for each move of the line, once the win is proved.
_KEY_DIGITS = 12


def position_key(size: int, rule: Rule, stones: Stones, turn: Colour) -> str:
    """Return a short hash that names a position, whatever the order of its stones."""
    listed = " ".join(f"{colour.value}{point}" for point, colour in sorted(stones.items()))
    return hashlib.sha256(f"{size} {rule.value} {turn.value} {listed}".encode()).hexdigest()[:_KEY_DIGITS]


def alternating_moves(first: Colour, points: Iterable[Point]) -> list[Move]:
    """Return a move on each point, with the colours taking turns from `first` on."""
    return [Move(colour, point) for colour, point in zip(cycle((first, first.other)), points)]


def shipped_finish(line: Line) -> list[Move] | None:
    """Return the stored finish of a shipped classic, which is empty if no win was found. None for any other game."""
    end = len(line.turns)
    turn = line.turn(end)
    key = position_key(line.record.size, line.record.rule, line.stones(end), turn)
    names = _shipped().get(key)
    if names is None:
        return None
    return alternating_moves(turn, map(Point.parse, names.split()))


def find_finish(
    size: int,
    rule: Rule,
    stones: Stones,
    turn: Colour,
    attacker: Colour,
    should_stop: Callable[[], bool],
    nodes: int = NODES,
) -> list[Move]:
    """Search for a forced win of `attacker`, with `turn` to move, and return both sides' moves to the five.

    The list is empty if no win is found, or if a five is already on the board.
    """
    from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst, budget  # Late: it loads the engine core.

    if any(winning_line(stones, point, rule) for point in stones):
        return []
    analyst = Analyst(size, rule, should_stop, LARGE_TABLE_BITS)
    analyst.load(stones, turn)
    opinion = analyst.opinion(budget(nodes))
    proved = opinion.won if turn is attacker else opinion.lost
    return analyst.winning_line(attacker, budget(LINE_NODES)) if proved else []


def blacks_chance(position: Snapshot, should_stop: Callable[[], bool]) -> float:
    """Return an estimate of Black's chance of winning, from 0 to 1."""
    from gobang.engine.coach.analyst import Analyst, budget  # Late: it loads the engine core.

    chance = chance_of(Analyst.of(position, should_stop).opinion(budget(LINE_NODES)).value)
    return chance if position.turn is Colour.BLACK else 1 - chance


@lru_cache(maxsize=None)
def _shipped() -> dict[str, str]:
    return dict(json.loads(read_asset(FINISHES_FILE)))
