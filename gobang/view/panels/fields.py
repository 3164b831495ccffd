"""The panels with a text field in a game: one for a typed move, and one for chat."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Callable

from gobang.controller.play.activity import Play
from gobang.controller.shell.catalogue import CATALOGUE
from gobang.i18n import _
from gobang.view.drag_scrolling import add_scrolling
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Button, ButtonContent
from gobang.view.widgets.updating import set_content

_AIMING_KEYS = {key for name in ("up", "down", "left", "right") for key in CATALOGUE[name].keys.split()}
_PLACING_KEYS = CATALOGUE["place"].keys.split()


class _FieldPanel(Panel):
    """A panel with a text field. Enter sends the text; Esc, or Enter in the empty field, returns to the board."""

    def __init__(self, screen: Screen[Any], name: str, send: Callable[[str], None], width: int) -> None:
        super().__init__(screen)
        self.field = screen.field(self, "", lambda text: None, width)
        self._field_name = name
        self._send = send

    def focus_field(self, name: str, text: str) -> None:
        if name == self._field_name:
            self.screen.style.uses_keyboard = True
            self.screen.render()
            self.update_idletasks()  # Until the field is laid out, it cannot take the focus.
            self.field.insert("end", text)
            self.field.focus_set()

    def unsent_text(self) -> dict[str, str]:
        is_in_use = self.field.get() or self.screen.window.focus() is self.field
        return {self._field_name: self.field.get()} if is_in_use else {}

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
    """A panel with the field for typing a move such as H8. It shows only while the keyboard is in use."""

    def __init__(self, screen: Screen[Play]) -> None:
        super().__init__(screen, "move", screen.activity.place_typed, width=4)
        self._play = screen.activity
        self._letter = ""  # The last key that was pressed on the board, if it was a letter.
        self._has_aimed = False  # The pointer has been moved since a key last placed a stone.
        screen.label(self, _("Type a move") + " (T)", quiet=True).pack(side="left", padx=(self.px(4), self.px(8)))
        self.field.pack(fill="both", expand=True)

    def is_needed(self) -> bool:
        play = self._play
        question = self._play.question()
        is_busy = not play.wants_a_point or (question and not question.interrupts)
        return self.screen.style.uses_keyboard and not is_busy

    def handle_key(self, key: str) -> bool:
        window = self.screen.window
        if window.focus() is self.screen:
            return self._begins_a_move(key)
        if window.focus() is self.field and key in ("Ctrl+Z", "Ctrl+H", "F1", "F3"):
            return window.press(key)
        return super().handle_key(key)

    def _begins_a_move(self, key: str) -> bool:
        """Move a point that is typed on the board into the field at its first digit, and return whether it was moved.

        Enter then plays the typed point, and not the one under the pointer. J names a column too, so it places a stone
        only after the pointer has been moved.
        """
        letter = self._letter
        self._letter = key.lower() if len(key) == 1 and key.isalpha() else ""
        names_a_column = key == "J" and not self._has_aimed
        self._has_aimed = key in _AIMING_KEYS or (self._has_aimed and key not in _PLACING_KEYS and not key.isdecimal())
        if not ((key.isdecimal() or names_a_column) and self._play.can_place() and self.is_needed()):
            return False
        self.field.delete(0, "end")
        self.focus_field("move", "j" if names_a_column else letter + key)
        return True


class ChatPanel(_FieldPanel):
    """A panel under the board with the chat so far and a field for more. Its height never changes with the chat."""

    is_under_the_board = True

    def __init__(self, screen: Screen[Play]) -> None:
        super().__init__(screen, "chat", screen.activity.say, width=14)
        px = self.px
        theme = screen.style.theme
        self.configure(padx=px(8), pady=px(2), height=px(56))
        self.pack_propagate(False)
        Button(self, screen.style, ButtonContent(_("Send")), self.submit, SMALL).pack(side="right", padx=(px(4), 0))
        self.field.pack(side="right")
        screen.label(self, _("Chat"), quiet=True).pack(side="right", padx=px(6))
        self._said = tk.Text(self, width=1, wrap="word", font=screen.style.font(13), state="disabled", takefocus=False)
        self._said.configure(background=theme.table, foreground=theme.text, borderwidth=0, highlightthickness=0)
        add_scrolling(screen, self, self._said).pack(side="right", fill="y")
        self._said.pack(side="left", fill="both", expand=True)

    def render(self) -> None:
        if set_content(self._said, "\n".join(self.screen.activity.chat_lines())):
            self._said.see("end")
