"""The fields of a game: for a typed move, and for chat."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Callable

from gobang.controller.play import words
from gobang.controller.play.activity import Play
from gobang.controller.play.seats import Chat
from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button
from gobang.view.widgets.updating import set_content, set_shown, set_text


class _FieldPanel(Panel):
    """Enter sends what its field holds. Esc, or Enter in the empty field, returns to the board."""

    def __init__(self, screen: Screen[Any], name: str, send: Callable[[str], None], width: int) -> None:
        super().__init__(screen)
        self.field = screen.field(self, "", lambda text: None, width)
        self._field_name = name
        self._send = send

    def focus_field(self, name: str) -> None:
        if name == self._field_name:
            self.field.focus_set()

    def handle_key(self, key: str) -> bool:
        if self.screen.window.focus() is not self.field or key not in ("Enter", "Esc"):
            return False
        if key == "Enter" and self.field.get():
            self.submit()
        else:
            self.field.delete(0, "end")
            self.screen.take_focus()
        return True

    def submit(self) -> None:
        text = self.field.get()
        self.field.delete(0, "end")
        self.screen.window.act(partial(self._send, text))


class TypedMovePanel(_FieldPanel):
    """The field for a point such as h8, and Pause in a game with clocks."""

    def __init__(self, screen: Screen[Play]) -> None:
        super().__init__(screen, "move", screen.activity.place_typed, width=4)
        self._play = screen.activity
        self._letter = ""  # that was typed last, on the board
        screen.label(self, _("Type a move") + " (T)", quiet=True).pack(side="left", padx=(0, self.px(8)))
        self._pause = screen.button(self, "pause")
        if self._play.live.state.clocks:
            self._pause.pack(side="right", padx=(self.px(4), 0))
        self.field.pack(fill="both", expand=True)

    def render(self) -> None:
        live = self._play.live
        set_shown(self, not live.game.outcome and not self.screen.commands.is_enabled("take_black"))
        set_text(self._pause, _("Resume") if live.timekeeper.paused else _("Pause"))

    def handle_key(self, key: str) -> bool:
        window = self.screen.window
        if window.focus() is self.screen:
            return self._begins_a_move(key)
        if window.focus() is self.field and key in ("Ctrl+Z", "Ctrl+H", "F3"):
            return window.press(key)
        return super().handle_key(key)

    def _begins_a_move(self, key: str) -> bool:
        """A point that is typed on the board goes to the field, so that Enter plays it and not the pointer's."""
        letter = self._letter
        self._letter = key.lower() if len(key) == 1 and key.isalpha() else ""
        if not (key.isdecimal() and self._play.can_place()):
            return False
        self.field.delete(0, "end")
        self.field.insert(0, letter + key)
        self.field.focus_set()
        return True


class ChatPanel(_FieldPanel):
    """What was said, and the field to say more. However much is said, the board keeps its size."""

    is_under_the_board = True

    def __init__(self, screen: Screen[Play], chat: Chat) -> None:
        super().__init__(screen, "chat", chat.say, width=14)
        px, theme = self.px, screen.style.theme
        self.configure(padding=(px(8), px(2)), height=px(56))
        self.pack_propagate(False)
        Button(self, _("Send"), self.submit).pack(side="right", padx=(px(4), 0))
        self.field.pack(side="right")
        screen.label(self, _("Chat"), on="Table", quiet=True).pack(side="right", padx=px(6))
        self._said = tk.Text(self, width=1, wrap="word", font=screen.style.font(13), state="disabled", takefocus=False)
        self._said.configure(background=theme.table, foreground=theme.text, borderwidth=0, highlightthickness=0)
        screen.scrollbar(self, self._said).pack(side="right", fill="y")
        self._said.pack(side="left", fill="both", expand=True)

    def render(self) -> None:
        if set_content(self._said, "\n".join(words.chat(self.screen.activity.live))):
            self._said.see("end")
