"""The panel with the caption of the present move."""

from __future__ import annotations

import tkinter as tk
from typing import Any

from gobang.controller.shell.display import Caption
from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.linked_text import LinkedText
from gobang.view.widgets.plate import Plate

_SIZES = (16, 15, 14, 13, 12, 11)


class CaptionPlate(Plate):
    """A plate that shows a caption: its title, "Computer's notes", and its text in the largest size that fits."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any]) -> None:
        style = screen.style
        super().__init__(parent, style)
        self.caption = Caption("", "")
        self._margin = style.px(10)
        self._top = style.px(32)
        self._title = self.create_text(self._margin, style.px(18), anchor="w", fill=style.theme.accent)
        self._author = self.create_text(0, 0, anchor="e", font=style.font(11), fill=style.theme.quiet)
        self.itemconfigure(self._author, text=_("Computer's notes"))
        self.paint(style.theme.panel)
        self.text = LinkedText(self, screen, length=1)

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
        free_height = height - self._top - px(4)
        self.text.wrap_at(room)
        self.text.place(x=self._margin, y=self._top, width=room, height=max(1, free_height))
        fonts = [self.style.font(size) for size in _SIZES] + [self.style.pixel_font(px(_SIZES[-1]))]
        fitting = (font for font in fonts if self.text.height_of(self.caption.text, font) <= free_height)
        self.text.show(self.caption.text, next(fitting, fonts[-1]))


class StoryPanel(Panel):
    """A panel with the present move's caption. It keeps its size from move to move, so that nothing else shifts."""

    spare_room = 3

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        self.rowconfigure(0, weight=1)
        self.plate = CaptionPlate(self, screen)
        self.plate.grid(sticky="nsew")

    def is_needed(self) -> bool:
        return not self.screen.activity.question()

    def render(self) -> None:
        if self.condition():
            self.plate.show(self.screen.activity.caption())
