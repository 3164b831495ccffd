"""The classic games: those shipped, then those that the user keeps."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from gobang.formats import sgf
from gobang.model.errors import GobangError
from gobang.model.record import Record
from gobang.persistence import files
from gobang.persistence.errors import Report
from gobang.persistence.records import read_records
from gobang.persistence.saved_game import new_id
from gobang.resources import ASSETS


class Classic(NamedTuple):
    record: Record
    kept_as: Path | None  # None for a shipped game


class Classics:
    def __init__(self, folder: Path, report: Report) -> None:
        self._folder = folder / "classics"
        self._report = report

    def all(self) -> list[Classic]:
        shipped = sorted((ASSETS / "classics").glob("*.sgf"))
        return [Classic(record, None) for path in shipped for record in read_records(path)] + self._kept()

    def keep(self, record: Record) -> None:
        """Keeping the same game twice keeps it once."""
        data = sgf.write(record)
        if all(sgf.write(classic.record) != data for classic in self.all()):
            files.write_bytes(self._folder / f"{new_id()}.sgf", data)

    def _kept(self) -> list[Classic]:
        classics = []
        for path in self._folder.glob("*.sgf"):
            try:
                classics += [Classic(record, path) for record in read_records(path)]
            except GobangError as error:
                self._report(files.set_aside_if_damaged(error, self._folder.parent))
        return sorted(classics, key=lambda classic: (classic.record.info.date, classic.kept_as))
