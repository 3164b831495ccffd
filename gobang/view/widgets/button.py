"""The button."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Callable

from gobang.view.input_filter import Clickable
from gobang.view.keys import has_control


class Button(ttk.Button, Clickable):
    """A button that Enter presses too. `subject` tells what it acts on now, where its label does not."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        command: Callable[[], object],
        kind: str = "Plain",
        subject: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, text=text, style=f"{kind}.TButton", command=command)
        self.subject = subject
        for key in ("<space>", "<Return>", "<KP_Enter>"):
            self.bind(key, self._pressed)

    def meaning(self, x: int, y: int) -> object:
        return self.subject() if self.subject else str(self["text"])

    def _pressed(self, event: tk.Event[tk.Misc]) -> str | None:
        if has_control(int(event.state)):  # Ctrl+Enter is a command, and Ctrl+Space switches the input method.
            return "break" if event.keysym == "space" else None
        self.invoke()
        return "break"  # The key is used up, and the window may be gone.
