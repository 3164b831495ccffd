import gc
import sys
import time

import pytest

from gobang.view import system
from gobang.view.panels.moves import MovesPanel
from gobang.view.widgets.button import Button
from gobang.view.window import Window
from tests.helpers import points


class Hands:
    """A real window, worked by generated mouse and key events."""

    def __init__(self, user, width, height, scale):
        self.user, self.errors, self._time = user, [], 0
        self.root = system.create_root()
        self.window = Window(self.root, user.app, scale)
        self.root.report_callback_exception = lambda kind, error, trace: self.errors.append(error)
        self.fits = width <= self.root.winfo_screenwidth() and height <= self.root.winfo_screenheight()
        self.root.geometry(f"{width}x{height}+0+0")
        self.root.update()
        self.window.style.first_paint_is_done()
        self.window.follow_size()
        self.root.update()
        self.root.focus_force()
        self.screen.take_focus()
        self.settle()

    @property
    def screen(self):
        return self.window.screen

    def panel(self, kind):
        return next(panel for panel in self.screen.panels if isinstance(panel, kind))

    @property
    def moves(self):
        return self.panel(MovesPanel).list

    def settle(self):
        self.root.update()
        while self.user.app.store.busy:
            time.sleep(0.002)
            self.root.update()
        if self.errors:
            raise self.errors[0]
        return self

    def do(self, *names):
        for name in names:
            self.window.command(name)
            self.settle()
        return self

    def key(self, *keys, **options):
        for key in keys:
            if sys.platform == "win32":  # Tk for Windows names the keypad's Enter as it does the other.
                key = key.replace("KP_Enter", "Return")
            self.window.focus().event_generate(f"<{key}>", **options)
            self.settle()
        return self

    def mouse(self, widget, down, up=None, after=1000):
        self._time += after
        for event, (x, y) in (
            ("Enter", down),
            ("Motion", down),
            ("ButtonPress-1", down),
            ("ButtonRelease-1", up or down),
        ):
            place = {"x": x, "y": y, "rootx": widget.winfo_rootx() + x, "rooty": widget.winfo_rooty() + y}
            widget.event_generate(f"<{event}>", time=self._time, **place)
        return self.settle()

    def click(self, moves):
        for point in points(moves):
            self.mouse(self.screen.board, self.screen.board.pixel(point))
        return self

    def widgets(self, parent=None):
        for child in (parent or self.root).winfo_children():
            if child.winfo_ismapped():
                yield child
                yield from self.widgets(child)

    def button(self, text):
        return next(each for each in self.widgets() if isinstance(each, Button) and text in each.content.text)

    def push(self, text):
        return self.mouse(self.button(text), (4, 4))


@pytest.fixture
def open_window(display, user, monkeypatch):
    monkeypatch.setattr(system, "milliseconds_of", lambda event: event.time)  # Generated events are no messages.
    opened = []

    def open_window(width=1000, height=730, scale=1.0):
        opened.append(Hands(user, width, height, scale))
        if not opened[-1].fits:  # Windows keeps a window within its screen.
            pytest.skip(f"needs a screen of {width}x{height}")
        return opened[-1]

    yield open_window
    window = opened.pop().window
    window.command("exit")
    window.terminate()  # Exit may have asked a question, and the window's timers must not fire in the next test.
    gc.collect()  # Tk objects must not be freed by the next test's threads.


@pytest.fixture
def hands(open_window):
    return open_window()
