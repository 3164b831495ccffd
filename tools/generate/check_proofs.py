"""Check every shipped solution and continuation by the model's rules.

    python -m tools.generate.check_proofs [puzzles|finishes]

The engine only suggests the attacker's moves. `tools/generate/proofs.py` chooses the defences.
"""

from __future__ import annotations

import argparse
import math
import sys
import time
from typing import Sequence

from tools import compiled

compiled.use()

from gobang.engine.coach.analyst import Analyst  # noqa: E402
from gobang.engine.coach.finish import shipped_finish  # noqa: E402
from gobang.engine.coach.puzzles import QUIET, Kind, Puzzle, shipped_puzzles  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.formats import sgf  # noqa: E402
from gobang.model.board import Colour, Move, Point, Stones  # noqa: E402
from gobang.model.record import Line  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from gobang.resources import ASSETS  # noqa: E402
from tools.generate.proofs import Checker  # noqa: E402

BUDGETS = (20_000, 200_000, 2_000_000, 10_000_000)


def classics() -> dict[str, Line]:
    return {path.stem: Line(sgf.read(path.read_bytes())[0]) for path in sorted((ASSETS / "classics").glob("*.sgf"))}


def checker_for(size: int, rule: Rule, stones: Stones, attacker: Colour) -> Checker:
    analyst = Analyst(size, rule, never_stop, 20)

    def advise(position: Stones, left: float) -> Point | None:
        analyst.load(position, attacker)
        if left < math.inf:
            win = analyst.shortest_win(BUDGETS[-1], int(left)) or analyst.shortest_win(BUDGETS[-1], int(left), QUIET)
            return win[0] if win else None
        return next((opinion.point for opinion in map(analyst.opinion, BUDGETS) if opinion.won), None)

    return Checker(size, rule, stones, attacker, advise)


def puzzle_holds(puzzle: Puzzle) -> bool:
    """A win comes in the stated number of moves. Every move but the defence loses; that it holds is not proved."""
    if puzzle.kind is Kind.WIN:
        checker = checker_for(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn)
        return checker.line_holds(puzzle.solution, len(puzzle.solution))
    checker = checker_for(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn.other)
    return checker.defence_fails(math.inf, but=puzzle.solution[0].point)


def finish_holds(line: Line, finish: Sequence[Move]) -> bool:
    record, end = line.record, len(line.moves)
    checker = checker_for(record.size, record.rule, line.stones(end), finish[-1].colour)
    return finish[0].colour is line.turn(end) and checker.line_holds(finish, math.inf)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["puzzles", "finishes"])
    only, failures = parser.parse_args().only, 0
    if only != "finishes":
        failed = [puzzle.id for puzzle in shipped_puzzles() if not puzzle_holds(puzzle)]
        print(f"{len(shipped_puzzles())} puzzles, {len(failed)} failed", *failed, flush=True)
        failures += len(failed)
    lines = {} if only == "puzzles" else classics()
    for name, line in lines.items():
        finish, start = shipped_finish(line), time.process_time()
        if finish:
            holds = finish_holds(line, finish)
            print(name, "holds" if holds else "FAILED", f"{time.process_time() - start:.1f} s", flush=True)
            failures += not holds
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
