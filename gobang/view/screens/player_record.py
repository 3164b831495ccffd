"""One player's record."""

from __future__ import annotations

import tkinter as tk
from typing import Sequence

from gobang.art.portraits import portrait
from gobang.controller.lists.player_record import PlayerRecord
from gobang.controller.text import wording
from gobang.model.rating import LEVEL_RATINGS
from gobang.view.screens.list import ListScreen
from gobang.view.style import Style
from gobang.view.widgets.plate import Plate
from gobang.view.widgets.updating import set_text

_SIDE = 270
_GAMES_SHOWN = 100
_MARGIN = 80  # rating points above and below the curve


class RatingGraph(Plate):
    """The latest ratings, against those of the computer's levels."""

    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent, style)
        self._ratings: Sequence[int] = ()
        self.paint(style.theme.panel)

    def show(self, ratings: Sequence[int]) -> None:
        self._ratings = ratings[-_GAMES_SHOWN - 1 :]
        self.arrange()

    def arrange(self) -> None:
        (width, height), ratings, theme, px = self.extent, self._ratings, self.style.theme, self.style.px
        self.delete("graph")
        if not ratings or not width:
            return
        next_mark = min((mark for mark in LEVEL_RATINGS.values() if mark > ratings[-1]), default=0)
        low, high, edge = min(ratings) - _MARGIN, max(*ratings, next_mark) + _MARGIN, px(14)

        def height_of(rating: int) -> float:
            return edge + (height - 2 * edge) * (high - rating) / (high - low)

        for level, mark in LEVEL_RATINGS.items():
            if low < mark < high:
                y, label = height_of(mark), f"{wording.level(level)} {mark}"
                self.create_line(edge, y, width - edge, y, fill=theme.control, tags="graph")
                self.create_text(
                    edge, y, text=label, anchor="sw", font=self.style.font(11), fill=theme.quiet, tags="graph"
                )
        step = (width - 2 * edge) / max(10, len(ratings) - 1)
        curve = [(edge + index * step, height_of(rating)) for index, rating in enumerate(ratings)]
        self.create_line([*curve, curve[-1]], fill=theme.accent, width=px(3), capstyle="round", tags="graph")


class PlayerRecordScreen(ListScreen):
    """Beside the games stand the face, the rank and the graph."""

    activity: PlayerRecord

    def build_side(self) -> None:
        px, side = self.px, self.frame(self, width=self.px(_SIDE))
        side.grid(row=2, column=1, sticky="ns", padx=(px(12), 0))
        side.grid_propagate(False)
        side.columnconfigure(1, weight=1)
        side.rowconfigure(1, weight=1)
        face = self.picture(portrait, self.activity.face(), px(56), side["background"])
        self.label(side, image=face).grid(row=0, column=0, padx=(0, px(10)))
        self._rank = self.label(side, font=self.style.font(20, bold=True), foreground=self.style.theme.accent)
        self._rank.grid(row=0, column=1, sticky="w")
        self._graph = RatingGraph(side, self.style)
        self._graph.grid(row=1, columnspan=2, sticky="nsew", pady=px(6))
        self._summary = self.paragraph(side, px(_SIDE - 4), quiet=True, width=1)
        self._summary.grid(row=2, columnspan=2, sticky="ew")

    def render_side(self, is_new: bool) -> None:
        if is_new:
            set_text(self._rank, self.activity.rank())
            self._graph.show(self.activity.ratings())
            self._summary.show(self.activity.summary())
