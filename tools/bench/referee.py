"""Another program's engine as the judge of a position. It must speak the Gomocup protocol and print its values.

What it says is kept in build/referee, so each position is searched once.
"""

from __future__ import annotations

import json
import math
import re
import time
from pathlib import Path
from typing import NamedTuple

from gobang.engine.coach.finish import position_key
from gobang.engine.players.outside import OutsideEngine
from gobang.model.board import Move, Point
from gobang.model.renju import foul_at
from gobang.model.snapshot import Snapshot
from tools.compiled import ROOT

# Rapfi prints "Eval 120" or, for a proof, "Eval -M9". Yixin prints "Val: 120".
VALUE = r"(?i)\b(?:eval|val|value|score)\W?\s*(?P<sign>[-+]?)(?P<mate>M?)(?P<number>\d+)"
SCALE = 200  # A value v is taken as a chance of 1 / (1 + e^(-v / SCALE)).
_SECONDS = 30  # The limit for an engine that ignores the limit of nodes.
_PAUSE = 0.03  # Rapfi drops a command that follows its move at once.


class Ruling(NamedTuple):
    """The referee's best move in a position, and the chance of the player to move, which is 0 or 1 only by proof."""

    point: Point | None
    chance: float


class Referee:
    """An outside engine with a fixed number of nodes. `pattern` finds the value in its messages, as VALUE does."""

    def __init__(self, program: Path, nodes: int, pattern: str = VALUE) -> None:
        self._program = program.absolute()
        self._nodes = nodes
        self._pattern = re.compile(pattern)
        self._engine: OutsideEngine | None = None
        self._file = ROOT / "build" / "referee" / f"{program.stem}-{nodes}.jsonl"
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._file.touch()
        self._rulings = dict(map(json.loads, self._file.read_text().splitlines()))

    def chance_of_move(self, position: Snapshot, point: Point | None) -> float:
        """Return the chance of the player who moves on `point`, from a search of the position after that move."""
        after = position.after(point)
        if after.has_five():
            return 1.0
        if point and position.rule.has_fouls(position.turn) and foul_at(position.stones, position.size, point):
            return 0.0
        return 0.5 if after.is_over() else 1 - self.ruling(after).chance

    def ruling(self, position: Snapshot) -> Ruling:
        key = position_key(position.size, position.rule, position.stones, position.turn)
        if key not in self._rulings:
            point, chance = self._search(position)
            self._rulings[key] = str(point), chance
            with self._file.open("a") as file:
                print(json.dumps([key, self._rulings[key]]), file=file)
        name, chance = self._rulings[key]
        return Ruling(Point.parse(name), chance)

    def close(self) -> None:
        if self._engine:
            self._engine.close()

    def _search(self, position: Snapshot) -> Ruling:
        if not self._engine:
            self._engine = OutsideEngine([str(self._program)], self._program.parent, [f"max_node {self._nodes}"])
        messages: list[str] = []
        self._engine.on_message = messages.append
        time.sleep(_PAUSE)
        self._engine.start(position.size, position.rule, _SECONDS)
        point = self._engine.choose(_alternating(position), position.turn, _SECONDS)
        values = list(self._pattern.finditer("\n".join(messages)))
        if not values:  # An engine gives no value with a move that is forced.
            return Ruling(point, self.chance_of_move(position, point))
        value = values[-1]
        sign = -1 if value["sign"] == "-" else 1
        if value["mate"]:
            return Ruling(point, float(sign > 0))
        chance = 1 / (1 + math.exp(-sign * int(value["number"]) / SCALE))
        return Ruling(point, min(0.9999, max(0.0001, chance)))


def _alternating(position: Snapshot) -> list[Move]:
    """Return the stones in an order of play that ends with the player who has just moved, since engines expect one."""
    last = position.turn.other
    moves = {colour: [] for colour in (last, position.turn)}
    for point, colour in position.stones.items():
        moves[colour].append(Move(colour, point))
    numbered = [
        (2 * (index - len(own)) + (colour is last), move)
        for colour, own in moves.items()
        for index, move in enumerate(own)
    ]
    return [move for _, move in sorted(numbered, key=lambda pair: pair[0])]
