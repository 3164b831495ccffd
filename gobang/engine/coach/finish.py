"""The forced win at the end of a record that stops before a five. The engine loads only when it has to search."""

from __future__ import annotations

import hashlib
import json
from functools import lru_cache
from typing import Callable

from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.record import Line
from gobang.model.rules import Rule, winning_line
from gobang.resources import ASSETS, read_asset

FINISHES_FILE = ASSETS / "finishes.json"
NODES = 4_000_000
LINE_NODES = 250_000  # for each move of the line, once the win is proved


def position_key(size: int, rule: Rule, stones: Stones, turn: Colour) -> str:
    listed = " ".join(f"{colour.value}{point}" for point, colour in sorted(stones.items()))
    return hashlib.sha256(f"{size} {rule.value} {turn.value} {listed}".encode()).hexdigest()[:12]


def shipped_finish(line: Line) -> list[Move] | None:
    """The continuation worked out beforehand: empty if no win was found, None if this is no shipped classic."""
    end = len(line.turns)
    turn = line.turn(end)
    names = _shipped().get(position_key(line.record.size, line.record.rule, line.stones(end), turn))
    if names is None:
        return None
    return [Move(turn.other if index % 2 else turn, Point.parse(name)) for index, name in enumerate(names.split())]


def find_finish(
    size: int,
    rule: Rule,
    stones: Stones,
    turn: Colour,
    attacker: Colour,
    should_stop: Callable[[], bool],
    nodes: int = NODES,
) -> list[Move]:
    """The proved win of `attacker`, from the move of `turn` to the five. Empty if none is found, or a five stands."""
    from gobang.engine.coach.analyst import Analyst, budget  # Late: it loads the engine core.

    if any(winning_line(stones, point, rule) for point in stones):
        return []
    analyst = Analyst(size, rule, should_stop, 19)
    analyst.load(stones, turn)
    opinion = analyst.opinion(budget(nodes))
    proved = opinion.won if turn is attacker else opinion.lost
    return analyst.winning_line(attacker, budget(LINE_NODES)) if proved else []


@lru_cache(maxsize=None)
def _shipped() -> dict[str, str]:
    return dict(json.loads(read_asset(FINISHES_FILE)))
