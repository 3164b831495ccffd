"""Check every shipped solution, continuation and note by the model's rules.

    python -m tools.generate.check_proofs [puzzles|finishes|notes]

The engine only suggests the attacker's moves. `tools/generate/proofs.py` chooses the defences.
"""

from __future__ import annotations

import argparse
import math
import sys
import time
from typing import Iterator, Sequence

from tools import compiled

compiled.use()

from gobang.engine.coach import notes  # noqa: E402
from gobang.engine.coach.analyst import Analyst  # noqa: E402
from gobang.engine.coach.finish import shipped_finish  # noqa: E402
from gobang.engine.coach.puzzles import QUIET, Puzzle, PuzzleKind  # noqa: E402
from gobang.engine.coach.stages import shipped_puzzles  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.model.board import Colour, Move, Point, Stones  # noqa: E402
from gobang.model.record import Line  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from gobang.persistence.classics import shipped_classics  # noqa: E402
from tools.generate.proofs import Checker  # noqa: E402

BUDGETS = (20_000, 200_000, 2_000_000, 10_000_000)
PATIENCE = 60_000_000  # nodes spent in vain, after which one proof is given up
LEAST_COST = 2_000  # of any advice, so that a proof that only grows wider ends too


def classics() -> dict[str, Line]:
    return {classic.id: Line(classic.record) for classic in shipped_classics()}


def checker_for(size: int, rule: Rule, stones: Stones, attacker: Colour) -> Checker:
    analyst, spent = Analyst(size, rule, never_stop, 20), 0

    def advise(position: Stones, left: float) -> Point | None:
        nonlocal spent
        analyst.load(position, attacker)
        if left < math.inf:
            win = analyst.shortest_win(BUDGETS[-1], int(left)) or analyst.shortest_win(BUDGETS[-1], int(left), QUIET)
            return win[0] if win else None
        spent += LEAST_COST
        for nodes in BUDGETS if spent < PATIENCE else ():
            opinion = analyst.opinion(nodes)
            if opinion.won:
                return opinion.point
            spent += nodes
        return None

    return Checker(size, rule, stones, attacker, advise)


def checker_of_fours(size: int, rule: Rule, stones: Stones, attacker: Colour) -> Checker:
    analyst = Analyst(size, rule, never_stop)

    def advise(position: Stones, left: float) -> Point | None:
        analyst.load(position, attacker)
        win = analyst.win_by_fours()
        return win.point if win else None

    return Checker(size, rule, stones, attacker, advise)


def puzzle_holds(puzzle: Puzzle) -> bool:
    """A win comes in the stated number of moves. Every move but the defence loses; that it holds is not proved."""
    if puzzle.kind is PuzzleKind.WIN:
        checker = checker_for(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn)
        return checker.line_holds(puzzle.solution, len(puzzle.solution))
    checker = checker_for(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn.other)
    return checker.defence_fails(math.inf, but=puzzle.solution[0].point)


def finish_holds(line: Line, finish: Sequence[Move]) -> bool:
    record, end = line.record, len(line.turns)
    checker = checker_for(record.size, record.rule, line.stones(end), finish[-1].colour)
    return finish[0].colour is line.turn(end) and checker.line_holds(finish, math.inf)


def note_holds(line: Line, note: notes.Note) -> bool:
    """The win that it claims. A parry and an estimate claim none."""
    size, rule, colour = line.record.size, line.record.rule, line.turns[note.ply - 1].colour
    before, after = line.stones(note.ply - 1), line.stones(note.ply)
    if note.kind is notes.NoteKind.ATTACK:
        return checker_for(size, rule, after, colour).defence_fails(math.inf)
    if note.kind is notes.NoteKind.MISSED_WIN:
        return checker_for(size, rule, before, colour).wins_with(note.point)
    if note.kind is notes.NoteKind.LOSING:
        return checker_for(size, rule, after, colour.other).attack_wins()
    if note.kind is notes.NoteKind.THREAT:
        return checker_of_fours(size, rule, after, colour).wins_by_fours_with(note.point)
    return True


def puzzle_checks() -> Iterator[tuple[str, bool]]:
    return ((puzzle.id, puzzle_holds(puzzle)) for puzzle in shipped_puzzles())


def finish_checks() -> Iterator[tuple[str, bool]]:
    for name, line in classics().items():
        finish = shipped_finish(line)
        if finish:
            yield name, finish_holds(line, finish)


def note_checks() -> Iterator[tuple[str, bool]]:
    for name, line in classics().items():
        for note in notes.shipped_notes(line.game(len(line.turns)), line.record.preset) or []:
            if note.kind not in (notes.NoteKind.PARRY, notes.NoteKind.MISTAKE):
                yield f"{name} {note}", note_holds(line, note)


def main() -> int:
    kinds = {"puzzles": puzzle_checks, "finishes": finish_checks, "notes": note_checks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=list(kinds))
    only, failures = parser.parse_args().only, 0
    for kind in [only] if only else kinds:
        start, results = time.process_time(), []
        for name, holds in kinds[kind]():
            results.append(holds)
            print(name, "holds" if holds else "FAILED", flush=True)
        print(f"{len(results)} {kind}, {results.count(False)} failed, {time.process_time() - start:.0f} s")
        failures += results.count(False)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
