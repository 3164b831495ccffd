"""Balanced openings for engine matches:  python -m tools.generate.openings RULE [--size N] [--count N]

Each is a few random stones that two searches, a short and a long one, both find level. No two are mirror images.
"""

from __future__ import annotations

import argparse
from random import Random

from tools import compiled

compiled.use()

from gobang.engine.core.engine import Engine  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from tools.tuning.match import openings_file  # noqa: E402
from tools.tuning.selfplay import opening  # noqa: E402

IMBALANCE = 70  # about a 59% chance
NODES = 20_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rule", type=Rule)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--count", type=int, default=400)
    options = parser.parse_args()
    engine, random, lines = Engine(options.size, options.rule, 17), Random(0), {}
    while len(lines) < options.count:
        game = opening(engine, random, IMBALANCE)
        if len(game.moves) > 2 and abs(engine.think(NODES).value) <= IMBALANCE:
            images = (
                sorted((point, colour.value) for point, colour in game.transformed(each).stones.items())
                for each in range(8)
            )
            lines[tuple(min(images))] = " ".join(map(str, game.points))
    openings_file(options.rule, options.size).write_text("\n".join(lines.values()) + "\n")


if __name__ == "__main__":
    main()
