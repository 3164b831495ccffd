"""Runs the app in the window or in the terminal. The `begin` argument starts the first activity."""

from __future__ import annotations

import gc
import sys
from contextlib import closing
from typing import Callable

from gobang.cli.output import CLOSED_PIPE, Failure
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.errors import GobangError
from gobang.persistence.store import data_folder

Begin = Callable[[App], object]
_SIGNAL_STATUS_BASE = 128  # A shell's exit status for a signal is this plus the signal's number.


def run_window(begin: Begin, folder: str | None = None, language: str | None = None) -> None:
    with closing(App(data_folder(folder), ROUTES, language)) as app:
        begin(app)
        if not app.activity.is_main_menu and app.store.abandoned_draft():
            app.notify(_("Unsaved edits are waiting for you in the main menu."))
        try:
            from gobang.view import system
            from gobang.view.window import Window
        except ImportError as error:
            text = _("This Python has no tkinter, which the window needs. Try: gobang play --terminal")
            raise Failure(text) from error
        root = system.create_root()
        app.poll_store()
        window = Window(root, app)
        system.on_termination(root, window.terminate)
        gc.freeze()
        gc.enable()
        root.mainloop()


def run_terminal(begin: Begin, folder: str | None, language: str | None) -> None:
    import signal

    from gobang.terminal.console import Console
    from gobang.terminal.game import TextGame

    if sys.stdin is None or sys.stdout is None:
        raise Failure(_("The terminal game needs a console. Install the Python package to play it."))
    with closing(App(data_folder(folder), ROUTES, language)) as app:
        begin(app)
        # SIGTERM becomes an ordinary exit, so that the game is closed.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(_SIGNAL_STATUS_BASE + number))
        unbuffered_stdin = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        console = Console(unbuffered_stdin, sys.stdout, sys.stdin.encoding)
        try:
            TextGame(app, console).run()
        except OSError as error:
            if error.errno not in CLOSED_PIPE:
                raise
        except GobangError as error:
            raise Failure(wording.sentences(app.describe(error), app.unsaved_text())) from error
        except (KeyboardInterrupt, SystemExit):
            if not app.unsaved:
                raise
        if app.unsaved:
            raise Failure(app.unsaved_text())
