"""Stepping through a record."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable

from gobang.controller.shell.board_activity import BoardActivity
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen


class SliderPanel(Panel):
    """Where the present move stands in the line. A click or a drag goes there."""

    def __init__(self, screen: Screen[Any], go_to: Callable[[int], None]) -> None:
        super().__init__(screen)
        theme = screen.style.theme
        self._go_to = go_to
        self.slider = tk.Scale(self, orient="horizontal", showvalue=False, takefocus=False, sliderrelief="flat")
        self.slider.configure(borderwidth=0, highlightthickness=0, width=self.px(12), sliderlength=self.px(26))
        self.slider.configure(background=theme.accent, activebackground=theme.text, troughcolor=theme.table)
        self.slider.grid(sticky="ew")
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.slider.bind(sequence, self._slide)

    def render(self) -> None:
        activity: BoardActivity = self.screen.activity
        length = len(activity.moves)
        if self.slider["to"] != length:
            self.slider.configure(to=length)
        self.slider.set(activity.ply)

    def _slide(self, event: tk.Event[tk.Scale]) -> str:
        """Jump to the pointer, where Tk would creep towards it."""
        self._go_to(int(self.tk.call(self.slider, "get", event.x, event.y)))
        return "break"


class StepsPanel(ButtonsPanel):
    """Next, and the other ways to step."""

    def __init__(self, screen: Screen[Any]) -> None:
        buttons = ("first", "|‹"), ("previous", "‹"), ("next", _("Next")), ("last", "›|"), ("autoplay", _("Auto"))
        super().__init__(screen, *buttons, main="next")
        self.row.columnconfigure(2, weight=6)
