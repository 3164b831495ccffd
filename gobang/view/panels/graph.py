"""The review's graph of who stood better, move by move."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from gobang.art.stones import ring
from gobang.art.theme import SIGN_COLOURS, WHITE
from gobang.controller.story.replay import Replay
from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen

_BLACK = "#111214"
_WHITE = "#ebe9e2"
_UNKNOWN = "#8b8d8c"


class GraphPanel(Panel):
    """A panel under the board with a graph of Black's winning chance, drawn as a black area on white.

    Dots mark the turning points, and a click goes to the move under the mouse.
    """

    is_under_the_board = True

    def __init__(self, screen: Screen[Replay], go_to: Callable[[int], None]) -> None:
        super().__init__(screen)
        self._review = screen.activity
        self._canvas = tk.Canvas(self, height=self.px(48), background=_UNKNOWN, cursor="hand2", takefocus=False)
        self._canvas.configure(highlightthickness=1, highlightbackground=_UNKNOWN)
        self._canvas.grid(sticky="ew", padx=self.px(14))
        screen.label(self, _("More black: Black stood better (estimate)"), quiet=True).grid()
        self._canvas.bind("<Configure>", lambda event: self.render())
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self._canvas.bind(sequence, lambda event: go_to(round(event.x / self._step())))

    def _step(self) -> float:
        """Return the width of one ply on the graph, in pixels."""
        return self._canvas.winfo_width() / (self._review.length + 1)

    def render(self) -> None:
        if not self.condition():
            return
        graph = self._canvas
        review = self._review
        px = self.px
        step = self._step()
        width = graph.winfo_width()
        height = graph.winfo_height()
        graph.delete("all")
        margin = px(5)  # This keeps a dot whole where the game is decided.
        levels = {ply: margin + (height - 2 * margin) * (1 - chance) for ply, chance in review.chances().items()}
        curve = [(ply * step, levels[ply]) for ply in sorted(levels)]
        if curve:
            first_x, first_y = curve[0]
            last_y = curve[-1][1]
            left = 0 if 1 in levels else first_x  # The curve starts at the edge once the first move has been judged.
            curve = [(left, first_y), *curve, (width, last_y)]
            for edge, colour in ((0, _WHITE), (height, _BLACK)):
                graph.create_polygon([(left, edge), *curve, (width, edge)], fill=colour)
        graph.create_line(0, height // 2, width, height // 2, fill=_UNKNOWN)
        graph.create_line(review.ply * step, 0, review.ply * step, height, fill="#2f8cff", width=px(3))
        for ply, sign in review.flags().items():
            for colour, size in ((WHITE, px(13)), (SIGN_COLOURS[sign], px(10))):
                graph.create_image(ply * step, levels[ply], image=self.screen.picture(ring, colour, size, size))
