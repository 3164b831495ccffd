"""The plate, a rounded rectangle that most widgets are drawn on, and the box, a frame on a plate."""

from __future__ import annotations

import tkinter as tk

from gobang.view.style import Style

_SMALLEST_SHRINK = 0.8  # Text that is too long shrinks to no less than this share of its size.
_SHRINK_MARGIN = 0.03  # Such text shrinks by this share more than its width suggests.


class Plate(tk.Canvas):
    """A canvas with rounded corners, and perhaps a ring. Only its corners are pictures, so its size costs nothing."""

    def __init__(self, parent: tk.Misc, style: Style, behind: str = "") -> None:
        """Make an unpainted plate. `behind` is the colour around it, if that is not its parent's background."""
        self.behind = behind or str(parent["background"])
        super().__init__(parent, width=1, height=1, highlightthickness=0, background=self.behind, takefocus=False)
        self.style = style
        self.extent = (0, 0)  # The width and height in pixels, which are 0 until the plate is laid out.
        self._colours = ("", "")
        self._ring = self.create_rectangle(0, 0, 0, 0, width=2 * style.edge, outline="")
        self._corners = [self.create_image(0, 0, anchor=anchor) for anchor in ("nw", "ne", "sw", "se")]
        self.bind("<Configure>", self._resized)

    def paint(self, fill: str, ring: str = "") -> None:
        """Set the plate's colour, and that of the ring round it. An empty `ring` means none."""
        if (fill, ring) != self._colours:
            self._colours = fill, ring
            self.configure(background=fill)
            self.itemconfigure(self._ring, outline=ring)
            self.style.after_first_paint(self._round_off)

    def arrange(self) -> None:
        """Put the contents in place for the present `extent`."""

    def fit_text(self, item: int, text: str, size: float, bold: bool, room: float) -> None:
        """Write text into a canvas item so that it fits `room` pixels. A `room` of 0 means no limit.

        Text that is too long shrinks, to a fifth below its usual size at most, and then ends in an ellipsis.
        """
        self.itemconfigure(item, text=text, font=self.style.font(size, bold))
        width = self.measure(item)[0]
        if width > room > 0:
            fitting = self.style.text_pixels(size) * (room / width - _SHRINK_MARGIN)
            least = self.style.scale * size * _SMALLEST_SHRINK
            self.itemconfigure(item, font=self.style.pixel_font(int(max(least, fitting)), bold))
            while text and self.measure(item)[0] > room:
                text = text[:-1]
                self.itemconfigure(item, text=text + "…")

    def text_of(self, item: int) -> str:
        return str(self.tk.call(self, "itemcget", item, "-text"))

    def measure(self, item: int) -> tuple[int, int]:
        """Return the width and height of a text item, which are 0 if it is empty."""
        if not self.text_of(item):
            return 0, 0
        left, top, right, bottom = self.bbox(item)
        return right - left, bottom - top

    def _round_off(self) -> None:
        fill, ring = self._colours
        if self.winfo_exists():
            for item, picture in zip(self._corners, self.style.corners(fill, ring or fill, self.behind)):
                self.itemconfigure(item, image=picture)

    def _resized(self, event: tk.Event[tk.Misc]) -> None:
        if self.extent != (event.width, event.height):
            width, height = event.width, event.height
            self.extent = width, height
            self.coords(self._ring, 0, 0, width, height)
            for item, spot in zip(self._corners, ((0, 0), (width, 0), (0, height), (width, height))):
                self.coords(item, *spot)
            self.arrange()


class Box(tk.Frame):
    """A frame for other widgets, with a rounded plate as its background."""

    def __init__(self, parent: tk.Misc, style: Style, padding: float = 10) -> None:
        fill = style.theme.panel
        super().__init__(parent, background=fill, padx=style.px(padding), pady=style.px(padding))
        self._plate = Plate(self, style, parent["background"])
        self._plate.place(relwidth=1, relheight=1, bordermode="ignore")
        self._plate.paint(fill)

    def ring(self, colour: str) -> None:
        self._plate.paint(self["background"], colour)

    def show_focus_of(self, inside: tk.Widget) -> None:
        """Draw a ring round the box while the widget `inside` has the focus and the keyboard is in use.

        A table has no sign of its own that it has the focus, least of all when it is empty.
        """
        style = self._plate.style
        inside.bind("<FocusIn>", lambda event: self.ring(style.theme.text if style.uses_keyboard else ""), add=True)
        inside.bind("<FocusOut>", lambda event: self.ring(""), add=True)
