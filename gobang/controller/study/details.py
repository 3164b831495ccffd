"""Editing what a record says of its game."""

from __future__ import annotations

from typing import Any, NamedTuple

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import record_facts
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.editing import Editor
from gobang.model.record import Line, Record
from gobang.model.rules import Ending, Outcome, Rule
from gobang.model.text import clean_name

RESULTS = {"": None, **{key: Outcome(winner, Ending.UNSTATED) for key, winner in zip("BW0", [*Colour, None])}}
_TEXTS = ("black", "white", "event", "date")


class DetailsForm(NamedTuple):
    """The form."""

    black: str
    white: str
    event: str
    date: str
    result: str  # a key of RESULTS
    rule: Rule


class Details(Activity):
    """Nothing changes until OK, and then it is one edit."""

    screen = "details"
    help_topic = "files"
    may_cover_edits = True

    def __init__(self, app: App, record: Record, editor: Editor) -> None:
        super().__init__()
        self.app = app
        self._record = record
        self._editor = editor
        info, claimed = record_facts.info(record), record.claimed
        result = "" if not claimed else claimed.winner.value if claimed.winner else "0"
        self.fields = self._before = DetailsForm(info.black, info.white, info.event, info.date, result, record.rule)

    def status(self) -> str:
        line = Line(self._record)
        is_decided = line.outcome_on_board(len(line.turns))
        return _("The last move decides this game, whatever result is chosen here.") if is_decided else ""

    def change(self, field: str, value: Any) -> None:
        self.fields = self.fields._replace(**{field: value})

    def commands(self) -> Handlers:
        return {"keep_details": Handler(self._keep)}

    def _keep(self) -> None:
        record, fields, before = self._record, self.fields, self._before
        if fields != before:
            texts = {
                name: clean_name(getattr(fields, name))
                for name in _TEXTS
                if getattr(fields, name) != getattr(before, name)
            }
            claimed = record.claimed if fields.result == before.result else RESULTS[fields.result]
            translations = record_facts.translations_of(texts)
            self._editor.set_details(record, record.info._replace(**texts), claimed, fields.rule, translations)
        self.app.back()
