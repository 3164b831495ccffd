"""The base of the screens that step through a record."""

from __future__ import annotations

import sys
import tkinter as tk
from functools import partial
from typing import TypeVar

from gobang.controller.records.record_activity import RecordActivity
from gobang.i18n import _
from gobang.view.panels.buttons import NextStepPanel
from gobang.view.panels.panel import Panel
from gobang.view.screens.board import BoardScreen

R = TypeVar("R", bound=RecordActivity)
_NOTCH = 1 if sys.platform == "darwin" else 120  # The `delta` of an event for one notch of the wheel.
_WHEEL_BUTTONS = {4: -1, 5: 1}  # X11 reports a notch up as button 4, and a notch down as button 5.


class RecordScreen(BoardScreen[R]):
    """A board screen whose panels and wheel can move the record's cursor."""

    def build(self) -> None:
        super().build()
        self._turned = 0.0  # A touchpad turns the wheel by less than a notch.
        for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            self.board.bind(sequence, self._wheel)

    def _wheel(self, event: tk.Event[tk.Misc]) -> None:
        self._turned += _WHEEL_BUTTONS.get(event.num, -event.delta / _NOTCH)
        steps = int(self._turned)
        self._turned -= steps
        if steps and not self.activity.question():
            self.go_to(self.activity.ply + steps)

    def go_to(self, ply: int) -> None:
        self.window.act(partial(self.activity.go_to, ply))

    def finish_panel(self) -> Panel:
        """Return the panel with the button that shows the computer's winning finish.

        List it above the steps, so that it never appears under a mouse that is clicking Next.
        """

        def is_shown() -> bool:
            if not self.commands.is_enabled("finish") or self.activity.question():
                return False
            return not self.commands.is_checked("analysis")

        return NextStepPanel(self, "finish").when(is_shown)

    def key_hint(self) -> str:
        return _("Ctrl+F shows the finish") if self.commands.is_enabled("finish") else ""
