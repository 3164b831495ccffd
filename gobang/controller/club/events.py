"""The list of events, and the form for a new one."""

from __future__ import annotations

import time
from functools import partial
from typing import Any

from gobang.controller.club.event_room import EventRoom
from gobang.controller.club.event_sheets import system_name
from gobang.controller.club.sheet import Cell, Sheet, SheetActivity, number
from gobang.controller.play.autosave import today
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.events.event import System
from gobang.model.terms import Terms
from gobang.model.text import clean_name
from gobang.persistence.events import EventFile


class EventList(SheetActivity):
    """The activity that lists the events, the newest first."""

    is_list = True

    def title(self) -> str:
        return _("Events")

    def make_sheet(self) -> Sheet:
        rows = []
        for file in self.app.store.events.all():
            event = file.read()
            if event:
                name = Cell(event.name, partial(self._open, file))
                delete = Cell(_("Delete"), partial(self._ask_to_delete, file, event.name))
                counts = number(len(event.outings())), number(len(event.rounds))
                rows.append([name, Cell(system_name(event.system)), *counts, delete])
        note = _("Click an event to open it.") if rows else _("There are no events yet.")
        return Sheet([_("Event"), _("System"), _("Players"), _("Rounds"), ""], rows, note)

    def main_button(self) -> str:
        return "new_event"

    def commands(self) -> Handlers:
        return {"new_event": Handler(lambda: self.app.visit(NewEvent(self.app)))}

    def _open(self, file: EventFile) -> None:
        self.app.visit(EventRoom(self.app, file))

    def _ask_to_delete(self, file: EventFile, name: str) -> None:
        def delete() -> None:
            file.delete()
            self.enter()

        text = _("Delete the event “{name}” for good? Its games stay in Saved games.").format(name=name)
        self.asked = Question(text, _("Delete"), _("Keep"), delete, is_final=True)


class NewEvent(Activity):
    """The form for a new event: its name, its system and the terms of its games."""

    screen = "new_event"
    help_topic = "club"

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.name = today()
        self.system = System.SWISS
        self.terms = Terms()

    def status(self) -> str:
        if self.system is System.SWISS:
            return _("Players with about equal points meet, for as many rounds as you like")
        return _("Everybody plays everybody once")

    def choose_term(self, field: str, value: Any) -> None:
        self.terms = self.terms.with_choice(field, value)

    def commands(self) -> Handlers:
        return {"start": Handler(self._start)}

    def _start(self) -> None:
        name = clean_name(self.name) or today()
        file = self.app.store.events.new(name, self.system, self.terms, time.strftime("%Y-%m-%d %H:%M:%S"))
        self.app.back()
        self.app.visit(EventRoom(self.app, file))
