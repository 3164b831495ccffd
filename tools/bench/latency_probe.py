"""From a click or Enter to the stone drawn, on a nearly full board, and a step of a resize.

`latency` runs it on a display. The baseline is a bare Canvas that shows the same stone pictures and repaints itself.
"""

from __future__ import annotations

import gc
import random
import statistics
import sys
import tempfile
import time
import tkinter as tk
from pathlib import Path
from typing import Callable

from gobang.art import stones
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.model.board import Colour, Point, all_points
from gobang.view import system
from gobang.view.window import Window
from tools import compiled

FIRST_TIMED, LAST_TIMED = 180, 220


def crowded_game(size: int) -> list[Point]:
    """Moves that fill the board in a scattered order, without a five."""
    black, white = ([at for at in all_points(size) if (at.x // 2 + at.y) % 2 == colour] for colour in (0, 1))
    for points in (black, white):
        random.Random(1).shuffle(points)
    return [point for pair in zip(black, white) for point in pair]


def timed(root: tk.Tk, event: Callable[[], object], busy_for: float = 0) -> float:
    """For `busy_for` seconds before it, the window's timers run."""
    root.update()
    until = time.monotonic() + busy_for
    while time.monotonic() < until:
        time.sleep(0.005)
        root.update()
    time.sleep(random.uniform(0.04, 0.08))  # Unevenly, so as not to fall in step with a throttle.
    root.update()
    began = time.perf_counter()
    event()
    root.update_idletasks()
    root.winfo_pointerxy()  # A round trip: the display has done all the drawing.
    return 1000 * (time.perf_counter() - began)


def dragged(root: tk.Tk, window: tk.Wm) -> list[float]:
    """A corner is dragged out by a few pixels at a time."""

    def resize(step: int) -> None:
        window.geometry(f"{900 + 6 * step}x{620 + 4 * step}")
        root.update()

    return [timed(root, lambda step=step: resize(step)) for step in range(LAST_TIMED - FIRST_TIMED)]


def in_the_game(root: tk.Tk, app: App) -> tuple[list[float], ...]:
    app.go("new")
    window, moves = Window(root, app), crowded_game(15)
    gc.freeze()  # as `launch` does
    for point in moves[:FIRST_TIMED]:
        app.activity.click(point)
    app.store.drain()
    window.refresh()
    root.update()
    root.focus_force()
    board, clicks = window.screen.board, []
    for point in moves[FIRST_TIMED:LAST_TIMED]:
        x, y = board.pixel(point)
        for name in ("<Motion>", "<ButtonPress-1>"):
            board.event_generate(name, x=x, y=y)
        clicks.append(timed(root, lambda x=x, y=y: board.event_generate("<ButtonRelease-1>", x=x, y=y)))
    assert app.activity.ply == LAST_TIMED
    window.command("replay")
    window.act(lambda: app.activity.stepper.go_to(FIRST_TIMED))
    keys = [timed(root, lambda: window.screen.event_generate("<Return>")) for _ in clicks]
    assert app.activity.ply == LAST_TIMED
    resizes = dragged(root, root)
    window.command("classics")
    window.act(lambda: app.activity.search("katagomo rapfi 2024 40"))
    window.command("choose")
    captioned = [timed(root, lambda: window.screen.event_generate("<Return>")) for _ in clicks]
    assert app.activity.ply == len(clicks)
    window.act(lambda: app.activity.stepper.go_to(0))
    window.command("analysis")
    analysed = [timed(root, lambda: window.screen.event_generate("<Return>"), 0.15) for _ in clicks]
    window.command("first")
    window.command("study")
    board, tried = window.screen.board, []
    for point in moves[: len(clicks)]:
        x, y = board.pixel(point)
        board.event_generate("<ButtonPress-1>", x=x, y=y)
        tried.append(timed(root, lambda x=x, y=y: board.event_generate("<ButtonRelease-1>", x=x, y=y), 0.15))
    assert app.activity.ply == len(clicks) and app.activity.analysis.is_on
    return clicks, keys, captioned, analysed, tried, resizes


def on_a_bare_canvas(root: tk.Tk) -> tuple[list[float], list[float]]:
    top = tk.Toplevel(root)
    canvas = tk.Canvas(top, width=660, height=660)
    canvas.pack(fill="both", expand=True)
    picture = tk.PhotoImage(data=stones.stone(Colour.BLACK, 38, "plain"))

    def place(point: Point) -> None:
        canvas.create_image(40 + 41 * point.x, 40 + 41 * point.y, image=picture)
        canvas.configure(background="#ecc584")

    moves = crowded_game(15)
    for point in moves[:FIRST_TIMED]:
        place(point)
    clicks = [timed(root, lambda point=point: place(point)) for point in moves[FIRST_TIMED:LAST_TIMED]]
    return clicks, dragged(root, top)


def main() -> None:
    if sys.platform == "linux":
        compiled.use()
    with tempfile.TemporaryDirectory() as folder:
        root, app = system.create_root(), App(Path(folder), ROUTES, "en")
        clicks, keys, captioned, analysed, tried, resizes = in_the_game(root, app)
        bare_clicks, bare_resizes = on_a_bare_canvas(root)
        app.close()
    for name, times, bare in (
        ("click to stone", clicks, bare_clicks),
        ("Enter to next move", keys, bare_clicks),
        ("Enter in a classic", captioned, bare_clicks),
        ("Enter while analysing", analysed, bare_clicks),
        ("click while analysing", tried, bare_clicks),
        ("a step of a resize", resizes, bare_resizes),
    ):
        for word, summary in (("median", statistics.median), ("worst", max)):
            print(f"{f'{name}, {word} of {len(times)}':46}{summary(times):8.1f}{summary(bare):10.1f} ms")


if __name__ == "__main__":
    main()
