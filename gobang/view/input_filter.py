"""The filter that all clicks and keys pass through first, so that no widget needs a guard of its own.

A click counts only on what was there when its double click began. The second half of a double click therefore does
nothing to a button, a question or a position that the first half brought under the mouse.

Text from an input method stays text, whichever function key Tk takes it for.
Each key and click also claims the right of way, so that searches and saves wait for its answer.
"""

from __future__ import annotations

import time
import tkinter as tk
from tkinter import ttk
from typing import Callable, NamedTuple

from gobang import right_of_way
from gobang.view import system
from gobang.view.keys import is_text_in_disguise

POPUP_CLOSED = "<<PopupClosed>>"  # This event is generated on the root once a menu or a dialog has closed.
_TAG = "InputFilter"
_MODIFIERS = ("Shift", "Control", "Alt", "Meta", "Super", "Win", "Caps", "Num")
_PUT_TAG_FIRST = f'if {{"{_TAG}" ni [bindtags %W]}} {{bindtags %W [linsert [bindtags %W] 0 {_TAG}]}}'


class Clickable:
    """A widget on which the same click can come to mean something else."""

    def meaning(self, x: int, y: int) -> object:
        """Return a value that changes whenever the effect of a click on this pixel changes."""
        raise NotImplementedError


class _Press(NamedTuple):
    """A press of the mouse button: its place on the screen, its time, and what its double click began on."""

    x: int
    y: int
    milliseconds: float
    target: object


class InputFilter:
    """The filter for a window's input: a binding tag that each widget gets, ahead of its own, when first shown."""

    def __init__(
        self, root: tk.Tk, reach: int, on_text: Callable[[tk.Event[tk.Misc]], object], on_device: Callable[[bool], None]
    ) -> None:
        """Install the filter on `root`. Presses within `reach` pixels of each other can be one double click.

        `on_text` is called with each key event that is text from an input method but looks like a function key.
        `on_device` is called with True when the keyboard is used, and with False when the mouse is.
        """
        self._on_device = on_device
        self._root = root
        self._reach = reach
        self._on_text = on_text
        self._press: _Press | None = None  # The latest press, timed by its event.
        # The click that closed a menu or a dialog. It is timed by the clock, since it sends us no event.
        self._popup_press: _Press | None = None
        self._click_is_stale = False
        self._key_is_text = False
        self._release = root.register(right_of_way.release)
        root.bind("<Map>", _PUT_TAG_FIRST)
        root.bind(POPUP_CLOSED, self._popup_closed)
        root.bind_class(_TAG, "<ButtonPress-1>", self._pressed)
        for drag in ("<B1-Motion>", "<B1-Enter>"):
            root.bind_class(_TAG, drag, lambda event: _stop_if(self._click_is_stale))
        root.bind_class(_TAG, "<ButtonRelease-1>", self._released)
        root.bind_class(_TAG, "<Key>", self._key)
        root.bind_class(_TAG, "<KeyRelease-F10>", lambda event: _stop_if(self._key_is_text))  # F10 opens the menu.

    def claim_until_idle(self) -> None:
        """Make the other threads wait until Tk has done all that is pending now, such as a repaint."""
        right_of_way.claim()
        self._root.tk.call("after", "cancel", self._release)
        self._root.tk.call("after", "idle", self._release)

    def close(self) -> None:
        self._root.tk.call("after", "cancel", self._release)

    def _released(self, event: object) -> str | None:
        self.claim_until_idle()
        return _stop_if(self._click_is_stale)

    def _pressed(self, event: tk.Event[tk.Misc]) -> str | None:
        widget = event.widget
        if not isinstance(widget, (ttk.Entry, tk.Menu)):
            self._on_device(False)
        meaning = widget.meaning(event.x, event.y) if isinstance(widget, Clickable) else None
        target = widget, meaning
        press = _Press(event.x_root, event.y_root, system.milliseconds_of(event), target)
        if self._follows(self._popup_press, press._replace(milliseconds=1000 * time.monotonic())):
            press = press._replace(target=None)
        elif self._press and self._follows(self._press, press):
            press = press._replace(target=self._press.target)
        self._press = press
        self._popup_press = None
        self._click_is_stale = press.target != target
        return _stop_if(self._click_is_stale)

    def _follows(self, earlier: _Press | None, press: _Press) -> bool:
        """Return whether `press` is near enough to `earlier`, in place and time, to make a double click with it."""
        if earlier is None:
            return False
        is_near = max(abs(press.x - earlier.x), abs(press.y - earlier.y)) < self._reach
        return is_near and 0 <= press.milliseconds - earlier.milliseconds < system.double_click_milliseconds()

    def _popup_closed(self, event: object) -> None:
        x, y = self._root.winfo_pointerxy()
        self._popup_press = _Press(x, y, 1000 * time.monotonic(), target=None)

    def _key(self, event: tk.Event[tk.Misc]) -> str | None:
        self.claim_until_idle()
        widget = event.widget
        if not event.keysym.startswith(_MODIFIERS):
            self._on_device(True)
        self._key_is_text = is_text_in_disguise(event.keysym, event.char, int(event.state))
        if not self._key_is_text:
            return None
        if isinstance(widget, ttk.Entry):
            widget.tk.call("ttk::entry::Insert", widget, event.char)
        elif isinstance(widget, tk.Text):
            widget.tk.call("tk::TextInsert", widget, event.char)
        self._on_text(event)
        return "break"


def _stop_if(stop: bool) -> str | None:
    return "break" if stop else None
