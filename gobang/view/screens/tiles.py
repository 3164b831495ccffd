"""The screen of tiles, which are large pictures to choose from: the players, or the path of puzzles."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Sequence, TypeVar

from gobang.controller.shell.tiles import ACROSS, DOWN, Tile, Tiles
from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, Button, ButtonContent, Proportions
from gobang.view.widgets.updating import set_shown, set_text

T = TypeVar("T", bound=Tiles)
_LONGEST_TITLE = 24


class TilesScreen(Screen[T]):
    """A screen with a title, a page of tiles to choose from, and under them the page's number and Back."""

    proportions = Proportions(text=15, height=0, icon=60, is_bold=True, is_stacked=True)
    gap = 6

    def build(self) -> None:
        px = self.px
        self._shown: Sequence[Tile] = ()
        self.tiles: list[Button] = []
        self.configure(padx=px(12), pady=px(4))
        self.columnconfigure(0, weight=1)
        self.rowconfigure(2, weight=1)
        self.top = self.frame(self)
        self.top.grid(row=0, sticky="ew")
        self.title(self.top, self.activity.title()).pack(side="left")
        self.build_header()
        self.field_of_tiles = tk.Canvas(self, background=self["background"], highlightthickness=0, height=1)
        self.field_of_tiles.grid(row=2, sticky="nsew", pady=px(4))
        self.bottom = self.frame(self)
        proportions = Proportions(height=LARGE.height - 4, icon=16)
        self.bottom.grid(row=3, sticky="ew")
        self.bottom.columnconfigure(1, weight=1)
        self._pager = self.frame(self.bottom)
        self._pager.grid(row=0, column=0)
        previous_page = self.button(self._pager, "previous_page", "", proportions=proportions, icon="backward")
        previous_page.pack(side="left", ipadx=px(6))
        self._page = self.label(self._pager, anchor="center", width=6)
        self._page.pack(side="left")
        next_page = self.button(self._pager, "next_page", "", proportions=proportions, icon="forward")
        next_page.pack(side="left", ipadx=px(6))
        self.button(self.bottom, "back", proportions=proportions._replace(icon=0)).grid(row=0, column=2, ipadx=px(16))

    def build_header(self) -> None:
        """Add a subclass's own widgets beside the title, in `top`, or in the row under it."""

    def cell_of(self, index: int) -> tuple[int, int]:
        """Return the row and the column of the tile at `index` on the page."""
        return divmod(index, ACROSS)

    def render(self) -> None:
        super().render()
        activity = self.activity
        set_shown(self._pager, activity.pages > 1)
        set_text(self._page, _("{page} / {pages}").format(page=activity.page + 1, pages=activity.pages))
        if activity.shown() != self._shown:
            self._shown = activity.shown()
            self.show_tiles()

    def take_focus(self) -> None:
        current = [button for button, tile in zip(self.tiles, self._shown) if tile.is_current]
        candidates = current or self.tiles
        if candidates:
            candidates[0].focus_set()
        else:
            self.focus_set()

    def show_tiles(self) -> None:
        while len(self.tiles) < len(self._shown):
            choose = partial(self.window.act, partial(self._choose, len(self.tiles)))
            self.tiles.append(Button(self.field_of_tiles, self.style, ButtonContent(" "), choose, self.proportions))
        for index, button in enumerate(self.tiles):
            if index >= len(self._shown):
                button.place_forget()
                continue
            tile = self._shown[index]
            row, column = self.cell_of(index)
            gap = self.px(self.gap)
            kind = "accent" if tile.is_current else "card"
            title = shortened(tile.title, _LONGEST_TITLE)
            button.change(text=title, detail=tile.detail, icon=tile.picture, kind=kind)
            middle = {"relx": (column + 0.5) / ACROSS, "rely": (row + 0.5) / DOWN}
            button.place(middle, anchor="center", relwidth=1 / ACROSS, relheight=1 / DOWN, width=-gap, height=-gap)

    def _choose(self, index: int) -> None:
        self._shown[index].choose()
