"""The button."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable, Literal, NamedTuple, Tuple, Union

from gobang.art.theme import mix
from gobang.view.input_filter import Clickable
from gobang.view.keys import has_control
from gobang.view.style import Style
from gobang.view.widgets.plate import Plate

Kind = Literal["accent", "plain", "card", "link"]
Icon = Union[str, Tuple[Callable[..., bytes], object]]  # a symbol's name, or a drawing function and its subject


class Proportions(NamedTuple):
    """A button's proportions, before scaling."""

    text: float = 15
    height: float = 34
    icon: float = 0
    is_bold: bool = False
    is_stacked: bool = False  # The icon is above the text, and not to its left.
    margin: float = 20  # on both sides together


USUAL, SMALL, LARGE = Proportions(), Proportions(14, 30), Proportions(17, 44, is_bold=True)


class Face(NamedTuple):
    """All that can change on a button."""

    text: str
    kind: Kind = "plain"
    detail: str = ""  # in small print under the text
    aside: str = ""  # at the right end
    icon: Icon = ""
    enabled: bool = True
    chosen: bool = False  # Light and dark change places, so that this does not depend on colour.


class Button(Plate, Clickable):
    """Enter presses it too. A click never gives it the focus, so Enter means the same whatever was clicked last."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        face: Face,
        command: Callable[[], object],
        shape: Proportions = USUAL,
        behind: str = "",
    ) -> None:
        super().__init__(parent, style, behind)
        self.face = face
        self.subject: Callable[[], object] | None = None  # what it acts on now, where its text does not tell
        self.is_tab_stop = True
        self._command = command
        self._shape = shape
        self._is_under_pointer = self._is_down = self._has_focus = False
        self._picture: tk.PhotoImage | None = None
        self._icon = self.create_image(0, 0)
        self._text, self._detail, self._aside = (self.create_text(0, 0) for _ in range(3))
        for sequence, state, value in (
            ("<Enter>", "_is_under_pointer", True),
            ("<Leave>", "_is_under_pointer", False),
            ("<ButtonPress-1>", "_is_down", True),
            ("<FocusIn>", "_has_focus", True),
            ("<FocusOut>", "_has_focus", False),
        ):
            self.bind(sequence, lambda event, state=state, value=value: self._become(state, value))  # type: ignore[misc]
        self.bind("<ButtonRelease-1>", self._released)
        for key in ("<space>", "<Return>", "<KP_Enter>"):
            self.bind(key, self._key)
        self._ask_for_room()
        self.repaint()

    @property
    def is_cut(self) -> bool:
        """Whether any of its words had no room."""
        shown = [self.text_of(item) for item in (self._text, self._detail)]
        return shown != [self.face.text, self.face.detail]

    def change(self, **changes: Any) -> None:
        before, self.face = self.face, self.face._replace(**changes)
        if self.face != before:
            if self.face._replace(kind=before.kind, enabled=before.enabled, chosen=before.chosen) != before:
                self._ask_for_room()
                self.arrange()
            self.repaint()

    def invoke(self) -> None:
        if self.face.enabled:
            self._command()

    def meaning(self, x: int, y: int) -> object:
        return self.subject() if self.subject else self.face.text

    def destroy(self) -> None:
        super().destroy()
        self._picture = None  # Not left to the garbage collector, which may run on another thread than Tk's.

    def repaint(self) -> None:
        face, theme = self.face, self.style.theme
        fill, ink = self._colours_now()
        is_light = face.chosen or face.kind == "accent"
        ring = (theme.accent if face.chosen else theme.text) if self._has_focus and self.style.uses_keyboard else ""
        self.paint(fill, ring)
        self.configure(takefocus=face.enabled and self.is_tab_stop, cursor="hand2" if face.enabled else "")
        self.itemconfigure(self._text, fill=ink)
        self.itemconfigure(self._detail, fill=mix(ink, fill, 0.18))
        tint = theme.accent if face.enabled and not is_light else ink
        self.itemconfigure(self._aside, fill=tint)
        side = self.style.px(self._shape.icon)
        if isinstance(face.icon, str):
            self._picture = self.style.symbol(face.icon, tint, side, fill) if face.icon else None
        else:
            self._picture = self.style.picture(*face.icon, side, fill)
        self.itemconfigure(self._icon, image=self._picture or "")

    def arrange(self) -> None:
        (width, height), shape, px = self.extent, self._shape, self.style.px
        icon, margin = px(shape.icon), px(12)
        is_row = bool(icon and self.face.text and not shape.is_stacked)
        left = margin + icon + margin if is_row else px(4)
        aside = self.measure(self._aside)[0] if is_row else 0
        room = width - left - (aside + margin if aside else 0) - px(4)
        self._write(room)
        text, detail = self.measure(self._text)[1], self.measure(self._detail)[1]
        above = icon + px(4) if shape.is_stacked else 0
        top = (height - above - text - detail) // 2
        for item, y in ((self._text, top + above), (self._detail, top + above + text)):
            self.itemconfigure(item, anchor="nw" if is_row else "n")
            self.coords(item, left if is_row else width // 2, y)
        icon_x = margin + icon // 2 if is_row else width // 2
        self.coords(self._icon, icon_x, top + icon // 2 if shape.is_stacked else height // 2)
        self.itemconfigure(self._aside, anchor="e" if is_row else "ne")
        self.coords(self._aside, *((width - margin, height // 2) if is_row else (width - px(8), px(4))))

    def _write(self, room: float) -> None:
        shape = self._shape
        self.fit_text(self._text, self.face.text, shape.text, shape.is_bold, room)
        if self.face.detail or self.text_of(self._detail):
            self.fit_text(self._detail, self.face.detail, 13 if shape.icon else 12, False, room)

    def _ask_for_room(self) -> None:
        shape, px = self._shape, self.style.px
        self._write(room=0)
        if self.face.aside or self.text_of(self._aside):
            self.fit_text(self._aside, self.face.aside, shape.text, True, room=0)
        (text_width, text), (detail_width, detail) = self.measure(self._text), self.measure(self._detail)
        icon = px(shape.icon + 12) if shape.icon else 0
        width, height = max(text_width, detail_width), text + detail
        width, height = (max(width, icon), height + icon) if shape.is_stacked else (width + icon, height)
        self.configure(width=width + px(shape.margin), height=max(px(shape.height), height + px(6)))

    def _colours_now(self) -> tuple[str, str]:
        theme, face = self.style.theme, self.face
        fill, ink = {
            "accent": (theme.accent, theme.on_accent),
            "plain": (theme.control, theme.text),
            "card": (theme.panel, theme.text),
            "link": (self.behind, theme.text),
        }[face.kind]
        if not face.enabled:
            faded = self.behind if face.kind == "link" else mix(theme.control, self.behind, 0.6)
            return faded, mix(theme.quiet, self.behind, 0.4)
        if face.chosen:
            return theme.text, theme.table
        return mix(fill, ink, 0.22 if self._is_down else 0.1) if self._is_under_pointer else fill, ink

    def _become(self, state: str, value: bool) -> None:
        setattr(self, state, value)
        self.repaint()

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        was_down = self._is_down
        self._become("_is_down", False)
        if was_down and 0 <= event.x < self.extent[0] and 0 <= event.y < self.extent[1]:
            self.invoke()

    def _key(self, event: tk.Event[tk.Misc]) -> str | None:
        if has_control(int(event.state)):  # Ctrl+Enter is a command, and Ctrl+Space switches the input method.
            return "break" if event.keysym == "space" else None
        self.invoke()
        return "break"  # The key is used up, and the window may be gone.
