"""Choosing a game from a list that can be searched and sorted."""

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
from gobang.model.rules import Outcome
from gobang.model.text import shortened

T = TypeVar("T")


class Column(NamedTuple):
    """A column of a list."""

    title: str
    width: int  # in characters; 0 takes the room that is left


def result_cell(outcome: Outcome | None) -> str:
    return wording.short_result(outcome.winner) if outcome else ""


def _sort_key(text: str) -> tuple[bool, int, str]:
    """Numbers by their value, and blanks last."""
    return not text, len(text) if text.isdecimal() else 0, text.casefold()


class GameList(Activity, Generic[T]):
    """Rows, a chosen one with its preview, a search and an order. A subclass says what the rows are."""

    screen = "list"
    help_topic = "classics"
    is_list = True
    searchable = True
    has_pictures = False
    buttons: tuple[str, ...] = ("save_as",)

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.query = ""
        self.tab = ""
        self.shown: list[T] = []
        self.index = 0
        self.order: tuple[int, bool] | None = None  # the column that it is sorted by, and whether downwards
        self._items: list[T] = []
        self._texts: dict[T, str] = {}  # to search in, made at the first search

    def title(self) -> str:
        raise NotImplementedError

    def columns(self) -> Sequence[Column]:
        raise NotImplementedError

    def cells(self, item: T) -> Sequence[str]:
        raise NotImplementedError

    def _load(self) -> list[T]:
        raise NotImplementedError

    def _on_this_page(self) -> list[T]:
        return list(self._items)

    def _record_of(self, item: T) -> Record:
        raise NotImplementedError

    def _search_text(self, item: T) -> str:
        return " ".join(self.cells(item))

    def _empty_text(self) -> str:
        return ""

    def label_of(self, command: str) -> str | None:
        """For its button, where the catalogue's does not fit."""
        return None

    def is_emphasised(self, item: T) -> bool:
        return False

    def picture(self, item: T, side: int, background: str) -> bytes:
        """At the start of its row, if the list `has_pictures`."""
        raise NotImplementedError

    def tabs(self) -> dict[str, str]:
        """The title of each page, if it has several."""
        return {}

    def commands(self) -> Handlers:
        has_tabs = bool(self.tabs())
        return {
            "choose": Handler(self.open, bool(self.shown)),
            "delete": Handler(self.delete, self.can_delete()),
            "sort": Handler(self.sort_by_next, self.searchable),
            "next_table": Handler(partial(self.turn_page, 1), has_tabs),
            "previous_table": Handler(partial(self.turn_page, -1), has_tabs),
        }

    def show(self, tab: str) -> None:
        self.tab, self.index, self.asked = tab, 0, None
        self.enter()

    def turn_page(self, step: int) -> None:
        tabs = list(self.tabs())
        self.show(tabs[(tabs.index(self.tab) + step) % len(tabs)])

    def enter(self) -> None:
        items = self._load()
        if items is not self._items:
            self._items, self._texts = items, {}
        self.search(self.query)

    def search(self, query: str) -> None:
        if query != self.query:
            self.query, self.index = query, 0
        words = query.casefold().split()
        if words and not self._texts:
            self._texts = {item: self._search_text(item).casefold() for item in self._items}
        self.shown = self._on_this_page()
        for word in words:
            self.shown = [item for item in self.shown if word in self._texts[item]]
        if self.order:
            column, downwards = self.order
            self.shown.sort(key=lambda item: _sort_key(self.cells(item)[column]), reverse=downwards)
        self.index = max(0, min(self.index, len(self.shown) - 1))

    def sort_by(self, column: int) -> None:
        """The same column again turns the order round."""
        if self.searchable:
            self.order, self.index = (column, self.order == (column, False)), 0
            self.search(self.query)

    def sort_by_next(self) -> None:
        """Each column upwards and then downwards, in turn."""
        column, downwards = self.order or (-1, True)
        self.sort_by((column + 1) % len(self.columns()) if downwards else column)

    def select(self, index: int) -> None:
        index = max(0, min(index, len(self.shown) - 1))
        if index != self.index:
            self.index, self.asked = index, None

    def record(self) -> Record | None:
        try:
            return self._record_of(self.shown[self.index]) if self.shown else None
        except GobangError:  # Opening it will name the cause.
            return None

    def has_record(self) -> bool:
        return bool(self.shown)

    def preview(self) -> tuple[Scene, str]:
        """The final position of the chosen game, and its facts."""
        record = self.record()
        if not record:
            text = _("No game matches the search.") if self._on_this_page() and not self.shown else self._empty_text()
            return Scene(DEFAULT_SIZE, {}), text
        facts, line = record_facts.info(record), Line(record)
        terms = wording.joined(
            wording.record_terms(record),
            wording.move_count(len(line.moves)),
            record_facts.opening(line.moves, record.size),
        )
        lines = [wording.pairing(facts.black, facts.white), record_facts.occasion(facts), terms, self._source(record)]
        return position(line, len(line.turns)), "\n".join(filter(None, lines))

    def _source(self, record: Record) -> str:
        archive = re.split(r":(?!//)", record.info.source)[0]  # The path inside it would crowd out the board.
        return _("Source: {source}").format(source=shortened(archive, 44)) if archive else ""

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
