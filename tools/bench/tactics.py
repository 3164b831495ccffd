"""Score the engine on positions with known answers:  python -m tools.bench.tactics FILE.tsv [--ms 1000]

The file has the columns `id`, `moves`, and last the good moves. Each miss is printed, for another engine to judge.
"""

import argparse
import csv
from pathlib import Path
from random import Random

from tools import compiled

compiled.use()

from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.engine.players.levels import TIMED_LEVEL, ComputerPlayer  # noqa: E402
from gobang.model.board import Point  # noqa: E402
from gobang.model.game import Game  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--ms", type=int, default=1000)
    options = parser.parse_args()
    rows, solved = list(csv.DictReader(options.file.read_text().splitlines(), delimiter="\t")), 0
    for row in rows:
        game = Game(points=map(Point.parse, row["moves"].split()))
        player = ComputerPlayer(TIMED_LEVEL, game.size, game.rule, Random(1))
        point = player.choose(game.moves, game.turn, options.ms / 1000, never_stop)
        if str(point) in list(row.values())[-1].split():
            solved += 1
        else:
            print(row["id"], "unlisted:", row["moves"], point)
    print(f"{solved} of {len(rows)} listed: {solved / len(rows):.1%}")


if __name__ == "__main__":
    main()
