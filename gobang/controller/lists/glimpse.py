"""The small boards shown beside the main menu and in the rows of Saved games."""

from __future__ import annotations

from gobang.art.scene import Scene
from gobang.controller.records.cursor import position
from gobang.controller.shell.app import App
from gobang.model.board import DEFAULT_SIZE, Point
from gobang.model.errors import GobangError
from gobang.model.game import Game
from gobang.model.record import Line
from gobang.persistence.save_list import UNFINISHED, Summary
from gobang.persistence.saved_game import has_clocks

_SHOWN_GAME = (  # One of the classics: Katagomo against Rapfi, Gomocup 2024.
    "j8 i9 l8 i8 i10 j10 k11 g10 j7 g8 g7 f8 h8 h7 k8 i6 f9 j9 k10 k9 "
    "l9 j11 g9 i5 i7 j6 g6 l6 f10 e11 k6 j5 k4 k5 l5 j4 j3 m7 i3 n8"
)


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


def menu_picture(app: App, unfinished: Summary | None) -> Scene:
    """Return the board beside the main menu: the unfinished game if there is one, or else a classic."""
    if unfinished:
        return final_position(app, unfinished)
    game = Game(points=map(Point.parse, _SHOWN_GAME.split()))
    return Scene(game.size, game.stones, five=game.outcome.line if game.outcome else ())
