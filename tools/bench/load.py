"""5,000 saves, a record of 5,000 games, and the classics, beside reading their files:  python -m tools.bench.load

"Cold" is without the index, as after copying saves in; the files are in the system's cache. Needs Linux and Xvfb.
"""

from __future__ import annotations

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Callable

from gobang.controller.club import entries
from gobang.controller.home.reading import open_path
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.engine.coach.stages import shipped_puzzles
from gobang.formats import sgf
from gobang.model.game import Game
from gobang.model.match_state import MatchState
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.persistence.saved_game import new_id, to_record
from gobang.persistence.store import Store
from gobang.resources import ASSETS
from gobang.view import system
from gobang.view.window import Window
from tools.bench.latency_probe import crowded_game
from tools.bench.window import row
from tools.drive.desktop import ROOT, Desktop

SAVES = 5000


def write_saves(folder: Path) -> None:
    folder.mkdir()
    rng, moves = random.Random(0), crowded_game(15)
    games = [Game(15, Rule.FREESTYLE, moves[:length]) for length in range(10, 70)]
    for number in range(SAVES):
        saved = MatchState(rng.choice(games), Info(f"李{number}", f"Ann {number}"))
        saved.id = new_id()
        (folder / f"{saved.id}.sgf").write_bytes(sgf.write(to_record(saved)))


def write_results(folder: Path) -> None:
    store, rng = Store(folder, print), random.Random(0)
    ann = store.players.update(lambda roster: roster.named("Ann"))
    store.close()
    games = [f"g{n} g{n} 2026-01-01 {ann.id} match:{rng.randrange(400, 900)} {n % 2} unaided" for n in range(SAVES)]
    (folder / "results.json").write_text(json.dumps({"version": 1, "games": games}))


def milliseconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def measure(folder: Path) -> None:
    root, app = system.create_root(), App(folder, ROUTES, "en")
    app.go("new")
    window = Window(root, app)

    def show(command: str) -> None:
        window.command(command)
        root.update()
        root.winfo_pointerxy()

    def load() -> float:
        show("new")
        taken = milliseconds(lambda: show("load"))
        assert len(app.activity.shown) == SAVES
        return taken

    def listing() -> float:
        return milliseconds(lambda: [entry.stat() for entry in os.scandir(folder / "saves")])

    print(f"{f'{SAVES} saves':46}{'Gobang':>8}{'files':>10}")
    reading = milliseconds(lambda: [path.read_bytes() for path in (folder / "saves").iterdir()])
    row("Saved games, cold, beside reading them", load(), reading, "ms")
    indexed = [(load(), listing()) for _ in range(9)]
    row("Saved games, indexed, beside listing them", *map(statistics.median, zip(*indexed)), "ms")
    row("main menu, indexed, beside listing them", milliseconds(lambda: show("main_menu")), listing(), "ms")
    classics = milliseconds(lambda: [path.read_bytes() for path in (ASSETS / "classics").iterdir()])
    row("Classic games, the first time", milliseconds(lambda: show("classics")), classics, "ms")
    results = milliseconds(lambda: json.loads((folder / "results.json").read_bytes()))
    row("Players, the first time", milliseconds(lambda: show("players")), results, "ms")
    row(f"a record of {SAVES} games, the first time", milliseconds(lambda: show("choose")), results, "ms")
    assert len(app.activity.shown) == SAVES
    puzzles = folder / "puzzles.sgf"
    puzzles.write_bytes(sgf.write_all([entries.to_record(puzzle, "", "All") for puzzle in shipped_puzzles()]))

    app.has_asked_who = True  # Otherwise that question would cover the set.

    def open_the_set() -> None:
        window.act(lambda: open_path(app, puzzles))
        while len(getattr(app.activity, "entries", ())) < 1000:
            time.sleep(0.005)
            root.update()
        root.update()

    row("a set of 1,000 puzzles", milliseconds(open_the_set), milliseconds(puzzles.read_bytes), "ms")
    window.command("exit")


def main() -> None:
    with Desktop(managed=False) as desktop, tempfile.TemporaryDirectory() as folder:
        write_saves(Path(folder, "saves"))
        write_results(Path(folder))
        with closing(Store(Path(folder), print)) as store:  # The copies are made now, and not during the measurement.
            store.tidy()
            store.drain(patience=300)
        Path(folder, "saves-index.json").unlink(missing_ok=True)
        command = [sys.executable, "-m", "tools.bench.load", folder]  # Tk must end before its display does.
        subprocess.run(command, env={**desktop.environment, "GOBANG_AUDIO": "null"}, cwd=ROOT, check=True)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
