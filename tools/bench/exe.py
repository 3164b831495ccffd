"""The .exe's size and its start under Wine, beside an empty pruned Tk program:  python -m tools.bench.exe

Run installer/build_wine.sh first. The empty program is built once, into build/empty. Needs Xvfb, xdotool and Openbox.
"""

from __future__ import annotations

import statistics
import sys
from pathlib import Path

from gobang.art.theme import LIGHT_WOOD
from tools.bench.window import row, time_to_show
from tools.drive import wine
from tools.drive.desktop import ROOT, Desktop, wait_for

RUNS = 21
ONE_FILE, UNPACKED = ROOT / "dist" / "Gobang.exe", ROOT / "dist" / "unpacked" / "Gobang.exe"
EMPTY = ROOT / "build" / "empty" / "Empty.exe"


def double_click(desktop: Desktop, program: Path, colour: str) -> float:
    process, (taken,) = time_to_show(desktop, ["wine", program], colour)
    wait_for(lambda: desktop.key("ctrl+q") or process.poll() is not None, "the exit", pause=0.1)
    wait_for(lambda: not desktop.shows(colour), "the window to go")
    return taken


def main() -> None:
    if not ONE_FILE.exists():
        sys.exit("Run installer/build_wine.sh first.")
    with Desktop() as desktop, wine.running(desktop):
        if not EMPTY.exists():
            wine.python(desktop, "-m", "PyInstaller", "-y", "--distpath", "build/empty", "tools/bench/empty_tk.spec")
        desktop.environment.update(GOBANG_DATA_DIR="", GOBANG_AUDIO="")  # As a user has it, inside the build's prefix.
        programs = (ONE_FILE, LIGHT_WOOD.accent), (UNPACKED, LIGHT_WOOD.accent), (EMPTY, "#123456")
        runs = [[double_click(desktop, *program) for program in programs] for _ in range(RUNS)]
    one_file, unpacked, empty = map(statistics.median, zip(*runs))
    print(f"{'Wine':46}{'Gobang':>8}{'bare Tk':>10}")
    row("size of the .exe", ONE_FILE.stat().st_size / 1e6, EMPTY.stat().st_size / 1e6, "MB")
    row(f"double click to the main menu, median of {RUNS}", one_file, empty, "ms")
    row("the same, as the setup program installs it", unpacked, empty, "ms")


if __name__ == "__main__":
    main()
