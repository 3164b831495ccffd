"""Start-up from source, memory and idle time, each beside a bare Tk baseline:  python -m tools.bench.window

Needs Linux, Xvfb and xdotool.
"""

from __future__ import annotations

import compileall
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gobang.art.theme import LIGHT_WOOD
from tools.bench import latency_probe
from tools.drive.desktop import ROOT, Desktop, board_with, wait_for

RUNS = 21
_SETTLING = 0.8  # Seconds, in which the game paints the rest and looks over its data folder.
_LEAST = {LIGHT_WOOD.ink: 15}  # A row of pixels crosses each of a board's lines once.
EMPTY = "import tkinter; root = tkinter.Tk(); root.geometry('1000x730'); root['bg'] = '#123456'; root.mainloop()"


def time_to_show(desktop: Desktop, command: list[str], *colours: str) -> tuple[subprocess.Popen, list[float]]:
    """Starts a program. Milliseconds until each colour in turn is on the screen."""
    began, times = time.perf_counter(), []
    process = desktop.start(command, cwd=ROOT)
    for colour in colours:
        wait_for(lambda colour=colour: desktop.shows(colour, _LEAST.get(colour, 100)), "the window", 60, pause=0.002)
        times.append(1000 * (time.perf_counter() - began))
    return process, times


def start_up(desktop: Desktop, command: list[str], *colours: str) -> list[float]:
    """Milliseconds until each colour shows, and then the processor time that the program has used when it is idle."""
    process, times = time_to_show(desktop, command, *colours)
    time.sleep(_SETTLING)
    times.append(processor_time(process.pid))
    process.terminate()
    process.wait()
    wait_for(lambda: not desktop.shows(colours[0]), "the window to go")
    return times


def resident(pid: int) -> float:
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def processor_time(pid: int) -> float:
    """Milliseconds, over all threads."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def at_rest(process: subprocess.Popen) -> tuple[float, float]:
    time.sleep(1)
    before = processor_time(process.pid)
    time.sleep(5)
    figures = resident(process.pid), processor_time(process.pid) - before
    process.terminate()
    process.wait()
    return figures


def row(name: str, game: float, baseline: float, unit: str) -> None:
    ratio = f"{game / baseline:5.2f}x" if baseline else ""
    print(f"{name:46}{game:8.1f}{baseline:10.1f} {unit:4}{ratio}")


def main() -> None:
    compileall.compile_dir(ROOT / "gobang", quiet=1)
    with Desktop(managed=False) as desktop, tempfile.TemporaryDirectory() as folder:
        desktop.environment.update(LANGUAGE="en", XDG_DATA_HOME=folder, GOBANG_DATA_DIR="")
        print(f"{'Python ' + sys.version.split()[0]:46}{'Gobang':>8}{'bare Tk':>10}")
        game, empty = [sys.executable, "-m", "gobang"], [sys.executable, "-c", EMPTY]
        runs = [
            start_up(desktop, game, LIGHT_WOOD.accent, LIGHT_WOOD.ink) + start_up(desktop, empty, "#123456")
            for _ in range(RUNS)
        ]
        menu, picture, used, bare, bare_used = map(statistics.median, zip(*runs))
        row(f"start to a usable main menu, median of {RUNS}", menu, bare, "ms")
        row("start to the board picture beside it", picture, bare, "ms")
        row("processor time until the main menu is idle", used, bare_used, "ms")

        empty = at_rest(desktop.start([sys.executable, "-c", EMPTY]))
        process = desktop.start([sys.executable, "-m", "gobang", "play"], cwd=ROOT)
        wait_for(desktop.windows, "the window")
        board_with(desktop, 0).click(*map(str, latency_probe.crowded_game(15)[:60]))
        board_with(desktop, 60)
        game = at_rest(process)
        row("memory after 60 moves", game[0], empty[0], "MiB")
        row("processor time in 5 s of an idle game", game[1], empty[1], "ms")


if __name__ == "__main__":
    main()
