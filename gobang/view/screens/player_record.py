"""The screen of one player's games and rating."""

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
_FEWEST_STEPS = 10  # The graph is wide enough for at least this many games.
_MARGIN = 80  # The rating points that are left free above and below the curve.


class RatingGraph(Plate):
    """A graph of a player's latest ratings, with lines at the ratings of the computer's levels."""

    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent, style)
        self._ratings: Sequence[int] = ()
        self.paint(style.theme.panel)

    def show(self, ratings: Sequence[int]) -> None:
        self._ratings = ratings[-_GAMES_SHOWN - 1 :]
        self.arrange()

    def arrange(self) -> None:
        width, height = self.extent
        ratings = self._ratings
        theme = self.style.theme
        px = self.style.px
        self.delete("graph")
        if not ratings or not width:
            return
        next_mark = min((mark for mark in LEVEL_RATINGS.values() if mark > ratings[-1]), default=0)
        low = min(ratings) - _MARGIN
        high = max(*ratings, next_mark) + _MARGIN
        edge = px(14)

        def height_of(rating: int) -> float:
            return edge + (height - 2 * edge) * (high - rating) / (high - low)

        for level, mark in LEVEL_RATINGS.items():
            if low < mark < high:
                y = height_of(mark)
                label = f"{wording.level(level)} {mark}"
                self.create_line(edge, y, width - edge, y, fill=theme.control, tags="graph")
                self.create_text(
                    edge, y, text=label, anchor="sw", font=self.style.font(11), fill=theme.quiet, tags="graph"
                )
        step = (width - 2 * edge) / max(_FEWEST_STEPS, len(ratings) - 1)
        curve = [(edge + index * step, height_of(rating)) for index, rating in enumerate(ratings)]
        self.create_line([*curve, curve[-1]], fill=theme.accent, width=px(3), capstyle="round", tags="graph")


class PlayerRecordScreen(ListScreen):
    """The screen of one player: a table of their games, beside their face, rank and rating graph."""

    activity: PlayerRecord

    def build_side(self) -> None:
        px = self.px
        side = self.frame(self, width=self.px(_SIDE))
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
