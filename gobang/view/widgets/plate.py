"""Rounded rectangles."""

from __future__ import annotations

import tkinter as tk

from gobang.view.style import Style


class Plate(tk.Canvas):
    """A canvas with rounded corners, and perhaps a ring. Only its corners are pictures, so its size costs nothing."""

    def __init__(self, parent: tk.Misc, style: Style, behind: str = "") -> None:
        """`behind` is the colour round it, if that is not its parent's."""
        self.behind = behind or str(parent["background"])
        super().__init__(parent, width=1, height=1, highlightthickness=0, background=self.behind, takefocus=False)
        self.style = style
        self.extent = (0, 0)
        self._colours = ("", "")
        self._ring = self.create_rectangle(0, 0, 0, 0, width=2 * style.edge, outline="")
        self._corners = [self.create_image(0, 0, anchor=anchor) for anchor in ("nw", "ne", "sw", "se")]
        self.bind("<Configure>", self._resized)

    def paint(self, face: str, ring: str = "") -> None:
        if (face, ring) != self._colours:
            self._colours = face, ring
            self.configure(background=face)
            self.itemconfigure(self._ring, outline=ring)
            self.style.after_first_paint(self._round_off)

    def arrange(self) -> None:
        """Put the contents in place for the present `extent`."""

    def fit_text(self, item: int, text: str, size: float, bold: bool, room: float) -> None:
        """Text that is too long becomes up to a fifth smaller, and then ends in an ellipsis."""
        self.itemconfigure(item, text=text, font=self.style.font(size, bold))
        width = self.measure(item)[0]
        if width > room > 0:
            self.itemconfigure(item, font=self.style.font(int(size * max(0.8, room / width - 0.03)), bold))
            while text and self.measure(item)[0] > room:
                text = text[:-1]
                self.itemconfigure(item, text=text + "…")

    def text_of(self, item: int) -> str:
        return str(self.tk.call(self, "itemcget", item, "-text"))

    def measure(self, item: int) -> tuple[int, int]:
        if not self.text_of(item):
            return 0, 0
        left, top, right, bottom = self.bbox(item)
        return right - left, bottom - top

    def _round_off(self) -> None:
        face, ring = self._colours
        if self.winfo_exists():
            for item, picture in zip(self._corners, self.style.corners(face, ring or face, self.behind)):
                self.itemconfigure(item, image=picture)

    def _resized(self, event: tk.Event[tk.Misc]) -> None:
        if self.extent != (event.width, event.height):
            self.extent = width, height = event.width, event.height
            self.coords(self._ring, 0, 0, width, height)
            for item, spot in zip(self._corners, ((0, 0), (width, 0), (0, height), (width, height))):
                self.coords(item, *spot)
            self.arrange()


class Box(tk.Frame):
    """A frame on a plate."""

    def __init__(self, parent: tk.Misc, style: Style, padding: float = 10) -> None:
        face = style.theme.panel
        super().__init__(parent, background=face, padx=style.px(padding), pady=style.px(padding))
        self._plate = Plate(self, style, parent["background"])
        self._plate.place(relwidth=1, relheight=1, bordermode="ignore")
        self._plate.paint(face)

    def ring(self, colour: str) -> None:
        self._plate.paint(self["background"], colour)

    def show_focus_of(self, inside: tk.Widget) -> None:
        """A table has no sign of its own that the keyboard is there, least of all when it is empty."""
        style = self._plate.style
        inside.bind("<FocusIn>", lambda event: self.ring(style.theme.text if style.uses_keyboard else ""), add=True)
        inside.bind("<FocusOut>", lambda event: self.ring(""), add=True)
