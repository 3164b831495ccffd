"""The board of a saved game, as it shows beside the main menu and in the rows of Saved games."""

from __future__ import annotations

from gobang.art.scene import Scene
from gobang.controller.records.cursor import position
from gobang.controller.shell.app import App
from gobang.model.board import DEFAULT_SIZE
from gobang.model.errors import GobangError
from gobang.model.record import Line
from gobang.persistence.save_list import UNFINISHED, Summary
from gobang.persistence.saved_game import has_clocks


def final_position(app: App, game: Summary) -> Scene:
    """Return the last position of a saved game.

    The board is empty for an unfinished game with clocks, since they are stopped, and for a file that cannot be read.
    """
    try:
        record = app.store.saves.read(game.file)
    except GobangError:  # The error is reported when the user opens the game.
        return Scene(DEFAULT_SIZE, {})
    if game.state == UNFINISHED and has_clocks(record):
        return Scene(record.size, {})
    line = Line(record)
    return position(line, len(line.turns))
