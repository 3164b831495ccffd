"""Search the comments: the list of a record's comments that hold a text."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.lists.game_list import Column, GameList
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.record_activity import cursor_in_front
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.waiting import run_with_progress
from gobang.i18n import N_, _
from gobang.model.comment_search import MOST_FOUND, FoundComment, find_comments
from gobang.model.text import clean_name, printable

_SEARCHING = N_("Looking for “{name}”: {percent}%")
_LEAD = 20  # A row shows this many characters before the text that was found.


def ask_for_a_text(app: App) -> None:
    """Ask what to look for in the comments of the record in front, and list those that hold it."""
    activity = app.activity
    cursor = cursor_in_front(app)

    def show(text: str, found: list[FoundComment]) -> None:
        if found:
            app.visit(FoundComments(app, cursor, text, found))
        else:
            app.brief_status = _("No comment holds “{text}”.").format(text=text)

    def search() -> None:
        text = clean_name(activity.typed)
        if text:
            run_with_progress(app, _SEARCHING, text, partial(find_comments, cursor.record, text), partial(show, text))

    activity.asked = Question(_("Find the comments that hold:"), _("Search"), _("Cancel"), search, wants_text=True)


class FoundComments(GameList[FoundComment]):
    """The list of the comments that were found. Opening one takes the record's cursor there."""

    help_topic = "study"
    may_cover_edits = True
    searchable = False
    buttons = ()

    def __init__(self, app: App, cursor: RecordCursor, text: str, found: list[FoundComment]) -> None:
        super().__init__(app)
        self._cursor = cursor
        self._text = text
        self._found = found

    def title(self) -> str:
        return f"“{self._text}”"

    def columns(self) -> Sequence[Column]:
        return Column("#", 5), Column(_("Comment"), 0)

    def cells(self, item: FoundComment) -> Sequence[str]:
        comment = printable(item.comment)
        start = comment.lower().find(self._text.lower()) - _LEAD
        return str(item.ply), "…" + comment[start:] if start > 0 else comment

    def has_record(self) -> bool:
        return False

    def record(self) -> None:
        return None

    def preview(self) -> tuple[Scene, str]:
        item = self.shown[self.index]
        cursor = RecordCursor(self._cursor.source)
        cursor.go_to_node(item.path(cursor.record), self._cursor.symmetry)
        return cursor.position(), item.comment

    def status(self) -> str:
        is_cut = len(self._found) == MOST_FOUND
        return _("These are the first {count}.").format(count=MOST_FOUND) if is_cut else ""

    def open(self) -> None:
        self._cursor.go_to_node(self.shown[self.index].path(self._cursor.record))
        self.app.back()

    def _load(self) -> list[FoundComment]:
        return self._found
