"""The classic games: those shipped, then those that the user keeps."""

from __future__ import annotations

from functools import partial
from typing import Callable, NamedTuple

from gobang.formats import sgf
from gobang.model.errors import GobangError
from gobang.model.record import Info, Record
from gobang.persistence.errors import CannotWrite, TooLarge
from gobang.persistence.origin import fingerprint
from gobang.persistence.own_records import RecordFile, without_game
from gobang.persistence.saved_game import new_id
from gobang.persistence.stored_file import Folder
from gobang.persistence.writer import Writer
from gobang.resources import ASSETS, read_asset

MAX_KEPT_SIZE = 2 * 2**20  # Every kept game is read each time that the list opens.
COLLECTIONS = ("world", "meijin", "china", "computer", "gomocup")  # Each is a file in assets/classics.
OWN = "own"


class Classic(NamedTuple):
    """A game in the list of classics, and where it is kept."""

    id: str
    collection: str
    record: Record
    kept_as: str = ""  # The name of the game's file, or empty for a shipped game.


def shipped_classics() -> list[Classic]:
    return [
        Classic(sgf.root_text(record, "GBC"), collection, record)
        for collection in COLLECTIONS
        for record in sgf.read(read_asset(ASSETS / "classics" / f"{collection}.sgf"))
    ]


class Classics(Folder[RecordFile]):
    """Lists the shipped games with the user's own, and adds to or deletes from the user's."""

    def __init__(self, writer: Writer) -> None:
        super().__init__(writer, "classics", RecordFile)

    def all(self) -> list[Classic]:
        return shipped_classics() + self._kept()

    def keep(self, info: Info, data: bytes, then: Callable[[], object]) -> None:
        """Add a game, given as SGF, to the user's classics, unless the same game is there already.

        `then` is called once the game is on disk. Raises CannotWrite if the game is too large.
        """
        file = self.file(f"{new_id()}.sgf")
        if len(data) > MAX_KEPT_SIZE:
            raise CannotWrite(file.path, TooLarge(MAX_KEPT_SIZE))
        duplicates = (each for each in self.all() if each.record.info == info and sgf.write(each.record) == data)
        duplicate = next(duplicates, None)
        if not duplicate:
            file.change(lambda old: data, then)
        elif duplicate.kept_as:
            self.file(duplicate.kept_as).change(lambda old: old, then)
        else:
            self._writer.tell(then)

    def delete(self, classic: Classic) -> None:
        self.file(classic.kept_as).change(partial(without_game, classic.record))

    def _kept(self) -> list[Classic]:
        classics = []
        for name in self.names(".sgf"):
            try:
                for record in self.file(name).records():
                    classic_id = f"{OWN}-{fingerprint(record):08x}"
                    classics.append(Classic(classic_id, OWN, record, name))
            except GobangError as error:
                self._writer.report(error)
        return sorted(classics, key=lambda classic: classic.record.info.date)
