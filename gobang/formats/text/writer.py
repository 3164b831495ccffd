"""Writing a record's main line as a move list."""

from __future__ import annotations

from gobang.formats import notation
from gobang.formats.errors import TooDeep, WouldNotOpen
from gobang.formats.loss import Loss, as_move_list
from gobang.formats.source import MAX_DEPTH, Progress
from gobang.formats.text.reader import PLAYOK_GOMOKU
from gobang.model.board import points_of
from gobang.model.record import Line, Record


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    """Return a record's main line as bare moves, which every program reads, and what is lost in them.

    A `GameType` tag is added only where the moves alone would be read on another board, or as colours with numbers.
    """
    points = points_of(Line(record).turns)
    if len(points) > MAX_DEPTH:
        raise WouldNotOpen(TooDeep(MAX_DEPTH))
    names = [str(point) if point else "pass" for point in points]
    size_shows = any(points) and notation.usual_size(points) == record.size
    looks_numbered = names[:3:2] in (["b1", "w2"], ["w1", "b2"])  # The reader would take the moves for `B1 h8 W2 i9`.
    tag = "" if size_shows and not looks_numbered else f'[GameType "{PLAYOK_GOMOKU},{record.size}"]\n'
    text = tag + " ".join(names) + "\n"
    return text.encode(), as_move_list(record, holds_passes=True)
