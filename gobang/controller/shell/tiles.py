"""An activity that is a choice among large pictures."""

from __future__ import annotations

import math
from functools import partial
from typing import Callable, NamedTuple, Sequence, Tuple

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers

ACROSS, DOWN = 5, 3  # The columns and rows of tiles on a page.
Picture = Tuple[Callable[..., bytes], object]  # A drawing function of `art`, and what it is to draw.


class Tile(NamedTuple):
    """One choice on a page of tiles: its words, its picture, and the function that choosing it calls."""

    title: str
    detail: str
    picture: Picture
    choose: Callable[[], object]
    is_current: bool = False


class Tiles(Activity):
    """An activity in which the user chooses one of many tiles, which are shown a page at a time."""

    is_list = True
    per_page = ACROSS * DOWN

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.page = 0
        self.tiles: list[Tile] = []

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.tiles) / self.per_page))

    def title(self) -> str:
        raise NotImplementedError

    def shown(self) -> Sequence[Tile]:
        first = self.page * self.per_page
        return self.tiles[first : first + self.per_page]

    def lay_out(self, tiles: list[Tile]) -> None:
        """Replace the tiles, and turn to the page of the current tile, or to the first page if none is current."""
        self.tiles = tiles
        current = next((index for index, tile in enumerate(tiles) if tile.is_current), 0)
        self.page = current // self.per_page

    def commands(self) -> Handlers:
        return {
            "next_page": Handler(partial(self._show_page, self.page + 1), self.page + 1 < self.pages),
            "previous_page": Handler(partial(self._show_page, self.page - 1), self.page > 0),
        }

    def _show_page(self, page: int) -> None:
        self.page = page
