"""The diagram of a position, and writing it to a picture file or the clipboard."""

from __future__ import annotations

from typing import Sequence

from gobang.art import handout, png, svg
from gobang.art.scene import Diagram, Scene
from gobang.controller.errors import CannotConvert
from gobang.controller.records.exporting import file_name_of
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import BoardActivity, board_in_front
from gobang.controller.text import wording
from gobang.formats.errors import UnknownExtension
from gobang.i18n import _
from gobang.model.board import Turn, stone_numbers
from gobang.model.record import Record
from gobang.model.text import wrapped
from gobang.persistence import files

_PICTURES = (".png", ".svg")
_COMMENT_COLUMNS = 56
_MOST_COMMENT_LINES = 60


def numbered(scene: Scene, comment: str, turns: Sequence[Turn], first: int) -> Diagram:
    """Return the diagram of a scene, with numbers on those of its `turns` that come from number `first` on.

    A note after the comment names each of these moves whose number cannot be seen.
    """
    in_range = turns[first - 1 :]
    scene = Scene(scene.size, scene.stones, stone_numbers(in_range, first), five=scene.five, labels=scene.labels)
    hidden = [
        _("{number} at {point}").format(number=number, point=wording.point(point))
        for number, (_colour, point) in enumerate(in_range, first)
        if point and scene.text_on(point) != str(number)
    ]
    return Diagram(scene, "\n".join(filter(None, [comment, _(", ").join(hidden)])))


def diagram_of(board: BoardActivity) -> Diagram:
    return numbered(board.scene(), board.comment(), board.turns[: board.ply], board.first_numbered())


def export_picture(app: App) -> None:
    board = board_in_front(app)
    scene, comment = diagram_of(board)
    path = app.desktop.choose_file_to_save(file_name_of(board.record() or Record()), _PICTURES)
    if not path:
        return
    if path.suffix.lower() == ".png":
        rows = handout.picture(scene, _lines_of(comment), app.desktop.typeset)
        data = png.encode(len(rows[0]) // 4, rows, level=6)
    elif path.suffix.lower() == ".svg":
        data = svg.diagram(scene, handout.SIDE, coordinates=True, comment=_lines_of(comment)).encode()
    else:
        raise CannotConvert(path, UnknownExtension(path.suffix, _PICTURES))
    files.write_bytes(path, data)
    app.brief_status = _("Saved as {path}").format(path=path)


def copy_picture(app: App) -> None:
    scene, comment = diagram_of(board_in_front(app))
    app.desktop.copy_picture(handout.picture(scene, _lines_of(comment), app.desktop.typeset))
    app.brief_status = _("The picture is on the clipboard")


def _lines_of(comment: str) -> list[str]:
    lines = wrapped(comment, _COMMENT_COLUMNS)
    return lines if len(lines) <= _MOST_COMMENT_LINES else [*lines[:_MOST_COMMENT_LINES], "…"]
