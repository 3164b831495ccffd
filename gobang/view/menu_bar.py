"""The menu bar, built from the catalogue of commands."""

from __future__ import annotations

import sys
import tkinter as tk
from functools import partial
from typing import Any

from gobang.controller.shell.catalogue import CATALOGUE, MENUS, SUBMENUS, usable
from gobang.controller.shell.command_table import CommandTable
from gobang.i18n import _
from gobang.view.input_filter import POPUP_CLOSED
from gobang.view.screens.screen import Host


class MenuBar(tk.Menu):
    """The window's menu bar, which lists only the commands that can be used.

    Each menu is brought up to date when it opens, so playing never pays for that.
    """

    def __init__(self, window: Host) -> None:
        super().__init__(window.root, tearoff=False)
        self._window = window
        self._checks: dict[str, tk.BooleanVar] = {}
        self._menus: list[tk.Menu] = []
        self._listed: dict[str, list[str]] = {}  # The entries that each menu has, by the menu's path.

    def apply_style(self) -> None:
        """Give the bar the current theme and language.

        The bar is changed and not replaced, because a maximised X11 window would not show a new one.
        """
        options = _colours(self._window)
        self.configure(options)
        is_first = self.index("end") is None
        for index, title in enumerate(MENUS):
            if is_first:
                self.add_cascade()
            label = f" {_(title)} " if options else _(title)
            self.entryconfigure(index, label=label.replace("&", ""), underline=label.find("&"))
        if is_first:
            self._window.root.configure(menu=self)
        self._window.style.after_first_paint(self._reset_menus)

    def destroy(self) -> None:
        super().destroy()
        self._checks.clear()

    def _reset_menus(self) -> None:
        """Create the menus if need be, and empty and recolour them, so that each is filled afresh when it opens."""
        if not self._menus:
            for index, names in enumerate(MENUS.values()):
                menu = tk.Menu(self, tearoff=False)
                menu.configure(postcommand=partial(self._fill, menu, names))
                self.entryconfigure(index, menu=menu)
                self._menus.append(menu)
        self._listed.clear()
        for menu in self._menus:
            menu.delete(0, "end")
            for submenu in menu.winfo_children():
                submenu.destroy()
            self._colour(menu)

    def _colour(self, menu: tk.Menu) -> None:
        options = _colours(self._window)
        if options:  # Tk draws the menus: set an open one apart from the panel behind it.
            menu.configure(**options)
            menu.configure(background=self._window.style.theme.control, relief="solid", borderwidth=1)

    def _choose(self, name: str) -> None:
        self._window.command(name)
        if self._window.app.running:
            self._window.root.event_generate(POPUP_CLOSED)

    def _fill(self, menu: tk.Menu, entries: str) -> None:
        """Make a menu list those of its `entries` that can be used, and tick each switch as it stands now."""
        commands = CommandTable(self._window.app)
        names = usable(entries, commands.is_enabled)
        if self._listed.get(str(menu)) != names:
            self._listed[str(menu)] = names
            menu.delete(0, "end")
            for name in names:
                self._add_entry(menu, name)
        for name in names:
            if name in self._checks:
                self._checks[name].set(commands.is_checked(name))
            if name in SUBMENUS:
                self._fill(menu.nametowidget(name.lower()), SUBMENUS[name])

    def _add_entry(self, menu: tk.Menu, name: str) -> None:
        if name == "|":
            menu.add_separator()
            return
        if name in SUBMENUS:
            if name.lower() not in menu.children:
                self._colour(tk.Menu(menu, name=name.lower(), tearoff=False))
            menu.add_cascade(label=_(name), menu=menu.nametowidget(name.lower()))
            return
        label, keys, is_switch = CATALOGUE[name]
        first_key = keys.partition(" ")[0]
        entry: dict[str, Any] = {"label": _(label), "accelerator": first_key, "command": partial(self._choose, name)}
        if is_switch:
            self._checks[name] = tk.BooleanVar(self)
            menu.add_checkbutton(variable=self._checks[name], **entry)
        else:
            menu.add_command(entry)


def _colours(window: Host) -> dict[str, Any]:
    if sys.platform in ("win32", "darwin"):
        return {}  # The system draws the menus.
    theme = window.style.theme
    return {
        "font": window.style.font(13),
        "background": theme.panel,
        "foreground": theme.text,
        "selectcolor": theme.text,
        "activebackground": theme.accent,
        "activeforeground": theme.on_accent,
        "activeborderwidth": 0,
        "relief": "flat",
    }
