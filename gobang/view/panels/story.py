"""The panel with the caption of the present move."""

from __future__ import annotations

import tkinter as tk
from typing import Any

from gobang.controller.shell.display import Caption
from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.style import Style
from gobang.view.widgets.paragraph import wrapped
from gobang.view.widgets.plate import Plate

_SIZES = (16, 15, 14, 13, 12, 11)


class CaptionPlate(Plate):
    """A plate that shows a caption: its title, "Computer's notes", and its text in the largest size that fits."""

    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent, style)
        self.caption = Caption("", "")
        self._margin = style.px(10)
        self._top = style.px(32)
        self._title = self.create_text(self._margin, style.px(18), anchor="w", fill=style.theme.accent)
        self._author = self.create_text(0, 0, anchor="e", font=style.font(11), fill=style.theme.quiet)
        self._text = self.create_text(self._margin, self._top, anchor="nw", fill=style.theme.text)
        self.itemconfigure(self._author, text=_("Computer's notes"))
        self.paint(style.theme.panel)

    def show(self, caption: Caption) -> None:
        if caption != self.caption:
            self.caption = caption
            self.arrange()

    def arrange(self) -> None:
        width, height = self.extent
        px = self.style.px
        if not width:
            return
        room = width - 2 * self._margin
        self.coords(self._author, width - self._margin, px(19))
        self.fit_text(self._title, self.caption.title, 16, True, room - self.measure(self._author)[0] - px(4))
        for size in _SIZES:
            font = self.style.font(size)
            self.itemconfigure(self._text, text=wrapped(self, self.caption.text, font, room), font=font, width=room)
            if self._top + self.measure(self._text)[1] <= height - px(4):
                break


class StoryPanel(Panel):
    """A panel with the present move's caption. It keeps its size from move to move, so that nothing else shifts."""

    spare_room = 3

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        self.rowconfigure(0, weight=1)
        self.plate = CaptionPlate(self, screen.style)
        self.plate.grid(sticky="nsew")

    def is_needed(self) -> bool:
        return not self.screen.activity.question()

    def render(self) -> None:
        if self.condition():
            self.plate.show(self.screen.activity.caption())
