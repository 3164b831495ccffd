"""The panels that show and edit the comment on the present move."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Callable

from gobang.i18n import _
from gobang.view.focus import pass_on_tab
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.plate import Box
from gobang.view.widgets.updating import set_content

_LONGEST_MEASURED = 2000  # Only this many characters of a comment count towards the panel's height.
_FEWEST_LINES_ALLOWED = 2
_EDITOR_LINES = 5


class CommentPanel(Panel):
    """A panel that shows the present move's comment, if it has one. A short comment leaves room to the move list."""

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        theme = screen.style.theme
        box = Box(self, screen.style, padding=5)
        self._box = box
        box.grid(row=1, sticky="ew")
        box.columnconfigure(0, weight=1)
        self.text = tk.Text(box, width=1, height=3, wrap="word", font=screen.style.font(14), takefocus=False)
        self.text.configure(background=theme.panel, foreground=theme.text, borderwidth=0, highlightthickness=0)
        self.text.configure(padx=self.px(5), pady=self.px(2))
        self.text.grid(row=1, column=0, sticky="ew")
        screen.scrollbar(box, self.text).grid(row=1, column=1, sticky="ns")
        screen.bind("<Configure>", lambda event: self._fit(), add=True)

    def is_needed(self) -> bool:
        return bool(self.screen.activity.comment()) and not self.screen.activity.question()

    def render(self) -> None:
        if self.condition() and set_content(self.text, self.screen.activity.comment()):
            self._fit()

    def handle_key(self, key: str) -> bool:
        is_cut = self.winfo_manager() and self.text.yview() != (0.0, 1.0)
        if key not in ("PgUp", "PgDn") or not is_cut:
            return False
        self.text.yview_scroll(1 if key == "PgDn" else -1, "pages")
        return True

    def _fit(self) -> None:
        lines_that_fit = (self.screen.winfo_height() - self.px(370)) // self.px(30)
        most = max(_FEWEST_LINES_ALLOWED, lines_that_fit)
        self.text.configure(height=min(most, self._lines_needed()))

    def _lines_needed(self) -> int:
        font = self.screen.style.font(14)
        room = self.width - self.px(56)
        count = 0
        for line in self.screen.activity.comment()[:_LONGEST_MEASURED].splitlines():
            width = int(self.tk.call("font", "measure", font, "-displayof", self, line))
            count += 1 + width // room
        return count


class CommentEditor(CommentPanel):
    """A panel in which the present move's comment is typed. Until Esc leaves it, it takes every key but Ctrl+S."""

    def __init__(self, screen: Screen[Any], on_change: Callable[[str], None]) -> None:
        super().__init__(screen)
        theme = screen.style.theme
        self._on_change = on_change
        self.text.configure(insertbackground=theme.text, takefocus=True)
        self.text.bind("<<Modified>>", self._typed)
        self.text.bind("<FocusIn>", lambda event: self._box.ring(theme.accent))
        self.text.bind("<FocusOut>", lambda event: self._box.ring(""))
        pass_on_tab(self.text)
        screen.label(self, _("Comment on this move"), quiet=True).grid(row=0, sticky="w")

    def is_needed(self) -> bool:
        return not self.screen.activity.question()

    def render(self) -> None:
        comment = self.screen.activity.own_comment()
        is_ahead = self.text.edit_modified()  # Something was typed, and its event has not come yet.
        if self.condition() and not is_ahead and self.text.get("1.0", "end-1c") != comment:
            self.text.replace("1.0", "end", comment)
            self.text.edit_modified(False)
        if not self.condition() and self.screen.window.focus() is self.text:
            self.screen.take_focus()

    def handle_key(self, key: str) -> bool:
        if self.screen.window.focus() is not self.text:
            return super().handle_key(key)
        if key == "Esc":
            self.screen.take_focus()
        return key != "Ctrl+S"

    def unsent_text(self) -> dict[str, str]:
        return {"comment": ""} if self.screen.window.focus() is self.text else {}

    def focus_field(self, name: str, text: str) -> None:
        if name == "comment":
            self.text.focus_set()

    def _lines_needed(self) -> int:
        return _EDITOR_LINES

    def _typed(self, event: object) -> None:
        if self.text.edit_modified():
            self.text.edit_modified(False)
            typed = self.text.get("1.0", "end-1c")
            if self.condition() and typed != self.screen.activity.own_comment():
                self.screen.window.act(partial(self._on_change, typed))
