"""The SGF files in the data folder. A user may have put another program's there, with several games."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from gobang.formats import sgf
from gobang.formats.encoding import decode
from gobang.formats.sgf_file import SgfFile, sound_games
from gobang.formats.source import MAX_BYTES
from gobang.model.errors import GobangError
from gobang.model.record import Line, Record
from gobang.persistence import files
from gobang.persistence.errors import CannotRead, CannotWrite, SetAside, TooLarge


def read_records(path: Path) -> list[Record]:
    """An SGF file of our own, in which any fault is damage."""
    data = files.read_bytes(path, MAX_BYTES)  # as much as `sgf.write` may have written
    try:
        return sgf.read(data)
    except GobangError as error:
        raise CannotRead(path, error) from error


def read_file(path: Path) -> SgfFile:
    return SgfFile(decode(files.read_bytes(path, MAX_BYTES)))


def delete_game(path: Path, index: int) -> None:
    """The file goes with its last game."""
    games = read_file(path) if path.exists() else SgfFile("")
    if len(games) > 1:
        files.write_bytes(path, games.without_game(index))
    else:
        files.delete(path)


def set_aside_if_damaged(error: GobangError, data_folder: Path) -> GobangError:
    """Deal with a failed read and return the news. A file that is merely newer or out of reach stays."""
    if isinstance(error, CannotRead) and not isinstance(error.cause, (OSError, TooLarge)):
        with suppress(CannotWrite):
            return _rescue(files.set_aside(error.path, data_folder))
    return error


def _rescue(news: SetAside) -> SetAside:
    """Put back the moves that come before the damage."""
    with suppress(GobangError):
        data = sound_games(decode(files.read_bytes(news.kept)))
        moves = max(len(Line(record).moves) for record in sgf.read(data))
        if moves:
            files.write_bytes(news.path, data)
            news.moves_rescued = moves
    return news
