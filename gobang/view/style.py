"""Scale, fonts, colours and pictures, shared by all screens."""

from __future__ import annotations

import sys
import tkinter as tk
from collections import OrderedDict
from tkinter import ttk
from typing import Any, Callable, Tuple

from gobang.art.theme import LIGHT_WOOD, Theme, mix
from gobang.i18n import language

Font = Tuple[str, int, str]
PAINT_MS = 10  # A window is taken to be painted this long after it was exposed.
_PICTURES_KEPT = 48
_BODY_TEXT = 15  # With large text, a title gains no more pixels than text of this size does.


class Style:
    """The window's scale and theme, and the fonts and pictures that follow from them."""

    def __init__(self, root: tk.Tk, scale: float) -> None:
        self.root = root
        self.theme = LIGHT_WOOD
        self.scale = scale
        self._text_growth = 1.0
        self.uses_keyboard = False  # While False, there is no focus ring, no pointer and no field for moves.
        self.has_motion = True
        self.stone_set = "plain"
        self._pictures: OrderedDict[object, tk.PhotoImage] = OrderedDict()
        self._corners: dict[object, list[tk.PhotoImage]] = {}
        self._family = ""
        self._waiting: list[Callable[[], object]] | None = []  # The calls that wait for the first paint; None after it.

    def px(self, length: float) -> int:
        """Return a length of the unscaled layout in pixels at the current scale."""
        return round(length * self.scale)

    @property
    def is_large(self) -> bool:
        """Whether Larger text is on, which also makes the last move and the turn plainer."""
        return self._text_growth > 1

    def font(self, size: float = _BODY_TEXT, bold: bool = False) -> Font:
        return self.pixel_font(self.text_pixels(size), bold)

    def text_pixels(self, size: float) -> float:
        """Return the height in pixels of text that has this size in the unscaled layout."""
        return self.scale * (size + (self._text_growth - 1) * min(size, _BODY_TEXT))

    def pixel_font(self, pixels: float, bold: bool = False) -> Font:
        return self._family, -max(1, round(pixels)), "bold" if bold else "normal"

    def after_first_paint(self, draw: Callable[[], object]) -> None:
        """Call `draw` once the window has first been painted, or at once if it already has.

        This lets start-up paint the window without what Tk is slow to prepare: its first picture, and the menus.
        """
        if self._waiting is None:
            draw()
        else:
            self._waiting.append(draw)

    def first_paint_is_done(self) -> None:
        waiting = self._waiting
        self._waiting = None
        for draw in waiting or ():
            draw()

    def picture(self, draw: Callable[..., bytes], *arguments: object) -> tk.PhotoImage:
        """Return the picture that `draw`, a function of `art`, makes from `arguments`.

        Only the latest pictures are cached, so a widget must keep a reference to those that it shows.
        """
        key = (draw, arguments)
        if key not in self._pictures:
            self._pictures[key] = self.image(draw(*arguments))
            if len(self._pictures) > _PICTURES_KEPT:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(key)
        return self._pictures[key]

    def image(self, png: bytes) -> tk.PhotoImage:
        return tk.PhotoImage(master=self.root, data=png, format="png")

    def symbol(self, name: str, colour: str, side: int, behind: str) -> tk.PhotoImage:
        from gobang.art.symbols import symbol

        return self.picture(symbol, name, colour, side, behind)

    def corners(self, fill: str, edge: str, behind: str) -> list[tk.PhotoImage]:
        """Return the pictures of a plate's four rounded corners in these colours."""
        key = fill, edge, behind
        if key not in self._corners:
            from gobang.art.corners import corners

            self._corners[key] = list(map(self.image, corners(*key, self.px(9), self.edge)))
        return self._corners[key]

    @property
    def edge(self) -> int:
        """The thickness of a ring round a button or a card."""
        return self.px(3)

    def apply(self, theme: Theme, scale: float, text_growth: float) -> None:
        """Adopt a theme, the scales and the current language's font, and configure the ttk styles to match."""
        self.theme = theme
        self.scale = scale
        self._text_growth = text_growth
        self._corners.clear()
        if sys.platform == "win32":
            self._family = "Microsoft YaHei" if language() == "zh" else "Segoe UI"
        else:
            self._family = str(self.root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        self.root.configure(background=theme.table)
        # The styles have names of their own, so that Tk's file dialogs keep their usual look.
        style = ttk.Style(self.root)
        style.theme_use("clam")
        self._configure_fields(style)
        self._configure_tables(style)
        self._configure_scrollbars(style)

    def _configure_fields(self, style: ttk.Style) -> None:
        theme = self.theme
        style.configure(
            "Field.TEntry",
            fieldbackground=theme.table,
            background=theme.table,
            foreground=theme.text,
            insertcolor=theme.text,
            selectbackground=theme.accent,
            selectforeground=theme.on_accent,
            bordercolor=mix(theme.quiet, theme.table, 0.4),
            lightcolor=theme.table,
            padding=self.px(4),
        )
        style.map("Field.TEntry", bordercolor=[("focus", theme.accent)], lightcolor=[("focus", theme.accent)])

    def _configure_tables(self, style: ttk.Style) -> None:
        theme = self.theme
        px = self.px
        style.layout("Games.Treeview", [("Treeview.treearea", {"sticky": "nswe"})])
        style.layout("Games.Treeview.Item", [("Treeitem.image", {"sticky": "we"})])
        style.configure(
            "Games.Treeview",
            background=theme.panel,
            fieldbackground=theme.panel,
            foreground=theme.text,
            font=self.font(13),
            rowheight=px(32),
        )
        style.configure("Tall.Games.Treeview", rowheight=px(52))
        style.map("Games.Treeview", background=[("selected", theme.text)], foreground=[("selected", theme.table)])
        style.configure(
            "Games.Treeview.Heading", foreground=theme.quiet, font=self.font(13), relief="flat", **_flat(theme.panel)
        )
        style.map("Games.Treeview.Heading", background=[])

    def _configure_scrollbars(self, style: ttk.Style) -> None:
        """Configure the scrollbars' styles for the two backgrounds. A bar with nothing to scroll is invisible."""
        theme = self.theme
        for name, behind, axis, sticky in (
            ("Table", theme.table, "Vertical", "ns"),
            ("Panel", theme.panel, "Vertical", "ns"),
            ("Panel", theme.panel, "Horizontal", "we"),
        ):
            bar = f"{name}.{axis}.TScrollbar"
            thumb: Any = [(f"{axis}.Scrollbar.thumb", {"sticky": "nswe"})]
            style.layout(bar, [(f"{axis}.Scrollbar.trough", {"sticky": sticky, "children": thumb})])
            colours = {**_flat(mix(theme.control, theme.text, 0.15)), "bordercolor": behind}
            style.configure(bar, troughcolor=behind, gripcount=0, arrowsize=self.px(12), **colours)
            style.map(bar, **_flat([("disabled", behind)]))


def _flat(colour: object) -> dict[str, Any]:
    """Return the ttk options that give an element and all its borders one colour."""
    return dict.fromkeys(("background", "bordercolor", "lightcolor", "darkcolor"), colour)
