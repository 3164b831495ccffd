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

from gobang.engine.coach.review import Finding, Verdict, review  # noqa: E402
from gobang.model.board import Point  # noqa: E402
from gobang.model.game import Game  # noqa: E402
from gobang.model.record import Info, Line, Record  # noqa: E402
from tools.generate.check_proofs import classics, finish_holds  # noqa: E402

CORNERS = [Point.parse(name) for name in ("a1", "o1", "a15", "o15")]


def line_of(game: Game) -> Line:
    return Line(Record.of(game, Info()))


def last_finding(points: list[Point]) -> Finding:
    return next(review(line_of(Game(points=points)), bool))


def score(path: Path, every: bool) -> None:
    rows, counts = list(csv.DictReader(path.read_text().splitlines(), delimiter="\t")), Counter()
    for row in rows:
        points, wins = ([Point.parse(name) for name in row[column].split()] for column in ("moves", "winning_moves"))
        thrown = last_finding([*points, next(corner for corner in CORNERS if corner not in points + wins)])
        if thrown.better in wins:
            counts["listed"] += 1
        elif thrown.verdict is Verdict.MISSED_WIN and thrown.line:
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
            start = time.process_time()
            verdicts = Counter(finding.verdict.value for finding in review(line_of(line.game(40)), bool))
            print(name, f"{time.process_time() - start:.1f} s", dict(verdicts), flush=True)


def count_losers() -> None:
    told = Counter()
    for name, line in classics().items():
        outcome = line.outcome()
        if outcome and outcome.winner:
            marks = [each for each in review(line, bool) if each.better and each.turn.colour is not outcome.winner]
            kind = "a proof" if any(each.proved for each in marks) else "an estimate" if marks else "nothing"
            told[kind] += 1
            print(name, kind, flush=True)
    print("The loser is given", dict(told))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--every", action="store_true", help="play every listed move, not only the first")
    parser.add_argument("--losers", action="store_true", help="count the classics whose loser gets a mark")
    options = parser.parse_args()
    if options.losers:
        count_losers()
    elif options.file:
        score(options.file, options.every)
    else:
        time_games()


if __name__ == "__main__":
    main()
