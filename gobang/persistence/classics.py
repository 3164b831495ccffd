"""The classic games: those shipped, then those that the user keeps."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from gobang.formats import sgf
from gobang.formats.source import Progress
from gobang.model.errors import GobangError
from gobang.model.record import Record
from gobang.persistence import files, own_records
from gobang.persistence.errors import CannotWrite, Report, SetAside, TooLarge
from gobang.persistence.origin import fingerprint
from gobang.persistence.own_records import read_records
from gobang.persistence.saved_game import new_id
from gobang.resources import ASSETS

MAX_KEPT_SIZE = 2 * 2**20  # Every kept game is read each time that the list opens.
COLLECTIONS = ("world", "meijin", "china", "computer", "gomocup")  # each a file in assets/classics
OWN = "own"


class Classic(NamedTuple):
    """A game in the list of classics, and where it is kept."""

    id: str
    collection: str
    record: Record
    kept_as: Path | None = None  # None for a shipped game


def shipped_classics() -> list[Classic]:
    return [
        Classic(sgf.root_text(record, "GBC"), collection, record)
        for collection in COLLECTIONS
        for record in read_records(ASSETS / "classics" / f"{collection}.sgf")
    ]


class Classics:
    """Lists the shipped games with the user's own, and adds to or deletes from the user's."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._folder = folder / "classics"
        self._report = report

    def all(self) -> list[Classic]:
        return shipped_classics() + self._kept()

    def keep(self, record: Record, progress: Progress | None = None) -> None:
        """Keeping the same game twice keeps it once."""
        data = sgf.write(record, progress)
        path = self._folder / f"{new_id()}.sgf"
        if len(data) > MAX_KEPT_SIZE:
            raise CannotWrite(path, TooLarge(MAX_KEPT_SIZE))
        alike = (classic.record for classic in self.all() if classic.record.info == record.info)
        if data not in map(sgf.write, alike):
            files.write_bytes(path, data)

    def delete(self, classic: Classic) -> None:
        """Only this game, of those in its file. Another window may have moved or deleted it since it was listed."""
        path, game = classic.kept_as, sgf.write(classic.record)
        if path and path.exists():
            games = list(map(sgf.write, read_records(path)))
            if game in games:
                own_records.delete_game(path, games.index(game))

    def _kept(self) -> list[Classic]:
        classics = [
            Classic(f"{OWN}-{fingerprint(record):08x}", OWN, record, path)
            for path in list(self._folder.glob("*.sgf"))
            for record in self._read(path)
        ]
        return sorted(classics, key=lambda classic: (classic.record.info.date, classic.kept_as))

    def _read(self, path: Path) -> list[Record]:
        try:
            return read_records(path)
        except GobangError as error:
            problem = own_records.set_aside_if_damaged(error, self._folder.parent)
        self._report(problem)
        return self._read(path) if isinstance(problem, SetAside) and problem.moves_rescued else []
