"""The card on which a screen says something or asks its question."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from gobang.i18n import _
from gobang.view.screens.screen import Screen
from gobang.view.widgets.updating import set_shown


class Card(ttk.Frame):
    """A message, or the activity's question with its answers. It hides when there is neither."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], width: int) -> None:
        px = screen.px
        super().__init__(parent, style="Card.TFrame", padding=px(8))
        self._screen = screen
        self._asked: object = None
        self.columnconfigure((0, 1), weight=1, uniform="answers")
        self.text = screen.paragraph(self, width - px(30), on="Card", width=1)
        self.text.grid(row=0, columnspan=2, sticky="ew")
        self.entry = screen.field(self, "", lambda text: setattr(screen.activity, "typed", text))
        self.entry.grid(row=1, columnspan=2, sticky="ew", pady=(px(6), 0))
        self.yes = screen.button(self, "yes")
        self.no = screen.button(self, "no")
        self.neither = screen.button(self, "withdraw", _("Cancel"), kind="Dark")
        self.yes.subject = self.no.subject = self.neither.subject = lambda: self._asked
        self.yes.grid(row=2, column=0, sticky="ew", pady=(px(8), 0), padx=(0, px(3)))
        self.no.grid(row=2, column=1, sticky="ew", pady=(px(8), 0), padx=(px(3), 0))
        self.neither.grid(row=3, columnspan=2, sticky="ew", pady=(px(5), 0))

    def render(self, message: str = "") -> None:
        activity = self._screen.activity
        question = activity.question()
        self.text.show(question.text if question else message)
        set_shown(self, question or message)
        set_shown(self.yes, question)
        set_shown(self.no, question)
        set_shown(self.neither, activity.can_withdraw())
        set_shown(self.entry, question and question.wants_text)
        before, self._asked = self._asked, question and (question.wants_text or question.text)
        if not question or self._asked == before:
            return
        usual = self.no if question.is_final else self.yes
        for button, text in ((self.yes, question.yes), (self.no, question.no)):
            button.configure(text=text, style="Accent.TButton" if button is usual else "Dark.TButton")
        self.update_idletasks()  # Until they are laid out, the answers cannot take the focus.
        if question.wants_text:
            typed = activity.typed
            self.entry.delete(0, "end")
            self.entry.insert(0, typed)
            self.entry.selection_range(0, "end")
            self.entry.focus_set()
        elif not question.interrupts:
            usual.focus_set()
        elif self._screen.window.focus() in self.children.values():  # The last question left it there.
            self._screen.take_focus()
