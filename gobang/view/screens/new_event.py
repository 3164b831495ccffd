"""The form for a new event."""

from __future__ import annotations

from functools import partial
from typing import Any, Mapping

from gobang.controller.club.event_sheets import system_name
from gobang.controller.club.events import NewEvent
from gobang.controller.play.new_game import CLOCKS, SIZES
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.model.events.event import System
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.rules import Rule
from gobang.view.screens.form import Form


class NewEventScreen(Form[NewEvent]):
    """The form with an event's name and system, and the rule, board, clock and opening of its games."""

    def build(self) -> None:
        form = self.activity
        self.begin(_("New event"))
        self.name_field = self.field(self.form, form.name, partial(setattr, form, "name"))
        self.add(_("Event"), self.name_field)
        systems = {system: system_name(system) for system in System}
        self.add(_("System"), self.choice(self.form, systems, lambda: form.system, partial(setattr, form, "system")))
        self._add_term(_("Rule"), "rule", {rule: wording.rule(rule) for rule in Rule})
        self._add_term(_("Board"), "size", {size: f"{size}×{size}" for size in SIZES})
        self._add_term(_("Clock"), "clock", {clock: wording.clock(clock) for clock in CLOCKS})
        self._add_term(_("Opening"), "opening", {rule: opening_rules.name(rule) for rule in OPENING_RULES.values()})
        self.end("start")

    def take_focus(self) -> None:
        self.name_field.selection_range(0, "end")
        self.name_field.focus_set()

    def _add_term(self, title: str, term: str, options: Mapping[Any, str]) -> None:
        form = self.activity
        self.add(
            title, self.choice(self.form, options, lambda: getattr(form.terms, term), partial(form.choose_term, term))
        )
