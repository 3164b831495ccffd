"""The form for a new game."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from typing import Any, Mapping

from gobang.controller.play.new_game import CLOCKS, SIZES, THINKING_TIMES, GameOptions
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.rules import Rule
from gobang.model.seats import COMPUTER, ENGINE, LEVELS, PERSON
from gobang.model.text import shortened
from gobang.view.screens.form import Form
from gobang.view.widgets.updating import set_shown, set_text

_LONGEST_ENGINE_NAME = 36


class OptionsScreen(Form[GameOptions]):
    """The form with all the options of a new game: the seats, level, rule, board, clock and opening rule."""

    def build(self) -> None:
        self.begin(_("Options"))
        self.fields = {}
        self._programs = {}
        self._for_tournaments: list[tk.Widget] = []
        for colour in Colour:
            side = colour.name.lower()
            row = self.frame(self.form)
            row.columnconfigure((0, 1), weight=1, uniform="halves")
            seats = {PERSON: _("Person"), COMPUTER: _("Computer"), ENGINE: _("Engine…")}
            seat_row = self._choice(f"{side}_seat", seats, row)
            seat_row.grid(row=0, column=0, sticky="ew")
            self._for_tournaments.append(seat_row.grid_slaves(column=len(seats) - 1)[0])
            name = getattr(self.activity.choices, f"{side}_name")
            self.fields[side] = self.field(row, name, partial(self.activity.choose, f"{side}_name"))
            self._programs[side] = self.paragraph(row, self.px(290), quiet=True)
            for widget in (self.fields[side], self._programs[side]):
                widget.grid(row=0, column=1, sticky="ew", padx=(self.px(8), 0))
            self.add(wording.colour(colour), row)
        self._levels = self.add(_("Level"), self._choice("level", {n: wording.level(n) for n in wording.LEVELS}))
        times = {seconds: _("{seconds} s").format(seconds=seconds) for seconds in THINKING_TIMES}
        self._times = self.add(_("Thinks for"), self._choice("seconds", times))
        self.add(_("Rule"), self._choice("rule", {rule: wording.rule(rule) for rule in Rule}))
        self._brief = self.label(self.form, quiet=True)
        self.add("", self._brief)
        self.add(_("Board"), self._choice("size", {size: f"{size}×{size}" for size in SIZES}))
        clocks = {clock: wording.clock(clock) for clock in CLOCKS}
        self._for_tournaments += self.add(_("Clock"), self._choice("clock", clocks))
        openings = {rule: opening_rules.name(rule) for rule in OPENING_RULES.values()}
        self._for_tournaments += self.add(_("Opening"), self._choice("opening", openings))
        last_row = self.last_row()
        self.end("start", last_row)
        corner = self.frame(last_row)
        corner.pack(side="left")
        self._opening_in_brief = self.paragraph(corner, self.px(440), quiet=True)
        self._opening_in_brief.grid()
        self._for_tournaments.append(self._opening_in_brief)
        self._tournament = self.button(corner, "tournament", kind="card")
        self._tournament.grid()

    def render(self) -> None:
        super().render()
        choices = self.activity.choices
        seats = self.activity.choices.seat_kinds
        engine = shortened(Path(choices.engine).name, _LONGEST_ENGINE_NAME)
        about = {COMPUTER: wording.level_in_brief(choices.level), ENGINE: engine}
        for side, field in self.fields.items():
            seat = getattr(choices, f"{side}_seat")
            set_shown(field, seat == PERSON)
            set_shown(self._programs[side], seat != PERSON)
            self._programs[side].show(about.get(seat, ""))
        for widget in self._levels:
            set_shown(widget, COMPUTER in seats)
        for widget in self._times:
            set_shown(widget, ENGINE in seats or (COMPUTER in seats and choices.level == LEVELS[-1]))
        set_shown(self._tournament, not self.activity.shows_tournament)
        for widget in self._for_tournaments:
            set_shown(widget, self.activity.shows_tournament)
        set_text(self._brief, wording.rule_in_brief(choices.rule))
        self._opening_in_brief.show(opening_rules.in_brief(choices.opening))

    def take_focus(self) -> None:
        for side, field in self.fields.items():
            if getattr(self.activity.choices, f"{side}_seat") == PERSON:
                field.focus_set()
                return
        self.focus_set()

    def _choice(self, setting: str, options: Mapping[Any, str], parent: tk.Frame | None = None) -> tk.Frame:
        def current() -> object:
            return getattr(self.activity.choices, setting)

        return self.choice(parent or self.form, options, current, partial(self.activity.choose, setting))
