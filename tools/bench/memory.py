"""Whether memory stays level over 200 games and 200 resizes, beside a bare Tk window:  python -m tools.bench.memory

Each program is a process of its own and is worked from outside, so that no tool counts towards its memory.
Needs Linux, Xvfb and xdotool.
"""

from __future__ import annotations

import compileall
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

from tools.bench.window import EMPTY, resident
from tools.drive.desktop import ROOT, Desktop, board_with, wait_for

ROUNDS, SHOWN_EVERY = 200, 50
WIN = ["f8", "f9", "g8", "g9", "h8", "h9", "i8", "i9", "j8"]


def trace(name: str, pid: int, action: Callable[[], object]) -> None:
    figures = []
    for done in range(1, ROUNDS + 1):
        action()
        if done % SHOWN_EVERY == 0:
            time.sleep(1)  # The text follows a resize only when that has settled.
            figures.append(resident(pid))
    print(f"{name:20}", *(f"{figure:7.1f}" for figure in figures), flush=True)


def resizer(desktop: Desktop, window: str) -> Callable[[], object]:
    rng = random.Random(0)
    return lambda: desktop.xdotool("windowsize", window, rng.randint(760, 1270), rng.randint(480, 860), "sleep", 0.05)


def game(desktop: Desktop, folder: Path) -> None:
    process = desktop.start([sys.executable, "-m", "gobang", "play"], {"GOBANG_DATA_DIR": str(folder)}, cwd=ROOT)
    (window,) = wait_for(desktop.windows, "the window")

    def play() -> None:
        desktop.key("ctrl+n")
        board_with(desktop, 0).click(*WIN)

    trace("Gobang, games", process.pid, play)
    won = [b"RE[B+" in save.read_bytes() for save in folder.glob("saves/*.sgf")]
    assert won == [True] * ROUNDS
    trace("Gobang, resizes", process.pid, resizer(desktop, window))
    process.terminate()
    process.wait()


def bare(desktop: Desktop) -> None:
    process = desktop.start([sys.executable, "-c", EMPTY])
    window = wait_for(lambda: desktop.xdotool("search", "--onlyvisible", "--class", "^Tk$"), "the window")
    trace("bare Tk, resizes", process.pid, resizer(desktop, window))


def main() -> None:
    compileall.compile_dir(ROOT / "gobang", quiet=1)
    print(f"{'MiB after':20}", *(f"{done:7}" for done in range(SHOWN_EVERY, ROUNDS + 1, SHOWN_EVERY)), flush=True)
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        desktop.environment.update(LANGUAGE="en", GOBANG_AUDIO="null")
        game(desktop, Path(folder))
        bare(desktop)


if __name__ == "__main__":
    main()
