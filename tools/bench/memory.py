"""Whether memory stays level over 200 games and 200 resizes, beside a bare Tk window:  python -m tools.bench.memory

Needs Linux and Xvfb. The figure for one game, in a process with no tools loaded, comes from `bench.window`.
"""

from __future__ import annotations

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
import tkinter as tk
from pathlib import Path
from typing import Callable

from gobang.controller.shell.app import App
from gobang.controller.shell.routes import Router
from gobang.model.board import Point
from gobang.view import system
from gobang.view.window import Window
from tools.bench.window import resident
from tools.drive.desktop import ROOT, Desktop

ROUNDS, SHOWN_EVERY = 200, 50
WIN = [Point(x, y) for x in range(5, 10) for y in (7, 8)][:9]


def trace(name: str, root: tk.Tk, action: Callable[[], object]) -> None:
    figures = []
    for done in range(ROUNDS + 1):
        if done % SHOWN_EVERY == 0:
            time.sleep(0.3)  # Pictures are redrawn when a resize has settled.
            root.update()
            figures.append(resident(os.getpid()))
        action()
        root.update()
    print(f"{name:20}", *(f"{figure:7.1f}" for figure in figures), flush=True)


def resizer(root: tk.Tk) -> Callable[[], object]:
    rng = random.Random(0)
    return lambda: root.geometry(f"{rng.randint(760, 1270)}x{rng.randint(480, 860)}+0+0")


def game() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root, app = system.create_root(), App(Path(folder), Router, "en")
        Router(app).new_game()
        window = Window(root, app)
        gc.freeze()  # as `launch` does

        def play() -> None:
            window.command("new")
            for point in WIN:
                window.act(lambda point=point: app.activity.click(point))
            assert app.activity.live.game.outcome

        play()
        trace("Gobang, games", root, play)
        trace("Gobang, resizes", root, resizer(root))
        window.command("exit")


def bare() -> None:
    root = tk.Tk()
    tk.Canvas(root).pack(fill="both", expand=True)
    trace("bare Tk, resizes", root, resizer(root))


def main() -> None:
    print(f"{'MiB after':20}", *(f"{done:7}" for done in range(0, ROUNDS + 1, SHOWN_EVERY)), flush=True)
    with Desktop(managed=False) as desktop:
        for part in ("game", "bare"):
            command = [sys.executable, "-m", "tools.bench.memory", part]
            subprocess.run(command, env={**desktop.environment, "GOBANG_AUDIO": "null"}, cwd=ROOT, check=True)


if __name__ == "__main__":
    {"": main, "game": game, "bare": bare}["".join(sys.argv[1:])]()
