"""Measure the review:  python -m tools.bench.review [TACTICS.tsv]

Without a file: the processor time for the first 40 moves of each classic that has as many. With one (columns `id`,
`moves`, `winning_moves`): how often a win thrown away in a corner is flagged, and how often a winning move is.
"""

from __future__ import annotations

import argparse
import csv
import time
from collections import Counter
from pathlib import Path

from tools import compiled

compiled.use()

from gobang.engine.coach.findings import Finding, Verdict  # noqa: E402
from gobang.engine.coach.knowledge import KNOWLEDGE  # noqa: E402
from gobang.engine.coach.review import review  # noqa: E402
from gobang.model.board import Point  # noqa: E402
from gobang.model.game import Game  # noqa: E402
from gobang.model.record import Info, Line, Record  # noqa: E402
from tools.generate.check_proofs import classics, finish_holds  # noqa: E402

CORNERS = [Point.parse(name) for name in ("a1", "o1", "a15", "o15")]


def line_of(game: Game) -> Line:
    return Line(Record.of(game, Info()))


def findings_of(line: Line) -> list[Finding]:
    """Return the final finding on each turn, in the order of play."""
    return sorted({finding.ply: finding for finding in review(line, bool)}.values())


def last_finding(points: list[Point]) -> Finding:
    """Return the finding on the last move, without reviewing the moves before it."""
    before = Game(points=points[:-1])
    return findings_of(line_of(Game(points=points[-1:], setup=before.stones, first=before.turn)))[-1]


def score(path: Path, every: bool) -> None:
    rows, counts = list(csv.DictReader(path.read_text().splitlines(), delimiter="\t")), Counter()
    for row in rows:
        points, wins = ([Point.parse(name) for name in row[column].split()] for column in ("moves", "winning_moves"))
        thrown = last_finding([*points, next(corner for corner in CORNERS if corner not in points + wins)])
        if thrown.better in wins:
            counts["listed"] += 1
        elif thrown.better and thrown.had_win and thrown.line:
            counts["checked"] += finish_holds(line_of(Game(points=points)), thrown.line)
        else:
            print(row["id"], "corner:", thrown.verdict.value, thrown.better, flush=True)
        for point in wins if every else wins[:1]:
            counts["played"] += 1
            if last_finding([*points, point]).verdict is not Verdict.OK:
                counts["blamed"] += 1
                print(row["id"], "blamed:", point, flush=True)
    print(f"Of {len(rows)} corner moves, {counts['listed']} are flagged with a listed win", end=" ")
    print(f"and {counts['checked']} with another that passes the checker.")
    print(f"Of {counts['played']} winning moves, {counts['blamed']} are flagged.")


def time_games() -> None:
    for name, line in classics().items():
        if len(line.moves) >= 40:
            KNOWLEDGE.forget(uses_shipped=False)
            start = time.process_time()
            findings = review(line_of(line.game(40)), bool)
            next(findings)
            first = time.process_time() - start
            list(findings)
            print(name, f"first findings {first:.2f} s, all {time.process_time() - start:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--every", action="store_true", help="play every listed move, not only the first")
    options = parser.parse_args()
    if options.file:
        score(options.file, options.every)
    else:
        time_games()


if __name__ == "__main__":
    main()
