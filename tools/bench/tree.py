"""Time the tree and the twins in a real window:  python -m tools.bench.tree [LIBRARY…]

A generated library of 22 MB is measured too. Each step is timed from its key, or its notch of the wheel, until the X
server has drawn it. The baseline is a bare Canvas of the tree's size that draws as many boxes afresh. Needs Xvfb.
"""

from __future__ import annotations

import os
import resource
import statistics
import sys
import tempfile
import time
import tkinter as tk
from functools import partial
from pathlib import Path
from random import Random
from typing import Callable

from gobang.controller.home.reading import open_path
from gobang.controller.records.transpositions import Transpositions
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.model.board import Stones
from gobang.view import system
from gobang.view.panels.tree import TreePanel
from gobang.view.window import Window
from tools.bench.formats import library
from tools.drive.desktop import Desktop

ROUNDS = 40


def milliseconds(root: tk.Tk, action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    root.update_idletasks()
    root.winfo_pointerx()  # The answer comes once the server has drawn.
    return 1000 * (time.perf_counter() - start)


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def pause(root: tk.Tk, seconds: float = 0.1) -> None:
    root.after(round(1000 * seconds), root.quit)
    root.mainloop()


def report(name: str, times: list[float]) -> None:
    print(f"  {name:44} {statistics.median(times):7.1f} ms, worst of {len(times)} {max(times):7.1f}")


def measure(window: Window, path: Path) -> None:
    root = window.root
    app = window.app
    print(f"{path.name}, {path.stat().st_size / 1e6:.1f} MB")
    before = resident_mib()
    opening = milliseconds(root, lambda: window.act(lambda: open_path(app, path, patience=60)))
    grown = resident_mib() - before
    print(f"  {'opening it':44} {opening:7.1f} ms, and {grown:.0f} MiB more in memory")
    pause(root, 0.5)
    replay = app.activity
    tree = next(panel for panel in window.screen.panels if isinstance(panel, TreePanel))
    generator = Random(1)
    times: dict[str, list[float]] = {
        name: [] for name in ("step", "variation", "scroll", "twins", "twins again", "far twins")
    }

    def timed(name: str, action: Callable[[], object]) -> None:
        times[name].append(milliseconds(root, action))
        pause(root, 0.06)

    while len(times["step"]) < 2 * ROUNDS:
        if replay.cursor.at_end:
            window.press("Home")
        for _ in range(generator.randrange(3) if replay.cursor.at_fork() else 0):
            timed("variation", lambda: window.press("↓"))
        timed("step", lambda: window.press("Enter"))
        timed("scroll", lambda: tree.canvas.event_generate(generator.choice(["<Button-5>", "<Shift-Button-5>"])))
        twins = Transpositions(replay.cursor)
        times["twins"].append(milliseconds(root, twins.finish))
        times["twins again"].append(milliseconds(root, twins.finish))
    for _ in range(ROUNDS):  # Each search for a position of another branch has that branch to unpack.
        node = replay.cursor.record.root
        stones: Stones = {}
        while node.glance().children:
            node = generator.choice(node.glance().children)
            node.change(stones)
        times["far twins"].append(milliseconds(root, partial(twins.find, stones)))
    report("a step", times["step"])
    report("a scroll", times["scroll"])
    report("another variation", times["variation"])
    report("the twins of the position on the board", times["twins"])
    report("the twins of a position in another branch", times["far twins"])
    report("twins that were found before", times["twins again"])
    report("baseline: a bare Canvas with 100 boxes", on_a_bare_canvas(root, tree.canvas))
    window.command("main_menu")


def on_a_bare_canvas(root: tk.Tk, like: tk.Canvas) -> list[float]:
    top = tk.Toplevel(root)
    canvas = tk.Canvas(top, width=like.winfo_width(), height=like.winfo_height())
    canvas.pack()
    pause(root)

    def draw() -> None:
        canvas.delete("all")
        for index in range(100):
            x, y = 42 * (index % 7), 22 * (index // 7)
            canvas.create_rectangle(x, y, x + 30, y + 16, fill="white")
            canvas.create_text(x + 15, y + 8, text="H8")

    times = [milliseconds(root, draw) for _ in range(ROUNDS)]
    top.destroy()
    return times


def main() -> None:
    with Desktop(1366, 768, managed=False) as desktop, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=desktop.display, GOBANG_AUDIO="null")
        generated = Path(folder, "generated.lib")
        generated.write_bytes(library(b"")(22_500))
        app = App(Path(folder, "data"), ROUTES, "en")
        app.change_settings(captions=False)  # Their search would share the processor with what is timed.
        app.go("main_menu")
        window = Window(system.create_root(), app)
        window.root.geometry("1350x700")
        pause(window.root, 1)
        for path in [generated, *map(Path, sys.argv[1:])]:
            measure(window, path)
        window.terminate()


if __name__ == "__main__":
    main()
