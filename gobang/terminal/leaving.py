"""Leaving the terminal game while something is not on disk."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Callable

from gobang.controller.home.leaving import save_elsewhere
from gobang.controller.shell.app import App
from gobang.controller.text.messages import describe
from gobang.formats import sgf
from gobang.i18n import _
from gobang.model.errors import GobangError
from gobang.model.text import printable
from gobang.terminal.console import Console


def offer_another_place(app: App, console: Console, next_line: Callable[[], str]) -> None:
    """Ask for a file name until the unsaved games are saved in that file, or the user gives no name."""
    app.checkpoint()
    app.store.drain()
    app.poll_store()
    while games := app.store.unsaved_games():
        console.say(printable(app.unsaved_text()))
        console.prompt(_("Type the name of an .sgf file to save the game elsewhere (Enter leaves)"))
        line = next_line()
        if not line:
            return
        path = Path(os.path.expanduser(line))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
        if os.path.lexists(path):
            console.say(_("There is a file of that name already."))
            continue
        try:
            console.say(printable(save_elsewhere(games, path)))
            return
        except GobangError as error:
            console.say(printable(describe(error)))


def print_unsaved_games(app: App, console: Console) -> None:
    """Print each unsaved game as SGF, as a last way to keep it. The window opens such a text when it is pasted."""
    for record in app.store.unsaved_games():
        console.say(_("This game is not in the data folder. Copy it from here:"))
        console.say(printable(sgf.write(record).decode().replace("\n", "")))
