"""Time the answers to a user's tries:  python -m tools.bench.tries finishes|puzzles

Tried are the likeliest moves and one at random: at each defender's turn of each shipped finish, or as the first move
of each win in four or five.
"""

from __future__ import annotations

import argparse
import time
from random import Random
from typing import Iterator

from tools import compiled

compiled.use()

from gobang.engine.coach.finish import find_finish, shipped_finish  # noqa: E402
from gobang.engine.coach.puzzles import judge  # noqa: E402
from gobang.engine.coach.stages import shipped_puzzles  # noqa: E402
from gobang.engine.core.engine import Engine  # noqa: E402
from gobang.model.board import Point, all_points  # noqa: E402
from gobang.model.game import Game  # noqa: E402
from tools.generate.check_proofs import classics  # noqa: E402


def tries(game: Game, count: int, random: Random) -> list[Point]:
    engine = Engine(game.size, game.rule, 10)
    engine.load(game.history(), game.turn)
    taken = {*game.stones, *game.forbidden()}
    anywhere = random.choice([point for point in all_points(game.size) if point not in taken])
    return [*(point for _, point in engine.candidates()[:count]), anywhere]


def finishes(count: int, random: Random) -> Iterator[tuple[str, bool]]:
    for name, line in classics().items():
        finish = shipped_finish(line)
        game = line.game(len(line.turns)) if finish else None
        for move in finish:
            attacker = finish[-1].colour
            for point in tries(game, count, random) if move.colour is not attacker else ():
                stones = {**game.stones, point: move.colour}
                won = find_finish(game.size, game.rule, stones, attacker, attacker, bool)
                yield f"{name} {len(game.moves) + 1} {point}", bool(won)
            game.play(move.point)


def puzzles(count: int, random: Random) -> Iterator[tuple[str, bool]]:
    for puzzle in shipped_puzzles():
        for point in tries(puzzle.game(), count, random) if puzzle.moves > 3 else ():
            judgement = judge(puzzle, [], point, bool)
            yield f"{puzzle.id} {point}", judgement.right or bool(judgement.refutation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["finishes", "puzzles"])
    parser.add_argument("--likeliest", type=int, default=4)
    options = parser.parse_args()
    times, unanswered, start = [], 0, time.process_time()
    for name, answered in (finishes if options.what == "finishes" else puzzles)(options.likeliest, Random(1)):
        times.append(time.process_time() - start)
        unanswered += not answered
        if times[-1] > 3 or not answered:
            print(name, "answered" if answered else "UNANSWERED", f"{times[-1]:.1f} s", flush=True)
        start = time.process_time()
    times.sort()
    print(f"{len(times)} tries, {unanswered} unanswered; median {times[len(times) // 2]:.2f} s, most {times[-1]:.1f} s")


if __name__ == "__main__":
    main()
