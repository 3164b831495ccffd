"""The screen that is shown during a long read or write."""

from __future__ import annotations

import tkinter as tk
from typing import Any

from gobang.controller.shell.waiting import Waiting
from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.form import Form

_LONGEST_TITLE = 50


class WaitingScreen(Form[Waiting[Any]]):
    """The screen of a long read or write, with a progress bar and Cancel."""

    def build(self) -> None:
        self.begin(shortened(self.activity.name, _LONGEST_TITLE))
        trough = tk.Frame(self.form, background=self.style.theme.control, height=self.px(12))
        self._bar = tk.Frame(trough, background=self.style.theme.accent)
        self.add("", trough)
        self.button(self.form, "back", _("Cancel")).grid(columnspan=2, sticky="e", ipadx=self.px(16), pady=self.px(8))

    def render(self) -> None:
        super().render()
        self._bar.place(relwidth=self.activity.progress, relheight=1)
