"""The notice bar across the top of the window."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Host
from gobang.view.widgets.button import SMALL, Button, ButtonContent
from gobang.view.widgets.paragraph import Paragraph
from gobang.view.widgets.updating import set_shown

_LONGEST_TEXT = 400


class NoticeBar(tk.Frame):
    """The bar that shows what is unsaved, for as long as it is, and the app's first notice, until it is dismissed."""

    def __init__(self, window: Host) -> None:
        style = window.style
        super().__init__(window.root, background=style.theme.accent, padx=style.px(12), pady=style.px(5))
        self.text: Paragraph | None = None
        self._window = window

    def render(self) -> None:
        app = self._window.app
        if app.notices or app.unsaved:
            self.text = self.text or self._build()
            more = f"  (+{len(app.notices) - 1})" if len(app.notices) > 1 else ""
            lines = [shortened(app.unsaved_text(), _LONGEST_TEXT), shortened(app.notice(), _LONGEST_TEXT) + more]
            self.text.show("\n".join(filter(None, lines)))
            set_shown(self._close, app.notices)
        set_shown(self, app.notices or app.unsaved)

    def _build(self) -> Paragraph:
        window = self._window
        style = self._window.style
        close = Button(self, style, ButtonContent(_("OK")), partial(window.command, "dismiss"), SMALL)
        self._close = close
        close.subject = window.app.notice
        close.is_tab_stop = False
        close.repaint()
        close.grid(row=0, column=1, ipadx=style.px(12))
        text = Paragraph(self, style.px(650), background=style.theme.accent, foreground=style.theme.on_accent)
        text.configure(font=style.font(14), justify="left")
        text.grid(row=0, column=0, sticky="w")
        self.columnconfigure(0, weight=1)
        self.bind("<Configure>", lambda event: text.wrap_at(event.width - style.px(110)))
        return text
