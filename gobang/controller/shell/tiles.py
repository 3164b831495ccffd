"""An activity that is a choice among large pictures."""

from __future__ import annotations

from functools import partial
from typing import Callable, NamedTuple, Sequence, Tuple

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers

ACROSS, DOWN = 5, 3
Picture = Tuple[Callable[..., bytes], object]  # a drawing function of `art`, and its subject


class Tile(NamedTuple):
    """One thing to choose."""

    title: str
    detail: str
    picture: Picture
    choose: Callable[[], object]
    is_current: bool = False


class Tiles(Activity):
    """They are shown a page at a time."""

    is_list = True
    per_page = ACROSS * DOWN

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.page = 0
        self.tiles: list[Tile] = []

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.tiles) // self.per_page))

    def title(self) -> str:
        raise NotImplementedError

    def shown(self) -> Sequence[Tile]:
        return self.tiles[self.page * self.per_page :][: self.per_page]

    def lay_out(self, tiles: list[Tile]) -> None:
        """And turn to the page of the current one."""
        self.tiles = tiles
        self.page = next((index for index, tile in enumerate(tiles) if tile.is_current), 0) // self.per_page

    def commands(self) -> Handlers:
        return {
            "next_page": Handler(partial(setattr, self, "page", self.page + 1), self.page + 1 < self.pages),
            "previous_page": Handler(partial(setattr, self, "page", self.page - 1), self.page > 0),
        }
