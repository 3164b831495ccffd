"""Blind spots:  python -m tools.bench.fours FILE.tsv [--ms 400]

The file has Renju positions, in the columns `id` and `moves`, that the side to move wins by fours. The engine
must report each win. One move earlier, as the other side, it must not allow a win by fours that another move avoids.
"""

from __future__ import annotations

import argparse
import csv
import time
from pathlib import Path

from tools import compiled

compiled.use()

from gobang.engine.core.engine import Engine  # noqa: E402
from gobang.engine.core.values import DECISIVE  # noqa: E402
from gobang.engine.core.weights import STRONGEST, load_weights  # noqa: E402
from gobang.model.board import Colour, Move, Point  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402


def moves_of(text: str) -> list[Move]:
    return [Move(list(Colour)[ply % 2], Point.parse(name)) for ply, name in enumerate(text.split())]


def think(moves: list[Move], seconds: float) -> tuple[Point, int]:
    """The move, and the value that the engine reports."""
    engine = Engine(15, Rule.RENJU, weights=load_weights(STRONGEST))
    engine.be_thorough()
    engine.load(moves, moves[-1].colour.other)
    deadline = time.monotonic() + seconds
    return engine.think(0, lambda: time.monotonic() > deadline)[:2]


def loses_to_fours(judge: Engine, moves: list[Move], point: Point) -> bool:
    judge.load([*moves, Move(moves[-1].colour.other, point)], moves[-1].colour)
    return bool(judge.forced_win(3_000_000, threes=False))


def walks_into_it(judge: Engine, moves: list[Move], seconds: float) -> bool:
    """A loss that the engine has seen is no blind spot: it may lose another way after every other move."""
    point, value = think(moves, seconds)
    if value < -DECISIVE or not loses_to_fours(judge, moves, point):
        return False
    judge.load(moves, moves[-1].colour.other)
    return not all(loses_to_fours(judge, moves, other) for other in list(judge.legal_points()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--ms", type=int, default=400)
    options = parser.parse_args()
    rows = list(csv.DictReader(options.file.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    judge, unseen, allowed = Engine(15, Rule.RENJU), [], []
    for row in rows:
        moves = moves_of(row["moves"])
        if think(moves, options.ms / 1000)[1] <= DECISIVE:
            unseen.append(row["id"])
        if walks_into_it(judge, moves[:-1], options.ms / 1000):
            allowed.append(row["id"])
    print(f"{len(rows) - len(unseen)} of {len(rows)} wins are reported", *unseen)
    print(f"{len(allowed)} are allowed though another move avoids them", *allowed)


if __name__ == "__main__":
    main()
