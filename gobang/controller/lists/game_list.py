"""The base class of the lists that can be searched and sorted, most of which list games."""

from __future__ import annotations

import re
from functools import partial
from typing import Generic, NamedTuple, Sequence, TypeVar

from gobang.art.scene import Scene
from gobang.controller.records.cursor import position
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.story.replay import Replay
from gobang.controller.text import record_facts, wording
from gobang.i18n import _
from gobang.model.board import DEFAULT_SIZE
from gobang.model.errors import GobangError
from gobang.model.record import Line, Record
from gobang.model.rules import Outcome, Rule
from gobang.model.text import shortened

T = TypeVar("T")
_LONGEST_SOURCE = 44


class Column(NamedTuple):
    """The title and width of one column of a list."""

    title: str
    width: int  # The width in characters. A column of width 0 takes the room that is left.


def result_cell(outcome: Outcome | None) -> str:
    return wording.short_result(outcome.winner) if outcome else ""


def _sort_key(text: str) -> tuple[bool, int, str]:
    """Return a key that sorts cells: text regardless of case, numbers by their value, and blanks last."""
    is_blank = not text
    digits = len(text) if text.isdecimal() else 0
    return is_blank, digits, text.casefold()


class GameList(Activity, Generic[T]):
    """An activity that lists items in rows, which can be searched and sorted, and previews the chosen one.

    A subclass loads the items, and gives the columns and each item's cells.
    """

    screen = "list"
    help_topic = "classics"
    is_list = True
    searchable = True
    has_pictures = False
    buttons: tuple[str, ...] = ("save_as",)
    more_buttons: tuple[str, ...] = ()  # The commands whose buttons show only after More has been pressed.

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.query = ""
        self.tab = ""
        self.shown: list[T] = []  # The items of this tab that match the search, in the order of the rows.
        self.index = 0  # The place of the chosen item in `shown`.
        self.order: tuple[int, bool] | None = None  # The column to sort by, and whether the order is descending.
        self._items: list[T] = []
        self._texts: dict[T, str] = {}  # Each item's searchable text, made at the first search.

    def title(self) -> str:
        raise NotImplementedError

    def columns(self) -> Sequence[Column]:
        raise NotImplementedError

    def cells(self, item: T) -> Sequence[str]:
        raise NotImplementedError

    def _load(self) -> list[T]:
        raise NotImplementedError

    def _on_this_tab(self) -> list[T]:
        return list(self._items)

    def _record_of(self, item: T) -> Record:
        raise NotImplementedError

    def _search_text(self, item: T) -> str:
        return " ".join(self.cells(item))

    def _empty_text(self) -> str:
        return ""

    def label_of(self, command: str) -> str | None:
        """Return this list's own label for a command's button, or None to use the catalogue's."""
        return None

    def is_emphasised(self, item: T) -> bool:
        return False

    def picture(self, item: T, side: int, background: str) -> bytes:
        """Return the PNG picture at the start of an item's row. It is asked for only if the list `has_pictures`."""
        raise NotImplementedError

    def tabs(self) -> dict[str, str]:
        """Return the title of each tab by its key. The dictionary is empty for a list without tabs."""
        return {}

    def commands(self) -> Handlers:
        has_tabs = bool(self.tabs())
        return {
            "choose": Handler(self.open, bool(self.shown)),
            "delete": Handler(self.delete, self.can_delete()),
            "sort": Handler(self.sort_by_next, self.searchable),
            "next_table": Handler(partial(self.step_tab, 1), has_tabs),
            "previous_table": Handler(partial(self.step_tab, -1), has_tabs),
        }

    def show(self, tab: str) -> None:
        """Switch to a tab, and choose its first row."""
        self.tab = tab
        self.index = 0
        self.asked = None
        self.enter()

    def step_tab(self, step: int) -> None:
        tabs = list(self.tabs())
        self.show(tabs[(tabs.index(self.tab) + step) % len(tabs)])

    def enter(self) -> None:
        items = self._load()
        if items is not self._items:
            self._items = items
            self._texts = {}
        self.search(self.query)

    def search(self, query: str) -> None:
        """Show the items of this tab whose text has every word of the query, in the chosen order."""
        if query != self.query:
            self.query = query
            self.index = 0
        words = query.casefold().split()
        if words and not self._texts:
            self._texts = {item: self._search_text(item).casefold() for item in self._items}
        self.shown = self._on_this_tab()
        for word in words:
            self.shown = [item for item in self.shown if word in self._texts[item]]
        if self.order:
            column, descending = self.order
            self.shown.sort(key=lambda item: _sort_key(self.cells(item)[column]), reverse=descending)
        self.index = max(0, min(self.index, len(self.shown) - 1))

    def sort_by(self, column: int) -> None:
        """Sort the rows by a column, ascending. Sorting by the same column again reverses the order."""
        if self.searchable:
            was_ascending = self.order == (column, False)
            self.order = column, was_ascending
            self.index = 0
            self.search(self.query)

    def sort_by_next(self) -> None:
        """Go to the next sort order: each column in turn, first ascending and then descending."""
        if not self.order:
            self.sort_by(0)
            return
        column, descending = self.order
        if descending:
            column = (column + 1) % len(self.columns())
        self.sort_by(column)

    def select(self, index: int) -> None:
        index = max(0, min(index, len(self.shown) - 1))
        if index != self.index:
            self.index = index
            self.asked = None

    def record(self) -> Record | None:
        try:
            return self._record_of(self.shown[self.index]) if self.shown else None
        except GobangError:  # The error is reported when the user opens the game.
            return None

    def has_record(self) -> bool:
        return bool(self.shown)

    def preview(self) -> tuple[Scene, str]:
        """Return the final position of the chosen game and a description of it, or an empty board and a message."""
        record = self.record()
        if not record:
            has_no_match = self._on_this_tab() and not self.shown
            text = _("No game matches the search.") if has_no_match else self._empty_text()
            return Scene(DEFAULT_SIZE, {}), text
        facts = record_facts.info(record)
        line = Line(record)
        terms = wording.joined(
            wording.record_terms(record),
            wording.move_count(len(line.moves)),
            record_facts.opening(line.moves, record.size) if record.rule is Rule.RENJU else "",
        )
        lines = [wording.pairing(facts.black, facts.white), record_facts.occasion(facts), terms, self._source(record)]
        return position(line, len(line.turns)), "\n".join(filter(None, lines))

    def _source(self, record: Record) -> str:
        # A source may be "archive:path". The path is left off, because it would crowd out the board.
        archive = re.split(r":(?!//)", record.info.source)[0]
        return _("Source: {source}").format(source=shortened(archive, _LONGEST_SOURCE)) if archive else ""

    def status(self) -> str:
        return _("Double-click a game, or press Enter, to open it") if self.shown else ""

    def open(self) -> None:
        self.app.visit(Replay.of(self.app, self._record_of(self.shown[self.index]), self.origin()))

    def can_delete(self) -> bool:
        return False

    def delete(self) -> None:
        item = self.shown[self.index]

        def delete() -> None:
            self._delete(item)
            self.enter()

        self.asked = Question(self._delete_question(), _("Delete"), _("Keep"), delete, is_final=True)

    def _delete_question(self) -> str:
        return _("Delete this game for good?")

    def _delete(self, item: T) -> None:
        raise NotImplementedError
