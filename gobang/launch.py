"""Running the app behind one of its front ends. `begin` starts the first activity."""

from __future__ import annotations

import gc
import sys
from contextlib import closing
from typing import Callable

from gobang.controller.shell.app import App
from gobang.controller.shell.errors import CLOSED_PIPE, Stop
from gobang.i18n import _
from gobang.persistence.store import data_folder


def window(begin: Callable[[App], None], folder: str | None = None, language: str | None = None) -> None:
    with closing(App(data_folder(folder), language)) as app:
        begin(app)
        try:
            from gobang.view import system
            from gobang.view.window import Window
        except ImportError as error:
            raise Stop(_("This Python has no tkinter, which the window needs. Try: gobang play --terminal")) from error
        root = system.create_root()
        app.store.deliver()
        system.on_termination(root, Window(root, app).terminate)
        gc.freeze()
        gc.enable()
        root.mainloop()


def terminal(begin: Callable[[App], None], folder: str | None, language: str | None) -> None:
    import signal

    from gobang.terminal.console import Console
    from gobang.terminal.game import TextGame

    if sys.stdin is None or sys.stdout is None:
        raise Stop(_("The terminal game needs a console. Install the Python package to play it."))
    with closing(App(data_folder(folder), language)) as app:
        begin(app)
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # So that the game is closed.
        console = Console(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer), sys.stdout, sys.stdin.encoding)
        try:
            TextGame(app, console).run()
        except OSError as error:
            if error.errno not in CLOSED_PIPE:
                raise
