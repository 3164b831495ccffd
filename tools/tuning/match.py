"""Play two Gomocup engines against each other, each opening once with either colour.

    python -m tools.tuning.match "python -m tools.compiled engine" "path/to/pbrain-other" --openings FILE --ms 100

The openings file has a line of moves for each, as `h8 i9 j7`. Without one, balanced openings are made up.
The score so far goes to standard error after each pair of games.
"""

from __future__ import annotations

import argparse
import math
import shlex
import statistics
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random

from tools import compiled

compiled.use()

from gobang.engine.core.engine import Engine  # noqa: E402
from gobang.engine.players.errors import EngineFailed  # noqa: E402
from gobang.engine.players.outside import OutsideEngine  # noqa: E402
from gobang.model.board import Point  # noqa: E402
from gobang.model.game import Game, IllegalMove  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from tools.tuning.selfplay import opening  # noqa: E402


def play(options: argparse.Namespace, engines: list, points: list[Point], black: int, times: list) -> float:
    """The first engine's score. `black` says which engine has that colour. One that fails loses, and starts anew."""
    game, seconds = Game(options.size, options.rule, points), options.ms / 1000
    sides = ((options.first, options.first_info), (options.second, options.second_info))
    mover = 0
    try:
        for mover, (command, info) in enumerate(sides):
            engines[mover] = engines[mover] or OutsideEngine(shlex.split(command), info=info)
            engines[mover].start(game.size, game.rule, seconds)
        while not game.outcome:
            mover = (black + len(game.moves)) % 2
            game.play(engines[mover].choose(game.moves, game.turn, seconds))
            times[mover].append(1000 * engines[mover].seconds_taken)
    except (EngineFailed, IllegalMove) as error:
        print(f"engine {mover + 1} loses by {error!r} after", *game.points)
        if engines[mover]:
            engines[mover].close()
        engines[mover] = None
        return float(mover)
    return float(mover == 0) if game.outcome.winner else 0.5


def openings(options: argparse.Namespace) -> list[list[Point]]:
    if options.openings:
        lines = options.openings.read_text().splitlines()
        return [list(map(Point.parse, line.split())) for line in lines if line.strip()]
    engine, random = Engine(options.size, options.rule), Random(options.seed)
    return [opening(engine, random, 60).points for _ in range(options.games // 2)]


def standing(pairs: list[list[float]]) -> str:
    scores, means = [score for pair in pairs for score in pair], list(map(statistics.mean, pairs))
    error = 1.96 * statistics.stdev(means) / math.sqrt(len(means)) if len(means) > 1 else 1.0
    results = f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}"
    return f"first: {statistics.mean(means):.1%} ± {error:.1%} (95%, by pairs), {results}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("first", "second"):
        parser.add_argument(name, help="a command line")
        parser.add_argument(f"--{name}-info", action="append", default=[], help='an INFO line, as "max_node 10000"')
    parser.add_argument("--openings", type=Path)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--ms", type=int, default=100, help="for each move")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    times: list[list[float]] = [[], []]
    starts = islice(cycle(openings(options)), options.games // 2)
    engines: list[OutsideEngine | None] = [None, None]
    pairs: list[list[float]] = []
    for points in starts:
        pairs.append([play(options, engines, points, black, times) for black in range(2)])
        print(f"{2 * len(pairs)} of {options.games} games, {standing(pairs)}", file=sys.stderr)
    for engine in filter(None, engines):
        engine.close()
    print(standing(pairs))
    for name, taken in zip(("first", "second"), times):
        late = sum(each > options.ms for each in taken)
        pace = f", mean {statistics.mean(taken):.1f} ms, most {max(taken):.1f}" if taken else ""
        print(f"{name}: {len(taken)} moves, {late} late{pace}")


if __name__ == "__main__":
    main()
