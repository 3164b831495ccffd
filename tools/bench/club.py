"""Time the pairing of a large Swiss and the import of many games:  python -m tools.bench.club

The import's baseline unpacks the same .zip, and writes and flushes each file.
"""

from __future__ import annotations

import os
import tempfile
import time
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

from gobang.model.events.event import Event, System, round_entry
from gobang.model.events.pairing import next_round
from gobang.model.events.tie_breaks import ranks
from gobang.model.terms import Terms
from gobang.persistence.carrying.export import export
from gobang.persistence.carrying.importing import Import
from gobang.persistence.store import Store
from tools.bench.load import SAVES, write_saves

PLAYERS = 200


def pair_until_the_end() -> None:
    event = Event("Cup", System.SWISS, Terms(), [f"enter key{number} P{number}" for number in range(PLAYERS)])
    random = Random(1)
    times = []
    while True:
        start = time.perf_counter()
        pairings = next_round(event)
        ranks(event)
        times.append(1000 * (time.perf_counter() - start))
        if not pairings:
            break
        event.apply(round_entry(pairings))
        for board in range(len(pairings)):
            event.apply(f"result {len(event.rounds) - 1} {board} {random.choice(['1-0', '0-1', '='])}")
    print(f"pairing and ranking {PLAYERS} players: at most {max(times[:11]):.0f} ms in the first 11 rounds,")
    print(f"and {max(times):.0f} ms in all {len(event.rounds)} that can be paired")


def import_many(folder: Path) -> None:
    (folder / "there").mkdir()
    write_saves(folder / "there" / "saves")
    path = folder / "all.zip"
    with closing(Store(folder / "there", print)) as store:
        export(store, path, None, lambda share: None)
    for title in ("into an empty folder", "again"):
        reports = [time.perf_counter()]
        with closing(Store(folder / "here", print)) as store:
            plan = Import(store, path, lambda share, reports=reports: reports.append(time.perf_counter()))
            plan.write(lambda share, reports=reports: reports.append(time.perf_counter()))
        reports.append(time.perf_counter())
        gap = max(later - earlier for earlier, later in zip(reports, reports[1:]))
        print(
            f"importing {SAVES} games {title}: {reports[-1] - reports[0]:.1f} s, {plan.additions.games} added,", end=" "
        )
        print(f"progress at least every {1000 * gap:.0f} ms")
    start = time.perf_counter()
    with zipfile.ZipFile(path) as packed:
        for number, name in enumerate(packed.namelist()):
            with (folder / str(number)).open("wb") as file:
                file.write(packed.read(name))
                file.flush()
                os.fsync(file.fileno())
    print(f"baseline: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    pair_until_the_end()
    with tempfile.TemporaryDirectory() as name:
        import_many(Path(name))
