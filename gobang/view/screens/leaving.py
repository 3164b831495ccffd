"""The screen that is shown before leaving with something unsaved."""

from __future__ import annotations

from gobang.controller.home.leaving import Leaving
from gobang.i18n import _
from gobang.view.screens.form import Form
from gobang.view.widgets.button import LARGE


class LeavingScreen(Form[Leaving]):
    """The screen that offers to save elsewhere, stay or leave. The notice above it says what is unsaved, and why."""

    def build(self) -> None:
        self.begin(self.activity.title())
        self._advice = self.paragraph(self.form, self.px(730))
        self._advice.grid(columnspan=2, sticky="w", pady=self.px(8))
        row = self.last_row()
        has_games = self.activity.has_games
        buttons = []
        if has_games:
            buttons.append(self.button(row, "save_elsewhere", kind="accent", proportions=LARGE))
        buttons.append(self.button(row, "back", _("Stay"), "plain" if has_games else "accent", LARGE))
        buttons.append(self.button(row, "leave_unsaved", proportions=LARGE))
        self.side_by_side(buttons)
        self._usual = buttons[0]

    def render(self) -> None:
        super().render()
        self._advice.show(self.activity.advice())

    def take_focus(self) -> None:
        self._usual.focus_set()
