"""The list of saved games, and the index that makes it quick.

The main menu needs this list, so the module must not import the SGF reader.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from typing import Callable, ClassVar, NamedTuple

from gobang.formats import shallow_json
from gobang.model.errors import GobangError
from gobang.persistence import files
from gobang.persistence.document import Content, Document, Tests, is_text
from gobang.persistence.errors import FolderGone
from gobang.persistence.stored_file import Expendable
from gobang.persistence.writer import Writer

UNFINISHED = "unfinished"
MOST_IN_ORDER = 1000  # The order of this many games is kept. Older ones are listed after them, by their files' dates.


class Summary(NamedTuple):
    """What the list shows of one saved game, with the file's time and length to tell when that is stale."""

    file: str
    modified: int  # The file's time, in nanoseconds since the epoch.
    length: int  # The file's length in bytes.
    title: str
    black: str
    white: str
    moves: int
    state: str  # One of UNFINISHED, "B", "W" and "draw", or empty for another program's record with no result.
    is_retry: bool = False  # Whether the game is another try at a position from a review.


_SUMMARY_TYPES = [str, int, int, str, str, str, int, str]


class PlayedOrder(Document):
    """The file played.json: the saves in the order of their last moves, which a wrong date cannot upset."""

    lists: ClassVar[Tests] = {"saves": is_text}


class SaveList:
    """Lists the saves folder through a cached index, so that unchanged games are not read again."""

    def __init__(self, writer: Writer, summarise: Callable[[str, int, int], Summary | None]) -> None:
        """Make the list.

        `summarise` is given the name, time and length of a file that the index does not know, and returns its summary,
        or None if it cannot be read.
        """
        self.order = PlayedOrder(writer, "played.json")
        self._index = Expendable(writer, "saves-index.json")
        self._writer = writer
        self._summarise = summarise

    def note_played(self, name: str) -> None:
        def put_last(content: Content) -> None:
            others = [each for each in content.get("saves", []) if each != name]
            content["saves"] = [*others, name][-MOST_IN_ORDER:]

        self.order.edit(put_last, key=name)

    def begin_order(self) -> None:
        """If played.json is missing, start it from the dates of the saves, since earlier releases kept no order."""
        if os.path.isfile(self.order.path):  # noqa: PTH113
            return
        listing = files.listing(self._writer.folder / "saves")
        dated = sorted((name for name in listing if name.endswith(".sgf")), key=listing.__getitem__)

        def put_first(content: Content) -> None:
            played = content.get("saves", [])
            unlisted = [name for name in dated if name not in played]
            content["saves"] = [*unlisted, *played][-MOST_IN_ORDER:]

        if dated:
            self.order.edit(put_first, is_owed=False)

    def summaries(self) -> list[Summary]:
        """Return a summary of each save that can be opened, the last played first. Only changed files are read."""
        # A file that waits to be written gets a length of 0, so that it is always read.
        unsaved = dict.fromkeys(self._writer.unsaved_names("saves"), (time.time_ns(), 0))
        listing = {**files.listing(self._writer.folder / "saves"), **unsaved}
        if self._writer.is_folder_gone():
            self._writer.report(FolderGone(self._writer.folder))
        known = self._read_index()
        found = {}
        for name, (modified, length) in listing.items():
            summary = known.get(name)
            if not summary or not length or (summary.modified, summary.length) != (modified, length):
                summary = self._summarise(name, modified, length) if name.lower().endswith(".sgf") else None
            if summary:
                found[name] = summary
        if found != known:
            index = json.dumps(list(found.values())).encode()
            self._index.change(lambda old: index, key="index", is_owed=False)
        places = self._places() if found else {}
        return sorted(found.values(), key=lambda game: (places.get(game.file, -1), game.modified), reverse=True)

    def _places(self) -> dict[str, int]:
        with suppress(GobangError):  # The dates must do instead. The next move will report the error.
            return {name: place for place, name in enumerate(self.order.content().get("saves", []))}
        return {}

    def _read_index(self) -> dict[str, Summary]:
        try:
            rows = shallow_json.loads((self._index.load() or b"[]").decode())
            typed_fields = len(_SUMMARY_TYPES)
            return {row[0]: Summary(*row) for row in rows if list(map(type, row[:typed_fields])) == _SUMMARY_TYPES}
        except (GobangError, ValueError, TypeError, KeyError):
            return {}
