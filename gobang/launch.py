"""Running the app behind one of its front ends. `begin` starts the first activity."""

from __future__ import annotations

import gc
import sys
from contextlib import closing, suppress
from typing import Callable

from gobang.controller.app import App
from gobang.controller.errors import Stop
from gobang.i18n import _
from gobang.persistence.store import data_folder


def window(begin: Callable[[App], None], folder: str | None = None, language: str | None = None) -> None:
    with closing(App(data_folder(folder), language)) as app:
        begin(app)
        try:
            from gobang.view import system
            from gobang.view.window import Window
        except ImportError as error:
            if "DLL" in str(error):
                raise Stop(_("Windows 7 needs the update KB3063858 (or KB2533623) to run Gobang.")) from error
            raise Stop(_("This Python has no tkinter, which the window needs. Try: gobang play --terminal")) from error
        root = system.create_root()
        app.store.deliver()
        Window(root, app)
        gc.freeze()
        gc.enable()
        root.mainloop()


def terminal(begin: Callable[[App], None], folder: str | None, language: str | None) -> None:
    from gobang.terminal.console import Console
    from gobang.terminal.game import TextGame

    if sys.stdin is None or sys.stdout is None:
        raise Stop(_("The terminal game needs a console. Install the Python package to play it."))
    with closing(App(data_folder(folder), language)) as app:
        begin(app)
        with suppress(BrokenPipeError):
            TextGame(app, Console(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer), sys.stdout)).run()
