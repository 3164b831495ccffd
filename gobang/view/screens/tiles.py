"""The screen of tiles, which are large pictures to choose from: the players, or the path of puzzles."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Sequence, TypeVar

from gobang.controller.shell.tiles import ACROSS, DOWN, Tile, Tiles
from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, Button, ButtonContent, Kind, Proportions
from gobang.view.widgets.updating import set_shown, set_text

T = TypeVar("T", bound=Tiles)
_LONGEST_TITLE = 24
_TILE = Proportions(text=15, height=0, icon=60, is_bold=True, is_stacked=True)
_GAP = 6


class TilesScreen(Screen[T]):
    """A screen with a title, a page of tiles to choose from, and under them the page's number and Back."""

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

    def place_tile(self, button: Button, index: int) -> None:
        """Put the button of the tile at `index` of the page in its place."""
        row, column = divmod(index, ACROSS)
        gap = self.px(_GAP)
        middle = {"relx": (column + 0.5) / ACROSS, "rely": (row + 0.5) / DOWN}
        button.place(middle, anchor="center", relwidth=1 / ACROSS, relheight=1 / DOWN, width=-gap, height=-gap)

    def proportions_of(self, tile: Tile) -> Proportions:
        return _TILE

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
        """Make the buttons of the page's tiles. The focus stays at its place among them."""
        focused = next((index for index, old in enumerate(self.tiles) if old is self.window.focus()), None)
        for old in self.tiles:
            old.destroy()
        self.tiles = []
        for index, tile in enumerate(self._shown):
            kind: Kind = "accent" if tile.is_current else "card"
            content = ButtonContent(shortened(tile.title, _LONGEST_TITLE), kind, tile.detail, icon=tile.picture)
            choose = partial(self.window.act, tile.choose)
            self.tiles.append(Button(self.field_of_tiles, self.style, content, choose, self.proportions_of(tile)))
            self.place_tile(self.tiles[-1], index)
        if focused is not None and self.tiles:
            self.tiles[min(focused, len(self.tiles) - 1)].focus_set()
