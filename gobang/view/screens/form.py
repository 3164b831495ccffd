"""The base of the screens that are forms."""

from __future__ import annotations

import tkinter as tk

from gobang.view.screens.screen import A, Screen
from gobang.view.widgets.button import LARGE, Button, Proportions


class Form(Screen[A]):
    """A screen of labelled rows in the middle of the window, over a row of buttons."""

    def begin(self, title: str) -> None:
        """Make the frame `form`, with the title as its first row."""
        self.form = self.frame(self)
        self.form.place(relx=0.5, rely=0.5, anchor="center", width=self.px(736))
        self.form.columnconfigure(1, weight=1)
        self.title(self.form, title).grid(columnspan=2, sticky="w", pady=(0, self.px(6)))

    def add(self, title: str, widget: tk.Widget) -> tuple[tk.Label, tk.Widget]:
        """Add a row with a label and a widget to the form, and return both."""
        row = self.form.grid_size()[1]
        label = self.label(self.form, title)
        label.grid(row=row, column=0, sticky="w", padx=(0, self.px(14)))
        widget.grid(row=row, column=1, sticky="ew", pady=self.px(3) if title else 0)
        return label, widget

    def last_row(self) -> tk.Frame:
        """Add an empty row across the whole form, for its buttons, and return it."""
        row = self.frame(self.form)
        row.grid(columnspan=2, sticky="ew", pady=(self.px(8), 0))
        return row

    def end(self, main: str, row: tk.Frame | None = None) -> Button:
        """Add Back and a large button for the command `main` to `row` or to a new row, and return the large button."""
        px = self.px
        row = row or self.last_row()
        back = self.button(row, "back", proportions=Proportions(height=LARGE.height))
        button = self.button(row, main, kind="accent", proportions=LARGE)
        button.pack(side="right", ipadx=px(40), padx=(px(6), 0))
        back.pack(side="right", ipadx=px(16))
        return button
