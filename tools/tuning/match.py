"""Play two Gomocup engines against each other, each opening once with either colour. Needs Linux.

    python -m tools.tuning.match "python -m tools.compiled engine" "path/to/pbrain-other" --ms 100 --games 200

With `--test 0 15` it ends as soon as it is clear whether the first leads by 0 Elo or by 15. An openings file has a line
of moves for each, as `h8 i9 j7`. The score so far goes to standard error.
"""

from __future__ import annotations

import argparse
import os
import shlex
import statistics
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from gobang.engine.players.errors import EngineFailed
from gobang.engine.players.outside import OutsideEngine
from gobang.model.board import Point
from gobang.model.game import Game, IllegalMove
from gobang.model.rules import Rule
from tools.tuning import sequential

LONGEST = 160  # moves, after which a game is a draw


def openings_file(rule: Rule, size: int) -> Path:
    return Path(__file__).with_name("openings") / f"{rule.value}-{size}.txt"


def processor_time(engine: OutsideEngine) -> float:
    """In seconds, of all its threads."""
    fields = Path(f"/proc/{engine.process_id}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@dataclass
class Side:
    """One of the two engines, and what it has used."""

    command: str
    info: list[str]
    milliseconds: int
    times: list[float] = field(default_factory=list)  # of each move, in seconds
    processor: list[float] = field(default_factory=list)  # for each game
    failures: int = 0

    def report(self) -> str:
        late = sum(1000 * each > self.milliseconds for each in self.times)
        mean = 1000 * sum(self.processor) / max(1, len(self.times))
        return (
            f"{len(self.times)} moves at {mean:.0f} ms of processor time, {late} late, {self.failures} games forfeited"
        )


class Match:
    """Several boards at once, each with its own two processes."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.sides = (
            Side(options.first, options.first_info, options.ms),
            Side(options.second, options.second_info, options.second_ms or options.ms),
        )
        self.pairs: list[float] = []
        self.scores: list[float] = []
        self.verdict = ""
        lines = (options.openings or openings_file(options.rule, options.size)).read_text().splitlines()
        openings = [list(map(Point.parse, line.split())) for line in lines if line.strip()]
        Random(options.seed).shuffle(openings)
        # An opening that came twice would repeat the games of engines that count nodes, and narrow the interval.
        self._openings = iter(openings[: options.games // 2])
        self._lock = threading.Lock()

    def run(self) -> None:
        with ThreadPoolExecutor(self.options.cores) as pool:
            for board in [pool.submit(self._board) for _ in range(self.options.cores)]:
                board.result()

    def standing(self) -> str:
        score, margin = statistics.fmean(self.pairs), sequential.margin(self.pairs)
        results = f"won {self.scores.count(1)}, drew {self.scores.count(0.5)}, lost {self.scores.count(0)}"
        return f"first: {score:.1%} ± {margin:.1%} (95%), {sequential.elo_of(score):+.0f} Elo; {results}{self.verdict}"

    def _board(self) -> None:
        engines: list[OutsideEngine | None] = [None, None]
        try:
            for opening in self._openings:
                if not self.verdict:
                    self._count([self._play(engines, opening, black) for black in range(2)])
        finally:
            for engine in filter(None, engines):
                engine.close()

    def _count(self, pair: list[float]) -> None:
        with self._lock:
            self.scores += pair
            self.pairs.append(statistics.fmean(pair))
            ratio = sequential.log_likelihood_ratio(self.pairs, *self.options.test) if self.options.test else 0
            if abs(ratio) > sequential.BOUND:
                self.verdict = self.verdict or f"; the test is {'passed' if ratio > 0 else 'failed'}"
            print(self.standing(), file=sys.stderr, flush=True)

    def _play(self, engines: list[OutsideEngine | None], opening: list[Point], black: int) -> float:
        """The first engine's score. `black` says which has that colour. One that fails loses, and starts anew."""
        game, mover = Game(self.options.size, self.options.rule, opening), 0
        try:
            for mover, side in enumerate(self.sides):
                engines[mover] = engines[mover] or OutsideEngine(shlex.split(side.command), info=side.info)
                engines[mover].start(game.size, game.rule, side.milliseconds / 1000)
            before = list(map(processor_time, engines))
            while not game.outcome and len(game.moves) < LONGEST:
                mover = (black + len(game.moves)) % 2
                game.play(engines[mover].choose(game.moves, game.turn, self.sides[mover].milliseconds / 1000))
                self.sides[mover].times.append(engines[mover].seconds_taken)
        except (EngineFailed, IllegalMove) as error:
            print(f"engine {mover + 1} loses by {error!r} after", *game.points)
            self.sides[mover].failures += 1
            if engines[mover]:
                engines[mover].close()
            engines[mover] = None
            return float(mover)
        for side, engine, start in zip(self.sides, engines, before):
            side.processor.append(processor_time(engine) - start)
        score = float(mover == 0) if game.outcome and game.outcome.winner else 0.5
        if self.options.record:
            with self._lock, self.options.record.open("a") as file:
                print(score, "BW"[black], *game.points, file=file)
        return score


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("first", "second"):
        parser.add_argument(name, help="a command line")
        parser.add_argument(f"--{name}-info", action="append", default=[], help='an INFO line, as "max_node 10000"')
    parser.add_argument("--openings", type=Path, help="in place of those in tools/tuning/openings")
    parser.add_argument("--games", type=int, default=200, help="at most, and no more than twice the openings")
    parser.add_argument("--test", type=float, nargs=2, metavar="ELO", help="the two leads of a sequential test")
    parser.add_argument("--ms", type=int, default=100, help="for each move")
    parser.add_argument("--second-ms", type=int, help="where it needs another limit to use as much time")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    parser.add_argument("--record", type=Path, help="add each game: the first's score and colour, and the moves")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args(arguments)


def main() -> None:
    match = Match(parse())
    match.run()
    print(match.standing())
    for name, side in zip(("first", "second"), match.sides):
        print(f"{name}: {side.report()}")


if __name__ == "__main__":
    main()
