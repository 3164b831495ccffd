"""Screens of choices."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Any, Mapping

from gobang.controller.shell.main_menu import CLOCKS, SIZES, THINKING_TIMES, GameOptions
from gobang.controller.shell.sound import MusicPlayer
from gobang.controller.shell.waiting import Waiting
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.rules import Rule
from gobang.model.text import shortened
from gobang.persistence.seats import COMPUTER, ENGINE, PERSON
from gobang.view.screens.screen import A, Screen, set_shown, set_text


class Form(Screen[A]):
    """Titled rows in the middle of the window, over a row of buttons."""

    def begin(self, title: str) -> None:
        px = self.px
        self.form = ttk.Frame(self, style="Panel.TFrame", padding=(px(14), px(6)))
        self.form.place(relx=0.5, rely=0.5, anchor="center", width=px(756))
        self.form.columnconfigure(1, weight=1)
        self.label(self.form, title, font=self.style.font(20, bold=True)).grid(columnspan=2, sticky="w")

    def add(self, title: str, widget: ttk.Widget) -> tuple[ttk.Label, ttk.Widget]:
        row, label = self.form.grid_size()[1], self.label(self.form, title)
        label.grid(row=row, column=0, sticky="w", padx=(0, self.px(14)))
        widget.grid(row=row, column=1, sticky="ew", pady=self.px(2) if title else 0)
        return label, widget

    def end(self, *names: str) -> None:
        buttons = ttk.Frame(self.form, style="Panel.TFrame")
        buttons.grid(columnspan=2, sticky="e", pady=(self.px(8), 0))
        for name in names:
            main = name == names[0] and len(names) > 1
            button = self.button(buttons, name, kind="Accent" if main else "Plain")
            button.pack(side="left", ipadx=self.px(40 if main else 16), padx=(self.px(6), 0))


class OptionsScreen(Form[GameOptions]):
    def build(self) -> None:
        self.begin(_("New game"))
        self.fields, self._programs = {}, {}
        for colour in Colour:
            side, row = colour.name.lower(), ttk.Frame(self.form, style="Panel.TFrame")
            row.columnconfigure((0, 1), weight=1, uniform="halves")
            seats = {PERSON: _("Person"), COMPUTER: _("Computer"), ENGINE: _("Engine…")}
            self._choice(f"{side}_seat", seats, row).grid(row=0, column=0, sticky="ew")
            name = getattr(self.activity.choices, f"{side}_name")
            self.fields[side] = self.field(row, name, partial(self.activity.choose, f"{side}_name"))
            self._programs[side] = self.paragraph(row, self.px(290), quiet=True)
            for widget in (self.fields[side], self._programs[side]):
                widget.grid(row=0, column=1, sticky="ew", padx=(self.px(8), 0))
            self.add(wording.colour(colour), row)
        self._levels = self.add(_("Level"), self._choice("level", {n: wording.level(n) for n in wording.LEVELS}))
        times = {seconds: _("{seconds} s").format(seconds=seconds) for seconds in THINKING_TIMES}
        self._times = self.add(_("Thinks for"), self._choice("seconds", times))
        self.add(_("Rule"), self._choice("rule", {rule.value: wording.rule(rule) for rule in Rule}))
        self._brief = self.label(self.form, quiet=True)
        self.add("", self._brief)
        self.add(_("Board"), self._choice("size", {size: f"{size}×{size}" for size in SIZES}))
        self.add(_("Clock"), self._choice("clock", {text: wording.clock(text) for text in CLOCKS}))
        self.add(
            _("Opening"), self._choice("swap2", {False: _("Free"), True: _("Swap2: fairer between strong players")})
        )
        self.end("start", "back")

    def render(self) -> None:
        super().render()
        choices, seats = self.activity.choices, self.activity.seats
        about = {COMPUTER: wording.level_in_brief(choices.level), ENGINE: shortened(Path(choices.engine).name, 36)}
        for side, field in self.fields.items():
            seat = getattr(choices, f"{side}_seat")
            set_shown(field, seat == PERSON)
            set_shown(self._programs[side], seat != PERSON)
            self._programs[side].show(about.get(seat, ""))
        for widget in self._levels:
            set_shown(widget, COMPUTER in seats)
        for widget in self._times:
            set_shown(widget, ENGINE in seats or (COMPUTER in seats and choices.level == max(wording.LEVELS)))
        set_text(self._brief, wording.rule_in_brief(Rule(choices.rule)))

    def take_focus(self) -> None:
        people = [
            field for side, field in self.fields.items() if getattr(self.activity.choices, f"{side}_seat") == PERSON
        ]
        (people[0] if people else self).focus_set()

    def _choice(self, setting: str, options: Mapping[Any, str], parent: ttk.Frame | None = None) -> ttk.Frame:
        def current() -> object:
            return getattr(self.activity.choices, setting)

        return self.choice(parent or self.form, options, current, partial(self.activity.choose, setting))


class MusicScreen(Form[MusicPlayer]):
    def build(self) -> None:
        self.begin(_("Music"))
        self._title = self.label(self.form, width=1, font=self.style.font(15, bold=True))
        self.add(_("Track"), self._title)
        self._controls = self.row(self.form, "music", "next_track", "shuffle")
        self.add(" ", self._controls)
        self.add(_("Play from"), self.row(self.form, "music_files", "music_folder", "own_music"))
        self._volume = self.add(" ", self.row(self.form, "quieter", "louder", "muted", "effects"))[0]
        self.end("back")

    def render(self) -> None:
        super().render()
        app = self.window.app
        set_text(self._title, app.sound.title() if app.sound else "")
        set_text(self._volume, _("Volume {percent}%").format(percent=app.settings.volume))

    def take_focus(self) -> None:
        self._controls.grid_slaves(column=0)[0].focus_set()


class WaitingScreen(Form[Waiting[Any]]):
    def build(self) -> None:
        self.begin(shortened(self.activity.name, 50))
        trough = ttk.Frame(self.form, style="Card.TFrame", height=self.px(12))
        self._bar = ttk.Frame(trough, style="Notice.TFrame")
        self.add("", trough)
        self.button(self.form, "back", _("Cancel")).grid(columnspan=2, sticky="e", ipadx=self.px(16), pady=self.px(8))

    def render(self) -> None:
        super().render()
        self._bar.place(relwidth=self.activity.progress, relheight=1)
