"""The button, with the values that say what it shows and how large it is."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable, Literal, NamedTuple, Tuple, Union

from gobang.art.theme import mix
from gobang.view.input_filter import Clickable
from gobang.view.keys import has_control
from gobang.view.style import Style
from gobang.view.widgets.plate import Plate

Kind = Literal["accent", "plain", "card", "link"]
Icon = Union[str, Tuple[Callable[..., bytes], object]]  # A symbol's name, or a drawing function and its first argument.


class Proportions(NamedTuple):
    """The sizes and the layout of a button's parts, before scaling."""

    text: float = 15  # The font size.
    height: float = 34
    icon: float = 0
    is_bold: bool = False
    is_stacked: bool = False  # Whether the icon is above the text, and not to its left.
    margin: float = 20  # The spare width, left and right together.


USUAL = Proportions()
SMALL = Proportions(text=14, height=30)
LARGE = Proportions(text=17, height=44, is_bold=True)


class ButtonContent(NamedTuple):
    """What a button shows, and its state: all that can change after it is made."""

    text: str
    kind: Kind = "plain"
    detail: str = ""  # The small print under the text.
    right_text: str = ""  # A short text at the right end, such as a key or a count.
    icon: Icon = ""
    enabled: bool = True
    chosen: bool = False  # A chosen button swaps light and dark, so that telling it apart does not depend on colour.


class Button(Plate, Clickable):
    """A rounded button that a click, Space or Enter presses.

    A click never gives it the focus, so Enter means the same whatever was clicked last.
    """

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        content: ButtonContent,
        command: Callable[[], object],
        proportions: Proportions = USUAL,
        behind: str = "",
    ) -> None:
        super().__init__(parent, style, behind)
        self.content = content
        # Returns what the button acts on now, where its text does not tell. A double click's second half counts only
        # if that has stayed the same.
        self.subject: Callable[[], object] | None = None
        self.is_tab_stop = True
        self._command = command
        self._proportions = proportions
        self._is_hovered = False
        self._is_down = False
        self._has_focus = False
        self._picture: tk.PhotoImage | None = None
        self._icon = self.create_image(0, 0)
        self._text = self.create_text(0, 0)
        self._detail = self.create_text(0, 0)
        self._right_text = self.create_text(0, 0)
        self.bind("<Enter>", lambda event: self._set_hovered(True))
        self.bind("<Leave>", lambda event: self._set_hovered(False))
        self.bind("<ButtonPress-1>", lambda event: self._set_down(True))
        self.bind("<FocusIn>", lambda event: self._set_focused(True))
        self.bind("<FocusOut>", lambda event: self._set_focused(False))
        self.bind("<ButtonRelease-1>", self._released)
        for key in ("<space>", "<Return>", "<KP_Enter>"):
            self.bind(key, self._key)
        self._ask_for_room()
        self.repaint()

    @property
    def is_cut(self) -> bool:
        """Whether the text or the detail was shortened to fit."""
        shown = [self.text_of(item) for item in (self._text, self._detail)]
        return shown != [self.content.text, self.content.detail]

    def change(self, **changes: Any) -> None:
        """Change fields of the button's content, and redraw only as much as that needs."""
        before = self.content
        self.content = before._replace(**changes)
        if self.content == before:
            return
        in_old_colours = self.content._replace(kind=before.kind, enabled=before.enabled, chosen=before.chosen)
        if in_old_colours != before:
            self._ask_for_room()
            self.arrange()
        self.repaint()

    def invoke(self) -> None:
        if self.content.enabled:
            self._command()

    def meaning(self, x: int, y: int) -> object:
        return self.subject() if self.subject else self.content.text

    def destroy(self) -> None:
        super().destroy()
        self._picture = None  # Free the picture now: the garbage collector may run on another thread than Tk's.

    def repaint(self) -> None:
        content = self.content
        theme = self.style.theme
        fill, ink = self._colours_now()
        is_light = content.chosen or content.kind == "accent"
        ring = ""
        if self._has_focus and self.style.uses_keyboard:
            ring = theme.accent if content.chosen else theme.text
        self.paint(fill, ring)
        self.configure(takefocus=content.enabled and self.is_tab_stop, cursor="hand2" if content.enabled else "")
        self.itemconfigure(self._text, fill=ink)
        self.itemconfigure(self._detail, fill=mix(ink, fill, 0.18))
        tint = theme.accent if content.enabled and not is_light else ink
        self.itemconfigure(self._right_text, fill=tint)
        side = self.style.px(self._proportions.icon)
        if isinstance(content.icon, str):
            self._picture = self.style.symbol(content.icon, tint, side, fill) if content.icon else None
        else:
            self._picture = self.style.picture(*content.icon, side, fill)
        self.itemconfigure(self._icon, image=self._picture or "")

    def arrange(self) -> None:
        width, height = self.extent
        proportions = self._proportions
        px = self.style.px
        icon = px(proportions.icon)
        margin = px(12)
        is_row = bool(icon and self.content.text and not proportions.is_stacked)
        left = margin + icon + margin if is_row else px(4)
        right_width = self.measure(self._right_text)[0] if is_row else 0
        room = width - left - px(4)
        if right_width:
            room -= right_width + margin
        self._write(room)
        text_height = self.measure(self._text)[1]
        detail_height = self.measure(self._detail)[1]
        above = icon + px(4) if proportions.is_stacked else 0
        top = (height - above - text_height - detail_height) // 2
        for item, y in ((self._text, top + above), (self._detail, top + above + text_height)):
            self.itemconfigure(item, anchor="nw" if is_row else "n")
            self.coords(item, left if is_row else width // 2, y)
        icon_x = margin + icon // 2 if is_row else width // 2
        icon_y = top + icon // 2 if proportions.is_stacked else height // 2
        self.coords(self._icon, icon_x, icon_y)
        if is_row:
            self.itemconfigure(self._right_text, anchor="e")
            self.coords(self._right_text, width - margin, height // 2)
        else:
            self.itemconfigure(self._right_text, anchor="ne")
            self.coords(self._right_text, width - px(8), px(4))

    def _write(self, room: float) -> None:
        proportions = self._proportions
        self.fit_text(self._text, self.content.text, proportions.text, proportions.is_bold, room)
        if self.content.detail or self.text_of(self._detail):
            self.fit_text(self._detail, self.content.detail, 13 if proportions.icon else 12, False, room)

    def _ask_for_room(self) -> None:
        """Request the size that the button's content needs when nothing is shortened."""
        proportions = self._proportions
        px = self.style.px
        self._write(room=0)
        if self.content.right_text or self.text_of(self._right_text):
            self.fit_text(self._right_text, self.content.right_text, proportions.text, True, room=0)
        text_width, text_height = self.measure(self._text)
        detail_width, detail_height = self.measure(self._detail)
        icon = px(proportions.icon + 12) if proportions.icon else 0
        width, height = max(text_width, detail_width), text_height + detail_height
        if proportions.is_stacked:
            width = max(width, icon)
            height += icon
        else:
            width += icon
        self.configure(width=width + px(proportions.margin), height=max(px(proportions.height), height + px(3)))

    def _colours_now(self) -> tuple[str, str]:
        """Return the colours of the fill and of the text for the button's present state."""
        theme = self.style.theme
        content = self.content
        fill, ink = {
            "accent": (theme.accent, theme.on_accent),
            "plain": (theme.control, theme.text),
            "card": (theme.panel, theme.text),
            "link": (self.behind, theme.text),
        }[content.kind]
        if not content.enabled:
            faded = self.behind if content.kind == "link" else mix(theme.control, self.behind, 0.6)
            return faded, mix(theme.quiet, self.behind, 0.4)
        if content.chosen:
            return theme.text, theme.table
        if self._is_hovered:
            fill = mix(fill, ink, 0.22 if self._is_down else 0.1)
        return fill, ink

    def _set_hovered(self, is_hovered: bool) -> None:
        self._is_hovered = is_hovered
        self.repaint()

    def _set_down(self, is_down: bool) -> None:
        self._is_down = is_down
        self.repaint()

    def _set_focused(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self.repaint()

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        was_down = self._is_down
        self._set_down(False)
        if was_down and 0 <= event.x < self.extent[0] and 0 <= event.y < self.extent[1]:
            self.invoke()

    def _key(self, event: tk.Event[tk.Misc]) -> str | None:
        if has_control(int(event.state)):  # Ctrl+Enter is a command, and Ctrl+Space switches the input method.
            return "break" if event.keysym == "space" else None
        self.invoke()
        return "break"  # The key is used up, and the window may be gone.
