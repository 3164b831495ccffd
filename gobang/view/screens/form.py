"""The frame of a screen of choices."""

from __future__ import annotations

from tkinter import ttk

from gobang.view.screens.screen import A, Screen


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
