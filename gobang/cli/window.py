"""`gobang [FILE]`: open the window, at the main menu or on a file."""

from __future__ import annotations

import os
from argparse import Namespace

from gobang.cli.launch import run_window
from gobang.controller.shell.app import App
from gobang.model.rules import Rule

_PATIENCE = 2.0  # The seconds for which reading a file may keep the window from opening.


def run(options: Namespace) -> None:
    def begin(app: App) -> None:
        if options.file:
            from gobang.controller.home.reading import open_path  # Imported late, because it loads every format.

            rule = Rule(options.rule) if options.rule else None
            # A folder's path is made absolute, because its files may still be read while Tk starts, and the .exe
            # changes the working directory for that time.
            path = options.file.absolute() if os.path.isdir(options.file) else options.file  # noqa: PTH112
            open_path(app, path, options.encoding, rule, _PATIENCE)
        else:
            app.go("main_menu")

    run_window(begin, options.data_dir, options.lang)
