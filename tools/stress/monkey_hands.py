"""The monkey itself, started inside the namespace. It knows widgets and commands, not screens."""

from __future__ import annotations

import faulthandler
import multiprocessing
import os
import random
import sys
import threading
import time
import tkinter as tk
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, TextIO

from gobang.controller.play.activity import Play
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.controller.shell.catalogue import CATALOGUE
from gobang.controller.shell.command_table import CommandTable
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.seats import PERSON, computer
from gobang.view import system
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.button import Button
from gobang.view.window import Window
from tools.drive import sandbox
from tools.drive.desktop import Desktop, wait_for
from tools.drive.piped_game import PipedGame
from tools.stress import monkey_world
from tools.stress.random_play import random_match

HANG = 30  # seconds in one step
KEYS = "Return Return Escape Tab Tab space space BackSpace Delete Up Down Left Right Home End Prior Next"
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
TEXTS = ("h8", "8h", "z99", "ｈ８", "李明", "a:b?", "CON", "{[$\\", "];B[aa]", "%s {0}", " ", "127.0.0.1", "长" * 300)
DEEP_WAYS = (  # The commands that lead to screens which random steps seldom reach.
    "club events new_event start enter_all pair",
    "club events",
    "club class_sets",
    "club import_file",
    "club export_player",
    "players new_player save_player",
    "puzzles follow_path",
    "puzzles prizes",
    "puzzles daily to_homework homework",
    "classics choose last next next",
    "classics choose next next diagram",
    "classics choose tree study merge_file",
)
VISITORS_WORDS = ("yes", "yes", "no", "regret", "draw", "resign", "say 你好", "black", "h8", "h9", "i8", "g7", "j10")


@dataclass
class Tally:
    """What goes on from one run of the game to the next."""

    rng: random.Random
    steps: int = 0
    runs: int = 0
    screens: Counter[str] = field(default_factory=Counter)
    offered: Counter[str] = field(default_factory=Counter)  # how often each command was enabled
    commands: set[str] = field(default_factory=set)


class Monkey:
    """It works one window, from its start until it happens to exit."""

    def __init__(self, scratch: Path, tally: Tally, journal: TextIO) -> None:
        self._scratch, self._tally, self._rng, self._journal = scratch, tally, tally.rng, journal
        self._errors: list[str] = []
        self._visitor: PipedGame | None = None
        self._time = 0
        threading.excepthook = lambda failure: self._caught(*failure[:3])
        self._open()

    def step(self) -> None:
        self._tally.steps += 1
        self._tally.screens[self.app.activity.screen] += 1
        weights = {self._click: 40, self._key: 25, self._command: 12, self._menu: 5, self._text: 4, self._wheel: 2}
        weights.update({self._double_click: 8, self._row_of_clicks: 3, self._resize: 2, self._pause: 2, self._visit: 5})
        weights.update({self._opening: 0.5, self._go_deep: 2})
        try:
            self._rng.choices(list(weights), list(weights.values()))[0]()
            self.root.update()
        except tk.TclError:
            if self.app.running:
                raise
        self._check()

    def close(self) -> None:
        if self.app.running:
            self.app.close()
        if self._visitor:
            self._visitor.__exit__()
        self._check()

    def _check(self) -> None:
        self._errors += [log.read_text(encoding="utf-8") for log in self._scratch.glob("*/errors.log")]
        if self._visitor and "Traceback" in self._visitor.said:
            self._errors.append(self._visitor.said[-3000:])
        if self._errors:
            raise AssertionError("\n".join(self._errors))

    def _open(self) -> None:
        self.app = App(self._scratch / "数据", ROUTES, seed=lambda: self._rng.getrandbits(32))
        self.app.go("main_menu")
        self.root = system.create_root()
        self.window = Window(self.root, self.app, self._rng.choice((1.0, 1.0, 1.25, 1.5)))
        self.root.report_callback_exception = self._caught
        self.root.createcommand("bgerror", lambda _: self._errors.append(self.root.globalgetvar("errorInfo")))
        self.root.update()
        self.root.focus_force()
        self.window.screen.take_focus()

    def _caught(self, *failure) -> None:
        self._errors.append("".join(traceback.format_exception(*failure)))

    def _note(self, text: str) -> None:
        print(f"{self._tally.steps} on {self.app.activity.screen}: {text[:150]}", file=self._journal, flush=True)

    def _widgets(self, parent: tk.Misc) -> Iterator[tk.Misc]:
        for child in parent.winfo_children():
            if child.winfo_ismapped() and not isinstance(child, tk.Menu):
                yield child
                yield from self._widgets(child)

    def _aim(self) -> tuple[tk.Misc, int, int]:
        """A widget, most often a board or a control, and a pixel of it."""
        widgets = list(self._widgets(self.root)) or [self.root]
        weights = [200 if isinstance(w, BoardCanvas) else 1 if type(w) in (tk.Frame, tk.Label) else 20 for w in widgets]
        widget = self._rng.choices(widgets, weights)[0]
        return widget, self._rng.randrange(widget.winfo_width()), self._rng.randrange(widget.winfo_height())

    def _mouse(self, widget: tk.Misc, x: int, y: int, *events: str) -> None:
        for event in events:
            if self.app.running and widget.winfo_exists():
                place = {"x": x, "y": y, "rootx": widget.winfo_rootx() + x, "rooty": widget.winfo_rooty() + y}
                widget.event_generate(f"<{event}>", time=self._time, **place)

    def _press(self, widget: tk.Misc, x: int, y: int, button: int = 1, drag: int = 0) -> None:
        self._mouse(widget, x, y, "Enter", "Motion", f"ButtonPress-{button}")
        self._mouse(widget, x + drag, y + drag, f"B{button}-Motion", f"ButtonRelease-{button}", "Leave")

    def _click(self) -> None:
        widget, x, y = self._aim()
        button, times, drag = (self._rng.choice([usual] * 9 + [rare]) for usual, rare in ((1, 3), (1, 2), (0, 70)))
        label = widget.content.text if isinstance(widget, Button) else widget
        self._note(f"button {button} x{times} on {label} at {x},{y}, dragged {drag}")
        self._time += 1000
        for _ in range(times):
            self._press(widget, x, y, button, drag)

    def _double_click(self) -> None:
        """The second click goes to whatever the first has brought under the pointer, and must leave that alone."""
        widget, x, y = self._aim()
        x_root, y_root = widget.winfo_rootx() + x, widget.winfo_rooty() + y
        self._note(f"double click on {widget.content.text if isinstance(widget, Button) else widget} at {x},{y}")
        self._time += 1000
        self._press(widget, x, y)
        self.root.update()
        name = self.root.tk.call("winfo", "containing", x_root, y_root)
        under = next((each for each in self._widgets(self.root) if str(each) == str(name)), None)
        if under:
            activity = self.app.activity
            self._time += 150
            self._press(under, x_root - under.winfo_rootx(), y_root - under.winfo_rooty())
            if under is not widget and not (self.app.running and self.app.activity is activity):
                raise AssertionError(f"The second half of a double click worked {under}")

    def _row_of_clicks(self) -> None:
        """Along two rows in turn, which on a board is how games get won."""
        widget, x, y = self._aim()
        gap = widget.winfo_width() // 16
        self._note(f"ten clicks on {widget} from {x},{y}, {gap} apart")
        for number in range(10):
            self._time += 1000
            self._press(widget, x + number // 2 * gap, y + number % 2 * gap)

    def _wheel(self) -> None:
        widget, x, y = self._aim()
        button = self._rng.choice((4, 5))
        self._note(f"wheel button {button} on {widget}")
        self._mouse(widget, x, y, f"ButtonPress-{button}", f"ButtonRelease-{button}")

    def _key(self) -> None:
        rng = self._rng
        letter, named = rng.choice(LETTERS), rng.choice(KEYS.split())
        key = rng.choice([named] * 6 + [letter] * 3 + [f"Control-Key-{letter}", f"F{rng.randint(1, 12)}"])
        self._note(f"key {key}")
        focus = self.root.tk.eval("focus")  # By name: a posted menu has no Python object.
        if not focus:
            self.window.focus().focus_force()
            self.root.update()
        self.root.tk.call(
            "event", "generate", focus or self.window.focus(), f"<{key}>" if "-" in key else f"<Key-{key}>"
        )

    def _text(self) -> None:
        entries = [widget for widget in self._widgets(self.root) if isinstance(widget, tk.Entry)]
        if not entries:
            self._key()
            return
        entry, text = self._rng.choice(entries), self._rng.choice(TEXTS)
        self._note(f"text {text!r} in {entry}")
        entry.focus_set()
        entry.delete(0, "end")
        entry.insert(0, text)

    def _command(self) -> None:
        enabled = list(filter(CommandTable(self.app).is_enabled, CATALOGUE))
        # Most commands work everywhere and lead away, so those that have seldom been possible are favoured.
        self._tally.offered.update(enabled)
        name = self._rng.choices(enabled, [1 / self._tally.offered[name] for name in enabled])[0]
        self._note(f"command {name}")
        self._tally.commands.add(name)
        self.window.command(name)

    def _go_deep(self) -> None:
        way = self._rng.choice(DEEP_WAYS)
        self._note(f"commands {way}")
        for name in way.split():
            self.window.command(name)

    def _menu(self) -> None:
        menu = self.root.nametowidget(self.root["menu"])
        while True:
            self.root.tk.eval(str(menu["postcommand"]))
            index = self._rng.randint(0, menu.index("end") or 0)
            if menu.type(index) != "cascade" or not menu.entrycget(index, "menu"):  # Menus follow the first paint.
                break
            menu = menu.nametowidget(menu.entrycget(index, "menu"))
        self._note(f"menu {menu.entrycget(index, 'label') if menu.type(index) not in ('separator', '') else '-'}")
        menu.invoke(index)

    def _resize(self) -> None:
        size = f"{self._rng.randint(300, 1500)}x{self._rng.randint(200, 1000)}"
        self._note(f"resize to {size}")
        self.root.geometry(size)

    def _opening(self) -> None:
        """A game under an opening rule, some way into it. Random clicks would seldom find the centre."""
        opening, app = self._rng.choice(list(OPENING_RULES.values())), self.app
        self._note(f"a game of {opening.name}")
        match = random_match(opening, 15, self._rng, whole=False)
        match.state.take_back(self._rng.randint(0, len(match.state.steps())))
        match.state.seats = PERSON, self._rng.choice((PERSON, PERSON, computer(1)))
        self.window.act(lambda: app.start(Play(app, match.state)))

    def _pause(self) -> None:
        self._note("pause")
        time.sleep(0.03)

    def _visit(self) -> None:
        """Another player, on this namespace's loopback, calls the lobby and then types at random."""
        if self.app.activity.screen == "lobby" and not self.app.activity.question():
            self._note("a visitor calls, and is accepted")
            if self._visitor:
                self._visitor.__exit__()
            opening = self._rng.choice(["free", "free", *OPENING_RULES])
            self._visitor = PipedGame(self._scratch / "visitor", "--join", "127.0.0.1", "--opening", opening)
            with suppress(TimeoutError):
                wait_for(lambda: self.root.update() or self.app.activity.question(), "the call", 3)
            self.window.act(lambda: self.app.activity.answer(True))
        elif self._visitor and self._visitor.process.poll() is None:
            word = self._rng.choice(VISITORS_WORDS)
            self._note(f"the visitor types {word}")
            with suppress(BrokenPipeError):
                self._visitor.type(word)
        elif not self._visitor and self.app.activity.screen == "play" and not self.app.activity.live.state.is_local:
            self._note("the visitor returns to the game")
            self._visitor = PipedGame(self._scratch / "visitor", "--continue")
        else:
            self._click()


def run_game(scratch: Path, tally: Tally, steps: int) -> Tally:
    """Each run has a process of its own, as it has for a user, so all that loads on first use does so many times."""
    faulthandler.enable()
    faulthandler.dump_traceback_later(HANG, exit=True)
    monkey_world.install(scratch / "files", tally.rng)
    tally.runs += 1
    with (scratch / "steps.txt").open("a", encoding="utf-8") as journal:
        monkey = Monkey(scratch, tally, journal)
        while monkey.app.running and tally.steps < steps:
            faulthandler.dump_traceback_later(HANG, exit=True)
            monkey.step()
        monkey.close()
    return tally


def main(outer_network: str, folder: str, steps: str, seed: str) -> None:
    if sandbox.network() == outer_network or not sandbox.has_only_loopback():
        sys.exit("The monkey runs only in a network namespace of its own. Start it as stress.monkey.")
    scratch, tally = Path(folder), Tally(random.Random(int(seed)))
    monkey_world.make_files(scratch / "files", tally.rng)
    os.chdir(scratch)
    # Its starter ends the display afterwards. If it went first, Tk would end this process with an error of its own.
    # It needs a window manager: where focus follows the pointer, Tk 8.6 forgets to drop a widget that loses it that
    # way, and `focus -force` crashes once that widget is destroyed.
    os.environ["DISPLAY"] = Desktop(1600, 1100).display
    while tally.steps < int(steps):
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
            tally = process.submit(run_game, scratch, tally, int(steps)).result()
    print(f"{steps} steps of seed {seed} in {tally.runs} runs of the game: no exception and no hang")
    print("steps on each screen:", ", ".join(f"{name} {count}" for name, count in tally.screens.most_common()))
    print("never run straight from the table:", *sorted(set(CATALOGUE) - tally.commands))


if __name__ == "__main__":
    main(*sys.argv[1:])
