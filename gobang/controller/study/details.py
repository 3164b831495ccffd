"""The form for a record's details: its players, event, date, result and rule."""

from __future__ import annotations

from typing import Any, NamedTuple

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import record_facts
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.editing import Editor
from gobang.model.record import Line
from gobang.model.rules import Ending, Outcome, Rule
from gobang.model.text import clean_name

RESULTS = {
    "": None,
    "B": Outcome(Colour.BLACK, Ending.UNSTATED),
    "W": Outcome(Colour.WHITE, Ending.UNSTATED),
    "0": Outcome(None, Ending.UNSTATED),
}
_TEXT_FIELDS = ("black", "white", "event", "date")


class DetailsForm(NamedTuple):
    """The values in the fields of the details form."""

    black: str
    white: str
    event: str
    date: str
    result: str  # A key of RESULTS.
    rule: Rule


class Details(Activity):
    """The activity that edits a record's details. Nothing changes until OK, which makes one undoable edit."""

    screen = "details"
    help_topic = "study"
    may_cover_edits = True

    def __init__(self, app: App, editor: Editor) -> None:
        super().__init__()
        self.app = app
        record = editor.record
        self._record = record
        self._editor = editor
        info = record_facts.info(record)
        result = _result_key(record.claimed)
        self.fields = DetailsForm(info.black, info.white, info.event, info.date, result, record.rule)
        self._before = self.fields

    def status(self) -> str:
        line = Line(self._record)
        is_decided = line.outcome_on_board(len(line.turns))
        return _("The last move decides this game, whatever result is chosen here.") if is_decided else ""

    def change(self, field: str, value: Any) -> None:
        self.fields = self.fields._replace(**{field: value})

    def commands(self) -> Handlers:
        return {"keep_details": Handler(self._keep)}

    def _keep(self) -> None:
        record = self._record
        fields = self.fields
        before = self._before
        if fields != before:
            changed_texts = {
                name: clean_name(getattr(fields, name))
                for name in _TEXT_FIELDS
                if getattr(fields, name) != getattr(before, name)
            }
            claimed = record.claimed if fields.result == before.result else RESULTS[fields.result]
            translations = record_facts.translations_of(changed_texts)
            self._editor.set_details(record.info._replace(**changed_texts), claimed, fields.rule, translations)
        self.app.back()


def _result_key(outcome: Outcome | None) -> str:
    if not outcome:
        return ""
    return outcome.winner.value if outcome.winner else "0"
