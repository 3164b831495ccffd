"""The bar across the top of the window."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Host
from gobang.view.widgets.button import SMALL, Button, Face
from gobang.view.widgets.paragraph import Paragraph
from gobang.view.widgets.updating import set_shown


class NoticeBar(tk.Frame):
    """The app's first notice, until it is dismissed. It stays empty until there is one."""

    def __init__(self, window: Host) -> None:
        style = window.style
        super().__init__(window.root, background=style.theme.accent, padx=style.px(12), pady=style.px(5))
        self.text: Paragraph | None = None
        self._window = window

    def render(self) -> None:
        app = self._window.app
        if app.notices:
            self.text = self.text or self._build()
            more = f"  (+{len(app.notices) - 1})" if len(app.notices) > 1 else ""
            self.text.show(shortened(app.notice(), 400) + more)
        set_shown(self, app.notices)

    def _build(self) -> Paragraph:
        window, style = self._window, self._window.style
        close = Button(self, style, Face(_("OK")), partial(window.command, "dismiss"), SMALL)
        close.subject, close.is_tab_stop = window.app.notice, False
        close.repaint()
        close.pack(side="right", ipadx=style.px(12))
        text = Paragraph(self, style.px(650), background=style.theme.accent, foreground=style.theme.on_accent)
        text.configure(font=style.font(14), justify="left")
        text.pack(side="left")
        self.bind("<Configure>", lambda event: text.wrap_at(event.width - style.px(110)))
        return text
