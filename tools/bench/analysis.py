"""The analysis board:  python -m tools.bench.analysis speed | search | tactics FILE [--rule R] | defences FILE

`speed` gives the time to the first lines, and memory through 1,000 positions. `search` looks positions up in 100,000
games, beside looking through them one by one. The files are TSV, with `moves` and for defences `not_proven_losing`.
"""

from __future__ import annotations

import argparse
import csv
import statistics
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

from tools import compiled

compiled.use()

from gobang.controller.lists.explorer import Explorer  # noqa: E402
from gobang.controller.records import library  # noqa: E402
from gobang.controller.records.cursor import OpenRecord, RecordCursor  # noqa: E402
from gobang.controller.routes import ROUTES  # noqa: E402
from gobang.controller.shell.app import App  # noqa: E402
from gobang.controller.story.replay import Replay  # noqa: E402
from gobang.model.board import DEFAULT_SIZE, Colour, Point  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from gobang.model.snapshot import Snapshot  # noqa: E402
from gobang.persistence.classics import shipped_classics  # noqa: E402

POSITIONS, GAMES = 1000, 100_000


def resident() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) / 256


def speed(folder: Path) -> None:
    """Polled as the window would, with the engine not yet loaded."""
    app, waits = App(folder, ROUTES, "en"), []
    for classic in shipped_classics():
        replay = Replay.of(app, classic.record)
        app.start(replay)
        replay.analysis.toggle()
        while not replay.cursor.at_end and len(waits) < POSITIONS:
            began = time.perf_counter()
            while not replay.analysis.lines():
                time.sleep(app.wait_time() or 0)
                app.poll()
            waits.append(1000 * (time.perf_counter() - began))
            replay.stepper.step()
            if len(waits) % 200 == 0:
                print(f"after {len(waits)} positions: {resident():.1f} MiB", flush=True)
    app.close()
    later = sorted(waits[1:])
    print(f"first lines: {waits[0]:.0f} ms the first time; then a median of {statistics.median(later):.0f}, ", end="")
    print(f"{sum(wait > 200 for wait in later)} over 200, and at worst {later[-1]:.0f}")


def search(folder: Path) -> None:
    random, app, path = Random(0), App(folder, ROUTES, "en"), folder / "games.sgf"
    middle = [x + y for x in "defghijkl" for y in "defghijkl" if x + y != "hh"]
    games = [["hh", *random.sample(middle, 39)] for _ in range(GAMES)]
    texts = ["".join(f";{'BW'[ply % 2]}[{point}]" for ply, point in enumerate(game)) for game in games]
    path.write_text("".join(f"(;GM[4]RE[B+R]{text})" for text in texts))
    began = time.perf_counter()
    read = library.read(app.store, path, None, lambda share: None)
    print(f"read in {time.perf_counter() - began:.0f} s, into {resident():.0f} MiB with the bench's own copy")
    cursor = RecordCursor(OpenRecord(read.games[0]))
    for ply in (0, 1, 3, 12, 40):
        cursor.go_to(ply)
        began = time.perf_counter()
        heading = Explorer(app, cursor, read).subtitle()
        found, wanted = time.perf_counter(), set(games[0][:ply])
        sum(set(game[:ply]) == wanted for game in games)
        plain = time.perf_counter() - found
        print(f"{ply} stones: {heading}, in {1000 * (found - began):.0f} ms; unturned, {1000 * plain:.0f} ms")


def rows(path: Path, rule: Rule = Rule.FREESTYLE) -> list[tuple[dict[str, str], Snapshot]]:
    with path.open(encoding="utf-8") as file:
        table = list(csv.DictReader(file, delimiter="\t"))
    positions = []
    for row in table:
        points = list(map(Point.parse, row["moves"].split()))
        turn = Colour.WHITE if len(points) % 2 else Colour.BLACK
        positions.append((row, Snapshot(DEFAULT_SIZE, rule, dict(zip(points, cycle(Colour))), turn)))
    return positions


def tactics(path: Path, rule: Rule) -> None:
    """Count the wins that `analyse` proves in a second. A win stays proved, so the search ends at the first."""
    from gobang.engine.coach.analyser import Analyser

    proved = []
    for row, position in rows(path, rule):
        deadline = time.monotonic() + 1
        reports = Analyser().reports(position, 3, lambda deadline=deadline: time.monotonic() > deadline)
        proved.append(any(report.lines and report.lines[0].win_in for report in reports))
        if not proved[-1]:
            print(row["id"], "is not proved", flush=True)
    print(f"{sum(proved)} of {len(proved)} proved at 1 s")


def defences(path: Path) -> None:
    from gobang.engine.coach import threats
    from gobang.engine.coach.threats import Defence

    kept, seconds = [], []
    for row, position in rows(path):
        began = time.process_time()
        verdicts = [{}, *threats.defences(position, lambda: False)][-1]
        seconds.append(time.process_time() - began)
        listed = {verdicts.get(Point.parse(name)) for name in row["not_proven_losing"].split()}
        kept.append(next((each.name for each in (Defence.STANDS, Defence.RESISTS) if each in listed), "MISSED"))
        print(row["id"], kept[-1], flush=True)
    print(f"A listed move: {dict(Counter(kept))}, in {min(seconds):.1f} to {max(seconds):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["speed", "search", "tactics", "defences"])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    options = parser.parse_args()
    if options.job in ("speed", "search"):
        with tempfile.TemporaryDirectory() as folder:
            (speed if options.job == "speed" else search)(Path(folder))
    elif options.job == "tactics":
        tactics(options.file, options.rule)
    else:
        defences(options.file)


if __name__ == "__main__":
    main()
