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
_PICTURES_KEPT = 32


def screen_scale(root: tk.Tk) -> float:
    """Follow the DPI, and a large screen that hides its DPI, as far as the smallest layout still fits."""
    width, height = root.winfo_screenwidth(), root.winfo_screenheight()
    wanted = max(1.0, root.winfo_fpixels("1i") / 96, height / 1200)
    return max(0.75, min(wanted, width / 800, height / 600))


class Style:
    """The window's scale and theme, and the fonts and pictures that follow from them."""

    def __init__(self, root: tk.Tk, scale: float) -> None:
        self.root = root
        self.theme = LIGHT_WOOD
        self.scale = scale
        self._pictures: OrderedDict[object, tk.PhotoImage] = OrderedDict()
        self._family = ""

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def font(self, size: float = 14, bold: bool = False) -> Font:
        return self.pixel_font(self.px(size), bold)

    def pixel_font(self, pixels: float, bold: bool = False) -> Font:
        return self._family, -max(1, round(pixels)), "bold" if bold else "normal"

    def picture(self, draw: Callable[..., bytes], *arguments: object) -> tk.PhotoImage:
        """A picture from `art`. Only the latest are cached, so a widget must hold those that it shows."""
        key = (draw, arguments)
        if key not in self._pictures:
            self._pictures[key] = tk.PhotoImage(master=self.root, data=draw(*arguments), format="png")
            if len(self._pictures) > _PICTURES_KEPT:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(key)
        return self._pictures[key]

    def apply(self, theme: Theme) -> None:
        """Dress the themed widgets for a theme and the current language."""
        self.theme, px, style = theme, self.px, ttk.Style(self.root)
        if sys.platform == "win32":
            self._family = "Microsoft YaHei" if language() == "zh" else "Segoe UI"
        else:
            self._family = str(self.root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        self.root.configure(background=theme.table)
        style.theme_use("clam")
        # The styles have names of their own, so that Tk's file dialogs keep their usual look.
        for name, background in (
            ("Table", theme.table),
            ("Panel", theme.panel),
            ("Card", theme.control),
            ("Notice", theme.accent),
        ):
            text = theme.on_accent if name == "Notice" else theme.text
            style.configure(f"{name}.TFrame", background=background)
            style.configure(f"{name}.TLabel", background=background, foreground=text, font=self.font())
            style.configure(f"Quiet.{name}.TLabel", foreground=theme.quiet, font=self.font(13))
        for name, face, text in (
            ("Plain.TButton", theme.control, theme.text),
            ("Dark.TButton", theme.panel, theme.text),
            ("Accent.TButton", theme.accent, theme.on_accent),
        ):
            self._button(style, name, face, text)
        style.configure(
            "Field.TEntry",
            fieldbackground=theme.table,
            foreground=theme.text,
            insertcolor=theme.text,
            bordercolor=theme.quiet,
            lightcolor=theme.table,
            padding=px(4),
        )
        style.map("Field.TEntry", bordercolor=[("focus", theme.accent)], lightcolor=[("focus", theme.accent)])
        style.layout("Games.Treeview", [("Treeview.treearea", {"sticky": "nswe"})])
        style.configure(
            "Games.Treeview",
            background=theme.panel,
            fieldbackground=theme.panel,
            foreground=theme.text,
            font=self.font(13),
            rowheight=px(28),
        )
        style.map(
            "Games.Treeview",
            background=[("selected", "focus", theme.accent), ("selected", mix(theme.panel, theme.accent, 0.3))],
            foreground=[("selected", "focus", theme.on_accent)],
        )
        style.configure(
            "Games.Treeview.Heading", foreground=theme.quiet, font=self.font(13), relief="flat", **_flat(theme.control)
        )
        style.map("Games.Treeview.Heading", background=[])
        style.layout(
            "Slim.Vertical.TScrollbar",
            [
                (
                    "Vertical.Scrollbar.trough",
                    {"sticky": "ns", "children": [("Vertical.Scrollbar.thumb", {"sticky": "nswe"})]},
                )
            ],
        )
        thumb = mix(theme.control, theme.text, 0.15)
        style.configure(
            "Slim.Vertical.TScrollbar",
            troughcolor=theme.panel,
            gripcount=0,
            arrowsize=px(12),
            **{**_flat(thumb), "bordercolor": theme.panel},
        )
        style.map("Slim.Vertical.TScrollbar", **_flat([("disabled", theme.panel)]))

    def _button(self, style: ttk.Style, name: str, face: str, text: str) -> None:
        theme = self.theme
        style.configure(
            name,
            foreground=text,
            focuscolor=text,
            font=self.font(),
            padding=(self.px(7), self.px(4)),
            width=0,
            anchor="center",
            justify="center",
            relief="raised",
            **_flat(face),
        )
        faces = [
            ("disabled", mix(theme.control, theme.panel, 0.6)),
            ("selected", theme.accent),
            ("pressed", mix(face, text, 0.25)),
            ("active", mix(face, text, 0.12)),
        ]
        edges = [("focus", theme.text), *faces]
        texts = [("disabled", mix(theme.quiet, theme.panel, 0.5)), ("selected", theme.on_accent)]
        style.map(name, font=[("focus", (*self.font(), "underline"))])  # An edge of two pixels is lost at a high DPI.
        style.map(
            name, background=faces, lightcolor=edges, darkcolor=edges, bordercolor=edges, foreground=texts, relief=[]
        )


def _flat(colour: object) -> dict[str, Any]:
    return dict.fromkeys(("background", "bordercolor", "lightcolor", "darkcolor"), colour)
